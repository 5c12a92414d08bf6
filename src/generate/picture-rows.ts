// A user's picture as cells: from rows of text as people type them, and from pixels.
import type { Size } from "../board/types.js";
import { times } from "../util/arrays.js";
import { InputError } from "../util/errors.js";
import type { Pattern } from "./pattern.js";

const MOST_LINES = 200;
const FILLED = /^[#xX*@1█■▓⬛]$/u;
const BLANK = /^[-._0·□░⬜]$/u;

/**
 * Spaces only part the cells of a picture that has signs for its blank ones. In any other they are the blanks, and rows
 * may end early. A spreadsheet's cells are parted by tabs, commas or semicolons, and may be empty.
 */
export function readPicture(lines: unknown): Pattern {
  if (!Array.isArray(lines) || lines.length > MOST_LINES || lines.some((line) => typeof line !== "string")) {
    const advice = typeof lines === "string" ? " No file can be read here." : "";
    throw new InputError(`A picture is a list of at most ${MOST_LINES} rows, such as ["#..#", ".##."].${advice}`);
  }
  const all = (lines as string[]).map((text, index) => ({
    text: text.replace(/[\ufe0f\ufeff\r]/g, ""),
    number: index + 1,
  }));
  const drawn = all.filter(({ text }) => !/^\s*(```\w*)?\s*$/.test(text));
  const hasBlanks = drawn.some(({ text }) => [...text].some((sign) => BLANK.test(sign)));
  const isTable = drawn.some(({ text }) => (hasBlanks ? /\S\s*[,;]|^[,;]/ : /[,;\t]/).test(text));
  const cellsOf = (text: string): string[] =>
    isTable
      ? text.split(/[,;\t]/).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"))
      : [...(hasBlanks ? text.replace(/\s/g, "") : text.trimEnd())];
  const used = hasBlanks ? drawn : all.slice((drawn[0]?.number ?? 1) - 1, drawn.at(-1)?.number ?? 0);
  const rows = used.map(({ text }) => cellsOf(text));
  const width = Math.max(0, ...rows.map(({ length }) => length));
  rows.forEach((row, index) => {
    const where = `Line ${used[index].number} of the picture`;
    const stray = row.find((sign) => sign.trim() !== "" && !FILLED.test(sign) && !BLANK.test(sign));
    if (stray)
      throw new InputError(
        `${where} holds ${JSON.stringify(stray.slice(0, 20))}. Write # for a shaded cell and . for a blank one.`,
      );
    if (hasBlanks && row.length !== rows[0].length)
      throw new InputError(`${where} has ${row.length} cells, but the first has ${rows[0].length}.`);
  });
  const cells = rows.flatMap((row, index) =>
    row.flatMap((sign, col) => (FILLED.test(sign) ? index * width + col : [])),
  );
  if (cells.length === 0)
    throw new InputError("The picture has no shaded cell. Write # for one, and . for a blank one.");
  return { size: { width, height: rows.length }, cells };
}

/** Four bytes a pixel, in reading order: red, green, blue and opacity. */
export interface Pixels extends Size {
  data: Uint8Array;
}

/** The value that best parts a histogram in two (Otsu), and how far apart the means of the parts are. */
function split(histogram: Float64Array): { above: number; contrast: number } {
  const [count, sum] = [0, 1].map((power) =>
    histogram.reduce((all, each, value) => all + each * (power ? value : 1), 0),
  );
  let [best, low, lowSum] = [{ above: 255, contrast: 0, worth: 0 }, 0, 0];
  histogram.forEach((each, value) => {
    [low, lowSum] = [low + each, lowSum + each * value];
    const contrast = low > 0 && low < count ? (sum - lowSum) / (count - low) - lowSum / low : 0;
    const worth = low * (count - low) * contrast * contrast;
    if (worth > best.worth) best = { above: value, contrast, worth };
  });
  return best;
}

/** Tones that differ by less, out of 255, are one tone with some grain. */
const [FAINTEST, DISTINCT] = [8, 64];

/** 1 for each pixel that is dark for this picture. In a cut-out of one tone, even white, it is the whole cut-out. */
function inkOf({ data }: Pixels): Uint8Array {
  const darkness = new Uint8Array(data.length / 4);
  const [all, solid] = [new Float64Array(256), new Float64Array(256)];
  let clear = 0;
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
    const own = 255 - Math.round(0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2]);
    all[(darkness[pixel] = Math.round((own * data[at + 3]) / 255))]++;
    if (data[at + 3] < 128) clear++;
    else solid[own]++;
  }
  if (clear > 0 && clear < darkness.length && split(solid).contrast < DISTINCT)
    return darkness.map((_, pixel) => Number(data[4 * pixel + 3] >= 128));
  const { above, contrast } = split(all);
  if (contrast < FAINTEST) throw new InputError("The picture is all one tone, so it has nothing to shade.");
  return darkness.map((value) => Number(value > above));
}

/** Thin lines fill no cell by half. So where those that are half full hold less of the ink than the first share, the fullest are shaded that hold the second. */
const [SOLID_SHARE, LINE_SHARE] = [0.6, 0.88];

/** The picture as rows of # and ., as large as fits the board without stretching, and in its middle. */
export function rowsOfPixels(pixels: Pixels, board: Size): string[] {
  const ink = inkOf(pixels);
  const scale = Math.min(board.width / pixels.width, board.height / pixels.height);
  /** For each cell along a side, the first pixel and the one after the last. A cell in the margin has none. */
  const spans = (side: "width" | "height"): number[][] => {
    const length = Math.max(Math.round(pixels[side] * scale), 1);
    const [margin, step] = [(board[side] - length) >> 1, pixels[side] / length];
    return times(board[side], (cell) => {
      const at = cell - margin;
      if (at < 0 || at >= length) return [0, 0];
      const middle = Math.floor((at + 0.5) * step);
      return step < 1 ? [middle, middle + 1] : [Math.round(at * step), Math.round((at + 1) * step)];
    });
  };
  const columns = spans("width");
  const covers = spans("height").map(([top, bottom]) =>
    columns.map(([left, right]) => {
      let count = 0;
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) count += ink[y * pixels.width + x];
      return count && count / (bottom - top) / (right - left);
    }),
  );
  const sorted = covers.flat().sort((a, b) => b - a);
  const heldFrom = (least: number): number => sorted.reduce((sum, cover) => sum + (cover >= least ? cover : 0), 0);
  const total = heldFrom(0);
  const least =
    heldFrom(0.5) >= SOLID_SHARE * total ? 0.5 : sorted.find((cover) => heldFrom(cover) >= LINE_SHARE * total);
  return covers.map((row) => row.map((cover) => (cover >= (least ?? 0.5) ? "#" : ".")).join(""));
}
