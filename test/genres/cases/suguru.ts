import { expect } from "vitest";
import type { SuguruClues } from "../../../src/genres/suguru.js";
import { countGivens, grid, grownRegions, keepsGivens, regionSizes } from "../brute-force.js";
import type { GenreCase } from "../contract.js";

/** Every way to give each cell a number up to its region's size, with none twice in a region. */
function* fillings(regions: number[], done: number[] = []): Generator<number[]> {
  if (done.length === regions.length) return yield done;
  const region = regions[done.length];
  for (let number = 1; number <= regions.filter((other) => other === region).length; number++)
    if (!done.some((held, cell) => held === number && regions[cell] === region))
      yield* fillings(regions, [...done, number]);
}

const factorial = (number: number): number => (number < 2 ? 1 : number * factorial(number - 1));

export default {
  small(random) {
    for (;;) {
      const [width, height] = random.pick([
        [4, 1],
        [1, 5],
        [3, 2],
        [2, 4],
        [3, 3],
        [3, 3],
        [5, 2],
      ]);
      const size = { width, height };
      const regions = grownRegions(size, random.between(2, 3), random);
      const sizes = regionSizes(regions);
      if (sizes.reduce((all, each) => all * factorial(each), 1) > 3000) continue;
      const cells = grid(size, (row, col) => (random.chance(10) ? random.between(1, sizes[regions[row][col]]) : null));
      return { size, clues: { cells, regions } };
    }
  },
  candidates({ size, clues }) {
    const all = [...fillings(clues.regions.flat()), clues.regions.flat().map(() => 1)];
    return [...new Map(all.map((flat) => [`${flat}`, flat])).values()].map((flat) => ({
      numbers: grid(size, (row, col) => flat[row * size.width + col]),
    }));
  },
  obeys({ size, clues: { cells, regions } }, { numbers }) {
    const all = grid(size, (row, col) => [row, col]).flat();
    const clash = ([a, b], [c, d]) =>
      numbers[a][b] === numbers[c][d] &&
      (regions[a][b] === regions[c][d] || (Math.abs(a - c) < 2 && Math.abs(b - d) < 2));
    return keepsGivens(cells, numbers) && all.every((one, at) => all.slice(0, at).every((other) => !clash(one, other)));
  },
  expectGood({ clues: { cells, regions } }) {
    const sizes = regionSizes(regions);
    expect(2 * sizes.filter((size) => size >= 4 && size <= 6).length).toBeGreaterThan(sizes.length);
    expect(sizes.filter((size) => size === 1).length).toBeLessThanOrEqual(2);
    expect(countGivens(cells)).toBeLessThanOrEqual(0.45 * 64);
  },
  moves: ({ grid }) => ({ regions: grid }),
  quick: { size: "6x5" },
} satisfies GenreCase<SuguruClues, { numbers: number[][] }>;
