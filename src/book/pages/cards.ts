// Pictures with a few sentences each, side by side and down the page.
import { fit, legibleCell, place, type Board, type Fitted } from "./board.js";
import { heightOfRows, writeRows, type CaptionRow } from "./caption.js";
import type { Column, Pages } from "./pages.js";
import { MM } from "./press.js";

export interface Card {
  name: string;
  heading: CaptionRow;
  board: Board;
  text: string;
  /** Words beside the picture begin no further left than this, to line up with those of other cards. */
  indent?: number;
}

interface CardSizes {
  /** The cell that pictures aim at. */
  cell: number;
  /** A smaller one, which is taken where a page then holds more. */
  stacked?: number;
  /** The most cards in a row. */
  columns?: number;
  /** Set if the room that they leave on their last page is wanted for something else. */
  isPacked?: boolean;
}

interface Placed extends Card {
  picture: Fitted;
  /** Where the words go: beside the picture, if they begin further right than the card does. */
  words: Column;
}

interface Band {
  cards: Placed[];
  width: number;
  gap: number;
  head: number;
  pictures: number;
  height: number;
}

/** A page's bands, the room that they leave, and the index of the card after them. */
interface CardPage {
  bands: Band[];
  spare: number;
  end: number;
}

const MOST_COLUMNS = 3;
const LEAST_CELL = 4 * MM;
/** In cells: the largest sum in a corner that leaves room for a digit. */
const ROOMY_SUM = 0.33;
const AIR = 4;
const GUTTER = 18;
/** Between boards, which have their headings to part them too. */
const CLEAR_CELLS = 1.6;
/** In font sizes. */
const NARROWEST_TEXT = 15;
const NARROWEST_BESIDE = 11;

function leastCellOf(pages: Pages, { board }: Card): number {
  return Math.max(LEAST_CELL, legibleCell(board, pages), board.cornered ? pages.styles.leastType / ROOMY_SUM : 0);
}

/** As many of the first cards as stay legible in one row. Their cells aim at `cell`. */
function bandOf(pages: Pages, cards: readonly Card[], cell: number, most = MOST_COLUMNS): Band {
  const { small, body } = pages.styles;
  const narrowest = Math.min(NARROWEST_TEXT * small.size, 190);
  for (let columns = Math.max(1, Math.min(most, Math.floor(pages.width / (narrowest + GUTTER)))); ; columns--) {
    const shown = cards.slice(0, columns);
    const gap = Math.max(GUTTER, CLEAR_CELLS * Math.max(cell, ...shown.map((card) => leastCellOf(pages, card))));
    // Words may stand closer together than boards.
    const width = (pages.width - (columns - 1) * GUTTER) / columns;
    const head = Math.max(...shown.map(({ heading }) => heightOfRows(pages, [heading], width))) + AIR;
    const placed = shown.map((card): Placed => {
      const room = {
        width: columns === 1 ? width : width + GUTTER - gap,
        height: (columns === 1 ? 1 : 0.5) * pages.height - head,
      };
      const picture = fit(card.board, room, Math.max(cell, leastCellOf(pages, card)));
      const x = Math.max(card.indent ?? 0, picture.width + body.leading);
      return {
        ...card,
        picture,
        words: columns === 1 && width - x >= NARROWEST_BESIDE * small.size ? { x, width: width - x } : { x: 0, width },
      };
    });
    const tooNarrow = width < narrowest || placed.some((card) => card.picture.cell < leastCellOf(pages, card) - 0.001);
    if (columns > 1 && tooNarrow) continue;
    const pictures = Math.max(...placed.map(({ picture }) => picture.height)) + 0.75 * small.size;
    const text = Math.max(...placed.map(({ text, words }) => pages.heightOf(text, small, words.width)));
    const height = head + (placed[0].words.x > 0 ? Math.max(pictures, text) : pictures + text);
    if (columns === 1 || height <= pages.height) return { cards: placed, width, gap, head, pictures, height };
  }
}

/** The space after a band, which keeps its boards clear of the next one's. */
function spaceAfter(pages: Pages, { cards, gap, head }: Band): number {
  return Math.max(0.8 * pages.styles.body.leading, cards[0].words.x > 0 ? gap - head : 0);
}

