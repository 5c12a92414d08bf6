// Reasoning along one line of runs, as in a nonogram: the plain moves that beginners learn, and all that follows.

export const enum Known {
  Blank = 0,
  Filled = 1,
  Open = 2,
}

/** How a cell is settled. The first four are `plain` and the others `complete`. */
export const enum Move {
  None = -1,
  /** A run covers it wherever it lies. */
  Overlap,
  /** The same, once a filled cell near the edge holds the run; or it ends a run. */
  Edge,
  Finished,
  OutOfReach,
  /** No run fits the gap that it is in, or a run that covers it fits no other. */
  SmallGap,
  /** It lies between two filled cells of one run. */
  Joining,
  Splitting,
  /** A run covers it, now that the filled cells are shared out among the runs. */
  WhichRun,
  /** Some run covers it, whichever that is. */
  Glue,
  WholeLine,
}

const [FROM_START, TO_END, CAN_FILL, CAN_BLANK] = [1, 2, 1, 2];

export function fills(move: Move, run: number): boolean {
  return move === Move.Glue || (run >= 0 && move !== Move.OutOfReach);
}

/** Both ways of reasoning are monotone: knowing more cells never settles fewer. Each is false if nothing fits. */
export class RunLine {
  /** The caller's to fill. A blank cell follows the last. */
  readonly known: Uint8Array;
  /** For each open cell, how it is settled, and the run that covers it or, if it is out of reach, the next; else -1. */
  readonly moves: Int8Array;
  readonly runs: Int16Array;
  /** For each run, the first and the last cell at which it can start. */
  readonly first: Int32Array;
  readonly last: Int32Array;
  /** For each cell, how many from it on are not blank. */
  private readonly clear: Int32Array;
  private readonly covered: Uint8Array;
  private readonly held: Uint8Array;
  /** How far the runs can slide, and for each run and each such distance whether the line up to it can be filled. */
  private readonly slack: number;
  private readonly reached: Uint8Array;
  private readonly total: number;

  constructor(
    readonly size: number,
    readonly lengths: readonly number[],
  ) {
    const { length: count } = lengths;
    this.total = lengths.reduce((sum, length) => sum + length, 0);
    this.slack = size + 1 - this.total - count;
    this.known = new Uint8Array(size + 1);
    this.moves = new Int8Array(size);
    this.runs = new Int16Array(size);
    this.first = new Int32Array(count);
    this.last = new Int32Array(count);
    this.clear = new Int32Array(size + 2);
    this.covered = new Uint8Array(size + 1);
    this.held = new Uint8Array(count);
    this.reached = new Uint8Array(Math.max((count + 1) * (this.slack + 1), 0));
  }

  /** Slides the runs to either end without measuring gaps, and matches filled cells to runs only from the edges inwards. */
  plain(): boolean {
    const { size, lengths, known, first, last, held, moves, runs } = this;
    const filled = this.begin();
    first.fill(0);
    last.fill(size);
    held.fill(0);
    do if (!this.slide()) return false;
    while (this.holdAtEdges());
    for (let at = 0, run = 0; at < size; at++) {
      while (run < lengths.length && last[run] + lengths[run] <= at) run++;
      const isReached = run < lengths.length && first[run] <= at;
      const isCovered = isReached && last[run] <= at && at < first[run] + lengths[run];
      if (known[at] === Known.Filled ? !isReached : known[at] === Known.Blank && isCovered) return false;
      if (known[at] !== Known.Open) continue;
      if (isCovered) {
        moves[at] = held[run] ? Move.Edge : Move.Overlap;
        runs[at] = run;
      } else if (filled === this.total) moves[at] = Move.Finished;
      else if (isReached) continue;
      else if (this.endsRun(at, run)) moves[at] = Move.Edge;
      else {
        moves[at] = Move.OutOfReach;
        runs[at] = run;
      }
    }
    return filled <= this.total;
  }

