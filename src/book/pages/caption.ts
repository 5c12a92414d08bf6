// The words above and below a board.
import { baselineOf, type Column, type Pages } from "./pages.js";
import { flushRight } from "./styles.js";
import type { TextStyle } from "./typesetter.js";

export type Phrase = readonly [text: string, style: TextStyle];

/** Phrases from the left, and one at the right. They share a line if they fit, and else go on to further ones. */
export interface CaptionRow {
  left?: Phrase[];
  right?: Phrase;
  /** Set if it may never be cut short. */
  isWhole?: boolean;
}

const MOST_LINES = 8;

function spaceAfter([, { size }]: Phrase): number {
  return 0.6 * size;
}

/** The width of rows that are each on one line. */
export function naturalWidth({ type }: Pages, rows: readonly CaptionRow[]): number {
  const widthOf = ({ left = [], right }: CaptionRow): number =>
    left.reduce((sum, phrase) => sum + type.width(...phrase) + spaceAfter(phrase), right ? type.width(...right) : 0);
  return Math.max(0, ...rows.map(widthOf));
}

interface Line {
  height: number;
  phrases: { phrase: Phrase; x: number }[];
}

function linesOf({ type }: Pages, { left = [], right, isWhole }: CaptionRow, width: number): Line[] {
  const lines: Line[] = [];
  let x = Infinity;
  for (const [text, style] of right ? [...left, right] : left) {
    type.wrap(text, style, width, isWhole ? Infinity : MOST_LINES).forEach((piece, index) => {
      const length = type.width(piece, style);
      if (index > 0 || x + length > width + 0.01) {
        lines.push({ height: 0, phrases: [] });
        x = 0;
      }
      const line = lines.at(-1)!;
      const atRight = text === right?.[0] && (x > 0 || left.length === 0);
      line.phrases.push({ phrase: [piece, atRight ? flushRight(style) : style], x });
      line.height = Math.max(line.height, style.leading);
      x += length + spaceAfter([piece, style]);
    });
  }
  return lines;
}

export function heightOfRows(pages: Pages, rows: readonly CaptionRow[], width: number): number {
  return rows.flatMap((row) => linesOf(pages, row, width)).reduce((sum, { height }) => sum + height, 0);
}

/** Returns where the rows end. */
export function writeRows(pages: Pages, rows: readonly CaptionRow[], top: number, { x: left, width }: Column): number {
  for (const { height, phrases } of rows.flatMap((row) => linesOf(pages, row, width))) {
    const baseline = top + Math.max(...phrases.map(({ phrase }) => baselineOf(phrase[1])));
    for (const { phrase, x } of phrases) {
      pages.line(...phrase, baseline - baselineOf(phrase[1]), { x: left + x, width: width - x });
    }
    top += height;
  }
  return top;
}
