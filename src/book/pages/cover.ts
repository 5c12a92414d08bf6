// A paperback's cover: back, spine and front on one page, with the bleed around them.
import { UnmetError } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import { inksOf, writeFan, writeGround, writeSamples, type Inks } from "./cover-art.js";
import { facesOf } from "./faces.js";
import type { BookPuzzle, Front } from "./manuscript.js";
import { Pages } from "./pages.js";
import { toPdf } from "./pdf.js";
import { putPicture, sizeOf } from "./picture.js";
import { COVER, INCH, LEAST_TYPE, PAPERS, type Box, type Extent } from "./press.js";
import { stylesOf } from "./styles.js";
import { levelsOf, namesOf, summaryOf } from "./summary.js";
import { Typesetter, type TextStyle } from "./typesetter.js";

/** Where the folds and the trim lie on the sheet. */
interface Wrap {
  back: Box;
  spine: Box;
  front: Box;
  /** From the trim and the folds to any text. The press asks for an eighth of an inch. */
  margin: number;
}

interface Sheet extends Wrap {
  pages: Pages;
  book: Front;
  puzzles: readonly BookPuzzle[];
  inks: Inks;
  /** A 6x9 cover's lengths are multiplied by this. */
  scale: number;
}

/** A text in a style, and what messages call it. */
type Block = { name: string; text: string; style: TextStyle };

/** DejaVu's letters, accents included, stand so many font sizes above and below their line. */
const [ASCENT, DESCENT] = [0.93, 0.24];
const LEAST_TITLE = 14;
const LEAST_BLURB = 9;
const MOST_NAMED = 8;
/** On a shelf, titles in these languages are read upwards. */
const UPWARDS = /^(de|es|fr|it|pt)\b/;

export async function printCover(
  book: Front,
  puzzles: readonly BookPuzzle[],
  pageCount: number,
  signal?: AbortSignal,
): Promise<{ pdf: Buffer; warnings: string[] }> {
  const pages = layOutCover(book, puzzles, pageCount);
  const margins = { paper: pages, top: 0, left: () => 0, furniture: () => [] };
  const pdf = await toPdf(pages, margins, { ...book, language: book.words.language, bookmarks: false }, signal);
  return { pdf, warnings: [...pages.warnings, ...pages.type.warnings()] };
}

/** Without puzzles, it shows only whether the book's own texts fit. */
export function layOutCover(book: Front, puzzles: readonly BookPuzzle[] = [], pageCount = 0): Pages {
  const { trim } = book;
  const { bleed } = COVER;
  const back = { ...trim, x: bleed, y: bleed };
  const spine = { ...back, x: bleed + trim.width, width: pageCount * PAPERS[book.paperColour].thickness };
  const front = { ...back, x: spine.x + spine.width };
  const paper = { width: front.x + trim.width + bleed, height: trim.height + 2 * bleed };
  const pages = new Pages(paper, new Typesetter(facesOf(false, book.faces)), stylesOf(10), { words: book.words });
  const scale = Math.min(trim.width / 6, trim.height / 8) / INCH;
  const inks = inksOf(book.cover.colour, book.title);
  const sheet = { back, spine, front, margin: Math.max(0.3, 0.45 * scale) * INCH, pages, book, puzzles, inks, scale };
  pages.add("bare");
  // It overshoots the sheet, so that a press that rounds the sheet's size up finds no white edge.
  pages.put({ kind: "panel", ...inset({ x: 0, y: 0, ...paper }, -bleed), colour: inks.ground });
  if (book.cover.picture) writePictureFront(sheet);
  else writeFront(sheet);
  writeBack(sheet);
  if (pageCount >= COVER.spineText.pages) writeSpine(sheet);
  return pages;
}

function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

function styled(role: TextStyle["role"], size: number, colour: string, leading = 1.25): TextStyle {
  return { role, size, leading: leading * size, colour, align: "center" };
}

function resized(style: TextStyle, size: number): TextStyle {
  return { ...style, size, leading: (style.leading / style.size) * size };
}

