import type { Lit } from "../literal.js";
import { ints } from "../memory.js";

/** Each literal has four lists of what to visit when it becomes true. These are their places in `Lists.bounds`. */
export const enum List {
  /** (implied literal, constraint) */
  Pairs = 0,
  /** (the three other literals of a short clause, constraint) */
  Shorts = 2,
  /** (counter, how much it drops) */
  Counters = 4,
  /** (propagator, index among its watches) */
  Watchers = 6,
  Count = 8,
}

/**
 * All literals' lists in one array, with no room to spare: the inner loops are only as fast as the cache lets them be.
 * To add entries, `reserve` room for each, then `layOut`, and then `add` them. Each goes to the front of its list.
 */
export class Lists {
  /** For each list, where it starts in `entries`, and then where it ends. */
  bounds = ints(0);
  entries = ints(0);
  /** By list, the room reserved since the last `layOut`. */
  private wanted = ints(0);
  private reserved = 0;
  private used = 0;
  /** The lists from here on are as they were at the last `mark`. A puzzle's clues often bear on few of the literals. */
  private untouched = 0;
  private marked = { bounds: ints(0), used: 0 };

  /** Goes back to the last `mark`, or with `empty` to nothing, and gives so many literals lists. */
  reset(lits: number, empty: boolean): void {
    if (empty) {
      this.untouched = this.bounds.length;
      this.marked = { bounds: ints(0), used: 0 };
    }
    const { bounds, used } = this.marked;
    const length = lits * List.Count;
    if (length > this.bounds.length) {
      this.bounds = ints(length);
      this.wanted = ints(length / 2);
      this.bounds.set(bounds);
    } else {
      this.bounds.fill(0, bounds.length, this.untouched);
      this.bounds.set(bounds.subarray(0, this.untouched));
    }
    this.untouched = 0;
    this.used = used;
  }

  mark(lits: number): void {
    this.marked = { bounds: this.bounds.slice(0, lits * List.Count), used: this.used };
    this.untouched = 0;
  }

  reserve(lit: Lit, kind: List, room: number): void {
    this.wanted[(lit * List.Count + kind) >> 1] += room;
    this.reserved += room;
    if (lit * List.Count >= this.untouched) this.untouched = (lit + 1) * List.Count;
  }

  /** Moves each list that is to grow to the end of `entries`. What it leaves behind is intact for the next `reset`. */
  layOut(): void {
    let { used } = this;
    const most = 2 * used + this.reserved;
    if (most > this.entries.length) {
      const larger = ints(this.entries.length > 0 ? most + (most >> 2) : most);
      larger.set(this.entries.subarray(0, used));
      this.entries = larger;
    }
    const { bounds, entries, wanted, untouched } = this;
    for (let list = 0; list < untouched; list += 2) {
      if (wanted[list >> 1] === 0) continue;
      const start = used + wanted[list >> 1];
      wanted[list >> 1] = 0;
      used = start;
      for (let at = bounds[list], stop = bounds[list + 1]; at < stop; at++) entries[used++] = entries[at];
      bounds[list] = start;
      bounds[list + 1] = used;
    }
    this.used = used;
    this.reserved = 0;
  }

  addTwo(lit: Lit, kind: List, first: number, second: number): void {
    const at = (this.bounds[lit * List.Count + kind] -= 2);
    this.entries[at] = first;
    this.entries[at + 1] = second;
  }

  addShort(lit: Lit, a: Lit, b: Lit, c: Lit, constraint: number): void {
    const { entries } = this;
    const at = (this.bounds[lit * List.Count + List.Shorts] -= 4);
    entries[at] = a;
    entries[at + 1] = b;
    entries[at + 2] = c;
    entries[at + 3] = constraint;
  }
}
