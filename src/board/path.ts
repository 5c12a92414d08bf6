// A line with two ends through the cells' centres.
import { countOf } from "../util/arrays.js";
import type { Board } from "./board.js";
import type { Point } from "./types.js";

/** From `start` if that is an end, and else from the smaller one; null unless the edges are exactly one path. */
export function pathFromEdges(board: Board, isOn: (edge: number) => boolean, start?: Point): Point[] | null {
  const onward = (cell: number): number[] => board.adjacent[cell].filter((_, way) => isOn(board.edgesAt[cell][way]));
  const cells = [...(start ? [board.at(...start)] : []), ...board.cells]
    .filter((cell) => onward(cell).length === 1)
    .slice(0, 1);
  for (let at = 0; at < cells.length; at++) {
    const next = onward(cells[at]).filter((cell) => cell !== cells[at - 1]);
    if (next.length > 1) return null;
    cells.push(...next);
  }
  return cells.length === countOf([...board.edges.keys()], isOn) + 1 ? cells.map((cell) => board.point(cell)) : null;
}