/** The cards `from` one on that fit in so much room, up to `columns` in a row. An empty page takes any one band. */
function cardPageOf(
  pages: Pages,
  cards: readonly Card[],
  from: number,
  cell: number,
  room: number,
  columns: number,
): CardPage {
  const page: CardPage = { bands: [], spare: room, end: from };
  while (page.end < cards.length) {
    const band = bandOf(pages, cards.slice(page.end, page.end + columns), cell, columns);
    if (band.height > page.spare && page.spare < pages.height) break;
    page.bands.push(band);
    page.spare -= band.height + spaceAfter(pages, band);
    page.end += band.cards.length;
  }
  return page;
}

/** From this page on. Long texts leave a page of columns half empty, and then more cards fit one under another. */
function paginate(
  pages: Pages,
  cards: readonly Card[],
  { cell, stacked = cell, columns = MOST_COLUMNS }: CardSizes,
): CardPage[] {
  const filled: CardPage[] = [];
  for (let done = 0; done < cards.length; done = filled.at(-1)!.end) {
    const room = pages.height - (filled.length === 0 ? pages.y : 0);
    const ways = [
      [cell, columns],
      [stacked, columns],
      [stacked, 1],
    ].map(([side, most]) => cardPageOf(pages, cards, done, side, room, most));
    filled.push(ways.reduce((best, other) => (other.end > best.end ? other : best)));
  }
  return filled;
}

/** How many pages the cards would take, this one included. */
export function pagesFor(pages: Pages, cards: readonly Card[], sizes: CardSizes): number {
  return paginate(pages, cards, sizes).length;
}

export function writeCards(pages: Pages, cards: readonly Card[], sizes: CardSizes): void {
  paginate(pages, cards, sizes).forEach(({ bands, spare, end }, index) => {
    if (index > 0) pages.add();
    const most = sizes.isPacked && end === cards.length ? 0 : 2 * pages.styles.body.leading;
    const share = Math.min(most, Math.max(0, spare) / (bands.length + 1));
    for (const band of bands) {
      if (pages.y > 0) pages.y += share;
      writeBand(pages, band);
      pages.y += spaceAfter(pages, band);
    }
  });
}

function writeBand(pages: Pages, { cards, width, head, pictures, height }: Band): void {
  const { small } = pages.styles;
  const top = pages.y;
  // Only a card that is alone in its row can be taller than a page, and then its words run on to the next.
  const runsOn = height > pages.height;
  cards.forEach(({ name, heading, picture, text, words }, index) => {
    const x = index * (width + GUTTER);
    writeRows(pages, [heading], top, { x, width });
    place(pages, picture, x, top + head, name);
    pages.mark(name);
    pages.y = top + head + (words.x > 0 ? 0 : pictures);
    if (runsOn) pages.paragraph(text, small, words);
    else pages.write(text, small, pages.y, { x: x + words.x, width: words.width });
  });
  if (!runsOn) pages.y = top + height;
}

/**
 * Cards in little room: their pictures in one row, each under its label, and their texts in turn below that. Undefined
 * if the pictures would not be legible so.
 */
export function stripOf(
  pages: Pages,
  cards: readonly Card[],
  labels: readonly string[],
  cell: number,
): { height: number; write(): void } | undefined {
  const { small, label } = pages.styles;
  const width = (pages.width - (cards.length - 1) * GUTTER) / cards.length;
  const pictures = cards.map(({ board }) => fit(board, { width, height: Infinity }, cell));
  if (cards.length < 2 || cards.some((card, index) => pictures[index].cell < leastCellOf(pages, card)))
    return undefined;
  const tall = label.leading + AIR + Math.max(...pictures.map(({ height }) => height)) + 0.75 * small.size;
  const texts = cards.flatMap(({ text }, index) =>
    text ? pages.say("book.labelled", { label: labels[index], text }) : [],
  );
  const write = (): void => {
    pictures.forEach((picture, index) => {
      const x = index * (width + GUTTER);
      pages.write(labels[index], { ...label, role: "strong" }, pages.y, { x, width }, 1);
      place(pages, picture, x, pages.y + label.leading + AIR, cards[index].name);
    });
    pages.y += tall;
    for (const text of texts) pages.y = pages.write(text, small, pages.y) + AIR / 2;
  };
  return { height: texts.reduce((sum, text) => sum + pages.heightOf(text, small) + AIR / 2, tall), write };
}
