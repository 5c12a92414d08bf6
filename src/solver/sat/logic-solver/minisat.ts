// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./logic-solver.d.ts" />
import Logic from "logic-solver";
import { SolverAbortError } from "../../../util/errors.js";
import { MEGABYTE } from "../../budget.js";
import { FALSE, TRUE, type Lit } from "../../literal.js";
import type { Values } from "./cuts.js";

/** In bytes: MiniSat's fixed heap, and what logic-solver keeps beside it. */
const HEAP = 64 * MEGABYTE;
const [PER_VARIABLE, PER_CLAUSE, PER_LITERAL] = [100, 120, 8];

/** logic-solver, spoken to in our literals. Call it only inside `guarded`. */
export class MiniSat {
  clauses = 0;
  private readonly solver = new Logic.Solver();
  /** logic-solver's number for each variable. */
  private readonly numbers: number[] = [];
  private literals = 0;

  /** Its first variables are a model's. */
  constructor(readonly modelVariables: number) {
    while (this.numbers.length < modelVariables) this.variable();
    this.solver.require(this.term(TRUE));
  }

  get bytes(): number {
    return HEAP + PER_VARIABLE * this.numbers.length + PER_CLAUSE * this.clauses + PER_LITERAL * this.literals;
  }

  variable(): Lit {
    return 2 * (this.numbers.push(this.solver.getVarNum(`v${this.numbers.length}`)) - 1);
  }

  clause(lits: readonly Lit[]): void {
    this.clauses++;
    this.literals += lits.length;
    const terms = lits.filter((lit) => lit !== FALSE).map((lit) => this.term(lit));
    this.solver.require(terms.length === 0 ? this.term(FALSE) : Logic.or(terms));
  }

  /** The values of the model's variables in a solution where this literal is true. */
  solve(assumption: Lit): Values | null {
    const solution = assumption === TRUE ? this.solver.solve() : this.solver.solveAssuming(this.term(assumption));
    if (!solution) return null;
    const known = this.numbers.slice(0, this.modelVariables).map((number) => solution.evaluate(number));
    return (lit) => known[lit >> 1] === ((lit & 1) === 0);
  }

  private term(lit: Lit): number {
    return lit & 1 ? -this.numbers[lit >> 1] : this.numbers[lit >> 1];
  }
}

/** When its fixed heap is full, logic-solver prints to standard output and throws a string. */
export function guarded<T>(action: () => T): T {
  const { log } = console;
  console.log = () => undefined;
  try {
    return Logic.disablingAssertions(action);
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    throw new SolverAbortError("logic-solver ran out of its fixed 64 MB of memory; try --solver builtin");
  } finally {
    console.log = log;
  }
}
