import { cellName, pointNamed } from "../../board/marks.js";
import type { Point } from "../../board/types.js";
import { written, type Rows } from "../../codecs/tables/rows.js";
import { cellsWith, lettersAt, lettersLike } from "../../codecs/tables/text-grid.js";
import type { GenreFormats } from "../../genre/formats.js";
import { END_SIZE } from "./draw.js";
import type { StillLifeSudokuClues } from "./puzzle.js";

/** A digit, "c" for a circle and "q" for a square. */
const CELL = lettersLike(/^[1-9]?c?q?$/);

const KINDS = ["arrow:", "palindrome:", "lit:", "reveal:"] as const;
type Kind = (typeof KINDS)[number];

/** The lines after the grid, each a word and some cells. */
function readLists(rows: Rows): Record<Kind, Point[][]> {
  const lists: Record<Kind, Point[][]> = { "arrow:": [], "palindrome:": [], "lit:": [], "reveal:": [] };
  for (let items = rows.peek(); items !== undefined; items = rows.peek()) {
    const kind = KINDS.find((each) => each === items[0]);
    if (kind === undefined) break;
    const points = rows.row(items.length, { read: (text) => (text === kind ? null : pointNamed(text)) });
    lists[kind].push(points.filter((point) => point !== null));
  }
  return lists;
}

// SudokuPad's shapes. None has a fill, which would hide the player's shading.
const OUTLINE = { borderColor: "#555555", thickness: 2 };
const CIRCLE = { width: 0.8, height: 0.8, rounded: true, ...OUTLINE };
const END_CIRCLE = { ...CIRCLE, width: 0.94, height: 0.94 };
const SQUARE = { width: 0.84, height: 0.84, ...OUTLINE };
const PALINDROME = { color: "#bbbbbb", thickness: 12 };
const DOUBLE_ARROW = { color: "#3377cc", thickness: 4 };

export const formats: GenreFormats<StillLifeSudokuClues> = {
  penpa: {
    marksRepeats: true,
    look(figure, { doubleArrows = [] }) {
      if (figure.name === "double arrow") return { stroke: 9 };
      // Penpa has no larger circle for a double arrow's ends, so those along it are smaller instead.
      const isPlain = figure.kind === "shape" && figure.form === "circle" && figure.size !== END_SIZE;
      if (isPlain && doubleArrows.flat().some((at) => String(at) === String(figure.at)))
        return { symbol: [13, "circle_M"] };
    },
  },
  sudokupad: {
    parts: ["circles", "squares", "doubleArrows", "palindromes", "fog"],
    read({ cells, constraints, fog }) {
      const all = (part: string): Point[][] =>
        constraints.flatMap(({ type, cells = [] }) => (type === part ? [cells] : []));
      const marks = { circles: all("circles").flat(), squares: all("squares").flat() };
      return {
        cells,
        ...marks,
        doubleArrows: all("doubleArrows"),
        palindromes: all("palindromes"),
        ...(fog && { fog }),
      };
    },
    look(figure) {
      if (figure.kind === "line") return figure.name === "palindrome" ? PALINDROME : DOUBLE_ARROW;
      if (figure.kind === "shape")
        return figure.form === "square" ? SQUARE : figure.size === END_SIZE ? END_CIRCLE : CIRCLE;
    },
    shapes: [
      ["circles", CIRCLE],
      ["squares", SQUARE],
      [null, END_CIRCLE],
      ["doubleArrows", DOUBLE_ARROW],
      ["palindromes", PALINDROME],
    ],
    rule: /a shaded cell has 2 or 3 shaded/,
    loss: () => "SudokuPad checks a still-life sudoku's digits, but not its shading.",
  },
  textGrid: {
    read(rows, size) {
      const items = rows.grid(size, CELL);
      const { "arrow:": doubleArrows, "palindrome:": palindromes, "lit:": lit, "reveal:": reveals } = readLists(rows);
      const fog = { lit: lit.flat(), reveals: reveals.map(([at, ...cells]) => ({ at, cells })) };
      return {
        cells: items.map((row) => row.map((item) => parseInt(item) || null)),
        circles: cellsWith(items, "c"),
        squares: cellsWith(items, "q"),
        doubleArrows,
        palindromes,
        ...(lit.length + reveals.length > 0 && { fog }),
      };
    },
    write({ cells, circles = [], squares = [], doubleArrows = [], palindromes = [], fog }, size) {
      const items = lettersAt(size, { c: circles, q: squares }).map((letters, row) =>
        letters.map((text, col) => `${cells[row][col] ?? ""}${text}`),
      );
      const lines = (kind: Kind, lists: Point[][] = []): string[][] =>
        lists.map((points) => [kind, ...points.map(cellName)]);
      return [
        ...written(items, CELL),
        ...lines("arrow:", doubleArrows),
        ...lines("palindrome:", palindromes),
        ...lines("lit:", fog && [fog.lit]),
        ...lines(
          "reveal:",
          fog?.reveals.map(({ at, cells }) => [at, ...cells]),
        ),
      ];
    },
  },
};
