// From what a page gives the element to a puzzle that can be played.
import { sizeLimitFault } from "../formats/limits.js";
import type { Parts, Phrase } from "../language/words.js";
import { InputError } from "../util/errors.js";
import { quoted } from "../util/text.js";
import type { Playable } from "./game.js";
import { words } from "./language.js";
import { fetchGenre } from "./parts.js";

const FETCH_TIMEOUT = 30_000;

/** Its message is in the page's language. Those of other errors are in English. */
export class Unplayable extends InputError {
  constructor(phrase: Phrase, parts?: Parts) {
    super(words.say(phrase, parts));
  }
}

/** Another try may succeed. */
export class Unfetched extends Unplayable {}

export async function fetchData(src: string): Promise<unknown> {
  const response = await fetch(src, { signal: AbortSignal.timeout(FETCH_TIMEOUT) }).catch(() => null);
  if (!response) throw new Unfetched("error.unfetched", { address: src });
  if (!response.ok) throw new Unfetched("error.refused", { address: src, status: response.status });
  return response.json().catch((error) => {
    // The connection may also break, or time run out, in the middle of the body.
    if (error instanceof SyntaxError) throw new Unplayable("error.not-json", { address: src });
    throw new Unfetched("error.unfetched", { address: src });
  });
}

function chosen(puzzles: unknown[], index: string | null): unknown {
  if (puzzles.length === 0) throw new Unplayable("error.empty");
  if (Number(index) in puzzles) return puzzles[Number(index)];
  throw new Unplayable("error.index", { index: quoted(index), n: puzzles.length, last: `${puzzles.length - 1}` });
}

/** A record or a bare puzzle, or one from a collection. Ajv is left out, since it needs `eval`, which many pages forbid. */
export async function playable(data: unknown, index: string | null): Promise<Playable> {
  const { puzzles } = (data ?? {}) as { puzzles?: unknown };
  const puzzle = (Array.isArray(puzzles) ? chosen(puzzles, index) : data) as Playable | undefined;
  const { width, height, depth = 1 } = puzzle?.size ?? {};
  if (
    typeof puzzle?.genre !== "string" ||
    !puzzle.clues ||
    ![width, height, depth].every((side) => Number.isInteger(side) && Number(side) > 0)
  ) {
    throw new Unplayable("error.parts");
  }
  const genre = await fetchGenre(puzzle.genre);
  if (!genre) throw new Unfetched("error.unloaded");
  const fault = sizeLimitFault(puzzle.size) ?? genre.validate(puzzle);
  if (fault !== null) throw new InputError(`${fault}.`);
  return { ...puzzle, genre: genre.id };
}
