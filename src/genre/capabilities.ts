import type { Size, Symmetry } from "../board/types.js";
import type { GenreOptions, Level } from "./genre.js";

export const STYLES = ["plain", "crafted"] as const;
export type Style = (typeof STYLES)[number];

/** Both ends are included. */
export type Range = readonly [least: number, most: number];

/** What was ordered beyond a genre, a size and a level. A recipe with requirements is made by the crafting search. */
export interface Requirements {
  style: Style;
  /** Only if it was asked for. Otherwise a design chooses its own. */
  symmetry?: Symmetry;
  /** The cells that have a clue, in reading order. */
  pattern?: readonly number[];
  /** The cells that the answer shades, in reading order. It comes with no other requirement. */
  picture?: readonly number[];
  clues?: Range;
  /** In hundredths. */
  score?: Range;
  /** In alphabetical order. */
  techniques: readonly string[];
  maxWhatIfs?: number;
}

/** The techniques of rating that are no named argument. */
export const WHAT_IFS: readonly string[] = ["short-what-if", "what-if", "long-what-if"];

/** What can be ordered from a genre. It is needed to read a request, so it belongs to the genre's light part. */
export interface Capabilities {
  /** Every technique that the genre's generated puzzles can have in their records, by the easiest level that has it. */
  techniques: Readonly<Record<Level, readonly string[]>>;
  /** Whether clues may stand on any cells, so that `--pattern` makes sense. */
  takesPattern: boolean;
  /** Whether any shading can be the answer, so that `--picture` makes sense. */
  takesPicture?: boolean;
  /** Whether the rules leave the number of clues free, so that `--clues` makes sense. */
  takesClues: boolean;
  /** How many rows at the top, and columns on the left, are always clues. A symmetry is that of the rest. */
  frame?: number;
  /** Why no puzzle can meet some requirements, where that shows at once; otherwise null. A pattern comes with its `clues`. */
  refuse?(requirements: Requirements, size: Size, options: GenreOptions): string | null;
}

/** How far a value lies outside a range. */
export function outside(value: number, [least, most]: Range): number {
  return Math.max(least - value, value - most, 0);
}
