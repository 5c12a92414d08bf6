import type { Mark } from "../board/marks.js";
import type { Point } from "../board/types.js";
import type { LookaheadLimits } from "../solver/deducer/lookahead.js";
import type { Lit } from "../solver/literal.js";
import type { Model } from "../solver/model/model.js";
import type { Oracle } from "../solver/sat/sat.js";
import type { Editing } from "./editing.js";
import type { Puzzle } from "./genre.js";

/** How a model's variables spell a solution. */
export interface Encoding<Solution> {
  /** The true literal of each answer variable, always in one order. Two solutions differ exactly if these do. */
  encode(solution: Solution): Lit[];
  decode(holds: (lit: Lit) => boolean): Solution;
  /** The true literals that what-ifs may establish, if those are not the ones from `encode`. */
  targets?(solution: Solution): Lit[];
}

/** Gives facts about a model. Ask it only about answer variables and clues, or the encoding becomes part of the id. */
export type OracleFactory = (model: Model) => Oracle;

/** A genre's rules for the solvers and its techniques for the deducer. */
export interface GenreModel<
  Clues = unknown,
  Solution = unknown,
  Parts extends Encoding<Solution> = Encoding<Solution>,
> {
  /** Exactly the written rules. The SAT proof sees no technique. */
  rules(model: Model, puzzle: Puzzle<Clues>): Parts;
  /** Named, redundant constraints, which must hold in every solution: none may assume that it is unique. */
  techniques?(model: Model, puzzle: Puzzle<Clues>, parts: Parts): void;
  /**
   * The rules and techniques in a form of which `Model.once` keeps more, for a search that asks only how far a level
   * gets. From what follows at the start, every rule and what-if must find the same as under the usual form, in the same
   * number of rounds. The order of the facts and their reasons may differ, so nothing is rated by it.
   */
  rough?(model: Model, puzzle: Puzzle<Clues>): Encoding<Solution>;
  lookahead: LookaheadLimits;
  /** For `complete`. A genre whose rules leave no clue free to add has none. */
  editing?: Editing<Clues, Solution>;
  /** True literals that a full search may establish in this order, if it may not start just anywhere, as under fog. */
  trials?(puzzle: Puzzle<Clues>, solution: Solution, parts: Parts, oracle: OracleFactory): Lit[];
  /** In a genre with fog: the cells still hidden if only those marks lift it that the clues in sight force. */
  fogged?(puzzle: Puzzle<Clues>, marks: readonly Mark[], oracle: OracleFactory): Point[];
  /** What else `verify` demands of a unique puzzle: the fault, or null. */
  audit?(puzzle: Puzzle<Clues>, solution: Solution, oracle: OracleFactory): string | null;
}
