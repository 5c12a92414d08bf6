import { not, type Lit } from "../literal.js";
import { IntStack } from "../memory.js";
import type { Network } from "../propagation/network.js";
import type { Trail } from "../propagation/trail.js";

/**
 * By tier: a supposition with more consequences is remembered only until the next new fact, as nearly any would touch
 * it. What-ifs that use every tier run longest, and are the dearest to repeat.
 */
const LONGEST = [24, 24, 400];

// A record is these fields, then the consequences that were read.
const enum Field {
  Size = 0,
  Rounds = 1,
  /** -1 if any new fact outdates the record. */
  Count = 2,
  Consequences = 3,
}

/** More rounds than any supposition can last. */
const FOR_EVER = 0x3fffffff;

/**
 * The suppositions that led to no contradiction. Trying one again is pointless until a new fact tightens a constraint
 * that one of its consequences tightens too, and most new facts lie elsewhere on the board.
 */
export class FailedLiteralCache {
  /** Whether that argument is airtight. It is not if a propagator that acts at a distance cannot tell its reach. */
  readonly exact: boolean;
  private readonly longest: number;
  /** For each supposed literal, its record; 0 for none. */
  private readonly latest: Int32Array;
  private readonly records: IntStack;
  /** For each literal, the trail's size when a new fact last came near it. */
  private readonly touched: Int32Array;
  /** (old value, literal) for each change to `touched`, and (old value, ~literal) for each to `latest`. */
  private readonly log: IntStack;
  /** (`seen`, length of `log`, length of `records`) before each `catchUp`. */
  private readonly checkpoints: IntStack;
  /** How much of the trail is accounted for. */
  private seen = 0;

  constructor(
    private readonly trail: Trail,
    private readonly networks: readonly Network[],
  ) {
    this.longest = LONGEST[networks.length - 1];
    this.exact = networks.every((network) => network.knowsReach);
    const { arena, time } = trail;
    this.latest = arena.ints(time.length);
    this.touched = arena.ints(time.length);
    this.records = new IntStack(arena);
    this.log = new IntStack(arena);
    this.checkpoints = new IntStack(arena);
    this.records.push(0);
  }

  /** Whether supposing this now is known to last so many rounds. The trail must be fully propagated. */
  lasts(lit: Lit, rounds: number): boolean {
    if (this.seen < this.trail.size) this.catchUp();
    const { touched } = this;
    const records = this.records.data;
    const record = this.latest[lit];
    if (record === 0 || (records[record + Field.Rounds] < rounds && records[record + Field.Rounds] !== FOR_EVER))
      return false;
    const size = records[record + Field.Size];
    if (records[record + Field.Count] < 0) return size === this.seen;
    for (let at = record + Field.Consequences, stop = at + records[record + Field.Count]; at < stop; at++) {
      if (touched[records[at]] > size) return false;
    }
    return true;
  }

  /** Whether nothing at all has been learnt since the record of a supposition that `lasts`. */
  isFresh(lit: Lit): boolean {
    return this.records.data[this.latest[lit] + Field.Size] === this.seen;
  }

  /** Notes that the supposition now on the trail, made after `lasts` said no, has lasted so many rounds. */
  remember(rounds: number): void {
    const { trail, records, seen } = this;
    const read = this.networks[0].head;
    const local = read - seen <= this.longest && !trail.dependsOnAll;
    // If the consequences ran out, those of each of them are among them, so they run out too.
    const ranOut = read === trail.size;
    const record = records.length;
    records.push(seen);
    records.push(ranOut ? FOR_EVER : rounds);
    records.push(local ? read - seen : -1);
    for (let at = seen; at < read; at++) {
      const lit = trail.lits[at];
      if (local) records.push(lit);
      if (at > seen && !ranOut) continue;
      this.log.push(this.latest[lit]);
      this.log.push(~lit);
      this.latest[lit] = record;
    }
  }

  /** Goes back to what was known when the trail had at most this size. */
  rewind(size: number): void {
    const { checkpoints, log } = this;
    while (this.seen > size) {
      this.records.length = checkpoints.pop();
      for (const length = checkpoints.pop(); log.length > length;) {
        const lit = log.pop();
        if (lit < 0) this.latest[~lit] = log.pop();
        else this.touched[lit] = log.pop();
      }
      this.seen = checkpoints.pop();
    }
  }

  private catchUp(): void {
    const { trail, touch } = this;
    const from = this.seen;
    this.checkpoints.push(from);
    this.checkpoints.push(this.log.length);
    this.checkpoints.push(this.records.length);
    this.seen = trail.size;
    if (this.records.length === 1) return;
    for (let at = from; at < trail.size; at++) touch(not(trail.lits[at]));
    for (const network of this.networks) network.touchNear(from, this.longest, touch);
  }

  private readonly touch = (lit: Lit): void => {
    if (this.touched[lit] === this.seen) return;
    this.log.push(this.touched[lit]);
    this.log.push(lit);
    this.touched[lit] = this.seen;
  };
}
