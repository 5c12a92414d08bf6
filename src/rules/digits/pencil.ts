// The easy and medium levels of sudoku on bits, for generators that ask about thousands of drafts.
import { ints } from "../../solver/memory.js";
import { remembered } from "../../util/arrays.js";
import { digitsUpTo, isSingle, lowest } from "../sums/sum.js";
import { crossingsOf, type Houses } from "./houses.js";

/** What has not looked at a house since it changed. */
const enum Due {
  Singles = 1,
  Medium = 2,
}

/** For each house, its crossings with others. */
const crossingsBy = remembered((houses: Houses) =>
  houses.cells.map((_, house) => crossingsOf(houses).filter(({ home }) => home === house)),
);

/**
 * The digits that each cell has left, where bit `d` stands for `d`. It reaches what the deducer does by singles, or by
 * locked candidates and pairs too: each of these only ever narrows, so their order does not matter.
 */
export class Pencil {
  readonly left: Int32Array;
  /** Set once a cell or a digit has no choice left. */
  private failed = false;
  private readonly all: number;
  private readonly due: Int32Array;
  /** The cells whose digit their peers have yet to lose. */
  private readonly placed: number[] = [];
  private readonly crossings: ReturnType<typeof crossingsBy>;

  constructor(private readonly houses: Houses) {
    this.all = digitsUpTo(houses.side);
    this.left = new Int32Array(houses.of.length).fill(this.all);
    this.due = new Int32Array(houses.cells.length);
    this.crossings = crossingsBy(houses);
  }

  /** Goes back to what `left` was when nothing more followed, or else to the empty grid. */
  restore(left?: Int32Array): void {
    if (left) this.left.set(left);
    else this.left.fill(this.all);
    this.due.fill(0);
    this.placed.length = 0;
    this.failed = false;
  }

  /** Rules out all other digits. */
  keep(cell: number, digits: number): void {
    const now = this.left[cell] & digits;
    if (now === this.left[cell]) return;
    this.left[cell] = now;
    const own = this.houses.of[cell];
    for (let at = 0; at < own.length; at++) this.due[own[at]] = Due.Singles | Due.Medium;
    if (now === 0) this.failed = true;
    else if (isSingle(now)) this.placed.push(cell);
  }

  /** Concludes all that easy or medium can. Returns false on a contradiction. */
  close(isMedium: boolean): boolean {
    const { due } = this;
    this.singles();
    for (let house = 0, quiet = 0; isMedium && quiet < due.length && !this.failed; house = (house + 1) % due.length) {
      quiet = due[house] === 0 ? quiet + 1 : 0;
      if (quiet > 0) continue;
      due[house] = 0;
      this.lockedAndPairs(house);
      this.singles();
    }
    return !this.failed;
  }

  /** Whether the grid can be filled, by a search that leaves `left` in any state. */
  hasSolution(): boolean {
    if (!this.close(false)) return false;
    const { left } = this;
    let tightest = -1;
    for (let cell = 0, fewest = Infinity; cell < left.length && fewest > 2; cell++) {
      let count = 0;
      for (let rest = left[cell]; rest !== 0; rest &= rest - 1) count++;
      if (count === 1 || count >= fewest) continue;
      tightest = cell;
      fewest = count;
    }
    if (tightest < 0) return true;
    const before = this.saved();
    for (let rest = before[tightest]; rest !== 0; rest &= rest - 1) {
      this.keep(tightest, rest & -rest);
      if (this.hasSolution()) return true;
      this.restore(before);
    }
    return false;
  }

  /** The answer variables that are open, where those are each cell's digits in turn. */
  undecided(): number[] {
    const { left } = this;
    const open: number[] = [];
    for (let cell = 0; cell < left.length; cell++) {
      if (isSingle(left[cell])) continue;
      for (let rest = left[cell]; rest !== 0; rest &= rest - 1) open.push(cell * this.houses.side + lowest(rest) - 1);
    }
    return open;
  }

  /** A copy of `left`. */
  saved(): Int32Array {
    const copy = ints(this.left.length);
    copy.set(this.left);
    return copy;
  }

  private singles(): void {
    const { left, due, placed } = this;
    const { peers } = this.houses;
    for (let house = 0, quiet = 0; quiet < due.length && !this.failed;) {
      if (placed.length > 0) {
        const cell = placed.pop() as number;
        const digit = left[cell];
        const own = peers[cell];
        for (let at = 0; at < own.length; at++) if (left[own[at]] & digit) this.keep(own[at], ~digit);
        quiet = 0;
        continue;
      }
      if (due[house] & Due.Singles) this.hiddenSingles(house);
      if (placed.length === 0) quiet++;
      if (++house === due.length) house = 0;
    }
  }

  private hiddenSingles(house: number): void {
    const { left } = this;
    const cells = this.houses.cells[house];
    this.due[house] &= ~Due.Singles;
    let once = 0;
    let twice = 0;
    let placed = 0;
    for (let at = 0; at < cells.length; at++) {
      const own = left[cells[at]];
      twice |= once & own;
      once |= own;
      if (isSingle(own)) placed |= own;
    }
    if (once !== this.all) this.failed = true;
    const lone = once & ~twice & ~placed;
    for (let at = 0; lone !== 0 && at < cells.length; at++) {
      const own = left[cells[at]] & lone;
      if (own !== 0) this.keep(cells[at], own & -own);
    }
  }

  private lockedAndPairs(house: number): void {
    const { left } = this;
    const cells = this.houses.cells[house];
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let at = 0; at < cells.length; at++) {
      thrice |= twice & left[cells[at]];
      twice |= once & left[cells[at]];
      once |= left[cells[at]];
    }
    if (twice === 0) return;
    for (let one = 0; one < cells.length; one++) {
      const own = left[cells[one]];
      const isTwo = !isSingle(own) && isSingle(own & (own - 1));
      if (!isTwo && isSingle(own & ~thrice)) continue;
      for (let other = one + 1; other < cells.length; other++) {
        const hidden = own & left[cells[other]] & ~thrice;
        if (!isSingle(hidden)) {
          this.keep(cells[one], hidden);
          this.keep(cells[other], hidden);
        } else if (isTwo && left[cells[other]] === own)
          for (let at = 0; at < cells.length; at++) if (at !== one && at !== other) this.keep(cells[at], ~own);
      }
    }
    for (const { onlyHome, onlyOther } of this.crossings[house]) {
      let locked = twice;
      for (let at = 0; locked !== 0 && at < onlyHome.length; at++) locked &= ~left[onlyHome[at]];
      for (let at = 0; locked !== 0 && at < onlyOther.length; at++) this.keep(onlyOther[at], ~locked);
    }
  }
}
