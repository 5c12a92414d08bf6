import { difficultyOf } from "../../analyse/rate.js";
import type { Toolkit } from "../../analyse/toolkit.js";
import { outside, WHAT_IFS } from "../../genre/capabilities.js";
import { countClues } from "../../genre/clue-fields.js";
import type { CraftJob, Crafting, Design, Need, Tuning } from "../../genre/crafting.js";
import type { PuzzleGenerator } from "../../genre/generator.js";
import { LEVELS } from "../../genre/genre.js";
import type { Powers } from "../../solver/deducer/deducer.js";
import { powersAt } from "../../solver/deducer/lookahead.js";
import { countOf } from "../../util/arrays.js";
import { undecidedIn, type AnyDraft, type Finished, type Studied } from "../drafts.js";
import { flowCost, LATEST_HARD_STEP, ratingCost, scoreExcess, type Criteria } from "./criteria.js";
import { Flow } from "./flow.js";
import { reach, reachByHardSteps, techniquesReached } from "./reach.js";
import type { Recall, Studies } from "./studies.js";

export interface Candidate extends Need {
  draft: AnyDraft;
  /** At 0 the puzzle is `finished`. */
  cost: number;
  /**
   * The part of the cost that only a rating shows. An unsolved draft has none, and takes its parent's, a point worse:
   * so the search can cross a few unsolved drafts between two solved ones, but does not stay among them.
   */
  shortfall: number;
  finished?: Finished;
}

/** How far deducing gets. */
interface Reached {
  open: readonly number[];
  /** The number of hard places on the way, if the tuning has them counted. */
  hardSteps: number | null;
  /** How many of the sought techniques found nothing. */
  unseen: number;
}

/** The shortfall of a design that has not been solved yet. It is above any real one. */
const UNRATED = 10_000;
/** Without a technique that was ordered, solving a draft is of little use, so this outweighs many undecided variables. */
const TECHNIQUE_UNSEEN = 1000;
/** The cost of being solved without it, against a draft that is nearly solved. */
const TOO_PLAIN = 30;

/** The work of deducing, by the level whose what-ifs are tried, and how many times as much rating takes. */
const DEDUCING = [10, 14, 20, 70];
const RATING = 2;

/** Puts a cost on the drafts of one design. Dearer tests come later, and only while the draft may still be kept. */
export class Evaluator {
  /** Counted from facts alone, so that a search ends at the same point on every machine. */
  work = 0;
  private readonly whatIfs: number;
  /** The named techniques that are steered towards. Plain ones come by themselves. */
  private readonly sought: string[];
  /** Whether the hard places on the way are counted before a draft is solved. */
  private readonly countsHardSteps: boolean;

  constructor(
    private readonly toolkit: Toolkit,
    private readonly studies: Studies,
    private readonly hooks: Pick<PuzzleGenerator, "good"> & Pick<Crafting, "finish" | "shortcuts">,
    private readonly job: CraftJob,
    private readonly design: Design,
    private readonly criteria: Criteria,
    private readonly tuning: Tuning,
  ) {
    const wantsWhatIfs = criteria.techniques.some((id) => WHAT_IFS.includes(id));
    this.whatIfs = Math.min(criteria.whatIfs, wantsWhatIfs ? Infinity : (design.whatIfs ?? Infinity));
    const plain = [...WHAT_IFS, ...toolkit.genre.capabilities.techniques.easy];
    this.sought = criteria.techniques.filter((id) => !plain.includes(id));
    this.countsHardSteps =
      !!tuning.hardStep && criteria.places > 0 && this.sought.length === 0 && this.whatIfs === Infinity;
  }

  /** The cost of a draft's looks. */
  flawCost(draft: AnyDraft): number {
    const { clues } = this.job.requirements;
    const miscount = clues ? outside(countClues(this.toolkit.genre, draft), clues) : 0;
    return this.tuning.flaw * ((this.design.flaws?.(draft) ?? 0) + miscount);
  }

  /** Null if the draft costs more than `most`. */
  evaluate(draft: AnyDraft, parent: Candidate | null, most: number): Candidate | null {
    const flaws = this.flawCost(draft);
    // Only being solved could make up for so many flaws.
    if (parent && flaws > most - (parent.open.length > 0 ? parent.shortfall : 0)) return null;
    const rated = this.studies.of(draft, (recall) => this.deduced(draft, recall, parent));
    return rated && flaws + rated.cost <= most ? { ...rated, cost: flaws + rated.cost } : null;
  }

