import { sizeName, SYMMETRIES, type Size, type Symmetry } from "../board/types.js";
import type { Requirements } from "../genre/capabilities.js";
import {
  LEVELS,
  atRevision,
  latestRevision,
  type Genre,
  type GenreOptions,
  type Level,
  type Puzzle,
} from "../genre/genre.js";
import { genreOf, GENRES } from "../genres/index.js";
import { oneOf, textOf, wholeNumber } from "../util/arguments.js";
import { InputError } from "../util/errors.js";
import { defaultOf, makerOf, readOptions, type GivenOptions } from "./options.js";
import { readPattern } from "./pattern.js";
import { readPicture } from "./picture-rows.js";
import { checkRequirements, levelOfTechniques, readRequirements, type RequirementKeys } from "./requirements.js";
import { checkSeed, randomSeed } from "./seed.js";

const MAX_REVISION = 9999;

/** What a user asks for. All but the genre has a default. */
export interface PuzzleRequest extends RequirementKeys {
  /** An id or an alias, in any letter case. */
  genre: string;
  /** "10x8" is 10 wide and 8 high, 9 is 9x9, and "4x4x3" has a depth. */
  size?: string | number | Size;
  difficulty?: Level;
  /** Instead of aiming at a level, strip every clue that uniqueness does not need. */
  minimal?: boolean;
  symmetry?: Symmetry;
  /** The generator's revision. It is 1 if left out, for ever. */
  revision?: number | "latest";
  /** Random if left out. */
  seed?: string | number;
  /** Puzzles to skip, with their turned and mirrored copies; in Node also the names of files that hold some. */
  exclude?: readonly (Puzzle | { puzzle: string; answer: string } | string)[];
  /** The genre's own options by camel-case name, such as `{ innerSize: 6 }`. */
  options?: GivenOptions;
}

/** Everything that decides a puzzle. Its id spells exactly this. */
export interface Recipe {
  genre: string;
  revision: number;
  size: Size;
  /** "any" is for a request whose score, clues or pattern may decide the level. */
  target: Level | "minimal" | "any";
  symmetry: Symmetry;
  options: GenreOptions;
  requirements?: Requirements;
  seed: string;
  index: number;
}

/** A request with every default filled in: the recipes that differ only in their index. */
export type Series = Omit<Recipe, "index">;

export function resolveRequest(asked: PuzzleRequest): Series {
  if (typeof asked?.genre !== "string") throw new InputError('A request needs a genre, as in { genre: "sudoku" }.');
  const request = { ...asked, genre: makerOf(asked) };
  const revision = revisionOf(genreOf(request.genre), request.revision);
  const genre = atRevision(genreOf(request.genre), revision);
  const { supported } = genre;
  const given = readOptions(genre, request);
  const usualSize = supported.defaultSize(given);
  const solid = usualSize.depth !== undefined;
  const pattern = request.pattern === undefined ? undefined : readPattern(request.pattern, solid);
  const picture = request.picture === undefined ? undefined : readPicture(request.picture);
  const requirements = readRequirements(genre, request, pattern, picture);
  const drawn = (pattern ?? picture)?.size;
  const size = request.size === undefined ? (drawn ?? usualSize) : parseSize(request.size);
  if (drawn && sizeName(drawn) !== sizeName(size)) {
    const what = pattern ? "pattern" : "picture";
    throw new InputError(`The ${what} is ${sizeName(drawn)}, not ${sizeName(size)}. Leave the size out.`);
  }
  const options = Object.fromEntries(
    supported.options.map((spec) => [spec.name, given[spec.name] ?? defaultOf(spec, size)]),
  );
  const refusal = supported.refuse(size, options);
  if (refusal !== null) {
    throw new InputError(`Cannot make ${genre.id} at ${sizeName(size)}: ${refusal.replace(/\.$/, "")}.`);
  }

  const target = targetOf(genre, request, requirements, supported.tooSmallForMedium?.(size, options) ?? false);
  const symmetry = oneOf("symmetry", request.symmetry ?? defaultSymmetry(genre, target), SYMMETRIES);
  if (!supported.symmetries.includes(symmetry)) {
    throw new InputError(
      `${genre.id} cannot honour the symmetry "${symmetry}"; it offers: ${supported.symmetries.join(", ")}.`,
    );
  }
  const seed = request.seed === undefined ? randomSeed() : checkSeed(request.seed);
  const series = { genre: genre.id, revision, size, target, symmetry, options, seed };
  if (!requirements) return series;
  if (picture && symmetry !== "none") throw new InputError("A picture settles the puzzle, so it takes no symmetry.");
  if (request.symmetry !== undefined && !picture) requirements.symmetry = symmetry;
  checkRequirements(genre, requirements, size, options, LEVELS.indexOf(target as Level));
  return { ...series, requirements };
}

/** For a file whose schema lets the options of any genre stand beside the other keys. */
export function refuseStrayOptions(request: object, { genre, options }: Series): void {
  const isOption = (key: string): boolean =>
    GENRES.some(({ supported }) => supported.options.some(({ name }) => name === key));
  const stray = Object.keys(request).find((key) => isOption(key) && !(key in options));
  if (stray !== undefined) throw new InputError(`${genre} has no option "${stray}".`);
}

function targetOf(
  { capabilities }: Genre,
  request: PuzzleRequest,
  requirements: Requirements | undefined,
  small: boolean,
): Recipe["target"] {
  const { minimal, difficulty } = request;
  if (minimal && difficulty !== undefined)
    throw new InputError("Ask for a difficulty or for minimal puzzles, not both.");
  if (minimal && requirements) {
    throw new InputError("Minimal puzzles cannot be crafted or steered. Ask for few clues with --clues instead.");
  }
  if (minimal) return "minimal";
  if (difficulty !== undefined && difficulty !== null) return oneOf("difficulty", difficulty, LEVELS);
  if (requirements?.score ?? requirements?.clues ?? requirements?.pattern ?? requirements?.picture) return "any";
  return LEVELS[Math.max(small ? 0 : 1, requirements ? levelOfTechniques(capabilities, requirements.techniques) : 0)];
}

function revisionOf(genre: Genre, asked: unknown = 1): number {
  const latest = latestRevision(genre);
  if (typeof asked === "string" && asked.toLowerCase() === "latest") return latest;
  const revision = wholeNumber('revision, unless it is "latest",', asked, 1, MAX_REVISION);
  if (revision <= latest) return revision;
  throw new InputError(
    `There is no generator revision ${revision} of ${genre.id} in this version, whose latest is ${latest}: upgrade puzzlemill.`,
  );
}

export function defaultSymmetry({ supported }: Genre, target: Recipe["target"]): Symmetry {
  return target === "minimal" && supported.symmetries.includes("none") ? "none" : supported.symmetries[0];
}

export function parseSize(size: string | number | Size): Size {
  const text = typeof size === "object" && size !== null ? sidesOf(size).map(textOf).join("x") : String(size);
  const sides = text.split(/[x×]/i).map((side) => (/^\s*\d+\s*$/.test(side) ? Number(side) : 0));
  if (sides.length > 3 || sides.includes(0)) {
    throw new InputError(`${JSON.stringify(text)} is not a size. Write 10x8 (width x height), 9 or 4x4x3.`);
  }
  const [width, height = width, depth] = sides;
  return depth === undefined ? { width, height } : { width, height, depth };
}

function sidesOf({ width, height, depth }: Size): number[] {
  return depth === undefined ? [width, height] : [width, height, depth];
}
