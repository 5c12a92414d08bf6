import type { Board } from "../../board/board.js";
import { housesOf } from "../../rules/digits/houses.js";
import { digitsUnder } from "../../rules/life/counts.js";
import type { Random } from "../../util/random.js";
import type { PartialGrid } from "./partial-grid.js";

/** Lines that are easy to tell apart: they share no cell, do not cross, and turn by a right angle at most. */
export class Lines {
  readonly all: number[][] = [];

  constructor(private readonly board: Board) {}

  isFree(cell: number): boolean {
    return !this.all.some((line) => line.includes(cell));
  }

  /** The cells that can follow the last one of a line in the making. */
  steps(line: readonly number[]): number[] {
    const { board } = this;
    const last = line[line.length - 1];
    const before = line[line.length - 2] ?? last;
    const [down, right] = [board.row(last) - board.row(before), board.col(last) - board.col(before)];
    return board.around[last].filter((next) => {
      const [row, col] = board.point(next);
      if (down * (row - board.row(last)) + right * (col - board.col(last)) < 0) return false;
      if (line.includes(next) || !this.isFree(next)) return false;
      // For a diagonal step these are the ends of the step that would cross it. For any other, they are its own.
      const [one, other] = [board.at(row, board.col(last)), board.at(board.row(last), col)];
      const joins = (cells: readonly number[]): boolean =>
        cells.includes(one) && cells.includes(other) && Math.abs(cells.indexOf(one) - cells.indexOf(other)) === 1;
      return !joins(line) && !this.all.some(joins);
    });
  }
}

/** Grows a palindrome of `length` cells, or failing that of fewer, outwards from its middle, and fixes its digits. */
export function addPalindrome(
  lines: Lines,
  length: number,
  grid: PartialGrid,
  shading: readonly number[],
  { board, random }: { board: Board; random: Random },
): void {
  const { peers } = housesOf(board);
  const right = board.cells.map((cell) =>
    random.shuffle(digitsUnder("palindrome", board, cell, shading).filter((digit) => grid.allows(cell, digit))),
  );
  const shared = (one: number, other: number): number[] =>
    right[one].filter((digit) => right[other].includes(digit) && !peers[one].includes(other));
  const grow = (line: number[], digits: number[], wanted: number): boolean => {
    if (line.length === wanted) return grid.tryToFix(line, digits) && lines.all.push(line) > 0;
    return random.shuffle(lines.steps(line)).some((one) => {
      const turned = [...line, one].reverse();
      return random
        .shuffle(lines.steps(turned))
        .some((other) =>
          shared(one, other).some((digit) => grow([...turned, other], [digit, ...digits, digit], wanted)),
        );
    });
  };
  const middles = random.shuffle(board.cells.filter((cell) => lines.isFree(cell)));
  for (let wanted = length; wanted >= 3; wanted--) {
    for (const middle of middles) {
      for (const twin of wanted % 2 ? [middle] : lines.steps([middle])) {
        const core = [...new Set([middle, twin])];
        if (shared(middle, twin).some((digit) => grow(core, [digit, digit].slice(-core.length), wanted))) return;
      }
    }
  }
}

/**
 * Finds a double arrow of `length` cells, or failing that of fewer, in a finished grid. It passes through no circle,
 * which would look like an end.
 */
export function addDoubleArrow(
  lines: Lines,
  length: number,
  numbers: readonly number[],
  circles: readonly number[],
  random: Random,
): void {
  /** `owed` is the first digit less those after it. */
  const completed = (line: number[], owed: number, wanted: number): number[] | null => {
    for (const next of random.shuffle(lines.steps(line))) {
      if (line.length === wanted - 1) {
        if (numbers[next] === -owed && circles.includes(next)) return [...line, next];
      } else if (numbers[next] - owed <= 9 && !circles.includes(next)) {
        const found = completed([...line, next], owed - numbers[next], wanted);
        if (found) return found;
      }
    }
    return null;
  };
  const starts = random.shuffle(circles.filter((cell) => lines.isFree(cell)));
  for (let wanted = length; wanted >= 3; wanted--) {
    for (const start of starts) {
      const line = completed([start], numbers[start], wanted);
      if (line) return void lines.all.push(line);
    }
  }
}
