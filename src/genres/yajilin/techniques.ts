import { boardOf, type Board } from "../../board/board.js";
import type { Puzzle } from "../../genre/genre.js";
import type { GenreModel } from "../../genre/model.js";
import { arrowEditing } from "../../rules/arrows/clues.js";
import { arrowTechniques, countAlongArrows } from "../../rules/arrows/model.js";
import { cellWords } from "../../rules/cell-clues.js";
import { betweenCentres, insideOutside } from "../../rules/loop/inside-outside.js";
import { being, FALSE, isPositive, not, TRUE } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { lanes } from "./lanes.js";
import type { YajilinClues, YajilinSolution } from "./puzzle.js";
import { blockClues, emptyBoard, rules, shadedOrLoop, type Cells, type YajilinParts } from "./rules.js";

function techniques(model: Model, { size }: Puzzle<YajilinClues>, parts: YajilinParts): void {
  const board = boardOf(size);
  twoExits(model, board, parts);
  arrowTechniques(model, board, parts.sights);
  model.technique(lanes(board, parts));
  insideOutside(model, board, parts.lines, 2, betweenCentres(board));
}

/** All that does not rest on the arrows' counts, with a variable for whether each cell is free. */
function anyClues(model: Model, board: Board): ReturnType<typeof emptyBoard> & Cells {
  const cells = { ...emptyBoard(model, board), free: model.variables(board.cells.length) };
  shadedOrLoop(model, board, cells);
  twoExits(model, board, cells);
  insideOutside(model, board, cells.lines, 2, betweenCentres(board));
  return cells;
}

const LAYOUT: Rule = { id: "clue-cell", tier: 0, cost: 0, fails: () => "the clues would stand elsewhere" };

/**
 * Where the usual model has `TRUE` or `FALSE` written into a constraint, this has a variable that is known from the
 * start, so the two propagate alike.
 */
function rough(model: Model, { size, clues }: Puzzle<YajilinClues>): YajilinParts {
  const board = boardOf(size);
  const kept = model.once(anyClues, board);
  const cells = blockClues(model, board, kept, clues);
  model.under(LAYOUT);
  for (const cell of board.cells) model.clause(being(kept.free[cell], cells.free[cell] === TRUE));
  const parts = { ...cells, ...kept.encoding, sights: countAlongArrows(model, board, cells.shaded, clues.arrows) };
  arrowTechniques(model, board, parts.sights);
  model.technique(lanes(board, parts));
  return parts;
}

/** A cell beside a shaded one is on the loop, so it needs two other exits. At the start this settles the corners. */
function twoExits(model: Model, board: Board, { shaded, lines, free }: Cells): void {
  const { name, at } = cellWords(board);
  const rule: Rule = {
    id: "two-exits",
    tier: 0,
    cost: 2,
    fails: (cell) => `${name(cell)} would lie beside a shaded cell, without two ways out for the loop`,
    why: (cell, { lit }) =>
      isPositive(lit)
        ? `${name(cell)} lies beside a shaded cell, so the loop passes through it, and it has only two ways left`
        : `shading there would put ${name(cell)} on the loop, yet leave it without two ways out`,
    at,
  };
  const exit = (edges: readonly number[], way: number): number => (way < edges.length ? lines[edges[way]] : FALSE);
  for (const cell of board.cells) {
    if (free[cell] === FALSE) continue;
    const edges = board.edgesAt[cell];
    model.under(rule, cell).when(free[cell]);
    for (let way = 0; way < edges.length; way++) {
      const clear = not(shaded[board.adjacent[cell][way]]);
      const a = exit(edges, (way + 1) & 3);
      const b = exit(edges, (way + 2) & 3);
      const c = exit(edges, (way + 3) & 3);
      model.clause(clear, a, b).clause(clear, a, c).clause(clear, b, c);
    }
  }
}

export const model: GenreModel<YajilinClues, YajilinSolution, YajilinParts> = {
  rules,
  techniques,
  rough,
  lookahead: { medium: { rounds: 2, tier: 0 }, hard: { rounds: 5, tier: 1 } },
  editing: { ...arrowEditing((seen) => [seen]), movesSolution: true },
};
