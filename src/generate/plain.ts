import { difficultyOf } from "../analyse/rate.js";
import type { Toolkit } from "../analyse/toolkit.js";
import type { Budget, FlowFloor, Job, PuzzleGenerator } from "../genre/generator.js";
import { LEVELS } from "../genre/genre.js";
import { localSearch } from "../search/local-search.js";
import { stripToLevel } from "../search/strip-to-level.js";
import { powersAt } from "../solver/deducer/lookahead.js";
import { countOf, flatten } from "../util/arrays.js";
import { Flow } from "./craft/flow.js";
import { study, undecidedAt, type AnyDraft, type Finished, type Studied } from "./drafts.js";
import { stripToMinimal, withAmbiguityTest } from "./strip.js";

/** Work is bounded by counts, never by time, so an index is barren on every machine or on none. */
const BUDGET: Budget = { attempts: 300, repairs: 60, mutations: 20 };

/** A long search on a tiny board meets the same drafts again and again, so what they leave open is remembered. */
const unsolved = new Map<string, number[]>();
const TINY_BOARD = 30;
const USUAL_EXAMINATIONS = 100;
const MOST_REMEMBERED = 40_000;

/** A draft, and its deducer once one has been needed. */
interface Subject {
  draft: AnyDraft;
  studied: Studied | null;
}

interface Examined extends Subject {
  open: number[];
}

/**
 * What became of a repaired draft. Its resistance says how much the lower levels leave open, the higher counting for
 * more. Mutations climb this figure, which finds hard puzzles far sooner than fresh drafts do.
 */
type Verdict = { draft: AnyDraft } & (
  { kind: "finished"; puzzle: Finished } | { kind: "too-easy"; resistance: number } | { kind: "not-good" }
);

/** The making of a plain puzzle: draft, repair, strip, and hold the result to its level and the genre's quality floor. */
class Making {
  private readonly budget: Budget;
  private readonly strip: PuzzleGenerator["strip"];
  private examinations = 0;
  private floor?: FlowFloor;

  constructor(
    private readonly toolkit: Toolkit,
    private readonly generator: PuzzleGenerator,
    private readonly job: Job,
  ) {
    this.budget = { ...BUDGET, ...generator.budget?.(job) };
    this.strip = generator.strip?.isIdle?.(job) ? undefined : generator.strip;
  }

  run(): Finished | null {
    const { generator, job, budget } = this;
    for (const draft of generator.proposals?.(job) ?? []) {
      this.toolkit.deadline.check();
      if (!draft) continue;
      this.floor = generator.flow?.(job);
      const subject: Subject = { draft, studied: null };
      const verdict = this.rated(subject, subject, job.level);
      subject.studied?.deducer.release();
      if (verdict.kind === "finished") return verdict.puzzle;
    }
    for (let attempt = 0; attempt < budget.attempts; attempt++) {
      this.floor = attempt < budget.attempts / 3 && !job.minimal ? generator.flow?.(job) : undefined;
      const first = this.tried(generator.draft(job));
      const last =
        first &&
        localSearch(first, {
          tries: generator.mutate ? budget.mutations : 0,
          mutate: ({ draft }) => this.tried(generator.mutate?.(draft, job) ?? null),
          cost: (verdict) => (verdict.kind === "too-easy" ? -verdict.resistance : 1),
          isGoal: ({ kind }) => kind === "finished",
        });
      if (last?.kind === "finished") return last.puzzle;
    }
    return null;
  }

  /** Null if there is no draft, or if it cannot be repaired. */
  private tried(draft: AnyDraft | null): Verdict | null {
    const repaired = draft && this.repaired(draft);
    const verdict = repaired && this.completed(repaired);
    repaired?.studied?.deducer.release();
    return verdict;
  }

  /** Repairs a draft until the deducer solves it at the job's level, which also makes it unique. */
  private repaired(first: AnyDraft): Subject | null {
    const { generator, job } = this;
    return localSearch(this.examined(first), {
      tries: this.budget.repairs,
      misses: 1,
      mutate: ({ draft, open }) => {
        const changed = generator.repair?.(draft, open, job);
        return changed ? this.examined(changed) : null;
      },
      cost: ({ open }) => open.length,
      isGoal: ({ open }) => open.length === 0,
      accepts: (loss) => loss <= 0 || !generator.rejectWorse,
    });
  }

