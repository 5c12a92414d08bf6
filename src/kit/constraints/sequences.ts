// Constraints that an automaton reads, one variable after another.
import type { Variable } from "../board.js";
import { checked, made, need, needValue, rangeOf, variablesOf } from "./arguments.js";
import type { Amount, Automaton, Constraint } from "./data.js";

/** One state is read on with every value, so `next` may not change it. */
function frozenState<State>(state: State): State {
  if (state === null || (typeof state !== "object" && typeof state !== "function")) return state;
  if (!Array.isArray(state) && Object.getPrototypeOf(state) !== Object.prototype)
    throw new TypeError("a state of a sequence is a number, text, or a list or plain object of those");
  for (const key in state) frozenState(state[key]);
  return Object.freeze(state);
}

/** The same for equal states, and only for those. JSON would write Infinity as it does null. */
export function stateKey(state: unknown): unknown {
  if (typeof state === "string") return JSON.stringify(state);
  if (typeof state !== "object" || state === null) return state;
  let key = "{";
  if (Array.isArray(state)) for (let at = 0; at < state.length; at++) key += `${stateKey(state[at])},`;
  else for (const name in state) key += `${name}:${stateKey(state[name as keyof object])},`;
  return `${key}}`;
}

/** The automaton accepts their values, in this order. It suits a long line, if it has few states. */
export function sequence<State>(cells: readonly Variable[], automaton: Automaton<State>, says?: string): Constraint {
  const isWhole = typeof automaton?.next === "function" && automaton.start !== undefined && automaton.start !== null;
  need("sequence", "{ start, next }", automaton, isWhole);
  const next: Automaton<State>["next"] = (state, value, index) => {
    const result = automaton.next(state, value, index);
    need("sequence", "next to give a state or null", result, result !== undefined && result !== false);
    return frozenState(result);
  };
  const [start, accepts] = [frozenState(automaton.start), automaton.accepts && checked("sequence", automaton.accepts)];
  const { key, outcome } = automaton;
  return made("sequence", cells, says, { kind: "sequence", automaton: { start, next, accepts, key, outcome } });
}

/** A `sequence` on the cells of a cage. Solvers list its ways without those that repeat a digit in a line, and draw on them there. */
export function combination<State>(cells: readonly Variable[], automaton: Automaton<State>, says?: string): Constraint {
  return Object.assign(sequence(cells, automaton, says), { isCombination: true });
}

/** The most ways to fill its cells that a table may have: 17 shaded cells, or 5 digits from 1 to 9. */
const LARGEST_TABLE = 1 << 17;

/** The values of a few cells pass any test. */
export function table(cells: readonly Variable[], test: (values: number[]) => boolean, says?: string): Constraint {
  const ways = variablesOf("table", cells).reduce((product, { values }) => product * values.length, 1);
  if (ways > LARGEST_TABLE) {
    throw new RangeError(`table tries every way to fill its cells, and ${cells.length} have too many: use sequence`);
  }
  const passes = checked("table", test);
  // A state is the values so far, as the digits of one number.
  const accepts = (state: number): boolean => {
    const held = cells.toReversed().map(({ values }) => {
      const index = state % values.length;
      state = (state - index) / values.length;
      return values[index];
    });
    return passes(held.reverse());
  };
  const next = (state: number, value: number, index: number): number =>
    state * cells[index].values.length + value - cells[index].values[0];
  return made("table", cells, says, { kind: "sequence", automaton: { start: 0, next, accepts } });
}

/** Those of the cells that have this value are exactly one of the shapes. */
export function placements(
  cells: readonly Variable[],
  value: number,
  shapes: readonly (readonly Variable[])[],
  says?: string,
): Constraint {
  needValue("placements", value);
  need("placements", "a list of shapes", shapes, Array.isArray(shapes) && shapes.every(Array.isArray));
  const inside = shapes.filter((shape) => variablesOf("placements", shape).every((cell) => cells.includes(cell)));
  // A state is the shapes that still fit.
  const next = (left: number[], held: number, index: number): number[] | null => {
    const fitting = left.filter((shape) => inside[shape].includes(cells[index]) === (held === value));
    return fitting.length > 0 ? fitting : null;
  };
  const automaton = { start: [...inside.keys()], next, accepts: (left: number[]) => left.length > 0 };
  return made("placements", cells, says, { kind: "sequence", automaton });
}

