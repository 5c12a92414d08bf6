// Each genre has a file here, with a line for each pinned id: the id and the hash of its whole record.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";

export const SAMPLES = new URL("../../generated/samples/", import.meta.url);

/** The one list for all ids that need plugin.js. They have no samples and no traces. */
export const PLUGIN = "plugin";

export function listOf(id: string): string {
  return /^x-|\.rules-([^.]*_)?x-/.test(id) ? PLUGIN : id.split(".")[0];
}

export function sampleFileOf(genre: string): URL {
  return new URL(`${genre}.json`, SAMPLES);
}

export function fileOf(genre: string): URL {
  return new URL(`${genre}.txt`, import.meta.url);
}

/** Whatever follows the hash is a remark. */
export function pinsOf(genre: string): { id: string; hash: string }[] {
  const lines = existsSync(fileOf(genre)) ? readFileSync(fileOf(genre), "utf8").split("\n").filter(Boolean) : [];
  return lines.map((line) => line.split(" ")).map(([id, hash]) => ({ id, hash }));
}

/** Four stored puzzles of a genre at its default size, from easy to expert. */
export function samplesOf(genre: string) {
  return JSON.parse(readFileSync(sampleFileOf(genre), "utf8")).puzzles;
}

/** The list's pins and the samples, which are pinned by their bytes. */
export function allPinsOf(genre: string): { id: string; hash: string }[] {
  return [...samplesOf(genre).map((record) => ({ id: record.id, hash: hashOf(record) })), ...pinsOf(genre)];
}

export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

/** The hash of a record that is being reproduced, or "barren". */
export async function outcomeOf(record: Promise<unknown>): Promise<string> {
  try {
    return hashOf(await record);
  } catch (error) {
    if (error instanceof Error && / is barren/.test(error.message)) return "barren";
    throw error;
  }
}
