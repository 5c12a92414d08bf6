import { beforeAll, expect, test } from "vitest";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { finish } from "../player/moves.js";
import { layoutFaults, SCREENS } from "../player/screens.js";
import { inBrowser, seat } from "../site/support.js";
import { until } from "../support/command.js";
import { servers } from "./support.js";

const start = servers();
const PHONE = { viewport: { width: 390, height: 720 } };
const SMALL = "?genre=akari&size=5x5&level=easy";

inBrowser("endless play", ({ windowFor }) => {
  let server;
  beforeAll(async () => void (server = await start()));

  async function shown(page, other?) {
    await page.waitForURL(({ searchParams }) => ![null, other].includes(searchParams.get("id")));
    await page.getByRole("application").waitFor();
    return new URL(page.url()).searchParams.get("id");
  }

  test("a player picks a puzzle, keeps it over a reload, solves it, and gets the next from ahead", async () => {
    const page = await windowFor(server);
    const fetched = [];
    page.on(
      "response",
      (reply) =>
        reply.ok() &&
        reply.url().endsWith("generate") &&
        reply.json().then(
          ({ id }) => fetched.push(id),
          () => {},
        ),
    );
    await page.goto(server.url);
    expect(await page.locator(".card:visible").count()).toBe(GENRES.length);
    await page.getByLabel("Genre").selectOption("Akari");
    await page.getByLabel("Level").selectOption("Expert");
    await page.getByLabel("Size").selectOption("5×5");
    expect(await page.getByLabel("Level").locator("option").allTextContents()).toEqual(["Easy", "Medium"]);
    await page.getByLabel("Level").selectOption("Easy");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    const id = await shown(page);
    expect(id).toMatch(/^akari\.r1\.5x5\.easy\./);

    const record = (await server.get(`api/puzzles/${id}`)).body;
    const [first, ...others] = genreOf("akari")
      .toMarks(record, record.solution)
      .map(({ at }) => at);
    await (await seat(page, record)).tap(first);
    await page.route("**/api/puzzles/*", (route) => route.abort());
    await until(() => fetched.length === 2);
    await page.reload();
    expect(await shown(page)).toBe(id);
    const player = await seat(page, record);
    for (const bulb of others) await player.tap(bulb);
    await until(() => fetched.length === 3);
    await page.getByRole("button", { name: "Play another" }).click();
    expect(await shown(page, id)).toBe(fetched[2]);
    await page.goBack();
    expect(await shown(page, fetched[2])).toBe(id);

    await page.unroute("**/api/puzzles/*");
    await page.goto(`${server.url}play?id=hitori.r1.5x5.easy.shared.0`);
    await page.getByRole("heading", { name: "Hitori" }).waitFor();
    await page.getByLabel("Genre").selectOption("Masyu");
    expect(await shown(page, "hitori.r1.5x5.easy.shared.0")).toMatch(/^masyu\.r1\.10x10\.easy\./);
  });

  test("a variant is picked from under its genre, and the next puzzle after a shared one is of its variant", async () => {
    const page = await windowFor(server);
    const shared = "hidato.r1.6x6.easy.variant-orthogonal.shared.0";
    await page.goto(`${server.url}play?id=${shared}`);
    await shown(page);
    await page.locator("#next").click();
    const next = await shown(page, shared);
    expect(next).toMatch(/^hidato\.\w+\.6x6\.easy\.variant-orthogonal\./);
    await page.getByLabel("Genre").selectOption("Binairo (signs)");
    expect(await shown(page, next)).toMatch(/^binairo\.\w+\.6x6\.easy\.variant-signs\./);
    expect(await page.getByLabel("Genre").inputValue()).toBe("tango");
  });

  test("on a phone each new board is in view and has the keys, and Play another outlives a reload", async () => {
    const page = await windowFor(server, PHONE);
    const top = async () => (await page.getByRole("application").boundingBox()).y;
    const id = "akari.r1.5x5.easy.shared.0";
    const record = (await server.get(`api/puzzles/${id}`)).body;
    await page.goto(`${server.url}play?id=${id}`);
    await finish(await seat(page, record), record);
    await page.reload();
    await shown(page);
    expect((await page.getByRole("button", { name: "Play another" }).boundingBox()).y).toBeLessThan(await top());
    let last = id;
    for (const name of ["Play another", "Next puzzle"]) {
      await page.getByRole("button", { name }).evaluate((node) => node.scrollIntoView());
      await page.getByRole("button", { name }).click();
      last = await shown(page, last);
      expect([await page.evaluate(() => scrollY), (await top()) > 0, await page.locator("#done").isVisible()]).toEqual([
        0,
        true,
        false,
      ]);
      await page.keyboard.press("Space");
      await page.locator(".board.keyboard").waitFor();
      expect(page.url()).toContain(last);
    }
    await page.goBack();
    await shown(page, last);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    // The menus lie under the board, so they wait for the button.
    const address = page.url();
    await page.clock.install();
    await page.getByLabel("Size").selectOption("7×7");
    await page.clock.runFor(1000);
    expect(await page.evaluate(() => location.href)).toBe(address);
  });

  test.each(Object.keys(SCREENS))("on a %s the board and its keypad fill the screen", async (screen) => {
    const page = await windowFor(server, SCREENS[screen]);
    await page.goto(`${server.url}play?id=sudoku.r1.9x9.easy.shared.0`);
    await page.getByRole("heading", { name: "Sudoku", exact: true }).waitFor();
    expect(await page.locator("puzzlemill-puzzle").evaluate(layoutFaults)).toEqual([]);
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/endless ${screen}.png` });
  });

  test("the cards and the menu of genres keep a size that was picked, as nearly as they can", async () => {
    const page = await windowFor(server, PHONE);
    const card = page.locator("a[data-genre=akari]");
    await page.goto(server.url);
    expect(await card.getAttribute("href")).toMatch(/\?genre=akari&level=medium$/);
    await page.getByLabel("Genre").selectOption("Sudoku");
    await page.getByLabel("Size").selectOption("4×4");
    await page.getByLabel("Genre").selectOption("Hitori");
    expect(await page.getByLabel("Size").inputValue()).toBe(
      await page.locator("#size option").first().getAttribute("value"),
    );
    await card.click();
    expect(await shown(page)).toMatch(/^akari\.r1\.5x5\./);
  });

  test("a busy server is waited for, a puzzle that cannot be made is said so, and a bad link too", async () => {
    const page = await windowFor(server, { viewport: { width: 360, height: 700 } });
    let status = 503;
    await page.route("**/api/generate", (route) =>
      status === 200 && route.request().postDataJSON().style !== "crafted"
        ? route.continue()
        : route.fulfill({
            status: status === 200 ? 422 : status,
            headers: { "retry-after": "1" },
            json: { error: "No." },
          }),
    );
    await page.goto(server.url + SMALL);
    await page.getByText("The server is busy").waitFor();
    status = 422;
    await page.getByText("No puzzle of this size and level").waitFor();
    status = 200;
    await page.getByRole("button", { name: "Try again" }).click();
    expect(await shown(page)).toMatch(/^akari\.r1\.5x5\.easy\.\w+\.\d+$/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    for (const address of [SMALL, "?id=akari.r1.5x5.easy.shared.0"]) {
      await page.route("**/api/**", (route) => route.fulfill({ status: 500, json: { error: "No." } }));
      await page.goto(server.url + address);
      await page.getByText("Something went wrong on the server").waitFor();
      await page.unroute("**/api/**");
      await page.getByRole("button", { name: "Try again" }).click();
      await shown(page);
    }

    await page.goto(`${server.url}?id=<img src=x>`);
    await page.getByText("This link leads to no puzzle").waitFor();
  });
});
