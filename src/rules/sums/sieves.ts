// The arguments about one sum, as functions on the digits that its cells have left. Each is sound and monotone.
import { range, remembered } from "../../util/arrays.js";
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

/** The least that the cells can come to. */
function least(left: Int32Array, sum: Sum): number {
  let total = 0;
  for (let at = 0; at < sum.cells.length; at++) total += isTakenAway(sum, at) ? -highest(left[at]) : lowest(left[at]);
  return total;
}

function greatest(left: Int32Array, sum: Sum): number {
  let total = 0;
  for (let at = 0; at < sum.cells.length; at++) total += isTakenAway(sum, at) ? -lowest(left[at]) : highest(left[at]);
  return total;
}

export function countOpen(left: Int32Array, { cells }: Sum): number {
  let open = 0;
  for (let at = 0; at < cells.length; at++) if (!isSingle(left[at])) open++;
  return open;
}

/** A digit must leave a rest that lies between the least and the most that the other cells can make. No weights. */
export const withinBounds: Sieve = (left, sum) => {
  const mayRise = sum.total - least(left, sum);
  const mayFall = greatest(left, sum) - sum.total;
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

/** By a cell's place in its sum: its digit in the filling being tried, and the limits of the cells from there on. */
const [FILLING, STAYING, LEAST, MOST] = [0, 1, 2, 3].map(() => new Int32Array(257));

/** For each cell of a sum, the places of the earlier ones that it sees. */
type Sighted = readonly (readonly number[])[];

function fill(left: Int32Array, sum: Sum, earlier: Sighted, at: number, missing: number): boolean {
  if (at === earlier.length) return missing === 0;
  const [weight, seen] = [weightOf(sum, at), earlier[at]];
  let free = left[at];
  for (let index = 0; index < seen.length; index++) free &= ~FILLING[seen[index]];
  for (; free !== 0; free &= free - 1) {
    const rest = missing - weight * lowest(free);
    if (rest < LEAST[at + 1] || rest > MOST[at + 1]) continue;
    FILLING[at] = free & -free;
    if (fill(left, sum, earlier, at + 1, rest)) return true;
  }
  return false;
}

/** Whether a sum can be filled at all. `sees` says which cells must differ. */
export function hasFilling(sees: (cell: number, other: number) => boolean): (left: Int32Array, sum: Sum) => boolean {
  const sightedIn = remembered(({ cells }: Sum): Sighted =>
    cells.map((cell, at) => range(at).filter((other) => sees(cell, cells[other]))),
  );
  return (left, sum) => {
    const { length } = sum.cells;
    LEAST[length] = MOST[length] = 0;
    for (let at = length - 1; at >= 0; at--) {
      const [low, high] = [weightOf(sum, at) * lowest(left[at]), weightOf(sum, at) * highest(left[at])];
      LEAST[at] = LEAST[at + 1] + Math.min(low, high);
      MOST[at] = MOST[at + 1] + Math.max(low, high);
    }
    return fill(left, sum, sightedIn(sum), 0, sum.total);
  };
}

/** Tries the ways to fill a sum with few open cells. */
export function inSomeFilling(sees: (cell: number, other: number) => boolean, mostOpen: number): Sieve {
  const canBeFilled = hasFilling(sees);
  return (left, sum) => {
    if (countOpen(left, sum) > mostOpen) return true;
    const { length } = sum.cells;
    STAYING.fill(0, 0, length);
    for (let at = 0; at < length; at++) {
      for (let untried = left[at] & ~STAYING[at]; untried !== 0; untried &= untried - 1) {
        left[at] = untried & -untried;
        if (canBeFilled(left, sum)) for (let other = 0; other < length; other++) STAYING[other] |= FILLING[other];
      }
      if ((left[at] = STAYING[at]) === 0) return false;
    }
    return length > 0 || sum.total === 0;
  };
}
