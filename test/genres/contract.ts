import type { Direction, Grid, Point, Rect } from "../../src/board/types.js";
import type { Puzzle, PuzzleRecord } from "../../src/genre/genre.js";
import { GENRES } from "../../src/genres/index.js";
import type { Random } from "../../src/util/random.js";
import { IS_SLOW } from "../support/effort.js";

/** What one turn or mirror does to the shapes that clues are made of. */
export interface Motion {
  grid<T>(grid: Grid<T>): Grid<T>;
  point(point: Point): Point;
  rect(rect: Rect): Rect;
  direction: Record<Direction, Direction>;
}

/** What the contract suites need to know of a genre. Each registered genre has one in `cases/<id>.ts`. */
export interface GenreCase<Clues = never, Solution = never> {
  /** A random puzzle, often not square, that is small enough for brute force. It may have any number of solutions. */
  small(random: Random): Omit<Puzzle<Clues>, "genre">;
  /** Every answer that might be a solution, each once, found without the model. The plain checker picks from them. */
  candidates(puzzle: Puzzle<Clues>): Iterable<Solution>;
  /** The written rules in plain loops, for a genre whose checker and model come from one declaration. */
  obeys?(puzzle: Puzzle<Clues>, answer: Solution): boolean;
  /** Asserts the genre's quality floor at its default size, without the generator's own code. */
  expectGood(record: PuzzleRecord<Clues, Solution>): void;
  /** A request, not square if possible, that is quick even with logic-solver. */
  quick: { size: string; options?: Record<string, string | number | boolean> };
  /** The step between the numbers of clues that it can have, if that is not 1. */
  clueStep?: number;
  /** Set if the top row and the left column are a frame, which a symmetry leaves out. */
  framed?: boolean;
  /** What a symmetry binds, if that is not where the clues stand: a grid with null for a blank. */
  symmetric?(record: PuzzleRecord<Clues, Solution>): Grid<unknown>;
  /** The sites that it has links for, besides Penpa+. */
  sites?: ("puzzlink" | "sudokupad")[];
  /** How to turn and mirror the keys of its clues that test/analyse/copies.ts does not know, or reads otherwise. */
  moves?(motion: Motion): Record<string, (value: never, clues: Clues) => unknown>;
  /** Option sets to make at every level, besides the defaults. */
  variants?: Record<string, string | number | boolean>[];
}

export const CASES = await Promise.all(
  GENRES.map(async (genre) => ({
    id: genre.id,
    genre,
    ...((await import(`./cases/${genre.id}.ts`)).default as GenreCase),
  })),
);

// The slow run tests the build. The quick one uses the source, which is already warm.
const { generate } = await (IS_SLOW ? import("../../dist/index.js") : import("../../src/api/browser.js"));

/** The first puzzle of a series. */
export function made(request, solver?): Promise<PuzzleRecord> {
  return generate({ seed: "contract", ...request, solver });
}
