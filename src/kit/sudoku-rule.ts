// A setter's own rule for variant sudoku. It is a kind of clue, which a plugin exports in place of a genre.
import type { ClueKind, Value } from "./clues.js";

/** What only a whole genre's clues can have. */
export const ONLY_IN_GENRES = ["isGiven", "isRanked", "obvious", "fixed", "spare", "jointly", "gives"] as const;

export interface SudokuRule<Of extends Value = Value> extends Omit<ClueKind<Of>, (typeof ONLY_IN_GENRES)[number]> {
  /** Its `type` in a puzzle's constraints, and its name for `--rules`. */
  id: `x-${string}`;
  rule: string;
}

/** Gives a rule its types. It is checked when it is loaded. */
export function sudokuRule<const Of extends number | readonly number[] = never>(rule: SudokuRule<Of>): SudokuRule {
  return rule as unknown as SudokuRule;
}

/** Whether something that a plugin exports is meant as one: it stands somewhere or means something, as no genre does. */
export function isSudokuRule(declared: unknown): declared is SudokuRule {
  return typeof declared === "object" && declared !== null && ("at" in declared || "means" in declared);
}
