// Rows of cells as a table, whatever the genre: where they end, and which of them only number the others.
import { sizeName } from "../../board/types.js";
import type { Puzzle } from "../../genre/genre.js";
import { countOf, times } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import { outcomeOf, provided } from "../proviso.js";
import { cellsOf, tableCells } from "./cells.js";
import type { Lines, TextLine } from "./lines.js";

export type Cells = readonly string[];

/** More than any board has. */
const MOST_ROWS = 400;

export const isFilled = (cells: Cells): boolean => cells.some(Boolean);

/** How many cells there are up to the last that holds anything. */
export const filledLength = (cells: Cells): number => cells.findLastIndex(Boolean) + 1;

export function columnsOf(table: readonly Cells[]): string[][] {
  return times(Math.max(0, ...table.map(({ length }) => length)), (col) => table.map((cells) => cells[col] ?? ""));
}

/** Whether cells count up from 0, 1 or A, perhaps after a word as in "c1". A word may stand in the corner. */
export function isNumbering(cells: Cells): boolean {
  const values = cells
    .filter(Boolean)
    .map((label) => (/^[A-Z]$/i.test(label) ? parseInt(label, 36) - 9 : Number(/^\D*(\d+)$/.exec(label)?.[1])))
    .filter((value, index) => index > 0 || !Number.isNaN(value));
  return values.length > 3 && values[0] <= 1 && values.every((value, index) => value === values[0] + index);
}

/**
 * `first` and the lines after it that `belong`. Blank lines may part the bands of a board as well as boards, so the
 * lines after one are taken only if they fit in the `room` that is left for rows.
 */
export async function takeRows(
  first: TextLine,
  lines: Lines,
  belongs: (line: TextLine) => boolean,
  room: (taken: readonly TextLine[]) => number,
  most = MOST_ROWS,
): Promise<TextLine[]> {
  const takeRun = (mayGap: boolean): Promise<TextLine[]> =>
    lines.takeWhile((line, count) => count < most && (!line.afterGap || (mayGap && count === 0)) && belongs(line));
  const taken = [first, ...(await takeRun(false))];
  while (room(taken) > 0 && taken.length < MOST_ROWS) {
    const run = await takeRun(true);
    if (run.length === 0 || room([...taken, ...run]) < 0) return (lines.putBack(run), taken);
    taken.push(...run);
  }
  return taken;
}

/** The rows' cells, with the empty rows above each and `below` the last. */
export function tableOf(rows: readonly TextLine[], below: number, cellsIn: (line: TextLine) => Cells): Cells[] {
  const empty = (count: number): Cells[] => times(Math.min(count, MOST_ROWS), () => []);
  return [...rows.flatMap((row) => [...empty(row.emptyRows), cellsIn(row)]), ...empty(below)];
}

/** Whether a numbering cannot be a line of the board that has these `others`. */
export type IsLabels = (edge: Cells, others: readonly Cells[]) => boolean;

/** Without a first row that numbers the columns. It does if a whole board lies below it, or if it `isLabels`. */
export function withoutHeader(table: readonly Cells[], isLabels: IsLabels): readonly Cells[] {
  const top = table.findIndex(isFilled);
  const [edge = [], rest] = [table[top], table.slice(top + 1)];
  const count = countOf(edge, Boolean);
  const numbersAll = isNumbering(edge) && count + 1 >= countOf(columnsOf(table), isFilled);
  return numbersAll && (countOf(rest, isFilled) >= count || isLabels(edge, rest)) ? rest : table;
}

/** The same for a first column that numbers the rows. All rows come out with one length. */
export function withoutRowLabels(table: readonly Cells[], isLabels: IsLabels): Cells[] {
  return columnsOf(withoutHeader(columnsOf(table), isLabels));
}

/** Refuses a row whose cells may have slipped, since it has more or fewer than most. Editors may trim the ends of rows. */
export function checkEven(rows: readonly TextLine[]): void {
  const table = rows.map(cellsOf);
  if (table.every((cells) => filledLength(cells) === filledLength(table[0]))) return;
  const isTrimmed = (cells: Cells): boolean => cells.at(-1) !== "" && !cells.some((cell) => /^[0.-]$/.test(cell));
  if (rows.every(tableCells) && table.every(isTrimmed) && table.flat().includes("")) return;
  const usual = table.map(({ length }) => length).sort((one, other) => one - other)[table.length >> 1];
  const isLastOfTabs = (row: TextLine): boolean => row === rows.at(-1) && row.raw.includes("\t");
  const row = rows.find((row, at) => table[at].length > usual || (table[at].length < usual && !isLastOfTabs(row)));
  if (row)
    throw new FormatFault(`line ${row.number} (${quoted(row.text)}) does not have as many cells as the other rows`);
}

/** The first of some readings in `doubt` that has one solution, as a wrong one hardly would. */
export function ifUnique(readings: readonly Puzzle[], doubt: string, advice: string): Puzzle {
  const nameOf = ({ size, genre }: Puzzle): string => `a ${sizeName(size)} ${genre}`;
  return provided(readings[0], async ({ count, tell }) => {
    const outcomes: string[] = [];
    for (const puzzle of readings) {
      const found = await count(puzzle, 2);
      if (found === 1) return (tell(`${doubt}. It is read as ${nameOf(puzzle)} with one solution`), puzzle);
      outcomes.push(outcomeOf(found));
    }
    throw new FormatFault(`${doubt}, and as ${nameOf(readings[0])} ${outcomes[0]}. ${advice}`);
  });
}
