import { draw } from "../../board/draw.js";
import { GRID_CLUES } from "../../genre/clue-fields.js";
import { defineGenre } from "../../genre/genre.js";
import { sizeRange } from "../../genre/parameters.js";
import { ruleBook, withClue } from "../../genre/rule-book.js";
import example from "./example.json" with { type: "json" };
import { formats } from "./formats.js";
import { answer, schema, type BoxingMatchClues, type BoxingMatchSolution } from "./puzzle.js";

export const boxingMatch = defineGenre<BoxingMatchClues, BoxingMatchSolution>()({
  id: "boxing-match",
  name: "Boxing Match",
  aliases: [],
  ...ruleBook<BoxingMatchClues>(
    "Divide the grid into rectangles that each hold exactly two shapes.",
    ["A rectangle that holds a square is itself a square.", withClue("square")],
    ["A rectangle that holds two circles is not a square.", withClue("circle")],
  ),
  finePrint: [
    "The shapes are the circles and the squares. A rectangle is itself a square if it has as many rows as columns.",
  ],
  example,
  schema,
  ...GRID_CLUES,
  formats,
  supported: sizeRange(5, 20, 10),
  capabilities: {
    techniques: {
      easy: ["only-cover", "only-rectangle"],
      medium: ["common-cells"],
      hard: ["what-if"],
      expert: ["long-what-if"],
    },
    takesPattern: true,
    takesClues: true,
    refuse: ({ clues }) =>
      clues && clues[0] === clues[1] && clues[0] % 2 === 1
        ? "each rectangle holds two shapes, so their number is even"
        : null,
  },
  model: async () => (await import("./model.js")).model,
  generator: async () => (await import("./generator.js")).generator,
  crafting: async () => (await import("./crafting.js")).crafting,
  ...answer,
  cluesPerRegion: 2,
  draw: ({ size, clues }) => ({
    grid: "dashed",
    figures: draw.each(size, [clues.cells], (at, shape) =>
      shape === "square"
        ? draw.square(at, { name: "square", letter: "S" })
        : draw.disc(at, { tone: "white", letter: "W" }),
    ),
  }),
});
