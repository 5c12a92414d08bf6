import { chain, defineGenre, draw, given, type Board, type Made } from "../kit/index.js";

export interface HidatoClues {
  /** "#" is no part of the board. */
  cells: (number | null | "#")[][];
  /** Whether consecutive numbers may touch at a corner. */
  diagonal: boolean;
}

/** The most steps from one given to the next. Those of published puzzles are 4 to 12. */
const LONGEST_GAP = { easy: 7, medium: 9, hard: 11, expert: 13 };

function isEnd(value: unknown, { cells }: Board): boolean {
  return value === 1 || value === cells.length;
}

/** Whether the chain turns in at least two cells of five. */
function winds({ board: { cells }, valueOf }: Made): boolean {
  const course = cells.toSorted((one, other) => valueOf(one) - valueOf(other));
  const straight = course.filter(({ row, col }, step) => {
    const [before, after] = [course[step - 1], course[step + 1]];
    return before && after && before.row + after.row === 2 * row && before.col + after.col === 2 * col;
  });
  return straight.length <= 0.6 * cells.length;
}

export const hidato = defineGenre({
  id: "hidato",
  name: "Hidato",
  aliases: ["hidoku"],
  sizes: { from: 5, to: 12, usual: 8 },
  answer: chain({ diagonal: ({ diagonal }) => diagonal === true }),
  walls: { share: 0, within: "cells" },
  settings: { diagonal: [true, false] },
  variants: {
    diagonal: { settings: { diagonal: true } },
    orthogonal: { settings: { diagonal: false }, aliases: ["numbrix"] },
  },
  clues: [
    given({
      draw: ({ at, value }, board) => [
        isEnd(value, board) && draw.ring(at, { size: 0.9, name: null, sign: "" }),
        draw.text(at, value, isEnd(value, board) ? { width: 0.72 } : {}),
      ],
    }),
  ],
  // Nothing would hold the second half of the chain.
  unlikely: ({ cells }, clues) => clues.every(({ value }) => 2 * Number(value) <= cells.length),
  make: {
    stays: ({ value }, board) => isEnd(value, board),
    designs: { half: 5, mirror: 1 },
    scores: [2.8, 4.5, 5.8, 7.2],
    whatIfs: { medium: 0, hard: 0 },
    good(made) {
      const { board, level, clues } = made;
      const numbers = clues("cells")
        .map(({ value }) => Number(value))
        .sort((a, b) => a - b);
      const longest = LONGEST_GAP[level] + (board.settings.diagonal ? 0 : 5) + Math.floor(board.cells.length / 100) * 2;
      const isEven = numbers.every((number, index) => index === 0 || number - numbers[index - 1] <= longest);
      return numbers.length <= 0.45 * board.cells.length && isEven && winds(made);
    },
  },
});
