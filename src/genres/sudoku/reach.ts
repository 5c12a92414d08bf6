// How far a level gets without what-ifs, by which crafting judges its drafts without a model.
import type { Board } from "../../board/board.js";
import type { CraftShortcuts } from "../../genre/crafting.js";
import { housesOf } from "../../rules/digits/houses.js";
import { Pencil } from "../../rules/digits/pencil.js";
import { houseScans, type Scan } from "../../rules/digits/techniques.js";
import { isSingle } from "../../rules/sums/sum.js";
import type { Lit } from "../../solver/literal.js";
import { Arena } from "../../solver/memory.js";
import type { Knowledge } from "../../solver/model/vocabulary.js";
import { flatten, remembered, times } from "../../util/arrays.js";
import type { SudokuClues, SudokuSolution } from "./puzzle.js";

/**
 * Runs the deducer's own scans of hard on pencil marks. They ask and tell only that a cell cannot have a digit, and the
 * variable of a cell's digit `d + 1` is `16 * cell + d`.
 */
class HardScans implements Knowledge {
  readonly pencil: Pencil;
  readonly arena = new Arena();
  readonly explaining = false;
  readonly idle = true;
  dependsOnAll = false;

  private readonly scans: Scan[];
  /** What the scans see, which must not change while one runs. */
  private readonly masks: Int32Array;

  constructor(board: Board) {
    const houses = housesOf(board);
    const digits = board.cells.map((cell) => times(houses.side, (digit) => 2 * (16 * cell + digit)));
    this.pencil = new Pencil(houses);
    this.scans = houseScans(houses, digits)(2);
    this.masks = new Int32Array(board.cells.length);
  }

  /** Returns whether any digit was ruled out. */
  run(): boolean {
    const { masks } = this;
    const { left } = this.pencil;
    if (left.every(isSingle)) return false;
    for (let cell = 0; cell < masks.length; cell++) masks[cell] = left[cell] >> 1;
    return this.scans.some((scan) => scan(this, masks));
  }

  holds(lit: Lit): boolean {
    return ((this.masks[lit >> 5] >> ((lit >> 1) & 15)) & 1) === 0;
  }

  imply(lit: Lit): void {
    this.pencil.keep(lit >> 5, ~(2 << ((lit >> 1) & 15)));
  }
}

const hardScansOn = remembered((board: Board) => new HardScans(board));

export const shortcuts: CraftShortcuts<SudokuClues, SudokuSolution> = {
  unreached({ clues }, board, { tier, whatIf }, whatIfs) {
    if (whatIf && whatIfs > 0) return undefined;
    const scans = hardScansOn(board);
    const { pencil } = scans;
    pencil.restore();
    flatten(clues.cells).forEach((digit, cell) => digit !== null && pencil.keep(cell, 1 << digit));
    do if (!pencil.close(tier > 0)) throw new Error("A sudoku draft contradicts its solution.");
    while (tier === 2 && scans.run());
    return pencil.undecided();
  },
};
