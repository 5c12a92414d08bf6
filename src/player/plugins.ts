// Adds the genres and sudoku rules from outside that this script was published with. A script that has genres imports it first of all.
import type { Genre } from "../genre/genre.js";
import { addSudokuRule, genreOf, registerGenre } from "../genres/index.js";
import { compileGenre } from "../kit/compile/genre.js";
import type { Definition } from "../kit/definition.js";
import { isSudokuRule, type SudokuRule } from "../kit/sudoku-rule.js";

interface PagePlugin {
  /** It was checked when the site was built. */
  exported: Definition | SudokuRule | (Definition | SudokuRule)[];
  examples: NonNullable<Genre["example"]>[];
}

/** See site/plugin-script.ts. */
declare const PAGE_PLUGINS: PagePlugin[] | undefined;

for (const { exported, examples } of typeof PAGE_PLUGINS === "undefined" ? [] : PAGE_PLUGINS) {
  for (const declared of [exported].flat()) {
    if (isSudokuRule(declared)) addSudokuRule(declared);
    else registerGenre(compileGenre()(declared) as Genre);
  }
  for (const example of examples) genreOf(example.genre).example = example;
}
