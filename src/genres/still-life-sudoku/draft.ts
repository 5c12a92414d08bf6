import type { Point } from "../../board/types.js";
import type { Draft, Job } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import { digitsUnder, type Counter } from "../../rules/life/counts.js";
import { someStillLife } from "../../rules/life/shadings.js";
import type { Orbits } from "../../search/places.js";
import { flatten, gridOf } from "../../util/arrays.js";
import { addDoubleArrow, addPalindrome, Lines } from "./lines.js";
import { PartialGrid } from "./partial-grid.js";
import type { StillLifeSudokuClues, StillLifeSudokuSolution } from "./puzzle.js";

export type StillLifeDraft = Draft<StillLifeSudokuClues, StillLifeSudokuSolution>;

/** The quality floor's number of lines. */
export function fewestLines({ options, board }: Job): number {
  if (options.variant === "palindromes") return scaled(2, board, 36);
  return options.variant === "double-arrows" ? scaled(4, board, 81) : 0;
}

/** A still life that meets the quality floor, if a few tries find one. */
export function goodShading(
  kept: (0 | 1 | null)[],
  { board, random, options }: Job,
  orbits?: Orbits,
  most = 20,
): (0 | 1)[] | null {
  const island = Math.max(6, scaled(6, board, options.variant === "double-arrows" ? 81 : 36));
  return someStillLife(board, random, island, kept, orbits, most);
}

/**
 * A solution with every digit given and every mark that is true. Digits are chosen to match their counts, so that there
 * are many marks. With an `earlier` draft, only the `loose` cells start afresh, and the rest stays as far as it can.
 */
export function drafted(job: Job, loose: readonly number[], earlier?: StillLifeDraft): StillLifeDraft | null {
  const { board, random, options } = job;
  const before = earlier && { shading: flatten(earlier.solution.shaded), numbers: flatten(earlier.solution.numbers) };
  const kept = board.cells.map((cell) => (before && !loose.includes(cell) ? before.shading[cell] : null));
  const shading = goodShading(kept, job);
  if (!shading) return null;
  const right = (counter: Counter, cell: number): number[] => digitsUnder(counter, board, cell, shading);
  const grid = new PartialGrid(board, random);
  const lines = new Lines(board);
  const wanted = fewestLines(job) + (board.width === 6 ? random.between(0, 1) : random.between(1, 2));

  if (options.variant === "palindromes") {
    for (const points of earlier?.clues.palindromes ?? []) {
      const line = points.map((at) => board.at(...at));
      const digits = line.map((cell) => before?.numbers[cell] ?? 0);
      const isTrue = line.every((cell, at) => right("palindrome", cell).includes(digits[at]));
      if (isTrue && grid.tryToFix(line, digits)) lines.all.push(line);
    }
    for (let count = lines.all.length; count < wanted; count++)
      addPalindrome(lines, random.between(4, 7), grid, shading, job);
  }
  const preferAfresh = (cells: readonly number[]): void => {
    for (const cell of random.shuffle([...cells]))
      random.shuffle(right("palindrome", cell)).some((digit) => grid.tryToFix([cell], [digit]));
  };
  preferAfresh(loose);
  if (before) {
    for (const cell of random.shuffle([...board.cells]))
      if (right("palindrome", cell).includes(before.numbers[cell])) grid.tryToFix([cell], [before.numbers[cell]]);
    preferAfresh(board.cells);
  }

  const numbers = grid.numbers();
  const marked = (counter: Counter): number[] =>
    board.cells.filter((cell) => right(counter, cell).includes(numbers[cell]));
  let circles = marked("circle");
  if (options.variant === "double-arrows") {
    const count = wanted + (board.width === 6 ? 1 : 0);
    for (let added = 0; added < count; added++) addDoubleArrow(lines, random.between(4, 6), numbers, circles, random);
    // An arrow's ends are circles without being listed.
    circles = circles.filter((cell) => lines.isFree(cell));
  }
  if (lines.all.length < fewestLines(job)) return null;

  return draftOf(job, { shading, numbers, givens: board.cells, circles, squares: marked("square"), lines: lines.all });
}

/** A draft by its cells. The lines are of the variant's kind. */
interface Parts {
  shading: readonly (0 | 1)[];
  numbers: readonly number[];
  givens: readonly number[];
  circles: readonly number[];
  squares: readonly number[];
  lines: readonly (readonly number[])[];
}

export function draftOf({ board, options }: Job, parts: Parts): StillLifeDraft {
  const { shading, numbers, givens, circles, squares, lines } = parts;
  const points = (cells: readonly number[]): Point[] => cells.map((cell) => board.point(cell));
  const drawn = lines
    .map((line) => (line[0] < line[line.length - 1] ? line : [...line].reverse()))
    .sort((one, other) => one[0] - other[0])
    .map(points);
  return {
    clues: {
      cells: gridOf(board, (cell) => (givens.includes(cell) ? numbers[cell] : null)),
      circles: points(circles),
      squares: points(squares),
      doubleArrows: options.variant === "double-arrows" ? drawn : [],
      palindromes: options.variant === "palindromes" ? drawn : [],
    },
    solution: { numbers: gridOf(board, (cell) => numbers[cell]), shaded: gridOf(board, (cell) => shading[cell]) },
  };
}
