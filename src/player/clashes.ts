// The digits that break a written rule. Like Check, this knows neither the solution nor what the fog hides.
import { checkBoard } from "../analyse/check.js";
import { placeKey } from "../board/marks.js";
import type { Place } from "../board/types.js";
import { groupedBy } from "../util/arrays.js";
import type { Game } from "./game.js";

/** A judge names one broken rule at a time, and is asked this often at most. */
const MOST_ROUNDS = 8;

/** The cells of digits that repeat among peers, and then of those that break another rule, such as a cage's sum. */
export function clashesOf(game: Game): Place[] {
  const found = new Set<string>();
  for (const { cells, digit } of game.houses) {
    for (const [number, alike] of groupedBy(cells, (at) => game.numberAt(at)))
      if (number !== undefined && alike.length > 1 && number === (digit ?? number))
        for (const at of alike) found.add(placeKey(at));
  }
  let written = game.marks.filter(({ kind, value }) => kind === "digit" && value);
  for (let round = 0, before = Infinity; round < MOST_ROUNDS; round++) {
    written = written.filter(({ at }) => !found.has(placeKey(at)));
    if (written.length === 0 || written.length === before) break;
    before = written.length;
    const check = checkBoard(game.puzzle, written, game.fogged);
    if (check.status === "broken") for (const at of check.highlight) found.add(placeKey(at));
  }
  return game.cells.filter((at) => found.has(placeKey(at)) && game.numberAt(at) !== undefined);
}
