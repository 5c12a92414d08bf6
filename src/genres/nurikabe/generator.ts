import type { Range } from "../../genre/capabilities.js";
import type { Draft, Job, PuzzleGenerator } from "../../genre/generator.js";
import { scaled } from "../../rules/cell-clues.js";
import { placesOf, plainOrbits } from "../../search/places.js";
import { siteIn } from "../../search/repair.js";
import { EXPERT } from "../../solver/deducer/lookahead.js";
import { flatten } from "../../util/arrays.js";
import { Coast } from "./coast.js";
import { madeMedium, renumbered, reshaped, shifted, shortOfFloor } from "./moves.js";
import type { NurikabeClues, NurikabeSolution } from "./puzzle.js";

type NurikabeDraft = Draft<NurikabeClues, NurikabeSolution>;

/** By level, the islands to 100 cells, and the most cells of one. */
export const ISLANDS: Range[] = [
  [14, 17],
  [13, 16],
  [12, 15],
  [11, 14],
];
export const LARGEST = [7, 8, 9, 10];

/** How often a change is tried again when it comes to nothing. */
const TRIES = 40;

/** Puts a number into a pool until there are enough, drains the pools, and goes on so while any are left. */
function firstCoast(job: Job): Coast | null {
  const { board, random, level } = job;
  const orbits = plainOrbits(job);
  const count = scaled(random.between(...ISLANDS[level]) - 1, board, 100);
  let coast = Coast.around(job, LARGEST[level], new Uint8Array(board.cells.length), () => false);
  for (let tries = 2 * count + 10; coast && tries > 0; tries--) {
    if (coast.numbers().length >= count && coast.drain()) return coast;
    const pools = coast.pools();
    if (pools.length === 0) return coast;
    const places = coast.places.slice();
    for (const cell of orbits[random.pick(random.pick(pools))]) places[cell] = 1;
    coast = coast.withPlaces(places) ?? coast;
  }
  return null;
}

/** One change near a site that takes the islands no further from the floor. */
function changed(coast: Coast, site: () => number, job: Job): Coast {
  const { board, random } = job;
  const orbits = plainOrbits(job);
  const short = shortOfFloor(board, coast.numbers());
  for (let tries = 0; tries < TRIES; tries++) {
    const kind = random.weighted([8, 8, 3, 1]);
    const next =
      kind === 0
        ? shifted(coast, site(), orbits, job)
        : kind === 1
          ? reshaped(coast, site(), job)
          : renumbered(coast, site(), kind === 2, orbits);
    if (next && shortOfFloor(board, next.numbers()) <= short) return next;
  }
  return coast;
}

function reworked({ clues, solution }: NurikabeDraft, site: () => number, job: Job): NurikabeDraft | null {
  const shaded = flatten(solution.shaded);
  const coast = Coast.around(job, LARGEST[job.level], placesOf(flatten(clues.cells)), (cell) => !shaded[cell]);
  return coast && changed(coast, site, job).toDraft();
}

/** What-ifs on a board that is far from solved are dear, so these puzzles start as medium ones and climb by mutation. */
function climbs({ level, board }: Job): boolean {
  return level === EXPERT || (level === 2 && board.cells.length > 144);
}

export const generator: PuzzleGenerator<NurikabeClues, NurikabeSolution> = {
  draft(job) {
    const { board, random } = job;
    let coast = firstCoast(job);
    for (let tries = 0; coast && tries < board.cells.length; tries++) {
      if (shortOfFloor(board, coast.numbers()) === 0) {
        const solved = climbs(job) ? madeMedium(coast, (from, site) => changed(from, site, job), job) : coast;
        return solved && solved.toDraft();
      }
      coast = changed(coast, () => random.pick(board.cells), job);
    }
    return null;
  },

  repair: (draft, open, job) => reworked(draft, () => siteIn(open, job), job),
  rejectWorse: true,

  mutate: (draft, job) => reworked(draft, () => job.random.pick(job.board.cells), job),

  budget(job) {
    const repairs = 30 + scaled(scaled(120, job.board, 100), job.board, 100);
    return climbs(job) ? { attempts: 30, repairs: 0, mutations: 200 } : { attempts: 60, repairs, mutations: 40 };
  },

  good: ({ clues }, { board }) =>
    shortOfFloor(
      board,
      flatten(clues.cells).filter((number) => typeof number === "number"),
    ) === 0,
};
