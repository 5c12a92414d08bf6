// Runs the deducer's own scans on pencil marks, without a model. They are monotone, so they reach what it would.
import { FALSE, isPositive, type Lit } from "../../solver/literal.js";
import { Arena } from "../../solver/memory.js";
import type { Knowledge, Tier } from "../../solver/model/vocabulary.js";
import { remembered, times } from "../../util/arrays.js";
import { Candidates, type Scan } from "../sums/candidates.js";
import type { Houses } from "./houses.js";
import { Pencil } from "./pencil.js";
import { houseScans, type Scan as HouseScan } from "./techniques.js";

/** What scans take for a deducer. It serves only for puzzles that have a solution. */
export class Worksheet implements Knowledge {
  readonly arena = new Arena();
  readonly explaining = false;
  readonly idle = true;
  dependsOnAll = false;
  readonly pencil: Pencil;
  /** The variables to make scans with. That of a digit in a cell is `32 * cell + digit`. */
  readonly digits: Lit[][];

  private readonly candidates: Candidates;
  private hardScans: HouseScan[] | undefined;
  /** What those see, which must not change while one runs. */
  private readonly masks: Int32Array;
  /** By cell: what it had left when last compared, and the time at which that changed. */
  private readonly seen: Int32Array;
  private readonly changed: Int32Array;
  private now = 0;
  private isFull = false;

  constructor(readonly houses: Houses) {
    const { cells } = houses.board;
    this.pencil = new Pencil(houses);
    this.digits = cells.map((cell) => times(houses.side, (below) => 2 * (32 * cell + below + 1)));
    this.candidates = new Candidates(this, this.digits, this.pencil.left);
    this.masks = new Int32Array(cells.length);
    this.seen = new Int32Array(cells.length);
    this.changed = new Int32Array(cells.length);
  }

  holds(lit: Lit): boolean {
    return (this.pencil.left[lit >> 6] & ~digitsOf(lit)) === 0;
  }

  imply(lit: Lit): void {
    if (lit === FALSE) throw new Error("A draft contradicts its solution.");
    this.pencil.keep(lit >> 6, digitsOf(lit));
  }

  /** Starts on a puzzle with these digits, by cell. */
  start(givens: readonly (number | null)[] = []): this {
    this.pencil.restore();
    for (let cell = 0; cell < givens.length; cell++) {
      const digit = givens[cell];
      if (digit !== null) this.pencil.keep(cell, 1 << digit);
    }
    return this;
  }

  /**
   * Concludes all that the houses' techniques and these scans can, up to a tier. Returns whether that fills the grid, or
   * stops short with true once it has `enough`.
   */
  close(highest: number, scansOf?: (tier: Tier) => Scan[], enough?: () => boolean): boolean {
    const tiers: { scan: Scan; time: number }[][] = [];
    this.seen.fill(0);
    this.now = 0;
    // A harder tier has its turn only when those below are stuck, and until it has found something.
    for (let tier: Tier = 0; tier <= highest;) {
      const before = this.now;
      this.settle(tier);
      if (this.isFull || enough?.()) return true;
      for (const turn of (tiers[tier] ??= scansOf?.(tier).map((scan) => ({ scan, time: 0 })) ?? [])) {
        if (tier > 0 && this.now > before) break;
        this.run(turn.scan, turn.time);
        turn.time = this.now;
        this.settle(0);
      }
      if (tier === 2 && this.now === before) this.scanHouses();
      tier = (this.now > before ? 0 : tier + 1) as Tier;
    }
    return false;
  }

  /** Examines the groups that have changed since a time, and are not full. */
  private run({ groups, fromPlaced, examine }: Scan, since: number): void {
    const { changed, seen } = this;
    for (let index = 0; index < groups.length; index++) {
      const { cells } = groups[index];
      // A scan that has yet to run looks at every group.
      let latest = 1;
      let choices = 0;
      for (let at = 0; at < cells.length; at++) {
        const others = seen[cells[at]] & (seen[cells[at]] - 1);
        if (others === 0 || !fromPlaced) latest = Math.max(latest, changed[cells[at]]);
        choices |= others;
      }
      if (latest > since && choices !== 0) examine(index, this.candidates);
    }
  }

  /** Triples, fish and wings, until one finds something. */
  private scanHouses(): void {
    const { masks, seen } = this;
    for (let cell = 0; cell < masks.length; cell++) masks[cell] = seen[cell] >> 1;
    if ((this.hardScans ??= houseScans(this.houses, this.digits)(2)).some((scan) => scan(this, masks))) this.settle(2);
  }

  /** Concludes what the pencil can by itself. Time moves on if any cell has changed. */
  private settle(tier: number): void {
    const { seen, changed } = this;
    const { left } = this.pencil;
    if (!this.pencil.close(tier > 0)) this.imply(FALSE);
    const next = this.now + 1;
    let choices = 0;
    for (let cell = 0; cell < seen.length; cell++) {
      choices |= left[cell] & (left[cell] - 1);
      if (seen[cell] === left[cell]) continue;
      seen[cell] = left[cell];
      this.now = changed[cell] = next;
    }
    this.isFull = choices === 0;
  }
}

/** The digits that a literal leaves its cell. */
function digitsOf(lit: Lit): number {
  const digit = 1 << ((lit >> 1) & 31);
  return isPositive(lit) ? digit : ~digit;
}

/** One serves for all drafts, each of which must `start` afresh. */
export const worksheetFor = remembered((houses: Houses) => new Worksheet(houses));
