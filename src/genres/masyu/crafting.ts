import type { Board } from "../../board/board.js";
import type { Range } from "../../genre/capabilities.js";
import type { CraftJob, Crafting, Design } from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import type { Clue, Setting } from "../../rules/loop/canvas.js";
import { forwardDesign } from "../../rules/loop/forward.js";
import { KEPT_BOARDS } from "../../rules/loop/sifter.js";
import { groupFor, Sketch, type Shape } from "../../rules/loop/sketch.js";
import { LoopTrial } from "../../rules/loop/trial.js";
import { isOnRim } from "../../search/looks.js";
import { scaledScores } from "../../search/scores.js";
import { gridOf, recent } from "../../util/arrays.js";
import type { MasyuClues, MasyuSolution } from "./puzzle.js";
import { anyPearls, keyOf, shortcuts } from "./shortcuts.js";

const [WHITE, BLACK] = [1, 2];
const PEARL = [null, "white", "black"] as const;

/** By level, the pearls to 100 cells. */
const PEARLS: Range[] = [
  [20, 28],
  [19, 26],
  [18, 25],
  [18, 24],
];

// prettier-ignore
const SHAPES: Shape[] = [
  ["pair", 1, 12], ["bar", 1, 9], ["longBar", 1, 4], ["block", 1, 4], ["corner", 1, 3], ["steps", 1, 3],
  ["slant", 1, 3], ["diagonal", 1, 8], ["longDiagonal", 1, 5], ["vee", 1, 3], ["wave", 1, 2], ["diamond", 1, 2],
  ["bar", 2, 5], ["longBar", 2, 2], ["block", 2, 2], ["corner", 2, 2], ["diamond", 2, 1],
];

/** Every move loads its trial afresh, so all designs on a board can share it. */
const trials = recent<Board, LoopTrial>(KEPT_BOARDS);

/** How a design colours its pearls, and where it likes them. */
function themeFor(job: CraftJob, { kin }: Sketch): Pick<Setting<MasyuClues>, "valuesFor" | "taste"> {
  const { board, requirements, crafted, level, random } = job;
  const themed = crafted && !requirements.pattern;
  // Black pearls and the rim give the most away.
  const white = themed ? random.between(38, 72) + 3 * level : 55;
  const rim = random.between(18, 44) - 3 * level + Math.max(100 - board.cells.length, 0) / 2;
  // A pearl's image is of the other colour, in some designs.
  const opposed = themed && white < 58 && random.chance(50);
  const anyColour = (): number => (random.chance(white) ? WHITE : BLACK);
  return {
    valuesFor(own, images) {
      const colour = anyColour();
      const theirs = opposed ? WHITE + BLACK - colour : own.length > 1 && random.chance(50) ? colour : anyColour();
      const clues: Clue[] = [];
      for (const cell of own) clues.push([cell, colour]);
      for (const cell of images) clues.push([cell, theirs]);
      return clues;
    },
    taste(values) {
      const counts = [0, 0, 0];
      let atRim = 0;
      for (let cell = 0; cell < values.length; cell++) {
        if (values[cell] === 0) continue;
        counts[values[cell]]++;
        if (isOnRim(board, cell)) atRim++;
      }
      const excess = (count: number, percent: number): number =>
        Math.max(count + 1 - Math.round((percent * (counts[WHITE] + counts[BLACK] + 1)) / 100), 0);
      const colours = [0, excess(counts[WHITE], white), excess(counts[BLACK], 100 - white)];
      const onRim = themed ? excess(atRim, rim) : 0;
      return (cell, colour) =>
        5 * colours[colour] +
        (isOnRim(board, cell) ? 5 * onRim : 0) +
        (themed && !kin[cell].some((other) => values[other] === colour) ? 6 : 0);
    },
  };
}

function design(job: CraftJob): Design<Draft<MasyuClues, MasyuSolution>> | null {
  const { board, crafted, floors, level, ease, random } = job;
  const sketch = new Sketch(job, board, {
    group: groupFor(job, { none: 22, half: 64, mirror: 10, quarter: 4 }),
    count: scaled(random.between(...PEARLS[level]) + (floors ? Math.max(ease, 0) : 3 * ease), board, 100),
    slack: 1 + scaled(crafted ? 2 : 4, board, 100),
    shapes: SHAPES,
    close: random.chance(60),
    inFigures: random.between(35, 60) - 5 * level,
  });
  return forwardDesign(job, {
    sketch,
    trial: trials(board, () => new LoopTrial(board, anyPearls)),
    keyOf: (cell, colour) => keyOf(board, cell, colour === WHITE ? "white" : "black"),
    ...themeFor(job, sketch),
    cluesOf: (values) => ({ cells: gridOf(board, (cell) => PEARL[values[cell]]) }),
    sitesAt: (edge) => board.edges[edge],
    cellAt: (cell) => cell,
    mostMissed: scaled(job.requirements.pattern ? 100 : floors ? random.between(14, 26) : 45, board, 100),
  });
}

export const crafting: Crafting<MasyuClues, MasyuSolution> = {
  design,
  shortcuts,
  scores: ({ board }) => scaledScores([5, 6.3, 10.6, 18.4], board, 100),
  // The search does not count `job.unreached`, so the work of a move includes it.
  tuning: () => ({ moveWork: 30, patience: 70, weight: 0.8 }),
};
