import { Type, type Static } from "@sinclair/typebox";
import { kingMovesApart } from "../../board/board.js";
import type { Point, Size } from "../../board/types.js";
import { firstFault, plural, pointsFault, pointText, type Fault } from "../../genre/faults.js";
import type { Puzzle } from "../../genre/genre.js";
import { cluesSchema, numbersSchema, pointsSchema, shadingSchema } from "../../genre/schema.js";
import { fogFault, fogSchema } from "../../rules/fog/fog.js";
import { givensFault, givensSchema } from "../sudoku/puzzle.js";

export const schema = {
  clues: cluesSchema({
    cells: givensSchema,
    circles: Type.Optional(pointsSchema),
    squares: Type.Optional(pointsSchema),
    doubleArrows: Type.Optional(Type.Array(pointsSchema)),
    palindromes: Type.Optional(Type.Array(pointsSchema)),
    fog: Type.Optional(fogSchema),
  }),
  solution: Type.Object({ numbers: numbersSchema, shaded: shadingSchema }),
};

export type StillLifeSudokuClues = Static<typeof schema.clues>;
export type StillLifeSudokuSolution = Static<typeof schema.solution>;

function linesFault(path: string, lines: readonly Point[][], shortest: number, size: Size): Fault {
  return firstFault(lines, (line, index) => {
    const name = `${path}[${index}]`;
    if (line.length < shortest) return `${name} has ${plural(line.length, "cell")}, but needs at least ${shortest}`;
    return (
      pointsFault(name, line, size) ??
      firstFault(line.slice(1), (to, step) => {
        const from = line[step];
        return kingMovesApart(from, to) <= 1 ? null : `${name} jumps from ${pointText(from)} to ${pointText(to)}`;
      })
    );
  });
}

export function validate(puzzle: Puzzle<StillLifeSudokuClues>): Fault {
  const { circles = [], squares = [], doubleArrows = [], palindromes = [] } = puzzle.clues;
  return (
    givensFault(puzzle) ??
    pointsFault("clues.circles", circles, puzzle.size) ??
    pointsFault("clues.squares", squares, puzzle.size) ??
    linesFault("clues.doubleArrows", doubleArrows, 3, puzzle.size) ??
    linesFault("clues.palindromes", palindromes, 2, puzzle.size) ??
    fogFault(puzzle)
  );
}

/** The listed circles and the ends of the double arrows. A cell may occur more than once. */
export function allCircles({ circles = [], doubleArrows = [] }: StillLifeSudokuClues): Point[] {
  return [...circles, ...doubleArrows.flatMap((line) => [line[0], line[line.length - 1]])];
}
