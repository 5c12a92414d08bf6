import fc from "fast-check";
import { expect, inject } from "vitest";
import { formatCollection } from "../../src/formats/framing.js";
import { linksOf } from "../../src/formats/links.js";
import { parsePuzzle } from "../../src/formats/validate.js";
import { findGenre } from "../../src/genres/index.js";
import { InputError } from "../../src/util/errors.js";
import { readText } from "./samples.js";

/** Texts with up to three stretches replaced. */
export function mutated(texts: string[], pieces: string[]) {
  const edit = fc.tuple(fc.nat(), fc.constantFrom(0, 1, 1, 2, 7, 1e6), fc.constantFrom("", ...pieces));
  return fc.tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 3 })).map(([text, edits]) =>
    edits.reduce((spoilt, [place, length, piece]) => {
      const at = place % (spoilt.length + 1);
      return spoilt.slice(0, at) + piece + spoilt.slice(at + length);
    }, text),
  );
}

/** A file may spell 0 as -0. */
function withPlainZeros(value) {
  if (typeof value !== "object" || value === null) return value === 0 ? 0 : value;
  if (Array.isArray(value)) return value.map(withPlainZeros);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withPlainZeros(part)]));
}

/** Every case gives puzzles that later stages can take, or a one-line message that names the file. */
export async function survives(
  texts: fc.Arbitrary<string>,
  numRuns: number,
  { genre = undefined, seed = inject("seed") } = {},
) {
  const seen = { read: 0, refused: 0 };
  const property = fc.asyncProperty(texts, async (text) => {
    const outcome = await readText(text, 300, { genre }).catch((error) => error);
    if (outcome instanceof Error) {
      if (!(outcome instanceof InputError)) throw outcome;
      expect(outcome.message).toMatch(/^in\.json.{5,400}$/);
      expect(outcome.message).not.toMatch(/\[object|TypeError/);
      seen.refused++;
      return;
    }
    for (const puzzle of outcome) {
      expect(parsePuzzle(JSON.parse(formatCollection([puzzle])).puzzles[0], "again")).toEqual(withPlainZeros(puzzle));
      const solved = puzzle.solution !== undefined && findGenre(puzzle.genre).check(puzzle, puzzle.solution) === null;
      linksOf(solved ? puzzle : { ...puzzle, solution: undefined });
    }
    seen.read++;
  });
  await fc.assert(property, { seed, numRuns });
  expect(Math.min(seen.read, seen.refused)).toBeGreaterThan(numRuns / 50);
}
