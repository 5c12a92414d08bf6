// Finds a few clues that make a draft unique: greedily, each where it settles most, and then without those to spare.
import { kingMovesApart } from "../../board/board.js";
import type { Clue } from "../../genre/editing.js";
import type { Puzzle } from "../../genre/genre.js";
import { bearsLoss, localSearch } from "../../search/local-search.js";
import type { Random } from "../../util/random.js";
import type { Gap, Workbench } from "./workbench.js";

/** Clues added to the draft's own, a solution that fits them all, and what the deducer leaves open. */
export interface Attempt {
  added: Clue[];
  puzzle: Puzzle;
  solution: unknown;
  gaps: Gap[];
}

/** The added clues are chosen with the steps of at most this level, which are quick to try. */
const CHOOSING_LEVEL = 1;
/** Of so many clues that fit, the best is taken. */
const CLUES_COMPARED = 8;
/** After so many clues in a row that settle nothing, the solution is changed instead. */
const IDLE_CLUES = 4;
/** An attempt is given up after so many changes of the solution in a row that bring no new best. */
const PATIENCE = 40;
const MARKS_KEPT = 0.85;

export class Additions {
  private readonly choosingLevel: number;
  /** The fewest clues of all would pin down a tiny loop or an empty board, so a solution must keep so many marks. */
  private fewestMarks = 0;

  /** `level` is the hardest that the result may be. Without one, any unique puzzle will do. */
  constructor(
    private readonly bench: Workbench,
    private readonly own: readonly Clue[],
    private readonly level: number | undefined,
    private readonly random: Random,
  ) {
    this.choosingLevel = Math.min(level ?? CHOOSING_LEVEL, CHOOSING_LEVEL);
  }

  /** Null if no clues were found that leave one solution. */
  find(solution: unknown): Attempt | null {
    const { bench, random } = this;
    const draft = bench.puzzleWith(this.own);
    const full = bench.varied(draft, solution, null, random);
    this.fewestMarks = MARKS_KEPT * bench.marksIn(draft, full);
    const first = this.attemptWith([], full);
    const found =
      first &&
      localSearch(this.extended(first), {
        patience: PATIENCE,
        mutate: (attempt) => {
          const shaken = this.shaken(attempt, random.between(1, 5));
          return shaken && this.extended(shaken);
        },
        cost: ({ gaps }) => gaps.length,
        isGoal: (attempt) => attempt.gaps.length === 0 || this.isDone(attempt),
        accepts: (loss) => bearsLoss(loss, random),
      });
    return found && this.pruned(found);
  }

  private attemptWith(added: Clue[], known: unknown, mayMove?: boolean): Attempt | null {
    const { bench } = this;
    const puzzle = bench.puzzleWith([...this.own, ...added]);
    const solution = bench.solutionOf(puzzle, known, mayMove);
    if (!solution || (solution !== known && bench.marksIn(puzzle, solution) < this.fewestMarks)) return null;
    return { added, puzzle, solution, gaps: bench.gapsAt(this.choosingLevel, puzzle, solution) };
  }

  private isDone({ puzzle, solution }: Omit<Attempt, "gaps">): boolean {
    return this.bench.isDone(puzzle, solution, this.level);
  }

  /** Adds clues for as long as they help. */
  private extended(attempt: Attempt): Attempt {
    let helpful = attempt;
    for (let idle = 0; attempt.gaps.length > 0 && idle < IDLE_CLUES * (helpful.added.length > 0 ? 1 : 10); idle++) {
      const next = this.withOneMore(attempt);
      if (!next) break;
      attempt = next;
      if (attempt.gaps.length < helpful.gaps.length) [helpful, idle] = [attempt, -1];
    }
    // Clues that are of no use to the quick steps may still be just what harder ones need.
    return attempt !== helpful && this.isDone(attempt) ? attempt : helpful;
  }

  private withOneMore({ added, puzzle, solution, gaps }: Attempt): Attempt | null {
    const { bench, random } = this;
    const { at: site } = random.pick(gaps);
    const open = new Set(gaps.flatMap(({ at }) => (at ? [at.map(Math.floor).join(), at.map(Math.ceil).join()] : [])));
    // Clues in undecided places come first, and of those the ones near a site, where they can work together.
    const ranked = bench.editing
      .candidates(puzzle, solution)
      .map((clue) => {
        const far = (site ? kingMovesApart(clue.at, site) : 0) + random.below(6);
        return { clue, rank: far + (open.has(clue.at.map(Math.floor).join()) ? 0 : 4) };
      })
      .sort((a, b) => a.rank - b.rank);
    let best: Attempt | null = null;
    // Clues that the solution fits come first. If none helps, others are tried, and the solution moves to fit them.
    for (const mayMove of [undefined, true]) {
      let compared = 0;
      for (const { clue } of mayMove ? ranked.slice(0, 4 * CLUES_COMPARED) : ranked) {
        const next = this.attemptWith([...added, clue], solution, mayMove);
        if (next && (!best || next.gaps.length < best.gaps.length)) best = next;
        if (next && ++compared === CLUES_COMPARED) break;
      }
      if (best && best.gaps.length < gaps.length) break;
    }
    return best;
  }

  /** Takes back the added clues around a gap, and changes the solution there. */
  private shaken({ added, solution, gaps }: Attempt, radius: number): Attempt | null {
    const { bench, random } = this;
    const gap = random.pick(gaps);
    const kept = added.filter(({ at }) => gap.at && kingMovesApart(at, gap.at) > radius);
    const fewer = this.attemptWith(kept, solution);
    if (!fewer) return null;
    const moved = fewer.solution === solution ? gap : null;
    return this.attemptWith(kept, bench.varied(fewer.puzzle, fewer.solution, moved, random));
  }

  private pruned(attempt: Attempt): Attempt {
    const { bench } = this;
    for (let before = Infinity; attempt.added.length < before;) {
      before = bench.editing.movesSolution ? attempt.added.length : 0;
      for (const clue of attempt.added) {
        const added = attempt.added.filter((other) => other !== clue);
        const puzzle = bench.puzzleWith([...this.own, ...added]);
        const solution = bench.solutionOf(puzzle, attempt.solution);
        if (solution && this.isDone({ added, puzzle, solution })) attempt = { added, puzzle, solution, gaps: [] };
      }
    }
    return attempt;
  }
}
