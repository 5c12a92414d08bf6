import type { CraftJob, Crafting, Design } from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import { areaOf } from "../../rules/regions/rectangles.js";
import { ClueLayout, type Taste } from "../../search/layout.js";
import { adjacentPairs, emptySquares } from "../../search/looks.js";
import { plainOrbits } from "../../search/places.js";
import { scaledScores } from "../../search/scores.js";
import { countOf } from "../../util/arrays.js";
import { Cutter, type Cutting, type Liking } from "./cutting.js";
import { NUMBERS, shortOfFloor, usualLiking } from "./generator.js";
import type { ShikakuClues, ShikakuSolution } from "./puzzle.js";

interface Kept extends Draft<ShikakuClues, ShikakuSolution> {
  cutting: Cutting;
}

/** The areas that a design may keep to. Each leaves the five different numbers that the floor asks for. */
const THEMES: ((area: number) => boolean)[] = [
  (area) => area % 2 === 0,
  (area) => area > 2,
  (area) => area < 10,
  (area) => [2, 3, 4, 6, 8, 9, 12].includes(area),
];

function tasteFor({ board, level, ease, random }: CraftJob): Taste {
  const share = Math.min(random.between(...NUMBERS[level]) + 1 + ease, 24);
  return {
    count: Math.max(scaled(share, board, 100), 5),
    groups: { half: 45, quarter: 25, mirrors: 15, mirror: 3, diagonals: 7, all: 5 },
    motifs: {
      dot: 3,
      pair: 4,
      slant: 6,
      gap: 3,
      bar: 1,
      diagonal: 5,
      longDiagonal: 2,
      corner: 1,
      vee: 2,
      hook: 1,
      wave: 1,
      block: 1,
      diamond: 1,
    },
    repeating: 15,
    dislike: (places) => 2 * emptySquares(board, places, 4) + adjacentPairs(board, places) / 4,
  };
}

function likingFor({ board, crafted, floors, random }: CraftJob, count: number): Liking {
  // An ordered layout may need any shape, and one with few numbers needs large ones.
  const boost = 8 * count < board.cells.length ? 1 : 4;
  if (!floors) return (height, width) => boost * usualLiking(height, width) || Number(height * width > 1);
  if (!crafted || !random.chance(45)) return usualLiking;
  const fits = random.pick(THEMES);
  return (height, width) => (fits(height * width) ? usualLiking(height, width) : 0);
}

function design(job: CraftJob): Design<Kept> | null {
  const { board, requirements, crafted, floors, random } = job;
  const layout = ClueLayout.for(job, tasteFor(job));
  if (!layout || layout.count === 0) return null;
  const cutter = new Cutter(job, likingFor(job, layout.count));
  const orbits = plainOrbits(job);
  const kept = (cutting: Cutting | null): Kept | null => cutting && { ...cutter.toDraft(cutting), cutting };
  const first = kept(cutter.first(layout.places));
  return (
    first && {
      first,
      move({ cutting }, { open }) {
        const cell = open.length > 0 ? random.pick(board.edges[random.pick(open)]) : random.pick(board.cells);
        const shifts = !crafted && !requirements.pattern && random.chance(60);
        return kept(shifts ? cutter.shifted(cutting, cell, orbits) : cutter.recut(cutting, cell));
      },
      flaws({ cutting: { rects } }) {
        const dominoes = countOf(rects, (rect) => areaOf(rect) === 2);
        const looks = floors ? shortOfFloor(board, rects) + Math.max(dominoes - Math.ceil(rects.length / 4), 0) : 0;
        return cutter.scrapsIn(rects).length + looks;
      },
    }
  );
}

export const crafting: Crafting<ShikakuClues, ShikakuSolution> = {
  design,
  scores: ({ board }) => scaledScores([2.6, 4.2, 6.2, 9], board, 100),
  tuning: ({ level }) => ({ weight: level < 3 ? 0.5 : 0.22, moveWork: 2, undecided: 0.5 }),
};
