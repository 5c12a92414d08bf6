// A "fault" is a message that says what is wrong and where, or null. `??` chains them, so that each may rely on
// those before it.
import { boardOf } from "../board/board.js";
import { isOnBoard } from "../board/figures.js";
import { areasOf } from "../board/flood.js";
import { cellName } from "../board/marks.js";
import { cellsOf, isRect, type Region } from "../board/region.js";
import type { Grid, Point, Rect, Size } from "../board/types.js";
import type { Puzzle } from "./genre.js";

export { isOnBoard };
export type Fault = string | null;

export function firstFault<T, F>(items: readonly T[], faultOf: (item: T, index: number) => F | null): F | null {
  for (let index = 0; index < items.length; index++) {
    const fault = faultOf(items[index], index);
    if (fault !== null) return fault;
  }
  return null;
}

/** "1 row", "2 rows". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** `cellName` for a cell's number. */
export function nameOf(size: Size, cell: number): string {
  return cellName(boardOf(size).place(cell));
}

/** A point as it is written in JSON. */
export function pointText([row, col]: Point): string {
  return `[${row}, ${col}]`;
}

export function flatFault({ genre, size }: Puzzle): Fault {
  return size.depth === undefined ? null : `size has a depth, but a ${genre} board is flat`;
}

export function gridFault(path: string, grid: Grid<unknown>, { width, height }: Size): Fault {
  if (grid.length !== height) return `${path} has ${plural(grid.length, "row")}, but the board is ${height} high`;
  const row = grid.findIndex((cells) => cells.length !== width);
  if (row < 0) return null;
  return `${path}[${row}] (row ${row + 1}) has ${plural(grid[row].length, "cell")}, but the board is ${width} wide`;
}

/** All of `validate` for a genre whose clues are one grid. */
export function cellsFault(puzzle: Puzzle<{ cells: Grid<unknown> }>): Fault {
  return flatFault(puzzle) ?? gridFault("clues.cells", puzzle.clues.cells, puzzle.size);
}

export function offBoardFault(path: string, points: readonly Point[], size: Size): Fault {
  const index = points.findIndex((point) => !isOnBoard(point, size));
  if (index < 0) return null;
  return `${path}[${index}] at ${pointText(points[index])} is off the ${size.width}x${size.height} board`;
}

/** Points must be on the board, each once. They may lie on halves. */
export function pointsFault(path: string, points: readonly Point[], size: Size): Fault {
  const seen = new Map<number, number>();
  return (
    offBoardFault(path, points, size) ??
    firstFault(points, (point, index) => {
      const key = 4 * size.width * point[0] + 2 * point[1];
      const earlier = seen.get(key);
      seen.set(key, index);
      return earlier === undefined ? null : `${path}[${earlier}] and [${index}] are both at ${pointText(point)}`;
    })
  );
}

export function rectFault(path: string, { row, col, height, width }: Rect, size: Size): Fault {
  if (isOnBoard([row, col], size) && isOnBoard([row + height - 1, col + width - 1], size)) return null;
  return `${path}, ${width}x${height} at ${pointText([row, col])}, reaches off the ${size.width}x${size.height} board`;
}

/** The cells of each owner must be connected. A negative owner is nobody. */
export function splitFault(size: Size, owners: ArrayLike<number>, nameOwner: (owner: number) => string): Fault {
  const firstCells = new Map<number, number>();
  const areas = areasOf(
    boardOf(size),
    (cell) => owners[cell] >= 0,
    (cell, other) => owners[cell] === owners[other],
  );
  return firstFault(areas, ([cell]) => {
    const earlier = firstCells.get(owners[cell]);
    firstCells.set(owners[cell], cell);
    if (earlier === undefined) return null;
    return `${nameOwner(owners[cell])} is in pieces: ${nameOf(size, earlier)} and ${nameOf(size, cell)} are not connected`;
  });
}

/** Regions must cover every cell once, and each be in one piece. */
export function tilingFault(path: string, regions: readonly Region[], size: Size): Fault {
  const board = boardOf(size);
  const owner = new Int32Array(board.cells.length).fill(-1);
  const claim = (cell: number, index: number): Fault => {
    if (owner[cell] >= 0) return `${path}[${owner[cell]}] and [${index}] overlap at ${nameOf(size, cell)}`;
    owner[cell] = index;
    return null;
  };
  const fault = firstFault(
    regions,
    (region, index) =>
      (isRect(region)
        ? rectFault(`${path}[${index}]`, region, size)
        : pointsFault(`${path}[${index}].cells`, region.cells, size)) ??
      firstFault(cellsOf(board, region), (cell) => claim(cell, index)),
  );
  if (fault !== null) return fault;
  const gap = owner.indexOf(-1);
  if (gap >= 0) return `${path} do not tile the board: ${nameOf(size, gap)} is in none of them`;
  return regions.every(isRect) ? null : splitFault(size, owner, (index) => `${path}[${index}]`);
}
