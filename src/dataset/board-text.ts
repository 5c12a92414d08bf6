/** A puzzle's picture in plain text. Clues that fill a cell go into a grid, and all others into lists. */
import { boardOf, OFF, type Board } from "../board/board.js";
import { detailOf, nameOfFigure, spelt, whereWords } from "../board/figure-words.js";
import { placesOf, regionsIn, type Figure, type Picture } from "../board/figures.js";
import type { Mark } from "../board/marks.js";
import { rectOf } from "../board/region.js";
import type { Point, Rect } from "../board/types.js";
import { plural } from "../genre/faults.js";
import type { Puzzle } from "../genre/genre.js";
import { cellAt } from "../genre/marks.js";
import { genreOf } from "../genres/index.js";
import { range, times } from "../util/arrays.js";
import { withArticle } from "../util/text.js";

export const EMPTY = ".";
export const SOLID = "#";

/** What the prompt and the forms of an answer know of a puzzle. */
export interface BoardText {
  board: Board;
  picture: Picture;
  /** Each cell as the prompt's grid shows it, in reading order. */
  symbols: string[];
  givens: Mark[];
  /** Where a path starts, if the puzzle says. */
  start?: Point;
}

export function boardTextOf(puzzle: Puzzle): BoardText {
  const board = boardOf(puzzle.size);
  const genre = genreOf(puzzle.genre);
  const picture = genre.draw(puzzle, []);
  const symbols = board.cells.map(() => EMPTY);
  // As in a drawing, a later figure covers an earlier one.
  for (const figure of picture.figures) {
    const letter = letterOf(figure);
    for (const cell of cellsUnder(board, figure)) if (letter !== undefined && cell !== OFF) symbols[cell] = letter;
  }
  return { board, picture, symbols, givens: genre.givens?.(puzzle) ?? [], start: genre.pathStart?.(puzzle) };
}

function cellsUnder(board: Board, figure: Figure): number[] {
  return placesOf(figure).map((at) => cellAt(board, at));
}

/** A plain text stands for itself. */
function letterOf(figure: Figure): string | undefined {
  const isPlain = figure.kind === "text" && nameOfFigure(figure) === "clue" && !figure.about && !figure.corner;
  return figure.letter ?? (isPlain ? spelt(figure) : undefined);
}

/** Paragraphs that give every clue. What the grid does not show goes into a list, so that nothing is lost. */
export function boardParagraphs(boardText: BoardText): string[] {
  const { board, picture, symbols } = boardText;
  const regions = new Set<Figure>(regionsIn(picture).filter((region) => detailOf(region) === undefined));
  const told = picture.figures.filter((figure) => nameOfFigure(figure) !== null && !regions.has(figure));
  const inGrid = (figure: Figure): boolean =>
    cellsUnder(board, figure).every((cell) => cell !== OFF && symbols[cell] === letterOf(figure));
  const listed = told.filter((figure) => !inGrid(figure));
  const paragraphs = [...clueGrid(boardText, told.filter(inGrid)), ...areas(boardText), ...lists(board, listed)];
  return paragraphs.length > 0 ? paragraphs : ["The board has no clues."];
}

function clueGrid({ board, symbols }: BoardText, figures: readonly Figure[]): string[] {
  if (figures.length === 0) return [];
  const keys = new Set<string>();
  const isWalled = figures.some(({ makes, tone }) => makes === "block" && tone !== "pale");
  if (symbols.includes(EMPTY)) keys.add(`A "${EMPTY}" is an empty${isWalled ? " white" : ""} cell.`);
  for (const figure of figures) {
    if (figure.key) keys.add(figure.key);
    else if (figure.letter) keys.add(`${figure.letter} is ${withArticle(nameOfFigure(figure)!)}.`);
  }
  return [["The clues, cell by cell:", ...keys].join("\n- "), labelledGrid(board, symbols)];
}

function labelledGrid(board: Board, symbols: readonly string[]): string {
  const heads = times(board.width, (col) => `c${col + 1}`);
  const width = [...heads, ...symbols].reduce((widest, { length }) => Math.max(widest, length), 0);
  const line = (label: string, cells: readonly string[]): string =>
    [label.padEnd(`r${board.height}`.length), ...cells.map((cell) => cell.padStart(width))].join(" ");
  return layered(board, symbols, (rows) => [line("", heads), ...rows.map((cells, row) => line(`r${row + 1}`, cells))]);
}

/** The lines for each layer's rows, under a heading if the board is a solid. */
export function layered(board: Board, symbols: readonly string[], lines: (rows: string[][]) => string[]): string {
  const layers = times(board.depth, (layer) => {
    const rows = times(board.height, (row) => range(board.width).map((col) => symbols[board.at(row, col, layer)]));
    return [...(board.size.depth === undefined ? [] : [`Layer ${layer + 1}`]), ...lines(rows)].join("\n");
  });
  return layers.join("\n\n");
}

function areas({ board, picture }: BoardText): string[] {
  const regions = regionsIn(picture);
  if (regions.length === 0) return [];
  const name = nameOfFigure(regions[0]);
  const rects = regions.map(rectOf);
  const { width = 0, height = 0 } = rects[0] ?? {};
  const isTile = (rect: Rect | null): boolean => rect?.width === width && rect.height === height;
  if (rects.every(isTile) && rects.length * width * height === board.cells.length) {
    return [
      `Each outlined ${name} is ${plural(height, "row")} high and ${plural(width, "column")} wide. They tile the board from its top left corner.`,
    ];
  }
  const labels = board.cells.map(() => EMPTY);
  regions
    .map((region) => cellsUnder(board, region))
    .sort(([one], [other]) => one - other)
    .forEach((cells, index) => cells.forEach((cell) => (labels[cell] = letters(index))));
  return [
    `In this map of the board, the cells with the same label form one outlined ${name}.`,
    labelledGrid(board, labels),
  ];
}

/** a to z, then aa, ab and so on. */
function letters(index: number): string {
  return (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));
}

function lists({ size }: Board, figures: readonly Figure[]): string[] {
  const sections = new Map<string, string[]>();
  for (const figure of figures) {
    const name = nameOfFigure(figure);
    // The key of a letter is a sentence, and no heading.
    const own = figure.letter === undefined ? figure.key : undefined;
    const heading = own ?? `Each ${name}${figure.kind === "line" ? ", with its cells in order" : ""}`;
    const id = `${heading} ${name}`;
    if (!sections.has(id)) sections.set(id, [`${heading}:`]);
    sections.get(id)!.push([detailOf(figure) || [], whereWords(size, figure)].flat().join(": "));
  }
  return [...sections.values()].map((lines) => lines.join("\n- "));
}
