// Sums as clauses, for a complete search. The deducer has sieves instead.
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { DigitVariables } from "./candidates.js";
import { digitsIn, type DistinctSum, type Equation } from "./sum.js";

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

/**
 * By choosing one of its combinations, which takes far fewer clauses than adders and shows more. It is stated under the
 * model's current rule, and relies on others to forbid repeats.
 */
export function stateDistinctSum(
  model: Model,
  digits: DigitVariables,
  { cells, total, combinations }: DistinctSum,
): void {
  const chosen = combinations.length === 1 ? [TRUE] : model.variables(combinations.length);
  model.anyOf(chosen);
  digits[cells[0]].forEach((_, index) => {
    const places = cells.map((cell) => digits[cell][index]);
    const [having, lacking] = [1, 0].map((bit) =>
      chosen.filter((_, at) => ((combinations[at] >> (index + 1)) & 1) === bit),
    );
    const used = having.length === 0 ? FALSE : lacking.length === 0 ? TRUE : model.variable();
    for (const place of places) model.implies(place, used);
    for (const choice of having) model.implies(choice, used);
    for (const choice of lacking) model.implies(choice, not(used));
    model
      .anyOf([not(used), ...places])
      .anyOf([not(used), ...having])
      .anyOf([used, ...lacking]);
  });
  if (cells.length !== 2) return;
  // The clauses above do not see that a digit goes when its partner does.
  for (const digit of combinations.flatMap(digitsIn))
    model.same(digits[cells[0]][digit - 1], digits[cells[1]][total - digit - 1]);
}
