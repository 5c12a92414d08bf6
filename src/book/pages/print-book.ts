import type { Phrase } from "../../language/words.js";
import { chapterName, rulesHeading, taughtIn, writeAnswers, writeChapters } from "./chapters.js";
import { facesOf } from "./faces.js";
import {
  backMatterName,
  writeBackMatter,
  writeContents,
  writeCopyright,
  writeDedication,
  writeIntroduction,
  writeMasthead,
  writeTitlePage,
  type ContentsLine,
} from "./front-matter.js";
import { kindName, rulesName, writeHints, writeHowToPlay, writeRulesInBrief } from "./how-to-play.js";
import { allPuzzles, type Manuscript, type Printed, type WorkedExample } from "./manuscript.js";
import { boundMargins, boundRoom, looseMargins, looseRoom } from "./margins.js";
import { Pages } from "./pages.js";
import { toPdf } from "./pdf.js";
import { GUTTERS, INCH, LEAST_LINE, LEAST_PAGES, pressWarnings } from "./press.js";
import { stylesOf } from "./styles.js";
import { promiseOf, summaryOf } from "./summary.js";
import { warningsOf } from "./tiles.js";
import { Typesetter } from "./typesetter.js";

/** A book that is short of the press's least by no more than this gets pages for notes. */
const MOST_NOTES = 8;

/** The inside of a paperback, or a booklet. The same manuscript gives the same bytes. */
export async function printBook(book: Manuscript, signal?: AbortSignal): Promise<Printed> {
  const { kind, trim, words } = book;
  const isBound = kind === "paperback";
  const type = new Typesetter(facesOf(book.largePrint || !isBound, book.faces));
  const print = (pages: Pages, title: string): Promise<Buffer> => {
    const margins = isBound
      ? boundMargins(trim, pages, book.title)
      : looseMargins(trim, pages, { footer: book.title, from: 2, numbers: true });
    return toPdf(pages, margins, { ...book, title, language: words.language }, signal);
  };
  const main = isBound ? bound(book, type, (pages) => writePaperback(pages, book)) : booklet(book, type);
  const apart =
    book.answers === "separate"
      ? bound(book, type, (pages) => {
          writeTitlePage(pages, book, pages.say("book.answers"));
          writeAnswers(pages, book, (name) => main.resolved(main.pageOf(name)));
        })
      : undefined;
  return {
    pdf: await print(main, book.title),
    pages: main.list.length,
    answers: apart && (await print(apart, words.say("book.answers.title", { title: book.title }))),
    warnings: [
      ...warningsOf(apart ? [main, apart] : [main], kind),
      ...(isBound ? pressWarnings(trim, main.list.length, book.paperColour) : []),
    ],
  };
}

function booklet(book: Manuscript, type: Typesetter): Pages {
  const styles = stylesOf(10.5);
  const pages = new Pages(looseRoom(book.trim, type, styles, book.title), type, styles, book);
  const puzzles = allPuzzles(book);
  const summary = pages.say("sentence", { text: summaryOf(puzzles, book.words) });
  writeMasthead(pages, book, `${summary} ${pages.say("book.answersAtBack")}`, promiseOf(puzzles, book.words));
  writeRulesInBrief(pages, book);
  writeChapters(pages, book);
  writeAnswers(pages, book, (name) => pages.pageOf(name));
  return pages;
}

/** An even number of pages, with the gutter that so many need. A wider gutter may make more of them. */
function bound(book: Manuscript, type: Typesetter, write: (pages: Pages) => void): Pages {
  const styles = stylesOf(
    book.trim.width < 5.5 * INCH ? 9.5 : book.trim.width < 7.5 * INCH ? 10 : 11.5,
    book.largePrint,
  );
  for (let [gutter] = GUTTERS; ;) {
    const pages = new Pages(boundRoom(book.trim, styles, gutter.width), type, styles, {
      words: book.words,
      isBound: true,
    });
    write(pages);
    if (pages.list.length % 2 === 1) pages.add("bare");
    if (pages.list.length <= gutter.pages) return pages;
    gutter = GUTTERS.find((wider) => pages.list.length <= wider.pages)!;
  }
}

function writePaperback(pages: Pages, book: Manuscript): void {
  const puzzles = allPuzzles(book);
  const hints = puzzles.some(({ hint }) => hint);

  writeTitlePage(pages, book, book.subtitle ?? summaryOf(puzzles, book.words));
  writeCopyright(pages, book);
  writeDedication(pages, book);
  writeContents(pages, contentsOf(book, hints));
  writeIntroduction(pages, book);
  if (!book.chapterPages) writeHowToPlay(pages, book);
  writeChapters(pages, book);
  if (hints) writeHints(pages, puzzles);
  if (book.answers === "back") writeAnswers(pages, book, (name) => pages.pageOf(name));
  writeBackMatter(pages, book);
  const evened = pages.list.length + (pages.list.length % 2);
  if (evened >= LEAST_PAGES - MOST_NOTES) while (pages.list.length < LEAST_PAGES) writeNotes(pages);
}

function contentsOf(book: Manuscript, hints: boolean): ContentsLine[] {
  const { words, examples, chapters, chapterPages } = book;
  const part = (phrase: Phrase, name: string, present: boolean): ContentsLine[] =>
    present ? [{ title: words.say(phrase), name }] : [];
  const rules = (example: WorkedExample, title: string): ContentsLine => ({
    title,
    name: rulesName(book, example),
    nested: true,
  });
  return [
    ...part("book.introduction", "introduction", book.introduction.length > 0),
    ...part("book.howToPlay", "how to play", !chapterPages),
    ...(chapterPages ? [] : examples.map((example) => rules(example, kindName(book, example)))),
    ...chapters.flatMap(({ title }, index) => [
      { title, name: chapterName(index), number: chapters.length > 1 ? String(index + 1) : undefined },
      ...taughtIn(book, index)
        .map((example) => rules(example, rulesHeading(book, example)))
        .filter((line) => line.title !== words.say("book.howToPlay")),
    ]),
    ...part("book.hints", "hints", hints),
    ...part("book.answers", "answers", book.answers === "back"),
    ...book.backMatter.map(({ title }, index) => ({ title, name: backMatterName(index) })),
  ];
}

function writeNotes(pages: Pages): void {
  const { heading, body } = pages.styles;
  pages.add("opening");
  const top = pages.write(pages.say("book.notes"), heading, 0);
  for (let y = top + 1.8 * body.leading; y < pages.height; y += 1.8 * body.leading) {
    pages.rule(y, pages.whole, LEAST_LINE, "grey");
  }
}
