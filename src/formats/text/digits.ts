// Boards of digits with a character to a cell, alone on a line or among other fields.
import type { Grid } from "../../board/types.js";
import type { Genre, Puzzle } from "../../genre/genre.js";
import { squareSize } from "../../genre/parameters.js";
import { GENRES } from "../../genres/index.js";
import { countOf, flatten, gridOf } from "../../util/arrays.js";
import { attempt, FormatFault } from "../../util/errors.js";
import { listed, quoted } from "../../util/text.js";

/** The genre that bare digits stand for. */
export const DIGIT_GENRE = GENRES.find(({ formats }) => formats?.digits)!;
export const DIGITS = DIGIT_GENRE.formats!.digits!;

const SYMBOLS = "123456789ABCDEFG";
/** What people type for a blank, besides 0 and a full stop, for use in a pattern's brackets. */
export const BLANKS = "_*?xXoO·•□–—-";
const OTHER_BLANK = new RegExp(`[${BLANKS}]`);
const WHOLE = new RegExp(`^[\\dA-G.${BLANKS}]+$`, "i");
/** Only with digits that such a board has, since dates and names have these signs too. */
const SMALL = new RegExp(`^(?=.*\\d)([1-4${BLANKS}]{16}|[1-6${BLANKS}]{36})$`);
const LENGTHS = DIGITS.sides.map((side) => side * side);
/** What a spreadsheet makes of a long string of digits. */
const ROUNDED = /^[\d.]+E\+[1-9]\d+$|^\d\.\d+E[1-9]\d+$/i;

export function writeDigits(cells: Grid<number | null>): string {
  return flatten(cells)
    .map((digit) => (digit === null ? "." : SYMBOLS[digit - 1]))
    .join("");
}

/** A character for each cell, where each was written apart. An empty one takes the blank of the others. */
export function lineOf(cells: readonly string[]): string {
  const blank = cells.find((cell) => cell.length === 1 && OTHER_BLANK.test(cell)) ?? ".";
  const wrong = cells.find((cell) => cell.length > 1 && !/^1[0-6]$/.test(cell));
  if (wrong !== undefined) throw new FormatFault(`the board has ${quoted(wrong)}, which is no digit and no blank`);
  return cells.map((cell) => (cell.length > 1 ? SYMBOLS[Number(cell) - 1] : cell || blank)).join("");
}

/** A blank is 0 or a full stop. A board that has neither may use one other sign throughout. */
export function readDigits(text: string): Grid<number | null> {
  if (ROUNDED.test(text)) {
    throw new FormatFault(`a spreadsheet has rounded the digits to ${quoted(text)}. Import that column as text`);
  }
  const side = DIGITS.sides[LENGTHS.indexOf(text.length)];
  if (side === undefined) {
    const lost = /^[1-9]\d*$/.test(text) ? ". A spreadsheet may have dropped its leading zeros" : "";
    throw new FormatFault(
      `the board has ${text.length} characters, but a ${DIGIT_GENRE.id} has ${listed(LENGTHS.map(String))}${lost}`,
    );
  }
  if (side > 9 && text.includes("0") && text.includes(".")) {
    throw new FormatFault('the board has both "0" and ".", but its digits must run from 1, with A for 10');
  }
  const blank = /[0.]/.test(text) ? "." : OTHER_BLANK.exec(text)?.[0];
  return gridOf(squareSize(side), (cell) => {
    const char = text[cell];
    if (char === "0" || char === blank) return null;
    const digit = SYMBOLS.slice(0, side > 9 ? 16 : 9).indexOf(char.toUpperCase()) + 1;
    if (digit > 0) return digit;
    throw new FormatFault(`the board has ${quoted(char)} as character ${cell + 1}, which is no digit and no blank`);
  });
}

export function digitPuzzle(cells: Grid<number | null>, given?: Genre): Puzzle {
  if (given !== undefined && given !== DIGIT_GENRE) {
    throw new FormatFault(`bare digits are a ${DIGIT_GENRE.id}, but the genre was given as ${given.id}`);
  }
  return { genre: DIGIT_GENRE.id, size: squareSize(cells.length), clues: { cells } };
}

/** One that cannot be read stays text, to be passed over or failed as any malformed solution is. */
export function digitSolution(text: string): unknown {
  return attempt(() => ({ numbers: readDigits(text) })) ?? text;
}

