// Slitherlink's rules and easier techniques for every number on every cell, by which crafting judges its drafts without a model.
import { boardOf, OFF } from "../../board/board.js";
import type { CraftShortcuts } from "../../genre/crafting.js";
import { loopReach } from "../../rules/loop/reach.js";
import { FALSE, type Lit } from "../../solver/literal.js";
import { countOf, flatten } from "../../util/arrays.js";
import { latticeOf } from "./lattice.js";
import type { SlitherlinkClues, SlitherlinkSolution } from "./puzzle.js";
import { stateNumbers } from "./rules.js";
import { cornerPatterns, pairsOfThrees } from "./techniques.js";

/** The key for there being three 3s or more. That of a number is `cells * number + cell`. */
const LONGER_LOOP = -1;

const openEdges = loopReach((model, points, lines) => {
  const board = boardOf({ width: points.width - 1, height: points.height - 1 });
  const line = (edge: number): Lit => (edge === OFF ? FALSE : lines[edge]);
  const longerLoop = model.clue(LONGER_LOOP);
  for (let number = 0; number <= 4; number++) {
    const [numbers, firstKey] = [board.cells.map(() => number), board.cells.length * number];
    stateNumbers(model, board, lines, numbers, firstKey);
    cornerPatterns(model, board, numbers, line, firstKey);
    pairsOfThrees(model, board, numbers, line, longerLoop, firstKey);
  }
});

export const shortcuts: CraftShortcuts<SlitherlinkClues, SlitherlinkSolution> = {
  unreached({ clues, solution }, board, powers, whatIfs) {
    // The diagonal chains have variables for each 2.
    if (powers.tier === 2) return undefined;
    const numbers = flatten(clues.cells);
    const keys = countOf(numbers, (number) => number === 3) >= 3 ? [LONGER_LOOP] : [];
    numbers.forEach((number, cell) => number !== null && keys.push(numbers.length * number + cell));
    return openEdges(latticeOf(board).points, keys, solution.loop, powers, whatIfs);
  },
};
