// For a genre's `make.stalls`: what follows at once if all marks are connected.
import { remembered } from "../util/arrays.js";
import type { Board } from "./board.js";

const neighboursOn = remembered(({ cells }: Board): number[][] => {
  const lists: number[][] = [];
  for (const cell of cells) lists[cell.index] = cell.adjacent.map(({ index }) => index);
  return lists;
});

/**
 * Marks each cell that is the only way between marked ones (Tarjan's cut vertices), and rules out those beyond their
 * reach. Both lists go by `cell.index`: `marked` has 1 or 0, and `possible` 0 where no mark can be. Gives the changed cells.
 */
export function keepJoined(board: Board, marked: number[], possible: number[]): number[] {
  const neighbours = neighboursOn(board);
  const met = marked.map(() => 0);
  const changed: number[] = [];
  let clock = 0;
  let seen = 0;
  const visit = (cell: number): number => {
    let low = (met[cell] = ++clock);
    seen += marked[cell];
    for (const next of neighbours[cell]) {
      if (!possible[next]) continue;
      const before = seen;
      const back = met[next] || visit(next);
      if (seen > before && back >= met[cell] && !marked[cell]) {
        marked[cell] = 1;
        changed.push(cell);
      }
      low = Math.min(low, back);
    }
    return low;
  };
  const first = marked.indexOf(1);
  if (first < 0) return changed;
  visit(first);
  for (let cell = 0; cell < met.length; cell++) {
    if (met[cell] || !possible[cell]) continue;
    possible[cell] = 0;
    changed.push(cell);
  }
  return changed;
}
