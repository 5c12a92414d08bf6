// The order in which the moves of a path are told. The path itself is frozen, and takes all the rules of a tier at once.
import type { Lit } from "../../solver/literal.js";
import { HARDER, PLAIN } from "./argument.js";
import type { Explainer } from "./explainer.js";

/** The moves from one use of a rule. */
interface Item {
  lits: Lit[];
  effort: number;
  /** The moves that must be told before it. */
  after: Lit[];
}

/**
 * The moves of a whole path, use by use, and always the plainest that is open. A pattern waits while plain steps go on,
 * and by then they have often made it plain too. Each use must be told before the next is asked for.
 */
export function* plainestFirst(explainer: Explainer): Generator<Lit[]> {
  const { arguer } = explainer;
  const [items, untold] = [new Set<Item>(), new Set<Lit>()];
  const add = (moves: readonly Lit[]): Item[] => {
    const added = arguer.usesOf(moves).map((lits) => ({ lits, ...arguer.outline(lits, untold) }));
    for (const item of added) items.add(item);
    return added;
  };
  const plainest = (): Item => {
    const open = [...items].filter(({ after }) => !after.some((lit) => untold.has(lit)));
    const best = open.reduce((one, other) => (other.effort < one.effort ? other : one));
    const eased = best.effort > PLAIN ? open.filter(({ lits }) => arguer.simplify(lits)) : [];
    if (eased.length === 0) return best;
    for (const item of eased) items.delete(item);
    add(eased.flatMap(({ lits }) => lits));
    return plainest();
  };
  const take = (item: Item): Lit[] => {
    items.delete(item);
    for (const lit of item.lits) untold.delete(lit);
    return item.lits;
  };

  for (const { moves } of explainer.waves()) {
    for (const lit of moves) untold.add(lit);
    const canWait = add(moves).every(({ effort }) => effort < HARDER);
    while (items.size > 0) {
      const next = plainest();
      // Once a move of this wave is told, the next wave may hold something plainer.
      if (canWait && next.effort > PLAIN && moves.some((lit) => !untold.has(lit))) break;
      yield take(next);
    }
  }
  while (items.size > 0) yield take(plainest());
}
