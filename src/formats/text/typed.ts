// A text grid as people type it: without its first line, without spaces, or in a spreadsheet with its blanks left empty.
import { itemsOf, type Line } from "../../codecs/tables/rows.js";
import type { Genre, Puzzle } from "../../genre/genre.js";
import { GENRES } from "../../genres/index.js";
import { times } from "../../util/arrays.js";
import { guessed } from "../proviso.js";
import { tableCells } from "./cells.js";
import { readGrid } from "./grid.js";
import type { Found, Lines, TextLine } from "./lines.js";
import {
  checkEven,
  filledLength,
  ifUnique,
  isFilled,
  isNumbering,
  tableOf,
  takeRows,
  withoutHeader,
  withoutRowLabels,
  type Cells,
} from "./table.js";

const LEAST_SIDE = 4;
/** How many empty lines at the far edge of a grid a spreadsheet may have left out. */
const MOST_LOST = 2;

/** None for a line of words, such as "Queens". */
function itemsIn(line: TextLine): string[] {
  const isCompact = /^([A-Z\d]+|[a-z\d]+|[-.\dwbx#?]+)$/.test(line.text);
  const items = tableCells(line) ?? (isCompact ? [...line.text] : itemsOf(line.text));
  return items.length > 200 || items.some((item) => item.length > 7 || /\p{L}{3}/u.test(item)) ? [] : items;
}

const isRow = (line: TextLine): boolean => itemsIn(line).length > 1;

/** The `table` that these rows make, under a `head`. A spreadsheet's short rows are filled up to the head's width. */
function readTable(head: Line, table: readonly Cells[], rows: readonly TextLine[], genre?: Genre): Puzzle {
  const [first] = rows;
  const width = tableCells(first) ? Number(itemsOf(head.text)[1]) : 0;
  if (width > 0) checkEven(rows);
  const body = table.map((cells, row) => ({
    text: times(Math.max(width, filledLength(cells)), (col) => cells[col] || "-").join(" "),
    number: first.number - first.emptyRows + row,
  }));
  return readGrid([head, ...body], genre);
}

/** The grid under a `head`. Undefined, with no more lines passed, if its rows are spelt as a text grid's are. */
export async function retypedGrid(head: Line, lines: Lines, given: Genre | undefined): Promise<Found | undefined> {
  const [height, width] = itemsOf(head.text).map(Number);
  const first = await lines.take((line) => {
    const { length } = itemsIn(line);
    const fits = tableCells(line) ? length + MOST_LOST >= width : length === width;
    return fits && width >= LEAST_SIDE && itemsOf(line.text).length !== width;
  });
  if (first === undefined) return undefined;
  const rows = await takeRows(first, lines, isRow, (taken) => height - tableOf(taken, 0, itemsIn).length);
  const missing = Math.max(0, height - tableOf(rows, 0, itemsIn).length);
  const isCut = missing > lines.emptyRows;
  const below = Math.min(missing, lines.emptyRows + (tableCells(first) ? MOST_LOST : 0));
  const read = (): Puzzle => {
    const puzzle = readTable(head, tableOf(rows, below, itemsIn), rows, given);
    return isCut
      ? ifUnique([puzzle], "the grid's last row is empty or lost", 'If it is empty, type a "-" in it')
      : puzzle;
  };
  return { line: head.number, read };
}

/** The grid whose top row is `first`. Undefined, with no more lines passed, if none begins there. */
export async function headlessGrid(first: TextLine, lines: Lines, given?: Genre): Promise<Found | undefined> {
  const top = itemsIn(first);
  const next = await lines.peek();
  if (top.length < LEAST_SIDE || next === undefined) return undefined;
  const isTable = tableCells(first) !== null;
  const isLetters = (cells: Cells): boolean => cells.every((cell) => /^[A-Z]+$/i.test(cell));
  // Letters alone are colours, and one such square may follow another at once.
  const isColours = given ? given.formats?.textGrid?.letters : isLetters(top);
  const genre = given ?? GENRES.find(({ formats }) => isColours && formats?.textGrid?.letters);
  const isLike = itemsIn(next).length === top.length || (given && (isTable || isColours) && isRow(next));
  if (!isLike || (!genre && !isTable && !/\s/.test(first.text))) return undefined;

  // Empty rows above a table are a part of it only at the top of a file.
  const start = { ...first, emptyRows: first.number - first.emptyRows === 1 ? first.emptyRows : 0 };
  const side = isColours ? filledLength(top) : top.length + Number(isNumbering(top));
  const room = (taken: readonly TextLine[]): number => side - tableOf(taken, 0, itemsIn).length;
  const rows = await takeRows(start, lines, isRow, room, isColours ? side - 1 : undefined);
  const isColourSquare = rows.length === side && rows.map(itemsIn).every(isLetters);
  if (rows.length < 2 || (isColours && !given && !isColourSquare)) return void lines.putBack(rows.slice(1));

  const whole = tableOf(rows, lines.emptyRows, itemsIn);
  const isSparse = rows.some((row) => itemsIn(row).includes(""));
  const isLabels = (): boolean => isSparse && !isColours;
  const table = isTable ? withoutRowLabels(withoutHeader(whole, isLabels), isLabels) : withoutHeader(whole, isLabels);
  // Empty rows and columns at a table's end count as far as they make it square.
  const used = { height: table.findLastIndex(isFilled) + 1, width: Math.max(...table.map(filledLength)) };
  const square = Math.min(table.length, table[0]?.length ?? 0);
  const [height, width] = [used.height, used.width].map((length) => (isColours ? side : Math.max(length, square)));
  const isSure = isColours || (height === width && !isSparse && !rows.slice(1).some(({ afterGap }) => afterGap));

  const read = (): Puzzle => {
    const puzzle = readTable({ text: `${height} ${width}`, number: first.number }, table.slice(0, height), rows, genre);
    if (!isSure)
      return ifUnique([puzzle], "the grid does not give its size", "Put its height and width on a line above");
    return genre && !given ? guessed(puzzle, "square of letters") : puzzle;
  };
  return { line: first.number, read };
}
