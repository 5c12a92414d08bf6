// Cuts a filled grid into cages, alike under a symmetry.

import { boardOf, OFF, type Board } from "../../board/board.js";
import { orbitsUnder, type Group } from "../../search/symmetries.js";
import { remembered } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";

/** For each cell, the cells of its cage in reading order. A cage's cells share one list, which is never changed. */
export type Cutting = readonly (readonly number[])[];

export function cagesIn(cutting: Cutting): (readonly number[])[] {
  const cages: (readonly number[])[] = [];
  for (let cell = 0; cell < cutting.length; cell++) if (cutting[cell][0] === cell) cages.push(cutting[cell]);
  return cages;
}

export function isSameCutting(one: Cutting, other: Cutting): boolean {
  for (let cell = 0; cell < one.length; cell++) if (one[cell][0] !== other[cell][0]) return false;
  return true;
}

/** For each cell and each edge, all that a symmetry takes it to. */
interface Images {
  cells: number[][];
  edges: number[][];
}

const keptImages = remembered<Board, Partial<Record<Group, Images>>>(() => ({}));

function imagesUnder(board: Board, group: Group): Images {
  // On a board of twice the resolution, the edges are cells too.
  const fine = boardOf({ width: 2 * board.width - 1, height: 2 * board.height - 1 });
  const places = board.edges.map(([a, b]) => fine.at(board.row(a) + board.row(b), board.col(a) + board.col(b)));
  const orbits = orbitsUnder(fine, group);
  const edges = places.map((place) => orbits[place].map((image) => places.indexOf(image)));
  return { cells: orbitsUnder(board, group), edges };
}

/** Two cages as one, in reading order. Null if it would repeat a digit. */
function united(one: readonly number[], other: readonly number[], numbers: readonly number[]): number[] | null {
  const cage: number[] = [];
  for (let a = 0, b = 0, digits = 0; a < one.length || b < other.length;) {
    const cell = b === other.length || (a < one.length && one[a] < other[b]) ? one[a++] : other[b++];
    if (digits & (1 << numbers[cell])) return null;
    digits |= 1 << numbers[cell];
    cage.push(cell);
  }
  return cage;
}

export class Cutter {
  private readonly images: Images;
  /** During a recutting, by cell: 1 if it is dissolved, still alone, and has not had its turn; */
  private readonly free: number[];
  /** and how many of its neighbours are so. */
  private readonly room: number[];
  private cutting: (readonly number[])[] = [];

  constructor(
    private readonly board: Board,
    group: Group,
    private readonly random: Random,
  ) {
    this.images = keptImages(board)[group] ??= imagesUnder(board, group);
    this.free = board.cells.map(() => 0);
    this.room = board.cells.map(() => 0);
  }

  /** Dissolves the cages of some cells, with their images, and grows new ones. `sizes` weighs each size, from 1. */
  recut(before: Cutting, cells: readonly number[], numbers: readonly number[], sizes: readonly number[]): Cutting {
    const { random, images, free } = this;
    const cutting = (this.cutting = before.slice());
    const waiting: number[] = [];
    for (const cell of cells) {
      for (const mate of before[cell]) {
        for (const image of images.cells[mate]) {
          if (free[image]) continue;
          this.setFree(image, 1);
          cutting[image] = [image];
          waiting.push(image);
        }
      }
    }
    random.shuffle(waiting);
    for (let cell = this.nextOf(waiting); cell !== OFF; cell = this.nextOf(waiting)) {
      const wanted = random.weighted(sizes) + 1;
      while (cutting[cell].length < wanted && this.extend(cell, true, numbers, sizes.length));
      if (wanted > 1 && cutting[cell].length === 1) this.extend(cell, false, numbers, sizes.length);
      for (const image of images.cells[cell]) this.setFree(image, 0);
    }
    return cutting;
  }

  /** The first that is still free, or `OFF`. Cells that are nearly shut in come first, so that few are left over. */
  private nextOf(waiting: readonly number[]): number {
    let first = OFF;
    for (let at = 0; at < waiting.length; at++) {
      const cell = waiting[at];
      if (!this.free[cell]) continue;
      if (this.room[cell] <= 1) return cell;
      if (first === OFF) first = cell;
    }
    return first;
  }

  private setFree(cell: number, value: 0 | 1): void {
    if (this.free[cell] === value) return;
    this.free[cell] = value;
    for (const other of this.board.adjacent[cell]) this.room[other] += 2 * value - 1;
  }

  /** Joins a cell's cage to a free neighbour, by preference one that is shut in; or else to the smallest cage beside it. */
  private extend(cell: number, toFree: boolean, numbers: readonly number[], largest: number): boolean {
    const { board, cutting, free, room } = this;
    const ways: { edge: number; rank: number }[] = [];
    for (const own of cutting[cell]) {
      for (let way = 0; way < board.adjacent[own].length; way++) {
        const other = board.adjacent[own][way];
        if (cutting[other] === cutting[cell] || (toFree && !free[other])) continue;
        ways.push({ edge: board.edgesAt[own][way], rank: toFree ? Math.min(room[other], 1) : cutting[other].length });
      }
    }
    this.random.shuffle(ways);
    for (let rank = 0; rank <= largest; rank++)
      for (const way of ways)
        if (way.rank === rank && this.join(this.images.edges[way.edge], 0, numbers, largest)) return true;
    return false;
  }

  /** Joins the cages on both sides of the edges from `at` on, unless one would be too large or repeat a digit. */
  private join(edges: readonly number[], at: number, numbers: readonly number[], largest: number): boolean {
    if (at === edges.length) return true;
    const { cutting } = this;
    const ends = this.board.edges[edges[at]];
    const one = cutting[ends[0]];
    const other = cutting[ends[1]];
    if (one === other) return this.join(edges, at + 1, numbers, largest);
    const cage = one.length + other.length <= largest && united(one, other, numbers);
    if (!cage) return false;
    for (const cell of cage) cutting[cell] = cage;
    const holds = this.join(edges, at + 1, numbers, largest);
    for (const cell of cage) {
      if (holds) this.setFree(cell, 0);
      else cutting[cell] = one.includes(cell) ? one : other;
    }
    return holds;
  }
}
