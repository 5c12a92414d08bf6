// The easy and medium levels of sudoku on bits, for generators that ask about thousands of drafts.
import { ints } from "../../solver/memory.js";
import { remembered } from "../../util/arrays.js";
import { digitsUpTo, isSingle, lowest } from "../sums/sum.js";
import { crossingsOf, type Houses } from "./houses.js";

/** Houses that have changed since a technique looked at them, as bits. */
class Agenda {
  private readonly words: Int32Array;

  constructor(most: number) {
    this.words = ints((most + 31) >> 5);
  }

  add(house: number): void {
    this.words[house >> 5] |= 1 << house;
  }

  /** -1 if there is none. */
  take(): number {
    const { words } = this;
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      if (word === 0) continue;
      words[at] = word & (word - 1);
      return 32 * at + lowest(word);
    }
    return -1;
  }

  clear(): void {
    for (let at = 0; at < this.words.length; at++) this.words[at] = 0;
  }
}

/** For each house, its crossings with others. */
const crossingsBy = remembered((houses: Houses) => {
  const own = houses.cells.map((): ReturnType<typeof crossingsOf> => []);
  for (const crossing of crossingsOf(houses)) own[crossing.home].push(crossing);
  return own;
});

/**
 * The digits that each cell has left, where bit `d` stands for `d`. It reaches what the deducer does by singles, or by
 * locked candidates and pairs too: each of these only ever narrows, so their order does not matter.
 */
export class Pencil {
  readonly left: Int32Array;
  /** Set once a cell or a digit has no choice left. */
  private failed = false;
  private readonly all: number;
  private readonly forSingles: Agenda;
  private readonly forMedium: Agenda;
  /** The cells whose digit their peers have yet to lose. */
  private readonly placed: number[] = [];
  private readonly crossings: ReturnType<typeof crossingsBy>;

  constructor(private readonly houses: Houses) {
    this.all = digitsUpTo(houses.side);
    this.left = new Int32Array(houses.of.length).fill(this.all);
    this.forSingles = new Agenda(houses.cells.length);
    this.forMedium = new Agenda(houses.cells.length);
    this.crossings = crossingsBy(houses);
  }

  /** Goes back to what `left` was after a `close` at the level that will be used, or else to the empty grid. */
  restore(left?: Int32Array): void {
    if (left) this.left.set(left);
    else this.left.fill(this.all);
    this.forSingles.clear();
    this.forMedium.clear();
    while (this.placed.length > 0) this.placed.pop();
    this.failed = false;
  }

  /** Rules out all other digits. */
  keep(cell: number, digits: number): void {
    const now = this.left[cell] & digits;
    if (now === this.left[cell]) return;
    this.left[cell] = now;
    const own = this.houses.of[cell];
    for (let at = 0; at < own.length; at++) this.forSingles.add(own[at]);
    if (now === 0) this.failed = true;
    else if (isSingle(now)) this.placed.push(cell);
  }

  /** Concludes all that easy or medium can. Returns false on a contradiction. */
  close(isMedium: boolean): boolean {
    const { placed, forSingles, forMedium } = this;
    for (let house; !this.failed;) {
      if (placed.length > 0) this.strikeFromPeers(placed.pop() as number);
      else if ((house = forSingles.take()) >= 0) this.hiddenSingles(house);
      else if (isMedium && (house = forMedium.take()) >= 0) this.lockedAndPairs(house);
      else break;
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

  private strikeFromPeers(cell: number): void {
    const { left } = this;
    const digit = left[cell];
    const peers = this.houses.peers[cell];
    for (let at = 0; at < peers.length; at++) if (left[peers[at]] & digit) this.keep(peers[at], ~digit);
  }

  private hiddenSingles(house: number): void {
    const { left } = this;
    const cells = this.houses.cells[house];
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
    if (twice !== 0) this.forMedium.add(house);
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
