import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PLUGINS } from "../genre/plugins.js";
import type { Theme } from "../node/theme.js";
import { fingerprint, sizeLabel } from "../player/storage.js";
import type { Address } from "./addresses.js";
import { PUZZLE_FOLDER, type Feed, type FeedEntry, type Listing } from "./feed.js";
import { indexPage, puzzlePage, type Page, type SitePuzzle } from "./pages.js";
import { themeFiles, type SiteFile } from "./theme-files.js";

type SiteOptions = Omit<Feed, "feedVersion" | "timeZone" | "puzzles">;

/** scripts/build-site.js puts the scripts and style sheets of all pages here. */
export const ASSET_FOLDER = join(dirname(createRequire(import.meta.url).resolve("#worker")), "site");
const ASSETS = ["puzzlemill.js", "hints.js", "site.css", "LICENSES.txt"];

/** Each of these imports player/plugins.ts. */
export const KNOW_GENRES = ["puzzlemill.js", "hints.js", "catalogue.js", "endless.js"];

/** It makes the examples of genres from outside too, so call it before writing a page. */
export async function assetText(name: string): Promise<string> {
  const text = readFileSync(join(ASSET_FOLDER, name), "utf8");
  if (PLUGINS.length === 0 || !KNOW_GENRES.includes(name)) return text;
  return (await import("./plugin-script.js")).withPlugins(text, PLUGINS);
}

/** The files of assets/ that every site has, and some more. */
export async function assetFiles(theme: Theme | undefined, ...more: string[]): Promise<SiteFile[]> {
  const files: SiteFile[] = [];
  for (const name of [...ASSETS, ...more]) files.push([`assets/${name}`, await assetText(name)]);
  return [...files, ...themeFiles(theme)];
}

/** Numbers the puzzles of each genre, and links each to its neighbours there. */
function pagesOf(addresses: readonly Address[]): Page[] {
  const lastOf = new Map<string, Page>();
  return addresses.map(({ puzzle, name }) => {
    const { genre } = puzzle;
    const last = lastOf.get(genre);
    const page = { puzzle, name, number: (last?.number ?? 0) + 1, previous: last?.name };
    if (last) last.next = name;
    lastOf.set(genre, page);
    return page;
  });
}

/** `path` is the puzzle's address without an extension. */
export function feedEntry({ id, genre, size, difficulty: { level, score } }: SitePuzzle, path: string): FeedEntry {
  return { id, genre, size, level, score, page: `${path}.html`, data: `${path}.json` };
}

function listing({ name, puzzle }: Page): Listing {
  return [name, puzzle.genre, sizeLabel(puzzle.size), puzzle.difficulty.level, fingerprint(puzzle)];
}

/** Every file of a site but its assets. The index comes last, so that it never leads to a page that is not there yet. */
export function* siteFiles(addresses: readonly Address[], options: SiteOptions, theme?: Theme): Generator<SiteFile> {
  const { title, dailyFrom, dailyUntil } = options;
  const pages = pagesOf(addresses);
  const site = { title, theme };
  for (const page of pages) {
    yield [`${PUZZLE_FOLDER}/${page.name}.json`, `${JSON.stringify(page.puzzle)}\n`];
    yield [`${PUZZLE_FOLDER}/${page.name}.html`, puzzlePage(site, page)];
  }
  const puzzles = pages.map(({ puzzle, name }) => feedEntry(puzzle, `${PUZZLE_FOLDER}/${name}`));
  const feed: Feed = { feedVersion: 1, ...options, puzzles };
  yield ["feed.json", `${JSON.stringify(feed)}\n`];
  yield ["index.html", indexPage(site, { dailyFrom, dailyUntil, listings: pages.map(listing) })];
}
