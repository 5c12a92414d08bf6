import { sizeName } from "../board/types.js";
import type { Requirements } from "../genre/capabilities.js";
import type { PuzzleRecord } from "../genre/genre.js";
import { OUTSIDE } from "../genre/plugins.js";
import { genreOf } from "../genres/index.js";
import { UnmetError } from "../util/errors.js";
import type { Series } from "./request.js";

/**
 * So many barren indices in a row end a run. A request that gives nothing at its first few is taken for impossible,
 * but once a puzzle has shown it to be possible it takes far more. An index with requirements searches for much longer.
 */
export function mostBarren({ genre, requirements }: Series, anyMade: boolean): number {
  if (genreOf(genre).supported.barren) return anyMade ? 20 : 2;
  if (requirements) return anyMade ? 10 : 3;
  return anyMade ? 40 : 10;
}

export function barrenAdvice({ genre, size, target, symmetry, options, requirements }: Series, barren: number): string {
  const remedies = requirements ? requirementRemedies(requirements) : [];
  if (!requirements?.pattern)
    remedies.push(target === "easy" || target === "minimal" || target === "any" ? "another size" : "a larger size");
  if (target !== "minimal" && target !== "any") {
    remedies.push(target === "easy" || requirements ? "another difficulty" : "a lower difficulty");
  }
  if ((requirements ? (requirements.symmetry ?? "none") : symmetry) !== "none") remedies.push("no symmetry");
  const what = `${target === "any" ? "" : `${target} `}${genre} at ${sizeName(size)}${requirements ? " as asked" : ""}`;
  const forAuthor = genre.startsWith(OUTSIDE) ? " Its author can see which levels it has with test-genre FILE." : "";
  const cause = genreOf(genre).supported.barren?.(size, options);
  return `Found no ${what}: ${barren} indices in a row ran out of attempts.${cause ? ` ${cause}` : ""} Try ${remedies.join(", or ")}.${forAuthor}`;
}

function requirementRemedies({ style, pattern, clues, score, techniques, maxWhatIfs }: Requirements): string[] {
  return [
    pattern && "a pattern with more clues, spread more evenly",
    clues && "a wider range of --clues",
    score && "a wider --score, nearer to what this size usually has",
    techniques.length > 0 && "fewer or other techniques",
    maxWhatIfs !== undefined && "more what-ifs",
    style === "crafted" && "the plain style",
  ].filter((remedy) => typeof remedy === "string");
}

export function recordOf(id: string, record: PuzzleRecord | null): PuzzleRecord {
  if (record) return record;
  throw new UnmetError(`${id} is barren: its attempts ran out, so there is no such puzzle and runs skip it.`);
}
