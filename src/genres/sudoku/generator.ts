import type { PuzzleGenerator } from "../../genre/generator.js";
import { blanked, scaled, shuffledOrbits } from "../../rules/cell-clues.js";
import { countOf, flatten, gridOf } from "../../util/arrays.js";
import { randomGrid } from "./grids.js";
import type { SudokuClues, SudokuSolution } from "./puzzle.js";
import { shortcuts } from "./shortcuts.js";

export const generator: PuzzleGenerator<SudokuClues, SudokuSolution> = {
  draft({ board, random }) {
    const numbers = randomGrid(board, random);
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
  shortcuts,

  good: ({ clues }, { board }) => countOf(flatten(clues.cells), (digit) => digit !== null) <= scaled(38, board, 81),

  // Few 6x6 grids need more than singles, and no 4x4 does.
  budget: ({ size }) => ({ attempts: size.width === 6 ? 5000 : 300 }),
};
