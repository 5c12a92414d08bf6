/** The library's `language` and `words`. The translations are loaded on first use. */
import type { TimeOptions } from "../analyse/options.js";
import type { Genre } from "../genre/genre.js";
import type { LanguageOptions } from "../language/table.js";
import { ENGLISH, type Words, type WordTable } from "../language/words.js";
import { checkOptions } from "./arguments.js";

export type ReaderOptions = TimeOptions & LanguageOptions;

export const LANGUAGE_KEYS = ["language", "words"];

export async function wordsOf({ language, words }: LanguageOptions): Promise<Words> {
  if (language === undefined && words === undefined) return ENGLISH;
  return (await import("../language/table.js")).wordsFor({ language, words });
}

/** Every word that readers see, in the form that the option `words` takes. */
export async function words(options: LanguageOptions = {}): Promise<WordTable> {
  const chosen = await wordsOf(checkOptions("words", options, LANGUAGE_KEYS, []));
  return structuredClone((await import("../language/table.js")).wholeTable(chosen));
}

/** A hint or a step, and its parts, for a reader. */
export function toldIn<Step extends { text: string; parts?: { text: string }[] }>(
  words: Words,
  genre: Genre,
  step: Step,
): Step {
  const parts = step.parts?.map((part) => toldIn(words, genre, part));
  return { ...step, ...words.hint(step.text, genre), ...(parts && { parts }) };
}
