import { Cost } from "../budget.js";
import { FALSE, TRUE, type Lit } from "../literal.js";
import { grown, ints } from "../memory.js";
import { ConstraintStore, type Block } from "./constraint-store.js";
import type { CodedTechnique, GraphConstraint, Meaning, Rule } from "./vocabulary.js";

/**
 * Clauses and counts share one form: "one of the escapes is true, or at least `bound` of the other literals are".
 * Each is a header with these fields, then its escapes, then the rest. Its offset in `Model.data` is its name.
 * Here and elsewhere the inner loops' constants are enums because the bundler inlines those, and not plain constants.
 */
export const enum Field {
  Length = 0,
  Bound = 1,
  Escapes = 2,
  Rule = 3,
  Anchor = 4,
  /** 1 if breaking it means "too many". */
  Many = 5,
  Literals = 6,
}

/** Its counter must fit 32 bits. */
const LONGEST_COUNT = 130_000;

export interface ModelOptions {
  /** Who will read the model. */
  reader: "sat" | "deducer";
  /** Gives each clue a switch, so that it can be taken away. */
  switchable?: boolean;
}

/** A puzzle's rules as constraints on boolean variables. State a rule with `under`, then add its constraints. */
export class Model extends ConstraintStore {
  readonly reader: ModelOptions["reader"];
  readonly switchable: boolean;
  readonly switches = new Map<number, Lit>();
  /**
   * Set where each variable is one choice of many, and all bear on all, as in sudoku. A search then does better by
   * making choices than by ruling them out, and by a long memory of its conflicts.
   */
  isDense = false;
  /**
   * Set so that a used deducer rates exactly as a new one would. The kit sets it. The other genres' ids are bound to
   * the scores that they get without.
   */
  renewsPropagators = false;

  private anchor = 0;
  private readonly conditions = ints(15);
  private conditionCount = 0;

  constructor({ reader, switchable = false }: ModelOptions) {
    super();
    this.reader = reader;
    this.switchable = switchable;
  }

  override clear(): void {
    super.clear();
    this.conditionCount = 0;
    if (this.switchable) this.switches.clear();
  }

  variable(): Lit {
    return this.allot(1);
  }

  variables(count: number, meaning?: Meaning): Lit[] {
    const first = this.allot(count);
    if (meaning) {
      const moves = meaning.moves ?? (meaning.spot ? "both" : "none");
      this.stated.blocks.push({ first, count, meaning, moves });
    }
    const lits: Lit[] = [];
    for (let index = 0; index < count; index++) lits.push(first + 2 * index);
    return lits;
  }

  /** "The clue with this key is printed", for use in `when`. Never rely on a clue being absent. */
  clue(key: number): Lit {
    if (this.inSection) throw new Error("What is stated once must not depend on a clue.");
    if (!this.switchable) return TRUE;
    let lit = this.switches.get(key);
    if (lit === undefined) this.switches.set(key, (lit = this.variable()));
    return lit;
  }

  /** The constraints that follow come from this rule at this place. Ends earlier `when`s. */
  under(rule: Rule, anchor = 0): this {
    if (this.rule < 0 || this.rules[this.rule] !== rule) this.turnTo(rule);
    this.anchor = anchor;
    this.conditionCount = 0;
    return this;
  }

  /** The constraints that follow bind only if this is true too. */
  when(condition: Lit): this {
    if (this.conditionCount === this.conditions.length) throw new RangeError("Too many conditions on one rule.");
    if (condition !== TRUE) this.conditions[this.conditionCount++] = condition;
    return this;
  }

  /** At least one of up to four literals is true. */
  clause(a: Lit, b = FALSE, c = FALSE, d = FALSE): this {
    if (a === TRUE || b === TRUE || c === TRUE || d === TRUE) return this;
    let at = this.open(4);
    if (at < 0) return this;
    const data = this.data;
    if (a !== FALSE) data[at++] = a;
    if (b !== FALSE) data[at++] = b;
    if (c !== FALSE) data[at++] = c;
    if (d !== FALSE) data[at++] = d;
    return this.close(at, 1, 0);
  }

  implies(premise: Lit, conclusion: Lit): this {
    return this.clause(premise ^ 1, conclusion);
  }

  same(a: Lit, b: Lit): this {
    return this.implies(a, b).implies(b, a);
  }

  /** `differ` is true exactly when `a` and `b` differ. */
  xor(differ: Lit, a: Lit, b: Lit): this {
    this.clause(differ ^ 1, a, b).clause(differ ^ 1, a ^ 1, b ^ 1);
    return this.clause(differ, a ^ 1, b).clause(differ, a, b ^ 1);
  }

  anyOf(lits: readonly Lit[]): this {
    return this.count(1, lits, 0);
  }

  atLeast(bound: number, lits: readonly Lit[]): this {
    return this.count(bound, lits, 0);
  }

  atMost(bound: number, lits: readonly Lit[]): this {
    return this.count(lits.length - bound, lits, 1);
  }

  exactly(count: number, lits: readonly Lit[]): this {
    return this.atLeast(count, lits).atMost(count, lits);
  }

  graph(constraint: GraphConstraint): void {
    this.stated.graphs.push(constraint);
    if (constraint.kind === "connected") this.nodes += constraint.members.length;
  }

  technique(technique: CodedTechnique): void {
    this.stated.coded.push(technique);
  }

  /** The block that gives a literal its meaning. */
  blockOf(lit: Lit): Block | undefined {
    return this.blocks.find(({ first, count }) => lit >= first && lit < first + 2 * count);
  }

  /** Whether learning this literal is a step of the solving path. */
  isMove(lit: Lit): boolean {
    const block = this.blockOf(lit);
    return block !== undefined && (block.moves === "both" || (block.moves === "true" && (lit & 1) === 0));
  }

  private count(bound: number, lits: readonly Lit[], negate: 0 | 1): this {
    if (lits.length > LONGEST_COUNT) throw new RangeError("Too many literals in one constraint.");
    let at = this.open(lits.length);
    if (at < 0) return this;
    const first = at;
    const { data } = this;
    for (let index = 0; index < lits.length; index++) {
      const lit = lits[index] ^ negate;
      if (lit === TRUE) bound--;
      else if (lit !== FALSE) data[at++] = lit;
    }
    if (bound <= 0) return this;
    return bound > at - first ? this.close(first, 1, negate) : this.close(at, bound, negate);
  }

  /** Starts a constraint. Returns where its own literals go, or -1 if its conditions can never hold. */
  private open(length: number): number {
    let at = this.end + Field.Literals;
    const needed = at + this.conditionCount + length;
    if (needed > this.data.length) this.grow(needed);
    for (let i = 0; i < this.conditionCount; i++) {
      if (this.conditions[i] === FALSE) return -1;
      this.data[at++] = this.conditions[i] ^ 1;
    }
    return at;
  }

  /** The room is never more than the memory limit allows, so that a model which fills it is refused here. */
  private grow(needed: number): void {
    this.checkMemory(Cost.Word * (needed - this.end));
    this.data = grown(this.data, needed, this.end + Math.floor(this.spareMemory / Cost.Word));
  }

  private close(end: number, bound: number, many: 0 | 1): this {
    const { data, end: at } = this;
    data[at + Field.Length] = end - at - Field.Literals;
    data[at + Field.Bound] = bound;
    // In a clause an escape is a literal like any other.
    data[at + Field.Escapes] = bound === 1 ? 0 : this.conditionCount;
    data[at + Field.Rule] = this.rule;
    data[at + Field.Anchor] = this.anchor;
    data[at + Field.Many] = many;
    this.end = end;
    return this;
  }
}
