// Stripping and the lower levels with pencil marks as bits. The deducer is asked only where medium is not enough.
import type { Board } from "../../board/board.js";
import type { Draft, Job, Shortcuts } from "../../genre/generator.js";
import { housesOf } from "../../rules/digits/houses.js";
import { worksheetFor } from "../../rules/digits/worksheet.js";
import { isSingle } from "../../rules/sums/sum.js";
import { flatten, gridOf } from "../../util/arrays.js";
import { LARGEST_QUICK_SIDE } from "./grids.js";
import type { SudokuClues, SudokuSolution } from "./puzzle.js";

/** The answer variables that the techniques up to a tier leave open. */
export function openAt(tier: number, { cells }: SudokuClues, board: Board): number[] {
  const sheet = worksheetFor(housesOf(board)).start(flatten(cells));
  return sheet.close(tier) ? [] : sheet.pencil.undecided();
}

/** The halving of `stripToLevel`. A puzzle that was solved is solved without some givens if they can be deduced again. */
function stripped({ solution }: Draft<SudokuClues, SudokuSolution>, groups: number[][], job: Job): boolean[] {
  const { board, level } = job;
  const numbers = flatten(solution.numbers);
  const { pencil } = worksheetFor(housesOf(board)).start();
  const gone = groups.map(() => true);
  const give = (cells: readonly number[]): void => {
    for (const cell of cells) pencil.keep(cell, 1 << numbers[cell]);
  };
  const isKnown = (cell: number): boolean => isSingle(pencil.left[cell]);

  /** Where medium is stuck without these cells. A second solution differs in one of them, and spares the deducer. */
  const isSolvedWithout = (cells: readonly number[]): boolean => {
    const stuck = pencil.saved();
    for (const cell of cells) {
      pencil.keep(cell, ~(1 << numbers[cell]));
      if (pencil.hasSolution()) return false;
      pencil.restore(stuck);
    }
    const known = gridOf(board, (cell) => (isKnown(cell) ? numbers[cell] : null));
    return job.undecided({ clues: { cells: known }, solution }, level).length === 0;
  };

  /** The givens kept before `low` and all from `high` on are written. */
  const decide = (low: number, high: number): void => {
    pencil.close(level > 0);
    while (low < high && groups[low].every(isKnown)) low++;
    if (high - low === 1) gone[low] = level > 1 && isSolvedWithout(groups[low]);
    if (high - low <= 1) return;
    const middle = (low + high) >> 1;
    const before = pencil.saved();
    for (let group = middle; group < high; group++) give(groups[group]);
    decide(low, middle);
    pencil.restore(before);
    for (let group = low; group < middle; group++) if (!gone[group]) give(groups[group]);
    decide(middle, high);
  };

  const mayGo = new Set(flatten(groups));
  give(board.cells.filter((cell) => !mayGo.has(cell)));
  decide(0, groups.length);
  return gone;
}

export const shortcuts: Shortcuts<SudokuClues, SudokuSolution> = {
  undecided({ clues }, level, { board }) {
    if (clues.cells.every((row) => !row.includes(null))) return [];
    return level <= 1 ? openAt(level, clues, board) : undefined;
  },

  stripped: (draft, groups, job) =>
    job.level <= 1 || job.board.width <= LARGEST_QUICK_SIDE ? stripped(draft, groups, job) : undefined,
};
