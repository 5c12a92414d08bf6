// Pairing off. A variable for each owner and each of its cells says that the two are a pair. Those are no part of the
// answer, so two pairings of the same cells are one solution.
import { not, type Lit } from "../../solver/literal.js";
import { withArticle } from "../../util/text.js";
import type { Variable } from "../board.js";
import { thingOf, type Statement, type StatementOf } from "../compile/statements.js";
import type { Constraint, Owner } from "../constraints/data.js";
import { say, type Parts } from "../words/index.js";
import type { Stated, Step, Writer } from "./writer.js";

function nounsOf({ grid, constraint }: Statement): Parts {
  const { on, value, noun } = constraint as Constraint<"matching">;
  const thing = thingOf(grid, on, value, 1);
  return { noun, thing, aThing: withArticle(thing) };
}

/** The cells that no owner has are told in one step. */
const NO_OWNER: Step<Variable> = {
  id: "no-partner",
  tier: 0,
  cost: 0.5,
  fails: (statement, { name }) => say("fails.unowned", { ...nounsOf(statement), cell: name }),
  why: (statement) => say("why.no-owner", nounsOf(statement)),
  at: () => [],
};
const OWNERS_TAKEN: Step<Variable> = {
  ...NO_OWNER,
  why: (statement, _, { since }) => since(say("why.owners-taken", nounsOf(statement))),
  at: (_, { at }) => [[...at]],
};
const LAST_PLACE: Step<Owner> = {
  id: "last-place",
  tier: 0,
  cost: 1,
  fails: (statement, { name }) => say("fails.owner", { ...nounsOf(statement), who: name }),
  why: (statement, { name }, { since }) => since(say("why.no-other-place", { ...nounsOf(statement), who: name })),
  at: (_, { at }) => [[...at]],
};
/** It finds nothing but pairs. */
const PAIRED: Step<Owner> = { ...LAST_PLACE, cost: 0 };
const ONE_EACH: Step<Owner> = {
  ...PAIRED,
  fails: (statement, { name }) => say("fails.owns-two", { ...nounsOf(statement), who: name }),
};
const UNSHARED: Step<Variable> = {
  id: "last-place",
  tier: 0,
  cost: 0,
  fails: (statement, { name }) => say("fails.shared", { ...nounsOf(statement), cell: name }),
  at: OWNERS_TAKEN.at,
};

export function stateMatching(writer: Writer, stated: Stated<StatementOf<"matching">>): void {
  const { on, value, owners } = stated.statement.constraint;
  const pairs = owners.flatMap((owner) => owner.cells.map((cell) => ({ cell: cell.name, who: owner.name })));
  const lits = writer.model.variables(pairs.length, {
    says: (index, isPair) => (isPair ? say("fact.pair", pairs[index]) : ""),
  });
  const claims = new Map(on.map((cell): [Variable, Lit[]] => [cell, []]));
  let next = 0;
  for (const owner of owners) {
    const own = lits.slice(next, (next += owner.cells.length));
    writer.under(PAIRED, stated, owner).anyOf(own);
    writer.under(ONE_EACH, stated, owner).atMost(1, own);
    const model = writer.under(LAST_PLACE, stated, owner);
    owner.cells.forEach((cell, index) => {
      const lit = writer.litOf(cell, value);
      // The second follows from the rest, but finds the cell itself in one step.
      model.implies(own[index], lit).anyOf(own.with(index, lit));
      claims.get(cell)?.push(own[index]);
    });
  }
  for (const [cell, own] of claims) {
    writer
      .under(own.length > 0 ? OWNERS_TAKEN : NO_OWNER, stated, cell)
      .anyOf([not(writer.litOf(cell, value)), ...own]);
    if (own.length > 1) writer.under(UNSHARED, stated, cell).atMost(1, own);
  }
}
