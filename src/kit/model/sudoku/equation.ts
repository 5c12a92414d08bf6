// A sum with weights, such as an arrow or a little killer, and how low and high its cells can come.
import type { Houses } from "../../../rules/digits/houses.js";
import { highest, isSingle, lowest, type Equation } from "../../../rules/sums/sum.js";
import { countOf } from "../../../util/arrays.js";
import type { Linear } from "../../constraints/data.js";
import type { Sees } from "./board.js";

function tidy(weights: ReadonlyMap<number, number>, total: number): Equation {
  const cells = [...weights.keys()].filter((cell) => weights.get(cell) !== 0);
  const sign = cells.every((cell) => Number(weights.get(cell)) < 0) ? -1 : 1;
  return { cells, signs: cells.map((cell) => sign * Number(weights.get(cell))), total: sign * total + 0 };
}

/** Each cell comes once, and its sign is its weight. */
export function equationOf(cells: readonly number[], { weights, total }: Linear): Equation {
  const merged = new Map<number, number>();
  cells.forEach((cell, index) => merged.set(cell, (merged.get(cell) ?? 0) + weights[index]));
  return tidy(merged, total);
}

/** The same with fewer cells, where most of a house is in it: that house's total is known. Also gives those houses. */
export function lessHouses({ cells, signs, total }: Equation, houses: Houses): [Equation, used: number[]] {
  const weights = new Map(cells.map((cell, index) => [cell, signs[index]]));
  const used: number[] = [];
  const { side } = houses;
  for (let least = side; 2 * least > side && cells.length >= side / 2; least--) {
    houses.cells.forEach((house, index) => {
      const own = house.map((cell) => weights.get(cell) ?? 0);
      const common = own.find((weight) => weight !== 0 && countOf(own, (other) => other === weight) >= least);
      if (common === undefined) return;
      house.forEach((cell, at) => weights.set(cell, own[at] - common));
      total -= (common * side * (side + 1)) / 2;
      used.push(index);
    });
  }
  return [tidy(weights, total), used];
}

/** So many cells are tried as the start of a clique. */
const SEEDS = 6;

/** Bounds that know that cells which see each other differ, as in "three cells of a box make at least 6". */
export class Limits {
  /** The indices of cells of one weight that all see each other. Each cell is in one. */
  private readonly cliques: number[][] = [];

  constructor(
    readonly equation: Equation,
    sees: Sees,
  ) {
    const { cells, signs } = equation;
    for (let rest = [...cells.keys()]; rest.length > 0;) {
      const grown = rest.slice(0, SEEDS).map((seed) => {
        const clique = [seed];
        for (const at of rest)
          if (signs[at] === signs[seed] && clique.every((other) => sees(cells[at], cells[other]))) clique.push(at);
        return clique;
      });
      const largest = grown.reduce((best, clique) => (clique.length > best.length ? clique : best));
      this.cliques.push(largest);
      rest = rest.filter((at) => !largest.includes(at));
    }
  }

  /** The least or the most that the cells of one sign come to, but for one cell, which holds the digit `taken` if any. */
  side(left: Int32Array, sign: number, isMost: boolean, skip: number, taken: number): number {
    let total = 0;
    for (const clique of this.cliques) {
      const weight = sign * this.equation.signs[clique[0]];
      if (weight > 0) total += weight * extreme(left, clique, isMost, skip, clique.includes(skip) ? taken : 0);
    }
    return total;
  }

  /** A digit must leave a rest that the other cells can make. */
  readonly sift = (left: Int32Array): boolean => {
    const { signs, total } = this.equation;
    const { cliques } = this;
    let [least, most] = [0, 0];
    for (let index = 0; index < cliques.length; index++) {
      const weight = signs[cliques[index][0]];
      least += LEAST[index] = weight * extreme(left, cliques[index], weight < 0, -1, 0);
      most += MOST[index] = weight * extreme(left, cliques[index], weight > 0, -1, 0);
    }
    if (!(least <= total && total <= most)) return false;
    for (let index = 0; index < cliques.length; index++) {
      const clique = cliques[index];
      const weight = signs[clique[0]];
      for (const at of clique) {
        STAYING[at] = left[at];
        for (let rest = isSingle(left[at]) ? 0 : left[at]; rest !== 0; rest &= rest - 1) {
          const [bit, digit] = [rest & -rest, lowest(rest)];
          const low = least - LEAST[index] + weight * (digit + extreme(left, clique, weight < 0, at, bit));
          const high = most - MOST[index] + weight * (digit + extreme(left, clique, weight > 0, at, bit));
          if (!(low <= total && total <= high)) STAYING[at] ^= bit;
        }
      }
    }
    for (let at = 0; at < signs.length; at++) left[at] = STAYING[at];
    return true;
  };
}

const [LEAST, MOST] = [0, 1].map(() => new Float64Array(256));
const STAYING = new Int32Array(256);

/**
 * The least or greatest sum of different digits in a clique; NaN if they run out. Each cell takes the first free digit
 * from its own extreme on. Which digits that uses does not depend on the cells' order, and no filling does better.
 */
function extreme(left: Int32Array, clique: readonly number[], isMost: boolean, skip: number, taken: number): number {
  let [total, free] = [0, 0];
  for (const at of clique) {
    if (at === skip) continue;
    if (!isSingle(left[at])) free |= left[at];
    else if (taken & left[at]) return NaN;
    else [taken, total] = [taken | left[at], total + lowest(left[at])];
  }
  free &= ~taken;
  for (const at of clique) {
    if (at === skip || isSingle(left[at])) continue;
    const within = free & (isMost ? (2 << highest(left[at])) - 1 : -(left[at] & -left[at]));
    if (within === 0) return NaN;
    const digit = isMost ? highest(within) : lowest(within);
    total += digit;
    free ^= 1 << digit;
  }
  return total;
}
