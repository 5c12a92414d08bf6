// Which puzzles a query selects. A puzzle's page loads this too, so it knows no genres and no words.
import type { Level } from "../../genre/genre.js";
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
    counts[genre] = (counts[genre] ?? 0) + 1;
    return { name, genre, title, size, level, state: progress(key), number: counts[genre] };
  });
}

/** The items that pass every filter in the query, leaving one filter `aside` if asked. */
export function select(items: readonly Item[], query: URLSearchParams, aside?: Filter): Item[] {
  const wanted = FILTER_NAMES.filter((name) => name !== aside && query.get(name)).map(
    (name) => [name, query.get(name)] as const,
  );
  return items.filter((item) => wanted.every(([name, value]) => item[name] === value));
}

/** What a link to a puzzle's page carries of a query. The pages' own links keep to a genre, so that alone is left out. */
export function filtersIn(query: URLSearchParams): string {
  const set = [...query].filter(([name, value]) => value && FILTER_NAMES.includes(name as Filter));
  return set.every(([name]) => name === "genre") ? "" : `?${new URLSearchParams(set)}`;
}

/** The nearest items before and after one that pass the filters, as it may no longer do itself. Null if it is not listed. */
export function neighboursOf(
  items: readonly Item[],
  name: string | undefined,
  query: URLSearchParams,
): (Item | undefined)[] | null {
  const place = items.findIndex((item) => item.name === name);
  return place < 0 ? null : [select(items.slice(0, place), query).at(-1), select(items.slice(place + 1), query)[0]];
}
