// What a rule or a clue can say. A constraint is plain data: compile/ judges it, and model/ states it for the solvers.
// The last argument of each, `says`, is a clause for hints and for Check that tells what must hold.
import type { Point } from "../board/types.js";
import type { Cell, Variable } from "./board.js";
import type { Shapes } from "./polyominoes.js";

/** Exactly so many, or a range with both ends included. */
export type Amount = number | { least?: number; most?: number };

/** Reads variables' values in turn. A state is a number, text, or a list or object of those; null is a dead end. */
export interface Automaton<State = unknown> {
  start: State;
  next(state: State, value: number, index: number): State | null;
  /** Whether the last state will do. By default any does. */
  accepts?(state: State): boolean;
  /** For speed: a name that only automata have which do just the same on as many cells. */
  key?: string;
}

interface Range {
  least: number;
  most: number;
}

/** The values, each times its weight, add up to exactly so much. */
export interface Linear {
  weights: readonly number[];
  total: number;
}

export interface Runs {
  value: number;
  lengths: readonly number[];
}

/** One of those that `matching` gives a cell each. A clue with other `cells` will do. */
export interface Owner {
  /** Such as "the tree at r2c2". */
  name: string;
  at: Point;
  /** The cells that it could have. */
  cells: readonly Variable[];
}

/** There are so many pieces of so many cells, each of which is one of the shapes. */
export interface PieceKind {
  size: number;
  amount: number;
  shapes: readonly (readonly Variable[])[];
}

type Shape =
  | { kind: "is"; test(value: number): boolean }
  | { kind: "pair"; test(one: number, other: number): boolean }
  | { kind: "distinct" }
  | { kind: "order" }
  | ({ kind: "count"; value: number } & Range)
  | {
      kind: "sequence";
      automaton: Automaton;
      isCombination?: boolean;
      sum?: Range;
      linear?: Linear;
      runs?: Runs;
      sight?: Range & { value: number };
    }
  | { kind: "connected"; value: number; diagonal: boolean; to?: readonly Variable[] }
  | ({ kind: "group"; value: number; avoid: readonly Variable[] } & Range)
  | { kind: "polyominoes"; value: number; areas: readonly (readonly Cell[])[]; shapes: Shapes; twins: boolean }
  | { kind: "matching"; value: number; owners: readonly Owner[]; noun: string }
  | { kind: "pieces"; value: number; kinds: readonly PieceKind[]; noun: string; diagonal: boolean }
  | { kind: "either"; options: Constraint[][] }
  | { kind: "when"; value: number; then: Constraint[] };

export type Constraint<Kind extends Shape["kind"] = Shape["kind"]> = Extract<Shape, { kind: Kind }> & {
  on: readonly Variable[];
  says?: string;
};

/** Lists may nest, and whatever is false, null or undefined in them is passed over. */
export type Constraints = Constraint | false | null | undefined | readonly Constraints[];

type Variables = Variable | readonly Variable[];

export function listOf(constraints: Constraints): Constraint[] {
  if (Array.isArray(constraints)) return constraints.flatMap(listOf);
  if (constraints && !(constraints as Constraint).on)
    throw new TypeError(`it gives ${shown(constraints)}, which is no constraint`);
  return constraints ? [constraints as Constraint] : [];
}

function shown(value: unknown): string {
  if (typeof value === "object" && value !== null && "values" in value && "name" in value)
    return `the cell ${value.name}`;
  return typeof value === "function" ? "a function" : Array.isArray(value) ? "a list" : String(JSON.stringify(value));
}

function need(caller: string, what: string, value: unknown, isRight: boolean): void {
  if (!isRight) throw new TypeError(`${caller} needs ${what}, but got ${shown(value)}`);
}

function needValue(caller: string, value: number): void {
  need(caller, "a value such as 0 or 1", value, Number.isInteger(value));
}

function variablesOf(caller: string, given: Variables): readonly Variable[] {
  const list: readonly Variable[] = Array.isArray(given) ? given : [given];
  for (const item of list) need(caller, "cells", item, Array.isArray(item?.values));
  return list;
}

