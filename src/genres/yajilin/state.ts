import { OFF, type Board } from "../../board/board.js";
import { DIRECTIONS, type Direction } from "../../board/types.js";
import type { Draft } from "../../genre/generator.js";
import { compassOf, wayOf, WAYS, type Compass } from "../../rules/loop/compass.js";
import { LoopTrack } from "../../rules/loop/track.js";
import { countOf, gridOf, remembered } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import type { YajilinClues, YajilinSolution } from "./puzzle.js";

export type YajilinDraft = Draft<YajilinClues, YajilinSolution>;

/** The worth of a cell off the loop, by its number of neighbours. At equal worth, every corner would be one. */
const GAP = [0, 0, 3, 9, 11];
/** The cost of two such cells side by side, since one of them must be a clue. */
const TOUCHING = 9;
/** The cost of a face between two parallel lines. Two of those can often be rejoined into a second solution. */
const PARALLEL = 6;

/** How much an arrow is liked, by how many more shaded cells would fit in its ray. */
const BY_SLACK = [12, 6, 3];
const ZERO = 4;

const noAims = remembered((board: Board) => board.cells.map((): Direction | null => null));

/** A solution with its arrows. Each cell off the loop holds an arrow or is shaded. */
export class YajilinState extends LoopTrack {
  /** The direction of the arrow in each cell. */
  aims: (Direction | null)[];
  protected readonly compass: Compass;

  constructor(board: Board, draft?: YajilinDraft) {
    super(board, draft?.solution.loop);
    this.compass = compassOf(board);
    this.aims = noAims(board).slice();
    for (const { at, direction } of draft?.clues.arrows ?? []) this.aims[board.at(at[0], at[1])] = direction;
  }

  isShaded(cell: number): boolean {
    return this.exits[cell] === 0 && this.aims[cell] === null;
  }

  /** Puts an arrow in a cell, or turns it. Arrows with little choice of where their cells lie are preferred. */
  aim(cell: number, random: Random): void {
    const weights = DIRECTIONS.map((direction) => {
      const { count, room } = this.look(cell, direction);
      return room === 0 ? 0 : count === 0 ? ZERO : (BY_SLACK[room - count] ?? 1);
    });
    this.aims[cell] = weights.some((weight) => weight > 0) ? DIRECTIONS[random.weighted(weights)] : "up";
  }

  /** After the loop has moved: drops the arrows under it, and parts adjacent shaded cells by making arrows of some. */
  relabelOffLoop(cells: readonly number[], random: Random): void {
    for (const cell of cells) if (this.exits[cell] !== 0) this.aims[cell] = null;
    for (const cell of random.shuffle(cells.filter((cell) => this.isShaded(cell)))) {
      if (this.points.adjacent[cell].some((other) => this.isShaded(other))) this.aim(cell, random);
    }
  }

  /** Shades an arrow's cell, and makes arrows of its shaded neighbours. */
  shade(cell: number, random: Random): void {
    this.aims[cell] = null;
    for (const other of this.points.adjacent[cell]) if (this.isShaded(other)) this.aim(other, random);
  }

  /** How many shaded cells lie in a direction, and how many would fit between the arrows there. */
  look(cell: number, direction: Direction): { count: number; room: number } {
    const { compass } = this;
    const way = wayOf(direction);
    let count = 0;
    let room = 0;
    let taken = false;
    for (let next = compass.next(cell, way); next !== OFF; next = compass.next(next, way)) {
      taken = !taken && this.aims[next] === null;
      if (taken) room++;
      if (this.isShaded(next)) count++;
    }
    return { count, room };
  }

  /** Shaded cells that no arrow keeps from trading places with the corner of the loop diagonally beside them. */
  looseCells(): number[] {
    const { points, compass, exits } = this;
    const seen = new Uint8Array(exits.length);
    this.aims.forEach((direction, cell) => {
      if (direction === null) return;
      const way = wayOf(direction);
      for (let next = compass.next(cell, way); next !== OFF; next = compass.next(next, way)) seen[next] = 1;
    });
    const canTrade = (cell: number, way: number): boolean => {
      const turned = (way + 1) & 3;
      const corner = compass.next(compass.next(cell, way), turned);
      return (
        corner !== OFF &&
        !seen[corner] &&
        exits[corner] === ((1 << (way ^ 2)) | (1 << (turned ^ 2))) &&
        !points.adjacent[corner].some((other) => this.isShaded(other))
      );
    };
    return points.cells.filter((cell) => this.isShaded(cell) && !seen[cell] && WAYS.some((way) => canTrade(cell, way)));
  }

  /** The puzzle, or null if an arrow points at no cell that could be shaded. */
  toDraft(): YajilinDraft | null {
    return this.idleArrows() === 0 ? this.printed() : null;
  }

  /** How many arrows point at no cell that could be shaded. */
  idleArrows(): number {
    return countOf(this.points.cells, (cell) => {
      const direction = this.aims[cell];
      return direction !== null && this.look(cell, direction).room === 0;
    });
  }

  printed(): YajilinDraft {
    const board = this.points;
    const arrows: YajilinClues["arrows"] = [];
    for (const cell of board.cells) {
      const direction = this.aims[cell];
      if (direction !== null)
        arrows.push({ at: board.point(cell), direction, count: this.look(cell, direction).count });
    }
    const shaded = gridOf(board, (cell): 0 | 1 => (this.isShaded(cell) ? 1 : 0));
    return { clues: { arrows }, solution: { loop: this.toLoop(), shaded } };
  }

  protected worthAround(face: number): number {
    const { exits, points } = this;
    const top = this.cornerOf(face);
    let worth = 0;
    for (let corner = 0; corner < 4; corner++) {
      const cell = top + (corner & 1) + (corner >> 1) * points.width;
      if (exits[cell] !== 0) continue;
      worth += GAP[points.adjacent[cell].length];
      for (const other of points.adjacent[cell]) {
        // A pair within the face is met from both of its cells, and counts once.
        const within = other === top || other === top + 1 || other === top + points.width;
        if (exits[other] === 0 && !(within && other < cell)) worth -= TOUCHING;
      }
    }
    return worth - PARALLEL * this.parallelsBeside(face);
  }
}
