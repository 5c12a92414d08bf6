import { boardOf } from "../../board/board.js";
import { headOf } from "../../board/figures.js";
import { cellEditing, gridAccess, ownNumber, type CellClue, type Clue, type Editing } from "../../genre/editing.js";
import type { Puzzle } from "../../genre/genre.js";
import type { GenreModel } from "../../genre/model.js";
import type { Houses } from "../../rules/digits/houses.js";
import { houseTechniques } from "../../rules/digits/techniques.js";
import { hasWrongBand } from "../../rules/sums/bands.js";
import { cageTechniques } from "../../rules/sums/cage-techniques.js";
import { cageGroups } from "../../rules/sums/cages.js";
import { FortyFive } from "../../rules/sums/forty-five.js";
import { stateGroups, sumsOf } from "../../rules/sums/group-model.js";
import type { Group } from "../../rules/sums/sum.js";
import type { Model } from "../../solver/model/model.js";
import { rules as sudokuRules, type SudokuParts } from "../sudoku/rules.js";
import type { KillerSudokuClues, KillerSudokuSolution } from "./puzzle.js";

interface CageSum extends Clue {
  cage: number;
  sum: number;
}

const givens = cellEditing<KillerSudokuClues, KillerSudokuSolution, number | null>(gridAccess(), null, ownNumber);

/** The cages stay as they are. Givens are added only once every cage has its sum. */
const editing: Editing<KillerSudokuClues, KillerSudokuSolution, CageSum | CellClue<number | null>> = {
  list: (puzzle) => [
    ...puzzle.clues.cages.flatMap(({ cells, sum }, cage) => (sum === null ? [] : { at: headOf(cells), cage, sum })),
    ...givens.list(puzzle),
  ],
  withOnly(puzzle, clues) {
    const sums = new Map(clues.filter((clue) => "cage" in clue).map(({ cage, sum }) => [cage, sum]));
    return {
      ...givens.withOnly(
        puzzle,
        clues.filter((clue) => "cell" in clue),
      ),
      cages: puzzle.clues.cages.map(({ cells }, cage) => ({ cells, sum: sums.get(cage) ?? null })),
    };
  },
  candidates(puzzle, solution) {
    const sums = puzzle.clues.cages.flatMap(({ cells, sum }, cage) =>
      sum === null
        ? { at: headOf(cells), cage, sum: cells.reduce((all, [row, col]) => all + solution.numbers[row][col], 0) }
        : [],
    );
    return sums.length > 0 ? sums : givens.candidates(puzzle, solution);
  },
};

export interface KillerSudokuParts extends SudokuParts {
  cages: Group[];
}

export function rules(model: Model, puzzle: Puzzle<KillerSudokuClues>, houses?: Houses): KillerSudokuParts {
  const board = boardOf(puzzle.size);
  const parts = sudokuRules(model, puzzle, houses);
  const cages = cageGroups(board, puzzle.clues.cages);
  stateGroups(model, board, parts.digits, cages);
  if (model.reader === "sat" && !model.switchable && hasWrongBand(parts.houses, cages)) model.anyOf([]);
  return { ...parts, cages };
}

export function techniques(model: Model, puzzle: Puzzle, { digits, houses, cages }: KillerSudokuParts): void {
  const sums = sumsOf(cages, houses.side);
  houseTechniques(model, puzzle, { digits, houses });
  cageTechniques(model, digits, houses, sums, new FortyFive(houses, sums));
}

export const model: GenreModel<KillerSudokuClues, KillerSudokuSolution, KillerSudokuParts> = {
  rules,
  techniques,
  lookahead: { medium: null, hard: { rounds: 4, tier: 0 } },
  editing,
};
