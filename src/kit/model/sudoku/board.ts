// What a solver of sudoku knows of the board before looking at any clue: its houses, and which cells see each other.
import type { Houses } from "../../../rules/digits/houses.js";
import type { Lit } from "../../../solver/literal.js";
import { remembered } from "../../../util/arrays.js";
import type { Variable } from "../../board.js";
import { slotsOf, type Grid } from "../../compile/grid.js";
import { housesAmong } from "../../compile/houses.js";
import type { Placed } from "../../compile/rules.js";
import type { Statement } from "../../compile/statements.js";
import type { Literals, Stated } from "../writer.js";

export interface SudokuBoard {
  houses: Houses;
  /** `digits[cell][d - 1]` says that the cell holds `d`. */
  digits: Lit[][];
  /** What holds whatever the clues. */
  always: readonly Statement[];
}

/** Undefined on a board too small for sudoku's techniques. */
export function sudokuBoardOf(grid: Grid, always: readonly Statement[], literals: Literals): SudokuBoard | undefined {
  const { houses } = housesAmong(always);
  return houses && { houses, always, digits: grid.layer("digit").map(({ id }) => [...literals[id]]) };
}

export type Sees = (cell: number, other: number) => boolean;

/** The numbers of their cells; undefined unless all are digits. */
export function cellsOf(variables: readonly Variable[]): number[] | undefined {
  const slots = slotsOf(variables);
  return slots.every(({ role }) => role === "digit") ? slots.map(({ index }) => index) : undefined;
}

export function shareHouse({ houses }: SudokuBoard, two: readonly Variable[]): boolean {
  const [one, other] = cellsOf(two) ?? [];
  return one !== undefined && houses.of[one].some((house) => houses.of[other].includes(house));
}

const groupsIn = remembered(({ statements }: Placed): number[][] =>
  statements.flatMap(({ constraint: { kind, on } }) => (kind === "distinct" ? [cellsOf(on) ?? []] : [])),
);

/** Which cells must differ while a statement is in force: by the board, or by the clue that it is a part of. */
export function sightOf({ houses }: SudokuBoard, { placed }: Stated): Sees {
  const groups = placed ? groupsIn(placed) : [];
  return (cell, other) =>
    houses.sees(cell, other) || (cell !== other && groups.some((own) => own.includes(cell) && own.includes(other)));
}

/** Whether a statement is all that its clue says of all its cells, so that the clue's name can stand for it. */
export function coversClue({ placed, conditions, statement }: Stated): boolean {
  const isPlain = conditions.length === 1 && !statement.isConditional && !statement.within;
  return isPlain && new Set(placed?.site.cells).size === new Set(statement.constraint.on).size;
}

/** The cell and the digit that a literal is about. */
export function digitOf({ digits }: SudokuBoard, lit: Lit): [cell: number, digit: number] {
  const cell = digits.findIndex((own) => own.includes(lit & ~1));
  return [cell, (digits[cell]?.indexOf(lit & ~1) ?? -1) + 1];
}

/** The digits that some facts leave a cell, as bits. */
export function leftAfter(facts: readonly Lit[], own: readonly Lit[]): number {
  const entry = own.findIndex((lit) => facts.includes(lit));
  return entry >= 0
    ? 2 << entry
    : own.reduce((left, lit, index) => (facts.includes(lit ^ 1) ? left : left | (2 << index)), 0);
}
