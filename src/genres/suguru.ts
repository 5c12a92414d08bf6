import { defineGenre, digits, distinct, given, range, type Cell } from "../kit/index.js";

export interface SuguruClues {
  cells: (number | null)[][];
  regions: number[][];
}

/** How often a region has 1 cell, 2 cells and so on. */
const SIZES = [1, 2, 5, 25, 100, 20];

function isRectangle(cells: readonly Cell[]): boolean {
  return new Set(cells.map(({ row }) => row)).size * new Set(cells.map(({ col }) => col)).size === cells.length;
}

export const suguru = defineGenre({
  id: "suguru",
  name: "Suguru",
  aliases: ["tectonic"],
  sizes: { from: 5, to: 12, usual: 8 },
  answer: digits({ to: (_, cell) => cell.region.length }),
  task: "Fill each outlined region with the numbers from 1 up to its number of cells, once each.",
  regions: { least: 1, most: SIZES.length },
  always: [
    {
      id: "region",
      rule: "A region of three cells, for example, holds 1, 2 and 3.",
      means: (board) => board.regions.map(distinct),
    },
    {
      id: "no-touch",
      rule: "Equal numbers never touch, not even at a corner.",
      // A board of one row or column has no 2x2 blocks.
      means: (board) =>
        board
          .blocks(Math.min(board.height, 2), Math.min(board.width, 2))
          .map((block) => distinct(block, "equal numbers never touch")),
    },
  ],
  clues: [given()],
  // Such are the rooms of a heyawake. Any 2x2 block of a suguru needs four numbers.
  unlikely({ regions, width, height }) {
    const largest = Math.max(...regions.map(({ length }) => length));
    return regions.every(isRectangle) || largest > 9 || (largest < 4 && Math.min(width, height) > 1);
  },
  make: {
    // Few layouts have a solution at all, so each region gets its numbers as it is drawn.
    cut(board, random, { tile }) {
      const values = board.cells.map(() => 0);
      const regions = tile(SIZES, (area, taken) => {
        const fill = ([cell, ...rest]: readonly Cell[], left: number[]): boolean =>
          !cell ||
          left.some((digit) => {
            if (cell.around.some((near) => taken(near) && values[near.index] === digit)) return false;
            values[cell.index] = digit;
            return fill(
              rest,
              left.filter((other) => other !== digit),
            );
          });
        return fill(area, random.shuffle(range(1, area.length)));
      });
      return regions && { regions, values };
    },
    flaws({ regions, board }) {
      const upTo = (size: number): number => regions.filter(({ length }) => length <= size).length;
      return (
        Math.max(upTo(1) - Math.ceil(board.cells.length / 32), 0) + Math.max(upTo(3) - Math.ceil(regions.length / 4), 0)
      );
    },
    designs: { half: 6, mirror: 2, quarter: 1 },
    scores: [3.4, 5, 6.6, 8.2],
    hardPlaces: 1,
    keep: { easy: 12 },
    whatIfs: { medium: 0, hard: 2 },
    good({ clues, board }) {
      const givens = clues("cells");
      // A region of one cell needs no help.
      return givens.length <= 0.45 * board.cells.length && givens.every(({ cell }) => cell.region.length > 1);
    },
  },
});
