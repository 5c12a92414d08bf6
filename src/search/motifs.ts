// The ways in which setters arrange clues: small figures with air between them, and patterns that repeat.

import { OFF, type Board } from "../board/board.js";
import type { Point } from "../board/types.js";
import { ints } from "../solver/memory.js";
import { countOf, times } from "../util/arrays.js";
import type { Random } from "../util/random.js";

/** Rows are parted by a slash. */
const MOTIFS = {
  dot: "#",
  pair: "##",
  slant: "#./.#",
  gap: "#.#",
  bar: "###",
  longBar: "####",
  diagonal: "#../.#./..#",
  longDiagonal: "#.../.#../..#./...#",
  corner: "##/#.",
  ell: "###/#..",
  bracket: "###/#../#..",
  vee: "#.#/.#.",
  hook: "##./..#",
  zigzag: "##./.##",
  steps: "##../..##",
  wave: "#.#./.#.#",
  tee: "###/.#.",
  block: "##/##",
  arc: ".##/#../#..",
  cup: "#..#/.##.",
  diamond: ".#./#.#/.#.",
  cross: "#.#/.#./#.#",
  plus: ".#./###/.#.",
  ring: "###/#.#/###",
};

export type Motif = keyof typeof MOTIFS;
export type MotifWeights = Readonly<Partial<Record<Motif, number>>>;

/** A board's cells, 1 where a clue stands. */
export type Places = Uint8Array;

/** Where a layout may put its clues, and how many. */
export interface Canvas {
  board: Board;
  /** As from `orbitsUnder`. */
  orbits: readonly (readonly number[])[];
  count: number;
  /** Cells that can have no clue, by their whole orbits. */
  barred?(cell: number): boolean;
}

/** Of so many spots that fit, a figure takes the emptiest, which spreads the clues over the board. */
const SPOTS_COMPARED = 4;

const turns: Partial<Record<Motif, Point[][]>> = {};

/** A motif in one of its eight turns, as steps from its corner. */
export function pointsOf(motif: Motif, turn: number): readonly Readonly<Point>[] {
  return (turns[motif] ??= turnsOf(MOTIFS[motif].split("/")))[turn];
}

function turnsOf(rows: readonly string[]): Point[][] {
  const points = rows.flatMap((line, row) =>
    [...line].flatMap((sign, col): Point[] => (sign === "#" ? [[row, col]] : [])),
  );
  return times(8, (turn) =>
    points.map(([row, col]): Point => {
      const [down, across] = [turn & 1 ? 0 - row : row, turn & 2 ? 0 - col : col];
      return turn & 4 ? [across, down] : [down, across];
    }),
  );
}

/** How many clues stand within two steps of some cells, the nearer counting more. */
function crowding({ around }: Board, places: Places, cells: readonly number[]): number {
  let sum = 0;
  // Cells at the rim have less around them, and would otherwise always seem the emptiest.
  let room = 1;
  for (let at = 0; at < cells.length; at++) {
    const near = around[cells[at]];
    room += near.length * near.length;
    for (let one = 0; one < near.length; one++) {
      const far = around[near[one]];
      for (let other = 0; other < far.length; other++) sum += places[far[other]];
    }
  }
  return Math.floor((64 * sum) / room);
}

