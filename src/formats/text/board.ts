// A sudoku with a row to a line: drawn, or typed into a spreadsheet, perhaps with numbers along its edges.
import type { Grid } from "../../board/types.js";
import { boxLabels } from "../../codecs/sudoku-board.js";
import type { Genre, Puzzle } from "../../genre/genre.js";
import { countOf, range } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { listed, quoted } from "../../util/text.js";
import { guessed } from "../proviso.js";
import { padStyles } from "../sudokupad/board.js";
import { cellsOf, drawnGroups, isRule, tableCells } from "./cells.js";
import { BLANKS, DIGIT_GENRE, digitPuzzle, DIGITS, lineOf, readDigits } from "./digits.js";
import type { Found, Lines, TextLine } from "./lines.js";
import {
  checkEven,
  columnsOf,
  ifUnique,
  isFilled,
  isNumbering,
  tableOf,
  takeRows,
  withoutHeader,
  withoutRowLabels,
  type Cells,
  type IsLabels,
} from "./table.js";

const BLANK = new RegExp(`^[0.${BLANKS}]$`);
const isSymbol = (cell: string): boolean => /^([1-9A-G]|1[0-6])$/i.test(cell) || BLANK.test(cell);
const hasWord = (text: string): boolean => /(?![a-gxo]{3})\p{L}{3}/iu.test(text.replace(/^row ?(?=\d)/i, ""));
const ADVICE = "For another genre, give --genre";

/** Whether a line can only be a row of a board, after the `label` cells that number it. */
function isRow(line: TextLine, label = 0): boolean {
  const cells = cellsOf(line).slice(label);
  if (!cells.some((cell) => /^\d\d?$/.test(cell) || BLANK.test(cell))) return false;
  if (cells.some(({ length }) => length > 50)) return false;
  if (tableCells(line)) return countOf(cells, isSymbol) > countOf(cells, (cell) => /^\D*\p{L}{4}\D*$/u.test(cell));
  // Sixteen characters without spaces are a whole small board, and twelve a hash.
  const isSpelt = cells.length > 9 ? /\S\s+\S+\s+\S/.test(line.text) : !/[A-G]/i.test(cells.join(""));
  return DIGITS.sides.includes(cells.length) && cells.every(isSymbol) && isSpelt;
}

/** Whether a line is one sign throughout, and so a row of blanks or else a rule. */
function isBare(line: TextLine): boolean {
  return /^([-*–—_])(\1|[\s|])*$/.test(line.text.replace(/^[|\s]+/, ""));
}

/** Whether a board begins with these two lines. */
export function beginsBoard(first: TextLine, next: TextLine | undefined): boolean {
  if (next === undefined || countOf(cellsOf(first), Boolean) > 40) return false;
  const cells = cellsOf(first);
  if (isBare(first) || isRule(first.text))
    return isBare(first) && isRow(first) && cells.length === cellsOf(next).length;
  const isLabelled = /^[01A]$/i.test(cells[0]) && isRow(first, 1);
  return isRow(first) || ((isLabelled || isNumbering(cells)) && (isRule(next.text) || isRow(next) || isRow(next, 1)));
}

/** Digits along a spreadsheet's edge cannot be a part of the board if they would meet their like there. */
function labelsOf(first: TextLine): IsLabels {
  return (edge, others) =>
    edge.some((cell) => /\D/.test(cell)) ||
    (tableCells(first) !== null &&
      edge.some((cell, at) => /^[1-9]/.test(cell) && others.some((cells) => cells[at] === cell)));
}

/** Without the rules among them. A line of dashes is a row if the other rows have dashes for blanks. */
function rowsAmong(lines: readonly TextLine[]): TextLine[] {
  const signs = new Set(lines.flatMap((line) => (isBare(line) || isRule(line.text) ? [] : cellsOf(line))));
  const width = cellsOf(lines[0]).length;
  return lines.filter((line) =>
    isBare(line) ? signs.has(cellsOf(line)[0]) && cellsOf(line).length === width : !isRule(line.text),
  );
}

/** The smallest that the rows allow. One column may number them, and a spreadsheet's may be empty. */
function sideOf(rows: readonly TextLine[]): number {
  const table = rows.map(cellsOf);
  const digits = table.flat().filter((cell) => /^\d$/.test(cell));
  const least = table.flat().includes("")
    ? Math.max(countOf(columnsOf(table), isFilled) - 1, ...digits.map(Number))
    : (table[0]?.length ?? 0) - 1;
  return DIGITS.sides.find((side) => side >= least) ?? least;
}

