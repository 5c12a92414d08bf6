import { LEVELS, type Level } from "../../genre/genre.js";
import { GENRES } from "../../genres/index.js";
import { words } from "../../player/language.js";
import { readProgress, type State } from "../../player/storage.js";
import type { Listing } from "../feed.js";

export interface Item {
  name: string;
  genre: string;
  /** Its mix of rules, if that has a name of its own. */
  title?: string;
  /** Its place among the puzzles of its genre, from 1. */
  number: number;
  size: string;
  level: Level;
  state: State;
}

export const FILTER_NAMES = ["genre", "size", "level", "state"] as const;
export type Filter = (typeof FILTER_NAMES)[number];

export function itemsOf(listings: readonly Listing[]): Item[] {
  const progress = readProgress();
  const counts: Record<string, number> = {};
  return listings.map(([name, genre, size, level, key, title]) => {
    return {
      name,
      genre,
      title,
      size,
      level,
      state: progress(key),
      number: (counts[genre] = (counts[genre] ?? 0) + 1),
    };
  });
}

/** The items that pass every filter in the query, leaving one filter `aside` if asked. */
export function select(items: readonly Item[], query: URLSearchParams, aside?: Filter): Item[] {
  const wanted = FILTER_NAMES.filter((name) => name !== aside && query.get(name)).map(
    (name) => [name, query.get(name)] as const,
  );
  return items.filter((item) => wanted.every(([name, value]) => item[name] === value));
}

/** The values that a filter can take among some items, in order, with their labels. One is `chosen` in any case. */
export function choices(items: readonly Item[], filter: Filter, chosen = ""): [value: string, label: string][] {
  const present = new Set<string>([...items.map((item) => item[filter]), chosen].filter(Boolean));
  const area = (size: string): number => size.split("×").reduce((product, side) => product * Number(side), 1);
  if (filter === "size") return [...present].sort((one, other) => area(one) - area(other)).map((size) => [size, size]);
  if (filter === "genre")
    return GENRES.filter(({ id }) => present.has(id)).map((genre) => [genre.id, words.name(genre)]);
  const labels =
    filter === "level"
      ? LEVELS.map((level) => [level, words.level(level)])
      : (["new", "started", "solved"] as const).map((state) => [state, words.say(`state.${state}`)]);
  return labels.filter(([value]) => present.has(value)).map(([value, label]) => [value, words.capitalised(label)]);
}
