import type { Capabilities } from "../../genre/capabilities.js";
import { gridField } from "../../genre/clue-fields.js";
import { defineGenre } from "../../genre/genre.js";
import { givenCells } from "../../genre/marks.js";
import { ROTATE_FIRST, squareSizes } from "../../genre/parameters.js";
import { boxesOf } from "../../rules/digits/houses.js";
import { range } from "../../util/arrays.js";
import example from "./example.json" with { type: "json" };
import { formats } from "./formats.js";
import {
  answer,
  givensFault,
  hasSquareBoxes,
  schema,
  SUDOKU_RULE,
  sudokuFigures,
  type SudokuClues,
  type SudokuSolution,
} from "./puzzle.js";

/** By side, the fewest givens that any unique sudoku has: known from exhaustive searches. */
const FEWEST_GIVENS: Record<number, number | undefined> = { 4: 4, 6: 8, 9: 17 };

/** Two empty lines through the same boxes could trade their digits. */
function emptyTwins(pattern: readonly number[], side: number): string | null {
  const [box] = boxesOf(side);
  const axes = [
    { name: "rows", band: box.height, lineOf: (cell: number) => Math.floor(cell / side) },
    { name: "columns", band: box.width, lineOf: (cell: number) => cell % side },
  ];
  for (const { name, band, lineOf } of axes) {
    const empty = range(side).filter((line) => !pattern.some((cell) => lineOf(cell) === line));
    const at = empty.findIndex((line, index) => Math.floor(line / band) === Math.floor(empty[index + 1] / band));
    if (at < 0) continue;
    return `${name} ${empty[at] + 1} and ${empty[at + 1] + 1} are empty and cross the same boxes, so they could be swapped; give one a clue`;
  }
  return null;
}

const capabilities: Capabilities = {
  techniques: {
    easy: ["hidden-single", "naked-single"],
    medium: ["hidden-pair", "locked-candidates", "naked-pair"],
    hard: ["hidden-triple", "naked-triple", "swordfish", "x-wing", "xy-wing", "what-if"],
    expert: ["long-what-if"],
  },
  takesPattern: true,
  takesClues: true,
  refuse({ clues, pattern }, { width: side }) {
    const fewest = FEWEST_GIVENS[side] ?? side - 1;
    if (clues && clues[1] < fewest) return `with fewer than ${fewest} givens it always has several solutions`;
    if (clues && clues[0] >= side * side) return "every cell would be given";
    return pattern ? emptyTwins(pattern, side) : null;
  },
};

const SIDES = [4, 6, 9, 12, 16];

export const sudoku = defineGenre<SudokuClues, SudokuSolution>()({
  id: "sudoku",
  name: "Sudoku",
  leads: { by: ["rules"], to: "variant-sudoku" },
  aliases: [],
  rules: [SUDOKU_RULE],
  example,
  schema,
  clueFields: { cells: gridField },
  formats,
  supported: { ...squareSizes(SIDES, 9), symmetries: ROTATE_FIRST, tooSmallForMedium: ({ width }) => width === 4 },
  model: async () => (await import("./rules.js")).model,
  capabilities,
  generator: async () => (await import("./generator.js")).generator,
  crafting: async () => (await import("./crafting.js")).crafting,
  validate: (puzzle) => givensFault(puzzle, SIDES),
  ...answer,
  transposable: hasSquareBoxes,
  givens: givenCells,
  draw: ({ size, clues }) => ({ grid: "solid", figures: sudokuFigures(size, clues.cells) }),
});
