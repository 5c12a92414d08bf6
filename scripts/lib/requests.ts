// The requests that a genre accepts, found from its public description.
import { recipeId } from "../../src/generate/recipe.js";
import { resolveRequest, type PuzzleRequest } from "../../src/generate/request.js";
import { genreOf } from "../../src/genres/index.js";
import { PuzzlemillError, type GenreInfo, type Size } from "../../src/index.js";
import { range } from "../../src/util/arrays.js";

const LONGEST_SIDE = 30;
const MOST_LAYERS = 5;

export const TARGETS = [
  { difficulty: "easy" },
  { difficulty: "medium" },
  { difficulty: "hard" },
  { difficulty: "expert" },
  { minimal: true },
] as const;

/** Null if the request is refused. */
export function idOf(request: PuzzleRequest, index = 0): string | null {
  try {
    return recipeId({ ...resolveRequest(request), index });
  } catch (error) {
    if (error instanceof PuzzlemillError) return null;
    throw error;
  }
}

export function cellsOf({ width, height, depth = 1 }: Size): number {
  return width * height * depth;
}

/** Smallest first. */
export function sizesOf({ id, defaultSize }: GenreInfo): Size[] {
  const sides = range(LONGEST_SIDE).map((below) => below + 1);
  const depths = defaultSize.depth === undefined ? [undefined] : sides.slice(0, MOST_LAYERS);
  return sides
    .flatMap((width) => sides.flatMap((height) => depths.map((depth) => ({ width, height, depth }))))
    .filter((size) => idOf({ genre: id, size }) !== null)
    .sort((a, b) => cellsOf(a) - cellsOf(b));
}

const WIDEST_RANGE = 40;

/** Every combination of a genre's own options, the defaults first. */
export function optionSetsOf({ options }: GenreInfo): NonNullable<PuzzleRequest["options"]>[] {
  return options.reduce(
    (sets, option) => {
      // Every mix of a list, or every number of a wide range, would be far too many: each is tried alone.
      if (option.type === "list")
        return [
          ...sets,
          ...option.choices.filter((each) => each !== option.default).map((each) => ({ [option.name]: each })),
        ];
      if (option.type === "integer" && option.max - option.min > WIDEST_RANGE)
        return [...sets, { [option.name]: option.min + ((option.max - option.min) >> 4) }];
      const others =
        option.type === "integer"
          ? range(option.max - option.min + 1).map((above) => option.min + above)
          : option.type === "flag"
            ? [true]
            : option.choices.filter((choice) => choice !== option.default);
      return [...sets, ...others.flatMap((value) => sets.map((set) => ({ ...set, [option.name]: value })))];
    },
    [{}],
  );
}

/** Undefined for a genre's default, and then its other variants. */
export function variantsOf(genre: string): (string | undefined)[] {
  const option = genreOf(genre).supported.options.find(({ name }) => name === "variant");
  return [undefined, ...(option?.type === "choice" ? option.choices.slice(1) : [])];
}
