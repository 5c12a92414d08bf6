/** The library's functions that use threads under Node: for speed, or because nothing else can stop logic-solver. */
import { checkTimeout, DEFAULT_TIMEOUT, solverOptions, verifyOptions, WHERE } from "../analyse/options.js";
import { messageOf, valueOf } from "../analyse/outcome.js";
import type { SolveResult, SolverOptions, Verdict, VerifyOptions } from "../analyse/types.js";
import type { Book, BookOptions, BookRequest } from "../book/types.js";
import { makeIn, MAX_COUNT, produce, readExcluded, RunCounts } from "../collections/produce.js";
import { exclusionsOf, type ReadInput } from "../collections/repeats.js";
import { collectionTasks, withFallback } from "../collections/tasks.js";
import { recordOf } from "../generate/barren.js";
import { makeRecord } from "../generate/make-record.js";
import { parseId } from "../generate/recipe.js";
import { resolveRequest, type PuzzleRequest as CommonRequest } from "../generate/request.js";
import type { Puzzle, PuzzleRecord } from "../genre/genre.js";
import { findWorkerFile, Pool, workerCount } from "../node/pool.js";
import { Inline, runOne, type Runner } from "../node/runner.js";
import { wholeNumber } from "../util/arguments.js";
import { InputError } from "../util/errors.js";
import { checkBookOptions, checkOptions, checkRequest } from "./arguments.js";
import * as inThread from "./browser.js";
import { UNBUNDLE, unlessBundled } from "./files.js";
import { generateOne, type GenerateOptions, type Make } from "./generate-one.js";
import { checkSource } from "./plugins.js";
import type { GenreName, GenreOfId, PuzzleRequest, RecordOf, SolutionOf } from "./types.js";
import { verifyEach, type Puzzles } from "./verify-many.js";

interface CollectionOptions extends GenerateOptions {
  count: number;
  /** Threads; one for each core if left out. */
  workers?: number;
}

export type CollectionRequest<Name extends string = string> = PuzzleRequest<Name> & CollectionOptions;

/** Its threads start on first use, and do not keep the process alive while they are idle. */
let shared: Runner | undefined;
const pool = (): Runner => (shared ??= threads());
let warned = false;

function threads(workers?: number): Runner {
  const count = workerCount(workers);
  const file = findWorkerFile();
  if (file) return new Pool(count, file);
  if (!warned)
    process.emitWarning(
      "puzzlemill was bundled without the file that its threads run, so it works in the calling thread. " +
        `For threads, ${UNBUNDLE}`,
      "PuzzlemillWarning",
    );
  warned = true;
  return new Inline();
}

/** The first puzzle of a request: the one that begins its collection. */
export async function generate<Name extends GenreName>(
  request: PuzzleRequest<Name> & GenerateOptions,
): Promise<RecordOf<Name>> {
  // Only ending its thread stops a puzzle that is under way.
  const make: Make = (recipe, options) =>
    options.solver === "builtin" && !request.signal
      ? makeRecord(recipe, options)
      : makeIn(pool(), recipe, options, request.signal);
  return generateOne(await withPicture(request), make, readerFor(request));
}

/** The records that the command `generate` writes, in order. Leaving the loop, or the signal, stops the threads. */
export async function* generateMany<Name extends GenreName>(
  request: CollectionRequest<Name>,
): AsyncGenerator<RecordOf<Name>, void> {
  const series = resolveRequest(checkRequest("generateMany", await withPicture(request)));
  const count = wholeNumber("count", request.count, 1, MAX_COUNT);
  const excluded = await exclusionsOf(request.exclude, readerFor(request));
  const order = { series, count, excluded, format: "jsonl", ...solverOptions(request, DEFAULT_TIMEOUT.make) } as const;
  const { workers, signal } = request;
  const runner = threads(workers);
  // The caller may never ask for the next record, so the signal cannot wait for that.
  const stop = (): void => void runner.close();
  signal?.addEventListener("abort", stop);
  try {
    for await (const line of produce(runner, order, new RunCounts(), signal)) yield JSON.parse(line);
  } finally {
    signal?.removeEventListener("abort", stop);
    await runner.close();
  }
}

