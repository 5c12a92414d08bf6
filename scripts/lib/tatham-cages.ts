// Reads Solo's killer and jigsaw puzzles, and Keen's.

import { boardOf } from "../../src/board/board.js";
import { areasOf } from "../../src/board/flood.js";
import type { Size } from "../../src/board/types.js";
import type { KillerSudokuClues } from "../../src/genres/killer-sudoku/puzzle.js";
import { gridOf } from "../../src/util/arrays.js";

/** Decimal numbers, and a small letter for a run of blanks. */
function numbersOf(text: string): (number | null)[] {
  return (text.match(/\d+|[a-z]/g) ?? []).flatMap((code) =>
    /\d/.test(code) ? [Number(code)] : Array<null>(parseInt(code, 36) - 9).fill(null),
  );
}

/**
 * A description has the givens, the walls and the sums. Walls are listed along the rows and then along the columns: a
 * letter passes so many edges and then has a wall, `_` passes none, and `z` passes 25 without a wall.
 */
export function readKillerSolo(description: string, size: Size): KillerSudokuClues {
  const board = boardOf(size);
  const [givens, , sums] = description.split(",").map(numbersOf);
  const edges = board.lines.flatMap((line) => line.slice(1).map((cell, at) => board.edgeBetween(line[at], cell)));
  const walls = new Set<number>();
  let passed = 0;
  for (const code of description.split(",")[1]) {
    passed += code === "_" ? 0 : Math.min(parseInt(code, 36) - 9, 25);
    if (code !== "z") walls.add(edges[passed++]);
  }
  const cages = areasOf(
    board,
    () => true,
    (cell, other) => !walls.has(board.edgeBetween(cell, other)),
  );
  return {
    cells: gridOf(size, (cell) => givens[cell]),
    cages: cages.map((cells) => ({
      cells: cells.map((cell) => board.point(cell)),
      sum: cells.map((cell) => sums[cell]).find((sum) => sum !== null) ?? null,
    })),
  };
}

/** The givens and the walls, as in a killer puzzle. */
export function readJigsaw(description: string, size: Size): unknown {
  const { cells, cages } = readKillerSolo(`${description},`, size);
  const regions = gridOf(size, () => 0);
  cages.forEach((cage, region) => cage.cells.forEach(([row, col]) => (regions[row][col] = region)));
  return { regions, cells, constraints: [] };
}

/** Keen spells its walls as Solo does, with a count after a letter that repeats. A clue for each cage follows. */
export function readKeen(description: string, size: Size): unknown {
  const [walls, clues] = description.split(",");
  const written = (walls.match(/\D\d*/g) ?? []).map((run) => run[0].repeat(Number(run.slice(1) || 1))).join("");
  const texts = clues.match(/[a-z]\d+/g) ?? [];
  return {
    cages: readKillerSolo(`,${written},`, size).cages.map(({ cells }, index) => ({
      cells: cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]),
      operation: "+-*/"["asmd".indexOf(texts[index][0])],
      value: Number(texts[index].slice(1)),
    })),
  };
}
