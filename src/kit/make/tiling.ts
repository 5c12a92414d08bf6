// Cuts a board into small areas, one at a time. Where none fits, a neighbour makes way (ruin and recreate).
import type { Board } from "../../board/board.js";
import { linesUnder, type Group } from "../../search/symmetries.js";
import { flatten } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";

/** In reading order. */
export type Area = readonly number[];
/** An area and its images under a symmetry. */
export type Family = readonly Area[];

export interface Tiling {
  board: Board;
  group: Group;
  random: Random;
  /** How often an area has 1 cell, 2 cells and so on. */
  sizes: readonly number[];
  fits(area: Area, taken: (cell: number) => boolean): boolean;
}

/** Areas that are tried at a cell before a neighbour makes way, and how often that may happen for each cell. */
const [TRIES, STEPS] = [6, 30];

/** Covers what the `kept` families leave free. They may have to make way too. Null if the steps run out. */
export function tiled({ board, group, random, sizes, fits }: Tiling, kept: readonly Family[] = []): Family[] | null {
  const homes: (Family | undefined)[] = board.cells.map(() => undefined);
  const settle = (areas: Family, home?: Family): void => {
    for (const area of areas) for (const cell of area) homes[cell] = home;
  };
  const isFree = (cell: number): boolean => homes[cell] === undefined;
  const isTaken = (cell: number): boolean => !isFree(cell);
  const likeliest = Math.max(...sizes);
  for (const family of kept) settle(family, family);

  const placedAt = (seed: number): boolean => {
    const cells = [seed];
    for (const size = 1 + random.weighted(sizes); cells.length < size;) {
      const next: number[] = [];
      for (const cell of cells)
        for (const near of board.adjacent[cell]) if (isFree(near) && !cells.includes(near)) next.push(near);
      if (next.length > 0) cells.push(random.pick(next));
      // A pocket is not taken for a rare size at once.
      else if (random.below(likeliest) >= sizes[cells.length - 1]) return false;
      else break;
    }
    const family = familyOf(board, group, cells);
    if (!family) return false;
    for (const area of family) {
      if (!fits(area, isTaken)) {
        settle(family);
        return false;
      }
      settle([area], family);
    }
    return true;
  };

  for (let steps = STEPS * board.cells.length; steps > 0; steps--) {
    // The tightest corner comes first, which leaves few pockets.
    let tightest: number[] = [];
    for (let cell = 0, least = Infinity; cell < homes.length; cell++) {
      if (homes[cell] !== undefined) continue;
      const adjacent = board.adjacent[cell];
      let room = 0;
      for (let at = 0; at < adjacent.length; at++) if (homes[adjacent[at]] === undefined) room++;
      if (room < least) tightest = [];
      least = Math.min(least, room);
      if (room === least) tightest.push(cell);
    }
    if (tightest.length === 0) return homes.filter((family, cell) => family?.[0][0] === cell) as Family[];
    const seed = random.pick(tightest);
    let tries = TRIES;
    while (tries > 0 && !placedAt(seed)) tries--;
    const near = tries > 0 ? [] : board.around[seed].filter(isTaken);
    if (near.length > 0) settle(homes[random.pick(near)] as Family);
  }
  return null;
}

const inOrder = (cells: number[]): Area => cells.sort((one, other) => one - other);

/** Null if two images overlap. */
function familyOf(board: Board, group: Group, cells: number[]): Family | null {
  if (group === "none") return [inOrder(cells)];
  const images = linesUnder(board, group, cells).map(inOrder);
  const family = [...new Map(images.map((image) => [image.join(), image])).values()];
  return new Set(flatten(family)).size < family.length * cells.length ? null : family;
}
