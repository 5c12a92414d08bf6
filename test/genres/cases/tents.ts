import { expect } from "vitest";
import type { Point, Shading } from "../../../src/board/types.js";
import type { TentsClues } from "../../../src/genres/tents.js";
import { areAdjacent, areAround, grid, pointsOn, scatteredShadings } from "../brute-force.js";
import type { GenreCase } from "../contract.js";
import { filledIn, keepsCounts, movedCounts, someCounts } from "../placing.js";

function pairsOff([tree, ...trees]: Point[], tents: Point[]): boolean {
  if (!tree) return tents.length === 0;
  return tents.some((tent, index) => areAdjacent(tree, tent) && pairsOff(trees, tents.toSpliced(index, 1)));
}

export default {
  small(random) {
    const size = { width: random.between(1, 4), height: random.between(2, 4) };
    const [trees, tents]: Point[][] = [[], []];
    const cells = pointsOn(size);
    const isFree = (cell: Point) => !trees.includes(cell) && !tents.includes(cell);
    for (const tent of random.shuffle([...cells])) {
      const beside = cells.filter((cell) => isFree(cell) && areAdjacent(cell, tent));
      if (!isFree(tent) || beside.length === 0 || tents.some((other) => areAround(other, tent))) continue;
      if (random.chance(95)) tents.push(tent);
      trees.push(random.pick(beside));
    }
    const answer = grid(size, (row, col) => Number(tents.includes(cells[row * size.width + col])) as 0 | 1);
    return { size, clues: { trees: cells.filter((cell) => trees.includes(cell)), ...someCounts(answer, random) } };
  },
  candidates: ({ size }) => [...scatteredShadings(size)].map((tents) => ({ tents })),
  obeys({ clues }, answer) {
    const tents = filledIn(answer.tents);
    return (
      keepsCounts(clues, answer.tents) &&
      clues.trees.every(([row, col]) => !answer.tents[row][col]) &&
      tents.every((tent) => tents.every((other) => !areAround(tent, other))) &&
      pairsOff(clues.trees, tents)
    );
  },
  expectGood({ size, clues: { trees, rows, columns }, difficulty }) {
    expect(trees.length).toBeGreaterThanOrEqual(0.17 * size.width * size.height);
    expect(trees.length).toBeLessThanOrEqual(0.22 * size.width * size.height);
    if (difficulty.level !== "expert") expect([...rows, ...columns]).not.toContain(null);
  },
  moves: (motion) => ({ ...movedCounts(motion), trees: (trees: Point[]) => trees.map(motion.point).reverse() }),
  sites: ["puzzlink"],
  symmetric: ({ size, clues }) =>
    grid(size, (row, col) => clues.trees.find((at) => `${at}` === `${row},${col}`) ?? null),
  quick: { size: "7x6" },
  // An easy one has all its counts, and mostly all the trees that it may have.
  clueStep: -1,
} satisfies GenreCase<TentsClues, { tents: Shading }>;
