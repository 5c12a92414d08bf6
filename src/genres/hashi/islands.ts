// Where the islands lie. No two are ever adjacent, so that every bridge can be seen.
import { OFF, type Board } from "../../board/board.js";
import { DIRECTIONS, STEPS, type Direction } from "../../board/types.js";
import { countPlaces } from "../../search/looks.js";
import type { Places } from "../../search/motifs.js";
import type { Orbits } from "../../search/places.js";
import type { Random } from "../../util/random.js";

/**
 * Islands that grow from a corner, each along a way from an earlier one. Islands that are merely scattered this
 * densely can seldom be connected without a crossing.
 */
export class Archipelago {
  readonly places: Places;
  /** The water that the ways pass over. */
  private readonly taken: Uint8Array;
  private readonly ways = new Set<number>();

  /** `lengths` has the odds of a way of 2, 3 and more steps. */
  constructor(
    private readonly board: Board,
    private readonly lengths: readonly number[],
    private readonly random: Random,
  ) {
    this.places = new Uint8Array(board.cells.length);
    this.taken = new Uint8Array(board.cells.length);
  }

  /** Whether two islands are joined by a way, or by the image of one. The earlier cell comes first. */
  hasWay(from: number, to: number): boolean {
    return this.ways.has(from * this.places.length + to);
  }

  /** Adds whole orbits until there are so many islands, or no more fit. */
  grow(orbits: Orbits, most: number): this {
    const { board, places, random } = this;
    if (!places.includes(1)) for (const cell of orbits[random.pick([0, 0, 0, 1, board.width])]) places[cell] = 1;
    /** The ways that are still to be tried, each as four times its island plus the index of its direction. */
    const starts: number[] = [];
    const addStarts = (cell: number): unknown => starts.push(4 * cell, 4 * cell + 1, 4 * cell + 2, 4 * cell + 3);
    for (const cell of board.cells) if (places[cell]) addStarts(cell);
    for (let count = countPlaces(places); starts.length > 0 && count < most;) {
      // Mostly going on from a recent island makes long arms, between which the later ones interlock.
      const index = starts.length - 1 - random.below(random.chance(60) ? Math.min(starts.length, 6) : starts.length);
      const start = starts.splice(index, 1)[0];
      const line = this.waterFrom(start >> 2, DIRECTIONS[start & 3]);
      const odds: number[] = [];
      for (let at = 0; at < line.length; at++)
        odds.push(at > 0 && this.fits(line, at, orbits[line[at]], most - count) ? this.lengths[at - 1] : 0);
      if (odds.every((weight) => weight === 0)) continue;
      const at = random.weighted(odds);
      this.settle(orbits, start >> 2, line.slice(0, at), line[at]);
      count += orbits[line[at]].length;
      addStarts(line[at]);
    }
    return this;
  }

  /** Whether a cell of a line can be an island with its orbit, if there is room for so many more. */
  private fits(line: readonly number[], at: number, orbit: readonly number[], room: number): boolean {
    for (const other of this.board.adjacent[line[at]]) if (this.places[other] || orbit.includes(other)) return false;
    for (let before = 0; before < at; before++) if (orbit.includes(line[before])) return false;
    return orbit.length <= room;
  }

  /** The free cells in one direction, as far as the longest way goes. */
  private waterFrom(from: number, direction: Direction): number[] {
    const step = STEPS[direction];
    const line: number[] = [];
    for (let cell = from; line.length <= this.lengths.length;) {
      cell = this.board.offset(cell, step[0], step[1]);
      if (cell === OFF || this.places[cell] || this.taken[cell]) break;
      line.push(cell);
    }
    return line;
  }

  private settle(orbits: Orbits, from: number, between: readonly number[], to: number): void {
    for (const each of between) for (const cell of orbits[each]) this.taken[cell] = 1;
    for (const cell of orbits[to]) {
      this.places[cell] = 1;
      for (const start of orbits[from])
        this.ways.add(Math.min(start, cell) * this.places.length + Math.max(start, cell));
    }
  }
}

/** The floor for the islands: they lie on all four sides, and on a quarter of the cells. */
export function fillBoard({ lines, width, height, cells }: Board, places: Places): boolean {
  const sides = [0, height - 1, height, height + width - 1].map((line) => lines[line]);
  return 4 * countPlaces(places) >= cells.length && sides.every((side) => side.some((cell) => places[cell] === 1));
}
