import type { Static } from "@sinclair/typebox";
import { boardOf, type Board } from "../../board/board.js";
import { draw } from "../../board/draw.js";
import type { Picture } from "../../board/figures.js";
import { areasOf } from "../../board/flood.js";
import type { Mark } from "../../board/marks.js";
import type { Grid, Size } from "../../board/types.js";
import { firstFault, nameOf, plural, type Fault } from "../../genre/faults.js";
import { borderMarks, cellAt, digitMarks, withDigits } from "../../genre/marks.js";
import { cluesSchema, gridSchema, integerOrNull, numbersSolutionSchema } from "../../genre/schema.js";
import { Borders } from "../../rules/regions/judge.js";
import { flatten } from "../../util/arrays.js";

export const schema = { clues: cluesSchema({ cells: gridSchema(integerOrNull(1)) }), solution: numbersSolutionSchema };
export type FillominoClues = Static<typeof schema.clues>;
export type FillominoSolution = Static<typeof schema.solution>;

// Fillomino in two or three dimensions, on cells in reading order.

/** A place that is not part of the solid. */
export const GAP = "#";
export type RegionNumber = number | typeof GAP;
export type RegionClue = RegionNumber | null;

export function regionsOf(board: Board, numbers: readonly RegionNumber[]): number[][] {
  return areasOf(
    board,
    (place) => numbers[place] !== GAP,
    (place, other) => numbers[place] === numbers[other],
  );
}

/**
 * Equal numbers that touch are read as one region. So two adjacent regions of one size show up as a single region
 * that is too large, and need no test of their own.
 */
export function regionsFault(size: Size, clues: readonly RegionClue[], numbers: readonly RegionNumber[]): Fault {
  return (
    firstFault(clues, (clue, cell) => {
      if (clue === null)
        return numbers[cell] === GAP ? `${nameOf(size, cell)} is part of the solid, but has no number` : null;
      return clue === numbers[cell] ? null : `${nameOf(size, cell)} is given as ${clue}, but holds ${numbers[cell]}`;
    }) ??
    firstFault(regionsOf(boardOf(size), numbers), ([first, ...rest]) =>
      numbers[first] === rest.length + 1
        ? null
        : `the region of ${numbers[first]}s at ${nameOf(size, first)} has ${plural(rest.length + 1, "cell")}`,
    )
  );
}

function differ(one: RegionClue, other: RegionClue): boolean {
  return typeof one === "number" && typeof other === "number" && one !== other;
}

export function regionMarks(size: Size, numbers: readonly RegionNumber[]): Mark[] {
  return [...digitMarks(size, numbers), ...borderMarks(size, (cell, other) => differ(numbers[cell], numbers[other]))];
}

/** An empty cell takes the size of the area that borders and unequal digits enclose. */
function enclosedNumbers(written: readonly RegionClue[], borders: Borders): RegionNumber[] {
  const joined = (cell: number, other: number): boolean =>
    !borders.between(cell, other) && !differ(written[cell], written[other]);
  const numbers = written.map((number) => number ?? 0);
  for (const area of areasOf(borders.board, (cell) => written[cell] !== GAP, joined)) {
    for (const cell of area) numbers[cell] = written[cell] ?? area.length;
  }
  return numbers;
}

/**
 * A player may answer in digits, in borders, or in both. Once there is a border, `fill` gives the empty cells their
 * numbers. The marks spell nothing while one of them says otherwise, as a border within a region does.
 */
export function regionsFromMarks(
  size: Size,
  clues: readonly RegionClue[],
  marks: readonly Mark[],
  fill: (written: readonly RegionClue[], borders: Borders) => RegionNumber[] | null = enclosedNumbers,
): RegionNumber[] | null {
  const board = boardOf(size);
  const written = withDigits(size, clues, marks);
  const borders = new Borders(board, marks);
  const isFull = written.every((number) => number !== null);
  const numbers = isFull ? written : borders.states.includes(true) ? fill(written, borders) : null;
  if (!numbers) return null;
  const isBelied = (ends: readonly number[], edge: number): boolean =>
    ends.every((cell) => numbers[cell] !== GAP) && borders.states[edge] === (numbers[ends[0]] === numbers[ends[1]]);
  const isRuledOut = ({ kind, at, digit, value }: Mark): boolean =>
    kind === "digit" && !value && numbers[cellAt(board, at)] === digit;
  return board.edges.some(isBelied) || marks.some(isRuledOut) ? null : numbers;
}

/** The givens, and once solving has begun, a border wherever two written numbers differ. */
export function regionsPicture(size: Size, layers: Grid<RegionClue>[], marks: readonly Mark[]): Picture {
  const written = withDigits(size, flatten(flatten(layers)), marks);
  const borders = marks.length === 0 ? [] : borderMarks(size, (cell, other) => differ(written[cell], written[other]));
  return {
    grid: "dashed",
    figures: [
      ...draw.each(size, layers, (at, clue) =>
        clue === GAP ? draw.gap(at, { key: "# is a gap, which is no part of the solid." }) : draw.text(at, clue),
      ),
      ...borders.map(({ at }) => draw.edge(at)),
    ],
  };
}
