// A picture with all that an outside genre may draw: every primitive, every hue, and clues on all four sides.
import { draw } from "../../src/board/draw.js";
import { HUES } from "../../src/board/tones.js";
import { times } from "../../src/util/arrays.js";

const cells = (text) => text.split(" ").map((name) => [...name].map(Number));

// prettier-ignore
const TREE = [[-0.4, 0], [0.2, 0.3], [0.2, 0.06], [0.38, 0.06], [0.38, -0.06], [0.2, -0.06], [0.2, -0.3]];

/** For a board of 6x6. */
export function outsideFigures(size) {
  const [thermo, arrow] = [cells("00 01 12"), cells("20 30 41")];
  return [
    draw.fill(cells("54 55"), { tone: "blue" }),
    draw.line(thermo, { tone: "grey", weight: "thick", name: "thermometer" }),
    draw.disc(thermo[0], { tone: "grey", name: null }),
    draw.line(arrow, { tone: "grey", head: true, short: [0.36, 0], name: "arrow" }),
    draw.ring(arrow[0], { rim: "grey", name: null }),
    draw.line(cells("04 05 15"), { tone: "green", weight: "thick" }),
    draw.dot([3, 2.5], { tone: "white" }),
    draw.text([4.5, 2], "X"),
    draw.chevron([2, 2], [2, 1]),
    draw.disc([2.5, 4.5], { tone: "white", size: 0.7, name: null }),
    draw.text([2.5, 4.5], "12", { size: 0.3, name: "quad" }),
    draw.cage(cells("43 44"), { label: "7" }),
    draw.edge([1, 0.5], { weight: "bold", name: "wall" }),
    draw.glyph([5, 0], "♣", TREE, { tone: "green", rim: "black", name: "tree", letter: "T", makes: "block" }),
    draw.text([1, 3], 8),
    ...draw.outside(size, "top", 1, [1, 12]),
    ...draw.outside(size, "left", 2, [3, 1, 2]),
    ...draw.outside(size, "bottom", 3, [4]),
    draw.text([2, 6], 11, { arrow: "up-left", name: "diagonal sum", about: cells("15 04") }),
  ];
}

/** For a board of 11 rows: each hue as cells, as a thick line and as a thin one. */
export function hueFigures() {
  const along = (row, ...cols) => cols.map((col) => [row, col]);
  return HUES.flatMap((tone, row) => [
    draw.fill(along(row, 0, 1), { tone }),
    draw.line(along(row, 2, 3, 4), { tone, weight: "thick" }),
    draw.line(along(row, 5, 6), { tone }),
  ]);
}

export const OUTSIDER = {
  genre: "sudoku",
  size: { width: 6, height: 6 },
  clues: { cells: times(6, (row) => times(6, (col) => (row === 5 && col === 3 ? 5 : null))) },
};

/** A genre's own `draw`, with the outside figures added. */
export const withOutsideFigures = (own) => (puzzle, marks) => {
  const picture = own(puzzle, marks);
  return { ...picture, figures: [...picture.figures, ...outsideFigures(puzzle.size)] };
};
