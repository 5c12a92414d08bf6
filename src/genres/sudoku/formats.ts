import type { Size } from "../../board/types.js";
import { NUMBERS } from "../../codecs/puzzlink/codes.js";
import { cells } from "../../codecs/puzzlink/dialect.js";
import type { SudokuBoard } from "../../codecs/sudoku-board.js";
import { ANY_NUMBER, DOTS } from "../../codecs/tables/pzprv3.js";
import { cellTable } from "../../codecs/tables/rows.js";
import { numberGrid } from "../../codecs/tables/text-grid.js";
import type { GenreFormats } from "../../genre/formats.js";
import { boxesOf } from "../../rules/digits/houses.js";
import { FormatFault } from "../../util/errors.js";
import type { SudokuClues } from "./puzzle.js";
import { solo } from "./solo.js";

const code = cells(NUMBERS);
const block = cellTable(ANY_NUMBER);

/** The size, unless the site would show it with other boxes than ours. */
function shared(size: Size): Size {
  if (size.width !== 12 || size.height !== 12) return size;
  throw new FormatFault("puzz.link gives a 12x12 sudoku boxes of 3x3, which makes it another puzzle");
}

const board = ({ cells }: SudokuClues): SudokuBoard => ({ cells, constraints: [] });

export const formats: GenreFormats<SudokuClues> = {
  puzzlink: {
    names: ["sudoku"],
    read: (body, size) => code.read(body, shared(size)),
    write: (clues, size) => code.write(clues, shared(size)),
  },
  penpa: { marksRepeats: true },
  sudokupad: { parts: [] },
  fpuzzles: { board },
  digits: { sides: [4, 6, 9, 12, 16], boxHeight: (side) => boxesOf(side)[0].height },
  textGrid: numberGrid,
  pzprv3: {
    square: true,
    read: (rows, size) => block.read(rows, shared(size)),
    write: (clues, size) => block.write(clues, shared(size)),
    marks: [DOTS],
  },
  tatham: solo("sudoku", ({ cells }) => ({ cells }), board),
};
