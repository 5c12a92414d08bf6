// Fits a solution to clues that are drawn one by one. The oracle cannot be asked to give up after so much work, so
// this is a small search of its own: candidates as bits, each constraint narrowing them alone, and branching where
// failures have gathered (Boussemart, Hemery, Lecoutre and Sais). It proves nothing that a puzzle relies on.
//
// Unlike a solver's, its search is part of every id: what each constraint narrows, the order in which they are looked
// at, and how work is counted. It rests only on the constraints that it is given, and on the random source.
import { holds, type Values } from "../../../kit/compile/check.js";
import type { Grid } from "../../../kit/compile/grid.js";
import type { Constraint } from "../../../kit/constraints/data.js";
import { DIGIT_COUNTS as SIZES, lowest } from "../../../rules/sums/sum.js";
import { ints } from "../../../solver/memory.js";
import type { Random } from "../../../util/random.js";
import { narrowingsOn, type Arc, type Candidates, type Narrowing } from "./narrowing.js";

/** How many times the fitters of one puzzle have looked at a constraint, a dear one counting for more. */
export interface Tally {
  work: number;
}

/** A search starts afresh after so many failures, and each time after half as many more. */
const FIRST_RUN = 60;

export class Fitter {
  /** A solution of all that was adopted. At first there is none. */
  values: Values | undefined;
  /** Whether the last search that failed had tried everything. */
  isExhausted = false;
  private root: Candidates;
  private readonly adopted: Narrowing[] = [];
  /** By variable: the arcs from it, and its other constraints. */
  private readonly arcs: Arc[][];
  private readonly watchers: number[][];
  /** The variables whose arcs are due. */
  private readonly changed: number[] = [];
  private readonly weights: Float64Array;
  private readonly queues: [cheap: number[], dear: number[]] = [[], []];
  private readonly isQueued: boolean[] = [];
  private readonly before: Candidates;
  /** The candidates at each depth of a search. */
  private readonly levels: Candidates[] = [];
  private failures = 0;

  constructor(
    private readonly grid: Grid,
    private readonly random: Random,
    readonly tally: Tally,
    /** Values to try first, while there is no solution. */
    private readonly hints?: Values,
  ) {
    this.root = Int32Array.from(grid.slots, ({ values }) => (1 << values.length) - 1);
    this.arcs = grid.slots.map(() => []);
    this.watchers = grid.slots.map(() => []);
    this.weights = new Float64Array(grid.slots.length).fill(1);
    this.before = this.root.slice();
  }

  /** How many more candidates some constraints would rule out at once, or -1 if all. */
  force(constraints: readonly Constraint[]): number {
    const [count, left] = [this.adopted.length, this.root.slice()];
    const isPossible = this.add(constraints, left);
    this.drop(count);
    return isPossible ? left.reduce((sum, bits, id) => sum + SIZES[this.root[id]] - SIZES[bits], 0) : -1;
  }

  /** Keeps some constraints if the solution fits them, or if one that does is found within so many failures. */
  adopt(constraints: readonly Constraint[], failures: number): boolean {
    const [{ grid, values }, count, left] = [this, this.adopted.length, this.root.slice()];
    const fits = values !== undefined && constraints.every((constraint) => holds(grid, constraint, values));
    if (!fits && failures === 0) return false;
    this.isExhausted = true;
    const isAdopted = this.add(constraints, left) && (fits || this.search(left, count, failures));
    if (isAdopted) this.root = left;
    else this.drop(count);
    return isAdopted;
  }

  private add(constraints: readonly Constraint[], left: Candidates): boolean {
    for (const constraint of constraints) {
      const narrowing = narrowingsOn(this.grid)(constraint);
      const index = this.adopted.push(narrowing) - 1;
      const { on, arcs } = narrowing;
      if (arcs) {
        on.forEach((id, side) => this.arcs[id].push(arcs[side]));
        this.changed.push(...on);
      } else {
        for (const id of on) this.watchers[id].push(index);
        this.enqueue(index);
      }
    }
    return this.propagate(left);
  }

  private drop(count: number): void {
    for (const { on, arcs } of this.adopted.splice(count))
      for (const id of on) (arcs ? this.arcs : this.watchers)[id].pop();
  }

