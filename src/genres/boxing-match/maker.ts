import { countOf, flatten, gridOf } from "../../grid/arrays.js";
import type { Board } from "../../grid/board.js";
import type { Rect } from "../../grid/types.js";
import { climb } from "../shared/heavy/climb.js";
import {
  areaOf,
  holdsCell,
  inReadingOrder,
  patchAround,
  randomTiling,
  retiled,
  type ShapeWeights,
} from "../shared/heavy/rectangles.js";
import type { Draft, Job, Maker } from "../shared/heavy/workshop.js";
import type { Shape } from "./candidates.js";
import type { BoxingMatchClues, BoxingMatchSolution } from "./genre.js";

type BoxingDraft = Draft<BoxingMatchClues, BoxingMatchSolution>;

const SHAPES: ShapeWeights = [
  [0, 1, 3, 3, 2, 1],
  [0, 16, 8, 4, 2, 1],
  [0, 0, 20, 4, 1, 0],
  [0, 0, 0, 8, 1, 0],
  [0, 0, 0, 0, 2, 0],
];

function scrapOf(rect: Rect): number {
  return [0, 12, 1][areaOf(rect)] ?? 0;
}

function wellTiled({ cells }: Board, rects: readonly Rect[]): boolean {
  const small = cells.length < 100;
  return (
    rects.every((rect) => areaOf(rect) > 1) &&
    (small ? 4 : 5) * rects.length <= cells.length &&
    5 * countOf(rects, (rect) => areaOf(rect) === 2) <= rects.length &&
    rects.some(({ height, width }) => height === width && width >= (small ? 2 : 3)) &&
    rects.some(({ height, width }) => height !== width)
  );
}

/** Puts two new shapes into each of the `fresh` rectangles. */
function dealt(shapes: Shape[], rectangles: Rect[], fresh: readonly Rect[], { board, random }: Job): BoxingDraft {
  for (const rect of fresh) {
    const [one, other, ...rest] = random.shuffle(board.cellsIn(rect));
    const isSquare = rect.height === rect.width;
    shapes[one] = isSquare ? "square" : "circle";
    shapes[other] = isSquare && random.chance(35) ? "square" : "circle";
    for (const cell of rest) shapes[cell] = null;
  }
  return { clues: { cells: gridOf(board, (cell) => shapes[cell]) }, solution: { rectangles } };
}

/** Moves the shapes of a cell's rectangle or, now and then, tiles its surroundings anew. */
function reworked({ clues, solution: { rectangles } }: BoxingDraft, cell: number, job: Job): BoxingDraft | null {
  const { board, random } = job;
  const own = rectangles.filter((rect) => holdsCell(board, rect, cell));
  if (random.chance(75)) return dealt(flatten(clues.cells), rectangles, own, job);
  const patch = patchAround(rectangles, own[0], random);
  const fresh = retiled(board, patch, SHAPES, random);
  const all = inReadingOrder([...rectangles.filter((rect) => !patch.includes(rect)), ...fresh]);
  return wellTiled(board, all) ? dealt(flatten(clues.cells), all, fresh, job) : null;
}

export const maker: Maker<BoxingMatchClues, BoxingMatchSolution> = {
  draft(job) {
    const rects = randomTiling(job.board, SHAPES, scrapOf, job.random);
    return wellTiled(job.board, rects) ? dealt([], rects, rects, job) : null;
  },

  repair(draft, open, job) {
    const { board, random } = job;
    return climb(draft, open, job, 100, (current, left) =>
      reworked(current, random.pick(board.edges[random.pick(left)]), job),
    );
  },

  vary: (draft, job) => reworked(draft, job.random.pick(job.board.cells), job),

  budget: ({ board }) => ({ attempts: 40, repairs: board.cells.length, variations: 100 }),

  // A square rectangle and an oblong one bring both shapes.
  good: ({ solution }, { board }) => wellTiled(board, solution.rectangles),
};