/** The block, as much smaller as it must be to fit a room with its words whole. */
function fitted(sheet: Sheet, block: Block, room: Extent, least: number): Block & { height: number } {
  const { pages } = sheet;
  const { name, text } = block;
  for (let size = Math.max(least, block.style.size); ; size = Math.max(least, 0.97 * size)) {
    const style = resized(block.style, size);
    const height = text === "" ? 0 : pages.heightOf(text, style, room.width);
    if (height <= room.height && pages.type.keepsWords(text, style, room.width)) {
      // A line fewer is worth a slightly smaller type.
      const smaller = resized(style, Math.max(least, 0.84 * size));
      const lines = (each: TextStyle): number => pages.type.wrap(text, each, room.width).length;
      if (lines(style) < 3 || lines(smaller) === lines(style)) return { name, text, style, height };
      return fitted(sheet, { name, text, style }, { ...room, height: height - style.leading }, least);
    }
    if (size === least) throw tooLong(name, text);
  }
}

function tooLong(name: string, text: string): UnmetError {
  return new UnmetError(`The ${name} ${quoted(text)} is too long for the cover. Shorten it, or take a larger trim.`);
}

/** The title, the subtitle and the author, for a column and with so tall a title. */
function billing(sheet: Sheet, width: number, tall: number): ReturnType<typeof fitted>[] {
  const { book, puzzles, inks, scale, front } = sheet;
  const { words } = book;
  const [names, levels] = puzzles.length > 0 ? [namesOf(puzzles, words), levelsOf(puzzles, words)] : [[], ""];
  // The badge of a front without a picture has the count.
  const kinds = names.length > 3 ? [words.say("book.cover.kinds", { n: names.length })] : names;
  const facts = [
    ...kinds.filter((name) => !book.title.toLowerCase().includes(name.toLowerCase())),
    words.capitalised(levels),
  ].join(" · ");
  const about = book.cover.picture && puzzles.length > 0 ? summaryOf(puzzles, words) : facts;
  const room = (share: number): Extent => ({ width, height: share * front.height });
  return [
    fitted(
      sheet,
      { name: "title", text: book.title, style: styled("poster", 96 * scale, inks.text, 1.06) },
      room(tall),
      LEAST_TITLE,
    ),
    fitted(
      sheet,
      { name: "subtitle", text: book.subtitle ?? about, style: styled("strong", 19 * scale, inks.accent) },
      room(0.085),
      8,
    ),
    fitted(
      sheet,
      { name: "author", text: book.author ?? "", style: styled("strong", 21 * scale, inks.text) },
      room(0.065),
      8,
    ),
  ];
}

function writeFront(sheet: Sheet): void {
  const { pages, book, puzzles, inks, scale, front, margin } = sheet;
  const safe = inset(front, margin);
  const [title, subtitle, author] = billing(sheet, safe.width, 0.27);
  const top = safe.y + 6 * scale;
  const below = top + title.height + subtitle.height + 24 * scale;
  const foot = safe.y + safe.height - author.height;
  const art = { ...safe, y: below, height: foot - below - (author.height > 0 ? 16 * scale : 0) };
  writeGround(
    pages,
    inks,
    { x: front.x, y: below, width: pages.width - front.x, height: pages.height - below },
    36 * scale,
  );
  pages.write(subtitle.text, subtitle.style, pages.write(title.text, title.style, top, safe) + 9 * scale, safe);
  pages.write(author.text, author.style, foot, safe);
  if (puzzles.length === 0) return;
  // A book that withholds its answers, as for a contest, gives none away here.
  writeFan(
    pages,
    inks,
    puzzles,
    { ...art, x: front.x + 0.2 * INCH, width: front.width - 0.4 * INCH },
    book.answers === "back",
  );
  const radius = Math.max(34, 50 * scale);
  const badge = [pages.words.number(puzzles.length), pages.say("book.cover.count", { n: puzzles.length })];
  writeBadge(sheet, safe.x + safe.width - 0.85 * radius, art.y + art.height - radius, radius, badge);
  if (!book.largePrint) return;
  const ribbon = styled("strong", 17 * scale, inks.onAccent);
  const text = pages.say("book.cover.largePrint");
  const width = Math.min(safe.width / 2, pages.type.width(text, ribbon) + 24 * scale);
  const place = { x: safe.x, y: art.y + art.height - 44 * scale, width, height: 30 * scale };
  pages.put({ kind: "panel", ...place, colour: inks.accent, radius: 5 * scale });
  pages.write(text, ribbon, place.y + (place.height - ribbon.leading) / 2, place, 1);
}

