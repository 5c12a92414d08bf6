// f-puzzles' `maximum` and `minimum` cells, which are above or below each neighbour without the same mark, as signs.
import type { Board } from "../../board/board.js";
import { areasOf } from "../../board/flood.js";
import type { Point } from "../../board/types.js";
import type { SudokuRule } from "../../codecs/sudoku-board.js";
import { FormatFault } from "../../util/errors.js";

export type Extremes = Record<"maximum" | "minimum", Point[]>;
const MARKS = ["maximum", "minimum"] as const;

/** The greater cell first. */
function pairsAround(board: Board, cells: readonly number[], mark: keyof Extremes): number[][] {
  return cells.flatMap((cell) =>
    board.adjacent[cell].flatMap((other) =>
      cells.includes(other) ? [] : [mark === "maximum" ? [cell, other] : [other, cell]],
    ),
  );
}

export function signsOf(board: Board, extremes: Extremes): SudokuRule[] {
  const pairs = MARKS.flatMap((mark) => {
    const cells = extremes[mark].map((at) => board.at(...at));
    if (cells.some((cell) => cell < 0)) throw new FormatFault(`the link has a "${mark}" that is off its board`);
    return pairsAround(board, cells, mark);
  });
  const distinct = new Map(pairs.map((pair) => [String(pair), pair]));
  return [...distinct.values()].map((pair) => ({ type: "greater", cells: pair.map((cell) => board.point(cell)) }));
}

/** Only an area that signs wall in can be marked. The smallest go first, so that the rest of the board stays bare. */
export function extremesOf(board: Board, signs: readonly SudokuRule[]): Extremes {
  const all = new Set(signs.map(({ cells = [] }) => String(cells.map((at) => board.at(...at)))));
  const left = new Set(all);
  const isOpen = (cell: number, other: number): boolean => !all.has(`${cell},${other}`) && !all.has(`${other},${cell}`);
  const extremes: Extremes = { maximum: [], minimum: [] };
  for (const area of areasOf(board, () => true, isOpen).sort((one, other) => one.length - other.length)) {
    for (const mark of MARKS) {
      const pairs = pairsAround(board, area, mark).map(String);
      if (!pairs.every((pair) => all.has(pair)) || !pairs.some((pair) => left.has(pair))) continue;
      pairs.forEach((pair) => left.delete(pair));
      extremes[mark].push(...area.map((cell) => board.point(cell)));
    }
  }
  if (left.size > 0) throw new FormatFault('it has "greater" only all around a maximum or a minimum');
  return extremes;
}
