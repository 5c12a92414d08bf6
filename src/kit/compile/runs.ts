// What is known of a line of runs without a model: the names of its steps, and which runs a player has finished.
import type { Tier } from "../../solver/model/vocabulary.js";

/** In the order of model/run-line.ts' `Move`. */
export const RUN_STEPS: readonly (readonly [id: string, tier: Tier, cost: number])[] = [
  ["overlap", 0, 1],
  ["edges", 0, 1],
  ["finished-line", 0, 0.5],
  ["out-of-reach", 0, 1],
  ["small-gap", 1, 2],
  ["joining", 1, 2],
  ["splitting", 1, 2],
  ["which-run", 1, 2.5],
  ["glue", 1, 3],
  ["whole-line", 1, 3],
];

/**
 * For each run, whether it is finished. All are if the filled cells are just the runs. Otherwise those are that can be
 * counted off from an end of the line, with no unmarked cell before them.
 */
export function finishedRuns(lengths: readonly number[], line: readonly (boolean | undefined)[]): boolean[] {
  const text = line.map((isFilled) => (isFilled === undefined ? "?" : isFilled ? "#" : ".")).join("");
  const runsIn = (part: string): number[] => Array.from(part.matchAll(/#+/g), ([run]) => run.length);
  const agreeing = (found: readonly number[], due: readonly number[]): number => {
    const wrong = found.findIndex((length, index) => length !== due[index]);
    return wrong < 0 ? found.length : wrong;
  };
  if (runsIn(text).join() === lengths.join()) return lengths.map(() => true);
  // A whole line that is wrong must not look right.
  if (!text.includes("?")) return lengths.map(() => false);
  const before = agreeing(runsIn(text.slice(0, text.indexOf("?"))), lengths);
  const after = agreeing(runsIn(text.slice(text.lastIndexOf("?"))).reverse(), lengths.toReversed());
  return lengths.map((_, run) => before + after < lengths.length && (run < before || run >= lengths.length - after));
}
