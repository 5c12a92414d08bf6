// What endless play offers: a part of what each genre can make, within which a puzzle comes in seconds.
import { cellCount, sizeName, type Size } from "../../board/types.js";
import { shortNames } from "../../generate/options.js";
import { resolveRequest } from "../../generate/request.js";
import { LEVELS, type Genre, type Level } from "../../genre/genre.js";
import { familyOf, inFamilies, type Family } from "../../genres/families.js";
import { GENRES } from "../../genres/index.js";
import { ENGLISH, type Words } from "../../language/words.js";
import { range } from "../../util/arrays.js";
import { attempt, PuzzlemillError } from "../../util/errors.js";

export interface Offer {
  size: string;
  levels: Level[];
  /** Those of the levels at which a crafted puzzle is quick enough to wait for. */
  crafted: Level[];
  /** For a genre that mixes rules: values of `rules`, the usual one first. */
  mixes?: string[];
}

/** A line of the menu. */
export interface Game {
  /** As a request has it: an id, or the alias of a variant. */
  genre: string;
  name: string;
  usualSize: string;
  takesFog: boolean;
  /** Smallest first. */
  offers: Offer[];
}

export interface MenuEntry extends Game {
  family: Family;
  /** Those with an alias of their own, such as binairo's signs, which players know as games apart. */
  variants: (Game & { variant: string })[];
}

/**
 * Sides as multiples of the genre's usual one, with how many levels each has, and how many of those are crafted at once.
 * Small boards seldom hold the hard levels, and on large ones they are slow.
 */
const SCALES = [
  { scale: 1, levels: 4, crafted: 3 },
  { scale: 0.5, levels: 2, crafted: 2 },
  { scale: 0.7, levels: 3, crafted: 2 },
  { scale: 1.5, levels: 3, crafted: 0 },
  { scale: 2, levels: 2, crafted: 0 },
];

export function menuOf(maxCells: number, words = ENGLISH): MenuEntry[] {
  return inFamilies(GENRES)
    .flatMap(({ genres }) => genres.map((genre) => entryOf(genre, words, maxCells)))
    .filter(({ offers }) => offers.length > 0);
}

function entryOf(genre: Genre, words: Words, maxCells: number): MenuEntry {
  const name = words.name(genre);
  const variants = Object.entries(genre.presets ?? {}).flatMap(([alias, { variant }]) =>
    typeof variant === "string"
      ? { ...gameOf(genre, alias, `${name} (${words.variant(genre, variant)})`, maxCells), variant }
      : [],
  );
  return {
    ...gameOf(genre, genre.id, name, maxCells),
    family: familyOf(genre.id),
    variants: variants.filter(({ offers }) => offers.length > 0),
  };
}

/** `id` is the genre's own, or an alias. */
function gameOf({ supported, presets = {} }: Genre, id: string, name: string, maxCells: number): Game {
  const { size: usual } = resolveRequest({ genre: id, seed: "" });
  const possible = range((supported.longestQuickSide ?? 2 * usual.width) + 1).flatMap(
    (side) => boardOf(id, usual, side) ?? [],
  );
  const list = supported.options.find((spec) => spec.name === "rules");
  // Those that have a name of their own, as ids spell them.
  const mixesAt = (size: Size): string[] | undefined =>
    list?.type === "list"
      ? [
          ...new Set([
            list.usual.join(),
            ...Object.values(presets)
              .map(({ rules }) => String(rules))
              .sort(),
          ]),
        ].flatMap((rules) => {
          const series = attempt(() => resolveRequest({ genre: id, size, options: { rules }, seed: "" }));
          return series ? shortNames(list, series.options.rules).join() : [];
        })
      : undefined;
  const chosen = new Map<number, Offer>();
  for (const { scale, levels, crafted } of SCALES) {
    const distance = ({ size }: { size: Size }): number => Math.abs(size.width - scale * usual.width);
    const { size, onlyEasy } = possible.reduce((best, each) => (distance(each) < distance(best) ? each : best));
    if (chosen.has(size.width) || cellCount(size) > maxCells) continue;
    const offered = LEVELS.slice(0, onlyEasy ? 1 : levels);
    chosen.set(size.width, {
      size: sizeName(size),
      levels: offered,
      crafted: offered.slice(0, crafted),
      mixes: mixesAt(size),
    });
  }
  const offers = [...chosen].sort(([one], [other]) => one - other).map(([, offer]) => offer);
  return {
    genre: id,
    name,
    usualSize: sizeName(usual),
    takesFog: supported.options.some((spec) => spec.name === "fog"),
    offers,
  };
}

/** The board of the usual shape with this side, if the genre makes it. */
function boardOf(genre: string, usual: Size, side: number): { size: Size; onlyEasy: boolean } | null {
  const size = { width: side, height: side, depth: usual.depth && usual.depth + side - usual.width };
  try {
    return { size, onlyEasy: resolveRequest({ genre, size, seed: "" }).target === "easy" };
  } catch (error) {
    if (error instanceof PuzzlemillError) return null;
    throw error;
  }
}
