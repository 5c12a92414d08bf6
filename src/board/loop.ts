import type { Board } from "./board.js";
import type { Loop } from "./types.js";

/** The loop that some edges form, in canonical order; null unless they are exactly one loop. Its points are `board`'s cells. */
export function loopFromEdges(board: Board, isOn: (edge: number) => boolean): Loop | null {
  const { cells, edges } = board;
  const degree = new Array<number>(cells.length).fill(0);
  // The sum of a point's two neighbours, less the one we came from, is the one to go to.
  const neighbourSum = degree.slice();
  let length = 0;
  let start = -1;
  for (let edge = 0; edge < edges.length; edge++) {
    if (!isOn(edge)) continue;
    const from = edges[edge][0];
    const to = edges[edge][1];
    if (length++ === 0) start = from;
    degree[from]++;
    degree[to]++;
    neighbourSum[from] += to;
    neighbourSum[to] += from;
  }
  if (length === 0 || degree.some((count) => count !== 0 && count !== 2)) return null;
  // Edges are ordered by their smaller cell, so `start` is the smallest point: the loop leaves it right and down.
  const loop = [board.point(start)];
  for (let previous = start, point = start + 1; point !== start;) {
    loop.push(board.point(point));
    const next = neighbourSum[point] - previous;
    previous = point;
    point = next;
  }
  return loop.length === length ? loop : null;
}

/** The edges that a valid loop uses: edge `i` leads from point `i` to the next. */
export function edgesOfLoop(board: Board, loop: Loop): number[] {
  const cells = loop.map((point) => board.at(point[0], point[1]));
  return cells.map((cell, index) => board.edgeBetween(cell, cells[index + 1 < cells.length ? index + 1 : 0]));
}

/** Whether a valid loop turns on its point `index`, which may be one past either end. */
export function turnsAt(loop: Loop, index: number): boolean {
  const before = loop[(index - 1 + loop.length) % loop.length];
  const after = loop[(index + 1) % loop.length];
  return before[0] !== after[0] && before[1] !== after[1];
}
