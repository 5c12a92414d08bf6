// Judging a board that is half done. A "violation" is a written rule that the marks break whatever is added to them, and
// `??` chains them as it does faults. Each rule is judged alone: to combine two would be to solve for the player.

import { OFF, type Board } from "../board/board.js";
import { cellName, type MarkKind, type Mark } from "../board/marks.js";
import type { Place, Shading, Size } from "../board/types.js";
import { countOf, flatten } from "../util/arrays.js";
import { listed } from "../util/text.js";
import { gridFault, type Fault } from "./faults.js";
import { cellAt, edgeAt } from "./marks.js";

export type Violation = { text: string; highlight: Place[] } | null;

/** Whether a spot is surely marked, or surely not. Undefined while the player has not said. */
export type State = boolean | undefined;

/**
 * A finished solution is a board on which every spot is settled, so what a judge finds there serves as the plain
 * checker's fault. Such a judge must then miss nothing on a settled board, and share nothing with the model.
 */
export function asFault(violation: Violation): Fault {
  return violation && violation.text[0].toLowerCase() + violation.text.slice(1, -1);
}

export function violationAt(board: Board, cells: readonly number[], text: string): Violation {
  return { text, highlight: [...new Set(cells)].map((cell) => board.place(cell)) };
}

/** "r1c1", or "r1c1 and r1c2". */
export function named(board: Board, ...cells: number[]): string {
  return listed(
    cells.map((cell) => cellName(board.place(cell))),
    "and",
  );
}

export function cellStates(board: Board, marks: readonly Mark[], kind: MarkKind): State[] {
  const states = board.cells.map((): State => undefined);
  for (const mark of marks) if (mark.kind === kind) states[cellAt(board, mark.at)] = mark.value;
  return states;
}

/** The fault of a solution's grid under `key`: in its shape, or else what `judge` finds with all its cells settled. */
export function shadingFault(key: string, grid: Shading, size: Size, judge: (states: State[]) => Violation): Fault {
  return gridFault(`solution.${key}`, grid, size) ?? asFault(judge(flatten(grid).map(Boolean)));
}

/** `shift` is how far the centres of `board` lie up and left of those that the marks are measured by. */
export function edgeStates(board: Board, marks: readonly Mark[], kind: Mark["kind"], shift = 0): State[] {
  const states = board.edges.map((): State => undefined);
  for (const mark of marks) {
    const edge =
      mark.kind === kind
        ? edgeAt(board, mark.at.map((value, axis) => (axis < 2 ? value + shift : value)) as Place)
        : OFF;
    if (edge !== OFF) states[edge] = mark.value;
  }
  return states;
}

/** For a board to which nothing can be added: what is unmarked stays so. */
export function settled(states: readonly State[]): State[] {
  return states.map((state) => state ?? false);
}

/** The values that a spot may yet take. */
export function valuesOf(state: State): boolean[] {
  return state === undefined ? [false, true] : [state];
}

/** How many of some spots have a value already, and how many may come to have it. */
export function tally(states: readonly State[], spots: readonly number[], value = true): [least: number, most: number] {
  return [countOf(spots, (spot) => states[spot] === value), countOf(spots, (spot) => states[spot] !== !value)];
}

/** Why a tally cannot come to what is `due`, to follow "needs 2 stars, but", or null if it can. */
export function miscount([least, most]: readonly [number, number], due: number): string | null {
  if (least > due) return `has ${least}`;
  if (most >= due) return null;
  return `${least === most ? "is left with" : "can have"} ${most === 0 ? "none" : `only ${most}`}`;
}

/** The first two of some cells that have the same number. */
export function twinsIn(cells: readonly number[], numbers: readonly unknown[]): [number, number] | null {
  const seenAt: (number | undefined)[] = [];
  for (const cell of cells) {
    const number = numbers[cell];
    if (typeof number !== "number") continue;
    const twin = seenAt[number];
    if (twin !== undefined) return [twin, cell];
    seenAt[number] = cell;
  }
  return null;
}

export function smallestFirst(areas: readonly number[][]): number[][] {
  return [...areas].sort((one, other) => one.length - other.length);
}
