import type { Static } from "@sinclair/typebox";
import { flatten } from "../../grid/arrays.js";
import type { Genre } from "../shared/genre.js";
import { digitMarks, numbersFromMarks } from "../shared/marks.js";
import { ROTATE_FIRST, squaresOffer } from "../shared/offer.js";
import { cluesSchema, numbersSolutionSchema } from "../shared/schema.js";
import {
  givensFault,
  givensSchema,
  hasSquareBoxes,
  SUDOKU_RULE,
  sudokuFault,
  sudokuFigures,
} from "../shared/sudoku.js";

const clues = cluesSchema({ cells: givensSchema });
export type SudokuClues = Static<typeof clues>;
export type SudokuSolution = Static<typeof numbersSolutionSchema>;

export const sudoku: Genre<SudokuClues, SudokuSolution> = {
  id: "sudoku",
  name: "Sudoku",
  aliases: [],
  rules: [SUDOKU_RULE],
  schema: { clues, solution: numbersSolutionSchema },
  offer: { ...squaresOffer([4, 6, 9], 9), symmetries: ROTATE_FIRST, tooSmallForMedium: ({ width }) => width === 4 },
  workshop: async () => (await import("./workshop.js")).workshop,
  validate: givensFault,
  check: ({ size, clues }, { numbers }) => sudokuFault(size, clues.cells, numbers),
  toMarks: ({ size }, { numbers }) => digitMarks(size, flatten(numbers)),
  fromMarks({ size, clues }, marks) {
    const numbers = numbersFromMarks(size, clues.cells, marks);
    return numbers && { numbers };
  },
  transposable: hasSquareBoxes,
  markKinds: ["digit"],
  draw: ({ size, clues }) => ({ grid: "solid", figures: sudokuFigures(size, clues.cells) }),
};
