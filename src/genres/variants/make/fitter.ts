// Fits a solution to clues that are drawn one by one. The oracle cannot be asked to give up after so much work, so
// this is a small search of its own: candidates as bits, each constraint narrowing them alone, and branching where
// failures have gathered (Boussemart, Hemery, Lecoutre and Sais). It proves nothing that a puzzle relies on.
import { holds, type Values } from "../../../kit/compile/check.js";
import { slotsOf, type Grid, type Slot } from "../../../kit/compile/grid.js";
import type { Constraint } from "../../../kit/constraints/data.js";
import { diagramOf } from "../../../kit/model/diagram.js";
import { DIGIT_COUNTS as SIZES, lowest } from "../../../rules/sums/sum.js";
import { remembered } from "../../../util/arrays.js";
import type { Random } from "../../../util/random.js";

/** By a variable's id, a bit for each value that it may still take. */
type Candidates = Int32Array;

interface Narrowing {
  on: number[];
  /** Set if it waits for the others. */
  isDear: boolean;
  /** False if nothing is left. */
  narrow(left: Candidates): boolean;
}

const bitsOf = ({ values }: Slot, test: (value: number) => boolean): number =>
  values.reduce((bits, value, index) => (test(value) ? bits | (1 << index) : bits), 0);
/** A longer sequence that knows its digits to differ is too large to go through at every step. */
const LONGEST_DISTINCT = 5;

function variablesIn(constraint: Constraint): Slot[] {
  const inner =
    constraint.kind === "when" ? constraint.then : constraint.kind === "either" ? constraint.options.flat() : [];
  return [...new Set([...slotsOf(constraint.on), ...inner.flatMap(variablesIn)])];
}

function ofPair(one: Slot, other: Slot, test: (a: number, b: number) => boolean): Narrowing["narrow"] {
  const partnersOf = (rows: number[]): Uint16Array => {
    const table = new Uint16Array(1 << rows.length);
    for (let bits = 1; bits < table.length; bits++) table[bits] = table[bits & (bits - 1)] | rows[lowest(bits)];
    return table;
  };
  const rows = one.values.map((a) => bitsOf(other, (b) => test(a, b)));
  const there = partnersOf(rows);
  const back = partnersOf(other.values.map((_, b) => rows.reduce((bits, row, a) => bits | (((row >> b) & 1) << a), 0)));
  const [a, b] = [one.id, other.id];
  return (left) => (left[b] &= there[left[a]]) !== 0 && (left[a] &= back[left[b]]) !== 0;
}

/** Naked singles and, in a house, hidden ones. */
function ofDistinct(on: readonly number[], isHouse: boolean): Narrowing["narrow"] {
  return (left) => {
    let once = 0;
    let twice = 0;
    let placed = 0;
    for (let index = 0; index < on.length; index++) {
      const bits = left[on[index]];
      twice |= once & bits;
      once |= bits;
      if (bits & (bits - 1)) continue;
      if (placed & bits) return false;
      placed |= bits;
    }
    if (SIZES[once] < on.length) return false;
    const hidden = isHouse ? once & ~twice : 0;
    for (let index = 0; index < on.length; index++) {
      const bits = left[on[index]];
      if (!(bits & (bits - 1))) continue;
      const own = bits & hidden;
      if (own & (own - 1) || (left[on[index]] = own || bits & ~placed) === 0) return false;
    }
    return true;
  };
}

function ofSequence(grid: Grid, constraint: Constraint<"sequence">): Narrowing["narrow"] | undefined {
  const slots = slotsOf(constraint.on);
  const differ =
    slots.length <= LONGEST_DISTINCT &&
    new Set(slots).size === slots.length &&
    [...grid.lines, ...grid.regions].some((house) => slots.every((slot) => slotsOf(house).includes(slot)));
  const diagram = differ ? diagramOf(constraint)?.distinct : diagramOf(constraint);
  if (!diagram) return undefined;
  const { owner, starts, supported } = diagram;
  const ids = owner.map((variable) => slots[variable].id);
  const bits = owner.map((variable, choice) => 1 << (choice - starts[variable]));
  const allowed = new Uint8Array(ids.length);
  return (left) => {
    for (let choice = 0; choice < ids.length; choice++) allowed[choice] = left[ids[choice]] & bits[choice] ? 1 : 0;
    if (diagram.count(allowed) === 0) return false;
    for (let choice = 0; choice < ids.length; choice++)
      if (!supported[choice] && (left[ids[choice]] &= ~bits[choice]) === 0) return false;
    return true;
  };
}