function writeBadge({ pages, inks }: Sheet, x: number, y: number, radius: number, [count, what]: string[]): void {
  const within = (text: string, size: number, width: number): TextStyle => {
    const style = styled("strong", size, inks.onAccent, 1);
    return resized(style, Math.max(LEAST_TYPE, size * Math.min(1, width / pages.type.width(text, style))));
  };
  const [large, small] = [within(count, 0.95 * radius, 1.5 * radius), within(what, 0.34 * radius, 1.5 * radius)];
  pages.turned(x, y, 8, () => {
    for (const [colour, size] of [
      [inks.ground, 1.07 * radius],
      [inks.accent, radius],
    ] as const) {
      pages.put({ kind: "panel", x: -size, y: -size, width: 2 * size, height: 2 * size, radius: size, colour });
    }
    pages.put({ kind: "text", x: 0, y: 0.1 * radius, text: count, style: large });
    pages.put({ kind: "text", x: 0, y: 0.17 * radius + small.size, text: what, style: small });
  });
}

/** Words stand on panels of the cover's colour, since a picture may be of any. */
function writePictureFront(sheet: Sheet): void {
  const { pages, book, inks, scale, front, margin } = sheet;
  const frame = { x: front.x, y: 0, width: pages.width - front.x, height: pages.height };
  putPicture(pages, book.cover.picture!, frame);
  const safe = inset(front, margin);
  const pad = 16 * scale;
  const column = inset(safe, pad);
  const [title, subtitle, author] = billing(sheet, column.width, 0.2);
  const panel = { kind: "panel", colour: inks.ground, radius: 4 * scale } as const;
  pages.put({ ...panel, ...safe, height: title.height + subtitle.height + 2.5 * pad });
  pages.write(subtitle.text, subtitle.style, pages.write(title.text, title.style, column.y, column) + pad / 2, column);
  if (author.text === "") return;
  const width = Math.min(column.width, pages.type.width(author.text, author.style)) + 2 * pad;
  const y = safe.y + safe.height - author.height - pad;
  pages.put({ ...panel, x: safe.x + (safe.width - width) / 2, y, width, height: author.height + pad });
  pages.write(author.text, author.style, y + pad / 2, column);
}

/** What a buyer gets, a line each. */
function featuresOf({ book: { words, answers, largePrint }, puzzles }: Sheet): string[] {
  if (puzzles.length === 0) return [];
  const names = namesOf(puzzles, words);
  return [
    summaryOf(puzzles, words),
    names.length > MOST_NAMED
      ? words.say("book.cover.kinds", { n: names.length })
      : names.length > 1 && words.list(names.map((name) => name.replaceAll(" ", "\u00a0"))),
    words.say("book.cover.unique"),
    words.say("book.cover.rules"),
    puzzles.some(({ hint }) => hint) && words.say("book.cover.hints"),
    answers === "back" && words.say("book.cover.answers"),
    largePrint && words.say("book.cover.largePrint"),
  ].filter((line) => line !== false);
}

