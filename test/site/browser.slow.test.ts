import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import * as library from "../../src/api/browser.js";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { fingerprint } from "../../src/player/storage.js";
import { finish, movesOf, puzzles } from "../player/moves.js";
import { firstOf, foggy, trap } from "../support/puzzles.js";
import { inBrowser, makeSite, record, seat } from "./support.js";

const fog = record(foggy(), "fog", "hard");
const solid = record(trap("polycubeous.3"), "tall", "hard");
const TITLE = `<img src=x onerror="document.title='broken'"> & Søn`;

inBrowser("the site", ({ folder, open, write, otherOrigin }) => {
  const SITE = "some/path/";
  const play = async (puzzle, options) => seat(await open(`${SITE}puzzles/${puzzle.id}.html`, options), puzzle);
  const { akari, hitori, sudoku, slitherlink } = puzzles;

  beforeAll(() => {
    const all = [...Object.values(puzzles), fog, solid];
    expect(
      makeSite(all, join(folder, SITE), "--trust", "--title", TITLE, "--daily", "2030-01-01", "--today", "2031-01-01"),
    ).toMatchObject({
      status: 0,
    });
  });

  test.each(Object.values(puzzles))("$genre is solved by its last move, and not before", async (puzzle) => {
    const player = await play(puzzle);
    for (const move of movesOf(player, puzzle)) {
      expect(await player.status()).toBe("");
      await move();
    }
    expect(await player.status()).toMatch(/^Solved in \d+:\d\d\.(\s+Solution code: .*)?$/);
  });

  describe("the player", () => {
    test("undoes, redoes and restarts, also after a reload", async () => {
      const { page, tap, drag, button, count } = await play(hitori);
      await tap([0, 0]);
      await drag([2, 0], [2, 3]);
      expect(await count("shade")).toBe(5);
      await button("Undo").click();
      expect(await count("shade")).toBe(1);
      await page.reload();
      await button("Redo").click();
      expect(await count("shade")).toBe(5);
      await button("Restart").click();
      expect(await count("shade")).toBe(0);
      await page.keyboard.press("Control+z");
      await tap([0, 0]);
      await page.keyboard.press("Control+z");
      expect(await count("shade")).toBe(5);
    });

    test("keeps the time across a reload, and stops it at the solve", async () => {
      const page = await open(SITE, {});
      await page.clock.install();
      await page.goto(`${page.url()}puzzles/${akari.id}.html`);
      const player = await seat(page, akari);
      const [first, ...rest] = movesOf(player, akari);
      await first();
      await page.clock.runFor(61_000);
      await page.reload();
      for (const move of rest) await move();
      const time = await page.getByRole("timer").innerText();
      expect(time).toMatch(/^1:/);
      await page.clock.runFor(5_000);
      expect([await page.getByRole("timer").innerText(), await player.status()]).toEqual([time, `Solved in ${time}.`]);
    });

    test("starts afresh from damaged progress", async () => {
      const player = await play(hitori, {});
      await player.tap([0, 0]);
      await player.page.addInitScript(() =>
        Object.keys(localStorage).forEach((key) => (localStorage[key] = '{"sheet":{"entries":[7]}}')),
      );
      await player.page.reload();
      await player.tap([1, 1]);
      expect(await player.count("shade")).toBe(1);
    });

    test("has a second mark, which does not count, and bulbs that shine", async () => {
      const player = await play(akari);
      const bare = await player.picture();
      const [row, col] = genreOf("akari").toMarks(akari, akari.solution)[0].at;
      await player.tap([row, col], { button: "right" });
      expect([await player.picture(), await player.count("light")]).toEqual([expect.stringContaining("board-note"), 0]);
      await player.tap([row, col]);
      expect(await player.picture()).toBe(bare);
      await player.tap([row, col]);
      expect(await player.count("light")).toBeGreaterThan(1);
    });

    test("draws a whole loop with the keyboard alone, and says where it is", async () => {
      const { page, board, status } = await play(slitherlink);
      const { loop } = slitherlink.solution;
      await board.focus();
      for (let step = 0; step < loop[0][0] + loop[0][1]; step++)
        await page.keyboard.press(step < loop[0][0] ? "ArrowDown" : "ArrowRight");
      for (const [index, [row, col]] of loop.entries()) {
        const [nextRow, nextCol] = loop[(index + 1) % loop.length];
        expect(await status()).toBe("");
        await page.keyboard.press(
          `Shift+Arrow${nextRow > row ? "Down" : nextRow < row ? "Up" : nextCol > col ? "Right" : "Left"}`,
        );
      }
      expect(await status()).toContain("Solved");
      expect(await page.locator("[aria-live]").textContent()).toMatch(/corner of r\dc\d.*line below, line right/);
    });

    test("takes pencil marks, and numbers of two digits", async () => {
      const { page, board, button, written } = await play(solid);
      const layer = solid.clues.layers.findIndex((layer) => layer[0][0] === null);
      await board.focus();
      for (let step = 0; step < layer; step++) await page.keyboard.press("PageDown");
      await page.keyboard.press("Control+Digit4");
      await button("Centre").click();
      await button("7").click();
      expect(await written("note")).toEqual(["4", "7"]);
      await button("Number").click();
      await page.keyboard.type("10");
      expect([await written("note"), await written("answer")]).toEqual([[], ["10"]]);
    });

    test("is played by touch on a phone, without scrolling sideways", async () => {
      const puzzle = puzzles.yajilin;
      const player = await play(puzzle, { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
      const screen = await player.page.context().newCDPSession(player.page);
      const touch = (type, ...points) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
      for (const { kind, at } of genreOf("yajilin").toMarks(puzzle, puzzle.solution)) {
        if (kind === "shaded") await player.page.touchscreen.tap(...(await player.pixels(at))[0]);
      }
      const [first, ...rest] = await player.pixels(...puzzle.solution.loop);
      await touch("touchStart", first);
      for (const point of [...rest, first]) await touch("touchMove", point);
      await touch("touchEnd");
      await expect.poll(player.status).toContain("Solved");
      expect(await player.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });

    test("lifts fog for a correct digit only", async () => {
      const { page, tap, count } = await play(fog);
      const correct = fog.solution.numbers[0][0];
      await tap([0, 0]);
      await page.keyboard.type(String((correct % 6) + 1));
      expect(await count("fog")).toBe(24);
      await page.keyboard.type(String(correct));
      expect(await count("fog")).toBe(18);
    });

    test("names the broken rule when asked to check", async () => {
      const { drag, button, status, board } = await play(hitori);
      await drag([0, 0], [0, 1]);
      await button("Check").click();
      expect(await status()).toMatch(/shaded.*r1c1 and r1c2|r1c1 and r1c2.*shaded/i);
      expect(await board.locator(".target.mistake").count()).toBe(2);
    });

    test("fetches hints only when asked, points out a mistake, and can hint all the way", async () => {
      const { page, tap, button, status, board } = await play(sudoku);
      const [row, col] = [0, sudoku.clues.cells[0].indexOf(null)];
      await tap([row, col]);
      await page.keyboard.type(String((sudoku.solution.numbers[row][col] % 6) + 1));
      expect(page.workers()).toEqual([]);
      await button("Hint").click();
      await page.locator(".status.mistake").getByRole("button", { name: "Erase" }).click();
      expect(page.workers()).toHaveLength(1);
      for (let open = sudoku.clues.cells.flat().filter((cell) => cell === null).length; open > 0; open--) {
        await page.keyboard.press("h");
        await button("Apply").waitFor();
        expect(await status()).toMatch(/r\dc\d/);
        expect(await board.locator(".target").count()).toBeGreaterThan(0);
        await button("Apply").press("Enter");
        if ((await status()) !== "") break;
      }
      expect(await status()).toMatch(/^Solved in .*, with \d+ hints\.$/);
    });

    test("says so when hints cannot be fetched", async () => {
      const { page, button, status } = await play(sudoku, {});
      await page.context().route("**/hints.js", (route) => route.abort());
      await button("Hint").click();
      await expect.poll(status, { timeout: 20_000 }).toContain("No hint could be fetched");
    });

    test("prints the board and the rules without the controls", async () => {
      const { page, board, button } = await play(sudoku, {});
      await page.emulateMedia({ media: "print" });
      const shown = [board, page.getByText("Write a digit"), button("Hint"), page.getByText("Penpa+")];
      expect(await Promise.all(shown.map((part) => part.isVisible()))).toEqual([true, true, false, false]);
    });
  });

  describe("the index", () => {
    test("previews every genre, filters, and marks what is solved", async () => {
      const page = await open(SITE);
      expect([await page.title(), await page.getByRole("banner").innerText()]).toEqual([TITLE, TITLE]);
      await expect.poll(() => page.locator(".preview svg").count(), { timeout: 20_000 }).toBe(GENRES.length);
      await page.getByLabel("Level").selectOption("hard");
      expect(await page.locator(".card b").allInnerTexts()).toEqual(["Still Life Sudoku\u00a02", "Polycubeous\u00a02"]);
      await page.getByLabel("Level").selectOption("");
      await page.getByRole("link", { name: "Akari" }).click();
      await page.getByRole("link", { name: "Akari 1" }).click();
      await finish(await seat(page, akari), akari);
      await page.goBack();
      await page.getByText("✓ Solved").waitFor();
    });

    test("has a puzzle of the day from the start date on", async () => {
      const page = await open(SITE, { timezoneId: "Asia/Tokyo" });
      await page.clock.setFixedTime("2029-12-31T14:00:00Z");
      await page.reload();
      expect(await page.locator(".daily").count()).toBe(0);
      await page.clock.setFixedTime("2030-01-01T16:00:00Z");
      await page.reload();
      expect(await page.locator(".daily").innerText()).toMatch(/January 2\s+Hitori\s1/);
      await page.goto(`${page.url()}?today`, { waitUntil: "commit" });
      await page.waitForURL(`**/${hitori.id}.html`);
    });

    test("shows a reader who is ahead of the build its newest puzzle, and one who is too early the first day", async () => {
      const build = (today) =>
        makeSite([akari, hitori, sudoku], join(folder, "late"), "--trust", "--daily", "2030-01-01", "--today", today);
      build("2029-12-31");
      const page = await open("late/?today", { timezoneId: "Asia/Tokyo" });
      expect(await page.locator("main").innerText()).toContain("The first one comes on Tuesday 1 January 2030.");
      build("2030-01-02");
      await page.clock.setFixedTime("2030-01-05T16:00:00Z");
      await page.goto(page.url().replace("?today", ""));
      expect(await page.locator(".daily").innerText()).toMatch(/Latest puzzle, January 2\s+Hitori\s1/);
    });

    test("stays true past midnight, and when another tab solves a puzzle", async () => {
      const page = await open("blank.html", { timezoneId: "UTC" });
      await page.clock.install({ time: new Date("2030-01-01T23:50Z") });
      await page.goto(new URL(SITE, page.url()).href);
      await page.getByText("Puzzle of the day, January 1").waitFor();
      await page.clock.fastForward("11:00");
      await page.getByText("Puzzle of the day, January 2").waitFor();
      const tab = await page.context().newPage();
      await tab.goto(new URL("/blank.html", page.url()).href);
      await tab.evaluate((key) => localStorage.setItem(key, "true"), `puzzlemill:solved:${fingerprint(hitori)}`);
      await expect.poll(() => page.locator(".daily").innerText(), { timeout: 20_000 }).toContain("Solved");
    });

    test("hands its filters to Previous and Next, which keep their places at the ends of the list", async () => {
      const levels = ["hard", "easy", "hard", "easy"];
      const all = [...levels.map((level, index) => record(akari, String(index), level)), record(hitori, "4", "hard")];
      makeSite(all, join(folder, "filtered"), "--trust");
      const page = await open("filtered/?level=hard");
      const link = (rel) => page.locator(`a[rel=${rel}]`);
      const step = async (rel, to) => {
        await page.locator(`a[rel=${rel}][href="${to}"]`).click();
        await page.waitForURL((url) => url.href.endsWith(to));
      };
      await page.getByRole("link", { name: "Akari 1" }).click();
      await step("next", "akari.2.html?level=hard");
      const box = await link("prev").boundingBox();
      await step("next", "hitori.4.html?level=hard");
      await page.locator("a[rel=prev][href]").waitFor();
      expect([await link("next").getAttribute("href"), await link("prev").boundingBox()]).toEqual([null, box]);
      await step("prev", "akari.2.html?level=hard");

      await page.goto(new URL("akari.0.html", page.url()).href);
      await step("next", "akari.1.html");
      // A puzzle that has just left the list still has its place in it.
      await finish(await seat(page, akari), akari);
      await page.goto(new URL("akari.1.html?state=new", page.url()).href);
      await step("next", "hitori.4.html?state=new");
    });

    test("holds and fetches one page of a long list", async () => {
      makeSite(
        Array.from({ length: 60 }, (_, index) => record(akari, String(index))),
        join(folder, "long"),
        "--trust",
      );
      const page = await open("long/");
      await expect.poll(() => page.locator(".preview svg").count(), { timeout: 20_000 }).toBe(24);
      expect(
        await page.evaluate(
          () => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".json")).length,
        ),
      ).toBe(24);
      for (const number of [2, 3]) {
        await page.getByRole("link", { name: "Next" }).click();
        await page.getByText(`Page ${number} of 3`).waitFor();
      }
      expect(await page.locator(".card b").last().innerText()).toBe("Akari\u00a060");
    });
  });

  describe("the element", () => {
    const embed = (name, body) => {
      write(
        name,
        `<!doctype html><meta charset="utf-8"><script src="${otherOrigin()}${SITE}assets/puzzlemill.js"></script>${body}`,
      );
      return open(name);
    };

    test("plays in a page of another origin, with hints, and fires one event", async () => {
      const page = await embed(
        "embed.html",
        `<puzzlemill-puzzle src="${SITE}puzzles/${akari.id}.json"></puzzlemill-puzzle>`,
      );
      await page.evaluate(() =>
        document.addEventListener("solved", ({ detail }) => (window.events ??= []).push(detail)),
      );
      const player = await seat(page, akari);
      await player.button("Hint").click();
      await player.button("Apply").waitFor();
      await finish(player, akari);
      expect(await page.evaluate(() => window.events)).toEqual([
        { id: akari.id, genre: "akari", seconds: expect.any(Number), hints: 1 },
      ]);
    });

    test("takes a collection inline or as a property, and explains what it cannot show", async () => {
      const inline = (data, attributes = "") =>
        `<puzzlemill-puzzle ${attributes}><script type="application/json">${JSON.stringify(data)}</script></puzzlemill-puzzle>`;
      const ragged = { ...akari, clues: { cells: akari.clues.cells.slice(1) } };
      const page = await embed(
        "many.html",
        `${inline({ puzzles: [akari, hitori] }, 'index="1"')}${inline(ragged)}<puzzlemill-puzzle src="gone.json"></puzzlemill-puzzle>`,
      );
      await page.getByText("gone.json could not be fetched (404)").waitFor();
      await page.getByText("clues.cells has 3 rows").waitFor();
      await page.getByRole("application", { name: "Hitori" }).waitFor();
      await page.evaluate((puzzle) => (document.querySelector("puzzlemill-puzzle").puzzle = puzzle), firstOf("masyu"));
      await page.getByRole("application", { name: "Masyu" }).waitFor();
    });
  });

  test("the library gives the same puzzles, solutions and ratings as in Node", async () => {
    cpSync("dist/browser", join(folder, "library"), { recursive: true });
    const requests = [
      { genre: "sudoku", seed: "web" },
      { genre: "slitherlink", size: "7x6", seed: "web" },
      { genre: "hitori", seed: "web" },
    ];
    const work = async ({ generate, reproduce, solve, rate, verify }, requests) => {
      const results = [];
      for (const request of requests) {
        const puzzle = await generate(request);
        results.push([
          puzzle,
          await reproduce(puzzle.id),
          await solve(puzzle),
          await rate(puzzle),
          await verify(puzzle),
        ]);
      }
      return results;
    };
    write(
      "library.html",
      `<script type="module">import * as library from "./library/index.js"; window.results = (${work})(library, ${JSON.stringify(requests)})</script>`,
    );
    const page = await open("library.html");
    expect(await page.evaluate(() => window.results)).toEqual(await work(library, requests));
  });
});