/** Of 81 cells or more, since fewer digits may be any number. */
export function isWholeBoard(field: string): boolean {
  return field.length > 50 && LENGTHS.includes(field.length) && WHOLE.test(field);
}

/** Damaged boards count too, or else the solution beside one would be taken for the puzzle. */
function isLongBoard(field: string): boolean {
  if (field.length < 50) return ROUNDED.test(field);
  if (field.includes("//")) return false;
  return isWholeBoard(field) || field.replace(/[\d.]+/g, "").length < field.length / 8;
}

/** Undoes a number format's groups of three and fraction of zero, and the digits that HoDoKu marks as placed with "+". */
function unformatted(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\d.+]{82,}/g, (board) => board.replace(/\+\d/g, "."))
    .replace(/(?<![\d.])\d{3}([,. '])\d{3}(?:\1\d{3}){25}(?!\1?\d)/g, (number) => number.replace(/\D/g, ""))
    .replace(/(?<=(?<![\d.])\d{81})\.0+(?![\d.])/g, "");
}

function isRepeat(board: string, puzzle: string): boolean {
  return /[0.]/.test(board) && board.replaceAll("0", ".") === puzzle.replaceAll("0", ".");
}

/** The fields of a line that are boards, or were meant to be. */
export function boardsIn(text: string): string[] {
  const fields = (/^[\d.]{81}(,\d{81})?$/.test(text) ? text : unformatted(text)).match(/[^\s,;|"'#=:]{4,}/g) ?? [];
  // A link beside a puzzle may spell it again.
  const long = fields.filter(isLongBoard).filter((board, index, all) => index === 0 || !isRepeat(board, all[0]));
  const whole = long.filter(isWholeBoard);
  if (whole.length > 1) return whole;
  return long.length > 0 ? long : fields.filter((field) => /^[\d.]{14,}$/.test(field) || SMALL.test(field));
}

/** A solution may be damaged, but is nearly full. Spreadsheets keep 15 of its digits, and may write zeros for the rest. */
function isSolution(board: string): boolean {
  const blanks = board.replace(/[1-9A-G]/gi, "").length;
  return 4 * blanks < board.length || ROUNDED.test(board) || /^[1-9]\d{14,16}0+$|^[01.]+$/.test(board);
}

/** The share of a puzzle's digits that another board has too. */
function agreement(puzzle: string, other: string): number {
  const digits = [...puzzle.matchAll(/[1-9A-G]/gi)];
  return countOf(digits, ({ 0: digit, index }) => other[index] === digit) / digits.length;
}

/** A line's puzzles, each with the boards that are not puzzles of their own. Its solution may also come before it. */
export function puzzlesAmong(boards: readonly string[]): string[][] {
  const groups: string[][] = [];
  for (const board of boards) {
    const group = groups.at(-1);
    if (group === undefined) groups.push([board]);
    else if (isFull(group[0]) && !isFull(board)) group.unshift(board);
    else if (agreement(group[0], board) === 1) group.push(board);
    // A nearly full board with blanks and other digits is a puzzle too.
    else if (isSolution(board) && !(/\./.test(board) && !ROUNDED.test(board) && agreement(group[0], board) < 0.5))
      group.push(board);
    else groups.push([board]);
  }
  return groups;
}

function isFull(board: string): boolean {
  return LENGTHS.includes(board.length) && /^[1-9A-G]+$/i.test(board);
}

/** The one puzzle among boards of the line `text`. */
export function readBoards(
  text: string,
  boards: readonly string[],
  given: Genre | undefined,
): Puzzle & { solution?: unknown } {
  const [[puzzle, solution], second] = puzzlesAmong(boards);
  if (second) throw new FormatFault("it holds several puzzles, where only one can stand");
  const deleted = /^:\d{4}[^:]*:[^:]*:[^:]*:\s*(\d[^:]*)/.exec(text)?.[1];
  if (deleted)
    throw new FormatFault(`the HoDoKu line has deleted candidates (${quoted(deleted)}), which change the puzzle`);
  if (solution === undefined && isFull(puzzle) && /[,;\t]/.test(text.slice(0, text.indexOf(puzzle)))) {
    throw new FormatFault("the row has a solution, but no puzzle");
  }
  const bare = digitPuzzle(readDigits(puzzle), given);
  if (solution === undefined) return bare;
  if (isSolution(solution)) return { ...bare, solution: digitSolution(solution) };
  throw new FormatFault(
    "the row's second board is the first with more digits, so it may be another puzzle, or half a solution",
  );
}
