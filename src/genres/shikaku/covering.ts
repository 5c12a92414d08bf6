// The easy level without a model, since most drafts are too hard for it.
import type { Board } from "../../board/board.js";
import type { Rect } from "../../board/types.js";
import { lowest } from "../../rules/sums/sum.js";
import { ints } from "../../solver/memory.js";
import { columnsOf } from "./cutting.js";

/** The rectangles that are still possible, as sets with a bit for each. */
class Options {
  private readonly words: number;
  /** For each row and then each column, those that lie in it. Two overlap if they share a row and a column. */
  private readonly inLine: Int32Array;

  constructor(
    private readonly board: Board,
    rects: readonly Rect[],
  ) {
    const words = (this.words = (rects.length + 31) >> 5);
    const inLine = (this.inLine = ints((board.height + board.width) * words));
    for (let index = 0; index < rects.length; index++) {
      const { row, col, height, width } = rects[index];
      const bit = 1 << (index & 31);
      for (let line = row; line < row + height; line++) inLine[line * words + (index >> 5)] |= bit;
      for (let line = col; line < col + width; line++) inLine[(board.height + line) * words + (index >> 5)] |= bit;
    }
  }

  /** The index of the only one that covers a cell, or -1. */
  soleAt(row: number, col: number): number {
    const { inLine, words } = this;
    let found = -1;
    for (let word = 0; word < words; word++) {
      const bits = inLine[row * words + word] & inLine[(this.board.height + col) * words + word];
      if (bits === 0) continue;
      if (found >= 0 || (bits & (bits - 1)) !== 0) return -1;
      found = 32 * word + lowest(bits);
    }
    return found;
  }

  /** Takes those that overlap a rectangle out of every row. */
  clear({ row, col, height, width }: Rect): void {
    const { inLine, words, board } = this;
    for (let word = 0; word < words; word++) {
      let inRows = 0;
      let inColumns = 0;
      for (let line = row; line < row + height; line++) inRows |= inLine[line * words + word];
      for (let line = col; line < col + width; line++) inColumns |= inLine[(board.height + line) * words + word];
      if ((inRows & inColumns) === 0) continue;
      for (let line = 0; line < board.height; line++) inLine[line * words + word] &= ~(inRows & inColumns);
    }
  }
}

/**
 * The edges that the easy rules leave open. Those draw each rectangle that alone can cover some cell, and rule out all
 * that overlap it. An edge is known once a rectangle is drawn on either side, and then rules out only what overlaps that.
 */
export function openEdges(board: Board, possible: readonly Rect[]): number[] {
  const { width, height } = board;
  const options = new Options(board, possible);
  /** By row, the cells that no drawn rectangle covers, as bits. */
  const bare = ints(height).fill((1 << width) - 1);
  for (let row = 0, idle = 0; idle < height; row = (row + 1) % height, idle++) {
    for (let rest = bare[row]; rest !== 0; rest &= (rest - 1) & bare[row]) {
      const index = options.soleAt(row, lowest(rest));
      if (index < 0) continue;
      const rect = possible[index];
      options.clear(rect);
      for (let line = rect.row; line < rect.row + rect.height; line++) bare[line] &= ~columnsOf(rect);
      idle = -1;
    }
  }
  const open: number[] = [];
  for (let row = 0; row < height; row++) {
    for (let rest = bare[row]; rest !== 0; rest &= rest - 1) {
      const col = lowest(rest);
      const cell = row * width + col;
      if ((bare[row] >> (col + 1)) & 1) open.push(board.edgeBetween(cell, cell + 1));
      if (row + 1 < height && (bare[row + 1] >> col) & 1) open.push(board.edgeBetween(cell, cell + width));
    }
  }
  return open;
}
