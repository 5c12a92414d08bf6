// What a thread does for a request: from the body's text to the reply's, so that the event loop parses neither.
import { solverOptions, type TimeOptions } from "../analyse/options.js";
import { checkOptions } from "../api/arguments.js";
import { check, explain, generate, hint, rate, reproduce, solve } from "../api/browser.js";
import type { Mark } from "../board/marks.js";
import type { Size } from "../board/types.js";
import type { Puzzle } from "../genre/genre.js";
import { defineTasks } from "../node/runner.js";
import { Deadline, memoryLimit } from "../solver/budget.js";
import { InputError, TimeoutError } from "../util/errors.js";
import { isObject } from "../util/text.js";
import { parseBody, readRequest } from "./bodies.js";
import { checkCells } from "./limits.js";
// The browser's library has no way to read a file, whatever a request says.

const QUESTIONS = {
  solve: (puzzle, _, options) => solve(puzzle, options),
  rate: (puzzle, _, options) => rate(puzzle, options),
  explain: (puzzle, _, options) => explain(puzzle, options),
  hint: (puzzle, marks, options) => hint(puzzle, marks, options),
  check: (puzzle, marks, options) => check(puzzle, marks, options),
} satisfies Record<string, (puzzle: Puzzle, marks: Mark[], options: TimeOptions) => object>;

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
  const takesMarks = name === "hint" || name === "check";
  checkOptions(name, body, [
    "solver",
    "puzzle",
    ...(takesMarks ? ["marks"] : []),
    ...(name === "hint" ? ["shown"] : []),
  ]);
  const { puzzle, marks = [], shown } = body;
  if (puzzle === undefined) throw new InputError('The body needs a "puzzle", as in {"puzzle": {"genre": …}}.');
  checkBoard(puzzle, settings.maxCells);
  const options = { timeout, maxMemory, ...(shown !== undefined && { shown }) };
  const result = await QUESTIONS[name](puzzle as Puzzle, marks as Mark[], options);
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
