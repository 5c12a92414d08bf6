/** The library's readers and writers. Each loads its code on first use, and none uses a Node API. */
import { checkTimeout, DEFAULT_TIMEOUT, solverOptions, WHERE, type TimeOptions } from "../analyse/options.js";
import { answerOf, solvedAndRated, type Proof } from "../analyse/proof.js";
import { captionOf } from "../formats/caption.js";
import { formatCollection, FORMATS, TEXT_FORMATS, type Format, type TextFormat } from "../formats/framing.js";
import type { LinkFormat } from "../formats/links.js";
import { asPublished } from "../formats/public-id.js";
import type { ParseOptions } from "../formats/unreadable.js";
import { parseEach, parsePuzzle, type InputPuzzle } from "../formats/validate.js";
import type { Puzzle } from "../genre/genre.js";
import type { LanguageOptions } from "../language/table.js";
import type { Drawing } from "../render/shapes.js";
import { oneOf } from "../util/arguments.js";
import { InputError, UnmetError } from "../util/errors.js";
import { quoted } from "../util/text.js";
import { checkOptions } from "./arguments.js";
import { LANGUAGE_KEYS, wordsOf } from "./language.js";

export type FileFormat = TextFormat | Format;

/** For an output that holds the answer. */
export interface AnswerOptions extends TimeOptions {
  /** Take a stored solution that keeps the rules, without proving that it is the only one. */
  trust?: boolean;
}

export interface LinkOptions extends AnswerOptions, LanguageOptions {
  /** By default the genre, the size and the level. */
  title?: string;
  author?: string;
  /** A SudokuPad link holds an id: the public one, unless this is false. */
  hideIds?: boolean;
}

export interface SvgOptions extends AnswerOptions, LanguageOptions {
  /** By default the genre, the size and the level. */
  title?: string;
  /** Draw the board solved. */
  solution?: boolean;
  /** Give lines and regions their colours. By default the picture is grey, for print. */
  colour?: boolean;
}

function proofOf({ timeout, maxMemory, trust }: AnswerOptions): Proof {
  return { ...solverOptions({ timeout, maxMemory }, DEFAULT_TIMEOUT.solve), trust: trust === true };
}

function optionalText(name: string, value: unknown): string | undefined {
  if (value === undefined || typeof value === "string") return value;
  throw new InputError(`The ${name} must be text, not ${quoted(value)}.`);
}

/** Only the options that the library promises. */
export function checkParseOptions(caller: string, options: ParseOptions): ParseOptions {
  const { genre, timeout, ...listeners } = checkOptions(
    caller,
    options,
    ["genre", "onUnreadable", "onGuess"],
    ["timeout"],
  );
  for (const [name, listener] of Object.entries(listeners)) {
    if (listener !== undefined && typeof listener !== "function")
      throw new InputError(`${name} must be a function, not ${quoted(listener)}.`);
  }
  return {
    ...listeners,
    genre: optionalText("genre", genre),
    timeout: timeout === undefined ? undefined : checkTimeout(timeout),
  };
}

/** The puzzles in a text of any format that the commands read. */
export async function parsePuzzles(text: string, options: ParseOptions = {}): Promise<InputPuzzle[]> {
  if (typeof text !== "string") throw new InputError(`Puzzles are parsed from text, not from ${quoted(text)}.`);
  const checked = checkParseOptions("parsePuzzles", options);
  const { ItemReader } = await import("../formats/items.js");
  const puzzles: InputPuzzle[] = [];
  for await (const puzzle of parseEach(new ItemReader([text].values(), "The text", checked).items(), checked))
    puzzles.push(puzzle);
  return puzzles;
}

/** The text of a file that holds these puzzles. A pzprv3 file holds one. */
export async function formatPuzzles(
  puzzles: Puzzle | Iterable<Puzzle>,
  format: FileFormat,
  options: AnswerOptions = {},
): Promise<string> {
  const to = oneOf("format", format, [...TEXT_FORMATS, ...FORMATS]);
  const proof = proofOf(checkOptions("formatPuzzles", options, ["trust"]));
  const list = Symbol.iterator in Object(puzzles) ? [...(puzzles as Iterable<Puzzle>)] : [puzzles];
  const checked = list.map((puzzle, index) => parsePuzzle(puzzle, `Puzzle ${index + 1}`));
  if (to === "json" || to === "jsonl") return formatCollection(checked, to);
  if (to === "pzprv3" && checked.length !== 1)
    throw new InputError(`A pzprv3 file holds one puzzle, not ${checked.length}.`);
  const { headerOf, joiner, writeText } = await import("../formats/text/write.js");
  const join = joiner(to);
  let text = "";
  for (const puzzle of checked)
    text += join(writeText(to === "csv" ? await solvedAndRated(puzzle, proof) : puzzle, to));
  return text || headerOf(to);
}

/** The address that opens a puzzle on puzz.link, Penpa+, SudokuPad or f-puzzles. */
export async function toLink(puzzle: Puzzle, site: LinkFormat, given: LinkOptions = {}): Promise<string> {
  const options = checkOptions("toLink", given, ["trust", "title", "author", "hideIds", ...LANGUAGE_KEYS]);
  const { LINK_FORMATS, makeLink, needsSolution, refusalOf } = await import("../formats/links.js");
  const format = oneOf("site", site, LINK_FORMATS);
  const credits = { title: optionalText("title", options.title), author: optionalText("author", options.author) };
  const checked = asPublished(parsePuzzle(puzzle, WHERE), options.hideIds);
  const refusal = refusalOf(checked.genre, format);
  if (refusal !== null) throw new UnmetError(refusal);
  const solution = needsSolution(format) ? await answerOf(checked, proofOf(options)) : undefined;
  return makeLink({ ...checked, solution }, format, credits, await wordsOf(options)).url;
}

/** A stand-alone picture. Its letters are in the viewer's font. */
export async function toSvg(puzzle: Puzzle, options: SvgOptions = {}): Promise<string> {
  const { toPlainSvg } = await import("../render/svg-file.js");
  return toPlainSvg(...(await titledDrawing(puzzle, options)));
}

export async function titledDrawing(puzzle: Puzzle, given: SvgOptions): Promise<[Drawing, string]> {
  const options = checkOptions("toSvg", given, ["trust", "title", "solution", "colour", ...LANGUAGE_KEYS]);
  const checked = parsePuzzle(puzzle, WHERE);
  const words = await wordsOf(options);
  const { title } = captionOf(checked, { title: optionalText("title", options.title) }, words);
  const { drawPuzzle } = await import("../render/drawing.js");
  const solution = options.solution ? await answerOf(checked, proofOf(options)) : undefined;
  return [{ ...drawPuzzle(checked, solution, { words }), inColour: options.colour }, title];
}
