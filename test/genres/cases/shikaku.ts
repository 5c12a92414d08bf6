import { expect } from "vitest";
import type { ShikakuClues, ShikakuSolution } from "../../../src/genres/shikaku/puzzle.js";
import { grid, tilings } from "../brute-force.js";
import type { GenreCase } from "../contract.js";

export default {
  // Random numbers hardly ever have a solution, so they are dealt into a tiling, with a slip now and then.
  small(random) {
    const size = { width: random.between(1, 6), height: random.between(1, 5) };
    const cells = grid<number | "?" | null>(size, () => null);
    const areas = random.pick([[1, 2, 3, 4, 6, 8], [2], [2, 4], [2, 3]]);
    const fits = ({ width, height }) => areas.includes(width * height);
    const [rects = []] = tilings(size, fits, (choices) => random.shuffle(choices));
    for (const { row, col, height, width } of rects)
      cells[row + random.below(height)][col + random.below(width)] = random.chance(20) ? "?" : height * width;
    if (random.chance(15)) cells[0].reverse();
    return { size, clues: { cells } };
  },
  candidates: ({ size, clues: { cells } }) =>
    [
      ...tilings(size, (rect) =>
        grid(rect, (row, col) => cells[rect.row + row][rect.col + col])
          .flat()
          .some((clue) => clue === "?" || clue === rect.width * rect.height),
      ),
    ].map((rectangles) => ({ rectangles })),
  expectGood({ clues }) {
    const numbers = clues.cells.flat().filter((number) => number !== null);
    expect(numbers).not.toContain(1);
    expect(100 / numbers.length).toBeGreaterThanOrEqual(4);
    expect(new Set(numbers).size).toBeGreaterThanOrEqual(5);
  },
  sites: ["puzzlink"],
  quick: { size: "8x6" },
} satisfies GenreCase<ShikakuClues, ShikakuSolution>;
