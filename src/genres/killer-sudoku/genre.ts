import type { Capabilities } from "../../genre/capabilities.js";
import { gridField } from "../../genre/clue-fields.js";
import { defineGenre } from "../../genre/genre.js";
import { givenCells } from "../../genre/marks.js";
import { ANY_SYMMETRY, squareSizes } from "../../genre/parameters.js";
import { cageFigures, cagesFault, cagesField } from "../../rules/sums/cages.js";
import { givensFault, hasSquareBoxes, SUDOKU_RULE, sudokuFigures, USUAL_SIDES } from "../sudoku/puzzle.js";
import example from "./example.json" with { type: "json" };
import { formats } from "./formats.js";
import { answer, schema, type KillerSudokuClues, type KillerSudokuSolution } from "./puzzle.js";

const capabilities: Capabilities = {
  // prettier-ignore
  techniques: {
    easy: [
      "claimed-digit", "combinations", "hidden-single", "last-cell", "naked-single", "partner-digit", "single-innie",
      "single-outie", "sole-combination",
    ],
    medium: [
      "combination-elimination", "hidden-pair", "innies", "locked-candidates", "multi-house-innies",
      "multi-house-outies", "naked-pair", "outies", "pointing-cage", "required-digit", "sum-limits",
    ],
    hard: [
      "confined-digit", "conflicting-combinations", "hidden-triple", "innie-outie-difference", "killer-pair",
      "large-innies", "large-outies", "naked-triple", "permutations", "swordfish", "x-wing", "xy-wing", "what-if",
    ],
    expert: ["long-what-if"],
  },
  takesPattern: false,
  takesClues: true,
  refuse({ clues }, { width: side }) {
    const fewest = Math.ceil((side * side) / Math.min(side, 7));
    if (clues && clues[1] < fewest) return `it takes at least ${fewest} cages to cover the board`;
    return clues && clues[0] >= side * side ? "every cell would be a cage of its own" : null;
  },
};

export const killerSudoku = defineGenre<KillerSudokuClues, KillerSudokuSolution>()({
  id: "killer-sudoku",
  name: "Killer Sudoku",
  leads: { by: ["rules", "fog"], to: "cage-sudoku" },
  aliases: ["killer"],
  rules: [SUDOKU_RULE, "The digits in a dotted cage add up to the number in its corner. No digit is twice in a cage."],
  example,
  schema,
  clueFields: { cells: gridField, cages: cagesField },
  formats,
  supported: {
    ...squareSizes(USUAL_SIDES, 9),
    symmetries: ANY_SYMMETRY,
    tooSmallForMedium: ({ width }) => width === 4,
  },
  model: async () => (await import("./model.js")).model,
  capabilities,
  generator: async () => (await import("./generator.js")).generator,
  crafting: async () => (await import("./crafting.js")).crafting,
  validate: (puzzle) => givensFault(puzzle) ?? cagesFault(puzzle.clues.cages, puzzle.size),
  ...answer,
  transposable: hasSquareBoxes,
  givens: givenCells,
  draw: ({ size, clues }) => ({
    grid: "solid",
    figures: [...sudokuFigures(size, clues.cells), ...cageFigures(clues.cages)],
  }),
});