  /** Whatever holds in every way to fill the line. */
  complete(): boolean {
    const { size, lengths, known, first, last, clear, covered, slack, reached, moves, runs } = this;
    if (slack < 0) return false;
    this.begin();
    const [count, width] = [lengths.length, slack + 1];
    reached.fill(0)[0] = FROM_START;
    let base = 0;
    for (let run = 0; run <= count; base += (lengths[run++] ?? -1) + 1) {
      for (let slid = 0, node = run * width, at = base; slid < width; slid++, node++, at++) {
        if (!reached[node]) continue;
        if (slid < slack && known[at] !== Known.Filled) reached[node + 1] = FROM_START;
        if (run < count && clear[at] >= lengths[run] && known[at + lengths[run]] !== Known.Filled)
          reached[node + width] = FROM_START;
      }
    }
    if (!reached[reached.length - 1]) return false;
    reached[reached.length - 1] = TO_END;
    last.fill(-1);
    for (let run = count; run >= 0; base -= lengths[--run] + 1) {
      const length = lengths[run];
      for (let slid = slack, node = run * width + slack, at = base + slack; slid >= 0; slid--, node--, at--) {
        if (!reached[node]) continue;
        if (slid < slack && known[at] !== Known.Filled && reached[node + 1] === TO_END) {
          reached[node] = TO_END;
          covered[at] |= CAN_BLANK;
        }
        if (run === count || reached[node + width] !== TO_END) continue;
        if (clear[at] < length || known[at + length] === Known.Filled) continue;
        reached[node] = TO_END;
        const end = last[run] < 0 ? at + length : Math.min(at + length, first[run]);
        for (let cell = at; cell < end; cell++) covered[cell] |= CAN_FILL;
        covered[at + length] |= CAN_BLANK;
        first[run] = at;
        if (last[run] < 0) last[run] = at;
      }
    }
    for (let at = 0; at < size; at++) {
      if (known[at] !== Known.Open || covered[at] === (CAN_FILL | CAN_BLANK)) continue;
      if (covered[at] === CAN_BLANK) {
        const isBetween = at > 0 && known[at - 1] === Known.Filled && known[at + 1] === Known.Filled;
        moves[at] = isBetween ? Move.Splitting : this.isInSmallGap(at) ? Move.SmallGap : Move.WholeLine;
      } else {
        const run = (runs[at] = this.runOver(at));
        moves[at] = run < 0 ? Move.Glue : this.filledBy(at, run);
      }
    }
    return true;
  }

  /** How many cells are filled. */
  private begin(): number {
    const { known, clear, covered, moves, runs } = this;
    let filled = 0;
    covered[this.size] = 0;
    for (let at = this.size - 1; at >= 0; at--) {
      clear[at] = known[at] === Known.Blank ? 0 : clear[at + 1] + 1;
      if (known[at] === Known.Filled) filled++;
      covered[at] = 0;
      moves[at] = Move.None;
      runs[at] = -1;
    }
    return filled;
  }

  /** Judged by its ends alone. */
  private fits(start: number, length: number): boolean {
    const { known } = this;
    const end = start + length;
    if (end > this.size || known[start] === Known.Blank || known[end - 1] === Known.Blank) return false;
    return known[end] !== Known.Filled && (start === 0 || known[start - 1] !== Known.Filled);
  }

  private slide(): boolean {
    const { lengths, first, last } = this;
    for (let run = 0, from = 0; run < lengths.length; from = first[run] + lengths[run++] + 1) {
      let start = Math.max(first[run], from);
      while (start <= last[run] && !this.fits(start, lengths[run])) start++;
      if ((first[run] = start) > last[run]) return false;
    }
    for (let run = lengths.length - 1, to = this.size; run >= 0; to = last[run--] - 1) {
      let start = Math.min(last[run], to - lengths[run]);
      while (start >= first[run] && !this.fits(start, lengths[run])) start--;
      if ((last[run] = start) < first[run]) return false;
    }
    return true;
  }

  /** The outermost run that can still move cannot pass the next filled cell. True if that is news. */
  private holdAtEdges(): boolean {
    const { lengths, known, first, last, held } = this;
    let [left, right, from, to] = [0, lengths.length - 1, 0, this.size - 1];
    for (; left <= right && first[left] === last[left]; left++) from = first[left] + lengths[left];
    if (left > right) return false;
    for (; first[right] === last[right]; right--) to = first[right] - 1;
    while (from <= to && known[from] !== Known.Filled) from++;
    if (from > to) return false;
    while (known[to] !== Known.Filled) to--;
    const [holdsLeft, holdsRight] = [from < last[left], to - lengths[right] + 1 > first[right]];
    if (holdsLeft) [last[left], held[left]] = [from, 1];
    if (holdsRight) [first[right], held[right]] = [to - lengths[right] + 1, 1];
    return holdsLeft || holdsRight;
  }

  private runOver(at: number): number {
    const { lengths, first, last } = this;
    for (let run = 0; run < lengths.length && last[run] <= at; run++) if (at < first[run] + lengths[run]) return run;
    return -1;
  }

  /** Whether a cell is next to the run before `next`, or to that one, which cannot move. */
  private endsRun(at: number, next: number): boolean {
    const { lengths, first, last } = this;
    return (next > 0 && first[next - 1] + lengths[next - 1] === at) || last[next] === at + 1;
  }

  private isInSmallGap(at: number): boolean {
    let start = at;
    while (start > 0 && this.known[start - 1] !== Known.Blank) start--;
    return this.covered.subarray(start, start + this.clear[start]).every((ways) => ways === CAN_BLANK);
  }

  private filledBy(at: number, run: number): Move {
    const [first, last, length] = [this.first[run], this.last[run], this.lengths[run]];
    const has = (from: number, to: number): boolean => this.known.subarray(from, to).includes(Known.Filled);
    if (has(last, at) && has(at, first + length)) return Move.Joining;
    return has(first, last + length) ? Move.WhichRun : Move.SmallGap;
  }
}
