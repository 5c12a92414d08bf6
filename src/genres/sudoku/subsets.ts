import { not, type Lit } from "../../solver/literal.js";
import type { Knowledge, Rule } from "../../solver/vocabulary.js";

/**
 * A square table of literals with exactly one true in each row and in each column: a house's cells against its
 * digits, or a digit's rows against its columns. Naked and hidden subsets and fish are one argument on such tables.
 */
export type Matching = Lit[][];

export function transposed(matching: Matching): Matching {
  return matching.map((_, col) => matching.map((row) => row[col]));
}

export function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let bit = 0; mask >> bit > 0; bit++) if ((mask >> bit) & 1) bits.push(bit);
  return bits;
}

const BIT_COUNTS = Array.from({ length: 512 }, (_, mask) => bitsOf(mask).length);

/** The literals of a row that are still possible, as bits. */
export function candidatesOf(knowledge: Knowledge, row: readonly Lit[]): number {
  let mask = 0;
  for (let col = 0; col < row.length; col++) if (!knowledge.holds(not(row[col]))) mask |= 1 << col;
  return mask;
}

/** An anchor that holds a table's number and the rows and columns of a subset, as bits. */
export function unpackSubset(anchor: number): { table: number; rows: number[]; cols: number[] } {
  return { table: anchor >> 18, rows: bitsOf((anchor >> 9) & 511), cols: bitsOf(anchor & 511) };
}

/** Where `size` rows have only `size` columns between them, no other row can have those columns. */
export function findSubsets(knowledge: Knowledge, matching: Matching, size: number, rule: Rule, table: number): void {
  const masks = matching.map((row) => candidatesOf(knowledge, row));
  const exclude = (rows: number, cols: number): void => {
    const losers = bitsOf(~rows & ((1 << masks.length) - 1)).filter((row) => masks[row] & cols);
    if (losers.length === 0) return;
    const reasons = bitsOf(rows).flatMap((row) => matching[row].filter((_, col) => !((cols >> col) & 1)).map(not));
    for (const row of losers) {
      for (const col of bitsOf(masks[row] & cols)) {
        knowledge.imply(not(matching[row][col]), rule, (table << 18) | (rows << 9) | cols, reasons);
      }
    }
  };
  const extend = (from: number, rows: number, cols: number): void => {
    if (BIT_COUNTS[rows] === size) return exclude(rows, cols);
    for (let row = from; row < masks.length; row++) {
      // A row with one column left is a single, which the plain rules deal with.
      if (BIT_COUNTS[masks[row]] > 1 && BIT_COUNTS[cols | masks[row]] <= size)
        extend(row + 1, rows | (1 << row), cols | masks[row]);
    }
  };
  extend(0, 0, 0);
}
