// Which cells may not hold the same digit, as read off the statements of the rules.
import type { PeerGroup } from "../../genre/genre.js";
import type { Constraint } from "../constraints/data.js";
import { chainOf } from "./chain.js";
import { slotsOf, type Grid } from "./grid.js";
import type { Statement } from "./statements.js";

/** Whether no two of its variables can be equal. */
export function keepsApart(constraint: Constraint): boolean {
  if (constraint.kind !== "pair") return constraint.kind === "distinct";
  return constraint.on[0].values.every((value) => !constraint.test(value, value));
}

export function peerGroupsOf(grid: Grid, statements: readonly Statement[]): PeerGroup[] {
  const stated = statements.flatMap(({ constraint }): PeerGroup[] => {
    const on = slotsOf(constraint.on);
    if (on.some(({ role }) => role !== "digit")) return [];
    const cells = on.map(({ index }) => index);
    if (constraint.kind === "count") return constraint.most === 1 ? [{ cells, digit: constraint.value }] : [];
    return keepsApart(constraint) ? [{ cells }] : [];
  });
  return chainOf(grid).chain ? [...stated, { cells: grid.cells.map(({ index }) => index) }] : stated;
}
