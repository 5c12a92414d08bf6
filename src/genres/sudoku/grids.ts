import type { Board } from "../../board/board.js";
import { housesOf } from "../../rules/digits/houses.js";
import { DIGIT_COUNTS, digitsIn } from "../../rules/sums/sum.js";
import { ints } from "../../solver/memory.js";
import { remembered, times } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";

/** Each cell with its three houses, in eight bits each, so that a search has all of a cell in one number. */
const spotsOf = remembered((board: Board) =>
  housesOf(board).of.map(([row, col, box], cell) => cell | (row << 8) | (col << 16) | (box << 24)),
);

/** A partly filled sudoku, with the digits that each house has used as bits. It is for the generator's quick questions. */
class Filling {
  readonly numbers: number[];
  readonly spots: readonly number[];
  private readonly used: Int32Array;
  private readonly all: number;

  constructor(board: Board) {
    this.numbers = board.cells.map(() => 0);
    this.spots = spotsOf(board);
    this.used = ints(3 * board.width);
    this.all = (1 << board.width) - 1;
  }

  /** Writes these digits, but for the one in `skipped`, and returns the spots that have none. */
  write(digits: readonly (number | null)[], skipped: number): number[] {
    const empty: number[] = [];
    for (let cell = 0; cell < digits.length; cell++) {
      const digit = digits[cell];
      if (cell === skipped) continue;
      if (digit === null) empty.push(this.spots[cell]);
      else this.toggle(this.spots[cell], 1 << (digit - 1));
    }
    return empty;
  }

  candidates(spot: number): number {
    const { used } = this;
    return this.all & ~(used[(spot >> 8) & 255] | used[(spot >> 16) & 255] | used[spot >> 24]);
  }

  /** Writes a digit, given as a bit, or takes it out again. */
  toggle(spot: number, bit: number): void {
    const { used } = this;
    used[(spot >> 8) & 255] ^= bit;
    used[(spot >> 16) & 255] ^= bit;
    used[spot >> 24] ^= bit;
    this.numbers[spot & 255] ^= 32 - Math.clz32(bit);
  }

  /** Fills the cells from one on with random digits, backing up where none fits. */
  fillInOrder(cell: number, random: Random): boolean {
    if (cell === this.spots.length) return true;
    const spot = this.spots[cell];
    for (const digit of random.shuffle(digitsIn(this.candidates(spot)))) {
      this.toggle(spot, 1 << digit);
      if (this.fillInOrder(cell + 1, random)) return true;
      this.toggle(spot, 1 << digit);
    }
    return false;
  }

  /** Fills the first `count` of the empty spots with random digits, unless that takes more steps than are left. */
  fillAtRandom(empty: number[], count: number, steps: { left: number }, random: Random): boolean {
    if (count === 0) return true;
    const spot = this.tightest(empty, count);
    for (let left = this.candidates(spot); left !== 0 && steps.left-- > 0;) {
      let rest = left;
      if ((left & (left - 1)) !== 0) for (let nth = random.below(DIGIT_COUNTS[left]); nth > 0; nth--) rest &= rest - 1;
      const bit = rest & -rest;
      this.toggle(spot, bit);
      if (this.fillAtRandom(empty, count - 1, steps, random)) return true;
      this.toggle(spot, bit);
      left ^= bit;
    }
    return false;
  }

  /** Finds the first spot with one candidate or none among the first `count`, or else the fewest, and makes it their last. */
  private tightest(empty: number[], count: number): number {
    const { used, all } = this;
    let best = 0;
    // Most steps are forced, and looking for those alone takes no count and no branch that is hard to foresee.
    for (; best < count; best++) {
      const spot = empty[best];
      const left = all & ~(used[(spot >> 8) & 255] | used[(spot >> 16) & 255] | used[spot >> 24]);
      if ((left & (left - 1)) === 0) break;
    }
    if (best === count) {
      for (let index = 0, fewest = 32; index < count && fewest > 2; index++) {
        const choices = DIGIT_COUNTS[this.candidates(empty[index])];
        if (choices >= fewest) continue;
        best = index;
        fewest = choices;
      }
    }
    const spot = empty[best];
    empty[best] = empty[count - 1];
    empty[count - 1] = spot;
    return spot;
  }
}

/** Above this side, a search that backs up a cell at a time can go on for minutes. */
export const LARGEST_QUICK_SIDE = 9;

/** Fills the tightest cells first, and starts afresh where that drags on. Most tries succeed. */
function largeRandomGrid(board: Board, random: Random): number[] {
  const count = board.cells.length;
  for (;;) {
    const filling = new Filling(board);
    if (filling.fillAtRandom([...filling.spots], count, { left: 4 * count }, random)) return filling.numbers;
  }
}

export function randomGrid(board: Board, random: Random): number[] {
  if (board.width > LARGEST_QUICK_SIDE) return largeRandomGrid(board, random);
  const filling = new Filling(board);
  filling.fillInOrder(0, random);
  return filling.numbers;
}

/** A grid that keeps these digits, but has another in the cell `changed`. Null if a short search finds none. */
export function completedAtRandom(
  board: Board,
  digits: readonly (number | null)[],
  changed: number,
  random: Random,
): number[] | null {
  const filling = new Filling(board);
  const empty = filling.write(digits, changed);
  const spot = filling.spots[changed];
  for (const digit of random.shuffle(digitsIn(filling.candidates(spot)))) {
    if (digit + 1 === digits[changed]) continue;
    filling.toggle(spot, 1 << digit);
    if (filling.fillAtRandom(empty, empty.length, { left: 4 * digits.length }, random)) return filling.numbers;
    filling.toggle(spot, 1 << digit);
  }
  return null;
}

/**
 * Swaps a cell's digit with another along the chain of cells that this forces, which gives a grid again. The shortest of
 * a few chains changes least.
 */
export function swappedAlongChain(board: Board, numbers: readonly number[], start: number, random: Random): number[] {
  const { peers } = housesOf(board);
  const chains = times(6, () => {
    const both = numbers[start] + numbers[random.pick(peers[start])];
    const cells = [start];
    for (const cell of cells) {
      for (const peer of peers[cell])
        if (numbers[peer] === both - numbers[cell] && !cells.includes(peer)) cells.push(peer);
    }
    return { both, cells };
  });
  const { both, cells } = chains.reduce((best, chain) => (chain.cells.length < best.cells.length ? chain : best));
  const swapped = [...numbers];
  for (const cell of cells) swapped[cell] = both - numbers[cell];
  return swapped;
}
