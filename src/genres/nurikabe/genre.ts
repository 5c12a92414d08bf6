import { boardOf } from "../../board/board.js";
import { draw } from "../../board/draw.js";
import { GRID_CLUES } from "../../genre/clue-fields.js";
import { nameOf } from "../../genre/faults.js";
import { defineGenre } from "../../genre/genre.js";
import { ANY_SYMMETRY, sizeRange } from "../../genre/parameters.js";
import { ruleBook, UNKNOWN_RULE } from "../../genre/rule-book.js";
import example from "./example.json" with { type: "json" };
import { formats } from "./formats.js";
import { answer, schema, type NurikabeClues, type NurikabeSolution } from "./puzzle.js";

export const nurikabe = defineGenre<NurikabeClues, NurikabeSolution>()({
  id: "nurikabe",
  name: "Nurikabe",
  aliases: [],
  ...ruleBook<NurikabeClues>(
    "Shade some cells as the sea, so that the others form islands. Each island holds exactly one number, which tells how many cells it has.",
    "The sea is connected, and no 2x2 block is all shaded. Cells connect by their edges, not their corners.",
    UNKNOWN_RULE,
  ),
  finePrint: ["A cell with a number is never shaded."],
  example,
  schema,
  ...GRID_CLUES,
  formats,
  supported: { ...sizeRange(5, 20, 10), symmetries: ANY_SYMMETRY, longestQuickSide: 15 },
  model: async () => (await import("./techniques.js")).model,
  capabilities: {
    techniques: {
      easy: ["between-islands", "island-complete", "island-exit", "no-pool", "out-of-reach", "sea-exit"],
      medium: ["island-room", "last-cells", "only-island", "pool-duty", "stay-connected"],
      hard: ["island-shapes", "what-if"],
      expert: ["long-what-if"],
    },
    takesPattern: true,
    takesClues: true,
    refuse({ pattern, clues }, size) {
      const numbered = new Set(pattern);
      const pair = boardOf(size).edges.find((ends) => ends.every((cell) => numbered.has(cell)));
      if (pair)
        return `two numbers are never adjacent, but the pattern has ${pair.map((cell) => nameOf(size, cell)).join(" and ")}`;
      const most = Math.floor(((size.width + 1) * (size.height + 1)) / 3);
      return clues && clues[0] > most ? `a connected sea leaves room for at most ${most} islands` : null;
    },
  },
  generator: async () => (await import("./generator.js")).generator,
  crafting: async () => (await import("./crafting.js")).crafting,
  ...answer,
  refuses: ({ clues }, { at: [row, col] }) => clues.cells[row][col] !== null,
  draw: ({ size, clues }) => ({ grid: "solid", figures: draw.each(size, [clues.cells], draw.text) }),
});
