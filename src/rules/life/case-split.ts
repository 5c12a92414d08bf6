import { being, FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { NO_REASONS, type Knowledge, type Propagator, type Rule, type Tier } from "../../solver/model/vocabulary.js";

/** A few literals and every way in which they can be true together. */
export interface CaseSplit {
  rule: Rule;
  anchor: number;
  /** It applies only once all of these hold. */
  guards: readonly Lit[];
  /** At most 30. Constants are allowed. */
  lits: readonly Lit[];
  /** Bit `i` of a case is the value of `lits[i]`. */
  cases: ArrayLike<number>;
}

/** The technique "go through the cases that still fit, and keep what they agree on". */
export function splitCases(model: Model, tier: Tier, inWhatIfs: boolean, splits: () => CaseSplit[]): void {
  model.technique({ tier, inWhatIfs, start: (knowledge) => propagator(knowledge, splits()) });
}

function propagator(knowledge: Knowledge, splits: CaseSplit[]): Propagator {
  const count = splits.reduce((sum, { guards, lits }) => sum + guards.length + 2 * lits.length, 0);
  const watches = knowledge.arena.ints(count);
  /** For each watch, its split, and its bit there (0 for a guard). */
  const owners = knowledge.arena.ints(count);
  const bits = knowledge.arena.ints(count);
  const unmet = knowledge.arena.ints(splits.length);
  let watched = 0;
  const watch = (owner: number, lit: Lit, bit: number): void => {
    watches[watched] = lit;
    owners[watched] = owner;
    bits[watched++] = bit;
  };
  splits.forEach(({ guards, lits }, owner) => {
    unmet[owner] = guards.length;
    for (const guard of guards) watch(owner, guard, 0);
    for (let slot = 0; slot < lits.length; slot++) {
      watch(owner, lits[slot], 1 << slot);
      watch(owner, not(lits[slot]), ~(1 << slot));
    }
  });
  const ones = knowledge.arena.ints(splits.length);
  const zeros = knowledge.arena.ints(splits.length);
  const isDue = knowledge.arena.ints(splits.length);
  const due: number[] = [];

  const record = (index: number, sign: number): void => {
    const bit = bits[index];
    if (bit === 0) unmet[owners[index]] -= sign;
    else if (bit > 0) ones[owners[index]] ^= bit;
    else zeros[owners[index]] ^= ~bit;
  };

  const conclude = (owner: number): void => {
    const { rule, anchor, guards, lits, cases } = splits[owner];
    const values = ones[owner];
    const known = values | zeros[owner];
    const open = ~known & ((1 << lits.length) - 1);
    let canBeTrue = 0;
    let canBeFalse = 0;
    for (let index = 0; index < cases.length; index++) {
      if ((cases[index] & known) !== values) continue;
      canBeTrue |= cases[index];
      canBeFalse |= ~cases[index];
      if ((canBeTrue & canBeFalse & open) === open) return;
    }
    const reasons = knowledge.explaining ? [...guards] : NO_REASONS;
    for (let slot = 0; knowledge.explaining && slot < lits.length; slot++)
      if ((known >> slot) & 1) reasons.push(being(lits[slot], ((values >> slot) & 1) === 1));
    if ((canBeTrue | canBeFalse) === 0) return knowledge.imply(FALSE, rule, anchor, reasons);
    for (let slot = 0; slot < lits.length; slot++) {
      if (((open & ~canBeTrue) >> slot) & 1) knowledge.imply(not(lits[slot]), rule, anchor, reasons);
      else if (((open & ~canBeFalse) >> slot) & 1) knowledge.imply(lits[slot], rule, anchor, reasons);
    }
  };

  return {
    watches,
    notice(index) {
      record(index, 1);
      const owner = owners[index];
      if (isDue[owner] || unmet[owner] > 0) return;
      isDue[owner] = 1;
      due.push(owner);
    },
    forget: (index) => record(index, -1),
    // A split that fell due in a what-if may still be listed afterwards. Looking at it again does no harm.
    settle() {
      for (const owner of due) {
        isDue[owner] = 0;
        if (unmet[owner] === 0) conclude(owner);
      }
      due.length = 0;
    },
  };
}

/** For each case that some facts leave, the values that it gives to the literals that are not known. */
export function casesLeft({ lits, cases }: Pick<CaseSplit, "lits" | "cases">, facts: readonly Lit[]): Lit[][] {
  const isKnown = (lit: Lit): boolean => lit === TRUE || facts.includes(lit);
  return Array.from(cases, (bits) => lits.map((lit, slot) => being(lit, ((bits >> slot) & 1) === 1)))
    .filter((way) => !way.some((lit) => isKnown(not(lit))))
    .map((way) => way.filter((lit) => !isKnown(lit)));
}
