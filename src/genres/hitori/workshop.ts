import type { Workshop } from "../shared/heavy/workshop.js";
import type { HitoriClues, HitoriSolution } from "./genre.js";
import { maker } from "./maker.js";
import { rules, type HitoriParts } from "./rules.js";
import { techniques } from "./techniques.js";

export const workshop: Workshop<HitoriClues, HitoriSolution, HitoriParts> = {
  rules,
  techniques,
  ladder: { medium: { rounds: 2, tier: 0 }, hard: { rounds: 4, tier: 0 } },
  maker,
};