  private deduced(draft: AnyDraft, recall: Recall, parent: Candidate | null): Candidate | null {
    const { job, hooks, tuning, whatIfs } = this;
    const powers = powersAt(this.toolkit.genreModel.lookahead, this.criteria.level);
    const work = DEDUCING[powers.whatIf && whatIfs > 0 ? this.criteria.level : 0];
    this.work += work;
    const { open, hardSteps, unseen } = recall(
      "reached",
      (studied) => this.reached(studied, powers),
      () => this.reachedQuickly(draft, powers),
    );
    const lack = hardSteps === null ? 0 : (tuning.hardStep ?? 0) * (this.criteria.places - hardSteps);
    if (unseen > 0) {
      // A technique shows where easier ones are stuck, so drafts are kept just short of being solved until it does.
      const distance = open.length === 0 ? TOO_PLAIN : Math.ceil((tuning.undecided * open.length) / 8);
      const cost = TECHNIQUE_UNSEEN * unseen + UNRATED + distance;
      return { draft, open, way: open.length > 0 ? "other" : "harder", cost, shortfall: UNRATED };
    }
    if (open.length > 0) {
      const shortfall = parent && parent.shortfall < UNRATED ? parent.shortfall + 1 : UNRATED;
      const cost = Math.ceil(tuning.undecided * open.length) + lack + shortfall;
      return { draft, open, way: "easier", cost, shortfall };
    }
    // Solved with no hard place in time, it is no nearer than a draft that is unsolved, and not worth rating.
    if (hardSteps === 0) return { draft, open, way: "harder", cost: lack + UNRATED, shortfall: UNRATED };
    this.work += RATING * work;
    if (!hooks.finish) return this.rated(draft, recall);
    const finished = hooks.finish(draft, job);
    return finished && { ...this.studies.of(finished, (last) => this.rated(finished, last)), draft };
  }

  private reached(studied: Studied, powers: Powers): Reached {
    const hardSteps = this.deduce(studied, powers);
    const open = undecidedIn(this.toolkit, studied);
    const found = this.sought.length > 0 ? techniquesReached(studied.deducer) : null;
    return { open, hardSteps, unseen: countOf(this.sought, (id) => !found?.has(id)) };
  }

  /** A shortcut tells only what stays open, and nothing of the way there. */
  private reachedQuickly(draft: AnyDraft, powers: Powers): Reached | undefined {
    if (this.countsHardSteps || this.sought.length > 0) return undefined;
    const open = this.hooks.shortcuts?.unreached(draft, this.job.board, powers, this.whatIfs);
    return open && { open, hardSteps: null, unseen: 0 };
  }

  /** Deduces all that may be. Returns the number of hard places on the way, if the tuning has them counted. */
  private deduce({ deducer, goal }: Studied, powers: Powers): number | null {
    const { criteria, sought, whatIfs } = this;
    if (this.countsHardSteps) {
      const easier = powersAt(this.toolkit.genreModel.lookahead, criteria.level - 1);
      return reachByHardSteps(
        deducer,
        goal,
        easier,
        powers,
        criteria.places,
        this.tuning.latestHardStep ?? LATEST_HARD_STEP,
      );
    }
    reach(deducer, goal, powers, whatIfs, sought.length > 0);
    return null;
  }

  private rated(draft: AnyDraft, recall: Recall): Candidate {
    const { job, criteria, toolkit, hooks } = this;
    const { lookahead } = toolkit.genreModel;
    const { flow, difficulty } = recall("rating", ({ deducer, goal }) => {
      const flow = new Flow();
      return { flow, difficulty: difficultyOf(deducer, goal, lookahead, (wave) => flow.note(wave, deducer.trail)) };
    });
    const explained = (): Flow =>
      recall("explained", ({ deducer, goal }) => Flow.asExplained(deducer, goal, lookahead));
    const belowFloor = job.floors && !hooks.good(draft, job);
    const misrated = ratingCost(criteria, difficulty);
    const isDue = misrated === 0 || !this.tuning.explainsLast;
    const isExplained = this.tuning.explainsPlaces && isDue && criteria.places > 0 && flow.whatIfs > 0;
    if (isExplained) this.work += RATING * DEDUCING[criteria.level];
    const path = isExplained ? explained() : flow;
    let shortfall =
      misrated + flowCost(criteria, path, this.tuning.latestHardStep) + (belowFloor ? this.tuning.flaw : 0);
    // Rating takes a wave's what-ifs all at once. What counts is the path that takes one at a time, which is dearer.
    if (shortfall === 0 && !isExplained && flow.whatIfs > 0 && (criteria.whatIfs < Infinity || criteria.places > 0)) {
      this.work += RATING * DEDUCING[criteria.level];
      shortfall = Math.min(flowCost(criteria, explained(), this.tuning.latestHardStep), 5);
    }
    const excess = scoreExcess(difficulty, criteria.score);
    const tooEasy = excess < 0 || (criteria.exactLevel && LEVELS.indexOf(difficulty.level) < criteria.level);
    const way = tooEasy ? "harder" : excess > 0 || flow.whatIfs > criteria.whatIfs ? "easier" : "other";
    const finished = { clues: draft.clues, solution: draft.solution, difficulty };
    return { draft, open: [], way, cost: shortfall, shortfall, finished };
  }
}
