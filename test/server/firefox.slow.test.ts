// The main flows of a daily site and of endless play, on a narrow screen.
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { genreOf } from "../../src/genres/index.js";
import { geometryOf } from "../../src/render/drawing.js";
import { builder, SCHEDULE } from "../daily/support.js";
import { executablePath, launchFirefox } from "../site/firefox.js";
import { describeWith, scratchFolder } from "../site/support.js";
import { servers } from "./support.js";

describeWith("Firefox", executablePath, "the server's pages in Firefox", () => {
  const [folder, start, faults] = [scratchFolder(), servers(), []];
  let browser, server, page;

  beforeAll(async () => {
    // Nothing turns on the browser's clock, which may stand before or after these days.
    const schedule = await builder(folder).read({ ...SCHEDULE, series: SCHEDULE.series.slice(1) });
    server = await start({
      daily: { schedule, out: join(folder, "site"), now: () => Date.parse("2027-01-05T12:00Z") },
    });
    browser = await launchFirefox();
    [page] = await browser.pages();
    await page.setViewport({ width: 390, height: 720 });
    page.on("pageerror", (error) => faults.push(error.message));
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(() => browser?.close());

  const boxOf = async (selector) =>
    (await page.waitForSelector(selector, { visible: true })).evaluate((node) => node.getBoundingClientRect().toJSON());
  const isInView = async (selector) => {
    const { top, bottom } = await boxOf(selector);
    return top >= 0 && bottom <= 720;
  };
  const follow = (selector) => Promise.all([page.waitForNavigation(), page.locator(selector).click()]);
  const BOARD = "puzzlemill-puzzle >>> .board svg";

  async function solve(path) {
    const record = (await server.get(path)).body;
    const geometry = geometryOf(record);
    for (const { at } of genreOf("akari").toMarks(record, record.solution)) {
      const { x, y, width } = await boxOf(BOARD);
      await page.mouse.click(
        ...geometry.xy(at).map((part, axis) => Math.round([x, y][axis] + (part * width) / geometry.width)),
      );
    }
  }

  test("a day is solved, and See result shows its result", async () => {
    await page.goto(server.url);
    await follow(".newest");
    await solve("api/daily/lights/2027-01-05");
    await page.waitForSelector("#result", { visible: true });
    await follow(".brand");
    await follow(".solved .newest");
    await boxOf(BOARD);
    expect(await isInView("#result")).toBe(true);
    await follow("a[rel=prev]");
    expect(page.url()).toMatch(/2027-01-04\.html$/);
  });

  test("Play another outlives a reload, and brings a board that is in view and has the keys", async () => {
    const first = "akari.r1.5x5.easy.firefox.0";
    await page.goto(`${server.url}play?id=${first}`);
    await solve(`api/puzzles/${first}`);
    await page.reload();
    await boxOf(BOARD);
    await page.locator("#another").click();
    await page.waitForFunction((id) => ![null, id].includes(new URLSearchParams(location.search).get("id")), {}, first);
    expect(await isInView(BOARD)).toBe(true);
    await page.keyboard.press(" ");
    await page.waitForSelector("puzzlemill-puzzle >>> .board.keyboard");
  });

  test("a mistyped address gets a page that leads home", async () => {
    await page.goto(`${server.url}daily/lights/tomorrow`);
    expect(await page.title()).toBe("Page not found · Daily Logic");
    await follow("main a");
    await page.waitForSelector(".newest");
  });
});