function made(caller: string, on: Variables, says: unknown, shape: Shape): Constraint {
  const variables = variablesOf(caller, on);
  if ("value" in shape) needValue(caller, shape.value);
  variables[0]?.meter.note(variables.length);
  // As the callback of `map`, a constraint gets an index for `says`.
  return { ...shape, on: variables, says: typeof says === "string" ? says : undefined };
}

function rangeOf(caller: string, amount: Amount, lowest = 0): Range {
  const {
    least = lowest,
    most = Infinity,
    ...rest
  } = typeof amount === "number" ? { least: amount, most: amount } : (amount ?? { least: NaN });
  const isRight =
    typeof amount !== "string" &&
    Object.keys(rest).length === 0 &&
    [least, most].every((end) => Number.isInteger(end) || Math.abs(end) === Infinity);
  need(caller, "a whole number or { least, most }", amount, isRight);
  return { least, most };
}

/** A test that forgets its `return` would otherwise just leave every board without a solution. */
function checked<Args extends unknown[]>(caller: string, test: (...args: Args) => boolean): (...args: Args) => boolean {
  need(caller, "a function", test, typeof test === "function");
  return (...args) => {
    const result = test(...args);
    need(caller, "its function to give true or false", result, typeof result === "boolean");
    return result;
  };
}

/** A variable has this value, or one that passes the test. */
export function is(variable: Variable, value: number | ((value: number) => boolean), says?: string): Constraint {
  need("is", "one cell", variable, !Array.isArray(variable));
  need("is", "a number or a function", value, typeof value === "number" || typeof value === "function");
  const test = typeof value === "number" ? (held: number) => held === value : checked("is", value);
  return made("is", [variable], says, { kind: "is", test });
}

/** Two variables pass a test. `relation` stands between their names, as "is greater than" does, or `says` it all. */
export function pair(
  one: Variable,
  other: Variable,
  test: (one: number, other: number) => boolean,
  relation?: string | { says: string },
): Constraint {
  const passes = checked("pair", test);
  const says = typeof relation === "string" ? `${one?.name} ${relation} ${other?.name}` : relation?.says;
  return one === other
    ? made("pair", [one], says, { kind: "is", test: (value) => passes(value, value) })
    : made("pair", [one, other], says, { kind: "pair", test: passes });
}

/** No value comes twice. */
export function distinct(cells: readonly Variable[], says?: string | number): Constraint {
  return made("distinct", cells, says, { kind: "distinct" });
}

/** So many of them have this value. */
export function count(cells: readonly Variable[], value: number, amount: Amount, says?: string): Constraint {
  return made("count", cells, says, { kind: "count", value, ...rangeOf("count", amount) });
}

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
  for (const name in state) key += `${name}:${stateKey(state[name as keyof object])},`;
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
  return made("sequence", cells, says, { kind: "sequence", automaton: { start, next, accepts, key: automaton.key } });
}

