import { join } from "node:path";
import type { Options } from "yargs";
import { DEFAULT_TIMEOUT, solverOptions } from "../../analyse/options.js";
import { SYMMETRIES } from "../../board/types.js";
import { hasPrefix, partialOf, streamCollection, writeCollection, type Written } from "../../collections/collection.js";
import { storedSeed } from "../../collections/prefix.js";
import {
  ExhaustedError,
  MAX_COUNT,
  MAX_SHARDS,
  progressOf,
  readExcluded,
  type Order,
  type RunCounts,
  type Shard,
} from "../../collections/produce.js";
import { exclusionsOf } from "../../collections/repeats.js";
import { flagName, namesIn } from "../../generate/options.js";
import { readPattern } from "../../generate/pattern.js";
import { seriesStem } from "../../generate/recipe.js";
import { resolveRequest, type PuzzleRequest } from "../../generate/request.js";
import { LEVELS, type OptionSpec, type OptionValue } from "../../genre/genre.js";
import { GENRES } from "../../genres/index.js";
import { formatOf, isStream } from "../../node/files.js";
import { withPictureRead } from "../../node/picture.js";
import { readSmallFile, within } from "../../node/small-file.js";
import { wholeNumber } from "../../util/arguments.js";
import { InputError, PuzzlemillError, TimeoutError } from "../../util/errors.js";
import { declareOptions, type ArgumentsOf } from "../command.js";
import { MAKING, runnerOf } from "../making.js";
import { flag, FORCE, FORMAT, KEEP_GOING, QUIET, readOptionsOf, text } from "../options.js";
import { counted, note, streamWriter } from "../output.js";
import { duration, Interruption, interruptSignal, showProgress } from "../progress.js";

/** In characters. */
const LONGEST_PATTERN = 20_000;

function genreOptions(): { genre: string; spec: OptionSpec }[] {
  return GENRES.flatMap(({ id, supported }) => supported.options.map((spec) => ({ genre: id, spec })));
}

function choicesOf(spec: OptionSpec): string {
  if (spec.type === "list") return ` (with commas, any of ${namesIn(spec).join(", ")})`;
  return spec.type === "choice" ? ` (${spec.choices.join(", ")})` : "";
}

const PUZZLES = {
  size: text("Width x height: 10x8, or 9 for 9x9, or 4x4x3", "the genre's"),
  count: text("How many puzzles", "1"),
  seed: text("Any text; the same seed gives the same puzzles", "random"),
  difficulty: text(LEVELS.join(", "), "medium"),
  minimal: flag("No difficulty: strip all clues that uniqueness does not need"),
  symmetry: text(`Layout of the clues: ${SYMMETRIES.join(", ")}`, "the genre's"),
  revision: text("The generator's revision: a number, or latest", "1"),
  exclude: text(
    "Skip the puzzles in this input, and their turned or mirrored copies, and a data set's solutions; may be repeated",
  ),
  "keep-going": KEEP_GOING,
};

const REQUIREMENTS = {
  style: text("plain, or crafted: designed like a setter's", "plain"),
  pattern: text("A file that says where the clues stand: a row a line, # for a clue and . for none"),
  picture: text("A nonogram's answer: a PNG, scaled to --size, or a file with rows of # and ."),
  clues: text("How many clues: N or N-M"),
  score: text("The score's range, X-Y; without --difficulty, at any level"),
  technique: text("A technique that the puzzle must use; may be repeated. `genres` lists them"),
  "max-what-ifs": text("At most so many what-ifs; 0 for named techniques alone"),
};

const OUTPUT = {
  out: text("A .json or .jsonl file, or - for standard output", "a file under generated/"),
  format: FORMAT,
  resume: flag("Continue an interrupted run, or raise its count"),
  force: FORCE,
  shard: text("I/N: make only every Nth index, starting with the Ith, for merge"),
  quiet: QUIET,
};

export const options = declareOptions((yargs) => {
  const declared = yargs
    .positional("genre", { type: "string", demandOption: true, describe: GENRES.map(({ id }) => id).join(", ") })
    .options({ ...PUZZLES, ...REQUIREMENTS, ...OUTPUT, ...MAKING })
    .group(Object.keys(PUZZLES), "Puzzles:")
    .group(Object.keys(REQUIREMENTS), "To order:")
    .group(Object.keys(OUTPUT), "Output:")
    .example("$0 generate slitherlink --size 10x10 --count 1000 --difficulty hard --seed demo", "")
    .example("$0 generate sudoku --style crafted --technique x-wing --max-what-ifs 0", "")
    .example("$0 generate sudoku --minimal --out -", "")
    .example("$0 generate akari --count 1000000 --seed big --out big.jsonl --resume", "");
  for (const { spec } of genreOptions()) {
    // Genres may share an option's name, each with a default of its own.
    const sharers = genreOptions().filter((other) => other.spec.name === spec.name);
    const describe = sharers.map(({ genre, spec: own }) => `${genre}: ${own.description}${choicesOf(own)}`).join(". ");
    const first = spec.type === "choice" ? spec.choices[0] : spec.type === "list" ? spec.usual.join() : undefined;
    const usual = first !== undefined && sharers.length > 1 ? "the first" : first;
    const option: Options = spec.type === "flag" ? flag(describe) : text(describe, usual);
    yargs.option(flagName(spec.name), { ...option, group: "Genre options:" });
  }
  return declared;
});

