// What a print-on-demand press asks of a paperback: Amazon KDP's figures, for black ink.
// docs/books.md names the sources. Lengths are in points.
import { InputError } from "../../util/errors.js";
import { quoted } from "../../util/text.js";

export const INCH = 72;
export const MM = INCH / 25.4;

export const LEAST_TYPE = 7;
export const LEAST_LINE = 0.75;
/** A paler grey may not print. KDP asks for a tenth. */
export const LEAST_INK = 0.12;
export const LEAST_PAGES = 24;
export const LEAST_DPI = 300;

/** A page's share of the spine, and the most pages: usually, of a square or low book, of A4, and of the widest. */
export const PAPERS = {
  white: { thickness: 0.002252 * INCH, most: { usual: 828, low: 800, a4: 780, widest: 590 } },
  cream: { thickness: 0.0025 * INCH, most: { usual: 776, low: 750, a4: 730, widest: 550 } },
};
export type PaperColour = keyof typeof PAPERS;

export const COVER = {
  /** What is cut off each outer edge. */
  bleed: 0.125 * INCH,
  /** The spine may have text from so many pages on, and so far from each fold. */
  spineText: { pages: 80, clear: 0.0625 * INCH },
  /** At the back's lower right, so far from the spine and the trim. */
  barcode: { width: 2 * INCH, height: 1.2 * INCH, clear: 0.25 * INCH },
};

/** The least inside margin, for a book of up to so many pages. */
export const GUTTERS = [
  { pages: 150, width: 0.375 * INCH },
  { pages: 300, width: 0.5 * INCH },
  { pages: 500, width: 0.625 * INCH },
  { pages: 700, width: 0.75 * INCH },
  { pages: Infinity, width: 0.875 * INCH },
];

export interface Extent {
  width: number;
  height: number;
}

export type Box = Extent & { x: number; y: number };

const UNITS: Record<string, number> = { in: INCH, mm: MM, cm: 10 * MM, pt: 1 };
const NAMED = new Map([
  ["a4", [595.28, 841.89]],
  ["a5", [419.53, 595.28]],
  ["letter", [612, 792]],
]);
const [SHORTEST_SIDE, LONGEST_SIDE] = [3, 24];

/** A page's size from "6x9" in inches, "148x210mm", "A5", or an object. */
export function parseTrim(trim: string | (Extent & { unit?: string })): Extent {
  const text = typeof trim === "string" ? trim : `${trim.width}x${trim.height}${trim.unit ?? ""}`;
  const plain = text.toLowerCase().replace(/\s/g, "");
  const parts = /^(\d+(?:\.\d+)?)(in|mm|cm|pt)?[x×](\d+(?:\.\d+)?)(in|mm|cm|pt)?$/.exec(plain);
  const [width, height] =
    NAMED.get(plain) ??
    (parts ? [+parts[1] * UNITS[parts[2] ?? parts[4] ?? "in"], +parts[3] * UNITS[parts[4] ?? parts[2] ?? "in"]] : []);
  if (width === undefined) {
    throw new InputError(`${quoted(text)} is not a trim size. Write "6x9" in inches, "148x210mm", "A4" or "A5".`);
  }
  if (Math.min(width, height) < SHORTEST_SIDE * INCH || Math.max(width, height) > LONGEST_SIDE * INCH) {
    throw new InputError(
      `The trim ${quoted(text)} must have sides of ${SHORTEST_SIDE} to ${LONGEST_SIDE} inches. ` +
        'For millimetres, write it like "148x210mm".',
    );
  }
  return { width, height };
}

function mostPages({ width, height }: Extent, paper: PaperColour): number {
  const { most } = PAPERS[paper];
  if (width > 8.4 * INCH) return most.widest;
  if (width < 8.2 * INCH) return most.usual;
  return height > 11 * INCH ? most.a4 : most.low;
}

/** Why the press would turn a book of this size away, a sentence each. */
export function pressWarnings(trim: Extent, pages: number, paper: PaperColour): string[] {
  const most = mostPages(trim, paper);
  const [width, height] = [trim.width, trim.height].map((side) => Number((side / INCH).toFixed(2)));
  const warnings = [];
  if (width < 4 || width > 8.5 || height < 6 || height > 11.69) {
    warnings.push(`The trim is ${width}x${height} inches, but KDP prints from 4x6 to 8.5x11.69.`);
  }
  if (pages < LEAST_PAGES) {
    warnings.push(`The book has ${pages} pages, but KDP binds no fewer than ${LEAST_PAGES}. Add puzzles or hints.`);
  } else if (pages > most) {
    warnings.push(
      `The book has ${pages} pages, but KDP binds at most ${most} of this size on ${paper} paper. Split it.`,
    );
  }
  return warnings;
}
