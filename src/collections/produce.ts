import { valueOf } from "../analyse/outcome.js";
import type { SolverName, SolverOptions } from "../analyse/types.js";
import { answerIn, outOfRow } from "../dataset/rows.js";
import type { Format } from "../formats/framing.js";
import type { ReadOptions } from "../formats/input.js";
import { orReport } from "../formats/unreadable.js";
import { parsePuzzle } from "../formats/validate.js";
import { recipeId } from "../generate/recipe.js";
import type { Recipe, Series } from "../generate/request.js";
import type { Puzzle, PuzzleRecord } from "../genre/genre.js";
import { mapInOrder } from "../node/ordered.js";
import { runOne, type Runner } from "../node/runner.js";
import { UnmetError } from "../util/errors.js";
import { KeySet } from "./key-set.js";
import { RecordFilter, type Exclusions } from "./record-filter.js";
import { collectionTasks, type MakeSettings } from "./tasks.js";

export const MAX_COUNT = 100_000_000;
export const MAX_SHARDS = 100_000;

/** Part `number` (from 1) of `of`. */
export interface Shard {
  number: number;
  of: number;
}

/** A request for a collection. The solver and the time limit never change its bytes. */
export interface Order {
  series: Series;
  count: number;
  shard?: Shard;
  /** Puzzles to skip, such as those already published. */
  excluded?: Exclusions;
  format: Format;
  solver: SolverName;
  timeout: number;
  maxMemory?: number;
}

/** How far a run has come. A run that goes on from here writes what an unbroken one would. */
export class RunCounts {
  readonly keys = new KeySet();
  made = 0;
  /** Indices gone through, whether they gave a puzzle or were skipped. */
  tried = 0;
  /** The skips since the run began or was resumed. */
  barren = 0;
  duplicates = 0;
  excluded = 0;
}

/** Too many indices in a row were skipped. What came before is all that the request will ever give. */
export class ExhaustedError extends UnmetError {
  override readonly name = "ExhaustedError";
}

/** The index that a run tries after `tried` others. */
export function indexAt({ shard }: Order, tried: number): number {
  return shard ? shard.number - 1 + tried * shard.of : tried;
}

/** How far a run has to go, and has gone: in puzzles, or for a shard, which replaces no skips, in indices. */
export function progressOf({ count, shard }: Order, { made, tried }: RunCounts): { done: number; total: number } {
  return shard
    ? { done: tried, total: Math.ceil((count - shard.number + 1) / shard.of) }
    : { done: made, total: count };
}

export function remaining(order: Order, counts: RunCounts): number {
  const { done, total } = progressOf(order, counts);
  return total - done;
}

/** Only what can be sent to a thread. */
export function makeSettings({ series, format, solver, timeout, maxMemory, excluded }: Order): MakeSettings {
  return { series, format, solver, timeout, maxMemory, ...(excluded?.hasSolutions && { solutionKeys: true }) };
}

/** The entries of an order's collection that come after `counts`, which it keeps up to date. */
export async function* produce(
  runner: Runner,
  order: Order,
  counts: RunCounts,
  signal?: AbortSignal,
): AsyncGenerator<string> {
  if (remaining(order, counts) <= 0) return;
  const filter = new RecordFilter(order.series, counts.keys, order.excluded);
  // Skips tend to come in runs, so each one lets the workers look further ahead.
  const room = (): number => remaining(order, counts) + filter.passed;

  const task = collectionTasks.make(makeSettings(order));
  for await (const [index, outcome] of mapInOrder(runner, task, indices(order, counts.tried), { signal, room })) {
    const packed = outcome.failure ? valueOf<null>(outcome, recipeId({ ...order.series, index })) : outcome.value;
    counts.tried++;
    const verdict = filter.sift(packed);
    counts[verdict === "kept" ? "made" : verdict]++;
    if (packed && verdict === "kept") yield packed.text;
    if (remaining(order, counts) <= 0) return;
    const advice = filter.exhaustion(counts.made, order.count);
    if (advice) throw new ExhaustedError(advice);
  }
}

function* indices(order: Order, tried: number): Generator<number> {
  const end = order.shard ? order.count : Infinity;
  for (; indexAt(order, tried) < end; tried++) yield indexAt(order, tried);
}

/** The record of one recipe; null for a barren index. */
export async function makeIn(
  runner: Runner,
  recipe: Recipe,
  options: SolverOptions & { timeout: number },
  signal?: AbortSignal,
): Promise<PuzzleRecord | null> {
  const task = collectionTasks.make({ ...options, series: recipe, format: "jsonl" });
  const packed = valueOf(await runOne(runner, task, recipe.index, signal), recipeId(recipe));
  return packed && JSON.parse(packed.text);
}

/** The puzzles of a file to exclude, which may be empty. The readers are loaded only for a run that has one. */
export async function* readExcluded(
  input: string,
  options: ReadOptions = {},
): AsyncGenerator<Puzzle & { answer?: string }> {
  const { readInputs } = await import("../formats/input.js");
  for await (const { value, where } of readInputs([input], { ...options, allowEmpty: true })) {
    const puzzle = orReport(() => parsePuzzle(outOfRow(value, where), where), options);
    if (puzzle) yield { ...puzzle, answer: answerIn(value) };
  }
}
