import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import { IntStack } from "../../solver/memory.js";
import { Field, type Model } from "../../solver/model/model.js";
import type { Tier } from "../../solver/model/vocabulary.js";

/** An entry is the other literals of a clause, filled up to so many with `FALSE`. */
export const enum Entry {
  Length = 4,
}

/** An entry before it is sorted. A large board has some 100,000, so they lie in one array of integers. */
const enum Row {
  Group = 0,
  List = 1,
  Entry = 2,
  Length = 6,
}

/**
 * Visits a model's constraints of one tier as clauses, all in one array. A count that can spare n literals needs one of
 * any n + 1. Those clauses find the same as it does, and as soon.
 */
function eachClause(model: Model, tier: number, visit: (clause: readonly Lit[]) => void): void {
  const spans = model.spansOf(tier);
  const { data } = model;
  const clause: Lit[] = [];
  const choose = (from: number, to: number, count: number): void => {
    if (count === 0) return visit(clause);
    for (let at = from; at + count <= to; at++) {
      clause.push(data[at]);
      choose(at + 1, to, count - 1);
      clause.pop();
    }
  };
  for (const { from, to } of spans) {
    for (let at = from; at < to; at += Field.Literals + data[at + Field.Length]) {
      const first = at + Field.Literals;
      const own = first + data[at + Field.Escapes];
      const end = first + data[at + Field.Length];
      for (let escape = first; escape < own; escape++) clause.push(data[escape]);
      choose(own, end, end - own - data[at + Field.Bound] + 1);
      while (clause.length > 0) clause.pop();
    }
  }
}

/** A row for each switch of each clause, and each literal that tightens it. */
function rowsOf(model: Model, highest: Tier): IntStack {
  const isSwitch = new Uint8Array(2 * model.variableCount);
  for (const lit of model.switches.values()) isSwitch[lit] = 1;
  const rows = new IntStack(model.arena);
  const enter = (group: Lit, lit: Lit, tier: number, clause: readonly Lit[]): void => {
    const end = rows.length + Row.Length;
    rows.push(group);
    rows.push(2 * lit + Math.min(tier, 1));
    for (const other of clause) if (other !== not(group) && other !== not(lit)) rows.push(other);
    if (rows.length > end) throw new RangeError("A clause is too long for its group.");
    while (rows.length < end) rows.push(FALSE);
  };
  for (let tier = 0; tier <= highest; tier++) {
    eachClause(model, tier, (clause) => {
      const groups: Lit[] = [];
      const lits: Lit[] = [];
      for (const lit of clause) (isSwitch[not(lit)] ? groups : lits).push(not(lit));
      // A clause with one literal is due as soon as its switches are on.
      for (const group of groups.length > 0 ? groups : [TRUE])
        for (const lit of lits.length > 1 ? lits : [TRUE]) enter(group, lit, tier, clause);
    });
  }
  return rows;
}

/** A stable counting sort of the offsets of rows, by a field whose values are below `limit`. */
function sortedBy(field: Row, limit: number, rows: Int32Array, order: Int32Array): Int32Array {
  const next = new Int32Array(limit + 1);
  for (let at = 0; at < order.length; at++) next[rows[order[at] + field] + 1]++;
  for (let value = 0; value < limit; value++) next[value + 1] += next[value];
  const sorted = new Int32Array(order.length);
  for (let at = 0; at < order.length; at++) sorted[next[rows[order[at] + field]]++] = order[at];
  return sorted;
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
    const { data: rows, length } = rowsOf(model, highest);
    const asStated = new Int32Array(length / Row.Length).map((_, row) => Row.Length * row);
    const order = sortedBy(Row.Group, count, rows, sortedBy(Row.List, 2 * count, rows, asStated));

    const entries = (this.entries = new Int32Array(Entry.Length * order.length));
    const parts = new Int32Array(3 * order.length);
    this.firstPart = new Int32Array(count + 1);
    this.room = new Int32Array(2 * count);
    let used = 0;
    for (let group = 0, at = 0; group < count; group++) {
      for (let list = -1; at < order.length && rows[order[at] + Row.Group] === group; at++) {
        const row = order[at];
        const entry = Entry.Length * at;
        if (rows[row + Row.List] !== list) {
          list = parts[used] = rows[row + Row.List];
          parts[used + 1] = entry;
          used += 3;
          this.room[list]++;
        }
        for (let own = 0; own < Entry.Length; own++) entries[entry + own] = rows[row + Row.Entry + own];
        parts[used - 1] = entry + Entry.Length;
      }
      this.firstPart[group + 1] = used;
    }
    this.parts = parts.slice(0, used);
  }
}
