// The board as the author of a genre sees it. Rules are stated on its variables.
import type { Direction, Point } from "../board/types.js";

/** One thing that the solver must find. A digit has the numbers of its range, and every other variable 0 or 1. */
export interface Variable {
  readonly values: readonly number[];
  /** Such as "r3c4". */
  readonly name: string;
  readonly at: Point;
  /** @internal Each constraint tells it how many variables it has. */
  readonly meter: { note(variables: number): void };
}

/**
 * As a variable, a cell is its digit, 1 if it is shaded or has the symbol, or 1 if the loop or path visits it. Where
 * the loop runs along the cells' sides, it is 1 inside. Of an answer in several parts, the first counts.
 */
export interface Cell extends Variable {
  /** From 0. */
  readonly row: number;
  readonly col: number;
  /** Its place in reading order, from 0 and with walls counted. */
  readonly index: number;
  readonly isWall: boolean;
  /** The cells that share a side with it. Like every list of cells, it leaves out walls. */
  readonly adjacent: readonly Cell[];
  /** Those that share a side or a corner, in reading order. */
  readonly around: readonly Cell[];
  readonly region: readonly Cell[];
  /** Undefined off the board and on a wall. */
  offset(rows: number, cols: number): Cell | undefined;
  /** The cells in one direction, nearest first, up to a wall or the edge. */
  ray(direction: Direction): readonly Cell[];
  /** The rays up, down, left and right. */
  readonly rays: readonly (readonly Cell[])[];

  /** Each part of the answer by its name, for an answer that has several. */
  readonly digit: Variable;
  readonly shaded: Variable;
  readonly symbol: Variable;
  readonly visited: Variable;

  /** Whether the loop or path turns here, or goes straight through, and whether the path ends here. */
  readonly turn: Variable;
  readonly straight: Variable;
  readonly end: Variable;
  /** Whether the line leaves the cell in a direction or, if it runs along the cells' sides, whether it uses that side. */
  line(direction: Direction): Variable;
  /** Those four: up, down, left and right. */
  readonly lines: readonly Variable[];
  /** The steps of a line that would run straight on from here, nearest first. */
  arm(direction: Direction): readonly Variable[];
}

export type Setting = string | number | boolean;

export interface Board {
  readonly width: number;
  readonly height: number;
  /** In reading order, as are the lists below. */
  readonly cells: readonly Cell[];
  readonly walls: readonly Cell[];
  readonly rows: readonly (readonly Cell[])[];
  readonly columns: readonly (readonly Cell[])[];
  /** The rows, and then the columns. */
  readonly lines: readonly (readonly Cell[])[];
  /** The stretches into which walls cut the lines. */
  readonly runs: readonly (readonly Cell[])[];
  readonly regions: readonly (readonly Cell[])[];
  /** Whether the puzzle has regions of its own, and not the usual boxes. */
  readonly isJigsaw: boolean;
  /** Every two cells that share a side. */
  readonly pairs: readonly (readonly [Cell, Cell])[];
  /** Those of the pairs whose cells lie in different regions. */
  readonly borders: readonly (readonly [Cell, Cell])[];
  /** The cells on the board's edge. */
  readonly rim: readonly Cell[];
  /** This puzzle's value for each of the genre's settings. */
  readonly settings: Readonly<Record<string, Setting>>;
  /** This puzzle's numbers for the genre's `stock`, the largest first. */
  readonly stock: readonly number[];
  /** The areas that the cells form which pass a test. Cells are joined by their sides. */
  readonly areas: (passes: (cell: Cell) => boolean) => Cell[][];
  /** Undefined off the board and on a wall. */
  at(row: number, col: number): Cell | undefined;
  /** What a digit is shown as. */
  label(value: number): string;
  /** What a sentence calls some cells, such as "row 3" or "the cells r1c1 and r1c2". */
  nameOf(cells: readonly Variable[]): string;
  /** Gives a list of cells a name of its own for those sentences, and returns it. */
  named<List extends readonly Variable[]>(cells: List, name: string): List;
  /** Every rectangle of so many rows and columns that has no wall. */
  blocks(rows: number, cols: number): readonly (readonly Cell[])[];
  /** Every so many cells in a row, across or down. */
  windows(length: number): readonly (readonly Cell[])[];
  /** The board cut into boxes of so many rows and columns, as in sudoku. */
  boxes(rows: number, cols: number): readonly (readonly Cell[])[];
}
