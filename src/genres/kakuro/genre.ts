import { boardOf } from "../../board/board.js";
import { draw } from "../../board/draw.js";
import type { Figure } from "../../board/figures.js";
import type { Grid, Place, Point } from "../../board/types.js";
import type { Capabilities } from "../../genre/capabilities.js";
import type { ClueField } from "../../genre/clue-fields.js";
import { upTo } from "../../genre/domain.js";
import { nameOf } from "../../genre/faults.js";
import { defineGenre } from "../../genre/genre.js";
import { sizeRange } from "../../genre/parameters.js";
import { countOf, flatten } from "../../util/arrays.js";
import example from "./example.json" with { type: "json" };
import { formats } from "./formats.js";
import {
  answer,
  boardUnder,
  groupsOf,
  isFrame,
  runsOf,
  schema,
  validate,
  type Block,
  type KakuroClues,
  type KakuroSolution,
} from "./puzzle.js";

const capabilities: Capabilities = {
  techniques: {
    easy: ["combinations", "last-cell", "naked-single", "partner-digit", "sole-combination"],
    medium: ["combination-elimination", "naked-pair", "required-digit", "sum-limits"],
    hard: ["area-sum", "permutations", "what-if"],
    expert: ["long-what-if"],
  },
  takesPattern: true,
  takesClues: true,
  frame: 1,
  refuse({ pattern, clues }, size) {
    const board = boardOf(size);
    const frame = size.width + size.height - 1;
    const inside = board.cells.length - frame;
    if (pattern) {
      const blocks = new Set(pattern);
      const gap = board.cells.find((cell) => isFrame(board, cell) && !blocks.has(cell));
      if (gap !== undefined)
        return `the top row and the left column are blocks, so the pattern needs a # at ${nameOf(size, gap)}`;
      const runs = runsOf(board, (cell) => blocks.has(cell));
      const long = runs.find(({ cells }) => cells.length > 9);
      if (long) return `the run ${long.way} from ${nameOf(size, long.cells[0])} has more than 9 cells`;
      return runs.length === 0 ? "the pattern has no white cell" : null;
    }
    if (!clues) return null;
    if (clues[1] <= frame)
      return `its clues are its blocks, and it needs more than the ${frame} of the top row and the left column`;
    return clues[0] > frame + inside / 2
      ? "its clues are its blocks, and they would cover over half of the inside"
      : null;
  },
};

/**
 * A turned copy gets a new frame, and its sums move to the other ends of their runs. So the features are the runs, half
 * a cell up and left, which puts the middle of the inside on the middle of the board.
 */
const blocksField: ClueField<Grid<Block | null>> = {
  describe(cells, add) {
    const board = boardUnder({ cells });
    const shifted = (cell: number): Point => [board.row(cell) - 0.5, board.col(cell) - 0.5];
    for (const { cells: run, sum } of groupsOf({ cells })) {
      const [first, last] = [run[0], run[run.length - 1]].map(shifted);
      add(sum, first, last);
      add(sum, last, first);
    }
  },
  count: (cells) => countOf(flatten(cells), (block) => block !== null),
};

/** A grey cell, with a sum on either side of its falling diagonal if it has any. */
function blockFigures(at: Place, { across, down }: Block): Figure[] {
  const look = { tone: "slate", rim: "black" } as const;
  if (across === null && down === null) return [draw.block(at, { ...look, name: "block without a sum" })];
  const part = { name: null, sign: "", layer: "over" } as const;
  return [
    draw.block(at, {
      ...look,
      detail: [across === null ? [] : `${across} across`, down === null ? [] : `${down} down`].flat().join(", "),
      sign: `${String(down ?? "").padStart(2, "░")}\\${String(across ?? "").padEnd(2, "░")}`,
      letter: `${down ?? "-"}\\${across ?? "-"}`,
      key: "D\\A is a block with a diagonal: D is the sum of the run below it, A that of the run to its right, and - is no sum.",
    }),
    draw.line(
      [-0.5, 0.5].map((half) => [at[0] + half, at[1] + half]),
      { ...part, weight: "thin" },
    ),
    ...(across === null ? [] : [draw.text(at, across, { ...part, corner: "up-right" })]),
    ...(down === null ? [] : [draw.text(at, down, { ...part, corner: "down-left" })]),
  ];
}

export const kakuro = defineGenre<KakuroClues, KakuroSolution>()({
  id: "kakuro",
  name: "Kakuro",
  aliases: ["cross-sums"],
  rules: [
    "Write a digit from 1 to 9 in every white cell. A run of white cells, across or down, holds no digit twice.",
    "A number above a diagonal is the sum of the run to its right, and one below a diagonal is the sum of the run below it.",
  ],
  example,
  schema,
  clueFields: { cells: blocksField },
  formats,
  supported: { ...sizeRange(6, 16, 10), symmetries: ["rotate"] },
  model: async () => (await import("./model.js")).model,
  capabilities,
  generator: async () => (await import("./generator.js")).generator,
  crafting: async () => (await import("./crafting.js")).crafting,
  validate,
  ...answer,
  domain: () => upTo(9),
  draw: ({ size, clues }) => ({
    grid: "solid",
    figures: draw.each(size, [clues.cells], blockFigures),
  }),
});
