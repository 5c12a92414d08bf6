import { OFF, type Board } from "../../board/board.js";
import type { Direction } from "../../board/types.js";
import { FALSE, type Lit } from "../../solver/literal.js";
import { remembered } from "../../util/arrays.js";

/** The four ways out of a cell, clockwise from up, so that `way ^ 2` is the opposite one. */
export const WAYS = [0, 1, 2, 3] as const;
export const [UP, RIGHT, DOWN, LEFT] = WAYS;

export function wayOf(direction: Direction): number {
  return direction === "up" ? UP : direction === "right" ? RIGHT : direction === "down" ? DOWN : LEFT;
}

const ROWS = [-1, 0, 1, 0];
const COLS = [0, 1, 0, -1];

/** A flat board's neighbours and edges by direction. Every step from `OFF` is `OFF`, so steps can be chained. */
export class Compass {
  private readonly cells: Int32Array;
  private readonly edges: Int32Array;

  constructor(board: Board) {
    this.cells = new Int32Array(4 * board.cells.length + 4).fill(OFF);
    this.edges = this.cells.slice();
    for (const cell of board.cells) {
      for (const way of WAYS) {
        const next = board.offset(cell, ROWS[way], COLS[way]);
        this.cells[4 * cell + 4 + way] = next;
        this.edges[4 * cell + 4 + way] = board.edgeBetween(cell, next);
      }
    }
  }

  next(cell: number, way: number): number {
    return this.cells[4 * cell + 4 + way];
  }

  edge(cell: number, way: number): number {
    return this.edges[4 * cell + 4 + way];
  }
}

export const compassOf = remembered((board: Board) => new Compass(board));

/** "The loop leaves this cell that way", which is false off the board. */
export function leaving(board: Board, lines: readonly Lit[]): (cell: number, way: number) => Lit {
  const compass = compassOf(board);
  return (cell, way) => {
    const edge = compass.edge(cell, way);
    return edge === OFF ? FALSE : lines[edge];
  };
}
