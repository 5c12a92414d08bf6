import { OFF, type Board } from "../../board/board.js";
import type { Point, Rect } from "../../board/types.js";
import type { Puzzle } from "../../genre/genre.js";
import type { GenreModel } from "../../genre/model.js";
import { cellWords } from "../../rules/cell-clues.js";
import { holds } from "../../rules/circles/clues.js";
import { circleEditing, circleWords } from "../../rules/circles/sites.js";
import { not } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { techniques as midLoopTechniques } from "../mid-loop/techniques.js";
import { techniques as nuriUzuTechniques } from "../nuri-uzu/techniques.js";
import { Claims } from "../nuri-uzu/territory.js";
import { cuts, misfitIn } from "./misfits.js";
import type { AmalgamClues, AmalgamSolution } from "./puzzle.js";
import { rules, type AmalgamParts } from "./rules.js";

/** The top left cell of a 2x2 block that no area could reach if the nuri-uzu lay here, or `OFF`. */
function bareBlockIn(board: Board, grid: Rect, circles: readonly Point[]): number {
  const own = circles.filter((circle) => holds(grid, circle));
  const claims = new Claims(board, own, () => true);
  const fit = (cell: number, opposite: number): boolean =>
    holds(grid, board.point(cell)) && holds(grid, board.point(opposite));
  const reached = new Uint8Array(board.cells.length);
  for (let circle = 0; circle < own.length; circle++)
    for (const cells of claims.territory(circle, fit).pairs) reached[cells[0]] = reached[cells[1]] = 1;
  const { width } = board;
  const corners = board.cellsIn({ ...grid, height: grid.height - 1, width: grid.width - 1 });
  return corners.find((at) => !(reached[at] | reached[at + 1] | reached[at + width] | reached[at + width + 1])) ?? OFF;
}

function locateGrids(model: Model, circles: readonly Point[], { grids, field: { board } }: AmalgamParts): void {
  const { name, at, pair, pairName, pairAt } = circleWords(circles);
  const touching: Rule = {
    id: "touching-circles",
    tier: 0,
    cost: 1.5,
    fails: (anchor) => `it would hold ${pairName(anchor)}, which would share an area`,
    each: () => "each of these places holds two circles that are too close to have areas of their own",
    at: pairAt,
  };
  const clashing: Rule = {
    ...touching,
    id: "clashing-circles",
    cost: 2,
    fails: (anchor) => `it would hold ${pairName(anchor)}, which are too close to be two midpoints`,
    each: () => "each of these places holds two circles that are too close to be two midpoints",
  };
  const cornered: Rule = {
    id: "circle-in-corner",
    tier: 0,
    fails: (circle) => `${name(circle)} would be in its corner, where the loop cannot go straight`,
    at,
  };
  const bare: Rule = {
    id: "bare-block",
    tier: 1,
    cost: 4,
    fails: (cell) => `no area could reach the 2x2 block at ${cellWords(board).name(cell)}, which would be all shaded`,
    at: cellWords(board).at,
  };
  for (const { kind, places, chosen } of grids) {
    places.forEach((place, index) => {
      if (circles.some((circle) => cuts(place, circle))) return;
      const misfit = misfitIn(kind, place, circles);
      const block = !misfit && kind === "nuriUzu" ? bareBlockIn(board, place, circles) : OFF;
      if (block !== OFF) model.under(bare, block);
      else if (!misfit) return;
      else if (misfit[0] === misfit[1]) model.under(cornered, misfit[0]);
      else model.under(kind === "nuriUzu" ? touching : clashing, pair(...misfit));
      model.clause(not(chosen[index]));
    });
  }
}

function techniques(model: Model, puzzle: Puzzle<AmalgamClues>, parts: AmalgamParts): void {
  locateGrids(model, puzzle.clues.circles, parts);
  nuriUzuTechniques(model, puzzle, parts);
  midLoopTechniques(model, puzzle, parts);
}

export const model: GenreModel<AmalgamClues, AmalgamSolution, AmalgamParts> = {
  rules,
  techniques,
  lookahead: { medium: { rounds: 2, tier: 0 }, hard: { rounds: 5, tier: 0 } },
  editing: circleEditing<AmalgamClues>(),
};
