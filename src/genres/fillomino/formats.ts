import type { Body } from "../../codecs/puzzlink/body.js";
import { NUMBERS } from "../../codecs/puzzlink/codes.js";
import { cells } from "../../codecs/puzzlink/dialect.js";
import { ANY_NUMBER, DOTS, EDGES } from "../../codecs/tables/pzprv3.js";
import { cellTable, NUMBER } from "../../codecs/tables/rows.js";
import { numberGrid } from "../../codecs/tables/text-grid.js";
import { refuseAbove, runs, sides } from "../../codecs/tatham.js";
import type { GenreFormats } from "../../genre/formats.js";
import { FormatFault } from "../../util/errors.js";
import type { FillominoClues } from "./puzzle.js";

function refuseGivenBorders(body: Body): void {
  while (body.accept("0"));
  if (body.accept("123456789abcdefghijklmnopqrstuv"))
    throw new FormatFault("the link gives borders after its numbers, which fillomino here does not have");
}

const FILLING = runs<number>({ read: (code) => (code === "0" ? null : NUMBER.read(code)), write: String });

export const formats: GenreFormats<FillominoClues> = {
  puzzlink: {
    names: ["fillomino", "fillomino01"],
    flags: { t: "no region is larger than 3" },
    ...cells(NUMBERS, refuseGivenBorders),
  },
  textGrid: numberGrid,
  pzprv3: { ...cellTable(ANY_NUMBER), marks: [DOTS, EDGES] },
  tatham: {
    names: ["filling"],
    ...sides({ options: /^$/, shortest: 1 }),
    // Mosaic.
    hasLookalike: true,
    read: FILLING.read,
    write(clues, size) {
      refuseAbove(Math.min(9, Math.max(3, size.width, size.height)), clues.cells, size);
      return FILLING.write(clues, size);
    },
    loss: "Tatham's Filling takes no number above 9 or above the board's longer side, so an answer with one cannot be entered there.",
  },
};
