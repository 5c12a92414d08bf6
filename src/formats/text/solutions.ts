// Among sudokus, a full board is mostly a solution: qqwing prints one under each, and many lists all at their end.
import type { Grid } from "../../board/types.js";
import type { Puzzle } from "../../genre/genre.js";
import { flatten } from "../../util/arrays.js";
import { attempt } from "../../util/errors.js";
import { refusal, type Found } from "./lines.js";

/** How many puzzles back a full board may find the one that it solves. */
const REACH = 1000;

type Digits = (number | null)[];

/** Whether a full board has a puzzle's digits. One slip in ten, in either, still leaves no doubt. */
function solves(full: Digits, puzzle: Digits): boolean {
  let [givens, same] = [0, 0];
  puzzle.forEach((digit, cell) => {
    if (digit !== null) givens++;
    if (digit === full[cell]) same++;
  });
  return full.length === puzzle.length && same > 0.9 * givens;
}

/** It never looks ahead, so that a puzzle from a pipe is answered before the next line comes. */
export class Solutions {
  private readonly puzzles: Digits[] = [];
  private hasForgotten = false;
  /** The full board that came before any puzzle, and so was read as one. */
  private first?: Digits;

  /** What was found, unless it is the solution of a puzzle above. */
  without(found: Found): Found[] {
    const { puzzles, first } = this;
    const board = attempt(found.read) as Puzzle<{ cells: Grid<number | null> }> | undefined;
    if (board === undefined) return [found];
    const digits = flatten(board.clues.cells);
    if (digits.includes(null)) {
      if (puzzles.length === 0 && first && solves(first, digits))
        return [refusal(found.line, "its solution stands above it, where it passes for a puzzle. Put it below")];
      if (puzzles.push(digits) > 2 * REACH) this.hasForgotten = puzzles.splice(0, REACH).length > 0;
    } else if (puzzles.length === 0) this.first = digits;
    else if (puzzles.findLast((puzzle) => solves(digits, puzzle))) return [];
    else if (this.hasForgotten)
      return [refusal(found.line, `the board is full, but solves none of the last ${REACH} puzzles`)];
    return [{ line: found.line, read: () => board }];
  }
}
