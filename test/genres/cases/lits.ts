import { expect } from "vitest";
import type { LitsClues } from "../../../src/genres/lits.js";
import { adjacentPairs, grid, grownRegions, piecesOf, regionSizes } from "../brute-force.js";
import type { GenreCase } from "../contract.js";

function choices<T>(items: T[], count: number): T[][] {
  return count === 0
    ? [[]]
    : items.flatMap((first, at) => choices(items.slice(at + 1), count - 1).map((rest) => [first, ...rest]));
}

/** By its cells' squared distances from each other, which no turn or mirror changes. */
const SHAPES = { "1,1,1,2,4,5": "L", "1,1,1,4,4,9": "I", "1,1,1,2,2,4": "T", "1,1,1,2,2,5": "S", "1,1,1,1,2,2": "O" };

function shapeOf(cells: number[][]): string | undefined {
  const distances = choices(cells, 2).map(([[a, b], [c, d]]) => (a - c) ** 2 + (b - d) ** 2);
  return SHAPES[distances.sort((a, b) => a - b).join()];
}

function cellsBy(regions: number[][]): number[][][] {
  const all = regions.flatMap((labels, row) => labels.map((_, col) => [row, col]));
  return regionSizes(regions).map((_, region) => all.filter(([row, col]) => regions[row][col] === region));
}

const shapesOf = (regions: number[][], shaded: number[][]) =>
  cellsBy(regions).map((cells) => shapeOf(cells.filter(([row, col]) => shaded[row][col])));

export default {
  small(random) {
    for (;;) {
      const [width, height, count] = random.pick([
        [5, 1, 1],
        [3, 2, 1],
        [4, 3, 2],
        [3, 4, 2],
        [4, 4, 3],
        [5, 4, 3],
        [4, 5, 4],
      ]);
      const regions = grownRegions({ width, height }, count, random);
      const sizes = regionSizes(regions);
      if (Math.max(...sizes) <= 8 && (Math.min(...sizes) >= 4 || random.chance(2)))
        return { size: { width, height }, clues: { regions } };
    }
  },
  candidates({ size, clues }) {
    // Each region has any tetromino, the square too, or one set of cells that is none.
    const ways = cellsBy(clues.regions).map((cells) => [
      ...choices(cells, 4).filter(shapeOf),
      choices(cells, 4).find((four) => !shapeOf(four)) ?? cells.slice(0, 3),
    ]);
    return ways
      .reduce((all, own) => all.flatMap((some) => own.map((four) => [...some, ...four])), [[]])
      .map((cells) => ({ shaded: grid(size, (row, col) => Number(cells.some(([r, c]) => r === row && c === col))) }));
  },
  obeys({ size, clues: { regions } }, { shaded }) {
    const shapes = shapesOf(regions, shaded);
    const areTwins = ([[a, b], [c, d]]) =>
      shaded[a][b] &&
      shaded[c][d] &&
      regions[a][b] !== regions[c][d] &&
      shapes[regions[a][b]] === shapes[regions[c][d]];
    const blocks = grid(
      { width: size.width - 1, height: size.height - 1 },
      (row, col) => shaded[row][col] + shaded[row + 1][col] + shaded[row][col + 1] + shaded[row + 1][col + 1],
    );
    return (
      shapes.every(Boolean) &&
      !blocks.flat().includes(4) &&
      !adjacentPairs(size).some(areTwins) &&
      piecesOf(shaded).filter((label) => label === 1).length === 1
    );
  },
  expectGood({ clues: { regions }, solution }) {
    const sizes = regionSizes(regions);
    expect(sizes.length).toBeGreaterThanOrEqual(10);
    expect(sizes.length).toBeLessThanOrEqual(16);
    expect(3 * sizes.filter((size) => size === 4).length).toBeLessThanOrEqual(sizes.length);
    expect([...new Set(shapesOf(regions, solution.shaded))].sort()).toEqual([..."ILST"]);
  },
  sites: ["puzzlink"],
  moves: ({ grid }) => ({ regions: grid }),
  quick: { size: "7x6" },
} satisfies GenreCase<LitsClues, { shaded: number[][] }>;
