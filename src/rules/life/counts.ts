// The rules of a still life, and of the digits that count in one.
import type { Board } from "../../board/board.js";
import type { Size } from "../../board/types.js";
import { countOf } from "../../util/arrays.js";

export const LIFE_RULES = {
  stable:
    "Also shade some cells. Of the up to eight cells around it, a shaded cell has 2 or 3 shaded, and an unshaded cell never exactly 3.",
  circle: "A digit in a circle counts the cells in its own state (shaded or not), among itself and those around it.",
  square: "A digit in a square counts the cells around it whose state (shaded or not) differs from its own.",
};

/** What makes a cell's digit a count. On a palindrome it may be either count. */
export type Counter = "circle" | "square" | "palindrome";

/** Whether a cell keeps its state with so many shaded cells around it. */
export function isStable(shaded: boolean, shadedAround: number): boolean {
  return shaded ? shadedAround === 2 || shadedAround === 3 : shadedAround !== 3;
}

/** The digits that are right for a cell in this state, with so many cells around it, and so many of those shaded. */
export function digitsFor(
  counter: Counter,
  { width }: Size,
  total: number,
  shaded: boolean,
  shadedAround: number,
): number[] {
  const alike = shaded ? shadedAround : total - shadedAround;
  const digits =
    counter === "circle" ? [1 + alike] : counter === "square" ? [total - alike] : [1 + alike, total - alike];
  return digits.filter((digit, index) => digit >= 1 && digit <= width && digits.indexOf(digit) === index);
}

/** The same under a known shading. */
export function digitsUnder(counter: Counter, board: Board, cell: number, shading: readonly number[]): number[] {
  const shadedAround = countOf(board.around[cell], (other) => shading[other] === 1);
  return digitsFor(counter, board, board.around[cell].length, shading[cell] === 1, shadedAround);
}
