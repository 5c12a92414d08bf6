import { flatten, gridOf, range, times } from "../../grid/arrays.js";
import type { Board } from "../../grid/board.js";
import type { Random } from "../../grid/random.js";
import { maximalShading } from "../shared/heavy/shading.js";
import type { Draft, Job, Maker } from "../shared/heavy/workshop.js";
import type { HitoriClues, HitoriSolution } from "./genre.js";

type HitoriDraft = Draft<HitoriClues, HitoriSolution>;

/** By level, how often in percent a shaded cell copies a number at most two cells away, which makes easy openings. */
const NEARBY = [45, 20, 10, 5];

/**
 * Numbers the unshaded cells without a repeat in any line. Rows and columns are the two sides of a bipartite graph
 * whose edges are cells, so König's edge colouring always succeeds, and leaves no pattern that a player could use.
 */
function numberUnshaded(board: Board, shaded: readonly number[], random: Random): number[] {
  const longest = Math.max(board.width, board.height);
  const numbers = board.cells.map(() => 0);
  const holder = times(board.lines.length, () => times(longest + 1, () => -1));
  const linesOf = (cell: number): number[][] => [holder[board.row(cell)], holder[board.height + board.col(cell)]];
  const write = (cell: number, number: number): void => {
    numbers[cell] = number;
    for (const line of linesOf(cell)) line[number] = cell;
  };
  const choices = range(longest + 1).slice(1);
  for (const cell of random.shuffle(board.cells.filter((cell) => !shaded[cell]))) {
    const [row, col] = linesOf(cell);
    const free = choices.filter((number) => row[number] < 0 && col[number] < 0);
    const number = random.pick(free.length > 0 ? free : choices.filter((number) => row[number] < 0));
    if (free.length === 0) {
      // Swap two numbers along the chain that starts in the column; it cannot come back to the row.
      const spare = col.indexOf(-1, 1);
      const chain: number[] = [];
      for (
        let link = col[number];
        link >= 0;
        link = linesOf(link)[(chain.length + 1) % 2][number + spare - numbers[link]]
      ) {
        chain.push(link);
      }
      for (const link of chain) for (const line of linesOf(link)) line[numbers[link]] = -1;
      for (const link of chain) write(link, number + spare - numbers[link]);
    }
    write(cell, number);
  }
  return numbers;
}

/** Gives these shaded cells numbers that repeat an unshaded one in their row or column. */
function renumbered(
  numbers: number[],
  shaded: readonly number[],
  cells: number[],
  nearby: number,
  job: Job,
): HitoriDraft {
  const { board, random } = job;
  for (const cell of cells) {
    const [row, col] = board.point(cell);
    const reach = random.chance(nearby) ? 2 : Infinity;
    const sources = [...board.lines[row], ...board.lines[board.height + col]].filter(
      (other) => !shaded[other] && Math.abs(board.row(other) - row + board.col(other) - col) <= reach,
    );
    numbers[cell] = numbers[random.pick(sources)];
  }
  return {
    clues: { cells: gridOf(board, (cell) => numbers[cell]) },
    solution: { shaded: gridOf(board, (cell) => (shaded[cell] ? 1 : 0)) },
  };
}

function numbersOf({ clues }: HitoriDraft): number[] {
  return flatten(clues.cells).map(Number);
}

export const maker: Maker<HitoriClues, HitoriSolution> = {
  // The shading is maximal, since a cell that could be shaded as well would be a second solution.
  draft(job) {
    const shaded = maximalShading(job.board, job.random);
    const cells = job.board.cells.filter((cell) => shaded[cell]);
    return renumbered(numberUnshaded(job.board, shaded, job.random), shaded, cells, NEARBY[job.level], job);
  },

  repair(draft, open, job) {
    const shaded = flatten(draft.solution.shaded);
    const cells = job.random.shuffle(open.filter((cell) => shaded[cell]));
    return cells.length === 0
      ? null
      : renumbered(numbersOf(draft), shaded, cells.slice(0, 1 + (cells.length >> 1)), NEARBY[job.level], job);
  },

  vary(draft, job) {
    const shaded = flatten(draft.solution.shaded);
    const cells = job.board.cells.filter((cell) => shaded[cell] && job.random.chance(20));
    return renumbered(numbersOf(draft), shaded, cells, NEARBY[job.level], job);
  },

  budget: () => ({ attempts: 20, repairs: 10, variations: 150 }),

  good: (draft, { board }) => new Set(numbersOf(draft)).size === Math.max(board.width, board.height),
};
