// Tatham's Solo: plain, killer, X and jigsaw, in any mix. An id has the givens, then a jigsaw's walls, and then a
// killer's walls and sums.
import { boardOf } from "../../board/board.js";
import type { Size } from "../../board/types.js";
import {
  boxLabels,
  diagonalOf,
  isFalling,
  regionsFrom,
  type SudokuBoard,
  type SudokuRule,
} from "../../codecs/sudoku-board.js";
import { numbersAnd } from "../../codecs/tables/rows.js";
import { runs, type TathamGame } from "../../codecs/tatham.js";
import { squareSize } from "../../genre/parameters.js";
import { boxesOf } from "../../rules/digits/houses.js";
import { areaNumbers, areasWithin, labelled, numberIn, type Border } from "../../rules/regions/rooms.js";
import { flatten } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { listed, quoted } from "../../util/text.js";

const NUMBERS = runs<number>(numbersAnd<null>(), true);
const PARAMS = /^(\d{1,3})(?:x(\d{1,3}))?((?:[jxka]|r[24]|md?[248]|d[tbiaeu]){0,7})$/;

/** The sides of the two genres that have only Solo's usual boxes. All else is a variant. */
const SIDES = { sudoku: [4, 6, 9, 12, 16], killer: [4, 6, 9] };

interface Mode {
  side: number;
  /** A box's. A jigsaw has 1. */
  rows: number;
  isX: boolean;
  isKiller: boolean;
}

/** Params are a box's height and width, or a jigsaw's side, and then letters. */
function modeOf(params: string): Mode | null {
  const [, high, wide, letters] = PARAMS.exec(params) ?? [];
  if (high === undefined) return null;
  const isJigsaw = letters.includes("j") || Number(wide) === 1;
  return {
    side: Number(high) * Number(wide ?? (isJigsaw ? 1 : high)),
    rows: isJigsaw ? 1 : Number(high),
    isX: letters.includes("x"),
    isKiller: letters.includes("k"),
  };
}

function genreFor({ side, rows, isX, isKiller }: Mode): keyof typeof SIDES | "variant" {
  const plain = isKiller ? "killer" : "sudoku";
  return !isX && SIDES[plain].includes(side) && boxesOf(side)[0].height === rows ? plain : "variant";
}

/** Along the rows, and then along the columns. */
function edgesOf(size: Size): Border[] {
  return boardOf(size).lines.flatMap((line) => line.slice(1).map((cell, at): Border => [line[at], cell]));
}

/** Each character passes that many open edges and then has a wall. The last wall lies past the last edge. */
const PASSES = "_abcdefghijklmnopqrstuvwx";

function readAreas(text: string, size: Size, what: string): number[][] {
  const edges = edgesOf(size);
  let passed = 0;
  const walls = [...text].map((code) => (passed += PASSES.indexOf(code) + 1) - 1);
  if (!/^[_a-x]+$/.test(text) || walls.pop() !== edges.length)
    throw new FormatFault(`its ${what} walls do not fit the board`);
  return areasWithin(
    size,
    walls.map((index) => edges[index]),
  );
}

function writeAreas(owners: readonly unknown[], size: Size, what: string): string {
  const edges = edgesOf(size).map(([cell, other]) => (owners[cell] === owners[other] ? " " : "|"));
  const passes = edges.join("").split("|");
  if (passes.some(({ length }) => length >= PASSES.length))
    throw new FormatFault(`it has no code for ${what}s as long as these`);
  return passes.map(({ length }) => PASSES[length]).join("");
}

function readBoard(description: string, size: Size, { side, rows, isX, isKiller }: Mode): SudokuBoard {
  const names = ["givens", ...(rows === 1 ? ["regions"] : []), ...(isKiller ? ["walls", "sums"] : [])];
  const parts = names.length === 1 ? [description] : description.split(",");
  if (parts.length !== names.length)
    throw new FormatFault(`such an id has ${listed(names, "and")}, with commas between`);
  const labels = rows === 1 ? areaNumbers(size, readAreas(parts[1], size, "region")) : boxLabels(side, rows);
  const constraints = isX ? [diagonalOf(side, true), diagonalOf(side, false)] : [];
  if (isKiller) {
    const [walls, sums] = parts.slice(-2);
    const numbers = flatten(NUMBERS.read(sums, size).cells);
    for (const area of readAreas(walls, size, "cage")) {
      const value = numberIn(size, area, numbers);
      const cells = area.map((cell) => boardOf(size).point(cell));
      constraints.push({ type: "cage", cells, ...(value !== null && { value }) });
    }
  }
  return { ...NUMBERS.read(parts[0], size), ...regionsFrom(labels), constraints };
}

function cagesIn({ constraints }: SudokuBoard): (SudokuRule & { cells: [number, number][] })[] {
  return constraints.flatMap(({ cells = [], ...rule }) => (rule.type === "cage" ? { ...rule, cells } : []));
}

function paramsOf(board: SudokuBoard, side: number): string {
  const { constraints, regions, fog } = board;
  const others = [...constraints.map(({ type }) => type), ...(fog ? ["fog"] : [])].filter(
    (type) => type !== "cage" && type !== "diagonal",
  );
  if (others.length > 0)
    throw new FormatFault(`Solo has no ${listed([...new Set(others)].map((type) => quoted(type)))}`);
  const diagonals = new Set(constraints.filter(({ type }) => type === "diagonal").map(isFalling)).size;
  const isKiller = cagesIn(board).length > 0;
  if (diagonals === 1) throw new FormatFault('Solo takes a "diagonal" only with the other one');
  if (side < (diagonals > 0 ? 4 : 2) || (isKiller && side > 9))
    throw new FormatFault(`Solo has no such puzzle at ${side}x${side}`);
  const [{ height, width }] = boxesOf(side);
  const shape = regions ? `${side}j` : `${height}x${width}`;
  return shape + (diagonals > 0 ? "x" : "") + (isKiller ? "k" : "");
}

function writeBoard(board: SudokuBoard, size: Size, needsCages: boolean): string {
  const parts = [NUMBERS.write(board, size)];
  if (board.regions) parts.push(writeAreas(flatten(board.regions), size, "region"));
  const cages = cagesIn(board);
  if (cages.length === 0 && !needsCages) return parts.join();
  const { labels, numbers } = labelled(size, cages, ({ value }) => value ?? null);
  const owners = flatten(labels);
  if (
    owners.includes(null) ||
    cages.flatMap(({ cells }) => cells).length !== owners.length ||
    cages.some(({ cells, value }) => value === undefined || cells.length < 2 || cells.length > size.width)
  ) {
    throw new FormatFault(`it needs every cell in a cage with a sum and 2 to ${size.width} cells`);
  }
  return [...parts, writeAreas(owners, size, "cage"), NUMBERS.write({ cells: numbers }, size)].join();
}

/** The ids that are one genre's, whose clues are `read` from a board and give it back. */
export function solo<Clues>(
  genre: ReturnType<typeof genreFor>,
  read: (board: SudokuBoard) => Clues,
  board: (clues: Clues) => SudokuBoard,
): TathamGame<Clues> {
  return {
    names: ["solo"],
    size(params) {
      const mode = modeOf(params);
      if (mode === null || genreFor(mode) !== genre) return null;
      if (mode.side > 16) throw new FormatFault(`it has ${mode.side} rows, and a sudoku of ours at most 16`);
      return squareSize(mode.side);
    },
    params: ({ width }, clues) => paramsOf(board(clues), width),
    read: (description, size, params) => read(readBoard(description, size, modeOf(params)!)),
    write: (clues, size) => writeBoard(board(clues), size, genre === "killer"),
  };
}
