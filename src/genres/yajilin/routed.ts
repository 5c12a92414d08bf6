import { OFF, type Board } from "../../board/board.js";
import { DIRECTIONS, type Direction } from "../../board/types.js";
import { wayOf } from "../../rules/loop/compass.js";
import { ALONG_FACE, facesAround } from "../../rules/loop/track.js";
import { flatten } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import { YajilinState } from "./state.js";

/** The worth of a shaded cell, by its number of neighbours, and how much more where an arrow counts it. */
const GAP = [0, 0, 3, 5, 6];
const COUNTED = 5;
/** The costs of the loop on an arrow, of two shaded cells side by side, and of a face between parallel lines. */
const [COVERED, TOUCHING, PARALLEL] = [30, 20, 7];
/** The flips that are tried around one misfit before they are all looked for again. */
const FLIPS_A_ROUND = 24;
/** The cost of changing a cell that is held. */
const HELD = 12;

/** A loop that is routed around arrows on given cells. Their counts follow the loop, which likes them high. */
export class Routed extends YajilinState {
  /** For each cell, how many arrows point at it. */
  private seen: number[];

  /** For each cell, how much more it is worth shaded, so that it stays as it is. */
  private held: number[] | null = null;

  constructor(board: Board) {
    super(board);
    this.seen = this.exits.slice();
  }

  clone(): Routed {
    const clone = new Routed(this.points);
    clone.follow(this);
    clone.seen = this.seen.slice();
    clone.aims = this.aims.slice();
    return clone;
  }

  /** Makes the loop loath to change the shading of any but these cells. */
  holdAllBut(cells: readonly number[]): void {
    const held = (this.held = this.exits.map((exits): number => (exits === 0 ? HELD : -HELD)));
    for (const cell of cells) held[cell] = 0;
  }

  arrows(): number[] {
    const arrows: number[] = [];
    for (let cell = 0; cell < this.aims.length; cell++) if (this.aims[cell] !== null) arrows.push(cell);
    return arrows;
  }

  /** Whether another state has the same arrows with the same counts. */
  hasArrowsOf(other: Routed): boolean {
    return this.aims.every(
      (aim, cell) => aim === other.aims[cell] && (aim === null || this.laneOf(cell).count === other.laneOf(cell).count),
    );
  }

  /** What the arrow on a cell sees. */
  laneOf(cell: number): { count: number; room: number } {
    return this.look(cell, this.aims[cell] ?? "up");
  }

  /**
   * Puts arrows on some cells, or turns them, all one way. A long lane is preferred, and one that is full already or
   * nearly so.
   */
  point(cells: readonly number[], random: Random): void {
    const odds = DIRECTIONS.map((direction) => {
      const likings = cells.map((cell) => {
        const { count, room } = this.look(cell, direction);
        return room === 0 || direction === this.aims[cell] ? 0 : room + ((count * 8) >> (room - count));
      });
      return Math.min(...likings);
    });
    const direction = DIRECTIONS[odds.some((weight) => weight > 0) ? random.weighted(odds) : random.below(4)];
    for (const cell of cells) this.turn(cell, direction);
  }

  take(cell: number): void {
    this.turn(cell, null);
  }

  /** Moves the loop near a cell, or along the lane of its arrow. */
  stir(cell: number, random: Random): void {
    const direction = this.aims[cell];
    const around = facesAround(this.points);
    const faces = direction ? flatten(this.points.ray(cell, direction).map((other) => around[other])) : around[cell];
    this.anneal(faces, (direction ? 1 : 4) * faces.length, 1, random);
  }

  /** Moves the loop off the arrows, and parts shaded neighbours. Returns whether so many rounds were enough. */
  mend(rounds: number, random: Random): boolean {
    for (let misfits = this.misfits(); misfits.length > 0; misfits = this.misfits()) {
      if (rounds-- === 0) return false;
      this.anneal(facesAround(this.points)[random.pick(misfits)], FLIPS_A_ROUND, 1, random);
    }
    return true;
  }

  /** A flip takes two of a face's corners onto the loop or off it, and only those and the parallels change in worth. */
  protected override flipAtLoss(face: number): number {
    const { exits, aims, seen, points } = this;
    const top = this.cornerOf(face);
    const parallels = this.parallelsBeside(face);
    this.flip(face);
    let loss = PARALLEL * (this.parallelsBeside(face) - parallels);
    let unshaded = 0;
    for (let corner = 0; corner < 4; corner++) {
      const cell = top + (corner & 1) + (corner >> 1) * points.width;
      const sign = exits[cell] === 0 ? -1 : exits[cell] === ALONG_FACE[corner] ? 1 : 0;
      if (sign === 0) continue;
      if (aims[cell] !== null) loss += sign * COVERED;
      else {
        const own = GAP[points.adjacent[cell].length] + (seen[cell] > 0 ? COUNTED : 0) + (this.held?.[cell] ?? 0);
        loss += sign * (own - TOUCHING * this.touches(cell));
        unshaded += sign;
      }
    }
    // Two that change alike lie side by side. Their touch was counted twice if they are shaded now, and else not at all.
    return Math.abs(unshaded) === 2 ? loss - TOUCHING : loss;
  }

  /** How many shaded neighbours a cell has. */
  private touches(cell: number): number {
    const beside = this.points.adjacent[cell];
    let count = 0;
    for (let side = 0; side < beside.length; side++) if (this.isShaded(beside[side])) count++;
    return count;
  }

  private misfits(): number[] {
    const { exits, aims } = this;
    const misfits: number[] = [];
    for (let cell = 0; cell < exits.length; cell++)
      if (aims[cell] !== null ? exits[cell] !== 0 : exits[cell] === 0 && this.touches(cell) > 0) misfits.push(cell);
    return misfits;
  }

  private turn(cell: number, direction: Direction | null): void {
    this.shine(cell, -1);
    this.aims[cell] = direction;
    this.shine(cell, 1);
  }

  private shine(cell: number, change: number): void {
    const direction = this.aims[cell];
    if (direction === null) return;
    const way = wayOf(direction);
    for (let next = this.compass.next(cell, way); next !== OFF; next = this.compass.next(next, way)) {
      this.seen[next] += change;
    }
  }
}
