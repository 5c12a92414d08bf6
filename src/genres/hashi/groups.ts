import { ints } from "../../solver/memory.js";
import type { Spans } from "./spans.js";

/** The islands in groups that built spans join. One object serves for many sortings, so as to allocate nothing. */
export class Groups {
  count = 0;
  /** For each island, its group. */
  readonly of: Int32Array;
  /** The islands, group after group, */
  private readonly order: Int32Array;
  /** and where each group starts among them. */
  private readonly starts: Int32Array;

  constructor(private readonly spans: Spans) {
    this.of = ints(spans.board.cells.length);
    this.order = ints(spans.islands.length);
    this.starts = ints(spans.islands.length + 1);
  }

  /** `counts` has the bridges of each span. */
  sort(counts: ArrayLike<number>): void {
    const { spans, of, order, starts } = this;
    const { islands } = spans;
    of.fill(-1);
    let count = 0;
    for (let index = 0, end = 0; end < islands.length; index++) {
      if (of[islands[index]] >= 0) continue;
      order[end] = islands[index];
      of[islands[index]] = count;
      for (let next = end++; next < end; next++) {
        const own = spans.at[order[next]];
        for (let at = 0; at < own.length; at++) {
          if (counts[own[at]] === 0) continue;
          const other = spans.farEnd(own[at], order[next]);
          if (of[other] >= 0) continue;
          of[other] = count;
          order[end++] = other;
        }
      }
      starts[++count] = end;
    }
    this.count = count;
  }

  members(group: number): Int32Array {
    return this.order.subarray(this.starts[group], this.starts[group + 1]);
  }
}
