import { OFF } from "../../board/board.js";
import { outside, type Range } from "../../genre/capabilities.js";
import { sometimesNoWhatIfs, type Crafting, type CraftJob, type Design } from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import { facesBeside, fillsBoard, LoopState } from "../../rules/loop/state.js";
import { ClueLayout, type Taste } from "../../search/layout.js";
import { adjacentPairs, countPlaces, emptySquares } from "../../search/looks.js";
import { scaledScores } from "../../search/scores.js";
import { gridOf } from "../../util/arrays.js";
import { latticeOf } from "./lattice.js";
import type { SlitherlinkClues, SlitherlinkSolution } from "./puzzle.js";
import { shortcuts } from "./shortcuts.js";

type Clue = SlitherlinkClues["cells"][number][number];

interface Kept extends Draft<SlitherlinkClues, SlitherlinkSolution> {
  layout: ClueLayout;
  loop: LoopState;
}

/** By level, the clues to 100 cells. */
const CLUES: Range[] = [
  [34, 48],
  [33, 48],
  [32, 50],
  [32, 44],
];

function tasteFor({ board, level, ease, floors, random }: CraftJob): Taste {
  const small = board.cells.length < 64 ? 6 : 0;
  const share = random.between(...CLUES[level]) + small + (floors ? 1 : 4) * ease;
  const pairs = random.between(25, 90);
  return {
    count: scaled(floors ? Math.min(share, 52 + small) : share, board, 100),
    groups: { half: 45, quarter: 25, mirrors: 8, mirror: 4, diagonals: 8, all: 5 },
    // prettier-ignore
    motifs: {
      pair: 4, slant: 3, bar: 4, longBar: 2, diagonal: 4, longDiagonal: 2, corner: 4, ell: 3, bracket: 2, vee: 2,
      hook: 2, zigzag: 2, steps: 2, wave: 1, tee: 1, block: 3, arc: 2, cup: 2, diamond: 2, cross: 1, ring: 1,
    },
    repeating: 25,
    // The loop can nearly always be moved inside an empty 3x3 block.
    dislike: (places) =>
      5 * emptySquares(board, places, 3) +
      Math.abs(Math.floor((100 * adjacentPairs(board, places)) / Math.max(countPlaces(places), 1)) - pairs) / 4,
  };
}

/** For each number, the share of the clues that it may have, in percent. */
function themeFor({ crafted, floors, level, random }: CraftJob): Range[] {
  const zeros = random.between(level === 0 ? 8 : 2, level < 2 ? 20 : 17);
  const any: Range = [0, 100];
  const theme: Range[] = [crafted ? [zeros - 4, zeros] : [0, floors ? 20 : 100], any, any, any, [0, 0]];
  if (!crafted || !random.chance(level === 0 ? 15 : 35)) return theme;
  // One number is left out: mostly the 0, which gives the most away.
  theme[random.weighted([12, 2, 1, 2])] = [0, 0];
  return theme;
}

function design(job: CraftJob): Design<Kept> | null {
  const { board, random } = job;
  const { points } = latticeOf(board);
  const beside = facesBeside(points);
  const layout = ClueLayout.for(job, tasteFor(job));
  if (!layout) return null;
  const theme = themeFor(job);
  const length = scaled(random.between(62, 86), points, 100);
  const kept = (layout: ClueLayout, loop: LoopState): Kept => ({
    clues: { cells: gridOf(board, (cell) => (layout.has(cell) ? (loop.sidesOn(cell) as Clue) : null)) },
    solution: { loop: loop.toLoop() },
    layout,
    loop,
  });
  const first = new LoopState(points);
  first.grow([80, 30, 10], random);
  first.disturb(6 * board.cells.length, [60, 60, 20], random);
  if (!fillsBoard(points, first.toLoop())) return null;

  return {
    first: kept(layout, first),
    whatIfs: sometimesNoWhatIfs(job, 70),

    move(draft, { open, way }) {
      const near = open.map((edge) => beside[edge][random.below(2)]).filter((face) => face !== OFF);
      const other = draft.layout.changed(near, way);
      if (other) return kept(other, draft.loop);
      const loop = draft.loop.copy();
      const site = random.pick(near.length > 0 ? near : board.cells);
      return loop.wiggle(site, random.between(1, 4), random) ? kept(draft.layout, loop) : null;
    },

    flaws({ layout, loop, solution }) {
      const counts = theme.map(() => 0);
      let flaws = Math.max(length - solution.loop.length, 0) >> 1;
      for (const cell of board.cells) {
        if (layout.has(cell)) counts[loop.sidesOn(cell)]++;
        // No clue would notice the loop moving across this cell.
        else if (loop.canFlip(cell) && !board.adjacent[cell].some((other) => layout.has(other))) flaws++;
      }
      for (let number = 0; number < theme.length; number++) {
        const share = (end: 0 | 1): number => Math.floor((theme[number][end] * layout.count) / 100);
        flaws += outside(counts[number], [share(0), share(1)]);
      }
      return flaws;
    },
  };
}

export const crafting: Crafting<SlitherlinkClues, SlitherlinkSolution> = {
  design,
  shortcuts,
  scores: ({ board }) => scaledScores([5.5, 7.2, 9.3, 16], board, 100),
};
