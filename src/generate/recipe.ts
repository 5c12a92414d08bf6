/**
 * An id spells a recipe, and seeds its puzzle, so this spelling can never change:
 *
 *     genre . r<revision> . size . level [. symmetry] [. option]... [. requirement]... . seed . index
 *     sudoku.r1.9x9.hard.demo.0
 *     still-life-sudoku.r1.6x6.easy.fog.variant-palindromes.demo.17
 *     variant-sudoku.r1.9x9.hard.rules-arrow_full-kropki.demo.0
 *     sudoku.r1.9x9.any.crafted.score-650-725.what-ifs-0.demo.0
 *
 * The symmetry and the options (in alphabetical order) are left out at their defaults. So a genre can gain an option
 * without changing an id, but a default can never change. With requirements, a symmetry that was asked for is always
 * spelt, since a design would otherwise choose its own.
 */
import { sizeName, SYMMETRIES } from "../board/types.js";
import { ID, shortenedName } from "../formats/id.js";
import type { Level } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { textOf } from "../util/arguments.js";
import { InputError, PuzzlemillError } from "../util/errors.js";
import { defaultOf, readOption, spellOption } from "./options.js";
import { defaultSymmetry, parseSize, resolveRequest, type Recipe, type Series } from "./request.js";
import { readRequirementWords, spellRequirements } from "./requirement-words.js";
import { readSeed, spellSeed } from "./seed.js";

/** What the ids of a series start with: all but the last dot and the index. */
export function seriesId({
  genre: name,
  revision,
  size,
  target,
  symmetry,
  options,
  requirements,
  seed,
}: Series): string {
  const genre = genreOf(name);
  const extras = genre.supported.options
    .filter((spec) => options[spec.name] !== undefined && options[spec.name] !== defaultOf(spec, size))
    .map((spec) => spellOption(spec, options[spec.name]))
    .sort();
  if (requirements ? requirements.symmetry : symmetry !== defaultSymmetry(genre, target)) extras.unshift(symmetry);
  if (requirements) extras.push(...spellRequirements(requirements, size));
  return [genre.id, `r${revision}`, sizeName(size), target, ...extras, spellSeed(seed)].join(".");
}

export function recipeId(recipe: Recipe): string {
  return `${seriesId(recipe)}.${recipe.index}`;
}

export function parseId(id: string): Recipe {
  const refuse = (reason: string): InputError =>
    new InputError(`${JSON.stringify(textOf(id).slice(0, 300))} is not a puzzle id that can be made here. ${reason}`);
  const parts = typeof id === "string" ? ID.exec(id) : null;
  if (parts === null) throw refuse("An id looks like sudoku.r1.9x9.hard.demo.0.");
  const [, name, revision, size, target, extras, seed, index] = parts;
  try {
    const genre = genreOf(name);
    const { request, rest: words } = readRequirementWords(extras.split(".").slice(1), parseSize(size));
    const symmetry = SYMMETRIES.find((each) => each === words[0]);
    const series = resolveRequest({
      genre: name,
      revision: Number(revision),
      size,
      ...(target === "minimal" ? { minimal: true } : target === "any" ? {} : { difficulty: target as Level }),
      ...request,
      symmetry,
      options: Object.fromEntries(words.slice(symmetry ? 1 : 0).map((word) => readOption(genre, word))),
      seed: readSeed(seed),
    });
    const recipe = { ...series, index: Number(index) };
    if (recipeId(recipe) !== id) throw new InputError(`Did you mean ${recipeId(recipe)}?`);
    return recipe;
  } catch (error) {
    throw error instanceof PuzzlemillError ? refuse(error.message) : error;
  }
}

/** Leaves room in a file's name for a shard, an extension and a lock. */
const LONGEST_STEM = 200;

/** A series' id as the start of a file name. */
export function seriesStem(series: Series): string {
  const hasList = genreOf(series.genre).supported.options.some(({ type }) => type === "list");
  return series.requirements || hasList ? shortenedName(seriesId(series), LONGEST_STEM) : seriesId(series);
}
