import type { Place } from "./types.js";

/**
 * What a player can write on a board.
 *
 * - `shaded`, `bulb`, `digit`: in a cell.
 * - `line`: a loop step between two cell centres, placed halfway between them.
 * - `fence`: a loop step along a cell's side, placed on the middle of that side.
 * - `border`: a region's boundary between two cells, placed halfway between them.
 * - `nuriUzuAt`, `midLoopAt`: the top left cell of one of amalgam's inner grids.
 */
export const MARK_KINDS = ["shaded", "bulb", "digit", "line", "fence", "border", "nuriUzuAt", "midLoopAt"] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** A yes-or-no question about a solution. */
export interface Spot {
  kind: MarkKind;
  at: Place;
  /** Which number, for the kind `digit`. */
  digit?: number;
}

/** An answer to one: `value: false` is the player's "surely not". */
export interface Mark extends Spot {
  value: boolean;
}

export function spotKey({ kind, at, digit }: Spot): string {
  return `${kind}:${at.join(",")}:${digit ?? ""}`;
}

/** A cell as people name it, counting from 1: "r3c4", or "L2r3c4" in a solid's second layer. */
export function cellName([row, col, layer]: Place): string {
  return `${layer === undefined ? "" : `L${layer + 1}`}r${row + 1}c${col + 1}`;
}

/** The two cells on either side of a place that lies halfway between them. */
function betweenCells(at: Place): string {
  return [Math.floor, Math.ceil].map((round) => cellName(at.map(round) as Place)).join(" and ");
}

function sideName([row, col]: Place): string {
  if (Number.isInteger(col)) return row < 0 ? `above ${cellName([0, col])}` : `below ${cellName([row - 0.5, col])}`;
  return col < 0 ? `left of ${cellName([row, 0])}` : `right of ${cellName([row, col - 0.5])}`;
}

/** A mark as a clause of a sentence, such as "r3c4 is shaded". */
export function describeMark({ kind, at, digit, value }: Mark): string {
  switch (kind) {
    case "shaded":
      return `${cellName(at)} is ${value ? "shaded" : "unshaded"}`;
    case "bulb":
      return `${cellName(at)} has ${value ? "a" : "no"} bulb`;
    case "digit":
      return `${cellName(at)} is ${value ? "" : "not "}${digit}`;
    case "line":
      return `${value ? "a" : "no"} line joins ${betweenCells(at)}`;
    case "fence":
      return `${value ? "a" : "no"} line runs ${sideName(at)}`;
    case "border":
      return `${value ? "a" : "no"} border separates ${betweenCells(at)}`;
    case "nuriUzuAt":
    case "midLoopAt": {
      const grid = kind === "nuriUzuAt" ? "nuri-uzu" : "mid-loop";
      return `the ${grid} grid ${value ? "has" : "does not have"} its top left cell at ${cellName(at)}`;
    }
  }
}
