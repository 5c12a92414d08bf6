import { FormatFault } from "../../util/errors.js";
import { HEADINGS, type ArrowClue } from "../arrows.js";
import type { Body } from "./body.js";

/** One of puzz.link's ways to spell a run of places, of which blank ones are `null`. */
export interface Code<T> {
  /** Reads one step of the body: the places that it covers. */
  read(body: Body): (T | null)[];
  write(places: readonly (T | null)[]): string;
}

/** The first `count` places. A body may stop early, its last step may overshoot, and what follows means nothing. */
export function readPlaces<T>(code: Code<T>, body: Body, count: number): (T | null)[] {
  const places: (T | null)[] = [];
  while (places.length < count && !body.ended) places.push(...code.read(body));
  while (places.length < count) places.push(null);
  return places.slice(0, count);
}

function blanks(count: number): null[] {
  return new Array<null>(count).fill(null);
}

function digits(value: number, base: number, length: number): string {
  const text = value.toString(base).padStart(length, "0");
  if (text.length > length || value < 0) throw new FormatFault(`puzz.link has no code for the clue ${value}`);
  return text;
}

interface SparseCode<T> {
  /** The letter for one blank. Those after it, up to `z`, stand for longer runs. */
  firstSkip: string;
  /** How many of the blanks that follow it a clue's own code can take. */
  absorbs?(clue: T): number;
  read(body: Body): [clue: T | null, blanksAfter: number];
  write(clue: T, blanksAfter: number): string;
}

/** A code in which letters stand for runs of blanks. */
export function sparse<T>({ firstSkip, absorbs, read, write }: SparseCode<T>): Code<T> {
  const base = firstSkip.charCodeAt(0) - 1;
  const longest = "z".charCodeAt(0) - base;
  const skips = (run: number): string =>
    "z".repeat(Math.floor(run / longest)) + (run % longest > 0 ? String.fromCharCode(base + (run % longest)) : "");
  return {
    read(body) {
      const run = body.run(firstSkip);
      if (run > 0) return blanks(run);
      const [clue, after] = read(body);
      return [clue, ...blanks(after)];
    },
    write(places) {
      let text = "";
      let run = 0;
      for (let at = 0; at < places.length; at++) {
        const clue = places[at];
        if (clue === null) {
          run++;
          continue;
        }
        let after = 0;
        while (after < (absorbs?.(clue) ?? 0) && (places[at + after + 1] ?? null) === null) after++;
        text += skips(run) + write(clue, after);
        at += after;
        run = 0;
      }
      return text + skips(run);
    },
  };
}

function numbers<Unknown extends "?" = never>(unknown: () => Unknown | null): Code<number | Unknown> {
  return sparse<number | Unknown>({
    firstSkip: "g",
    read(body) {
      if (body.accept(".")) return [unknown(), 0];
      if (body.accept("=@%*$")) throw new FormatFault("the link has a number above 4095, which cannot be read");
      return [body.number(16, body.accept("-") ? 2 : body.accept("+") ? 3 : 1), 0];
    },
    write(clue) {
      if (typeof clue !== "number") return ".";
      return clue < 16 ? digits(clue, 16, 1) : clue < 256 ? `-${digits(clue, 16, 2)}` : `+${digits(clue, 16, 3)}`;
    },
  });
}

/** A "?" says nothing, and is read as a blank. */
export const NUMBERS = numbers<never>(() => null);
export const NUMBERS_OR_UNKNOWN = numbers(() => "?");
/** For genres that have no "?", and in which a blank in its place would make another puzzle. */
export const KNOWN_NUMBERS = numbers<never>(() => {
  throw new FormatFault('the link has a "?" for a number, but every number must be given');
});

type Small = 0 | 1 | 2 | 3 | 4;

/** Clues 0 to 4. A full stop is `dot`. */
export function smallNumbers<Dot extends string | null>(dot: Dot): Code<Small | Dot> {
  return sparse<Small | Dot>({
    firstSkip: "g",
    absorbs: (clue) => (clue === dot ? 0 : 2),
    read(body) {
      if (body.accept(".")) return [dot, 0];
      const digit = body.number(15);
      return [(digit % 5) as Small, Math.floor(digit / 5)];
    },
    write: (clue, after) => (typeof clue === "number" ? digits(clue + 5 * after, 15, 1) : "."),
  });
}

/** A number in every place, with no runs of blanks. */
export const DENSE_NUMBERS: Code<number> = {
  read: (body) => [body.accept(".@%") ? null : body.number(36, body.accept("-") ? 2 : 1)],
  write: (places) =>
    places.map((clue) => (clue === null ? "." : clue < 36 ? digits(clue, 36, 1) : `-${digits(clue, 36, 2)}`)).join(""),
};

/** A code with `group` places to a digit, each of them one of `values`, the first highest. */
function packed<T>(values: readonly (T | null)[], group: number): Code<T> {
  const base = values.length ** group;
  return {
    read(body) {
      const places = body.number(base).toString(values.length).padStart(group, "0");
      return [...places].map((index) => values[Number(index)]);
    },
    write(places) {
      let text = "";
      for (let start = 0; start < places.length; start += group) {
        let digit = 0;
        for (let at = start; at < start + group; at++)
          digit = digit * values.length + values.indexOf(places[at] ?? null);
        text += digits(digit, base, 1);
      }
      return text;
    },
  };
}

export type Colour = "white" | "black";

export const PEARLS = packed<Colour>([null, "white", "black"], 3);

export const BORDERS = packed<true>([null, true], 5);

export const CIRCLES = sparse<Colour>({
  firstSkip: "g",
  absorbs: () => 7,
  read(body) {
    const digit = body.number(16);
    return [digit % 2 === 0 ? "white" : "black", digit >> 1];
  },
  write: (colour, after) => digits(2 * after + (colour === "black" ? 1 : 0), 16, 1),
});

export const ARROWS = sparse<ArrowClue>({
  firstSkip: "a",
  read(body) {
    if (body.accept("+")) return [{ direction: null, count: null }, 0];
    if (body.accept("-")) return [{ direction: HEADINGS[body.number(5)], count: body.number(16, 3) }, 0];
    const digit = body.number(10);
    const count = digit >= 5 ? body.number(16, 2) : body.accept(".") ? null : body.number(16);
    return [{ direction: HEADINGS[digit % 5], count }, 0];
  },
  write({ direction, count }) {
    const heading = HEADINGS.indexOf(direction);
    // A count without a direction says nothing to us, but would make the site refuse every answer.
    if (direction === null || count === null) return `${heading}.`;
    if (count < 16) return heading + digits(count, 16, 1);
    return count < 256 ? heading + 5 + digits(count, 16, 2) : `-${heading}${digits(count, 16, 3)}`;
  },
});
