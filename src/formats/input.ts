import { existsSync } from "node:fs";
import { genreOf } from "../genres/index.js";
import { InputError } from "../util/errors.js";
import { isObject, oneLine, shortened } from "../util/text.js";
import { bytesOf, decodeText, kindOf, nameOfFile, WORKBOOK } from "./decode.js";
import { ItemReader, type InputItem, type ReadOptions } from "./items.js";
import { settleEach } from "./proviso.js";
import { at, orReport, report } from "./unreadable.js";
import { parseEach, type InputPuzzle } from "./validate.js";

export type { InputItem, ReadOptions };

/** The puzzles in files, standard input (`-`) and arguments that spell one, in order and not yet checked. */
export async function* readInputs(inputs: readonly string[], options: ReadOptions = {}): AsyncGenerator<InputItem> {
  for (const input of inputs) {
    if (spellsPuzzle(input)) {
      const where = oneLine(shortened(input, 80));
      const { readOneLine } = await import("./text/address.js");
      const genre = options.genre === undefined ? undefined : genreOf(options.genre);
      const value = orReport(() => at(where, () => readOneLine(input, genre)), options);
      if (value !== undefined) yield* settleEach([{ where, value }], options);
    } else {
      const name = nameOfFile(input);
      yield* readBytes(bytesOf(input, name), name, options);
    }
  }
}

/** `readInputs`, with each puzzle checked. */
export function readPuzzles(inputs: readonly string[], options: ReadOptions = {}): AsyncGenerator<InputPuzzle> {
  return parseEach(readInputs(inputs, options), options);
}

/** Messages name a puzzle by its id, which spells its seed. These are named by their place alone, for a log that may be public. */
export async function* withoutIds(items: AsyncIterable<InputItem> | Iterable<InputItem>): AsyncGenerator<InputItem> {
  for await (const { value, where } of items)
    yield { value: isObject(value) ? { ...value, id: undefined } : value, where };
}

/** The puzzles in one stream, which messages call `name`. */
export async function* readBytes(
  input: AsyncIterable<Uint8Array>,
  name: string,
  options: ReadOptions = {},
): AsyncGenerator<InputItem> {
  const { kind, bytes } = (await kindOf(input).catch((error) => report(error, options))) ?? {};
  if (bytes === undefined) return;
  if (kind === WORKBOOK) return yield* readWorkbook(bytes, name, options);
  const chunks = decodeText(bytes, name);
  try {
    yield* new ItemReader(chunks, name, options).items();
  } finally {
    await chunks.return(undefined);
  }
}

async function* readWorkbook(
  bytes: AsyncIterable<Uint8Array>,
  name: string,
  options: ReadOptions,
): AsyncGenerator<InputItem> {
  const { sheetsOf } = await import("./workbook.js");
  let isEmpty = !options.allowEmpty;
  try {
    for await (const sheet of sheetsOf(bytes, name)) {
      const reader = new ItemReader([sheet.text].values(), sheet.name, { ...options, isSheet: true, allowEmpty: true });
      yield* reader.items();
      isEmpty &&= !reader.sawContent;
    }
    if (isEmpty) throw new InputError(`${name} holds no puzzles on any sheet.`);
  } catch (error) {
    report(error, options);
  }
}

/** A link, a line of digits and a Tatham id. */
const PUZZLE_SHAPES = [
  /^\W*https?(:\/\/|%3A)|\?.*(\/|%2F|=)|^sudokupad\.app\//i,
  /^[\d.]{16,}$|^[\dA-G.]{144,}$|^(?=.*\d)([1-4x_*?-]{16}|[1-6x_*?-]{36}|[\dx_*?-]{81})$/i,
  /^([a-z ]{3,12}:)?\d[\w.]*[:#][\w,./]+$/i,
];

/** A file of that name comes first. */
function spellsPuzzle(input: string): boolean {
  return PUZZLE_SHAPES.some((shape) => shape.test(input)) && !existsSync(input);
}
