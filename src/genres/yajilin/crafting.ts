import { outside, type Range } from "../../genre/capabilities.js";
import type { CraftJob, Crafting, Design } from "../../genre/crafting.js";
import { scaled } from "../../rules/cell-clues.js";
import { groupFor, Sketch, type Shape } from "../../rules/loop/sketch.js";
import { scaledScores } from "../../search/scores.js";
import { remembered } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import { cellsOf } from "./generator.js";
import { Moves } from "./moves.js";
import type { YajilinClues, YajilinSolution } from "./puzzle.js";
import type { Routed } from "./routed.js";
import type { YajilinDraft } from "./state.js";
import { isLarge, themeFor } from "./theme.js";

type YajilinJob = CraftJob<YajilinClues, YajilinSolution>;

interface Kept extends YajilinDraft {
  state: Routed;
  flaws: number;
}

/** By level, the arrows to 100 cells. */
const ARROWS: Range[] = [
  [12, 15],
  [10, 13],
  [10, 13],
  [9, 12],
];

/** On a large board some spot defeats any thin layout. One more than these still leaves fewer than a plain puzzle has. */
const ARROWS_WHEN_LARGE = [15, 13, 12, 12];

// prettier-ignore
const SHAPES: Shape[] = [
  ["pair", 1, 12], ["bar", 1, 5], ["corner", 1, 2], ["slant", 1, 4], ["diagonal", 1, 6], ["longDiagonal", 1, 2], ["vee", 1, 1],
  ["pair", 2, 4], ["bar", 2, 5], ["longBar", 2, 1], ["block", 2, 2], ["corner", 2, 2], ["diagonal", 2, 2],
  ["pair", 3, 2], ["bar", 3, 2],
];

/** Moving the loop costs less than judging a draft, so a move has several tries. */
const TRIES = 3;

/** A sparse design has few arrows, which count much and stand where they are needed. */
const KINDS = ["sparse", "symmetric", "free"] as const;
const GROUPS = { half: 86, mirror: 10, quarter: 4 };
/** For so many designs a puzzle of 100 cells keeps to its kind. A design's cost grows as the square of the area. */
const PERSISTENCE = 30;

/** The kind is drawn once for a puzzle. Were it drawn for each design, the kind that succeeds soonest would prevail. */
const planFor = remembered((random: Random) => ({ kind: KINDS[random.weighted([42, 38, 20])], designs: 0 }));

function design(job: YajilinJob): Design<Kept> | null {
  const { board, requirements, crafted, floors, level, ease, random } = job;
  const { length } = board.cells;
  const plan = planFor(random);
  const large = isLarge(board);
  const persists = ++plan.designs * length * Math.max(length, 100) <= 100 * 100 * PERSISTENCE;
  const kind = crafted && persists ? plan.kind : "free";
  const sparse = kind === "sparse" && floors && !requirements.symmetry && length >= 64 && !large;
  const usual = (): number =>
    random.between(...ARROWS[level]) + (crafted ? 0 : 3) + (floors ? Math.max(ease - 2, 0) : 2 * ease);
  const share = sparse
    ? random.between(7, 8) + (level === 0 ? 2 : 0) + (plan.designs >> 2)
    : large && floors
      ? ARROWS_WHEN_LARGE[level] + Number(ease > 1 || !crafted || kind === "symmetric")
      : usual();
  const sketch = new Sketch(job, board, {
    group: groupFor(job, kind === "symmetric" ? GROUPS : { none: 1 }),
    count: scaled(Math.min(share, sparse ? 11 : Infinity), board, 100),
    slack: 1 + scaled(1, board, 200),
    shapes: SHAPES,
    close: random.chance(60),
    inFigures: sparse ? random.between(0, 25) : random.between(30, 55),
  });
  const moves = new Moves(job, sketch, crafted && random.chance(50));
  const first = moves.first();
  if (!first) return null;
  const theme = themeFor(job, moves.figures, sparse);
  const flawsOf = (state: Routed): number => theme(state) + outside(state.arrows().length, sketch.count);

  return {
    first: { ...first.printed(), state: first, flaws: flawsOf(first) },
    flaws: ({ flaws }) => flaws,

    move(draft, { open, way }) {
      const undecided = cellsOf(open, job);
      for (let tries = 0; tries < TRIES; tries++) {
        const state = moves.changed(draft.state, undecided, way);
        if (!state) continue;
        const flaws = flawsOf(state);
        // On a large board one move decides enough to pay for a flaw, which then cannot be mended without undoing that.
        if (flaws > draft.flaws + Number(!large && random.chance(10))) continue;
        // The deducer sees only the arrows, so under the same ones it would stall in the same place.
        if (draft.flaws > 0 || !state.hasArrowsOf(draft.state)) return { ...state.printed(), state, flaws };
      }
      return null;
    },
  };
}

export const crafting: Crafting<YajilinClues, YajilinSolution> = {
  design,
  scores: ({ board }) => scaledScores([5.4, 6.7, 9.5, 14.8], board, 100),
  tuning: ({ board }) => ({
    undecided: 2,
    flaw: 12,
    patience: Math.max(scaled(140, board, 100), 140),
    moveWork: 8,
    weight: 1.3,
  }),
};
