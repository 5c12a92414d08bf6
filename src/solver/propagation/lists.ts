import type { Lit } from "../literal.js";
import { grown, ints } from "../memory.js";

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
 * All literals' lists in one array. An entry goes to the front of its list, and a list that has no room there moves.
 *
 * The inner loops are only as fast as the cache lets them be, so a first filling leaves no room to spare: `reserve`
 * room for each entry, then `layOut`, and then add them. What a list gains later it keeps through a `reset`, so a
 * model's later lives soon need neither to count nor to copy.
 */
export class Lists {
  /** For each list, where it starts in `entries`, and then where it ends. */
  bounds = ints(0);
  entries = ints(0);
  /** How much of `entries` has been given to lists. */
  used = 0;
  /** The bounds that `reset` goes back to. It is empty until the first `mark`. */
  private marked = ints(0);
  /** By list, where its room starts. Before `layOut`, how much is reserved. */
  private floors = ints(0);

  /** Starts from nothing, with lists for so many literals. */
  clear(lits: number): void {
    this.bounds = ints(lits * List.Count);
    this.floors = ints((lits * List.Count) / 2);
    this.marked = ints(0);
    this.used = 0;
  }

  reserve(lit: Lit, kind: List, room: number): void {
    this.floors[(lit * List.Count + kind) >> 1] += room;
  }

  layOut(): void {
    const { bounds, floors } = this;
    let used = 0;
    for (let list = 0; list < bounds.length; list += 2) {
      const room = floors[list >> 1];
      floors[list >> 1] = used;
      bounds[list] = bounds[list + 1] = used += room;
    }
    this.used = used;
    if (used > this.entries.length) this.entries = ints(used);
  }

  mark(): void {
    this.marked = this.bounds.slice();
  }

  /** Goes back to the last `mark`, with lists for at least so many literals. */
  reset(lits: number): void {
    const length = lits * List.Count;
    if (length > this.marked.length) {
      this.marked = grown(this.marked, length, length + (length >> 2));
      this.floors = grown(this.floors, length, this.marked.length >> 1);
      this.bounds = ints(this.marked.length);
    }
    this.bounds.set(this.marked);
  }

  addTwo(lit: Lit, kind: List, first: number, second: number): void {
    const at = this.take(lit * List.Count + kind, 2);
    const { entries } = this;
    entries[at] = first;
    entries[at + 1] = second;
  }

  addShort(lit: Lit, a: Lit, b: Lit, c: Lit, constraint: number): void {
    const at = this.take(lit * List.Count + List.Shorts, 4);
    const { entries } = this;
    entries[at] = a;
    entries[at + 1] = b;
    entries[at + 2] = c;
    entries[at + 3] = constraint;
  }

  private take(list: number, room: number): number {
    if (this.bounds[list] - room < this.floors[list >> 1]) this.move(list, room);
    return (this.bounds[list] -= room);
  }

  /** Gives a list twice the room that it needs. What was marked of it is its end. */
  private move(list: number, room: number): void {
    const { bounds, marked } = this;
    const length = bounds[list + 1] - bounds[list];
    this.floors[list >> 1] = this.used;
    const end = (this.used += 2 * (length + room));
    if (end > this.entries.length) this.entries = grown(this.entries, end);
    this.entries.copyWithin(end - length, bounds[list], bounds[list + 1]);
    marked[list] += end - marked[list + 1];
    bounds[list] = end - length;
    marked[list + 1] = bounds[list + 1] = end;
  }
}
