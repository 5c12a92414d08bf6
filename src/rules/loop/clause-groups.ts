import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import { Field, type Model } from "../../solver/model/model.js";
import type { Tier } from "../../solver/model/vocabulary.js";
import { flatten } from "../../util/arrays.js";

/** An entry is the other literals of a clause, filled up to so many with `FALSE`. */
export const enum Entry {
  Length = 4,
}

/** All ways to choose so many of some literals. */
function choices(lits: readonly Lit[], count: number): Lit[][] {
  if (count === 0) return [[]];
  return flatten(lits.map((lit, at) => choices(lits.slice(at + 1), count - 1).map((rest) => [lit, ...rest])));
}

/** A model's constraints of one tier as clauses. Those of a count find the same as it does, and as soon. */
function clausesOf(model: Model, tier: number): Lit[][] {
  const clauses: Lit[][] = [];
  for (const { from, to } of model.spansOf(tier)) {
    const { data } = model;
    for (let at = from; at < to; at += Field.Literals + data[at + Field.Length]) {
      const lits: Lit[] = [];
      for (let own = 0; own < data[at + Field.Length]; own++) lits.push(data[at + Field.Literals + own]);
      if (data[at + Field.Bound] === 1) clauses.push(lits);
      else {
        const escapes = lits.splice(0, data[at + Field.Escapes]);
        for (const some of choices(lits, lits.length - data[at + Field.Bound] + 1)) clauses.push(escapes.concat(some));
      }
    }
  }
  return clauses;
}

/**
 * The short clauses of a model that has a switch for every clue there could be, grouped by those switches, so that only
 * the clues in force cost any time. Clauses without a switch are the group of `TRUE`.
 *
 * A group has a part for each list that it adds to. List `2 * lit` has what `lit` tightens at the lowest tier, and the
 * next one what it tightens at the others.
 */
export class ClauseGroups {
  readonly entries: Int32Array;
  /** (list, first entry, end of entries) for each part. */
  readonly parts: Int32Array;
  /** The parts of a literal's group lie from `firstPart[lit]` up to `firstPart[lit + 1]`. */
  readonly firstPart: Int32Array;
  /** By list, how many groups add to it. */
  readonly room: Int32Array;

  constructor(model: Model, highest: Tier) {
    const count = 2 * model.variableCount;
    const switches = new Set(model.switches.values());
    const groups = new Map<Lit, Map<number, Lit[]>>();
    const enter = (guard: Lit, lit: Lit, tier: number, clause: readonly Lit[]): void => {
      const lists = groups.get(guard) ?? new Map<number, Lit[]>();
      const list = 2 * lit + Math.min(tier, 1);
      const own = lists.get(list) ?? [];
      const end = own.length + Entry.Length;
      for (const other of clause) if (other !== not(guard) && other !== not(lit)) own.push(other);
      if (own.length > end) throw new RangeError("A clause is too long for its group.");
      while (own.length < end) own.push(FALSE);
      groups.set(guard, lists.set(list, own));
    };
    for (let tier = 0; tier <= highest; tier++) {
      for (const clause of clausesOf(model, tier)) {
        const guards = clause.map(not).filter((lit) => switches.has(lit));
        const lits = clause.map(not).filter((lit) => !switches.has(lit));
        // A clause with one literal is due as soon as its switches are on.
        for (const guard of guards.length > 0 ? guards : [TRUE])
          for (const lit of lits.length > 1 ? lits : [TRUE]) enter(guard, lit, tier, clause);
      }
    }

    const entries: Lit[] = [];
    const parts: number[] = [];
    this.firstPart = new Int32Array(count + 1);
    this.room = new Int32Array(2 * count);
    for (let guard = 0; guard < count; guard++) {
      groups.get(guard)?.forEach((own, list) => {
        parts.push(list, entries.length, entries.length + own.length);
        for (const lit of own) entries.push(lit);
        this.room[list]++;
      });
      this.firstPart[guard + 1] = parts.length;
    }
    this.entries = Int32Array.from(entries);
    this.parts = Int32Array.from(parts);
  }
}
