// The levels up to hard without a model, where a puzzle has nothing but givens, houses and cells that see each other.
// Beyond the pencil's own steps it runs the deducer's very scans, so it reaches just what the deducer does.
import { cellsOfClue } from "../../../kit/compile/fog.js";
import { housesAmong, standingIn } from "../../../kit/compile/houses.js";
import type { Setup } from "../../../kit/compile/rules.js";
import { leftoverScan } from "../../../kit/model/sudoku/leftovers.js";
import { seeingScans } from "../../../kit/model/sudoku/seeing.js";
import type { Houses } from "../../../rules/digits/houses.js";
import type { Pencil } from "../../../rules/digits/pencil.js";
import { worksheetFor, type Worksheet } from "../../../rules/digits/worksheet.js";
import type { Scan } from "../../../rules/sums/candidates.js";
import { DIGIT_COUNTS, isSingle } from "../../../rules/sums/sum.js";
import type { Powers } from "../../../solver/deducer/deducer.js";
import { rules } from "../definition.js";
import { antiKing, antiKnight, diagonal, disjointGroups, extraRegion } from "../whole-board.js";
import type { Reasoner } from "./reasoner.js";

const HOUSE_RULES = [antiKing, antiKnight, diagonal, disjointGroups, extraRegion];

/** Under fog a house that is drawn counts as a clue, and so do the extra regions that are too small for houses. */
export function suitsPencil({ grid, clues, fog }: Setup): boolean {
  const isFit = ({ kind, site: { cells } }: Setup["clues"][number]): boolean =>
    HOUSE_RULES.includes(kind) && (cells.length === 0 || (cells.length === grid.width && !fog));
  return clues.every((placed) => placed.kind.isGiven || isFit(placed));
}

export class ByPencil implements Reasoner {
  private readonly sheet: Worksheet;
  private readonly pencil: Pencil;
  private readonly side: number;
  /** By key, the cell of a given and its digit as a bit. */
  private readonly givens: [cell: number, digit: number][];
  /** By tier. */
  private readonly scans: Scan[][];

  constructor(setup: Setup) {
    const { grid, clues } = setup;
    const always = standingIn(rules, setup);
    const houses = housesAmong(always).houses as Houses;
    this.sheet = worksheetFor(houses);
    this.pencil = this.sheet.pencil;
    this.side = grid.width;
    this.givens = clues
      .filter(({ kind }) => kind.isGiven)
      .map((each) => [cellsOfClue(each)[0], 1 << Number(each.value)]);
    const board = { houses, digits: this.sheet.digits, always };
    const leftovers = (tier: 1 | 2): Scan[] => (grid.isJigsaw ? [leftoverScan(board, grid, tier)] : []);
    this.scans = [[], [...leftovers(1), ...seeingScans(board, grid, [])], leftovers(2)];
  }

  reset(): void {
    this.pencil.restore();
  }

  assume(keys: readonly number[]): void {
    for (const key of keys) this.pencil.keep(...this.givens[key]);
  }

  solves({ tier }: Powers): boolean {
    return this.sheet.close(tier, (own) => this.scans[own]);
  }

  solvesWithAll(powers: Powers): boolean {
    this.reset();
    this.assume([...this.givens.keys()]);
    return this.solves(powers);
  }

  bookmark(): () => void {
    const left = this.pencil.saved();
    return () => this.pencil.restore(left);
  }

  knows(cell: number): boolean {
    return isSingle(this.pencil.left[cell]);
  }

  countKnown(): number {
    return this.pencil.left.reduce((sum, left) => sum + this.side - (isSingle(left) ? 0 : DIGIT_COUNTS[left]), 0);
  }

  /**
   * By halves, as with the deducer, but the scans are run only where one group is at stake. The puzzle is solved with
   * some groups, so it is without them as soon as their cells are found.
   */
  stripped(groups: number[][], { tier }: Powers): boolean[] {
    const gone = groups.map(() => true);
    const decide = (low: number, high: number): void => {
      const areFound = (): boolean => {
        for (let group = low; group < high; group++)
          for (const key of groups[group]) if (!this.knows(this.givens[key][0])) return false;
        return true;
      };
      if (high - low === 1) return void (gone[low] = this.sheet.close(tier, (own) => this.scans[own], areFound));
      if (this.sheet.close(Math.min(tier, 1), undefined, areFound)) return;
      const [middle, back] = [(low + high) >> 1, this.bookmark()];
      for (let group = middle; group < high; group++) this.assume(groups[group]);
      decide(low, middle);
      back();
      for (let group = low; group < middle; group++) if (!gone[group]) this.assume(groups[group]);
      decide(middle, high);
    };
    const grouped = new Set(groups.flat());
    this.reset();
    this.assume([...this.givens.keys()].filter((key) => !grouped.has(key)));
    if (groups.length > 0) decide(0, groups.length);
    return gone;
  }

  release(): void {}
}
