import { outside, WHAT_IFS, type Requirements, type Range } from "../../genre/capabilities.js";
import type { ByLevel, Crafting } from "../../genre/crafting.js";
import type { Job, PuzzleGenerator } from "../../genre/generator.js";
import { LEVELS, type Difficulty, type Genre } from "../../genre/genre.js";
import { scoreBands } from "../../search/scores.js";
import { EXPERT } from "../../solver/deducer/lookahead.js";
import type { Recipe } from "../request.js";
import { levelOfTechniques } from "../requirements.js";
import type { Flow } from "./flow.js";

/** What a solved draft must be like, from the requirements and from the crafted style. */
export interface Criteria {
  /** The hardest level that may come out, and whether an easier one will not do. */
  level: number;
  exactLevel: boolean;
  /** In hundredths. */
  score: Range;
  /** The level's crafted band. It is no demand, but shows the way to a draft of too low a level. */
  usualScore: Range;
  techniques: readonly string[];
  whatIfs: number;
  /** The fewest ways in, and the fewest places that need the level's means. */
  openings: number;
  places: number;
  byEntries?: boolean;
}

const CRAFTED_WHAT_IFS: ByLevel = [0, 2, Infinity, Infinity];
/** The first hard step comes before so many percent of the moves are made. */
export const LATEST_HARD_STEP = 60;

/** The cost of each unit by which a draft misses a demand. A score's unit is one percent. */
const COSTS = { level: 20, score: 3, technique: 40, whatIf: 12, opening: 8, place: 15, lateness: 1 };

/** Whether anything but the style was ordered. */
export function hasWishes({ pattern, clues, score, techniques, maxWhatIfs }: Requirements): boolean {
  return techniques.length > 0 || (pattern ?? clues ?? score ?? maxWhatIfs) !== undefined;
}

/**
 * `relaxed` keeps only what the user asked for: the style's own criteria give way where they have stood in the way of
 * that for long, and a request without a level may then reach into the next.
 */
export function criteriaOf(
  { target, requirements, index }: Recipe & { requirements: Requirements },
  { capabilities, supported }: Genre,
  crafting: Crafting & Pick<PuzzleGenerator, "flow">,
  job: Job,
  { relaxed, tried, ease }: { relaxed: boolean; tried: number; ease: number },
): Criteria {
  const isUnmeasured = crafting.isUnmeasured?.(job) ?? false;
  const bands = scoreBands(crafting.scores(job));
  const score = requirements.score ?? [0, Infinity];
  // Without a difficulty, a score says which level to look at. Otherwise the default is tried first.
  const [likely, aim] =
    requirements.score && target === "any"
      ? stretchOf(requirements.score, bands, index)
      : [Number(!supported.tooSmallForMedium?.(job.size, job.options)), score];
  // Where the bands are a guess, designs that came out too easy or too hard correct it.
  const shift = isUnmeasured && requirements.score ? -ease : Number(relaxed);
  const level =
    target === "any"
      ? Math.min(Math.max(likely + shift, levelOfTechniques(capabilities, requirements.techniques)), EXPERT)
      : LEVELS.findIndex((name) => name === target);
  const asked = {
    level,
    exactLevel: target !== "any" || !(requirements.score || relaxed),
    usualScore: bands[level],
    score: relaxed ? score : aim,
    techniques: requirements.techniques,
    whatIfs: requirements.maxWhatIfs ?? Infinity,
    openings: 0,
    places: 0,
  };
  if (requirements.style === "plain" || relaxed) return asked;
  const small = job.board.cells.length < 49;
  const wantsWhatIfs = requirements.techniques.some((id) => WHAT_IFS.includes(id));
  const usualWhatIfs = Math.max((crafting.whatIfs ?? CRAFTED_WHAT_IFS)[level], wantsWhatIfs ? 2 : 0);
  const flow = crafting.flow?.({ ...job, level });
  const setsScore = requirements.techniques.length > 0 || (requirements.score ?? requirements.clues) !== undefined;
  return {
    ...asked,
    score: setsScore || isUnmeasured ? asked.score : bands[level],
    whatIfs: Math.min(asked.whatIfs, usualWhatIfs, wantsWhatIfs ? Infinity : (flow?.whatIfs ?? Infinity)),
    byEntries: flow?.byEntries,
    openings: level > 0 ? 0 : small ? 2 : 3,
    places: !asked.exactLevel ? 0 : (flow?.places ?? (level < 2 ? 0 : isUnmeasured && tried >= 2 ? 1 : 2)),
  };
}

/**
 * The level to look at for a score, and the part of its range to aim at. Where a range holds the middles of several
 * levels' bands, the indices take turns among them: the search would otherwise always stop at the range's low end.
 */
function stretchOf(score: Range, bands: readonly Range[], index: number): [level: number, aim: Range] {
  const held = bands.flatMap(([least, most], level) => (outside((least + most) >> 1, score) === 0 ? level : []));
  if (held.length < 2) return [bands.findIndex(([, most], level) => most >= score[0] || level === EXPERT), score];
  const level = held[index % held.length];
  return [level, [Math.max(score[0], bands[level][0]), Math.min(score[1], bands[level][1])]];
}

/** By how many percent a score lies above its range; negative below it. */
export function scoreExcess({ score }: Difficulty, range: Range): number {
  const hundredths = Math.round(100 * score);
  return ((hundredths < range[0] ? -100 : 100) * outside(hundredths, range)) / Math.max(hundredths, 1);
}

/** The cost of all that a rating misses. */
export function ratingCost(criteria: Criteria, difficulty: Required<Difficulty>): number {
  const missing = criteria.techniques.filter((id) => !difficulty.techniques.includes(id));
  const gap = criteria.level - LEVELS.indexOf(difficulty.level);
  return (
    COSTS.level * (criteria.exactLevel ? Math.abs(gap) : Math.max(-gap, 0)) +
    (criteria.exactLevel && gap > 0 ? Math.ceil(Math.max(-scoreExcess(difficulty, criteria.usualScore), 0)) : 0) +
    Math.ceil(COSTS.score * Math.abs(scoreExcess(difficulty, criteria.score))) +
    COSTS.technique * missing.length
  );
}

export function flowCost(
  { level, whatIfs, openings, places, byEntries }: Criteria,
  flow: Flow,
  latest = LATEST_HARD_STEP,
): number {
  return (
    COSTS.whatIf * Math.max(flow.whatIfs - whatIfs, 0) +
    COSTS.opening * Math.max(openings - flow.openings, 0) +
    COSTS.place * Math.max(places - flow.placesAt(level, byEntries), 0) +
    (places > 0 ? COSTS.lateness * Math.ceil(Math.max(flow.firstAt(level, byEntries) - latest, 0) / 4) : 0)
  );
}
