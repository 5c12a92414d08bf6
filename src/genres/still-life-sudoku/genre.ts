import type { Capabilities } from "../../genre/capabilities.js";
import { gridField, linesField, pointsField } from "../../genre/clue-fields.js";
import { defineGenre } from "../../genre/genre.js";
import { givenCells } from "../../genre/marks.js";
import { squareSize, squareSizes } from "../../genre/parameters.js";
import { ruleBook } from "../../genre/rule-book.js";
import { FOG_OPTION, fogField, FOGGED } from "../../rules/fog/fog.js";
import { LIFE_RULES } from "../../rules/life/counts.js";
import { hasSquareBoxes, SUDOKU_RULE } from "../sudoku/puzzle.js";
import { pictureOf } from "./draw.js";
import example from "./example.json" with { type: "json" };
import { formats } from "./formats.js";
import { answer } from "./judge.js";
import { schema, validate, type StillLifeSudokuClues, type StillLifeSudokuSolution } from "./puzzle.js";

/** The techniques that only one variant's lines allow. */
const OF_VARIANT: Record<string, string | undefined> = {
  "arrow-combinations": "double-arrows",
  "arrow-sum": "double-arrows",
  "palindrome-count": "palindromes",
  "palindrome-mirror": "palindromes",
};

const capabilities: Capabilities = {
  techniques: {
    // prettier-ignore
    easy: [
      "arrow-sum", "circle-count", "hidden-single", "naked-single", "palindrome-count", "palindrome-mirror",
      "square-count", "still-life",
    ],
    medium: ["arrow-combinations", "hidden-pair", "locked-candidates", "naked-pair", "stable-shapes", "short-what-if"],
    hard: ["hidden-triple", "naked-triple", "swordfish", "x-wing", "xy-wing", "what-if"],
    expert: ["long-what-if"],
  },
  takesPattern: true,
  takesClues: true,
  refuse({ clues, pattern, techniques }, { width: side }, { variant }) {
    const foreign = techniques.find((id) => (OF_VARIANT[id] ?? variant) !== variant);
    if (foreign) return `${foreign} needs --variant ${OF_VARIANT[foreign]}`;
    if (pattern) return pattern.length === side * side ? "every cell would be given" : null;
    return clues && clues[1] < side - 2 ? `so few clues cannot settle both the digits and the shading` : null;
  },
};

const VARIANTS = ["plain", "double-arrows", "palindromes"] as const;

function hasAny(...lists: (unknown[] | undefined)[]): boolean {
  return lists.some((list = []) => list.length > 0);
}

export const stillLifeSudoku = defineGenre<StillLifeSudokuClues, StillLifeSudokuSolution>()({
  id: "still-life-sudoku",
  name: "Still Life Sudoku",
  leads: { by: ["rules"], to: "life-sudoku" },
  aliases: [],
  ...ruleBook<StillLifeSudokuClues>(
    SUDOKU_RULE,
    LIFE_RULES.stable,
    [LIFE_RULES.circle, ({ circles, doubleArrows, palindromes }) => hasAny(circles, doubleArrows, palindromes)],
    [LIFE_RULES.square, ({ squares, palindromes }) => hasAny(squares, palindromes)],
    [
      "On a thin line between two circles (a double arrow), the digits between the ends add up to the sum of the two ends.",
      ({ doubleArrows }) => hasAny(doubleArrows),
    ],
    [
      "A thick line (a palindrome) reads the same from both ends, and each of its digits would be correct in a circle, in a square, or in both.",
      ({ palindromes }) => hasAny(palindromes),
    ],
  ),
  finePrint: [
    "The cells around a cell share an edge or a corner with it. Places off the board are not counted. The shading is part of the answer.",
  ],
  example,
  schema,
  clueFields: {
    cells: gridField,
    circles: pointsField,
    squares: pointsField,
    doubleArrows: linesField,
    palindromes: linesField,
    fog: fogField,
  },
  formats,
  supported: {
    ...squareSizes([6, 9], 6),
    options: [
      { name: "variant", description: "Which kind of line the puzzle has", type: "choice", choices: VARIANTS },
      FOG_OPTION,
    ],
    defaultSize: ({ variant }) => squareSize(variant === "double-arrows" ? 9 : 6),
  },
  capabilities,
  model: async () => (await import("./model.js")).model,
  generator: async () => (await import("./generator.js")).generator,
  crafting: async () => (await import("./crafting.js")).crafting,
  validate,
  ...answer,
  transposable: hasSquareBoxes,
  givens: givenCells,
  draw: pictureOf,
  ...FOGGED,
});
