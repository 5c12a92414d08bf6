// What the plain generator and the crafting search both do with a draft.
import type { Toolkit } from "../analyse/toolkit.js";
import type { Size } from "../board/types.js";
import type { Draft } from "../genre/generator.js";
import type { Difficulty } from "../genre/genre.js";
import type { Deducer, Goal } from "../solver/deducer/deducer.js";
import { powersAt } from "../solver/deducer/lookahead.js";

export type AnyDraft = Draft<unknown, unknown>;
export interface Finished extends AnyDraft {
  difficulty: Difficulty;
  /** The answer variables in the order in which rating found them. */
  order?: number[];
}

/** A draft with a deducer for it. */
export interface Studied {
  draft: AnyDraft;
  deducer: Deducer;
  goal: Goal;
}

/** With `switchable`, the deducer's clues can be switched off. With `roughly`, it can tell only what it reaches. */
export function study(toolkit: Toolkit, size: Size, draft: AnyDraft, switchable = false, roughly = false): Studied {
  toolkit.deadline.check();
  return {
    draft,
    ...toolkit.deducer({ genre: toolkit.genre.id, size, clues: draft.clues }, draft.solution, switchable, roughly),
  };
}

/** What `use` makes of a draft's deducer, which is released afterwards. */
export function withStudy<T>(toolkit: Toolkit, size: Size, draft: AnyDraft, use: (studied: Studied) => T): T {
  const studied = study(toolkit, size, draft);
  const result = use(studied);
  studied.deducer.release();
  return result;
}

/** The answer variables that the deducer has not found so far. */
export function undecidedIn({ genre }: Toolkit, { deducer: { trail }, goal }: Studied): number[] {
  const open: number[] = [];
  for (let index = 0; index < goal.answer.length; index++) {
    const lit = goal.answer[index];
    if (trail.failed || trail.isTrue(lit ^ 1)) throw new Error(`A ${genre.id} draft contradicts its solution.`);
    if (!trail.isTrue(lit)) open.push(index);
  }
  return open;
}

/** The answer variables that a level leaves open with all clues in force. `reset` the deducer before any other use. */
export function undecidedAt(toolkit: Toolkit, studied: Studied, level: number): number[] {
  const { deducer, goal } = studied;
  deducer.reset();
  for (const lit of deducer.model.switches.values()) deducer.assume(lit);
  deducer.solves(powersAt(toolkit.genreModel.lookahead, level), goal, true);
  return undecidedIn(toolkit, studied);
}
