/** The part of a reply in which its final answer stands. Nothing here knows the puzzle, so nothing can favour a right one. */
import { plainText } from "./plain.js";
import { ANSWER, anyOf, FINAL_ANSWER, REFUSAL } from "./words.js";

/** Begins each illustration in a prompt, so that one which a reply repeats is not taken for its answer. */
export const EXAMPLE = "For example,";
const ILLUSTRATION = new RegExp(`${EXAMPLE} [^"\\n]{1,200} would be "[^"\\n]{1,80}"`, "g");

const THINKING = /<(\/?)(?:think|thinking|thought)(?: [^<>]{0,80})?>/gi;
const ANSWER_TAG = /< ?(\/?) ?answer(?: [^<>]{0,80})?>/gi;
/** Tags that are spoken of, as the prompt does, and enclose nothing. */
const TAGS_NAMED =
  /<answer>[`"']? and [`"']?<\/answer>|`<answer>(?:\.{3}|…)?<\/answer>`|`<\/?(?:answer|think)>`|<answer>(?:[ .…]{0,5}<\/answer>)? tags?\b/gi;

/** Its group is the "is" of one that runs into a sentence. In an answer of parts, "final grid" may head just one of them. */
function announcement(isOfParts: boolean): RegExp {
  const ofWhole = anyOf("(?:final|corrected|revised) (?:grid|board|list|loop|path|result)|^(?:corrected|revised)");
  const words = `${FINAL_ANSWER}|^["{ ]{0,3}${ANSWER}${isOfParts ? "" : `|${ofWhole}`}`;
  const isMeant = String.raw`(?<!/|(?:verif|check|confirm|expla|about|notes? on|part of)[^\n.,:]{0,24})`;
  const aside = String.raw` \([^\n()]{1,40}\)|, [^\n.:]{1,30}(?=:)`;
  const end = String.raw`[" ]?[:>]| is:|( is\b)|(?: [-–—])?$|(?<=here(?: is|'s) [a-z ]{1,24})\.$`;
  return new RegExp(`(?=${words})${isMeant}(?:${words})(?:${aside})?(?:${end})`, "gim");
}

/** How far past an announcement its attempt must have begun, in characters. */
const REACH = 300;
/** After an announcement, these speak of an answer that has been given. */
const LOOKS_BACK = /\b(?:above|earlier|shown|verif|check|confirm|satisf)/i;
const BOXED_WORDS = /\\boxed\{\\text\w{0,2}\{([^{}]{1,80})\}\}/g;

/**
 * Plain text, without thinking. If there are tags, it is what the last pair holds. If an attempt is announced as final,
 * the text begins there, so that no draft can stand in for it.
 */
export function finalText(reply: string, isOfParts: boolean): string {
  const said = tagged(withoutThinking(reply.replace(TAGS_NAMED, " tags "))).replace(
    BOXED_WORDS,
    (box, words: string) => (REFUSAL.test(words) ? `\nAnswer: ${words}` : box),
  );
  const text = plainText(said).replace(ILLUSTRATION, EXAMPLE);
  let start = 0;
  for (const { 0: words, 1: runsOn, index } of text.matchAll(announcement(isOfParts))) {
    const next = text.slice(index + words.length, index + words.length + REACH).trimStart();
    const [clause] = next.split(/[;.\n]|\b(?:since|because|and)\b/, 1);
    if (beginsAttempt(next, !runsOn) || REFUSAL.test(clause)) start = index;
  }
  return text.slice(start);
}

/** A chat template may open the thinking itself, so a lone closing tag ends thinking that began with the reply. */
function withoutThinking(reply: string): string {
  let kept: string[] = [];
  let from: number | null = 0;
  for (const { 0: tag, 1: slash, index } of reply.matchAll(THINKING)) {
    if (from !== null && slash) kept = [];
    else if (from !== null) kept.push(reply.slice(from, index));
    from = slash ? index + tag.length : null;
  }
  return [...kept, from === null ? "" : reply.slice(from)].join("\n");
}

/** Sampling often stops at the closing tag and leaves it out, so without a pair an opening tag is enough. */
function tagged(text: string): string {
  const end = text.trimEnd().length;
  let pair: string | undefined;
  let from: number | undefined;
  for (const { 0: tag, 1: slash, index } of text.matchAll(ANSWER_TAG)) {
    // A second opening tag at the very end is a slip for the closing one.
    if ((slash || index + tag.length === end) && from !== undefined) pair = text.slice(from, index);
    from = slash ? undefined : index + tag.length;
  }
  return pair ?? text.slice(from);
}

/**
 * Whether cells or numbers come next, after at most a few lead-ins such as "Here it is:" and "Loop:". Under a heading,
 * sentences may lead in too, and one that lists cells is itself the attempt.
 */
function beginsAttempt(text: string, isHeaded: boolean): boolean {
  const pieces = text.replace(/\b(?:row|layer) ?\d+|\bto\b/gi, "").split(/(?<=[:\n])/);
  for (const piece of pieces) {
    const [head, ...afterWords] = piece.split(/\p{L}{3}/u, 2);
    const signs = head.match(/r\d|c\d|\d+|\b[a-z]\b|[.#■□☀☾]/giu)?.length ?? 0;
    if (signs > (afterWords.length > 0 ? 2 : 0)) return true;
    if (afterWords.length === 0) continue;
    if (LOOKS_BACK.test(piece) || !(isHeaded || piece.endsWith(":"))) return false;
    if (isHeaded && /^[^.]*(?:r\d+c\d+\W{1,4}(?:and )?){2}r\d/i.test(piece)) return true;
  }
  return false;
}
