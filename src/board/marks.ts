import { times } from "../util/arrays.js";
import type { Place, Rect } from "./types.js";

/**
 * What a player can write on a board of any genre.
 *
 * - `shaded`, `digit`: in a cell.
 * - `line`: a loop step between two cell centres, placed halfway between them.
 * - `fence`: a loop step along a cell's side, placed on the middle of that side.
 * - `border`: a region's boundary between two cells, placed halfway between them.
 * - `bridge`: the first or the second straight line from one island to a later one.
 */
export const COMMON_MARK_KINDS = ["shaded", "digit", "line", "fence", "border", "bridge"] as const;
export type CommonMarkKind = (typeof COMMON_MARK_KINDS)[number];

/** Any other is one of a genre's own `symbols` or `placements`. The built-in genres' are named for editors to offer. */
export type MarkKind = CommonMarkKind | "bulb" | "star" | "nuriUzuAt" | "midLoopAt" | (string & {});

/** A yes-or-no question about a solution. */
export interface Spot {
  kind: MarkKind;
  at: Place;
  /** The other end of a `bridge`. */
  to?: Place;
  /** Which number, for the kind `digit`. Of a `bridge`, 1 for the first and 2 for the second. */
  digit?: number;
}

/** An answer to one: `value: false` is the player's "surely not". */
export interface Mark extends Spot {
  value: boolean;
  /** Set on a digit that is only noted as a candidate. */
  pencil?: boolean;
}

export function spotKey({ kind, at, to, digit }: Spot): string {
  return `${kind}:${at.join(",")}${to ? `-${to.join(",")}` : ""}:${digit ?? ""}`;
}

/** Names a place, with or without its layer. */
export function placeKey([row, col, layer = 0]: Place): string {
  return `${row},${col},${layer}`;
}

export function distinctPlaces(places: readonly Place[]): Place[] {
  return [...new Map(places.map((at) => [placeKey(at), at])).values()];
}

export function bridgeSpot(at: Place, to: Place, digit: number): Spot {
  return { kind: "bridge", at, to, digit };
}

/** Where to point at a spot. */
export function middleOf({ at, to }: Pick<Spot, "at" | "to">): Place {
  return to ? (at.map((value, axis) => (value + to[axis]) / 2) as Place) : at;
}

/** The middle of each step between two cells along a bridge. */
export function stepsOf({ at: [row, col], to: [lastRow, lastCol] = [row, col] }: Spot): Place[] {
  return times(lastRow - row + lastCol - col, (step) =>
    row === lastRow ? [row, col + step + 0.5] : [row + step + 0.5, col],
  );
}

/** A cell as people name it, counting from 1: "r3c4", or "L2r3c4" in a solid's second layer. */
export function cellName([row, col, layer]: Place): string {
  return `${layer === undefined ? "" : `L${layer + 1}`}r${row + 1}c${col + 1}`;
}

/** Finds in a text all that `cellName` gives. */
export const CELL_NAMES = /(?:L\d+)?r\d+c\d+/g;

/** The reverse of `cellName`. */
export function placeNamed(name: string): Place {
  const numbers = name.match(/\d+/g)!.map((number) => Number(number) - 1);
  return [...numbers.slice(-2), ...numbers.slice(0, -2)] as Place;
}

/** A rectangle by its top left and bottom right cells. */
export function rectName({ row, col, height, width }: Rect, between: string): string {
  return cellName([row, col]) + between + cellName([row + height - 1, col + width - 1]);
}

/** A point where cells meet, as a corner of one of them. It has the numbers of the cell below it and to its right. */
export function cornerName([row, col]: Place): string {
  const cell = cellName([Math.max(row - 1, 0), Math.max(col - 1, 0)]);
  return `the ${row === 0 ? "top" : "bottom"} ${col === 0 ? "left" : "right"} corner of ${cell}`;
}

/** The cell of a flat board that a name such as "r3c4" stands for. */
export function pointNamed(name: string): [number, number] | undefined {
  const [, row, col] = /^r(\d{1,3})c(\d{1,3})$/i.exec(name) ?? [];
  return row === undefined ? undefined : [Number(row) - 1, Number(col) - 1];
}
