// A killer in the making, and the changes that both generators make to it.

import { boardOf, OFF, type Board } from "../../board/board.js";
import type { Draft, Job } from "../../genre/generator.js";
import { squareSize } from "../../genre/parameters.js";
import { scaled } from "../../rules/cell-clues.js";
import { housesOf } from "../../rules/digits/houses.js";
import { combinationsOf, DIGIT_COUNTS, totalOf } from "../../rules/sums/sum.js";
import { gridOf, remembered, times } from "../../util/arrays.js";
import { randomGrid } from "../sudoku/grids.js";
import { cagesIn, isSameCutting, type Cutter, type Cutting } from "./cutting.js";
import type { KillerSudokuClues, KillerSudokuSolution } from "./puzzle.js";

export interface Sketch {
  numbers: readonly number[];
  cutting: Cutting;
}

export interface Kept extends Draft<KillerSudokuClues, KillerSudokuSolution>, Sketch {}

export function kept(board: Board, { numbers, cutting }: Sketch): Kept {
  const cages = cagesIn(cutting).map((cells) => ({
    cells: cells.map((cell) => board.point(cell)),
    sum: totalOf(cells, numbers),
  }));
  return {
    clues: { cells: gridOf(board, () => null), cages },
    solution: { numbers: gridOf(board, (cell) => numbers[cell]) },
    numbers,
    cutting,
  };
}

/** How far some cages are below the quality floor. */
export function belowFloor(board: Board, cages: readonly (readonly unknown[])[]): number {
  let singles = 0;
  let sizes = 0;
  for (const { length } of cages) {
    if (length === 1) singles++;
    sizes |= 1 << length;
  }
  return Math.max(singles - scaled(3, board, 81), 0) + Math.max((board.width < 9 ? 2 : 3) - DIGIT_COUNTS[sizes], 0);
}

/** For each digit and house, the cell that holds it. */
const placesIn = remembered((numbers: readonly number[]): number[][] => {
  const side = Math.sqrt(numbers.length);
  const { cells } = housesOf(boardOf(squareSize(side)));
  const places = times(side + 1, (): number[] => []);
  for (const house of cells) for (let at = 0; at < side; at++) places[numbers[house[at]]].push(house[at]);
  return places;
});

/** The cell of a cage that holds a digit, or `OFF`. */
function holderIn(cage: readonly number[], numbers: readonly number[], digit: number): number {
  for (let at = 0; at < cage.length; at++) if (numbers[cage[at]] === digit) return cage[at];
  return OFF;
}

/**
 * The fewest cells, with `start`, in which its digit and `digit` can trade places without a repeat in any house or cage.
 * With `keepingSums`, null if that would change a sum.
 */
function chainOf(
  board: Board,
  { numbers, cutting }: Sketch,
  start: number,
  digit: number,
  keepingSums: boolean,
): number[] | null {
  const { of } = housesOf(board);
  const places = placesIn(numbers);
  const chain = [start];
  for (const cell of chain) {
    const other = numbers[start] + digit - numbers[cell];
    const mate = holderIn(cutting[cell], numbers, other);
    if (mate === OFF && keepingSums) return null;
    if (mate !== OFF && !chain.includes(mate)) chain.push(mate);
    for (const house of of[cell]) if (!chain.includes(places[other][house])) chain.push(places[other][house]);
  }
  return chain;
}

/** Whether each house of a cell has its mate's digit in a cage with the cell's. Nearly every chain breaks here. */
function startsChain({ numbers, cutting }: Sketch, houses: number[], places: number[], own: number): boolean {
  for (let at = 0; at < houses.length; at++)
    if (holderIn(cutting[places[houses[at]]], numbers, own) === OFF) return false;
  return true;
}

/** The cells where two digits can trade places and keep every sum. Most second solutions are of this kind. */
export function tradingCells(board: Board, sketch: Sketch): number[] {
  const { numbers, cutting } = sketch;
  const { of } = housesOf(board);
  const places = placesIn(numbers);
  const cells: number[] = [];
  for (let cell = 0; cell < cutting.length; cell++) {
    const cage = cutting[cell];
    for (let mate = cage.length - 1; cage[mate] > cell; mate--) {
      const digit = numbers[cage[mate]];
      if (!startsChain(sketch, of[cell], places[digit], numbers[cell])) continue;
      if (chainOf(board, sketch, cell, digit, true) === null) continue;
      cells.push(cell);
      break;
    }
  }
  return cells;
}

export class Drafter {
  constructor(
    private readonly job: Job,
    private readonly cutter: Cutter,
    /** The weight of each size of cage, from 1. */
    private readonly sizes: readonly number[],
  ) {}

  first(): Sketch {
    const { board, random } = this.job;
    const numbers = randomGrid(board, random);
    return {
      numbers,
      cutting: this.cutter.recut(
        board.cells.map((cell) => [cell]),
        board.cells,
        numbers,
        this.sizes,
      ),
    };
  }

  /** Cuts the cages at and beside a cell afresh, or now and then trades two digits from there on. */
  changed(sketch: Sketch, cell: number): Sketch {
    const { board, random } = this.job;
    const { numbers, cutting } = sketch;
    if (random.chance(20)) {
      const digit = ((numbers[cell] + random.below(board.width - 1)) % board.width) + 1;
      const chain = chainOf(board, sketch, cell, digit, false) ?? [];
      return { cutting, numbers: numbers.map((own, at) => (chain.includes(at) ? numbers[cell] + digit - own : own)) };
    }
    const cells = [cell];
    for (let more = random.between(2, 4); more > 0; more--)
      cells.push(random.pick(board.adjacent[random.pick(cutting[random.pick(cells)])]));
    return { numbers, cutting: this.cutter.recut(cutting, cells, numbers, this.sizes) };
  }

  /**
   * Of a few changes near some cells that have no `flaws`, the one whose cages have the fewest combinations; with a
   * negative number of `choices`, the most.
   */
  best(sketch: Sketch, near: readonly number[], choices: number, flaws: (sketch: Sketch) => number): Sketch | null {
    const { board, random } = this.job;
    const before = flaws(sketch);
    let best: { sketch: Sketch; cost: number } | undefined;
    for (let tries = 0, found = 0; tries < 40 && found < Math.abs(choices); tries++) {
      const next = this.changed(sketch, random.pick(near.length > 0 ? near : board.cells));
      const isSame = next.numbers === sketch.numbers && isSameCutting(next.cutting, sketch.cutting);
      if (isSame || flaws(next) > before) continue;
      found++;
      let cost = 0;
      for (const cells of cagesIn(next.cutting))
        cost += Math.sign(choices) * combinationsOf(cells.length, totalOf(cells, next.numbers), board.width).length;
      if (!best || cost < best.cost) best = { sketch: next, cost };
    }
    return best?.sketch ?? null;
  }
}
