import { boardOf, type Board } from "../../board/board.js";
import type { Puzzle } from "../../genre/genre.js";
import { cellWords } from "../../rules/cell-clues.js";
import { compassOf, leaving, WAYS } from "../../rules/loop/compass.js";
import { ONE_LOOP, singleLoop, straightThrough, throughCentres, type LoopParts } from "../../rules/loop/model.js";
import { isPositive, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule, Use } from "../../solver/model/vocabulary.js";
import { flatten } from "../../util/arrays.js";
import type { MasyuClues } from "./puzzle.js";

/** Pearls are read at a glance, so following a path to its other end stands out more here than among numbers. */
const CLOSING: Rule = { ...ONE_LOOP, cost: 2 };

export function rules(model: Model, { size, clues }: Puzzle<MasyuClues>): LoopParts {
  const board = boardOf(size);
  const parts = singleLoop(model, board, throughCentres(board), CLOSING);
  statePearls(model, board, parts.lines, flatten(clues.cells));
  return parts;
}

export type Pearls = MasyuClues["cells"][number];
export type Colour = NonNullable<Pearls[number]>;

/** A pearl's clue key is its cell, counted from `firstKey`. */
export function statePearls(model: Model, board: Board, lines: readonly Lit[], pearls: Pearls, firstKey = 0): void {
  const compass = compassOf(board);
  const line = leaving(board, lines);
  const beyond = (cell: number, way: number): Lit => line(compass.next(cell, way), way);
  const { name, at } = cellWords(board);
  const rule = (id: string, cost: number, words: string, why: (pearl: string, use: Use) => string): Rule => ({
    id,
    tier: 0,
    cost,
    fails: (cell) => `${words} pearl at ${name(cell)}`,
    why: (cell, use) => why(`the ${pearls[cell]} pearl at ${name(cell)}`, use),
    at,
  });
  const straight = rule("white-pearl", 0.5, "the loop could not go straight through the white", (pearl, { lit }) =>
    straightThrough(pearl, lit),
  );
  const turnsBeside = rule(
    "turn-beside-white",
    1.2,
    "the loop would turn on neither side of the white",
    (pearl, { since }) => since(`the loop must turn on at least one side of ${pearl}`, "and"),
  );
  const turns = rule(
    "black-pearl",
    0.5,
    "the loop could not turn on the black",
    (pearl, { lit }) =>
      `the loop turns on ${pearl}, so it leaves either this way or the opposite one, which ${isPositive(lit) ? "is closed" : "it already takes"}`,
  );
  const legs = rule(
    "black-legs",
    0.5,
    "the loop could not run straight for two cells from the black",
    (pearl, { lit }) =>
      `a line from ${pearl} runs straight for two cells${isPositive(lit) ? "" : ", which it cannot do this way"}`,
  );

  for (let cell = 0; cell < pearls.length; cell++) {
    const pearl = pearls[cell];
    if (pearl === null) continue;
    const printed = model.clue(firstKey + cell);
    if (pearl === "white") {
      model.under(straight, cell).when(printed);
      for (const way of WAYS) {
        model.implies(line(cell, way), line(cell, way ^ 2)).clause(line(cell, way), line(cell, (way + 1) & 3));
      }
      model.under(turnsBeside, cell).when(printed);
      for (const way of WAYS) model.clause(not(line(cell, way)), not(beyond(cell, way)), not(beyond(cell, way ^ 2)));
    } else {
      model.under(turns, cell).when(printed);
      for (let way = 0; way < 2; way++) {
        const [one, other] = [line(cell, way), line(cell, way ^ 2)];
        model.clause(one, other).clause(not(one), not(other));
      }
      model.under(legs, cell).when(printed);
      for (const way of WAYS) model.implies(line(cell, way), beyond(cell, way));
    }
  }
}
