// A sudoku with a row to a line: drawn, or typed into a spreadsheet, perhaps with numbers along its edges.
import { boxLabels } from "../../codecs/sudoku-board.js";
import type { Genre, Puzzle } from "../../genre/genre.js";
import { countOf, range } from "../../util/arrays.js";
import { attempt, FormatFault } from "../../util/errors.js";
import { listed, quoted } from "../../util/text.js";
import { guessed } from "../proviso.js";
import { padStyles } from "../sudokupad/board.js";
import {
  cellsOf,
  columnsOf,
  drawnGroups,
  isNumbering,
  isRule,
  numbersColumns,
  raggedRow,
  tableCells,
  tableOf,
} from "./cells.js";
import { BLANKS, DIGIT_GENRE, digitPuzzle, DIGITS, readDigits, writeDigits } from "./digits.js";
import { ifUnique } from "./headless.js";
import type { Found, Lines, TextLine } from "./lines.js";

const BLANK = new RegExp(`^[0.${BLANKS}]$`);
const isSymbol = (cell: string): boolean => /^([1-9A-G]|1[0-6])$/i.test(cell) || BLANK.test(cell);
const hasWord = (text: string): boolean => /(?![a-gxo]{3})\p{L}{3}/iu.test(text.replace(/^row ?(?=\d)/i, ""));
const ADVICE = "For another genre, give --genre";

/** Whether a line can only be a row of a board, after the `label` cells that number it. */
function isRow(line: TextLine, label = 0): boolean {
  const cells = cellsOf(line).slice(label);
  if (!cells.some((cell) => /^\d\d?$/.test(cell) || BLANK.test(cell))) return false;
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
  if (next === undefined || cellsOf(first).filter(Boolean).length > 40) return false;
  const [cells, below] = [first, next].map(cellsOf);
  if (isBare(first) || isRule(first.text)) return isBare(first) && isRow(first) && cells.length === below.length;
  if (isRow(first) || (/^[01A]$/i.test(cells[0]) && isRow(first, 1) && (isRule(next.text) || isRow(next, 1))))
    return true;
  return numbersColumns(cells) && (isRule(next.text) || isRow(next) || isRow(next, 1));
}

/** Digits along an edge number it only if they cannot be a part of the board, where they would meet their like. */
function clashes(edge: readonly string[], others: readonly (readonly string[])[]): boolean {
  return edge.some((cell, at) => /^[1-9]/.test(cell) && others.some((cells) => cells[at] === cell));
}

function hasHeader(rows: readonly TextLine[]): boolean {
  const [top, ...rest] = rows.map(cellsOf);
  const labels = top.filter(Boolean);
  if (!numbersColumns(top)) return false;
  if (!labels.every((label) => /^\d+$/.test(label))) return true;
  const heights = [rest.length, tableOf(rows.slice(1), 0).length];
  return (
    heights.some((height) => height % labels.length === 0) ||
    (/\d\D+\d\D+\d\D+\d/.test(rows[0].text) && clashes(top, rest))
  );
}

/** Where a board's rows, or columns, lie among some that are `filled` or empty. `room` more would be empty. */
function placeOf(filled: readonly boolean[], side: number, room: number, isAnchored: boolean): number[] | undefined {
  const used = range(filled.length).filter((index) => filled[index]);
  if (used.length === side) return used;
  const starts = range(used[0] + 1).filter(
    (start) => start + side > used.at(-1)! && start + side <= filled.length + room,
  );
  if (starts.length !== 1 && !(isAnchored && starts[0] === 0)) return undefined;
  return range(side).map((index) => starts[0] + index);
}

interface Square {
  cells: string[][];
  /** False if an edge has no digit, and the table does not end there either. */
  isSure: boolean;
  hasLabels: boolean;
}

interface Surroundings {
  isHeaded: boolean;
  /** How many empty rows follow, and the line after them. */
  below: number;
  next?: TextLine;
  /** How many empty rows or columns the end of the file may have lost. */
  room: number;
}

