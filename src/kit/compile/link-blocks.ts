// The blocks of a link that are more than one number for each place.
import { boardOf } from "../../board/board.js";
import type { Point, Size } from "../../board/types.js";
import type { Body } from "../../codecs/puzzlink/body.js";
import { KNOWN_NUMBERS, readPlaces, sparse, type Code } from "../../codecs/puzzlink/codes.js";
import { readBorders, writeBorders } from "../../codecs/puzzlink/rooms.js";
import { areaNumbers, areasWithin, type Border } from "../../rules/regions/rooms.js";
import { flatten, gridOf, times } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import type { Value } from "../clues.js";
import type { Block } from "../links.js";
import type { Clues, Rules } from "./rules.js";

interface Spelling<Text> {
  read(text: Text, keys: Block["keys"], size: Size, rules: Rules): Clues;
  write(clues: Clues, keys: Block["keys"], size: Size, rules: Rules): string;
}

type Spellings<Text> = Partial<Record<Block["code"], Spelling<Text>>>;

export function meaningless(text: string): never {
  throw new FormatFault(`the id has ${quoted(text)}, which has no meaning in it`);
}

export function counted<T>(items: T[], count: number): T[] {
  if (items.length === count) return items;
  throw new FormatFault(`the id has ${items.length} places where this board has ${count}`);
}

/** A border inside a region says nothing. */
export function regionsWithin(size: Size, borders: readonly Border[]): Clues {
  return { regions: areaNumbers(size, areasWithin(size, borders)) };
}

/** How many lines a key of clues outside has, and how long each is. */
function linesOf(key: string, { width, height }: Size): [count: number, length: number] {
  return ["top", "bottom", "columns"].includes(key) ? [width, height] : [height, width];
}

/** One item for each line of each key, in turn. */
function dealt<T>(items: T[], keys: Block["keys"], size: Size): Clues {
  counted(
    items,
    keys.reduce((sum, key) => sum + linesOf(key, size)[0], 0),
  );
  return Object.fromEntries(keys.map((key) => [key, items.splice(0, linesOf(key, size)[0])]));
}

function numberIn(text: string): number {
  return /^\d{1,6}$/.test(text) ? Number(text) : meaningless(text);
}

function flagsOf(points: unknown, size: Size): (true | null)[] {
  const known = new Set((points as Point[]).map(String));
  return boardOf(size).cells.map((cell) => known.has(String(boardOf(size).point(cell))) || null);
}

function pointsOf(flags: readonly (true | null)[], size: Size): Point[] {
  return flags.flatMap((isSet, cell) => (isSet ? [boardOf(size).point(cell)] : []));
}

const SPOTS = sparse<true>({
  firstSkip: "i",
  absorbs: () => 17,
  read: (body) => [true, body.number(18)],
  write: (_, after) => after.toString(18),
});

function wordCode({ fields }: Rules, key: string): Code<Value> {
  const words = fields.find((field) => field.key === key)?.kind.values as readonly Value[];
  const signs = [...words.slice(1).keys()].map((index) => index.toString(16)).join("") + ".";
  return sparse<Value>({
    firstSkip: "g",
    read: (body) => [words[body.oneOf(signs)], 0],
    write: (word) => signs[words.indexOf(word)],
  });
}

/** The fleets that puzz.link has a letter for: one longest ship, two of the next length, and so on. */
const FLEETS = new Map(
  [..."cde"].map((letter, index) => [
    letter,
    times(index + 3, (rank) => times(rank + 1, () => index + 3 - rank)).flat(),
  ]),
);

/** Its width, its height, and a bit for each cell. */
function shipCode(length: number): string {
  if (length > 35) throw new FormatFault(`puzz.link has no code for a ship of ${length}`);
  const bits = "1".repeat(length).match(/.{1,5}/g) ?? [];
  return `${length.toString(36)}1${bits.map((five) => parseInt(five.padEnd(5, "0"), 2).toString(32)).join("")}`;
}

function readFleet(text: string): number[] {
  const preset = FLEETS.get(/^\/\/(\w)(?!\w)/.exec(text)?.[1] ?? "");
  if (preset || text === "//z") return [...(preset ?? [])];
  const [start, count, ...pieces] = text.split("/");
  if (start !== "" || count === undefined) throw new FormatFault("the link is cut off before its fleet");
  const lengths = pieces.map((piece) => parseInt(piece[0], 36) * parseInt(piece[1], 36));
  const isStraight = (piece: string, index: number): boolean =>
    lengths[index] > 0 &&
    lengths[index] <= 35 &&
    piece.slice(0, 2).includes("1") &&
    piece.slice(2) === shipCode(lengths[index]).slice(2);
  if (count === "" || !pieces.every(isStraight))
    throw new FormatFault("the link has a fleet that is not all straight ships");
  if (String(pieces.length) !== count)
    throw new FormatFault(`the link announces ${quoted(count)} ships, but has ${pieces.length}`);
  return lengths;
}

