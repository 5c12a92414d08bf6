import type { Size } from "../board/types.js";
import { clueParts, type AddFeature } from "../genre/clue-fields.js";
import type { Puzzle } from "../genre/genre.js";
import { placementOf, symbolOf } from "../genre/marks.js";
import { genreOf } from "../genres/index.js";
import { range } from "../util/arrays.js";

/** A 64-bit hash, as two signed halves. */
export type PuzzleKey = [high: number, low: number];

/**
 * Turns and mirrors, three weights to each. Measured from the board's middle, a motion only reorders a place's three
 * offsets and changes their signs, so the weighted sum of the offsets is a number for the moved place.
 */
function motions(orders: number[][], flips: number): Int32Array {
  const weights = [1, 1021, 1021 * 1021];
  const flipped = (axes: number[], mask: number): number[] =>
    axes.map((axis) => (mask & (1 << axis) ? -weights[axis] : weights[axis]));
  return Int32Array.from(orders.flatMap((axes) => range(flips).flatMap((mask) => flipped(axes, mask))));
}

// prettier-ignore
const MOTIONS = {
  upright: motions([[0, 1, 2]], 4),
  flat: motions([[0, 1, 2], [1, 0, 2]], 4),
  solid: motions([[0, 1, 2], [1, 0, 2], [0, 2, 1], [2, 0, 1], [1, 2, 0], [2, 1, 0]], 8),
};

/** The same for a puzzle and its turned and mirrored copies. Keys decide which indices a run skips, so what they count as equal must never change. */
export function puzzleKey(puzzle: Puzzle): PuzzleKey {
  const genre = genreOf(puzzle.genre);
  return keyOf(puzzle.size, genre.transposable?.(puzzle.size) ?? true, puzzle.genre, (add, enter) => {
    genre.features?.(puzzle, add);
    for (const [name, { describe }, value] of clueParts(genre, puzzle)) {
      enter(name);
      describe?.(value, add);
    }
  });
}

/** The same for a solution and its turned and mirrored copies, whatever the clues, and in all genres that write it alike. */
export function solutionKey(puzzle: Puzzle, solution: unknown): PuzzleKey {
  const genre = genreOf(puzzle.genre);
  return keyOf(puzzle.size, true, "a solution", (add) => {
    for (const { kind, at, to, digit, value } of genre.toMarks(puzzle, solution)) {
      // An inner grid's top left cell is another once it is turned, and the marks within say enough.
      if (!value || placementOf(genre, kind)) continue;
      add(`${symbolOf(genre, kind) ? "symbol" : kind} ${digit}`, ...(to ? [at, to] : [at]));
      if (to) add(`${kind} ${digit}`, to, at);
    }
  });
}

/** The least, over all motions, of the sum of the features' hashes. A sum needs no sorting. `enter` begins a new field. */
function keyOf(
  { height, width, depth }: Size,
  transposable: boolean,
  name: string,
  describe: (add: AddFeature, enter: (field: string) => void) => void,
): PuzzleKey {
  const layers = depth ?? 1;
  const weights = depth !== undefined ? MOTIONS.solid : transposable ? MOTIONS.flat : MOTIONS.upright;
  const count = weights.length / 3;
  const highs = new Int32Array(count);
  const lows = new Int32Array(count);
  // The hashes of one feature.
  const high = new Int32Array(count);
  const low = new Int32Array(count);
  let field = hashText(name);

  const add: AddFeature = (label, ...places) => {
    const start = mixHigh(field, typeof label === "string" ? hashText(label) : (label ?? -1));
    for (let motion = 0; motion < count; motion++) high[motion] = low[motion] = start;
    for (const place of places) {
      const row = 2 * place[0] - height + 1;
      const col = 2 * place[1] - width + 1;
      const layer = 2 * (place[2] ?? 0) - layers + 1;
      for (let motion = 0; motion < count; motion++) {
        const moved = weights[3 * motion] * row + weights[3 * motion + 1] * col + weights[3 * motion + 2] * layer;
        high[motion] = mixHigh(high[motion], moved);
        low[motion] = mixLow(low[motion], moved);
      }
    }
    for (let motion = 0; motion < count; motion++) {
      highs[motion] += high[motion];
      lows[motion] += low[motion];
    }
  };

  // The corners stand for the board's shape.
  for (let corner = 0; corner < 8; corner++) {
    add("", [corner & 1 ? height : -1, corner & 2 ? width : -1, corner & 4 ? layers : -1]);
  }
  describe(add, (next) => (field = hashText(next)));

  let least = 0;
  for (let motion = 1; motion < count; motion++) {
    if ((highs[motion] - highs[least] || lows[motion] - lows[least]) < 0) least = motion;
  }
  return [highs[least], lows[least]];
}

function hashText(text: string): number {
  let hash = 1;
  for (let position = 0; position < text.length; position++) hash = mixLow(hash, text.charCodeAt(position));
  return hash;
}

/** MurmurHash3's finaliser, with other constants for each half. */
function mixHigh(hash: number, value: number): number {
  return scramble((Math.imul(hash, 0x9e3779b1) + value) | 0, 0x85ebca6b, 0xc2b2ae35);
}

function mixLow(hash: number, value: number): number {
  return scramble((Math.imul(hash, 0x27d4eb2f) + value) | 0, 0x7feb352d, 0x846ca68b);
}

function scramble(value: number, first: number, second: number): number {
  value = Math.imul(value ^ (value >>> 16), first);
  value = Math.imul(value ^ (value >>> 15), second);
  return value ^ (value >>> 16);
}