  private examined(draft: AnyDraft): Examined {
    const { toolkit, job } = this;
    const quick = this.quicklyUndecided(draft, job.level);
    if (quick) return { draft, open: quick, studied: null };
    const mayRepeat = job.board.cells.length <= TINY_BOARD && ++this.examinations > USUAL_EXAMINATIONS;
    const key = mayRepeat
      ? JSON.stringify([toolkit.genre.id, job.size, job.level, job.minimal, draft.clues, draft.solution])
      : null;
    const known = key && unsolved.get(key);
    if (known) return { draft, open: [...known], studied: null };
    const studied = study(toolkit, job.size, draft, this.strip !== undefined && !job.minimal);
    const open = undecidedAt(toolkit, studied, job.level);
    if (open.length === 0) return { draft, open, studied };
    studied.deducer.release();
    if (unsolved.size === MOST_REMEMBERED) unsolved.clear();
    if (key) unsolved.set(key, [...open]);
    return { draft, open, studied: null };
  }

  private quicklyUndecided(draft: AnyDraft, level: number): number[] | undefined {
    const { shortcuts } = this.generator;
    if (shortcuts) this.toolkit.deadline.check();
    return shortcuts?.undecided?.(draft, level, this.job);
  }

  private studied(subject: Subject, switchable = false): Studied {
    return (subject.studied ??= study(this.toolkit, this.job.size, subject.draft, switchable));
  }

  private completed(repaired: Subject): Verdict {
    const { generator, job } = this;
    const stripped = this.stripped(repaired);
    const draft = generator.good(stripped, job) && (generator.finish ? generator.finish(stripped, job) : stripped);
    if (!draft) return { kind: "not-good", draft: repaired.draft };
    // The finished puzzle is solved afresh, exactly as `rate` would.
    if (draft === repaired.draft && !this.strip) return this.rated(repaired, repaired);
    const finished: Subject = { draft, studied: null };
    const verdict = this.rated(finished, repaired);
    finished.studied?.deducer.release();
    return verdict;
  }

  /** How many answer variables a level leaves open. A deducer goes on from what the level below has found. */
  private countOpen(subject: Subject, level: number): number {
    const quick = this.quicklyUndecided(subject.draft, level);
    if (quick) return quick.length;
    const { deducer, goal } = this.studied(subject);
    deducer.solves(powersAt(this.toolkit.genreModel.lookahead, level), goal, true);
    return countOf(goal.answer, (lit) => deducer.trail.isOpen(lit));
  }

  /** The levels from the `lowest` are tried first, which spares the rating of a puzzle that is too easy. */
  private rated(subject: Subject, repaired: Subject, lowest = 0): Verdict {
    const { job } = this;
    const { lookahead } = this.toolkit.genreModel;
    subject.studied?.deducer.reset();
    for (let level = lowest, resistance = 0; level < job.level && !job.minimal; level++) {
      const open = this.countOpen(subject, level);
      if (open === 0) return { kind: "too-easy", draft: repaired.draft, resistance };
      resistance += open << (3 * level);
    }
    const { draft, deducer, goal } = this.studied(subject);
    const flow = new Flow();
    const difficulty = difficultyOf(deducer, goal, lookahead, this.floor && ((wave) => flow.note(wave, deducer.trail)));
    const order = deducer.orderOf(goal.answer);
    // Only at a what-if does the path that `explain` tells part from this one.
    const flows = (floor: FlowFloor): boolean =>
      (flow.whatIfs > 0 ? Flow.asExplained(deducer, goal, lookahead) : flow).meets(floor, job.level);
    return job.minimal || (difficulty.level === LEVELS[job.level] && (!this.floor || flows(this.floor)))
      ? {
          kind: "finished",
          draft: repaired.draft,
          puzzle: { ...draft, difficulty, order },
        }
      : { kind: "not-good", draft: repaired.draft };
  }

  private stripped(repaired: Subject): AnyDraft {
    const { job, toolkit, strip, generator } = this;
    const { draft } = repaired;
    if (!strip) return draft;
    const groups = strip.groups(draft, job);
    const { asksSolverFrom = Infinity } = strip;
    const puzzle = { genre: toolkit.genre.id, size: job.size, clues: draft.clues };
    const toLevel = (test?: (gone: boolean[]) => boolean): boolean[] => {
      const { deducer, goal } = this.studied(repaired, true);
      return stripToLevel(deducer, goal, powersAt(toolkit.genreModel.lookahead, job.level), groups, test);
    };
    const gone = job.minimal
      ? stripToMinimal(toolkit, puzzle, draft.solution, groups)
      : (generator.shortcuts?.stripped?.(draft, groups, job) ??
        (job.level >= asksSolverFrom
          ? withAmbiguityTest(toolkit, puzzle, draft.solution, groups, toLevel)
          : toLevel()));
    const keys = new Set(flatten(groups.filter((_, group) => gone[group])));
    return { clues: strip.without(draft.clues, keys, job), solution: draft.solution };
  }
}

/** Null if the attempts run out. */
export function makePlain(toolkit: Toolkit, generator: PuzzleGenerator, job: Job): Finished | null {
  return new Making(toolkit, generator, job).run();
}
