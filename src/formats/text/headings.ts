// Lines that hold no puzzle: which may be passed over, and which name the genre.
import { distance } from "fastest-levenshtein";
import type { Puzzle } from "../../genre/genre.js";
import { findGenre, GENRES } from "../../genres/index.js";
import { countOf } from "../../util/arrays.js";
import { quoted } from "../../util/text.js";
import { notAPuzzle } from "./address.js";
import { tableCells } from "./cells.js";
import { refusal, type Found, type TextLine } from "./lines.js";
import { ifUnique, isNumbering } from "./table.js";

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
  return text.length < 200 && REMARKS.some((pattern) => pattern.test(text.replace(/[,;]+$/, "")));
}

/** The name in a line such as "# genre: akari". After a misspelt key, only that of a genre counts. */
export function genreNamedBy(text: string): string | undefined {
  if (text.length > 250) return undefined;
  const [, hash, key, sign, value] = /^"?(#*)\s*([a-z]{4,7})\b\s*([:=]?)[\s,;]*(.*)/i.exec(text) ?? [];
  if (key === undefined || distance(key.toLowerCase(), "genre") > 2) return undefined;
  const name = value.replace(/^["']|[\s,;."']+$/g, "");
  return findGenre(name) || (/^genre$/i.test(key) && sign && (hash || !/[,;\t]/.test(name))) ? name : undefined;
}

/** What genres and rules are called, but for the word "sudoku". */
const NAMES = GENRES.flatMap(({ id, aliases }) => [id, ...aliases])
  .map((name) => name.replace(/-?sudoku$/, "").replaceAll("-", "[ -]?"))
  .filter(Boolean)
  .sort((one, other) => other.length - one.length);
const RULES = new RegExp(`\\b(${NAMES.join("|")}|irregular|squiggly|hyper|x[ -]?sudoku)(?=s?\\b|[ -]?sudoku)`, "gi");

/** A puzzle as it was read. If `words` about it name other rules, its digits may be only a part of its clues. */
export function underWords(puzzle: Puzzle, words: string): Puzzle {
  const name = words.match(RULES)?.find((each) => findGenre(each)?.id !== puzzle.genre);
  if (name === undefined) return puzzle;
  return ifUnique([puzzle], `the puzzle is called ${quoted(name)}`, "If that names no rule, take the word out");
}

/** Words, columns, a count or a date. Anything else is more likely a damaged puzzle. */
function canHead(line: TextLine): boolean {
  const { text } = line;
  if (/^[1-9]\d{0,6}\.?$|^\d{1,4}([-/.])\d\d?\1\d{1,4}$/.test(text)) return true;
  const isPuzzle = /\d[\d.]{8}|[^\s,;/]{60}|[1-9][1-9x_?*-]{13}|[1-9x_?*-]{13}[1-9]|[a-z]\/\d+\/\d+\/\w/.test(text);
  const cells = tableCells(line) ?? [];
  const isRow = countOf(cells, Boolean) > 2 && cells.every((cell) => /^.?\d?$/.test(cell)) && !isNumbering(cells);
  return /(\p{L})(?!\1)\p{L}|[,;\t]/iu.test(text) && !isPuzzle && !(isRow && /\d/.test(text));
}

/** Above what a puzzle may stand: a title at the top of the file, or also any one line further down. */
export type Heading = "title" | "line";

/** Holds lines of words until the next puzzle shows whether they were its heading. */
export class Headings {
  /** The last heading that named a genre or a rule. */
  caption = "";
  private words: TextLine[] = [];
  /** Those at the top of the file. Joined files repeat them. */
  private title?: Set<string>;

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
    return this.strays(heading && this.title === undefined ? LONGEST_TITLE : Number(isLabel));
  }

  /** Refusals of the lines at the end. A text of nothing else may be allowed, as a sheet of notes is. */
  last(mayBeNotes: boolean): Found[] {
    const header = this.title === undefined && this.words.every(canHead) ? this.words.at(-1) : undefined;
    if (header && mayBeNotes) return [];
    if (!header || !/^[\p{L}"][^,;\t]{0,30}([,;\t][^,;\t]{1,30})+$/u.test(header.text)) return this.strays();
    this.words = [];
    return [refusal(header.number, `there is no puzzle under the header ${quoted(header.text)}`)];
  }

  /** Refusals of the lines held, but for the last few if they can be a heading. */
  private strays(allowed = 0): Found[] {
    const words = this.words.splice(0);
    const heading = words.filter((line, index) => index >= words.length - allowed && canHead(line));
    const texts = heading.map(({ text }) => text);
    this.title ??= new Set(texts);
    if (texts.join("\n").match(RULES)) this.caption = texts.join("\n");
    return words.filter((line) => !heading.includes(line)).map((line) => refusal(line.number, notAPuzzle(line.text)));
  }
}
