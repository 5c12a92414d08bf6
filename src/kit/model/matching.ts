// Pairing off. A variable for each owner and each of its cells says that the two are a pair. Those are no part of the
// answer, so two pairings of the same cells are one solution.
import { not } from "../../solver/literal.js";
import { remembered } from "../../util/arrays.js";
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

/** The pairs that there could be, numbered owner by owner, and for each of the cells the numbers of its own. */
const pairsOf = remembered(({ on, owners }: Constraint<"matching">) => {
  const pairs: { cell: string; who: string }[] = [];
  const claims = new Map<Variable, number[]>();
  for (const cell of on) claims.set(cell, []);
  for (const { name, cells } of owners)
    for (const cell of cells) claims.get(cell)?.push(pairs.push({ cell: cell.name, who: name }) - 1);
  return { pairs, claims: [...claims.values()] };
});

export function stateMatching(writer: Writer, stated: Stated<StatementOf<"matching">>): void {
  const { constraint } = stated.statement;
  const { on, value, owners } = constraint;
  const { pairs, claims } = pairsOf(constraint);
  const lits = writer.model.variables(pairs.length, {
    says: (index, isPair) => (isPair ? say("fact.pair", pairs[index]) : ""),
  });
  let next = 0;
  for (const owner of owners) {
    const own = lits.slice(next, (next += owner.cells.length));
    writer.under(PAIRED, stated, owner).anyOf(own);
    writer.under(ONE_EACH, stated, owner).atMost(1, own);
    const model = writer.under(LAST_PLACE, stated, owner);
    for (let index = 0; index < own.length; index++) {
      const [pair, lit] = [own[index], writer.litOf(owner.cells[index], value)];
      model.implies(pair, lit);
      if (model.reader === "sat") continue;
      // This follows from the rest, but finds the cell itself in one step.
      own[index] = lit;
      model.anyOf(own);
      own[index] = pair;
    }
  }
  for (let at = 0; at < on.length; at++) {
    const own = claims[at].map((pair) => lits[pair]);
    const lit = writer.litOf(on[at], value);
    writer.under(own.length > 0 ? OWNERS_TAKEN : NO_OWNER, stated, on[at]).anyOf([not(lit), ...own]);
    if (own.length > 1) writer.under(UNSHARED, stated, on[at]).atMost(1, own);
  }
}
