// Shaping islands around numbers whose places are already chosen.

import { OFF, type Board } from "../../board/board.js";
import { areasOf } from "../../board/flood.js";
import type { Draft, Job } from "../../genre/generator.js";
import type { Places } from "../../search/motifs.js";
import { countOf, gridOf } from "../../util/arrays.js";
import type { NurikabeClues, NurikabeSolution } from "./puzzle.js";
import { blocksOf } from "./rules.js";

/** How many flips each pool gets, and how often, in percent, one that makes more pools is borne. */
const [FLIPS, BORNE] = [40, 12];

/** Islands of one number each in a connected sea. Flips keep that true, but may leave pools: 2x2 blocks of sea. */
export class Coast {
  private readonly board: Board;
  /** By the cell of an island's number. */
  private readonly sizes: number[];

  /** `owners` has, for each cell, the cell of its island's number, or `OFF` for sea. */
  private constructor(
    private readonly job: Pick<Job, "board" | "random">,
    private readonly largest: number,
    readonly places: Places,
    readonly owners: number[],
  ) {
    this.board = job.board;
    this.sizes = owners.map(() => 0);
    for (const home of owners) if (home !== OFF) this.sizes[home]++;
  }

  /**
   * Keeps each area of `land` that has one place, and starts the other places as single cells. Null if two of them
   * touch or cut the sea.
   */
  static around(
    job: Pick<Job, "board" | "random">,
    largest: number,
    places: Places,
    land: (cell: number) => boolean,
  ): Coast | null {
    const { board } = job;
    const owners = board.cells.map((cell) => (places[cell] ? cell : OFF));
    if (board.edges.some(([cell, other]) => places[cell] && places[other])) return null;
    for (const area of areasOf(board, (cell) => places[cell] === 1 || land(cell))) {
      const homes = area.filter((cell) => places[cell]);
      if (homes.length === 1 && area.length <= largest) for (const cell of area) owners[cell] = homes[0];
    }
    return areasOf(board, (cell) => owners[cell] === OFF).length === 1 ? new Coast(job, largest, places, owners) : null;
  }

  copy(): Coast {
    return new Coast(this.job, this.largest, this.places, [...this.owners]);
  }

  withPlaces(places: Places): Coast | null {
    return Coast.around(this.job, this.largest, places, (cell) => this.owners[cell] !== OFF);
  }

  numbers(): number[] {
    return this.sizes.filter((size) => size > 0);
  }

  pools(): number[][] {
    return blocksOf(this.board).all.filter((block) => this.isPool(block));
  }

  /** Turns a cell from sea to land or back, if the islands and the sea allow it. Returns whether they did. */
  flip(cell: number): boolean {
    const { owners, sizes } = this;
    const beside = this.board.adjacent[cell];
    const own = owners[cell];
    if (own !== OFF) {
      if (own === cell || !beside.some((other) => owners[other] === OFF) || this.holdsTogether(cell)) return false;
      sizes[own]--;
      owners[cell] = OFF;
      return true;
    }
    let home = OFF;
    for (const other of beside) {
      if (owners[other] === OFF) continue;
      if (home !== OFF && owners[other] !== home) return false;
      home = owners[other];
    }
    if (home === OFF || sizes[home] >= this.largest || this.holdsTogether(cell)) return false;
    sizes[home]++;
    owners[cell] = home;
    return true;
  }

  /** A cell at most so many king's moves from another. */
  near(cell: number, moves: number): number {
    for (; moves > 0; moves--) cell = this.job.random.pick(this.board.around[cell]);
    return cell;
  }

  /** Walks the coasts about near the pools until none is left, or the flips are used up. Returns whether none is. */
  drain(): boolean {
    const { random } = this.job;
    const { at } = blocksOf(this.board);
    let pools = this.pools();
    for (let flips = FLIPS * (pools.length + 1); flips > 0 && pools.length > 0; flips--) {
      const cell = this.near(random.pick(random.pick(pools)), random.weighted([3, 3, 2, 1]));
      const shades = this.owners[cell] !== OFF;
      if (
        shades &&
        at[cell].some((block) => countOf(block, (each) => this.owners[each] === OFF) === 3) &&
        !random.chance(BORNE)
      )
        continue;
      if (!this.flip(cell)) continue;
      pools = shades
        ? [...pools, ...at[cell].filter((block) => this.isPool(block))]
        : pools.filter((block) => !block.includes(cell));
    }
    return pools.length === 0;
  }

  toDraft(): Draft<NurikabeClues, NurikabeSolution> {
    return {
      clues: { cells: gridOf(this.board, (cell) => this.sizes[cell] || null) },
      solution: { shaded: gridOf(this.board, (cell) => (this.owners[cell] === OFF ? 1 : 0)) },
    };
  }

  private isPool([a, b, c, d]: readonly number[]): boolean {
    const { owners } = this;
    return owners[a] === OFF && owners[b] === OFF && owners[c] === OFF && owners[d] === OFF;
  }

  /** Whether a cell's island, or the sea, would fall apart without it. The last cell of the sea counts as such too. */
  private holdsTogether(cell: number): boolean {
    const { owners } = this;
    const { adjacent } = this.board;
    const rest = adjacent[cell].filter((other) => owners[other] === owners[cell]);
    if (rest.length < 2) return rest.length === 0;
    const first = rest.pop() as number;
    const seen = owners.slice().fill(0);
    seen[cell] = seen[first] = 1;
    let missing = rest.length;
    for (let queue = [first], next = 0; next < queue.length; next++) {
      for (const other of adjacent[queue[next]]) {
        if (seen[other] || owners[other] !== owners[cell]) continue;
        if (rest.includes(other) && --missing === 0) return false;
        seen[other] = 1;
        queue.push(other);
      }
    }
    return true;
  }
}
