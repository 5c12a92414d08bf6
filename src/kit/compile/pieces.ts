// The places where the pieces of a `pieces` constraint can lie, and what they are called.
import type { Variable } from "../board.js";
import type { Constraint } from "../constraints/data.js";
import { say, sayFor } from "../words/index.js";
import { flood } from "./check.js";
import { slotsOf, type Grid, type Slot } from "./grid.js";

export interface Berth {
  /** Its index among the constraint's `kinds`. */
  kind: number;
  cells: readonly Slot[];
  /** The cells that would join it. */
  border: readonly Slot[];
}

export interface Berths {
  all: Berth[];
  /** For each cell, the indices of those that cover it. */
  through: Map<Slot, number[]>;
}

const known = new WeakMap<Constraint, Berths>();

/** Each shape once, and none that is in parts or leaves the constraint's cells. */
export function berthsOf(grid: Grid, constraint: Constraint<"pieces">): Berths {
  if (known.has(constraint)) return known.get(constraint) as Berths;
  const through = new Map(slotsOf(constraint.on).map((slot): [Slot, number[]] => [slot, []]));
  const [all, seen] = [[] as Berth[], new Set<string>()];
  constraint.kinds.forEach(({ shapes }, kind) => {
    for (const shape of shapes) {
      const own = new Set(slotsOf(shape));
      const cells = [...own].sort((a, b) => a.id - b.id);
      const key = `${kind} ${cells.map(({ id }) => id)}`;
      if (cells.length === 0 || seen.has(key) || !cells.every((slot) => through.has(slot))) continue;
      if (flood(grid, [cells[0]], (slot) => own.has(slot), constraint).size < own.size) continue;
      seen.add(key);
      const near = new Set(cells.flatMap((slot) => grid.neighboursOf(slot, constraint.diagonal)));
      for (const slot of cells) through.get(slot)?.push(all.length);
      all.push({ kind, cells, border: [...near].filter((slot) => through.has(slot) && !own.has(slot)) });
    }
  });
  known.set(constraint, { all, through });
  return { all, through };
}

/** "ship of 3" or, for any other count, "ships of 3". */
export function pieceName({ noun, kinds }: Constraint<"pieces">, kind: number, count = 1): string {
  return sayFor(count, "piece", { noun, size: kinds[kind].size });
}

/** "r1c1–r1c4" for cells in a line, and otherwise "r1c1+r1c2+r2c1". They are in order, and joined. */
export function spanName(cells: readonly Variable[]): string {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const isStraight = [0, 1].some((axis) => cells.every(({ at }) => at[axis] === first.at[axis]));
  if (isStraight && first !== last) return say("span", { first: first.name, last: last.name });
  return cells.map(({ name }) => name).join("+");
}
