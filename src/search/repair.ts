import type { Job } from "../genre/generator.js";
import { ints } from "../solver/memory.js";
import { localSearch } from "./local-search.js";

/** A draft with the cells that keep it from being solved. */
interface Foothold<T> {
  draft: T;
  open: number[];
}

interface RepairOptions<T> {
  /** Counts against a draft like so many open cells. */
  burden?: (draft: T) => number;
  /** Stops at the first gain, so that the generator's budget of repairs bounds the whole search. */
  oneGain?: boolean;
}

/**
 * A repair for genres in which most changes do harm. It keeps each change that leaves no more open than before, until
 * nothing is. Null if `patience` changes in a row bring no gain.
 */
export function repairLocally<T>(
  first: Foothold<T>,
  patience: number,
  change: (from: Foothold<T>) => T | null,
  undecided: (draft: T) => number[],
  { burden = () => 0, oneGain = false }: RepairOptions<T> = {},
): T | null {
  const found = localSearch(first, {
    patience,
    mutate(from) {
      const draft = change(from);
      return draft && { draft, open: undecided(draft) };
    },
    cost: ({ draft, open }) => open.length + burden(draft),
    isGoal: ({ open }, loss) => open.length === 0 || (oneGain && loss < 0),
  });
  return found && found.draft;
}

/** An open cell, by preference one beside what is solved, where the deducer can carry on. */
export function siteIn(open: readonly number[], { board, random }: Pick<Job, "board" | "random">): number {
  const isOpen = ints(board.cells.length);
  for (let at = 0; at < open.length; at++) isOpen[open[at]] = 1;
  const frontier: number[] = [];
  for (let at = 0; at < open.length; at++) {
    const near = board.adjacent[open[at]];
    let way = 0;
    while (way < near.length && isOpen[near[way]]) way++;
    if (way < near.length) frontier.push(open[at]);
  }
  return random.pick(frontier.length > 0 && random.chance(80) ? frontier : open);
}
