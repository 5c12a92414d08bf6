// A digit that a clue cannot do without is in no cell that sees all its places there.
import { digitsIn, isSingle } from "../../../rules/sums/sum.js";
import { not } from "../../../solver/literal.js";
import type { Tier } from "../../../solver/model/vocabulary.js";
import { countOf } from "../../../util/arrays.js";
import { listed } from "../../../util/text.js";
import { claimOf, isKind, type Statement } from "../../compile/statements.js";
import { say } from "../../words/index.js";
import { partnersOf } from "../constraints.js";
import { diagramOf, type Diagram } from "../diagram.js";
import type { Stated, Step, Writer } from "../writer.js";
import { cellsOf, coversClue, digitOf, leftAfter, type SudokuBoard } from "./board.js";
import { withoutRepeats } from "./cases.js";
import { watchDigits, type Sift } from "./sifter.js";

interface Pointer {
  board: SudokuBoard;
  cells: readonly number[];
}

const POINTING: Step<Pointer> = {
  id: "pointing",
  tier: 1,
  cost: 4.5,
  why(statement: Statement, { board, cells }, { lit, from, since }) {
    const [, digit] = digitOf(board, lit);
    const places = cells.filter((cell) => leftAfter(from, board.digits[cell]) & (1 << digit));
    const names = listed(places.map((cell) => statement.grid.squares[cell].name));
    return since(say("sudoku.pointing", { claim: claimOf(statement), digit, cells: names }), "and");
  },
};
const POINTING_SUM: Step<Pointer> = { ...POINTING, id: "pointing-sum", tier: 2, cost: 8.5 };

const WITHOUT = new Int32Array(256);

/** `canBeMet` may change what it is given. */
export function watchPointing(
  writer: Writer,
  stated: Stated,
  tier: Tier,
  cells: readonly number[],
  canBeMet: Sift,
): void {
  const board = writer.sudoku as SudokuBoard;
  const { houses, digits } = board;
  if (cells.length >= houses.side || stated.conditions.length > 1) return;
  const isNeeded = (left: Int32Array, bit: number): boolean =>
    cells.some((_, at) => (WITHOUT[at] = left[at] & ~bit) === 0) || !canBeMet(WITHOUT);
  const seesAll = (cell: number, left: Int32Array, bit: number): boolean =>
    cells.every((own, at) => own !== cell && (!(left[at] & bit) || houses.sees(cell, own)));
  // Whatever its source, this is a technique of its own.
  const source = { ...stated.statement.source, tier: undefined };
  const own = { ...stated, statement: { ...stated.statement, source } };
  const step = tier === 1 ? POINTING : POINTING_SUM;
  watchDigits(writer, own, { step, detail: { board, cells }, cells, candidates: true }, (view, conclude) => {
    const { left, knowledge, reasons } = view;
    let [open, placed] = [0, 0];
    for (const each of left) [open, placed] = isSingle(each) ? [open, placed | each] : [open | each, placed];
    for (const digit of digitsIn(open & ~placed)) {
      const bit = 1 << digit;
      const seeing = houses.peers[cells[left.findIndex((each) => (each & bit) !== 0)]].filter(
        (cell) => !knowledge.holds(not(digits[cell][digit - 1])) && seesAll(cell, left, bit),
      );
      if (seeing.length === 0 || !isNeeded(left, bit)) continue;
      for (const cell of seeing)
        conclude(not(digits[cell][digit - 1]), () =>
          reasons((some) => seesAll(cell, some, bit) && isNeeded(some, bit)),
        );
    }
  });
}

/** For a count, a mark on two cells, or a sequence. Sums have their own. */
export function pointFrom(writer: Writer, stated: Stated): void {
  const { statement } = stated;
  const cells = cellsOf(statement.constraint.on);
  if (!cells || new Set(cells).size < cells.length || cells.length >= statement.grid.width) return;
  // Pointing is medium, and must not draw on what only a hard solver knows.
  if (statement.source.tier === 2) return;
  const point = (canBeMet: Sift): void => watchPointing(writer, stated, 1, cells, canBeMet);
  if (isKind(statement, "count") && statement.constraint.least > 0) {
    const { value, least } = statement.constraint;
    point((left) => countOf([...cells.keys()], (at) => (left[at] & (1 << value)) !== 0) >= least);
  } else if (isKind(statement, "pair") && coversClue(stated)) {
    const [partners] = partnersOf(statement.constraint);
    point((left) => digitsIn(left[0]).some((digit) => partners[digit - 1].some((other) => left[1] & (1 << other))));
  } else if (isKind(statement, "sequence") && !statement.constraint.linear && coversClue(stated)) {
    const diagram = withoutRepeats(writer.sudoku as SudokuBoard, stated, diagramOf(statement.constraint) as Diagram);
    const allowed = new Uint8Array(diagram.owner.length);
    point((left) => {
      for (let choice = 0; choice < allowed.length; choice++)
        allowed[choice] = (left[diagram.owner[choice]] >> diagram.valueOf(choice)) & 1;
      return diagram.count(allowed, 0) > 0;
    });
  }
}
