// Arrows as other programs keep them: each in its cell, where ours are a list.
import { DIRECTIONS, type Grid, type Size } from "../board/types.js";
import type { Arrow } from "../rules/arrows/clues.js";
import { gridOf } from "../util/arrays.js";

export type ArrowClue = Omit<Arrow, "at">;

/** As puzz.link numbers them, in its links and in its files. */
export const HEADINGS = [null, ...DIRECTIONS];

/** In reading order. */
export function arrowsIn(cells: Grid<ArrowClue | null>): { arrows: Arrow[] } {
  return {
    arrows: cells.flatMap((clues, row) =>
      clues.flatMap((clue, col): Arrow[] => (clue === null ? [] : [{ at: [row, col], ...clue }])),
    ),
  };
}

export function arrowCells(arrows: readonly Arrow[], size: Size): Grid<ArrowClue | null> {
  const cells = gridOf<ArrowClue | null>(size, () => null);
  for (const arrow of arrows) cells[arrow.at[0]][arrow.at[1]] = arrow;
  return cells;
}
