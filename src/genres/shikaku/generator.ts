import type { Board } from "../../board/board.js";
import type { Rect } from "../../board/types.js";
import type { Range } from "../../genre/capabilities.js";
import type { Draft, Job, PuzzleGenerator } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import { areaOf, type ShapeWeights } from "../../rules/regions/rectangles.js";
import { placesOf, plainOrbits, scatteredPlaces } from "../../search/places.js";
import { siteIn } from "../../search/repair.js";
import { ints } from "../../solver/memory.js";
import { flatten } from "../../util/arrays.js";
import { openEdges } from "./covering.js";
import { Cutter, type Cutting } from "./cutting.js";
import type { ShikakuClues, ShikakuSolution } from "./puzzle.js";
import { candidatesOn } from "./rules.js";

type ShikakuDraft = Draft<ShikakuClues, ShikakuSolution>;

const SHAPES: ShapeWeights = [
  [0, 2, 4, 4, 3, 2, 1, 1, 1],
  [0, 10, 14, 12, 8, 5, 1, 1],
  [0, 0, 14, 12, 4, 2],
  [0, 0, 0, 6, 1],
];

/** By level, the numbers to 100 cells. Larger rectangles can lie in more ways. */
export const NUMBERS: Range[] = [
  [17, 23],
  [15, 21],
  [14, 19],
  [14, 18],
];

/** How often a change is tried again when it comes to nothing. */
const TRIES = 30;

export function usualLiking(height: number, width: number): number {
  const shorter = Math.min(height, width);
  const longer = Math.max(height, width);
  return shorter <= SHAPES.length && longer <= SHAPES[shorter - 1].length ? SHAPES[shorter - 1][longer - 1] : 0;
}

/** How far a cutting is below the quality floor. */
export function shortOfFloor({ cells }: Board, rects: readonly Rect[]): number {
  const areas: number[] = [];
  let singles = 0;
  for (const rect of rects) {
    const area = areaOf(rect);
    if (area === 1) singles++;
    if (!areas.includes(area)) areas.push(area);
  }
  const kinds = cells.length < 49 ? 3 : cells.length < 100 ? 4 : 5;
  return singles + Math.max(rects.length - Math.floor(cells.length / 4), 0) + Math.max(kinds - areas.length, 0);
}

/** Moves a number or recuts, at each of so many sites. */
function changed({ clues, solution }: ShikakuDraft, count: number, site: () => number, job: Job): ShikakuDraft {
  const cutter = new Cutter(job, usualLiking);
  const orbits = plainOrbits(job);
  let cutting: Cutting = { places: placesOf(flatten(clues.cells)), rects: solution.rectangles };
  for (let tries = TRIES * count; count > 0 && tries > 0; tries--) {
    const next = job.random.chance(70) ? cutter.shifted(cutting, site(), orbits) : cutter.recut(cutting, site());
    if (next && shortOfFloor(job.board, next.rects) === 0) [cutting, count] = [next, count - 1];
  }
  return cutter.toDraft(cutting);
}

export const generator: PuzzleGenerator<ShikakuClues, ShikakuSolution> = {
  draft(job) {
    const { board, random, level } = job;
    const cutter = new Cutter(job, usualLiking);
    const count = scaled(random.between(...NUMBERS[level]), board, 100) + Number(board.cells.length < 49);
    const cutting = cutter.first(scatteredPlaces(job, count));
    const isFair = cutter.scrapsIn(cutting.rects).length === 0 && shortOfFloor(board, cutting.rects) === 0;
    return isFair ? cutter.toDraft(cutting) : null;
  },

  repair(draft, open, job) {
    const { board } = job;
    const cells: number[] = [];
    const isListed = ints(board.cells.length);
    for (const edge of open) {
      for (const cell of board.edges[edge]) {
        if (!isListed[cell]) cells.push(cell);
        isListed[cell] = 1;
      }
    }
    return changed(draft, 1, () => siteIn(cells, job), job);
  },
  rejectWorse: true,

  mutate: (draft, job) => changed(draft, 1 + scaled(1, job.board, 200), () => job.random.pick(job.board.cells), job),

  shortcuts: {
    undecided: ({ clues }, level, { board }) =>
      level === 0 ? openEdges(board, candidatesOn(board, flatten(clues.cells)).rects) : undefined,
  },

  budget: ({ board }) => ({ attempts: 60, repairs: 30 + scaled(30, board, 100), mutations: 150 }),

  good: ({ solution }, { board }) => shortOfFloor(board, solution.rectangles) === 0,
};
