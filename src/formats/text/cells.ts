// A line as a row of cells: in a spreadsheet's table, between bars, or drawn with spaces and a frame.
import { remembered } from "../../util/arrays.js";
import { fieldsOf } from "./csv.js";
import type { TextLine } from "./lines.js";

const BARS = /[|│┃║!]+/;
const LONGEST_ROW = 2000;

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

/** Whether labels count up from 0, 1 or A, perhaps after a word as in "c1". */
export function isNumbering(labels: readonly string[]): boolean {
  const values = labels.map((label) =>
    /^[A-Z]$/i.test(label) ? parseInt(label, 36) - 9 : Number(/^\D*(\d+)$/.exec(label)?.[1]),
  );
  return values.length > 3 && values[0] <= 1 && values.every((value, index) => value === values[0] + index);
}

/** Whether a row numbers the columns. A word may stand in the corner. */
export function numbersColumns(cells: readonly string[]): boolean {
  const labels = cells.filter(Boolean);
  return isNumbering(labels) || (/^\D/.test(labels[0]) && isNumbering(labels.slice(1)));
}

/** The rows' cells, with the empty rows above each and `below` the last. */
export function tableOf(rows: readonly TextLine[], below: number, cellsIn = cellsOf): string[][] {
  const empty = (count: number): string[][] => Array.from({ length: Math.min(count, 200) }, () => []);
  return [...rows.flatMap((row) => [...empty(row.emptyRows), cellsIn(row)]), ...empty(below)];
}

export function columnsOf(table: readonly (readonly string[])[]): string[][] {
  const width = Math.max(0, ...table.map(({ length }) => length));
  return Array.from({ length: width }, (_, col) => table.map((cells) => cells[col] ?? ""));
}

/** How many cells there are up to the last that holds anything. */
export function filledLength(cells: readonly string[]): number {
  return cells.findLastIndex(Boolean) + 1;
}

/** A row whose cells may have slipped, since it has more or fewer than most. Editors may trim the ends of rows. */
export function raggedRow(rows: readonly TextLine[]): TextLine | undefined {
  const table = rows.map(cellsOf);
  if (table.every((cells) => filledLength(cells) === filledLength(table[0]))) return undefined;
  const isTrimmed = (cells: string[]): boolean => cells.at(-1) !== "" && !cells.some((cell) => /^[0.-]$/.test(cell));
  if (rows.every(tableCells) && table.every(isTrimmed) && table.flat().includes("")) return undefined;
  const usual = table.map(({ length }) => length).sort((one, other) => one - other)[table.length >> 1];
  const isLastOfTabs = (row: TextLine): boolean => row === rows.at(-1) && row.raw.includes("\t");
  return rows.find((row) => cellsOf(row).length > usual || (cellsOf(row).length < usual && !isLastOfTabs(row)));
}
