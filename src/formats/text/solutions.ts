// Among sudokus, a full board is a solution and no puzzle: qqwing prints one under each, and many lists all at their end.
import type { Grid } from "../../board/types.js";
import type { Puzzle } from "../../genre/genre.js";
import { genreOf } from "../../genres/index.js";
import { attempt } from "../../util/errors.js";
import { refusal, type Found } from "./lines.js";

/** How many puzzles back a full board may find the one that it solves. */
const REACH = 1000;

type Board = Puzzle<{ cells: Grid<number | null> }>;

function solves({ size, clues }: Board, puzzle: Board): boolean {
  return size.width === puzzle.size.width && genreOf(puzzle.genre).check(puzzle, { numbers: clues.cells }) === null;
}

/** It never looks ahead, so that a puzzle from a pipe is answered before the next line comes. */
export class Solutions {
  private readonly puzzles: Board[] = [];
  /** The last full board that came before any puzzle, and so was read as one. */
  private full?: Board;

  /** What was found, unless it is the solution of a puzzle above. */
  without(found: Found): Found[] {
    const { puzzles, full } = this;
    const board = attempt(found.read) as Board | undefined;
    if (board === undefined) return [found];
    if (board.clues.cells.some((row) => row.includes(null))) {
      if (puzzles.length === 0 && full && solves(full, board))
        return [refusal(found.line, "its solution stands above it, where it passes for a puzzle. Put it below")];
      if (puzzles.push(board) > 2 * REACH) puzzles.splice(0, REACH);
    } else if (puzzles.length === 0) this.full = board;
    else if (puzzles.findLast((puzzle) => solves(board, puzzle))) return [];
    else return [refusal(found.line, "the board is full, but it is the solution of no puzzle above it")];
    return [{ line: found.line, read: () => board }];
  }
}
