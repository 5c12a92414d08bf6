import type { Board } from "../../board/board.js";
import type { Job, PuzzleGenerator } from "../../genre/generator.js";
import { housesOf } from "../../rules/digits/houses.js";
import { worksheetFor } from "../../rules/digits/worksheet.js";
import { cageScans } from "../../rules/sums/cage-techniques.js";
import { cageGroups } from "../../rules/sums/cages.js";
import { FortyFive } from "../../rules/sums/forty-five.js";
import { sumsOf } from "../../rules/sums/group-model.js";
import { localSearch } from "../../search/local-search.js";
import { PLAIN_GROUPS } from "../../search/symmetries.js";
import { remembered } from "../../util/arrays.js";
import { cagesIn, Cutter } from "./cutting.js";
import { belowFloor, Drafter, kept, tradingCells, type Kept, type Sketch } from "./drafting.js";
import type { KillerSudokuClues, KillerSudokuSolution } from "./puzzle.js";

/** By level, the weight of each size of cage, from 1. */
export const SIZES = [
  [2, 75, 18, 5],
  [1, 55, 30, 11, 3],
  [0, 35, 38, 19, 8],
  [0, 15, 40, 30, 13, 2],
];
/** By level, of how many repairs the most telling is taken. */
export const CHOICES = [4, 2, 1, 1];

const drafterFor = remembered(
  (job: Job) =>
    new Drafter(
      job,
      new Cutter(job.board, PLAIN_GROUPS[job.symmetry], job.random),
      SIZES[job.level].slice(0, job.board.width),
    ),
);

export function flawsOf(board: Board, sketch: Sketch, floors = true): number {
  return tradingCells(board, sketch).length + (floors ? belowFloor(board, cagesIn(sketch.cutting)) : 0);
}

function changed(draft: Sketch, near: number[], choices: number, job: Job): Kept | null {
  const next = drafterFor(job).best(draft, near, choices, (sketch) => flawsOf(job.board, sketch));
  return next && kept(job.board, next);
}

/** What the techniques up to a tier leave open. A draft has no givens, and its sums keep digits from repeating in cages. */
export function openAt(tier: number, { cages }: KillerSudokuClues, board: Board): number[] {
  const houses = housesOf(board);
  const sheet = worksheetFor(houses).start();
  const sums = sumsOf(cageGroups(board, cages), board.width);
  sheet.close(tier, cageScans(sheet.digits, houses, sums, new FortyFive(houses, sums)));
  return sheet.pencil.undecided();
}

export const generator: PuzzleGenerator<KillerSudokuClues, KillerSudokuSolution> = {
  draft(job) {
    const { board } = job;
    const drafter = drafterFor(job);
    const flaws = remembered((sketch: Sketch) => flawsOf(board, sketch));
    const sketch = localSearch(drafter.first(), {
      tries: 30,
      mutate: (current) => drafter.best(current, tradingCells(board, current), 1, flaws),
      cost: flaws,
      isGoal: (current) => flaws(current) === 0,
    });
    return sketch && kept(board, sketch);
  },

  repair: (draft: Kept, open, job) =>
    changed(
      draft,
      open.map((index) => Math.floor(index / job.board.width)),
      CHOICES[job.level],
      job,
    ),
  rejectWorse: true,
  mutate: (draft: Kept, job) => changed(draft, [], -2, job),
  shortcuts: { undecided: ({ clues }, level, { board }) => (level <= 1 ? openAt(level, clues, board) : undefined) },

  good: ({ clues }, { board }) =>
    belowFloor(
      board,
      clues.cages.map(({ cells }) => cells),
    ) === 0,

  // A 4x4 beyond medium is all but hopeless, so the search for one ends soon.
  budget: ({ size, level, minimal }) => (size.width === 4 && level > 1 && !minimal ? { attempts: 60 } : {}),
};
