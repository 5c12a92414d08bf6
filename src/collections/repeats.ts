// Puzzles that must not come: those that came before, and those that a request excludes.
import { puzzleKey, solutionKey } from "../analyse/puzzle-key.js";
import type { Verdict } from "../analyse/types.js";
import { answerIn, outOfRow } from "../dataset/rows.js";
import { publicId } from "../formats/public-id.js";
import { parsePuzzle, puzzleOrNull } from "../formats/validate.js";
import type { Puzzle } from "../genre/genre.js";
import { InputError } from "../util/errors.js";
import { oneLine } from "../util/text.js";
import { keyOfText, KeySet } from "./key-set.js";
import { Exclusions } from "./record-filter.js";

/** What `verify --strict` demands across puzzles: that none comes twice, and no id. */
export class Repeats {
  private readonly puzzles = new KeySet();
  private readonly ids = new KeySet();

  /** The next puzzle's verdict, given the one that it got by itself. */
  verdictOn(value: unknown, verdict: Verdict): Verdict {
    const puzzle = puzzleOrNull(value);
    if (puzzle === null) return verdict;
    const isNew = this.puzzles.add(puzzleKey(puzzle));
    const hasNewId = puzzle.id === undefined || this.ids.add(keyOfText(puzzle.id));
    if (isNew && hasNewId) return verdict;
    const reason = isNew
      ? "an earlier puzzle has the same id"
      : "it repeats an earlier puzzle, perhaps turned or mirrored";
    return { status: "failed", reason: verdict.status === "failed" ? `${verdict.reason}; ${reason}` : reason };
  }
}

/** Reads the puzzles of an input that is given by its name. Those from a data set come with their rows' answers. */
export type ReadInput = (name: string) => AsyncIterable<Puzzle & { answer?: string }>;

/**
 * The keys of the puzzles that a run is to skip: a list of puzzles and, where they can be read, of inputs. A data set
 * rules out its solutions too. Puzzles do not, since a small board has few, and a site would soon run out of them.
 */
export async function exclusionsOf(exclude: unknown, read?: ReadInput): Promise<Exclusions | undefined> {
  if (exclude === undefined) return undefined;
  const entries: unknown = typeof exclude === "string" ? [exclude] : exclude;
  if (!Array.isArray(entries)) throw new InputError('"exclude" must be an array of puzzles or of file names.');
  const excluded = new Exclusions();
  const add = async (puzzle: Puzzle, answer: unknown, where: string): Promise<void> => {
    excluded.add(puzzleKey(puzzle));
    if (answer === undefined) return;
    const solution = new (await import("../dataset/grade.js")).Grader(puzzle).solutionIn(String(answer));
    if (solution === undefined)
      throw new InputError(`${where}: a row's "answer" does not solve its puzzle, ${publicId(puzzle)}.`);
    excluded.addSolution(solutionKey(puzzle, solution));
  };
  for (const [position, entry] of entries.entries()) {
    const where = `exclude[${position}]`;
    if (typeof entry !== "string") await add(parsePuzzle(outOfRow(entry, where), where), answerIn(entry), where);
    else if (read) for await (const puzzle of read(entry)) await add(puzzle, puzzle.answer, oneLine(entry));
    else throw new InputError(`${where} is a file's name, which only Node can read: pass its puzzles.`);
  }
  return excluded;
}
