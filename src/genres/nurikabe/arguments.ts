import { cellsOfPair, cellWords } from "../../rules/cell-clues.js";
import { isPositive, type Lit } from "../../solver/literal.js";
import type { Rule, Tier } from "../../solver/model/vocabulary.js";
import type { NurikabeParts } from "./rules.js";

type Plain = "complete" | "between" | "islandExit" | "strayExit" | "seaExit" | "outOfReach";
type Subtle = "room" | "lastCells" | "onlyIsland" | "poolDuty" | "foreign" | "shapes";
type Words = [fails: string, why: string];
export type Arguments = Record<Plain | Subtle, Rule>;

/** What every case does to the cells that are found. */
function outcomeOf(shaded: Lit): string {
  return isPositive(shaded) ? "leaves this in the sea" : "takes this in";
}

/** The techniques' names, costs and words. An anchor is a cell or a pair of cells. */
export function argumentsFor({ board, numbers, untold }: NurikabeParts): Arguments {
  const { name, at } = cellWords(board);
  const clue = (home: number): string => `the ${untold.has(home) ? "?" : numbers[home]} at ${name(home)}`;
  const one = (id: string, tier: Tier, cost: number, words: (cell: number, outcome: string) => Words): Rule => ({
    id,
    tier,
    cost,
    fails: (cell) => words(cell, "")[0],
    why: (cell, { lit }) => words(cell, outcomeOf(lit))[1],
    at,
  });
  const two = (
    id: string,
    tier: Tier,
    cost: number,
    words: (cell: number, other: number, outcome: string) => Words,
  ): Rule => ({
    id,
    tier,
    cost,
    fails: (anchor) => words(...cellsOfPair(board, anchor), "")[0],
    why: (anchor, { lit }) => words(...cellsOfPair(board, anchor), outcomeOf(lit))[1],
    at: (anchor) => cellsOfPair(board, anchor).flatMap(at),
  });
  return {
    complete: one("island-complete", 0, 0.5, (home) => [
      `the island of ${clue(home)} would be too large`,
      `the island of ${clue(home)} is complete, so the sea surrounds it`,
    ]),
    between: two("between-islands", 0, 0.8, (home, other) => [
      `the islands of ${clue(home)} and ${clue(other)} would join`,
      `the sea must keep the islands of ${clue(home)} and ${clue(other)} apart`,
    ]),
    islandExit: one("island-exit", 0, 1, (home) => [
      `the island of ${clue(home)} would be shut in while too small`,
      `the island of ${clue(home)} is still too small, and has no other way to grow`,
    ]),
    strayExit: one("island-exit", 0, 1, (cell) => [
      `the unshaded ${name(cell)} would be shut in without a number`,
      `the unshaded ${name(cell)} must join a number, and has no other way out`,
    ]),
    seaExit: one("sea-exit", 0, 1.2, (cell) => [
      `the sea at ${name(cell)} would be cut off from the rest`,
      `the sea at ${name(cell)} must join the rest, and has no other way out`,
    ]),
    outOfReach: one("out-of-reach", 0, 2, (cell) => [
      `${name(cell)} would be unshaded, though no island can reach it`,
      "every number is too small or too far away for its island to get there",
    ]),
    room: one("island-room", 1, 3, (home) => [
      `${clue(home)} would have too little room for its island`,
      `without such a cell, ${clue(home)} could reach fewer than ${numbers[home]} cells`,
    ]),
    lastCells: one("last-cells", 1, 3, (home, outcome) => [
      `${clue(home)} could not place the last cells of its island`,
      `the island of ${clue(home)} is nearly complete, and every way to finish it ${outcome}`,
    ]),
    onlyIsland: two("only-island", 1, 4, (home, cell, outcome) => [
      `${clue(home)}, which alone can reach the unshaded ${name(cell)}, could not get there`,
      `only ${clue(home)} can reach the unshaded ${name(cell)}, and every way there that is short enough ${outcome}`,
    ]),
    poolDuty: two("pool-duty", 1, 4, (home, cell, outcome) => [
      `${clue(home)}, which alone can keep the 2x2 block at ${name(cell)} from being all shaded, could not get there`,
      `only ${clue(home)} can keep the 2x2 block at ${name(cell)} from being all shaded, and every way there that is short enough ${outcome}`,
    ]),
    foreign: two("only-island", 1, 4, (home, cell) => [
      `${name(cell)}, which only ${clue(home)} can reach, would join another island`,
      `only ${clue(home)} can reach ${name(cell)}, so the sea must keep that cell apart from other islands`,
    ]),
    shapes: one("island-shapes", 2, 6, (home, outcome) => [
      `no shape would be left for the island of ${clue(home)} that gets everywhere it must and keeps the sea connected`,
      `every shape of the island of ${clue(home)} that reaches the cells which need it, and does not cut the sea, ${outcome}`,
    ]),
  };
}
