// How the places of a pointer or a cursor lie to each other. A pointer's may be anywhere within a cell.
import type { Place } from "../board/types.js";

export function isSame(one: Place | undefined, other: Place | undefined): boolean {
  return !!one && !!other && one[0] === other[0] && one[1] === other[1] && (one[2] ?? 0) === (other[2] ?? 0);
}

/** In a king's moves, or without `diagonal` in steps along rows and columns. No way leads to another layer. */
export function distance(from: Place, to: Place, diagonal = true): number {
  if (from[2] !== to[2]) return Infinity;
  const [rows, cols] = [Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1])];
  return diagonal ? Math.max(rows, cols) : rows + cols;
}

/** A step on, in the same layer. */
export function beyond([row, col, ...layer]: Place, [rows, cols]: Place): Place {
  return [row + rows, col + cols, ...layer] as Place;
}

export function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
