import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FORMAT_VERSION } from "../formats/limits.js";
import type { Series } from "../generate/request.js";
import { isStream, sha256Of } from "../node/files.js";
import { withLock } from "../node/lock.js";
import { replaceFile } from "../node/pending-file.js";
import type { Runner } from "../node/runner.js";
import { InputError, PuzzlemillError, UnmetError } from "../util/errors.js";
import { partialOf, writeCollection } from "./collection.js";
import type { Planned } from "./plan.js";
import { checksumAt } from "./prefix.js";
import type { Order } from "./produce.js";

/** Collections under way at once, so that the last slow puzzle of one does not idle the workers. */
const LANES = 4;
/** Milliseconds between saves of the index. A file that it misses is only read again, not made again. */
const SAVE_INTERVAL = 1000;

/** One collection in index.json. */
interface Entry extends Pick<Series, "genre" | "size" | "symmetry" | "options" | "seed"> {
  file: string;
  /** The requirements, under the key that released batches have. */
  brief?: Series["requirements"];
  level: Series["target"];
  count: number;
  /** Present if the request ran out of puzzles at `count`. */
  exhausted?: true;
  /** Present if the plan excluded puzzles: a digest of them. */
  excluded?: string;
  sha256: string;
}

interface BatchOptions extends Pick<Order, "solver" | "timeout"> {
  force?: boolean;
  signal?: AbortSignal;
  /** With the puzzles that are there, and how many of them this run made. */
  onProgress(done: number, made: number): void;
  /** Told what was changed in a picture. */
  onNote?(file: string, text: string): void;
  /** A collection fell short. The others go on. */
  onFailure(file: string, error: PuzzlemillError): void;
}

/** Brings a folder up to a plan, and returns how many puzzles that took. */
export function runPlan(
  plan: readonly Planned[],
  folder: string,
  runner: Runner,
  options: BatchOptions,
): Promise<number> {
  const { solver, timeout, force, signal, onProgress, onFailure } = options;
  return withLock(join(folder, "index.json"), async (indexPath) => {
    const entries = readIndex(indexPath, force);
    let [done, made, savedAt] = [0, 0, 0];
    const save = (): void => {
      const collections = plan.flatMap(({ file }) => entries.get(file) ?? []);
      const text = `${JSON.stringify({ formatVersion: FORMAT_VERSION, collections }, null, 2)}\n`;
      if (!existsSync(indexPath) || readFileSync(indexPath, "utf8") !== text)
        replaceFile(indexPath, text, { flush: true });
      savedAt = performance.now();
    };

    const complete = async ({ file, ...wanted }: Planned, afresh = false): Promise<void> => {
      const path = join(folder, file);
      // Reading a pipe would wait for ever.
      const stream = [path, partialOf(path)].find(isStream);
      if (stream !== undefined) throw new InputError(`Cannot write ${stream}: it is not a file.`);
      const known = entries.get(file);
      const excluded = wanted.excluded?.digest();
      const enough = known && known.excluded === excluded && (known.count >= wanted.count || known.exhausted);
      const intact = known && existsSync(path) && known.sha256 === (await sha256Of(path));
      if (enough && intact) {
        onProgress((done += Math.min(known.count, wanted.count)), made);
        if (known.count >= wanted.count) return;
        throw new UnmetError(`It ran out of puzzles after ${known.count} of ${wanted.count}. Lower its count.`);
      }
      let seen: number | undefined;
      const count = (now: number): void => {
        onProgress((done += now - (seen ?? 0)), (made += now - (seen ?? now)));
        seen = now;
      };
      const settings = {
        resume: !afresh,
        force,
        signal,
        onProgress: (counts: { made: number }) => count(counts.made),
        onNote: (text: string) => options.onNote?.(file, text),
      };
      const { counts, kept, exhausted } = await writeCollection(path, { ...wanted, solver, timeout }, runner, settings);
      if (counts.made > 0) {
        const sha256 = await sha256Of(path);
        // Proofs cannot tell a record from another sound one. The old checksum can, also in a file that has grown.
        const isInDoubt = kept > 0 && known && !intact && known.count <= counts.made;
        if (isInDoubt && known.sha256 !== (await checksumAt(path, wanted.format, known.count))) {
          if (!force)
            throw new InputError("It no longer matches its checksum. Delete it, or make it again with --force.");
          done -= counts.made;
          return complete({ file, ...wanted }, true);
        }
        const { genre, size, target: level, symmetry, options, requirements, seed } = wanted.series;
        const request = { genre, size, level, symmetry, options, brief: requirements, seed };
        entries.set(file, { file, ...request, count: counts.made, exhausted: exhausted && true, excluded, sha256 });
      }
      if (exhausted) throw exhausted;
    };

    const waiting = plan.toReversed();
    const lane = async (): Promise<void> => {
      for (let planned; !signal?.aborted && (planned = waiting.pop());) {
        try {
          await complete(planned);
        } catch (error) {
          if (!(error instanceof PuzzlemillError) || runner.broken) {
            waiting.length = 0;
            throw error;
          }
          onFailure(planned.file, error);
        }
        if (performance.now() - savedAt > SAVE_INTERVAL) save();
      }
    };
    const ends = await Promise.allSettled(Array.from({ length: LANES }, lane));
    save();
    for (const end of ends) if (end.status === "rejected") throw end.reason;
    signal?.throwIfAborted();
    return made;
  });
}

function readIndex(path: string, force = false): Map<string, Entry> {
  if (!existsSync(path)) return new Map();
  try {
    const { formatVersion, collections } = JSON.parse(readFileSync(path, "utf8"));
    const isOurs = formatVersion === FORMAT_VERSION && collections.every(({ file, sha256 }: Entry) => file && sha256);
    if (isOurs) return new Map(collections.map((entry: Entry) => [entry.file, entry]));
  } catch {
    // Whatever else it is, it is not ours to replace.
  }
  if (force) return new Map();
  throw new InputError(`${path} is not the index of a batch. Choose another folder, or replace it with --force.`);
}
