// What a thread does for a request: from the body's text to the reply's, so that the event loop parses neither.
// It calls the browser's library, which has no way to read a file, whatever a request says.
import { solverOptions, WHERE, type TimeOptions } from "../analyse/options.js";
import { checkOptions } from "../api/arguments.js";
import { check, datasetEntry, explain, generate, grade, hint, rate, reproduce, solve } from "../api/browser.js";
import type { Mark } from "../board/marks.js";
import type { Size } from "../board/types.js";
import { puzzleIn } from "../dataset/rows.js";
import type { Puzzle } from "../genre/genre.js";
import { defineTasks } from "../node/runner.js";
import { Deadline, memoryLimit } from "../solver/budget.js";
import { InputError, TimeoutError } from "../util/errors.js";
import { isObject } from "../util/text.js";
import { parseBody, readRequest } from "./bodies.js";
import { checkCells } from "./limits.js";

type Body = Record<string, unknown>;

/** For each route, the keys that its body has beside the puzzle, and the call. */
const QUESTIONS = {
  solve: [[], (puzzle, _, limits) => solve(puzzle, limits)],
  rate: [[], (puzzle, _, limits) => rate(puzzle, limits)],
  explain: [[], (puzzle, _, limits) => explain(puzzle, limits)],
  hint: [
    ["marks", "shown"],
    (puzzle, { marks = [], shown }, limits) => hint(puzzle, marks as Mark[], { ...limits, shown: shown as string[] }),
  ],
  check: [["marks"], (puzzle, { marks = [] }, limits) => check(puzzle, marks as Mark[], limits)],
  dataset: [["steps"], (puzzle, { steps }, limits) => datasetEntry(puzzle, { ...limits, steps: steps as boolean })],
  grade: [["answer"], (puzzle, { answer }, limits) => grade(puzzle, answer as string, limits)],
} satisfies Record<string, [keys: string[], call: (puzzle: Puzzle, body: Body, limits: TimeOptions) => object]>;

export type Question = keyof typeof QUESTIONS;

/** `text` is an id for `reproduce`, and otherwise a body. */
export interface ApiCall {
  name: Question | "generate" | "reproduce";
  text: string;
}

export interface CallSettings {
  timeout: number;
  maxCells: number;
  /** See `Deadline.stop`. */
  stop: Int32Array;
}

async function answer(call: ApiCall, settings: CallSettings): Promise<string> {
  Deadline.stop = settings.stop;
  try {
    return JSON.stringify(await resultOf(call, settings));
  } finally {
    Deadline.stop = undefined;
  }
}

async function resultOf({ name, text }: ApiCall, settings: CallSettings): Promise<object> {
  if (name === "reproduce") return reproduce(text, { timeout: settings.timeout });
  const body = parseBody(text);
  // A request may lower a limit, but not raise it. The built-in solver gives the same answers, and can be stopped.
  const asked = solverOptions(body, settings.timeout);
  const timeout = Math.min(asked.timeout, settings.timeout);
  const maxMemory = Math.min(asked.maxMemory ?? Infinity, memoryLimit.usual);
  if (name === "generate") {
    const { request } = readRequest(body, settings.maxCells);
    request.exclude?.forEach((puzzle) => checkBoard(puzzle, settings.maxCells));
    return generate({ ...request, solver: "builtin", timeout, maxMemory });
  }
  const [keys, call] = QUESTIONS[name];
  checkOptions(name, body, ["solver", "puzzle", ...keys]);
  if (body.puzzle === undefined) throw new InputError('The body needs a "puzzle", as in {"puzzle": {"genre": …}}.');
  const puzzle = name === "grade" || name === "dataset" ? puzzleIn(body.puzzle, WHERE) : body.puzzle;
  checkBoard(puzzle, settings.maxCells);
  const result = await call(puzzle as Puzzle, body, { timeout, maxMemory });
  if ("status" in result && result.status === "timeout") throw new TimeoutError(`Not finished within ${timeout} s.`);
  return result;
}

/** Only the size, before anything is spent on the board. The library finds every other fault. */
function checkBoard(puzzle: unknown, maxCells: number): void {
  if (!isObject(puzzle) || !isObject(puzzle.size)) return;
  const { width, height, depth } = puzzle.size;
  if (![width, height, depth ?? 1].every(Number.isInteger)) return;
  checkCells({ width, height, depth: depth ?? undefined } as Size, maxCells);
}

export const serverTasks = defineTasks("server", { answer });
