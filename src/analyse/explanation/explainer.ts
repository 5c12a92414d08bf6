import { ordersTechnique } from "../../formats/id.js";
import type { Puzzle } from "../../genre/genre.js";
import type { Deducer, Goal } from "../../solver/deducer/deducer.js";
import { Path } from "../../solver/deducer/path.js";
import type { Lit } from "../../solver/literal.js";
import type { Toolkit } from "../toolkit.js";
import { keepOneWhatIf } from "../what-ifs.js";
import { Arguer } from "./arguer.js";
import { Facts } from "./facts.js";

/** One puzzle's solving path, with the means to tell it. */
export class Explainer {
  readonly deducer: Deducer;
  readonly facts: Facts;
  readonly arguer: Arguer;
  private readonly goal: Goal;

  /** `isWritten` says whether the reader's own marks show a fact, which then needs no argument. */
  constructor(
    private readonly toolkit: Toolkit,
    puzzle: Puzzle,
    solution: unknown,
    isWritten?: (lit: Lit) => boolean,
  ) {
    ({ deducer: this.deducer, goal: this.goal } = toolkit.deducer(puzzle, solution));
    this.facts = new Facts(puzzle, this.deducer.model);
    this.arguer = new Arguer(this.deducer.trail, this.facts, ordersTechnique(puzzle), isWritten);
  }

  /**
   * The waves from some known facts on. Of several what-ifs only one is taken, and one that is `wanted` if there is any.
   * A whole explanation must want none, since ids depend on its choice.
   */
  *waves(known: readonly Lit[] = [], wanted?: (lit: Lit) => boolean): Generator<{ moves: Lit[]; isSupposed: boolean }> {
    const { deducer, arguer } = this;
    for (const wave of new Path(deducer, this.toolkit.genreModel.lookahead, this.goal, known).waves()) {
      const isSupposed = wave.by !== "rules";
      const better = isSupposed ? wave.moves.filter(({ lit }) => wanted?.(lit)) : [];
      if (better.length > 0) wave.moves = better;
      if (isSupposed) arguer.suppose(wave, wave.whatIf && keepOneWhatIf(deducer, wave, wave.whatIf));
      yield { moves: wave.moves.map(({ lit }) => lit), isSupposed };
    }
  }
}
