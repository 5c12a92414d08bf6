import { OFF } from "../../board/board.js";
import { not, type Lit } from "../../solver/literal.js";
import { NO_REASONS, type Knowledge } from "../../solver/model/vocabulary.js";
import type { NurikabeParts } from "./rules.js";

export const enum Ground {
  Open = 0,
  Sea = 1,
  Land = 2,
}

/** In `Chart.claims`, for a cell beside two islands. */
export const CONTESTED = -2;

const NO_GOALS: readonly number[] = [];

/** What is known of the board, as connected patches of land and of sea. A patch of land with a number is an island. */
export class Chart {
  readonly ground: Int32Array;
  /** For each known cell, its patch. A patch goes by its number's cell, or else by its first. */
  readonly patch: Int32Array;
  /** The next cell of the same patch, or `OFF`. */
  readonly next: Int32Array;
  /** By patch: its size, how many open cells lie beside it, and one of those. */
  readonly size: Int32Array;
  readonly exits: Int32Array;
  readonly exit: Int32Array;
  /** For each cell, the one island that it is on or, if open, beside; otherwise `OFF` or `CONTESTED`. */
  readonly claims: Int32Array;
  patches: number[] = [];
  /** The cells that the latest `walk` came to, in order, and how many steps each took. */
  readonly walked: Int32Array;
  readonly steps: Int32Array;
  /** For each of those, the place in `walked` of the cell that it came from; -1 for the island. */
  readonly cameFrom: Int32Array;
  /** How many surveys there have been. */
  edition = 0;
  private readonly visited: Int32Array;
  private visit = 0;

  constructor(
    readonly parts: NurikabeParts,
    readonly knowledge: Knowledge,
  ) {
    const ints = (): Int32Array => knowledge.arena.ints(parts.numbers.length);
    [this.ground, this.patch, this.next, this.size, this.exits] = [ints(), ints(), ints(), ints(), ints()];
    [this.exit, this.claims, this.walked, this.steps, this.visited] = [ints(), ints(), ints(), ints(), ints()];
    this.cameFrom = ints();
  }

  /** Brings it up to what is known. Techniques mostly take their turns on the same knowledge, and then share a survey. */
  update(): void {
    const { ground, knowledge } = this;
    const { shaded } = this.parts;
    let isStale = this.edition === 0;
    for (let cell = 0; cell < ground.length; cell++) {
      const lit = shaded[cell];
      const own = knowledge.holds(lit) ? Ground.Sea : knowledge.holds(not(lit)) ? Ground.Land : Ground.Open;
      if (own !== ground[cell]) isStale = true;
      ground[cell] = own;
    }
    if (isStale) this.survey();
  }

  /** Sorts the cells into patches. */
  private survey(): void {
    const { ground, patch } = this;
    this.edition++;
    patch.fill(OFF);
    this.claims.fill(OFF);
    this.patches = [];
    for (const home of this.parts.homes) if (patch[home] === OFF) this.flood(home);
    for (let cell = 0; cell < ground.length; cell++)
      if (ground[cell] !== Ground.Open && patch[cell] === OFF) this.flood(cell);
  }

  /** How many more cells an island needs, or for a "?" may take. */
  lacks(home: number): number {
    return this.parts.numbers[home] - this.size[home];
  }

  /** Whether an island could have a cell, for all that lies right there. */
  admits(home: number, cell: number): boolean {
    return this.ground[cell] !== Ground.Sea && (this.claims[cell] === OFF || this.claims[cell] === home);
  }

  /**
   * Finds the cells that an island could get to with the cells that it lacks, without passing `blocked`, and returns
   * how many. It may stop once there are `enough`, or once it has come to one of the `goals`.
   */
  walk(home: number, blocked = OFF, enough = this.ground.length, goals = NO_GOALS): number {
    const { walked, steps, cameFrom, visited, next, patch } = this;
    const { adjacent } = this.parts.board;
    const visit = ++this.visit;
    const lacks = this.lacks(home);
    let count = 0;
    // It sets out from each of the island's own cells, and then from each that it has come to.
    for (let own = home, at = 0; own !== OFF || (at < count && count < enough);) {
      const from = own === OFF ? walked[at++] : own;
      const step = own === OFF ? steps[from] + 1 : 1;
      if (step > lacks) break;
      if (own !== OFF) own = next[own];
      const beside = adjacent[from];
      for (let side = 0; side < beside.length; side++) {
        const cell = beside[side];
        if (visited[cell] === visit || cell === blocked || patch[cell] === home || !this.admits(home, cell)) continue;
        visited[cell] = visit;
        steps[cell] = step;
        cameFrom[count] = at - 1;
        walked[count++] = cell;
        for (let goal = 0; goal < goals.length; goal++) if (goals[goal] === cell) return count;
      }
    }
    return count;
  }

