// The ids that model/sudoku gives its steps, for the list of a genre's techniques.
import type { Tier } from "../../solver/model/vocabulary.js";

// prettier-ignore
const BY_TIER = [
  ["claimed-digit", "combinations", "last-cell", "partner-digit", "single-innie", "single-outie", "sole-combination"],
  [
    "combination-elimination", "innies", "leftovers", "multi-house-innies", "multi-house-outies", "outies", "pointing",
    "pointing-cage", "required-digit", "rule-of-45", "sees-every-digit", "sees-every-place", "sum-limits",
  ],
  [
    "confined-digit", "conflicting-combinations", "innie-outie-difference", "killer-pair", "large-innies",
    "large-leftovers", "large-outies", "permutations", "pointing-sum", "rule-of-45-cases",
  ],
];

export const SUDOKU_STEPS = BY_TIER.flatMap((ids, tier) => ids.map((id): [string, Tier] => [id, tier as Tier]));
