// The ways to shade a room by itself: its count, no two cells adjacent, and no unshaded cell cut off.

import { Board } from "../../board/board.js";
import { boundsOf } from "../../board/region.js";
import type { Point } from "../../board/types.js";
import { scatteredShading } from "../../rules/shading/model.js";
import { Deadline } from "../../solver/budget.js";
import { Deducer } from "../../solver/deducer/deducer.js";
import { not } from "../../solver/literal.js";
import { Model } from "../../solver/model/model.js";
import { flatten, range, recent, times } from "../../util/arrays.js";
import type { Room } from "./puzzle.js";

/** Nobody goes through a room case by case beyond these. */
const LARGEST_ROOM = 36;
export const MOST_PATTERNS = 4096;
const MOST_STEPS = 16_000;

/** One value of a cell in or beside the room. */
export interface Constraint {
  /** From the room's first cell. */
  offset: Point;
  shaded: boolean;
}

export interface Patterns {
  count: number;
  /** Only those that some pattern forbids. */
  constraints: Constraint[];
  /** For each 32 patterns, and then for each constraint: those that allow it, one bit each. */
  allowed: Int32Array;
}

const known = recent<string, Patterns | null>(4096);

/** Null if there are too many to list. */
export function patternsOf(board: Board, { cells, rect }: Room, count: number): Patterns | null {
  if (cells.length > LARGEST_ROOM) return null;
  const { row, col, height, width } = rect ?? boundsOf(cells.map((cell) => board.point(cell)));
  const shape = rect ? "" : cells.map((cell) => (board.row(cell) - row) * width + board.col(cell) - col).join();
  // Two cells of margin tell whether the room, or a cell beside it, touches the frame. Nothing further away matters.
  const margins = [row, col, board.height - row - height, board.width - col - width].map((gap) => Math.min(gap, 2));
  return known(`${height} ${width} ${count} ${margins.join("")} ${shape}`, () => {
    const [top, left, bottom, right] = margins;
    const surroundings = new Board({ width: left + width + right, height: top + height + bottom });
    const moved = cells.map((cell) => surroundings.at(board.row(cell) - row + top, board.col(cell) - col + left));
    return listPatterns(surroundings, moved, count);
  });
}

function listPatterns(board: Board, cells: readonly number[], count: number): Patterns | null {
  const model = new Model({ reader: "deducer" });
  const { shaded } = scatteredShading(model, board);
  const inside = cells.map((cell) => shaded[cell]);
  model.exactly(count, inside);
  // The list outlives any one job, so it is bounded by its steps and has no time limit.
  const deducer = new Deducer(model, new Deadline());
  const { trail } = deducer;
  const near = [...new Set([...cells, ...cells.flatMap((cell) => board.around[cell])])];
  const lits = near.flatMap((cell) => [shaded[cell], not(shaded[cell])]);
  const allowedBy = lits.map(() => new Int32Array(MOST_PATTERNS / 32));
  const forbidden = lits.map(() => false);
  let [found, steps] = [0, 0];

  const search = (): boolean => {
    if (!deducer.propagate(0)) return true;
    const next = inside.find((lit) => trail.isOpen(lit));
    if (next === undefined) {
      lits.forEach((lit, index) => {
        if (trail.isTrue(not(lit))) forbidden[index] = true;
        else allowedBy[index][found >> 5] |= 1 << found;
      });
      return ++found < MOST_PATTERNS;
    }
    const size = trail.size;
    return [next, not(next)].every((lit) => {
      deducer.assume(lit);
      const finished = ++steps <= MOST_STEPS && search();
      deducer.undo(size);
      return finished;
    });
  };
  if (!search()) return null;

  const kept = range(lits.length).filter((index) => forbidden[index]);
  const constraints = kept.map((index): Constraint => ({
    offset: [board.row(near[index >> 1]) - board.row(cells[0]), board.col(near[index >> 1]) - board.col(cells[0])],
    shaded: index % 2 === 0,
  }));
  const words = times((found + 31) >> 5, (word) => kept.map((index) => allowedBy[index][word]));
  return { count: found, constraints, allowed: Int32Array.from(flatten(words)) };
}