function narrowOf(grid: Grid, constraint: Constraint, slots: Slot[]): Narrowing["narrow"] {
  const on = slots.map(({ id }) => id);
  const values: number[] = [];
  const passes = (...held: number[]): boolean => {
    on.forEach((id, index) => (values[id] = held[index]));
    return holds(grid, constraint, values);
  };
  if (slots.length === 1) {
    const bits = bitsOf(slots[0], passes);
    return (left) => (left[on[0]] &= bits) !== 0;
  }
  if (slots.length === 2) return ofPair(slots[0], slots[1], constraint.kind === "pair" ? constraint.test : passes);
  if (
    constraint.kind === "distinct" &&
    on.length === constraint.on.length &&
    slots.every(({ role }) => role === "digit")
  )
    return ofDistinct(on, on.length === grid.width);
  if (constraint.kind === "count") {
    const counted = slotsOf(constraint.on).map((slot) => [
      slot.id,
      bitsOf(slot, (value) => value === constraint.value),
    ]);
    return (left) => {
      const can = counted.filter(([id, bit]) => left[id] & bit);
      const open = can.filter(([id, bit]) => left[id] !== bit);
      const sure = can.length - open.length;
      if (can.length === constraint.least) for (const [id, bit] of open) left[id] = bit;
      else if (sure === constraint.most) for (const [id, bit] of open) left[id] &= ~bit;
      return can.length >= constraint.least && sure <= constraint.most;
    };
  }
  if (constraint.kind === "when") {
    const bit = bitsOf(slots[0], (value) => value === constraint.value);
    const inner = constraint.then.map((each) => narrowingsOn(grid)(each).narrow);
    const supposed = new Int32Array(grid.slots.length);
    return (left) => {
      if (left[on[0]] === bit) return inner.every((narrow) => narrow(left));
      if (!(left[on[0]] & bit)) return true;
      for (const id of on) supposed[id] = left[id];
      supposed[on[0]] = bit;
      if (!inner.every((narrow) => narrow(supposed))) left[on[0]] &= ~bit;
      return true;
    };
  }
  // Any other waits until its variables are known.
  const finished: Narrowing["narrow"] = (left) =>
    on.some((id) => SIZES[left[id]] > 1) || passes(...slots.map(({ id, values }) => values[lowest(left[id])]));
  return (constraint.kind === "sequence" && ofSequence(grid, constraint)) || finished;
}

const narrowingsOn = remembered((grid: Grid) =>
  remembered((constraint: Constraint): Narrowing => {
    // A group reaches beyond its seeds.
    const slots = constraint.kind === "group" ? grid.slots : variablesIn(constraint);
    const isDear = slots.length > 2 && constraint.kind !== "distinct";
    return { on: slots.map(({ id }) => id), isDear, narrow: narrowOf(grid, constraint, slots) };
  }),
);

/** A search starts afresh after so many failures, and each time after half as many more. */
const FIRST_RUN = 60;

export class Fitter {
  /** A solution of all that was adopted. At first there is none. */
  values: Values | undefined;
  /** How many times a constraint was looked at, a dear one counting for more. */
  work = 0;
  /** Whether the last search that failed had tried everything. */
  isExhausted = false;
  private root: Candidates;
  private readonly adopted: Narrowing[] = [];
  private readonly watchers: number[][];
  private readonly weights: Float64Array;
  private readonly queues: [cheap: number[], dear: number[]] = [[], []];
  private readonly isQueued: boolean[] = [];
  private readonly before: Candidates;
  private failures = 0;

  constructor(
    private readonly grid: Grid,
    private readonly random: Random,
    /** Values to try first, while there is no solution. */
    private readonly hints?: Values,
  ) {
    this.root = Int32Array.from(grid.slots, (slot) => bitsOf(slot, () => true));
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
      for (const id of narrowing.on) this.watchers[id].push(index);
      this.enqueue(index);
    }
    return this.propagate(left);
  }

  private drop(count: number): void {
    for (const { on } of this.adopted.splice(count)) for (const id of on) this.watchers[id].pop();
  }

  private enqueue(index: number): void {
    if (this.isQueued[index]) return;
    this.isQueued[index] = true;
    this.queues[this.adopted[index].isDear ? 1 : 0].push(index);
  }

  private wake(id: number): void {
    const own = this.watchers[id];
    for (let at = 0; at < own.length; at++) this.enqueue(own[at]);
  }

  private propagate(left: Candidates): boolean {
    const { adopted, isQueued, before } = this;
    const cheap = this.queues[0];
    const dear = this.queues[1];
    let isPossible = true;
    for (let index; (index = cheap.pop() ?? dear.pop()) !== undefined;) {
      isQueued[index] = false;
      if (!isPossible) continue;
      const { on, narrow, isDear } = adopted[index];
      this.work += isDear ? 3 * on.length : 1;
      for (let at = 0; at < on.length; at++) before[at] = left[on[at]];
      isPossible = narrow(left);
      // What it has just done seldom gives a dear one more to do, until its variables are all known.
      isQueued[index] = isDear && isPossible && on.some((id) => SIZES[left[id]] > 1);
      const isHeld = isQueued[index];
      for (let at = 0; at < on.length; at++) {
        if (!isPossible) this.weights[on[at]]++;
        else if (before[at] !== left[on[at]]) this.wake(on[at]);
      }
      if (isHeld) isQueued[index] = false;
    }
    return isPossible;
  }

  /** The constraints from `newest` on are those that the solution breaks, so their cells come first. */
  private search(root: Candidates, newest: number, most: number): boolean {
    const { weights } = this;
    for (let id = 0; id < weights.length; id++) weights[id] = 1 + Math.floor(weights[id] / 2);
    for (const id of new Set(this.adopted.slice(newest).flatMap(({ on }) => on))) weights[id] += 8;
    for (let run = FIRST_RUN; most > 0; most -= run, run += run >> 1) {
      this.failures = Math.min(run, most);
      if (this.descend(root.slice())) return true;
      if (this.failures > 0) return false;
    }
    return (this.isExhausted = false);
  }

  private descend(left: Candidates): boolean {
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
      const [next, bit] = [left.slice(), this.choice(best, left[best])];
      next[best] = bit;
      this.wake(best);
      if (this.propagate(next) && this.descend(next)) return true;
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
