// A digit that every way to fill a cage puts into one line is out for the rest of that line.
import { not, type Lit } from "../../solver/literal.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { remembered, times } from "../../util/arrays.js";
import type { Variable } from "../board.js";
import type { Grid } from "../compile/grid.js";
import { claimOf, whoOf, type Statement } from "../compile/statements.js";
import { say } from "../words/index.js";
import { valuesAmong } from "./constraints.js";
import type { Diagram } from "./diagram.js";
import type { Conclude, Stated, Step, Writer } from "./writer.js";

/** A group of variables that must differ, and the places of those that a sequence shares with it. */
interface Shared {
  group: readonly Variable[];
  places: number[];
}

/** The groups of variables that must differ on a board, whatever its clues. */
const distinctGroups = new WeakMap<Grid, { list: readonly Variable[]; members: Set<Variable> }[]>();

export function knowDistinct(grid: Grid, always: readonly Statement[]): void {
  if (distinctGroups.has(grid)) return;
  distinctGroups.set(
    grid,
    always.flatMap(({ constraint: { kind, on } }) => (kind === "distinct" ? { list: on, members: new Set(on) } : [])),
  );
}

/** A solver never counts a way that repeats a digit in a line. */
export const mustDiffer = remembered(({ grid, constraint: { on } }: Statement): boolean => {
  const groups = new Set(on).size === on.length ? distinctGroups.get(grid) : [];
  return groups?.some(({ members }) => on.every((variable) => members.has(variable))) ?? false;
});

export function sharedGroups({ grid, constraint: { on } }: Statement): Shared[] {
  const shared: Shared[] = [];
  for (const { list, members } of distinctGroups.get(grid) ?? []) {
    const places: number[] = [];
    for (let place = 0; place < on.length; place++)
      if (members.has(on[place]) && on.indexOf(on[place]) === place) places.push(place);
    if (places.length > 1) shared.push({ group: list, places });
  }
  return shared;
}

const POINTING: Step<[group: readonly Variable[], value: number]> = {
  id: "pointing",
  tier: 1,
  cost: 4.5,
  fails: (statement) => say("fails.clue", { who: whoOf(statement) }),
  why: (statement, [group, value]) =>
    say("why.pointing", {
      claim: claimOf(statement),
      label: statement.grid.label(value),
      who: statement.grid.nameOf(group),
    }),
};

/** That a sequence puts a value into a group: the choices by which it could, and the group's other variables. */
interface Claim {
  detail: [group: readonly Variable[], value: number];
  choices: number[];
  rest: Variable[];
}

const claimsOf = remembered((statement: Statement): { claims: Claim[]; marks: number[] } => {
  const { on } = statement.constraint;
  const starts = [0];
  for (const { values } of on) starts.push(starts[starts.length - 1] + values.length);
  const claims = sharedGroups(statement).flatMap(({ group, places }) => {
    const rest = [...group].filter((cell) => !on.includes(cell));
    return valuesAmong(places.map((place) => on[place])).map((value): Claim => {
      const holders = places.filter((place) => on[place].values.includes(value));
      return { detail: [group, value], choices: holders.map((at) => starts[at] + value - on[at].values[0]), rest };
    });
  });
  // Claims beyond the 32nd share bits with others, which only lets more of them through to the full test.
  const marks = times(starts[on.length], () => 0);
  claims.forEach(({ choices }, which) => choices.forEach((choice) => (marks[choice] |= 1 << which)));
  return { claims, marks };
});

let [left, without] = [new Uint8Array(256), new Uint8Array(256)];

/** `lits` are those of the diagram's choices. */
export function statePointing(writer: Writer, stated: Stated, diagram: Diagram, lits: readonly Lit[]): void {
  const { claims, marks } = claimsOf(stated.statement);
  if (claims.length === 0) return;
  if (left.length < lits.length) [left, without] = [new Uint8Array(lits.length), new Uint8Array(lits.length)];
  const look = (knowledge: Knowledge, conclude: Conclude, isInForce: boolean): void => {
    if (!isInForce) return;
    for (let choice = 0; choice < lits.length; choice++) left[choice] = Number(!knowledge.holds(not(lits[choice])));
    const common = diagram.common(left, marks);
    for (let which = 0; which < claims.length; which++) {
      if (!(common & (1 << which))) continue;
      const { detail, choices, rest } = claims[which];
      const gone = rest.map((cell) => not(writer.litOf(cell, detail[1]))).filter((lit) => !knowledge.holds(lit));
      if (gone.length === 0) continue;
      without.set(left);
      for (const choice of choices) without[choice] = 0;
      if (diagram.count(without, 0) > 0) continue;
      const reasons = (): Lit[] =>
        diagram.blame(without, () => false).flatMap((choice) => (choices.includes(choice) ? [] : not(lits[choice])));
      for (const lit of gone) conclude(lit, reasons, which);
    }
  };
  const uses = claims.map(({ detail }) => writer.use(POINTING, stated, detail));
  writer.watch({ stated, lits: lits.map(not), uses, look });
}
