// Reads the table that `export --to csv` writes. Other people's are searched for boards instead.
import { sizeName } from "../../board/types.js";
import type { Genre } from "../../genre/genre.js";
import { pluginAdvice } from "../../genre/plugins.js";
import { findGenre } from "../../genres/index.js";
import { attempt, FormatFault } from "../../util/errors.js";
import { quoted } from "../../util/text.js";
import { readOneLine } from "./address.js";
import { fieldsOf } from "./cells.js";
import { DIGIT_GENRE, digitSolution, isWholeBoard } from "./digits.js";
import { isGrid, readGrid } from "./grid.js";

export const CSV_COLUMNS = ["id", "genre", "size", "level", "score", "puzzle", "solution"] as const;

export interface Layout {
  delimiter: string;
  columns: readonly string[];
}

const DELIMITERS = [",", ";", "\t", "|"];

/** Whether a field of any table runs on into the next line. Counting first spares most rows the parser. */
export function endsInQuotes(row: string): boolean {
  return row.split('"').length % 2 === 0 && fieldsOf(row, DELIMITERS) === null;
}

export function isWellQuoted(row: string): boolean {
  return fieldsOf(row, DELIMITERS, true) !== null;
}

/** The layout that a line gives, if it is our header. */
export function layoutOfHeader(text: string): Layout | undefined {
  if (!/genre/i.test(text)) return undefined;
  return DELIMITERS.map((delimiter) => ({ delimiter, columns: fieldsOf(text.toLowerCase(), delimiter) ?? [] })).find(
    ({ columns }) => columns.includes("genre") && columns.includes("puzzle"),
  );
}

/** The layout of one of our rows that has lost its header. */
export function layoutOfRow(text: string): Layout | undefined {
  if (!/[,;\t|][" ]*\d+x\d/.test(text)) return undefined;
  const delimiter = DELIMITERS.find((each) => {
    const [, genre = "", size = ""] = fieldsOf(text, each) ?? [];
    return (findGenre(genre) !== undefined || pluginAdvice(genre) !== "") && /^\d+x\d/.test(size);
  });
  return delimiter === undefined ? undefined : { delimiter, columns: CSV_COLUMNS };
}

/** Whether a row only looks like ours, and has a board in a column where we keep none. Its header then says nothing. */
function isForeign(fields: readonly string[], columns: readonly string[]): boolean {
  const [puzzle, solution] = ["puzzle", "solution"].map((column) => fields[columns.indexOf(column)] ?? "");
  const genre = findGenre(fields[columns.indexOf("genre")] ?? "") ?? DIGIT_GENRE;
  if (genre !== DIGIT_GENRE || (isWholeBoard(puzzle) && solution !== "")) return false;
  return fields.some((field, index) => isWholeBoard(field) && !["id", "puzzle", "solution"].includes(columns[index]));
}

/** What reads a row of our table, or undefined if it is a row of someone else's. */
export function rowReader(row: string, number: number, layout: Layout, given?: Genre): (() => unknown) | undefined {
  const { delimiter, columns } = layout;
  const fields = fieldsOf(row, delimiter);
  return fields !== null && isForeign(fields, columns) ? undefined : () => readRow(fields, columns, number, given);
}

function readRow(fields: string[] | null, columns: readonly string[], number: number, given?: Genre): unknown {
  if (fields === null) throw new FormatFault("the row is cut off inside quotes");
  const [id, name, size, level, score, board, answer] = CSV_COLUMNS.map((column) =>
    (fields[columns.indexOf(column)] ?? "").replace(/^'/, ""),
  );
  if (board === "") throw new FormatFault("the row has no puzzle");
  const genre = name === "" ? given : findGenre(name);
  if (name !== "" && genre === undefined)
    throw new FormatFault(`the row has the unknown genre ${quoted(name)}.${pluginAdvice(name)}`.slice(0, -1));
  const lines = board.split("/").map((line) => ({ text: line.trim(), number }));
  const puzzle = isGrid(lines, genre) ? readGrid(lines, genre) : readOneLine(board, genre);
  if (/^\d+x\d/.test(size) && size !== sizeName(puzzle.size)) {
    throw new FormatFault(`the row gives the size ${quoted(size)}, but its puzzle is ${sizeName(puzzle.size)}`);
  }
  return {
    ...(id !== "" && { id }),
    ...puzzle,
    ...(answer !== "" && { solution: solutionIn(answer) }),
    // A spreadsheet may save the score with a decimal comma.
    ...(level !== "" &&
      score !== "" && {
        difficulty: {
          level: level.normalize("NFKC").toLowerCase(),
          score: Number(score.normalize("NFKC").replace(",", ".")),
        },
      }),
  };
}

function solutionIn(text: string): unknown {
  return text.startsWith("{") ? (attempt(() => JSON.parse(text)) ?? text) : digitSolution(text);
}
