import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** A small genre's module. `more` stands among its keys, and `top` before it, on line 2. Its `means` is on line 6. */
export function mosaic({
  id = "x-mosaic",
  top = "",
  more = "",
  means = "count([cell, ...cell.around], 1, value)",
} = {}) {
  return `import { count, defineGenre, is, places, range, shading, symbols } from "puzzlemill/kit";
${top}
export default defineGenre({
  id: "${id}", name: "Mosaic", sizes: { from: 3, to: 8, usual: 4 }, answer: shading(),
  clues: [{ id: "cells", rule: "A number counts the shaded cells of its block.", at: places.cell(), values: range(0, 9),
    means: ({ cell, value }) => ${means} }],
  ${more}
});
`;
}

/** A small sudoku rule's module. Its `means` is on line 4. */
export function oddPair({
  id = "x-odd-pair",
  more = "",
  means = "pair(one, other, (a, b) => (a + b) % 2 === 1)",
} = {}) {
  return `import { is, pair, places, sudokuRule } from "puzzlemill/kit";
export default sudokuRule({
  id: "${id}", noun: "mark", rule: "The digits beside a mark have an odd sum.", at: places.edge(),
  means: ({ cells: [one, other] }) => ${means},
  ${more}
});
`;
}

/** No puzzle is good enough for it. */
export const FUSSY = mosaic({ id: "x-fussy", more: "make: { good: () => false }," });

export function put(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}