  /** Whether the latest `walk` came to a cell. */
  reached(cell: number): boolean {
    return this.visited[cell] === this.visit;
  }

  /**
   * Whether the sea that is known, and the cells `beside` more land, would fall apart if those it `has` were land too.
   * Both are by cell, and 0 for no. It spoils the latest `walk`.
   */
  splits(has: readonly number[], beside: readonly number[]): boolean {
    const { ground, walked, visited } = this;
    const { adjacent } = this.parts.board;
    const visit = ++this.visit;
    let start = OFF;
    let missing = 0;
    for (let cell = 0; cell < ground.length; cell++) {
      if (ground[cell] === Ground.Land || has[cell] !== 0) visited[cell] = visit;
      else if (ground[cell] === Ground.Sea || beside[cell] > 0) {
        start = cell;
        missing++;
      }
    }
    if (missing === 0) return false;
    visited[(walked[0] = start)] = visit;
    for (let at = 0, count = 1; at < count; at++) {
      const cell = walked[at];
      if ((ground[cell] === Ground.Sea || beside[cell] > 0) && --missing === 0) return false;
      const around = adjacent[cell];
      for (let side = 0; side < around.length; side++)
        if (visited[around[side]] !== visit) visited[(walked[count++] = around[side])] = visit;
    }
    return true;
  }

  cellsOf(patch: number): number[] {
    const cells: number[] = [];
    for (let cell = patch; cell !== OFF; cell = this.next[cell]) cells.push(cell);
    return cells;
  }

  /** What is known of some cells and of those beside them, if anyone will read it. */
  factsAround(cells: () => number[]): Lit[] {
    if (!this.knowledge.explaining) return NO_REASONS;
    const { board, shaded } = this.parts;
    const known = new Set<number>();
    const note = (cell: number): unknown => this.ground[cell] !== Ground.Open && known.add(cell);
    for (const cell of cells()) {
      note(cell);
      board.adjacent[cell].forEach(note);
    }
    return [...known].map((cell) => (this.ground[cell] === Ground.Sea ? shaded[cell] : not(shaded[cell])));
  }

  /** An island's cells and all that it could get to. It takes a `walk`. */
  rangeOf(home: number): number[] {
    return [...this.cellsOf(home), ...this.walked.subarray(0, this.walk(home))];
  }

  private flood(first: number): void {
    const { ground, patch, next, claims, visited } = this;
    const { adjacent } = this.parts.board;
    const visit = ++this.visit;
    const isIsland = this.parts.numbers[first] > 0;
    let last = first;
    let size = 0;
    let exits = 0;
    patch[first] = first;
    next[first] = OFF;
    for (let cell = first; cell !== OFF; cell = next[cell]) {
      size++;
      if (isIsland) claims[cell] = first;
      const beside = adjacent[cell];
      for (let side = 0; side < beside.length; side++) {
        const other = beside[side];
        if (ground[other] === Ground.Open) {
          if (visited[other] === visit) continue;
          visited[other] = visit;
          exits++;
          this.exit[first] = other;
          if (isIsland) claims[other] = claims[other] === OFF ? first : CONTESTED;
        } else if (ground[other] === ground[first] && patch[other] === OFF) {
          patch[other] = first;
          next[other] = OFF;
          next[last] = other;
          last = other;
        }
      }
    }
    this.size[first] = size;
    this.exits[first] = exits;
    this.patches.push(first);
  }
}

/** `find`, whose result is kept until the next survey. */
export function perSurvey<T>(find: (chart: Chart) => T): (chart: Chart) => T {
  let last: { chart: Chart; edition: number; result: T } | undefined;
  return (chart) => {
    if (last?.chart !== chart || last.edition !== chart.edition)
      last = { chart, edition: chart.edition, result: find(chart) };
    return last.result;
  };
}
