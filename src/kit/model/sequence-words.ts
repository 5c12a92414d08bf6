// The argument for what a sequence finds, where its cells have candidates.
import { isPositive, not, type Lit } from "../../solver/literal.js";
import type { Use } from "../../solver/model/vocabulary.js";
import { listed } from "../../util/text.js";
import { claimOf, hasCandidates, type Statement, type StatementOf } from "../compile/statements.js";
import { say } from "../words/index.js";
import type { Diagram } from "./diagram.js";
import { byClaim } from "./writer.js";

/** A diagram with the literal of each of its choices. */
export interface Cases {
  diagram: Diagram;
  lits: readonly Lit[];
}

type Sequence = StatementOf<"sequence">;

const MOST_LISTED = 3;
/** More ways than these are never so few combinations. */
const MOST_ORDERS = 6 * MOST_LISTED;

export function why(statement: Statement, cases: Cases, use: Use): string {
  if (!hasCandidates(statement.constraint)) return byClaim(statement, null, use);
  const [sequence, claim] = [statement as Sequence, claimOf(statement)];
  const allowed = allowedBy(cases, use.from);
  const ways = fewWays(sequence, cases.diagram, allowed);
  if (ways) return use.since(say("why.ways", { claim, ...ways }), "and");
  if (isPositive(use.lit)) return use.since(say("why.only-way", { claim }), "and");
  return use.since(refutation(sequence, cases, use) ?? say("why.no-way", { claim }), "and");
}

/** For each choice, whether some facts leave it. */
function allowedBy({ diagram: { owner }, lits }: Cases, facts: readonly Lit[]): Uint8Array {
  const entered = lits.flatMap((lit, choice) => (facts.includes(lit) ? owner[choice] : []));
  return Uint8Array.from(lits, (lit, choice) =>
    Number(facts.includes(lit) || !(facts.includes(not(lit)) || entered.includes(owner[choice]))),
  );
}

function fewWays(
  { grid, constraint: { on, isCombination } }: Sequence,
  diagram: Diagram,
  allowed: Uint8Array,
): { ways: string; cells: string } | undefined {
  const count = diagram.count(allowed, 0);
  if (count === 0 || count > MOST_LISTED) return undefined;
  const [first, last] = [on[0].at, on[on.length - 1].at];
  const isBackwards = (first[0] - last[0] || first[1] - last[1]) > 0;
  const ways = diagram
    .list(allowed)
    .map((way) => (isBackwards ? way.reverse() : way).map((value) => grid.label(value)))
    // Among sums and differences, a dash would be read as a minus.
    .map((way) => (isCombination && way.length > 1 ? `(${way.join(",")})` : way.join("-")));
  return { ways: listed(ways), cells: grid.nameOf(isBackwards && !grid.names.has(on) ? on.toReversed() : on) };
}

/** What would go wrong if the cell had the value that is ruled out. */
function refutation(statement: Sequence, cases: Cases, { lit, from }: Use): string | undefined {
  const [{ grid, constraint }, { diagram, lits }, claim] = [statement, cases, claimOf(statement)];
  if (!lits.includes(not(lit))) return undefined;
  const variable = diagram.owner[lits.indexOf(not(lit))];
  const allowed = allowedBy(cases, [...from, not(lit)]);
  const outcome = constraint.automaton.outcome?.(
    diagram.domains.map((values, each) => values.filter((_, index) => allowed[diagram.starts[each] + index])),
  );
  if (outcome) return say("why.outcome", { claim, failure: outcome });
  if (constraint.on.length === 2) return say("why.no-partner", { claim });
  if (!constraint.isCombination && !constraint.sum) return undefined;

  // The digits that would go with it, had none been crossed out.
  const entered = allowedBy(cases, [...from.filter(isPositive), not(lit)]);
  const ways = diagram.count(entered, 0) > MOST_ORDERS ? [] : diagram.list(entered);
  const rests = new Set(
    ways.map((way) => {
      const others = way.filter((_, each) => each !== variable).sort((a, b) => a - b);
      return `(${others.map((value) => grid.label(value)).join(",")})`;
    }),
  );
  return rests.size === 0 || rests.size > MOST_LISTED
    ? say("why.no-rest", { claim })
    : say("why.rest", { claim, ways: listed([...rests]) });
}
