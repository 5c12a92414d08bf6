import type { Grid, Point } from "../../grid/types.js";

/** `visit`'s results for the cells of a grid in reading order. */
export function mapCells<T, R>(grid: Grid<T>, visit: (value: T, at: Point) => R): R[] {
  return grid.flatMap((line, row) => line.map((value, col) => visit(value, [row, col])));
}
