import { partnerOf, type Board } from "../../board/board.js";
import type { Loop, Symmetry } from "../../board/types.js";
import { DOWN, RIGHT } from "../../rules/loop/compass.js";
import { ACROSS, LoopTrack, UPRIGHT } from "../../rules/loop/track.js";
import { remembered, times } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";

/** What the loop does at a cell. */
const [MISSED, PLAIN, WHITE, BLACK] = [0, 1, 2, 3];
const COLOURS = [null, null, "white", "black"] as const;

/** Black pearls are rare on a random loop, and so are worth the most. */
const WORTH = [0, 2, 6, 11];
/** A black pearl is worth this much less for each side of the board that it touches, as it would come too readily there. */
const ON_RIM = 3;

/** For each face, the cells whose pearls depend on it: its corners and their neighbours. */
const reachOf = remembered((board: Board): number[][] =>
  times((board.width - 1) * (board.height - 1), (face) => {
    const [row, col] = [Math.floor(face / (board.width - 1)), face % (board.width - 1)];
    return [...new Set(board.cellsIn({ row, col, width: 2, height: 2 }).flatMap((cell) => board.adjacent[cell]))];
  }),
);

/** A loop that is worth the pearls it can carry. In a symmetric layout, a pearl needs one on its partner cell too. */
export class Necklace extends LoopTrack {
  private readonly reach: number[][];
  private readonly partners: number[] | null;

  constructor(board: Board, symmetry: Symmetry, loop?: Loop) {
    super(board, loop);
    this.reach = reachOf(board);
    this.partners = symmetry === "none" ? null : board.cells.map((cell) => partnerOf(board, cell, symmetry));
  }

  pearlAt(cell: number): "white" | "black" | null {
    return this.partners && this.shapeAt(this.partners[cell]) < WHITE ? null : COLOURS[this.shapeAt(cell)];
  }

  /** Anneals the loop among these faces, first loosely and then strictly. Pairs of pearls take longer to find. */
  reshape(faces: readonly number[], random: Random): void {
    const tries = faces.length * (this.partners ? 4 : 1);
    this.anneal(faces, 6 * tries, 1, random);
    this.anneal(faces, 4 * tries, 2, random);
  }

  /** The pearls that the loop would no longer fit after flipping a face; null if it would not be one loop. */
  guardsOf(face: number): number[] | null {
    if (!this.canFlip(face)) return null;
    const cells = this.reach[face].filter((cell) => this.pearlAt(cell) !== null);
    const shapes = cells.map((cell) => this.shapeAt(cell));
    this.flip(face);
    const guards = cells.filter((cell, at) => shapes[at] !== this.shapeAt(cell));
    this.flip(face);
    return guards;
  }

  protected worthAround(face: number): number {
    const { partners } = this;
    const { adjacent } = this.points;
    const cells = this.reach[face];
    let worth = 0;
    for (const cell of cells) {
      const own = this.shapeAt(cell);
      if (own === BLACK) worth -= ON_RIM * (4 - adjacent[cell].length);
      const other = partners && own >= WHITE ? this.shapeAt(partners[cell]) : own;
      if (other < WHITE) worth += WORTH[Math.min(own, PLAIN)];
      else worth += WORTH[own] + (!partners || cells.includes(partners[cell]) ? 0 : WORTH[other] - WORTH[PLAIN]);
    }
    return worth;
  }

  private shapeAt(cell: number): number {
    const { exits } = this;
    const { width } = this.points;
    const own = exits[cell];
    if (own === 0) return MISSED;
    if (own === ACROSS || own === UPRIGHT) {
      const step = own === ACROSS ? 1 : width;
      return exits[cell - step] === own && exits[cell + step] === own ? PLAIN : WHITE;
    }
    const beside = exits[own & (1 << RIGHT) ? cell + 1 : cell - 1];
    return beside === ACROSS && exits[own & (1 << DOWN) ? cell + width : cell - width] === UPRIGHT ? BLACK : PLAIN;
  }
}
