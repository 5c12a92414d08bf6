import { SolverAbortError } from "../../../util/errors.js";
import type { Deadline } from "../../budget.js";
import { not, TRUE, type Lit } from "../../literal.js";
import { ALL_TIERS, type Span } from "../../model/constraint-store.js";
import type { Model } from "../../model/model.js";
import type { Sat } from "../sat.js";
import { writeCnf, type Cnf } from "./cnf.js";
import { cut, type Values } from "./cuts.js";
import { guarded, MiniSat } from "./minisat.js";

/** A MiniSat that holds the rules of a board, and serves one of its puzzles after another. */
interface Kept {
  miniSat: MiniSat;
  /** What it holds for good, and in how many clauses. */
  lasting: readonly Span[];
  clauses: number;
  /** The life of the model that it serves, and the condition of all that life's own clauses. */
  life: number;
  current: Lit;
}

let kept: Kept | undefined;

/** Earlier puzzles leave clauses behind, switched off. So many are cheaper to keep than a fresh start is. */
function mostLeftBehind(boardClauses: number): number {
  return Math.min(3 * boardClauses, 50_000);
}

/**
 * The second opinion: MiniSat as packaged by logic-solver, on plain clauses, with graph constraints added as cuts
 * whenever a solution breaks them. It shares no search or propagation with the built-in engine.
 *
 * Giving it a clause costs more than most proofs spend on that clause. So in a run of puzzles the board's clauses are
 * given once, and a puzzle's own bind only under a condition that is then made false for good.
 */
export class LogicSolver implements Sat, Cnf {
  private miniSat!: MiniSat;
  /** Part of every assumption, and the condition of every clause. */
  private current = TRUE;
  private values: Values = () => false;

  constructor(
    private readonly model: Model,
    private readonly deadline: Deadline,
  ) {
    const spans = model.spansOf(ALL_TIERS);
    const lasting = spans.filter((span) => model.isLasting(span));
    const isTaken = kept?.life === model.life && kept.lasting[0] === lasting[0];
    const shares = model.life > 0 && !isTaken && lasting.length > 0;
    guarded(() => {
      if (shares) this.takeOver(lasting);
      else this.miniSat = new MiniSat(model.variableCount);
      writeCnf(model, shares ? spans.filter((span) => !model.isLasting(span)) : spans, this);
    });
  }

  private takeOver(lasting: readonly Span[]): void {
    const { life, variableCount } = this.model;
    const last = kept;
    kept = undefined;
    const fits =
      last?.lasting.length === lasting.length &&
      last.lasting.every((span, index) => span === lasting[index]) &&
      last.miniSat.modelVariables >= variableCount &&
      last.miniSat.clauses - last.clauses < mostLeftBehind(last.clauses);
    this.miniSat = fits ? last.miniSat : new MiniSat(variableCount);
    if (fits) this.clause([not(last.current)]);
    else writeCnf(this.model, lasting, this);
    const { miniSat } = this;
    this.current = this.variable();
    kept = { miniSat, lasting, clauses: fits ? last.clauses : miniSat.clauses, life, current: this.current };
  }

  variable(): Lit {
    return this.miniSat.variable();
  }

  clause(lits: readonly Lit[]): void {
    const { miniSat, model } = this;
    if (lits.includes(TRUE)) return;
    if ((miniSat.clauses & 0xfff) === 0) this.deadline.check();
    if (miniSat.bytes > model.spareMemory) {
      const limit = `the ${model.maxMemory} MB of memory that one puzzle may take`;
      throw new SolverAbortError(`logic-solver needs more than ${limit}; try --solver builtin, or raise --max-memory`);
    }
    miniSat.clause([...lits, not(this.current)]);
  }

  require(clause: readonly Lit[]): void {
    guarded(() => this.clause(clause));
  }

  solve(assumptions: readonly Lit[] = []): boolean {
    return guarded(() => {
      if (assumptions.length === 0) return this.search(this.current, []);
      // It takes a single assumption, so one fresh variable stands for them all.
      const all = this.variable();
      this.miniSat.clause([not(all), this.current]);
      const found = this.search(all, assumptions);
      this.miniSat.clause([not(all)]);
      return found;
    });
  }

  holds(lit: Lit): boolean {
    return this.values(lit);
  }

  /** A solution in which `all` is true, and with it what is wanted. */
  private search(all: Lit, wanted: readonly Lit[]): boolean {
    const demand = (lits: readonly Lit[]): void => lits.forEach((lit) => this.clause([not(all), lit]));
    // A few chosen digits rule out the many others, which then need no clauses.
    const chosen = wanted.filter((lit) => (lit & 1) === 0);
    const isChoice = 4 * chosen.length <= wanted.length && chosen.length > 0;
    demand(isChoice ? chosen : wanted);
    for (;;) {
      this.deadline.check();
      const values = this.miniSat.solve(all);
      if (!values) return false;
      const before = this.miniSat.clauses;
      if (wanted.every(values)) for (const constraint of this.model.graphs) cut(constraint, values, this);
      else demand(wanted);
      if (this.miniSat.clauses > before) continue;
      this.values = values;
      return true;
    }
  }
}
