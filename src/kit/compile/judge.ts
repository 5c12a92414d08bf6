// Judges each constraint on a half-done board: alone, and with no reasoning ahead.
import { firstFault } from "../../genre/faults.js";
import type { Violation } from "../../genre/violations.js";
import { countOf } from "../../util/arrays.js";
import { capitalised } from "../../util/text.js";
import type { Variable } from "../board.js";
import type { Constraint } from "../constraints/data.js";
import { stateKey } from "../constraints/sequences.js";
import { shapesIn, twinsAmong, type Polyomino } from "../polyominoes.js";
import { say } from "../words/index.js";
import { flood } from "./check.js";
import { slotsOf, type Slot } from "./grid.js";
import { misplaced, unpaired, type Found } from "./judge-placing.js";
import { authored, claimOf, ownClaimOf, ownerOf, placesOf, whoOf, type Statement } from "./statements.js";
import { orderViolation } from "./waypoints.js";

/** By a variable's id, the values that it may still take. */
export type Left = readonly (readonly number[])[];

export function judge(statement: Statement, left: Left): Violation {
  return authored(statement.source.where, () => judged(statement, left));
}

function judged(statement: Statement, left: Left): Violation {
  const { grid, constraint } = statement;
  const on = slotsOf(constraint.on);
  const value = (constraint as { value?: number }).value ?? NaN;
  const can = ({ id }: Slot): boolean => left[id].includes(value);
  const must = (slot: Slot): boolean => can(slot) && left[slot.id].length === 1;
  const inner = (constraints: Constraint[]): Violation =>
    firstFault(constraints, (each) => judged({ ...statement, constraint: each, isConditional: true }, left));
  const unless = (isFine: boolean): Violation => (isFine ? null : broken(statement));
  const told = (found: Found): Violation => found && at(...found);
  switch (constraint.kind) {
    case "is":
      return unless(left[on[0].id].some((held) => constraint.test(held)));
    case "pair":
      return unless(left[on[0].id].some((one) => left[on[1].id].some((other) => constraint.test(one, other))));
    case "distinct":
      return repeated(statement, on, left);
    case "order":
      return orderViolation(grid, constraint, left);
    case "count":
      return miscounted(statement, constraint, countOf(on, must), countOf(on, can));
    case "sequence":
      return unless(
        mayAccept(
          constraint,
          on.map(({ id }) => left[id]),
        ),
      );
    case "connected": {
      const [possible, sure] = [new Set(on.filter(can)), on.filter(must)];
      const from = (starts: readonly Slot[]): Set<Slot> =>
        flood(grid, starts, (slot) => possible.has(slot), constraint);
      const reached = from(constraint.to ? slotsOf(constraint.to) : sure.slice(0, 1));
      const lost = sure.find((slot) => !reached.has(slot));
      if (!lost) return null;
      const own = from([lost]);
      const [cell, area] = constraint.to || own.size <= reached.size ? [lost, own] : [sure[0], reached];
      return at([...area], say("broken.cut", { claim: claimOf(statement), cell: cell.name }));
    }
    case "group": {
      const sure = flood(grid, on, must);
      if (slotsOf(constraint.avoid).some((slot) => sure.has(slot))) return broken(statement);
      return miscounted(statement, constraint, sure.size, flood(grid, on, can, { enough: constraint.least }).size);
    }
    case "polyominoes":
      return misshapen(
        statement,
        constraint,
        (cell) => can(cell as Slot),
        (cell) => must(cell as Slot),
      );
    case "matching":
      return told(unpaired(grid, constraint, must, can));
    case "pieces":
      return told(misplaced(grid, constraint, must, can));
    case "either":
      return unless(constraint.options.some((option) => inner(option) === null));
    case "when":
      return must(on[0]) ? inner(constraint.then) : null;
  }
}

/** So many moves are spent on the search for a way through a sequence. A full board needs one for each variable. */
const MOST_MOVES = 20_000;

