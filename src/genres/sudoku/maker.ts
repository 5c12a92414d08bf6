import { countOf, flatten, gridOf } from "../../grid/arrays.js";
import type { Board } from "../../grid/board.js";
import type { Random } from "../../grid/random.js";
import { blanked, scaled, shuffledOrbits } from "../shared/heavy/cell-clues.js";
import type { Maker } from "../shared/heavy/workshop.js";
import type { SudokuClues, SudokuSolution } from "./genre.js";
import { housesOf } from "./houses.js";
import { bitsOf } from "./subsets.js";

/** Fills the cells in reading order with random digits, backing up where none fits. */
function filledGrid(board: Board, random: Random): number[] {
  const { side, cells, of } = housesOf(board);
  const used = cells.map(() => 0);
  const numbers: number[] = [];
  const fill = (cell: number): boolean => {
    if (cell === board.cells.length) return true;
    const taken = of[cell].reduce((mask, house) => mask | used[house], 0);
    return random.shuffle(bitsOf(~taken & ((1 << side) - 1))).some((digit) => {
      numbers[cell] = digit + 1;
      for (const house of of[cell]) used[house] ^= 1 << digit;
      if (fill(cell + 1)) return true;
      for (const house of of[cell]) used[house] ^= 1 << digit;
      return false;
    });
  };
  fill(0);
  return numbers;
}

export const maker: Maker<SudokuClues, SudokuSolution> = {
  draft({ board, random }) {
    const numbers = filledGrid(board, random);
    return {
      clues: { cells: gridOf(board, (cell) => numbers[cell]) },
      solution: { numbers: gridOf(board, (cell) => numbers[cell]) },
    };
  },

  strip: {
    // An easy puzzle keeps a few givens that it could do without, so that there is usually more than one way on.
    groups: (_, job) =>
      shuffledOrbits(job).slice(job.level > 0 ? 0 : scaled(job.symmetry === "none" ? 20 : 10, job.board, 81)),
    without: ({ cells }, gone, { board }) => ({ cells: blanked(cells, gone, board, null) }),
  },

  good: ({ clues }, { board }) => countOf(flatten(clues.cells), (digit) => digit !== null) <= scaled(38, board, 81),

  // Few 6x6 grids need more than singles, and no 4x4 does.
  budget: ({ size }) => ({ attempts: size.width === 6 ? 5000 : 300 }),
};
