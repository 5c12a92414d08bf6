// The rule of 45 over several houses, for a search. With only the clues, it would go through every way to fill five
// rows before it saw that their cages come to 226.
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

const insideBands = remembered((houses: Houses) =>
  bandsOf(houses).map((band) => houses.board.cells.map((cell) => band.includes(cell))),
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
  const cageOf = houses.board.cells.map((): Group | null => null);
  for (const cage of cages) for (const cell of cage.cells) cageOf[cell] = cage;
  const inside = insideBands(houses);
  return bandsOf(houses).some((band, index) => {
    let total = 0;
    for (const cell of band) {
      const cage = cageOf[cell];
      if (!cage || cage.sum === null) return false;
      for (const mate of cage.cells) if (!inside[index][mate]) return false;
      if (cell === cage.cells[0]) total += cage.sum;
    }
    return 2 * total !== band.length * (houses.side + 1);
  });
}
