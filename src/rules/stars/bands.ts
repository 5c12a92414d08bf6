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
  /** In reading order. */
  cells: number[];
  has(cell: number): boolean;
}

/** By width, from 0. A band along the frame says the same as the rest of the board, so the wider of the two is left out. */
export const bandsOf = remembered((board: Board): Band[][] => {
  const side = board.width;
  const band = (axis: number, first: number, end: number): Band => {
    const lines = range(end).slice(first);
    const lineOf = (cell: number): number => (axis === 0 ? board.row(cell) : board.col(cell));
    const has = (cell: number): boolean => lineOf(cell) >= first && lineOf(cell) < end;
    return { axis, first, end, lines, cells: board.cells.filter(has), has };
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

/** Each region's stars and open cells in any band. */
export class BandCount {
  /** By axis, region and line: how many lie before that line. */
  private readonly stars: Int32Array;
  private readonly open: Int32Array;
  /** In the same places: where along that line it has either, as bits, and in the last place which lines have any. */
  private readonly spots: Int32Array;
  private readonly side: number;

  constructor(
    private readonly parts: StarParts,
    arena: Arena,
  ) {
    const side = (this.side = parts.board.width);
    this.stars = arena.ints(2 * side * (side + 1));
    this.open = arena.ints(2 * side * (side + 1));
    this.spots = arena.ints(2 * side * (side + 1));
  }

  update(knowledge: Knowledge): void {
    const { parts, side, stars, open, spots } = this;
    stars.fill(0);
    open.fill(0);
    spots.fill(0);
    for (let region = 0; region < side; region++) {
      const rows = this.start(0, region);
      const cols = this.start(1, region);
      for (const cell of parts.regions[region]) {
        if (knowledge.holds(not(parts.stars[cell]))) continue;
        const counts = knowledge.holds(parts.stars[cell]) ? stars : open;
        const row = (cell / side) | 0;
        const col = cell - row * side;
        counts[rows + 1 + row]++;
        counts[cols + 1 + col]++;
        spots[rows + row] |= 1 << col;
        spots[cols + col] |= 1 << row;
        spots[rows + side] |= 1 << row;
        spots[cols + side] |= 1 << col;
      }
    }
    for (let start = 0; start < open.length; start += side + 1) {
      for (let at = start; at < start + side; at++) {
        stars[at + 1] += stars[at];
        open[at + 1] += open[at];
      }
    }
  }

  /**
   * Weighs a band against the regions, where each that has no open cell on one side of its edge must put all its missing
   * stars on the other. It is "full" if they bring it all its stars, and "drained" if it needs all that they have left.
   * Either matters only if some region is open on both sides, and beyond either it is "overfull" or "starved".
   */
  weigh({ axis, first, end }: Band): "full" | "overfull" | "drained" | "starved" | null {
    const { side, stars, open } = this;
    const { quota } = this.parts;
    let least = 0;
    let leeway = 0;
    for (let region = 0, start = this.start(axis, 0); region < side; region++, start += side + 1) {
      const openIn = open[start + end] - open[start + first];
      const missing = quota - stars[start + side];
      least += stars[start + end] - stars[start + first];
      if (openIn === open[start + side]) least += missing;
      else if (openIn > 0) leeway += missing;
    }
    const lack = quota * (end - first) - least;
    if (lack < 0) return "overfull";
    if (lack > leeway) return "starved";
    return leeway === 0 ? null : lack === 0 ? "full" : lack === leeway ? "drained" : null;
  }

  /**
   * How many stars fit in a region's places in a band, or in those outside it, as far as two. Two fit unless the places
   * all lie in one 2x2 block.
   */
  roomForTwo(region: number, { axis, first, end }: Band, inside: boolean): number {
    const start = this.start(axis, region);
    const band = (1 << end) - (1 << first);
    const lines = this.spots[start + this.side] & (inside ? band : ~band);
    if (lines === 0) return 0;
    if (!isNarrow(lines)) return 2;
    const line = 31 - Math.clz32(lines);
    return isNarrow(this.spots[start + line] | this.spots[start + 31 - Math.clz32(lines & -lines)]) ? 1 : 2;
  }

  starsIn(region: number, band: Band): number {
    return this.within(this.stars, region, band);
  }

  starsOutside(region: number, band: Band): number {
    return this.stars[this.start(0, region) + this.side] - this.starsIn(region, band);
  }

  isOpenIn(region: number, band: Band): boolean {
    return this.within(this.open, region, band) > 0;
  }

  isOpenOutside(region: number, band: Band): boolean {
    return this.open[this.start(0, region) + this.side] > this.within(this.open, region, band);
  }

  straddles(region: number, band: Band): boolean {
    return this.isOpenIn(region, band) && this.isOpenOutside(region, band);
  }

  private start(axis: number, region: number): number {
    return (axis * this.side + region) * (this.side + 1);
  }

  private within(counts: Int32Array, region: number, { axis, first, end }: Band): number {
    const start = this.start(axis, region);
    return counts[start + end] - counts[start + first];
  }
}
