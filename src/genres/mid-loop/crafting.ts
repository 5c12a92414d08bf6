import { boardOf, stepsBetween, type Board } from "../../board/board.js";
import type { Range } from "../../genre/capabilities.js";
import type { CraftJob, Crafting, Design } from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import { allSites, circleAt, circlesAt, isOnCentre, siteBetween, siteOf } from "../../rules/circles/sites.js";
import type { Clue, Setting } from "../../rules/loop/canvas.js";
import { forwardDesign } from "../../rules/loop/forward.js";
import type { AnyClues } from "../../rules/loop/sifter.js";
import { groupFor, Sketch, type Shape } from "../../rules/loop/sketch.js";
import { LoopTrial } from "../../rules/loop/trial.js";
import { scaledScores } from "../../search/scores.js";
import { countOf } from "../../util/arrays.js";
import type { MidLoopClues, MidLoopSolution } from "./puzzle.js";
import { midpoints } from "./rules.js";

/** By level, the circles to 100 cells. */
const CIRCLES: Range[] = [
  [20, 27],
  [20, 26],
  [19, 25],
  [18, 24],
];

/** Sites are half a cell apart, so a stretch of 2 steps from cell to cell. */
// prettier-ignore
const SHAPES: Shape[] = [
  ["pair", 2, 2], ["bar", 2, 6], ["longBar", 2, 3], ["block", 2, 1], ["bar", 4, 4], ["block", 4, 2], ["corner", 4, 1],
  ["diagonal", 1, 2], ["longDiagonal", 1, 2], ["slant", 2, 2], ["diagonal", 2, 7], ["longDiagonal", 2, 4],
  ["diagonal", 3, 2], ["vee", 2, 3], ["wave", 2, 2], ["diamond", 2, 2], ["diamond", 3, 1],
];

/** The key of the wish for a symmetric loop. That of a circle is its site. */
const SYMMETRIC = -1;

/** A trial of a circle on every site. Circles have no values, so if they are symmetric the one solution is too. */
function trialFor(board: Board, { orbits }: Sketch): LoopTrial {
  const anyCircles: AnyClues = (model, _, lines) => {
    const circles = allSites(board);
    const clued = circles.map((circle) => model.clue(siteOf(board, circle)));
    midpoints(model, board, lines, circles, clued);
    const lineOn = new Map(board.edges.map(([one, other], edge) => [siteBetween(board, one, other), lines[edge]]));
    model
      .under({ id: "symmetry", tier: 0, fails: () => "the loop would not be symmetric" })
      .when(model.clue(SYMMETRIC));
    for (const [site, line] of lineOn)
      if (orbits[site][0] !== site) model.same(line, lineOn.get(orbits[site][0]) ?? line);
  };
  return new LoopTrial(board, anyCircles, [SYMMETRIC]);
}

function tasteFor({ board, crafted, random }: CraftJob, { sites, kin }: Sketch): Setting<MidLoopClues>["taste"] {
  const centres = crafted ? random.between(28, 70) : 45;
  const onCentre = (site: number): boolean => isOnCentre(circleAt(board, site));
  return (values) => {
    const circles = sites.cells.filter((site) => values[site] !== 0);
    const excess = countOf(circles, onCentre) - Math.round((centres * circles.length) / 100);
    return (site) => {
      const mix = 3 * Math.max(onCentre(site) ? excess : -excess, 0);
      if (!crafted) return mix;
      const echoes = kin[site].some((other) => values[other] !== 0);
      // Circles that huddle without being in step look like noise, and leave other parts bare.
      const huddled = countOf(circles, (other) => stepsBetween(sites, site, other) <= 3 && !kin[site].includes(other));
      return mix + (echoes ? 0 : 7) + 6 * huddled;
    };
  };
}

function sitesOf({ width, height }: Board): Board {
  return boardOf({ width: 2 * width - 1, height: 2 * height - 1 });
}

function design(job: CraftJob): Design<Draft<MidLoopClues, MidLoopSolution>> | null {
  const { board, crafted, floors, level, ease, random } = job;
  const sites = sitesOf(board);
  const sketch = new Sketch(job, sites, {
    group: groupFor(job, { none: 30, half: 55, mirror: 15 }),
    count: scaled(random.between(...CIRCLES[level]) + (floors ? Math.max(ease, 0) : 3 * ease), board, 100),
    slack: 1 + scaled(crafted ? 2 : 4, board, 100),
    shapes: SHAPES,
    inFigures: random.between(50, 70) - 4 * level,
    // No circle stands where four cells meet, and the loop cannot go straight through a corner of the board.
    barred: (site) => (sites.row(site) & sites.col(site) & 1) === 1 || sites.adjacent[site].length === 2,
  });
  return forwardDesign(job, {
    sketch,
    trial: trialFor(board, sketch),
    keyOf: (site) => site,
    taste: tasteFor(job, sketch),
    valuesFor: (own, images) => [...own, ...images].map((site): Clue => [site, 1]),
    cluesOf: (values) => ({
      circles: circlesAt(
        board,
        sites.cells.filter((site) => values[site] !== 0),
      ),
    }),
    sitesAt: (edge) => {
      const site = siteBetween(board, ...board.edges[edge]);
      return [site, ...sites.around[site]];
    },
    cellAt: (site) => board.at(sites.row(site) >> 1, sites.col(site) >> 1),
    mostMissed: scaled(floors ? random.between(12, 24) : 45, board, 100),
  });
}

export const crafting: Crafting<MidLoopClues, MidLoopSolution> = {
  design,
  scores: ({ board }) => scaledScores([4.7, 6, 9.8, 17], board, 100),
  // The search does not count `job.unreached`, so the work of a move includes it.
  tuning: () => ({ moveWork: 45, patience: 70, weight: 1 }),
};
