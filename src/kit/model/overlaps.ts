// Two counts that share cells: what one must put there, or can put there, bounds the other.
import { FALSE, isPositive, not, TRUE, type Lit } from "../../solver/literal.js";
import { listed } from "../../util/text.js";
import type { Square } from "../compile/cell.js";
import { isKind, ownerOf, placesOf, thingOf, type Statement } from "../compile/statements.js";
import { say, type Parts } from "../words/index.js";
import { valuesAmong } from "./constraints.js";
import type { Stated, Step, Writer } from "./writer.js";

/** How many of some variables have a value. For variables with two values, that is the higher. */
export interface Count {
  stated: Stated;
  value: number;
  lits: Set<Lit>;
  least: number;
  most: number;
}

/** Bytes for a literal of a count. */
const COUNTED = 56;

export function countsOf(writer: Writer, stated: Stated): Count[] {
  const { statement } = stated;
  const { on } = statement.constraint;
  const counting = (value: number, least: number, most: number): Count[] => {
    const all = on.map((variable) => writer.litOf(variable, value)).filter((lit) => lit !== FALSE);
    writer.model.reserve(COUNTED * all.length);
    const lits = new Set(all);
    return lits.size < all.length || lits.has(TRUE)
      ? []
      : [{ stated, value, lits, least, most: Math.min(most, lits.size) }];
  };
  if (isKind(statement, "distinct")) {
    const values = valuesAmong(on);
    return values.flatMap((value) => counting(value, Number(values.length === on.length), 1));
  }
  if (!isKind(statement, "count")) return [];
  const { value, least, most } = statement.constraint;
  const isLower = on.every(({ values }) => values.length <= 2 && values[0] === value);
  return isLower ? counting(value + 1, on.length - most, on.length - least) : counting(value, least, most);
}

/** False if all their counts are on different lines of the board, as no two of those share two cells. */
export function mayOverlap(stated: readonly Stated[]): boolean {
  const seen = new Set<unknown>();
  return stated.some(({ statement: { grid, constraint } }) => {
    const { kind, on } = constraint;
    return (
      (kind === "count" || kind === "distinct") &&
      (seen.size === seen.add(on).size || !grid.lines.includes(on as Square[]))
    );
  });
}

/** In the singular. */
function nameOf(statement: Statement): string {
  const { on } = statement.constraint;
  return (
    ownerOf(statement) ??
    say("cells.group", {
      cells:
        on.length > 4
          ? `${on[0].name}–${on[on.length - 1].name}`
          : listed(
              on.map(({ name }) => name),
              "and",
            ),
    })
  );
}

const names = (one: Statement, { stated, value }: Count): Parts => ({
  one: nameOf(one),
  other: nameOf(stated.statement),
  things: thingOf(one.grid, one.constraint.on, value),
});
const OVERLAP: Step<Count> = {
  id: "overlap",
  tier: 1,
  cost: 3.5,
  fails: (one, other) => say("fails.overlap", names(one, other)),
  why: (one, other, { lit }) => say(isPositive(lit) ? "why.overlap.rest" : "why.overlap.full", names(one, other)),
  at: (one, other) => [...placesOf(one), ...placesOf(other.stated.statement)],
};

const keyOf = (least: number, lits: readonly Lit[]): string => `${least} of ${lits.toSorted()}`;

/**
 * Pairs each of `counts` with the others, and with those that have been paired among themselves already. What the genre
 * has `taught` under a name of its own is not stated again.
 */
export function stateOverlaps(
  writer: Writer,
  counts: readonly Count[],
  paired: readonly Count[] = [],
  taught: readonly Count[] = [],
): void {
  if (counts.length === 0 || ![...counts, ...paired].some(({ least }) => least > 0)) return;
  const known = new Set(
    taught.flatMap(({ lits, least, most }) => [keyOf(least, [...lits]), keyOf(lits.size - most, [...lits].map(not))]),
  );
  const holding = new Map<Lit, Count[]>();
  const note = (count: Count): void =>
    count.lits.forEach((lit) => holding.get(lit)?.push(count) ?? holding.set(lit, [count]));
  paired.forEach(note);
  for (const count of counts) {
    writer.model.deadline?.check();
    const shared = new Map<Count, number>();
    for (const lit of count.lits)
      for (const other of holding.get(lit) ?? []) shared.set(other, (shared.get(other) ?? 0) + 1);
    for (const [other, size] of shared) {
      if (size < 2) continue;
      bound(writer, count, other, size, known);
      bound(writer, other, count, size, known);
    }
    note(count);
  }
}

/** What `one` has outside the shared cells exceeds what `other` has there by at least `one.least - other.most`. */
function bound(writer: Writer, one: Count, other: Count, shared: number, known: ReadonlySet<string>): void {
  const needed = one.least - other.most + other.lits.size - shared;
  if (one.least <= 0 || other.most >= other.lits.size || needed <= 0) return;
  const own = [...one.lits].filter((lit) => !other.lits.has(lit));
  const others = [...other.lits].filter((lit) => !one.lits.has(lit)).map(not);
  if (known.size > 0 && known.has(keyOf(needed, [...own, ...others]))) return;
  const conditions = [...new Set([...one.stated.conditions, ...other.stated.conditions])];
  writer.under(OVERLAP, { statement: one.stated.statement, conditions }, other).atLeast(needed, [...own, ...others]);
}
