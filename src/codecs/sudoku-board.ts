// A sudoku with any rules, as other programs' links and ids are read into it and written from it.
import type { Grid, Point } from "../board/types.js";
import type { Fog } from "../genre/genre.js";
import { boxesOf } from "../rules/digits/houses.js";
import { gridOf, times } from "../util/arrays.js";

export interface SudokuRule {
  type: string;
  cells?: Point[];
  value?: number;
  digits?: number[];
}

/** These are variant sudoku's clues too. */
export interface SudokuBoard {
  cells: Grid<number | null>;
  /** Only if they are not the usual boxes. */
  regions?: Grid<number>;
  constraints: SudokuRule[];
  fog?: Fog;
}

/** Each cell's box, if boxes have so many rows. */
export function boxLabels(side: number, rows = boxesOf(side)[0].height): Grid<number> {
  return gridOf({ width: side, height: side }, (cell) => {
    const [row, col] = [Math.floor(cell / side), cell % side];
    return row - (row % rows) + Math.floor((col * rows) / side);
  });
}

/** A board's `regions`, numbered by their first cells. The usual boxes are left out. */
export function regionsFrom(labels: Grid<unknown>): Pick<SudokuBoard, "regions"> {
  const order = [...new Set(labels.flat())];
  const regions = labels.map((row) => row.map((label) => order.indexOf(label)));
  const side = regions.length;
  return side > 0 && boxesOf(side)[0].height > 1 && String(regions) === String(boxLabels(side)) ? {} : { regions };
}

/** The cells that come first in their regions, those that come second, and so on. */
export function disjointGroups(regions: Grid<number>): Point[][] {
  const groups = regions.map((): Point[] => []);
  const passed = new Map<number, number>();
  regions.forEach((labels, row) =>
    labels.forEach((label, col) => {
      const rank = passed.get(label) ?? 0;
      passed.set(label, rank + 1);
      groups[rank]?.push([row, col]);
    }),
  );
  return groups;
}

/** The long diagonal that falls to the right, or that rises to it. Both begin at the top. */
export function diagonalOf(side: number, falls: boolean): SudokuRule {
  return { type: "diagonal", cells: times(side, (row) => [row, falls ? row : side - 1 - row]) };
}

export function isFalling({ cells = [] }: SudokuRule): boolean {
  return cells.every(([row, col]) => row === col);
}
