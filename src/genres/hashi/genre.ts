import { boardOf } from "../../board/board.js";
import { draw } from "../../board/draw.js";
import type { Figure, Picture } from "../../board/figures.js";
import { bridgeSpot, type Mark } from "../../board/marks.js";
import type { Capabilities } from "../../genre/capabilities.js";
import { GRID_CLUES } from "../../genre/clue-fields.js";
import { nameOf } from "../../genre/faults.js";
import { defineGenre, type Puzzle } from "../../genre/genre.js";
import { ANY_SYMMETRY, sizeRange } from "../../genre/parameters.js";
import { flatten } from "../../util/arrays.js";
import example from "./example.json" with { type: "json" };
import { formats } from "./formats.js";
import { judge } from "./judge.js";
import { check, schema, type HashiClues, type HashiSolution } from "./puzzle.js";
import { Spans } from "./spans.js";

const capabilities: Capabilities = {
  techniques: {
    easy: ["at-least-one", "island-count", "isolated-pair", "no-crossing"],
    medium: ["closed-group", "only-way-out", "reach-out"],
    hard: ["stay-connected", "what-if"],
    expert: ["long-what-if"],
  },
  takesPattern: true,
  takesClues: true,
  refuse({ pattern = [], clues }, size) {
    const board = boardOf(size);
    const islands = new Set(pattern);
    const pair = board.edges.find((ends) => ends.every((cell) => islands.has(cell)));
    if (pair) return `islands never touch, but the pattern has ${pair.map((cell) => nameOf(size, cell)).join(" and ")}`;
    const alone = pattern.find(
      (cell) =>
        !pattern.some(
          (other) => other !== cell && (board.row(other) === board.row(cell) || board.col(other) === board.col(cell)),
        ),
    );
    if (alone !== undefined) return `no bridge could reach the pattern's island at ${nameOf(size, alone)}`;
    const most = Math.floor(0.4 * board.cells.length);
    return clues && (clues[1] < 2 || clues[0] > most) ? `this board takes from 2 to ${most} islands` : null;
  },
};

/** An island with too few bridges, with all of them, and with too many. They differ by more than hue. */
const LOOKS = [
  { tone: "white", rim: "black", ink: "black" },
  { tone: "green", rim: "green", ink: "green" },
  { tone: "red", rim: "red", rimWidth: 0.14, ink: "black" },
] as const;

function pictureOf({ size, clues }: Puzzle<HashiClues>, marks: readonly Mark[], inPlay = false): Picture {
  const numbers = flatten(clues.cells);
  const spans = Spans.between(boardOf(size), numbers);
  const counts = spans.countsMarked(marks);
  const spare = (cell: number): number => Math.sign(spans.totalAt(cell, counts) - numbers[cell]!);
  // The looks show what is left to do, so a finished board has none.
  const isFinished = !inPlay && spans.islands.every((cell) => spare(cell) === 0);
  return {
    grid: "none",
    figures: spans.islands.flatMap((cell): Figure[] => {
      const at = spans.board.point(cell);
      const words = { name: "island", letter: String(numbers[cell]), key: "A number is an island." };
      const { ink, ...look } = LOOKS[isFinished ? 0 : spare(cell) + 1];
      return [
        draw.disc(at, { size: 0.92, layer: "top", ...look, ...words }),
        draw.text(at, numbers[cell]!, { tone: ink }),
      ];
    }),
  };
}

export const hashi = defineGenre<HashiClues, HashiSolution>()({
  id: "hashi",
  name: "Hashi",
  aliases: ["bridges", "hashiwokakero"],
  rules: [
    "Join the islands by bridges that run straight across or down, at most two between the same two islands.",
    "A bridge crosses no island and no other bridge. A number tells how many bridges end at its island.",
    "All islands must be connected.",
  ],
  finePrint: ["Bridges run along a row or a column. Islands are connected through the bridges."],
  example,
  schema,
  ...GRID_CLUES,
  formats,
  supported: { ...sizeRange(7, 25, 13), symmetries: ANY_SYMMETRY },
  model: async () => (await import("./techniques.js")).model,
  capabilities,
  generator: async () => (await import("./generator.js")).generator,
  crafting: async () => (await import("./crafting.js")).crafting,
  check,
  judge,
  toMarks: (_, { bridges }) =>
    bridges.flatMap(({ from, to, count }) =>
      [1, 2].slice(0, count).map((digit) => ({ ...bridgeSpot(from, to, digit), value: true })),
    ),
  fromMarks({ size, clues }, marks) {
    const spans = Spans.between(boardOf(size), flatten(clues.cells));
    return spans.toSolution(spans.countsMarked(marks));
  },
  markKinds: ["bridge"],
  draw: pictureOf,
});
