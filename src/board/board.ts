import { range, recent, times } from "../util/arrays.js";
import { STEPS, type Direction, type Place, type Point, type Rect, type Size, type Symmetry } from "./types.js";

/** What lookups return for a place off the board. */
export const OFF = -1;

/**
 * A flat or solid board as a graph. Cells are numbered in reading order, layer by layer; an edge joins two adjacent
 * cells. Boards are shared through `boardOf`, so their lists must not be changed.
 */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly cells: readonly number[];
  /** The two cells of each edge, smaller first. */
  readonly edges: readonly (readonly [number, number])[];
  /** For each cell, the cells that share an edge (a face, in a solid). */
  readonly adjacent: readonly (readonly number[])[];
  /** For each cell, its edges, in the order of `adjacent`. */
  readonly edgesAt: readonly (readonly number[])[];
  /** For each cell, the up to eight cells of its layer that share an edge or a corner. */
  readonly around: readonly (readonly number[])[];
  /** The rows, then the columns, of the first layer. */
  readonly lines: readonly (readonly number[])[];

  constructor(readonly size: Size) {
    this.width = size.width;
    this.height = size.height;
    this.depth = size.depth ?? 1;
    this.cells = range(this.width * this.height * this.depth);
    const edges: [number, number][] = [];
    const adjacent = this.cells.map((): number[] => []);
    const edgesAt = this.cells.map((): number[] => []);
    for (const cell of this.cells) {
      const below = this.at(this.row(cell), this.col(cell), this.layer(cell) + 1);
      for (const other of [this.offset(cell, 0, 1), this.offset(cell, 1, 0), below]) {
        if (other === OFF) continue;
        adjacent[cell].push(other);
        adjacent[other].push(cell);
        edgesAt[cell].push(edges.length);
        edgesAt[other].push(edges.length);
        edges.push([cell, other]);
      }
    }
    this.edges = edges;
    this.adjacent = adjacent;
    this.edgesAt = edgesAt;
    this.around = this.cells.map((cell) =>
      range(9)
        .map((i) => this.offset(cell, Math.floor(i / 3) - 1, (i % 3) - 1))
        .filter((o) => o !== OFF && o !== cell),
    );
    this.lines = [
      ...times(this.height, (row) => range(this.width).map((col) => this.at(row, col))),
      ...times(this.width, (col) => range(this.height).map((row) => this.at(row, col))),
    ];
  }

  at(row: number, col: number, layer = 0): number {
    const inside = row >= 0 && row < this.height && col >= 0 && col < this.width && layer >= 0 && layer < this.depth;
    return inside ? (layer * this.height + row) * this.width + col : OFF;
  }

  row(cell: number): number {
    return ((cell / this.width) | 0) % this.height;
  }

  col(cell: number): number {
    return cell % this.width;
  }

  layer(cell: number): number {
    return (cell / (this.width * this.height)) | 0;
  }

  point(cell: number): Point {
    return [this.row(cell), this.col(cell)];
  }

  /** Like `point`, with the layer if the board is a solid. */
  place(cell: number): Place {
    return this.size.depth === undefined ? this.point(cell) : [this.row(cell), this.col(cell), this.layer(cell)];
  }

  /** Halfway between an edge's two cells. */
  edgePlace(edge: number): Place {
    const [from, to] = this.edges[edge].map((cell) => this.place(cell));
    return from.map((value, axis) => (value + to[axis]) / 2) as Place;
  }

  offset(cell: number, rows: number, cols: number): number {
    const line = (cell / this.width) | 0;
    const layer = (line / this.height) | 0;
    return this.at(line - layer * this.height + rows, cell - line * this.width + cols, layer);
  }

  /** `OFF` unless both cells are on the board and adjacent. */
  edgeBetween(from: number, to: number): number {
    if (from === OFF) return OFF;
    const adjacent = this.adjacent[from];
    for (let way = 0; way < adjacent.length; way++) if (adjacent[way] === to) return this.edgesAt[from][way];
    return OFF;
  }

  /** The cells after `cell` in a direction, up to the board's edge. */
  ray(cell: number, direction: Direction): number[] {
    const [rows, cols] = STEPS[direction];
    const cells: number[] = [];
    for (let next = this.offset(cell, rows, cols); next !== OFF; next = this.offset(next, rows, cols)) cells.push(next);
    return cells;
  }

  cellsIn({ row, col, height, width }: Rect): number[] {
    const cells: number[] = [];
    for (let down = 0; down < height; down++)
      for (let across = 0; across < width; across++) cells.push(this.at(row + down, col + across));
    return cells;
  }
}

/** How many steps along rows and columns lie between two cells. */
export function stepsBetween(board: Board, one: number, other: number): number {
  return Math.abs(board.row(one) - board.row(other)) + Math.abs(board.col(one) - board.col(other));
}

/** The same for two points, which need not lie on a board. */
export function stepsApart(one: Point, other: Point): number {
  return Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
}

/** How many moves a king needs from one place to another. In a solid, he may change layers as well. */
export function kingMovesApart(one: Place, other: Place): number {
  return Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]), Math.abs((one[2] ?? 0) - (other[2] ?? 0)));
}

const boards = recent<string, Board>(16);

let latest: Board | undefined;

export function boardOf({ width, height, depth }: Size): Board {
  if (latest?.width === width && latest.height === height && latest.size.depth === depth) return latest;
  const size = depth === undefined ? { width, height } : { width, height, depth };
  return (latest = boards(`${width}x${height}x${depth}`, () => new Board(size)));
}

/** A cell's partner within its layer: half a turn away, or mirrored left to right. */
export function partnerOf(board: Board, cell: number, symmetry: Symmetry): number {
  if (symmetry === "none") return cell;
  const row = symmetry === "rotate" ? board.height - 1 - board.row(cell) : board.row(cell);
  return board.at(row, board.width - 1 - board.col(cell), board.layer(cell));
}

/** The board's cells in groups of one or two that a symmetric layout takes or leaves together. */
export function orbitsOf(board: Board, symmetry: Symmetry): number[][] {
  const orbits: number[][] = [];
  for (const cell of board.cells) {
    const partner = partnerOf(board, cell, symmetry);
    if (partner >= cell) orbits.push(partner === cell ? [cell] : [cell, partner]);
  }
  return orbits;
}
