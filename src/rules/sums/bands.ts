// The rule of 45 over several houses, for a search. With only the clues, it would go through every way to fill five
// rows before it saw that their cages come to 226.
import { ints } from "../../solver/memory.js";
import { remembered } from "../../util/arrays.js";
import type { Houses } from "../digits/houses.js";
import type { Equation, Group, Sum } from "./sum.js";

/** The cells of two or more rows, columns or regions: of all those of a kind that lie in the rectangle around two. */
const bandsOf = remembered(({ list, board }: Houses): number[][] =>
  ["row", "column", "box", "region"].flatMap((kind) => {
    const alike = list.filter((house) => house.kind === kind).map(({ cells }) => cells);
    const bounds = alike.map((cells) => {
      const [rows, cols] = [cells.map((cell) => board.row(cell)), cells.map((cell) => board.col(cell))];
      return [-Math.min(...rows), -Math.min(...cols), Math.max(...rows), Math.max(...cols)];
    });
    const around = (one: number[], other: number[]): number[] =>
      alike.filter((_, at) => bounds[at].every((end, way) => end <= Math.max(one[way], other[way]))).flat();
    return bounds.flatMap((one, at) => bounds.slice(0, at).map((other) => around(one, other)));
  }),
);

/** Longer sums cost a search more than they tell it. */
const MOST_LEFT = 4;

/** How many of a sum's cells keep a weight once it is taken off so many times. */
function countLeft(weights: readonly number[], { cells, signs }: Sum, times: number): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) if (weights[cells[at]] !== times * (signs?.[at] ?? 1)) count++;
  return count;
}

/** A band's total, less any multiple of a sum that makes it shorter. Undefined if it stays long. */
function leftOf(band: readonly number[], side: number, sums: readonly Sum[]): Equation | undefined {
  const weights = new Array<number>(side * side).fill(0);
  for (const cell of band) weights[cell] = 1;
  let [total, length] = [(band.length * (side + 1)) / 2, band.length];
  for (const sum of sums) {
    const { cells, signs } = sum;
    const before = countLeft(weights, sum, 0);
    for (let at = 0; before > 0 && at < cells.length; at++) {
      const times = weights[cells[at]] / (signs?.[at] ?? 1);
      const after = Number.isInteger(times) ? countLeft(weights, sum, times) : before;
      if (after >= before) continue;
      cells.forEach((cell, index) => (weights[cell] -= times * (signs?.[index] ?? 1)));
      [total, length] = [total - times * sum.total, length - before + after];
      break;
    }
  }
  if (length > MOST_LEFT || (length === 0 && total === 0)) return undefined;
  const cells = [...weights.keys()].filter((cell) => weights[cell] !== 0);
  return { cells, signs: cells.map((cell) => weights[cell]), total };
}

/** Short sums that follow from these, in none of which a cell may come twice. One without cells cannot be met. */
export function leftInBands(houses: Houses, sums: readonly Sum[]): Equation[] {
  const left = bandsOf(houses).flatMap((band) => leftOf(band, houses.side, sums) ?? []);
  return [...new Map(left.map((each) => [JSON.stringify(each), each])).values()];
}

/** Whether some cages cover just a band, and do not come to its total. They may not overlap. */
export function hasWrongBand(houses: Houses, cages: readonly Group[]): boolean {
  const bands = bandsOf(houses);
  const insides = insidesOf(houses);
  for (let index = 0; index < bands.length; index++) {
    const total = totalWithin(insides[index], bands[index].length, cages);
    if (total !== null && 2 * total !== bands[index].length * (houses.side + 1)) return true;
  }
  return false;
}

/** For each band, 1 at its cells. */
const insidesOf = remembered((houses: Houses) =>
  bandsOf(houses).map((band) => {
    const inside = ints(houses.of.length);
    for (const cell of band) inside[cell] = 1;
    return inside;
  }),
);

/** What the cages in an area add up to. Null unless they all have a sum, and cover just that. */
function totalWithin(inside: Int32Array, size: number, cages: readonly Group[]): number | null {
  let total = 0;
  for (const { cells, sum } of cages) {
    for (let at = 1; at < cells.length; at++) if (inside[cells[at]] !== inside[cells[0]]) return null;
    if (inside[cells[0]] === 0) continue;
    if (sum === null) return null;
    total += sum;
    size -= cells.length;
  }
  return size === 0 ? total : null;
}
