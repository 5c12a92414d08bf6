// Numbers that a path meets in order. Only their order matters, so they close ranks when one is taken away.
import { pathFromEdges } from "../../board/path.js";
import type { Point } from "../../board/types.js";
import { firstFault, type Fault } from "../../genre/faults.js";
import type { Violation } from "../../genre/violations.js";
import { countOf } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import type { ClueKind, Site } from "../clues.js";
import type { Constraint } from "../constraints/data.js";
import { say } from "../words/index.js";
import type { Values } from "./check.js";
import { slotsOf, type Grid } from "./grid.js";
import type { Left } from "./judge.js";
import type { Placed, Rules, Setup } from "./rules.js";

/** From the first to the last. */
export function waypointsIn(clues: readonly Placed[]): Placed[] {
  return clues.filter(({ kind }) => kind.isRanked).sort((one, other) => Number(one.value) - Number(other.value));
}

/** The first and the last say where the path ends, so they are never taken away. */
export function endsIn(clues: readonly Placed[]): Placed[] {
  return waypointsIn(clues).filter((_, index, { length }) => index === 0 || index === length - 1);
}

export function startOf({ clues }: Setup): Point | undefined {
  return waypointsIn(clues)[0]?.site.at;
}

/** The clues, with the waypoints numbered from 1. */
export function renumbered(rules: Rules, { grid, clues }: Setup): readonly Placed[] {
  const waypoints = waypointsIn(clues).map(({ kind, site }, index) => rules.place(grid, kind, site, index + 1));
  return waypoints.length === 0 ? clues : [...clues.filter(({ kind }) => !kind.isRanked), ...waypoints];
}

export function waypointFault(rules: Rules, { clues }: Setup): Fault {
  if (!rules.kinds.some(({ isRanked }) => isRanked)) return null;
  const waypoints = waypointsIn(clues);
  const fault = firstFault([...waypoints.entries()], ([index, { value, site }]) => {
    if (value === index + 1) return null;
    if (value !== index || index === 0) return say("refused.order.missing", { n: index + 1, m: Number(value) });
    return say("refused.chain.twice", { n: index, first: waypoints[index - 1].site.cell.name, last: site.cell.name });
  });
  return fault ?? (waypoints.length < 2 ? say("refused.order.few") : null);
}

/** The cells of the path by their numbers, from its smaller end. */
export function courseOf(grid: Grid, values: Values): number[] {
  const lines = grid.layer("line");
  const points = pathFromEdges(grid.graph, (edge) => values[lines[edge].id] === 1) ?? [];
  return points.map((point) => grid.graph.at(...point));
}

/** A waypoint for each site that the path passes, which fits in between those that are there. Its value may be a fraction. */
export function waypointsFitting(
  rules: Rules,
  { grid, clues }: Setup,
  kind: ClueKind,
  sites: readonly Site[],
  values: Values,
  random: Random,
): Placed[] {
  const cellOf = ({ at }: Site): number => grid.graph.at(...at);
  const known = waypointsIn(clues);
  const course = courseOf(grid, values);
  if (known.length > 0 ? course[0] !== cellOf(known[0].site) : random.chance(50)) course.reverse();
  const numbers = course.map((_, step) => step + 1);
  const steps = known.map(({ site }) => course.indexOf(cellOf(site)));
  for (let leg = 1; leg < known.length; leg++) {
    const [from, to] = [Number(known[leg - 1].value), Number(known[leg].value)];
    for (let step = steps[leg - 1]; step < steps[leg]; step++)
      numbers[step] = from + ((to - from) * (step - steps[leg - 1])) / (steps[leg] - steps[leg - 1]);
  }
  const byCell = new Map(course.map((cell, step) => [cell, numbers[step]]));
  return sites.flatMap((site) =>
    byCell.has(cellOf(site)) ? rules.place(grid, kind, site, byCell.get(cellOf(site))) : [],
  );
}

/** The plain test. */
export function keepsOrder(grid: Grid, { on }: Constraint<"order">, values: Values): boolean {
  const [wanted, course] = [slotsOf(on).map(({ index }) => index), courseOf(grid, values)];
  if (course[0] !== wanted[0]) course.reverse();
  const isWanted = new Set(wanted);
  return (
    course[0] === wanted[0] &&
    course.at(-1) === wanted.at(-1) &&
    String(course.filter((cell) => isWanted.has(cell))) === String(wanted)
  );
}

/** The lines neither branch nor close, which has been judged already. */
export function orderViolation(grid: Grid, { on }: Constraint<"order">, left: Left): Violation {
  const { graph, squares } = grid;
  const lines = grid.layer("line");
  const wanted = slotsOf(on).map(({ index }) => index);
  const numbers = new Map(wanted.map((cell, index) => [cell, index + 1]));
  const ends = [wanted[0], wanted[wanted.length - 1]];
  const lineAt = (edge: number): readonly number[] => left[lines[edge].id];
  const joined = (cell: number): number[] =>
    graph.adjacent[cell].filter((_, way) => !lineAt(graph.edgesAt[cell][way]).includes(0));
  const at = (cells: number[], text: string): Violation => ({
    text,
    highlight: cells.map((cell) => graph.point(cell)),
  });

  const pieceFault = (end: number): Violation => {
    const piece = [end];
    for (let next: number | undefined = joined(end)[0]; next !== undefined;) {
      piece.push(next);
      next = joined(next).find((cell) => cell !== piece[piece.length - 2]);
    }
    const met = piece.flatMap((cell, step) => (numbers.has(cell) ? { n: numbers.get(cell)!, step } : []));
    const jump = met.findIndex(({ n }, index) => index > 0 && n > met[index - 1].n + 1);
    if (jump > 0) {
      const [from, to] = [met[jump - 1], met[jump]];
      return at(piece.slice(from.step, to.step + 1), say("broken.order", { n: from.n, m: to.n, next: from.n + 1 }));
    }
    if (end !== ends[0] || piece.at(-1) !== ends[1]) return null;
    const visited = new Set(piece);
    const missed = grid.cells.filter((cell) => !cell.visited.values.includes(0) && !visited.has(cell.index));
    if (missed.length === 0) return null;
    const text = say("broken.order.early", { n: wanted.length, cell: missed[0].name });
    return at(missed.map(({ index }) => index), text); // prettier-ignore
  };
  const cellFault = (cell: number): Violation => {
    const [n, isEnd] = [numbers.get(cell) ?? 0, ends.includes(cell)];
    if (isEnd && joined(cell).length > 1) return at([cell], say("broken.order.end", { n }));
    const open = countOf(graph.edgesAt[cell], (edge) => lineAt(edge).includes(1));
    const isStuck = open < (isEnd ? 1 : 2) && (n > 0 || joined(cell).length > 0);
    return isStuck ? at([cell], say("broken.dead-end", { cell: squares[cell].name })) : null;
  };
  return (
    firstFault(graph.cells, (cell) => (joined(cell).length === 1 ? pieceFault(cell) : null)) ??
    firstFault(graph.cells, cellFault)
  );
}