function writeBack(sheet: Sheet): void {
  const { pages, book, puzzles, inks, scale, back, margin } = sheet;
  const { width, height, clear } = COVER.barcode;
  const barcode = { x: back.x + back.width - clear - width, y: back.y + back.height - clear - height, width, height };
  const safe = inset(back, 1.2 * margin);
  const left = (style: TextStyle): TextStyle => ({ ...style, align: undefined });
  const heading = { name: "title", text: book.title, style: left(styled("poster", 28 * scale, inks.accent, 1.15)) };
  const title = fitted(sheet, heading, { width: safe.width, height: 0.13 * back.height }, 8);
  const top = pages.write(title.text, title.style, safe.y, safe) + 12 * scale;
  const room = barcode.y - clear - top;

  // The owner's words come first. Ours are added where they leave the type a good size, and the samples last.
  const blurb = book.cover.blurb ?? [pages.say("book.cover.blurb")];
  const heightOf = (texts: string[], style: TextStyle, indent = 0): number =>
    texts.reduce((sum, text) => sum + pages.heightOf(text, style, safe.width - indent) + 0.45 * style.leading, 0);
  const sizes = [14, 13, 12, 11, 10].map((size) => Math.max(LEAST_BLURB, size * scale));
  const choice = [
    ...sizes.slice(0, 4).map((size) => ({ size, features: featuresOf(sheet) })),
    ...[...sizes, LEAST_BLURB].map((size) => ({ size, features: [] })),
  ]
    .map(({ size, features }) => ({
      features,
      text: left(styled("text", size, inks.text, 1.4)),
      feature: left(styled("strong", 0.92 * size, inks.text)),
    }))
    .find(
      ({ features, text, feature }) =>
        heightOf(blurb, text) + heightOf(features, feature, 1.4 * text.size) + text.size <= room,
    );
  if (!choice) throw tooLong("blurb", blurb[0]);
  const { features, text, feature } = choice;
  pages.y = top;
  for (const paragraph of blurb) pages.paragraph(paragraph, text, safe);
  pages.y += text.size / 2;
  for (const line of features) {
    const side = 0.6 * feature.size;
    pages.put({
      kind: "panel",
      x: safe.x,
      y: pages.y + (feature.leading - 1.2 * side) / 2,
      width: side,
      height: side,
      colour: inks.accent,
    });
    pages.paragraph(line, feature, { x: safe.x + 1.4 * text.size, width: safe.width - 1.4 * text.size });
  }
  writeSamples(pages, inks, puzzles, { ...safe, y: pages.y + 10 * scale, height: top + room - pages.y - 10 * scale });
  pages.put({ kind: "panel", ...barcode, colour: "#ffffff" });
  writeImprint(sheet, { ...barcode, x: safe.x, width: barcode.x - clear - safe.x });
}

/** The logo and the publisher, beside the barcode. */
function writeImprint(sheet: Sheet, box: Box): void {
  const { pages, book, inks } = sheet;
  if (box.width < 0.75 * INCH) return;
  const style = { ...styled("label", 11, inks.text), align: undefined };
  const room = { width: box.width, height: book.logo ? box.height / 2 : box.height };
  const name = fitted(sheet, { name: "publisher", text: book.publisher ?? "", style }, room, LEAST_TYPE);
  const top = box.y + box.height - name.height;
  pages.write(name.text, name.style, top, box);
  if (!book.logo) return;
  // A logo is drawn for white paper.
  const pad = 4;
  const size = sizeOf(book.logo, {
    width: Math.min(box.width, 1.6 * INCH) - 2 * pad,
    height: box.height / 2 - 3 * pad,
  });
  const place = { x: box.x + pad, y: top - size.height - 2 * pad, ...size };
  pages.put({ kind: "panel", ...inset(place, -pad), colour: "#ffffff", radius: pad / 2 });
  putPicture(pages, book.logo, place);
}

/** The title and the author, or as much of them as fits in type that the press takes. */
function writeSpine({ pages, book, inks, spine, margin }: Sheet): void {
  const largest = Math.min(26, (spine.width - 2 * COVER.spineText.clear) / (ASCENT + DESCENT + 0.03));
  if (largest < LEAST_TYPE) return;
  const length = spine.height - 2 * margin;
  const [title, author] = [styled("poster", 1, inks.text), styled("strong", 1, inks.accent)];
  const sizeWith = (name: string): number =>
    Math.min(largest, length / (pages.type.width(book.title, title) + (name ? pages.type.width(name, author) + 2 : 0)));
  const name = book.author && sizeWith(book.author) >= LEAST_TYPE ? book.author : "";
  const size = sizeWith(name);
  if (size < LEAST_TYPE) return void pages.warnings.push("The title is too long for the spine, which is left blank.");
  const y = ((ASCENT - DESCENT) / 2) * size;
  pages.turned(
    spine.x + spine.width / 2,
    spine.y + spine.height / 2,
    UPWARDS.test(book.words.language) ? -90 : 90,
    () => {
      pages.put({
        kind: "text",
        x: name ? -length / 2 : 0,
        y,
        text: book.title,
        style: { ...title, size, align: name ? "left" : "center" },
      });
      if (name) pages.put({ kind: "text", x: length / 2, y, text: name, style: { ...author, size, align: "right" } });
    },
  );
}
