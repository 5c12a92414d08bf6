import type { Static } from "@sinclair/typebox";
import { boardOf } from "../../board/board.js";
import type { Answer } from "../../genre/marks.js";
import { cluesSchema, gridSchema, integerOrNull, numbersSolutionSchema } from "../../genre/schema.js";
import { cageGroups, cagesSchema } from "../../rules/sums/cages.js";
import { sudokuAnswer, sudokuHouses } from "../sudoku/puzzle.js";

export const schema = {
  clues: cluesSchema({ cells: gridSchema(integerOrNull(1, 9)), cages: cagesSchema }),
  solution: numbersSolutionSchema,
};
export type KillerSudokuClues = Static<typeof schema.clues>;
export type KillerSudokuSolution = Static<typeof schema.solution>;

export const answer: Answer<KillerSudokuClues, KillerSudokuSolution> = {
  ...sudokuAnswer<KillerSudokuClues>((digits, { cages }) => digits.groupsViolation(cageGroups(digits.board, cages))),
  houses: (puzzle) => [...sudokuHouses(puzzle), ...cageGroups(boardOf(puzzle.size), puzzle.clues.cages)],
};
