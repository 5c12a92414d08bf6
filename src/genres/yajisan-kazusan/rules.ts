import { boardOf } from "../../board/board.js";
import type { Puzzle } from "../../genre/genre.js";
import type { GenreModel } from "../../genre/model.js";
import { arrowEditing } from "../../rules/arrows/clues.js";
import { countAlongArrows, arrowTechniques, type Sight } from "../../rules/arrows/model.js";
import { scatteredShading, type ShadingParts } from "../../rules/shading/model.js";
import { not } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { YajisanKazusanClues, YajisanKazusanSolution } from "./puzzle.js";

export interface YajisanKazusanParts extends ShadingParts {
  sights: Sight[];
}

function rules(model: Model, { size, clues }: Puzzle<YajisanKazusanClues>): YajisanKazusanParts {
  const board = boardOf(size);
  const parts = scatteredShading(model, board);
  // A shaded arrow says nothing; requiring it to be false would hide second solutions.
  const sights = countAlongArrows(model, board, parts.shaded, clues.arrows, (cell) => not(parts.shaded[cell]));
  return { ...parts, sights };
}

export const model: GenreModel<YajisanKazusanClues, YajisanKazusanSolution, YajisanKazusanParts> = {
  rules,
  techniques: (model, { size }, { sights }) => arrowTechniques(model, boardOf(size), sights),
  lookahead: { medium: { rounds: 2, tier: 0 }, hard: { rounds: 5, tier: 0 } },
  // A shaded arrow that is a near miss shows that it is shaded.
  editing: arrowEditing<never, YajisanKazusanSolution>((seen, isShaded) =>
    isShaded ? [seen + 1, Math.abs(seen - 1)] : [seen],
  ),
};
