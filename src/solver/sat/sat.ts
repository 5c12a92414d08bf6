import type { Deadline } from "../budget.js";
import { being, not, type Lit } from "../literal.js";
import type { Model } from "../model/model.js";

/** Facts about a model: answers that are the same whichever solver is asked and however it searches. */
export class Oracle {
  constructor(private readonly sat: Sat) {}

  /** Adds a clause for good. */
  require(clause: readonly Lit[]): void {
    this.sat.require(clause);
  }

  possible(given: readonly Lit[] = []): boolean {
    return this.sat.solve(given);
  }

  /**
   * Grants each preference in turn if a solution with it remains. Returns, for each, the preference or its negation; null if
   * `given` has no solution. Preferring a value of every answer variable yields the first solution in that order.
   */
  solveLexicographic(preferences: readonly Lit[], given: readonly Lit[] = []): Lit[] | null {
    if (!this.sat.solve(given, preferences)) return null;
    const fixed = [...given];
    for (const preference of preferences) {
      fixed.push(preference);
      if (!this.sat.holds(preference) && !this.sat.solve(fixed)) fixed[fixed.length - 1] = not(preference);
    }
    return fixed.slice(given.length);
  }

  /** The true literal of each variable if all solutions agree on them, else null. It uses the oracle up. */
  sole(variables: readonly Lit[]): Lit[] | null {
    if (!this.sat.solve()) return null;
    const found = variables.map((lit) => being(lit, this.sat.holds(lit)));
    this.sat.require(found.map(not));
    return this.sat.solve() ? null : found;
  }
}

/** A complete search over a model. Which solution it finds is its own affair, so generators use `Oracle` instead. */
export interface Sat {
  /** Adds a clause for good. */
  require(clause: readonly Lit[]): void;
  /**
   * Whether a solution exists in which the assumptions are true. Throws `TimeoutError` rather than guess. It may try
   * the `preferred` literals first, in their order.
   */
  solve(assumptions?: readonly Lit[], preferred?: readonly Lit[]): boolean;
  /** Tries to prove in turn that these literals hold in every solution. It changes no answer, but can speed the next. */
  proveInTurn?(lits: readonly Lit[]): void;
  /** A literal's value in the last solution found. */
  holds(lit: Lit): boolean;
}

/** Up to `most` different solutions, each of which is then ruled out. */
export function findSolutions<Solution>(
  sat: Sat,
  encoding: { encode(solution: Solution): Lit[]; decode(holds: (lit: Lit) => boolean): Solution },
  most: number,
  check?: (solution: Solution) => void,
): Solution[] {
  const found: Solution[] = [];
  while (found.length < most && sat.solve()) {
    const solution = encoding.decode((lit) => sat.holds(lit));
    check?.(solution);
    found.push(solution);
    sat.require(encoding.encode(solution).map(not));
  }
  return found;
}

export type SatFactory = (model: Model, deadline: Deadline) => Sat;
