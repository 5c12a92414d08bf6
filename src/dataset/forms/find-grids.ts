/** Finds grids in a plain text, however they are spaced, framed or labelled. */
import { times } from "../../util/arrays.js";
import { EMPTY } from "../board-text.js";
import { ROW, WORD } from "../words.js";
import { withoutRemarks } from "./form.js";

/** An arrow, a pair of sums, a number, a word with its full stop, or any other character. */
const TOKEN = /(?:\d{1,9}|\?)[←→↑↓]|(?:\d{1,9}|-)\\(?:\d{1,9}|-)|\d+|\p{L}[\p{L}\d]+[.?]?|\S/gu;
/** What stands between cells in tables, lists and quotations. */
const SEPARATOR = /^[-–—|,;/[\](){}"'“”+*•=>\\~\u2500-\u257f]$/;
const ROW_NAME = new RegExp(
  String.raw`^[^\p{L}\d]{0,8}(?:${ROW}|row \w+(?=:)|\w+ row(?=:)|\d+[.):](?= ))"? ?[:=→]?`,
  "iu",
);
export const NUMBER = /^\d+$/;

export interface Shape {
  width: number;
  /** Of all layers together. */
  height: number;
  depth: number;
  isCell(token: string): boolean;
  /** Set if the answer has no numbers of its own, so that those around it are clues or counts. */
  hasMargins: boolean;
}

export interface Grid {
  /** A piece has too few, and a malformed grid too many, or some of another width. */
  rows: string[][];
  /** The last words before it. */
  intro: string;
}

interface Row {
  cells: string[];
  /** Whether its number or its name stood before it. */
  isLabelled?: boolean;
  /** The number in its name. */
  number?: number;
  /** A first cell too many, which is its label only if the next row's follows on from it. */
  label?: string;
  /** The words before it on its line. Only a grid's first row may have any. */
  intro?: string;
  hasAfterword?: boolean;
}

export function findGrids(text: string, shape: Shape): Grid[] {
  const { width, height, depth } = shape;
  const grids: Grid[] = [];
  let intro = "";
  /** The rows since the last words, split at blank lines. */
  let paragraphs: Row[][] = [[]];
  const endBlock = (words: string): void => {
    for (const rows of gridsIn(paragraphs, shape)) grids.push({ rows: cellsOf(rows, shape), intro });
    [paragraphs, intro] = [[[]], words.slice(-200)];
  };
  const folded = (cells: string[]): string[][] =>
    times(cells.length / width, (row) => cells.slice(row * width, (row + 1) * width));
  for (const line of text.split("\n")) {
    const flats = height > 1 ? runsIn(line, width * height, shape) : [];
    for (const { cells, intro: words = intro } of flats) {
      endBlock(words);
      grids.push({ rows: folded(cells), intro });
    }
    const layers =
      depth > 1 && height > depth && flats.length === 0 ? runsIn(line, (width * height) / depth, shape) : [];
    for (const layer of layers) paragraphs.push(folded(layer.cells).map((cells) => ({ cells })));
    if (flats.length + layers.length > 0) continue;
    const row = rowIn(line, shape);
    if (row?.intro !== undefined) endBlock(row.intro);
    const paragraph = paragraphs[paragraphs.length - 1];
    // Above labelled rows, a row of column numbers is surely a heading.
    const above = paragraph.length > 0 ? paragraph : (paragraphs.at(-2) ?? []);
    if (row?.isLabelled && above.length === 1 && !above[0].isLabelled && counts(above[0].cells)) above.pop();
    if (row) paragraph.push(row);
    else if (WORD.test(line)) endBlock(line);
    else if (paragraph.length > 0) paragraphs.push([]);
  }
  endBlock("");
  return grids;
}

function cellsOf(rows: Row[], { hasMargins }: Shape): string[][] {
  const ordinalOf = (row?: Row): number =>
    Number(row?.label) || (row?.label === "0" ? 0 : parseInt(row?.label ?? "", 36));
  const areClues = hasMargins && rows.every(({ isLabelled }) => isLabelled);
  return inOrder(rows).map((row, index) => {
    const isInOrder = [-1, 1].some((step) => ordinalOf(rows[index + step]) === ordinalOf(row) + step);
    return row.label === undefined || isInOrder || areClues ? row.cells : [row.label, ...row.cells];
  });
}

/** Rows that are named 1 to n stand where their names say, in whatever order they were solved. */
function inOrder(rows: Row[]): Row[] {
  const sorted = rows.toSorted((one, other) => (one.number ?? 0) - (other.number ?? 0));
  return sorted.every(({ number }, index) => number === index + 1) ? sorted : rows;
}

/** Whether these are the numbers of the columns, from 0 or from 1. */
export function counts(cells: readonly string[]): boolean {
  return [0, 1].some((first) => cells.every((cell, col) => cell === String(first + col)));
}

/** Short paragraphs are the bands of one grid, and a long one may be several. The last grid matters most, so it is cut first. */
function gridsIn(paragraphs: Row[][], shape: Shape): Row[][] {
  const { height } = shape;
  const grids: Row[][] = [];
  let bands: Row[] = [];
  for (const paragraph of paragraphs.toReversed()) {
    if (paragraph.length === 0) continue;
    let rows = trimmed([...paragraph, ...bands], shape);
    if (rows.length > height && bands.length > 0) {
      grids.push(bands);
      rows = trimmed(paragraph, shape);
    }
    bands = rows.length < height ? rows : [];
    if (rows.length % height === 0)
      for (let end = rows.length; end > 0; end -= height) grids.push(rows.slice(end - height, end));
    else if (rows.length > height) grids.push(rows);
  }
  return [...grids, bands].filter(({ length }) => length >= Math.min(2, height)).reverse();
}

/** Where there are too many rows: without those at the ends that may be a heading, a sentence or the clues outside. */
function trimmed(rows: Row[], { width, height, hasMargins }: Shape): Row[] {
  const isMargin = ({ cells }: Row): boolean => hasMargins && cells.every((cell) => NUMBER.test(cell));
  const isHead = (row: Row): boolean =>
    row.intro !== undefined ||
    row.cells.length !== width ||
    counts(row.cells) ||
    isMargin(row) ||
    row.cells.every((cell) => cell === EMPTY);
  let [start, end] = [0, rows.length];
  const isOver = (): boolean => end - start > height && (end - start) % height !== 0;
  while (isOver() && (isMargin(rows[end - 1]) || (rows[end - 1].hasAfterword && !rows[end - 2].hasAfterword))) {
    if (isMargin(rows[end - 2]) && isMargin(rows[start + 1])) break;
    end--;
  }
  while (isOver() && isHead(rows[start])) start++;
  return rows.slice(start, end);
}

function tokensOf(line: string, { isCell }: Shape): string[] {
  return (line.replace(/<?[-=]>|<-/g, "→").match(TOKEN) ?? []).flatMap((token) => {
    if (isCell(token)) return token;
    // Cells that are letters make a word when they stand without spaces.
    if (/^\p{Lu}+[.?]?$/u.test(token) && [...token].every(isCell)) return [...token];
    return SEPARATOR.test(token) ? [] : token;
  });
}

function rowIn(line: string, shape: Shape): Row | undefined {
  if (line.length < shape.width) return undefined;
  const [name = "", ...numbers] = ROW_NAME.exec(line) ?? [];
  const row = cellsIn(withoutRemarks(line.slice(name.length)).replace(/ = \d{1,4}$/, ""), name !== "", shape);
  return row && name ? { ...row, isLabelled: true, number: Number(numbers.join("")) } : row;
}

function cellsIn(line: string, named: boolean, shape: Shape): Row | undefined {
  const { width, isCell, hasMargins } = shape;
  // A hyphen or an asterisk is a cell, and a full stop is none, only where the row needs it so.
  const spaced = line
    .trim()
    .replace(/(?<=\S)\.$/, "")
    .split(" ")
    .map((word) => (word === "-" ? EMPTY : word === "*" ? "★" : word));
  const tokens = spaced.length === width && spaced.every(isCell) ? spaced : tokensOf(line, shape);
  if (tokens.length === 0 && !hasMargins) return undefined;
  // Between bars a cell may be left empty.
  const fields = line.split("|").map((field) => tokensOf(field, shape));
  const barred = line.trimEnd().endsWith("|") ? fields.slice(fields[0].length > 0 ? 0 : 1, -1) : fields;
  const isTable = barred.length >= width && barred.every(({ length }) => length <= 1) && tokens.length < barred.length;
  const inTable = isTable ? barred.map(([cell = EMPTY]) => cell) : [];
  if (tokens.length === width && counts(tokens)) return { cells: tokens };

  for (const cells of [inTable, tokens]) {
    const own = hasMargins ? withoutMargins(cells, width) : cells;
    const label = own.length === width + 1 && /^(?:\d+|\p{L})$/u.test(own[0]) ? 1 : 0;
    if (own.length - label === width && own.slice(label).every(isCell) && (!label || !named))
      return {
        cells: own.slice(label),
        isLabelled: own !== cells || label > 0,
        label: label ? own[0] : undefined,
      };
  }
  const run =
    runsIn(line, width, shape).at(-1) ??
    runsIn(line.replace(/ ?(?:[(=←→]|-{1,3} |<-)[^(=←→]{1,60}$/, ""), width, shape).at(-1);
  if (run) return named ? { cells: run.cells } : run;
  const isRagged = Math.abs(tokens.length - width) <= 2 && tokens.length > 2 && tokens.every(isCell);
  return isRagged && !/^\.+$/.test(line) ? { cells: tokens } : undefined;
}

/** A row without the numbers before and after it, where that leaves just enough. */
function withoutMargins(cells: string[], width: number): string[] {
  if (cells.length <= width) return cells;
  const first = cells.findIndex((cell) => !NUMBER.test(cell));
  const last = cells.findLastIndex((cell) => !NUMBER.test(cell));
  return last - first + 1 === width ? cells.slice(first, last + 1) : cells;
}

/** The line's runs of just `length` cells, with or without spaces between them. */
function runsIn(line: string, length: number, shape: Shape): Row[] {
  if (line.length < length) return [];
  const tokens = tokensOf(line, shape);
  const fitted = (run: string[]): string[] | undefined =>
    [run, [...run.join("")]].find((cells) => cells.length === length);
  const runs: Row[] = [];
  for (let start = 0, end = 0; start < tokens.length; start = ++end) {
    while (end < tokens.length && shape.isCell(tokens[end])) end++;
    const run = tokens.slice(start, end);
    // A full stop may end the sentence that holds the grid.
    const cells = fitted(run) ?? (run.at(-1) === "." ? fitted(run.slice(0, -1)) : undefined);
    const intro = start > 0 ? tokens.slice(Math.max(0, start - 4), start).join(" ") : undefined;
    if (cells) runs.push({ cells, intro, hasAfterword: end < tokens.length });
  }
  return runs;
}
