/** The library's functions that work in the calling thread and use no Node API. */
import { explainPuzzle } from "../analyse/explain.js";
import { nextHint } from "../analyse/hint.js";
import { DEFAULT_TIMEOUT, solverOptions, verifyOptions, WHERE, type TimeOptions } from "../analyse/options.js";
import { orBuiltin, outcomeOf, valueOf, type Outcome } from "../analyse/outcome.js";
import { ratePuzzle } from "../analyse/rate.js";
import { checkUnderFog, solvePuzzle } from "../analyse/solve.js";
import type {
  Check,
  Explanation,
  Hint,
  Rating,
  SolveResult,
  SolverOptions,
  Verdict,
  VerifyOptions,
} from "../analyse/types.js";
import type { Mark } from "../board/marks.js";
import { parsePuzzle } from "../formats/validate.js";
import { recordOf } from "../generate/barren.js";
import type { CompleteOptions, Completion } from "../generate/complete/complete.js";
import { makeRecord } from "../generate/make-record.js";
import { parseId } from "../generate/recipe.js";
import { verifyRecord } from "../generate/verify-record.js";
import { LEVELS, type Puzzle, type PuzzleRecord } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { oneOf } from "../util/arguments.js";
import { InputError } from "../util/errors.js";
import { checkOptions } from "./arguments.js";
import { generateOne, type GenerateOptions } from "./generate-one.js";
import { LANGUAGE_KEYS, toldIn, wordsOf, type ReaderOptions } from "./language.js";
import { checkMarks, checkMarksOn } from "./marks.js";
import type { GenreName, GenreOfId, PuzzleRequest, RecordOf, SolutionOf } from "./types.js";
import { verifyEach, type Puzzles } from "./verify-many.js";

export * from "./common.js";
export { toSvg } from "./formats.js";

/** The first puzzle of a request: the one that begins its collection. */
export async function generate<Name extends GenreName>(
  request: PuzzleRequest<Name> & GenerateOptions,
): Promise<RecordOf<Name>> {
  return generateOne(request, makeRecord);
}

/** The record that an id spells. */
export async function reproduce<Id extends string>(
  id: Id,
  options: SolverOptions = {},
): Promise<RecordOf<GenreOfId<Id>>> {
  return recordOf(
    id,
    await makeRecord(parseId(id), solverOptions(checkOptions("reproduce", options, ["solver"]), DEFAULT_TIMEOUT.make)),
  );
}

export async function solve<Name extends GenreName>(
  puzzle: Puzzle & { genre: Name },
  options: SolverOptions = {},
): Promise<SolveResult<SolutionOf<Name>>> {
  return solvePuzzle(
    parsePuzzle(puzzle, WHERE),
    solverOptions(checkOptions("solve", options, ["solver"]), DEFAULT_TIMEOUT.solve),
  );
}

/** Checks the schema, the stored solution and uniqueness: with logic-solver, or the built-in engine if that gives up. */
export async function verify(puzzle: Puzzle | PuzzleRecord, options: VerifyOptions = {}): Promise<Verdict> {
  const settings = verifyOptions(checkOptions("verify", options, ["solver", "strict"]));
  const attempt = (own: VerifyOptions): Promise<Outcome<Verdict>> => outcomeOf(() => verifyRecord(puzzle, WHERE, own));
  return valueOf(await orBuiltin(await attempt(settings), settings, attempt), WHERE);
}

/** A verdict for each puzzle, in order. Under `strict`, a repeat fails too. */
export function verifyMany(puzzles: Puzzles, options: VerifyOptions = {}): AsyncGenerator<Verdict, void> {
  return verifyEach(verify, puzzles, options);
}

export async function rate(puzzle: Puzzle, options: TimeOptions = {}): Promise<Rating> {
  return ratePuzzle(parsePuzzle(puzzle, WHERE), timeLimit(checkOptions("rate", options)));
}

/** The solving path, step by step. */
export async function explain(puzzle: Puzzle, options: ReaderOptions = {}): Promise<Explanation> {
  const [parsed, given] = [parsePuzzle(puzzle, WHERE), checkOptions("explain", options, LANGUAGE_KEYS)];
  const [words, found] = [await wordsOf(given), await explainPuzzle(parsed, timeLimit(given))];
  if (found.status !== "unique") return found;
  return { ...found, steps: found.steps.map((step) => toldIn(words, genreOf(parsed.genre), step)) };
}

/** `shown` are the `findings` of earlier hints, which are then not argued again. */
type HintOptions = ReaderOptions & { shown?: readonly string[] };

/** The next step from a player's marks, or first a mark that is wrong. */
export async function hint(puzzle: Puzzle, marks: readonly Mark[] = [], options: HintOptions = {}): Promise<Hint> {
  const [parsed, given] = [parsePuzzle(puzzle, WHERE), checkOptions("hint", options, [...LANGUAGE_KEYS, "shown"])];
  const { shown = [] } = given;
  if (!Array.isArray(shown) || shown.some((finding) => typeof finding !== "string"))
    throw new InputError('"shown" must be an array of texts: the "findings" of earlier hints.');
  return toldIn(
    await wordsOf(given),
    genreOf(parsed.genre),
    await nextHint(parsed, checkMarks(marks), { ...timeLimit(given), shown }),
  );
}

/** A written rule that a player's marks already break, or else whether they solve the puzzle. */
export async function check(puzzle: Puzzle, marks: readonly Mark[] = [], options: ReaderOptions = {}): Promise<Check> {
  const [parsed, given] = [parsePuzzle(puzzle, WHERE), checkOptions("check", options, LANGUAGE_KEYS)];
  const [words, found] = [
    await wordsOf(given),
    await checkUnderFog(parsed, checkMarksOn(parsed, marks), timeLimit(given)),
  ];
  return found.status === "broken" ? { ...found, ...words.violation(found.text, genreOf(parsed.genre)) } : found;
}

/** Finishes a half-made puzzle with a few more clues, or finds those of its clues that clash. */
export async function complete(draft: Puzzle, options: CompleteOptions = {}): Promise<Completion> {
  const given = checkOptions("complete", options, ["difficulty"]);
  const difficulty = given.difficulty === undefined ? undefined : oneOf("difficulty", given.difficulty, LEVELS);
  const { completePuzzle } = await import("../generate/complete/complete.js");
  return completePuzzle(parsePuzzle(draft, WHERE), WHERE, { difficulty, ...timeLimit(given) });
}

function timeLimit({ timeout, maxMemory }: TimeOptions): TimeOptions {
  return solverOptions({ timeout, maxMemory }, DEFAULT_TIMEOUT.solve);
}