/** Their values, each times its weight if there are `weights`, add up to so much. */
export function sum(
  cells: readonly Variable[],
  amount: Amount,
  { weights, says }: { weights?: readonly number[]; says?: string } = {},
): Constraint {
  const range = rangeOf("sum", amount, -Infinity);
  need("sum", "a weight for each cell", weights, !weights || weights.length === cells.length);
  const next = (total: number, value: number, index: number): number => total + value * (weights?.[index] ?? 1);
  const accepts = (total: number): boolean => total >= range.least && total <= range.most;
  const automaton = { start: 0, next, accepts, key: `sum ${range.least} ${range.most} ${weights}` };
  const linear =
    range.least === range.most ? { weights: weights ?? cells.map(() => 1), total: range.least } : undefined;
  return made("sum", cells, says, { kind: "sequence", automaton, sum: weights ? undefined : range, linear });
}

/** Their values multiply to so much. */
export function product(cells: readonly Variable[], value: number, says?: string): Constraint {
  needValue("product", value);
  // A state is what the rest must multiply to or, for a product of 0, is 1 once a 0 has come.
  const next = (rest: number, held: number): number | null => {
    if (value === 0) return held === 0 ? 1 : rest;
    return rest > 0 && rest % held === 0 ? rest / held : null;
  };
  const automaton = { start: value, next, accepts: (rest: number) => rest === 1, key: `product ${value}` };
  return made("product", cells, says, { kind: "sequence", automaton, isCombination: true });
}

/** Looking along each ray until another value stops the view, so many are seen with this value in all. */
export function sight(
  rays: readonly (readonly Variable[])[],
  value: number,
  amount: Amount,
  says?: string,
): Constraint {
  need("sight", "a list of rays", rays, Array.isArray(rays) && rays.every(Array.isArray));
  needValue("sight", value);
  const range = rangeOf("sight", amount);
  const isFirst = rays.flatMap((ray) => ray.map((_, index) => index === 0));
  // A state is twice the number seen, and one more while the view is stopped.
  const next = (state: number, held: number, index: number): number | null => {
    const after = held === value && (isFirst[index] || state % 2 === 0) ? (state & ~1) + 2 : state | 1;
    return after >> 1 > range.most ? null : after;
  };
  const automaton = {
    start: 0,
    next,
    accepts: (state: number) => state >> 1 >= range.least && state >> 1 <= range.most,
  };
  return made("sight", rays.flat(), says, { kind: "sequence", automaton, sight: { value, ...range } });
}

/** Those of the cells that have this value stand in runs of these lengths, in order, with a gap between any two. */
export function runs(cells: readonly Variable[], value: number, lengths: readonly number[], says?: string): Constraint {
  needValue("runs", value);
  const areLengths = Array.isArray(lengths) && lengths.every((length) => Number.isInteger(length) && length > 0);
  need("runs", "a list of lengths from 1", lengths, areLengths);
  // A state is a place in the line as it would be with all its gaps closed up to one cell, from a gap before it.
  let end = 0;
  const gaps = new Set([0, ...lengths.map((length) => (end += length + 1))]);
  const next = (state: number, held: number): number | null => {
    if (held === value) return state < end && !gaps.has(state + 1) ? state + 1 : null;
    return gaps.has(state) ? state : gaps.has(state + 1) ? state + 1 : null;
  };
  const automaton = { start: 0, next, accepts: (state: number) => state >= end - 1, key: `runs ${value} ${lengths}` };
  return made("runs", cells, says, { kind: "sequence", automaton, runs: { value, lengths } });
}
