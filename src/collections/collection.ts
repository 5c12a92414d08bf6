/**
 * Writes an order's collection to disk. A .jsonl file grows in place. A .json file grows as `<file>.partial`, and takes
 * its name once it is closed. Either can be continued from its last whole entry.
 */
import { copyFileSync, existsSync, rmSync } from "node:fs";
import { closing, entryAfter, FRAMINGS } from "../formats/framing.js";
import { pictureNote } from "../generate/picture-changes.js";
import { FileWriter, modeFor, replaceWith } from "../node/files.js";
import { withLock } from "../node/lock.js";
import type { Runner } from "../node/runner.js";
import { InputError } from "../util/errors.js";
import { readPrefix, type Mismatch, type Prefix } from "./prefix.js";
import { ExhaustedError, produce, remaining, RunCounts, type Order } from "./produce.js";

interface WriteOptions {
  resume?: boolean;
  /** Replace a file that another request made. */
  force?: boolean;
  signal?: AbortSignal;
  /** Called before the first puzzle is made, and after each is written. */
  onProgress?(counts: RunCounts): void;
  /** Told what was changed in a picture. */
  onNote?(text: string): void;
}

export interface Written {
  counts: RunCounts;
  /** How many of the puzzles were there already. */
  kept: number;
  /** Why the collection is short of its count. It is whole all the same, unless it is empty: then there is none. */
  exhausted?: ExhaustedError;
}

/** The file exists and another request made it. */
class MismatchError extends InputError {
  constructor(name: string, mismatch: Mismatch) {
    super(
      `${name} was made by a different request, or changed since: ${mismatch.reason}. Choose another file, or replace it with --force.`,
    );
  }
}

export function partialOf(path: string): string {
  return `${path}.partial`;
}

export function writeCollection(
  name: string,
  order: Order,
  runner: Runner,
  options: WriteOptions = {},
): Promise<Written> {
  return withLock(name, async (path) => {
    const { resume, force, signal } = options;
    const working = order.format === "json" ? partialOf(path) : path;
    const look = async (file: string): Promise<Prefix> => {
      let found = force && !resume ? undefined : await readPrefix(file, order, runner, signal);
      if (found && "counts" in found && found.isAnnotated && !resume)
        found = { reason: "its puzzles have keys of their own, which only --resume keeps" };
      if (found && "counts" in found) return found;
      if (found && !force) throw new MismatchError(file === path ? name : partialOf(name), found);
      return { counts: new RunCounts(), bytes: 0, closed: false };
    };
    const final = await look(path);
    const partial = working === path ? final : await look(working);

    if (resume && final.closed && final.counts.made > 0 && remaining(order, final.counts) <= 0) {
      if (working !== path) rmSync(working, { force: true });
      return { counts: final.counts, kept: final.counts.made };
    }
    const start = final.counts.made > partial.counts.made ? final : partial;
    if (resume && start !== partial) copyFileSync(path, working);
    // Starting afresh writes over an earlier run with the same bytes, so a second interruption loses nothing either.
    const writer = new FileWriter(working, resume ? start.bytes : 0, !resume && partial.counts.made > 0, modeFor(path));
    try {
      if (resume && start.lacking) writer.write(start.lacking);
      const written = await fill(
        (text) => writer.write(text),
        order,
        runner,
        resume ? start.counts : new RunCounts(),
        options,
      );
      if (written.exhausted && written.counts.made === 0) return written;
      writer.write(closing(FRAMINGS[order.format], written.counts.made));
      writer.finish();
      if (working !== path) replaceWith(working, path);
      return written;
    } finally {
      writer.close();
    }
  });
}

/** Whether an interrupted run left something at `path` that can be resumed. */
export function hasPrefix(path: string, { format }: Order): boolean {
  return existsSync(format === "json" ? partialOf(path) : path);
}

/** Writes an order's collection to a stream, and closes it even if the run fails. */
export async function streamCollection(
  write: (text: string) => void | Promise<void>,
  order: Order,
  runner: Runner,
  options: WriteOptions = {},
): Promise<Written> {
  const counts = new RunCounts();
  try {
    return await fill(write, order, runner, counts, options);
  } finally {
    if (counts.made > 0 || remaining(order, counts) <= 0) await write(closing(FRAMINGS[order.format], counts.made));
  }
}

async function fill(
  write: (text: string) => void | Promise<void>,
  order: Order,
  runner: Runner,
  counts: RunCounts,
  { signal, onProgress, onNote }: WriteOptions,
): Promise<Written> {
  const kept = counts.made;
  onProgress?.(counts);
  try {
    for await (const entry of produce(runner, order, counts, signal)) {
      await write(entryAfter(FRAMINGS[order.format], counts.made - 1, entry));
      const note = order.series.requirements?.picture && pictureNote(JSON.parse(entry));
      if (note) onNote?.(note);
      onProgress?.(counts);
    }
    return { counts, kept };
  } catch (error) {
    if (error instanceof ExhaustedError) return { counts, kept, exhausted: error };
    throw error;
  }
}
