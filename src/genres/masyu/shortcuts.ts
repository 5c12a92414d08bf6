// Masyu's rules and techniques for both pearls on every cell, by which crafting judges its drafts without a model.
import type { Board } from "../../board/board.js";
import type { CraftShortcuts } from "../../genre/crafting.js";
import { leaving } from "../../rules/loop/compass.js";
import { betweenCentres, insideOutside } from "../../rules/loop/inside-outside.js";
import { loopReach } from "../../rules/loop/reach.js";
import type { AnyClues } from "../../rules/loop/sifter.js";
import { flatten } from "../../util/arrays.js";
import type { MasyuClues, MasyuSolution } from "./puzzle.js";
import { statePearls, type Colour } from "./rules.js";
import { applyPatterns, lookAhead } from "./techniques.js";

const COLOURS = ["white", "black"] as const;

export function keyOf({ cells }: Board, cell: number, colour: Colour): number {
  return colour === "white" ? cell : cells.length + cell;
}

function allIn(board: Board, colour: Colour): Colour[] {
  return board.cells.map(() => colour);
}

export const anyPearls: AnyClues = (model, board, lines) => {
  for (const colour of COLOURS) statePearls(model, board, lines, allIn(board, colour), keyOf(board, 0, colour));
};

const openEdges = loopReach((model, board, lines) => {
  const line = leaving(board, lines);
  anyPearls(model, board, lines);
  for (const colour of COLOURS) lookAhead(model, board, allIn(board, colour), line, keyOf(board, 0, colour));
  applyPatterns(model, board, board.cells, (cell, colour) => model.clue(keyOf(board, cell, colour)), line);
  insideOutside(model, board, lines, 2, betweenCentres(board));
});

export const shortcuts: CraftShortcuts<MasyuClues, MasyuSolution> = {
  unreached({ clues, solution }, board, powers, whatIfs) {
    const keys: number[] = [];
    flatten(clues.cells).forEach((pearl, cell) => pearl !== null && keys.push(keyOf(board, cell, pearl)));
    return openEdges(board, keys, solution.loop, powers, whatIfs);
  },
};
