import { FALSE, not, TRUE, type Lit } from "../../literal.js";
import type { Span } from "../../model/constraint-store.js";
import { Field, type Model } from "../../model/model.js";

/** Where plain clauses go. */
export interface Cnf {
  variable(): Lit;
  clause(lits: readonly Lit[]): void;
}

/** Writes some of a model's clauses and counts as plain clauses. */
export function writeCnf({ data }: Model, spans: readonly Span[], cnf: Cnf): void {
  for (const { from, to } of spans) {
    for (let at = from; at < to; at += Field.Literals + data[at + Field.Length]) {
      const all = [...data.subarray(at + Field.Literals, at + Field.Literals + data[at + Field.Length])];
      const escapes = data[at + Field.Escapes];
      writeAtLeast(cnf, data[at + Field.Bound], all.slice(escapes), all.slice(0, escapes));
    }
  }
}

/** One of the escapes is true, or at least `bound` of the literals are. */
function writeAtLeast(cnf: Cnf, bound: number, lits: readonly Lit[], escapes: readonly Lit[]): void {
  if (bound === 1) return cnf.clause([...escapes, ...lits]);
  const slack = lits.length - bound;
  if (slack <= 1 ? lits.length <= 12 : lits.length <= 6) {
    // Of any `slack + 1` literals, one is true.
    const choose = (from: number, chosen: Lit[]): void => {
      if (chosen.length > slack) return cnf.clause([...escapes, ...chosen]);
      for (let next = from; next < lits.length; next++) choose(next + 1, [...chosen, lits[next]]);
    };
    return choose(0, []);
  }
  // A sequential counter: `failed[k]` is forced once k of the literals so far are false. Counts too low to matter
  // with the literals that remain are left out.
  let failed: Lit[] = [TRUE];
  lits.forEach((lit, index) => {
    const next: Lit[] = [TRUE];
    for (let count = Math.max(1, index + 2 - bound); count <= Math.min(slack, index + 1); count++) {
      next[count] = cnf.variable();
      cnf.clause([not(failed[count] ?? FALSE), next[count]]);
      cnf.clause([not(failed[count - 1] ?? FALSE), lit, next[count]]);
    }
    cnf.clause([...escapes, not(failed[slack] ?? FALSE), lit]);
    failed = next;
  });
}
