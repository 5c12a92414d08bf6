// Some readings hold only if a search bears them out: a genre that was guessed, or a link that may keep a rule in its
// prose. A reader notes that on its puzzle, and every input passes `settleEach` before anyone sees it.
import type { Puzzle } from "../genre/genre.js";
import { FormatFault, InputError } from "../util/errors.js";
import { isObject, listed } from "../util/text.js";
import { report, type ParseOptions } from "./unreadable.js";
import { puzzleOrNull } from "./validate.js";

/** Seconds for one search, unless the options say. */
const TIME_LIMIT = 10;

export interface Inquiry {
  /** The genre that the user gave. */
  genre?: string;
  /** How many solutions a puzzle has, up to `most`; or, as a clause, why that is not known. */
  count(puzzle: Puzzle, most: 1 | 2): Promise<number | string>;
  /** Tells the user of a guess, unless one of that genre was told before. */
  tell(message: string): void;
}

/** Throws a `FormatFault` if the reading does not hold. It may give another that does, which keeps the id and the solution. */
type Proviso = (inquiry: Inquiry) => Promise<Puzzle | void>;

/** A symbol, so that no file can spell it and a copy of the puzzle keeps it. */
const PROVISO = Symbol("proviso");

export function provided(puzzle: Puzzle, proviso: Proviso): Puzzle {
  return Object.assign({}, puzzle, { [PROVISO]: proviso });
}

/** A puzzle as it was spelt, whatever its reading rests on. */
export function withoutProviso<T extends object>(puzzle: T): T {
  const copy = { ...puzzle };
  Reflect.deleteProperty(copy, PROVISO);
  return copy;
}

/**
 * A puzzle whose genre nobody named. `kind` is what messages call its text. With `most` at 2 it must be unique. `others`
 * are the less likely genres that fit too.
 */
export function guessed(puzzle: Puzzle, kind: string, most: 1 | 2 = 1, others: string[] = []): Puzzle {
  return provided(puzzle, async ({ count, tell }) => {
    const { genre } = puzzle;
    const found = await count(puzzle, most);
    if (found === 1) return tell(`this ${kind} does not name its genre, and is read as ${genre}`);
    throw new FormatFault(
      `this ${kind} does not name its genre. It fits ${genre}, but as that ${outcomeOf(found)}, so it may be ` +
        `${others.length > 0 ? listed(others) : "another kind of puzzle"}. If it is ${genre}, give --genre ${genre}`,
    );
  });
}

/** A count that is not 1, as a clause. */
export function outcomeOf(found: number | string): string {
  return typeof found === "string" ? found : `it has ${found === 0 ? "no" : "more than one"} solution`;
}

/** The items whose readings hold, as plain puzzles. The others are unreadable. */
export async function* settleEach<Item extends { where: string; value: unknown }>(
  items: AsyncIterable<Item> | Iterable<Item>,
  options: ParseOptions,
): AsyncGenerator<Item> {
  const told = new Set<unknown>();
  for await (const item of items) {
    if (!isObject(item.value) || !(PROVISO in item.value)) {
      yield item;
      continue;
    }
    const [proviso, value] = [item.value[PROVISO] as Proviso, withoutProviso(item.value)];
    // A model takes a well-formed puzzle for granted. Any other goes on, to be refused for its own fault.
    if (puzzleOrNull(value) === null) {
      yield { ...item, value };
      continue;
    }
    let other;
    try {
      other = await proviso({
        genre: options.genre,
        count: async (puzzle, most) =>
          (await import("./counting.js")).countSolutions(puzzle, most, options.timeout ?? TIME_LIMIT),
        tell: (message) => {
          if (!told.has(value.genre)) options.onGuess?.(`${item.where}: ${message}.`);
          told.add(value.genre);
        },
      });
    } catch (error) {
      report(error instanceof FormatFault ? new InputError(`${item.where}: ${error.message}.`) : error, options);
      continue;
    }
    yield { ...item, value: withoutProviso({ ...value, ...other }) };
  }
}
