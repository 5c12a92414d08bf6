// The plain test of each constraint on a finished board. It shares nothing with the judge or the model.
import { times } from "../../util/arrays.js";
import type { Variable } from "../board.js";
import type { Constraint } from "../constraints/data.js";
import { shapeOf, twinsAmong } from "../polyominoes.js";
import { slotsOf, type Grid, type Slot } from "./grid.js";
import { crowdAmong } from "./matching.js";
import { keepsOrder } from "./waypoints.js";

/** By a variable's id. */
export type Values = readonly number[];

/** What can be reached through variables that pass a test, from the starts that do. It may stop once it has `enough`. */
export function flood(
  grid: Grid,
  starts: readonly Variable[],
  passes: (slot: Slot) => boolean,
  { diagonal = false, enough = Infinity } = {},
): Set<Slot> {
  const reached = new Set(slotsOf(starts).filter(passes));
  for (const slot of reached) {
    if (reached.size >= enough) break;
    for (const other of grid.neighboursOf(slot, diagonal)) if (passes(other)) reached.add(other);
  }
  return reached;
}

/** The areas that those of some variables form which pass a test, in the order of their first ones. */
export function areasAmong(
  grid: Grid,
  on: readonly Variable[],
  passes: (slot: Slot) => boolean,
  diagonal = false,
): Slot[][] {
  const left = new Set(slotsOf(on).filter(passes));
  const areas: Slot[][] = [];
  for (const first of left) {
    areas.push([...flood(grid, [first], (slot) => left.has(slot), { diagonal })].sort((a, b) => a.id - b.id));
    for (const slot of areas[areas.length - 1]) left.delete(slot);
  }
  return areas;
}

function areDistinct(on: readonly Slot[], values: Values): boolean {
  return new Set(times(on.length, (at) => values[on[at].id])).size === on.length;
}

function holdAll(grid: Grid, constraints: readonly Constraint[], values: Values): boolean {
  return constraints.every((each) => holds(grid, each, values));
}

function holdsOne(grid: Grid, options: readonly Constraint[][], values: Values): boolean {
  return options.some((option) => holdAll(grid, option, values));
}

/** It has no closures, as V8 would make room for their variables on every call. */
export function holds(grid: Grid, constraint: Constraint, values: Values): boolean {
  const on = slotsOf(constraint.on);
  switch (constraint.kind) {
    case "is":
      return constraint.test(values[on[0].id]);
    case "pair":
      return constraint.test(values[on[0].id], values[on[1].id]);
    case "distinct":
      return areDistinct(on, values);
    case "order":
      return keepsOrder(grid, constraint, values);
    case "count": {
      const { value, least, most } = constraint;
      let count = 0;
      for (let at = 0; at < on.length; at++) if (values[on[at].id] === value) count++;
      return count >= least && count <= most;
    }
    case "sequence": {
      const { start, next, accepts } = constraint.automaton;
      let state = start;
      for (let at = 0; at < on.length && state !== null; at++) state = next(state, values[on[at].id], at);
      return state !== null && (accepts?.(state) ?? true);
    }
    case "either":
      return holdsOne(grid, constraint.options, values);
    case "when":
      return values[on[0].id] !== constraint.value || holdAll(grid, constraint.then, values);
    default:
      return lieRight(grid, constraint, values);
  }
}

/** The constraints on how the variables of one value lie together. */
function lieRight(
  grid: Grid,
  constraint: Constraint<"connected" | "group" | "polyominoes" | "matching" | "pieces">,
  values: Values,
): boolean {
  const on = slotsOf(constraint.on);
  switch (constraint.kind) {
    case "connected": {
      const members = new Set(on.filter(({ id }) => values[id] === constraint.value));
      const starts = constraint.to ?? [...members].slice(0, 1);
      return flood(grid, starts, (slot) => members.has(slot), constraint).size === members.size;
    }
    case "group": {
      const group = flood(grid, on, ({ id }) => values[id] === constraint.value);
      const avoids = slotsOf(constraint.avoid).every((slot) => !group.has(slot));
      return avoids && group.size >= constraint.least && group.size <= constraint.most;
    }
    case "polyominoes": {
      const found = constraint.areas.map((area) => {
        const cells = area.filter(({ index }) => values[index] === constraint.value);
        return { cells, name: shapeOf(cells, constraint.shapes) ?? "" };
      });
      return found.every(({ name }) => name !== "") && (constraint.twins || !twinsAmong(found));
    }
    case "matching": {
      const members = new Set<Variable>(on.filter(({ id }) => values[id] === constraint.value));
      const { owners } = constraint;
      return (
        members.size === owners.length && !crowdAmong(owners, ({ cells }) => cells.filter((cell) => members.has(cell)))
      );
    }
    case "pieces": {
      const areas = areasAmong(grid, on, ({ id }) => values[id] === constraint.value, constraint.diagonal);
      const areaOf = new Map(areas.flatMap((area) => area.map((slot): [Variable, Slot[]] => [slot, area])));
      const isArea = (shape: readonly Variable[]): boolean =>
        shape.every((cell) => areaOf.get(cell) === areaOf.get(shape[0])) &&
        new Set(shape).size === areaOf.get(shape[0])?.length;
      const found = constraint.kinds.map(
        ({ shapes }) => new Set(shapes.filter(isArea).map(([first]) => areaOf.get(first))),
      );
      const isEachThere = constraint.kinds.every(({ amount }, kind) => found[kind].size === amount);
      return isEachThere && areas.every((area) => found.some((own) => own.has(area)));
    }
  }
}
