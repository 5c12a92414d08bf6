import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { titleOf } from "../formats/caption.js";
import { PLUGINS } from "../genre/plugins.js";
import { genreOf } from "../genres/index.js";
import type { Words } from "../language/words.js";
import { fingerprint, sizeLabel } from "../player/storage.js";
import type { Address } from "./addresses.js";
import { PUZZLE_FOLDER, WORDS_SCRIPT, type Feed, type FeedEntry, type Listing } from "./feed.js";
import type { Site } from "./layout.js";
import { indexPage, puzzlePage, type Page, type SitePuzzle } from "./pages.js";
import { themeFiles, type SiteFile } from "./theme-files.js";

type SiteOptions = Omit<Feed, "feedVersion" | "title" | "language" | "timeZone" | "puzzles">;

/** scripts/build-site.js puts the scripts and style sheets of all pages here. */
export const ASSET_FOLDER = join(dirname(createRequire(import.meta.url).resolve("#worker")), "site");
const PLAYER = "puzzlemill.js";
const ASSETS = [PLAYER, "hints.js", "site.css", "LICENSES.txt"];

/** Where there are plugins, they come in this part of the player, which is then made from a build with all of the kit. */
const PLUGINS_PART = "part-variant-sudoku.js";
/** Each of these imports player/plugins.ts. */
const KNOW_GENRES = [PLUGINS_PART, "hints.js", "catalogue.js"];

/** One language, for player/language.ts. It is all ASCII, since a page elsewhere may load it in any encoding. */
function wordsScript({ language, table }: Words): string {
  const phrases = Object.entries(table.phrases ?? {}).filter(([key]) => !key.startsWith("book."));
  const data = JSON.stringify({ language, table: { ...table, phrases: Object.fromEntries(phrases) } });
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `self.puzzlemillWords=${data.replace(/[^ -~]/g, escape)};\n`;
}

/** Those of the scripts that differ from ASSET_FOLDER's. */
export function ownScripts(words: Words): string[] {
  const scripts = [...(PLUGINS.length > 0 ? KNOW_GENRES : []), ...(words.isPlain ? [] : [WORDS_SCRIPT, PLAYER])];
  return [...new Set(scripts)];
}

/** It makes the examples of genres from outside too, so call it before writing a page. */
export async function assetText(name: string, words: Words): Promise<string> {
  if (name === WORDS_SCRIPT) return wordsScript(words);
  const file = name === PLUGINS_PART && PLUGINS.length > 0 ? "for-plugins.js" : name;
  const built = readFileSync(join(ASSET_FOLDER, file), "utf8");
  const asksForWords = name === PLAYER && !words.isPlain;
  const text = asksForWords ? built.replace("\n", `\nself.puzzlemillWords??="${WORDS_SCRIPT}";`) : built;
  if (PLUGINS.length === 0 || !KNOW_GENRES.includes(name)) return text;
  return (await import("./plugin-script.js")).withPlugins(text, PLUGINS);
}

/** The files of assets/ that every site has, and some more. */
export async function assetFiles({ words, theme }: Omit<Site, "title">, ...more: string[]): Promise<SiteFile[]> {
  const files: SiteFile[] = [];
  // Every genre, since a page elsewhere may give the player any puzzle. They are in place before it asks for them.
  const parts = readdirSync(ASSET_FOLDER).filter((name) => /^part-.*\.js$/.test(name));
  for (const name of [...(words.isPlain ? [] : [WORDS_SCRIPT]), ...parts.sort(), ...ASSETS, ...more])
    files.push([`assets/${name}`, await assetText(name, words)]);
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

export function feedHead({ title, words: { language } }: Site): Omit<Feed, "puzzles"> {
  return { feedVersion: 1, title, ...(language !== "en" && { language }) };
}

/** `path` is the puzzle's address without an extension. */
export function feedEntry({ id, genre, size, difficulty: { level, score } }: SitePuzzle, path: string): FeedEntry {
  return { id, genre, size, level, score, page: `${path}.html`, data: `${path}.json` };
}

function listing({ name, puzzle }: Page, words: Words): Listing {
  const facts = [name, puzzle.genre, sizeLabel(puzzle.size), puzzle.difficulty.level, fingerprint(puzzle)] as const;
  const title = titleOf(puzzle, words);
  return title === words.name(genreOf(puzzle.genre)) ? [...facts] : [...facts, title];
}

/** Every file of a site but its assets. The index comes last, so that it never leads to a page that is not there yet. */
export function* siteFiles(addresses: readonly Address[], site: Site, options: SiteOptions = {}): Generator<SiteFile> {
  const { dailyFrom, dailyUntil } = options;
  const pages = pagesOf(addresses);
  for (const page of pages) {
    yield [`${PUZZLE_FOLDER}/${page.name}.json`, `${JSON.stringify(page.puzzle)}\n`];
    yield [`${PUZZLE_FOLDER}/${page.name}.html`, puzzlePage(site, page)];
  }
  const puzzles = pages.map(({ puzzle, name }) => feedEntry(puzzle, `${PUZZLE_FOLDER}/${name}`));
  const feed: Feed = { ...feedHead(site), ...options, puzzles };
  yield ["feed.json", `${JSON.stringify(feed)}\n`];
  yield [
    "index.html",
    indexPage(site, { dailyFrom, dailyUntil, listings: pages.map((page) => listing(page, site.words)) }),
  ];
}
