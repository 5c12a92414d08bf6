// Queens, calcudoku, suguru, hashi and LITS, each solved by touch on a phone. SHOTS names a folder for pictures of that.
import { join } from "node:path";
import { expect, test } from "vitest";
import { inBrowser } from "../site/support.js";
import { samplesOf } from "../support/puzzles.js";
import { puzzles } from "./moves.js";
import { PHONE, setting } from "./setting.js";

const RECORDS = Object.fromEntries(
  ["queens", "calcudoku", "suguru", "lits", "shikaku"]
    .map((genre) => [genre, samplesOf(genre)[1]])
    .concat([["hashi", puzzles.hashi]]),
);
const cellsOf = (rows) => rows.flatMap((values, row) => values.map((value, col) => ({ at: [row, col], value })));

inBrowser("on a phone", (browser) => {
  const { play } = setting(browser, Object.values(RECORDS));

  async function begin(genre, options) {
    const player = await play(RECORDS[genre], { ...PHONE, viewport: { width: 390, height: 720 }, ...options });
    const { page, pixels, status } = player;
    return {
      ...RECORDS[genre],
      ...player,
      touch: async (at) => page.touchscreen.tap(...(await pixels(at))[0]),
      isSolved: async () => (await status()).startsWith("Solved"),
      shoot: async (name) => process.env.SHOTS && page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) }),
    };
  }

  test.each(["light", "dark"])(
    "queens takes a cross for a tap, a crown for another, and crosses for a drag: %s",
    async (colorScheme) => {
      const { solution, page, board, touch, drag, isSolved, shoot } = await begin("queens", { colorScheme });
      const queens = cellsOf(solution.queens).filter(({ value }) => value);
      const crosses = async () => {
        const paths = await board.locator('path[stroke="var(--board-ink)"][stroke-linecap="round"]').all();
        return (await Promise.all(paths.map((path) => path.getAttribute("d")))).join("").split("M").length >> 1;
      };
      await touch(queens[0].at);
      expect(await crosses()).toBe(1);
      await touch(queens[0].at);
      expect(await crosses()).toBe(0);
      const from = queens[0].at[1] === 0 ? 7 : 0;
      await drag([0, from], [0, 7 - from]);
      expect(await crosses()).toBe(7);
      for (const { at } of queens.slice(1, -1).flatMap((queen) => [queen, queen])) await touch(at);
      await touch(queens.at(-1).at);
      expect(await isSolved()).toBe(false);
      await shoot(`queens-${colorScheme}`);
      await page.keyboard.press("Space");
      expect(await isSolved()).toBe(true);
    },
  );

  test.each(["calcudoku", "suguru"])("%s takes its numbers from a keypad that stops at the largest", async (genre) => {
    const { clues, solution, page, touch, button, isSolved, shoot } = await begin(genre);
    const largest = Math.max(...solution.numbers.flat());
    const key = (number) =>
      page.getByRole("group", { name: "Keypad" }).getByRole("button", { name: `${number}`, exact: true });
    expect([await key(largest).count(), await key(largest + 1).count()]).toEqual([1, 0]);
    const open = cellsOf(solution.numbers).filter(({ at: [row, col] }) => !clues.cells?.[row][col]);
    await button("Centre").tap();
    await touch(open[0].at);
    for (let number = 1; number <= (clues.cells ? open[0].value : largest); number++) await key(number).tap();
    await button("Number").tap();
    for (const { at, value } of open.toReversed()) {
      expect(await isSolved()).toBe(false);
      if (at === open[9].at) await shoot(genre);
      await touch(at);
      await key(value).tap();
    }
    expect(await isSolved()).toBe(true);
  });

  test("hashi is solved by taps on pairs of islands, of which the first is ringed", async () => {
    const { solution, board, touch, isSolved } = await begin("hashi");
    const [first, ...rest] = solution.bridges.flatMap(({ from, to, count }) => Array(count).fill([from, to]).flat());
    await touch(first);
    expect(await board.locator(".island").count()).toBe(1);
    for (const at of rest) await touch(at);
    expect(await isSolved()).toBe(true);
  });

  test("a tap inside a rectangle of shikaku removes it", async () => {
    const { touch, drag, picture } = await begin("shikaku");
    const empty = await picture();
    await drag([1, 1], [2, 3]);
    expect(await picture()).not.toBe(empty);
    await touch([2, 2]);
    expect(await picture()).toBe(empty);
  });

  test("LITS is shaded by taps", async () => {
    const { solution, touch, isSolved, shoot } = await begin("lits");
    const [last, ...rest] = cellsOf(solution.shaded).filter(({ value }) => value);
    for (const { at } of rest) await touch(at);
    expect(await isSolved()).toBe(false);
    await shoot("lits");
    await touch(last.at);
    expect(await isSolved()).toBe(true);
  });
});
