import { outside } from "../../genre/capabilities.js";
import type { ByLevel, CraftJob, Crafting, Design } from "../../genre/crafting.js";
import { chooseGroup, lesserGroups } from "../../search/symmetries.js";
import { countOf, remembered } from "../../util/arrays.js";
import { cagesIn, Cutter } from "./cutting.js";
import { Drafter, kept, tradingCells, type Kept, type Sketch } from "./drafting.js";
import { CHOICES, flawsOf, openAt, SIZES } from "./generator.js";
import type { KillerSudokuClues, KillerSudokuSolution } from "./puzzle.js";

const SCORES: Record<number, ByLevel> = {
  4: [2.3, 3.8, 5.5, 7.5],
  6: [3.8, 5.5, 7.8, 15],
  9: [5.7, 8.2, 12.5, 21],
};

/** From small cages to large: the levels' own weights, with one row beyond them at either end. */
const LADDER = [[6, 84, 8, 2], ...SIZES, [0, 5, 25, 35, 25, 8, 2]];

/** Weights whose mean size gives about so many cages. */
function sizesFor(cages: number, cells: number): number[] {
  const tenths = (10 * cells) / cages;
  return LADDER[5].map((_, index) =>
    Math.max(Math.floor(16 - Math.abs(10 * (index + 1) - tenths)), Number(index === 1)),
  );
}

function design(job: CraftJob): Design<Kept> | null {
  const { board, requirements, crafted, ease, floors, level, random } = job;
  const area = board.cells.length;
  const { clues } = requirements;
  let group = chooseGroup(job, { half: 45, mirror: 15, quarter: 20, mirrors: 12, diagonals: 8 });
  // Cages come in twos or fours under a symmetry, which an exact number of them may not allow.
  if (crafted && clues && random.chance(30)) group = random.pick(lesserGroups(group, requirements.symmetry));
  // Setters make even hard puzzles mostly of pairs, so half the designs have the cages of the level below.
  const usual = Math.max(level + random.below(2), 1);
  const rung = Math.min(Math.max(usual - Math.trunc(ease / 2), 0), LADDER.length - 1);
  const sizes = clues ? sizesFor(random.between(Math.max(clues[0], 1), Math.min(clues[1], area)), area) : LADDER[rung];
  const drafter = new Drafter(job, new Cutter(board, group, random), sizes.slice(0, board.width));
  const singles = crafted && floors && random.chance(level === 0 ? 50 : 80) ? 0 : Infinity;
  const flaws = remembered(
    ({ cutting, numbers }: Sketch) =>
      flawsOf(board, { cutting, numbers }, floors) +
      Math.max(countOf(cutting, ({ length }) => length === 1) - singles, 0),
  );
  const miscount = ({ cutting }: Sketch): number => (clues ? outside(cagesIn(cutting).length, clues) : 0);

  return {
    first: kept(board, drafter.first()),
    flaws,
    move(draft, { open, way }) {
      const near = open.length > 0 ? open.map((index) => Math.floor(index / board.width)) : tradingCells(board, draft);
      const choices = way === "harder" ? -2 : way === "easier" ? CHOICES[level] : 1;
      const next = drafter.best(draft, near, choices, (sketch) => flaws(sketch) + miscount(sketch));
      return next && kept(board, next);
    },
  };
}

export const crafting: Crafting<KillerSudokuClues, KillerSudokuSolution> = {
  design,
  scores: ({ size }) => SCORES[size.width],
  whatIfs: [0, 0, 0, Infinity],
  shortcuts: { unreached: ({ clues }, board, { tier }) => (tier <= 1 ? openAt(tier, clues, board) : undefined) },
  tuning: ({ size }) => ({ undecided: 0.25, moveWork: 3, patience: 80, weight: size.width < 9 ? 2 : 4 }),
};
