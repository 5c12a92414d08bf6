/** The library's functions for data sets that write files. They work in the calling thread. */
import { WHERE } from "../analyse/options.js";
import { DatasetFiles, type Sink } from "../collections/dataset-files.js";
import type { DatasetEntry } from "../dataset/entry.js";
import { rowOf, type Row } from "../dataset/tasks.js";
import { asPublished } from "../formats/public-id.js";
import { parsePuzzle } from "../formats/validate.js";
import type { Puzzle } from "../genre/genre.js";
import { prepareTarget, writing } from "../node/files.js";
import { OutputFolder } from "../node/output-folder.js";
import { PendingFile } from "../node/pending-file.js";
import { InputError } from "../util/errors.js";
import { quoted } from "../util/text.js";
import { entrySettings, type EntryOptions } from "./datasets.js";

export interface PictureOptions extends EntryOptions {
  /** A folder for the pictures. */
  pictures?: string;
}

export interface DatasetOptions extends PictureOptions {
  out: string;
  testOut?: string;
  testShare?: number;
}

const folderOf = (path: string): OutputFolder => new OutputFolder(path, { inputs: [] });

/** Checks the options, of which `paths` name files, and gives the function that makes a row. */
function rowMaker(
  caller: string,
  options: PictureOptions,
  paths: string[],
  more: string[] = [],
): (puzzle: Puzzle) => Promise<Row> {
  const settings = entrySettings(caller, options, [...paths, ...more]);
  for (const [key, value] of Object.entries(options)) {
    if (paths.includes(key) && value !== undefined && typeof value !== "string")
      throw new InputError(`"${key}" must be a path, not ${quoted(value)}.`);
  }
  return (puzzle) =>
    rowOf(asPublished(parsePuzzle(puzzle, WHERE), options.hideIds), { ...settings, pictures: options.pictures });
}

export async function picturedEntry(
  puzzle: Puzzle,
  options: PictureOptions & { pictures: string },
): Promise<DatasetEntry> {
  const make = rowMaker("datasetEntry", options, ["pictures"]);
  const folder = folderOf(options.pictures);
  const { entry, picture } = await make(puzzle);
  if (picture) folder.add(picture.name, Buffer.from(picture.png, "base64"));
  folder.publish();
  return entry;
}

export async function writeDataset(
  puzzles: Iterable<Puzzle> | AsyncIterable<Puzzle>,
  options: DatasetOptions,
): Promise<{ train: number; test: number }> {
  const make = rowMaker("writeDataset", options, ["out", "testOut", "pictures"], ["testShare"]);
  if (options.out === undefined) throw new InputError('writeDataset needs "out", the name of a file.');
  if (![Symbol.iterator, Symbol.asyncIterator].some((key) => key in Object(puzzles)) || typeof puzzles === "string")
    throw new InputError(`writeDataset takes a list of puzzles, not ${quoted(puzzles)}.`);
  const pending: PendingFile[] = [];
  const sinkOf = (path: string): Sink => {
    const file = new PendingFile(writing(path, () => prepareTarget(path)));
    pending.push(file);
    return { write: (data) => file.write(data), finish: () => file.publish() };
  };
  try {
    const files = new DatasetFiles(options, sinkOf, folderOf);
    for await (const puzzle of puzzles) await files.add(await make(puzzle));
    await files.finish();
    files.requireBothSides();
    return { train: files.counts[0], test: files.counts[1] };
  } finally {
    for (const file of pending) file.discard();
  }
}
