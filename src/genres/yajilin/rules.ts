import { boardOf, type Board } from "../../board/board.js";
import type { Puzzle } from "../../genre/genre.js";
import type { Encoding } from "../../genre/model.js";
import { countAlongArrows, type Sight } from "../../rules/arrows/model.js";
import { cellWords } from "../../rules/cell-clues.js";
import { singleLoop } from "../../rules/loop/model.js";
import { keepShadedApart, shadingVariables } from "../../rules/shading/model.js";
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import type { YajilinClues, YajilinSolution } from "./puzzle.js";

export interface Cells {
  /** `FALSE` for a clue cell. */
  shaded: Lit[];
  /** `FALSE` for an edge of a clue cell. */
  lines: Lit[];
  /** That a cell has no clue. */
  free: Lit[];
}

/** The answer variables are the cells' shading, then the edges. */
export interface YajilinParts extends Cells, Encoding<YajilinSolution> {
  sights: Sight[];
}

export function rules(model: Model, { size, clues }: Puzzle<YajilinClues>): YajilinParts {
  const board = boardOf(size);
  const empty = emptyBoard(model, board);
  const cells = blockClues(model, board, empty, clues);
  shadedOrLoop(model, board, cells);
  return { ...cells, ...empty.encoding, sights: countAlongArrows(model, board, cells.shaded, clues.arrows) };
}

/** The variables, and the one loop. */
export function emptyBoard(model: Model, board: Board): Omit<Cells, "free"> & { encoding: Encoding<YajilinSolution> } {
  const shading = shadingVariables(model, board);
  const loop = singleLoop(model, board);
  return {
    shaded: shading.shaded,
    lines: loop.lines,
    encoding: {
      encode: (solution) => shading.encode(solution).concat(loop.encode(solution)),
      decode: (holds) => ({ ...loop.decode(holds), ...shading.decode(holds) }),
    },
  };
}

/** States that nothing covers a clue, and returns the cells with that written in. */
export function blockClues(model: Model, board: Board, empty: Omit<Cells, "free">, clues: YajilinClues): Cells {
  const { name, at } = cellWords(board);
  const [shaded, lines, free] = [[...empty.shaded], [...empty.lines], empty.shaded.map(() => TRUE)];

  const blocks: Rule = {
    id: "clue-cell",
    tier: 0,
    cost: 0,
    fails: (cell) => `the clue at ${name(cell)} would be covered`,
    at,
  };
  for (const arrow of clues.arrows) {
    const cell = board.at(arrow.at[0], arrow.at[1]);
    model.under(blocks, cell).clause(not(shaded[cell]));
    shaded[cell] = free[cell] = FALSE;
    for (const edge of board.edgesAt[cell]) {
      model.clause(not(lines[edge]));
      lines[edge] = FALSE;
    }
  }
  return { shaded, lines, free };
}

/** Each cell without a clue is shaded or on the loop, and shaded cells keep apart. */
export function shadedOrLoop(model: Model, board: Board, { shaded, lines, free }: Cells): void {
  const { name, at } = cellWords(board);
  const notBoth: Rule = {
    id: "shaded-or-loop",
    tier: 0,
    cost: 0.1,
    fails: (cell) => `${name(cell)} would be both shaded and on the loop`,
    why: (cell, { lit }) =>
      lit === not(shaded[cell]) ? "the loop passes through it" : `the loop avoids the shaded ${name(cell)}`,
    at,
  };
  const either: Rule = {
    ...notBoth,
    cost: 0.7,
    fails: (cell) => `the loop would have no way to pass through the unshaded ${name(cell)}`,
    why: (cell, { lit }) =>
      lit === shaded[cell]
        ? "the loop has no way through it, and every cell without a clue is shaded or on the loop"
        : `${name(cell)} is unshaded, so the loop passes through it, and it has only two ways left`,
  };
  for (const cell of board.cells) {
    if (free[cell] === FALSE) continue;
    const own = board.edgesAt[cell].map((edge) => lines[edge]);
    model.under(notBoth, cell);
    for (const line of own) model.implies(shaded[cell], not(line));
    model.under(either, cell).when(free[cell]).when(not(shaded[cell])).atLeast(2, own);
  }
  keepShadedApart(model, board, shaded);
}
