import { type ByLevel, type Crafting, type CraftJob, type Design, sometimesNoWhatIfs } from "../../genre/crafting.js";
import type { Job } from "../../genre/generator.js";
import { fogToOrder, withFog } from "../../rules/fog/laying.js";
import { localSearch } from "../../search/local-search.js";
import { chooseGroup, orbitsUnder } from "../../search/symmetries.js";
import { takeModel } from "../../solver/model/pool.js";
import { randomGrid } from "../sudoku/grids.js";
import { ClueMoves, type Kept } from "./clue-moves.js";
import { goodShading, type StillLifeDraft } from "./draft.js";
import { laidLines } from "./line-shapes.js";
import { LinkedGrid } from "./linked-grid.js";
import { model as genreModel } from "./model.js";
import { planOf, type Plan } from "./plan.js";
import type { StillLifeSudokuClues, StillLifeSudokuSolution } from "./puzzle.js";
import { rules, techniques } from "./rules.js";
import { drawn, fitted, reworked, type Setting } from "./setting.js";

/** The tries in a row that may bring nothing while the whole board is open. With half of it open, twice as many. */
const PATIENCE = 16;

/** The cells whose state the level's named techniques leave open. What-ifs are kept for where the digits are missing. */
function openCells({ clues }: StillLifeDraft, job: Job): number[] {
  const puzzle = { genre: "still-life-sudoku", size: job.size, clues };
  const model = takeModel(`still life shading ${job.size.width}`, { reader: "deducer" });
  const parts = rules(model, puzzle);
  techniques(model, puzzle, parts);
  const deducer = job.deducer(model);
  deducer.reset();
  deducer.propagate(job.level === 0 ? 0 : 1);
  const open = job.board.cells.filter((cell) => deducer.trail.isOpen(parts.shaded[cell]));
  deducer.release();
  return open;
}

/**
 * A setting whose shading follows once all digits are known. No choice of givens could make up for that, and it is far
 * quicker to see to while every digit is given.
 */
function legible(job: Job, plan: Plan, first: Setting): Setting | null {
  const judged = (setting: Setting): { setting: Setting; open: number[] } => {
    const draft = drawn(job, plan, setting, job.board.cells);
    // The shading's variables come first, so they are numbered as the cells are.
    return { setting, open: job.level < 2 ? openCells(draft, job) : job.undecided(draft, 1) };
  };
  // A setting that is nearly legible is worth far more tries than one that has hardly begun.
  let [fewest, idle] = [Infinity, 0];
  const found = localSearch(judged(first), {
    stop: () => idle > (PATIENCE * job.board.cells.length) / Math.max(fewest, job.board.width),
    mutate({ setting, open }) {
      [fewest, idle] = [open.length, open.length < fewest ? 0 : idle + 1];
      const next = reworked(job, plan, setting, open);
      return next && judged(next);
    },
    cost: ({ open }) => open.length,
    isGoal: ({ open }) => open.length === 0,
  });
  return found && found.setting;
}

/** By side. Fog leaves fewer ways on at a time, which scores higher. */
const SCORES: Record<number, ByLevel> = { 6: [5, 7.2, 12.3, 20], 9: [6.7, 9.4, 15.5, 25] };
const UNDER_FOG: Record<number, ByLevel> = { 6: [5.3, 7.6, 12.8, 20], 9: [7.5, 10.6, 17, 27] };

const SHADINGS_TRIED = 6;

function design(job: CraftJob): Design<Kept> | null {
  const { board, options, random } = job;
  const isCramped = options.variant === "double-arrows" || (board.width === 6 && options.variant !== "plain");
  const fourfold = isCramped ? { quarter: 8 } : { mirrors: 8, quarter: 20, diagonals: 7 };
  const group = chooseGroup(job, { half: 50, mirror: 18, ...fourfold });
  const shadedAlike = orbitsUnder(board, random.chance(30) ? group : "none");
  for (let tries = 0; tries < SHADINGS_TRIED; tries++) {
    const shading = goodShading(
      board.cells.map(() => null),
      job,
      shadedAlike,
    );
    const grid = new LinkedGrid(board, random, randomGrid(board, random));
    const laid = shading && laidLines(job, group, shading, grid);
    if (!laid) continue;
    const plan = planOf(job, group, shadedAlike, laid);
    const rough = fitted(job, plan, { shading, numbers: grid.numbers(), marked: new Map() });
    const setting = rough && legible(job, plan, rough);
    if (!setting) return null;
    const moves = new ClueMoves(job, group, plan);
    return {
      first: moves.first(setting),
      move: (draft, need) => moves.move(draft, need),
      whatIfs: sometimesNoWhatIfs(job, 50),
    };
  }
  return null;
}

export const crafting: Crafting<StillLifeSudokuClues, StillLifeSudokuSolution> = {
  design,
  scores: ({ size, options }) => (options.fog ? UNDER_FOG : SCORES)[size.width],
  finish: (draft, job) => (job.options.fog ? withFog(genreModel, draft, job, fogToOrder(job)) : draft),
  tuning: ({ options }) => ({ undecided: 0.2, patience: 60, moveWork: 10, weight: options.fog ? 6 : 4 }),
};
