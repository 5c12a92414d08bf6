import type { Mark } from "../board/marks.js";
import type { Puzzle } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { not } from "../solver/literal.js";
import { findSolutions } from "../solver/sat/sat.js";
import { TimeoutError } from "../util/errors.js";
import { checkBoard, inkedMarks } from "./check.js";
import type { TimeOptions } from "./options.js";
import { toolkitFor, type Toolkit } from "./toolkit.js";
import type { Check, SolveResult, SolverOptions, Verdict } from "./types.js";

/** What `work` returns, or `fallback` if time runs out. */
export function unlessTimedOut<T>(work: () => T, fallback: (error: TimeoutError) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof TimeoutError) return fallback(error);
    throw error;
  }
}

/** Finds up to two solutions. The plain checker passes each, so a wrong encoding cannot vouch for itself. */
export function search(toolkit: Toolkit, puzzle: Puzzle, { sat, encoding } = toolkit.sat(puzzle)): SolveResult {
  const found = findSolutions(sat, encoding, 2, (solution) => {
    const fault = toolkit.genre.check(puzzle, solution);
    if (fault) throw new Error(`The ${puzzle.genre} model allows a wrong solution: ${fault}`);
  });
  if (found.length === 0) return { status: "none" };
  const [solution, other] = found;
  return found.length === 1 ? { status: "unique", solution } : { status: "multiple", solution, other };
}

/** Whether a solution that the plain checker has passed is the only one. */
function isOnlySolution(toolkit: Toolkit, puzzle: Puzzle, solution: unknown, order?: readonly number[]): boolean {
  return toolkit.withSat(puzzle, false, ({ sat, encoding }) => {
    const answer = encoding.encode(solution);
    if (order) sat.proveInTurn?.(order.map((index) => answer[index]));
    // A model that forbade too much would find no second solution for the wrong reason.
    if (!sat.solve(answer)) throw new Error(`The ${puzzle.genre} model forbids a right solution.`);
    sat.require(answer.map(not));
    return !sat.solve();
  });
}

export async function solvePuzzle(puzzle: Puzzle, options?: SolverOptions): Promise<SolveResult> {
  const toolkit = await toolkitFor(puzzle, options);
  return unlessTimedOut(
    () => search(toolkit, puzzle),
    () => ({ status: "timeout" }),
  );
}

/** Checks the stored solution, if there is one, that no other exists, and whatever else the genre demands. */
export async function verifyPuzzle(puzzle: Puzzle & { solution?: unknown }, options?: SolverOptions): Promise<Verdict> {
  const toolkit = await toolkitFor(puzzle, options);
  return unlessTimedOut<Verdict>(
    () => {
      const reason = faultOf(toolkit, puzzle, puzzle.solution);
      return reason === null ? { status: "passed" } : { status: "failed", reason };
    },
    (error) => ({ status: "undecided", reason: error.message }),
  );
}

/**
 * Why a puzzle may not be published, or null. The proof is shorter if it goes through the answer in the `order` of a
 * solving path, but takes nothing on trust from it.
 */
export function faultOf(toolkit: Toolkit, puzzle: Puzzle, stored: unknown, order?: readonly number[]): string | null {
  let result: SolveResult;
  if (stored === undefined) result = toolkit.withSat(puzzle, false, (kept) => search(toolkit, puzzle, kept));
  else {
    const fault = toolkit.genre.check(puzzle, stored);
    if (fault) return `its stored solution is wrong: ${fault}`;
    result = { status: isOnlySolution(toolkit, puzzle, stored, order) ? "unique" : "multiple", solution: stored };
  }
  if (result.status === "none") return "it has no solution";
  if (result.status === "multiple") return "it has more than one solution";
  return toolkit.genreModel.audit?.(puzzle, result.solution, toolkit.oracle) ?? null;
}

/**
 * `checkBoard` for a caller who does not say how far fog has lifted. Where that matters, a search over the clues in
 * sight tells which of the player's digits are surely right. If time runs out, the fog stays as it started.
 */
export async function checkUnderFog(puzzle: Puzzle, marks: readonly Mark[], options: TimeOptions): Promise<Check> {
  const atFirst = checkBoard(puzzle, marks);
  if (atFirst.status !== "unfinished" || !genreOf(puzzle.genre).fog?.(puzzle)) return atFirst;
  if (checkBoard(puzzle, marks, []).status !== "broken") return atFirst;
  const { genreModel, oracle } = await toolkitFor(puzzle, options);
  return unlessTimedOut(
    () => checkBoard(puzzle, marks, genreModel.fogged?.(puzzle, inkedMarks(puzzle, marks), oracle)),
    () => atFirst,
  );
}
