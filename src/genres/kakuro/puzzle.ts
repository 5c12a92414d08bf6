import { Type, type Static } from "@sinclair/typebox";
import { boardOf, type Board } from "../../board/board.js";
import { cellName, type Mark } from "../../board/marks.js";
import type { Size } from "../../board/types.js";
import { upTo } from "../../genre/domain.js";
import { cellsFault, firstFault, gridFault, nameOf, type Fault } from "../../genre/faults.js";
import type { Puzzle } from "../../genre/genre.js";
import { digitMarks, withDigits, type Answer } from "../../genre/marks.js";
import { cluesSchema, gridSchema, integerOrNull } from "../../genre/schema.js";
import { asFault, type Violation } from "../../genre/violations.js";
import { Digits } from "../../rules/digits/judge.js";
import type { Group } from "../../rules/sums/sum.js";
import { flatten, gridOf } from "../../util/arrays.js";

/** The sums of the runs to its right and below it. */
export interface Block {
  across: number | null;
  down: number | null;
}

/** One schema for both kinds of cell, since a union would not say which part of a block is wrong. */
const cell = Type.Unsafe<Block | null>({
  type: ["object", "null"],
  properties: { across: integerOrNull(1, 45), down: integerOrNull(1, 45) },
  required: ["across", "down"],
  additionalProperties: false,
});

export const schema = {
  clues: cluesSchema({ cells: gridSchema(cell) }),
  solution: Type.Object({ numbers: gridSchema(integerOrNull(1)) }),
};
export type KakuroClues = Static<typeof schema.clues>;
export type KakuroSolution = Static<typeof schema.solution>;

const WAYS = ["across", "down"] as const;

/** A longest line of white cells, and the block that it starts from. */
export interface Run {
  block: number;
  way: (typeof WAYS)[number];
  cells: number[];
}

export function isFrame(board: Board, cell: number): boolean {
  return cell < board.width || cell % board.width === 0;
}

/** The runs across, and then the runs down. The frame must be all blocks. */
export function runsOf(board: Board, isBlock: (cell: number) => boolean): Run[] {
  const runs: Run[] = [];
  board.lines.forEach((line, index) => {
    const way = WAYS[Number(index >= board.height)];
    for (let at = 1; at < line.length; at++) {
      if (isBlock(line[at])) continue;
      if (isBlock(line[at - 1])) runs.push({ block: line[at - 1], way, cells: [] });
      runs[runs.length - 1].cells.push(line[at]);
    }
  });
  return runs;
}

export function boardUnder({ cells }: KakuroClues): Board {
  return boardOf({ width: cells[0].length, height: cells.length });
}

/** A puzzle's runs with their sums. */
export function groupsOf(clues: KakuroClues): (Run & Group)[] {
  const board = boardUnder(clues);
  const blocks = flatten(clues.cells);
  return runsOf(board, (cell) => blocks[cell] !== null).map(({ block, way, cells }) => {
    const sum = blocks[block]?.[way] ?? null;
    return { block, way, cells, sum, name: () => `the ${sum ?? "run"} ${way} from ${cellName(board.point(cells[0]))}` };
  });
}

/** A block in each cell for which `blocks` has something, with just these sums. Of two for one run, the later counts. */
export function withSums(
  size: Size,
  blocks: readonly unknown[],
  sums: readonly (Pick<Run, "block" | "way"> & Pick<Group, "sum">)[],
): KakuroClues {
  const filled = blocks.map((): Block => ({ across: null, down: null }));
  for (const { block, way, sum } of sums) filled[block][way] = sum;
  return { cells: gridOf(size, (cell) => (blocks[cell] ? filled[cell] : null)) };
}

export function validate(puzzle: Puzzle<KakuroClues>): Fault {
  const { size, clues } = puzzle;
  const board = boardOf(size);
  const blocks = flatten(clues.cells);
  return (
    cellsFault(puzzle) ??
    firstFault(blocks, (block, cell) => {
      if (block === null)
        return isFrame(board, cell)
          ? `${nameOf(size, cell)} is white, but the top row and the left column are all blocks`
          : null;
      if (block.across !== null && blocks[board.offset(cell, 0, 1)] !== null)
        return `${nameOf(size, cell)} has a sum across, but no white cell on its right`;
      if (block.down !== null && blocks[board.offset(cell, 1, 0)] !== null)
        return `${nameOf(size, cell)} has a sum down, but no white cell below it`;
      return null;
    })
  );
}

function judge({ size, clues }: Puzzle<KakuroClues>, marks: readonly Mark[]): Violation {
  const digits = new Digits(boardOf(size), flatten(clues.cells), marks, upTo(9));
  return digits.violation() ?? digits.groupsViolation(groupsOf(clues));
}

export const answer: Answer<KakuroClues, KakuroSolution> = {
  markKinds: ["digit"],
  toMarks: ({ size }, { numbers }) => digitMarks(size, flatten(numbers)),
  fromMarks({ size, clues }, marks) {
    const cells = withDigits(size, flatten(clues.cells), marks);
    if (cells.includes(null)) return null;
    return { numbers: gridOf(size, (cell) => (typeof cells[cell] === "number" ? cells[cell] : null)) };
  },
  check(puzzle, solution) {
    const { size, clues } = puzzle;
    const numbers = flatten(solution.numbers);
    const empty = flatten(clues.cells).findIndex((block, cell) => block === null && numbers[cell] === null);
    return (
      gridFault("solution.numbers", solution.numbers, size) ??
      (empty < 0 ? asFault(judge(puzzle, digitMarks(size, numbers))) : `${nameOf(size, empty)} has no digit`)
    );
  },
  judge,
  houses: ({ clues }) => groupsOf(clues),
};
