import { boardOf, OFF, type Board } from "../../board/board.js";
import { edgesOfLoop } from "../../board/loop.js";
import type { Loop } from "../../board/types.js";
import { range, remembered } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";

/** How often, in percent, a flip is made that lengthens the loop, keeps its length, or shortens it. */
type Odds = readonly [longer: number, same: number, shorter: number];

/** Where things lie in a `LoopState`'s list of faces: each face, those beside it, and the two beside each edge. */
const slotsOf = remembered((points: Board) => {
  const faces = boardOf({ width: points.width - 1, height: points.height - 1 });
  const stride = points.width + 1;
  const slot = (board: Board, cell: number): number => (board.row(cell) + 1) * stride + board.col(cell) + 1;
  const after = points.edges.map(([from]) => slot(points, from));
  return {
    faces,
    blank: range(stride * (points.height + 1)).fill(0),
    ofFace: faces.cells.map((face) => slot(faces, face)),
    beside: faces.adjacent.map((others) => others.map((face) => slot(faces, face))),
    after,
    before: points.edges.map(([from, to], edge) => after[edge] - (to === from + 1 ? stride : 1)),
  };
});

/**
 * A loop as the outline of the faces inside it. A face is a square between four points, and flipping one moves the
 * loop across it. The faces are stored with a margin of outside ones, which spares all tests for the board's edge.
 */
export class LoopState {
  readonly faces: Board;
  private readonly stride: number;
  private readonly slots: ReturnType<typeof slotsOf>;
  private inside: number[];

  constructor(
    readonly points: Board,
    loop?: Loop,
  ) {
    this.slots = slotsOf(points);
    this.faces = this.slots.faces;
    this.stride = points.width + 1;
    this.inside = this.slots.blank.slice();
    if (!loop) return;
    const on = new Set(edgesOfLoop(points, loop));
    for (const face of this.faces.cells) {
      const corner = points.at(this.faces.row(face), this.faces.col(face));
      const crossed = on.has(points.edgeBetween(corner, corner + points.width));
      this.inside[this.slot(face)] = this.inside[this.slot(face) - 1] ^ Number(crossed);
    }
  }

  isInside(face: number): boolean {
    return this.inside[this.slot(face)] === 1;
  }

  /** How many of a face's sides the loop uses. */
  sidesOn(face: number): number {
    const { inside, stride } = this;
    const slot = this.slot(face);
    const neighbours = inside[slot - stride] + inside[slot + stride] + inside[slot - 1] + inside[slot + 1];
    return inside[slot] ? 4 - neighbours : neighbours;
  }

  isOn(edge: number): boolean {
    return this.inside[this.slots.after[edge]] !== this.inside[this.slots.before[edge]];
  }

  /** Whether the outline stays one loop: it must touch the face in a single stretch, of one to three sides. */
  canFlip(face: number): boolean {
    const { inside, stride } = this;
    const slot = this.slot(face);
    const up = inside[slot - stride];
    const right = inside[slot + 1];
    const down = inside[slot + stride];
    const left = inside[slot - 1];
    if (((up + right + down + left) & 3) === 0) return false;
    const upRight = inside[slot - stride + 1];
    const downRight = inside[slot + stride + 1];
    const downLeft = inside[slot + stride - 1];
    const upLeft = inside[slot - stride - 1];
    const onRight = (up ^ upRight) + (upRight ^ right) + (right ^ downRight) + (downRight ^ down);
    return onRight + (down ^ downLeft) + (downLeft ^ left) + (left ^ upLeft) + (upLeft ^ up) === 2;
  }

  /** How many of the faces beside one have lines on two opposite sides, and none on the others. */
  parallelsBeside(face: number): number {
    const { inside, stride } = this;
    const beside = this.slots.beside[face];
    let count = 0;
    for (let side = 0; side < beside.length; side++) {
      const slot = beside[side];
      const up = inside[slot - stride];
      const left = inside[slot - 1];
      count += (up ^ left) & ~(up ^ inside[slot + stride]) & ~(left ^ inside[slot + 1]);
    }
    return count;
  }

