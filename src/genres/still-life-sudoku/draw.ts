import { draw } from "../../board/draw.js";
import type { Picture } from "../../board/figures.js";
import type { Puzzle } from "../../genre/genre.js";
import { sudokuFigures } from "../sudoku/puzzle.js";
import { allCircles, type StillLifeSudokuClues } from "./puzzle.js";

/** The circles at the ends of a double arrow are larger, as others may lie along it. */
export const END_SIZE = 0.92;

export function pictureOf({ size, clues }: Puzzle<StillLifeSudokuClues>): Picture {
  const { squares = [], doubleArrows = [], palindromes = [] } = clues;
  const circles = new Map(allCircles(clues).map((at) => [at.join(), at]));
  const ends = new Set(allCircles({ ...clues, circles: [] }).map(String));
  const endToEnd = (plural: string): string => `${plural}, each with its cells from end to end`;
  const thick = { tone: "purple", weight: "thick", name: "palindrome", key: endToEnd("Palindromes") } as const;
  const short = [END_SIZE / 2, END_SIZE / 2] as const;
  const thin = { tone: "orange", short, name: "double arrow", key: endToEnd("Double arrows") } as const;
  return {
    grid: "solid",
    paleShading: true,
    figures: [
      ...palindromes.map((cells) => draw.line(cells, thick)),
      ...doubleArrows.map((cells) => draw.line(cells, thin)),
      ...[...circles].map(([key, at]) =>
        draw.ring(at, { ...(ends.has(key) && { size: END_SIZE }), name: "circle", key: "Cells with a circle" }),
      ),
      ...squares.map((at) =>
        draw.square(at, { tone: null, size: 52 / 64, name: "square", key: "Cells with a square" }),
      ),
      ...sudokuFigures(size, clues.cells),
    ],
  };
}
