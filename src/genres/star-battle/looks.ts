import { OFF, type Board } from "../../board/board.js";
import { scaled } from "../../rules/cell-clues.js";
import { packerOf } from "../../rules/stars/room.js";
import { countOf } from "../../util/arrays.js";
import { cellsByOwner } from "./puzzle.js";

/** Whether a region's stars fit it in only one way. */
function isForced(board: Board, cells: readonly number[], quota: number): boolean {
  const packer = packerOf(board);
  if (cells.length >= 3 * quota || !packer.fits(cells, quota)) return false;
  return [...packer.placed.subarray(0, quota)].every((cell) => !packer.fits(cells, quota, OFF, cell));
}

/** Borders that move at random fray: by how much they are longer than in most published puzzles. */
export function fraying(board: Board, owners: readonly number[]): number {
  const length = countOf(board.edges, ([cell, other]) => owners[cell] !== owners[other]);
  return Math.max(length - scaled(78, board, 100), 0);
}

/**
 * How far regions are below the quality floor: at most one has its stars forced at sight, few more are nearly as
 * small, and none has over a quarter of the board, or about a third with one star below 10x10.
 */
export function belowFloor(board: Board, owners: readonly number[], quota: number): number {
  const regions = cellsByOwner(owners);
  const largest = quota === 1 && board.width < 10 ? Math.ceil(board.cells.length / 3) + 1 : board.cells.length >> 2;
  const forced = countOf(regions, (cells) => isForced(board, cells, quota));
  const tiny = countOf(regions, (cells) => cells.length <= 2 * quota);
  const excess = regions.reduce((sum, cells) => sum + Math.max(cells.length - largest, 0), 0);
  return Math.max(forced - 1, 0) + Math.max(tiny - Math.ceil(board.width / 5), 0) + excess;
}
