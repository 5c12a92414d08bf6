// Blocks for the game ids of Simon Tatham's Portable Puzzle Collection, which are `params:description`.

import { sizeName, type Grid, type Size } from "../board/types.js";
import { nameOf, plural } from "../genre/faults.js";
import { flatten, gridOf } from "../util/arrays.js";
import { FormatFault } from "../util/errors.js";
import { quoted } from "../util/text.js";
import type { Item } from "./tables/rows.js";

export interface TathamGame<Clues = unknown> {
  /** As the program and its web page are called, and then as its saved games call it, if that differs in more than case. */
  names: readonly string[];
  /** The size that params give, or null if they are not this genre's. Unless it is `named`, they must be as the game writes them. */
  size(params: string, named: boolean): Size | null;
  params(size: Size, clues: Clues): string;
  read(description: string, size: Size, params: string): Clues;
  write(clues: Clues, size: Size): string;
  /** Set if another game's ids are spelt alike and may have solutions as this one. A guess must then have exactly one. */
  hasLookalike?: boolean;
  /** What the game does otherwise, as a sentence. */
  loss?: string;
}

interface Params {
  /** What may follow the size. Most of it only steers the game's generator. */
  options: RegExp;
  /** What the game always writes after the size. */
  suffix?: string;
  /** The game's shortest side. */
  shortest: number;
  /** Why these options make another puzzle than ours. */
  variant?(options: string): string | undefined;
}

/** Params of `WxH`, or one number for a square. */
export function sides({ options, suffix = "", shortest, variant }: Params): Pick<TathamGame, "size" | "params"> {
  return {
    size(params, named) {
      const [, width, height = width, rest] = /^(\d+)(?:x(\d+))?(.*)$/.exec(params) ?? [];
      if (width === undefined || !options.test(rest) || !(named || rest.includes(suffix.charAt(0)))) return null;
      const fault = variant?.(rest);
      if (fault !== undefined) throw new FormatFault(fault);
      return { width: Number(width), height: Number(height) };
    },
    params(size) {
      if (Math.min(size.width, size.height) >= shortest && size.width * size.height > 1) return sizeName(size) + suffix;
      throw new FormatFault(`a ${sizeName(size)} board is too small for it`);
    },
  };
}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** The cells of a description, as `step` reads each of its codes: a clue, or some number of blanks. */
export function readCells<T>(codes: Iterable<string>, size: Size, step: (code: string) => T[] | undefined): Grid<T> {
  const count = size.width * size.height;
  const cells: T[] = [];
  for (const code of codes) {
    const more = step(code);
    if (more === undefined) throw new FormatFault(`the id has ${quoted(code)}, which has no meaning in it`);
    if (cells.push(...more) > count) throw new FormatFault(`the id has more than the board's ${plural(count, "cell")}`);
  }
  if (cells.length < count) throw new FormatFault(`the id has only ${cells.length} of the board's ${count} cells`);
  return gridOf(size, (cell) => cells[cell]);
}

export interface CellCode<T> {
  read(description: string, size: Size): { cells: Grid<T | null> };
  write(clues: { cells: Grid<T | null> }, size: Size): string;
}

/** Letters for runs of blanks, and a character for each clue. With `decimal`, a clue is a number, and "_" parts two. */
export function runs<T>(clue: Item<T | null>, decimal = false): CellCode<T> {
  const skips = (run: number): string => "z".repeat(Math.floor(run / 26)) + (LETTERS[(run % 26) - 1] ?? "");
  return {
    read: (description, size) => ({
      cells: readCells<T | null>(decimal ? (description.match(/\d+|[^_]/g) ?? []) : description, size, (code) => {
        if (/^[a-z]$/.test(code)) return new Array<null>(LETTERS.indexOf(code) + 1).fill(null);
        const value = clue.read(code);
        return value === undefined ? undefined : [value];
      }),
    }),
    write({ cells }) {
      const codes: string[] = [];
      let run = 0;
      for (const value of flatten(cells)) {
        if (value === null) run++;
        else {
          codes.push(decimal && run === 0 && codes.length > 0 ? "_" : skips(run), clue.write(value));
          run = 0;
        }
      }
      return codes.join("") + skips(run);
    },
  };
}

/** Refuses the first number that is above the largest which a game takes. */
export function refuseAbove(largest: number, cells: Grid<number | null>, size: Size): void {
  const numbers = flatten(cells);
  const cell = numbers.findIndex((number) => number !== null && number > largest);
  if (cell < 0) return;
  throw new FormatFault(
    `${nameOf(size, cell)} holds ${numbers[cell]}, and it takes none above ${largest} at this size`,
  );
}
