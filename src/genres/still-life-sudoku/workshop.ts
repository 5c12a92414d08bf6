import { Model } from "../../solver/model.js";
import type { Workshop } from "../shared/heavy/workshop.js";
import { fogFault } from "./fog.js";
import { maker } from "./maker.js";
import { rightDigits, rules, type StillLifeSudokuParts } from "./rules.js";
import type { StillLifeSudokuClues, StillLifeSudokuSolution } from "./schema.js";
import { LADDER, techniques } from "./techniques.js";

export const workshop: Workshop<StillLifeSudokuClues, StillLifeSudokuSolution, StillLifeSudokuParts> = {
  rules,
  techniques,
  ladder: LADDER,
  maker,
  audit(puzzle, solution, oracle) {
    if (!puzzle.clues.fog) return null;
    const model = new Model({ reader: "sat", switchable: true });
    const { digits } = rules(model, puzzle);
    return fogFault(puzzle, model, oracle(model), rightDigits(digits, solution));
  },
};
