// Between the parts of a solution and a player's marks.

import { boardOf, OFF, type Board } from "../board/board.js";
import { edgesOfLoop, loopFromEdges } from "../board/loop.js";
import type { Mark, MarkKind } from "../board/marks.js";
import type { Grid, Loop, Place, Shading, Size } from "../board/types.js";
import { flatten, gridOf } from "../util/arrays.js";
import type { CellSymbol, Genre, Placement, Puzzle } from "./genre.js";

/** How a genre's answer is marked, checked when it is finished, and judged while it is not. */
export type Answer<Clues, Solution> = Pick<
  Genre<Clues, Solution>,
  "markKinds" | "toMarks" | "fromMarks" | "check" | "judge" | "houses"
>;

export function markKindsOf(genre: Genre, puzzle: Puzzle): readonly MarkKind[] {
  return genre.markKindsIn?.(puzzle) ?? genre.markKinds;
}

export function symbolOf({ symbols }: Genre, kind: MarkKind): CellSymbol | undefined {
  return symbols?.find((symbol) => symbol.kind === kind);
}

export function placementOf({ placements }: Genre, kind: MarkKind): Placement | undefined {
  return placements?.find((placement) => placement.kind === kind);
}

export function placesMarked(marks: readonly Mark[], kind: MarkKind, value = true): Place[] {
  return marks.filter((mark) => mark.kind === kind && mark.value === value).map((mark) => mark.at);
}

/** `OFF` unless the place is the centre of a cell. */
export function cellAt(board: Board, place: Place): number {
  return place.every(Number.isInteger) ? board.at(place[0], place[1], place[2]) : OFF;
}

/** `OFF` unless the place lies between two adjacent cells. */
export function edgeAt(board: Board, place: Place): number {
  const end = (round: (value: number) => number): number => cellAt(board, place.map(round) as Place);
  return board.edgeBetween(end(Math.floor), end(Math.ceil));
}

/** The edges of `board` that lie on some places. */
export function edgesAt(board: Board, places: readonly Place[]): Set<number> {
  const edges = new Set(places.map((place) => edgeAt(board, place)));
  edges.delete(OFF);
  return edges;
}

export function cellMarks(kind: MarkKind, size: Size, grid: Shading): Mark[] {
  const board = boardOf(size);
  const flags = flatten(grid);
  return board.cells.filter((cell) => flags[cell]).map((cell) => ({ kind, at: board.point(cell), value: true }));
}

export function cellsFromMarks(kind: MarkKind, size: Size, marks: readonly Mark[]): Shading {
  const board = boardOf(size);
  const marked = new Set(placesMarked(marks, kind).map((place) => cellAt(board, place)));
  return gridOf(size, (cell) => (marked.has(cell) ? 1 : 0));
}

/** `numbers` is in reading order; whatever is not a number gets no mark. */
export function digitMarks(size: Size, numbers: readonly unknown[]): Mark[] {
  const board = boardOf(size);
  const marks: Mark[] = [];
  for (let cell = 0; cell < numbers.length; cell++) {
    const digit = numbers[cell];
    if (typeof digit === "number") marks.push({ kind: "digit", at: board.place(cell), digit, value: true });
  }
  return marks;
}

/** `Genre.givens`, where they are the numbers in `clues.cells`. */
export function givenCells({ size, clues }: { size: Size; clues: { cells: Grid<unknown> } }): Mark[] {
  return digitMarks(size, flatten(clues.cells));
}

/** The givens, in reading order, with the player's digits in the empty cells. */
export function withDigits<T>(size: Size, givens: readonly T[], marks: readonly Mark[]): (T | number)[] {
  const board = boardOf(size);
  const numbers: (T | number)[] = [...givens];
  for (const { kind, at, digit, value } of marks) {
    const cell = kind === "digit" && value ? cellAt(board, at) : OFF;
    if (cell !== OFF && digit !== undefined && givens[cell] === null) numbers[cell] = digit;
  }
  return numbers;
}

/** Null until every cell has a digit. */
export function numbersFromMarks(size: Size, givens: Grid<number | null>, marks: readonly Mark[]): Grid<number> | null {
  const numbers = withDigits(size, flatten(givens), marks);
  return numbers.every((digit) => digit !== null) ? gridOf(size, (cell) => numbers[cell]) : null;
}

/** A border wherever two adjacent cells are `apart`. */
export function borderMarks(size: Size, apart: (cell: number, other: number) => boolean): Mark[] {
  const board = boardOf(size);
  return board.edges.flatMap(([cell, other], edge): Mark[] =>
    apart(cell, other) ? [{ kind: "border", at: board.edgePlace(edge), value: true }] : [],
  );
}

/** A fence runs on the corners, which lie half a cell up and left of the centres with the same numbers. */
export function pointsFor(kind: "line" | "fence", size: Size): { board: Board; shift: number } {
  if (kind === "line") return { board: boardOf(size), shift: 0 };
  return { board: boardOf({ width: size.width + 1, height: size.height + 1 }), shift: 0.5 };
}

export function loopMarks(kind: "line" | "fence", size: Size, loop: Loop): Mark[] {
  const { board, shift } = pointsFor(kind, size);
  return edgesOfLoop(board, loop).map((edge) => {
    const [row, col] = board.edgePlace(edge);
    return { kind, at: [row - shift, col - shift], value: true };
  });
}

export function loopFromMarks(kind: "line" | "fence", size: Size, marks: readonly Mark[]): Loop | null {
  const { board, shift } = pointsFor(kind, size);
  const edges = edgesAt(
    board,
    placesMarked(marks, kind).map(([row, col]) => [row + shift, col + shift]),
  );
  return loopFromEdges(board, (edge) => edges.has(edge));
}