/** Each way in which a board's rows, or columns, may lie among some that are `filled` or empty. */
function placesOf(filled: readonly boolean[], side: number, mayBeLost: boolean): number[][] {
  const used = range(filled.length).filter((index) => filled[index]);
  if (used.length === side) return [used];
  return range(used[0] + 1)
    .filter((start) => start + side > used.at(-1)! && start + side <= filled.length + Number(mayBeLost))
    .map((start) => range(side).map((index) => start + index));
}

/** How many digits meet their like in a line, or in a box of this height. */
function repeatsIn(cells: Grid<number | null>, boxHeight: number): number {
  const boxes = boxLabels(cells.length, boxHeight);
  const seen = cells.flatMap((row, y) =>
    row.flatMap((digit, x) => (digit ? [`${digit}r${y}`, `${digit}c${x}`, `${digit}b${boxes[y][x]}`] : [])),
  );
  return seen.length - new Set(seen).size;
}

/** Whether the bars or spaces between the cells, or else the rules or gaps between the rows, draw boxes higher than wide. */
function drawsTallBoxes(lines: readonly TextLine[], rows: readonly TextLine[], side: number): boolean {
  const [short, long] = [DIGITS.boxHeight(side), side / DIGITS.boxHeight(side)];
  const drawn = rows.filter((row) => !tableCells(row));
  const isMost = (test: (row: TextLine) => boolean): boolean => 2 * countOf(drawn, test) > drawn.length;
  const isBarredEvery = (width: number) => (row: TextLine) => {
    const [first, ...others] = drawnGroups(row).map(({ length }) => length);
    return [first + side - cellsOf(row).length, ...others].every((length) => length === width || length === 0);
  };
  if (isMost((row) => ![1, short, long, side].some((width) => isBarredEvery(width)(row))))
    throw new FormatFault(`the board's bars do not draw the boxes of a ${DIGIT_GENRE.id}`);
  if (short === long || isMost(isBarredEvery(long))) return false;
  const isSpacedSo = ({ text }: TextLine): boolean =>
    [/\s+/, /\s{2,}/].some((space) => text.split(space).every((box) => box.replace(/\s/g, "").length === short));
  const above = (row: TextLine): TextLine => lines[lines.indexOf(row) - 1];
  const cuts = [
    (row: TextLine) => /[=═━]/.test(above(row).text),
    (row: TextLine) => !rows.includes(above(row)),
    (row: TextLine) => row.afterGap && drawn.includes(row),
  ]
    .map((isCut) => range(rows.length).filter((at) => at > 0 && isCut(rows[at])))
    .find(({ length }) => length > 0);
  const hasTallBands = cuts?.length === short - 1 && cuts.every((at) => at % long === 0);
  return hasTallBands || isMost(isBarredEvery(short)) || isMost(isSpacedSo);
}

function puzzleOf(cells: Grid<number | null>, boxHeight: number, given: Genre | undefined): Puzzle {
  const puzzle = digitPuzzle(cells, given);
  if (boxHeight === DIGITS.boxHeight(cells.length)) return puzzle;
  const { genre, read } = padStyles().find(({ parts }) => parts === undefined)!;
  const regions = boxLabels(cells.length, boxHeight);
  return { ...puzzle, genre: genre.id, clues: read!({ cells, regions, constraints: [] }) };
}

function misfit(table: readonly Cells[], side: number, next?: TextLine): FormatFault {
  const [height, width] = [table, columnsOf(table)].map(
    (lines) => lines.findLastIndex(isFilled) - lines.findIndex(isFilled) + 1,
  );
  const stop =
    next?.afterGap === false ? ` before line ${next.number} (${quoted(next.text.replace(/[,;\t]+$/, ""))})` : "";
  const edges = table.flat().includes("") ? ". If a row or column at its edge is empty, type a 0 there" : "";
  if (DIGITS.sides.includes(side) && height < side && width <= side)
    return new FormatFault(`the board has only ${height} of its ${side} rows${stop || edges}`);
  const sides = listed(DIGITS.sides.map(String));
  return new FormatFault(
    `the board has ${height} rows and ${width} columns, but a ${DIGIT_GENRE.id} has ${sides} of each${edges}. ${ADVICE}`,
  );
}

