import { OFF, type Board } from "../../board/board.js";
import { bridgeSpot, spotKey, type Mark, type Spot } from "../../board/marks.js";
import type { HashiSolution } from "./puzzle.js";

/** Where bridges can go. A span joins two islands that see each other; spans are in the order of a solution's bridges. */
export class Spans {
  /** An island goes by its cell. */
  readonly islands: number[];
  readonly ends: [from: number, to: number][] = [];
  /** For each island, its spans. */
  readonly at: number[][] = [];
  /** For each span, those that it crosses. */
  readonly crossing: number[][] = [];

  constructor(
    readonly board: Board,
    isIsland: (cell: number) => boolean,
  ) {
    this.islands = board.cells.filter(isIsland);
    for (const island of this.islands) this.at[island] = [];
    const over = new Array<number>(board.cells.length).fill(OFF);
    const { width, cells } = board;
    const reach = (from: number, step: number, end: number): void => {
      let to = from + step;
      while (to < end && !isIsland(to)) to += step;
      if (to >= end) return;
      const span = this.ends.push([from, to]) - 1;
      this.at[from].push(span);
      this.at[to].push(span);
      this.crossing.push([]);
      for (let cell = from + step; cell < to; cell += step) {
        if (over[cell] !== OFF) {
          this.crossing[span].push(over[cell]);
          this.crossing[over[cell]].push(span);
        }
        over[cell] = span;
      }
    };
    for (const from of this.islands) {
      reach(from, 1, from - (from % width) + width);
      reach(from, width, cells.length);
    }
  }

  static between(board: Board, numbers: readonly (number | null)[]): Spans {
    return new Spans(board, (cell) => numbers[cell] !== null);
  }

  farEnd(span: number, island: number): number {
    return this.ends[span][0] + this.ends[span][1] - island;
  }

  spot(span: number, digit: number): Spot {
    const [from, to] = this.ends[span];
    return bridgeSpot(this.board.point(from), this.board.point(to), digit);
  }

  /** Here and below, `counts` has the number of bridges on each span. */
  totalAt(island: number, counts: ArrayLike<number>): number {
    const own = this.at[island];
    let total = 0;
    for (let at = 0; at < own.length; at++) total += counts[own[at]];
    return total;
  }

  /** A second bridge implies the first. */
  countsMarked(marks: readonly Mark[]): number[] {
    const drawn = new Set(marks.filter(({ value }) => value).map(spotKey));
    return this.ends.map((_, span) => [2, 1].find((digit) => drawn.has(spotKey(this.spot(span, digit)))) ?? 0);
  }

  toSolution(counts: readonly number[]): HashiSolution {
    const bridges: HashiSolution["bridges"] = [];
    const { board, ends } = this;
    for (let span = 0; span < ends.length; span++) {
      if (counts[span] > 0)
        bridges.push({
          from: board.point(ends[span][0]),
          to: board.point(ends[span][1]),
          count: counts[span] as 1 | 2,
        });
    }
    return { bridges };
  }

  countsIn({ bridges }: HashiSolution): number[] {
    const counts = this.ends.map(() => 0);
    for (const { from, to, count } of bridges) {
      const last = this.board.at(to[0], to[1]);
      for (const span of this.at[this.board.at(from[0], from[1])])
        if (this.ends[span][1] === last) counts[span] = count;
    }
    return counts;
  }
}
