// Variant sudoku is declared on the kit. Here it gets what a declaration cannot say.
import { squareSizes } from "../../genre/parameters.js";
import { compileGenre } from "../../kit/compile/genre.js";
import examples from "../examples.json" with { type: "json" };
import { USUAL_SIDES } from "../sudoku/puzzle.js";
import { definition, type VariantSudokuClues } from "./definition.js";
import { formats } from "./formats.js";
import { titleOf } from "./title.js";

export interface VariantSudokuSolution {
  numbers: number[][];
}

export const variantSudoku = compileGenre<VariantSudokuClues, VariantSudokuSolution>()(definition, {
  example: examples["variant-sudoku"],
});

Object.assign(variantSudoku.supported, squareSizes(USUAL_SIDES, 9));
Object.assign(variantSudoku, { title: titleOf, formats: { ...variantSudoku.formats, ...formats } });
