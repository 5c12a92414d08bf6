// What only a search is told of a sudoku: pairs in few clauses, and what the sums over several houses leave.
import { leftInBands } from "../../../rules/sums/bands.js";
import { not, TRUE } from "../../../solver/literal.js";
import { sum } from "../../constraints/sequences.js";
import type { Stated, Writer } from "../writer.js";
import { cellsOf, sightOf, type SudokuBoard } from "./board.js";
import { addingOf, SEARCH } from "./sums.js";

/** A digit that rules out no more beside it says so digit by digit. Any other names its partners. */
const FEW_RULED_OUT = 2;

/** `partners` is as `partnersOf` gives it. */
export function statePartners(writer: Writer, board: SudokuBoard, stated: Stated, partners: number[][][]): void {
  const cells = cellsOf(stated.statement.constraint.on) as number[];
  const mustDiffer = sightOf(board, stated)(cells[0], cells[1]);
  const model = writer.under(SEARCH, stated, undefined);
  const isLoose = (allowed: number[]): boolean => allowed.length + FEW_RULED_OUT >= board.houses.side;
  cells.forEach((cell, side) => {
    const others = board.digits[cells[1 - side]];
    partners[side].forEach((allowed, index) => {
      const absent = not(board.digits[cell][index]);
      const usable = allowed.filter((digit) => !mustDiffer || digit !== index + 1);
      if (!isLoose(allowed)) return void model.anyOf([absent, ...usable.map((digit) => others[digit - 1])]);
      others.forEach((other, at) => {
        const isSaid = side === 1 && isLoose(partners[0][at]);
        if (!allowed.includes(at + 1) && !isSaid) model.clause(absent, not(other));
      });
    });
  });
}

/** The sums and givens that are surely in force leave further sums, which are yet to be stated. */
export function leftBySums(board: SudokuBoard, stated: readonly Stated[]): Stated[] {
  const certain = stated.filter(({ conditions }) => conditions.every((lit) => lit === TRUE));
  const sums = certain.flatMap((each) => addingOf(board, each)?.equation ?? []);
  if (sums.length < 2) return [];
  const givens = certain.flatMap(({ placed, statement }) => {
    const cells = placed?.kind.isGiven ? cellsOf(statement.constraint.on) : undefined;
    return cells ? { cells, total: placed?.given as number } : [];
  });
  const [statement] = board.always;
  const digits = statement.grid.layer("digit");
  return leftInBands(board.houses, [...sums, ...givens]).map(({ cells, signs, total }) => {
    const on = cells.map((cell) => digits[cell]);
    return { statement: { ...statement, constraint: sum(on, total, { weights: signs }) }, conditions: [TRUE] };
  });
}
