import { boardOf, type Board } from "../../board/board.js";
import type { Rect } from "../../board/types.js";
import type { Puzzle } from "../../genre/genre.js";
import type { Encoding } from "../../genre/model.js";
import { chooseAmong, tilingEncoding, type Choices } from "../../rules/regions/model.js";
import type { Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { countOf, flatten } from "../../util/arrays.js";
import { InputError } from "../../util/errors.js";
import type { ShikakuClues, ShikakuSolution } from "./puzzle.js";

/** The most cells in all possible rectangles together. Each takes some hundred bytes of the model. */
const MOST_LISTED = 1_000_000;

type Clue = ShikakuClues["cells"][number][number];

export interface ShikakuParts extends Encoding<ShikakuSolution> {
  numbers: Clue[];
  choices: Choices;
  /** For each possible rectangle, the cell of its number. */
  homes: number[];
}

/** Counts the numbers in any rectangle at once, from the counts above and left of each corner. */
function counterFor({ width, height }: Board, numbers: readonly Clue[]): (rect: Rect) => number {
  const across = width + 1;
  const sums = new Int32Array(across * (height + 1));
  numbers.forEach((number, cell) => {
    const at = cell + Math.floor(cell / width);
    sums[at + across + 1] = Number(number !== null) + sums[at + across] + sums[at + 1] - sums[at];
  });
  return (rect) => {
    const top = rect.row * across + rect.col;
    const bottom = top + rect.height * across;
    return sums[bottom + rect.width] - sums[bottom] - sums[top + rect.width] + sums[top];
  };
}

/** Every rectangle that holds one number and has that area, or any that a "?" may have. */
function candidatesOn(board: Board, numbers: readonly Clue[]): { rects: Rect[]; homes: number[] } {
  const [rects, homes]: [Rect[], number[]] = [[], []];
  const unknowns = countOf(numbers, (number) => number === "?");
  const spare = numbers.reduce((rest: number, number) => rest - (number === "?" ? 1 : (number ?? 0)), numbers.length);
  // A search could take for ever to find out that the numbers do not add up to the board.
  if (unknowns > 0 ? spare < 0 : spare !== 0) return { rects, homes };
  const countIn = counterFor(board, numbers);
  let listed = 0;

  /** Whether there is any of this shape. */
  const list = (cell: number, height: number, width: number): boolean => {
    const [[ownRow, ownCol], before] = [board.point(cell), listed];
    for (let row = Math.max(ownRow - height + 1, 0); row <= Math.min(ownRow, board.height - height); row++) {
      for (let col = Math.max(ownCol - width + 1, 0); col <= Math.min(ownCol, board.width - width); col++) {
        const rect = { row, col, height, width };
        if (countIn(rect) !== 1) continue;
        if ((listed += height * width) > MOST_LISTED)
          throw new InputError(
            `its numbers are too large: their possible rectangles have over ${MOST_LISTED} cells in all`,
          );
        rects.push(rect);
        homes.push(cell);
      }
    }
    return listed > before;
  };
  numbers.forEach((number, cell) => {
    if (number === null) return;
    // A "?" has its own cell and some of those to spare, or all of them if it is alone.
    const area = number === "?" ? spare + 1 : number;
    for (let height = 1; height <= Math.min(area, board.height); height++) {
      if (number === "?" && unknowns > 1)
        for (let width = 1; height * width <= area && list(cell, height, width);) width++;
      else if (area % height === 0) list(cell, height, area / height);
    }
  });
  return { rects, homes };
}

function borderVariables(model: Model, board: Board): Lit[] {
  return model.variables(board.edges.length, {
    spot: (edge) => ({ kind: "border", at: board.edgePlace(edge) }),
    moves: "none",
  });
}

export function rules(model: Model, { size, clues }: Puzzle<ShikakuClues>): ShikakuParts {
  const board = boardOf(size);
  const numbers = flatten(clues.cells);
  const { rects, homes } = candidatesOn(board, numbers);
  const borders = model.once(borderVariables, board);
  const choices = chooseAmong(model, board, numbers, borders, rects);
  return { numbers, choices, homes, ...tilingEncoding(board, borders, choices) };
}
