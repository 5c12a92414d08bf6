import { skipUnreadable, valueOf, type Outcome } from "../analyse/outcome.js";
import { outOfRow } from "../dataset/rows.js";
import { readInputs, type InputItem, type ReadOptions } from "../formats/input.js";
import { idsIn, withPublicId } from "../formats/public-id.js";
import { orReport } from "../formats/unreadable.js";
import { puzzleName, puzzleOrNull, STORED } from "../formats/validate.js";
import { mapInOrder } from "../node/ordered.js";
import type { Runner, Task } from "../node/runner.js";
import { InputError } from "../util/errors.js";
import { isObject } from "../util/text.js";
import { poolOf, readOptionsOf, type ReadingArguments } from "./options.js";
import { note, print, unreadable } from "./output.js";
import { withProgress } from "./progress.js";

export interface Source extends ReadingArguments {
  input: string[];
  /** If true, the task and the messages see each puzzle only as `withPublicId` gives it. */
  "hide-ids"?: boolean;
  /** Unless `hide-ids` is false, the task sees it so. Messages are for the owner, and name it as the input does. */
  isPublic?: boolean;
  onOwnKey?: ReadOptions["onOwnKey"];
  workers?: string;
  quiet?: boolean;
}

/**
 * Runs a task on every puzzle of the inputs in the pool, and hands on the outcomes in order, each with the name that
 * messages give its puzzle. Under `--keep-going`, a puzzle that the task refuses as input is named and not handed on.
 */
export async function eachPuzzle<Result, Item extends InputItem = InputItem>(
  args: Source,
  task: Task<Item, Result>,
  handle: (outcome: Outcome<Result>, name: string, item: Item) => void | Promise<void>,
  runner: Runner = poolOf(args),
  /** For a task that needs more with each puzzle. */
  extend?: (item: InputItem) => Item,
): Promise<void> {
  const reading = readOptionsOf(args);
  const read = (onOwnKey: ReadOptions["onOwnKey"]): AsyncIterable<InputItem> =>
    outOfRows(readInputs(args.input, { ...reading, onOwnKey }), reading);
  const shown = args["hide-ids"] ? withIdsHidden((warn) => read(args.onOwnKey && warn)) : read(args.onOwnKey);
  const given = args.isPublic && args["hide-ids"] === undefined ? mapped(shown, forThePublic) : shown;
  const items = extend ? mapped(given, extend) : given;
  const skippedBefore = unreadable.count;
  let done = 0;
  await withProgress(runner, args.quiet, async (progress) => {
    progress.update(done);
    for await (const [item, outcome] of mapInOrder(runner, task, items as AsyncIterable<Item>)) {
      const { value, where, name = puzzleName(value, where) } = item as NamedItem;
      if (skipUnreadable(outcome, reading, name)) continue;
      await handle(outcome, name, item);
      progress.update(++done);
    }
    // An empty output would otherwise take the place of an earlier one.
    if (done === 0 && unreadable.count > skippedBefore) throw new InputError("No puzzle could be read.");
  });
}

async function* outOfRows(items: AsyncIterable<InputItem>, reading: ReadOptions): AsyncGenerator<InputItem> {
  for await (const given of items) {
    const item = orReport(() => ({ ...given, value: outOfRow(given.value, given.where) }), reading);
    if (item) yield item;
  }
}

async function* mapped<From, To>(items: AsyncIterable<From>, change: (item: From) => To): AsyncGenerator<To> {
  for await (const item of items) yield change(item);
}

/** A result's line of JSON, which `--with-id` begins with the puzzle's id. */
export function jsonLine(args: { "with-id"?: boolean }, { value }: InputItem, result: object): string {
  return JSON.stringify(args["with-id"] ? { id: idsIn(value)[0] ?? null, ...result } : result);
}

/** Prints each puzzle's answer: text after the puzzle's name, and anything else as a line of JSON. */
export function printEach<Result extends string | object>(
  args: Source & { "with-id"?: boolean },
  task: Task<InputItem, Result>,
  timedOut: Result,
): Promise<void> {
  return eachPuzzle(args, task, (outcome, name, item) => {
    const answer = valueOf(onTimeout(outcome, timedOut), name);
    return print(typeof answer === "string" ? `${name}: ${answer}` : jsonLine(args, item, answer));
  });
}

/** The outcome, or `value` if its worker had to be ended at the time limit. */
export function onTimeout<T>(outcome: Outcome<T>, value: T): Outcome<T> {
  return outcome.failure?.kind === "timeout" ? { value } : outcome;
}

const OUR_KEYS = ["genre", "size", "clues", ...STORED];

interface NamedItem extends InputItem {
  /** What messages call it, if not by its `value`. */
  name?: string;
}

/** An item under its public id. One that is no puzzle stays as it is, for the task to refuse. */
function forThePublic({ value, where }: InputItem): NamedItem {
  const puzzle = puzzleOrNull(value);
  return { value: puzzle === null ? value : withPublicId(puzzle), where, name: puzzleName(value, where) };
}

/** Reads items under their public ids, and with nothing else that they or their collection were read with. */
async function* withIdsHidden(
  read: (onOwnKey: ReadOptions["onOwnKey"]) => AsyncIterable<InputItem>,
): AsyncGenerator<InputItem> {
  let warned = false;
  const warn = (where: string): void => {
    if (!warned) note(`${where}: --hide-ids leaves out keys of your own, since they may hold a seed.`);
    warned = true;
  };
  for await (const { value, where } of read((_key, _value, input) => warn(input))) {
    if (isObject(value) && Object.keys(value).some((key) => !OUR_KEYS.includes(key))) warn(where);
    yield { value: hidden(value), where };
  }
}

function hidden(value: unknown): unknown {
  const puzzle = puzzleOrNull(value);
  if (puzzle !== null) return withPublicId(puzzle);
  // The task will refuse it in its turn, and its message must not quote the id either.
  return isObject(value) ? { ...value, id: undefined } : value;
}
