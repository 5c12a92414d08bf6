// The easy level without a model, since most drafts are too hard for it.
import type { Board } from "../../board/board.js";
import type { Rect } from "../../board/types.js";
import { ints } from "../../solver/memory.js";
import { columnsOf } from "./cutting.js";

/** Whether a rectangle has one of some cells, which are the bits of their rows. */
function meets(rect: Rect, rows: Int32Array): boolean {
  let cells = 0;
  for (let row = rect.row; row < rect.row + rect.height; row++) cells |= rows[row];
  return (cells & columnsOf(rect)) !== 0;
}

/**
 * The edges that the easy rules leave open. Those draw each rectangle that alone can cover some cell, and rule out all
 * that overlap it. An edge is known once a rectangle is drawn on either side, and then rules out only what overlaps that.
 */
export function openEdges({ width, height, edges }: Board, possible: readonly Rect[]): number[] {
  const drawn = ints(height);
  const once = ints(height);
  const twice = ints(height);
  const left = possible.slice();
  for (let count = left.length, isStuck = false; !isStuck;) {
    const before = count;
    count = 0;
    for (let at = 0; at < before; at++) {
      const rect = left[at];
      if (meets(rect, drawn)) continue;
      left[count++] = rect;
      for (let row = rect.row; row < rect.row + rect.height; row++) {
        twice[row] |= once[row] & columnsOf(rect);
        once[row] |= columnsOf(rect);
      }
    }
    isStuck = true;
    for (let row = 0; row < height; row++) once[row] &= ~twice[row];
    for (let at = 0; at < count; at++) {
      const rect = left[at];
      if (!meets(rect, once)) continue;
      isStuck = false;
      for (let row = rect.row; row < rect.row + rect.height; row++) drawn[row] |= columnsOf(rect);
    }
    for (let row = 0; row < height; row++) once[row] = twice[row] = 0;
  }
  const isOpen = (cell: number): boolean => ((drawn[(cell / width) | 0] >> (cell % width)) & 1) === 0;
  const open: number[] = [];
  for (let edge = 0; edge < edges.length; edge++) if (isOpen(edges[edge][0]) && isOpen(edges[edge][1])) open.push(edge);
  return open;
}
