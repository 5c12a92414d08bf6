import type { Random } from "../util/random.js";

/** Out of `CERTAIN`, how often a change that loses so much worth is kept: each point lost takes off a quarter. */
const CERTAIN = 1 << 16;
const KEPT = [CERTAIN];
while (KEPT[KEPT.length - 1] > 0) KEPT.push((3 * KEPT[KEPT.length - 1]) >> 2);

/** Metropolis' rule, in whole numbers: keep every change that gains worth, and some that lose it. */
export function bearsLoss(loss: number, random: Random): boolean {
  return loss <= 0 || (loss < KEPT.length && random.below(CERTAIN) < KEPT[loss]);
}

/** The same rule before the loss is known: the most that will be borne this time. */
export function bearableLoss(random: Random): number {
  const draw = random.below(CERTAIN);
  return KEPT.findIndex((kept) => kept <= draw) - 1;
}

interface LocalSearch<State> {
  /** A neighbour of the current state, or null if this try came to nothing. */
  mutate(current: State): State | null;
  cost(state: State): number;
  /** `loss` is how much more the state costs than the one it came from. */
  isGoal(state: State, loss: number): boolean;
  /** Whether to move on to a neighbour. By default, if it costs no more. */
  accepts?(loss: number): boolean;
  /** The search gives up after so many tries in all, */
  tries?: number;
  /** or so many in a row that bring no new best, */
  patience?: number;
  /** or so many that come to nothing, */
  misses?: number;
  /** or once this says so. */
  stop?(): boolean;
}

/** Walks from one state to the next until it meets a goal. Null if it gives up. */
export function localSearch<State>(first: State, search: LocalSearch<State>): State | null {
  const { tries = Infinity, patience = Infinity, misses = Infinity } = search;
  if (search.isGoal(first, 0)) return first;
  let [current, cost] = [first, search.cost(first)];
  let best = cost;
  for (let tried = 0, idle = 0, missed = 0; tried < tries && idle < patience && missed < misses; tried++, idle++) {
    if (search.stop?.()) break;
    const next = search.mutate(current);
    if (next === null) {
      missed++;
      continue;
    }
    const loss = search.cost(next) - cost;
    if (search.isGoal(next, loss)) return next;
    if (cost + loss < best) [best, idle] = [cost + loss, -1];
    if (search.accepts?.(loss) ?? loss <= 0) [current, cost] = [next, cost + loss];
  }
  return null;
}
