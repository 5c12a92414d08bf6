import { PLACEHOLDER } from "../../src/language/entry.js";
import { LANGUAGES, wholeTable, wordsFor } from "../../src/language/table.js";

export const TRANSLATED = LANGUAGES.filter((language) => language !== "en");

export const tableOf = (language) => wholeTable(wordsFor({ language }));

/** A table with each of its texts changed, but not their placeholders. */
export function reworded(table, change) {
  if (typeof table === "string") return table.replace(/[^{}]+(?![^{]*\})/g, change);
  return Object.fromEntries(Object.entries(table).map(([key, each]) => [key, reworded(each, change)]));
}

/** English in Cyrillic letters, under a tag whose dates and lists have them too. A Latin letter is then not from the table. */
export function pseudoLanguage() {
  const cyrillic = (text) => text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 975));
  return { language: "ru", words: reworded(tableOf("en"), cyrillic) };
}

export const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** The words of a language's texts. */
export function vocabularyOf(language) {
  const texts = [];
  reworded(tableOf(language), (text) => texts.push(text));
  return new Set(wordsIn(texts.join(" ").replace(PLACEHOLDER, " ")));
}
