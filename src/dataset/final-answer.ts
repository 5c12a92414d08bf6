/** The part of a reply in which its final answer stands. Nothing here knows the puzzle, so nothing can favour a right one. */
import { plainText } from "./plain.js";

/** Begins each illustration in a prompt, so that one which a reply repeats is not taken for its answer. */
export const EXAMPLE = "For example,";
const ILLUSTRATION = new RegExp(`${EXAMPLE} [^"\\n]{1,200} would be "[^"\\n]{1,80}"`, "g");

const THINKING = /<(\/?)(?:think|thinking|thought)(?: [^<>]{0,80})?>/gi;
const ANSWER_TAG = /< ?(\/?) ?answer(?: [^<>]{0,80})?>/gi;
/** The tags as the prompt speaks of them, which are no pair. */
const TAGS_NAMED = /<answer>[`"']? and [`"']?<\/answer>|`<answer>(?:\.{3}|…)?<\/answer>`|`<\/?answer>`/gi;

/** In an answer of several parts, "final grid" may head just one of them. */
function announcement(isOfParts: boolean): RegExp {
  const nouns = `answer|solution${isOfParts ? "" : "|grid|board|list|loop|path|result"}`;
  const words = String.raw`\b(?:final|corrected|revised) (?:${nouns})|\b(?:my|the) answer|^["{ ]{0,3}answer`;
  const aside = String.raw`(?<!(?:verif|check|confirm|explain|about|notes? on|part of)[^\n.:]{0,24})`;
  return new RegExp(String.raw`${aside}(?:${words})(?: \([^\n()]{1,40}\))?(?:"?:| is\b:?|$)`, "gim");
}

/** How far past an announcement its attempt must have begun, in characters. */
const REACH = 300;
const REFUSAL =
  /^\s*(?:I (?:can ?not|can't|could ?n[o']t|am unable|give up|do ?n[o']t know)|(?:there is )?no (?:valid )?(?:solution|answer)|unsolvable|unknown|impossible|none\b)/i;

/**
 * Plain text, without thinking. If there are tags, it is what the last pair holds. If an attempt is announced as final,
 * the text begins there, so that no draft can stand in for it.
 */
export function finalText(reply: string, isOfParts: boolean): string {
  const text = plainText(tagged(withoutThinking(reply))).replace(ILLUSTRATION, EXAMPLE);
  let start = 0;
  for (const { 0: words, index } of text.matchAll(announcement(isOfParts))) {
    const next = text.slice(index + words.length, index + words.length + REACH);
    if (beginsAttempt(next) || REFUSAL.test(next)) start = index;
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
function tagged(reply: string): string {
  const text = reply.replace(TAGS_NAMED, " tags ");
  let pair: string | undefined;
  let from: number | undefined;
  for (const { 0: tag, 1: slash, index } of text.matchAll(ANSWER_TAG)) {
    if (slash && from !== undefined) pair = text.slice(from, index);
    from = slash ? undefined : index + tag.length;
  }
  // "In <answer> tags" opens nothing.
  return pair ?? (from === undefined || /^ tags?\b/.test(text.slice(from)) ? text : text.slice(from));
}

/** Whether cells or numbers come next, after at most a few lead-ins such as "Here it is:" and "Loop:". */
function beginsAttempt(text: string): boolean {
  const pieces = text.replace(/\b(?:row|layer) ?\d+|\bto\b/gi, "").split(/(?<=[:\n])/);
  for (const piece of pieces) {
    const [head, ...afterWords] = piece.split(/\p{L}{3}/u, 2);
    const signs = head.match(/r\d|c\d|\d+|\b[a-z]\b|[.#■□☀☾]/giu)?.length ?? 0;
    if (signs > (afterWords.length > 0 ? 2 : 0)) return true;
    if (afterWords.length > 0 && (!piece.endsWith(":") || /\babove\b/.test(piece))) return false;
  }
  return false;
}
