// Reads a book's file, and checks all that can be checked before a puzzle is made.
import { dirname, isAbsolute, join } from "node:path";
import { requestKeys } from "../collections/schema.js";
import { hashOf } from "../formats/id.js";
import { schemaCheck } from "../formats/schema-check.js";
import { resolveRequest, type PuzzleRequest, type Series } from "../generate/request.js";
import { randomSeed } from "../generate/seed.js";
import { genreOf } from "../genres/index.js";
import { ENGLISH } from "../language/words.js";
import { withPictureRead } from "../node/picture.js";
import { readJsonFile, within } from "../node/small-file.js";
import { readTheme, type Theme } from "../node/theme.js";
import { readLanguage, type Language } from "../node/words.js";
import { InputError } from "../util/errors.js";
import { oneLine } from "../util/text.js";
import { withDefaults } from "./defaults.js";
import { frontOf } from "./front.js";
import type { Front } from "./pages/manuscript.js";
import { typeset } from "./pages/punctuation.js";
import { bookSchema, MOST_IN_A_BOOK } from "./schema.js";
import type { BookChapter, BookRequest } from "./types.js";

/** A chapter with a `series` is a request. Any other has `inputs` or `puzzles`. */
export interface ChapterOutline extends BookChapter {
  /** How messages name it. */
  where: string;
  series?: Series;
  inputs: string[];
}

export interface Outline {
  ids?: boolean;
  hints?: boolean;
  namesCover?: boolean;
  /** Without a title, it is named after its genre. */
  front: Front;
  chapters: ChapterOutline[];
  exclude: string[];
  /** Every file that it reads. */
  files: string[];
  warnings: string[];
}

const LONGEST_FILE = 10_000_000;
/** In millimetres: a handout fills its pages. */
const BOOKLET_CELL = 18;

const bookFault = schemaCheck(bookSchema);

/** `source` is a file's name, or what such a file holds. */
export async function readOutline(source: string | BookRequest, folder?: string): Promise<Outline> {
  const file = typeof source === "string" ? source : undefined;
  const value = file === undefined ? source : await readJsonFile(file, "a book", LONGEST_FILE, bookSchema());
  const root = file === undefined ? "book" : `${oneLine(file)}: book`;
  const fault = bookFault(value, "book");
  if (fault !== null) throw new InputError(`${file === undefined ? "" : `${oneLine(file)}: `}${fault}.`);
  const request = value as BookRequest;
  const base = folder ?? dirname(file ?? ".");
  const files = file === undefined ? [] : [file];
  // No path comes out as "-", so a book never waits for standard input.
  const locate = (path: string): string => {
    files.push(isAbsolute(path) || /^https?:/i.test(path) ? path : join(base, path).replace(/^-$/, "./-"));
    return files.at(-1)!;
  };
  const locateAll = (paths: string | readonly string[] = []): string[] => [paths].flat().map(locate);

  const filled = within(root, () => withDefaults(request));
  for (const [index, chapter] of filled.entries()) {
    if (typeof chapter.picture !== "string") continue;
    locate(chapter.picture);
    filled[index] = await withPictureRead(chapter, base, `${root}.chapters[${index}]`);
  }
  const chapters = filled.map((chapter, index) => {
    const where = `${root}.chapters[${index}]`;
    const series = within(where, () => seriesOf(chapter, request));
    const { perPage, cellSize, keepOrder } = request;
    return {
      ...chapter,
      ...{ perPage: chapter.perPage ?? perPage, cellSize: chapter.cellSize ?? cellSize },
      ...{ keepOrder: chapter.keepOrder ?? keepOrder, where, series, inputs: locateAll(chapter.input) },
    };
  });
  if (!typeset(request.title)) throw new InputError(`${root}: Its title is blank.`);
  if (chapters.reduce((sum, { count = 0 }) => sum + count, 0) > MOST_IN_A_BOOK) {
    throw new InputError(`${root}: A book holds ${MOST_IN_A_BOOK} puzzles at most.`);
  }
  const located = (error: unknown): never =>
    within(root, () => {
      throw error;
    });
  const named = { language: request.language, words: request.words && locate(request.words) };
  const { words, warning } = await readLanguage(named).catch(located);
  const theme = request.theme && (await readTheme(request.theme, base, root));
  const front = await frontOf(request, locate, words, theme).catch(located);
  const exclude = locateAll(request.exclude);
  return {
    ...{ ids: request.ids, hints: request.hints, namesCover: request.cover !== undefined, front, chapters, exclude },
    files: [...files, ...(theme?.inputs ?? [])],
    warnings: warning ? [warning] : [],
  };
}

interface BookletOptions extends Partial<Pick<BookRequest, "title" | "author" | "trim" | "perPage">> {
  language?: Pick<Language, "words" | "file">;
  theme?: Theme;
}

/** The book that `export --to pdf` makes: its inputs, whole and in their order, with their ids. */
export async function bookletOutline(
  inputs: string[],
  { title = "", author, trim, perPage, language: { words, file } = { words: ENGLISH }, theme }: BookletOptions,
): Promise<Outline> {
  const front = await frontOf({ title, author, trim, bookmarks: true, chapters: [] }, (path) => path, words, theme);
  const chapter = { where: "The booklet", inputs, perPage, cellSize: BOOKLET_CELL, keepOrder: true };
  return {
    ...{ ids: true, front: { ...front, kind: "booklet" }, exclude: [], warnings: [] },
    chapters: [{ ...chapter, title: words.say("book.puzzles") }],
    files: [...inputs, ...(file === undefined ? [] : [file]), ...(theme?.inputs ?? [])],
  };
}

function seriesOf(chapter: BookChapter, book: BookRequest): Series | undefined {
  const given = Object.keys(chapter).filter((key) => chapter[key as keyof BookChapter] !== undefined);
  const [source, other] = given.filter((key) => key === "input" || key === "puzzles");
  if (other) throw new InputError('It has both "input" and "puzzles". Make them two chapters.');
  if (source) {
    const wishes = ["seed", ...Object.keys(requestKeys())];
    const stray = given.find((key) => key !== "genre" && wishes.includes(key));
    if (stray) throw new InputError(`"${stray}" is for a request, but this chapter has its "${source}".`);
    if (chapter.genre !== undefined) genreOf(chapter.genre);
    return undefined;
  }
  if (chapter.genre === undefined) throw new InputError('It needs a "genre" and a "count", or an "input".');
  if (chapter.count === undefined) throw new InputError('It needs a "count", or an "input".');
  const seed = chapter.seed ?? book.seed;
  if (seed !== undefined) return resolveRequest({ ...chapter, seed } as PuzzleRequest);
  throw new InputError(
    `It makes puzzles, so the book needs a "seed". For a new book, add "seed": "${randomSeed()}". ` +
      `To keep the puzzles that it had without one, add "seed": "${hashOf(book.title)}".`,
  );
}
