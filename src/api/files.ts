/** The library's readers and writers that use Node's files. */
import type { DatasetEntry } from "../dataset/entry.js";
import type { ParseOptions } from "../formats/unreadable.js";
import { parseEach, type InputPuzzle } from "../formats/validate.js";
import type { Puzzle } from "../genre/genre.js";
import { InputError, UnmetError } from "../util/errors.js";
import { quoted } from "../util/text.js";
import type { DatasetOptions, PictureOptions } from "./dataset-files.js";
import { datasetEntry as plainEntry } from "./datasets.js";
import { checkParseOptions, titledDrawing, type SvgOptions } from "./formats.js";

/** The puzzles of inputs as the commands take them, or of a stream, one at a time. */
export async function* readPuzzles(
  input: string | readonly string[] | AsyncIterable<Uint8Array | string>,
  options: ParseOptions = {},
): AsyncGenerator<InputPuzzle, void> {
  const checked = checkParseOptions("readPuzzles", options);
  const readers = await import("../formats/input.js");
  if (Symbol.asyncIterator in Object(input)) {
    return yield* parseEach(readers.readBytes(bytesOf(input as AsyncIterable<string>), "The stream", checked), checked);
  }
  const names = [input].flat();
  if (names.every((name) => typeof name === "string")) return yield* readers.readPuzzles(names, checked);
  throw new InputError(`Puzzles are read from a file's name, a list of names or a stream, not from ${quoted(input)}.`);
}

async function* bytesOf(chunks: AsyncIterable<Uint8Array | string>): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) yield typeof chunk === "string" ? new TextEncoder().encode(chunk) : chunk;
}

/** The picture that `export --to svg` writes. Its letters are outlines, and need no font. */
export async function toSvg(puzzle: Puzzle, options: SvgOptions = {}): Promise<string> {
  const drawing = await titledDrawing(puzzle, options);
  return (await unlessBundled(import("../render/svg.js"), "toSvg")).toSvg(...drawing);
}

/** A puzzle's row of `export --to dataset`. With `pictures`, it writes the puzzle's picture into that folder. */
export async function datasetEntry(puzzle: Puzzle, options: PictureOptions = {}): Promise<DatasetEntry> {
  if (options?.pictures === undefined) return plainEntry(puzzle, options);
  const { picturedEntry } = await unlessBundled(import("./dataset-files.js"), "datasetEntry");
  return picturedEntry(puzzle, { ...options, pictures: options.pictures });
}

/** What `export --to dataset` writes. It tells how many rows each file got. */
export async function writeDataset(
  puzzles: Iterable<Puzzle> | AsyncIterable<Puzzle>,
  options: DatasetOptions,
): Promise<{ train: number; test: number }> {
  return (await unlessBundled(import("./dataset-files.js"), "writeDataset")).writeDataset(puzzles, options);
}

export const UNBUNDLE = "leave it out of the bundle: with esbuild, --external:puzzlemill.";

/**
 * Wraps an `import()` that leads to optional packages, which a user's bundler could not take in. scripts/build.js finds
 * such imports by this function's name, and hides them from bundlers.
 */
export async function unlessBundled<Module>(loading: Promise<Module>, caller: string): Promise<Module> {
  try {
    return await loading;
  } catch (error) {
    if (!/MODULE_NOT_FOUND$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
    throw new UnmetError(`${caller} does not work when puzzlemill is bundled, so ${UNBUNDLE}`);
  }
}
