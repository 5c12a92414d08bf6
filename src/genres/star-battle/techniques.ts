import type { Puzzle } from "../../genre/genre.js";
import type { GenreModel } from "../../genre/model.js";
import type { Technique } from "../../rules/stars/argument.js";
import { bandsOf, type Band } from "../../rules/stars/bands.js";
import { crowd, watchLines } from "../../rules/stars/crowding.js";
import { starTechniques } from "../../rules/stars/techniques.js";
import type { Model } from "../../solver/model/model.js";
import { flatten } from "../../util/arrays.js";
import type { StarBattleClues, StarBattleSolution } from "./puzzle.js";
import { linesName, rules, type Battle } from "./rules.js";
import { countShares } from "./shares.js";

const ONE_BY_N: Technique = { id: "one-by-n", name: "1xn", tier: 1, cost: 4.5 };
const SQUEEZE: Technique = { id: "squeeze", tier: 1, cost: 5 };

function finned({ first, end }: Band): Technique {
  return { id: "finned-count", tier: 2, cost: 6 + (end - first) / 2 };
}

export function techniques(model: Model, _: Puzzle, parts: Battle): void {
  const { board, quota, sky } = parts;
  const [, single = [], ...wider] = bandsOf(board);
  const [pairs = [], bands] = [wider[0], flatten(wider)];
  starTechniques(model, parts, model.once(watchLines, sky), {
    few: 2 * quota + 2,
    widest: Infinity,
    medium: (view) =>
      single.some((line) => countShares(view, line, ONE_BY_N)) ||
      pairs.some(({ cells, axis, lines }) =>
        crowd(view.knowledge, sky, { cells, need: 2 * quota, name: () => linesName(axis, lines) }, SQUEEZE),
      ),
    hard: (view) => bands.some((band) => countShares(view, band, finned(band))),
  });
}

export const model: GenreModel<StarBattleClues, StarBattleSolution, Battle> = {
  rules,
  techniques,
  lookahead: { medium: null, hard: { rounds: 3, tier: 1 } },
};
