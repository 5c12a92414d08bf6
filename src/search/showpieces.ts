// What makes regions look designed: one shape several times, placed under a symmetry, and borders with few bends.

import { OFF, type Board } from "../board/board.js";
import { areasOf } from "../board/flood.js";
import type { CraftJob } from "../genre/crafting.js";
import { countOf, flatten } from "../util/arrays.js";
import type { Random } from "../util/random.js";
import { chooseGroup, orbitsUnder, type GroupWeights } from "./symmetries.js";

const GROUPS = { half: 40, quarter: 25, mirror: 10, mirrors: 10, diagonals: 5, none: 10 };

/** The shape somewhere on the board, turned and mirrored at random. */
function placed(board: Board, shape: string, random: Random): number[] {
  const [top, left] = [random.below(board.height), random.below(board.width)];
  const [down, across, swapped] = [random.pick([1, -1]), random.pick([1, -1]), random.chance(50)];
  const points = shape
    .split("/")
    .flatMap((signs, row) =>
      [...signs].flatMap((sign, col) => (sign === "#" ? [swapped ? [col, row] : [row, col]] : [])),
    );
  return points.map(([row, col]) => board.at(top + down * row, left + across * col));
}

/** Whether every pocket that the pieces leave could be a region. */
function leavesRoom(board: Board, pieces: readonly number[][], isRoomy: (cells: number[]) => boolean): boolean {
  const taken = new Set(flatten(pieces));
  return areasOf(board, (cell) => !taken.has(cell)).every((cells) => isRoomy(cells.sort((one, other) => one - other)));
}

/** Two regions or more, and at most half as many as columns. Each shape is its rows. Null if a few tries place none. */
export function showpieces(
  job: CraftJob,
  shapes: readonly string[],
  isRoomy: (cells: number[]) => boolean,
  groups: GroupWeights = GROUPS,
): number[][] | null {
  const { board, random } = job;
  const orbits = orbitsUnder(board, chooseGroup(job, groups));
  const shape = random.pick(shapes);
  const most = board.width >> 1;
  const wanted = random.between(Math.min(3, most), most);
  let pieces: number[][] = [];
  for (let tries = 0; tries < 60 && pieces.length < wanted; tries++) {
    const cells = placed(board, shape, random);
    if (cells.includes(OFF)) continue;
    const images = new Set(cells.flatMap((cell) => orbits[cell]));
    const copies = areasOf(board, (cell) => images.has(cell));
    const more = [...pieces, ...copies];
    const covered = flatten(more);
    const isWhole =
      countOf(copies, (copy) => copy.length !== cells.length) === 0 && new Set(covered).size === covered.length;
    if (isWhole && more.length <= most && 2 * covered.length <= board.cells.length && leavesRoom(board, more, isRoomy))
      pieces = more;
  }
  return pieces.length >= Math.max(wanted - 1, 2) ? pieces : null;
}

/** The points at which a border turns, with no other meeting it. */
export function bendsOf({ cells, width }: Board, owners: readonly number[]): number {
  return countOf(cells, (cell) => {
    if (cell < width || cell % width === 0) return false;
    const [corner, above, left, own] = [owners[cell - width - 1], owners[cell - width], owners[cell - 1], owners[cell]];
    return (corner !== above) !== (left !== own) && (corner !== left) !== (above !== own);
  });
}
