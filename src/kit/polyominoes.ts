// Shapes made of cells, and where they fit.
import type { Point } from "../board/types.js";
import { remembered } from "../util/arrays.js";
import type { Cell } from "./board.js";

/** By name, each as its rows, as in `{ L: "###/#..", T: "###/.#." }`. They may be turned and mirrored. */
export type Shapes = Readonly<Record<string, string>>;

/** One of the shapes on the board. */
export interface Polyomino {
  name: string;
  /** In reading order. */
  cells: readonly Cell[];
}

export function pointsIn(rows: string): Point[] {
  return rows
    .split("/")
    .flatMap((signs, row) => [...signs].flatMap((sign, col): Point[] => (sign === "#" ? [[row, col]] : [])));
}

/** The different ways to turn and mirror some points: each in reading order, and measured from its first. */
export function turnsOf(points: readonly Point[]): Point[][] {
  const turns = [0, 1, 2, 3, 4, 5, 6, 7].map((way) => {
    const moved = points
      .map(([row, col]): Point => (way & 4 ? [col, row] : [row, col]))
      .map(([row, col]): Point => [way & 1 ? -row : row, way & 2 ? -col : col])
      .sort((one, other) => one[0] - other[0] || one[1] - other[1]);
    return moved.map(([row, col]): Point => [row - moved[0][0] || 0, col - moved[0][1] || 0]);
  });
  return [...new Map(turns.map((turn) => [turn.join(), turn])).values()];
}

/** A shape that is drawn twice, such as an L and a J, is one shape, and goes by its first name. */
export const everyTurnOf = remembered((shapes: Shapes): { name: string; steps: Point[] }[] => {
  const all = Object.entries(shapes).flatMap(([name, rows]) =>
    turnsOf(pointsIn(rows)).map((steps) => ({ name, steps })),
  );
  const keys = all.map(({ steps }) => steps.join());
  return all.filter((_, index) => keys.indexOf(keys[index]) === index);
});

/** Every way to lay one of the shapes on some cells. */
export function shapesIn(cells: readonly Cell[], shapes: Shapes): Polyomino[] {
  const [inside, turns] = [new Set<Cell | undefined>(cells), everyTurnOf(shapes)];
  const found: Polyomino[] = [];
  for (const first of cells) {
    for (const { name, steps } of turns) {
      let fitted = 1;
      while (fitted < steps.length && inside.has(first.offset(steps[fitted][0], steps[fitted][1]))) fitted++;
      if (fitted === steps.length)
        found.push({ name, cells: steps.map((step) => first.offset(step[0], step[1]) as Cell) });
    }
  }
  return found;
}

/** The shape that some cells have, if it is one of these. */
export function shapeOf(cells: readonly Cell[], shapes: Shapes): string | undefined {
  if (!everyTurnOf(shapes).some(({ steps }) => steps.length === cells.length)) return undefined;
  const own = turnsOf(cells.map(({ at }) => at)).map(String);
  return Object.keys(shapes).find((name) => {
    const points = pointsIn(shapes[name]);
    return own.includes(String(points.map(([row, col]) => [row - points[0][0], col - points[0][1]])));
  });
}

/** Two of the pieces that have one shape and share an edge. */
export function twinsAmong(pieces: readonly Polyomino[]): [Polyomino, Polyomino] | undefined {
  const pieceAt = new Map(pieces.flatMap((piece) => piece.cells.map((cell) => [cell, piece])));
  for (const [cell, piece] of pieceAt) {
    const twin = cell.adjacent
      .map((next) => pieceAt.get(next))
      .find((other) => other !== piece && other?.name === piece.name);
    if (twin) return [piece, twin];
  }
  return undefined;
}
