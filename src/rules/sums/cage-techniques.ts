// All that solvers of killer sudoku find from cages among houses.
import { TRUE } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Houses } from "../digits/houses.js";
import { claimedDigits, confinedDigit, pointingCage } from "./cage-digits.js";
import { addScans, type DigitVariables } from "./candidates.js";
import { clashes } from "./clashes.js";
import type { FortyFive } from "./forty-five.js";
import { GroupTechniques, type NamedSum } from "./group-model.js";

export function cageTechniques(
  model: Model,
  digits: DigitVariables,
  houses: Houses,
  sums: readonly NamedSum[],
  fortyFive: FortyFive,
): void {
  const inCages = new GroupTechniques(houses.board, digits, sums);
  const guards = [...new Set([TRUE, ...[...sums, ...fortyFive.cages].flatMap((sum) => sum.guards ?? [])])];
  addScans(model, digits, {
    tier: 0,
    inWhatIfs: true,
    guards,
    scans: () => [...inCages.easy(), claimedDigits(houses, sums), ...fortyFive.easy()],
  });
  addScans(model, digits, {
    tier: 1,
    inWhatIfs: false,
    guards,
    scans: () => [...inCages.medium(), pointingCage(houses, sums), ...fortyFive.medium()],
  });
  addScans(model, digits, {
    tier: 2,
    inWhatIfs: false,
    guards,
    scans: () => [confinedDigit(houses, sums), ...inCages.hard(), ...clashes(houses, sums), ...fortyFive.hard()],
  });
}
