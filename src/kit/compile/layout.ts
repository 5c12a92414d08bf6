// Reads from a puzzle's JSON what shapes its board: its size, walls, regions and settings.
import { boardOf } from "../../board/board.js";
import type { Point, Size } from "../../board/types.js";
import { gridFault, nameOf, plural, pointsFault, splitFault, type Fault } from "../../genre/faults.js";
import { BOX_HEIGHTS } from "../../rules/digits/houses.js";
import { countOf, flatten } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import type { Setting } from "../board.js";
import type { Definition } from "../definition.js";
import { say } from "../words/index.js";
import type { Layout } from "./grid.js";
import type { Clues } from "./rules.js";
import { HOLE } from "./sites.js";

export function shapeFault({ square, even }: Definition["sizes"], { width, height }: Size): Fault {
  if (square && width !== height) return say("refused.square");
  return even && (width % 2 === 1 || height % 2 === 1) ? say("refused.even") : null;
}

/** Where a genre has no walls, the key `walls` is free for a kind of clue. */
function wallsIn(definition: Definition, size: Size, clues: Clues): Point[] {
  const { walls } = definition;
  if (!walls?.within) return walls ? ((clues.walls ?? []) as Point[]) : [];
  const rows = ((clues[walls.within] ?? []) as unknown[][]).slice(0, size.height);
  return rows.flatMap((items, row) =>
    items.slice(0, size.width).flatMap((item, col): Point[] => (item === HOLE ? [[row, col]] : [])),
  );
}

/** Throws a `FormatFault` if they do not fit the board or the genre. */
export function layoutOf(definition: Definition, size: Size, clues: Clues): Layout {
  const board = boardOf(size);
  const refuse = (fault: string | null): void => {
    if (fault !== null) throw new FormatFault(fault);
  };
  refuse(shapeFault(definition.sizes, size));
  const points = wallsIn(definition, size, clues);
  refuse(pointsFault("clues.walls", points, size));
  const walls = points.map((point) => board.at(...point)).sort((a, b) => a - b);
  const settings = Object.fromEntries(
    Object.keys(definition.settings ?? {}).map((key) => [key, clues[key] as Setting]),
  );
  const { boxes } = definition;
  refuse(boxes ? sideFault(size, clues.regions !== undefined) : null);
  if (!definition.regions && clues.regions === undefined) return { walls, settings };
  refuse(gridFault("clues.regions", clues.regions as number[][], size));
  const regions = flatten(clues.regions as (number | null)[][]).map((label) => label ?? -1);
  for (const wall of walls) regions[wall] = -1;
  refuse(
    regions.filter((label) => label < 0).length > walls.length ? "clues.regions has a null that is no wall" : null,
  );
  const { split, count } = definition.regions ?? {};
  refuse(split ? null : splitFault(size, regions, (label) => `region ${label}`));
  const [wanted, found] = [typeof count === "function" ? count(size) : count, new Set([-1, ...regions]).size - 1];
  refuse(
    wanted === undefined || wanted === found ? null : `clues.regions has ${plural(found, "region")}, not ${wanted}`,
  );
  refuse(boxes ? unevenFault(size, regions) : null);
  return { regions, walls, settings };
}

const LONGEST_BOXED_SIDE = 16;

function sideFault({ width: side }: Size, hasRegions: boolean): string | null {
  if (side > LONGEST_BOXED_SIDE) return `the board is ${side} wide, but at most ${LONGEST_BOXED_SIDE} are read`;
  return hasRegions || BOX_HEIGHTS[side]
    ? null
    : `a ${side}x${side} board has no usual boxes, so it needs clues.regions`;
}

function unevenFault(size: Size, regions: readonly number[]): string | null {
  const sizes = regions.map((label) => countOf(regions, (other) => other === label));
  const cell = sizes.findIndex((count) => count !== size.width);
  return cell < 0 ? null : `the region of ${nameOf(size, cell)} has ${plural(sizes[cell], "cell")}, not ${size.width}`;
}
