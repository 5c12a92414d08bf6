import type { Board } from "../../board/board.js";
import { isStable } from "./counts.js";

/** Unshaded and shaded, the stable numbers of shaded cells around a cell, as bits. */
const STABLE = [false, true].map((shaded) =>
  [0, 1, 2, 3, 4, 5, 6, 7, 8].reduce((bits, count) => bits | (Number(isStable(shaded, count)) << count), 0),
);

/**
 * How much of a shading plain counting gives away, were all digits known. A circle and a square then say the same: how
 * many cells around are alike. This is only a quick guide to where a mark helps; the deducer has the last word.
 */
export class Reading {
  private constructor(
    private readonly board: Board,
    private readonly shading: readonly number[],
    /** For each cell, unshaded and then shaded, the numbers of shaded cells that may be around it, as bits. */
    private readonly allowed: number[],
    private readonly known: boolean[],
    public unknown: number,
  ) {}

  static blank(board: Board, shading: readonly number[]): Reading {
    const [allowed, known] = [board.cells.flatMap(() => STABLE), board.cells.map(() => false)];
    return new Reading(board, shading, allowed, known, board.cells.length);
  }

  /** With counts in these cells too. A `vague` one may be either count, as on a palindrome. */
  with(cells: readonly number[], vague = false): Reading {
    const { board, shading } = this;
    const next = new Reading(board, shading, [...this.allowed], [...this.known], this.unknown);
    for (const cell of cells) {
      const { length } = board.around[cell];
      const alike = board.around[cell].reduce((sum, other) => sum + Number(shading[other] === shading[cell]), 0);
      const rival = vague && alike < length ? length - alike - 1 : alike;
      next.allowed[2 * cell] &= (1 << (length - alike)) | (1 << (length - rival));
      next.allowed[2 * cell + 1] &= (1 << alike) | (1 << rival);
    }
    next.spread([...cells]);
    return next;
  }

  isOpenAbout(cell: number): boolean {
    return !this.known[cell] || this.board.around[cell].some((other) => !this.known[other]);
  }

  private spread(queue: number[]): void {
    const { board, shading, allowed, known } = this;
    const learn = (cell: number): void => {
      if (known[cell]) return;
      known[cell] = true;
      this.unknown--;
      queue.push(cell, ...board.around[cell]);
    };
    for (const cell of queue) {
      let [least, most] = [0, 0];
      for (const other of board.around[cell]) {
        least += known[other] ? shading[other] : 0;
        most += known[other] ? shading[other] : 1;
      }
      const span = (2 << most) - (1 << least);
      const otherwise = known[cell] ? 0 : allowed[2 * cell + 1 - shading[cell]] & span;
      if (otherwise === 0) learn(cell);
      const counts = (allowed[2 * cell + shading[cell]] & span) | otherwise;
      if (least < most && (counts === 1 << least || counts === 1 << most)) board.around[cell].forEach(learn);
    }
  }
}
