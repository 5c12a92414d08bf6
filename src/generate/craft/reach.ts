import type { Toolkit } from "../../analyse/toolkit.js";
import type { Size } from "../../board/types.js";
import type { CraftShortcuts } from "../../genre/crafting.js";
import { stripToLevel } from "../../search/strip-to-level.js";
import type { Deducer, Goal, Powers } from "../../solver/deducer/deducer.js";
import { EXPERT, powersAt } from "../../solver/deducer/lookahead.js";
import { not } from "../../solver/literal.js";
import { ASSUMED } from "../../solver/propagation/trail.js";
import { countOf } from "../../util/arrays.js";
import { study, undecidedIn, type AnyDraft, type Studied } from "../drafts.js";
import { withAmbiguityTest } from "../strip.js";
import type { Criteria } from "./criteria.js";

/** Hard steps are at different places if so many answer variables are found from one to the next. */
const APART = 4;

/**
 * Deduces all that these powers reach with at most so many what-ifs, each the first in the order of the goal's targets.
 * With `stepwise`, rules take their turns as they do in rating, and the trail tells which of them found each fact.
 */
export function reach(deducer: Deducer, goal: Goal, powers: Powers, whatIfs: number, stepwise: boolean): void {
  const { trail } = deducer;
  deducer.reset();
  trail.explaining = false;
  if (!stepwise && whatIfs === Infinity) return void deducer.solves(powers, goal);
  const solved = deducer.watchFor(goal.answer);
  for (let used = 0; ; used++) {
    deducer.deadline.check();
    trail.explaining = stepwise;
    if (!stepwise) deducer.propagate(powers.tier);
    else for (let tier = 0; tier <= powers.tier && !trail.failed;) tier = deducer.round(tier, tier) ? 0 : tier + 1;
    trail.explaining = false;
    if (used === whatIfs || trail.failed || solved() || !tookWhatIf(deducer, goal, powers)) return;
  }
}

/**
 * Deduces all that `powers` reach, and counts the places, up to `most`, at which they get further than `easier` ones.
 * None counts unless the first comes before `latest` percent of the answer is known. This is a quick guide for drafts
 * that cannot be rated yet; a solved draft's `Flow` has the last word.
 */
export function reachByHardSteps(
  deducer: Deducer,
  goal: Goal,
  easier: Powers,
  powers: Powers,
  most: number,
  latest: number,
): number {
  const { trail } = deducer;
  deducer.reset();
  trail.explaining = false;
  let hardSteps = 0;
  for (let last = -Infinity; hardSteps < most;) {
    if (deducer.solves(easier, goal)) return hardSteps;
    const known = countOf(goal.answer, (lit) => trail.isTrue(lit));
    const before = trail.size;
    deducer.propagate(powers.tier);
    if (trail.size === before && !tookWhatIf(deducer, goal, powers)) return hardSteps;
    if (hardSteps > 0 ? known - last >= APART : 100 * known <= latest * goal.answer.length) hardSteps++;
    last = known;
  }
  deducer.solves(powers, goal);
  return hardSteps;
}

/** Takes the first what-if in the order of the goal's targets, if there is one. */
function tookWhatIf(deducer: Deducer, { targets }: Goal, { whatIf }: Powers): boolean {
  if (!whatIf) return false;
  const found = targets.find(
    (lit) => deducer.trail.isOpen(lit) && deducer.refute(not(lit), whatIf.tier, whatIf.rounds) > 0,
  );
  if (found !== undefined) deducer.assume(found);
  return found !== undefined;
}

/** The answer variables of a draft that `reach` leaves open. */
export function unreached(toolkit: Toolkit, studied: Studied, powers: Powers, whatIfs: number): number[] {
  reach(studied.deducer, studied.goal, powers, whatIfs, false);
  return undecidedIn(toolkit, studied);
}

/** The same on a genre's `rough` model, if it has one. Most drafts stay unsolved, and only a solved one needs the usual model. */
export function roughShortcuts(toolkit: Toolkit): CraftShortcuts | undefined {
  return (
    toolkit.genreModel.rough && {
      unreached(draft, { size }, powers, whatIfs) {
        const studied = study(toolkit, size, draft, false, true);
        const open = unreached(toolkit, studied, powers, whatIfs);
        studied.deducer.release();
        return open.length > 0 ? open : undefined;
      },
    }
  );
}

/** The techniques that found something in a stepwise `reach`. */
export function techniquesReached({ trail }: Deducer): Set<string> {
  const ids = new Set<string>();
  for (let at = 1; at < trail.size; at++) {
    if (trail.cause[trail.lits[at] >> 1] !== ASSUMED) ids.add(trail.ruleOf(trail.lits[at]).id);
  }
  return ids;
}

/** Which groups of clues can go. Stripping cannot count what-ifs, so it uses any number unless none are allowed. */
export function stripped(
  toolkit: Toolkit,
  size: Size,
  draft: AnyDraft,
  groups: number[][],
  { level, whatIfs }: Criteria,
  asksSolver: boolean,
): boolean[] {
  const { deducer, goal } = study(toolkit, size, draft, true);
  const powers = powersAt(toolkit.genreModel.lookahead, level);
  const strip = (test?: (gone: boolean[]) => boolean): boolean[] =>
    stripToLevel(deducer, goal, whatIfs > 0 ? powers : { ...powers, whatIf: null }, groups, test);
  const puzzle = { genre: toolkit.genre.id, size, clues: draft.clues };
  const gone =
    level === EXPERT && asksSolver ? withAmbiguityTest(toolkit, puzzle, draft.solution, groups, strip) : strip();
  deducer.release();
  return gone;
}
