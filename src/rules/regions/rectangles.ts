// Random tilings of a board by rectangles.
import { OFF, type Board } from "../../board/board.js";
import type { Rect } from "../../board/types.js";
import type { Random } from "../../util/random.js";

/** How much each shape is wanted, as `[shorter side - 1][longer side - 1]`. A single cell is the last resort. */
export type ShapeWeights = readonly (readonly number[])[];

export function areaOf({ height, width }: Rect): number {
  return height * width;
}

export function inReadingOrder<T extends Rect>(rects: T[]): T[] {
  return rects.sort((a, b) => a.row - b.row || a.col - b.col);
}

export function holdsCell(board: Board, { row, col, height, width }: Rect, cell: number): boolean {
  const down = board.row(cell) - row;
  const across = board.col(cell) - col;
  return down >= 0 && down < height && across >= 0 && across < width;
}

/** The rectangle that has these two cells in opposite corners. */
export function rectBetween(row: number, col: number, farRow: number, farCol: number): Rect {
  const [height, width] = [Math.abs(farRow - row) + 1, Math.abs(farCol - col) + 1];
  return { row: Math.min(row, farRow), col: Math.min(col, farCol), height, width };
}

export function isSameRect(a: Rect, b: Rect): boolean {
  return a.row === b.row && a.col === b.col && a.height === b.height && a.width === b.width;
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.row < b.row + b.height && b.row < a.row + a.height && a.col < b.col + b.width && b.col < a.col + a.width;
}

function shareASide(a: Rect, b: Rect): boolean {
  const rows = Math.min(a.row + a.height, b.row + b.height) - Math.max(a.row, b.row);
  const cols = Math.min(a.col + a.width, b.col + b.width) - Math.max(a.col, b.col);
  return (rows === 0 && cols > 0) || (cols === 0 && rows > 0);
}

/** What makes a tiling more regular than chance would. */
export interface Order {
  /** Multiplies a rectangle's weight, given those laid so far. It may be 0 for any but a single cell. */
  favour(rect: Rect, laid: readonly Rect[]): number;
  /** A rectangle and the others that are laid with it. */
  copies(rect: Rect): Rect[];
}

/** Tiles the cells of some rectangles anew. It starts from a random corner, as the scraps end up in the opposite one. */
export function retiled(
  board: Board,
  old: readonly Rect[],
  weights: ShapeWeights,
  random: Random,
  order?: Order,
): Rect[] {
  const free = board.cells.map(() => false);
  for (const rect of old) for (const cell of board.cellsIn(rect)) free[cell] = true;
  const down = random.pick([1, -1]);
  const across = random.pick([1, -1]);
  const longest = weights[0].length;
  const rects: Rect[] = [];
  for (let step = 0; step < board.height * board.width; step++) {
    const line = (step / board.width) | 0;
    const row = down > 0 ? line : board.height - 1 - line;
    const col = across > 0 ? step - line * board.width : (line + 1) * board.width - 1 - step;
    if (!free[row * board.width + col]) continue;
    const options: Rect[] = [];
    const odds: number[] = [];
    for (let height = 1, widest = longest; height <= longest; height++) {
      for (let width = 1; width <= widest; width++) {
        const farRow = down > 0 ? row + height - 1 : row - height + 1;
        const farCol = across > 0 ? col + width - 1 : col - width + 1;
        const far = board.at(farRow, farCol);
        if (far === OFF || !free[far]) widest = width - 1;
        else {
          const option = { row: Math.min(row, farRow), col: Math.min(col, farCol), height, width };
          const weight = weights[Math.min(height, width) - 1]?.[Math.max(height, width) - 1] ?? 0;
          options.push(option);
          odds.push(order && weight > 0 ? weight * order.favour(option, rects) : weight);
        }
      }
    }
    const rect = options[odds.some((weight) => weight > 0) ? random.weighted(odds) : 0];
    for (const copy of order?.copies(rect) ?? [rect]) {
      for (const cell of board.cellsIn(copy)) free[cell] = false;
      rects.push(copy);
    }
  }
  return rects;
}

/** A rectangle with some of its neighbours. */
export function patchAround<T extends Rect>(rects: readonly T[], centre: T, random: Random): T[] {
  const neighbours = random.shuffle(rects.filter((rect) => shareASide(rect, centre)));
  return [centre, ...neighbours.slice(0, random.between(1, 3))];
}

/** A tiling of the whole board. Each scrap gets a few chances to be tiled away together with its neighbours. */
export function randomTiling(
  board: Board,
  weights: ShapeWeights,
  flawOf: (rect: Rect) => number,
  random: Random,
): Rect[] {
  const flawsOf = (rects: readonly Rect[]): number => rects.reduce((sum, rect) => sum + flawOf(rect), 0);
  let rects = retiled(board, [{ row: 0, col: 0, height: board.height, width: board.width }], weights, random);
  for (let chances = flawsOf(rects); chances > 0 && flawsOf(rects) > 0; chances--) {
    const patch = patchAround(rects, rects[random.weighted(rects.map(flawOf))], random);
    const fresh = retiled(board, patch, weights, random);
    if (flawsOf(fresh) <= flawsOf(patch)) rects = [...rects.filter((rect) => !patch.includes(rect)), ...fresh];
  }
  return inReadingOrder(rects);
}
