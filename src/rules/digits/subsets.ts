import { not, type Lit } from "../../solver/literal.js";
import { ints } from "../../solver/memory.js";
import { NO_REASONS, type Knowledge, type Rule } from "../../solver/model/vocabulary.js";
import { DIGIT_COUNTS, digitsIn, lowest } from "../sums/sum.js";

/**
 * A square table of literals with exactly one true in each row and in each column: a house's cells against its
 * digits, or a digit's rows against its columns. Naked and hidden subsets and fish are one argument on such tables.
 */
export type Matching = Lit[][];

export function transposed(matching: Matching): Matching {
  return matching.map((_, col) => matching.map((row) => row[col]));
}

/** One to three numbers below 16, given as bits, in twelve bits. The first is repeated to fill them. */
function packed(mask: number): number {
  const second = mask & (mask - 1);
  const third = second & (second - 1);
  return lowest(mask) | (lowest(second || mask) << 4) | (lowest(third || mask) << 8);
}

function unpacked(bits: number): number[] {
  return digitsIn((1 << (bits & 15)) | (1 << ((bits >> 4) & 15)) | (1 << ((bits >> 8) & 15)));
}

/** An anchor holds a table's number, and the rows and columns of a subset. */
export function unpackSubset(anchor: number): { table: number; rows: number[]; cols: number[] } {
  return { table: anchor >> 24, rows: unpacked(anchor >> 12), cols: unpacked(anchor) };
}

/**
 * Where `size` rows have only `size` columns between them, no other row can have those.
 *
 * From one look to the next few candidates change, so it keeps its tables and brings them up to date. What it finds in
 * a table depends on nothing but that table's rows, so one that gave nothing is passed over until they change.
 */
export class SubsetSearch {
  /** For each place of a literal in a table: its row in `masks`, its bit there, the table, and its next place or 0. */
  private readonly places: Int32Array;
  /** By `16 * cell + digit`, the first of those. */
  private readonly firsts: Int32Array;
  /** By cell, the candidates that `masks` stands for. */
  private readonly seen: Int32Array;
  /** The rows of all tables, one after another: the columns that each has left. */
  private readonly masks: Int32Array;
  /** By table, the sizes that are known to give nothing, as bits. */
  private readonly barren: Int32Array;
  readonly side: number;
  private size = 0;
  private found = false;

  /** The tables are made of `digits`, which lists each cell's literals. */
  constructor(
    private readonly tables: Matching[],
    digits: readonly (readonly Lit[])[],
  ) {
    const side = (this.side = tables[0].length);
    this.seen = ints(digits.length);
    this.masks = ints(tables.length * side);
    this.barren = ints(tables.length);
    const places = (this.places = ints(4 + 4 * tables.length * side * side));
    const latest = ints(1 + digits.reduce((most, lits) => Math.max(most, ...lits), 0));
    for (let row = 0, at = 4; row < this.masks.length; row++) {
      const table = Math.floor(row / side);
      const lits = tables[table][row % side];
      for (let col = 0; col < side; col++, at += 4) {
        places[at] = row;
        places[at + 1] = 1 << col;
        places[at + 2] = table;
        places[at + 3] = latest[lits[col]];
        latest[lits[col]] = at;
      }
    }
    this.firsts = ints(16 * digits.length);
    digits.forEach((lits, cell) => lits.forEach((lit, digit) => (this.firsts[16 * cell + digit] = latest[lit])));
  }

  /** `candidates` are, by cell, the digits that are not known to be false. Returns whether it found anything new. */
  run(knowledge: Knowledge, candidates: Int32Array, size: number, rule: Rule): boolean {
    const { masks, barren, side } = this;
    this.catchUp(candidates);
    this.size = size;
    let found = false;
    for (let table = 0; table < barren.length; table++) {
      if ((barren[table] >> size) & 1) continue;
      let narrow = 0;
      for (let row = 0; row < side; row++) {
        // A row with one column left is a single, which the plain rules deal with.
        const count = DIGIT_COUNTS[masks[table * side + row]];
        if (count > 1 && count <= size) narrow |= 1 << row;
      }
      this.found = false;
      if (DIGIT_COUNTS[narrow] >= size) this.extend(knowledge, rule, table, narrow, 0, 0);
      if (this.found) found = true;
      else barren[table] |= 1 << size;
    }
    return found;
  }

  private catchUp(candidates: Int32Array): void {
    const { seen, masks, barren, places, firsts } = this;
    for (let cell = 0; cell < seen.length; cell++) {
      const now = candidates[cell];
      for (let changed = seen[cell] ^ now; changed !== 0; changed &= changed - 1) {
        const digit = 31 - Math.clz32(changed & -changed);
        const fill = 0 - ((now >> digit) & 1);
        for (let at = firsts[16 * cell + digit]; at !== 0; at = places[at + 3]) {
          masks[places[at]] ^= (masks[places[at]] ^ fill) & places[at + 1];
          barren[places[at + 2]] = 0;
        }
      }
      seen[cell] = now;
    }
  }

  private extend(knowledge: Knowledge, rule: Rule, table: number, untried: number, rows: number, cols: number): void {
    const lacking = this.size - DIGIT_COUNTS[rows];
    if (lacking === 0) return this.exclude(knowledge, rule, table, rows, cols);
    for (let spare = DIGIT_COUNTS[untried] - lacking; spare >= 0; spare--) {
      const bit = untried & -untried;
      untried ^= bit;
      const wider = cols | this.masks[table * this.side + 31 - Math.clz32(bit)];
      if (DIGIT_COUNTS[wider] <= this.size) this.extend(knowledge, rule, table, untried, rows | bit, wider);
    }
  }

  private exclude(knowledge: Knowledge, rule: Rule, table: number, rows: number, cols: number): void {
    const matching = this.tables[table];
    for (let row = 0; row < this.side; row++) {
      const lost = this.masks[table * this.side + row] & cols;
      if ((rows >> row) & 1 || lost === 0) continue;
      this.found = true;
      const reasons = knowledge.explaining
        ? digitsIn(rows).flatMap((own) => matching[own].filter((_, col) => !((cols >> col) & 1)).map(not))
        : NO_REASONS;
      const anchor = (table << 24) | (packed(rows) << 12) | packed(cols);
      for (const col of digitsIn(lost)) knowledge.imply(not(matching[row][col]), rule, anchor, reasons);
    }
  }
}
