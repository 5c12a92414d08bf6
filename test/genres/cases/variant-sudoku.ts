import { expect } from "vitest";
import { layoutFaults } from "../../../scripts/lib/variant-floors.js";
import type { VariantSudokuClues } from "../../../src/genres/variants/definition.js";
import type { GenreCase } from "../contract.js";
import { obeysVariant, someVariant, sudokuGrids, TYPES } from "../variant-rules.js";

export default {
  small(random) {
    const types = random.shuffle(TYPES.filter((type) => type !== "entropic")).slice(0, random.between(1, 3));
    return someVariant(types, 4, random, !types.includes("disjoint-groups") && random.chance(25));
  },
  candidates: ({ clues }) => [...sudokuGrids(clues)].map((numbers) => ({ numbers })),
  obeys: ({ clues }, { numbers }) => obeysVariant(clues, numbers),
  expectGood(record) {
    const rules = /rules-([^.]+)/.exec(record.id)?.[1].split("_") ?? ["thermo"];
    expect(layoutFaults(record as never, rules)).toEqual([]);
  },
  moves: ({ point, grid }) => ({
    regions: grid,
    constraints: (list: VariantSudokuClues["constraints"]) =>
      list.map((each) => ({ ...each, ...(each.cells && { cells: each.cells.map(point) }) })).reverse(),
  }),
  sites: ["sudokupad"],
  // A crafted layout comes in pairs.
  clueStep: 2,
  quick: { size: "4" },
} satisfies GenreCase<VariantSudokuClues, { numbers: number[][] }>;
