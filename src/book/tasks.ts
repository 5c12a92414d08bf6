import { Explainer } from "../analyse/explanation/explainer.js";
import { answerOf, levelOf, notUnique, type Proof } from "../analyse/proof.js";
import { unlessTimedOut } from "../analyse/solve.js";
import { toolkitFor } from "../analyse/toolkit.js";
import type { Step } from "../analyse/types.js";
import type { InputItem } from "../formats/input.js";
import { parsePuzzle } from "../formats/validate.js";
import { makeRecord } from "../generate/make-record.js";
import type { Recipe } from "../generate/request.js";
import { LEVELS, type Puzzle } from "../genre/genre.js";
import { defineTasks } from "../node/runner.js";
import { pathOf, type FoundStep, type Unworded } from "./examples/path.js";
import type { BookPuzzle } from "./pages/manuscript.js";

type Solved = Puzzle & { solution: unknown };

/** As many as a small example has. */
const FIRST_STEPS = 40;

/** A puzzle with its answer and our own rating. A book vouches for what it prints, so no stored rating is believed. */
async function bookPuzzle(
  { value, where }: InputItem,
  proof: Proof,
): Promise<{ puzzle: BookPuzzle; storedLevel?: Step["level"] }> {
  const puzzle = parsePuzzle(value, where);
  const solution = await answerOf(puzzle, proof);
  const difficulty = await levelOf(puzzle, proof, solution);
  return { puzzle: { ...puzzle, solution, difficulty }, storedLevel: puzzle.difficulty?.level };
}

/** A puzzle that might serve as an example; null for a barren index. */
function example(recipe: Recipe, { timeout }: { timeout: number }): Promise<Solved | null> {
  return makeRecord(recipe, { solver: "builtin", timeout });
}

/** For a worked example to choose from. */
export function firstSteps(puzzle: Solved, { timeout }: { timeout: number }): Promise<FoundStep[]> {
  return along(puzzle, timeout, (path) => {
    const steps: FoundStep[] = [];
    for (const { worded } of path) if (steps.push(worded()) === FIRST_STEPS) break;
    return steps;
  });
}

/** The first use of the hardest technique; nothing if the puzzle is solved as it stands. */
export function keyStep(puzzle: BookPuzzle, { timeout }: { timeout: number }): Promise<FoundStep | undefined> {
  const { level, techniques = [] } = puzzle.difficulty;
  // A step without marks would show nothing, so it is taken only if there is no other at its level.
  const rankOf = (level: Step["level"], isMarked: boolean, technique: number): number =>
    (2 * LEVELS.indexOf(level) + Number(isMarked)) * (techniques.length + 1) + technique;
  const highest = rankOf(level, true, techniques.length - 1);
  return along(puzzle, timeout, (path) => {
    let key: { rank: number; step: FoundStep } | undefined;
    for (const { level, marks, technique, worded } of path) {
      const rank = rankOf(level, marks.length > 0, techniques.indexOf(technique));
      if (!key || rank > key.rank) key = { rank, step: worded() };
      if (rank === highest) break;
    }
    return key?.step;
  });
}

/** Reads as much as is wanted of the path that `explain` gives. The puzzle is known to be unique by now. */
async function along<T>(puzzle: Solved, timeout: number, read: (path: Iterable<Unworded>) => T): Promise<T> {
  const toolkit = await toolkitFor(puzzle, { timeout });
  return unlessTimedOut(
    () => read(pathOf(new Explainer(toolkit, puzzle, puzzle.solution))),
    () => {
      throw notUnique("timeout", timeout);
    },
  );
}

export const bookTasks = defineTasks("book", { bookPuzzle, example, firstSteps, keyStep });
