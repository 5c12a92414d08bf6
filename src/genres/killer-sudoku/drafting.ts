// A killer in the making, and the changes that both generators make to it.

import { boardOf, type Board } from "../../board/board.js";
import type { Draft, Job } from "../../genre/generator.js";
import { squareSize } from "../../genre/parameters.js";
import { scaled } from "../../rules/cell-clues.js";
import { housesOf } from "../../rules/digits/houses.js";
import { combinationsOf, totalOf } from "../../rules/sums/sum.js";
import { countOf, gridOf, remembered, times } from "../../util/arrays.js";
import { randomGrid } from "../sudoku/grids.js";
import { cagesIn, type Cutter, type Cutting } from "./cutting.js";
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

/** How far cages of these sizes are below the quality floor. */
export function belowFloor(board: Board, sizes: readonly number[]): number {
  const singles = countOf(sizes, (size) => size === 1);
  return Math.max(singles - scaled(3, board, 81), 0) + Math.max((board.width < 9 ? 2 : 3) - new Set(sizes).size, 0);
}

/** For each digit and house, the cell that holds it. */
const placesIn = remembered((numbers: readonly number[]): number[][] => {
  const side = Math.sqrt(numbers.length);
  const { cells } = housesOf(boardOf(squareSize(side)));
  const places = times(side + 1, (): number[] => []);
  cells.forEach((house, index) => house.forEach((cell) => (places[numbers[cell]][index] = cell)));
  return places;
});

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
    const mate = cutting[cell].find((own) => numbers[own] === other);
    if (mate === undefined && keepingSums) return null;
    if (!chain.includes(mate ?? cell)) chain.push(mate ?? cell);
    for (const house of of[cell]) if (!chain.includes(places[other][house])) chain.push(places[other][house]);
  }
  return chain;
}

/** The cells where two digits can trade places and keep every sum. Most second solutions are of this kind. */
export function tradingCells(board: Board, sketch: Sketch): number[] {
  const { numbers, cutting } = sketch;
  const { of } = housesOf(board);
  const places = placesIn(numbers);
  const holds = (cell: number, digit: number): boolean => {
    for (const mate of cutting[cell]) if (numbers[mate] === digit) return true;
    return false;
  };
  const trades = (cell: number, digit: number): boolean => {
    // Nearly every chain breaks at its first links.
    for (const house of of[cell]) if (!holds(places[digit][house], numbers[cell])) return false;
    return chainOf(board, sketch, cell, digit, true) !== null;
  };
  return board.cells.filter((cell) => {
    for (const mate of cutting[cell]) if (mate > cell && trades(cell, numbers[mate])) return true;
    return false;
  });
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
      const isSame =
        next.numbers === sketch.numbers &&
        next.cutting.every(
          (cage, cell) => cage === sketch.cutting[cell] || cage.join() === sketch.cutting[cell].join(),
        );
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
