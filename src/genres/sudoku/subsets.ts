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

export const BIT_COUNTS = Array.from({ length: 512 }, (_, mask) => bitsOf(mask).length);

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

/** Where `size` rows have only `size` columns between them, no other row can have those. Returns whether that is news. */
export function findSubsets(
  knowledge: Knowledge,
  matching: Matching,
  size: number,
  rule: Rule,
  table: number,
): boolean {
  const masks = matching.map((row) => candidatesOf(knowledge, row));
  let found = false;
  const exclude = (rows: number, cols: number): void => {
    for (let row = 0; row < masks.length; row++) {
      if ((rows >> row) & 1 || (masks[row] & cols) === 0) continue;
      found = true;
      const reasons = bitsOf(rows).flatMap((own) => matching[own].filter((_, col) => !((cols >> col) & 1)).map(not));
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
  return found;
}
