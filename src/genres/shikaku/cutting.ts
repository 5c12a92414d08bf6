// Cutting the board into rectangles around numbers whose places are already chosen.

import type { Board } from "../../board/board.js";
import type { Rect } from "../../board/types.js";
import type { Draft, Job } from "../../genre/generator.js";
import { areaOf, holdsCell, inReadingOrder, isSameRect, overlap, rectBetween } from "../../rules/regions/rectangles.js";
import { lowest } from "../../rules/sums/sum.js";
import type { Places } from "../../search/motifs.js";
import { movedPlace, type Orbits } from "../../search/places.js";
import { gridOf } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import type { ShikakuClues, ShikakuSolution } from "./puzzle.js";

/** Each rectangle holds one place. They are in reading order. */
export interface Cutting {
  places: Places;
  rects: Rect[];
}

/** How much a shape is wanted, as a whole number. One that gets 0 is a scrap, and is kept only for want of better. */
export type Liking = (height: number, width: number) => number;

/** How many rectangles one recutting may try to lay. */
const STEPS = 80;
/** How many recuttings each scrap of a first cutting gets. */
const CHANCES = 12;

/** A rectangle's columns as bits. No board that is generated is wider than 30. */
export function columnsOf({ col, width }: Rect): number {
  return ((1 << width) - 1) << col;
}

/** Two lists in reading order, as one. */
function merged(some: readonly Rect[], others: readonly Rect[]): Rect[] {
  const all: Rect[] = [];
  let next = 0;
  for (const rect of some) {
    while (next < others.length && (others[next].row - rect.row || others[next].col - rect.col) < 0)
      all.push(others[next++]);
    all.push(rect);
  }
  while (next < others.length) all.push(others[next++]);
  return all;
}

export class Cutter {
  private readonly board: Board;
  private readonly random: Random;
  /** During a recutting: by row, the cells that are still to be covered, as bits; */
  private readonly free: number[];
  /** the rectangles laid so far; */
  private laid: Rect[] = [];
  /** and how many more it may try. */
  private steps = 0;

  constructor(
    { board, random }: Pick<Job, "board" | "random">,
    private readonly liking: Liking,
  ) {
    this.board = board;
    this.random = random;
    this.free = new Array<number>(board.height).fill(0);
  }

  /** There must be a place. The result may have scraps. */
  first(places: Places): Cutting {
    const { board, random } = this;
    const whole = { row: 0, col: 0, height: board.height, width: board.width };
    let cutting: Cutting = { places, rects: inReadingOrder(this.halved(whole, this.placesIn(whole, places), [])) };
    for (let chances = CHANCES * (this.scrapsIn(cutting.rects).length + 1); chances > 0; chances--) {
      const scraps = this.scrapsIn(cutting.rects);
      if (scraps.length === 0) break;
      cutting = this.recut(cutting, random.pick(board.cellsIn(random.pick(scraps)))) ?? cutting;
    }
    // Halving leaves long straight cuts, which would be a tell.
    for (let turns = cutting.rects.length; turns > 0; turns--)
      cutting = this.recut(cutting, random.pick(board.cells)) ?? cutting;
    return cutting;
  }

  scrapsIn(rects: readonly Rect[]): Rect[] {
    const scraps: Rect[] = [];
    for (const rect of rects) if (this.liking(rect.height, rect.width) === 0) scraps.push(rect);
    return scraps;
  }

  /** Cuts the surroundings of a cell in another way. */
  recut(cutting: Cutting, cell: number): Cutting | null {
    const { board, random } = this;
    const row = board.row(cell) - random.below(3);
    const col = board.col(cell) - random.below(3);
    return this.refilled(
      cutting,
      rectBetween(row, col, board.row(cell) + random.below(3), board.col(cell) + random.below(3)),
    );
  }

  /** Moves the number of a cell's rectangle within it, and recuts where its partners leave theirs. */
  shifted({ places, rects }: Cutting, cell: number, orbits: Orbits): Cutting | null {
    const { board, random } = this;
    let at = 0;
    while (!holdsCell(board, rects[at], cell)) at++;
    const from = this.placesIn(rects[at], places)[0];
    const to = random.pick(board.cellsIn(rects[at]));
    const moved = movedPlace(places, orbits, from, to);
    if (!moved) return null;
    const touched = orbits[from].concat(orbits[to]);
    const isSpoilt = (rect: Rect): boolean => {
      for (const other of touched) if (holdsCell(board, rect, other)) return this.placesIn(rect, moved).length !== 1;
      return false;
    };
    let cutting: Cutting | null = { places: moved, rects };
    for (let spoilt; cutting && (spoilt = cutting.rects.find(isSpoilt));) {
      const { row, col, height, width } = spoilt;
      cutting = this.refilled(cutting, rectBetween(row - 1, col - 1, row + height, col + width));
    }
    return cutting;
  }

