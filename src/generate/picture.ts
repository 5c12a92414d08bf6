// The puzzle of a user's own picture, with as few cells changed as a search of bounded length can find.
import { difficultyOf } from "../analyse/rate.js";
import type { Toolkit } from "../analyse/toolkit.js";
import type { Job, PuzzleGenerator } from "../genre/generator.js";
import { countOf } from "../util/arrays.js";
import { Random } from "../util/random.js";
import { withStudy, type AnyDraft, type Finished } from "./drafts.js";

/** So many changes are compared for each one that is made. */
const COMPARED = 48;
/** How many changes may be tried in all, on 225 cells, to put one in the place of two. */
const TRIED_FOR_FEWER = 1500;

/** Each list of changes is one of cells, and so is what a level leaves open. */
class Retouching {
  private readonly picture: Set<number>;
  /** It has no seed, so a picture has one puzzle for each level. */
  private readonly random = new Random("picture");
  private work = 0;
  /** The cells that were filled for want of anything better. None is emptied again, so the search cannot go round. */
  private readonly filled = new Set<number>();

  constructor(
    private readonly generator: PuzzleGenerator,
    private readonly job: Job,
    cells: readonly number[],
  ) {
    this.picture = new Set(cells);
  }

  draftWith(changes: readonly number[]): AnyDraft {
    const { job, generator } = this;
    return generator.withFilled!(
      job.board.cells.filter((cell) => this.isFilled(cell, changes)),
      job,
    );
  }

  /** Makes the change that leaves the least open, until nothing is. Filling always ends that, as a full board is plain. */
  enough(): number[] {
    let changes: number[] = [];
    for (let open = this.openWith(changes); open.length > 0;) {
      let best = { changes, open };
      for (const cell of this.candidates(changes, open).slice(0, COMPARED)) {
        const left = this.openWith([...changes, cell]);
        if (left.length < best.open.length) best = { changes: [...changes, cell], open: left };
        if (left.length === 0) break;
      }
      if (best.changes === changes) {
        const blank = open.filter((cell) => !this.isFilled(cell, changes));
        const [cell] = this.byVisibility(blank, changes);
        changes = changes.includes(cell) ? changes.filter((other) => other !== cell) : [...changes, cell];
        this.filled.add(cell);
        best = { changes, open: this.openWith(changes) };
      }
      ({ changes, open } = best);
    }
    return changes;
  }

  /** Takes back each change that is not needed, and then looks for one that does the work of two. */
  fewest(changes: readonly number[]): readonly number[] {
    const without = (...gone: number[]): number[] => changes.filter((cell) => !gone.includes(cell));
    const spare = changes.find((cell) => this.openWith(without(cell)).length === 0);
    if (spare !== undefined) return this.fewest(without(spare));
    const { board } = this.job;
    const pairs = changes.flatMap((one, index) => changes.slice(0, index).map((other) => [one, other]));
    // Two that share a line, or nearly, are the likeliest to have one cause.
    const apart = ([one, other]: number[]): number =>
      Math.min(Math.abs(board.row(one) - board.row(other)), Math.abs(board.col(one) - board.col(other)));
    for (const pair of pairs.sort((a, b) => apart(a) - apart(b))) {
      if (this.work > TRIED_FOR_FEWER) break;
      const rest = without(...pair);
      const near = this.candidates(rest, this.openWith(rest));
      const tried = rest.length === 0 ? new Set([...near, ...board.cells]) : near.slice(0, COMPARED);
      for (const cell of tried) {
        this.work += Math.max(board.cells.length / 225, 1);
        if (this.openWith([...rest, cell]).length === 0) return this.fewest([...rest, cell]);
      }
    }
    return changes;
  }

  private isFilled(cell: number, changes: readonly number[]): boolean {
    return this.picture.has(cell) !== changes.includes(cell);
  }

  private openWith(changes: readonly number[]): number[] {
    return this.job.undecided(this.draftWith(changes), this.job.level);
  }

  /** The open cells, and then those beside them. */
  private candidates(changes: readonly number[], open: readonly number[]): number[] {
    const beside = open.flatMap((cell) => this.job.board.adjacent[cell]);
    const ordered = new Set([open, beside].flatMap((cells) => this.byVisibility(cells, changes)));
    return [...ordered].filter((cell) => !changes.includes(cell) && !this.filled.has(cell));
  }

  /** A change shows least in a cell that is already unlike its neighbours. */
  private byVisibility(cells: readonly number[], changes: readonly number[]): number[] {
    const unlike = (cell: number): number =>
      countOf(this.job.board.adjacent[cell], (other) => this.isFilled(other, changes) !== this.isFilled(cell, changes));
    const ranked = this.random.shuffle([...cells]).map((cell) => [cell, unlike(cell)]);
    return ranked.sort((a, b) => b[1] - a[1]).map(([cell]) => cell);
  }
}

/** The job's level is the hardest that may come out: medium, unless another was asked for. */
export function fromPicture(
  toolkit: Toolkit,
  generator: PuzzleGenerator,
  job: Job,
  cells: readonly number[],
): Finished {
  const retouching = new Retouching(generator, job, cells);
  const draft = retouching.draftWith(retouching.fewest(retouching.enough()));
  return withStudy(toolkit, job.size, draft, ({ deducer, goal }) => ({
    ...draft,
    difficulty: difficultyOf(deducer, goal, toolkit.genreModel.lookahead),
  }));
}