function squareOf(rows: readonly TextLine[], { isHeaded, below, room, next }: Surroundings): Square {
  const ragged = raggedRow(rows);
  if (ragged)
    throw new FormatFault(
      `line ${ragged.number} (${quoted(ragged.text)}) does not have as many cells as the other rows`,
    );
  const table = tableOf(rows, below);
  let columns = columnsOf(table);
  const edge = columns.findIndex((cells) => cells.some(Boolean));
  const [labels, rest] = [columns[edge].filter(Boolean), columns.slice(edge + 1)];
  const hasLabels =
    labels.length === rows.length &&
    isNumbering(labels) &&
    (/\D/.test(labels[0]) ||
      rest.findLastIndex((cells) => cells.some(Boolean)) >= rows.length - 1 ||
      (tableCells(rows[0]) !== null && clashes(columns[edge], rest)));
  if (hasLabels) columns = rest;
  const [down, across] = [columnsOf(columns), columns].map((lines) => lines.map((cells) => cells.some(Boolean)));
  const largest = Math.max(...columns.flat().map((cell) => Number(cell) || 0));
  const isAtTop = isHeaded || rows[0].number - rows[0].emptyRows === 1;
  const isExact = room === 0 && DIGITS.sides.includes(across.length);
  for (const side of isExact ? [across.length] : DIGITS.sides.filter((each) => each >= largest)) {
    const [ys, xs] = [placeOf(down, side, next ? 0 : room, isAtTop), placeOf(across, side, room, true)];
    if (!ys || !xs) continue;
    const isKnown = (filled: boolean[], places: number[]): boolean =>
      (filled[places[0]] && filled[places[side - 1]]) || (filled.length === side && (room === 0 || isAtTop));
    const cells = ys.map((y) => xs.map((x) => columns[x]?.[y] ?? ""));
    return { cells, isSure: isKnown(down, ys) && isKnown(across, xs), hasLabels };
  }
  const [height, width] = [down, across].map((filled) => filled.lastIndexOf(true) - filled.indexOf(true) + 1);
  const side = isExact ? across.length : (DIGITS.sides.find((each) => each >= width && each <= width + room) ?? width);
  if (DIGITS.sides.includes(side) && height < side && next?.afterGap === false)
    throw new FormatFault(
      `the board has only ${height} of its ${side} rows before line ${next.number} (${quoted(next.text.replace(/[,;\t]+$/, ""))})`,
    );
  const edges = tableCells(rows[0]) ? ". If a row or column at its edge is empty, type a 0 there" : "";
  if (DIGITS.sides.includes(side) && height < side)
    throw new FormatFault(`the board has only ${height} of its ${side} rows${edges}`);
  const sides = listed(DIGITS.sides.map(String));
  throw new FormatFault(
    `the board has ${height} rows and ${width} columns, but a ${DIGIT_GENRE.id} has ${sides} of each${edges}. ${ADVICE}`,
  );
}

/** Whether the bars between the cells, or the rules between the rows, draw boxes that are higher than wide. */
function hasTallBoxes(lines: readonly TextLine[], rows: readonly TextLine[], { cells, hasLabels }: Square): boolean {
  const side = cells.length;
  const [short, long] = [DIGITS.boxHeight(side), side / DIGITS.boxHeight(side)];
  const drawn = hasLabels || tableCells(rows[0]) ? [] : rows;
  const widths = new Set(drawn.flatMap((row) => drawnGroups(row).map(({ length }) => length)));
  if ([...widths].some((width) => ![1, short, long, side].includes(width)) || widths.size > 1)
    throw new FormatFault(`the board's bars do not draw the boxes of a ${DIGIT_GENRE.id}`);
  const isSpacedSo = (row: TextLine): boolean =>
    [/\s+/, /\s{2,}/].some((space) => row.text.split(space).every((box) => box.replace(/\s/g, "").length === short));
  const rules = lines.filter(({ number }) => number > rows[0].number && number < rows.at(-1)!.number);
  const thin = rules.filter((line) => !rows.includes(line));
  const thick = thin.filter(({ text }) => /[=═━]/.test(text));
  const bands = (thick.length > 0 ? thick : thin).length + 1;
  return short < long && (widths.has(short) || bands === short || (drawn.length > 0 && drawn.every(isSpacedSo)));
}

