import type { Board } from "../../board/board.js";
import { remembered } from "../../util/arrays.js";

/** A cell, and whether it should be shaded. */
export type Preference = readonly [cell: number, shaded: boolean];

/** A value for each cell: 1 where it is shaded, and otherwise 0. */
export type Shades = Uint8Array;

const OPEN = 2;
const MOST_DEAD_ENDS = 30;

const cornersOn = remembered((board: Board) =>
  board.cells.map((cell) => board.around[cell].filter((other) => !board.adjacent[cell].includes(other))),
);

/** Whether a run has no shaded cell but perhaps this one. */
function isBare(shades: Shades, run: readonly number[], cell: number): boolean {
  for (let at = 0; at < run.length; at++) if (shades[run[at]] === 1 && run[at] !== cell) return false;
  return true;
}

/**
 * The shadings of a board, at least two cells wide and high, in which no shaded cells are adjacent, the others are
 * connected, and each of some runs has a shaded cell. Crafting changes these far too often to build a model each time.
 */
export class Scattering {
  private readonly corners: number[][];
  private readonly runsAt: (readonly number[])[][];

  constructor(
    private readonly board: Board,
    runs: readonly (readonly number[])[] = [],
  ) {
    this.corners = cornersOn(board);
    this.runsAt = board.cells.map(() => []);
    for (const run of runs) for (const cell of run) this.runsAt[cell].push(run);
  }

  /** Whether these rules would let one cell change while all others stay. */
  canFlip(shades: Shades, cell: number): boolean {
    if (shades[cell] !== 1) return !this.isBeside(shades, cell) && !this.closesWall(shades, cell);
    const runs = this.runsAt[cell];
    for (let at = 0; at < runs.length; at++) if (isBare(shades, runs[at], cell)) return false;
    return true;
  }

  /** Whether these rules would let a cell's shading move to one of some others, while all the rest stay. */
  canShift(shades: Shades, cell: number, targets: readonly number[]): boolean {
    const runs = this.runsAt[cell];
    let found = false;
    shades[cell] = 0;
    for (let index = 0; index < targets.length && !found; index++) {
      const to = targets[index];
      found = to !== cell && shades[to] === 0 && !this.isBeside(shades, to);
      for (let at = 0; at < runs.length && found; at++)
        found = !isBare(shades, runs[at], cell) || runs[at].includes(to);
      found &&= !this.closesWall(shades, to);
    }
    shades[cell] = 1;
    return found;
  }

  /**
   * The shading that grants the earlier preferences first, and agrees with `old` in all other cells. Null if a short
   * search finds none. Any run that `old` leaves unshaded must have a cell among the preferences.
   */
  reshaded(old: Shades, preferences: readonly Preference[]): Shades | null {
    const shades = old.slice();
    const trail: number[] = [];
    for (const { 0: cell } of preferences) shades[cell] = OPEN;
    for (const { 0: cell } of preferences) {
      const fits = this.isBeside(shades, cell) ? this.set(shades, cell, 0, trail) : this.breakRuns(shades, cell, trail);
      if (!fits) return null;
    }
    let deadEnds = 0;
    const search = (from: number): boolean => {
      while (from < preferences.length && shades[preferences[from][0]] !== OPEN) from++;
      if (from === preferences.length) return true;
      const cell = preferences[from][0];
      const size = trail.length;
      for (let tries = 0, value = Number(preferences[from][1]); tries < 2; tries++, value ^= 1) {
        if (this.set(shades, cell, value, trail) && search(from + 1)) return true;
        while (trail.length > size) shades[trail.pop() as number] = OPEN;
        if (deadEnds > MOST_DEAD_ENDS) break;
      }
      deadEnds++;
      return false;
    };
    return search(0) ? shades : null;
  }

  /** Gives a cell a value, and others what follows from it. False if that breaks a rule. */
  private set(shades: Shades, cell: number, value: number, trail: number[]): boolean {
    if (shades[cell] !== OPEN) return shades[cell] === value;
    if (value === 1 && (this.isBeside(shades, cell) || this.closesWall(shades, cell))) return false;
    shades[cell] = value;
    trail.push(cell);
    if (value === 0) return this.breakRuns(shades, cell, trail);
    const beside = this.board.adjacent[cell];
    for (let side = 0; side < beside.length; side++) if (!this.set(shades, beside[side], 0, trail)) return false;
    return true;
  }

  /** Shades the last open cell of each run through a cell that has no shaded one. False if a run has neither. */
  private breakRuns(shades: Shades, cell: number, trail: number[]): boolean {
    const runs = this.runsAt[cell];
    for (let index = 0; index < runs.length; index++) {
      const run = runs[index];
      let ways = 0;
      let last = cell;
      for (let at = 0; at < run.length && ways < 2; at++) {
        if (shades[run[at]] === 0) continue;
        last = run[at];
        ways += shades[last] === 1 ? 2 : 1;
      }
      if (ways === 0 || (ways === 1 && !this.set(shades, last, 1, trail))) return false;
    }
    return true;
  }

  private isBeside(shades: Shades, cell: number): boolean {
    const beside = this.board.adjacent[cell];
    for (let side = 0; side < beside.length; side++) if (shades[beside[side]] === 1) return true;
    return false;
  }

  /** Shaded cells that touch at corners cut the others apart exactly when they form a ring, or meet the rim twice. */
  private closesWall(shades: Shades, start: number): boolean {
    return this.contacts(shades, start, start, start) > 1;
  }

  /** How often a wall meets the rim from `cell` onwards, where coming back to `start` counts twice. */
  private contacts(shades: Shades, start: number, from: number, cell: number): number {
    const corners = this.corners[cell];
    let count = corners.length < 4 ? 1 : 0;
    for (let at = 0; at < corners.length && count < 2; at++) {
      const next = corners[at];
      if (next === from) continue;
      if (next === start) return 2;
      if (shades[next] === 1) count += this.contacts(shades, start, cell, next);
    }
    return count;
  }
}
