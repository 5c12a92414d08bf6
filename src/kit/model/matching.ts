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

/** For each of the cells, the pairs that it could be in. */
function claimsIn({ on, places }: Constraint<"matching">): number[][] {
  const claims = on.map((): number[] => []);
  // Most have one, and a first `push` makes room for many.
  for (let pair = 0; pair < places.length; pair++)
    if (claims[places[pair]].length === 0) claims[places[pair]] = [pair];
    else claims[places[pair]].push(pair);
  return claims;
}

/** The cell and the owner of a pair. Pairs are numbered owner by owner. */
function namesOf(owners: readonly Owner[], index: number): Parts {
  let owner = 0;
  while (index >= owners[owner].cells.length) index -= owners[owner++].cells.length;
  return { cell: owners[owner].cells[index].name, who: owners[owner].name };
}

export function stateMatching(writer: Writer, stated: Stated<StatementOf<"matching">>): void {
  const { constraint } = stated.statement;
  const { on, value, owners, places } = constraint;
  const { model } = writer;
  const isDeducer = model.reader === "deducer";
  const claims = claimsIn(constraint);
  const markOf = (place: number): Lit => writer.litOf(on[place], value);
  // A search need not tell a pair from a mark that nobody else could have.
  const pairs = isDeducer
    ? model.variables(places.length, { says: (pair, isSo) => (isSo ? say("fact.pair", namesOf(owners, pair)) : "") })
    : places.map((place) => (claims[place].length === 1 ? markOf(place) : model.variable()));
  let first = 0;
  for (const owner of owners) {
    const own = pairs.slice(first, first + owner.cells.length);
    writer.under(PAIRED, stated, owner).anyOf(own);
    writer.under(ONE_EACH, stated, owner).atMost(1, own);
    writer.under(LAST_PLACE, stated, owner);
    for (let index = 0; index < own.length; index++) {
      const pair = own[index];
      const mark = markOf(places[first++]);
      if (pair !== mark) model.implies(pair, mark);
      if (!isDeducer) continue;
      // This follows from the rest, but finds the cell itself in one step.
      own[index] = mark;
      model.anyOf(own);
      own[index] = pair;
    }
  }
  for (let place = 0; place < on.length; place++) {
    const own = claims[place];
    const blank = not(markOf(place));
    if (own.length === 0) writer.under(NO_OWNER, stated, on[place]).clause(blank);
    else if (own.length > 1) {
      const lits = own.map((pair) => pairs[pair]);
      writer.under(OWNERS_TAKEN, stated, on[place]).anyOf([blank, ...lits]);
      writer.under(UNSHARED, stated, on[place]).atMost(1, lits);
    } else if (isDeducer) writer.under(OWNERS_TAKEN, stated, on[place]).clause(blank, pairs[own[0]]);
  }
}