export const PUZZLINK_BLOCKS: Spellings<Body> = {
  borders: {
    read: (body, _, size) => regionsWithin(size, readBorders(body, size)),
    write: ({ regions }, _, size) => writeBorders(flatten(regions as number[][]), size),
  },
  spots: {
    read: (body, [key], size) => ({ [key]: pointsOf(readPlaces(SPOTS, body, size.width * size.height), size) }),
    // The last code takes no blanks from beyond the board.
    write(clues, [key], size) {
      const flags = flagsOf(clues[key], size);
      const after = flags.length - 1 - flags.lastIndexOf(true);
      const text = SPOTS.write(flags);
      return flags.includes(true) && after < 17 ? text.slice(0, -1) + after.toString(18) : text;
    },
  },
  words: {
    read(body, [key], size, rules) {
      const places = readPlaces(wordCode(rules, key), body, size.width * size.height);
      return { [key]: gridOf(size, (cell) => places[cell]) };
    },
    write: (clues, [key], _, rules) => wordCode(rules, key).write(flatten(clues[key] as Value[][])),
  },
  // Each line has room for as many runs as it could hold, and the one nearest the board comes first.
  stacks: {
    read(body, keys, size) {
      const rooms = keys.flatMap((key) => times(linesOf(key, size)[0], () => Math.ceil(linesOf(key, size)[1] / 2)));
      const places = readPlaces(
        KNOWN_NUMBERS,
        body,
        rooms.reduce((sum, room) => sum + room),
      );
      return dealt(
        rooms.map((room) => places.splice(0, room).filter(Boolean).reverse()),
        keys,
        size,
      );
    },
    write: (clues, keys, size) =>
      KNOWN_NUMBERS.write(
        keys.flatMap((key) =>
          (clues[key] as number[][]).flatMap((line) => {
            const room = Math.ceil(linesOf(key, size)[1] / 2);
            if (line.length > room) throw new FormatFault("puzz.link has no room for more runs than a line can hold");
            return times(room, (index) => line[line.length - 1 - index] ?? null);
          }),
        ),
      ),
  },
  ships: {
    read: ({ rest }, [key]) => ({ [key]: readFleet(rest.replace(/_.*/, "")) }),
    write(clues, [key]) {
      const fleet = clues[key] as number[];
      const [letter] = [...FLEETS].find(([, preset]) => String(preset) === String(fleet)) ?? [];
      if (letter || fleet.length === 0) return `//${letter ?? "z"}`;
      return `/${[fleet.length, ...fleet.toReversed().map(shipCode)].join("/")}`;
    },
  },
};

/** So many blanks are a "z", which stands before no clue. */
export const LONGEST_GAP = 25;

export const TATHAM_BLOCKS: Spellings<string> = {
  dotted: {
    read: (text, keys, size) =>
      dealt(
        text.split("/").map((line) => (line === "" || line === "0" ? [] : line.split(".").map(numberIn))),
        keys,
        size,
      ),
    write: (clues, keys, size) =>
      keys
        .flatMap((key) =>
          (clues[key] as number[][]).map((line) => {
            if (line.reduce((sum, length) => sum + length + 1, -1) <= linesOf(key, size)[1]) return line.join(".");
            throw new FormatFault("it takes no runs that are too long for their line");
          }),
        )
        .join("/"),
  },
  commas: {
    read: (text, keys, size) => dealt(text.split(",").map(numberIn), keys, size),
    write(clues, keys) {
      const numbers = keys.flatMap((key) => clues[key] as (number | null)[]);
      if (numbers.includes(null)) throw new FormatFault("it needs a number for every row and column");
      return numbers.join();
    },
  },
  // The last gap is closed by a mark beyond the board.
  steps: {
    read(text, [key], size) {
      const flags = [...text].flatMap((letter): (true | null)[] => {
        if (letter === "z") return times(LONGEST_GAP, () => null);
        const gap = letter === "_" ? 0 : /[a-y]/.test(letter) ? parseInt(letter, 36) - 9 : meaningless(letter);
        return [...times(gap, () => null), true];
      });
      return { [key]: pointsOf(counted(flags.slice(0, -1), size.width * size.height), size) };
    },
    write(clues, [key], size) {
      const gaps = flagsOf(clues[key], size)
        .map((isSet) => (isSet ? "#" : "."))
        .join("")
        .split("#");
      const codeOf = (gap: number): string =>
        gap > LONGEST_GAP ? `z${codeOf(gap - LONGEST_GAP)}` : gap === 0 ? "_" : (gap + 9).toString(36);
      return gaps.map(({ length }) => codeOf(length)).join("");
    },
  },
};
