import type { Board } from "../../board/board.js";
import { cellWords } from "../../rules/cell-clues.js";
import type { Houses } from "../../rules/digits/houses.js";
import { addScans } from "../../rules/sums/candidates.js";
import { stateBalance } from "../../rules/sums/clauses.js";
import { inSomeFilling, withinBounds, type Sieve } from "../../rules/sums/sieves.js";
import { guardedSifting } from "../../rules/sums/sifting.js";
import type { Equation } from "../../rules/sums/sum.js";
import type { Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";

/** A double arrow, in force if `guard` is true. */
export interface Arrow {
  cells: number[];
  guard: Lit;
}

/** Longer arrows have too many ways to be filled for anyone to go through. */
const LONGEST_TO_LIST = 7;

/** With its ends taken away, an arrow adds up to 0. */
function sumOf({ cells, guard }: Arrow): Equation & Arrow {
  return { cells, guard, total: 0, signs: cells.map((_, at) => (at === 0 || at === cells.length - 1 ? -1 : 1)) };
}

function arrowWords(
  board: Board,
  arrows: Arrow[],
  failure: string,
  reason: string,
): Pick<Rule, "fails" | "why" | "at"> {
  const { name, at } = cellWords(board);
  const arrow = (index: number): string => {
    const { cells } = arrows[index];
    return `the double arrow from ${name(cells[0])} to ${name(cells[cells.length - 1])}`;
  };
  return {
    fails: (index) => `${arrow(index)} ${failure}`,
    why: (index, { since }) => since(`the middle of ${arrow(index)} adds up to its two ends, ${reason}`, "and"),
    at: (index) => arrows[index].cells.flatMap(at),
  };
}

function sumRule(board: Board, arrows: Arrow[]): Rule {
  return {
    id: "arrow-sum",
    tier: 0,
    cost: 2.5,
    ...arrowWords(board, arrows, "could not add up", "which such a digit would make too high or too low"),
  };
}

/** The sums as clauses, for a complete search. */
export function stateSums(model: Model, { board }: Houses, arrows: Arrow[], digits: Lit[][]): void {
  const rule = sumRule(board, arrows);
  arrows.forEach((arrow, index) => stateBalance(model.under(rule, index).when(arrow.guard), digits, sumOf(arrow)));
}

/** The sums as a person uses them: by their least and greatest totals, then by listing the ways to fill a line. */
export function reasonAboutSums(model: Model, { board, peers }: Houses, arrows: Arrow[], digits: Lit[][]): void {
  const listing: Rule = {
    id: "arrow-combinations",
    tier: 1,
    cost: 5,
    ...arrowWords(
      board,
      arrows,
      "could not be filled in any way that adds up",
      "and no way to fill it so has such a digit there",
    ),
  };
  const listed = inSomeFilling((cell, other) => peers[cell].includes(other), LONGEST_TO_LIST);
  const sums = arrows.map(sumOf);
  const cells = [...new Set(arrows.flatMap((arrow) => arrow.cells))];
  const guards = arrows.map(({ guard }) => guard);
  const add = (rule: Rule, sieve: Sieve, inWhatIfs: boolean): void =>
    addScans(model, digits, {
      tier: rule.tier,
      inWhatIfs,
      cells,
      guards,
      scans: () => [guardedSifting(sums, sieve, rule)],
    });
  add(sumRule(board, arrows), withinBounds, true);
  add(listing, (left, sum) => sum.cells.length > LONGEST_TO_LIST || listed(left, sum), false);
}
