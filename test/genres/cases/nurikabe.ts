import { expect } from "vitest";
import type { NurikabeClues, NurikabeSolution } from "../../../src/genres/nurikabe/puzzle.js";
import { allShadings, grid } from "../brute-force.js";
import type { GenreCase } from "../contract.js";
import { unshadedAreas } from "../quality.js";

export default {
  // The numbers are read off a random shading, which may have pools or a broken sea.
  small(random) {
    const size = { width: random.between(1, 4), height: random.between(2, 3) };
    const cells = grid<number | "?" | null>(size, () => null);
    for (const area of unshadedAreas(grid(size, () => (random.chance(50) ? 1 : 0)))) {
      const [row, col] = random.pick(area);
      cells[row][col] = random.chance(25) ? "?" : area.length;
    }
    return { size, clues: { cells } };
  },
  candidates({ size, clues }) {
    const cells = clues.cells.flat();
    const land = cells.reduce((sum, number) => sum + (Number(number) || 0), 0);
    const fitting = [...allShadings(size)].filter(
      (shaded) => cells.includes("?") || shaded.flat().filter((cell) => !cell).length === land,
    );
    return fitting.map((shaded) => ({ shaded }));
  },
  expectGood({ clues }) {
    const numbers = clues.cells.flat().filter((number) => number !== null);
    expect(numbers.length).toBeLessThanOrEqual(17);
    expect(numbers.filter((number) => number === 1).length).toBeLessThanOrEqual(numbers.length / 5);
    expect(numbers.filter((number) => number >= 5).length).toBeGreaterThanOrEqual(2);
  },
  sites: ["puzzlink"],
  quick: { size: "7x6" },
} satisfies GenreCase<NurikabeClues, NurikabeSolution>;
