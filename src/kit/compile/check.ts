// The plain test of each constraint on a finished board. It shares nothing with the judge or the model.
import { countOf } from "../../util/arrays.js";
import type { Variable } from "../board.js";
import type { Constraint } from "../constraints.js";
import { shapeOf, twinsAmong } from "../polyominoes.js";
import { slotsOf, type Grid, type Slot } from "./grid.js";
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

export function holds(grid: Grid, constraint: Constraint, values: Values): boolean {
  const on = slotsOf(constraint.on);
  const held = on.map(({ id }) => values[id]);
  const all = (constraints: Constraint[]): boolean => constraints.every((each) => holds(grid, each, values));
  switch (constraint.kind) {
    case "is":
      return constraint.test(held[0]);
    case "pair":
      return constraint.test(held[0], held[1]);
    case "distinct":
      return new Set(held).size === held.length;
    case "order":
      return keepsOrder(grid, constraint, values);
    case "count": {
      const count = countOf(held, (value) => value === constraint.value);
      return count >= constraint.least && count <= constraint.most;
    }
    case "sequence": {
      const { start, next, accepts } = constraint.automaton;
      const last = held.reduce((state, value, index) => (state === null ? null : next(state, value, index)), start);
      return last !== null && (accepts?.(last) ?? true);
    }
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
    case "either":
      return constraint.options.some(all);
    case "when":
      return held[0] !== constraint.value || all(constraint.then);
  }
}
