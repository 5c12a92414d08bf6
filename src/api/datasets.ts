/** The library's functions for data sets. They work in the calling thread. */
import { DEFAULT_TIMEOUT, solverOptions, WHERE, type TimeOptions } from "../analyse/options.js";
import type { DatasetEntry } from "../dataset/entry.js";
import type { Grade } from "../dataset/grade.js";
import { puzzleIn } from "../dataset/rows.js";
import * as ids from "../formats/public-id.js";
import { parsePuzzle } from "../formats/validate.js";
import type { Puzzle } from "../genre/genre.js";
import { InputError } from "../util/errors.js";
import { quoted } from "../util/text.js";
import { checkOptions } from "./arguments.js";

export interface EntryOptions extends TimeOptions {
  /** False keeps the puzzle's real id. */
  hideIds?: boolean;
  /** Either leaves the steps out: `steps: false` or `noSteps: true`. */
  steps?: boolean;
  noSteps?: boolean;
}

/** Checks the options of a function that makes rows. `own` are its further keys. */
export function entrySettings(
  caller: string,
  options: EntryOptions,
  own: string[] = [],
): { timeout: number; maxMemory?: number; steps: boolean } {
  const given = checkOptions(caller, options, ["hideIds", "steps", "noSteps", ...own]);
  const { timeout, maxMemory } = solverOptions(given, DEFAULT_TIMEOUT.solve);
  return { timeout, maxMemory, steps: given.steps !== false && !given.noSteps };
}

/** A puzzle's row of `export --to dataset`. */
export async function datasetEntry(puzzle: Puzzle, options: EntryOptions = {}): Promise<DatasetEntry> {
  const checked = parsePuzzle(puzzle, WHERE);
  const settings = entrySettings("datasetEntry", options);
  const { entryOf } = await import("../dataset/entry.js");
  return (await entryOf(ids.asPublished(checked, options.hideIds), settings)).entry;
}

/** Finds the final answer in a reply to the puzzle's prompt, and judges it. A row, or its `puzzle`, will do for the puzzle. */
export async function grade(
  puzzle: Puzzle | DatasetEntry | string,
  reply: string | null | undefined,
  options: TimeOptions = {},
): Promise<Grade> {
  if (typeof (reply ?? "") !== "string") throw new InputError(`The answer must be text, not ${quoted(reply)}.`);
  const limits = solverOptions(checkOptions("grade", options), DEFAULT_TIMEOUT.solve);
  const { Grader } = await import("../dataset/grade.js");
  return new Grader(parsePuzzle(puzzleIn(puzzle, WHERE), WHERE), limits).grade(reply ?? null);
}

/** The id that a puzzle has in sites, booklets and data sets. */
export function publicId(puzzle: Puzzle): string {
  return ids.publicId(parsePuzzle(puzzle, WHERE));
}
