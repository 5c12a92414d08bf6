// A constraint with the rule or clue that it comes from, and how it is put into words.
import type { Point } from "../../board/types.js";
import { placeIn } from "../../genre/plugins.js";
import type { Side, Tier } from "../../solver/model/vocabulary.js";
import { InputError, PuzzlemillError } from "../../util/errors.js";
import { listed, withArticle } from "../../util/text.js";
import type { Variable } from "../board.js";
import { listOf } from "../constraints/arguments.js";
import type { Constraint, Constraints } from "../constraints/data.js";
import type { Rule } from "../definition.js";
import { say, sayFor } from "../words/index.js";
import { slotsOf, type Grid } from "./grid.js";

/** Where some constraints come from. */
export interface Source {
  /** The technique's name in records. */
  id: string;
  /** Its file, genre and id, for the author. */
  where: string;
  /** For the player. */
  rule?: string;
  called?: Rule["called"];
  /** Set for a clue. */
  clue?: { name: string; at: Point; isGiven: boolean; isObvious?: boolean };
  /** Set for a technique. */
  tier?: Tier;
}

export interface Statement {
  grid: Grid;
  source: Source;
  constraint: Constraint;
  /** Roughly, with the constraints within it. */
  bytes: number;
  /** Set within an `either`, whose words then stand for it. */
  within?: Statement;
  /** Set within a `when`: its clue does not always say this. */
  isConditional?: boolean;
}

export type StatementOf<Kind extends Constraint["kind"]> = Statement & { constraint: Constraint<Kind> };

/** The name in records of reasoning from a source at a tier. */
export function stepId({ id, called, tier: own }: Source, tier: Tier): string {
  if (tier === 0 || own !== undefined) return id;
  return tier === 1 ? (called?.medium ?? `${id}-candidates`) : (called?.hard ?? `${id}-cases`);
}

/** Whether a solver would keep candidates for any of its variables. If not, there is no harder way to use it. */
export function hasCandidates({ on }: Constraint): boolean {
  return on.some(({ values }) => values.length > 2);
}

/** Whether it speaks of where a line turns or goes straight. */
export function hasShapes(constraint: Constraint): boolean {
  if (constraint.kind === "when" && constraint.then.some(hasShapes)) return true;
  if (constraint.kind === "either") return constraint.options.flat().some(hasShapes);
  return slotsOf(constraint.on).some(({ role }) => role === "turn" || role === "straight");
}

/** What an author's code throws is the author's mistake, and is reported with its place. */
export function blamed(where: string, error: unknown): Error {
  if (error instanceof PuzzlemillError) return error;
  const cause = (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
  const place = placeIn(error);
  const isFrozen = /read.only|not extensible|Cannot delete/.test(cause);
  const advice = isFrozen
    ? " The board, a constraint's cells and a sequence's states are shared, so change only a copy."
    : "";
  return new InputError(`${where}: ${cause}${place ? ` (${place})` : ""}.${advice}`);
}

/** Runs an author's code. */
export function authored<T>(where: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw blamed(where, error);
  }
}

export function statementsOf(grid: Grid, source: Source, means: () => Constraints): Statement[] {
  return authored(source.where, () => {
    const [constraints, bytes] = grid.meter.weighing(means);
    if (constraints === undefined) throw new TypeError("it gives nothing: return a constraint, or a list of them");
    return listOf(constraints).map((constraint, _, { length }) => ({
      grid,
      source,
      constraint,
      bytes: Math.ceil(bytes / length),
      within: undefined,
      isConditional: false,
    }));
  });
}

export function isKind<Kind extends Constraint["kind"]>(
  statement: Statement,
  kind: Kind,
): statement is StatementOf<Kind> {
  return statement.constraint.kind === kind;
}

/** "shaded cell", or with any other count "shaded cells". */
export function thingOf(grid: Grid, variables: readonly Variable[], value: number, count = 2): string {
  const role = slotsOf(variables)[0]?.role ?? grid.slots[0].role;
  if (role === "digit") return sayFor(count, "thing.digit", { label: grid.label(value) });
  const { noun: own, blank } = grid.answers.find((answer) => answer.kind === "shaded") ?? {};
  if (role === "shaded" && own) return sayFor(count, "thing.named", { noun: (value === 1 ? own : blank) as string });
  const { noun = "", plural = `${noun}s` } = grid.answers.find((answer) => answer.kind === "symbol")?.symbol ?? {};
  return sayFor(count, `thing.${role}.${value === 1 ? 1 : 0}`, { noun, nouns: plural, aNoun: withArticle(noun) });
}

