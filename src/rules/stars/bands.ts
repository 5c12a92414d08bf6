import type { Board } from "../../board/board.js";
import { not } from "../../solver/literal.js";
import type { Arena } from "../../solver/memory.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { flatten, range, remembered, times } from "../../util/arrays.js";
import type { StarParts } from "./argument.js";

/** Neighbouring rows (axis 0) or columns, from `first` up to but without `end`. */
export interface Band {
  axis: number;
  first: number;
  end: number;
  lines: number[];
  /** The same as bits. */
  mask: number;
  /** In reading order. */
  cells: number[];
  has(cell: number): boolean;
}

/** By width, from 0. A band along the frame says the same as the rest of the board, so the wider of the two is left out. */
export const bandsOf = remembered((board: Board): Band[][] => {
  const side = board.width;
  const band = (axis: number, first: number, end: number): Band => {
    const lines = range(end).slice(first);
    const isIn = board.cells.map((cell) => lines.includes(axis === 0 ? board.row(cell) : board.col(cell)));
    const has = (cell: number): boolean => isIn[cell];
    return { axis, first, end, lines, mask: (1 << end) - (1 << first), cells: board.cells.filter(has), has };
  };
  return times(side, (width) => {
    const firsts = range(side - width + 1).filter((first) => 2 * width <= side || (first > 0 && first + width < side));
    return width === 0 ? [] : flatten(times(2, (axis) => firsts.map((first) => band(axis, first, first + width))));
  });
});

/** Whether some bits are one, or two side by side. */
function isNarrow(bits: number): boolean {
  return bits <= 3 * (bits & -bits);
}

export type Balance = "full" | "overfull" | "drained" | "starved";

/** Each region's stars and open cells in any band. */
export class BandCount {
  /** By axis, region and line: how many stars lie before that line. One more region stands for the whole board. */
  private readonly stars: Int32Array;
  /** In the same places: where along that line a star is or may be, as bits, and in the last place which lines have any. */
  private readonly spots: Int32Array;
  /** By axis and region, the lines in which it has open cells, as bits. */
  private readonly open: Int32Array;
  /** By region, how many stars it lacks. */
  private readonly missing: Int32Array;
  private readonly regions: StarParts["regions"];
  private readonly lits: StarParts["stars"];
  private readonly quota: number;
  private readonly side: number;

  constructor({ board, regions, stars, quota }: StarParts, arena: Arena) {
    const side = (this.side = board.width);
    this.regions = regions;
    this.lits = stars;
    this.quota = quota;
    this.stars = arena.ints(2 * (side + 1) * (side + 1));
    this.spots = arena.ints(2 * (side + 1) * (side + 1));
    this.open = arena.ints(2 * side);
    this.missing = arena.ints(side);
  }

  update(knowledge: Knowledge): void {
    const { side, lits, stars, spots } = this;
    stars.fill(0);
    spots.fill(0);
    for (let region = 0; region < side; region++) {
      const cells = this.regions[region];
      const rows = this.start(0, region);
      const cols = this.start(1, region);
      let openRows = 0;
      let openCols = 0;
      for (let at = 0; at < cells.length; at++) {
        const cell = cells[at];
        if (knowledge.holds(not(lits[cell]))) continue;
        const row = (cell / side) | 0;
        const col = cell - row * side;
        spots[rows + row] |= 1 << col;
        spots[cols + col] |= 1 << row;
        spots[rows + side] |= 1 << row;
        spots[cols + side] |= 1 << col;
        if (knowledge.holds(lits[cell])) {
          this.addStar(0, region, row);
          this.addStar(1, region, col);
        } else {
          openRows |= 1 << row;
          openCols |= 1 << col;
        }
      }
      this.open[region] = openRows;
      this.open[side + region] = openCols;
      this.missing[region] = this.quota - stars[rows + side];
    }
  }

  /**
   * Weighs a band against the regions, where each that has no open cell on one side of its edge must put all its missing
   * stars on the other. It is "full" if they bring it all its stars, and "drained" if it needs all that they have left.
   * Either matters only if some region is open on both sides, and beyond either it is "overfull" or "starved".
   */
  weigh(band: Band): Balance | null {
    const { side, open, missing } = this;
    const { axis, mask } = band;
    let lack = this.quota * (band.end - band.first) - this.starsIn(side, band);
    let leeway = 0;
    for (let region = 0; region < side; region++) {
      const lines = open[axis * side + region];
      if ((lines & ~mask) === 0) lack -= missing[region];
      else if (lines & mask) leeway += missing[region];
    }
    if (lack < 0) return "overfull";
    if (lack > leeway) return "starved";
    return leeway === 0 ? null : lack === 0 ? "full" : lack === leeway ? "drained" : null;
  }

  /**
   * How many stars fit in a region's places in a band, or in those outside it, as far as two. Two fit unless the places
   * all lie in one 2x2 block.
   */
  roomForTwo(region: number, { axis, mask }: Band, inside: boolean): number {
    const start = this.start(axis, region);
    const lines = this.spots[start + this.side] & (inside ? mask : ~mask);
    if (lines === 0) return 0;
    if (!isNarrow(lines)) return 2;
    const line = 31 - Math.clz32(lines);
    return isNarrow(this.spots[start + line] | this.spots[start + 31 - Math.clz32(lines & -lines)]) ? 1 : 2;
  }

  starsIn(region: number, { axis, first, end }: Band): number {
    const start = this.start(axis, region);
    return this.stars[start + end] - this.stars[start + first];
  }

  starsOutside(region: number, band: Band): number {
    return this.quota - this.missing[region] - this.starsIn(region, band);
  }

  isOpenIn(region: number, { axis, mask }: Band): boolean {
    return (this.open[axis * this.side + region] & mask) !== 0;
  }

  isOpenOutside(region: number, { axis, mask }: Band): boolean {
    return (this.open[axis * this.side + region] & ~mask) !== 0;
  }

  straddles(region: number, band: Band): boolean {
    return this.isOpenIn(region, band) && this.isOpenOutside(region, band);
  }

  private start(axis: number, region: number): number {
    return (axis * (this.side + 1) + region) * (this.side + 1);
  }

  private addStar(axis: number, region: number, line: number): void {
    const { side, stars } = this;
    const own = this.start(axis, region);
    const all = this.start(axis, side);
    for (let after = line + 1; after <= side; after++) {
      stars[own + after]++;
      stars[all + after]++;
    }
  }
}
