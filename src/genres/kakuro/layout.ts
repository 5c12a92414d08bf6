// Where the blocks stand.

import { boardOf, type Board } from "../../board/board.js";
import { areasOf } from "../../board/flood.js";
import { bearsLoss, localSearch } from "../../search/local-search.js";
import { orbitsUnder, type Group } from "../../search/symmetries.js";
import { countOf } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import { isFrame, runsOf } from "./puzzle.js";

/** 1 for a block, by cell. */
export type Blocks = readonly number[];

export interface Plan {
  group: Group;
  /** The blocks inside the frame. */
  count: number;
  /** Whether that count must be met, in place of the quality floor. */
  exact: boolean;
  /** What else counts against a layout, whose runs have these lengths. */
  dislike(blocks: Blocks, lengths: readonly number[]): number;
}

export function insideOf({ width, height }: Board): Board {
  return boardOf({ width: width - 1, height: height - 1 });
}

/** The most blocks inside the frame that the quality floor allows. */
export function mostBlocks(board: Board): number {
  return Math.floor((35 * insideOf(board).cells.length) / 100);
}

/** How many squares of this side inside the frame are all blocks (1) or all white (0). */
export function solidSquares(board: Board, blocks: Blocks, side: number, value: number): number {
  const { width } = board;
  // The side of the largest such square that ends in each cell.
  const ending = board.cells.map(() => 0);
  for (let cell = width; cell < ending.length; cell++) {
    if (blocks[cell] === value && !isFrame(board, cell))
      ending[cell] = 1 + Math.min(ending[cell - 1], ending[cell - width], ending[cell - width - 1]);
  }
  return countOf(ending, (own) => own >= side);
}

/** How often three blocks inside the frame stand in a line. */
export function bars(board: Board, blocks: Blocks): number {
  const isInner = (cell: number): boolean => blocks[cell] === 1 && !isFrame(board, cell);
  return countOf(
    board.cells,
    (cell) => isInner(cell) && [1, board.width].some((step) => isInner(cell - step) && isInner(cell + step)),
  );
}

/** Null if the search finds none with connected runs of 2 to 9 cells that reach all four sides. */
export function drawBlocks(board: Board, { group, count, exact, dislike }: Plan, random: Random): Blocks | null {
  const { width } = board;
  const inside = insideOf(board);
  const outer = inside.cells.map((cell) => board.at(inside.row(cell) + 1, inside.col(cell) + 1));
  const orbits = orbitsUnder(inside, group).map((orbit) => orbit.map((cell) => outer[cell]));
  const frame = board.cells.length - outer.length;

  const judged = (blocks: number[]): { blocks: Blocks; faults: number; cost: number } | null => {
    const isWhite = (cell: number): boolean => cell < blocks.length && blocks[cell] === 0;
    // A cell without a run of two one way becomes a block, which keeps the symmetry.
    const isLone = (cell: number): boolean =>
      blocks[cell] === 0 &&
      !((isWhite(cell - 1) || isWhite(cell + 1)) && (isWhite(cell - width) || isWhite(cell + width)));
    for (let lone = outer.find(isLone); lone !== undefined; lone = outer.find(isLone)) blocks[lone] = 1;
    if (areasOf(board, isWhite).length !== 1 || countOf(board.lines, (line) => !line.some(isWhite)) > 2) return null;
    const lengths = runsOf(board, (cell) => !isWhite(cell)).map(({ cells }) => cells.length);
    const own = countOf(blocks, (block) => block === 1) - frame;
    const miscount = Math.abs(own - count);
    const faults =
      lengths.reduce((excess, length) => excess + Math.max(length - 9, 0), 0) +
      (exact ? miscount : Math.max(own - mostBlocks(board), 0) + Number(Math.max(...lengths) < 5));
    return { blocks, faults, cost: 8 * faults + 2 * miscount + dislike(blocks, lengths) };
  };

  let best = judged(board.cells.map((cell) => Number(isFrame(board, cell))));
  if (!best) return null;
  localSearch(best, {
    tries: 4 * outer.length,
    mutate(current) {
      const blocks = current.blocks.slice();
      const cell = random.below(outer.length);
      // A block on the rim often stands or falls with its neighbour.
      for (const each of random.chance(50) ? [cell] : [cell, random.pick(inside.around[cell])])
        for (const image of orbits[each]) blocks[image] = 1 - current.blocks[image];
      const next = judged(blocks);
      if (next && best && (next.faults - best.faults || next.cost - best.cost) < 0) best = next;
      return next;
    },
    cost: ({ cost }) => cost,
    isGoal: ({ cost }) => cost === 0,
    accepts: (loss) => bearsLoss(2 * loss, random),
  });
  return best.faults === 0 ? best.blocks : null;
}
