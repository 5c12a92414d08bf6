import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { genreOf } from "../../src/genres/index.js";
import { Pool } from "../../src/node/pool.js";
import { layoutFaults, SCREENS } from "../player/screens.js";
import { inBrowser, seat } from "../site/support.js";
import { builder, SCHEDULE } from "./support.js";

inBrowser("a schedule's site", ({ folder, open }) => {
  const pool = new Pool(1);
  const { build } = builder(folder, pool);
  const TITLE = `</title><b id="x">"Tom" & $'Jerry'`;
  const titled = { ...SCHEDULE, title: TITLE, series: SCHEDULE.series.map((each) => ({ ...each, title: TITLE })) };
  beforeAll(async () => {
    await build("site", "2027-01-07");
    await build("odd", "2027-01-04", { schedule: titled, pictures: true });
  });
  afterAll(() => pool.close());

  /** A reader far from the schedule's time zone. */
  async function visit(path, time, options = {}) {
    const page = await open("blank.html", { timezoneId: "Pacific/Auckland", ...options });
    await page.clock.install({ time: new Date(time) });
    await page.goto(new URL(path, page.url()).href);
    return page;
  }

  /** Puts in the first `count` bulbs of a day. */
  async function play(page, date, count = Infinity) {
    const puzzle = JSON.parse(readFileSync(join(folder, `site/daily/lights/${date}.json`), "utf8"));
    const { tap } = await seat(page, puzzle);
    const marks = genreOf("akari")
      .toMarks(puzzle, puzzle.solution)
      .filter(({ value }) => value);
    for (const { at } of marks.slice(0, count)) await tap(at);
  }

  const card = (page, name) => page.locator(`li[data-series=${name}]`);
  const textOf = (locator) => expect.poll(() => locator.innerText(), { timeout: 20_000 });
  const follow = async (page, name) => {
    await page.getByRole("link", { name }).click();
    await page.waitForLoadState();
    return page.url().split("/site/")[1];
  };

  test("the calendar leads to each day, and Previous and Next step over a day off", async () => {
    const page = await visit("site/", "2027-01-07T12:00Z", { viewport: { width: 320, height: 640 } });
    const fits = () => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
    expect(await fits()).toBe(true);
    expect(await follow(page, "Calendar of Light up")).toBe("calendar/lights.html");
    const days = await page
      .locator("table a")
      .evaluateAll((links) => links.map((link) => [link.textContent, link.parentElement.cellIndex]));
    expect([days, await fits()]).toEqual([
      [
        ["4", 0],
        ["5", 1],
        ["7", 3],
      ],
      true,
    ]);
    expect(await follow(page, "Tuesday 5 January 2027")).toBe("daily/lights/2027-01-05.html");
    const previous = () => page.getByRole("link", { name: "Previous" }).boundingBox();
    const box = await previous();
    expect(await follow(page, "Next")).toBe("daily/lights/2027-01-07.html");
    await page.locator("#week .week").waitFor();
    expect(await previous()).toEqual(box);
    expect([await page.getByRole("link", { name: "Next" }).count(), await fits()]).toEqual([0, true]);
    expect(await follow(page, "Previous")).toBe("daily/lights/2027-01-05.html");
  });

  test("the front page follows another tab, a day off keeps the streak, and the result can be copied", async () => {
    const front = await visit("site/", "2027-01-07T12:00Z", { permissions: ["clipboard-read", "clipboard-write"] });
    const tab = await front.context().newPage();
    await tab.goto(`${front.url()}daily/lights/2027-01-05.html`);
    await play(tab, "2027-01-05");
    await textOf(card(front, "lights")).toMatch(/Play[^]*1-day streak/);

    await follow(tab, "Next");
    await play(tab, "2027-01-07", 1);
    await textOf(card(front, "lights")).toContain("Started");
    await tab.getByRole("application").press("Control+z");
    await play(tab, "2027-01-07");
    await textOf(card(front, "lights")).toMatch(/Solved[^]*2-day streak/);
    await textOf(front.locator(".intro")).toContain("solved 1 of 2 today");

    await tab.addInitScript(() => {
      navigator.share = async ({ text }) => {
        if (window.shared) throw new DOMException("", "NotAllowedError");
        window.shared = text;
      };
    });
    await tab.reload();
    await textOf(tab.locator("#result")).toMatch(/2-day streak[^]*Still to solve today: Digits/);
    await tab.getByRole("button", { name: "Copy result" }).click();
    await tab.getByText("Copied").waitFor();
    expect((await tab.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
      "Daily Logic: Light up (easy)",
      "Thursday 7 January 2027",
      expect.stringMatching(/Solved in \d:\d\d, with no hints$/),
      "★ 2-day streak",
      "https://example.org/puzzles/daily/lights/2027-01-07.html",
    ]);
    await tab.reload();
    await tab.getByRole("button", { name: "Share" }).click();
    expect(await tab.evaluate(() => window.shared)).toContain("Thursday 7 January 2027\n✓ Solved in");
    expect(await tab.getByText("Copied").count()).toBe(0);
    await tab.getByRole("button", { name: "Share" }).click();
    await tab.getByText("Copied").waitFor();
    await follow(tab, "Calendar of Light up");
    expect(await tab.locator("table a.solved").allInnerTexts()).toEqual(["5", "7"]);
  });

  test("on a phone See result shows it, each day tells its own streak, and only solved days are green", async () => {
    const page = await visit("site/calendar/lights.html", "2027-01-07T12:00Z", {
      viewport: { width: 390, height: 720 },
    });
    const root = new URL("..", page.url()).href;
    const greens = () =>
      page.locator("table a").evaluateAll((days) =>
        days.flatMap((day) => {
          const { color, backgroundColor } = getComputedStyle(day);
          const isGreen = (colour) => {
            const [red, green, blue] = colour.match(/[\d.]+/g).map(Number);
            return green > red && green > blue;
          };
          return [color, backgroundColor].some(isGreen) ? day.textContent : [];
        }),
      );
    expect(await greens()).toEqual([]);
    const dates = ["2027-01-04", "2027-01-05", "2027-01-07"];
    for (const date of dates) {
      await page.goto(`${root}daily/lights/${date}.html`);
      await play(page, date);
    }
    await page.goto(root);
    await page.getByText("See result").click();
    await page.getByRole("application").waitFor();
    await textOf(page.locator("#result")).toContain("3-day streak");
    const { y, height } = await page.locator("#result").boundingBox();
    expect([y > 0, y + height < 720]).toEqual([true, true]);
    await follow(page, "Previous");
    await textOf(page.locator("#result")).toContain("2-day streak");
    await follow(page, "Calendar of Light up");
    expect(await greens()).toEqual(["4", "5", "7"]);
    expect(await follow(page, "Monday 4 January")).toBe("daily/lights/2027-01-04.html#result");
  });

  test("pages left open pass the schedule's midnight, wait for the new day, and then show it", async () => {
    await build("night", "2027-01-05");
    const front = await visit("night/", "2027-01-05T23:58Z");
    const tab = await front.context().newPage();
    await tab.goto(`${front.url()}daily/digits/2027-01-05.html`);
    await textOf(front.locator(".intro")).toMatch(/5 January[^]*2 new puzzles today/);

    await front.clock.fastForward("03:00");
    await textOf(front.locator(".intro")).toMatch(/6 January[^]*on their way/);
    await textOf(card(front, "digits")).toContain("not out yet. This is from Tuesday.");
    await textOf(card(front, "lights")).toContain("No puzzle today.");

    await build("night", "2027-01-06");
    await front.clock.fastForward("00:30");
    await textOf(front.locator(".intro")).toMatch(/6 January[^]*1 new puzzle today/);
    expect(await card(front, "digits").locator(".newest").getAttribute("href")).toBe("daily/digits/2027-01-06.html");
    expect(await tab.getByRole("link", { name: "Next" }).getAttribute("href")).toBe("2027-01-06.html");
  });

  test.each(Object.keys(SCREENS))("on a %s a day's board and its controls fit the screen", async (screen) => {
    const page = await open("site/daily/lights/2027-01-07.html", SCREENS[screen]);
    await page.getByRole("application").waitFor();
    expect(await page.locator("puzzlemill-puzzle").evaluate(layoutFaults)).toEqual([]);
  });

  test("?today leads to the newest day, even by a clock that is slow", async () => {
    const page = await visit("site/index.html?today", "2027-01-01T12:00Z");
    await page.waitForURL(/daily\/digits\/2027-01-07\.html$/);
  });

  test("titles stay text in pages and in well-formed feeds, and the preview is a picture", async () => {
    const page = await visit("odd/", "2027-01-04T12:00Z");
    const root = page.url();
    for (const path of ["", "calendar/digits.html", "daily/digits/2027-01-04.html"]) {
      await page.goto(root + path);
      expect([await page.locator("#x").count(), await page.title()]).toEqual([0, expect.stringContaining(TITLE)]);
    }
    const picture = await page.locator('meta[property="og:image"]').getAttribute("content");
    expect(picture).toBe("https://example.org/puzzles/daily/digits/2027-01-04.png");
    const seen = await page.evaluate(async (root) => {
      const xml = async (name) => new DOMParser().parseFromString(await (await fetch(root + name)).text(), "text/xml");
      const [feed, sitemap] = [await xml("feed.xml"), await xml("sitemap.xml")];
      const { width } = await createImageBitmap(await (await fetch("2027-01-04.png")).blob());
      const faults = [feed, sitemap].filter((each) => each.querySelector("parsererror")).length;
      return [faults, feed.querySelector("feed > title").textContent, sitemap.querySelectorAll("loc").length, width];
    }, root);
    expect(seen).toEqual([0, TITLE, 5, 1200]);
  });
});
