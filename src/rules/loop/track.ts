import { boardOf, OFF, type Board } from "../../board/board.js";
import { edgesOfLoop } from "../../board/loop.js";
import type { Loop } from "../../board/types.js";
import { bearsLoss } from "../../search/local-search.js";
import { remembered } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import { DOWN, LEFT, RIGHT, UP } from "./compass.js";
import { facesBeside, LoopState } from "./state.js";

/** The exits of a point that the loop passes straight through. */
export const ACROSS = (1 << LEFT) | (1 << RIGHT);
export const UPRIGHT = (1 << UP) | (1 << DOWN);

/** The exits along a face at each of its corners, in reading order. */
export const ALONG_FACE = [
  (1 << RIGHT) | (1 << DOWN),
  (1 << LEFT) | (1 << DOWN),
  (1 << RIGHT) | (1 << UP),
  (1 << LEFT) | (1 << UP),
];

/** For each point, the up to 16 faces that touch it or a point around it. */
export const facesAround = remembered((points: Board): number[][] => {
  const faces = boardOf({ width: points.width - 1, height: points.height - 1 });
  return points.cells.map((point) =>
    faces
      .cellsIn({ row: points.row(point) - 2, col: points.col(point) - 2, height: 4, width: 4 })
      .filter((face) => face !== OFF),
  );
});

const cornersOf = remembered((points: Board) => points.cells.filter((point) => points.offset(point, 1, 1) !== OFF));

/** A search state that knows how the loop passes each point, and that can be steered towards shapes which a genre likes. */
export abstract class LoopTrack extends LoopState {
  /** For each point, bit `way` is set if the loop leaves it that way. */
  exits: number[];
  private readonly corners: readonly number[];

  constructor(points: Board, loop?: Loop) {
    super(points, loop);
    this.exits = points.cells.slice().fill(0);
    this.corners = cornersOf(points);
    for (const edge of loop ? edgesOfLoop(points, loop) : []) {
      const [from, to] = points.edges[edge];
      const way = to === from + 1 ? RIGHT : DOWN;
      this.exits[from] |= 1 << way;
      this.exits[to] |= 1 << (way ^ 2);
    }
  }

  /** The worth, a whole number, of all that flipping a face can change. */
  protected abstract worthAround(face: number): number;

  /** Flips a face, and returns how much worth that loses. */
  protected flipAtLoss(face: number): number {
    const before = this.worthAround(face);
    this.flip(face);
    return before - this.worthAround(face);
  }

  /** The point at a face's top left. */
  cornerOf(face: number): number {
    return this.corners[face];
  }

  override flip(face: number): void {
    super.flip(face);
    const { exits } = this;
    const top = this.cornerOf(face);
    const bottom = top + this.points.width;
    exits[top] ^= ALONG_FACE[0];
    exits[top + 1] ^= ALONG_FACE[1];
    exits[bottom] ^= ALONG_FACE[2];
    exits[bottom + 1] ^= ALONG_FACE[3];
  }

  /**
   * Metropolis' method: tries random flips among these faces, and keeps those that gain worth and some that lose it.
   * Losses count `strictness` times. Returns how many were kept.
   */
  anneal(faces: readonly number[], tries: number, strictness: number, random: Random): number {
    let kept = 0;
    for (; tries > 0; tries--) {
      const face = random.pick(faces);
      if (!this.canFlip(face)) continue;
      if (bearsLoss(strictness * this.flipAtLoss(face), random)) kept++;
      else this.flip(face);
    }
    return kept;
  }

  /** These faces and those that touch them, each once. */
  widened(faces: readonly number[]): number[] {
    const all = new Set(faces);
    for (const face of faces) for (const other of this.faces.around[face]) all.add(other);
    return [...all];
  }

  /** The faces beside these edges, each once. */
  facesAlong(edges: readonly number[]): number[] {
    const beside = facesBeside(this.points);
    const faces = new Set<number>();
    for (const edge of edges) for (const face of beside[edge]) if (face !== OFF) faces.add(face);
    return [...faces];
  }

  protected override follow(other: LoopTrack): void {
    super.follow(other);
    this.exits = other.exits.slice();
  }
}
