import { draw } from "../../board/draw.js";
import { GRID_CLUES } from "../../genre/clue-fields.js";
import { defineGenre } from "../../genre/genre.js";
import { ANY_SYMMETRY, sizeRange } from "../../genre/parameters.js";
import { ruleBook, UNKNOWN_RULE } from "../../genre/rule-book.js";
import example from "./example.json" with { type: "json" };
import { formats } from "./formats.js";
import { answer, schema, type ShikakuClues, type ShikakuSolution } from "./puzzle.js";

export const shikaku = defineGenre<ShikakuClues, ShikakuSolution>()({
  id: "shikaku",
  name: "Shikaku",
  aliases: ["rectangles"],
  ...ruleBook<ShikakuClues>(
    "Divide the grid into rectangles that each hold exactly one number.",
    "A number tells how many cells its rectangle has.",
    UNKNOWN_RULE,
  ),
  example,
  schema,
  ...GRID_CLUES,
  formats,
  supported: { ...sizeRange(5, 30, 10), symmetries: ANY_SYMMETRY },
  model: async () => (await import("./techniques.js")).model,
  capabilities: {
    techniques: {
      easy: ["only-cover", "only-rectangle"],
      medium: ["common-cells", "only-reach"],
      hard: ["stranded-cell", "what-if"],
      expert: ["long-what-if"],
    },
    takesPattern: true,
    takesClues: true,
    refuse({ clues }, { width, height }) {
      const most = Math.floor((width * height) / 2);
      return clues && clues[0] > most
        ? `no rectangle is a single cell, so this board holds at most ${most} numbers`
        : null;
    },
  },
  generator: async () => (await import("./generator.js")).generator,
  crafting: async () => (await import("./crafting.js")).crafting,
  ...answer,
  draw: ({ size, clues }) => ({ grid: "dashed", figures: draw.each(size, [clues.cells], draw.text) }),
});
