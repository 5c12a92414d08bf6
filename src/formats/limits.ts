import type { Size } from "../board/types.js";
import { FormatFault } from "../util/errors.js";

/** The `formatVersion` that collections are written with, and the newest that can be read. */
export const FORMAT_VERSION = 1;

/** What is refused on reading. Each is checked before anything is allocated for it. */
export const INPUT_LIMITS = {
  /** Cells along any one side of a board. */
  side: 200,
  /** Cells of a whole board, all layers together. */
  cells: 20_000,
  /** Characters of one puzzle's JSON or link. A solved 100x100 board fits with every number on an indented line. */
  recordLength: 8_000_000,
  /** Arrays and objects inside one another, within one puzzle. Ours need seven. */
  nesting: 32,
} as const;

/** Why a board is too large to read, or null. */
export function sizeLimitFault({ width, height, depth }: Size): string | null {
  const sides = depth === undefined ? [width, height] : [width, height, depth];
  const { side, cells } = INPUT_LIMITS;
  if (Math.max(...sides) <= side && width * height * (depth ?? 1) <= cells) return null;
  return `the board is ${sides.join("x")}, past the limit of ${side} cells a side and ${cells} in all`;
}

/** The size that another program's text gives, unless it is empty or past the limits. */
export function checkedSize(size: Size): Size {
  const fault =
    Math.min(size.width, size.height, size.depth ?? 1) < 1 ? "a side of the board is 0" : sizeLimitFault(size);
  if (fault !== null) throw new FormatFault(fault);
  return size;
}

/** Whether arrays and objects lie inside one another more than `limit` deep. */
export function nestsDeeper(value: object, limit: number): boolean {
  if (limit === 0) return true;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof item === "object" && item !== null && nestsDeeper(item, limit - 1)) return true;
  }
  return false;
}
