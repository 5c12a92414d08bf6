import { boardOf, type Board } from "../board/board.js";
import { areasOf } from "../board/flood.js";
import type { Spot } from "../board/marks.js";
import { boundsOf, rectOf } from "../board/region.js";
import type { Place, Point, Rect } from "../board/types.js";
import type { Game } from "./game.js";

/** The edges of some cells, each with whether it parts them from the rest of the board. */
function edgesOf(board: Board, cells: readonly number[]): [edge: number, isBorder: boolean][] {
  const own = new Set(cells);
  const edges = new Set(cells.flatMap((cell) => [...board.edgesAt[cell]]));
  return [...edges].map((edge) => [edge, board.edges[edge].some((cell) => !own.has(cell))]);
}

/** A rectangle that is being dragged out from one cell. It may shrink again, and then gives back what it had covered. */
export class Frame {
  private covered: [Spot, boolean | undefined][] = [];

  /** With `linking` it only notes that its cells belong together. */
  constructor(
    private readonly game: Game,
    private readonly anchor: Place,
    private readonly linking: boolean,
  ) {}

  stretchTo([row, col]: Place): void {
    const { game, anchor, linking } = this;
    const board = boardOf(game.puzzle.size);
    for (const [spot, value] of this.covered) game.write(spot, value);
    this.covered = [];
    if (row === anchor[0] && col === anchor[1]) return;
    for (const [edge, isBorder] of edgesOf(board, board.cellsIn(boundsOf([anchor as Point, [row, col]])))) {
      if (linking && isBorder) continue;
      const spot: Spot = { kind: "border", at: board.edgePlace(edge) };
      this.covered.push([spot, game.history.get(spot)]);
      game.write(spot, linking ? false : isBorder || undefined);
    }
  }
}

/**
 * Takes away the rectangle around a cell, and tells whether there was one. A side stays where it also closes a
 * neighbour that is done, unless all of them do.
 */
export function removeRectangle(game: Game, [row, col]: Place): boolean {
  const board = boardOf(game.puzzle.size);
  const side = (edge: number): Spot => ({ kind: "border", at: board.edgePlace(edge) });
  const isOpen = (cell: number, other: number): boolean => !game.history.get(side(board.edgeBetween(cell, other)));
  const areas = areasOf(board, () => true, isOpen);
  const rectAround = (area: number[]): Rect | null => rectOf({ cells: area.map((cell) => board.point(cell)) });
  // What the rectangles leave over may have their form, but seldom their clues.
  const isDone = (area: number[]): boolean =>
    rectAround(area) !== null &&
    area.filter((cell) => game.figuresAt(board.point(cell)).length > 0).length === (game.genre.cluesPerRegion ?? 1);
  const own = areas.find((area) => area.includes(board.at(row, col))) ?? [];
  if (!rectAround(own)) return false;
  const done = new Set(areas.filter((area) => area !== own && isDone(area)).flat());
  const sides = edgesOf(board, own).flatMap(([edge, isBorder]) => (isBorder ? edge : []));
  const free = sides.filter((edge) => !board.edges[edge].some((cell) => done.has(cell)));
  const removed = free.length === 0 && isDone(own) ? sides : free;
  for (const edge of removed) game.write(side(edge), undefined);
  return removed.length > 0;
}
