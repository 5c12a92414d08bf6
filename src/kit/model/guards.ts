// When each of a puzzle's clues is in force: always, by its switch, or once the fog has lifted from it.
import type { Puzzle } from "../../genre/genre.js";
import type { FoggedPuzzle, Hidable } from "../../rules/fog/fog.js";
import { guardsOf } from "../../rules/fog/model.js";
import { TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { cellsOfClue, cellsOfJoint } from "../compile/fog.js";
import { fixedAmong } from "../compile/reading.js";
import type { Rules, Setup } from "../compile/rules.js";
import type { Statement } from "../compile/statements.js";
import type { Literals } from "./writer.js";

export interface Guards {
  /** One for each clue, and then one for each statement that clues make together. */
  guards: Lit[];
  hidable: Hidable[];
  digits: Literals;
}

export function guardsFor(
  model: Model,
  rules: Rules,
  puzzle: Puzzle,
  { grid, clues, fog }: Setup,
  joint: readonly Statement[],
  literals: Literals,
): Guards {
  if (!fog) {
    const staysPut = model.switchable ? fixedAmong(clues) : () => true;
    const guards = clues.map((placed, key) => (staysPut(placed) ? TRUE : model.clue(key)));
    return { guards: guards.concat(joint.map(() => TRUE)), hidable: [], digits: [] };
  }
  const all = [...clues.map(cellsOfClue), ...joint.map((statement) => cellsOfJoint(rules, statement))];
  const hidable = all.map((cells, key) => ({ key, cells })).filter(({ cells }) => cells.length > 0);
  const digits = grid.layer("digit").map(({ id }) => literals[id]);
  const guards = all.map((): Lit => TRUE);
  guardsOf(model, puzzle as FoggedPuzzle, hidable, digits).forEach((guard, at) => (guards[hidable[at].key] = guard));
  return { guards, hidable, digits };
}
