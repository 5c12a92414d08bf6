// What SudokuPad's links and f-puzzles' share: packed JSON, and a board of digits with more on it.
import type { Static, TSchema } from "@sinclair/typebox";
import lzString from "lz-string";
import { boardOf } from "../../board/board.js";
import { cellName, distinctPlaces } from "../../board/marks.js";
import { pointsOf } from "../../board/region.js";
import type { Point } from "../../board/types.js";
import type { SudokuBoard, SudokuRule } from "../../codecs/sudoku-board.js";
import type { PadStyle } from "../../genre/formats.js";
import type { Fog, Genre, Puzzle } from "../../genre/genre.js";
import { GENRES } from "../../genres/index.js";
import { spreadingReveals } from "../../rules/fog/fog.js";
import { attempt, FormatFault } from "../../util/errors.js";
import { isObject, listed, quoted } from "../../util/text.js";
import { schemaCheck } from "../schema-check.js";
import { storedFault } from "../validate.js";
import { refuseUnshownRules } from "./wording.js";

/** What it unpacks to may grow with the square of its length. Our 9x9 links have at most a third of this. */
const LONGEST_DATA = 30_000;
const LONGEST_SIDE = 16;

export function packed(data: object): string {
  return lzString.compressToBase64(JSON.stringify(data));
}

export function unpacked(site: string, data: string): Record<string, unknown> {
  if (data.length > LONGEST_DATA)
    throw new FormatFault(`the ${site} link is longer than the limit of ${LONGEST_DATA} characters`);
  // Forms and chat programs make a space of a plus sign.
  const text = attempt(() => lzString.decompressFromBase64(data.replaceAll(" ", "+"))) ?? "";
  const value: unknown = attempt(() => JSON.parse(text));
  if (/^\{\w+:/.test(text)) throw new FormatFault(`the link is in ${site}'s own shortened form, which cannot be read`);
  if (!isObject(value)) throw new FormatFault(`the ${site} link is cut off or damaged`);
  return value;
}

/** Holds a site's JSON to a schema. `harmless` are the keys that add no rule, besides those in the schema. */
export function checker<T extends TSchema>(
  site: string,
  schema: T,
  harmless: readonly string[],
): (value: object) => Static<T> {
  const check = schemaCheck(() => schema);
  return (value) => {
    refuseOtherKeys(value, [...Object.keys(schema.properties), ...harmless]);
    const inUse = Object.fromEntries(Object.entries(value).filter(([, each]) => each !== null && each !== false));
    const fault = check(inUse);
    if (fault !== null) throw new FormatFault(`in the ${site} link, ${fault}`);
    return inUse;
  };
}

/** Refuses a board that is not square, before anything is looked up in it. */
export function sideOf(grid: readonly unknown[][]): number {
  const row = grid.find(({ length }) => length !== grid.length);
  if (row) throw new FormatFault(`the link has ${grid.length} rows, and a row of ${row.length} cells`);
  if (grid.length < 1 || grid.length > LONGEST_SIDE)
    throw new FormatFault(`the link has ${grid.length} rows, but a sudoku has from 1 to ${LONGEST_SIDE}`);
  return grid.length;
}

/** Refuses, by name, the keys that are in use and not known. */
export function refuseOtherKeys(object: object, known: readonly string[]): void {
  const isUsed = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  const others = Object.entries(object).flatMap(([key, value]) =>
    isUsed(value) && !known.includes(key) ? quoted(key) : [],
  );
  if (others.length > 0)
    throw new FormatFault(`the link has ${listed(others.slice(0, 5), "and")}, for a variant rule that cannot be read`);
}

/** A number that the sites keep as text. Undefined if it is blank. */
export function numberOf(what: string, value: string | number | null | undefined): number | undefined {
  const text = String(value ?? "").trim();
  if (!/^\d{0,6}$/.test(text))
    throw new FormatFault(`the link has ${what} marked ${quoted(value)}, which is no number`);
  return text === "" ? undefined : Number(text);
}

export function cageOf(cells: Point[], value: string | number | null | undefined): SudokuRule {
  const sum = numberOf("a cage", value);
  return { type: "cage", cells: pointsOf({ cells }), ...(sum ? { value: sum } : {}) };
}

/** The fog in which every right digit, even one written under the fog, lights its cell and those around it. */
export function spreadingFog(cells: SudokuBoard["cells"], lit: Point[]): Fog {
  const board = boardOf({ width: cells.length, height: cells.length });
  const reveals = spreadingReveals(board.size, cells);
  // There a player lights such a cell by typing its given over it.
  const reached = new Set([...lit, ...reveals.flatMap((reveal) => reveal.cells)].map(String));
  const dark = board.cells.map((cell) => board.point(cell)).find((at) => !reached.has(String(at)));
  if (dark) throw new FormatFault(`the link has fog over the given at ${cellName(dark)}, which no other digit lifts`);
  return { lit: pointsOf({ cells: distinctPlaces(lit) as Point[] }), reveals };
}

type GenreStyle = PadStyle & { genre: Genre };

/** Those of the genres that a link with these rules may be, the simplest first. */
export function padStyles(rules = ""): GenreStyle[] {
  const all = GENRES.flatMap((genre) => (genre.formats?.sudokupad ? { genre, ...genre.formats.sudokupad } : []));
  const ruled = all.filter(({ rule }) => rule?.test(rules));
  const rank = ({ parts }: PadStyle): number => parts?.length ?? Number.MAX_SAFE_INTEGER;
  return (ruled.length > 0 ? ruled : all.filter(({ rule }) => !rule)).sort((one, other) => rank(one) - rank(other));
}

/** The puzzle of the simplest genre that can hold a board. `rules` are the link's own words. */
export function puzzleOf(board: SudokuBoard, rules: string): Puzzle {
  const { cells, constraints, regions, fog } = board;
  const used = [...new Set([...constraints.map(({ type }) => type), regions && "regions", fog && "fog"])].filter(
    (part) => part !== undefined,
  );
  const size = { width: cells[0]?.length ?? 0, height: cells.length };
  let fault = `the link has ${listed(used, "and")}, for a variant that cannot be read`;
  for (const { genre, parts, read, rule } of padStyles(rules)) {
    if (parts && !used.every((part) => parts.includes(part))) continue;
    if (!rule) refuseUnshownRules(rules, constraints, parts === undefined);
    const puzzle = { genre: genre.id, size, clues: read?.(board) ?? { cells } };
    const found = storedFault(puzzle);
    if (found === null) return puzzle;
    fault = found;
  }
  throw new FormatFault(fault);
}
