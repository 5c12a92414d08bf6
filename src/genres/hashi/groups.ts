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
    of.fill(-1);
    this.count = 0;
    let end = 0;
    for (const first of spans.islands) {
      if (of[first] >= 0) continue;
      order[end] = first;
      of[first] = this.count;
      for (let next = end++; next < end; next++) {
        for (const span of spans.at[order[next]]) {
          if (counts[span] === 0) continue;
          const other = spans.farEnd(span, order[next]);
          if (of[other] >= 0) continue;
          of[other] = this.count;
          order[end++] = other;
        }
      }
      starts[++this.count] = end;
    }
  }

  members(group: number): Int32Array {
    return this.order.subarray(this.starts[group], this.starts[group + 1]);
  }
}
