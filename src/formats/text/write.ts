// The plain formats that `export` writes.
import { stringify } from "csv-stringify/sync";
import { sizeName, type Grid } from "../../board/types.js";
import { genreOf } from "../../genres/index.js";
import { FormatFault, UnmetError } from "../../util/errors.js";
import { listed, oneLine } from "../../util/text.js";
import { TEXT_FORMATS, type TextFormat } from "../framing.js";
import type { InputPuzzle } from "../validate.js";
import { CSV_COLUMNS } from "./csv.js";
import { DIGIT_GENRE, writeDigits } from "./digits.js";
import { writeGrid } from "./grid.js";
import { writePzprv3 } from "./pzprv3.js";
import { writeTathamId } from "./tatham.js";

interface Writer {
  /** As it begins a sentence. */
  name: string;
  /** What a genre's formats must have. */
  code: "textGrid" | "tatham" | "pzprv3";
  lines(puzzle: InputPuzzle): string[];
}

function writeBoard(puzzle: InputPuzzle): string[] {
  if (puzzle.genre !== DIGIT_GENRE.id) return writeGrid(puzzle);
  return [writeDigits((puzzle.clues as { cells: Grid<number | null> }).cells)];
}

/** Text that a spreadsheet would run, or take for a number and respell. An apostrophe before it prevents both. */
const UNSAFE = /^\s*[-=+@']|^0\d+$|^\d{16,}$|^\d*\.\d*$|^[\d.]+e[-+]?\d+$/i;

/** Quotes also keep a row from looking like a comment or like JSON, and whole where other delimiters are in use. */
const QUOTED = /;|^[\s#/{[<]|\s$/;

function asText(text: string): string {
  return UNSAFE.test(text) ? `'${text}` : text;
}

function writeCsvRow(puzzle: InputPuzzle): string {
  const { id = "", genre, size, solution, difficulty } = puzzle;
  const digits = genre === DIGIT_GENRE.id && (solution as { numbers: Grid<number> } | undefined)?.numbers;
  const texts = [asText(oneLine(id)), genre, sizeName(size), difficulty?.level, difficulty?.score];
  const boards = [
    asText(
      writeBoard(puzzle)
        .map((line) => line.replaceAll("/", "÷"))
        .join("/"),
    ),
    digits ? writeDigits(digits) : JSON.stringify(solution),
  ];
  return stringify([[...texts, ...boards]], { quoted_match: QUOTED, eof: false });
}

const WRITERS: Record<TextFormat, Writer> = {
  text: { name: "Plain text", code: "textGrid", lines: writeBoard },
  csv: { name: "CSV", code: "textGrid", lines: (puzzle) => [writeCsvRow(puzzle)] },
  tatham: { name: "Tatham's collection", code: "tatham", lines: (puzzle) => [writeTathamId(puzzle)] },
  pzprv3: { name: "A pzprv3 file", code: "pzprv3", lines: writePzprv3 },
};

/** Null if a format can hold a genre, or else a message that names those that can. */
export function textRefusalOf(genre: string, format: TextFormat): string | null {
  const holds = (each: TextFormat): boolean => genreOf(genre).formats?.[WRITERS[each].code] !== undefined;
  if (holds(format)) return null;
  return `${WRITERS[format].name} cannot hold ${genre}. Export it to ${listed([...TEXT_FORMATS.filter(holds), "penpa", "json"])}.`;
}

export function textLossOf(genre: string, format: TextFormat): string | undefined {
  return format === "tatham" ? genreOf(genre).formats?.tatham?.loss : undefined;
}

export interface Written {
  id?: string;
  genre: string;
  /** Whole lines. */
  text: string;
}

export function writeText(puzzle: InputPuzzle, format: TextFormat): Written {
  const refusal = textRefusalOf(puzzle.genre, format);
  if (refusal !== null) throw new UnmetError(refusal);
  const { name, lines } = WRITERS[format];
  try {
    return { id: puzzle.id, genre: puzzle.genre, text: `${lines(puzzle).join("\n")}\n` };
  } catch (error) {
    throw error instanceof FormatFault ? new UnmetError(`${name} cannot hold this puzzle: ${error.message}.`) : error;
  }
}

/** What stands before the first puzzle. */
export function headerOf(format: TextFormat): string {
  return format === "csv" ? `${CSV_COLUMNS.join()}\n` : "";
}

/**
 * Gives each next puzzle's text with what stands before it: a blank line beside a grid. Where the genre of plain text
 * changes, a comment names the new one, since one `--genre` could not read the file back.
 */
export function joiner(format: TextFormat): (next: Written) => string {
  let last: string | undefined;
  return ({ genre, text }) => {
    const before = last;
    last = genre;
    if (before === undefined) return headerOf(format) + text;
    if (format !== "text") return text;
    if (before !== genre) return `\n# genre: ${genre}\n${text}`;
    return genre === DIGIT_GENRE.id ? text : `\n${text}`;
  };
}
