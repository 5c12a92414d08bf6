// How many stars a set of cells has room for, given that none touch.

import { OFF, type Board } from "../../board/board.js";
import { FALSE, not, type Lit } from "../../solver/literal.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { recent, remembered, times } from "../../util/arrays.js";
import type { Sky } from "./argument.js";

/** Twice each cell that must have a star, and one more than twice each that can have none. Null if there is no room. */
type Verdicts = readonly number[] | null;

/** Searches for places among cells that are listed in reading order. */
class Packer {
  /** The places of the last search that succeeded, after the one that was `taken`. */
  readonly placed: Int32Array;
  /** By pair of cells; a cell touches itself. */
  private readonly touching: Uint8Array;
  private readonly count: number;

  constructor(private readonly board: Board) {
    const count = (this.count = board.cells.length);
    this.placed = new Int32Array(count + 1);
    this.touching = new Uint8Array(count * count);
    for (const cell of board.cells)
      for (const near of [cell, ...board.around[cell]]) this.touching[cell * count + near] = 1;
  }

  /** Whether so many stars fit, clear of a star at `taken` and leaving out the cell `barred`. */
  fits(cells: readonly number[], need: number, taken = OFF, barred = OFF): boolean {
    this.placed[0] = taken;
    return taken === OFF ? this.place(cells, 0, 0, need, barred) : this.place(cells, 0, 1, need + 1, barred);
  }

  /** How many stars fit, as far as `most`. */
  roomIn(cells: readonly number[], most: number): number {
    let room = 0;
    while (room < most && this.fits(cells, room + 1)) room++;
    return room;
  }

  /** What follows if at least `need` of these cells have a star, whatever is known of the cells around them. */
  verdicts(cells: readonly number[], need: number): Verdicts {
    if (!this.fits(cells, need)) return null;
    // Whatever follows must hold for this one way too, so only its stars and their surroundings are in question.
    const way = times(need, (index) => this.placed[index]);
    const verdicts: number[] = [];
    for (const cell of way) {
      if (!this.fits(cells, need, OFF, cell)) {
        // The plain rule then sees to the cells around it.
        verdicts.push(2 * cell);
        continue;
      }
      for (const near of this.board.around[cell]) {
        if (verdicts.includes(2 * near + 1)) continue;
        if (!this.fits(cells, need - Number(cells.includes(near)), near)) verdicts.push(2 * near + 1);
      }
    }
    return verdicts;
  }

  /** If any way fits, one does that uses the first free cell or a cell touching it: otherwise a star could move there. */
  private place(cells: readonly number[], from: number, done: number, all: number, barred: number): boolean {
    if (done >= all) return true;
    while (from < cells.length && !this.isFree(cells[from], done, barred)) from++;
    if (cells.length - from < all - done) return false;
    const first = cells[from];
    for (let at = from; at < cells.length && cells[at] <= first + this.board.width + 1; at++) {
      if (!this.touching[first * this.count + cells[at]] || !this.isFree(cells[at], done, barred)) continue;
      this.placed[done] = cells[at];
      if (this.place(cells, from + 1, done + 1, all, barred)) return true;
    }
    return false;
  }

  private isFree(cell: number, done: number, barred: number): boolean {
    for (let index = 0; index < done; index++) if (this.touching[this.placed[index] * this.count + cell]) return false;
    return cell !== barred;
  }
}

export const packerOf = remembered((board: Board) => new Packer(board));

/** Those of the cells that have a star or may yet. */
export function possible(knowledge: Knowledge, { stars }: Sky, cells: readonly number[]): number[] {
  const places: number[] = [];
  for (let at = 0; at < cells.length; at++) if (!knowledge.holds(not(stars[cells[at]]))) places.push(cells[at]);
  return places;
}

/** The places that are left of more cells do not fit in a small integer. */
const MOST_KEYED = 30;
/** How many verdicts a `Ground` keeps for one need, and how many grounds a board keeps. */
const [MOST_VERDICTS, MOST_GROUNDS] = [8192, 256];

/** More places than any board has. */
export const ANY = 1 << 20;

const NOTHING: readonly Lit[] = [];

/**
 * Some cells in reading order, such as a region. A search asks the same about them over and over, and the verdicts are
 * mere geometry, so they are kept by the places that are left.
 */
export class Ground {
  /** By need. */
  private readonly known: Map<number, Verdicts>[] = [];

  constructor(
    private readonly packer: Packer,
    readonly cells: readonly number[],
  ) {}

  /**
   * What is new if at least `need` of its `possible` cells have a star, or of those `within` some part: those that they
   * cannot do without, and the cells in or beside them where a star would crowd out the rest. It is just `FALSE` if there
   * is no room at all, and nothing unless there are from `fewest` to `most` such cells.
   */
  crowding(
    knowledge: Knowledge,
    stars: readonly Lit[],
    need: number,
    fewest: number,
    most: number,
    within?: (cell: number) => boolean,
  ): readonly Lit[] {
    const { cells } = this;
    // Beyond that nothing follows. Any star takes at most nine places, and leaves four for each of the others. A quarter
    // of any cells agree in the parity of row and column, and those never touch.
    most = Math.min(most, 4 * need + 4);
    let key = 0;
    let count = 0;
    for (let at = 0; at < cells.length; at++) {
      if (knowledge.holds(not(stars[cells[at]])) || (within && !within(cells[at]))) continue;
      key |= 1 << at;
      if (++count > most) return NOTHING;
    }
    if (count < fewest) return NOTHING;
    let verdicts = this.known[need]?.get(key);
    if (verdicts === undefined) verdicts = this.workOut(knowledge, stars, need, key, within);
    if (verdicts === null) return [FALSE];
    let found = NOTHING;
    for (let at = 0; at < verdicts.length; at++) {
      const lit = stars[verdicts[at] >> 1] ^ (verdicts[at] & 1);
      if (!knowledge.holds(lit)) found = [...found, lit];
    }
    return found;
  }

  private workOut(
    knowledge: Knowledge,
    stars: readonly Lit[],
    need: number,
    key: number,
    within?: (cell: number) => boolean,
  ): Verdicts {
    const places = this.cells.filter((cell) => !knowledge.holds(not(stars[cell])) && (!within || within(cell)));
    const verdicts = this.packer.verdicts(places, need);
    const known = (this.known[need] ??= new Map());
    if (known.size === MOST_VERDICTS) known.clear();
    if (this.cells.length <= MOST_KEYED) known.set(key, verdicts);
    return verdicts;
  }
}

const groundsOn = remembered((board: Board) => {
  const known = recent<string, Ground>(MOST_GROUNDS);
  return (cells: readonly number[]) => known(String.fromCharCode(...cells), () => new Ground(packerOf(board), cells));
});

/** A draft shares most of its regions with the one before, and so what is known of them. */
export function groundOf(board: Board, cells: readonly number[]): Ground {
  return groundsOn(board)(cells);
}
