import type { Job, PuzzleGenerator } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import { countPlaces } from "../../search/looks.js";
import { placesOf, plainOrbits } from "../../search/places.js";
import { flatten } from "../../util/arrays.js";
import { openAt } from "./bounds.js";
import { Archipelago, fillBoard } from "./islands.js";
import { Builder, shortOfFloor, type Habits, type Kept } from "./network.js";
import type { HashiClues, HashiSolution } from "./puzzle.js";
import { Spans } from "./spans.js";

/** By level. Double bridges make the large numbers that give their bridges away. */
export const HABITS: Habits[] = [
  { doubles: 40, cycles: 40 },
  { doubles: 33, cycles: 30 },
  { doubles: 28, cycles: 25 },
  { doubles: 25, cycles: 25 },
];

/** The odds that a new island lies 2, 3, 4 or 5 steps from the last. */
const LENGTHS = [40, 24, 3, 1];

/** How often a change is tried again when it comes to nothing. */
const TRIES = 10;

/** A span of an undecided answer variable or, now and then, one beside it. */
export function spanNear(open: readonly number[], spans: Spans, { random }: Pick<Job, "random">): number {
  if (open.length === 0) return random.below(spans.ends.length);
  const span = random.pick(open) >> 1;
  return random.chance(70) ? span : random.pick(spans.at[random.pick(spans.ends[span])]);
}

function changed({ builder, counts }: Kept, open: readonly number[], changes: number, job: Job): Kept {
  for (let tries = TRIES * changes; changes > 0 && tries > 0; tries--) {
    const next = builder.changed(counts, spanNear(open, builder.spans, job));
    if (next) [counts, changes] = [next, changes - 1];
  }
  return builder.toDraft(counts);
}

export const generator: PuzzleGenerator<HashiClues, HashiSolution> = {
  draft(job) {
    const { board, random, level } = job;
    const islands = new Archipelago(board, LENGTHS, random).grow(plainOrbits(job), scaled(35, board, 100));
    const { places } = islands;
    if (!fillBoard(board, places)) return null;
    const builder = new Builder(new Spans(board, (cell) => places[cell] === 1), HABITS[level], random);
    const counts = builder.first((from, to) => islands.hasWay(from, to), job.symmetry !== "none");
    return counts && builder.toDraft(counts);
  },

  repair: (draft: Kept, open, job) => changed(draft, open, 1 + (open.length >> 7), job),
  rejectWorse: true,

  mutate: (draft: Kept, job) => changed(draft, [], 1 + scaled(1, job.board, 100), job),

  shortcuts: { undecided: (draft: Kept, level) => openAt(level, draft) },

  budget: ({ board }) => ({ attempts: 200, repairs: 40 + scaled(60, board, 100), mutations: 40 }),

  good({ clues, solution }, { board }) {
    const places = placesOf(flatten(clues.cells));
    return fillBoard(board, places) && shortOfFloor(countPlaces(places), solution) === 0;
  },
};
