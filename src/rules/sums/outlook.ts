// What an explanation can say of a sum, from the facts that a step rests on.
import { not } from "../../solver/literal.js";
import type { Use } from "../../solver/model/vocabulary.js";
import { listed } from "../../util/text.js";
import type { DigitVariables } from "./candidates.js";
import { fits, placedIn } from "./combinations.js";
import { digitsIn, type DistinctSum } from "./sum.js";

/** More combinations than this are not listed in an explanation. */
export const MOST_LISTED = 4;

export interface Outlook {
  /** Those that still fit, in words. */
  combinations: string;
  /** What the cells without a digit add up to. */
  rest: number;
  /** If the step rules a digit out: what the other cells would need beside it, in words. */
  beside?: string;
  /** The bounds on all cells but the one that the step is about. */
  least: number;
  most: number;
}

/** "1+5 or 2+4" */
export function combinationWords(combinations: readonly number[]): string {
  return listed(combinations.map((digits) => digitsIn(digits).join("+")).sort());
}

export function outlookOf(sum: DistinctSum, digits: DigitVariables, { lit, from }: Use): Outlook {
  const left = sum.cells.map((cell) => {
    const isPlaced = digits[cell].some((own) => from.includes(own));
    const stays = digits[cell].map((own) => (isPlaced ? from.includes(own) : !from.includes(not(own))));
    return stays.reduce((all, isLeft, below) => (isLeft ? all | (2 << below) : all), 0);
  });
  const placed = placedIn(left, sum);
  const open = sum.combinations.filter((combination) => fits(combination, placed, left, sum));
  const others = left.filter((_, at) => !digits[sum.cells[at]].some((own) => own >> 1 === lit >> 1)).map(digitsIn);
  const total = (numbers: number[]): number => numbers.reduce((all, number) => all + number, 0);
  const struck = Math.max(...sum.cells.map((cell) => digits[cell].indexOf(not(lit)))) + 1;
  const rests = open.filter((combination) => combination & (1 << struck)).map((each) => each & ~(1 << struck));
  const needed = rests.length > 0 && rests.length <= MOST_LISTED ? combinationWords(rests) : `${sum.total - struck}`;
  return {
    beside: struck > 0 ? needed : undefined,
    combinations: open.length <= MOST_LISTED ? combinationWords(open) : `one of ${open.length} combinations`,
    rest: sum.total - total(digitsIn(placed)),
    least: total(others.map((own) => Math.min(...own))),
    most: total(others.map((own) => Math.max(...own))),
  };
}
