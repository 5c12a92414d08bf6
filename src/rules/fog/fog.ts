// Dynamic fog, over any puzzle of digits whose clues can be listed. A clue says nothing until all its cells are lit.
import { Type } from "@sinclair/typebox";
import { boardOf } from "../../board/board.js";
import type { Mark } from "../../board/marks.js";
import type { Grid, Place, Point, Size } from "../../board/types.js";
import type { ClueField } from "../../genre/clue-fields.js";
import { firstFault, offBoardFault, type Fault } from "../../genre/faults.js";
import type { Fog, Genre, OptionSpec } from "../../genre/genre.js";
import { cellAt, placesMarked } from "../../genre/marks.js";
import { pointSchema, pointsSchema } from "../../genre/schema.js";
import { countOf } from "../../util/arrays.js";

/** What fog needs of a puzzle's clues. `cells` are the givens. */
export interface FoggedClues {
  cells: Grid<number | null>;
  fog?: Fog;
}

export interface FoggedPuzzle {
  size: Size;
  clues: FoggedClues;
}

/** Something that fog hides as a whole. */
export interface Hidable {
  /** As in `Model.clue`. */
  key: number;
  cells: readonly number[];
}

export const fogSchema = Type.Object({
  lit: pointsSchema,
  reveals: Type.Array(Type.Object({ at: pointSchema, cells: pointsSchema })),
});

/** For a model with switches that is to be just as it would be under a fog which is not laid yet. */
export const SOME_FOG: Fog = { lit: [], reveals: [] };

export const FOG_OPTION = {
  name: "fog",
  description: "Hide the clues under fog that correct digits lift",
  type: "flag",
} as const satisfies OptionSpec;

export const fogField: ClueField<Fog> = {
  describe({ lit, reveals }, add) {
    for (const cell of lit) add("lit", cell);
    for (const { at, cells } of reveals) for (const cell of cells) add("reveal", at, cell);
  },
  count: () => 0,
};

/** Only the fog's form. Whether a solver can lift it is a question for `verify`. */
export function fogFault({ size, clues: { fog } }: FoggedPuzzle): Fault {
  if (!fog) return null;
  const triggers = fog.reveals.map(({ at }) => at);
  return (
    offBoardFault("clues.fog.lit", fog.lit, size) ??
    offBoardFault("clues.fog.reveals", triggers, size) ??
    firstFault(fog.reveals, ({ cells }, index) => offBoardFault(`clues.fog.reveals[${index}].cells`, cells, size))
  );
}

/** The cells whose digit would reveal something. */
export function triggersOf({ size, clues }: FoggedPuzzle): number[] {
  const board = boardOf(size);
  const points = (clues.fog?.reveals ?? []).map(({ at }) => at).filter(([row, col]) => clues.cells[row][col] === null);
  return [...new Set(points.map((at) => board.at(...at)))];
}

/** Those of SudokuPad's static fog: each cell without a given lights itself and the cells around it. */
export function spreadingReveals(size: Size, givens: FoggedClues["cells"]): Fog["reveals"] {
  const board = boardOf(size);
  return board.cells
    .filter((cell) => givens[board.row(cell)][board.col(cell)] === null)
    .map((cell) => ({
      at: board.point(cell),
      cells: [cell, ...board.around[cell]].sort((one, other) => one - other).map((each) => board.point(each)),
    }));
}

/** Whether the fog is that one. Its setters count on a digit that is written under it to lift it too. */
export function spreads({ size, clues: { cells, fog } }: FoggedPuzzle): boolean {
  if (fog?.reveals.length !== countOf(cells.flat(), (given) => given === null)) return false;
  const spelt = (reveals: Fog["reveals"]): string => reveals.map(({ at, cells }) => [at, cells]).join(" ");
  return spelt(fog.reveals) === spelt(spreadingReveals(size, cells));
}

/** The cells still hidden, in reading order, once the right digits are in these. */
export function hiddenAfter({ size, clues }: FoggedPuzzle, found: readonly number[]): Set<number> {
  if (!clues.fog) return new Set();
  const board = boardOf(size);
  const lit = new Set(clues.fog.lit.map((at) => board.at(...at)));
  if (spreads({ size, clues })) for (const cell of triggersOf({ size, clues })) if (found.includes(cell)) lit.add(cell);
  // A set's iterator also visits what is added on the way, so one reveal can set off the next.
  for (const cell of lit) {
    if (!found.includes(cell) || clues.cells[board.row(cell)][board.col(cell)] !== null) continue;
    for (const { at, cells } of clues.fog.reveals) {
      if (board.at(...at) === cell) cells.forEach((revealed) => lit.add(board.at(...revealed)));
    }
  }
  return new Set(board.cells.filter((cell) => !lit.has(cell)));
}

export function isSeen({ cells }: Pick<Hidable, "cells">, hidden: ReadonlySet<number>): boolean {
  return !cells.some((cell) => hidden.has(cell));
}

/** The cells of a judge's `fogged`. */
export function hiddenCells(size: Size, fogged: readonly Place[]): Set<number> {
  return new Set(fogged.map((at) => cellAt(boardOf(size), at)));
}

/** Spread it into a genre with fog. */
export const FOGGED = {
  fog: ({ clues }: FoggedPuzzle): Fog | undefined => clues.fog,
  fogged(puzzle: FoggedPuzzle, correct: readonly Mark[]): Point[] {
    const board = boardOf(puzzle.size);
    const found = placesMarked(correct, "digit").map((at) => cellAt(board, at));
    return [...hiddenAfter(puzzle, found)].map((cell) => board.point(cell));
  },
} satisfies Pick<Genre<FoggedClues>, "fog" | "fogged">;
