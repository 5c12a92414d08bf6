import { faultOf } from "../analyse/solve.js";
import { loaded, toolkitFor, type Toolkit } from "../analyse/toolkit.js";
import type { SolverOptions } from "../analyse/types.js";
import { boardOf } from "../board/board.js";
import type { Job } from "../genre/generator.js";
import { LEVELS, type PuzzleRecord } from "../genre/genre.js";
import { Deducer } from "../solver/deducer/deducer.js";
import { EXPERT } from "../solver/deducer/lookahead.js";
import { Random } from "../util/random.js";
import { undecidedAt, withStudy } from "./drafts.js";
import { makePlain } from "./plain.js";
import { recipeId } from "./recipe.js";
import type { Recipe } from "./request.js";

function jobFor(toolkit: Toolkit, { size, options, symmetry, target }: Recipe, id: string): Job {
  return {
    size,
    board: boardOf(size),
    options,
    symmetry,
    level: target === "minimal" || target === "any" ? EXPERT : LEVELS.indexOf(target),
    minimal: target === "minimal",
    random: new Random(id),
    oracle: toolkit.oracle,
    deducer: (model) => new Deducer(model, toolkit.deadline),
    undecided: (draft, level) => withStudy(toolkit, size, draft, (studied) => undecidedAt(toolkit, studied, level)),
  };
}

/** The puzzle for a recipe, proved unique and rated; null if its index is barren. */
export async function makePuzzle(recipe: Recipe, options?: SolverOptions): Promise<PuzzleRecord | null> {
  const { genre, size, requirements } = recipe;
  const id = recipeId(recipe);
  const toolkit = await toolkitFor({ genre, id }, options);
  const generator = await loaded(toolkit.genre.generator);
  const job = jobFor(toolkit, recipe, id);
  const made = requirements?.picture
    ? (await import("./picture.js")).fromPicture(
        toolkit,
        generator,
        recipe.target === "any" ? { ...job, level: 1 } : job,
        requirements.picture,
      )
    : requirements
      ? await (await import("./craft/search.js")).craft(toolkit, generator, { ...recipe, requirements }, job)
      : makePlain(toolkit, generator, job);
  if (!made) return null;
  const puzzle = { genre, size, clues: made.clues };
  // The deducer has solved it, so a fault here is a defect of ours, and must not pass for a barren index.
  const fault = toolkit.genre.validate(puzzle) ?? faultOf(toolkit, puzzle, made.solution, made.order);
  if (fault) throw new Error(`${id} came out broken: ${fault}`);
  return { id, ...puzzle, solution: made.solution, difficulty: made.difficulty };
}