/** A `sequence` on the cells of a cage. Solvers list its ways without those that repeat a digit in a line, and draw on them there. */
export function combination<State>(cells: readonly Variable[], automaton: Automaton<State>, says?: string): Constraint {
  return { ...(sequence(cells, automaton, says) as Constraint<"sequence">), isCombination: true };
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

/** Their values, which are 1 or more, multiply to so much. */
export function product(cells: readonly Variable[], value: number, says?: string): Constraint {
  needValue("product", value);
  const next = (rest: number, held: number): number | null => (rest > 0 && rest % held === 0 ? rest / held : null);
  const automaton = { start: value, next, accepts: (rest: number) => rest === 1 };
  return made("product", cells, says, { kind: "sequence", automaton, isCombination: true });
}

/**
 * In each of the areas, which share no cells, those that have this value form one of the shapes. Without `twins`, two
 * of one shape never share an edge.
 */
export function polyominoes(
  areas: readonly (readonly Cell[])[],
  value: number,
  shapes: Shapes,
  { twins = true, says }: { twins?: boolean; says?: string } = {},
): Constraint {
  need("polyominoes", "a list of areas", areas, Array.isArray(areas) && areas.every(Array.isArray));
  const cells: readonly Cell[] = areas.flat();
  need(
    "polyominoes",
    "areas of cells, none of them twice",
    areas,
    new Set(cells).size === cells.length && cells.every((cell) => cell?.adjacent),
  );
  const drawings = typeof shapes === "object" && shapes !== null ? Object.values(shapes) : [];
  need(
    "polyominoes",
    'shapes such as { L: "###/#.." }',
    shapes,
    drawings.length > 0 && drawings.every((rows) => /^[./]*#[#./]*$/.test(rows)),
  );
  return made("polyominoes", cells, says, { kind: "polyominoes", value, areas, shapes, twins });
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

/**
 * Those of the cells that have this value, if there are any, form one area. With `to` they may form several, of which
 * each holds one of those cells. With `diagonal`, cells that touch at a corner are joined too.
 */
export function connected(
  cells: readonly Variable[],
  value: number,
  { to, diagonal = false, says }: { to?: readonly Variable[]; diagonal?: boolean; says?: string } = {},
): Constraint {
  return made("connected", cells, says, { kind: "connected", value, diagonal, to: to && variablesOf("connected", to) });
}

/**
 * The areas of this value that hold any of the seeds have so many cells in all, and none of those to `avoid`. A seed
 * with another value is in no area.
 */
export function group(
  seeds: Variables,
  value: number,
  size: Amount,
  { avoid = [], says }: { avoid?: readonly Variable[]; says?: string } = {},
): Constraint {
  return made("group", seeds, says, {
    kind: "group",
    value,
    avoid: variablesOf("group", avoid),
    ...rangeOf("group", size),
  });
}

/** The path runs from the first of the cells to the last, through the others in turn. Only `waypoints` states it. */
export function order(cells: readonly Variable[]): Constraint {
  return made("order", cells, undefined, { kind: "order" });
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

/**
 * The owners can be paired off with those of the cells that have this value, each with one that it could have. Which
 * has which is no part of the answer. `noun` is what hints call an owner.
 */
export function matching(
  cells: readonly Variable[],
  value: number,
  owners: readonly Owner[],
  { noun = "clue", says }: { noun?: string; says?: string } = {},
): Constraint {
  const isOwner = (owner: Owner): boolean => typeof owner?.name === "string" && Array.isArray(owner.at);
  need("matching", "a list of { name, at, cells }", owners, Array.isArray(owners) && owners.every(isOwner));
  const all = new Set(variablesOf("matching", cells));
  const within = owners.map(({ name, at, cells }) => ({
    name,
    at,
    cells: [...new Set(variablesOf("matching", cells))].filter((cell) => all.has(cell)),
  }));
  return made("matching", [...all], says, { kind: "matching", value, owners: within, noun });
}

/**
 * Each area of this value among the cells is a shape of some kind, and each kind has its amount of them. With
 * `diagonal`, cells that touch at a corner are in one area. `noun` is what hints call a piece.
 */
export function pieces(
  cells: readonly Variable[],
  value: number,
  kinds: readonly PieceKind[],
  { noun = "piece", diagonal = false, says }: { noun?: string; diagonal?: boolean; says?: string } = {},
): Constraint {
  const isKind = (kind: PieceKind): boolean => Number.isInteger(kind?.amount) && Array.isArray(kind.shapes);
  need("pieces", "a list of { size, amount, shapes }", kinds, Array.isArray(kinds) && kinds.every(isKind));
  for (const { shapes } of kinds)
    for (const shape of shapes) variablesOf("pieces", shape)[0]?.meter.note(4 * shape.length);
  return made("pieces", [...new Set(cells)], says, { kind: "pieces", value, kinds, noun, diagonal });
}

/** At least one of the options holds. An option is a constraint, or a list of them that all hold. */
export function either(options: readonly Constraints[], says?: string): Constraint {
  need("either", "a list of options", options, Array.isArray(options));
  const lists = options.filter(Boolean).map(listOf);
  return made("either", [...new Set(lists.flat().flatMap(({ on }) => on))], says, { kind: "either", options: lists });
}

/** Some constraints hold if a variable has this value. */
export function when(variable: Variable, value: number, then: Constraints): Constraint {
  need("when", "one cell", variable, !Array.isArray(variable));
  return made("when", [variable], undefined, { kind: "when", value, then: listOf(then) });
}
