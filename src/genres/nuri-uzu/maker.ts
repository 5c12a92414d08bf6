import { countOf, flatten } from "../../grid/arrays.js";
import type { Board } from "../../grid/board.js";
import { areasOf } from "../../grid/flood.js";
import type { Random } from "../../grid/random.js";
import { scaled } from "../shared/heavy/cell-clues.js";
import { circlesAt } from "../shared/heavy/circle-sites.js";
import type { Draft, Job, Maker } from "../shared/heavy/workshop.js";
import type { NuriUzuClues, NuriUzuSolution } from "./genre.js";
import { cellsNear, relax } from "./relax.js";
import { AreaSketch, LARGE } from "./sketch.js";

type NuriUzuDraft = Draft<NuriUzuClues, NuriUzuSolution>;

function fewestLarge(board: Board): number {
  return Math.max(1, scaled(3, board, 81));
}

/** Anneals some cells until the shading obeys the rules and, if there is one, the cell `turned` has changed. */
function settled(sketch: AreaSketch, cells: readonly number[], random: Random, turned?: number): NuriUzuDraft | null {
  const large = fewestLarge(sketch.board);
  const hooked = scaled(1, sketch.board, 81);
  const { signature } = sketch;
  const was = turned !== undefined && sketch.isShaded(turned);
  const done = relax(
    {
      nudge: () => sketch.nudge(random.pick(cells), random),
      keep: () => sketch.keep(),
      undo: () => sketch.undo(),
      faults: () =>
        sketch.blocks +
        Math.max(0, large - sketch.large) +
        Math.max(0, hooked - sketch.hooked) +
        (turned !== undefined && sketch.isShaded(turned) === was ? 3 : 0) +
        (turned !== undefined && sketch.signature === signature ? 2 : 0),
      worth: () => sketch.worth,
    },
    { least: (turned === undefined ? 30 : 0) * cells.length, most: (turned === undefined ? 400 : 60) * cells.length },
    random,
  );
  return done
    ? { clues: { circles: circlesAt(sketch.board, sketch.sites()) }, solution: { shaded: sketch.toShading() } }
    : null;
}

/** Forces one of some cells to change, and lets the shading settle around it. */
function changed(
  { solution }: NuriUzuDraft,
  cells: readonly number[],
  { board, random }: Job<NuriUzuClues, NuriUzuSolution>,
): NuriUzuDraft | null {
  for (let tries = 0; tries < 8; tries++) {
    const cell = random.pick(cells);
    const draft = settled(
      new AreaSketch(board, solution.shaded),
      cellsNear(board, cell, 2 + (tries >> 2)),
      random,
      cell,
    );
    if (draft) return draft;
  }
  return null;
}

export const maker: Maker<NuriUzuClues, NuriUzuSolution> = {
  draft({ board, random }) {
    const sketch = new AreaSketch(board);
    for (let tries = board.cells.length >> 3; tries > 0; tries--) sketch.curl(random.pick(board.cells), random);
    return settled(sketch, board.cells, random);
  },

  repair: changed,
  wary: true,
  vary: (draft, job) => changed(draft, job.board.cells, job),

  good({ solution }, { board }) {
    const shaded = flatten(solution.shaded);
    const sizes = areasOf(board, (cell) => !shaded[cell]).map((area) => area.length);
    return (
      countOf(sizes, (size) => size >= LARGE) >= fewestLarge(board) &&
      2 * countOf(sizes, (size) => size === 1) <= sizes.length
    );
  },
};
