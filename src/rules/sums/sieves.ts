// The arguments about one sum, as functions on the digits that its cells have left. Each is sound and monotone.
import { highest, isSingle, lowest, type Sum } from "./sum.js";

/**
 * Narrows `left`, which begins with the digits of the sum's cells, none of them empty. Returns false, or leaves a cell
 * empty, if the sum cannot be made.
 */
export type Sieve<Kind extends Sum = Sum> = (left: Int32Array, sum: Kind) => boolean;

function isTakenAway({ signs }: Sum, at: number): boolean {
  return signs !== undefined && signs[at] < 0;
}

function weightOf({ signs }: Sum, at: number): number {
  return signs === undefined ? 1 : signs[at];
}

/** The least that the cells from a position on can come to. */
function least(left: Int32Array, sum: Sum, from: number): number {
  let total = 0;
  for (let at = from; at < sum.cells.length; at++)
    total += weightOf(sum, at) * (isTakenAway(sum, at) ? highest(left[at]) : lowest(left[at]));
  return total;
}

function greatest(left: Int32Array, sum: Sum, from: number): number {
  let total = 0;
  for (let at = from; at < sum.cells.length; at++)
    total += weightOf(sum, at) * (isTakenAway(sum, at) ? lowest(left[at]) : highest(left[at]));
  return total;
}

export function countOpen(left: Int32Array, { cells }: Sum): number {
  let open = 0;
  for (let at = 0; at < cells.length; at++) if (!isSingle(left[at])) open++;
  return open;
}

/** A digit must leave a rest that lies between the least and the most that the other cells can make. No weights. */
export const withinBounds: Sieve = (left, sum) => {
  const mayRise = sum.total - least(left, sum, 0);
  const mayFall = greatest(left, sum, 0) - sum.total;
  for (let at = 0; at < sum.cells.length; at++) {
    const away = isTakenAway(sum, at);
    const top = Math.min(9, lowest(left[at]) + (away ? mayFall : mayRise));
    const bottom = Math.max(1, highest(left[at]) - (away ? mayRise : mayFall));
    if (top < bottom) return false;
    left[at] &= (2 << top) - (1 << bottom);
  }
  return true;
};

/** The last open cell takes what is missing. */
export const lastCell: Sieve = (left, sum) => countOpen(left, sum) > 1 || withinBounds(left, sum);

/** Tries the ways to fill a sum with few open cells. `sees` says which cells must differ. */
export function inSomeFilling(sees: (cell: number, other: number) => boolean, mostOpen: number): Sieve {
  return (left, sum) => {
    if (countOpen(left, sum) > mostOpen) return true;
    const { cells } = sum;
    const filling = cells.map(() => 0);
    const staying = cells.map(() => 0);
    const fill = (at: number, missing: number): boolean => {
      if (least(left, sum, at) > missing || greatest(left, sum, at) < missing) return false;
      if (at === cells.length) return true;
      let free = left[at];
      for (let earlier = 0; earlier < at; earlier++)
        if (free & filling[earlier] && sees(cells[at], cells[earlier])) free ^= filling[earlier];
      for (; free !== 0; free &= free - 1) {
        filling[at] = free & -free;
        if (fill(at + 1, missing - weightOf(sum, at) * lowest(free))) return true;
      }
      return false;
    };
    for (let at = 0; at < cells.length; at++) {
      for (let untried = left[at] & ~staying[at]; untried !== 0; untried &= untried - 1) {
        left[at] = untried & -untried;
        if (fill(0, sum.total)) for (let other = 0; other < cells.length; other++) staying[other] |= filling[other];
      }
      if ((left[at] = staying[at]) === 0) return false;
    }
    return true;
  };
}