/** `below` empty rows follow its lines, and then the line `next`. */
function readBoard(lines: readonly TextLine[], below: number, next: TextLine | undefined, given?: Genre): Puzzle {
  const all = rowsAmong(lines);
  const whole = tableOf(all, below, cellsOf);
  const body = withoutHeader(whole, labelsOf(all[0]));
  const rows = all.slice(Number(body !== whole));
  checkEven(rows);
  const table = withoutRowLabels(body, labelsOf(all[0]));
  const side = sideOf(all);
  const wrong = table.flat().find((cell) => cell !== "" && !isSymbol(cell));
  if (wrong !== undefined) {
    const { number } = rows.find((row) => cellsOf(row).includes(wrong))!;
    throw new FormatFault(`line ${number} has ${quoted(wrong)}, which is no digit and no blank. ${ADVICE}`);
  }

  // Where blanks are left empty, so may be a line at the edge. At the far ones, a spreadsheet does not even save it.
  const isSparse = tableCells(rows[0]) !== null && !table.flat().some((cell) => BLANK.test(cell));
  const [down, across] = [table, columnsOf(table)].map((each) => each.map(isFilled));
  const [ys, xs] = [placesOf(down, side, isSparse && !next), placesOf(across, side, isSparse)];
  if (!DIGITS.sides.includes(side) || ys.length === 0 || xs.length === 0) throw misfit(table, side, next);
  const [wide, tall] = [DIGITS.boxHeight(side), side / DIGITS.boxHeight(side)];
  const heights = drawsTallBoxes(lines, rows, side) ? [tall] : isSparse ? [wide, tall] : [wide];
  const squares = ys.flatMap((y) => xs.map((x) => y.map((row) => x.map((col) => table[row]?.[col] ?? ""))));
  const boards = squares.map((square) => readDigits(lineOf(square.flat())));
  const fitting = (height: number): typeof boards => boards.filter((cells) => repeatsIn(cells, height) === 0);
  const height = heights.find((each) => fitting(each).length > 0) ?? heights[0];
  const likely = fitting(height).length > 0 ? fitting(height) : [boards[0]];
  const readings = likely.map((cells) => puzzleOf(cells, height, given));

  const isKnown = (filled: boolean[], [first, ...others]: number[][], beginsTable: boolean): boolean => {
    // Empty lines that part the boxes leave runs of one length. Any other may be a line of the board.
    if (first[side - 1] - first[0] >= side) return new Set(filled.map(Number).join("").match(/1+/g)).size === 1;
    return (filled[first[0]] && filled[first[side - 1]]) || (filled.length === side && (beginsTable || !others.length));
  };
  const isAtTop = body !== whole || rows[0].number - rows[0].emptyRows === 1;
  const doubt = [
    height !== heights[0] && "the board's digits fit only boxes that are higher than wide",
    !(likely.at(-1) === boards[0] && isKnown(down, ys, isAtTop) && isKnown(across, xs, true)) &&
      "the board has an empty or missing row or column",
    isSparse &&
      [squares[0][0], columnsOf(squares[0])[0]].some((edge) => edge.every(Boolean) && isNumbering(edge)) &&
      "the board's first row or column may only number the others",
  ].find(Boolean);
  if (doubt) return ifUnique(readings, doubt, "If it is whole, type a 0 in each of its empty cells");
  // A few repeats are slips, but so many are another kind of puzzle.
  const isSpaced = /\d\D/.test(rows[0].text.replaceAll(".", ""));
  return !given && isSpaced && repeatsIn(boards[0], height) > side ? guessed(readings[0], "board") : readings[0];
}

/** The board that begins with `first`. Undefined, with no more lines passed, if no second row follows. */
export async function boardAt(first: TextLine, lines: Lines, given: Genre | undefined): Promise<Found | undefined> {
  // Damaged rows count, so that the next board starts in its right place.
  const belongs = (line: TextLine): boolean => {
    const cells = cellsOf(line);
    if (isRule(line.text)) return true;
    if (tableCells(first) && tableCells(line)) return isRow(line);
    if (tableCells(first) && cells.length < 4) return /^[\d,;\t]+$/.test(line.text);
    const isLike = Math.abs(cells.length - cellsOf(first).length) <= 3 && 2 * countOf(cells, isSymbol) > cells.length;
    return isLike && !hasWord(line.text);
  };
  const room = (run: readonly TextLine[]): number => {
    const rows = rowsAmong(run);
    const wanted = sideOf(rows) + Number(isNumbering(cellsOf(first)));
    // An empty row among the others may be the one that is wanted.
    return tableOf(rows, 0, cellsOf).length - first.emptyRows === wanted ? 0 : wanted - rows.length;
  };
  const taken = await takeRows(first, lines, belongs, room, 4 * cellsOf(first).length - 1);
  const rows = rowsAmong(taken);
  if (rows.length < 2) return void lines.putBack(taken.slice(1));
  // A row or two too many are a fault, but more begin the next board.
  const side = sideOf(rows);
  if (rows.length >= side + 4) {
    const [top, ...others] = rows.slice(0, side).map(cellsOf);
    const isHeaded = isNumbering(top) && (rows.length % side > 0 || labelsOf(first)(top, others));
    lines.putBack(taken.splice(taken.indexOf(rows[side + Number(isHeaded)])));
  }
  const next = await lines.peek();
  const below = lines.emptyRows;
  return { line: first.number, read: () => readBoard(taken, below, next, given) };
}
