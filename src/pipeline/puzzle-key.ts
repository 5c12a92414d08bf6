import { genreOf } from "../genres/index.js";
import type { Puzzle } from "../genres/shared/genre.js";
import { clueFields } from "./clue-fields.js";

/** A 64-bit hash, as two signed halves. */
export type PuzzleKey = [high: number, low: number];

/** A turn or mirror: the axis (row, column, layer) that each new axis takes, and which of them run backwards. */
interface Motion {
  axes: number[];
  flips: number;
}

function motions(orders: number[][], flips: number): Motion[] {
  return orders.flatMap((axes) => Array.from({ length: flips }, (_, each) => ({ axes, flips: each })));
}

// prettier-ignore
const MOTIONS = {
  upright: motions([[0, 1, 2]], 4),
  flat: motions([[0, 1, 2], [1, 0, 2]], 4),
  solid: motions([[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]], 8),
};

/**
 * The same for a puzzle and its turned and mirrored copies: the least, over all motions, of the sum of its features'
 * hashes. A sum needs no sorting. Keys decide which indices a run skips, so what they count as equal must never change.
 */
export function puzzleKey(puzzle: Puzzle): PuzzleKey {
  const { height, width, depth } = puzzle.size;
  const sides = [height, width, depth ?? 1];
  const transposable = genreOf(puzzle.genre).transposable?.(puzzle.size) ?? true;
  const group = depth !== undefined ? MOTIONS.solid : transposable ? MOTIONS.flat : MOTIONS.upright;
  const highs = new Int32Array(group.length);
  const lows = new Int32Array(group.length);

  /** Offsets count half cells from the board's middle, so a mirror is a change of sign. */
  const add = (label: string, offsets: number[], signed: boolean): void => {
    let [labelHigh, labelLow] = [1, 2];
    for (let i = 0; i < label.length; i++) {
      labelHigh = mixHigh(labelHigh, label.charCodeAt(i));
      labelLow = mixLow(labelLow, label.charCodeAt(i));
    }
    for (let motion = 0; motion < group.length; motion++) {
      const { axes, flips } = group[motion];
      let high = labelHigh;
      let low = labelLow;
      for (let start = 0; start < offsets.length; start += 3) {
        let packed = 0;
        for (let axis = 0; axis < 3; axis++) {
          const offset = offsets[start + axes[axis]];
          packed = packed * 1021 + (signed && flips & (1 << axis) ? -offset : offset);
        }
        high = mixHigh(high, packed);
        low = mixLow(low, packed);
      }
      highs[motion] += high;
      lows[motion] += low;
    }
  };

  add(puzzle.genre, sides, false);
  for (const [name, field, value] of clueFields(puzzle)) {
    field.describe(value, (label, ...places) => {
      const offsets: number[] = [];
      for (const place of places) {
        for (let axis = 0; axis < 3; axis++) offsets.push(2 * (place[axis] ?? 0) - sides[axis] + 1);
      }
      add(`${name}:${label};`, offsets, true);
    });
  }

  let least = 0;
  for (let motion = 1; motion < group.length; motion++) {
    if ((highs[motion] - highs[least] || lows[motion] - lows[least]) < 0) least = motion;
  }
  return [highs[least], lows[least]];
}

/** MurmurHash3's finaliser, with other constants for each half. */
function mixHigh(hash: number, value: number): number {
  return scramble(Math.imul(hash, 0x9e3779b1) + value, 0x85ebca6b, 0xc2b2ae35);
}

function mixLow(hash: number, value: number): number {
  return scramble(Math.imul(hash, 0x27d4eb2f) + value, 0x7feb352d, 0x846ca68b);
}

function scramble(value: number, first: number, second: number): number {
  value = Math.imul(value ^ (value >>> 16), first);
  value = Math.imul(value ^ (value >>> 15), second);
  return value ^ (value >>> 16);
}