function amountOf({ least, most }: { least: number; most: number }, none = say("amount.none")): string {
  if (most === 0) return none;
  if (least === most) return say("amount.exactly", { n: least });
  if (most === Infinity) return say("amount.least", { n: least });
  return least <= 0 ? say("amount.most", { n: most }) : say("amount.range", { least, most });
}

/** The clue, or the row or region, that a statement is about, if it has a name. */
export function ownerOf({ grid, source, constraint }: Statement): string | undefined {
  return source.clue?.name ?? grid.names.get(constraint.on);
}

export function whoOf(statement: Statement): string {
  return ownerOf(statement) ?? statement.grid.nameOf(statement.constraint.on);
}

/** What must be connected: "shaded cells", or "shaded cells in row 3". */
function joinedOf(grid: Grid, { on, value }: Constraint<"connected">): string {
  const [things, who] = [thingOf(grid, on, value), on === grid.cells ? undefined : grid.names.get(on)];
  return who ? say("things.within", { things, who }) : things;
}

/** What the constraint itself can say must hold. */
export function ownClaimOf(statement: Statement): string | undefined {
  if (statement.within) return ownClaimOf(statement.within);
  const { grid, constraint } = statement;
  if (constraint.says !== undefined) return constraint.says;
  const who = ownerOf(statement);
  const things = (range: { least: number; most: number; value: number }): string =>
    `${amountOf(range)} ${thingOf(grid, constraint.on, range.value, range.most === Infinity ? range.least : range.most)}`;
  if (constraint.kind === "connected" && !constraint.to && !statement.source.clue) {
    return say("claim.connected", { things: joinedOf(grid, constraint) });
  }
  if (constraint.kind === "group" && !who && constraint.on.length === 1) {
    return say("claim.own-group", { cell: constraint.on[0].name, things: things(constraint) });
  }
  if (who === undefined || statement.isConditional) return undefined;
  if (constraint.kind === "distinct") return say("claim.distinct", { who });
  if (constraint.kind === "count") return say("claim.count", { who, things: things(constraint) });
  if (constraint.kind === "group") return say("claim.group", { who, things: things(constraint) });
  if (constraint.kind !== "sequence") return undefined;
  if (constraint.runs) {
    const { lengths } = constraint.runs;
    return say(lengths.length > 1 ? "claim.runs" : lengths.length > 0 ? "claim.run" : "claim.no-run", {
      who: grid.nameOf(constraint.on),
      runs: listed(lengths.map(String), "and"),
    });
  }
  if (constraint.sum)
    return say("claim.sum", {
      who: grid.nameOf(constraint.on),
      amount: amountOf(constraint.sum, "0"),
    });
  return constraint.sight && say("claim.sight", { who, things: things(constraint.sight) });
}

/** The same or, failing that, that its clue must be met, or else the first sentence of its rule. */
export function claimOf(statement: Statement): string {
  const { clue, id, rule = id } = statement.source;
  const first = rule.replace(/[.!](\s.*)?$/s, "").replace(/^[A-Z](?![A-Z])/, (capital) => capital.toLowerCase());
  return ownClaimOf(statement) ?? (clue ? say("claim.clue", { who: clue.name }) : first);
}

/** It follows "otherwise". */
export function failureOf(statement: Statement, side: Side): string {
  if (statement.within) return failureOf(statement.within, side);
  const { grid, source, constraint } = statement;
  const who = ownerOf(statement);
  if (constraint.kind === "connected") return say("fails.cut", { things: joinedOf(grid, constraint) });
  if (who && constraint.kind === "count" && !constraint.says && !statement.isConditional) {
    return say(`fails.${side}`, { who, things: thingOf(grid, constraint.on, constraint.value) });
  }
  if (source.clue && who) return say("fails.clue", { who });
  return say("fails.rule", { who: whoOf(statement), claim: claimOf(statement) });
}

/** What to point at: a clue, or else the variables unless they are very many. */
export function placesOf({ grid, source, constraint, within }: Statement): Point[] {
  const { on } = within?.constraint ?? constraint;
  const isLocal = on.length <= 2 * Math.max(grid.width, grid.height) && constraint.kind !== "connected";
  const own = isLocal
    ? slotsOf(on)
        .filter(({ index }) => index >= 0)
        .map(({ at }) => at)
    : [];
  return (source.clue ? [source.clue.at, ...own] : own).map((at) => [...at]);
}