  flip(face: number): void {
    this.inside[this.slot(face)] ^= 1;
  }

  /** Flips a face if that is allowed and the odds say so. */
  tryFlip(face: number, odds: Odds, random: Random): boolean {
    if (!this.canFlip(face) || !random.chance(odds[this.sidesOn(face) - 1])) return false;
    this.flip(face);
    return true;
  }

  /** Grows the inside from one face until it has nowhere to go. Favouring `longer` makes thin tendrils. */
  grow(odds: Odds, random: Random): void {
    const seed = random.pick(this.faces.cells);
    this.flip(seed);
    for (const frontier = [...this.faces.adjacent[seed]]; frontier.length > 0;) {
      const at = random.below(frontier.length);
      const face = frontier[at];
      frontier[at] = frontier[frontier.length - 1];
      frontier.pop();
      if (!this.isInside(face) && this.tryFlip(face, odds, random)) frontier.push(...this.faces.adjacent[face]);
    }
  }

  /** Tries random flips both ways, so that the inside looks no different from the outside. */
  disturb(tries: number, odds: Odds, random: Random): void {
    for (; tries > 0; tries--) this.tryFlip(random.pick(this.faces.cells), odds, random);
  }

  /** Flips up to so many faces, each touching the last, starting at or beside a site. Returns whether any were. */
  wiggle(site: number, flips: number, random: Random): boolean {
    const flipped: number[] = [];
    for (let tries = 4 * flips + 4, face = site; tries > 0 && flipped.length < flips; tries--) {
      if (this.canFlip(face) && !flipped.includes(face)) {
        this.flip(face);
        flipped.push((site = face));
      }
      face = random.pick(this.faces.around[site]);
    }
    return flipped.length > 0;
  }

  copy(): LoopState {
    const copy = new LoopState(this.points);
    copy.follow(this);
    return copy;
  }

  /** Becomes the loop of another state on the same board. */
  protected follow(other: LoopState): void {
    this.inside = other.inside.slice();
  }

  /** In canonical order: from the top left corner of the first face inside, clockwise. */
  toLoop(): Loop {
    const { inside, stride } = this;
    // A point goes by the slot of the face whose top left corner it is.
    const start = inside.indexOf(1);
    if (start < 0) throw new Error("There is no loop yet.");
    const loop: Loop = [];
    let slot = start;
    do {
      const row = (slot / stride) | 0;
      loop.push([row - 1, slot - row * stride - 1]);
      // It goes on by the edge that has the inside to its right.
      if (inside[slot] > inside[slot - stride]) slot++;
      else if (inside[slot - 1] > inside[slot]) slot += stride;
      else if (inside[slot - stride - 1] > inside[slot - 1]) slot--;
      else slot -= stride;
    } while (slot !== start);
    return loop;
  }

  private slot(face: number): number {
    return this.slots.ofFace[face];
  }
}

/** For each edge, the faces on its two sides. At the frame the second is `OFF`. */
export const facesBeside = remembered((points: Board): [number, number][] => {
  const faces = boardOf({ width: points.width - 1, height: points.height - 1 });
  return points.edges.map(([from, to]) => {
    const [row, col] = points.point(from);
    const after = faces.at(row, col);
    const before = points.row(to) === row ? faces.at(row - 1, col) : faces.at(row, col - 1);
    return after === OFF ? [before, after] : [after, before];
  });
});

/** Whether a loop visits at least half of the points and comes within one cell of every side. */
export function fillsBoard(points: Board, loop: Loop): boolean {
  const reaches = (axis: 0 | 1, length: number): boolean =>
    loop.some((point) => point[axis] <= 1) && loop.some((point) => point[axis] >= length - 2);
  return 2 * loop.length >= points.cells.length && reaches(0, points.height) && reaches(1, points.width);
}
