import { boardOf, type Board } from "../../board/board.js";
import { remembered, times } from "../../util/arrays.js";

/** The edges at one corner of a cell: the cell's two sides there, and the two that lead away (`OFF` at the frame). */
export interface Corner {
  point: number;
  near: [number, number];
  far: [number, number];
  outer: [number, number];
  /** The cell that touches this one only at this corner, or `OFF`. */
  across: number;
}

/** The cell corners that the loop runs on, and how their edges lie around the cells. */
export interface Lattice {
  points: Board;
  /** For each cell: top, right, bottom, left. */
  sides: number[][];
  /** For each cell: top left, top right, bottom right, bottom left. Horizontal edges come first in each pair. */
  corners: Corner[][];
}

export const latticeOf = remembered((board: Board): Lattice => {
  const points = boardOf({ width: board.width + 1, height: board.height + 1 });
  const step = (point: number, rows: number, cols: number): number =>
    points.edgeBetween(point, points.offset(point, rows, cols));
  const corners = board.cells.map((cell) =>
    times(4, (turn): Corner => {
      const [down, right] = [turn >= 2 ? 1 : 0, turn === 1 || turn === 2 ? 1 : 0];
      const [rows, cols] = [1 - 2 * down, 1 - 2 * right];
      const point = points.at(board.row(cell) + down, board.col(cell) + right);
      const opposite = points.offset(point, rows, cols);
      return {
        point,
        across: board.offset(cell, -rows, -cols),
        near: [step(point, 0, cols), step(point, rows, 0)],
        far: [step(opposite, 0, -cols), step(opposite, -rows, 0)],
        outer: [step(point, 0, -cols), step(point, -rows, 0)],
      };
    }),
  );
  const sides = corners.map(([{ near, far }]) => [near[0], far[1], far[0], near[1]]);
  return { points, sides, corners };
});
