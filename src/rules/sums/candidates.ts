// Runs arguments about digits in the deducer, each only on the groups of cells that have changed.
import { not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Knowledge, Propagator, Rule, Tier } from "../../solver/model/vocabulary.js";
import { remembered } from "../../util/arrays.js";
import { digitsUpTo, isSingle, lowest } from "./sum.js";

/** `digits[cell][d - 1]` says that the cell holds `d`. A cell that takes no digit has none. */
export type DigitVariables = readonly (readonly Lit[])[];

/** One argument, and the groups of cells that it is about. */
export interface Scan {
  /** One with `guards` is passed over until all of them hold. */
  groups: readonly { cells: readonly number[]; guards?: readonly Lit[] }[];
  /** Set if it argues only from the cells that have one digit left, so that other changes tell it nothing. */
  fromPlaced?: boolean;
  examine(index: number, candidates: Candidates): void;
}

/** The digits that each cell has left, as the deducer knows them. */
export class Candidates {
  constructor(
    readonly knowledge: Knowledge,
    readonly digits: DigitVariables,
    readonly left = knowledge.arena.ints(digits.length),
  ) {
    for (let cell = 0; cell < digits.length; cell++) this.left[cell] = this.all(cell);
  }

  all(cell: number): number {
    return digitsUpTo(this.digits[cell].length);
  }

  /** Copies what some cells have left to the start of `into`. Returns false if one has nothing, which a rule will see. */
  gather(cells: readonly number[], into: Int32Array): boolean {
    for (let at = 0; at < cells.length; at++) if ((into[at] = this.left[cells[at]]) === 0) return false;
    return true;
  }

  /** The known facts that a cell holds none of these digits. */
  without(cell: number, digits: number): Lit[] {
    const facts: Lit[] = [];
    for (let rest = digits & this.all(cell) & ~this.left[cell]; rest !== 0; rest &= rest - 1)
      facts.push(not(this.digits[cell][lowest(rest) - 1]));
    return facts;
  }

  /** The known facts that a cell holds one of these digits, which include all that it has left. */
  within(cell: number, digits = this.left[cell]): Lit[] {
    const placed = isSingle(digits) && this.digits[cell][lowest(digits) - 1];
    return placed && this.knowledge.holds(placed) ? [placed] : this.without(cell, ~digits);
  }

  strike(cell: number, digits: number, rule: Rule, anchor: number, reasons: readonly Lit[]): void {
    for (let rest = digits & this.left[cell]; rest !== 0; rest &= rest - 1)
      this.knowledge.imply(not(this.digits[cell][lowest(rest) - 1]), rule, anchor, reasons);
  }
}

interface Scanning {
  tier: Tier;
  /** Outside what-ifs, a scan waits until those before it find nothing. */
  inWhatIfs: boolean;
  /** Cheapest first. It is called only if the tier is needed. */
  scans(): Scan[];
  /** All that the scans look at, if that is not the whole board. */
  cells?: readonly number[];
  /** Other literals that they depend on. */
  guards?: readonly Lit[];
}

export function addScans(model: Model, digits: DigitVariables, scanning: Scanning): void {
  const { tier, inWhatIfs } = scanning;
  model.technique({ tier, inWhatIfs, start: (knowledge) => scanner(new Candidates(knowledge, digits), scanning) });
}

/** Those of some cells that take a digit, and the literals that rule out each one's digits in turn. */
function watchedIn(digits: DigitVariables, cells: Iterable<number>): { cellOf: number[]; struck: Lit[] } {
  const cellOf: number[] = [];
  const struck: Lit[] = [];
  for (const cell of cells) {
    if (digits[cell].length > 0) cellOf.push(cell);
    for (const lit of digits[cell]) struck.push(not(lit));
  }
  return { cellOf, struck };
}

const watchedInAll = remembered((digits: DigitVariables) => watchedIn(digits, digits.keys()));

function scanner(candidates: Candidates, { inWhatIfs, scans, cells, guards = [TRUE] }: Scanning): Propagator {
  const { knowledge, digits, left } = candidates;
  const { cellOf, struck } = cells ? watchedIn(digits, cells) : watchedInAll(digits);
  const guardsFrom = struck.length;
  const side = guardsFrom / cellOf.length;
  const watches = struck.concat(guards);
  const all = scans();
  // Times are counts of `settle`: when each cell last changed, and when it was left with one digit; when any was, when
  // a guard changed, and when each scan last ran.
  const changed = knowledge.arena.ints(digits.length);
  const placed = knowledge.arena.ints(digits.length);
  let lastPlaced = 0;
  const scanned = all.map(() => 0);
  let guarded = 0;
  let now = 1;
  const toggle = (index: number): number => {
    const slot = (index / side) | 0;
    left[cellOf[slot]] ^= 2 << (index - slot * side);
    return cellOf[slot];
  };
  const holds = (lit: Lit): boolean => lit === TRUE || knowledge.holds(lit);
  return {
    watches,
    notice(index) {
      if (index >= guardsFrom) return void (guarded = now);
      const cell = toggle(index);
      changed[cell] = now;
      if (isSingle(left[cell])) lastPlaced = placed[cell] = now;
    },
    forget: (index) => void (index < guardsFrom && toggle(index)),
    settle() {
      for (let turn = 0; turn < all.length && (turn === 0 || inWhatIfs || knowledge.idle); turn++) {
        const { groups, fromPlaced, examine } = all[turn];
        const since = scanned[turn];
        scanned[turn] = now;
        if (fromPlaced && lastPlaced <= since && guarded <= since) continue;
        const times = fromPlaced ? placed : changed;
        for (let index = 0; index < groups.length; index++) {
          const own = groups[index].cells;
          let stale = guarded > since;
          for (let at = 0; at < own.length && !stale; at++) stale = times[own[at]] > since;
          if (stale && (groups[index].guards?.every(holds) ?? true)) examine(index, candidates);
        }
      }
      now++;
    },
  };
}
