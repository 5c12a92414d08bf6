import { OFF, type Board } from "../../grid/board.js";
import type { Rect } from "../../grid/types.js";
import type { Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model.js";

/** In smaller rooms a plain search sees as much. */
const SMALLEST_ROOM = 12;

/**
 * Bounds the space that a crowded room can waste, which solvers of the genre know as penalty theory. It follows from
 * the rules, but a search cannot count its way to it.
 *
 * Each of the `count` shaded cells has four of the room's lattice points as corners, and two share a point only where
 * they touch diagonally. So `4 * count = points - bare points + diagonal contacts`. Those contacts and the contacts
 * with the frame close no wall, so together they are at most `count`, and one fewer in a room away from the frame.
 */
export function limitWaste(model: Model, board: Board, shaded: readonly Lit[], room: Rect, count: number): void {
  const { row, col, height, width } = room;
  const points = (height + 1) * (width + 1);
  if (height * width < SMALLEST_ROOM || 4 * count < points) return;
  const cellAt = (down: number, across: number): number =>
    down >= 0 && down < height && across >= 0 && across < width ? board.at(row + down, col + across) : OFF;
  const waste = board.cellsIn(room).flatMap((cell) => (board.adjacent[cell].length < 4 ? [shaded[cell]] : []));
  const allowance = points - 3 * count - (waste.length === 0 ? 1 : 0);
  for (let down = 0; down <= height; down++) {
    for (let across = 0; across <= width; across++) {
      const bare = model.variable();
      const around = [
        cellAt(down, across),
        cellAt(down - 1, across),
        cellAt(down, across - 1),
        cellAt(down - 1, across - 1),
      ];
      model.anyOf([bare, ...around.flatMap((cell) => (cell === OFF ? [] : [shaded[cell]]))]);
      waste.push(bare);
    }
  }
  model.atMost(allowance, waste);
}
