import type { Range } from "../../genre/capabilities.js";
import type { ByLevel, CraftJob, Crafting, Design } from "../../genre/crafting.js";
import type { Draft } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import { housesOf } from "../../rules/digits/houses.js";
import { ClueLayout, type Taste } from "../../search/layout.js";
import { emptySquares } from "../../search/looks.js";
import type { Places } from "../../search/motifs.js";
import { countOf, gridOf } from "../../util/arrays.js";
import { completedAtRandom, LARGEST_QUICK_SIDE, randomGrid, swappedAlongChain } from "./grids.js";
import type { SudokuClues, SudokuSolution } from "./puzzle.js";
import { openAt } from "./shortcuts.js";

interface Kept extends Draft<SudokuClues, SudokuSolution> {
  layout: ClueLayout;
  numbers: number[];
}

/** By side and level, the givens. */
// prettier-ignore
const GIVENS: Record<number, Range[]> = {
  4: [[5, 7], [4, 6], [4, 6], [4, 6]],
  6: [[12, 16], [10, 13], [10, 12], [10, 12]],
  9: [[30, 36], [25, 30], [24, 30], [24, 29]],
  12: [[58, 65], [52, 60], [50, 58], [50, 56]],
  16: [[112, 118], [106, 116], [104, 114], [102, 110]],
};

const SCORES: Record<number, ByLevel> = {
  4: [1.9, 3.5, 5, 7],
  6: [2.6, 4.3, 6.2, 8.5],
  9: [3.1, 4.9, 7.2, 11.5],
  12: [4.1, 5.9, 8.3, 12.5],
  16: [5.7, 7.9, 10.5, 15.5],
};

function tasteFor({ board, level, ease, floors, random }: CraftJob): Taste {
  const { cells, side } = housesOf(board);
  const count = random.between(...GIVENS[side][level]) + Math.trunc((ease * side) / (floors ? 18 : 4));
  const dislike = (places: Places): number => {
    const counts = cells.map((house) => countOf(house, (cell) => places[cell] === 1));
    const [lines, boxes] = [counts.slice(0, 2 * side), counts.slice(2 * side)];
    if (boxes.includes(0)) return Infinity;
    const crammed = countOf(counts, (givens) => 3 * givens > 2 * side);
    return 3 * countOf(lines, (givens) => givens === 0) + 2 * crammed + emptySquares(board, places, 3);
  };
  return {
    count: floors ? Math.min(count, scaled(38, board, 81) - 2) : count,
    groups: { half: 35, quarter: 25, mirrors: 10, mirror: 8, diagonals: 15, all: 7 },
    // prettier-ignore
    motifs: {
      pair: 4, slant: 4, bar: 3, diagonal: 5, longDiagonal: 2, corner: 4, ell: 1, vee: 3, hook: 3, steps: 1, block: 1,
      arc: 2, cup: 2, diamond: 2,
    },
    repeating: 15,
    dislike,
  };
}

/** Renames the digits, so that the givens start with a run of 1, 2, 3 as far as it goes. */
function counting(numbers: readonly number[], layout: ClueLayout): number[] {
  const order = [...new Set([...numbers.filter((_, cell) => layout.has(cell)), ...numbers])];
  return numbers.map((digit) => order.indexOf(digit) + 1);
}

function design(job: CraftJob): Design<Kept> | null {
  const { board, crafted, random } = job;
  const { side, peers } = housesOf(board);
  const layout = ClueLayout.for(job, tasteFor(job));
  if (!layout) return null;
  const counts = crafted && random.chance(25);
  const kept = (layout: ClueLayout, digits: number[]): Kept => {
    const numbers = counts ? counting(digits, layout) : digits;
    return {
      clues: { cells: gridOf(board, (cell) => (layout.has(cell) ? numbers[cell] : null)) },
      solution: { numbers: gridOf(board, (cell) => numbers[cell]) },
      layout,
      numbers,
    };
  };

  return {
    first: kept(layout, randomGrid(board, random)),

    // Changing a given or two, and letting the rest of the grid fall where it may, changes the puzzle least.
    move({ layout, numbers }, { open, way }) {
      const near = open.map((index) => Math.floor(index / side));
      const other = layout.changed(near, way);
      if (other) return kept(other, numbers);
      if (side > LARGEST_QUICK_SIDE) {
        return kept(
          layout,
          swappedAlongChain(board, numbers, random.pick(near.length > 0 ? near : board.cells), random),
        );
      }
      const givens = board.cells.filter((cell) => layout.has(cell));
      const changed = random.pick(givens);
      const partial = numbers.map((digit, cell) => (layout.has(cell) ? digit : null));
      const beside = peers[changed].filter((cell) => layout.has(cell));
      // The more givens there are, the more of them have to make way for one to change.
      for (let tries = 0, freed = 0; tries < 4; tries++, freed = 2 * freed + (givens.length >> 4)) {
        for (let left = freed; left > 0; left--) {
          const cell = random.pick(beside.length > 0 && random.chance(50) ? beside : givens);
          if (cell !== changed) partial[cell] = null;
        }
        const filled = completedAtRandom(board, partial, changed, random);
        if (filled) return kept(layout, filled);
      }
      return null;
    },
  };
}

export const crafting: Crafting<SudokuClues, SudokuSolution> = {
  design,
  shortcuts: {
    unreached: ({ clues }, board, { tier, whatIf }, whatIfs) =>
      whatIf && whatIfs > 0 ? undefined : openAt(tier, clues, board),
  },
  scores: ({ size }) => SCORES[size.width],
  whatIfs: [0, 0, 0, Infinity],
  // A cell of a large board has more digits to go through.
  tuning: ({ size }) => ({ undecided: 0.5, moveWork: 3, weight: size.width > LARGEST_QUICK_SIDE ? size.width / 4 : 1 }),
};
