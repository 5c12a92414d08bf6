// Short what-ifs on a `Jotter`'s marks. It counts rounds as the deducer does, where a fact tells only in the round after
// it was found, which a `Pencil` cannot do. It follows only houses and arcs, so the deducer is never the slower.
import type { Houses } from "../../rules/digits/houses.js";
import { isSingle } from "../../rules/sums/sum.js";
import type { Note } from "./notes.js";

export class Supposer {
  /** By cell: its marks before this round and after it, and the digit that is written there, if any. */
  private readonly before: Int32Array;
  private readonly after: Int32Array;
  private readonly written: Int32Array;

  constructor(
    private readonly houses: Houses,
    private readonly notesOn: readonly (readonly Note[])[],
    private readonly rounds: number,
  ) {
    [this.before, this.after, this.written] = [0, 1, 2].map(() => new Int32Array(houses.of.length));
  }

  /** Whether a digit in a cell leads to a contradiction in time. Nothing more must follow from the `marks` alone. */
  refutes(marks: Int32Array, cell: number, digit: number): boolean {
    const { before, after, written } = this;
    after.set(marks);
    written.fill(0)[cell] = digit;
    this.strikeFrom(cell);
    for (let round = 1; round < this.rounds; round++) {
      before.set(after);
      for (let each = 0; each < marks.length; each++)
        if (written[each] !== 0 || before[each] !== marks[each]) this.strikeFrom(each);
      if (!this.writeSingles(marks)) return true;
      let hasNews = false;
      for (let each = 0; each < marks.length; each++) {
        if (written[each] & ~after[each]) return true;
        hasNews ||= after[each] !== before[each] || (written[each] !== 0 && each !== cell);
      }
      if (!hasNews && written[cell] === digit) break;
    }
    return false;
  }

  private strikeFrom(cell: number): void {
    const { after } = this;
    const digit = this.written[cell];
    const peers = this.houses.peers[cell];
    const notes = this.notesOn[cell];
    if (digit !== 0) {
      after[cell] &= isSingle(digit) ? digit : 0;
      for (let at = 0; at < peers.length; at++) after[peers[at]] &= ~digit;
    }
    for (let at = 0; at < notes.length; at++) {
      const { partners, target, isTechnique } = notes[at];
      if (partners && !isTechnique) after[target] &= partners[digit || this.before[cell]];
    }
  }

  /** Returns false if a cell has no digit left, or a house no place for one. */
  private writeSingles(marks: Int32Array): boolean {
    const { before, written } = this;
    const { cells: houses, of, side } = this.houses;
    for (let cell = 0; cell < marks.length; cell++) {
      const own = before[cell];
      if (own === marks[cell] || !isSingle(own) || of[cell].length === 0) continue;
      if (own === 0) return false;
      written[cell] |= own;
    }
    for (let house = 0; house < houses.length; house++) {
      const cells = houses[house];
      let once = 0;
      let twice = 0;
      let placed = 0;
      for (let at = 0; at < side; at++) {
        const own = before[cells[at]];
        twice |= once & own;
        once |= own;
        if (isSingle(own)) placed |= own;
      }
      if (once !== (1 << side) - 1) return false;
      const lone = once & ~twice & ~placed;
      for (let at = 0; at < side && lone !== 0; at++) written[cells[at]] |= before[cells[at]] & lone;
    }
    return true;
  }
}
