/** Options that several commands share. */
import { checkTimeout, DEFAULT_TIMEOUT } from "../analyse/options.js";
import { SOLVERS, type SolverName } from "../analyse/types.js";
import type { ReadOptions } from "../formats/input.js";
import { genreOf } from "../genres/index.js";
import { Pool, workerCount } from "../node/pool.js";
import { note, unreadable } from "./output.js";

type Text = { type: "string"; requiresArg: true; describe: string; defaultDescription?: string };

export function text(describe: string, defaultDescription?: string): Text {
  return { type: "string", requiresArg: true, describe, defaultDescription };
}

export function flag(describe: string): { type: "boolean"; describe: string } {
  return { type: "boolean", describe };
}

export const INPUT = {
  type: "string",
  array: true,
  demandOption: true,
  default: undefined,
  describe: "Files of puzzles (JSON, text, CSV, pzprv3, Tatham ids), links, or - for standard input",
} as const;

export const WORKERS = text("Threads to work in", "one a core");
export const QUIET = flag("Print no progress and no summary");
export const JSON_LINES = flag("Print one line of JSON a puzzle");
const WITH_ID = flag("Begin each line of JSON with the puzzle's id");
export const HIDE_IDS = flag("Show ids that tell nothing of the seed; --no-hide-ids shows the real ones");
export const TRUST = flag("Use stored solutions without proving them unique");
export const FORCE = flag("Replace output that a different request made");
export const FORCE_IN_FOLDER = flag("In the output folder, replace inputs, edited files and other people's files");
export const THEME = text("A JSON file with your logo, colour, style sheet, HTML and links");
export const NEW_SEED = flag("With --schedule: go on with another seed than that of the published days");
export const FORMAT = text("json or jsonl, where no file name says which", "json");

export function timeoutOption(seconds: number | string): Text {
  return text("Time limit for each puzzle, in seconds", String(seconds));
}

export function solverOption(solver: SolverName): Text {
  return text(`SAT solver: ${SOLVERS.join(" or ")}`, solver);
}

export function poolOf({ workers }: { workers?: string }): Pool {
  return new Pool(workerCount(workers), undefined, { ownsProcess: true });
}

export const KEEP_GOING = flag("Name an unreadable puzzle and go on; the exit status is then 2");

/** What every command that reads puzzles shares. */
export const READING = {
  genre: text("The genre of text that does not name it"),
  "keep-going": KEEP_GOING,
};

export interface ReadingArguments {
  genre?: string;
  "keep-going"?: boolean;
  timeout?: string;
}

/** The options for `readInputs` and `readPuzzles`. Once `onUnreadable` is called, the command will exit with 2. */
export function readOptionsOf(args: ReadingArguments): ReadOptions {
  return {
    genre: args.genre === undefined ? undefined : genreOf(args.genre).id,
    onUnreadable: args["keep-going"] ? skip : undefined,
    onGuess: note,
    timeout: args.timeout === undefined ? undefined : checkTimeout(args.timeout),
  };
}

function skip({ message }: Error): void {
  unreadable.count++;
  note(message);
}

/** What the commands that may solve their puzzles share. `limit` is what the help gives as the default time limit. */
export function solving(
  limit: number | string = DEFAULT_TIMEOUT.solve,
): typeof READING & Record<"timeout" | "workers", Text> {
  return { timeout: timeoutOption(limit), ...READING, workers: WORKERS };
}

/** What the commands that answer puzzle by puzzle share. */
export const ANSWERING = { json: JSON_LINES, "with-id": WITH_ID, ...solving() };

/** The time limit of a command that solves puzzles. */
export function timeoutOf({ timeout }: { timeout?: string }): number {
  return checkTimeout(timeout ?? DEFAULT_TIMEOUT.solve);
}
