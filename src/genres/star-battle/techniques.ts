import type { Puzzle } from "../../genre/genre.js";
import type { GenreModel } from "../../genre/model.js";
import type { Sky, Technique } from "../../rules/stars/argument.js";
import { bandsOf, type Band } from "../../rules/stars/bands.js";
import { crowd, watchLines, type Unit } from "../../rules/stars/crowding.js";
import { groundOf } from "../../rules/stars/room.js";
import { starTechniques } from "../../rules/stars/techniques.js";
import type { Model } from "../../solver/model/model.js";
import { flatten, remembered } from "../../util/arrays.js";
import type { StarBattleClues, StarBattleSolution } from "./puzzle.js";
import { linesName, rules, type Battle } from "./rules.js";
import { countShares } from "./shares.js";

const ONE_BY_N: Technique = { id: "one-by-n", name: "1xn", tier: 1, cost: 4.5 };
const SQUEEZE: Technique = { id: "squeeze", tier: 1, cost: 5 };

function finned({ first, end }: Band): Technique {
  return { id: "finned-count", tier: 2, cost: 6 + (end - first) / 2 };
}

/** Each two neighbouring lines. */
const pairsIn = remembered(({ board, quota }: Sky) =>
  (bandsOf(board)[2] ?? []).map(({ cells, axis, lines }): Unit => ({
    ground: groundOf(board, cells),
    need: 2 * quota,
    name: () => linesName(axis, lines),
  })),
);

export function techniques(model: Model, _: Puzzle, parts: Battle): void {
  const { board, quota, sky } = parts;
  const [, single = [], ...wider] = bandsOf(board);
  const [pairs, bands] = [pairsIn(sky), flatten(wider)];
  starTechniques(model, parts, model.once(watchLines, sky), {
    few: 2 * quota + 2,
    widest: Infinity,
    medium: (view) =>
      single.some((line) => countShares(view, line, ONE_BY_N)) ||
      pairs.some((pair) => crowd(view.knowledge, sky, pair, SQUEEZE)),
    hard: (view) => bands.some((band) => countShares(view, band, finned(band))),
  });
}

export const model: GenreModel<StarBattleClues, StarBattleSolution, Battle> = {
  rules,
  techniques,
  lookahead: { medium: null, hard: { rounds: 3, tier: 1 } },
};
