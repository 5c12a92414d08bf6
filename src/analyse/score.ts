/**
 * The score is the square root of the effort that the solving path takes. A wave's effort has two parts: finding a
 * way on, and then making its moves. Only arithmetic and square roots are used, which are exact on every machine.
 */
import type { Wave } from "../solver/deducer/path.js";
import type { Lit } from "../solver/literal.js";
import type { Rule } from "../solver/model/vocabulary.js";
import type { Trail } from "../solver/propagation/trail.js";

const TIER_COSTS = [1, 3, 6];
const COST_PER_ROUND = 3;
/** People give up following consequences at about this length and start trying things out, so more is no worse. */
const LONGEST_WHAT_IF = 12;
const TRIAL_COST = 50;
/** Making a move that is already in sight, against finding it as the only one on an empty board. */
const MAKING = 0.1;
/** Before turning to a harder level's means, a solver goes over the board once in vain. */
const GIVING_UP = 4;

export function costOf(rule: Rule): number {
  return rule.cost ?? TIER_COSTS[rule.tier];
}

/** A move is as hard as the hardest fact that it needs. */
function chainCost(chain: readonly Lit[], trail: Trail): number {
  let most = 0;
  for (const fact of chain) {
    const rule = trail.ruleOf(fact);
    const extent = rule.costPerFact ? rule.costPerFact * trail.premiseCount(fact) : 0;
    most = Math.max(most, costOf(rule) + extent);
  }
  return most;
}

/** `total` is the number of answer variables. A board of one cell may have none. */
export function effortOf(
  { by, whatIf, moves, open }: Wave,
  total: number,
  trail: Trail,
  roundCost = COST_PER_ROUND,
): number {
  const supposing = whatIf ? roundCost * Math.min(whatIf.rounds, LONGEST_WHAT_IF) : TRIAL_COST;
  const costs: number[] = [];
  let easiest = Infinity;
  let sum = 0;
  for (const { chain } of moves) {
    const cost = by === "rules" ? chainCost(chain, trail) : supposing;
    costs.push(cost);
    easiest = Math.min(easiest, cost);
    sum += cost;
  }
  // Finding takes longer the harder the easiest move is, the more of the board is open, and the fewer moves there are.
  let ways = 0;
  for (const cost of costs) ways += easiest / cost;
  const finding = easiest * Math.sqrt((easiest * open) / (Math.max(total, 1) * ways));
  // One what-if usually makes the others of its wave plain.
  return finding + MAKING * (by === "rules" ? sum : easiest);
}

/** `level` is the highest that the path needs, from 0. */
export function scoreOf(effort: number, level: number): number {
  return Math.round(100 * Math.sqrt(effort + GIVING_UP * level)) / 100;
}
