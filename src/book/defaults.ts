// The keys of a request at the top of a book, and which of them a chapter takes.
import { requestKeys } from "../collections/schema.js";
import { makerOf } from "../generate/options.js";
import { WHAT_IFS } from "../genre/capabilities.js";
import { LEVELS, type Genre } from "../genre/genre.js";
import { spelling } from "../genre/registry.js";
import { genreOf, GENRES } from "../genres/index.js";
import { attempt, InputError } from "../util/errors.js";
import type { BookChapter, BookRequest } from "./types.js";

type Keys = Record<string, unknown>;

const WISHES = ["style", "pattern", "clues", "score", "technique", "maxWhatIfs"];
/** A chapter that has a key of one side takes none of the other from the book. */
const RIVALS = [
  [
    ["difficulty", "score"],
    ["difficulty", "score", "minimal"],
  ],
  [WISHES, ["minimal"]],
  [
    ["pattern", "picture"],
    ["pattern", "picture", "size"],
  ],
  [["pattern"], ["clues", "symmetry"]],
];

/** Whether a genre has a use for a key with this value. What no genre is particular about, every one takes. */
function takes({ supported, capabilities }: Genre, key: string, value: unknown, isOption: boolean): boolean {
  const among = (known: readonly string[]): boolean =>
    [value].flat().every((name) => known.some((each) => spelling(each) === spelling(String(name))));
  if (isOption)
    return supported.options.some((spec) => spec.name === key && (spec.type !== "choice" || among(spec.choices)));
  if (key === "symmetry") return among(supported.symmetries);
  if (key === "technique") return among([...WHAT_IFS, ...LEVELS.flatMap((level) => capabilities.techniques[level])]);
  if (key === "picture") return capabilities.takesPicture ?? false;
  return key === "pattern" ? capabilities.takesPattern : key === "clues" ? capabilities.takesClues : true;
}

/** Each chapter with what it takes from the book. One with an input takes nothing, since it makes no puzzles. */
export function withDefaults(book: BookRequest): BookChapter[] {
  const keys = ["count", ...Object.keys(requestKeys())].filter((key) => key !== "options");
  const top = Object.entries(book).filter(([key]) => keys.includes(key));
  const defaults = [...top, ...Object.entries(book.options ?? {})].filter(([, value]) => value !== undefined);
  const isOption = (key: string): boolean =>
    GENRES.some(({ supported }) => supported.options.some(({ name }) => name === key)) || !keys.includes(key);
  const unused = new Set(defaults.map(([key]) => key));
  const chapters = book.chapters.map((chapter) => {
    const name = chapter.genre ?? book.genre;
    if (chapter.input !== undefined || chapter.puzzles !== undefined) return chapter;
    const genre = attempt(() => genreOf(makerOf({ ...chapter, genre: name! })));
    if (!genre) {
      unused.clear();
      return { ...chapter, genre: name };
    }
    const [, preset] = Object.entries(genre.presets ?? {}).find(([alias]) => spelling(alias) === spelling(name!)) ?? [];
    const own: Keys = { ...preset, ...chapter.options, ...chapter };
    const has = (some: readonly string[]): boolean => some.some((key) => (own[key] ?? false) !== false);
    const taken: Keys = {};
    const ownOptions: Keys = { ...chapter.options };
    for (const [key, value] of defaults.filter(([key, value]) => takes(genre, key, value, isOption(key)))) {
      unused.delete(key);
      const isRivalled = RIVALS.some(([a, b]) => (a.includes(key) && has(b)) || (b.includes(key) && has(a)));
      if (own[key] === undefined && !isRivalled) (isOption(key) ? ownOptions : taken)[key] = value;
    }
    const given = Object.entries(chapter).filter(([, value]) => value !== undefined);
    return { ...taken, ...Object.fromEntries(given), options: ownOptions } as BookChapter;
  });
  const [stray] = unused;
  // A misspelt value would otherwise quietly print the wrong book.
  if (stray !== undefined && book.chapters.some(({ input, puzzles }) => !input && !puzzles)) {
    throw new InputError(`No chapter's genre takes this "${stray}".`);
  }
  return chapters;
}
