// Each constraint in a model, with the steps by which a solver reasons from it.
import { not, type Lit } from "../../solver/literal.js";
import { flatten, remembered } from "../../util/arrays.js";
import type { Variable } from "../board.js";
import { blamed, claimOf, ownerOf, thingOf, whoOf, type Statement, type StatementOf } from "../compile/statements.js";
import type { Constraint } from "../constraints/data.js";
import { say, type Parts } from "../words/index.js";
import { stateConnected, stateGroup } from "./areas.js";
import { stateMatching } from "./matching.js";
import { stateOrder } from "./order.js";
import { statePieces } from "./pieces.js";
import { statePolyominoes } from "./polyominoes.js";
import { stateRuns } from "./runs.js";
import { stateSequence } from "./sequences.js";
import { stateSpaced } from "./spaced.js";
import { cellsOf, shareHouse } from "./sudoku/board.js";
import { statePartners } from "./sudoku/search.js";
import { stateUnlike } from "./unlike.js";
import { byClaim, type Stated, type Step, type Writer } from "./writer.js";

const GIVEN: Step = {
  id: "given",
  tier: 0,
  cost: 0,
  fails: ({ constraint }) => say("fails.given", { cell: constraint.on[0].name }),
};
const OBVIOUS: Step = { tier: 0, cost: 0, why: byClaim };
const PLAIN: Step = { tier: 0, cost: 0.6, why: byClaim };
const BY_ENTRY: Step = { tier: 0, cost: 1, why: byClaim };
const BY_CANDIDATES: Step = { tier: 1, cost: 3, why: byClaim };

const SMALL_COUNT: Step = {
  tier: 0,
  cost: 0.5,
  why(statement, _, use) {
    const { says, least, most, on, value } = statement.constraint as Constraint<"count">;
    const [who, n] = [ownerOf(statement), use.side === "few" ? least : most];
    if (says || !who || statement.isConditional) return byClaim(statement, _, use);
    return n === 0
      ? claimOf(statement)
      : say(`why.${use.side}`, { who, things: `${n} ${thingOf(statement.grid, on, value, n)}` });
  },
};
const COUNT: Step = { ...SMALL_COUNT, cost: 1 };
/** So many cells are counted at a glance. */
const FEW = 4;

const aboutValue = (statement: Statement, value: number): Parts => ({
  who: whoOf(statement),
  label: statement.grid.label(value),
});
const NO_REPEAT: Step<number> = {
  id: "no-repeat",
  tier: 0,
  cost: 0,
  fails: (...use) => say("fails.repeat", aboutValue(use[0], use[1])),
};
/** Where a digit has two values, ruling one out is a move, so it cannot go without saying. */
const OTHER_VALUE: Step<number> = { ...NO_REPEAT, cost: 0.5, why: byClaim };
const HIDDEN_SINGLE: Step<number> = {
  id: "hidden-single",
  tier: 0,
  cost: 1.5,
  fails: (statement, value) => say("fails.missing", aboutValue(statement, value)),
  why: (statement, value) => say("why.hidden", aboutValue(statement, value)),
};

export function state(writer: Writer, stated: Stated): void {
  writer.model.reserve(stated.statement.bytes);
  try {
    stateOne(writer, stated);
  } catch (error) {
    throw blamed(stated.statement.source.where, error);
  }
}

/** The statements of each option of an `either`, or those of a `when` as its only one. */
const nestedIn = remembered((statement: Statement): Statement[][] => {
  const { grid, source, constraint: outer, bytes } = statement;
  const isWhen = outer.kind === "when";
  const within = statement.within ?? (isWhen ? undefined : statement);
  const isConditional = isWhen || statement.isConditional;
  return (isWhen ? [outer.then] : (outer as Constraint<"either">).options).map((option) =>
    option.map((constraint) => ({ grid, source, constraint, bytes, within, isConditional })),
  );
});

function stateNested(writer: Writer, stated: Stated, option: number, conditions: readonly Lit[]): void {
  for (const statement of nestedIn(stated.statement)[option])
    stateOne(writer, { statement, conditions, switches: stated.switches, placed: stated.placed });
}

type Of<Kind extends Constraint["kind"]> = Stated<StatementOf<Kind>>;

function stateOne(writer: Writer, stated: Stated): void {
  writer.model.deadline?.check();
  const { statement, conditions } = stated;
  const { constraint, source } = statement;
  const { on } = constraint;
  const { model } = writer;
  switch (constraint.kind) {
    case "sequence":
      if (constraint.runs && model.reader === "deducer")
        return stateRuns(writer, stated as Of<"sequence">, constraint.runs);
      if (constraint.spaced && source.tier !== undefined) return stateSpaced(writer, stated, constraint.spaced);
      if (constraint.unlike && stateUnlike(writer, stated, constraint.unlike)) return;
      return stateSequence(writer, stated as Of<"sequence">);
    case "matching":
      return stateMatching(writer, stated as Of<"matching">);
    case "pieces":
      return statePieces(writer, stated as Of<"pieces">);
    case "connected":
      return stateConnected(writer, stated as Of<"connected">);
    case "order":
      return stateOrder(writer, stated as Of<"order">);
    case "group":
      return stateGroup(writer, stated as Of<"group">);
    case "polyominoes":
      return statePolyominoes(writer, stated as Of<"polyominoes">);
    case "is":
      return stateIs(writer, stated, constraint);
    case "pair":
      return statePair(writer, stated, constraint);
    case "distinct":
      return stateDistinct(writer, stated);
    case "count":
      return stateCount(writer, stated, constraint);
    case "either":
      return stateEither(writer, stated, constraint);
    case "when":
      return stateNested(writer, stated, 0, [...conditions, writer.litOf(on[0], constraint.value)]);
  }
}

