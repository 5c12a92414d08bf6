import type { Board } from "../board/board.js";
import type { Point, Rect, Size, Symmetry } from "../board/types.js";
import type { CraftJob } from "../genre/crafting.js";
import { isSameRect, rectBetween } from "../rules/regions/rectangles.js";

type Motion = (row: number, col: number, lastRow: number, lastCol: number) => [number, number];

const turned: Motion = (row, col, lastRow, lastCol) => [lastRow - row, lastCol - col];
const quarterTurned: Motion = (row, col, _, lastCol) => [col, lastCol - row];
const mirrored: Motion = (row, col, _, lastCol) => [row, lastCol - col];
const transposed: Motion = (row, col) => [col, row];

/** The symmetries of a design, each by the motions that generate it. The last three need a square board. */
const GROUPS = {
  none: [],
  half: [turned],
  mirror: [mirrored],
  mirrors: [mirrored, turned],
  quarter: [quarterTurned],
  diagonals: [transposed, turned],
  all: [quarterTurned, mirrored],
} satisfies Record<string, Motion[]>;

export type Group = keyof typeof GROUPS;

/** How often each symmetry is chosen. */
export type GroupWeights = Readonly<Partial<Record<Group, number>>>;

const FOR_SQUARES: readonly Group[] = ["quarter", "diagonals", "all"];
/** The groups that honour each symmetry of a request, the plainest first. */
const HONOURING = {
  none: ["none"],
  rotate: ["half", "mirrors", "quarter", "diagonals", "all"],
  mirror: ["mirror", "mirrors", "all"],
} satisfies Record<string, Group[]>;

/** The group of a plain puzzle with each symmetry. */
export const PLAIN_GROUPS = { none: "none", rotate: "half", mirror: "mirror" } as const;

/** A symmetry that fits the board and the requirements. A plain puzzle gets just the one that its request has. */
export function chooseGroup(
  { board, requirements, crafted, symmetry, random }: CraftJob,
  weights: GroupWeights,
): Group {
  if (!crafted) return PLAIN_GROUPS[symmetry];
  const allowed: Group[] = requirements.symmetry ? HONOURING[requirements.symmetry] : (Object.keys(GROUPS) as Group[]);
  const fitting = allowed.filter((group) => board.width === board.height || !FOR_SQUARES.includes(group));
  const odds = fitting.map((group) => weights[group] ?? 0);
  return fitting[odds.some((weight) => weight > 0) ? random.weighted(odds) : 0];
}

/** The symmetries within a group that still honour what was asked for, ending with none if nothing was. */
export function lesserGroups(group: Group, asked: Symmetry | undefined): Group[] {
  if (asked) return [HONOURING[asked][0]];
  return HONOURING.rotate.some((each) => each === group) ? ["half", "none"] : ["none"];
}

/** For each cell, all that the group takes it to within its layer, itself included. Cells of an orbit share one list. */
export function orbitsUnder(board: Board, group: Group): number[][] {
  const orbits: number[][] = [];
  for (const first of board.cells) {
    if (orbits[first]) continue;
    const orbit = pointsUnder(board, group, board.point(first)).map((image) => board.at(...image, board.layer(first)));
    for (const cell of orbit) orbits[cell] = orbit;
  }
  return orbits;
}

/** All that the group takes a place to, itself first. It may lie between cells, or outside the board. */
export function pointsUnder({ height, width }: Size, group: Group, first: Point): Point[] {
  const images = [first];
  for (const point of images) {
    for (const motion of GROUPS[group]) {
      const [row, col] = motion(...point, height - 1, width - 1);
      if (!images.some((other) => other[0] === row && other[1] === col)) images.push([row, col]);
    }
  }
  return images;
}

/** All that the group takes a rectangle to, itself first. They may overlap. */
export function rectsUnder({ height, width }: Board, group: Group, first: Rect): Rect[] {
  const images = [first];
  for (const rect of images) {
    for (const motion of GROUPS[group]) {
      const [row, col] = motion(rect.row, rect.col, height - 1, width - 1);
      const [farRow, farCol] = motion(rect.row + rect.height - 1, rect.col + rect.width - 1, height - 1, width - 1);
      const image = rectBetween(row, col, farRow, farCol);
      if (!images.some((other) => isSameRect(other, image))) images.push(image);
    }
  }
  return images;
}

/** All that the group takes a line of cells to, itself first. A line and its reverse are one. */
export function linesUnder(board: Board, group: Group, first: readonly number[]): number[][] {
  const lines = [[...first]];
  for (const line of lines) {
    for (const motion of GROUPS[group]) {
      const image = line.map((cell) => board.at(...motion(...board.point(cell), board.height - 1, board.width - 1)));
      const spellings = [image.join(), image.toReversed().join()];
      if (!lines.some((other) => spellings.includes(other.join()))) lines.push(image);
    }
  }
  return lines;
}
