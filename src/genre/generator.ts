import type { Board } from "../board/board.js";
import type { Size, Symmetry } from "../board/types.js";
import type { Deducer } from "../solver/deducer/deducer.js";
import type { Model } from "../solver/model/model.js";
import type { Random } from "../util/random.js";
import type { GenreOptions } from "./genre.js";
import type { OracleFactory } from "./model.js";

/** A puzzle in the making. Its solution fits its clues, but may not be the only one. */
export interface Draft<Clues, Solution> {
  clues: Clues;
  solution: Solution;
}

/** What a generator works with. It may depend on `random` and on facts, and on nothing else. */
export interface Job<Clues = unknown, Solution = unknown> {
  size: Size;
  board: Board;
  options: GenreOptions;
  symmetry: Symmetry;
  /** From 0 (easy) to 3 (expert). `--minimal` counts as expert. */
  level: number;
  minimal: boolean;
  random: Random;
  oracle: OracleFactory;
  /** A deducer for a model of the generator's own, under the job's time limit. */
  deducer(model: Model): Deducer;
  /** The answer variables, as indices into `encode`'s list, that the deducer leaves open at a level. */
  undecided(draft: Draft<Clues, Solution>, level: number): number[];
}

export interface Stripping<Clues, Solution> {
  /** The keys (as in `Model.clue`) of the clues that may go, in the order to try them. A group goes or stays whole. */
  groups(draft: Draft<Clues, Solution>, job: Job<Clues, Solution>): number[][];
  /** Whether no clue may go in this job, which spares a second model of each draft. */
  isIdle?(job: Job<Clues, Solution>): boolean;
  without(clues: Clues, gone: ReadonlySet<number>, job: Job<Clues, Solution>): Clues;
  /**
   * From this level on, the SAT solver is asked for a second solution before what-ifs are tried. That changes no result,
   * and pays where they are dear. Crafting asks at expert unless this is `Infinity`.
   */
  asksSolverFrom?: number;
}

/**
 * Facts that a genre can find with less work than a model takes. They change no result, so each must be exactly what the
 * deducer would find. Either may decline with undefined, as at the higher levels.
 */
export interface Shortcuts<Clues, Solution> {
  /** As `Job.undecided`, for the generator's own drafts. */
  undecided?(draft: Draft<Clues, Solution>, level: number, job: Job<Clues, Solution>): number[] | undefined;
  /** Which groups go, if each is taken away in turn where the job's level still solves the puzzle without it. */
  stripped?(draft: Draft<Clues, Solution>, groups: number[][], job: Job<Clues, Solution>): boolean[] | undefined;
}

/** A genre's own part in making a puzzle. Returning null gives up the attempt. Hooks must not change their arguments. */
export interface PuzzleGenerator<Clues = unknown, Solution = unknown> {
  /**
   * Finished puzzles that are good and unique, and likely to be of the level, or null for a try that came to nothing.
   * They are only rated, and the first that fits is taken. Drafts follow once these have run out.
   */
  proposals?(job: Job<Clues, Solution>): Iterable<Draft<Clues, Solution> | null>;
  /** A solution with all its clues. */
  draft(job: Job<Clues, Solution>): Draft<Clues, Solution> | null;
  /** Changes something where the deducer stalls (`open` is as from `Job.undecided`). It is repeated until none is left. */
  repair?(draft: Draft<Clues, Solution>, open: number[], job: Job<Clues, Solution>): Draft<Clues, Solution> | null;
  /** Set to take back each repair that leaves more open than before, where repairs often undo one another. */
  rejectWorse?: boolean;
  /** A small change to a repaired draft that came out too easy or not good. It is kept if it is no easier. */
  mutate?(draft: Draft<Clues, Solution>, job: Job<Clues, Solution>): Draft<Clues, Solution> | null;
  strip?: Stripping<Clues, Solution>;
  shortcuts?: Shortcuts<Clues, Solution>;
  /** A last touch to the stripped puzzle that keeps its solution, such as fog. */
  finish?(draft: Draft<Clues, Solution>, job: Job<Clues, Solution>): Draft<Clues, Solution> | null;
  /** The quality floor: whether the stripped puzzle is worth publishing. */
  good(draft: Draft<Clues, Solution>, job: Job<Clues, Solution>): boolean;
  /** A floor for the solving path, in both styles. It gives way in a search that has long found nothing. */
  flow?(job: Job<Clues, Solution>): FlowFloor | undefined;
  /** For a genre that `takesPicture`: the puzzle whose answer shades these cells. Its answer variables are its cells. */
  withFilled?(cells: readonly number[], job: Job<Clues, Solution>): Draft<Clues, Solution>;
  /** Overrides the bounds in `generate/plain.ts`. */
  budget?(job: Job<Clues, Solution>): Partial<Budget>;
}

export interface FlowFloor {
  /** The fewest places that need the level's means. The first comes before `latest` percent of the moves are made. */
  places: number;
  latest: number;
  /** Set where a solve's progress shows in what it finds, and not in the blanks around that. */
  byEntries?: boolean;
  /** The most what-ifs. */
  whatIfs: number;
}

export interface Budget {
  /** Fresh drafts before the index is barren. */
  attempts: number;
  /** Repairs in a row. */
  repairs: number;
  /** Mutations of one draft. */
  mutations: number;
}
