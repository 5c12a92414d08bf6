import type { Deducer, Goal, Powers } from "../solver/deducer/deducer.js";
import type { Lit } from "../solver/literal.js";
import type { Model } from "../solver/model/model.js";

const PLAIN: Powers = { tier: 0, whatIf: null };
/**
 * Searching for new what-ifs on behalf of several groups saves deducing the same facts for each of them, but most
 * suppositions lead nowhere. So it is done only while what-ifs have cost less than this many times the other work.
 */
const SEARCH_SHARE = 2;

/** The switches of each group of clue keys, and those of the clues in no group. */
export function switchesOf(model: Model, groups: number[][]): { grouped: Lit[][]; fixed: Lit[] } {
  const rest = new Map(model.switches);
  const grouped = groups.map((keys) => {
    const lits: Lit[] = [];
    for (const key of keys) {
      const lit = rest.get(key);
      if (lit !== undefined) lits.push(lit);
      rest.delete(key);
    }
    return lits;
  });
  return { grouped, fixed: [...rest.values()] };
}

/**
 * Takes each group away in turn if the deducer still solves the puzzle without it. Returns which groups went.
 *
 * The result is that of solving from scratch for every group, but the work is shared by halving (Junker's
 * QuickXplain): whatever follows from the clues outside a range of groups is deduced once for the whole range.
 * `isAmbiguous` spares searching in vain, and is told which of the groups so far are gone.
 */
export function stripToLevel(
  deducer: Deducer,
  goal: Goal,
  powers: Powers,
  groups: number[][],
  isAmbiguous?: (gone: boolean[]) => boolean,
): boolean[] {
  const { trail } = deducer;
  const { grouped, fixed } = switchesOf(deducer.model, groups);
  const gone = groups.map(() => true);
  const scopes = grouped.map((switches) => scopeOf(deducer, powers, switches));
  const supposedBefore = deducer.supposed;
  let undone = 0;

  /** The clues kept before `low` and all from `high` on are in force; with those in between they solve the puzzle. */
  const decide = (low: number, high: number, changed: boolean): void => {
    // Only a single group is decided by a stall. Above that, whatever is missed is merely found later.
    const thorough = high - low === 1;
    if (changed || thorough) {
      const solved = deducer.watchFor(goal.answer);
      const spent = watchSpent(deducer, scopes, low, high);
      const done = (): boolean => spent() || solved();
      if (isAmbiguous && deducer.close(PLAIN, goal.targets, done, true, true)) return;
      const hopeful = !isAmbiguous || (thorough && !isAmbiguous(gone.slice(0, high)));
      if (hopeful && deducer.close(powers, deducer.established, done, false, true)) return;
      const worthASearch = thorough || deducer.supposed - supposedBefore < SEARCH_SHARE * undone;
      if (hopeful && worthASearch && deducer.close(powers, goal.targets, done, thorough, true)) return;
    }
    if (thorough) {
      gone[low] = false;
      return;
    }
    const middle = (low + high) >> 1;
    const size = trail.size;
    for (let group = middle; group < high; group++) for (const lit of grouped[group]) deducer.assume(lit);
    decide(low, middle, true);
    undone += trail.size - size;
    deducer.undo(size, isAmbiguous ? PLAIN.tier : powers.tier);
    for (let group = low; group < middle; group++)
      if (!gone[group]) for (const lit of grouped[group]) deducer.assume(lit);
    decide(middle, high, trail.size > size);
  };

  deducer.reset();
  for (const lit of fixed) deducer.assume(lit);
  if (groups.length > 0) decide(0, groups.length, true);
  return gone;
}

/** The constraints that depend on these switches, or null if a propagator does. */
function scopeOf(deducer: Deducer, { tier }: Powers, switches: Lit[]): number[] | null {
  const scope: number[] = [];
  for (let own = 0; own <= tier; own++) {
    const network = deducer.network(own);
    for (const lit of switches) {
      if (network.isWatched(lit)) return null;
      network.constraintsOn(lit, scope);
    }
  }
  return scope;
}

/**
 * A test for "every constraint of these groups is already satisfied". Such clues have nothing left to say, so a
 * puzzle that is solved with them is solved without, and the deducer need not go on to the end.
 */
function watchSpent({ trail }: Deducer, scopes: (number[] | null)[], low: number, high: number): () => boolean {
  let group = low;
  let next = 0;
  return () => {
    for (; group < high; group++, next = 0) {
      const scope = scopes[group];
      if (!scope) return false;
      for (; next < scope.length; next++) if (!trail.satisfies(scope[next])) return false;
    }
    return true;
  };
}
