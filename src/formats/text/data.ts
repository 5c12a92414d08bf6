// Puzzles as data sets keep them in JSON: rows of numbers, a line of text, or either under a key such as "puzzle".
import type { Genre, Puzzle } from "../../genre/genre.js";
import { genreOf } from "../../genres/index.js";
import { attempt, FormatFault } from "../../util/errors.js";
import { isObject, quoted } from "../../util/text.js";
import { readOneLine } from "./address.js";
import { digitPuzzle, DIGITS, digitSolution, lineOf, readDigits } from "./digits.js";
import { isGrid, readGrid } from "./grid.js";
import { underWords } from "./headings.js";

const PUZZLE_KEY = /^(puzzle|quiz|quizzes|question|problem|board|grid|givens|sudoku|mission)$/i;
const SOLUTION_KEY = /^(solutions?|answer|solved)$/i;
const TITLE_KEY = /^(type|kind|title|name)$/i;
/** Keys that would make it another puzzle. Those that are called as a genre or a rule is may do so too. */
const RULE_KEY = /cage|region|constraint|variant|rule|thermo|arrow|diagonal|knight|box|block|visual/i;

function isBoard(item: unknown): boolean {
  return Array.isArray(item) || (typeof item === "string" && item.length > 15 && !item.startsWith("{"));
}

/** Whether an item of a list is a cell or a row of one board, which the whole list then is. */
export function isPartOfBoard(item: unknown): boolean {
  if (typeof item === "string") return /^[\d._x?-]{0,9}$|^\S( \S){3,8}$/.test(item);
  if (!Array.isArray(item)) return item === null || typeof item === "number";
  // Sixteen low numbers are a whole small board.
  return !item.some(Array.isArray) && (item.length < 16 || (item.length === 16 && item.some((cell) => cell > 4)));
}

/** A character for each cell of a list of rows, or of cells. */
function digitsOf(list: readonly unknown[]): string {
  const isFlat = list.every((item) => !Array.isArray(item) && String(item ?? "").length <= 2);
  const rows = (isFlat ? [list] : list).map((row) => (Array.isArray(row) ? row : [...String(row).replaceAll(" ", "")]));
  const wrong = rows.findIndex(({ length }) => length !== rows.length);
  if (isFlat ? !DIGITS.sides.includes(Math.sqrt(list.length)) : !DIGITS.sides.includes(rows.length))
    throw new FormatFault(`a puzzle must be an object, or a sudoku's rows or cells, not ${quoted(list)}`);
  if (!isFlat && wrong >= 0)
    throw new FormatFault(`row ${wrong + 1} has ${rows[wrong].length} cells, but there are ${rows.length} rows`);
  const texts = rows.flat().map((cell) => (typeof cell === "string" ? cell.trim() : JSON.stringify(cell ?? 0)));
  return lineOf(texts.map((text) => text.replace(/^(0|-1)$/, "")));
}

function readValue(value: string | unknown[], given: Genre | undefined): Puzzle {
  if (Array.isArray(value)) return digitPuzzle(readDigits(digitsOf(value)), given);
  const lines = value
    .split(/\r?\n/)
    .flatMap((text, index) => (text.trim() ? { text: text.trim(), number: index + 1 } : []));
  if (lines.length < 2) return readOneLine(value, given);
  const rows = lines.map(({ text }) => text);
  return isGrid(lines, given) ? readGrid(lines, given) : readValue(rows, given);
}

function saysAnything(item: unknown): boolean {
  return Boolean(item) && !/^(classic|standard|)$/i.test(JSON.stringify(item).replace(/["[\]]/g, ""));
}

/** The puzzle in a JSON value that has no "clues". One that holds none is given back, to be refused for what it lacks. */
export function readData(value: unknown, given: Genre | undefined): unknown {
  if (typeof value === "string" || Array.isArray(value)) return readValue(value, given);
  if (!isObject(value)) return value;
  const entries = Object.entries(value);
  const [puzzles, solutions] = [PUZZLE_KEY, SOLUTION_KEY].map((pattern) =>
    entries.filter(([key, item]) => pattern.test(key) && isBoard(item)),
  );
  if (puzzles.length === 0) return value;
  if (puzzles.length > 1) throw new FormatFault(`both "${puzzles[0][0]}" and "${puzzles[1][0]}" could be the puzzle`);
  const keysInUse = entries.flatMap(([key, item]) => (saysAnything(item) ? key : []));
  const rule = keysInUse.find((key) => RULE_KEY.test(key));
  if (rule) throw new FormatFault(`the puzzle has ${quoted(rule)}, which may change its rules and cannot be read`);
  const genre = typeof value.genre === "string" ? attempt(() => genreOf(value.genre as string)) : given;
  if (!genre && typeof value.genre === "string") return value;
  const answer = solutions[0]?.[1] as string | unknown[] | undefined;
  const digits = Array.isArray(answer) ? attempt(() => digitsOf(answer)) : answer?.replace(/\s/g, "");
  const titles = entries.filter(([key, item]) => TITLE_KEY.test(key) && typeof item === "string");
  const words = [...titles.map(([, title]) => title), ...keysInUse.map((key) => key.replaceAll("_", " "))];
  return {
    ...(["string", "number"].includes(typeof value.id) && { id: String(value.id) }),
    ...underWords(readValue(puzzles[0][1] as string | unknown[], genre), words.join()),
    ...(answer !== undefined && { solution: digitSolution(digits ?? "") }),
  };
}
