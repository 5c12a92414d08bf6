// Cuts a board into small areas, one at a time. Where none fits, a neighbour makes way (ruin and recreate).
import type { Board } from "../../board/board.js";
import { linesUnder, type Group } from "../../search/symmetries.js";
import { countOf, flatten } from "../../util/arrays.js";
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
  const settle = (areas: Family, home?: Family): void =>
    areas.forEach((area) => area.forEach((cell) => (homes[cell] = home)));
  const isFree = (cell: number): boolean => !homes[cell];
  const likeliest = Math.max(...sizes);
  for (const family of kept) settle(family, family);

  const placedAt = (seed: number): boolean => {
    const [cells, size] = [[seed], 1 + random.weighted(sizes)];
    while (cells.length < size) {
      const next = flatten(cells.map((cell) => board.adjacent[cell])).filter(
        (cell) => isFree(cell) && !cells.includes(cell),
      );
      if (next.length === 0) break;
      cells.push(random.pick(next));
    }
    // A pocket is not taken for a rare size at once.
    if (cells.length < size && random.below(likeliest) >= sizes[cells.length - 1]) return false;
    const images = linesUnder(board, group, cells).map((image) => image.sort((one, other) => one - other));
    const family = [...new Map(images.map((image) => [image.join(), image])).values()];
    if (new Set(flatten(family)).size < family.length * cells.length) return false;
    const isWhole = family.every((area) => fits(area, (cell) => !isFree(cell)) && (settle([area], family), true));
    if (!isWhole) settle(family);
    return isWhole;
  };

  for (let steps = STEPS * board.cells.length; steps > 0; steps--) {
    const free = board.cells.filter(isFree);
    if (free.length === 0) return [...new Set(homes as Family[])];
    // The tightest corner comes first, which leaves few pockets.
    const rooms = free.map((cell) => countOf(board.adjacent[cell], isFree));
    const least = Math.min(...rooms);
    const seed = random.pick(free.filter((_, index) => rooms[index] === least));
    let tries = TRIES;
    while (tries > 0 && !placedAt(seed)) tries--;
    const near = board.around[seed].filter((cell) => !isFree(cell));
    if (tries === 0 && near.length > 0) settle(homes[random.pick(near)] as Family);
  }
  return null;
}
