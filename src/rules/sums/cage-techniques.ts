// All that solvers of killer sudoku find from cages among houses.
import { TRUE } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Tier } from "../../solver/model/vocabulary.js";
import type { Houses } from "../digits/houses.js";
import { claimedDigits, confinedDigit, pointingCage } from "./cage-digits.js";
import { addScans, type DigitVariables, type Scan } from "./candidates.js";
import { clashes } from "./clashes.js";
import type { FortyFive } from "./forty-five.js";
import { GroupTechniques, type NamedSum } from "./group-model.js";

/** The scans of a tier, cheapest first. */
export function cageScans(
  digits: DigitVariables,
  houses: Houses,
  sums: readonly NamedSum[],
  fortyFive: FortyFive,
): (tier: Tier) => Scan[] {
  const inCages = new GroupTechniques(houses.board, digits, sums);
  return (tier) => {
    if (tier === 0) return [...inCages.easy(), claimedDigits(houses, sums), ...fortyFive.easy()];
    if (tier === 1) return [...inCages.medium(), pointingCage(houses, sums), ...fortyFive.medium()];
    return [confinedDigit(houses, sums), ...inCages.hard(), ...clashes(houses, sums), ...fortyFive.hard()];
  };
}

export function cageTechniques(
  model: Model,
  digits: DigitVariables,
  houses: Houses,
  sums: readonly NamedSum[],
  fortyFive: FortyFive,
): void {
  const scansOf = cageScans(digits, houses, sums, fortyFive);
  const guards = new Set([TRUE]);
  for (const sum of [...sums, ...fortyFive.cages]) sum.guards?.forEach((guard) => guards.add(guard));
  for (const tier of [0, 1, 2] as const)
    addScans(model, digits, { tier, inWhatIfs: tier === 0, guards: [...guards], scans: () => scansOf(tier) });
}