  toDraft({ places, rects }: Cutting): Draft<ShikakuClues, ShikakuSolution> {
    const { board } = this;
    const cells = gridOf(board, (): number | null => null);
    for (const rect of rects) {
      const home = this.placesIn(rect, places)[0];
      cells[board.row(home)][board.col(home)] = areaOf(rect);
    }
    return { clues: { cells }, solution: { rectangles: rects } };
  }

  private placesIn({ row, col, height, width }: Rect, places: Places): number[] {
    const cells: number[] = [];
    for (let down = row; down < row + height; down++) {
      const first = down * this.board.width + col;
      for (let cell = first; cell < first + width; cell++) if (places[cell] === 1) cells.push(cell);
    }
    return cells;
  }

  /** Cuts right across, between two of the places that it holds, until each part holds one. That is always possible. */
  private halved(rect: Rect, held: readonly number[], parts: Rect[]): Rect[] {
    if (held.length === 1) {
      parts.push(rect);
      return parts;
    }
    const { board } = this;
    const { row, col, height, width } = rect;
    const cols = held.map((cell) => board.col(cell));
    const top = board.row(held[0]);
    const left = Math.min(...cols);
    const levelCuts = board.row(held[held.length - 1]) - top;
    const cut = this.random.below(levelCuts + Math.max(...cols) - left);
    const isLevel = cut < levelCuts;
    const rows = isLevel ? top + cut + 1 - row : 0;
    const across = isLevel ? 0 : left + cut - levelCuts + 1 - col;
    const first = { row, col, height: rows || height, width: across || width };
    const second = { row: row + rows, col: col + across, height: height - rows, width: width - across };
    for (const half of [first, second])
      this.halved(
        half,
        held.filter((cell) => holdsCell(board, half, cell)),
        parts,
      );
    return parts;
  }

  /** Replaces the rectangles that a window touches by others, with no more scraps. Null if none were found in time. */
  private refilled({ places, rects }: Cutting, window: Rect): Cutting | null {
    const old: Rect[] = [];
    const kept: Rect[] = [];
    for (const rect of rects) (overlap(rect, window) ? old : kept).push(rect);
    for (let row = 0; row < this.free.length; row++) this.free[row] = 0;
    for (const rect of old) this.toggle(rect);
    this.laid = [];
    this.steps = STEPS;
    return this.fill(places, old, this.scrapsIn(old).length) ? { places, rects: merged(kept, this.laid) } : null;
  }

  private toggle(rect: Rect): void {
    for (let row = rect.row; row < rect.row + rect.height; row++) this.free[row] ^= columnsOf(rect);
  }

  /** Covers the free cells in reading order, with at most so many scraps, and not as the `old` rectangles did. */
  private fill(places: Places, old: readonly Rect[], scraps: number): boolean {
    const { free, laid } = this;
    let row = 0;
    while (row < free.length && free[row] === 0) row++;
    if (row === free.length) return laid.some((rect, at) => !isSameRect(rect, old[at]));
    const options = this.optionsAt(row, lowest(free[row]), places);
    if (options.length === 0) return false;
    const odds: number[] = [];
    let left = 0;
    for (const { height, width } of options) {
      const weight = 4 * this.liking(height, width) || Number(scraps > 0);
      odds.push(weight);
      if (weight > 0) left++;
    }
    for (; left > 0 && this.steps-- > 0; left--) {
      const index = this.random.weighted(odds);
      this.toggle(options[index]);
      laid.push(options[index]);
      if (this.fill(places, old, scraps - Number(odds[index] === 1))) return true;
      laid.pop();
      this.toggle(options[index]);
      odds[index] = 0;
    }
    return false;
  }

  /** The rectangles of free cells that have this top left corner and hold one place. */
  private optionsAt(row: number, col: number, places: Places): Rect[] {
    const { board, free } = this;
    const options: Rect[] = [];
    // Bit `width` is set if the rows so far hold a place in the last column of a rectangle that wide.
    let taken = 0;
    for (let height = 1, widest = board.width - col; row + height <= board.height && widest > 0; height++) {
      const line = row + height - 1;
      for (let width = 1, held = 0; width <= widest; width++) {
        const place = places[line * board.width + col + width - 1];
        held += place + ((taken >> width) & 1);
        taken |= place << width;
        if (((free[line] >> (col + width - 1)) & 1) === 0 || held > 1) widest = width - 1;
        else if (held === 1) options.push({ row, col, height, width });
      }
    }
    return options;
  }
}
