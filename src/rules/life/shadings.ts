import type { Board } from "../../board/board.js";
import type { Orbits } from "../../search/places.js";
import { countOf } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import { isStable } from "./counts.js";

/** A search that takes longer than this is stuck on an early choice, and a fresh one is quicker. */
const STEPS = 3000;

/**
 * A random still life that agrees with `kept` wherever that is not null, or null if the search gives up. It goes line
 * by line from a random corner, and tries shading first `percent` times in a hundred. The cells of each of the `orbits`
 * get one state, and must be kept or not alike.
 */
function stillLife(
  board: Board,
  random: Random,
  percent: number,
  kept: (0 | 1 | null)[],
  orbits: Orbits = board.cells.map((cell) => [cell]),
): (0 | 1)[] | null {
  const states = [...kept];
  const [flipRows, flipCols, turn] = [random.chance(50), random.chance(50), random.chance(50)];
  const order = board.cells
    .map((cell) => {
      const row = flipRows ? board.height - 1 - board.row(cell) : board.row(cell);
      const col = flipCols ? board.width - 1 - board.col(cell) : board.col(cell);
      return turn ? board.at(col, row) : board.at(row, col);
    })
    .filter((cell) => kept[cell] === null);
  // For each cell, how many around it are shaded, and how many undecided.
  const sure = board.around.map((cells) => countOf(cells, (other) => states[other] === 1));
  const open = board.around.map((cells) => countOf(cells, (other) => states[other] === null));
  const put = (cell: number, state: 0 | 1 | null): void => {
    const shaded = (state ?? 0) - (states[cell] ?? 0);
    const opened = Number(state === null) - Number(states[cell] === null);
    states[cell] = state;
    for (const other of board.around[cell]) {
      sure[other] += shaded;
      open[other] += opened;
    }
  };
  const canBeStable = (cell: number): boolean => {
    if (states[cell] === null) return true;
    for (let count = sure[cell]; count <= sure[cell] + open[cell]; count++)
      if (isStable(states[cell] === 1, count)) return true;
    return false;
  };
  let steps = STEPS;
  const fill = (at: number): boolean => {
    if (at === order.length) return true;
    const cell = order[at];
    if (states[cell] !== null) return fill(at + 1);
    if (steps-- <= 0) return false;
    for (const state of random.chance(percent) ? ([1, 0] as const) : ([0, 1] as const)) {
      for (const twin of orbits[cell]) put(twin, state);
      if (canBeStable(cell) && board.around[cell].every(canBeStable) && fill(at + 1)) return true;
    }
    for (const twin of orbits[cell]) put(twin, null);
    return false;
  };
  return fill(0) ? states.map((state) => state ?? 0) : null;
}

/** The size of the largest group of shaded cells that touch, if only at a corner. */
function largestIsland(board: Board, shading: readonly number[]): number {
  const unseen = new Set(board.cells.filter((cell) => shading[cell]));
  let largest = 0;
  for (const start of unseen) {
    unseen.delete(start);
    const island = [start];
    for (const cell of island) island.push(...board.around[cell].filter((other) => unseen.delete(other)));
    largest = Math.max(largest, island.length);
  }
  return largest;
}

/** A still life of which a quarter is shaded, with an island of so many cells, if so many tries find one. */
export function someStillLife(
  board: Board,
  random: Random,
  island: number,
  kept: (0 | 1 | null)[] = board.cells.map(() => null),
  orbits?: Orbits,
  most = 20,
): (0 | 1)[] | null {
  for (let tries = 0; tries < most; tries++) {
    const shading = stillLife(board, random, random.between(25, 50), kept, orbits);
    if (!shading || 4 * countOf(shading, (state) => state === 1) < shading.length) continue;
    if (largestIsland(board, shading) >= island) return shading;
  }
  return null;
}
