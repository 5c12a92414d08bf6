// The tools for digits in Chromium. SHOTS=FOLDER saves pictures.
import { join } from "node:path";
import { expect, test } from "vitest";
import { range } from "../../src/util/arrays.js";
import { inBrowser, record, seat } from "../site/support.js";
import { cellPuzzle, fixture, points, samplesOf } from "../support/puzzles.js";
import { inline, PHONE, setting } from "./setting.js";

const variant = record(fixture("knight-arrow-killer")[0], "test", "hard");
const killer = record(
  samplesOf("killer-sudoku").find(({ difficulty }) => difficulty.level === "hard"),
  "test",
  "hard",
);
const empty = cellPuzzle("sudoku", "..../..../..../....");
const SCREENS = {
  laptop: { viewport: { width: 1366, height: 650 } },
  phone: { ...PHONE, viewport: { width: 390, height: 720 }, deviceScaleFactor: process.env.SHOTS ? 2 : 1 },
};

inBrowser("the tools for digits", (browser) => {
  const { play, embed } = setting(browser, [variant, killer]);
  const tints = (board, ...styles) => Promise.all(styles.map((style) => board.locator(`.tints .${style}`).count()));

  const solves = [
    ["laptop", variant.genre, variant, "light"],
    ["phone", killer.genre, killer, "dark"],
    ["laptop", killer.genre, killer, "dark"],
    ["phone", variant.genre, variant, "light"],
  ];

  test.each(solves)("on a %s, solve a hard %s", async (screen, genre, puzzle, colorScheme) => {
    const { page, board, button, pixels, written, status, drag } = await play(puzzle, {
      ...SCREENS[screen],
      colorScheme,
    });
    const { keyboard, mouse, touchscreen } = page;
    const fingers = screen === "phone" && (await page.context().newCDPSession(page));
    const tap = async (at) =>
      fingers ? touchscreen.tap(...(await pixels(at))[0]) : mouse.click(...(await pixels(at))[0]);
    async function sweep(...places) {
      if (!fingers) return drag(...places);
      const touch = (type, ...way) =>
        fingers.send("Input.dispatchTouchEvent", { type, touchPoints: way.map(([x, y]) => ({ x, y })) });
      for (const [index, point] of (await pixels(...places)).entries())
        await touch(index ? "touchMove" : "touchStart", point);
      await touch("touchEnd");
    }
    /** A phone has only its buttons, and a laptop only its keys. */
    async function inMode(mode, act) {
      if (fingers && mode !== "Number") await button(mode).tap();
      await act();
      if (fingers && mode !== "Number") await button("Number").tap();
    }
    async function press(mode, ...digits) {
      const held = { Number: "", Corner: "Shift+", Centre: "Control+", Colour: "Control+Shift+" }[mode];
      for (const digit of digits)
        await (fingers ? touchscreen.tap(...keys[digit - 1]) : keyboard.press(`${held}Digit${digit}`));
    }
    const write = (mode, ...digits) => inMode(mode, () => press(mode, ...digits));
    const shoot = (name) =>
      process.env.SHOTS && page.screenshot({ path: join(process.env.SHOTS, `${genre}-${screen}-${name}.png`) });

    const { numbers } = puzzle.solution;
    const cells = range(81).map((cell) => [Math.floor(cell / 9), cell % 9]);
    const open = cells.filter(([row, col]) => !puzzle.clues.cells[row][col]);
    const digitAt = ([row, col]) => numbers[row][col];
    await board.scrollIntoViewIfNeeded();
    // The colours take the same places.
    const findKeys = () =>
      page
        .locator(".keypad button")
        .evaluateAll((nodes) =>
          nodes
            .map((node) => node.getBoundingClientRect())
            .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
        );
    let keys = await findKeys();

    // Every candidate in the top three rows, and then some corner marks.
    await sweep(...points("00 08 18 10 20 28"));
    expect(await tints(board, "selected")).toEqual([27]);
    await write("Centre", ...range(9).map((index) => index + 1));
    const noted = open.filter(([row]) => row < 3);
    expect(await written("note")).toHaveLength(9 * noted.length);
    await sweep(...points("30 32"));
    await write("Corner", 2, 5, 7);
    await write("Centre", 1, 4);

    // The digits thin the notes out. Colours come late, since a browser without a GPU is slow to blend them.
    const [last, ...rest] = open;
    const spots = await pixels(...cells);
    for (const at of rest) {
      const spot = spots[9 * at[0] + at[1]];
      await (fingers ? touchscreen.tap(...spot) : mouse.click(...spot));
      await press("Number", digitAt(at));
      if (at === rest[8]) await shoot("notes");
    }
    await inMode("Colour", async () => {
      if (fingers) expect(await page.locator(".keypad button").first().getAttribute("aria-label")).toBe("Colour 1");
      for (const colour of range(9)) {
        await tap([4, colour]);
        await press("Colour", colour + 1, ...(colour === 8 ? [1] : []));
      }
    });
    expect(await tints(board, "colour")).toEqual([10]);
    expect([await written("note"), await tints(board, "clash")]).toEqual([[String(digitAt(last))], [0]]);
    await tap(last);
    await write("Number", (digitAt(last) % 9) + 1);
    expect(await status()).toContain("The board is full, but something is wrong.");
    expect((await tints(board, "clash"))[0]).toBeGreaterThan(2);
    await shoot("wrong");
    // The page may have scrolled, to keep the message off the keys.
    keys = await findKeys();
    await tap(last);
    await write("Number", digitAt(last));
    expect(await status()).toContain("Solved");
  });

  test("Shift and Ctrl add to the selection, and Space turns the mode even after a click on a key", async () => {
    const { page, board, tap, button, written } = await seat(await embed(inline(empty)), empty);
    for (const [key, at] of [
      ["Shift", [1, 1]],
      ["Control", [2, 2]],
    ]) {
      // prettier-ignore
      await page.keyboard.down(key);
      await tap(at);
      await page.keyboard.up(key);
    }
    await button("3").click();
    await page.keyboard.press("Space");
    expect([await written("answer"), await tints(board, "clash")]).toEqual([["3", "3", "3"], [2]]);
    expect(await button("Corner").getAttribute("aria-pressed")).toBe("true");
    // A button that the keyboard has reached keeps its Space.
    await button("Undo").press("Space");
    expect(await written("answer")).toEqual([]);
  });

  test("a move of the cursor leaves the picture alone, and a digit redraws it", async () => {
    const { page, board, tap } = await seat(await embed(inline(empty)), empty);
    const picture = await board.locator("svg").elementHandle();
    const isKept = () => picture.evaluate((node) => node.isConnected);
    const cursor = () => board.locator(".cursor").boundingBox();
    const before = await cursor();
    await tap([0, 2]);
    expect([await isKept(), (await cursor()).x > before.x]).toEqual([true, true]);
    await page.keyboard.press("1");
    expect([await isKept(), await tints(board, "house", "equal")]).toEqual([false, [7, 1]]);
  });

  test("the settings hold for every board, and after a reload", async () => {
    const other = cellPuzzle("sudoku", "1..1/..../.1../....");
    const page = await embed(inline(empty) + inline(other));
    const board = page.getByRole("application").nth(1);
    await board.waitFor();
    expect(await tints(board, "house", "equal", "clash")).toEqual([6, 1, 2]);
    await page.getByText("Settings").first().click();
    for (const box of await page.getByRole("checkbox").all()) await box.press("Space");
    expect(await tints(board, "house", "equal", "clash")).toEqual([0, 0, 0]);
    await page.reload();
    await page.getByText("Settings").last().click();
    const states = await page.getByRole("checkbox").evaluateAll((boxes) => boxes.map(({ checked }) => checked));
    expect([states, await tints(board, "house", "equal", "clash")]).toEqual([[false, false, false], [0, 0, 0]]); // prettier-ignore
  });

  test("a phone's tip has no keys, and its time before the first move is kept without starting the puzzle", async () => {
    const page = await embed(inline(empty), PHONE);
    expect(await page.locator(".tip").textContent()).toBe("Tap a cell, or drag over several, and then press a key.");
    await expect.poll(() => page.getByRole("timer").innerText()).not.toBe("0:00");
    // Without its ticks, the clock shows only what was kept.
    await page.addInitScript(() => (window.setInterval = () => 0));
    await page.reload();
    expect(await page.getByRole("timer").innerText()).not.toBe("0:00");
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([expect.stringContaining(":clock:")]);
  });

  test.each(fixture("released/progress"))(
    "what $release saved of a $puzzle.genre opens whole, with every move",
    async ({ puzzle, stored, opened, back }) => {
      const page = await embed("");
      await page.evaluate((stored) => Object.assign(localStorage, stored) && null, stored);
      const { board, button, written } = await seat(await embed(inline(puzzle)), puzzle);
      const seen = async () => [
        ...(await Promise.all(["answer", "note"].map(async (colour) => (await written(colour)).sort().join(" ")))),
        await board.locator('rect[fill="var(--board-paleShade)"], path[stroke="var(--board-answer)"]').count(),
      ];
      expect(await seen()).toEqual(opened);
      for (const [index, state] of back.entries()) {
        await button(index === 0 ? "Redo" : "Undo").click();
        expect(await seen()).toEqual(state);
      }
      const [key] = Object.keys(stored);
      const [before, after] = [stored[key], await page.evaluate((key) => localStorage[key], key)].map((text) =>
        JSON.parse(text),
      );
      expect([await button("Undo").isDisabled(), after.hints, after.seconds >= before.seconds]).toEqual([
        true,
        1,
        true,
      ]);
    },
  );
});
