// A genre's part in the crafting search (src/generate/craft): its designs and its moves.
import type { Board } from "../board/board.js";
import type { Powers } from "../solver/deducer/deducer.js";
import type { Requirements } from "./capabilities.js";
import type { Draft, Job } from "./generator.js";

/** `symmetry` is the required one or else the genre's default, and `level` is the hardest that may come out. */
export interface CraftJob<Clues = unknown, Solution = unknown> extends Job<Clues, Solution> {
  requirements: Requirements;
  /** Whether to look designed. Otherwise the request is for a plain puzzle with certain properties. */
  crafted: boolean;
  /** Whether the quality floor binds. A pattern, a number of clues or a score overrides it. */
  floors: boolean;
  /**
   * From -4 to 4, and 0 at first. It rises after a design that stayed unsolved or too hard, and falls after one that
   * stayed too easy: give the next a little more or less to go on.
   */
  ease: number;
  /** How many designs came before this one. */
  tried: number;
  /** Which groups of clues go, as in a plain puzzle. The draft must leave nothing `unreached`. */
  strip(draft: Draft<Clues, Solution>, groups: number[][]): boolean[];
  /** Like `undecided` at the job's level, but with no more what-ifs than the puzzle may have. */
  unreached(draft: Draft<Clues, Solution>): number[];
}

/** What the search knows of the draft that it wants changed. */
export interface Need {
  /** The undecided answer variables, as from `Job.undecided`. If there are none, or none are known yet, move anywhere. */
  open: readonly number[];
  /** Which way it misses the requirements, if it does so in difficulty. */
  way: "easier" | "harder" | "other";
}

/**
 * One idea for a puzzle, such as a layout and a theme, with the moves that keep to it. `Kept` may add whatever a move
 * needs to a draft. Every draft's solution must fit its clues, and no function may change its argument.
 */
export interface Design<Kept extends Draft<unknown, unknown> = Draft<unknown, unknown>> {
  first: Kept;
  /** A small change, best made where the deducer stalls. Null if this try came to nothing. */
  move(draft: Kept, need: Need): Kept | null;
  /**
   * How far a draft is from the design's looks, as a whole number that must reach 0. This is judged before any
   * deducing, so it is also the place for cheap signs of a second solution.
   */
  flaws?(draft: Kept): number;
  /** Aims at fewer what-ifs than are allowed. With none, candidates are judged several times as fast. */
  whatIfs?: number;
}

/** A number for each level, from easy to expert. */
export type ByLevel = readonly [number, number, number, number];

/** Quicker ways to what the deducer would say, for a genre without `targets`. Each needs a test against the deducer. */
export interface CraftShortcuts<Clues = unknown, Solution = unknown> {
  /**
   * The answer variables that these powers leave open, in order, with at most so many what-ifs, each the first in that
   * order. Undefined leaves the question to the deducer.
   */
  unreached(draft: Draft<Clues, Solution>, board: Board, powers: Powers, whatIfs: number): number[] | undefined;
}

export interface Crafting<Clues = unknown, Solution = unknown> {
  /** It must keep to the required pattern and symmetry. The search sees to the rest. Null gives this try up. */
  design(job: CraftJob<Clues, Solution>): Design<Draft<Clues, Solution>> | null;
  /** The score that each level aims at on this board. `scoreBands` turns these into ranges. */
  scores(job: Job<Clues, Solution>): ByLevel;
  /**
   * True where nobody has measured what the genre can do on this board. Its scores then only say where to look for one
   * that is ordered, and what the style asks of the path gives way in the end.
   */
  isUnmeasured?(job: Job<Clues, Solution>): boolean;
  /** The most what-ifs in a crafted puzzle, if the genre is stricter than 2 at medium and any number above. */
  whatIfs?: ByLevel;
  /** A last touch to a solved draft that keeps its solution, such as fog. The result is what gets rated. */
  finish?(draft: Draft<Clues, Solution>, job: CraftJob<Clues, Solution>): Draft<Clues, Solution> | null;
  shortcuts?: CraftShortcuts<Clues, Solution>;
  tuning?(job: CraftJob<Clues, Solution>): Partial<Tuning>;
}

/** Costs are in points. A move that loses a point is kept three times in four. */
export interface Tuning {
  /** The cost of an undecided answer variable. */
  undecided: number;
  /** The cost of a flaw. */
  flaw: number;
  /** A design is given up after so many moves in a row that bring no new best. */
  patience: number;
  /** The work of a move, where judging a draft by plain rules is 10. It sets how soon a hopeless search ends. */
  moveWork: number;
  /** Multiplies all work, for a genre whose drafts are slow to judge for their number of cells. */
  weight: number;
  /**
   * Set to count what-ifs and their places on the explained path alone. Rating takes all that are open at once, so it
   * sees one place where a puzzle has two that are far apart.
   */
  explainsPlaces?: boolean;
  /** Set beside that to spare the explaining, which is dear, until the level and the score are right. */
  explainsLast?: boolean;
  /**
   * The cost of each hard place that a draft lacks, solved or not, for a genre in which mending a draft nearly always
   * makes it easy. Without it, places count only once a draft is solved.
   */
  hardStep?: number;
  /** The first hard step comes before so many percent of the moves are made, if not 60. */
  latestHardStep?: number;
  /** How many times as long a request for the style alone may search, where a level takes seconds. By default 1. */
  stamina?: number;
}

/** A design's `whatIfs`: none in so many percent of the crafted medium puzzles. */
export function sometimesNoWhatIfs({ crafted, level, random }: CraftJob, percent: number): 0 | undefined {
  return crafted && level === 1 && random.chance(percent) ? 0 : undefined;
}

/** A move is far cheaper than judging it, so this is the first of some tries that adds no flaw, or else the last. */
export function withoutNewFlaws<Kept extends { flaws: number }>(
  draft: Kept,
  tries: number,
  move: () => Kept | null,
): Kept | null {
  for (; tries > 1; tries--) {
    const next = move();
    if (next && next.flaws <= draft.flaws) return next;
  }
  return move();
}
