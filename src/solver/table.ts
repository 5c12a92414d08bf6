import { range } from "../grid/arrays.js";
import type { Lit } from "./literal.js";
import type { Model } from "./model.js";

/** Clauses over numbered slots: `2i` is slot `i`, and `2i + 1` its negation. */
export type Table = readonly (readonly number[])[];

/**
 * The prime implicates of a condition on a few booleans: clauses with which propagation concludes everything that
 * the condition allows. It takes 3^slots steps, so build a table once and keep it.
 */
export function tableOf(slots: number, allowed: (values: boolean[]) => boolean): Table {
  const positions = range(slots);
  const powers = [1];
  for (const slot of positions) powers.push(3 * powers[slot]);
  // A partial assignment is a base-3 number: 0 false, 1 true, 2 open.
  const possible = new Uint8Array(powers[slots]);
  const digitsOf = (code: number): number[] => positions.map((slot) => Math.floor(code / powers[slot]) % 3);
  for (let code = 0; code < possible.length; code++) {
    const digits = digitsOf(code);
    const open = digits.indexOf(2);
    if (open < 0) possible[code] = Number(allowed(digits.map((digit) => digit === 1)));
    else possible[code] = possible[code - powers[open]] | possible[code - 2 * powers[open]];
  }
  const clauses: number[][] = [];
  for (let code = 0; code < possible.length; code++) {
    if (possible[code]) continue;
    const digits = digitsOf(code);
    const fixed = positions.filter((slot) => digits[slot] !== 2);
    const prime = fixed.every((slot) => possible[code + (2 - digits[slot]) * powers[slot]]);
    if (prime) clauses.push(fixed.map((slot) => 2 * slot + digits[slot]));
  }
  return clauses;
}

/** Adds a table's clauses, under the model's current rule, with `lits` in its slots. */
export function applyTable(model: Model, table: Table, lits: readonly Lit[]): void {
  for (const clause of table) model.anyOf(clause.map((slot) => lits[slot >> 1] ^ (slot & 1)));
}
