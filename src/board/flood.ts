import type { Board } from "./board.js";

/**
 * The connected areas of the cells that are `inside`, ordered by their first cell, which each lists first.
 * Two adjacent cells connect unless `joined` says otherwise.
 */
export function areasOf(
  board: Board,
  inside: (cell: number) => boolean,
  joined?: (cell: number, other: number) => boolean,
): number[][] {
  const seen = board.cells.slice().fill(0);
  const areas: number[][] = [];
  for (const start of board.cells) {
    if (seen[start] || !inside(start)) continue;
    seen[start] = 1;
    const area = [start];
    for (let next = 0; next < area.length; next++) {
      const cell = area[next];
      for (const other of board.adjacent[cell]) {
        if (seen[other] || !inside(other) || (joined && !joined(cell, other))) continue;
        seen[other] = 1;
        area.push(other);
      }
    }
    areas.push(area);
  }
  return areas;
}
