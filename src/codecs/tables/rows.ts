// Text grids and pzprv3 files are both tables: a row a line, with spaces between its items.

import type { Grid, Size } from "../../board/types.js";
import { plural } from "../../genre/faults.js";
import type { Arrow } from "../../rules/arrows/clues.js";
import { times } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import { arrowCells, arrowsIn, type ArrowClue } from "../arrows.js";

export interface Line {
  text: string;
  /** In its file, from 1. */
  number: number;
}

/** How one cell's value is spelt. */
export interface Item<T> {
  /** Undefined for text that means nothing here. */
  read(text: string): T | undefined;
  write(value: T): string;
}

/** How a genre's clues are spelt as rows of items. */
export interface Table<Clues> {
  read(rows: Rows, size: Size): Clues;
  write(clues: Clues, size: Size): string[][];
}

export function itemsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** One puzzle's lines, read from the top. */
export class Rows {
  /** How many items have been understood. */
  passed = 0;
  private at = 0;

  constructor(private readonly lines: readonly Line[]) {}

  get left(): number {
    return this.lines.length - this.at;
  }

  /** The items of the next row, without passing it. */
  peek(): string[] | undefined {
    return this.left > 0 ? itemsOf(this.lines[this.at].text) : undefined;
  }

  /** The next row, which must have `length` items. */
  row<T>(length: number, item: Pick<Item<T>, "read">): T[] {
    if (this.left === 0) throw new FormatFault("it is cut off: rows are missing");
    const { text, number } = this.lines[this.at++];
    const items = itemsOf(text);
    if (items.length !== length) {
      throw new FormatFault(`line ${number} (${quoted(text, 24)}) has ${plural(items.length, "item")}, not ${length}`);
    }
    return items.map((each, index) => {
      const value = item.read(each);
      if (value !== undefined) {
        this.passed++;
        return value;
      }
      throw new FormatFault(`line ${number} has ${quoted(each)} as item ${index + 1}, where it has no meaning`);
    });
  }

  grid<T>({ width, height }: Size, item: Pick<Item<T>, "read">): Grid<T> {
    return times(height, () => this.row(width, item));
  }

  /** Refuses any rows that are left. */
  finish(): void {
    if (this.left > 0) throw new FormatFault(`line ${this.lines[this.at].number} is a row too many`);
  }
}

export function written<T>(grid: Grid<T>, item: Pick<Item<T>, "write">): string[][] {
  return grid.map((row) => row.map((value) => item.write(value)));
}

/** Items with these spellings. Of several for one value, the first is written. */
export function words<const T>(...spellings: readonly (readonly [text: string, value: T])[]): Item<T> {
  const values = new Map(spellings);
  return { read: (text) => values.get(text), write: (value) => spellings.find((pair) => pair[1] === value)![0] };
}

/** Decimal numbers, and some words. The schema judges the numbers, so `N` may be narrower than they are. */
export function numbersAnd<const T, N extends number = number>(
  ...spellings: readonly (readonly [text: string, value: T])[]
): Item<N | T> {
  const others = words(...spellings);
  return {
    read: (text) => (/^\d{1,9}$/.test(text) ? (Number(text) as N) : others.read(text)),
    write: (value) => (typeof value === "number" ? String(value) : others.write(value)),
  };
}

export const NUMBER: Item<number> = numbersAnd<never>();
/** The spellings of 0 to 4, for `words`. */
export const UP_TO_FOUR = ([0, 1, 2, 3, 4] as const).map((number) => [String(number), number] as const);
export const ANY_TEXT: Item<string> = { read: (text) => text, write: (text) => text };

/** One item to a cell. */
export function cellTable<T>(item: Item<T>): Table<{ cells: Grid<T> }> {
  return { read: (rows, size) => ({ cells: rows.grid(size, item) }), write: ({ cells }) => written(cells, item) };
}

export function arrowTable(item: Item<ArrowClue | null>): Table<{ arrows: Arrow[] }> {
  return {
    read: (rows, size) => arrowsIn(rows.grid(size, item)),
    write: ({ arrows }, size) => written(arrowCells(arrows, size), item),
  };
}
