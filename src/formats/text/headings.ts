// Lines that hold no puzzle: which may be passed over, and which name the genre.
import { distance } from "fastest-levenshtein";
import { findGenre } from "../../genres/index.js";
import { notAPuzzle } from "./address.js";
import { refusal, type Found, type TextLine } from "./lines.js";

/** How many lines of words may stand above the first puzzle. */
const LONGEST_TITLE = 30;

/** What may stand anywhere: facts about a puzzle, and all that qqwing prints about one. */
const REMARKS = [
  /^(number of [a-z /]+|difficulty|level|rating|score|time|clues|givens|author|source|date|title|name|id) ?: [^,;\t]{1,50}$/i,
  /^(\d+\. )?Round: \d+ - [\w ():-]+$|^\d+ puzzles? (generated|solved) in [\d.e-]+ seconds\.$/,
  /^(The solution to the puzzle is unique|There are \w+ solutions to the puzzle|Puzzle (has no solution|is not possible))\.$/,
  /^No solve instructions - Puzzle is not possible to solve\.$/,
];

/** What may stand right above any puzzle: "Puzzle 2 (hard)", "2.", "Solution:", "Easy" or "Monday". */
const LABEL =
  /^[-=*[ ]*((\p{L}+\.? ){0,2}(no\.? ?|#)?\d{1,6}( ?[-–:.)(] ?[\p{L} ]{0,30}\)?| of \d+)?|puzzle|solution|answer|(very )?(easy|medium|hard|expert)|\p{L}{3,6}day)[-=*\]:. ]*$/iu;

export function isRemark(text: string): boolean {
  return text.length < 200 && REMARKS.some((pattern) => pattern.test(text));
}

/** The name in a line such as "# genre: akari". Alone, or after a misspelt key, only that of a genre counts. */
export function genreNamedBy(text: string): string | undefined {
  if (text.length > 250) return undefined;
  if (/^[a-z][a-z -]{3,30}$/i.test(text) && findGenre(text)) return text;
  const [, hash, key, sign, value] = /^"?(#*)\s*([a-z]{4,7})\b\s*([:=]?)[\s,;]*(.*)/i.exec(text) ?? [];
  if (key === undefined || (distance(key.toLowerCase(), "genre") > 2 && !/^(type|kind)$/i.test(key))) return undefined;
  const name = value.replace(/^["']|[\s,;."']+$/g, "");
  return findGenre(name) || (/^genre$/i.test(key) && sign && (hash || !/[,;\t]/.test(name))) ? name : undefined;
}

/** Words, columns, a count or a date. Anything else is more likely a damaged puzzle. */
function canHead(text: string): boolean {
  if (/^[1-9]\d{0,6}\.?$|^\d{1,4}([-/.])\d\d?\1\d{1,4}$/.test(text)) return true;
  const isPuzzle = /\d[\d.]{8}|[^\s,;/]{60}|[1-9][1-9x_?*-]{13}|[1-9x_?*-]{13}[1-9]|[a-z]\/\d+\/\d+\/\w/.test(text);
  return /(\p{L})(?!\1)\p{L}|[,;\t]/iu.test(text) && !isPuzzle;
}

/** Above what a puzzle may stand: a title at the top of the file, or also any one line further down. */
export type Heading = "title" | "line";

/** Holds lines of words until the next puzzle shows whether they were its heading. */
export class Headings {
  private words: TextLine[] = [];
  /** Those at the top of the file. Joined files repeat them. */
  private title?: Set<string>;

  /** Whether only words have come so far. */
  get isAtTop(): boolean {
    return this.title === undefined;
  }

  isTitle(text: string): boolean {
    return this.title?.has(text) === true;
  }

  /** Refusals, if there are more lines than a title has. */
  add(line: TextLine): Found[] {
    return this.words.push(line) > LONGEST_TITLE ? this.strays() : [];
  }

  /** Refusals of the lines that are no heading of the puzzle that follows. */
  before(heading: Heading | undefined): Found[] {
    const last = this.words.at(-1);
    if (last === undefined) return ((this.title ??= new Set()), []);
    // In a file with a title, a line that is set off from the puzzle above belongs to the one below.
    const isSetOff = last.afterGap && Boolean(this.title?.size) && !/[,;\t]/.test(last.text);
    const isLabel = heading === "line" || isSetOff || LABEL.test(last.text.replace(/[,;\t]+$/, "").slice(0, 80));
    return this.strays(heading && this.isAtTop ? LONGEST_TITLE : Number(isLabel));
  }

  /** Refusals of the lines held, but for the last few if they can be a heading. */
  strays(allowed = 0): Found[] {
    const words = this.words.splice(0);
    const isHeading = ({ text }: TextLine, index: number): boolean => index >= words.length - allowed && canHead(text);
    this.title ??= new Set(words.filter(isHeading).map(({ text }) => text));
    return words
      .filter((line, index) => !isHeading(line, index))
      .map((line) => refusal(line.number, notAPuzzle(line.text)));
  }
}
