import { NUMBERS_OR_UNKNOWN } from "../../codecs/puzzlink/codes.js";
import { cells } from "../../codecs/puzzlink/dialect.js";
import { numberOrUnknown } from "../../codecs/tables/pzprv3.js";
import { cellTable } from "../../codecs/tables/rows.js";
import { sizeGrid } from "../../codecs/tables/text-grid.js";
import type { GenreFormats } from "../../genre/formats.js";
import type { NurikabeClues } from "./puzzle.js";

export const formats: GenreFormats<NurikabeClues> = {
  puzzlink: { names: ["nurikabe"], ...cells(NUMBERS_OR_UNKNOWN) },
  textGrid: sizeGrid,
  pzprv3: { ...cellTable(numberOrUnknown("#", "+")), marks: [] },
};
