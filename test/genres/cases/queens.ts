import { expect } from "vitest";
import type { QueensClues } from "../../../src/genres/queens.js";
import { grid, grownRegions, piecesOf, regionSizes } from "../brute-force.js";
import type { GenreCase } from "../contract.js";

function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) => permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));
}

export default {
  small(random) {
    const side = random.pick([1, 3, 4, 5, 5, 5, 6]);
    const size = { width: side, height: side };
    const regions = grownRegions(size, side, random);
    // A swap of two cells keeps every colour, and may split some.
    const [a, b, c, d] = [0, 1, 2, 3].map(() => random.below(side));
    if (random.chance(50)) [regions[a][b], regions[c][d]] = [regions[c][d], regions[a][b]];
    return { size, clues: { regions } };
  },
  candidates({ size }) {
    const orders = permutations([...Array(size.width).keys()]);
    // And some with two in a column, or none at all.
    const odd = size.width > 3 ? [[], orders[0].map((row) => 2 * (row % 2))] : [[]];
    return [...orders, ...odd].map((order) => ({ queens: grid(size, (row, col) => Number(order[row] === col)) }));
  },
  obeys({ size, clues }, { queens }) {
    const all = grid(size, (row, col) => [row, col])
      .flat()
      .filter(([row, col]) => queens[row][col]);
    const attack = ([a, b], [c, d]) =>
      a === c ||
      b === d ||
      clues.regions[a][b] === clues.regions[c][d] ||
      (Math.abs(a - c) === 1 && Math.abs(b - d) === 1);
    return all.length === size.width && all.every((one, at) => all.slice(0, at).every((other) => !attack(one, other)));
  },
  expectGood({ id, clues: { regions } }) {
    const sizes = regionSizes(regions);
    expect([sizes.length, piecesOf(regions).length]).toEqual([8, 8]);
    expect(sizes.filter((size) => size === 1).length).toBeLessThanOrEqual(id.includes(".easy.") ? 1 : 0);
  },
  moves: ({ grid }) => ({ regions: grid }),
  quick: { size: "5" },
} satisfies GenreCase<QueensClues, { queens: number[][] }>;
