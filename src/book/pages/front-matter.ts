// A book's pages of prose: title, copyright, dedication, contents and introduction, and the owner's own at the back.
import type { Manuscript } from "./manuscript.js";
import { baselineOf, type Pages } from "./pages.js";
import { putPicture, sizeOf } from "./picture.js";
import { INCH, LEAST_LINE } from "./press.js";
import { centred, flushRight } from "./styles.js";
import { openPart, writeDash, writeTitle } from "./titles.js";
import type { TextStyle } from "./typesetter.js";

export interface ContentsLine {
  title: string;
  /** What its page is marked with. */
  name: string;
  /** Stands before the title. */
  number?: string;
  nested?: boolean;
}

const LARGEST_TITLE = 46;

export function writeTitlePage(pages: Pages, book: Manuscript, subtitle: string): void {
  const { height, styles } = pages;
  const sized = (style: TextStyle, share: number): TextStyle => ({ ...style, size: Math.round(share * style.size) });
  pages.add("bare");
  pages.bookmark(book.title);
  const title = { ...styles.title, size: Math.round(Math.min(LARGEST_TITLE, pages.width / 9)) };
  const y = writeDash(pages, writeTitle(pages, book.title, title, 0.16 * height, 0.3 * height));
  writeTitle(pages, subtitle, sized({ ...styles.body, role: "italic" }, 1.35), y, 0.16 * height);
  const author = Math.max(y + 0.18 * height, 0.58 * height);
  if (book.author)
    writeTitle(pages, book.author, sized(styles.body, 1.6), author, (book.logo ? 0.78 : 0.88) * height - author);
  if (book.publisher) writeTitle(pages, book.publisher, styles.body, 0.9 * height, 0.1 * height);
  pages.y = 0.8 * height;
  writeLogo(pages, book, 0.085 * height);
}

/** Centred, at the page's `y`, which it moves on. */
function writeLogo(pages: Pages, { logo }: Manuscript, height: number): void {
  if (!logo) return;
  const size = sizeOf(logo, { width: Math.min(pages.width, 2 * INCH), height });
  putPicture(pages, logo, { x: (pages.width - size.width) / 2, y: pages.y, ...size });
  pages.y += size.height + pages.styles.body.leading / 2;
}

/** What a booklet has for a title page: the top of its first one. */
export function writeMasthead(pages: Pages, book: Manuscript, ...lines: string[]): void {
  const { title, author } = book;
  const { height, styles } = pages;
  pages.add("opening");
  writeLogo(pages, book, 0.5 * INCH);
  pages.y = writeDash(pages, writeTitle(pages, title, { ...styles.title, size: 30 }, pages.y, 0.18 * height));
  if (author) pages.paragraph(author, centred(styles.body));
  for (const line of lines) pages.y = pages.write(line, centred(styles.small), pages.y);
  pages.y += styles.body.leading / 2;
}

/** At the foot of the title page's back. */
export function writeCopyright(pages: Pages, { title, copyright }: Manuscript): void {
  const { small } = pages.styles;
  const paragraphs = [title, ...copyright];
  pages.add("bare");
  const height = paragraphs.reduce((sum, text) => sum + pages.heightOf(text, small) + 0.45 * small.leading, 0);
  pages.y = Math.max(0, pages.height - height);
  paragraphs.forEach((text, index) => pages.paragraph(text, index === 0 ? { ...small, role: "italic" } : small));
}

export function writeDedication(pages: Pages, { dedication }: Manuscript): void {
  if (dedication.length === 0) return;
  pages.addRight("bare");
  pages.y = 0.25 * pages.height;
  for (const text of dedication) pages.paragraph(text, centred({ ...pages.styles.body, role: "italic" }));
}

export function writeContents(pages: Pages, entries: readonly ContentsLine[]): void {
  const { type, styles } = pages;
  openPart(pages, pages.say("book.contents"), "contents");
  const inset = pages.width > 30 * styles.body.size ? 0.06 * pages.width : 0;
  const hang = Math.max(0, ...entries.map(({ number }) => (number ? type.width(`${number}  `, styles.body) + 2 : 0)));
  const numbers = type.width("8888", styles.body);
  for (const { title, name, number, nested } of entries) {
    const style = nested ? { ...styles.small, leading: styles.body.leading } : styles.body;
    const x = inset + hang + (nested ? styles.body.size : 0);
    const column = { x, width: pages.width - inset - numbers - x };
    const lines = type.wrap(title, style, column.width, 4);
    pages.y += nested ? 0 : 0.45 * style.leading;
    pages.need(lines.length * style.leading);
    if (number) pages.line(number, style, pages.y, { x: inset, width: hang });
    pages.y = pages.write(title, style, pages.y, column, 4);
    const last = pages.y - style.leading;
    // The dots of all lines fall under one another.
    const from = 4 * Math.ceil((x + type.width(lines.at(-1)!, style) + 4) / 4);
    const leader = { x: from, width: x + column.width - from };
    if (leader.width > 8) pages.rule(last + baselineOf(style), leader, LEAST_LINE + 0.15, "dotted");
    pages.line(pages.pageOf(name), flushRight(style), last, { x: 0, width: pages.width - inset });
  }
}

export function writeIntroduction(pages: Pages, { introduction }: Manuscript): void {
  if (introduction.length === 0) return;
  openPart(pages, pages.say("book.introduction"), "introduction");
  for (const text of introduction) pages.paragraph(text, pages.styles.body, pages.measure);
}

export function backMatterName(index: number): string {
  return `back matter ${index}`;
}

export function writeBackMatter(pages: Pages, { backMatter }: Manuscript): void {
  const { body } = pages.styles;
  backMatter.forEach(({ title, text, picture }, index) => {
    openPart(pages, title, backMatterName(index));
    if (picture) {
      const size = sizeOf(picture, { width: pages.width, height: (text.length > 0 ? 0.4 : 0.65) * pages.height });
      putPicture(pages, picture, { x: (pages.width - size.width) / 2, y: pages.y, ...size });
      pages.y += size.height + body.leading;
    }
    for (const paragraph of text) pages.paragraph(paragraph, body, pages.measure);
  });
}
