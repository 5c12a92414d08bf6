// --language and --words, for the commands that publish.
import type { Language, LanguageNames } from "../node/words.js";
import { text } from "./options.js";
import { note } from "./output.js";

export const LANGUAGE = {
  language: text("What readers see: en, de, es or fr; any other BCP 47 tag with --words", "en"),
  words: text('A JSON file that replaces any of what "puzzlemill words" prints'),
};

/** It tells the user what stays in English. */
export async function languageOf(args: LanguageNames): Promise<Language> {
  const language = await (await import("../node/words.js")).readLanguage(args);
  if (language.warning) note(`Warning: ${language.warning}`);
  return language;
}
