// The plain generator of every genre on the kit: read all clues off a solution, mend it where the deducer stalls, strip.
import type { FlowFloor, Job, PuzzleGenerator, Shortcuts } from "../../genre/generator.js";
import { LEVELS } from "../../genre/genre.js";
import { PLAIN_GROUPS } from "../../search/symmetries.js";
import { flatten, remembered } from "../../util/arrays.js";
import type { Solution } from "../compile/answer.js";
import { answersOf } from "../compile/grid.js";
import type { Clues, Rules } from "../compile/rules.js";
import type { Deduced } from "../making.js";
import { setterFor, type Composer } from "./composer.js";
import { proposalsFor } from "./proposals.js";
import { isReshaped, reshaping } from "./reshape.js";
import type { KitDraft, Setter } from "./setter.js";

/** After so many drafts that all their clues could not solve, the genre is taken to have none that they can. */
const MOST_UNSOLVED = 8;
/** After so many minimal puzzles that were not good, the floor is taken to call for clues that are not needed. */
const MOST_REFUSED = 8;

/** For a genre with `hardPlaces`: the first comes before so many percent of the moves. */
export const LATEST_HARD_PLACE = 75;

export function generatorOf(rules: Rules): PuzzleGenerator<Clues, Solution> {
  const workOf = remembered((job: Job<Clues, Solution>) => ({
    setter: setterFor(rules, job, PLAIN_GROUPS[job.symmetry]),
    unsolved: 0,
    refused: 0,
  }));
  const changed: PuzzleGenerator<Clues, Solution>["repair"] = (draft, open, job) => {
    const { setter } = workOf(job);
    const sketch = setter.sketchOf(draft);
    const next = setter.changed(sketch, setter.siteAmong(sketch, open));
    return next && setter.draftOf(next);
  };
  const { hardPlaces: places } = rules.definition.make ?? {};
  const flow: PuzzleGenerator["flow"] = ({ level, board }) => {
    if (level === 0 || board.cells.length < (level === 1 ? 25 : 49)) return undefined;
    return level === 1
      ? mediumFlow(rules)
      : places
        ? { places, latest: LATEST_HARD_PLACE, whatIfs: Infinity }
        : undefined;
  };
  const proposals = (job: Job<Clues, Solution>): Iterable<KitDraft | null> =>
    proposalsFor(rules, job, workOf(job).setter);
  if (isReshaped(rules)) return { ...reshaping(rules, ({ symmetry }) => PLAIN_GROUPS[symmetry]), proposals, flow };
  return {
    proposals,
    draft(job) {
      const work = workOf(job);
      const sketch = work.unsolved++ < MOST_UNSOLVED && work.setter.fresh();
      return sketch ? work.setter.draftOf(sketch) : null;
    },
    shortcuts: shortcutsOf(rules, (job) => workOf(job).setter),
    repair: changed,
    rejectWorse: true,
    mutate: (draft, job) => changed(draft, [], job),
    strip: {
      // A chain has few what-ifs to try, and a great many variables to search.
      asksSolverFrom: answersOf(rules.definition).some((answer) => "chain" in answer) ? Infinity : 3,
      isIdle: (job) => workOf(job).setter.keepsAll,
      groups(draft, job) {
        const { setter } = workOf(job);
        return setter.strippable(setter.groupsOf(rules.read({ size: job.size, clues: draft.clues })));
      },
      without: (clues, gone, job) => rules.without({ size: job.size, clues }, gone, workOf(job).setter.kinds),
    },
    good(draft, job) {
      const work = workOf(job);
      work.unsolved = -Infinity;
      return work.setter.isGood(work.setter.sketchOf(draft)) || (job.minimal && ++work.refused > MOST_REFUSED);
    },
    withFilled: (cells, job) => (workOf(job).setter as Composer).withFilled(cells),
    flow,
    budget: (job) =>
      workOf(job).setter.isShaped
        ? { attempts: 24, repairs: 150, mutations: 12 }
        : { attempts: 120, repairs: 60, mutations: 0 },
  };
}

/** For a genre whose `make.deduced` stands in for the deducer. */
function shortcutsOf(
  rules: Rules,
  setterOf: (job: Job<Clues, Solution>) => Setter,
): Shortcuts<Clues, Solution> | undefined {
  const { deduced } = rules.definition.make ?? {};
  if (!deduced) return undefined;
  const begun = (
    draft: KitDraft,
    level: number,
    job: Job<Clues, Solution>,
  ): { blank: Deduced; cells: number[] } | null => {
    const { grid, clues, values } = setterOf(job).sketchOf(draft);
    const blank = clues.every(({ kind }) => kind.isGiven) && deduced(grid, values, LEVELS[level]);
    return blank ? { blank, cells: clues.map(({ site }) => site.cell.index) } : null;
  };
  return {
    undecided(draft, level, job) {
      const own = begun(draft, level, job);
      const known = own?.blank.with(own.cells);
      return known && job.board.cells.filter((cell) => known.isOpen(cell));
    },
    // By halves, as in `stripToLevel`. The level solves the board with some groups, so it does without if it finds their cells.
    stripped(draft, groups, job) {
      const own = begun(draft, job.level, job);
      if (!own) return undefined;
      const gone = groups.map(() => true);
      const cellsIn = (low: number, high: number, areGone: boolean): number[] => {
        const cells: number[] = [];
        for (let group = low; group < high; group++)
          if (gone[group] === areGone) for (const key of groups[group]) cells.push(own.cells[key]);
        return cells;
      };
      const decide = (known: Deduced, low: number, high: number): void => {
        if (!cellsIn(low, high, true).some((cell) => known.isOpen(cell))) return;
        if (high - low === 1) return void (gone[low] = false);
        const middle = (low + high) >> 1;
        decide(known.with(cellsIn(middle, high, true)), low, middle);
        decide(known.with(cellsIn(low, middle, false)), middle, high);
      };
      const grouped = new Set(flatten(groups));
      decide(own.blank.with(own.cells.filter((_, key) => !grouped.has(key))), 0, groups.length);
      return gone;
    },
  };
}

/** A medium puzzle is not an easy one with one late hard step. Where what-ifs are its means, it needs several. */
export function mediumFlow({ definition, kinds }: Rules): FlowFloor {
  const { whatIfs, compose } = definition.make ?? {};
  // Crosses are moves too, and come after their lines, so half of a path is drawn before half the moves are made.
  // Among bare regions, most moves are crosses.
  const byEntries =
    (definition.make?.cut !== undefined && kinds.length === 0) ||
    compose !== undefined ||
    answersOf(definition).some(({ kind }) => kind === "path");
  return { places: 2, latest: 50, whatIfs: whatIfs?.medium === 0 ? 0 : 6, byEntries };
}
