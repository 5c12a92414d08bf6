// What each key of an f-puzzles file means, both ways.
import { Type, type Static } from "@sinclair/typebox";
import { isOnBoard, lookingIn } from "../../board/figures.js";
import { cellName, pointNamed } from "../../board/marks.js";
import { nearestTo, pointsOf } from "../../board/region.js";
import type { Point } from "../../board/types.js";
import type { SudokuRule } from "../../codecs/sudoku-board.js";
import { squareSize } from "../../genre/parameters.js";
import { FormatFault } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import { cageOf, numberOf, unread } from "../sudokupad/board.js";

const { Array: List, Optional } = Type;
const cellSchema = Type.String({ pattern: "^[Rr]\\d{1,2}[Cc]\\d{1,2}$" });
export const cellsSchema = List(cellSchema);

/** An item of any of the lists. */
export const entrySchema = Type.Object({
  cell: Optional(cellSchema),
  cells: Optional(cellsSchema),
  cloneCells: Optional(cellsSchema),
  lines: Optional(List(cellsSchema)),
  value: Optional(Type.Union([Type.String(), Type.Integer()])),
  values: Optional(List(Type.Integer())),
  direction: Optional(Type.String({ pattern: "^([UD][LR])?$" })),
  fromConstraint: Optional(Type.String()),
  unique: Optional(Type.Boolean()),
  sum: Optional(Type.Union([Type.String(), Type.Integer()])),
});
export type Entry = Static<typeof entrySchema>;

export const pointsAt = (names: readonly string[] = []): Point[] => names.map((name) => pointNamed(name)!);
export const namesOf = (cells: readonly Point[] = []): string[] => cells.map((at) => cellName(at).toUpperCase());

export interface Key {
  types: readonly string[];
  /** All that an entry may have, besides colours. */
  fields: readonly (keyof Entry)[];
  read(entry: Entry, side: number): SudokuRule[];
  write(rule: SudokuRule): Entry;
  /**
   * For a key that only a user script knows. It saves each entry a second time as a drawing under this name, which is
   * all that other readers see: a line, perhaps with circles at its ends, or a number in a sign.
   */
  copy?: { name: string } & ({ colour: string; width: number; ends?: boolean } | { sign: string });
}

/** The keys whose value is `true`, and the words in `negative`. */
export const SWITCHES = {
  antiknight: "anti-knight",
  antiking: "anti-king",
  disjointgroups: "disjoint-groups",
  nonconsecutive: "non-consecutive",
} as const;
export const NEGATIVES = { ratio: "no-doubles", xv: "all-xv" } as const;

function valued(type: string, cells: Point[], value: Entry["value"], usual?: number): SudokuRule {
  const number = numberOf(`a ${quoted(type)}`, value);
  return { type, cells, ...(number !== undefined && number !== usual && { value: number }) };
}

function spelt({ value }: SudokuRule): Entry {
  return value === undefined ? {} : { value: String(value) };
}

/** Each path is a rule of its own. One with fewer than `least` cells says nothing. */
function line(type: string, copy?: Key["copy"], least = 2): Key {
  return {
    types: [type],
    fields: type === "whisper" ? ["lines", "value"] : ["lines"],
    read: ({ lines = [], value }, side) =>
      lines.flatMap((path) => (path.length < least ? [] : valued(type, pointsAt(path), value, Math.ceil(side / 2)))),
    write: (rule) => ({ lines: [namesOf(rule.cells)], ...spelt(rule) }),
    copy,
  };
}

function dot(type: string, usual: number): Key {
  return {
    types: [type],
    fields: ["cells", "value"],
    read: ({ cells, value }) => [valued(type, pointsOf({ cells: pointsAt(cells) }), value, usual)],
    write: (rule) => ({ cells: namesOf(rule.cells), ...(rule.value !== usual && spelt(rule)) }),
  };
}

function single(type: string): Key {
  return {
    types: [type],
    fields: ["cell"],
    read: ({ cell }) => [{ type, cells: pointsAt(cell === undefined ? [] : [cell]) }],
    write: ({ cells }) => ({ cell: namesOf(cells)[0] }),
  };
}

const SLANTS: Record<string, Point | undefined> = { UL: [-1, -1], UR: [-1, 1], DL: [1, -1], DR: [1, 1] };

/** A number outside the board. One that is blank says nothing. */
function outside(type: string, copy?: Key["copy"]): Key {
  const slants = type === "little-killer";
  return {
    types: [type],
    fields: slants ? ["cell", "cells", "direction", "value"] : ["cell", "value"],
    read({ cell = "", direction = "", value }, side) {
      const rule = valued(type, [], value);
      if (rule.value === undefined || (slants && rule.value === 0)) return [];
      const from = pointNamed(cell) ?? [0, 0];
      const inwards = from.map((index) => Number(index < 0) - Number(index >= side));
      const [rows, cols] = (slants ? SLANTS[direction] : inwards.includes(0) && inwards) || [0, 0];
      const along = (steps: number): Point => [from[0] + rows * steps, from[1] + cols * steps];
      const cells: Point[] = [];
      if (inwards.some(Boolean))
        while (isOnBoard(along(cells.length + 1), squareSize(side))) cells.push(along(cells.length + 1));
      if (cells.length > 0) return [{ ...rule, cells }];
      throw new FormatFault(`the link has a ${quoted(type)} at ${quoted(cell)}, which does not look in from outside`);
    },
    write(rule) {
      const { at, step } = lookingIn(rule.cells ?? []);
      const direction = Object.keys(SLANTS).find((name) => String(SLANTS[name]) === String(step));
      return { cell: namesOf([at])[0], ...(slants && { cells: namesOf(rule.cells), direction }), ...spelt(rule) };
    },
    copy,
  };
}

