import { times } from "../util/arrays.js";
import { kingMovesApart, stepsApart, type Board } from "./board.js";
import { STEPS, type Point, type Rect } from "./types.js";

/** Some cells of a flat board, each once: a rectangle, or a list in any order. */
export type Region = Rect | { cells: readonly Point[] };

/** Goes by `row`, since a rectangle in a user's file may carry other keys, even one named `cells`. */
export function isRect(region: Region): region is Rect {
  return "row" in region;
}

/** In reading order. */
export function cellsOf(board: Board, region: Region): number[] {
  if (isRect(region)) return board.cellsIn(region);
  return region.cells.map(([row, col]) => board.at(row, col)).sort((one, other) => one - other);
}

/** In reading order, so that a region is drawn alike however it is written. */
export function pointsOf(region: Region): Point[] {
  if (!isRect(region)) return region.cells.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  const { row, col, height, width } = region;
  return times(height * width, (index) => [row + Math.floor(index / width), col + (index % width)]);
}

/** The smallest rectangle around some cells, of which there must be one. */
export function boundsOf(cells: readonly Point[]): Rect {
  let [top, left, bottom, right] = [...cells[0], ...cells[0]];
  for (const [row, col] of cells) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    [left, right] = [Math.min(left, col), Math.max(right, col)];
  }
  return { row: top, col: left, height: bottom - top + 1, width: right - left + 1 };
}

/** The rectangle that a region is, however it is written, or null. */
export function rectOf(region: Region): Rect | null {
  if (isRect(region)) return region;
  const bounds = boundsOf(region.cells);
  return bounds.height * bounds.width === region.cells.length ? bounds : null;
}

/** The middle of every side that has one of the cells on one hand only. */
export function sidesAround(cells: readonly Point[]): Point[] {
  const inside = new Set(cells.map(String));
  return cells.flatMap(([row, col]) =>
    Object.values(STEPS).flatMap(([rows, cols]): Point[] =>
      inside.has(String([row + rows, col + cols])) ? [] : [[row + rows / 2, col + cols / 2]],
    ),
  );
}

/** Of some cells, the first of those nearest to a point. */
export function nearestTo(point: Point, cells: readonly Point[]): Point {
  const distance = (at: Point): number => stepsApart(at, point) + kingMovesApart(at, point);
  return cells.reduce((nearest, at) => (distance(at) < distance(nearest) ? at : nearest));
}
