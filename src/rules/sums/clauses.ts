// Sums as clauses, for a complete search. The deducer has sieves instead.
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { DigitVariables } from "./candidates.js";
import { type DistinctSum, type Equation } from "./sum.js";

/** A number from 0 to `length - 1`: item `k` says that it is at least `k`. */
type Unary = Lit[];

function unaryDigit(model: Model, digit: readonly Lit[]): Unary {
  const atLeast = [TRUE, TRUE, ...model.variables(digit.length - 1)];
  digit.forEach((lit, index) => {
    const [reached, passed] = [atLeast[index + 1], atLeast[index + 2] ?? FALSE];
    model.implies(passed, reached).implies(lit, reached).implies(lit, not(passed)).clause(not(reached), passed, lit);
  });
  return atLeast;
}

/** The sum of two numbers of at least 1, which may not pass `most`. */
function added(model: Model, one: Unary, other: Unary, most: number): Unary {
  const sum = [TRUE, TRUE, ...model.variables(most - 1)];
  one.forEach((reached, a) => {
    for (let b = 1; b < other.length; b++) {
      model.clause(not(reached), not(other[b]), sum[a + b] ?? FALSE);
      model.clause(one[a + 1] ?? FALSE, other[b + 1] ?? FALSE, not(sum[a + b + 1] ?? FALSE));
    }
  });
  return sum;
}

/** By adders, under the model's current rule: the cells that are added come to as much as those taken away. */
export function stateBalance(model: Model, digits: DigitVariables, { cells, signs }: Equation): void {
  const [plus, minus] = [1, -1].map((sign) => cells.filter((_, at) => signs[at] === sign));
  const most = minus.length * digits[cells[0]].length;
  const [gained, lost] = [plus, minus].map((some) =>
    some.map((cell) => unaryDigit(model, digits[cell])).reduce((sum, digit) => added(model, sum, digit, most)),
  );
  lost.forEach((lit, value) => model.same(lit, gained[value] ?? FALSE));
}

/** Two different digits with a total: each goes with its partner. */
function statePair(model: Model, one: readonly Lit[], other: readonly Lit[], total: number): void {
  for (let digit = 1; digit <= one.length; digit++) {
    const partner = total - digit;
    if (partner >= 1 && partner <= one.length && partner !== digit) model.same(one[digit - 1], other[partner - 1]);
    else model.clause(not(one[digit - 1])).clause(not(other[digit - 1]));
  }
}

/**
 * By choosing one of its combinations, which takes far fewer clauses than adders and shows more. Each of its digits is
 * then in one cell, so none repeats. It is stated under the model's current rule.
 */
export function stateDistinctSum(
  model: Model,
  digits: DigitVariables,
  { cells, total, combinations }: DistinctSum,
): void {
  if (cells.length === 2) return statePair(model, digits[cells[0]], digits[cells[1]], total);
  const chosen = combinations.length === 1 ? [TRUE] : model.variables(combinations.length);
  model.anyOf(chosen);
  for (let index = 0; index < digits[cells[0]].length; index++) {
    const having: Lit[] = [];
    const lacking: Lit[] = [];
    for (let at = 0; at < chosen.length; at++) (combinations[at] & (2 << index) ? having : lacking).push(chosen[at]);
    const used = having.length === 0 ? FALSE : lacking.length === 0 ? TRUE : model.variable();
    const places: Lit[] = [];
    for (const cell of cells) places.push(digits[cell][index]);
    for (const choice of having) model.implies(choice, used);
    for (const choice of lacking) model.implies(choice, not(used));
    places.push(not(used));
    having.push(not(used));
    lacking.push(used);
    model.exactly(1, places).anyOf(having).anyOf(lacking);
  }
}
