// A page to hand out: a line for a name and a date, the rules and some small puzzles. Its answers go on another.
import { range } from "../../util/arrays.js";
import { UnmetError } from "../../util/errors.js";
import type { CaptionRow } from "./caption.js";
import { facesOf } from "./faces.js";
import { kindName, puzzlesOf, ruleRows } from "./how-to-play.js";
import { allPuzzles, type BookPuzzle, type Manuscript, type Printed } from "./manuscript.js";
import { looseMargins, looseRoom } from "./margins.js";
import { baselineOf, Pages } from "./pages.js";
import { toPdf } from "./pdf.js";
import { putPicture, sizeOf } from "./picture.js";
import { MM } from "./press.js";
import { rulesOf, writeRuleList } from "./rules.js";
import { stylesOf } from "./styles.js";
import { genresOf } from "./summary.js";
import { answerTile, idRows, puzzleTile, warningsOf } from "./tiles.js";
import { writeTiles, type Tile } from "./tiling.js";
import { writeTitle } from "./titles.js";
import { Typesetter } from "./typesetter.js";

/** One sheet matters more here than a roomy cell. */
const LEAST_CELL = 5.5 * MM;
const LARGEST_CELL = 18 * MM;
const MOST_TO_A_SHEET = 20;

export async function printWorksheet(book: Manuscript, signal?: AbortSignal): Promise<Printed> {
  const styles = stylesOf(10.5, book.largePrint);
  const type = new Typesetter(facesOf(true, book.faces));
  const credit = [book.author, book.publisher, ...book.copyright].filter(Boolean).join(" · ");
  const room = looseRoom(book.trim, type, styles, credit);
  if (room.height < book.trim.height / 2) throw new UnmetError(`The "copyright" is too long for a worksheet's foot.`);
  const [main, apart] = [0, 1].map(() => new Pages(room, type, styles, book));
  const puzzles = allPuzzles(book);
  const [{ perPage, cell = LEAST_CELL }] = book.chapters;
  // Mixes of rules need their names too, since some rules show on no board.
  const mixed = new Set(puzzles.map((puzzle) => genresOf([puzzle], book.words))).size > 1;
  const answersTitle = main.say("book.answers.title", { title: book.title });
  const heading = (puzzle: BookPuzzle, index: number): CaptionRow => ({
    left: [
      [String(index + 1), styles.number],
      ...(mixed ? [[genresOf([puzzle], book.words), styles.label] as const] : []),
    ],
  });
  const write = (pages: Pages, tiles: Tile[], count: number | undefined, open: (first: boolean) => void): void => {
    const most = Math.min(MOST_TO_A_SHEET, tiles.length);
    const counts = count ? [count] : range(most).map((fewer) => most - fewer);
    writeTiles(pages, tiles, { counts, largestCell: Math.max(cell, LARGEST_CELL) }, open);
  };

  const rulesUnder = ruleRows(main, book);
  const tiles = puzzles.map((puzzle, index) => {
    const below = [...rulesUnder(puzzle), ...idRows(main, puzzle)];
    return puzzleTile(main, puzzle, index + 1, { above: [heading(puzzle, index)], below }, cell);
  });
  write(main, tiles, perPage, (first) => openSheet(main, book, first));
  const sheets = main.list.length;
  if (book.answers !== "none") {
    const pages = book.answers === "back" ? main : apart;
    const answers = puzzles.map((puzzle, index) => answerTile(pages, puzzle, index + 1, heading(puzzle, index)));
    write(pages, answers, book.answersPerPage ?? perPage, () => {
      pages.add();
      writeHeading(pages, answersTitle);
    });
  }

  const print = (pages: Pages, title: string): Promise<Buffer> => {
    const margins = looseMargins(book.trim, pages, { footer: credit, from: 1, numbers: sheets > 1 });
    return toPdf(pages, margins, { ...book, title, language: book.words.language }, signal);
  };
  const overflow = `The puzzles take ${sheets} sheets. For one, ask for fewer or smaller puzzles.`;
  return {
    pdf: await print(main, book.title),
    pages: main.list.length,
    answers: book.answers === "separate" ? await print(apart, answersTitle) : undefined,
    warnings: [...warningsOf([main, apart], book.kind), ...(sheets > 1 && !perPage ? [overflow] : [])],
  };
}

function writeHeading(pages: Pages, title: string): void {
  const style = { ...pages.styles.title, align: "left" } as const;
  pages.y = writeTitle(pages, title, style, pages.y, 0.12 * pages.height) + pages.styles.body.leading / 2;
}

/** Rules that would crowd the puzzles out are given once, and the puzzles start on the next sheet. */
function openSheet(pages: Pages, book: Manuscript, first: boolean): void {
  const { body, label } = pages.styles;
  const paragraphs = [
    ...(book.subtitle ? [book.subtitle] : []),
    ...book.introduction,
    ...book.chapters.flatMap(({ introduction }) => introduction),
  ];
  // Rules run on, except those that have samples.
  const rules = book.examples.flatMap((example) => {
    const all = rulesOf(puzzlesOf(book, example), book.words);
    const text = all.flatMap((rule) => (rule.sample ? [] : rule.text)).join(" ");
    const named = pages.say("book.labelled", { label: kindName(book, example), text });
    return [
      ...(text ? [{ text: book.examples.length > 1 ? named : text }] : []),
      ...all.filter(({ sample }) => sample),
    ];
  });
  const texts = [...paragraphs, ...rules.map(({ text }) => text)];
  const long = texts.reduce((sum, text) => sum + pages.heightOf(text, body), 0) > 0.35 * pages.height;
  const start = (): void => {
    pages.add();
    const logo = book.logo && sizeOf(book.logo, { width: pages.width / 5, height: 2 * label.leading });
    if (logo) putPicture(pages, book.logo!, { x: pages.width - logo.width, y: 0, ...logo });
    const width = pages.width - (logo ? logo.width + body.leading : 0);
    const top = logo ? label.leading : 0;
    for (const [phrase, from, to] of [["book.name", 0, 0.6] as const, ["book.date", 0.64, 1] as const]) {
      const x = from * width + pages.type.width(`${pages.say(phrase)} `, label);
      pages.line(pages.say(phrase), label, top, { x: from * width, width: 0 });
      pages.rule(top + baselineOf(label) + 1, { x, width: to * width - x });
    }
    pages.y = top + label.leading + body.leading;
    writeHeading(pages, book.title);
  };
  start();
  if (first || !long) {
    for (const text of paragraphs) pages.paragraph(text, body);
    writeRuleList(pages, rules);
  }
  if (first && long && pages.y > 0.6 * pages.height) start();
  pages.y += body.leading / 2;
}