type Arguments = ArgumentsOf<typeof options>;

export async function run(args: Arguments): Promise<void> {
  const order = await orderOf(args);
  const { series, shard, format } = order;
  const out =
    args.out ?? join("generated", `${seriesStem(series)}${shard ? `.${shard.number}of${shard.of}` : ""}.${format}`);
  const toStream = isStream(out);
  if (toStream && args.resume) throw new InputError("--resume needs a file to continue: give one with --out.");
  if (args.resume && args.out === undefined && args.seed === undefined)
    throw new InputError("--resume cannot tell which run to continue: give its --seed, or its file with --out.");
  const runner = await runnerOf(args, order);
  if (args.seed === undefined) note(`Seed: ${series.seed}`);

  const progress = await showProgress(args.quiet);
  let started = false;
  const onProgress = (counts: RunCounts): void => {
    const { done, total } = progressOf(order, counts);
    started = true;
    progress.update(done, total);
  };
  const settings = { resume: args.resume, force: args.force, signal: interruptSignal(), onProgress, onNote: note };
  try {
    const written = await (toStream
      ? streamCollection(streamWriter(out), order, runner, settings)
      : writeCollection(out, order, runner, settings));
    progress.stop();
    if (!args.quiet && !(written.exhausted && written.counts.made === 0)) note(summary(written, out));
    if (written.exhausted) throw written.exhausted;
    if (!args.quiet && !toStream && written.counts.made > 0 && process.stdout.isTTY && process.stderr.isTTY)
      await (await import("../first-look.js")).takeFirstLook(out, series);
  } catch (error) {
    if (error instanceof TimeoutError)
      error.message = `${error.message.replace(/\.$/, "")}. Raise the limit with --timeout.`;
    const expected = error instanceof PuzzlemillError || error instanceof Interruption;
    if (expected && !(error instanceof ExhaustedError) && started && !toStream && hasPrefix(out, order)) {
      const seed = (args.seed ?? args.out) === undefined ? `--seed ${series.seed} ` : "";
      error.message += `\nWhat was made is kept: add ${seed}--resume to continue ${out}.`;
    }
    throw error;
  } finally {
    progress.stop();
    await runner.close();
  }
}

async function orderOf(args: Arguments): Promise<Order> {
  const { out } = args;
  const given = genreOptions().map(({ spec }) => [
    spec.name,
    (args as Record<string, unknown>)[spec.name] as OptionValue,
  ]);
  // A run that chose its own seed can be resumed by the same command.
  const resumed = args.resume && out !== undefined && !isStream(out) ? [out, partialOf(out)] : [];
  const seed = args.seed ?? resumed.map(storedSeed).findLast((each) => each !== undefined);
  const pattern = args.pattern === undefined ? undefined : await readPatternFile(args.pattern);
  const request = { ...args, pattern, seed, options: Object.fromEntries(given) };
  return {
    series: resolveRequest(await withPictureRead(request as PuzzleRequest)),
    count: wholeNumber("count", args.count ?? 1, 1, MAX_COUNT),
    shard: args.shard === undefined ? undefined : parseShard(args.shard, args.seed),
    excluded: await exclusionsOf(args.exclude, (input) => readExcluded(input, readOptionsOf(args))),
    format: formatOf(out ?? "-", args.format),
    ...solverOptions(args, DEFAULT_TIMEOUT.make),
  };
}

/** A pattern's rows, checked here so that a fault can name the file. */
async function readPatternFile(path: string): Promise<string[]> {
  const rows = (await readSmallFile(path, "a pattern", LONGEST_PATTERN)).trimEnd().split(/\r\n?|\n/);
  within(path, () => readPattern(rows));
  return rows;
}

function parseShard(shard: string, seed: string | undefined): Shard {
  const [number, of] = /^(\d+)\/(\d+)$/.exec(shard)?.slice(1).map(Number) ?? [0, 0];
  if (number < 1 || number > of || of > MAX_SHARDS) {
    throw new InputError(
      `"${shard}" is not a shard. Write I/N, such as 1/4, with I from 1 to N and N up to ${MAX_SHARDS}.`,
    );
  }
  if (seed === undefined) throw new InputError("--shard needs a --seed, the same for every shard.");
  return { number, of };
}

function summary({ counts: { made, duplicates, barren, excluded }, kept }: Written, out: string): string {
  const seconds = performance.now() / 1000;
  const rate = (made - kept) / seconds;
  const parts = [
    `Wrote ${counted(made - kept, "puzzle")} to ${out === "-" ? "standard output" : out} in ${duration(seconds)}`,
  ];
  if (made - kept > 1) parts.push(` (${rate.toFixed(rate < 10 ? 2 : 0)} a second)`);
  if (kept > 0) parts.push(`, after the ${counted(kept, "puzzle")} that it had`);
  const skips = [
    duplicates && counted(duplicates, "duplicate"),
    barren && counted(barren, "barren index", "barren indices"),
    excluded && counted(excluded, "excluded puzzle"),
  ];
  if (duplicates + barren + excluded > 0) parts.push(`; skipped ${skips.filter(Boolean).join(" and ")}`);
  return `${parts.join("")}.`;
}
