// How many stars a set of cells has room for, given that none touch.

import { OFF, type Board } from "../../board/board.js";
import { FALSE, not, type Lit } from "../../solver/literal.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { isSameList, remembered, times } from "../../util/arrays.js";
import type { Sky } from "./argument.js";

/** What follows if at least `need` of some cells have a star, whatever is known of the cells around them. */
interface Crowding {
  cells: readonly number[];
  need: number;
  /** Twice each cell that has a star, and one more than twice each that has none. Null if there is no room at all. */
  verdicts: number[] | null;
}

/** A power of two. */
const MOST_REMEMBERED = 1 << 12;

/** Searches for places among cells that are listed in reading order. */
class Packer {
  /** The places of the last search that succeeded, after the one that was `taken`. */
  readonly placed: Int32Array;
  /** By pair of cells; a cell touches itself. */
  private readonly touching: Uint8Array;
  private readonly count: number;
  /** By a hash of the question. A search asks the same ones over and over, and the answers are mere geometry. */
  private readonly known = new Array<Crowding | undefined>(MOST_REMEMBERED);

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

  /** It may keep `cells`, which must then stay as they are. */
  crowding(cells: readonly number[], need: number): Crowding {
    let hash = need;
    for (let at = 0; at < cells.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ cells[at], 0x2c1b3c6d);
    const slot = (hash >>> 16) & (MOST_REMEMBERED - 1);
    const known = this.known[slot];
    if (known !== undefined && known.need === need && isSameList(known.cells, cells)) return known;
    return (this.known[slot] = { cells, need, verdicts: this.verdicts(cells, need) });
  }

  private verdicts(cells: readonly number[], need: number): number[] | null {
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

/**
 * What is new if at least `need` of some `possible` cells have a star: those that they cannot do without, and the cells
 * in or beside them where a star would crowd out the rest. It is just `FALSE` if there is no room at all.
 */
export function crowdingOf(knowledge: Knowledge, { board, stars }: Sky, cells: readonly number[], need: number): Lit[] {
  const { verdicts } = packerOf(board).crowding(cells, need);
  if (!verdicts) return [FALSE];
  const found: Lit[] = [];
  for (let at = 0; at < verdicts.length; at++) {
    const lit = stars[verdicts[at] >> 1] ^ (verdicts[at] & 1);
    if (!knowledge.holds(lit)) found.push(lit);
  }
  return found;
}