/** One or two motifs, stamped under the symmetry until about the count is reached. Stamps never share an edge. */
export function stamped(canvas: Canvas, weights: MotifWeights, random: Random): Places {
  const { board, orbits, count, barred } = canvas;
  const names = Object.keys(weights) as Motif[];
  const motifs = times(
    random.chance(55) ? 2 : 1,
    () => names[random.weighted(names.map((name) => weights[name] ?? 0))],
  );
  // Figures that all face one way look more regular still.
  const facing = random.chance(40) ? random.below(8) : null;
  const places = new Uint8Array(board.cells.length);
  let air = random.chance(60) ? board.around : board.adjacent;
  const isClear = (origin: number, points: readonly Readonly<Point>[]): boolean => {
    for (const point of points) {
      const cell = board.offset(origin, point[0], point[1]);
      if (cell === OFF || places[cell] || barred?.(cell)) return false;
      for (const near of air[cell]) if (places[near]) return false;
    }
    return true;
  };
  for (let used = 0, misses = 0; used < count && misses < 3;) {
    const motif = random.pick(motifs);
    let best: { cells: number[]; crowded: number } | undefined;
    for (let tries = 0, fitted = 0; tries < board.cells.length && fitted < SPOTS_COMPARED; tries++) {
      const origin = random.pick(board.cells);
      const points = pointsOf(motif, facing ?? random.below(8));
      if (!isClear(origin, points)) continue;
      const own = points.map(([row, col]) => board.offset(origin, row, col));
      const cells = [...new Set(own.flatMap((cell) => orbits[cell]))];
      if (used + cells.length > count + 2) continue;
      const crowded = crowding(board, places, own);
      if (!best || crowded < best.crowded) best = { cells, crowded };
      fitted++;
    }
    for (const cell of best?.cells ?? []) places[cell] = 1;
    used += best?.cells.length ?? 0;
    if (!best) [air, misses] = [board.adjacent, misses + 1];
  }
  return places;
}

/**
 * A pattern that repeats, folded under the symmetry: a small tile, or stripes, rings or diamonds about the middle.
 * Cells of one class all have a clue or all have none.
 */
export function repeated({ board, orbits, count, barred }: Canvas, random: Random): Places {
  const [rows, cols] = [random.between(2, 5), random.between(2, 5)];
  const [period, shift] = [random.between(3, 8), random.between(1, 3)];
  const classOf = random.pick<(row: number, col: number, down: number, across: number) => number>([
    (row, col) => (row % rows) * cols + (col % cols),
    (row, col) => (row % rows) * cols + ((col + shift * Math.floor(row / rows)) % cols),
    (row, col) => (shift * row + col) % period,
    (_, __, down, across) => 2 * Math.max(down, across) + (Math.floor(Math.min(down, across) / shift) % 2),
    (_, __, down, across) => down + across,
  ]);
  const classes = new Map<number, number[]>();
  for (const cell of board.cells) {
    if (barred?.(cell)) continue;
    const [row, col] = board.point(orbits[cell][0]);
    const key = classOf(row, col, Math.abs(2 * row - board.height + 1) >> 1, Math.abs(2 * col - board.width + 1) >> 1);
    classes.set(key, [...(classes.get(key) ?? []), cell]);
  }
  const places = new Uint8Array(board.cells.length);
  let used = 0;
  for (const cells of random.shuffle([...classes.values()])) {
    if (used + cells.length > count + 2) continue;
    for (const cell of cells) places[cell] = 1;
    used += cells.length;
  }
  return places;
}

/** Adds single orbits in the emptiest spots, or takes them from the fullest, while that comes nearer to the count. */
export function adjust({ board, orbits, count, barred }: Canvas, places: Places, random: Random): void {
  const { around } = board;
  const fitting = board.cells.slice();
  /** By cell, the sum that `crowding` would take. */
  const sums = ints(fitting.length);
  let missing = count - countOf(board.cells, (cell) => places[cell] === 1);
  const note = (cell: number, change: number): void => {
    for (const near of around[cell]) for (const far of around[near]) sums[far] += change;
  };
  for (let cell = 0; cell < fitting.length; cell++) if (places[cell] === 1) note(cell, 1);
  while (missing !== 0) {
    const sign = Math.sign(missing);
    let fits = 0;
    for (let cell = 0, wanted = Number(sign < 0); cell < fitting.length; cell++)
      if (places[cell] === wanted && orbits[cell].length <= sign * missing && !barred?.(cell)) fitting[fits++] = cell;
    if (fits === 0) return;
    let orbit: readonly number[] = [];
    for (let spot = 0, least = Infinity; spot < 2 * SPOTS_COMPARED; spot++) {
      const cell = fitting[random.below(fits)];
      const crowded = sign * Math.floor((64 * sums[cell]) / (1 + around[cell].length ** 2));
      if (crowded >= least) continue;
      least = crowded;
      orbit = orbits[cell];
    }
    for (const cell of orbit) {
      places[cell] ^= 1;
      note(cell, 2 * places[cell] - 1);
    }
    missing -= sign * orbit.length;
  }
}
