import type { Board } from "../../board/board.js";
import type { Rect } from "../../board/types.js";
import { range, recent, remembered, times } from "../../util/arrays.js";

/** As many cells as the board is wide, which hold each digit once. */
export interface House {
  cells: readonly number[];
  kind: "row" | "column" | "diagonal" | "box" | "region" | "window";
  /** As a sentence has it, such as "row 3" or "the falling diagonal". */
  name: string;
}

/** The houses of a square board, numbered in the order of their list. Keep one for all its puzzles: models are reused by it. */
export class Houses {
  readonly side: number;
  readonly cells: readonly (readonly number[])[];
  /** For each cell, its houses. */
  readonly of: number[][];
  /** For each cell, the others that share a house with it, or must differ from it anyway. */
  readonly peers: number[][];
  private readonly sight: Uint8Array;

  constructor(
    readonly board: Board,
    readonly list: readonly House[],
    /** Further pairs of cells that must differ, such as those a knight's move apart. */
    apart: readonly (readonly number[])[] = [],
  ) {
    this.side = board.width;
    const short = list.find(({ cells }) => new Set(cells).size !== this.side || cells.length !== this.side);
    if (short) throw new RangeError(`A house has ${this.side} different cells, unlike ${short.name}.`);
    this.cells = list.map(({ cells }) => cells);
    this.of = board.cells.map(() => []);
    this.peers = board.cells.map(() => []);
    this.sight = new Uint8Array(this.of.length * this.of.length);
    const see = (cell: number, other: number): void => {
      if (cell === other || this.sees(cell, other)) return;
      this.sight[cell * this.of.length + other] = 1;
      this.peers[cell].push(other);
    };
    this.cells.forEach((cells, house) => {
      for (const cell of cells) {
        this.of[cell].push(house);
        for (const other of cells) see(cell, other);
      }
    });
    for (const [cell, other] of apart) {
      see(cell, other);
      see(other, cell);
    }
  }

  readonly name = (house: number): string => this.list[house].name;

  /** Whether two different cells are peers. */
  sees(cell: number, other: number): boolean {
    return this.sight[cell * this.of.length + other] === 1;
  }
}

/** Each two houses that share several cells, both ways round, and the cells that only one of the two has. */
export const crossingsOf = remembered(({ side, cells, of }: Houses) => {
  const only = (house: number, without: number): number[] => cells[house].filter((cell) => !of[cell].includes(without));
  return cells.flatMap((own, home) => {
    const shared = cells.map(() => 0);
    for (const cell of own) for (const house of of[cell]) shared[house]++;
    return range(cells.length)
      .filter((other) => shared[other] > 1 && shared[other] < side)
      .map((other) => ({ home, other, onlyHome: only(home, other), onlyOther: only(other, home) }));
  });
});

/** Houses of one kind, named by their numbers. */
export function numbered(kind: House["kind"], groups: readonly (readonly number[])[]): House[] {
  return groups.map((cells, index) => ({ cells, kind, name: `${kind} ${index + 1}` }));
}

/** The houses of a Latin square: the rows, then the columns. */
export function linesOf({ lines, height }: Board): House[] {
  return [...numbered("row", lines.slice(0, height)), ...numbered("column", lines.slice(height))];
}

/** A box's rows, by the board's side. */
export const BOX_HEIGHTS: Record<number, number | undefined> = { 4: 2, 6: 2, 8: 2, 9: 3, 12: 3, 16: 4 };

/** The boxes of a board with one of those sides, in reading order. */
export function boxesOf(side: number): Rect[] {
  const height = BOX_HEIGHTS[side] ?? 1;
  const width = side / height;
  return times(side, (box) => ({ row: box - (box % height), col: (box % height) * width, height, width }));
}

const classic = recent<Board, Houses>(5);

/** The usual houses: the rows, the columns and the boxes. */
export function housesOf(board: Board): Houses {
  return classic(board, () => {
    const boxes = boxesOf(board.width).map((box) => board.cellsIn(box));
    return new Houses(board, [...linesOf(board), ...numbered("box", boxes)]);
  });
}
