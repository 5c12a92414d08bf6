// The lines of a puzzle made to order: what they ask of the digits, and the shapes that a setter would draw.

import { OFF, type Board } from "../../board/board.js";
import type { CraftJob } from "../../genre/crafting.js";
import type { Job } from "../../genre/generator.js";
import { housesOf } from "../../rules/digits/houses.js";
import { digitsUnder, type Counter } from "../../rules/life/counts.js";
import { linesUnder, type Group } from "../../search/symmetries.js";
import { countOf, times } from "../../util/arrays.js";
import { fewestLines } from "./draft.js";
import { Lines } from "./lines.js";
import type { Condition, LinkedGrid } from "./linked-grid.js";

/** Clockwise, so that a turn is a step along the list. */
// prettier-ignore
const HEADINGS = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];
const SHAPES_TRIED = 400;

/** That a cell's digit is a count under this shading. */
export function counting(board: Board, shading: readonly number[], cell: number, counter: Counter): [number, number] {
  return [cell, digitsUnder(counter, board, cell, shading).reduce((bits, digit) => bits | (1 << (digit - 1)), 0)];
}

function mirroredPairs(line: readonly number[]): [number, number][] {
  return times(line.length >> 1, (at) => [line[at], line[line.length - 1 - at]]);
}

export function lineCondition({ board, options }: Job, shading: readonly number[], line: readonly number[]): Condition {
  if (options.variant === "palindromes") {
    return {
      limits: line.map((cell) => counting(board, shading, cell, "palindrome")),
      links: mirroredPairs(line).map(([one, other]) => ({ plus: [one], minus: [other] })),
    };
  }
  const [ends] = mirroredPairs(line);
  return {
    limits: ends.map((cell) => counting(board, shading, cell, "circle")),
    links: [{ plus: ends, minus: line.slice(1, -1) }],
  };
}

/** A line, with `OFF` in it if it is too long for the board. A crafted one turns alike at both ends: a bar, an arch, a corner, an S or a zigzag. */
function shapeOf({ board, crafted, random }: CraftJob, length: number): number[] {
  const turns = times(length - 2, () => random.weighted([2, 3, 6, 3, 2]) - 2);
  const hand = random.pick([1, -1]);
  for (let at = 0; crafted && 2 * at < turns.length; at++) {
    const twin = turns.length - 1 - at;
    turns[twin] = twin === at && hand < 0 ? 0 : hand * turns[at];
  }
  const points = [[0, 0]];
  let heading = random.below(8);
  for (const turn of [0, ...turns]) {
    heading = (heading + turn) & 7;
    points.push(points[points.length - 1].map((value, axis) => value + HEADINGS[heading][axis]));
  }
  const [top, left] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const least = Math.min(...values);
    return random.below(Math.max(board.width - (Math.max(...values) - least), 1)) - least;
  });
  return points.map(([row, col]) => board.at(top + row, left + col));
}

export interface Laid {
  lines: readonly (readonly number[])[];
  /** The cells along double arrows that have a circle, as in the genre's first puzzle. */
  beads: readonly number[];
}

/** Lines under a symmetry that the grid takes on. Null if too few of them fit. */
export function laidLines(job: CraftJob, group: Group, shading: readonly number[], grid: LinkedGrid): Laid | null {
  const { board, crafted, options, random } = job;
  const lines = new Lines(board);
  if (options.variant === "plain") return { lines: [], beads: [] };
  const { peers } = housesOf(board);
  const isPalindrome = options.variant === "palindromes";
  const wantsBeads = crafted && !isPalindrome && random.chance(50);
  const beads: number[] = [];
  const fewest = Math.max(fewestLines(job), 2);
  const wanted = fewest + Number(random.chance(15));
  // Lines that run side by side look tangled.
  const hasAir = (line: number[]): boolean =>
    countOf(line, (cell) => board.adjacent[cell].some((other) => !lines.isFree(other))) <= (crafted ? 2 : Infinity);
  const isDrawable = (line: number[]): boolean =>
    hasAir(line) &&
    line.every((cell, at) => (at === 0 ? lines.isFree(cell) : lines.steps(line.slice(0, at)).includes(cell)));
  for (let tries = 0, length = 0; tries < SHAPES_TRIED && lines.all.length < wanted; tries++) {
    // Short lines fit far more often, so a length is kept for a while.
    if (tries % 50 === 0) length = 4 + random.weighted(isPalindrome ? [2, 5, 2, 2] : [4, 5, board.width - 6]);
    const shape = shapeOf(job, length);
    if (shape.includes(OFF)) continue;
    const images = linesUnder(board, group, shape);
    const before = lines.all.length;
    if (
      before + images.length > fewest + 2 ||
      9 * (lines.all.flat().length + images.flat().length) > 4 * shading.length
    )
      continue;
    if (isPalindrome && images.flatMap(mirroredPairs).some(([one, other]) => peers[one].includes(other))) continue;
    const bead = wantsBeads && beads.length === 0 ? shape[(length - random.below(2)) >> 1] : OFF;
    const strung = bead === OFF ? [] : linesUnder(board, group, [bead]).flat();
    const fits =
      images.every((line) => isDrawable(line) && lines.all.push(line) > 0) &&
      grid.tryToMeet(
        { limits: strung.map((cell) => counting(board, shading, cell, "circle")) },
        ...images.map((line) => lineCondition(job, shading, line)),
      );
    if (fits) beads.push(...strung);
    else lines.all.length = before;
  }
  return lines.all.length >= fewest ? { lines: lines.all, beads } : null;
}
