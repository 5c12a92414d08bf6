import type { Grid } from "../../board/types.js";
import { NUMBERS_OR_UNKNOWN } from "../../codecs/puzzlink/codes.js";
import { cells } from "../../codecs/puzzlink/dialect.js";
import { EDGES, numberOrUnknown } from "../../codecs/tables/pzprv3.js";
import { cellTable, numbersAnd } from "../../codecs/tables/rows.js";
import { sizeGrid } from "../../codecs/tables/text-grid.js";
import { runs, sides } from "../../codecs/tatham.js";
import type { GenreFormats } from "../../genre/formats.js";
import { FormatFault } from "../../util/errors.js";
import type { ShikakuClues } from "./puzzle.js";

const AREAS = runs<number>(numbersAnd<null>(), true);

export const formats: GenreFormats<ShikakuClues> = {
  puzzlink: { names: ["shikaku"], ...cells(NUMBERS_OR_UNKNOWN) },
  textGrid: sizeGrid,
  pzprv3: { ...cellTable(numberOrUnknown()), marks: [EDGES] },
  tatham: {
    names: ["rect", "rectangles"],
    ...sides({ options: /^(e[\d.]+)?a?$/, shortest: 1 }),
    read: AREAS.read,
    write({ cells }, size) {
      if (cells.flat().includes("?")) throw new FormatFault('it has no "?" for a number');
      return AREAS.write({ cells: cells as Grid<number | null> }, size);
    },
  },
};
