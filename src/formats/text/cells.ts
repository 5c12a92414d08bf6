// A line as a row of cells: in a spreadsheet's table, between bars, or drawn with spaces and a frame.
import { CsvError, parse } from "csv-parse/sync";
import { remembered } from "../../util/arrays.js";
import type { TextLine } from "./lines.js";

const BARS = /[|│┃║!]+/;
const LONGEST_ROW = 2000;

/** Null if the row ends inside quotes or, under `isStrict`, has a quote out of place. */
export function fieldsOf(row: string, delimiter: string | string[], isStrict = false): string[] | null {
  try {
    const [fields = []] = parse(row, { delimiter, record_delimiter: "\n", relax_quotes: !isStrict, trim: true, to: 1 });
    return fields.map((field) => field.trim());
  } catch (error) {
    if (error instanceof CsvError) return null;
    throw error;
  }
}

/** A line of dashes, or the top of a frame of stars. */
export function isRule(text: string): boolean {
  const hasLine = /[-–—=] ?[-–—=]|\+-\+|[─━═]|^\*{5,35}$/.test(text);
  return hasLine && /^[-–—=+*|!.:'\s\u2500-\u257f]+$/.test(text) && !text.includes("..");
}

/** Without what a spreadsheet or a keyboard makes of a small number: '4, 4.0, 4E+00 or a wide digit. */
function plain(field: string): string {
  const text = field.normalize("NFKC").trim().replace(/^'/, "");
  return /^\d\d?([.,]\d+)?(e\+?0*[01])?$/i.test(text) ? String(Number(text.replace(",", "."))) : text;
}

/** The cells of a row in which each has a field, so that an empty one is a blank. Null for any other line. */
export const tableCells = remembered(({ raw, text }: TextLine): string[] | null => {
  if (text.length > LONGEST_ROW) return null;
  if (/[|│┃║]/.test(text)) {
    // Eight bars among digits part nine cells. Other rows may have a frame, and double bars between their boxes.
    const isUnframed = /^( ?\d? ?\|){8} ?\d?$/.test(text);
    const fields = isUnframed ? text.split("|") : text.replace(/^[|│┃║]+|[|│┃║]+$/g, "").split(BARS);
    const isTable = fields.length >= 4 && fields.every((field) => /^(.?|[a-z]?\d\d?)$/i.test(field.trim()));
    return isTable ? fields.map(plain) : null;
  }
  const delimiter = ["\t", ";", ","].find((each) => raw.split(each).length >= 4);
  const fields = delimiter === undefined ? null : fieldsOf(raw, delimiter);
  // Tabs may also just indent a line.
  if (fields === null || (delimiter === "\t" && !text.includes("\t") && /\S\s*\S\s*\S\s*\S/.test(text))) return null;
  return fields.map(plain);
});

/** A framed row whose blanks are spaces, as in "| 5 3   |   7   |", with full stops for them. */
function withDots(text: string): string {
  const boxes = text.split(BARS).slice(1, -1);
  const isFramed = boxes.length > 1 && BARS.test(text[0]) && boxes.every(({ length }) => length === boxes[0].length);
  if (!isFramed || /[^\d ]|0/.test(boxes.join(""))) return text;
  const [, cell] =
    (
      [
        [/^( .){2,4} $/, / (.)/g],
        [/^( . ){2,3}$/, / (.) /g],
        [/^.{2,3}$/, /(.)/g],
      ] as const
    ).find(([shape]) => boxes.every((box) => shape.test(box))) ?? [];
  return cell ? boxes.map((box) => box.replace(cell, (_, char: string) => char.trim() || ".")).join("|") : text;
}

/** A drawn row's cells, in the groups that its bars make. A large board's numbers may be written out. */
export const drawnGroups = remembered(({ text }: TextLine): string[][] => {
  if (text.length > LONGEST_ROW) return [];
  // Stars are blanks in a row of nine that has no others, and otherwise a frame.
  const hasStarBlanks = /^[1-9*]{9}$/.test(text.replace(/[\s|]/g, ""));
  const groups = withDots(text.normalize("NFKC").replace(/^r(ow ?)?(?=\d)/i, ""))
    .split(hasStarBlanks ? BARS : /[|!+*\u2500-\u257f]+/)
    .map((group) => group.match(/[^\s,;:"]+/g) ?? []);
  const isLarge = groups.flat().length > 9;
  return groups
    .map((items) => items.flatMap((item) => (isLarge && /^1[0-6]$/.test(item) ? item : [...item])))
    .filter((cells) => cells.length > 0);
});

export function cellsOf(line: TextLine): string[] {
  return tableCells(line) ?? drawnGroups(line).flat();
}
