import type { Deadline } from "../../budget.js";
import { not, TRUE, type Lit } from "../../literal.js";
import { ALL_TIERS } from "../../model/constraint-store.js";
import type { Model } from "../../model/model.js";
import { Network } from "../../propagation/network.js";
import { ASSUMED, Trail } from "../../propagation/trail.js";
import type { Sat } from "../sat.js";
import { ActivityOrder } from "./activity.js";
import { ConflictAnalysis } from "./analysis.js";
import { ClauseStore } from "./clause-store.js";

const RESTART_UNIT = 100;
const [MEMORY, LONG_MEMORY] = [0.93, 0.998];
const FIRST_CLAUSE_LIMIT = 3000;
/** How many steps of a proof may wait for later ones. Each costs a probe in vain. */
const MOST_SKIPS = 64;
const NONE: readonly Lit[] = [];

/** The built-in solver: incremental conflict-driven clause learning after MiniSat, with native counts and graphs. */
export class Engine implements Sat {
  private readonly trail: Trail;
  private readonly network: Network;
  private readonly store: ClauseStore;
  private readonly order: ActivityOrder;
  private readonly analysis: ConflictAnalysis;
  private readonly level: Int32Array;
  /** Each variable's last value, tried first when branching on it. */
  private readonly phase: Int32Array;
  /** If not, true is always tried first. */
  private readonly keepsPhase: boolean;
  private readonly solution: Int32Array;
  /** The trail's size before each decision. */
  private readonly decisions: number[] = [];
  /** The assumptions of the last call; as many of them as there are decisions are still in place. */
  private assumed: Lit[] = [];
  private contradictory = false;
  /** Decisions so far. A long search need not have conflicts, so the clock is read by these. */
  private steps = 0;
  private clauseLimit = FIRST_CLAUSE_LIMIT;

  constructor(
    model: Model,
    private readonly deadline: Deadline,
  ) {
    this.trail = new Trail(model);
    this.network = new Network(this.trail, ALL_TIERS);
    this.store = new ClauseStore(this.trail);
    this.order = new ActivityOrder(model.variableCount, model.arena, model.isDense ? LONG_MEMORY : MEMORY);
    this.keepsPhase = !model.isDense;
    this.level = model.arena.ints(model.variableCount);
    this.phase = model.arena.ints(model.variableCount);
    this.solution = model.arena.ints(model.variableCount);
    this.analysis = new ConflictAnalysis(this.trail, this.store, this.order, this.level);
    this.assert(TRUE);
  }

  require(clause: readonly Lit[]): void {
    this.backtrack(0);
    if (this.contradictory || clause.some((lit) => this.trail.isTrue(lit))) return;
    const open = [...new Set(clause.filter((lit) => this.trail.isOpen(lit)))];
    if (open.length === 0) this.contradictory = true;
    else if (open.length === 1) this.assert(open[0]);
    else this.store.add(open, 0, 0);
  }

  solve(assumptions: readonly Lit[] = [], preferred = NONE): boolean {
    this.deadline.check();
    let shared = 0;
    while (shared < assumptions.length && assumptions[shared] === this.assumed[shared]) shared++;
    this.backtrack(shared);
    this.assumed = assumptions.slice();
    for (let restart = 1; !this.contradictory; restart++) {
      if (this.store.count > this.clauseLimit || this.store.isFull) {
        this.backtrack(0);
        this.store.reduce(this.analysis.conflicts);
        this.clauseLimit = Math.max(this.clauseLimit, this.store.count + 1000) + 300;
      }
      // A fixed order is a poor way through a hard problem.
      const result = this.search(RESTART_UNIT * luby(restart), restart === 1 ? preferred : NONE);
      if (result !== null) return result;
      this.backtrack(assumptions.length);
    }
    return false;
  }

