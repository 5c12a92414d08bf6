import { not, type Lit } from "../../solver/literal.js";
import { Field, type Model } from "../../solver/model/model.js";
import type { Reason } from "../../solver/propagation/trail.js";
import { costOf } from "../score.js";

/** The deducer keeps the first reason that it meets for a fact. This looks through the easiest rules for a plainer one. */
export class Shortcuts {
  /** For each fact that has a meaning, the clauses and counts that can call for it. */
  private constraints?: Map<Lit, number[]>;

  constructor(private readonly model: Model) {}

  /** The cheapest reason below `cost` that rests only on facts which are `atHand`. */
  find(lit: Lit, cost: number, atHand: (fact: Lit) => boolean): Reason | undefined {
    const { data, rules } = this.model;
    const isMove = this.model.isMove(lit);
    let best: Reason | undefined;
    for (const at of (this.constraints ??= this.index()).get(lit) ?? []) {
      const rule = rules[data[at + Field.Rule]];
      // A move is always told, and a rule that costs nothing has no words for that.
      if (costOf(rule) >= cost || (isMove && rule.cost === 0)) continue;
      const from: Lit[] = [];
      // How far the others that are not false go to meet it. One escape is enough.
      let others = 0;
      for (let index = 0; index < data[at + Field.Length]; index++) {
        const other = data[at + Field.Literals + index];
        if (other === lit) continue;
        if (atHand(not(other))) from.push(not(other));
        else others += index < data[at + Field.Escapes] ? Infinity : 1;
      }
      const own = costOf(rule) + (rule.costPerFact ?? 0) * from.length;
      if (others >= data[at + Field.Bound] || own >= cost) continue;
      best = { rule, anchor: data[at + Field.Anchor], side: data[at + Field.Many] ? "many" : "few", from };
      cost = own;
    }
    return best;
  }

  private index(): Map<Lit, number[]> {
    const { model } = this;
    const constraints = new Map<Lit, number[]>();
    for (const { first, count } of model.blocks)
      for (let lit = first; lit < first + 2 * count; lit++) constraints.set(lit, []);
    for (const { from, to } of model.spansOf(0)) {
      const { data } = model;
      for (let at = from; at < to; at += Field.Literals + data[at + Field.Length]) {
        for (const lit of data.subarray(at + Field.Literals, at + Field.Literals + data[at + Field.Length]))
          constraints.get(lit)?.push(at);
      }
    }
    return constraints;
  }
}
