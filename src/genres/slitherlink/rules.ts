import { boardOf, type Board } from "../../board/board.js";
import { cornerName } from "../../board/marks.js";
import type { Puzzle } from "../../genre/genre.js";
import { cellWords } from "../../rules/cell-clues.js";
import { singleLoop, type LoopParts, type LoopWords } from "../../rules/loop/model.js";
import type { Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { flatten, remembered } from "../../util/arrays.js";
import { latticeOf } from "./lattice.js";
import type { SlitherlinkClues } from "./puzzle.js";

export const alongSides = remembered((points: Board): LoopWords => ({
  pointName: (point) => cornerName(points.point(point)),
  pointPlace: (point) => [points.row(point) - 0.5, points.col(point) - 0.5],
  spot(edge) {
    const [row, col] = points.edgePlace(edge);
    return { kind: "fence", at: [row - 0.5, col - 0.5] };
  },
}));

export function rules(model: Model, { size, clues }: Puzzle<SlitherlinkClues>): LoopParts {
  const board = boardOf(size);
  const { points } = latticeOf(board);
  const parts = singleLoop(model, points, alongSides(points));
  stateNumbers(model, board, parts.lines, flatten(clues.cells));
  return parts;
}

export type Numbers = readonly (number | null)[];

/** A number's clue key is its cell, counted from `firstKey`. */
export function stateNumbers(model: Model, board: Board, lines: readonly Lit[], numbers: Numbers, firstKey = 0): void {
  const { sides } = latticeOf(board);
  const { name, at } = cellWords(board);
  const count: Rule = {
    id: "clue-count",
    tier: 0,
    fails: (cell, side) => `the ${numbers[cell]} at ${name(cell)} would have too ${side} lines`,
    why: (cell, { side }) =>
      `the ${numbers[cell]} at ${name(cell)} ${side === "many" ? "needs no more lines" : "needs every side that is still open to it"}`,
    at,
  };
  numbers.forEach((number, cell) => {
    if (number === null) return;
    const own = sides[cell].map((edge) => lines[edge]);
    model
      .under(count, cell)
      .when(model.clue(firstKey + cell))
      .exactly(number, own);
  });
}
