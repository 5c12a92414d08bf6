// What SudokuPad's links and f-puzzles' share: packed JSON, and a board of digits with more on it.
import { Type, type Static, type TSchema } from "@sinclair/typebox";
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
import { base64In } from "../packing.js";
import { schemaCheck } from "../schema-check.js";
import { storedFault } from "../validate.js";

const LONGEST_SIDE = 16;

export function packed(data: object): string {
  return lzString.compressToBase64(JSON.stringify(data));
}

export function unpacked(site: string, data: string): Record<string, unknown> {
  const base64 = base64In(site, data);
  const text = attempt(() => lzString.decompressFromBase64(base64)) ?? "";
  const value: unknown = attempt(() => JSON.parse(text));
  if (/^\{\w+:/.test(text)) throw new FormatFault(`the link is in ${site}'s own shortened form, which cannot be read`);
  if (!isObject(value)) throw new FormatFault(`the ${site} link is cut off or damaged`);
  return value;
}

/** Holds a site's JSON to a schema that lists every key, at every level. Any other may be a rule, and is refused by name. */
export function checker<T extends TSchema>(site: string, schema: T): (value: object) => Static<T> {
  const check = schemaCheck(() => schema);
  return (value) => {
    const known = knownParts(value, schema, "");
    const fault = check(known);
    if (fault !== null) throw new FormatFault(`in the ${site} link, ${fault}`);
    return known;
  };
}

/** Editors write keys that are not in use as null, false or empty. Those are left out, unless the schema gives them a meaning. */
function knownParts(value: unknown, { items, properties }: TSchema, path: string): unknown {
  if (items && Array.isArray(value)) return value.map((each, index) => knownParts(each, items, `${path}[${index}]`));
  if (!properties || !isObject(value)) return value;
  const entries = Object.entries(value).filter(([key, each]) => {
    if (!Object.hasOwn(properties, key)) return !["null", "false", '""', "[]", "{}"].includes(JSON.stringify(each));
    return each === null ? properties[key].keepsNull : each !== false || properties[key].type === "boolean";
  });
  const others = entries.flatMap(([key]) => (Object.hasOwn(properties, key) ? [] : quoted(key)));
  if (others.length > 0) throw unread(`${listed(others.slice(0, 5), "and")}${path && ` in ${path.slice(1)}`}`);
  return Object.fromEntries(entries.map(([key, each]) => [key, knownParts(each, properties[key], `${path}.${key}`)]));
}

/** Keys of a schema that may hold anything, since they add no rule. */
export function harmless(...keys: string[]): object {
  return Object.fromEntries(keys.map((key) => [key, Type.Optional(Type.Unknown())]));
}

export function unread(what: string): FormatFault {
  return new FormatFault(`the link has ${what}, for a variant rule that cannot be read`);
}

/** What a link may say of itself. */
export const NOTES = "rules solution title author source msgcorrect msgincorrect msgvalid msginvalid msgunknown".split(
  " ",
);

/** Older links keep their metadata in cages valued "name: text". These are the texts under any of some names. */
export function notesIn(cages: readonly { value?: unknown }[], ...names: string[]): string[] {
  return cages.flatMap(({ value }) => {
    const [, name, text] = /^(\w+):\s*(.*)$/s.exec(`${value}`) ?? [];
    return names.includes(name) ? text : [];
  });
}

/** Refuses a board that is not square, before anything is looked up in it. */
export function sideOf(grid: readonly unknown[][]): number {
  const row = grid.find(({ length }) => length !== grid.length);
  if (row) throw new FormatFault(`the link has ${grid.length} rows, and a row of ${row.length} cells`);
  if (grid.length < 1 || grid.length > LONGEST_SIDE)
    throw new FormatFault(`the link has ${grid.length} rows, but a sudoku has from 1 to ${LONGEST_SIDE}`);
  return grid.length;
}

/** A digit as the sites keep it, where letters stand for 10 and up. NaN for anything else. */
export function digitOf(value: unknown): number {
  const text = JSON.stringify(value).replaceAll('"', "");
  return /^\d+$/.test(text) ? Number(text) : /^[a-z]$/i.test(text) ? parseInt(text, 36) : NaN;
}

export function givenOf(value: string | number): number {
  if (Number.isNaN(digitOf(value))) throw unread(`a cell whose "value" is ${quoted(value)}`);
  return digitOf(value);
}

/** A number that the sites keep as text. Undefined if it is blank. */
export function numberOf(what: string, value: string | number | undefined): number | undefined {
  const text = String(value ?? "").trim();
  if (!/^\d{0,6}$/.test(text))
    throw new FormatFault(`the link has ${what} marked ${quoted(value)}, which is no number`);
  return text === "" ? undefined : Number(text);
}

/** SudokuPad checks a cage's `sum`, but a solver sees only its `value`. */
export function cageOf(cells: Point[], value?: string | number, checked?: string | number): SudokuRule {
  const sum = numberOf("a cage", value);
  if (Number(checked) && Number(checked) !== sum) throw unread(`a cage whose "sum" of ${checked} is not its "value"`);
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

/** A board in each genre that can hold it, the simplest first. `rules` are the link's own words. */
export function readingsOf(board: SudokuBoard, rules: string): Puzzle[] {
  const { cells, constraints, regions, fog } = board;
  const used = [...new Set([...constraints.map(({ type }) => type), regions && "regions", fog && "fog"])].filter(
    (part) => part !== undefined,
  );
  const size = { width: cells[0]?.length ?? 0, height: cells.length };
  const all = padStyles(rules)
    .filter(({ parts }) => used.every((part) => parts?.includes(part) ?? true))
    .map(({ genre, read }) => ({ genre: genre.id, size, clues: read?.(board) ?? { cells } }));
  if (all.length === 0) throw unread(listed(used, "and"));
  const first = all.findIndex((puzzle) => storedFault(puzzle) === null);
  if (first < 0) throw new FormatFault(storedFault(all.at(-1))!);
  return all.slice(first);
}
