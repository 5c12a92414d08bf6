// The picture for a shared link: the board as a player first sees it, and a few words, in the site's brand.
import type { Puzzle } from "../genre/genre.js";
import type { Words } from "../language/words.js";
import { inkOn, USUAL_ACCENT, type Brand, type Logo } from "./brand.js";
import { drawUnplayed } from "./drawing.js";
import { setText } from "./fonts.js";
import { CELL } from "./markup.js";
import { logoPng, svgToPng } from "./png.js";
import { toSvg } from "./svg.js";

export interface PreviewWords {
  site: string;
  heading: string;
  lines: string[];
}

/** The size that Open Graph's readers ask for. */
const [WIDTH, HEIGHT] = [1200, 630];
const BOARD = { x: 630, y: 60, side: 510 };
const TEXT = { x: 64, width: 500 };
const LOGO = { width: 420, height: 80 };
/** Letters are placed one by one from the left, which would garble these scripts. */
const JOINED = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Nko}]/u;

/** Type sizes: of a heading on one line, and on two. */
const HEADING = { one: 84, two: 58 };

function emsOf(text: string, bold: boolean): number {
  const { width, em } = setText(text, bold);
  return width / em;
}

/** One line, made smaller and then shorter until it fits. Text that the font cannot set is left out. */
function line(text: string, y: number, largest: number, colour: string, bold = false): string {
  const { glyphs, em } = setText(text, bold);
  if (JOINED.test(text) || glyphs.some(({ glyph }) => glyph.id === 0)) return "";
  const size = Math.max(largest / 2, Math.min(largest, TEXT.width / emsOf(text, bold)));
  const letters = [...text];
  while (emsOf(letters.join(""), bold) * size > TEXT.width + 1) letters.splice(-2, 2, "…");
  const outlines = setText(letters.join(""), bold).glyphs.map(
    ({ glyph, x }) => `<path transform="translate(${x})" d="${glyph.path.toSVG()}"/>`,
  );
  const scale = size / em;
  return `<g fill="${colour}" transform="matrix(${scale} 0 0 ${-scale} ${TEXT.x} ${y})">${outlines.join("")}</g>`;
}

/** A long one is broken in two, as evenly as its spaces allow. `y` is the baseline of its last line. */
function headingLines(text: string, y: number, colour: string): string {
  const widthOf = (parts: string[]): number => Math.max(...parts.map((part) => emsOf(part, true)));
  const breaks = [...text.matchAll(/ /g)].map(({ index }) => [text.slice(0, index), text.slice(index + 1)]);
  const [halves] = breaks.sort((one, other) => widthOf(one) - widthOf(other));
  if (!halves || widthOf([text]) * HEADING.two <= TEXT.width) return line(text, y, HEADING.one, colour, true);
  const size = Math.max(HEADING.one / 2, Math.min(HEADING.two, TEXT.width / widthOf(halves)));
  const lines = halves.map((half, place) => line(half, y - 1.15 * size * (1 - place), size, colour, true));
  return lines.includes("") ? "" : lines.join("");
}

/** On a white plate, since a logo often has the accent's own colour. */
async function logoPlate(logo: Logo): Promise<string> {
  const scale = Math.min(LOGO.width / logo.width, LOGO.height / logo.height);
  const [width, height] = [logo.width * scale, logo.height * scale];
  const png = (await logoPng(logo, width)).toString("base64");
  return (
    `<g transform="translate(${TEXT.x} ${BOARD.y - 20})"><rect width="${width + 32}" height="${LOGO.height + 32}" rx="18" fill="#fff"/>` +
    `<image x="16" y="${16 + (LOGO.height - height) / 2}" width="${width}" height="${height}" href="data:image/png;base64,${png}"/></g>`
  );
}

export async function previewPng(
  puzzle: Puzzle,
  { site, heading, lines }: PreviewWords,
  { logo, accent = USUAL_ACCENT }: Brand = {},
  words?: Words,
): Promise<Buffer> {
  const ink = inkOn(accent);
  const [quiet, lower] = [`${ink}dd`, logo ? 50 : 0];
  const drawing = { ...drawUnplayed(puzzle, words), inColour: true };
  const cell = BOARD.side / Math.max(drawing.width, drawing.height);
  const left = BOARD.x + (BOARD.side - cell * drawing.width) / 2;
  const top = BOARD.y + (BOARD.side - cell * drawing.height) / 2;
  return svgToPng(
    [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">`,
      `<rect width="${WIDTH}" height="${HEIGHT}" fill="${accent}"/>`,
      `<rect x="${BOARD.x - 20}" y="${BOARD.y - 20}" width="${BOARD.side + 40}" height="${BOARD.side + 40}" rx="28" fill="#fff"/>`,
      `<g transform="translate(${left} ${top}) scale(${cell / CELL})">${toSvg(drawing)}</g>`,
      logo ? await logoPlate(logo) : "",
      line(site, 104 + 2 * lower, 38, quiet, true),
      headingLines(heading, 320 + lower, ink),
      ...lines.map((text, place) => line(text, 390 + lower + 54 * place, 34, place === 0 ? ink : quiet)),
      "</svg>",
    ].join(""),
  );
}