function puzzleOf(square: Square, rows: readonly TextLine[], isTall: boolean, given: Genre | undefined): Puzzle {
  const typed = square.cells.flat();
  const wrong = typed.find((cell) => cell !== "" && !isSymbol(cell));
  if (wrong !== undefined) {
    const { number } = rows.find((row) => cellsOf(row).includes(wrong))!;
    throw new FormatFault(`line ${number} has ${quoted(wrong)}, which is no digit and no blank. ${ADVICE}`);
  }
  const blank = typed.find((cell) => BLANK.test(cell)) ?? ".";
  const cells = readDigits(
    typed.map((cell) => (cell.length > 1 ? writeDigits([[Number(cell)]]) : cell || blank)).join(""),
  );
  const side = cells.length;
  const puzzle = digitPuzzle(cells, given);
  if (isTall) {
    const { genre, read } = padStyles().find(({ parts }) => parts === undefined)!;
    const regions = boxLabels(side, side / DIGITS.boxHeight(side));
    return { ...puzzle, genre: genre.id, clues: read!({ cells, regions, constraints: [] }) };
  }
  if (!square.isSure) return ifUnique(puzzle, "the board has no digit along one edge", "Type a 0 in a corner there");
  // One repeat is a slip, but so many are another kind of puzzle.
  const repeats = [...cells, ...range(side).map((col) => cells.map((row) => row[col]))].filter(
    (line) => new Set(line.filter(Boolean)).size < countOf(line, Boolean),
  );
  return repeats.length > 3 && !given && /\d\D/.test(rows[0].text.replace(/\./g, ""))
    ? guessed(puzzle, "board")
    : puzzle;
}

/** The board that begins with `first`. Undefined, with no more lines passed, if no second row follows. */
export async function boardAt(
  first: TextLine,
  lines: Lines,
  given: Genre | undefined,
  room: number,
): Promise<Found | undefined> {
  const width = cellsOf(first).length;
  const side = DIGITS.sides.findLast((each) => each <= width + room) ?? width;
  // Damaged rows count, so that the next board starts in its right place.
  const belongs = (line: TextLine): boolean => {
    const cells = cellsOf(line);
    if (isRule(line.text)) return true;
    if (tableCells(first) && tableCells(line)) return isRow(line);
    if (tableCells(first) && cells.length < 4) return /^[\d,;\t]+$/.test(line.text);
    return Math.abs(cells.length - width) <= 3 && 2 * countOf(cells, isSymbol) > cells.length && !hasWord(line.text);
  };
  const taken = [first];
  const rowsIn = (run: readonly TextLine[]): TextLine[] => {
    const signs = new Set(taken.flatMap((line) => (isBare(line) || isRule(line.text) ? [] : cellsOf(line))));
    return run.filter((line) =>
      isBare(line) ? signs.has(cellsOf(line)[0]) && cellsOf(line).length === width : !isRule(line.text),
    );
  };
  const takeRun = (mayGap: boolean): Promise<TextLine[]> =>
    lines.takeWhile((line, count) => count <= 4 * side + 2 && (!line.afterGap || (mayGap && !count)) && belongs(line));

  // Blank lines may part bands of boxes as well as boards, so runs of rows are added until they make one.
  for (let run = await takeRun(false); ;) {
    taken.push(...run);
    const all = rowsIn(taken);
    const isHeaded = all.length > 0 && hasHeader(all);
    let rows = all.slice(Number(isHeaded));
    if (rows.length >= side + 4) {
      lines.putBack(taken.splice(taken.indexOf(rows[side - 1]) + 1));
      rows = rows.slice(0, side);
    }
    const next = await lines.peek();
    const below = lines.emptyRows;
    const square = (): Square => squareOf(rows, { isHeaded, below, next, room });
    run = rows.length >= side || (rows.length > 1 && attempt(square)) ? [] : await takeRun(true);
    const most = side + Number(!isHeaded && numbersColumns(cellsOf(first)));
    if (run.length > 0 && rows.length + rowsIn(run).length <= most && taken.length < 100) continue;
    lines.putBack(run);
    if (all.length < 2) return void lines.putBack(taken.slice(1));
    const read = (): Puzzle => {
      const found = square();
      return puzzleOf(found, rows, hasTallBoxes(taken, rows, found), given);
    };
    return { line: first.number, read };
  }
}
