// Sets of cells as bits, for a genre that gauges many scenes for each that it keeps. A board's sides are at most 28.
import { range } from "../util/arrays.js";
import type { Cell } from "./board.js";

/** Some cells, as the bits of each row. One more row and column on every side give each cell its neighbours. */
export type Bits = number[];

export const has = (bits: Bits, { row, col }: Cell): boolean => (bits[row + 1] & (2 << col)) !== 0;
export const flip = (bits: Bits, { row, col }: Cell): number => (bits[row + 1] ^= 2 << col);
export const lastOf = (bits: number): number => 31 - Math.clz32(bits);
const NONE: Bits = range(32).map(() => 0);
export const noBits = (rows: number): Bits => NONE.slice(0, rows + 2);

export function sizeOf(bits: number): number {
  let size = 0;
  for (; bits !== 0; bits &= bits - 1) size++;
  return size;
}

/** The same cells by columns, on a board whose rows have this length. */
export function turned(bits: Bits, length: number): Bits {
  const columns = noBits(length);
  for (let row = 0; row < bits.length; row++)
    for (let line = bits[row]; line !== 0; line &= line - 1) columns[lastOf(line & -line)] |= 1 << row;
  return columns;
}

/**
 * The cells that `spaced` decides by rows, where the solution has `marks` and some cells `may` still have one. A gap has
 * room for a mark in every other cell, and an odd one in just one way.
 */
export function cramped(may: Bits, marks: Bits): Bits {
  const told = noBits(may.length - 2);
  for (let row = 1; row < may.length - 1; row++) {
    let spare = -sizeOf(marks[row]);
    let odd = 0;
    for (let rest = may[row]; rest !== 0 && spare < 2; rest &= rest + (rest & -rest)) {
      const gap = rest & ~(rest + (rest & -rest));
      const taken = gap & Math.imul(rest & -rest, 0x55555555);
      spare += sizeOf(taken);
      if (taken & ~(gap >> 1)) odd |= taken;
    }
    if (spare > 1) continue;
    const beside = spare === 0 ? may[row] | (odd << 1) | (odd >> 1) : (odd << 1) & (odd >> 1);
    told[row - 1] |= beside;
    told[row + 1] |= beside;
    if (spare === 0) told[row] |= odd;
  }
  return told;
}

/** Those of a row's `own` that have fewer than two of the `others` beside them. */
export function lonely(own: Bits, others: Bits, row: number): number {
  const up = others[row - 1];
  const down = others[row + 1];
  const left = others[row] << 1;
  const right = others[row] >> 1;
  return own[row] & ~((up & down) | (left & right) | ((up | down) & (left | right)));
}
