import { valueOf } from "../../analyse/outcome.js";
import type { Sink } from "../../collections/dataset-files.js";
import type { InputItem } from "../../formats/items.js";
import { identityOf, isStream, prepareTarget, writing } from "../../node/files.js";
import { OutputFolder, type FolderOptions } from "../../node/output-folder.js";
import { PendingFile } from "../../node/pending-file.js";
import type { Task } from "../../node/runner.js";
import { InputError, UnmetError } from "../../util/errors.js";
import { eachPuzzle, type Source } from "../each-puzzle.js";
import { counted, note, streamWriter } from "../output.js";
import { interruptSignal } from "../progress.js";
import type { Exported } from "./tasks.js";

interface Counts {
  done: number;
  failed: number;
}

/**
 * Hands each puzzle's output to `take`, with the puzzle's number in the input. A puzzle that has none is named, and the
 * rest go on. What holds for a whole genre is said once.
 */
export async function exportEach<Output>(
  source: Source,
  task: Task<InputItem, Exported<Output>>,
  take: (output: Output, number: number) => void | Promise<void>,
): Promise<Counts> {
  const counts = { done: 0, failed: 0 };
  const said = new Set<string>();
  const sayOnce = (name: string, message: string): void => {
    if (!said.has(message)) note(`${name}: ${message}`);
    said.add(message);
  };
  await eachPuzzle(source, task, async (outcome, name) => {
    const { failure } = outcome;
    if (failure && failure.kind !== "input" && failure.kind !== "bug") {
      counts.failed++;
      return note(`${name}: ${failure.message}`);
    }
    const result = valueOf(outcome, name);
    if ("refusal" in result) {
      counts.failed++;
      return sayOnce(name, result.refusal);
    }
    if (result.loss) sayOnce(name, result.loss);
    await take(result.output, ++counts.done + counts.failed);
  });
  return counts;
}

export function requireAll({ done, failed }: Counts, consequence = ""): void {
  if (failed === 0) return;
  throw new UnmetError(`${failed} of ${counted(done + failed, "puzzle")} could not be exported.${consequence}`);
}

/** Standard output (`-`), a pipe, or a file that appears at `finish`. A bad path fails now, before any work. */
export function sinkOf(out: string, inputs: readonly string[]): Sink {
  if (isStream(out)) return { write: streamWriter(out), finish() {} };
  const same = inputs.find(
    (input) => input !== "-" && identityOf(input) !== null && identityOf(input) === identityOf(out),
  );
  if (same !== undefined) throw new InputError(`The output would replace the input ${same}. Choose another name.`);
  const pending = new PendingFile(writing(out, () => prepareTarget(out)));
  exitOnInterrupt();
  return { write: (data) => pending.write(data), finish: () => pending.publish() };
}

/** A command's output folder. Call `publish` once every file is added. */
export function folderOf(out: string, options: FolderOptions): OutputFolder {
  exitOnInterrupt();
  return new OutputFolder(out, options);
}

/** Pending files are removed on exit, which a signal would otherwise skip. */
function exitOnInterrupt(): void {
  const signal = interruptSignal();
  signal.addEventListener("abort", () => process.exit(signal.reason.exitCode));
}
