import type { ByLevel, CraftJob, Crafting, Design, Need } from "../../genre/crafting.js";
import { scaled } from "../../rules/cell-clues.js";
import { packerOf } from "../../rules/stars/room.js";
import { scaledScores } from "../../search/scores.js";
import { bendsOf, showpieces } from "../../search/showpieces.js";
import { opened } from "./generator.js";
import { draftOf, randomLayout, shifted, type Layout, type StarDraft } from "./layout.js";
import { belowFloor, fraying } from "./looks.js";
import { usualStars, type StarBattleClues, type StarBattleSolution } from "./puzzle.js";

interface Kept extends StarDraft {
  layout: Layout;
}

/** By the number of stars, on 10x10. */
const SCORES: Record<number, ByLevel> = { 1: [3.6, 5.2, 6.6, 8.8], 2: [4.1, 6, 8.8, 13] };

/** On the smallest boards, each step beyond easy is a large part of the whole. */
const LEAST_SCORES: ByLevel = [2.2, 4.2, 5.1, 7];

/** By the number of stars, each shape as its rows. */
// prettier-ignore
const SHAPES: Record<number, readonly string[]> = {
  1: ["###", "####", "##/#.", "##/##", "###/#..", "###/.#.", "##./.##", "#.#/###", "###/#../#..", ".#./###/.#.", "###/###"],
  2: [
    "####", "#####", "######", "###/###", "####/####", "###/###/###", "#.#/###", "#..#/####", "#.#/#.#/###",
    "####/#...", "###/#../#..", "####/#.../#.../#...", "###/.#./.#.", "#####/..#..", ".#./###/.#.", "##./.#./.##",
    "###./..##", "###./.###", "#../##./.##", "#../##./###", "####/.##.", "#.#/###/#.#",
  ],
};

function design(job: CraftJob): Design<Kept> | null {
  const { board, crafted, floors, level, options, random } = job;
  const quota = Number(options.stars);
  // Small shapes give too much away for an expert.
  const shapes = SHAPES[quota].filter((each) => level < 3 || each.split("#").length > 2 * quota + 2);
  const pieces = crafted ? showpieces(job, shapes, (cells) => packerOf(board).fits(cells, quota)) : [];
  const first = pieces && randomLayout(job, pieces);
  if (!first) return null;
  const kept = (layout: Layout): Kept => ({ ...draftOf(layout, job), layout });
  // Setters draw long, straight borders. The showpieces' own bends come on top.
  const ownBends = bendsOf(
    board,
    first.owners.map((owner) => Math.min(owner, pieces.length)),
  );
  const bends = crafted ? Math.floor((2 * ownBends) / 3) + scaled(random.between(12, 21), board, 100) : Infinity;

  const move = ({ layout }: Kept, { open, way }: Need): Kept | null => {
    // No border can part a few last cells that all lie in showpieces.
    if (open.length > 0 && open.length <= 8 && open.every((cell) => layout.owners[cell] < pieces.length)) return null;
    const changed = shifted(layout, open, job, way, pieces.length);
    return changed && kept(changed);
  };
  const flaws = ({ layout: { owners } }: Kept): number =>
    (floors ? belowFloor(board, owners, quota) : 0) +
    (crafted ? Math.max(bendsOf(board, owners) - bends, 0) : fraying(board, owners));
  if (level < 2) return { first: kept(first), move, flaws };

  const start = opened(kept(first), job, (draft, open) => {
    const next = move(draft, { open, way: "easier" });
    return next && flaws(next) <= flaws(draft) ? next : null;
  });
  return start && { first: start, move, flaws };
}

export const crafting: Crafting<StarBattleClues, StarBattleSolution> = {
  design,
  scores({ board, options }) {
    const aims = scaledScores(SCORES[Number(options.stars ?? usualStars(board))], board, 100);
    const at = (level: number): number => Math.max(aims[level], LEAST_SCORES[level]);
    return [at(0), at(1), at(2), at(3)];
  },
  tuning({ level, requirements, floors, options }) {
    // An expert puzzle with two stars takes long, but always comes if nothing else is asked of it.
    const isSure =
      options.stars !== 1 && floors && requirements.techniques.length === 0 && requirements.maxWhatIfs === undefined;
    return { flaw: 2, patience: level < 3 ? 400 : 250, weight: level < 2 ? 1 : isSure ? 0.5 : 2 };
  },
};
