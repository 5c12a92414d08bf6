import { orBuiltin } from "../analyse/outcome.js";
import { puzzleKey } from "../analyse/puzzle-key.js";
import type { SolveResult, SolverOptions, Verdict, VerifyOptions } from "../analyse/types.js";
import { sizeName } from "../board/types.js";
import { FRAMINGS, type Format } from "../formats/framing.js";
import type { InputItem } from "../formats/input.js";
import { parsePuzzle, puzzleName, recordFault, storedFault } from "../formats/validate.js";
import type { Series } from "../generate/request.js";
import type { PuzzleRecord } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { defineTasks, runOne, type Runner, type Task } from "../node/runner.js";
import { attempt, InputError } from "../util/errors.js";
import { keysOf, type Keys } from "./record-filter.js";
import { measure } from "./stats.js";

/** A record made ready in a worker, so that the main thread only has to look up the key and write the text. */
export interface Packed extends Keys {
  text: string;
}

export function pack(record: PuzzleRecord, { format, solutionKeys }: MakeSettings): Packed {
  return { ...keysOf(record, solutionKeys), text: FRAMINGS[format].entry(record) };
}

export interface MakeSettings extends SolverOptions {
  series: Series;
  format: Format;
  timeout: number;
  /** Set if the run excludes solutions. */
  solutionKeys?: boolean;
}

/** Null for a barren index. */
async function make(index: number, settings: MakeSettings): Promise<Packed | null> {
  const { series, solver, timeout, maxMemory } = settings;
  const { makeRecord } = await import("../generate/make-record.js");
  const record = await makeRecord({ ...series, index }, { solver, timeout, maxMemory });
  return record && pack(record, settings);
}

const RECORD_KEYS = ["id", "genre", "size", "clues", "solution", "difficulty"];

interface Identity extends Keys {
  /** Whether it has keys that no run writes. */
  isAnnotated: boolean;
}

/**
 * The puzzle at a place in a collection. A text must be a record of the series, written as a run writes it, with one
 * solution and a true rating, or it is "damaged". A number is an index that the collection lacks, and is made again.
 */
async function identify(item: string | number, settings: MakeSettings): Promise<Identity | "damaged" | "barren"> {
  if (typeof item === "number") {
    const packed = await make(item, settings);
    return packed ? { key: packed.key, solutionKey: packed.solutionKey, isAnnotated: false } : "barren";
  }
  const record = readRecord(item);
  if (!record || !fits(record, settings.series) || FRAMINGS[settings.format].entry(record) !== item) return "damaged";
  const { isAsRated } = await import("../analyse/as-rated.js");
  if (!(await isAsRated(record, settings))) return "damaged";
  return { ...keysOf(record, settings.solutionKeys), isAnnotated: isAnnotated(record) };
}

export function fits({ genre, size, difficulty }: PuzzleRecord, series: Series): boolean {
  const leveled = series.target === "minimal" || series.target === "any" || series.target === difficulty.level;
  return genre === series.genre && sizeName(size) === sizeName(series.size) && leveled;
}

function isAnnotated(puzzle: object): boolean {
  return Object.keys(puzzle).some((key) => !RECORD_KEYS.includes(key));
}

/** The record in a JSON text, if it fits the schema and its solution keeps the rules. */
export function readRecord(text: string): PuzzleRecord | null {
  const record: PuzzleRecord = attempt(() => JSON.parse(text));
  return recordFault(record) === null && genreOf(record.genre).check(record, record.solution) === null ? record : null;
}

/** A puzzle from any input, as an entry of a new collection. Keys that we do not know are kept. */
function repack({ value, where }: InputItem, { format }: { format: Format }): Packed & Identity {
  const fault = storedFault(value);
  if (fault !== null) throw new InputError(`${puzzleName(value, where)}: ${fault}.`);
  const puzzle = { ...(value as object), ...parsePuzzle(value, where) };
  return { key: puzzleKey(puzzle), text: FRAMINGS[format].entry(puzzle), isAnnotated: isAnnotated(puzzle) };
}

async function verify({ value, where }: InputItem, options: VerifyOptions): Promise<Verdict> {
  return (await import("../generate/verify-record.js")).verifyRecord(value, where, options);
}

async function solve({ value, where }: InputItem, options: SolverOptions): Promise<SolveResult> {
  return (await import("../analyse/solve.js")).solvePuzzle(parsePuzzle(value, where), options);
}

export const collectionTasks = defineTasks("collections", { make, identify, repack, verify, solve, measure });

/**
 * A runner for the task `verify`. It gives the built-in engine each puzzle on which logic-solver ran out of time or
 * memory, and tells `onFallback` why.
 */
export function withFallback(runner: Runner, onFallback?: (item: InputItem, why: string) => void): Runner {
  const run = async (task: Task<InputItem, Verdict, VerifyOptions>, items: InputItem[]): Promise<unknown> => {
    const result = await runner.run(task, items);
    for (const [position, outcome] of result.outcomes.entries()) {
      result.outcomes[position] = await orBuiltin(outcome, task.settings, (settings, why) => {
        onFallback?.(items[position], why);
        return runOne(runner, collectionTasks.verify(settings), items[position]);
      });
    }
    return result;
  };
  return { slots: runner.slots, batchTime: runner.batchTime, run: run as Runner["run"], close: () => runner.close() };
}
