import type { Static } from "@sinclair/typebox";
import { boardOf } from "../../board/board.js";
import { draw } from "../../board/draw.js";
import type { Figure } from "../../board/figures.js";
import type { Mark } from "../../board/marks.js";
import type { Grid, Size } from "../../board/types.js";
import { upTo } from "../../genre/domain.js";
import { cellsFault, firstFault, gridFault, nameOf, type Fault } from "../../genre/faults.js";
import type { Puzzle } from "../../genre/genre.js";
import { digitMarks, numbersFromMarks, type Answer } from "../../genre/marks.js";
import { UP_TO_WIDTH } from "../../genre/rule-book.js";
import { cluesSchema, gridSchema, integerOrNull, numbersSolutionSchema } from "../../genre/schema.js";
import { asFault, named, type Violation } from "../../genre/violations.js";
import { boxesOf, housesOf, type House } from "../../rules/digits/houses.js";
import { Digits } from "../../rules/digits/judge.js";
import { flatten } from "../../util/arrays.js";
import { listed } from "../../util/text.js";

export const schema = {
  clues: cluesSchema({ cells: gridSchema(integerOrNull(1, 16)) }),
  solution: numbersSolutionSchema,
};
export type SudokuClues = Static<typeof schema.clues>;
export type SudokuSolution = Static<typeof schema.solution>;

/** Variants keep to these, whose digits are single characters. */
export const USUAL_SIDES = [4, 6, 9];

export const SUDOKU_RULE = `Write a digit in every cell, ${UP_TO_WIDTH}. Each row, column and outlined box holds each digit once.`;

export const givensSchema = gridSchema(integerOrNull(1, 9));

export function hasSquareBoxes({ width }: Size): boolean {
  const [box] = boxesOf(width);
  return box.width === box.height;
}

function tooLargeFault(size: Size, digits: readonly (number | null)[]): Fault {
  const cell = digits.findIndex((digit) => digit !== null && digit > size.width);
  return cell < 0 ? null : `${nameOf(size, cell)} holds ${digits[cell]}, but digits run from 1 to ${size.width}`;
}

export function givensFault(puzzle: Puzzle<{ cells: Grid<number | null> }>, sides = USUAL_SIDES): Fault {
  const { width, height } = puzzle.size;
  if (width !== height || !sides.includes(width)) {
    return `the size is ${width}x${height}, but a ${puzzle.genre.replaceAll("-", " ")} is ${listed(sides.map((side) => `${side}x${side}`))}`;
  }
  return cellsFault(puzzle) ?? tooLargeFault(puzzle.size, flatten(puzzle.clues.cells));
}

export function sudokuFigures(size: Size, givens: Grid<number | null>): Figure[] {
  return [...draw.regions(boxesOf(size.width), "box"), ...draw.each(size, [givens], draw.text)];
}

export function sudokuDigits({ size, clues }: Puzzle<SudokuClues>, marks: readonly Mark[]): Digits {
  return new Digits(boardOf(size), flatten(clues.cells), marks, upTo(size.width));
}

export function sudokuHouses({ size }: Puzzle): readonly House[] {
  return housesOf(boardOf(size)).list;
}

export function sudokuViolation(digits: Digits, { list } = housesOf(digits.board)): Violation {
  const nameOf = ({ cells, kind, name }: House): string =>
    kind === "box" ? `the box at ${named(digits.board, cells[0])}` : name;
  return (
    digits.violation() ??
    firstFault(list, (house) => digits.repeatViolation(house.cells, nameOf(house))) ??
    // A full house without a repeat has every digit.
    (digits.isFull() ? null : firstFault(list, (house) => digits.absenceViolation(house.cells, nameOf(house))))
  );
}

/** An answer that is a sudoku's digits, which keep the rules of any further clues. */
export function sudokuAnswer<Clues extends SudokuClues>(
  cluesViolation: (digits: Digits, clues: Clues) => Violation,
): Answer<Clues, SudokuSolution> {
  const judge = (puzzle: Puzzle<Clues>, marks: readonly Mark[]): Violation => {
    const digits = sudokuDigits(puzzle, marks);
    return sudokuViolation(digits) ?? cluesViolation(digits, puzzle.clues);
  };
  return {
    markKinds: ["digit"],
    toMarks: ({ size }, { numbers }) => digitMarks(size, flatten(numbers)),
    fromMarks({ size, clues }, marks) {
      const numbers = numbersFromMarks(size, clues.cells, marks);
      return numbers && { numbers };
    },
    check: (puzzle, { numbers }) =>
      gridFault("solution.numbers", numbers, puzzle.size) ??
      asFault(judge(puzzle, digitMarks(puzzle.size, flatten(numbers)))),
    judge,
    houses: sudokuHouses,
  };
}

export const answer = sudokuAnswer<SudokuClues>(() => null);