/** The record that an id spells. */
export async function reproduce<Id extends string>(
  id: Id,
  options: SolverOptions = {},
): Promise<RecordOf<GenreOfId<Id>>> {
  const settings = solverOptions(checkOptions("reproduce", options, ["solver"]), DEFAULT_TIMEOUT.make);
  if (settings.solver === "builtin") return inThread.reproduce(id, settings);
  return recordOf(id, await makeIn(pool(), parseId(id), settings));
}

export async function solve<Name extends GenreName>(
  puzzle: Puzzle & { genre: Name },
  options: SolverOptions = {},
): Promise<SolveResult<SolutionOf<Name>>> {
  const settings = solverOptions(checkOptions("solve", options, ["solver"]), DEFAULT_TIMEOUT.solve);
  if (settings.solver === "builtin") return inThread.solve(puzzle, settings);
  const outcome = await runOne(pool(), collectionTasks.solve(settings), { value: plain(puzzle), where: WHERE });
  return outcome.failure?.kind === "timeout" ? { status: "timeout" } : valueOf(outcome, WHERE);
}

/** Checks the schema, the stored solution and uniqueness: with logic-solver, or the built-in engine if that gives up. */
export async function verify(puzzle: Puzzle | PuzzleRecord, options: VerifyOptions = {}): Promise<Verdict> {
  const settings = verifyOptions(checkOptions("verify", options, ["solver", "strict"]));
  if (settings.solver === "builtin") return inThread.verify(puzzle, settings);
  const item = { value: plain(puzzle), where: WHERE };
  return valueOf(await runOne(withFallback(pool()), collectionTasks.verify(settings), item), WHERE);
}

/** A verdict for each puzzle, in order. Under `strict`, a repeat fails too. */
export function verifyMany(puzzles: Puzzles, options: VerifyOptions = {}): AsyncGenerator<Verdict, void> {
  return verifyEach(verify, puzzles, options);
}

/** A print-ready book or a worksheet, from the name of a book's file or from what such a file holds. */
export async function book(request: string | BookRequest, given: BookOptions = {}): Promise<Book> {
  const options = checkBookOptions(given);
  const { makeBook, readOutline } = await unlessBundled(import("../book/make-book.js"), "book");
  const timeout = options.timeout === undefined ? undefined : checkTimeout(options.timeout);
  const runner = threads(options.workers);
  try {
    const outline = await readOutline(plain(request, "The book") as typeof request, options.folder);
    return await makeBook(outline, runner, { ...options, timeout });
  } finally {
    await runner.close();
  }
}

/** Runs a module, and adds the genres that it declares, in this thread and the library's others. Gives their ids. */
export async function loadPlugin(source: string | URL): Promise<string[]> {
  checkSource(source);
  return [...(await (await import("../node/plugins/load.js")).loadPlugin(source)).ids];
}

async function withPicture<Request extends CommonRequest>(request: Request): Promise<Request> {
  return typeof request?.picture === "string" ? (await import("../node/picture.js")).withPictureRead(request) : request;
}

/** Text that does not name its genre is read as the request's. */
function readerFor(request: CommonRequest & GenerateOptions): ReadInput {
  return async function* (input) {
    for await (const puzzle of readExcluded(input, { genre: request.genre })) {
      request.signal?.throwIfAborted();
      yield puzzle;
    }
  };
}

/** A caller's object may have methods or be a proxy, and neither can be sent to a thread. */
function plain(value: unknown, name = WHERE): unknown {
  try {
    return JSON.parse(JSON.stringify(value) ?? "null");
  } catch (error) {
    throw new InputError(`${name} is not plain data: ${messageOf(error).split("\n")[0]}.`);
  }
}
