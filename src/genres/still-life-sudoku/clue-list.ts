import type { Board } from "../../board/board.js";
import type { Point } from "../../board/types.js";
import type { Hidable } from "../../rules/fog/fog.js";
import { flatten, gridOf } from "../../util/arrays.js";
import type { StillLifeSudokuClues } from "./puzzle.js";

const KINDS = ["given", "circle", "square", "doubleArrow", "palindrome"] as const;
export type ClueKind = (typeof KINDS)[number];

/** Something that is stripped, or hidden by fog, as a whole. */
export interface Clue extends Hidable {
  kind: ClueKind;
  cells: number[];
}

export function isLine({ kind }: Clue): boolean {
  return kind === "doubleArrow" || kind === "palindrome";
}

/** `number` is the cell or, for a line, its index. */
function keyOf(kind: ClueKind, number: number): number {
  return KINDS.length * number + KINDS.indexOf(kind);
}

export function clueList(board: Board, clues: StillLifeSudokuClues): Clue[] {
  const cellsOf = (points: Point[] = []): number[] => points.map(([row, col]) => board.at(row, col));
  const inCells = (kind: ClueKind, cells: number[]): Clue[] =>
    cells.map((cell) => ({ key: keyOf(kind, cell), kind, cells: [cell] }));
  const lines = (kind: ClueKind, all: Point[][] = []): Clue[] =>
    all.map((line, index) => ({ key: keyOf(kind, index), kind, cells: cellsOf(line) }));
  const givens = flatten(clues.cells);
  const withGiven = board.cells.filter((cell) => givens[cell] !== null);
  return [
    ...inCells("given", withGiven),
    ...inCells("circle", cellsOf(clues.circles)),
    ...inCells("square", cellsOf(clues.squares)),
    ...lines("doubleArrow", clues.doubleArrows),
    ...lines("palindrome", clues.palindromes),
  ];
}

export function without(board: Board, clues: StillLifeSudokuClues, gone: ReadonlySet<number>): StillLifeSudokuClues {
  const givens = flatten(clues.cells);
  const marks = (kind: ClueKind, points: Point[] = []): Point[] =>
    points.filter(([row, col]) => !gone.has(keyOf(kind, board.at(row, col))));
  const lines = (kind: ClueKind, all: Point[][] = []): Point[][] =>
    all.filter((_, index) => !gone.has(keyOf(kind, index)));
  return {
    cells: gridOf(board, (cell) => (gone.has(keyOf("given", cell)) ? null : givens[cell])),
    circles: marks("circle", clues.circles),
    squares: marks("square", clues.squares),
    doubleArrows: lines("doubleArrow", clues.doubleArrows),
    palindromes: lines("palindrome", clues.palindromes),
  };
}
