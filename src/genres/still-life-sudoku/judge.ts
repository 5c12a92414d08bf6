import { boardOf, type Board } from "../../board/board.js";
import type { Mark } from "../../board/marks.js";
import type { Place, Point } from "../../board/types.js";
import { firstFault, gridFault } from "../../genre/faults.js";
import type { Puzzle } from "../../genre/genre.js";
import { cellMarks, cellsFromMarks, digitMarks, numbersFromMarks, type Answer } from "../../genre/marks.js";
import {
  cellStates,
  named,
  shadingFault,
  tally,
  valuesOf,
  violationAt,
  type State,
  type Violation,
} from "../../genre/violations.js";
import { hiddenCells, isSeen } from "../../rules/fog/fog.js";
import { canStep, shadedAround } from "../../rules/shading/judge.js";
import { flatten } from "../../util/arrays.js";
import { sudokuViolation, sudokuDigits, sudokuHouses } from "../sudoku/puzzle.js";
import { clueList, without } from "./clue-list.js";
import { allCircles, type StillLifeSudokuClues, type StillLifeSudokuSolution } from "./puzzle.js";

/** The rules beyond sudoku's, on the digits that each cell has `left` and a shading in the making. */
class StillLifeRules {
  constructor(
    private readonly board: Board,
    private readonly left: readonly (readonly number[])[],
    private readonly shaded: readonly State[],
  ) {}

  violation(clues: StillLifeSudokuClues): Violation {
    const { board } = this;
    const cellsOf = (points: readonly Point[] = []): number[] => points.map((at) => board.at(...at));
    const { doubleArrows = [], palindromes = [] } = clues;
    const mirrored = palindromes
      .map(cellsOf)
      .flatMap((line) => line.map((cell, at) => [cell, line[line.length - 1 - at]]));
    return (
      firstFault(board.cells, (cell) => this.stillViolation(cell)) ??
      firstFault(cellsOf(allCircles(clues)), (cell) => this.countViolation(cell, "circle")) ??
      firstFault(cellsOf(clues.squares), (cell) => this.countViolation(cell, "square")) ??
      firstFault(doubleArrows.map(cellsOf), (line) => this.sumViolation(line)) ??
      firstFault(mirrored, (pair) => this.mirrorViolation(pair)) ??
      firstFault(cellsOf(palindromes.flat()), (cell) => this.eitherViolation(cell))
    );
  }

  private stillViolation(cell: number): Violation {
    const { board, shaded } = this;
    if (canStep(board, shaded, cell, (isAlive) => isAlive)) return null;
    const [state, due] = shaded[cell] ? ["shaded", "needs 2 or 3"] : ["unshaded", "must not have exactly 3"];
    return this.violationAround(
      cell,
      `The ${state} cell ${named(board, cell)} has ${shadedAround(board, shaded, cell)}, but ${due}.`,
    );
  }

  /** What a mark on a cell can yet count, for each state that the cell may take. */
  private counts(cell: number, mark: "circle" | "square"): number[][] {
    const isCircle = mark === "circle";
    return valuesOf(this.shaded[cell]).map((state) =>
      tally(this.shaded, this.board.around[cell], state === isCircle).map((count) => count + Number(isCircle)),
    );
  }

  private fits(cell: number, mark: "circle" | "square"): boolean {
    return this.counts(cell, mark).some(([least, most]) =>
      this.left[cell].some((digit) => digit >= least && digit <= most),
    );
  }

  private countViolation(cell: number, mark: "circle" | "square"): Violation {
    if (this.fits(cell, mark)) return null;
    const counts = this.counts(cell, mark).map(([least, most]) => (least === most ? least : `${least} to ${most}`));
    const amount = new Set(counts).size === 1 ? counts[0] : `${counts[0]} (if unshaded) or ${counts[1]} (if shaded)`;
    const count = `counts ${amount} in ${mark === "circle" ? "its own" : "the other"} state`;
    const [digit, other] = this.left[cell];
    const wrong = other === undefined ? `holds ${digit}, but ${count}` : `${count}, which no digit left to it can show`;
    return this.violationAround(cell, `The ${mark} at ${named(this.board, cell)} ${wrong}.`);
  }

  private eitherViolation(cell: number): Violation {
    if (this.fits(cell, "circle") || this.fits(cell, "square")) return null;
    return this.violationAround(
      cell,
      `The palindrome cell ${named(this.board, cell)} can be correct neither as a circle nor as a square.`,
    );
  }

  private mirrorViolation([cell, other]: readonly number[]): Violation {
    if (this.left[cell].some((digit) => this.left[other].includes(digit))) return null;
    const text = `The palindrome needs the same digit at ${named(this.board, cell, other)}.`;
    return violationAt(this.board, [cell, other], text);
  }

  private sumViolation(line: readonly number[]): Violation {
    const [ends, between] = [[line[0], line[line.length - 1]], line.slice(1, -1)].map((cells) =>
      [Math.min, Math.max].map((pick) => cells.reduce((sum, cell) => sum + pick(...this.left[cell]), 0)),
    );
    if (between[0] <= ends[1] && ends[0] <= between[1]) return null;
    const total = ([least, most]: number[], isLarger: boolean): string =>
      least === most ? String(least) : isLarger ? `at least ${least}` : `at most ${most}`;
    const isOver = between[0] > ends[1];
    const text = `The double arrow from ${named(this.board, line[0])} adds up to ${total(between, isOver)}, but its ends to ${total(ends, !isOver)}.`;
    return violationAt(this.board, line, text);
  }

  private violationAround(cell: number, text: string): Violation {
    return violationAt(this.board, [cell, ...this.board.around[cell]], text);
  }
}

/** A line that is partly hidden says nothing yet. */
function cluesInSight(board: Board, clues: StillLifeSudokuClues, fogged: readonly Place[]): StillLifeSudokuClues {
  const hidden = hiddenCells(board, fogged);
  const unseen = clueList(board, clues).filter((clue) => !isSeen(clue, hidden));
  return without(board, clues, new Set(unseen.map(({ key }) => key)));
}

function violation(puzzle: Puzzle<StillLifeSudokuClues>, marks: readonly Mark[], shaded: readonly State[]): Violation {
  const digits = sudokuDigits(puzzle, marks);
  const left = digits.board.cells.map((cell) => digits.left(cell));
  return sudokuViolation(digits) ?? new StillLifeRules(digits.board, left, shaded).violation(puzzle.clues);
}

export const answer: Answer<StillLifeSudokuClues, StillLifeSudokuSolution> = {
  markKinds: ["digit", "shaded"],
  toMarks: ({ size }, { numbers, shaded }) => [
    ...digitMarks(size, flatten(numbers)),
    ...cellMarks("shaded", size, shaded),
  ],
  fromMarks({ size, clues }, marks) {
    const numbers = numbersFromMarks(size, clues.cells, marks);
    return numbers && { numbers, shaded: cellsFromMarks("shaded", size, marks) };
  },
  check: (puzzle, { numbers, shaded }) =>
    gridFault("solution.numbers", numbers, puzzle.size) ??
    shadingFault("shaded", shaded, puzzle.size, (marked) =>
      violation(puzzle, digitMarks(puzzle.size, flatten(numbers)), marked),
    ),
  houses: sudokuHouses,
  judge(puzzle, marks, fogged) {
    const board = boardOf(puzzle.size);
    const clues = cluesInSight(board, puzzle.clues, fogged);
    return violation({ ...puzzle, clues }, marks, cellStates(board, marks, "shaded"));
  },
};
