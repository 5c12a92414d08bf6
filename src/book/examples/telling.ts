// A step as a book tells it: briefly, in the book's language, and with letters in place of the names of cells.
import { CELL_NAMES, placeNamed } from "../../board/marks.js";
import { HUES } from "../../board/tones.js";
import type { Place } from "../../board/types.js";
import type { Genre } from "../../genre/genre.js";
import { PHRASES, Words } from "../../language/words.js";
import { remembered } from "../../util/arrays.js";
import type { ShownStep } from "../pages/step-picture.js";
import { tabOf } from "../pages/tabs.js";
import type { FoundStep, Wording } from "./path.js";

export interface ToldStep extends ShownStep {
  /** Whether the text has the whole argument. */
  isWhole: boolean;
}

const LINES = /\b(row|column)(?: \d+|s \d+(?:(?:, | and | or )\d+)*)/gi;
const COLOURED = new RegExp(`\\b(?:${HUES.join("|")}) region at `, "g");
/** Through translation a line keeps its number, so that is raised to one which nothing else has, not even a cage's product. */
const CODES = { row: 91000, column: 92000 };
const CODE = /\b9[12]0\d\d\b/g;
/** More than this is a solver's log. A what-if has short sentences, and may have more of them. */
const MOST = { letters: 6, found: 4, mentions: 11, characters: 300, sentences: 3, ofAWhatIf: 6 };

/** An owner's words may name cells otherwise, and they could then not be found. */
const withUsualCells = remembered(({ language, table }: Words): Words => {
  const { cell, cube } = PHRASES;
  return new Words(language, { ...table, phrases: { ...table.phrases, cell, cube } });
});

/** In the fullest wording that is short enough, and that the language has. */
export function told({ before, marks, wordings }: FoundStep, genre: Genre, words: Words): ToldStep {
  for (const [index, wording] of wordings.map(withoutColours).entries()) {
    const whole = [...wording.sentences, wording.outcome ?? ""].join(" ");
    // A finding of many cells is left to the picture's marks, so that its reason can still be given.
    const [finding, reason] = whole.trim().split(/: (.*)/);
    const isAlone = wording.sentences.length === 1 && wording.outcome === undefined;
    const isMarked = isAlone && reason !== undefined && (finding.match(CELL_NAMES)?.length ?? 0) > MOST.found;
    const english = isMarked ? reason : whole;
    if (isLong(english, wording.sentences.length)) continue;
    const text = isMarked
      ? marked(reason, genre, withUsualCells(words))
      : translated(wording, genre, withUsualCells(words));
    if (text === undefined) continue;
    const pointed = { ...lettered(text, wording.highlight), isMarked };
    if (pointed.letters.length > MOST.letters) continue;
    const names = { namesLines: english.search(LINES) >= 0, namesBoxes: /\bbox(es)? \d/i.test(english) };
    return { ...pointed, ...names, before, marks, highlight: wording.highlight, isWhole: index === 0 };
  }
  return { text: words.say("book.step.shown"), before, marks, highlight: wordings[0].highlight, isWhole: false };
}

/** A book is printed in black. */
function withoutColours(wording: Wording): Wording {
  return { ...wording, sentences: wording.sentences.map((text) => text.replace(COLOURED, "region of ")) };
}

function isLong(english: string, sentences: number): boolean {
  const cells = english.match(CELL_NAMES) ?? [];
  return (
    cells.length > MOST.mentions ||
    english.length > MOST.characters ||
    sentences > (english.startsWith("Suppose") ? MOST.ofAWhatIf : MOST.sentences)
  );
}

function marked(reason: string, genre: Genre, words: Words): string | undefined {
  const text = words.sentence(withCodes(words.capitalised(reason)), genre);
  return text && words.say("book.step.marked", { text });
}

function translated({ sentences, outcome, omits, highlight }: Wording, genre: Genre, words: Words): string | undefined {
  const texts = sentences.map((english) => words.sentence(withCodes(english), genre));
  if (omits && highlight.length > 0)
    texts.push(words.say(omits === "what-if" ? "book.step.opposite" : "book.step.hatched"));
  if (outcome !== undefined) {
    const text = words.sentence(withCodes(outcome), genre);
    texts.push(text && words.say("book.step.leads", { text }));
  }
  return texts.includes(undefined) ? undefined : texts.join(" ");
}

function withCodes(english: string): string {
  return english.replace(LINES, (lines, kind: string) =>
    lines.replace(/\d+/g, (number) => String(CODES[kind.toLowerCase() as keyof typeof CODES] + Number(number))),
  );
}

/** Numbers along the board's edge would pass for clues, so a row or a column goes by a letter in it. */
function lettered(text: string, highlight: readonly Place[]): { text: string; letters: Place[] } {
  const names: string[] = [...new Set(text.match(CELL_NAMES))];
  const letters = names.map(placeNamed);
  const tabFor = (code: number): string => {
    const [axis, line] = code > CODES.column ? [1, code - CODES.column - 1] : [0, code - CODES.row - 1];
    const isOn = (at: Place): boolean => at[axis] === line && at.every((part) => Number.isInteger(part) && part >= 0);
    if (!letters.some(isOn)) letters.push(highlight.find(isOn) ?? (axis === 0 ? [line, 0] : [0, line]));
    return tabOf(letters.findIndex(isOn));
  };
  return {
    text: text.replace(CELL_NAMES, (name) => tabOf(names.indexOf(name))).replace(CODE, (code) => tabFor(Number(code))),
    letters,
  };
}
