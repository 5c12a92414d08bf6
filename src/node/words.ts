// The `language` and `words` of a command, a schedule or a book, where the words are a file.
import { dirname, resolve } from "node:path";
import { missingWarning, wordsFor, type LanguageOptions } from "../language/table.js";
import type { Words, WordTable } from "../language/words.js";
import { oneLine } from "../util/text.js";
import { readJsonFile } from "./small-file.js";

const LONGEST_FILE = 2_000_000;

/** As a command or a file gives them. */
export interface LanguageNames {
  language?: string;
  words?: string;
}

export interface Language {
  words: Words;
  /** Plain data for a thread, where `wordsFor` makes the same words of it. */
  options: LanguageOptions;
  /** The file of words, if there is one. */
  file?: string;
  /** For the owner: what stays in English. */
  warning?: string;
}

/** `holder` is the schedule or the book that names them, beside which the file is looked for. */
export async function readLanguage(named: LanguageNames, holder?: string): Promise<Language> {
  const file = named.words === undefined || holder === undefined ? named.words : resolve(dirname(holder), named.words);
  const table = file === undefined ? undefined : await readJsonFile(file, "a file of words", LONGEST_FILE);
  const options = { language: named.language, words: table as WordTable | undefined };
  const words = wordsFor(options, file && oneLine(file));
  return { words, options, file, warning: missingWarning(words) };
}