  private enqueue(index: number): void {
    if (this.isQueued[index]) return;
    this.isQueued[index] = true;
    this.queues[this.adopted[index].isDear ? 1 : 0].push(index);
  }

  private wake(id: number): void {
    const own = this.watchers[id];
    for (let at = 0; at < own.length; at++) this.enqueue(own[at]);
    if (this.arcs[id].length > 0) this.changed.push(id);
  }

  /** Leaves nothing due, whether it fails or not. */
  private propagate(left: Candidates): boolean {
    const { changed, isQueued } = this;
    const cheap = this.queues[0];
    const dear = this.queues[1];
    let isPossible = true;
    for (;;) {
      while (changed.length > 0) {
        const id = changed.pop() as number;
        isPossible &&= this.follow(id, left);
      }
      const index = cheap.pop() ?? dear.pop();
      if (index === undefined) return isPossible;
      isQueued[index] = false;
      isPossible &&= this.look(index, left);
    }
  }

  private follow(id: number, left: Candidates): boolean {
    const arcs = this.arcs[id];
    this.tally.work++;
    for (let at = 0; at < arcs.length; at++) {
      const { to, partners } = arcs[at];
      const now = left[to] & partners[left[id]];
      if (now === left[to]) continue;
      if (now === 0) {
        this.weights[id]++;
        this.weights[to]++;
        return false;
      }
      left[to] = now;
      this.wake(to);
    }
    return true;
  }

  private look(index: number, left: Candidates): boolean {
    const { isQueued, before } = this;
    const { on, narrow, isDear } = this.adopted[index];
    this.tally.work += isDear ? 3 * on.length : 1;
    for (let at = 0; at < on.length; at++) before[at] = left[on[at]];
    if (!narrow(left)) {
      for (let at = 0; at < on.length; at++) this.weights[on[at]]++;
      return false;
    }
    // What it has just done seldom gives a dear one more to do, until its variables are all known.
    const isHeld = (isQueued[index] = isDear && on.some((id) => SIZES[left[id]] > 1));
    for (let at = 0; at < on.length; at++) if (before[at] !== left[on[at]]) this.wake(on[at]);
    if (isHeld) isQueued[index] = false;
    return true;
  }

  /** The constraints from `newest` on are those that the solution breaks, so their cells come first. */
  private search(root: Candidates, newest: number, most: number): boolean {
    const { weights } = this;
    for (let id = 0; id < weights.length; id++) weights[id] = 1 + Math.floor(weights[id] / 2);
    for (const id of new Set(this.adopted.slice(newest).flatMap(({ on }) => on))) weights[id] += 8;
    for (let run = FIRST_RUN; most > 0; most -= run, run += run >> 1) {
      this.failures = Math.min(run, most);
      if (this.descend(this.copied(root, 0), 0)) return true;
      if (this.failures > 0) return false;
    }
    return (this.isExhausted = false);
  }

  private copied(left: Candidates, depth: number): Candidates {
    const copy = (this.levels[depth] ??= ints(left.length));
    copy.set(left);
    return copy;
  }

  private descend(left: Candidates, depth: number): boolean {
    const { weights, grid } = this;
    while (this.failures > 0) {
      let best = -1;
      for (let id = 0; id < left.length; id++) {
        const size = SIZES[left[id]];
        if (size > 1 && (best < 0 || size * weights[best] < SIZES[left[best]] * weights[id])) best = id;
      }
      if (best < 0) {
        this.values = grid.slots.map(({ id, values }) => values[lowest(left[id])]);
        return true;
      }
      const next = this.copied(left, depth + 1);
      const bit = this.choice(best, left[best]);
      next[best] = bit;
      this.wake(best);
      if (this.propagate(next) && this.descend(next, depth + 1)) return true;
      this.failures--;
      left[best] &= ~bit;
      this.wake(best);
      if (!this.propagate(left)) return false;
    }
    return false;
  }

  /** The value that a variable had, if it can keep it. */
  private choice(id: number, bits: number): number {
    const had = (this.values ?? this.hints)?.[id];
    const old = had === undefined ? 0 : 1 << (had - this.grid.slots[id].values[0]);
    if (bits & old) return old;
    for (let skip = this.random.below(SIZES[bits]); skip > 0; skip--) bits &= bits - 1;
    return bits & -bits;
  }
}
