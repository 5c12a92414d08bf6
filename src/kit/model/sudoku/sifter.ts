// Lets an argument about one statement work on the digits that its cells have left, as bits.
import { Candidates } from "../../../rules/sums/candidates.js";
import { fewestReasons } from "../../../rules/sums/sifting.js";
import { isSingle, lowest } from "../../../rules/sums/sum.js";
import { FALSE, not, type Lit } from "../../../solver/literal.js";
import type { Knowledge } from "../../../solver/model/vocabulary.js";
import { flatten, range } from "../../../util/arrays.js";
import type { Conclude, Stated, Step, Writer } from "../writer.js";
import type { SudokuBoard } from "./board.js";

/** Narrows what the cells have left. False if the statement cannot be met. */
export type Sift = (left: Int32Array) => boolean;

export interface View {
  /** By the index of each of the statement's cells. It may not be changed. */
  left: Int32Array;
  knowledge: Knowledge;
  /** The fewest facts about the cells that keep an argument true. */
  reasons(follows: (left: Int32Array) => boolean): Lit[];
}

interface Watching<Detail> {
  step: Step<Detail>;
  detail: Detail;
  cells: readonly number[];
  /** If not, only the digits that are written count. */
  candidates: boolean;
}

/** No statement has more cells than the largest board. */
const [STAYING, TRIAL] = [0, 1].map(() => new Int32Array(256));

export function watchDigits<Detail>(
  writer: Writer,
  stated: Stated,
  { step, detail, cells, candidates }: Watching<Detail>,
  look: (view: View, conclude: Conclude, isInForce: boolean) => void,
): void {
  const digits = cells.map((cell) => (writer.sudoku as SudokuBoard).digits[cell]);
  let view: View | undefined;
  const viewOf = (knowledge: Knowledge): View => {
    const own = new Candidates(knowledge, digits);
    return { left: own.left, knowledge, reasons: (follows) => fewestReasons(own, range(cells.length), follows) };
  };
  writer.watch({
    stated,
    lits: candidates ? flatten(digits).map(not) : flatten(digits),
    isDear: step.tier === 2 || step.id !== undefined,
    uses: [writer.use(step, stated, detail)],
    look(knowledge, conclude, isInForce) {
      if (view?.knowledge !== knowledge) view = viewOf(knowledge);
      for (let at = 0; at < digits.length; at++) {
        const own = digits[at];
        let known = 0;
        for (let index = 0; index < own.length; index++)
          if (knowledge.holds(candidates ? not(own[index]) : own[index])) known |= 2 << index;
        const all = (2 << own.length) - 2;
        // The board's own rules will see a cell that has no digit, or two.
        if (candidates ? known === all : !isSingle(known)) return;
        view.left[at] = candidates ? all & ~known : known || all;
      }
      look(view, conclude, isInForce);
    },
  });
}

function sifted(sift: Sift, length: number, from: Int32Array, into: Int32Array): boolean {
  for (let at = 0; at < length; at++) into[at] = from[at];
  if (!sift(into)) return false;
  for (let at = 0; at < length; at++) if (into[at] === 0) return false;
  return true;
}

/** Concludes what a sift finds. A digit that it leaves alone in a cell is placed at once. */
export function watchSift<Detail>(writer: Writer, stated: Stated, watching: Watching<Detail>, sift: Sift): void {
  const { cells } = watching;
  const { digits } = writer.sudoku as SudokuBoard;
  const fails = (left: Int32Array): boolean => !sifted(sift, cells.length, left, TRIAL);
  watchDigits(writer, stated, watching, ({ left, knowledge, reasons }, conclude, isInForce) => {
    if (!sifted(sift, cells.length, left, STAYING)) return conclude(FALSE, () => reasons(fails));
    for (let at = 0; isInForce && at < cells.length; at++) {
      const [own, staying] = [digits[cells[at]], STAYING[at]];
      if (staying === left[at]) continue;
      const without = (gone: number) => (): Lit[] => reasons((some) => fails(some) || (TRIAL[at] & gone) === 0);
      if (isSingle(staying)) conclude(own[lowest(staying) - 1], without(~staying));
      for (let rest = isSingle(staying) ? 0 : left[at] & ~staying; rest !== 0; rest &= rest - 1)
        if (!knowledge.holds(not(own[lowest(rest) - 1]))) conclude(not(own[lowest(rest) - 1]), without(rest & -rest));
    }
  });
}
