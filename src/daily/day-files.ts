// A day's page and picture. Each carries a stamp of what it was made from, so that a build redoes only those that differ.
import { open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate as pause } from "node:timers/promises";
import { crc32 } from "node:zlib";
import manifest from "../../package.json" with { type: "json" };
import type { PuzzleRecord } from "../genre/genre.js";
import { genreOf } from "../genres/index.js";
import { digestOf } from "../node/files.js";
import { mapInOrder } from "../node/ordered.js";
import type { OutputFolder } from "../node/output-folder.js";
import type { PreviewWords } from "../render/preview.js";
import { dayPath } from "./almanac.js";
import { dayPage, factsOf, type DayPage, type Site } from "./pages.js";
import type { Work } from "./published.js";
import { dailyTasks } from "./tasks.js";

/** A PNG's signature and header. Our text chunk follows them. */
const PNG_HEAD = 33;
const SOFTWARE = "tEXtSoftware\0puzzlemill ";

type Wanted = { puzzle: PuzzleRecord; words: PreviewWords; path: string; stamp: string };

function stampOf(source: unknown): string {
  return digestOf(JSON.stringify([manifest.version, source]));
}

function pathOf({ series, date }: DayPage, extension: string): string {
  return `${dayPath(series.name, date)}.${extension}`;
}

function stamped(png: Buffer, stamp: string): Buffer {
  const chunk = Buffer.from(`size${SOFTWARE}${stamp}csum`);
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([png.subarray(0, PNG_HEAD), chunk, png.subarray(PNG_HEAD)]);
}

async function hasStamp(picture: string, stamp: string): Promise<boolean> {
  const handle = await open(picture);
  return (await handle.read(Buffer.alloc(128)).finally(() => handle.close())).buffer.includes(SOFTWARE + stamp);
}

/** The paths of the pictures that are there afterwards, and why one is not. A site does without those that fail. */
export async function writePictures(
  folder: OutputFolder,
  site: Site,
  pages: readonly DayPage[],
  { runner, timeout, signal }: Work,
): Promise<{ pictures: Set<string>; fault?: string }> {
  const pictures = new Set<string>();
  const brand = { logo: site.theme?.logo, accent: site.theme?.accent };
  const { language, table } = site.words;
  const looks = stampOf([brand, table]);
  async function* stale(): AsyncGenerator<Wanted> {
    for (const page of pages) {
      const { series, date, record } = page;
      const lines = [site.words.capitalised(site.words.date(date, "day")), factsOf(record, site.words)];
      const words = { site: site.title, heading: series.title, lines };
      const [path, stamp] = [pathOf(page, "png"), stampOf([record.id, words, looks])];
      const standing = await pause(folder.standingOf(path));
      if (standing !== "missing") pictures.add(path);
      // A picture that the owner has edited, or put in its place, stays.
      const isStale = standing === "ours" && !(await hasStamp(join(folder.path, path), stamp));
      if (standing === "missing" || isStale) yield { puzzle: record, words, path, stamp };
    }
  }
  let fault: string | undefined;
  const task = dailyTasks.previewDay({ timeout, ...brand, language, table });
  for await (const [{ path, stamp }, outcome] of mapInOrder(runner, task, stale(), { signal })) {
    if (outcome.failure) {
      fault ??= outcome.failure.message;
    } else {
      folder.put(path, stamped(Buffer.from(outcome.value, "base64"), stamp));
      pictures.add(path);
      await pause();
    }
  }
  return { pictures, fault };
}

/** Stands for all that a genre's pages share, so that a new title or a new layout renews them: its example's page, or else its first day's. */
function layoutOf(site: Site, first: PuzzleRecord): string {
  const record: PuzzleRecord = {
    ...(genreOf(first.genre).example ?? first),
    id: "",
    difficulty: { level: "easy", score: 0, techniques: [] },
  };
  const date = "2000-01-01";
  const page = { series: { name: "", title: "" }, date, record, previous: date, next: date };
  return stampOf([dayPage(site, page, true), site.words.table]);
}

export async function writeDayPages(
  folder: OutputFolder,
  site: Site,
  pages: readonly DayPage[],
  pictures: ReadonlySet<string>,
  signal?: AbortSignal,
): Promise<void> {
  const layouts = new Map<string, string>();
  for (const { record } of pages)
    if (!layouts.has(record.genre)) layouts.set(record.genre, await pause(layoutOf(site, record)));
  // Newest first, so that Next never leads to a page that is not there yet.
  for (const page of pages.toReversed()) {
    signal?.throwIfAborted();
    const [path, hasPicture] = [pathOf(page, "html"), pictures.has(pathOf(page, "png"))];
    const stamp = `<!-- ${stampOf([layouts.get(page.record.genre), page, hasPicture])} -->\n`;
    if ((await readFile(join(folder.path, path), "utf8").catch(() => "")).endsWith(stamp)) continue;
    folder.put(path, dayPage(site, page, hasPicture) + stamp);
  }
}