function stateIs(writer: Writer, stated: Stated, { on, test }: Constraint<"is">): void {
  const { clue } = stated.statement.source;
  const step = clue?.isGiven ? GIVEN : clue?.isObvious ? OBVIOUS : PLAIN;
  writer.only(
    step,
    stated,
    undefined,
    on[0],
    on[0].values.filter((value) => test(value)),
  );
}

function stateEither(writer: Writer, stated: Stated, constraint: Constraint<"either">): void {
  const chosen = writer.model.variables(constraint.options.length);
  writer.under(BY_ENTRY, stated, undefined).anyOf(chosen);
  stateCommon(writer, stated, constraint, chosen);
  chosen.forEach((lit, option) => stateNested(writer, stated, option, [stated.conditions[0], lit]));
}

function stateCount(writer: Writer, stated: Stated, { on, value, least, most }: Constraint<"count">): void {
  const lits: Lit[] = [];
  for (let at = 0; at < on.length; at++) lits.push(writer.litOf(on[at], value));
  const model = writer.under(on.length <= FEW ? SMALL_COUNT : COUNT, stated, undefined);
  if (least > 0) model.atLeast(least, lits);
  if (most < lits.length) model.atMost(most, lits);
}

/** A value is out if every option that is left rules it out. */
function stateCommon(writer: Writer, stated: Stated, { options }: Constraint<"either">, chosen: readonly Lit[]): void {
  const against = new Map<Lit, Set<Lit>>();
  options.forEach((option, index) => {
    for (const part of option) {
      for (const value of part.kind === "is" ? part.on[0].values.filter((each) => !part.test(each)) : []) {
        const lit = writer.litOf(part.on[0], value);
        against.set(lit, (against.get(lit) ?? new Set<Lit>()).add(chosen[index]));
      }
    }
  });
  for (const [lit, own] of against)
    if (own.size > 1) writer.model.anyOf([not(lit), ...chosen.filter((each) => !own.has(each))]);
}

/** For each side of a pair, and each of its values in turn, the values that the other side may then have. */
export const partnersOf = remembered(({ on, test }: Constraint<"pair">): number[][][] => [
  on[0].values.map((one) => on[1].values.filter((other) => test(one, other))),
  on[1].values.map((other) => on[0].values.filter((one) => test(one, other))),
]);

/** For each side of a pair, the values that have a partner. */
const possibleFor = remembered((pair: Constraint<"pair">): number[][] =>
  partnersOf(pair).map((own, side) => pair.on[side].values.filter((_, index) => own[index].length > 0)),
);

/** Those of them that do not go together. */
const clashesIn = remembered((pair: Constraint<"pair">) => {
  const [ones, others] = possibleFor(pair);
  const goesWith = (one: number): number[] => partnersOf(pair)[0][one - pair.on[0].values[0]];
  return ones.flatMap((one) =>
    others.filter((other) => !goesWith(one).includes(other)).map((other) => ({ one, other })),
  );
});

/** At easy a digit that is written rules some out beside it, and at medium so do the candidates of a cell. */
function statePair(writer: Writer, stated: Stated, constraint: Constraint<"pair">): void {
  const [{ on }, partners, possible] = [constraint, partnersOf(constraint), possibleFor(constraint)];
  if (writer.sudoku && writer.model.reader === "sat" && cellsOf(on))
    return statePartners(writer, writer.sudoku, stated, partners);
  on.forEach((variable, side) => writer.only(PLAIN, stated, undefined, variable, possible[side]));
  const model = writer.under(BY_ENTRY, stated, undefined);
  // That a house has no repeat goes without saying, so no clue takes the credit for it.
  const isInHouse = writer.sudoku !== undefined && shareHouse(writer.sudoku, on);
  const clashes = clashesIn(constraint);
  for (let at = 0; at < clashes.length; at++) {
    const { one, other } = clashes[at];
    if (!(isInHouse && one === other)) model.clause(not(writer.litOf(on[0], one)), not(writer.litOf(on[1], other)));
  }
  writer.under(BY_CANDIDATES, stated, undefined);
  on.forEach((variable, side) => {
    const other = on[1 - side];
    if (other.values.length <= 2) return;
    partners[side].forEach((values, index) => {
      if (values.length === 0 || values.length === possible[1 - side].length) return;
      // In sudoku a digit's only partner is seen at once, and one that has all but one needs no more than a single.
      if (writer.sudoku && values.length === other.values.length - 1) return;
      if (writer.sudoku) writer.under(values.length === 1 ? BY_ENTRY : BY_CANDIDATES, stated, undefined);
      model.anyOf([not(writer.litsOf(variable)[index]), ...values.map((value) => writer.litOf(other, value))]);
    });
  });
}

/** The values that any of some variables has, in order. */
export function valuesAmong(variables: readonly Variable[]): number[] {
  return [...new Set(flatten(variables.map(({ values }) => values)))].sort((a, b) => a - b);
}

function stateDistinct(writer: Writer, stated: Stated): void {
  const { on } = stated.statement.constraint;
  const values = valuesAmong(on);
  const noRepeat = on.some((variable) => variable.values.length === 2) ? OTHER_VALUE : NO_REPEAT;
  for (const value of values) {
    const lits = on.map((variable) => writer.litOf(variable, value));
    writer.under(noRepeat, stated, value).atMost(1, lits);
    if (values.length <= on.length) writer.under(HIDDEN_SINGLE, stated, value).anyOf(lits);
  }
  if (values.length < on.length) writer.under(PLAIN, stated, undefined).anyOf([]);
}
