import { expect } from "vitest";
import type { Shading } from "../../../src/board/types.js";
import type { NonogramClues } from "../../../src/genres/nonogram.js";
import { allShadings, columnsOf, grid, keepsGivens } from "../brute-force.js";
import type { GenreCase } from "../contract.js";
import { areasOf } from "../placing.js";

const runsIn = (line: number[]) => (line.join("").match(/1+/g) ?? []).map(({ length }) => length);

export default {
  small(random) {
    const size = { width: random.between(1, 5), height: random.between(1, 5) };
    const share = random.pick([25, 45, 65]);
    const shaded = grid(size, () => Number(random.chance(share)) as 0 | 1);
    const [rows, columns] = [shaded, columnsOf(shaded)].map((lines) => lines.map(runsIn));
    if (random.chance(20)) random.shuffle(random.pick([rows, columns]));
    const cells = grid(size, (row, col) => (random.chance(10) ? shaded[row][col] : null));
    return { size, clues: { rows, columns, ...(random.chance(30) && { cells }) } };
  },
  // Each row has the right number of cells, in any runs.
  candidates({ size: { width }, clues }) {
    const total = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);
    const lines = [...allShadings({ width, height: 1 })].flat();
    return clues.rows
      .map((runs, row) => lines.filter((line) => (row ? `${runsIn(line)}` === `${runs}` : total(line) === total(runs))))
      .reduce<Shading[]>((boards, rows) => boards.flatMap((board) => rows.map((row) => [...board, row])), [[]])
      .map((shaded) => ({ shaded }));
  },
  obeys: ({ clues: { rows, columns, cells } }, { shaded }) =>
    JSON.stringify([shaded.map(runsIn), columnsOf(shaded).map(runsIn)]) === JSON.stringify([rows, columns]) &&
    (!cells || keepsGivens(cells, shaded)),
  expectGood({ size: { width, height }, clues, solution: { shaded } }) {
    const shapes = areasOf(shaded).map(({ length }) => length);
    const share = shapes.reduce((sum, cells) => sum + cells) / (width * height);
    expect(share).toBeGreaterThanOrEqual(0.4);
    expect(share).toBeLessThanOrEqual(0.65);
    expect(shapes.length).toBeLessThanOrEqual(3);
    expect(Math.min(...shapes)).toBeGreaterThanOrEqual((width * height) / 20);
    // Noise has runs of two cells on average.
    const lines = [...clues.rows, ...clues.columns];
    expect((2 * share * width * height) / lines.flat().length).toBeGreaterThan(width < 10 ? 1 : 2.4);
    // Left alone, the search for a hard picture ends in a cross from corner to corner.
    const crossed = shaded.flatMap((row, index) => [row[index], row[width - 1 - index]]).filter(Boolean);
    if (width === 15 && height === 15) expect(crossed.length).toBeLessThanOrEqual(22);
    expect(lines).not.toContainEqual([]);
    expect(clues).not.toHaveProperty("cells");
  },
  symmetric: ({ solution }) => solution.shaded.map((row) => row.map((cell) => cell || null)),
  moves: ({ direction }) =>
    direction.up === "up"
      ? { rows: (rows: number[][]) => rows.map((runs) => runs.toReversed()), columns: (all: []) => all.toReversed() }
      : { rows: (_, { columns }) => columns, columns: (_, { rows }) => rows },
  sites: ["puzzlink"],
  quick: { size: "7x6" },
} satisfies GenreCase<NonogramClues, { shaded: Shading }>;
