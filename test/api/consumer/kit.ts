import { loadPlugin } from "puzzlemill";
import { clue, count, defineGenre, places, range, shading } from "puzzlemill/kit";

export default defineGenre({
  id: "x-mosaic",
  name: "Mosaic",
  sizes: { from: 3, to: 8, usual: 4 },
  answer: shading(),
  clues: [
    clue({
      id: "cells",
      at: places.cell(),
      values: range(0, 9),
      means: ({ cell, value }) => count([cell, ...cell.around], 1, value),
    }),
  ],
});

// @ts-expect-error A count is of cells.
count([1, 2], 1, 1);

// @ts-expect-error What only the built-in genres use is not published.
clue({ id: "cells", at: places.cell(), letters: "x" });

export const ids: string[] = await loadPlugin("mosaic.js");
