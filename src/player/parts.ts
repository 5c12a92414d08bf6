// The player's script knows no genre until it has fetched that genre's parts. See scripts/build-player.js.
import type { Genre } from "../genre/genre.js";
import { OUTSIDE } from "../genre/plugins.js";
import { findGenre, registerGenre } from "../genres/index.js";
import { InputError } from "../util/errors.js";
import { assetUrl, runScript } from "./assets.js";

/** Parts fit only the script of their own build, which the stamp names. `withPlugins` is the genre that brings those. */
declare const SPLIT: { stamp: string; partsOf: Record<string, string[]>; withPlugins: string };
/** What the script and its parts export to each other. */
declare const CHUNKS: unknown[];

type Part = (chunks: unknown[]) => void;

/** What scripts leave for the player when they arrive. */
export interface Arrivals {
  puzzlemillParts?: Record<string, Part>;
  puzzlemillGenreOf?: (name: string) => Genre;
}
const arrived = globalThis as Arrivals;

/** Milliseconds for one script. One that comes later still serves the next try. */
const PATIENCE = 20_000;

async function fetchPart(name: string): Promise<Part | undefined> {
  const part = (): Part | undefined => arrived.puzzlemillParts?.[`${SPLIT.stamp} ${name}`];
  // The query keeps a cache from answering with the part of an earlier build.
  if (!part()) await runScript(assetUrl(`part-${name}.js?${SPLIT.stamp}`), PATIENCE);
  return part();
}

async function fromParts(name: string): Promise<Genre | undefined> {
  const id = name.startsWith(OUTSIDE) ? SPLIT.withPlugins : name;
  const parts = await Promise.all((Object.hasOwn(SPLIT.partsOf, id) ? SPLIT.partsOf[id] : []).map(fetchPart));
  if (parts.every((part) => part !== undefined)) for (const part of parts) part(CHUNKS);
  return findGenre(name);
}

/**
 * The script for hints has every genre, whole. So it serves for an alias, beside a player that was copied without its
 * parts, and for one that a cache has kept from before the site was built again.
 */
async function fromWhole(name: string): Promise<Genre | undefined> {
  if (!arrived.puzzlemillGenreOf) await runScript(assetUrl("hints.js"), PATIENCE);
  try {
    const genre = arrived.puzzlemillGenreOf?.(name);
    if (genre) registerGenre(genre);
    return genre;
  } catch (error) {
    // It has its own class of errors.
    throw new InputError((error as Error).message);
  }
}

/** Puts a genre into the registry. Undefined if a script did not come; an unknown name is an `InputError`. */
export async function fetchGenre(name: string): Promise<Genre | undefined> {
  return findGenre(name) ?? (await fromParts(name)) ?? fromWhole(name);
}
