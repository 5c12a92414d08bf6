// A text grid as people type it: without its first line, without spaces, or in a spreadsheet with its blanks left empty.
import { sizeName } from "../../board/types.js";
import { itemsOf, type Line } from "../../codecs/tables/rows.js";
import type { Genre, Puzzle } from "../../genre/genre.js";
import { GENRES } from "../../genres/index.js";
import { times } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { guessed, provided, withoutProviso } from "../proviso.js";
import { columnsOf, filledLength, isNumbering, numbersColumns, raggedRow, tableCells, tableOf } from "./cells.js";
import { readGrid } from "./grid.js";
import { refusal, type Found, type Lines, type TextLine } from "./lines.js";

const LEAST_SIDE = 4;

/** A puzzle whose edges are in doubt. Read with the wrong ones, it would hardly have one solution. */
export function ifUnique(puzzle: Puzzle, doubt: string, advice: string): Puzzle {
  return provided(withoutProviso(puzzle), async ({ count, tell }) => {
    const reading = `a ${sizeName(puzzle.size)} ${puzzle.genre}`;
    const found = await count(puzzle, 2);
    if (found === 1) return tell(`${doubt}, and is read as ${reading}`);
    const outcome = found === 0 ? "it has no solution" : found === 2 ? "it has several solutions" : found;
    throw new FormatFault(`${doubt}, and as ${reading} ${outcome}. ${advice}`);
  });
}

/** None for a line of words, such as "Queens". */
function itemsIn(line: TextLine): string[] {
  const isCompact = /^([A-Z\d]+|[a-z\d]+|[-.\dwbx#?]+)$/.test(line.text);
  const items = tableCells(line) ?? (isCompact ? [...line.text] : itemsOf(line.text));
  return items.length > 200 || items.some((item) => item.length > 7 || /\p{L}{3}/u.test(item)) ? [] : items;
}

/** Whether a row under a first line that gives this `width` is not spelt as a text grid's are. */
export function isRetyped(line: TextLine, width: number, room: number): boolean {
  const { length } = itemsIn(line);
  return (
    width >= LEAST_SIDE &&
    itemsOf(line.text).length !== width &&
    (tableCells(line) ? length + room >= width : length === width)
  );
}

/** Only a table's short rows are filled up to the `width`. */
function asLines(table: readonly string[][], [first]: readonly TextLine[], width: number): Line[] {
  const least = tableCells(first) ? width : 0;
  return table.map((cells, row) => ({
    text: times(Math.max(least, filledLength(cells)), (col) => cells[col] || "-").join(" "),
    number: first.number - first.emptyRows + row,
  }));
}

/** The rows from the next line on. A blank line or an empty row ends them once there are `least`. */
function takeRows(lines: Lines, least: number, most = Infinity): Promise<TextLine[]> {
  let height = 0;
  return lines.takeWhile((line) => {
    height += line.emptyRows;
    return height < (line.afterGap ? least : most) && ++height > 0 && itemsIn(line).length > 1;
  });
}

/** The grid under a `head`, whose next line `isRetyped`. */
export async function retypedGrid(head: Line, lines: Lines, given: Genre | undefined, room: number): Promise<Found> {
  const [height, width] = itemsOf(head.text).map(Number);
  const rows = await takeRows(lines, height);
  const table = tableOf(rows, 0, itemsIn);
  const body = tableOf(rows, Math.min(lines.emptyRows + room, Math.max(0, height - table.length)), itemsIn);
  return faultIn(rows) ?? { line: head.number, read: () => readGrid([head, ...asLines(body, rows, width)], given) };
}

function faultIn(rows: readonly TextLine[]): Found | undefined {
  const ragged = tableCells(rows[0]) ? raggedRow(rows) : undefined;
  return ragged && refusal(rows[0].number, `line ${ragged.number} does not have as many cells as the other rows`);
}

/** The grid whose top row is `first`. Undefined, with no more lines passed, if none begins there. */
export async function headlessGrid(
  first: TextLine,
  lines: Lines,
  given: Genre | undefined,
): Promise<Found | undefined> {
  const top = itemsIn(first);
  const next = await lines.peek();
  if (top.length < LEAST_SIDE || next === undefined) return undefined;
  const isTable = tableCells(first) !== null;
  // Letters alone are colours, and one such square may follow another at once.
  const isColours = given ? given.formats?.textGrid?.letters : /^[A-Z]+$/i.test(top.join("")) && !top.includes("");
  const genre = given ?? GENRES.find(({ formats }) => isColours && formats?.textGrid?.letters);
  const isLike = itemsIn(next).length === top.length || (given && (isTable || isColours) && itemsIn(next).length > 1);
  if (!isLike || (!genre && !isTable && !/\s/.test(first.text))) return undefined;

  const isHeaded = numbersColumns(top) && !isColours;
  const above = isTable && first.number - first.emptyRows === 1 ? first.emptyRows : 0;
  const side = isColours ? filledLength(top) : top.length;
  const more = await takeRows(lines, side - above - Number(!isHeaded), isColours ? side - 1 : Infinity);
  const rows = [{ ...first, emptyRows: above }, ...more];
  const isColourSquare = rows.length === side && rows.every((row) => /^[A-Z]+$/i.test(itemsIn(row).join("")));
  if (more.length === 0 || (isColours && !given && !isColourSquare)) return void lines.putBack(more);

  let table = tableOf(rows, 0, itemsIn);
  if (isHeaded && table.length > top.filter(Boolean).length) table = table.slice(1);
  const [edge, ...rest] = columnsOf(table);
  if (isNumbering(edge) && rest.length >= edge.length) table = table.map((cells) => cells.slice(1));
  // Empty rows and columns at a table's end count as far as they make it square.
  const [used, all] = [filledLength, (cells: string[]) => cells.length].map((size) => Math.max(...table.map(size)));
  while (table.length < all && table.length < rows.length + above + lines.emptyRows) table.push([]);
  const width = isColours ? side : isTable ? Math.max(used, Math.min(all, table.length)) : table[0].length;
  const height = isColours ? side : table.length;
  const isSure =
    height === width && !more.some(({ afterGap }) => afterGap) && !table.some((cells) => cells.includes(""));

  const read = (): Puzzle => {
    const puzzle = readGrid(
      [{ text: `${height} ${width}`, number: first.number }, ...asLines(table, rows, width)],
      genre,
    );
    if (!isSure && !isColours)
      return ifUnique(puzzle, "the grid does not give its size", "Put its height and width on a line above it");
    return genre && !given ? guessed(puzzle, "square of letters") : puzzle;
  };
  return faultIn(rows) ?? { line: first.number, read };
}
