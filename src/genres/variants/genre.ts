// Variant sudoku is declared on the kit. Here it gets what a declaration cannot say.
import { compileGenre, rulesBehind } from "../../kit/compile/genre.js";
import type { Rules } from "../../kit/compile/rules.js";
import examples from "../examples.json" with { type: "json" };
import { definition, type VariantSudokuClues } from "./definition.js";
import { formats } from "./formats.js";
import { aliases, capabilitiesBeyond, presets, supported } from "./requests.js";
import { titleOf } from "./title.js";

export interface VariantSudokuSolution {
  numbers: number[][];
  /** With a still life. */
  shaded?: (0 | 1)[][];
}

const declared = compileGenre<VariantSudokuClues, VariantSudokuSolution>()(definition, {
  example: examples["variant-sudoku"],
});

export const rules = rulesBehind.get(declared) as Rules;

const own = {
  aliases,
  presets,
  supported,
  title: titleOf,
  formats: { ...declared.formats, ...formats },
  capabilities: capabilitiesBeyond(declared.capabilities),
  model: async () => (await import("./model.js")).model,
  generator: async () => (await import("./make/generator.js")).generator,
  crafting: async () => (await import("./make/generator.js")).crafting,
};

export const variantSudoku = Object.assign(declared, own) as Omit<typeof declared, "aliases" | "supported"> &
  Pick<typeof own, "aliases" | "supported">;
