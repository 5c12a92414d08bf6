// A Penpa+ or SudokuPad link holds a drawing, from which no rule can be told for sure. So ours may carry their puzzle
// too, under a key that the sites pass over, with a hash that shows whether the drawing is still that puzzle's.
import type { Puzzle } from "../genre/genre.js";
import { FormatFault } from "../util/errors.js";
import { isObject } from "../util/text.js";
import { shortHash } from "./packing.js";
import { withPublicId } from "./public-id.js";
import { storedFault } from "./validate.js";

export const SEAL = "puzzlemill";

/** Keys are sorted, since a program that changes nothing may still write them in another order. */
function hashOf(...parts: unknown[]): string {
  const sorted = (_: string, value: unknown): unknown =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return shortHash(JSON.stringify(parts, sorted));
}

/** `shown` is all of the link that a solver goes by. The owner's own keys stay out, since any may hold a secret. */
export function sealOf(whole: Puzzle, shown: unknown): object {
  const { genre, size, clues } = withPublicId(whole);
  const puzzle = { genre, size, clues };
  return { puzzle, hash: hashOf(puzzle, shown) };
}

export function unsealed(site: string, seal: unknown, shown: unknown): Puzzle {
  if (!isObject(seal) || seal.hash !== hashOf(seal.puzzle, shown))
    throw new FormatFault(`the ${site} link was changed after it was written, so its rules cannot be told`);
  const fault = storedFault(seal.puzzle);
  if (fault !== null) throw new FormatFault(fault);
  const { genre, size, clues } = seal.puzzle as Puzzle;
  return { genre, size, clues };
}
