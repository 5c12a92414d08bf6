// Sums of digits from 1 to 9. A set of digits is a mask, in which bit `d` stands for `d`.
import type { Lit } from "../../solver/literal.js";

/** Cells that hold no digit twice, and add up to their sum if they have one: a cage or a run. */
export interface Group {
  cells: readonly number[];
  sum: number | null;
  /** Such as "the 15 cage at r1c1". */
  name(): string;
}

/** Cells whose digits add up to a total. */
export interface Sum {
  cells: readonly number[];
  total: number;
  /** For each cell, -1 if it is taken away and otherwise 1, or a greater weight. By default all are added. */
  signs?: readonly number[];
  /** It is in force only while all of these are true. */
  guards?: readonly Lit[];
  /** Set if its cells need not differ, where others like it must. */
  mayRepeat?: boolean;
}

/** A sum whose signs are all given. */
export type Equation = Required<Pick<Sum, "cells" | "signs" | "total">>;

/** A sum in which no digit repeats, such as a cage or a run. */
export interface DistinctSum extends Sum {
  /** The sets of digits that it can be made of. */
  combinations: readonly number[];
}

export function digitsUpTo(largest: number): number {
  return (2 << largest) - 2;
}

export function lowest(digits: number): number {
  return 31 - Math.clz32(digits & -digits);
}

export function highest(digits: number): number {
  return 31 - Math.clz32(digits);
}

/** Whether there is no choice left. */
export function isSingle(digits: number): boolean {
  return (digits & (digits - 1)) === 0;
}

export function digitsIn(digits: number): number[] {
  const list: number[] = [];
  for (let rest = digits; rest !== 0; rest &= rest - 1) list.push(lowest(rest));
  return list;
}

/** For each set of the digits below `end`, the total of their weights. */
function tabled(end: number, weightOf: (digit: number) => number): Uint8Array {
  const table = new Uint8Array(1 << end);
  for (let digit = 0; digit < end; digit++) {
    const [bit, weight] = [1 << digit, weightOf(digit)];
    for (let lower = 0; lower < bit; lower++) table[bit + lower] = table[lower] + weight;
  }
  return table;
}

export const DIGIT_COUNTS = /* @__PURE__ */ tabled(16, () => 1);
export const DIGIT_SUMS = /* @__PURE__ */ tabled(10, (digit) => digit);

const tables: number[][][] = [];

/** The sets of so many different digits, up to `largest`, with this total. */
export function combinationsOf(count: number, total: number, largest: number): readonly number[] {
  if (!tables[largest]) {
    tables[largest] = [];
    for (let digits = 2; digits <= digitsUpTo(largest); digits += 2)
      (tables[largest][10 * DIGIT_SUMS[digits] + DIGIT_COUNTS[digits]] ??= []).push(digits);
  }
  return (count <= largest && tables[largest][10 * total + count]) || [];
}

export function distinctSum(cells: readonly number[], total: number, largest: number): DistinctSum {
  return { cells, total, combinations: combinationsOf(cells.length, total, largest) };
}

export function totalOf(cells: readonly number[], numbers: ArrayLike<number>): number {
  let total = 0;
  for (const cell of cells) total += numbers[cell];
  return total;
}
