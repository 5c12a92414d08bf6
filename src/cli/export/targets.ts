// Each target of `export` but the PDF: one file, or a folder with files for each puzzle.
import { DatasetFiles, type DatasetPlaces } from "../../collections/dataset-files.js";
import { keyOfText, KeySet } from "../../collections/key-set.js";
import { OwnKeys } from "../../collections/own-keys.js";
import { datasetTasks } from "../../dataset/tasks.js";
import { entryAfter, FRAMINGS, type TextFormat } from "../../formats/framing.js";
import { shortenedName } from "../../formats/id.js";
import type { InputItem } from "../../formats/items.js";
import type { LinkFormat } from "../../formats/links.js";
import { formatOf, isStandardOutput, isStream } from "../../node/files.js";
import type { Task } from "../../node/runner.js";
import { InputError } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import type { Source } from "../each-puzzle.js";
import { counted, note } from "../output.js";
import { exportEach, folderOf, requireAll, sinkOf } from "./run.js";
import { exportTasks, type Exported, type PictureOptions, type Publishing } from "./tasks.js";

/** With ".solution.svg" after it, this stays within the 255 characters of a file name. */
const LONGEST_STEM = 232;
/** Windows takes these for devices, whatever follows the first dot. */
const DEVICE = /^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i;

interface ExportRun extends Source {
  out: string;
  force?: boolean;
  settings: Publishing;
}

export function exportLinks(run: ExportRun, format: LinkFormat): Promise<void> {
  if (/\.(jsonl?|pdf)$/i.test(run.out)) throw new InputError(`Links are plain text: ${run.out} is no name for them.`);
  return toFile(run, exportTasks.link({ ...run.settings, format }), "link", (url) => `${url}\n`);
}

export async function exportDataset(
  run: ExportRun,
  options: Omit<DatasetPlaces, "out"> & { steps?: boolean },
): Promise<void> {
  const { steps, pictures, testOut } = options;
  // Only the threads draw, but they would report a missing package once for each puzzle.
  if (pictures !== undefined) await import("../../render/png.js");
  const files = new DatasetFiles(
    { ...options, out: run.out },
    (path) => sinkOf(path, run.input),
    (path) => folderOf(path, { inputs: run.input, force: run.force }),
  );
  const ids = new KeySet();
  let warned = false;
  const counts = await exportEach(run, datasetTasks.row({ timeout: run.settings.timeout, steps, pictures }), (row) => {
    if (!ids.add(keyOfText(row.entry.id)) && !warned) {
      note(`Several puzzles have the id ${quoted(row.entry.id, 200)}, so grade cannot tell their answers apart.`);
      warned = true;
    }
    return files.add(row);
  });
  if (counts.done > 0 || counts.failed === 0) {
    await files.finish();
    sayWritten(run, counted(files.counts[0], "puzzle"));
    if (testOut !== undefined) sayWritten({ ...run, out: testOut }, counted(files.counts[1], "puzzle"));
  }
  requireAll(counts);
  files.requireBothSides();
}

export async function exportText(run: ExportRun, format: Exclude<TextFormat, "pzprv3">): Promise<void> {
  if (/\.(jsonl?|pdf|xlsx?)$/i.test(run.out))
    throw new InputError(`--to ${format} is plain text: ${run.out} is no name for it.`);
  const { headerOf, joiner } = await import("../../formats/text/write.js");
  return toFile(run, exportTasks.text({ ...run.settings, format }), "puzzle", joiner(format), headerOf(format));
}

export async function exportCollection(run: ExportRun, asked?: string): Promise<void> {
  const format = formatOf(run.out, asked);
  const sink = sinkOf(run.out, run.input);
  let written = 0;
  const task = exportTasks.convert({ ...run.settings, format });
  const own = new OwnKeys(format);
  const source = { ...run, onOwnKey: own.onOwnKey };
  const counts = await exportEach(source, task, (entry) => sink.write(entryAfter(FRAMINGS[format], written++, entry)));
  await sink.write(own.closing(written));
  sink.finish();
  own.losses.forEach((loss) => note(loss));
  sayWritten(run, counted(written, "puzzle"));
  requireAll(counts);
}

export function exportPzprv3(run: ExportRun): Promise<void> {
  if (isStream(run.out)) throw new InputError(`pzprv3 files go into a folder: give --out its name, not ${run.out}.`);
  return toFolder(run, exportTasks.text({ ...run.settings, format: "pzprv3" }), "file", ({ text }) => [[".txt", text]]);
}

export async function exportPictures(run: ExportRun, format: "svg" | "png", options: PictureOptions): Promise<void> {
  if (isStream(run.out)) throw new InputError(`Pictures go into a folder: give --out its name, not ${run.out}.`);
  // Only the threads draw, but they would report a missing package once for each puzzle.
  await (format === "svg" ? import("../../render/svg.js") : import("../../render/png.js"));
  return toFolder(run, exportTasks.pictures({ ...run.settings, format, ...options }), "picture", ({ images }) =>
    images.map((image, view) => [
      `${view === 0 ? "" : ".solution"}.${format}`,
      format === "png" ? Buffer.from(image, "base64") : image,
    ]),
  );
}

/** `empty` is the file for an input without puzzles. If every puzzle failed, an earlier file stays. */
async function toFile<Output>(
  run: ExportRun,
  task: Task<InputItem, Exported<Output>>,
  unit: string,
  textOf: (output: Output) => string,
  empty = "",
): Promise<void> {
  const sink = sinkOf(run.out, run.input);
  const counts = await exportEach(run, task, (output) => sink.write(textOf(output)));
  if (counts.done + counts.failed === 0) await sink.write(empty);
  if (counts.done > 0 || counts.failed === 0) {
    sink.finish();
    sayWritten(run, counted(counts.done, unit));
  }
  requireAll(counts);
}

async function toFolder<Output extends { id?: string; genre: string }>(
  run: ExportRun,
  task: Task<InputItem, Exported<Output>>,
  unit: string,
  filesOf: (output: Output) => [ending: string, data: string | Uint8Array][],
): Promise<void> {
  const folder = folderOf(run.out, { inputs: run.input, force: run.force });
  const names = new FileNames();
  let written = 0;
  const counts = await exportEach(run, task, (output, number) => {
    const stem = names.stemFor(output, number);
    for (const [ending, data] of filesOf(output)) {
      folder.add(stem + ending, data);
      written++;
    }
    // An unreadable puzzle ends the export, but does not cost the files before it.
  }).finally(() => folder.publish());
  if (written > 0 || counts.failed === 0) sayWritten(run, counted(written, unit));
  requireAll(counts);
}

function sayWritten({ out, quiet }: ExportRun, what: string): void {
  if (!quiet && !isStandardOutput(out)) note(`Wrote ${what} to ${out}.`);
}

/** Names for the files of one export. Ids are anyone's text, so they may be repeated, or spell a path. */
export class FileNames {
  /** In lower case, which is all that some file systems see. */
  private readonly taken = new Set<string>();

  /** A name without its extension: the id made harmless, or else the genre and the puzzle's number in the input. */
  stemFor({ id, genre }: { id?: string; genre: string }, number: number): string {
    const wanted = shortenedName(id ?? `${genre}-${number}`, LONGEST_STEM)
      .replace(/[^\w.-]|^[.-]|\.(?=\.|solution$)/gi, "_")
      .replace(DEVICE, "_");
    let stem = wanted;
    for (let suffix = number; this.taken.has(stem.toLowerCase()); suffix++) stem = `${wanted}-${suffix}`;
    this.taken.add(stem.toLowerCase());
    return stem;
  }
}
