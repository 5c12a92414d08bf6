// A book's puzzles, chapter by chapter, and their answers.
import { writeRows, type CaptionRow, type Phrase } from "./caption.js";
import { puzzlesOf, ruleRows, rulesName, writeKinds } from "./how-to-play.js";
import {
  allPuzzles,
  numbered,
  type BookPuzzle,
  type Chapter,
  type Manuscript,
  type WorkedExample,
} from "./manuscript.js";
import type { Pages } from "./pages.js";
import { rulesOf, writeRuleList } from "./rules.js";
import { centred } from "./styles.js";
import { genresOf, levelsOf, whichPuzzles } from "./summary.js";
import { answerTile, answerTiling, idRows, PUZZLE_COUNTS, puzzleTile } from "./tiles.js";
import { hasRoomFor, writeTiles } from "./tiling.js";
import { openPart, writeDash, writeTitle } from "./titles.js";

type Numbered = Chapter & { first: number; index: number };

/** A title that takes more of a page leaves it no puzzle. */
const TALLEST_HEAD = 0.4;
const SHORT_INTRODUCTION = 300;

export function chapterName(index: number): string {
  return `chapter ${index + 1}`;
}

/** The kinds of puzzle that a chapter's opening page explains: those that it is the first to have. */
export function taughtIn(book: Manuscript, index: number): WorkedExample[] {
  return book.chapterPages ? book.examples.filter(({ chapters }) => chapters[0] === index) : [];
}

/** The heading of a kind's rules in a chapter, which does not repeat the chapter's title. */
export function rulesHeading(book: Manuscript, example: WorkedExample): string {
  const { words } = book;
  const { title, puzzles } = book.chapters[example.chapters[0]];
  const genre = genresOf(puzzlesOf(book, example, example.chapters.slice(0, 1)), words);
  return genre === title && genresOf(puzzles, words) === title
    ? words.say("book.howToPlay")
    : words.say("book.howToPlay.genre", { genre });
}

export function writeChapters(pages: Pages, book: Manuscript): void {
  const isBound = book.kind === "paperback";
  const runsOn = isBound && !book.chapterPages;
  const rulesUnder = ruleRows(pages, book);
  for (const chapter of numbered(book.chapters)) {
    if (isBound) pages.section = chapter.title;
    if (isBound && !runsOn) writeOpening(pages, book, chapter);
    const tiles = chapter.puzzles.map((puzzle, place) => {
      const number = chapter.first + place;
      const { above, below } = captionsOf(pages, book, puzzle, number);
      return puzzleTile(pages, puzzle, number, { above, below: [...rulesUnder(puzzle), ...below] }, chapter.cell);
    });
    const next = book.chapters[chapter.index + 1];
    const tiling = {
      counts: chapter.perPage ? [chapter.perPage] : PUZZLE_COUNTS,
      largestCell: Math.max(pages.styles.largestCell, chapter.cell ?? 0),
      isPacked: runsOn && next !== undefined && !next.perPage,
    };
    writeTiles(pages, tiles, tiling, (first) => {
      if (first && runsOn) return runOn(pages, book, chapter, (trial) => hasRoomFor(trial, tiles[0], tiling));
      pages.add();
      if (first && !isBound) pages.bookmark(chapter.title);
    });
  }
}

/** A chapter begins under the one before, if its first puzzle fits there too and neither asks for so many to a page. */
function runOn(pages: Pages, book: Manuscript, chapter: Numbered, fits: (trial: Pages) => boolean): void {
  const before = book.chapters[chapter.index - 1];
  pages.y += pages.styles.body.leading;
  const trial = pages.trial();
  writeBanner(trial, book, chapter);
  const follows = before && !before.perPage && !chapter.perPage && trial.list.length === 1 && fits(trial);
  if (!follows) pages.add("opening");
  writeBanner(pages, book, chapter);
  if (!follows && pages.y > TALLEST_HEAD * pages.height) pages.add();
}

/** A chapter's head in the least room: its title and what it holds over a rule, and its introduction. */
function writeBanner(pages: Pages, book: Manuscript, chapter: Numbered): void {
  const { heading, label, body } = pages.styles;
  const { title, index } = chapter;
  const facts = factsOf(pages, book, chapter, seeRules(pages, book, index, "book.see.rules"));
  const name = book.chapters.length > 1 ? `${index + 1}. ${title}` : title;
  pages.mark(chapterName(index));
  pages.bookmark(title);
  pages.y = writeRows(pages, [{ left: [[name, heading]], right: [facts, label] }], pages.y, pages.whole);
  pages.rule(pages.y + 1);
  pages.y += body.leading / 2;
  for (const text of chapter.introduction) pages.paragraph(text, body);
}