  proveInTurn(lits: readonly Lit[]): void {
    this.backtrack(0);
    for (const lit of lits) this.phase[lit >> 1] = (lit & 1) ^ 1;
    // A step that needs a search, such as a sum over a house, mostly follows from later ones that need none.
    for (let at = 0, skips = MOST_SKIPS; at < lits.length && skips > 0 && !this.contradictory; at++) {
      if (!this.trail.isOpen(lits[at])) continue;
      if (this.failsAtOnce(not(lits[at]))) this.assert(lits[at]);
      else skips--;
    }
    for (const lit of lits) {
      if (this.contradictory) return;
      if (!this.trail.isOpen(lit)) continue;
      if (!this.failsAtOnce(not(lit)) && this.solve([not(lit)])) return;
      this.backtrack(0);
      this.assert(lit);
    }
  }

  holds(lit: Lit): boolean {
    return this.solution[lit >> 1] !== (lit & 1);
  }

  /** Whether propagation alone refutes a literal at level 0. That needs no reasons, and no analysis. */
  private failsAtOnce(lit: Lit): boolean {
    this.decide(lit, false);
    const { failed } = this.trail;
    this.backtrack(0);
    return failed;
  }

  /** Null after `budget` conflicts, or when the store is full. Whatever it returns, the trail is left fully propagated. */
  private search(budget: number, preferred: readonly Lit[]): boolean | null {
    const { trail, decisions, assumed } = this;
    for (let wish = 0; ;) {
      if (trail.failed) {
        const lesson = decisions.length > 0 ? this.analysis.learn() : null;
        if (!lesson) {
          this.contradictory = true;
          return false;
        }
        const { clause, backTo, glue } = lesson;
        this.backtrack(backTo);
        this.propagate(clause[0], clause.length > 1 ? this.store.add(clause, glue, this.analysis.conflicts) : ASSUMED);
        budget = this.store.isFull ? 0 : budget - 1;
        wish = 0;
        continue;
      }
      if (budget <= 0) return null;
      while (wish < preferred.length && !trail.isOpen(preferred[wish])) wish++;
      const next =
        decisions.length < assumed.length
          ? assumed[decisions.length]
          : wish < preferred.length
            ? preferred[wish]
            : this.branch();
      if (next < 0) {
        for (let at = 0; at < trail.size; at++) this.solution[trail.lits[at] >> 1] = (trail.lits[at] & 1) ^ 1;
        return true;
      }
      if (trail.isTrue(not(next))) return false;
      // After `proveInTurn`, a whole answer is assumed that is true already.
      if (trail.isTrue(next)) decisions.push(trail.size);
      else this.decide(next, true);
    }
  }

  private decide(lit: Lit, explaining: boolean): void {
    if ((++this.steps & 63) === 0) this.deadline.check();
    this.decisions.push(this.trail.size);
    this.propagate(lit, ASSUMED, explaining);
  }

  private branch(): Lit {
    if (this.trail.size === this.level.length) return -1;
    for (let variable = this.order.pop(); variable >= 0; variable = this.order.pop()) {
      if (this.trail.isOpen(2 * variable)) return 2 * variable + (this.keepsPhase ? 1 - this.phase[variable] : 0);
    }
    return -1;
  }

  private assert(lit: Lit): void {
    this.propagate(lit, ASSUMED);
    this.contradictory ||= this.trail.failed;
  }

  /** Nobody asks for the reasons of what rests on no decision. */
  private propagate(lit: Lit, cause: number, explaining = this.decisions.length > 0): void {
    const { trail, network, store } = this;
    trail.explaining = explaining;
    const start = trail.size;
    trail.set(lit, cause);
    while (!trail.failed && network.head < trail.size) {
      network.advance(trail.size);
      store.advance();
      if (network.head === trail.size) network.settle(false);
    }
    for (let at = start; at < trail.size; at++) this.level[trail.lits[at] >> 1] = this.decisions.length;
  }

  private backtrack(level: number): void {
    if (this.decisions.length <= level) return;
    const { trail } = this;
    const size = this.decisions[level];
    for (let at = size; at < trail.size; at++) {
      const lit = trail.lits[at];
      this.phase[lit >> 1] = (lit & 1) ^ 1;
      this.order.restore(lit >> 1);
    }
    this.network.rewind(size);
    this.store.head = Math.min(this.store.head, size);
    trail.shrink(size);
    this.decisions.length = level;
  }
}

/** 1, 1, 2, 1, 1, 2, 4, … from index 1. */
function luby(index: number): number {
  const half = 1 << (31 - Math.clz32(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}
