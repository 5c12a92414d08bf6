// The easy and medium levels without a model: the deducer's own scans of cages, run on pencil marks.
import type { Board } from "../../board/board.js";
import type { Shortcuts } from "../../genre/generator.js";
import { housesOf } from "../../rules/digits/houses.js";
import { Pencil } from "../../rules/digits/pencil.js";
import { cageScans } from "../../rules/sums/cage-techniques.js";
import { cageGroups } from "../../rules/sums/cages.js";
import { Candidates, type Scan } from "../../rules/sums/candidates.js";
import { FortyFive } from "../../rules/sums/forty-five.js";
import { sumsOf, type NamedSum } from "../../rules/sums/group-model.js";
import { isSingle } from "../../rules/sums/sum.js";
import { FALSE, isPositive, type Lit } from "../../solver/literal.js";
import { Arena } from "../../solver/memory.js";
import type { Knowledge, Tier } from "../../solver/model/vocabulary.js";
import { remembered, times } from "../../util/arrays.js";
import type { KillerSudokuClues, KillerSudokuSolution } from "./puzzle.js";

/** What the scans take for a deducer. The variable of a digit in a cell is `16 * cell + digit`. */
class Worksheet implements Knowledge {
  readonly arena = new Arena();
  readonly explaining = false;
  readonly idle = true;
  dependsOnAll = false;
  private readonly pencil: Pencil;
  private readonly candidates: Candidates;
  /** By cell: what it had left when last compared, and the time at which that changed. */
  private readonly seen: Int32Array;
  private readonly changed: Int32Array;
  private now = 0;

  constructor(private readonly board: Board) {
    this.pencil = new Pencil(housesOf(board));
    const digits = board.cells.map((cell) => times(board.width, (below) => 2 * (16 * cell + below + 1)));
    this.candidates = new Candidates(this, digits, this.pencil.left);
    this.seen = new Int32Array(board.cells.length);
    this.changed = new Int32Array(board.cells.length);
  }

  holds(lit: Lit): boolean {
    return (this.pencil.left[lit >> 5] & ~this.digitsOf(lit)) === 0;
  }

  imply(lit: Lit): void {
    if (lit === FALSE) throw new Error("A killer-sudoku draft contradicts its solution.");
    this.pencil.keep(lit >> 5, this.digitsOf(lit));
  }

  /** The cages' combinations also keep a digit from coming twice, so each cage must have a sum. */
  undecided(sums: readonly NamedSum[], level: number): number[] {
    const { pencil } = this;
    const houses = housesOf(this.board);
    const scansOf = cageScans(this.candidates.digits, houses, sums, new FortyFive(houses, sums));
    const tiers: { scan: Scan; time: number }[][] = [];
    pencil.restore();
    this.seen.fill(0);
    this.now = 0;
    // Medium has its turn only when easy is stuck, and until it has found something.
    for (let tier: Tier = 0; tier <= level && !pencil.left.every(isSingle);) {
      const before = this.now;
      this.settle(tier === 1);
      for (const turn of (tiers[tier] ??= scansOf(tier).map((scan) => ({ scan, time: 0 })))) {
        if (tier === 1 && this.now > before) break;
        this.run(turn.scan, turn.time);
        turn.time = this.now;
        this.settle(false);
      }
      tier = (this.now > before ? 0 : tier + 1) as Tier;
    }
    return pencil.undecided();
  }

  /** Examines the groups that have changed since a time, and are not full. */
  private run({ groups, examine }: Scan, since: number): void {
    const { changed, seen } = this;
    for (let index = 0; index < groups.length; index++) {
      const { cells } = groups[index];
      let latest = 0;
      let choices = 0;
      for (let at = 0; at < cells.length; at++) {
        latest = Math.max(latest, changed[cells[at]]);
        choices |= seen[cells[at]] & (seen[cells[at]] - 1);
      }
      if (latest > since && choices !== 0) examine(index, this.candidates);
    }
  }

  /** Concludes what the houses can. Time moves on if any cell has changed. */
  private settle(isMedium: boolean): void {
    const { pencil, seen, changed } = this;
    const next = this.now + 1;
    if (!pencil.close(isMedium)) this.imply(FALSE);
    for (let cell = 0; cell < seen.length; cell++) {
      if (seen[cell] === pencil.left[cell]) continue;
      seen[cell] = pencil.left[cell];
      this.now = changed[cell] = next;
    }
  }

  private digitsOf(lit: Lit): number {
    const digit = 1 << ((lit >> 1) & 15);
    return isPositive(lit) ? digit : ~digit;
  }
}

const sheetFor = remembered((board: Board) => new Worksheet(board));

/** The generator's drafts have no givens. */
export const shortcuts: Shortcuts<KillerSudokuClues, KillerSudokuSolution> = {
  undecided: ({ clues }, level, { board }) =>
    level <= 1 ? sheetFor(board).undecided(sumsOf(cageGroups(board, clues.cages), board.width), level) : undefined,
};