function seeRules(pages: Pages, book: Manuscript, index: number, one: "book.see.rules" | "book.see.example"): string {
  const [first, other] = book.examples.filter(({ chapters }) => chapters.includes(index));
  return first ? pages.say(other ? "book.see.rulesFrom" : one, { page: pages.pageOf(rulesName(book, first)) }) : "";
}

/** What a chapter holds, on one line. */
function factsOf({ words }: Pages, book: Manuscript, chapter: Numbered, reference: string): string {
  const { title, puzzles, first, index } = chapter;
  const [genres, levels] = [genresOf(puzzles, words), words.capitalised(levelsOf(puzzles, words))];
  const isNamed = genres === title || (taughtIn(book, index).length === 1 && genres === genresOf(puzzles, words, 1));
  const numbers = puzzles.map((_, place) => first + place);
  return [isNamed ? "" : genres, whichPuzzles(numbers, words), levels, reference].filter(Boolean).join(" · ");
}

/** A chapter's title, what it holds, and its introduction. With a `drop`, it has the page to itself. */
function writeHead(pages: Pages, book: Manuscript, chapter: Numbered, reference: string, drop = 0): void {
  const { title, introduction, index } = chapter;
  const { height, styles } = pages;
  pages.mark(chapterName(index));
  pages.bookmark(title);
  const number = book.chapters.length > 1 ? pages.say("book.chapter", { n: index + 1 }) : undefined;
  const top = number ? pages.write(number, centred(styles.label), drop * height) : drop * height;
  pages.y = writeTitle(pages, title, styles.title, top, 0.2 * height);
  if (drop > 0) pages.y = writeDash(pages, pages.y);
  pages.y = pages.write(factsOf(pages, book, chapter, reference), centred(styles.label), pages.y);
  pages.y += 0.7 * styles.body.leading;
  const style =
    introduction.join("").length < SHORT_INTRODUCTION ? centred({ ...styles.body, role: "italic" }) : styles.body;
  for (const text of introduction) pages.paragraph(text, style, pages.measure);
}

/** It teaches the kinds of puzzle that are new. If there is just one, and that is known, it recalls the rules. */
function writeOpening(pages: Pages, book: Manuscript, chapter: Numbered): void {
  const { index } = chapter;
  const taught = taughtIn(book, index);
  const kinds = book.examples.filter(({ chapters }) => chapters.includes(index));
  pages.addRight("opening");
  if (taught.length === 0) {
    const drop = chapter.introduction.join("").length > 2 * SHORT_INTRODUCTION ? 0.02 : 0.18;
    const see = kinds[0]?.puzzle ? "book.see.example" : "book.see.rules";
    writeHead(pages, book, chapter, seeRules(pages, book, index, see), drop);
    pages.y += pages.styles.body.leading;
    if (kinds.length === 1) writeRuleList(pages, rulesOf(chapter.puzzles, pages.words), pages.measure);
    return;
  }
  writeHead(pages, book, chapter, taught.length < kinds.length ? seeRules(pages, book, index, "book.see.rules") : "");
  writeKinds(pages, book, taught, (example) => ({ heading: rulesHeading(book, example), chapter: index }));
}

function captionsOf(
  pages: Pages,
  book: Manuscript,
  puzzle: BookPuzzle,
  number: number,
): { above: CaptionRow[]; below: CaptionRow[] } {
  const { number: bold, label, fine } = pages.styles;
  const { words } = pages;
  const reference = (what: "hint" | "answer"): Phrase => [
    pages.say(`book.see.${what}`, { page: pages.pageOf(`${what} ${number}`) }),
    fine,
  ];
  const references: CaptionRow = {
    left: puzzle.hint && [reference("hint")],
    right: book.answers === "back" ? reference("answer") : undefined,
  };
  const name: Phrase[] = [
    [String(number), bold],
    [genresOf([puzzle], words), label],
  ];
  const level: Phrase = [words.capitalised(words.level(puzzle.difficulty.level)), label];
  return book.kind === "booklet"
    ? { above: [{ left: name }], below: [{ ...references, left: [level] }, ...idRows(pages, puzzle)] }
    : { above: [{ left: name, right: level }], below: [references, ...idRows(pages, puzzle)] };
}

/** `pageOf` gives the page of a puzzle, which may be in another file. */
export function writeAnswers(pages: Pages, book: Manuscript, pageOf: (name: string) => string): void {
  const { label, fine } = pages.styles;
  const tiles = allPuzzles(book).map((puzzle, index) =>
    answerTile(pages, puzzle, index + 1, {
      left: [[String(index + 1), { ...label, role: "strong" }]],
      right: [pages.say("book.see.page", { page: pageOf(`puzzle ${index + 1}`) }), fine],
    }),
  );
  writeTiles(pages, tiles, answerTiling(pages, book.answersPerPage), (first) => {
    if (first) openPart(pages, pages.say("book.answers"), "answers", { drop: 0 });
    else pages.add();
  });
}
