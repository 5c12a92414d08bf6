import { boardOf, type Board } from "../../board/board.js";
import type { Rect } from "../../board/types.js";
import type { Puzzle } from "../../genre/genre.js";
import type { Encoding } from "../../genre/model.js";
import { choiceEncoding, chooseAmong, tilingEncoding, type Choices } from "../../rules/regions/model.js";
import type { Lit } from "../../solver/literal.js";
import { ints } from "../../solver/memory.js";
import type { Model } from "../../solver/model/model.js";
import { flatten } from "../../util/arrays.js";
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

/** For each corner of a cell, row by row, how many numbers lie above and left of it. */
function countsOn({ width, height }: Board, numbers: readonly Clue[]): Int32Array {
  const across = width + 1;
  const counts = ints(across * (height + 1));
  for (let row = 0; row < height; row++) {
    for (let col = 0, inRow = 0; col < width; col++) {
      if (numbers[row * width + col] !== null) inRow++;
      counts[(row + 1) * across + col + 1] = counts[row * across + col + 1] + inRow;
    }
  }
  return counts;
}

/** Every rectangle that holds one number and has that area, or any that a "?" may have. */
export function candidatesOn(board: Board, numbers: readonly Clue[]): { rects: Rect[]; homes: number[] } {
  const rects: Rect[] = [];
  const homes: number[] = [];
  let unknowns = 0;
  let spare = numbers.length;
  for (const number of numbers) {
    if (number === "?") unknowns++;
    if (number !== null) spare -= number === "?" ? 1 : number;
  }
  // A search could take for ever to find out that the numbers do not add up to the board.
  if (unknowns > 0 ? spare < 0 : spare !== 0) return { rects, homes };
  const counts = countsOn(board, numbers);
  let listed = 0;

  /** Whether there is any of this shape. */
  const list = (cell: number, height: number, width: number): boolean => {
    const before = listed;
    const ownRow = (cell / board.width) | 0;
    const ownCol = cell - ownRow * board.width;
    const firstCol = Math.max(ownCol - width + 1, 0);
    const lastCol = Math.min(ownCol, board.width - width);
    const lastRow = Math.min(ownRow, board.height - height);
    for (let row = Math.max(ownRow - height + 1, 0); row <= lastRow; row++) {
      for (let col = firstCol; col <= lastCol; col++) {
        const top = row * (board.width + 1) + col;
        const bottom = top + height * (board.width + 1);
        if (counts[bottom + width] - counts[bottom] - counts[top + width] + counts[top] !== 1) continue;
        if ((listed += height * width) > MOST_LISTED)
          throw new InputError(
            `its numbers are too large: their possible rectangles have over ${MOST_LISTED} cells in all`,
          );
        rects.push({ row, col, height, width });
        homes.push(cell);
      }
    }
    return listed > before;
  };
  for (let cell = 0; cell < numbers.length; cell++) {
    const number = numbers[cell];
    if (number === null) continue;
    // A "?" has its own cell and some of those to spare, or all of them if it is alone.
    const area = number === "?" ? spare + 1 : number;
    for (let height = 1; height <= Math.min(area, board.height); height++) {
      if (number === "?" && unknowns > 1)
        for (let width = 1; height * width <= area && list(cell, height, width);) width++;
      else if (area <= height * board.width && area % height === 0) list(cell, height, area / height);
    }
  }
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
  const borders = model.reader === "sat" ? null : model.once(borderVariables, board);
  const choices = chooseAmong(model, board, numbers, borders, rects);
  const { encode, decode, targets } = borders
    ? tilingEncoding(board, borders, choices)
    : choiceEncoding(board, choices);
  return { numbers, choices, homes, encode, decode, targets };
}