/** False only if no choice among these values is accepted. */
function mayAccept({ automaton: { start, next, accepts } }: Constraint<"sequence">, choices: Left): boolean {
  const seen = choices.map(() => new Set<unknown>());
  const stack: [state: unknown, index: number][] = [[start, 0]];
  let moves = MOST_MOVES + choices.length;
  for (let top; (top = stack.pop());) {
    const [state, index] = top;
    if (index === choices.length) {
      if (accepts?.(state) ?? true) return true;
      continue;
    }
    if ((moves -= choices[index].length) < 0) return true;
    for (const value of choices[index]) {
      const after = next(state, value, index);
      const { size } = seen[index];
      if (after !== null && seen[index].add(stateKey(after)).size > size) stack.push([after, index + 1]);
    }
  }
  return false;
}

/** A sentence may begin with the name of a cell, or of two, which must keep its small letter. */
function sentenceOf(text: string): string {
  const named = (cell: string, and?: string): string => (and ? say("cells", { cells: cell }) : say("cell", { cell }));
  return capitalised(text.replace(/^r\d+c\d+( and r\d+c\d+)?/, named));
}

function at(slots: readonly Pick<Slot, "at">[], text: string): Violation {
  return { text: sentenceOf(text), highlight: slots.map((slot) => [...slot.at]) };
}

function broken(statement: Statement, text?: string): Violation {
  const parts = { who: whoOf(statement), claim: claimOf(statement) };
  const { source, constraint } = statement;
  const phrase = !source.clue
    ? "broken.rule"
    : ownClaimOf(statement) && (!constraint.says || statement.grid.hasBoxes)
      ? "broken.claim"
      : "broken.clue";
  const places = placesOf(statement);
  return {
    text: sentenceOf(text ?? say(phrase, parts)),
    highlight: places.length > 0 ? places : constraint.on.map((slot) => [...slot.at]),
  };
}

function miscounted(
  statement: Statement,
  { least, most, says }: Constraint<"count" | "group">,
  sure: number,
  possible: number,
): Violation {
  if (sure <= most && possible >= least && least <= most) return null;
  if (says || !ownerOf(statement) || statement.isConditional) return broken(statement);
  const claim = claimOf(statement);
  return broken(
    statement,
    sure > most ? say("broken.many", { claim, n: sure }) : say("broken.few", { claim, n: possible }),
  );
}

function misshapen(
  statement: Statement,
  { areas, shapes, twins }: Constraint<"polyominoes">,
  can: (cell: Variable) => boolean,
  must: (cell: Variable) => boolean,
): Violation {
  const finished: Polyomino[] = [];
  const lost = areas.find((area) => {
    const sure = area.filter(must);
    const ways = shapesIn(area.filter(can), shapes).filter(({ cells }) => sure.every((cell) => cells.includes(cell)));
    if (ways.every(({ cells }) => cells.length === sure.length)) finished.push(...ways.slice(0, 1));
    return ways.length === 0;
  });
  if (lost) return at(slotsOf(lost), say("broken.piece", { who: statement.grid.nameOf(lost) }));
  const [one, other] = (!twins && twinsAmong(finished)) || [];
  if (!one || !other) return null;
  const parts = { shape: one.name, first: one.cells[0].name, last: other.cells[0].name };
  return at(slotsOf([...one.cells, ...other.cells]), say("broken.twins", parts));
}

function repeated(statement: Statement, on: readonly Slot[], left: Left): Violation {
  const seen = new Map<number, Slot>();
  return firstFault(on, (slot) => {
    if (left[slot.id].length !== 1) return null;
    const [value] = left[slot.id];
    const twin = seen.get(value);
    seen.set(value, slot);
    if (!twin) return null;
    const who = ownerOf(statement);
    if (!who) return broken({ ...statement, constraint: { ...statement.constraint, on: [twin, slot] } });
    return at(
      [twin, slot],
      say("broken.repeat", { who, label: statement.grid.label(value), first: twin.name, last: slot.name }),
    );
  });
}