/** Each of an entry's lines adds up to its bulb, and begins in it. */
const arrow: Key = {
  types: ["arrow"],
  fields: ["cells", "lines"],
  read({ cells = [], lines = [] }) {
    const bulb = pointsAt(cells);
    const shafts = lines.filter(({ length }) => length > 1).map(pointsAt);
    if (bulb.length > 3) throw new FormatFault(`the link has an "arrow" with a pill of ${bulb.length} cells`);
    if (shafts.length === 0 || !shafts.every(([start]) => bulb.some((at) => String(at) === String(start))))
      throw new FormatFault(`the link has an "arrow" at ${cells[0] ?? "no cell"} whose line does not leave its circle`);
    return shafts.map((shaft) => valued("arrow", [...bulb, ...shaft.slice(1)], bulb.length, 1));
  },
  write({ cells = [], value = 1 }) {
    const [bulb, shaft] = [cells.slice(0, value), cells.slice(value)];
    return { lines: [namesOf([nearestTo(shaft[0], bulb), ...shaft])], cells: namesOf(bulb) };
  },
};

export const KEYS: Record<string, Key> = {
  killercage: {
    types: ["cage"],
    fields: ["cells", "value", "unique", "sum"],
    read({ cells, value, unique, sum }) {
      if (unique === false) throw unread('a "killercage" that is not "unique"');
      return [cageOf(pointsAt(cells), value, sum)];
    },
    write: (rule) => ({ cells: namesOf(rule.cells), ...spelt(rule) }),
  },
  extraregion: {
    types: ["extra-region"],
    fields: ["cells"],
    read: ({ cells }) => [{ type: "extra-region", cells: pointsOf({ cells: pointsAt(cells) }) }],
    write: ({ cells }) => ({ cells: namesOf(cells) }),
  },
  thermometer: line("thermo"),
  palindrome: line("palindrome"),
  betweenline: line("between", undefined, 3),
  renban: line("renban", { name: "Renban", colour: "#F067F0", width: 0.4 }),
  whispers: line("whisper", { name: "Whispers", colour: "#67F067", width: 0.3 }),
  regionsumline: line("region-sum", { name: "Region Sum Line", colour: "#2ECBFF", width: 0.25 }),
  entropicline: line("entropic", { name: "Entropic Line", colour: "#FFCCAA", width: 0.25 }),
  zipperline: line("zipper", { name: "Zipper Line", colour: "#CDB1EC", width: 0.3 }),
  doublearrow: line("double-arrow", { name: "Double Arrow", colour: "#C2571A", width: 0.1, ends: true }),
  arrow,
  difference: dot("white-dot", 1),
  ratio: dot("black-dot", 2),
  xv: {
    types: ["x", "v"],
    fields: ["cells", "value"],
    read({ cells, value }) {
      const type = String(value ?? "").toLowerCase();
      if (!/^[xv]?$/.test(type)) throw new FormatFault(`the link has an "xv" marked ${quoted(value)}`);
      return type === "" ? [] : [{ type, cells: pointsOf({ cells: pointsAt(cells) }) }];
    },
    write: ({ type, cells }) => ({ cells: namesOf(cells), value: type.toUpperCase() }),
  },
  odd: single("odd"),
  even: single("even"),
  quadruple: {
    types: ["quad"],
    fields: ["cells", "values"],
    read: ({ cells, values = [] }) =>
      values.length === 0 ? [] : [{ type: "quad", cells: pointsOf({ cells: pointsAt(cells) }), digits: values }],
    write: ({ cells, digits }) => ({ cells: namesOf(cells), values: digits }),
  },
  clone: {
    types: ["clone"],
    fields: ["cells", "cloneCells"],
    read({ cells = [], cloneCells = [] }) {
      if (cells.length !== cloneCells.length)
        throw new FormatFault('the link has a "clone" whose halves differ in size');
      const apart = (_: string, index: number): boolean => cells[index] !== cloneCells[index];
      const both = pointsAt([...cells.filter(apart), ...cloneCells.filter(apart)]);
      return both.length === 0 ? [] : [{ type: "clone", cells: both }];
    },
    write({ cells }) {
      const names = namesOf(cells);
      return { cells: names.slice(0, names.length / 2), cloneCells: names.slice(names.length / 2) };
    },
  },
  littlekillersum: outside("little-killer"),
  sandwichsum: outside("sandwich"),
  xsum: outside("xsum", { name: "X Sum", sign: "◯" }),
  skyscraper: outside("skyscraper", { name: "Skyscraper", sign: "▯" }),
};

/** The rows of a box, which f-puzzles gives every size. */
export function boxRows(side: number): number {
  let rows = Math.floor(Math.sqrt(side));
  while (side % rows !== 0) rows--;
  return rows;
}

/** Where the two sides of a rule differ, for reading and writing alike. */
export function refuseMismatch(constraints: readonly SudokuRule[], side: number): void {
  const has = (wanted: string): boolean => constraints.some(({ type }) => type === wanted);
  if (has("entropic") && side % 3 !== 0)
    throw new FormatFault(`an "entropicline" at ${side}x${side} has bands of unequal sizes`);
  const dot = constraints.find(({ type, value = 2 }) => type === "black-dot" && value !== 2);
  if (dot && has("no-doubles"))
    throw new FormatFault(`beside a black dot of ${dot.value}, the negative "ratio" is another rule than "no-doubles"`);
}
