// How each of the kit's constraints narrows candidates that are kept as bits, for the fitter.
import { holds } from "../../../kit/compile/check.js";
import { slotsOf, type Grid, type Slot } from "../../../kit/compile/grid.js";
import type { Constraint } from "../../../kit/constraints/data.js";
import { diagramOf } from "../../../kit/model/diagram.js";
import { DIGIT_COUNTS as SIZES, lowest } from "../../../rules/sums/sum.js";
import { recent, remembered } from "../../../util/arrays.js";

/** By a variable's id, a bit for each value that it may still take. */
export type Candidates = Int32Array;

/** For each set of candidates of one variable, those that another may then have. */
export interface Arc {
  to: number;
  partners: Uint16Array;
}

export interface Narrowing {
  on: number[];
  /** For two variables: all that it says, from each of them. */
  arcs?: Arc[];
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

const tables = recent<string, Uint16Array>(256);

function arcsOf(one: Slot, other: Slot, test: (a: number, b: number) => boolean): Arc[] {
  const partnersOf = (rows: number[]): Uint16Array =>
    tables(rows.join(), () => {
      const table = new Uint16Array(1 << rows.length);
      for (let bits = 1; bits < table.length; bits++) table[bits] = table[bits & (bits - 1)] | rows[lowest(bits)];
      return table;
    });
  const rows = one.values.map((a) => bitsOf(other, (b) => test(a, b)));
  const columns = other.values.map((_, b) => rows.reduce((bits, row, a) => bits | (((row >> b) & 1) << a), 0));
  return [
    { to: other.id, partners: partnersOf(rows) },
    { to: one.id, partners: partnersOf(columns) },
  ];
}

/** Whether a constraint holds where its variables have these values. */
function testOf(grid: Grid, constraint: Constraint, slots: readonly Slot[]): (...held: number[]) => boolean {
  const values: number[] = [];
  return (...held) => {
    slots.forEach(({ id }, index) => (values[id] = held[index]));
    return holds(grid, constraint, values);
  };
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
  const passes = testOf(grid, constraint, slots);
  if (slots.length === 1) {
    const bits = bitsOf(slots[0], passes);
    return (left) => (left[on[0]] &= bits) !== 0;
  }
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

export const narrowingsOn = remembered((grid: Grid) =>
  remembered((constraint: Constraint): Narrowing => {
    // A group reaches beyond its seeds.
    const slots = constraint.kind === "group" ? grid.slots : variablesIn(constraint);
    const on = slots.map(({ id }) => id);
    if (on.length !== 2) {
      const isDear = on.length > 2 && constraint.kind !== "distinct";
      return { on, arcs: undefined, isDear, narrow: narrowOf(grid, constraint, slots) };
    }
    const arcs = arcsOf(
      slots[0],
      slots[1],
      constraint.kind === "pair" ? constraint.test : testOf(grid, constraint, slots),
    );
    const narrow: Narrowing["narrow"] = (left) =>
      arcs.every(({ to, partners }, side) => (left[to] &= partners[left[on[side]]]) !== 0);
    return { on, arcs, isDear: false, narrow };
  }),
);
