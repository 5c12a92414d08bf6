// The folder of a site of either kind, and the taking over of one that has no list of its files.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { OUTSIDE, pluginAdvice } from "../genre/plugins.js";
import { findGenre } from "../genres/index.js";
import { contentHash } from "../node/file-list.js";
import type { FolderOptions } from "../node/output-folder.js";
import { attempt, InputError } from "../util/errors.js";
import { isObject, quoted } from "../util/text.js";
import { ALMANAC_FILE, DAILY_FOLDER, PUZZLE_FOLDER, SIGNATURE, XML_SIGNATURE, type Feed } from "./feed.js";

/** The list is no dot file, since many ways of publishing a folder leave those out. */
export const SITE_FOLDER: Partial<FolderOptions> = {
  list: "puzzlemill-files.txt",
  inherit: unlistedFiles,
  present: allPaths,
};

/** Owners restyle a site, so these are ours only as version 1 wrote them. */
const STYLES: Record<string, string[]> = {
  "assets/site.css": ["aa14619e8e325636", "62aa0f731740922d"],
  "assets/daily.css": ["f3955d6825b277b5"],
  "assets/icon.svg": ["da8b9344ea9c8599"],
};
const ASSETS = ["assets/puzzlemill.js", "assets/hints.js", "assets/catalogue.js", "assets/LICENSES.txt"];
const FEEDS = ["feed.xml", "sitemap.xml"];

/** Undefined unless the folder has a feed of ours. */
export function feedIn(folder: string): Feed | undefined {
  const feed = jsonIn(folder, "feed.json") as Feed | undefined;
  return feed?.feedVersion === 1 && Array.isArray(feed.puzzles) ? feed : undefined;
}

/** The paths of what lies in a part of a site; "" is its top. */
export function pathsIn(folder: string, part: string): string[] {
  return (attempt(() => readdirSync(join(folder, part))) ?? []).sort().map((name) => posix.join(part, name));
}

/** Every place that a build writes to must be among these. */
export function allPaths(folder: string): string[] {
  const parts = ["", "assets", PUZZLE_FOLDER, "calendar", ...pathsIn(folder, DAILY_FOLDER)];
  return parts.flatMap((part) => pathsIn(folder, part));
}

/** Pages outlive their input, and one of a genre from outside would break under scripts that lack its plugin. */
export function checkGenresKnown(folder: string): void {
  for (const path of pathsIn(folder, PUZZLE_FOLDER)) {
    if (!path.startsWith(`${PUZZLE_FOLDER}/${OUTSIDE}`) || !path.endsWith(".json")) continue;
    const advice = absentPlugin(jsonIn(folder, path));
    if (advice)
      throw new InputError(`${join(folder, path)} ${advice} Nothing was written. With --force, its page breaks.`);
  }
}

/** What to say of a stored puzzle whose genre is from outside and not loaded. It follows the file's name. */
export function absentPlugin(record: unknown): string | undefined {
  const genre = isObject(record) ? String(record.genre) : "";
  if (!genre.startsWith(OUTSIDE) || findGenre(genre)) return undefined;
  return `has the unknown genre ${quoted(genre)}.${pluginAdvice(genre)}`;
}

/** Pages, feeds and previews name their maker. Records and scripts come with them. */
function* unlistedFiles(folder: string): Generator<[name: string, content: Buffer]> {
  const isSigned = (mark: string) => (name: string) => contentIn(folder, name)?.includes(mark);
  const paths = allPaths(folder);
  const pages = paths.filter((path) => path.endsWith(".html")).filter(isSigned(SIGNATURE));
  const feed = feedIn(folder);
  const almanac = jsonIn(folder, ALMANAC_FILE) as Record<string, unknown> | undefined;
  const names = [
    ...pages,
    ...pages.filter((page) => page.startsWith(PUZZLE_FOLDER)).map((page) => page.replace(/html$/, "json")),
    ...paths.filter((path) => path.endsWith(".png")).filter(isSigned("Software\0puzzlemill")),
    ...FEEDS.filter(isSigned(XML_SIGNATURE)),
    ...Object.keys(STYLES).filter((name) => STYLES[name].includes(contentHash(contentIn(folder, name) ?? ""))),
    ...(feed ? ["feed.json"] : []),
    ...(feed || pages.length > 0 ? ASSETS : []),
    ...(almanac?.timeZone && almanac.today && Array.isArray(almanac.series) ? [ALMANAC_FILE] : []),
    ...(feed?.timeZone || pages.some((page) => page.startsWith(DAILY_FOLDER)) ? ["assets/daily.js"] : []),
  ];
  for (const name of names) {
    const content = contentIn(folder, name);
    if (content) yield [name, content];
  }
}

/** Undefined for a file that is missing or damaged. */
export function jsonIn(folder: string, name: string): unknown {
  return attempt(() => JSON.parse(String(contentIn(folder, name))));
}

/** Reading a pipe would wait for ever. */
export function contentIn(folder: string, name: string): Buffer | undefined {
  const file = join(folder, name);
  return attempt(() => (statSync(file).isFile() ? readFileSync(file) : undefined));
}
