// Walls and regions: drawn before there is a solution, and reshaped where the deducer stalls.
import type { Board } from "../../board/board.js";
import { areasOf } from "../../board/flood.js";
import { countOf, range } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import type { Layout } from "../compile/grid.js";
import type { BySize, Definition } from "../definition.js";

/** For each cell, those that a symmetry ties it to, itself included. */
export type Orbits = readonly (readonly number[])[];

export function boundsOf({ regions }: Definition, board: Board): { least: number; most: number; count?: number } {
  const [least = 1, most = Infinity, count] = [regions?.least, regions?.most, regions?.count].map((amount?: BySize) =>
    typeof amount === "function" ? amount(board.size) : amount,
  );
  return { least, most, count };
}

/** Null if the regions could not be brought to their sizes. */
export function drawLayout(
  definition: Definition,
  board: Board,
  settings: Layout["settings"],
  orbits: Orbits,
  random: Random,
): Layout | null {
  const walls = new Set<number>();
  const wanted = Math.round((board.cells.length * (definition.walls?.share ?? 0) * random.between(85, 115)) / 10_000);
  for (const cell of wanted > 0 ? random.shuffle([...board.cells]) : [])
    if (walls.size < wanted) orbits[cell].forEach((wall) => walls.add(wall));
  const layout = { walls: [...walls].sort((a, b) => a - b), settings };
  if (!definition.regions) return layout;

  const { least, most, count } = boundsOf(definition, board);
  const floor = random.shuffle(board.cells.filter((cell) => !walls.has(cell)));
  const sizes = range(count ?? Math.max(Math.round((2 * floor.length) / (least + most)), 1)).map(() => 1);
  const regions = board.cells.map(() => -1);
  sizes.forEach((_, region) => (regions[floor[region]] = region));
  // The smaller of two regions grows, which leaves few far from their bounds.
  for (;;) {
    const steps = floor.flatMap((cell) =>
      regions[cell] < 0
        ? board.adjacent[cell].filter((other) => regions[other] >= 0).map((other) => [cell, regions[other]])
        : [],
    );
    if (steps.length === 0) break;
    const [one, other] = [random.pick(steps), random.pick(steps)];
    const [cell, region] = sizes[one[1]] <= sizes[other[1]] ? one : other;
    sizes[(regions[cell] = region)]++;
  }
  if (floor.some((cell) => regions[cell] < 0)) return null;
  const misfit = (size: number): number => Math.max(least - size, size - most, 0);
  for (let tries = 200 * floor.length; tries > 0 && sizes.some(misfit); tries--) {
    const cell = random.pick(floor);
    const [from, to] = [regions[cell], regions[random.pick(board.adjacent[cell])]];
    if (
      to < 0 ||
      to === from ||
      misfit(sizes[from] - 1) + misfit(sizes[to] + 1) >
        misfit(sizes[from]) + misfit(sizes[to]) + Number(random.chance(5)) * 2
    )
      continue;
    if (!canLeave(board, regions, cell)) continue;
    regions[cell] = to;
    sizes[from]--;
    sizes[to]++;
  }
  return sizes.some(misfit) ? null : { ...layout, regions };
}

function canLeave(board: Board, regions: readonly number[], cell: number): boolean {
  return areasOf(board, (other) => other !== cell && regions[other] === regions[cell]).length === 1;
}

/** The layout with a wall more or fewer at a cell, or with the cell in a neighbouring region. Null if neither can be. */
export function reshaped(
  definition: Definition,
  board: Board,
  layout: Layout,
  cell: number,
  orbits: Orbits,
  random: Random,
): Layout | null {
  const { regions, walls } = layout;
  if (!regions) {
    const changed = walls.includes(cell)
      ? walls.filter((wall) => !orbits[cell].includes(wall))
      : [...walls, ...orbits[cell]];
    const share = (100 * changed.length) / board.cells.length / (definition.walls?.share ?? 1);
    return share < 0.7 || share > 1.3 ? null : { ...layout, walls: changed.sort((a, b) => a - b) };
  }
  const { least, most } = boundsOf(definition, board);
  const [from, to] = [regions[cell], regions[random.pick(board.adjacent[cell])]];
  if (from < 0 || to < 0 || from === to || !canLeave(board, regions, cell)) return null;
  let moved = regions.with(cell, to);
  const sizeOf = (region: number): number => countOf(moved, (each) => each === region);
  if (sizeOf(from) < least || sizeOf(to) > most) {
    // Another cell goes the other way, which keeps both sizes.
    const back = board.cells.filter(
      (other) => other !== cell && moved[other] === to && board.adjacent[other].some((next) => moved[next] === from),
    );
    const swapped = random.shuffle(back).find((other) => canLeave(board, moved, other));
    if (swapped === undefined) return null;
    moved = moved.with(swapped, from);
  }
  return { ...layout, regions: moved };
}
