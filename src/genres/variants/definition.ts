import type { Fog } from "../../genre/genre.js";
import { compileGenre, rulesBehind } from "../../kit/compile/genre.js";
import type { Rules } from "../../kit/compile/rules.js";
import { defineGenre, digits, distinct, given, type ClueKind, type Point } from "../../kit/index.js";
import { say } from "../../kit/words/index.js";
import examples from "../examples.json" with { type: "json" };
import { greater } from "../futoshiki.js";
import { lifeCircle, lifeSquare, stillLife } from "./life.js";
import { between, entropic, palindrome, renban, thermo, whisper } from "./lines.js";
import { blackDot, clone, even, odd, quad, v, whiteDot, x } from "./marks.js";
import { littleKiller, sandwich, skyscraper, xsum } from "./outside.js";
import { arrow, cage, doubleArrow, regionSum, zipper } from "./sums.js";
import {
  allXv,
  antiKing,
  antiKnight,
  diagonal,
  disjointGroups,
  extraRegion,
  noDoubles,
  nonConsecutive,
} from "./whole-board.js";

export interface VariantConstraint {
  type: string;
  cells?: Point[];
  value?: number;
  digits?: number[];
}

export interface VariantSudokuClues {
  cells: (number | null)[][];
  /** In place of the boxes. */
  regions?: number[][];
  constraints: VariantConstraint[];
  fog?: Fog;
}

/**
 * The givens and every type of rule, in the order in which the rules are told. Those of plugins are added to it. A new
 * one may go anywhere, since a puzzle depends only on the kinds that it has, and on the order of those.
 */
// prettier-ignore
export const KINDS: ClueKind[] = [
  given(),
  antiKnight, antiKing, disjointGroups, diagonal, extraRegion,
  cage, thermo, arrow, doubleArrow, between, palindrome, zipper, whisper, renban, regionSum, entropic,
  whiteDot, blackDot, nonConsecutive, noDoubles, x, v, allXv, greater, clone, odd, even, quad,
  littleKiller, sandwich, xsum, skyscraper, stillLife, lifeCircle, lifeSquare,
];

export const definition = defineGenre({
  id: "variant-sudoku",
  name: "Variant Sudoku",
  sizes: { from: 4, to: 9, usual: 9, square: true },
  answer: digits(),
  boxes: true,
  fog: true,
  list: { key: "constraints" },
  always: [
    {
      id: "houses",
      rule: "Each row, column and outlined box holds each number once.",
      worded: ({ isJigsaw }) => isJigsaw && say("variant.rule.jigsaw"),
      means: ({ lines, regions }) => [...lines, ...regions].map(distinct),
    },
  ],
  clues: KINDS,
  make: { whatIfs: { medium: 0, hard: 0 } },
});

export interface VariantSudokuSolution {
  numbers: number[][];
  /** With a still life. */
  shaded?: (0 | 1)[][];
}

/** What the kit makes of it. `genre.ts` adds the rest. */
export const declared = compileGenre<VariantSudokuClues, VariantSudokuSolution>()(definition, {
  example: examples["variant-sudoku"],
});

export const rules = rulesBehind.get(declared) as Rules;
