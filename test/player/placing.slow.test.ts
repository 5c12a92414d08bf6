// A nonogram, a camp and a fleet, solved by touch, mouse and keyboard.
import { beforeAll, expect, test } from "vitest";
import { genreOf } from "../../src/genres/index.js";
import { geometryOf } from "../../src/render/drawing.js";
import { inBrowser, record, seat, writeSite } from "../site/support.js";
import { samplesOf } from "../support/puzzles.js";

const PHONE = {
  viewport: { width: 390, height: 720 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: process.env.SHOTS ? 2 : 1,
};
const BLANKS = { nonogram: "Crosses", tents: "Grass", battleships: "Water" };
const sample = (genre, index) => record(samplesOf(genre)[index], `${index}`);

inBrowser("in the player", ({ folder, open }) => {
  const records = Object.keys(BLANKS).flatMap((genre) => [sample(genre, 0), sample(genre, 1)]);
  beforeAll(() => writeSite(records, folder));

  test.each(Object.entries(BLANKS))("%s is solved by touch, with %s", async (genre, blanks) => {
    const puzzle = sample(genre, 1);
    const page = await open(`puzzles/${puzzle.id}.html`, PHONE);
    const { board, button, status } = await seat(page, puzzle);
    const geometry = geometryOf(puzzle);
    const box = await board.locator("svg").boundingBox();
    const pixel = (at) =>
      geometry.xy(at).map((length, axis) => [box.x, box.y][axis] + (length * box.width) / geometry.width);
    expect(box.width / geometry.width).toBeGreaterThan(17);
    expect([box.x >= 0, box.x + box.width <= 390, box.y + box.height <= 720]).toEqual([true, true, true]);

    const screen = await page.context().newCDPSession(page);
    async function drag(...places) {
      for (const [index, [x, y]] of places.map(pixel).entries())
        await screen.send("Input.dispatchTouchEvent", {
          type: index ? "touchMove" : "touchStart",
          touchPoints: [{ x, y }],
        });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }

    const { toMarks, givens, play } = genreOf(genre);
    const given = givens(puzzle).map(({ at }) => `${at}`);
    const filled = toMarks(puzzle, puzzle.solution).map(({ at }) => at);
    const isOwn = (row, col) => filled.some((at) => `${at}` === `${row},${col}`) && !given.includes(`${row},${col}`);
    /** A finger that drags along a run strays into the next row, and ends there. */
    async function fill(row) {
      for (let col = 0; col < puzzle.size.width; col++) {
        if (!isOwn(row, col)) continue;
        const start = col;
        while (play.straight && isOwn(row, col + 1)) col++;
        const stray = col > start + 1 ? [[row + (row ? -0.9 : 0.9), col]] : [];
        await drag([row, start], ...(col > start ? [[row, start + 1]] : []), ...stray);
      }
    }

    for (let row = 0; row < puzzle.size.height - 3; row++) await fill(row);
    await button(blanks).tap();
    for (const row of [0, 1])
      for (let col = 0; col < puzzle.size.width; col++)
        if (!filled.some((at) => `${at}` === `${row},${col}`)) await drag([row, col]);
    await button(blanks).tap();
    await expect.poll(() => board.locator('text[fill="var(--board-grid)"]').count()).toBeGreaterThan(3);
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${genre}.png` });
    for (let row = puzzle.size.height - 3; row < puzzle.size.height; row++) await fill(row);
    await expect.poll(status).toMatch(/^Solved/);
  });

  test("a button takes the tap that follows a quick stroke", async () => {
    const puzzle = sample("nonogram", 1);
    const page = await open(`puzzles/${puzzle.id}.html`, PHONE);
    const { board, button } = await seat(page, puzzle);
    const [box, key] = [await board.boundingBox(), await button("Crosses").boundingBox()];
    const screen = await page.context().newCDPSession(page);
    let timestamp = Date.now() / 1000;
    const touch = (type, after, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += after) });
    const along = (part) => ({ x: box.x + part * box.width, y: box.y + 0.8 * box.height });

    await touch("touchStart", 0, along(0.4));
    for (const part of [0.5, 0.7, 0.9]) await touch("touchMove", 0.016, along(part));
    await touch("touchEnd", 0.01);
    await touch("touchStart", 0.1, { x: key.x + key.width / 2, y: key.y + key.height / 2 });
    await touch("touchEnd", 0.05);
    await expect.poll(() => button("Crosses").getAttribute("aria-pressed")).toBe("true");
  });

  test.each(Object.keys(BLANKS))("%s is solved half by mouse and half by keyboard", async (genre) => {
    const puzzle = sample(genre, 0);
    const page = await open(`puzzles/${puzzle.id}.html`, { viewport: { width: 1100, height: 1000 } });
    const { board, status } = await seat(page, puzzle);
    const geometry = geometryOf(puzzle);
    const box = await board.locator("svg").boundingBox();
    const pixel = (at) =>
      geometry.xy(at).map((length, axis) => [box.x, box.y][axis] + (length * box.width) / geometry.width);
    const { toMarks, givens } = genreOf(genre);
    const given = givens(puzzle).map(({ at }) => `${at}`);
    const filled = toMarks(puzzle, puzzle.solution).flatMap(({ at }) => (given.includes(`${at}`) ? [] : [at]));

    // The right button's blank is in the way of the first click, which only clears it.
    await page.mouse.click(...pixel(filled[0]), { button: "right" });
    await page.mouse.click(...pixel(filled[0]));
    const clicked = filled.splice(0, filled.length >> 1);
    for (const at of clicked) await page.mouse.click(...pixel(at));
    let [row, col] = clicked.at(-1);
    for (const at of filled) {
      for (; row < at[0]; row++) await page.keyboard.press("ArrowDown");
      for (; col < at[1]; col++) await page.keyboard.press("ArrowRight");
      for (; col > at[1]; col--) await page.keyboard.press("ArrowLeft");
      if (process.env.SHOTS && at === filled.at(-1))
        await page.screenshot({ path: `${process.env.SHOTS}/${genre}-desk.png` });
      await page.keyboard.press("Space");
    }
    await expect.poll(status).toMatch(/^Solved/);
  });
});
