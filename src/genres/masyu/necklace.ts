import { recent, times } from "../../grid/arrays.js";
import type { Board } from "../../grid/board.js";
import { partnerOf } from "../../grid/symmetry.js";
import type { Loop, Symmetry } from "../../grid/types.js";
import { DOWN, RIGHT } from "../shared/heavy/compass.js";
import { ACROSS, LoopTrack, UPRIGHT } from "../shared/heavy/loop-track.js";

/** What the loop does at a cell. */
const [MISSED, PLAIN, WHITE, BLACK] = [0, 1, 2, 3];
const COLOURS = [null, null, "white", "black"] as const;

/** Black pearls are rare on a random loop, and so are worth the most. */
const WORTH = [0, 2, 6, 11];

const reaches = recent<Board, number[][]>(4);

/** For each face, the cells whose pearls depend on it: its corners and their neighbours. */
function reachOf(board: Board): number[][] {
  return reaches(board, () =>
    times((board.width - 1) * (board.height - 1), (face) => {
      const [row, col] = [Math.floor(face / (board.width - 1)), face % (board.width - 1)];
      return [...new Set(board.cellsIn({ row, col, width: 2, height: 2 }).flatMap((cell) => board.adjacent[cell]))];
    }),
  );
}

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

  /** Whether flipping a face gives another loop that fits all of this one's pearls. */
  isLoose(face: number): boolean {
    if (!this.canFlip(face)) return false;
    const cells = this.reach[face];
    const pearls = cells.map((cell) => (this.pearlAt(cell) === null ? MISSED : this.shapeAt(cell)));
    this.flip(face);
    const loose = cells.every((cell, at) => pearls[at] === MISSED || pearls[at] === this.shapeAt(cell));
    this.flip(face);
    return loose;
  }

  protected worthAround(face: number): number {
    const { partners } = this;
    const cells = this.reach[face];
    let worth = 0;
    for (const cell of cells) {
      const own = this.shapeAt(cell);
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
