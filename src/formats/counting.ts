// The search behind a proviso. Most input has none, so this and the solver are loaded on demand.
import { sizeName } from "../board/types.js";
import type { Puzzle } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { Deadline } from "../solver/budget.js";
import { releaseModel, takeModel } from "../solver/model/pool.js";
import { Engine } from "../solver/sat/engine/engine.js";
import { findSolutions } from "../solver/sat/sat.js";
import { PuzzlemillError } from "../util/errors.js";

/** How many solutions a puzzle has, up to `most`; or, as a clause, why that is not known. */
export async function countSolutions(puzzle: Puzzle, most: number, seconds: number): Promise<number | string> {
  const genreModel = await genreOf(puzzle.genre).model();
  try {
    const model = takeModel(`read ${puzzle.genre} ${sizeName(puzzle.size)}`, { reader: "sat" });
    model.deadline = new Deadline(seconds);
    const encoding = genreModel.rules(model, puzzle);
    const found = findSolutions(new Engine(model, model.deadline), encoding, most);
    releaseModel(model);
    return found.length;
  } catch (error) {
    if (!(error instanceof PuzzlemillError)) throw error;
    return `it could not be solved (${error.message.replace(/\.$/, "")})`;
  }
}
