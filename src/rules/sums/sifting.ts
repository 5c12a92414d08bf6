// Makes a technique of a sieve.
import { FALSE, type Lit } from "../../solver/literal.js";
import { NO_REASONS, type Rule } from "../../solver/model/vocabulary.js";
import type { Candidates, Scan } from "./candidates.js";
import { inSomeCombination } from "./combinations.js";
import { lastCell, type Sieve } from "./sieves.js";
import { isSingle, lowest, type Sum } from "./sum.js";

/** No sum has more cells than a board of 16x16. */
const [LEFT, STAYING, RELAXED, TRIAL] = [0, 1, 2, 3].map(() => new Int32Array(256));

/** The sieves that find nothing more until another cell is left with one digit. */
const FROM_PLACED = new Set<unknown>([lastCell, inSomeCombination]);

/** Sifts a copy of a sum's digits. Returns whether the sum can still be made. */
function sifted<Kind extends Sum>(sieve: Sieve<Kind>, sum: Kind, from: Int32Array, into: Int32Array): boolean {
  const { length } = sum.cells;
  for (let at = 0; at < length; at++) into[at] = from[at];
  if (!sieve(into, sum)) return false;
  for (let at = 0; at < length; at++) if (into[at] === 0) return false;
  return true;
}

/**
 * Facts about some cells that are enough for an argument: `follows` says whether it still holds with these digits left.
 * None can be spared, so that an explanation tells only the groundwork that a step needs.
 */
export function fewestReasons(
  candidates: Candidates,
  cells: readonly number[],
  follows: (left: Int32Array) => boolean,
): Lit[] {
  if (!candidates.knowledge.explaining) return NO_REASONS;
  const spares = (at: number, digits: number): boolean => {
    RELAXED[at] ^= digits;
    if (follows(RELAXED)) return true;
    RELAXED[at] ^= digits;
    return false;
  };
  candidates.gather(cells, RELAXED);
  const reasons: Lit[] = [];
  for (let at = 0; at < cells.length; at++) {
    const struck = candidates.all(cells[at]) & ~RELAXED[at];
    if (struck === 0 || spares(at, struck)) continue;
    if (!isSingle(RELAXED[at])) for (let rest = struck; rest !== 0; rest &= rest - 1) spares(at, rest & -rest);
    reasons.push(...candidates.within(cells[at], RELAXED[at]));
  }
  return reasons;
}

/** A digit that is left alone is placed at once. The rule's anchor is the sum's index, unless `anchorOf` adds to it. */
export function sifting<Kind extends Sum>(
  sums: readonly Kind[],
  sieve: Sieve<Kind>,
  rule: Rule,
  anchorOf?: (index: number, left: Int32Array) => number,
): Scan {
  /** The reasons why a cell has none of some digits, or with `at` at -1, why the sum cannot be made. */
  const reasonsFor = (candidates: Candidates, sum: Kind, at: number, gone: number): Lit[] =>
    fewestReasons(
      candidates,
      sum.cells,
      (left) => !sifted(sieve, sum, left, TRIAL) || (at >= 0 && (TRIAL[at] & gone) === 0),
    );
  return {
    groups: sums,
    fromPlaced: FROM_PLACED.has(sieve),
    examine(index, candidates) {
      const { knowledge, digits } = candidates;
      const sum = sums[index];
      if (!candidates.gather(sum.cells, LEFT)) return;
      const possible = sifted(sieve, sum, LEFT, STAYING);
      for (let at = 0; at < sum.cells.length; at++) {
        const staying = STAYING[at];
        if (possible && staying === LEFT[at]) continue;
        const cell = sum.cells[at];
        const gone = isSingle(staying) ? ~staying : LEFT[at] & ~staying;
        const reasons = knowledge.explaining ? reasonsFor(candidates, sum, possible ? at : -1, gone) : NO_REASONS;
        const anchor = knowledge.explaining && anchorOf ? anchorOf(index, LEFT) : index;
        if (!possible) return knowledge.imply(FALSE, rule, anchor, reasons);
        if (isSingle(staying)) knowledge.imply(digits[cell][lowest(staying) - 1], rule, anchor, reasons);
        else candidates.strike(cell, gone, rule, anchor, reasons);
      }
    },
  };
}

/** For sums that are in force only if their guard is true. It only crosses out, and rests on all that it could. */
export function guardedSifting<Kind extends Sum & { guard: Lit }>(
  sums: readonly Kind[],
  sieve: Sieve<Kind>,
  rule: Rule,
): Scan {
  return {
    groups: sums,
    examine(index, candidates) {
      const { knowledge } = candidates;
      const { cells, guard } = sums[index];
      if (!knowledge.holds(guard) || !candidates.gather(cells, LEFT)) return;
      const reasons = knowledge.explaining
        ? [guard, ...cells.flatMap((cell) => candidates.without(cell, ~0))]
        : NO_REASONS;
      if (!sifted(sieve, sums[index], LEFT, STAYING)) return knowledge.imply(FALSE, rule, index, reasons);
      for (let at = 0; at < cells.length; at++) candidates.strike(cells[at], ~STAYING[at], rule, index, reasons);
    },
  };
}
