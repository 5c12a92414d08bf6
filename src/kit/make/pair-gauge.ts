// A solve in bits for marks that never touch, pair off with owners beside them, and are counted in every line. It
// imitates the deducer at a hundredth of its cost, and only steers the search for a scene.
import type { Size } from "../../board/types.js";
import { times } from "../../util/arrays.js";
import type { Cell } from "../board.js";
import type { Pair, PairSolve } from "../making.js";

/** Some cells, as the bits of each row. One more row and column on every side give each cell its neighbours. */
type Bits = number[];

const LONGEST_SIDE = 28;

/** A cell's 3x3 block, with its top row in the lowest bits. */
function blockOf(bits: Bits, { row, col }: Cell): number {
  return ((bits[row] >> col) & 7) | (((bits[row + 1] >> col) & 7) << 3) | (((bits[row + 2] >> col) & 7) << 6);
}
const [ABOVE, LEFT, ITSELF, RIGHT, BELOW] = [1 << 1, 1 << 3, 1 << 4, 1 << 5, 1 << 7];
const BESIDE = ABOVE | LEFT | RIGHT | BELOW;

function flip(bits: Bits, { row, col }: Cell): void {
  bits[row + 1] ^= 2 << col;
}

function isLone(bits: number): boolean {
  return (bits & (bits - 1)) === 0;
}

function sizeOf(line: number): number {
  return line && 1 + sizeOf(line & (line - 1));
}

/** How many marks some cells of a line have room for. */
function roomIn(line: number): number {
  return line && 1 + roomIn(line & ~(3 * (line & -line)));
}

function turned(bits: Bits, length: number): Bits {
  const columns = times(length + 2, () => 0);
  for (let row = 0; row < bits.length; row++)
    for (let line = bits[row]; line !== 0; line &= line - 1) columns[31 - Math.clz32(line & -line)] |= 1 << row;
  return columns;
}

/** The cells where a mark, or the lack of one, would leave a row too little room. */
function cramped(may: Bits, marks: Bits): Bits {
  const told = may.map(() => 0);
  may.forEach((line, row) => {
    const needed = sizeOf(marks[row]);
    if (roomIn(line) > needed + 1) return;
    for (let bit = 2; bit >> 1 <= line; bit *= 2) {
      const left = roomIn(line & ~((bit >> 1) | bit | (bit << 1)));
      if (left < needed) for (const next of [row - 1, row + 1]) told[next] |= bit;
      if (left + 1 < needed || roomIn(line & ~bit) < needed) told[row] |= bit;
    }
  });
  return told;
}

class PairGauge {
  /** A mark and an owner that are known to be a pair leave all four of these. */
  private readonly marks: Bits;
  private readonly owners: Bits;
  private readonly found: Bits;
  /** The cells that are open or found. */
  private readonly may: Bits;
  private entries = 0;
  private steps = 0;

  constructor(
    private readonly size: Size,
    private unpaired: readonly Pair[],
  ) {
    const { width, height } = size;
    [this.marks, this.owners, this.found] = times(3, () => times(height + 2, () => 0));
    for (const { owner, mark } of unpaired) {
      flip(this.owners, owner);
      flip(this.marks, mark);
    }
    this.may = this.owners.map((taken, row) => (row > 0 && row <= height ? (2 << width) - 2 - taken : 0));
  }

  solve(): PairSolve {
    const { size, may, found } = this;
    const { length } = this.unpaired;
    const solve: PairSolve = { stalls: [], given: [] };
    for (let before = 0; this.entries < length; before = this.steps) {
      this.easy();
      if (this.steps > before) continue;
      const open = may.reduce((sum, line, row) => sum + sizeOf(line & ~found[row]), 0);
      if (solve.stalls.at(-1)?.found !== this.entries / length)
        solve.stalls.push({ found: this.entries / length, settled: 1 - open / (size.width * size.height - length) });
      this.medium();
      if (this.steps > before) continue;
      const { mark } = this.unpaired.find((pair) => !(blockOf(found, pair.mark) & ITSELF)) as Pair;
      solve.given.push(mark);
      this.settle(mark.row + 1, 2 << mark.col);
    }
    return solve;
  }

  /** Each argument is sound, so it need only say which cells it decides. */
  private settle(row: number, cells: number): void {
    const { may, found } = this;
    if ((cells &= may[row] & ~found[row]) === 0) return;
    const own = cells & this.marks[row];
    for (let near = row - 1; near <= row + 1; near++) may[near] &= ~(own | (own << 1) | (own >> 1));
    may[row] = (may[row] & ~cells) | (found[row] |= own);
    this.entries += sizeOf(own);
    this.steps++;
  }

  /** A line that is full or needs all its cells, a cell with no owner, and an owner or a mark with one partner left. */
  private easy(): void {
    const { marks, owners, found, may } = this;
    let [withMark, withBlank] = [0, 0];
    for (let row = 1; row <= this.size.height; row++) {
      withMark |= marks[row] & ~found[row];
      withBlank |= may[row] & ~marks[row];
    }
    for (let row = 1; row <= this.size.height; row++) {
      const owned = owners[row - 1] | owners[row + 1] | (owners[row] << 1) | (owners[row] >> 1);
      this.settle(row, found[row] === marks[row] || may[row] === marks[row] ? ~0 : ~(owned & withMark & withBlank));
    }
    this.unpaired = this.unpaired.filter(({ owner, mark }) => {
      if (isLone(blockOf(may, owner) & BESIDE)) this.settle(mark.row + 1, 2 << mark.col);
      else if (!(blockOf(found, mark) & ITSELF) || !isLone(blockOf(owners, mark) & BESIDE)) return true;
      for (const bits of [may, found, marks]) flip(bits, mark);
      flip(owners, owner);
      this.steps++;
      return false;
    });
  }

  /** The room in a line, and the corner between an owner's last two places. */
  private medium(): void {
    const { marks, may } = this;
    const { width, height } = this.size;
    const [inRows, inColumns] = [
      cramped(may, marks),
      turned(cramped(turned(may, width), turned(marks, width)), height),
    ];
    for (const { owner } of this.unpaired) {
      const places = blockOf(may, owner);
      if (isLone(places & (ABOVE | BELOW)) && isLone(places & (LEFT | RIGHT)))
        inRows[owner.row + (places & ABOVE ? 0 : 2)] |= (places & LEFT ? 1 : 4) << owner.col;
    }
    for (let row = 1; row <= height; row++) this.settle(row, inRows[row] | inColumns[row]);
  }
}

export function solveByPairs(size: Size, pairs: readonly Pair[]): PairSolve {
  if (Math.max(size.width, size.height) > LONGEST_SIDE)
    throw new RangeError(`byPairs takes sides of at most ${LONGEST_SIDE}`);
  return new PairGauge(size, pairs).solve();
}
