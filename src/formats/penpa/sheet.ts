import { flatten } from "../../grid/arrays.js";
import { boardOf } from "../../grid/board.js";
import type { Grid, Point, Rect, Size } from "../../grid/types.js";

/** Penpa's numbers for how things look. */
export const INK = { black: 1, white: 4 } as const;
export const FILL = { white: 1, black: 2, none: 13 } as const;
export const STROKE = { grey: 5, blue: 9 } as const;
const BLACK_SURFACE = 4;
const THICK_EDGE = 2;
const FRONT_LAYER = 2;

export type Shape = "circle_L" | "circle_M" | "circle_S" | "circle_SS" | "square_L" | "square_M";

/** A board in Penpa's terms: its numbered points, and the clues drawn on them. */
export class Sheet {
  /** Penpa fails on a missing key, so the ones we never fill are here too. */
  readonly drawing = {
    surface: {} as Record<number, number>,
    number: {} as Record<number, [text: string, ink: number, style: string]>,
    numberS: {},
    symbol: {} as Record<string, [fill: number, shape: Shape, layer: number]>,
    line: {} as Record<string, number>,
    lineE: {} as Record<string, number>,
    wall: {},
    cage: {},
    deletelineE: {},
    thermo: [],
    arrows: [],
    direction: [],
    squareframe: [],
    polygon: [],
    killercages: [],
    nobulbthermo: [],
  };

  constructor(readonly size: Size) {}

  /** Penpa keeps two spare cells on each side, and numbers centres, corners and the two kinds of edge in turn. */
  id([row, col]: Point): number {
    const across = this.size.width + 4;
    const [halfRow, halfCol] = [!Number.isInteger(row), !Number.isInteger(col)];
    const kind = halfRow ? (halfCol ? 1 : 2) : halfCol ? 3 : 0;
    return kind * across * (this.size.height + 4) + (Math.floor(row) + 2) * across + Math.floor(col) + 2;
  }

  segment(from: Point, to: Point): string {
    const ends = [this.id(from), this.id(to)];
    return `${Math.min(...ends)},${Math.max(...ends)}`;
  }

  /** The sides between cells of different regions. A cell whose region is `null` is not on the board. */
  borders(regions: Grid<unknown>): string[] {
    const board = boardOf(this.size);
    const regionOf = flatten(regions);
    return board.edges.flatMap(([from, to]) => {
      if (regionOf[from] === regionOf[to] || regionOf[from] === null || regionOf[to] === null) return [];
      const [row, col] = board.point(to);
      const end: Point = board.row(from) === row ? [row + 0.5, col - 0.5] : [row - 0.5, col + 0.5];
      return [this.segment([row - 0.5, col - 0.5], end)];
    });
  }

  text(at: Point, text: string | number, ink: number = INK.black): void {
    this.drawing.number[this.id(at)] = [String(text), ink, "1"];
  }

  arrowText(at: Point, text: string): void {
    this.drawing.number[this.id(at)] = [text, INK.black, "2"];
  }

  wall(at: Point): void {
    this.drawing.surface[this.id(at)] = BLACK_SURFACE;
  }

  /** A point holds up to two different shapes. */
  shape(at: Point, fill: number, shape: Shape): void {
    const { symbol } = this.drawing;
    const id = this.id(at);
    symbol[id in symbol && symbol[id][1] !== shape ? `${id}E` : id] = [fill, shape, FRONT_LAYER];
  }

  path(cells: readonly Point[], stroke: number): void {
    for (let step = 1; step < cells.length; step++)
      this.drawing.line[this.segment(cells[step - 1], cells[step])] = stroke;
  }

  thickBorders(regions: Grid<unknown>): void {
    for (const key of this.borders(regions)) this.drawing.lineE[key] = THICK_EDGE;
  }

  /** Each cell's index among rectangles that do not overlap, or -1. */
  regionsOf(rects: readonly Rect[]): Grid<number> {
    const { width, height } = this.size;
    const regions = Array.from({ length: height }, () => new Array<number>(width).fill(-1));
    rects.forEach(({ row, col, height, width }, index) => {
      for (const line of regions.slice(row, row + height)) line.fill(index, col, col + width);
    });
    return regions;
  }
}
