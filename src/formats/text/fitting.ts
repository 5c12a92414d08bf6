// Text that does not name its genre is read as the one that was given, or else guessed to be the only one that fits.
// A reading that is unlike any puzzle of its genre gives way to the others.
import type { Genre, Puzzle } from "../../genre/genre.js";
import { countOf } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { listed } from "../../util/text.js";
import { guessed } from "../proviso.js";
import { storedFault } from "../validate.js";

/** One try at the text. `named` is false while all genres are tried. */
export interface Trial {
  genre: Genre;
  named: boolean;
  /** How far the reading has come. Where no genre fits, the fault of one that came farthest is told. */
  reach(): number;
}

/** The text as a puzzle of the trial's genre; null if it does not even begin like one. */
type Reading = (trial: Trial) => Puzzle | null;

function tried(
  read: Reading,
  genre: Genre,
  named: boolean,
): { id: string; puzzle?: Puzzle; fault?: string; reach: number } {
  const trial: Trial = { genre, named, reach: () => 0 };
  try {
    const puzzle = read(trial);
    const fault = puzzle && storedFault(puzzle);
    return { id: genre.id, reach: trial.reach(), ...(fault ? { fault } : puzzle && { puzzle }) };
  } catch (error) {
    if (error instanceof FormatFault) return { id: genre.id, fault: error.message, reach: trial.reach() };
    throw error;
  }
}

/** `kind` is what messages call the text. */
export function fitting(
  kind: string,
  genres: readonly Genre[],
  given: Genre | undefined,
  read: Reading,
  isUnlikely?: (puzzle: Puzzle) => boolean | undefined,
): Puzzle {
  const own = given && genres.includes(given) ? tried(read, given, true) : undefined;
  if (own?.puzzle) return own.puzzle;

  const outcomes = genres.map((genre) => tried(read, genre, false));
  const all = outcomes.flatMap(({ puzzle }) => puzzle ?? []);
  const likely = all.filter((puzzle) => !isUnlikely?.(puzzle));
  const fits = likely.length > 0 ? likely : all;
  const names = listed(all.map(({ genre }) => genre).sort(), "and");
  if (given !== undefined) {
    const why = own?.fault === undefined ? "" : `: ${own.fault}`;
    throw new FormatFault(`this ${kind} cannot be read as ${given.id}${why}${names && `. It fits ${names}`}`);
  }
  const others = all.filter((puzzle) => !fits.includes(puzzle)).map(({ genre }) => genre);
  if (fits.length === 1) return guessed(fits[0], kind, 1, others);
  if (fits.length > 1)
    throw new FormatFault(`this ${kind} does not name its genre, and fits ${names}. Choose with --genre`);
  const failed = outcomes.filter(({ fault }) => fault !== undefined);
  const votes = (fault?: string): number => countOf(failed, (other) => other.fault === fault);
  const [best] = failed.sort((one, other) => other.reach - one.reach || votes(other.fault) - votes(one.fault));
  throw new FormatFault(`this ${kind} fits no genre${best ? `. As ${best.id}: ${best.fault}` : " that can be read"}`);
}
