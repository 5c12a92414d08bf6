// Text as people type it, made fit to print.
import { ENGLISH, type Words } from "../../language/words.js";
import { oneLine } from "../../util/text.js";

/** One that opens, which the apostrophe of '90s or 'tis does not; one after a digit; one inside a word; or any other. */
const QUOTES =
  /(?<=(?:^|[\s([—–¿¡])["']?)(?!'(?:\d0s|(?:em|n|tis|twas)\b))(["'])(?=\S)|(?<=\d)(["'])(?!\p{L})|(?<=\p{L})(')(?=\p{L})|["']/giu;

/** Someone's text on one line. Accents are joined to their letters, as macOS does not always do. */
export function cleaned(text: string): string {
  return oneLine(text)
    .replace(/[\u{100000}-\u{10ffff}\p{Surrogate}]/gu, "\ufffd")
    .replace(/[\u00ad\ufeff]/g, "")
    .replace(/ +/g, " ")
    .normalize("NFC")
    .trim();
}

/** Text for a book, with a typewriter's quotation marks made the language's own. Feet and inches keep theirs. */
export function typeset(text: string, words: Words = ENGLISH): string {
  const open = new Set<string>();
  return cleaned(text).replace(QUOTES, (mark, opens?: string, afterDigit?: string, inWord?: string) => {
    if (inWord) return "’";
    if (opens) open.add(mark);
    else if (!open.delete(mark) && (afterDigit || mark === "'")) return afterDigit ? mark : "’";
    return words.say(mark === "'" ? "book.quote.inner" : "quote", { text: "\n" }).split("\n")[opens ? 0 : 1] ?? mark;
  });
}

/** Someone's text, with a paragraph for each of its lines. */
export function paragraphsOf(text: string | readonly string[] | undefined, words: Words): string[] {
  return [text ?? []]
    .flat()
    .flatMap((part) => part.split(/[\r\n]+/))
    .map((line) => typeset(line, words))
    .filter(Boolean);
}
