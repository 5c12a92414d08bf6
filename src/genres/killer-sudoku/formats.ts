import { boardOf } from "../../board/board.js";
import type { Size } from "../../board/types.js";
import type { SudokuBoard } from "../../codecs/sudoku-board.js";
import { written } from "../../codecs/tables/rows.js";
import { LABEL, NUMBER_OR_EMPTY, readAreas } from "../../codecs/tables/text-grid.js";
import { nameOf } from "../../genre/faults.js";
import type { GenreFormats } from "../../genre/formats.js";
import { labelled, numberIn } from "../../rules/regions/rooms.js";
import type { Cage } from "../../rules/sums/cages.js";
import { flatten, gridOf } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { solo } from "../sudoku/solo.js";
import type { KillerSudokuClues } from "./puzzle.js";

function cagesOf(size: Size, areas: readonly number[][], sums: readonly (number | null)[]): Cage[] {
  return areas.map((area) => ({
    cells: area.map((cell) => boardOf(size).point(cell)),
    sum: numberIn(size, area, sums),
  }));
}

function read({ cells, constraints }: SudokuBoard): KillerSudokuClues {
  return { cells, cages: constraints.map(({ cells = [], value = null }) => ({ cells, sum: value })) };
}

function board({ cells, cages }: KillerSudokuClues): SudokuBoard {
  return { cells, constraints: cages.map(({ cells, sum }) => ({ type: "cage", cells, value: sum ?? undefined })) };
}

export const formats: GenreFormats<KillerSudokuClues> = {
  penpa: { marksRepeats: true },
  sudokupad: { parts: ["cage"], read, look: () => ({ unique: true }) },
  fpuzzles: { board },
  // A grid of sums, one of cage labels with "-" outside the cages, and one of givens if there are any.
  textGrid: {
    read(rows, size) {
      const sums = flatten(rows.grid(size, NUMBER_OR_EMPTY));
      const areas = readAreas(rows, size);
      const stray = areas
        .flatMap(({ label, cells }) => (label === "-" ? cells : []))
        .find((cell) => sums[cell] !== null);
      if (stray !== undefined) throw new FormatFault(`the sum at ${nameOf(size, stray)} is in no cage`);
      const cages = cagesOf(
        size,
        areas.flatMap(({ label, cells }) => (label === "-" ? [] : [cells])),
        sums,
      );
      return { cells: rows.left > 0 ? rows.grid(size, NUMBER_OR_EMPTY) : gridOf(size, () => null), cages };
    },
    write({ cells, cages }, size) {
      const { labels, numbers } = labelled(size, cages, ({ sum }) => sum);
      const givens = flatten(cells).some((digit) => digit !== null) ? cells : [];
      return [...written(numbers, NUMBER_OR_EMPTY), ...written(labels, LABEL), ...written(givens, NUMBER_OR_EMPTY)];
    },
  },
  tatham: solo("killer", read, board),
};
