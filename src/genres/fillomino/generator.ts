import type { Board } from "../../board/board.js";
import type { ByLevel } from "../../genre/crafting.js";
import type { Job, PuzzleGenerator } from "../../genre/generator.js";
import { shuffledOrbits } from "../../rules/cell-clues.js";
import { scaledScores } from "../../search/scores.js";
import { countOf } from "../../util/arrays.js";
import { flattenings, type Flattenings } from "./any-board.js";
import { partition, type Style } from "./partition.js";
import { GAP, regionsOf, type RegionClue, type RegionNumber } from "./puzzle.js";
import { solidOf } from "./solid.js";

/** The largest region that an easy puzzle may leave without a given. */
export const EASY_HIDDEN = 2;

/** What differs between the flat and the solid genre when it comes to making one. */
export interface Drafting {
  /** The board without givens. */
  blank(job: Job): (null | typeof GAP)[];
  style(job: Job): Style;
  /** Whether a solution's regions are varied enough. */
  varied(regions: number[][], job: Job): boolean;
  /** The score that each crafted level aims at. */
  scores(job: Job): ByLevel;
}

function draftNumbers(drafting: Drafting, job: Job): RegionNumber[] | null {
  const { graph, places } = solidOf(job.board, drafting.blank(job));
  const regions = partition(graph, drafting.style(job), job.random)?.map((cells) => cells.map((cell) => places[cell]));
  if (!regions || !drafting.varied(regions, job)) return null;
  if (5 * countOf(regions, (region) => region.length === 1) > places.length) return null;
  const numbers = job.board.cells.map((): RegionNumber => GAP);
  for (const region of regions) for (const place of region) numbers[place] = region.length;
  return numbers;
}

/**
 * The givens in the order to strip them. A hidden 1 costs several other givens, which an easy puzzle cannot spare.
 * Medium leaves a given in each larger region where the floor of half the cells allows it, so that hidden regions are
 * small until hard.
 */
function strippingOrder(numbers: readonly RegionNumber[], job: Job): number[][] {
  const { board, level, random, symmetry } = job;
  const kept = new Set<number>();
  if (level === 1 && symmetry === "none" && board.depth === 1)
    for (const region of regionsOf(board, numbers)) if (region.length > EASY_HIDDEN) kept.add(random.pick(region));
  const orbits = shuffledOrbits(job).filter(([place]) => numbers[place] !== GAP && !kept.has(place));
  const late = (orbit: number[]): boolean => level === 0 && orbit.some((place) => numbers[place] === 1);
  return [...orbits.filter((orbit) => !late(orbit)), ...orbits.filter(late)];
}

function isGood(
  clues: readonly RegionClue[],
  numbers: readonly RegionNumber[],
  board: Board,
  isEasy: () => boolean,
): boolean {
  const givens = countOf(clues, (clue) => typeof clue === "number");
  const hidden = (region: number[]): boolean =>
    region.length > EASY_HIDDEN && region.every((place) => clues[place] === null);
  return (
    2 * givens <= countOf(clues, (clue) => clue !== GAP) &&
    5 * countOf(clues, (clue) => clue === 1) <= givens &&
    !(regionsOf(board, numbers).some(hidden) && isEasy())
  );
}

/** Fillomino's generator, on a flat or a solid board. */
export function regionGenerator<Clues, Solution>(
  { given, solved }: Flattenings<Clues, Solution>,
  drafting: Drafting,
): PuzzleGenerator<Clues, Solution> {
  return {
    draft(job) {
      const numbers = draftNumbers(drafting, job);
      return numbers && { clues: given.write(job.size, numbers), solution: solved.write(job.size, numbers) };
    },
    strip: {
      groups: ({ solution }, job) => strippingOrder(solved.read(solution), job),
      without: (clues, gone, { size }) =>
        given.write(
          size,
          given.read(clues).map((clue, place) => (gone.has(place) ? null : clue)),
        ),
    },
    good(draft, job) {
      const isEasy = (): boolean => (job.minimal ? job.undecided(draft, 0).length === 0 : job.level === 0);
      return isGood(given.read(draft.clues), solved.read(draft.solution), job.board, isEasy);
    },
  };
}

export const drafting: Drafting = {
  blank: ({ board }) => board.cells.map(() => null),
  // Thin, winding regions leave few ways to grow, so the plain rules get far with few givens.
  style({ level, random, symmetry }) {
    const winding = level === 0 || symmetry !== "none" ? random.between(85, 100) : random.between(55, 90);
    return { weights: [1, 3, 4, 4, 4, 4, 3, 3, 2], winding, thin: winding - 15 };
  },
  varied: (regions, { board }) =>
    new Set(regions.map((region) => region.length)).size >= (board.cells.length < 49 ? 4 : 5),
  scores: ({ board }) => scaledScores([4.5, 5.6, 8.5, 17], board, 100),
};

export const generator = regionGenerator(flattenings, drafting);
