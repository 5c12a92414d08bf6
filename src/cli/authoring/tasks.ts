// What threads do for `test-genre`. Only a thread can be stopped when an author's function does not end.
import type { CrossCheck } from "../../generate/cross-check.js";
import type { Recipe } from "../../generate/request.js";
import type { PuzzleRecord } from "../../genre/genre.js";
import { findGenre, genreOf } from "../../genres/index.js";
import { defineTasks } from "../../node/runner.js";

/** Puzzles of each size. */
const ROUNDS = 24;
/** The genre that a plugin's rules belong to. */
export const MIXED_IN = "variant-sudoku";

/** `id` is that of a genre, or of a sudoku rule. */
async function compare(id: string, { timeout }: { timeout: number }): Promise<CrossCheck> {
  const { crossCheck, crossCheckRule } = await import("../../generate/cross-check.js");
  const { rulesBehind } = await import("../../kit/compile/genre.js");
  const genre = findGenre(id) ?? genreOf(MIXED_IN);
  const rules = rulesBehind.get(genre)!;
  return genre.id === id
    ? crossCheck(genre, rules, ROUNDS, timeout)
    : crossCheckRule(genre, rules, id, ROUNDS, timeout);
}

export interface Timed {
  /** Null for a barren index. */
  record: PuzzleRecord | null;
  seconds: number;
}

async function makeTimed(recipe: Recipe, { timeout }: { timeout: number }): Promise<Timed> {
  const { makeRecord } = await import("../../generate/make-record.js");
  const start = performance.now();
  const record = await makeRecord(recipe, { solver: "builtin", timeout });
  return { record, seconds: (performance.now() - start) / 1000 };
}

export const authoringTasks = defineTasks("authoring", { compare, makeTimed });
