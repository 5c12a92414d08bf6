// The records under daily/ are the site's memory: a day is published once its record is there, and all else follows.
import { open, readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { valueOf } from "../analyse/outcome.js";
import { codeOf, makeFolder } from "../node/files.js";
import { mapInOrder } from "../node/ordered.js";
import { PendingFile } from "../node/pending-file.js";
import type { Runner } from "../node/runner.js";
import { isDate } from "../site/dates.js";
import { DAILY_FOLDER } from "../site/feed.js";
import { jsonIn } from "../site/site-folder.js";
import { attempt } from "../util/errors.js";
import { dayPath } from "./almanac.js";
import { SERIES_NAME } from "./schema.js";
import { dailyTasks, type Keyed } from "./tasks.js";

export interface Slot {
  /** The series' name. */
  name: string;
  date: string;
}

export type Day = Slot & Keyed;

export interface Work {
  runner: Runner;
  /** Seconds for one task. */
  timeout: number;
  signal?: AbortSignal;
}

function recordFile(folder: string, { name, date }: Slot): string {
  return join(folder, `${dayPath(name, date)}.json`);
}

/** Empty where there is no such folder. */
async function namesIn(folder: string): Promise<string[]> {
  try {
    return (await readdir(folder)).sort();
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return [];
    throw error;
  }
}

/** Something from a JSON file of the last build. A file that is missing or damaged has nothing. */
export function earlier<File, Item>(folder: string, name: string, pick: (file: File) => Item[]): Item[] {
  return attempt(() => pick(jsonIn(folder, name) as File)) ?? [];
}

/** The days that have a record, or another kind of file. */
export async function publishedSlots(folder: string, extension = ".json"): Promise<Slot[]> {
  const slots: Slot[] = [];
  for (const name of await namesIn(join(folder, DAILY_FOLDER))) {
    if (!SERIES_NAME.test(name)) continue;
    for (const file of await namesIn(join(folder, DAILY_FOLDER, name))) {
      const date = file.slice(0, -extension.length);
      if (file.endsWith(extension) && isDate(date)) slots.push({ name, date });
    }
  }
  return slots;
}

export async function readDays(
  folder: string,
  slots: readonly Slot[],
  { runner, timeout, signal }: Work,
): Promise<Day[]> {
  async function* texts(): AsyncGenerator<{ file: string; text: string }> {
    for (const file of slots.map((slot) => recordFile(folder, slot)))
      yield { file, text: await readFile(file, "utf8") };
  }
  const days: Day[] = [];
  const task = dailyTasks.readDay({ timeout });
  for await (const [{ file }, outcome] of mapInOrder(runner, task, texts(), { signal })) {
    days.push({ ...slots[days.length], ...valueOf(outcome, file) });
  }
  return days;
}

export function publishDay(folder: string, day: Day): Promise<void> {
  return keepFile(recordFile(folder, day), `${JSON.stringify(day.record)}\n`);
}

/** Replaces a file whole, and waits until it is on the disk. */
export async function keepFile(file: string, text: string): Promise<void> {
  makeFolder(dirname(file));
  const pending = new PendingFile(file);
  try {
    pending.write(text);
    // Not `pending.flush`, which would hold up a server for as long as the disk takes.
    const handle = await open(pending.scratch, "r+");
    await handle.sync().finally(() => handle.close());
    pending.publish();
  } finally {
    pending.discard();
  }
}
