// An answer of consecutive numbers in touching cells: its distances, its plain check, its judge and its picture.
import { draw } from "../../board/draw.js";
import type { Figure } from "../../board/figures.js";
import type { Mark } from "../../board/marks.js";
import type { Point } from "../../board/types.js";
import { firstFault, type Fault } from "../../genre/faults.js";
import type { Violation } from "../../genre/violations.js";
import { remembered } from "../../util/arrays.js";
import type { Answer } from "../answers.js";
import { say } from "../words/index.js";
import type { Values } from "./check.js";
import type { Grid, Slot } from "./grid.js";
import type { Left } from "./judge.js";

/** The cells that a chain runs through, as nodes that are numbered in reading order. */
export class Chain {
  readonly length: number;
  /** By node. */
  readonly slots: readonly Slot[];
  readonly near: readonly (readonly number[])[];
  private readonly distances: Int32Array[] = [];

  constructor(
    grid: Grid,
    readonly diagonal: boolean,
  ) {
    const nodeOf = new Map(grid.cells.map((cell, node) => [cell, node]));
    this.length = grid.cells.length;
    this.slots = grid.cells.map(({ digit }) => digit);
    this.near = grid.cells.map((cell) => cell[diagonal ? "around" : "adjacent"].map((other) => nodeOf.get(other)!));
  }

  /** The fewest steps to each node, round any walls. Where there is no way, it is more than any two numbers differ by. */
  distancesFrom(start: number): Int32Array {
    if (this.distances[start]) return this.distances[start];
    const distances = new Int32Array(this.length).fill(this.length);
    const queue = [start];
    distances[start] = 0;
    for (const node of queue)
      for (const other of this.near[node]) {
        if (distances[other] < this.length) continue;
        distances[other] = distances[node] + 1;
        queue.push(other);
      }
    return (this.distances[start] = distances);
  }

  /** Whether two cells so far apart can hold numbers that differ by `steps`. Sideways steps keep to a chessboard's colours. */
  allows(distance: number, steps: number): boolean {
    if (distance === 0) return steps === 0;
    return distance <= steps && (this.diagonal || ((steps - distance) & 1) === 0);
  }
}

type Steps = NonNullable<(Answer & { kind: "digit" })["chain"]>;

export function isDiagonal({ diagonal }: Steps, settings: Grid["settings"]): boolean {
  return (typeof diagonal === "function" ? diagonal(settings) : diagonal) === true;
}

export const chainOf = remembered((grid: Grid): { chain?: Chain } => {
  const steps = grid.answers.find((answer) => answer.kind === "digit")?.chain;
  return steps ? { chain: new Chain(grid, isDiagonal(steps, grid.settings)) } : {};
});

function touch([row, col]: Point, [otherRow, otherCol]: Point, diagonal: boolean): boolean {
  const [rows, cols] = [Math.abs(row - otherRow), Math.abs(col - otherCol)];
  return (diagonal ? Math.max(rows, cols) : rows + cols) === 1;
}

/** Each value is one that its cell can have, so if none comes twice, all are there. */
export function chainFault({ slots, diagonal }: Chain, values: Values): Fault {
  const inOrder = slots.toSorted((one, other) => values[one.id] - values[other.id]);
  const steps = inOrder.slice(1).map((last, index) => [inOrder[index], last]);
  const partsOf = ([first, last]: Slot[]): Record<string, string | number> => ({
    n: values[first.id],
    m: values[last.id],
    first: first.name,
    last: last.name,
  });
  const twins = steps.find(([first, last]) => values[first.id] === values[last.id]);
  if (twins) return say("refused.chain.twice", partsOf(twins));
  const apart = steps.find(([first, last]) => !touch(first.at, last.at, diagonal));
  return apart ? say("refused.chain.apart", partsOf(apart)) : null;
}

export function chainViolation({ slots, diagonal }: Chain, left: Left): Violation {
  const written = slots.filter(({ id }) => left[id].length === 1).sort((a, b) => left[a.id][0] - left[b.id][0]);
  const steps = written.slice(1).map((last, index) => [written[index], last]);
  const faultOf = (isRepeat: boolean): Violation =>
    firstFault(steps, ([first, last]) => {
      const [n, m] = [left[first.id][0], left[last.id][0]];
      const [rows, cols] = [0, 1].map((axis) => Math.abs(first.at[axis] - last.at[axis]));
      if (isRepeat ? n !== m : (diagonal ? Math.max(rows, cols) : rows + cols) <= m - n) return null;
      const phrase = isRepeat ? "broken.chain.twice" : m === n + 1 ? "broken.chain.apart" : "broken.chain.far";
      return {
        text: say(phrase, { n, m, first: first.name, last: last.name }),
        highlight: [[...first.at], [...last.at]],
      };
    });
  return faultOf(true) ?? faultOf(false);
}

/** A pale line under each run of numbers that follow one another and touch. */
export function chainFigures(
  { diagonal }: Chain,
  givens: readonly (readonly [Slot, number])[],
  marks: readonly Mark[],
): Figure[] {
  const written = marks.flatMap(({ kind, value, digit = 0, at }) =>
    kind === "digit" && value ? [[digit, at as Point] as const] : [],
  );
  const places = new Map([...written, ...givens.map(([{ at }, number]) => [number, at] as const)]);
  const runs: Point[][] = [];
  for (const [number, at] of [...places].sort(([one], [other]) => one - other)) {
    const before = places.get(number - 1);
    if (before && touch(before, at, diagonal)) runs[runs.length - 1].push(at);
    else runs.push([at]);
  }
  const look = { tone: "slate", weight: 0.16, name: null, sign: "" } as const;
  return runs.filter(({ length }) => length > 1).map((points) => draw.line(points, look));
}
