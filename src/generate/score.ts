import type { Move, Wave } from "../solver/deducer/path.js";
import type { Rule } from "../solver/vocabulary.js";

const TIER_COSTS = [1, 3, 6];
const TRIAL_COST = 150;

export function costOf(rule: Rule): number {
  return rule.cost ?? TIER_COSTS[rule.tier];
}

function moveCost({ rules }: Move): number {
  let most = 0;
  for (const rule of rules) most = Math.max(most, costOf(rule));
  return most;
}

export function effortOf(wave: Wave, total: number): number {
  const cost =
    wave.by === "trial" ? TRIAL_COST : wave.whatIf ? 3 * wave.whatIf.rounds : Math.min(...wave.moves.map(moveCost));
  return (cost * (0.2 + wave.open / total)) / Math.sqrt(wave.moves.length);
}

export function scoreOf(efforts: number[]): number {
  return Math.round(100 * Math.sqrt(efforts.reduce((sum, effort) => sum + effort, 0))) / 100;
}
