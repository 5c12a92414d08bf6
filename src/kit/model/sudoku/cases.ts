// The ways to fill a sequence that a solver of sudoku counts: none in which cells that see each other are equal.
import { remembered } from "../../../util/arrays.js";
import type { Constraint } from "../../constraints/data.js";
import type { Diagram } from "../diagram.js";
import type { Stated } from "../writer.js";
import { cellsOf, sightOf, type Sees, type SudokuBoard } from "./board.js";

/** Where only some cells see each other, nobody keeps track of more. */
const MOST_TRACKED = 5;

/** Places among the cells, in groups that all see each other. Every two that do are in one. */
function cliquesAmong(cells: readonly number[], sees: Sees): number[][] {
  const cliques: number[][] = [];
  for (const one of cells.keys()) {
    for (let other = one + 1; other < cells.length; other++) {
      if (!sees(cells[one], cells[other]) || cliques.some((own) => own.includes(one) && own.includes(other))) continue;
      const clique = [one, other];
      for (const at of cells.keys()) if (clique.every((member) => sees(cells[member], cells[at]))) clique.push(at);
      cliques.push(clique.sort((a, b) => a - b));
    }
  }
  return cliques;
}

const known = remembered<SudokuBoard, WeakMap<Constraint, Diagram>>(() => new WeakMap());

export function withoutRepeats(board: SudokuBoard, stated: Stated, whole: Diagram): Diagram {
  const { constraint } = stated.statement;
  const own = known(board);
  if (!own.has(constraint)) {
    const cells = cellsOf(constraint.on) ?? [];
    const cliques = cliquesAmong(cells, sightOf(board, stated));
    const isTracked = cliques.length > 0 && cells.length <= MOST_TRACKED;
    own.set(
      constraint,
      cliques[0]?.length === cells.length ? whole.distinct : isTracked ? whole.distinctWithin(cliques) : whole,
    );
  }
  return own.get(constraint) as Diagram;
}
