// A board as something to lay out: the room that it takes at any size of cell, and how small its type then is.
import type { Puzzle } from "../../genre/genre.js";
import { genreOf } from "../../genres/index.js";
import { ENGLISH, type Words } from "../../language/words.js";
import { drawBoard, geometryOf, type View } from "../../render/drawing.js";
import { MARGIN } from "../../render/geometry.js";
import { DIGIT_HEIGHT, DIGIT_WIDTH, type Drawing, type Shape } from "../../render/shapes.js";
import { range } from "../../util/arrays.js";
import type { Pages } from "./pages.js";
import type { Palette } from "./paint.js";
import type { Extent } from "./press.js";

/** Draws a board, given how a solid's layers stand and the size in cells that small type should reach. */
export type Draw = (view: Required<Pick<View, "layersPerRow" | "leastText">>) => Drawing;

/** In cells, without the drawing's margin, so that a frame lines up with the text above it. */
interface Form extends Extent {
  layersPerRow: number;
}

export interface Board {
  draw: Draw;
  /** One for each way to arrange a solid's layers. */
  forms: Form[];
  /** The size in cells of its smallest type, once that has grown as far as it can. */
  smallest: number;
  /** Whether it has sums in the corners of cells, which crowd any digit written there if they grow far. */
  cornered: boolean;
}

/** A board at a size in points. */
export interface Fitted extends Extent {
  board: Board;
  layersPerRow: number;
  cell: number;
  palette?: Palette;
}

/** A label may grow by this much, and as long as it is narrower than its cell. */
const GROWTH = 1.2;
const WIDEST_LABEL = 0.92;
/** Any smaller figure in a cell is a note. */
const LEAST_DIGIT = 0.45;

function grown(shape: Shape, least: number): Shape {
  if (shape.type !== "text" || shape.size >= least) return shape;
  const widest = shape.anchor === "middle" ? WIDEST_LABEL / (DIGIT_WIDTH * shape.text.length) : Infinity;
  const size = shape.fixed ? shape.size : Math.max(shape.size, Math.min(least, GROWTH * shape.size, widest));
  return { ...shape, size, y: shape.y + (DIGIT_HEIGHT * (size - shape.size)) / 2 };
}

export function isCornerSum(shape: Shape): shape is Shape & { type: "text" } {
  return shape.type === "text" && shape.fixed === true && shape.anchor === "start";
}

/** A digit moves down and to the right, out of the way of a sum that reaches it from its cell's corner. */
function clearOfSums(shapes: Shape[]): Shape[] {
  const sums = shapes.filter(isCornerSum);
  return shapes.map((shape) => {
    if (shape.type !== "text" || shape.fixed || shape.size < LEAST_DIGIT) return shape;
    const sum = sums.find(({ x, y }) => Math.abs(shape.x - x - 0.43) < 0.1 && Math.abs(shape.y - y - 0.4) < 0.2);
    const overlap = sum ? sum.y + 0.03 - (shape.y - DIGIT_HEIGHT * shape.size) : 0;
    return overlap > 0 ? { ...shape, x: shape.x + 0.06, y: shape.y + Math.min(0.15, overlap) } : shape;
  });
}

export function boardFrom(
  puzzle: Puzzle,
  plain: (view: Parameters<Draw>[0] & Pick<View, "words">) => Drawing,
  words: Words,
): Board {
  const draw: Draw = (view) => {
    const drawing = plain({ ...view, words });
    return {
      ...drawing,
      shapes: clearOfSums(drawing.shapes.map((shape) => grown(shape, view.leastText))),
    };
  };
  const { width, height, shapes } = draw({ layersPerRow: 1, leastText: Infinity });
  const stacked = geometryOf(puzzle, 1);
  const forms = range(puzzle.size.depth ?? 1).map((index) => {
    const arranged = geometryOf(puzzle, index + 1);
    return {
      layersPerRow: index + 1,
      width: width - stacked.width + arranged.width - 2 * MARGIN,
      height: height - stacked.height + arranged.height - 2 * MARGIN,
    };
  });
  const smallest = shapes.reduce(
    (least, shape) => (shape.type === "text" ? Math.min(least, shape.size) : least),
    Infinity,
  );
  const cornered = shapes.some(isCornerSum);
  return { draw, forms, smallest, cornered };
}

export function puzzleBoard(puzzle: Puzzle, words = ENGLISH): Board {
  return boardFrom(puzzle, (view) => drawBoard(puzzle, view), words);
}

/** An answer is read beside its puzzle, so sums too small to print are left out, and do not make it larger. */
export function answerBoard(puzzle: Puzzle & { solution: unknown }, words: Words): Board {
  return boardFrom(
    puzzle,
    (view) => {
      const marks = genreOf(puzzle.genre).toMarks(puzzle, puzzle.solution);
      const drawing = drawBoard(puzzle, { ...view, marks, labelsOptional: true });
      // Once every cell is lit, the tint says nothing and only costs contrast.
      return { ...drawing, shapes: drawing.shapes.filter(({ fill }) => fill !== "light") };
    },
    words,
  );
}

/** The side of the smallest cell in which all the type is large enough. */
export function legibleCell({ smallest }: Board, { styles }: Pages): number {
  return styles.leastType / smallest;
}

/** The board in the form that gives it the largest cells. Of forms that are as good, the widest reads best. */
export function fitBy(board: Board, cellOf: (form: Extent) => number): Fitted {
  const form = board.forms.reduce((best, other) => (cellOf(other) >= cellOf(best) ? other : best));
  const cell = cellOf(form);
  return { board, layersPerRow: form.layersPerRow, cell, width: form.width * cell, height: form.height * cell };
}

export function fit(board: Board, room: Extent, largestCell: number): Fitted {
  return fitBy(board, ({ width, height }) => Math.min(largestCell, room.width / width, room.height / height));
}

/** Puts a board's top left corner at a point. `name` is what a warning calls it. */
export function place(pages: Pages, fitted: Fitted, x: number, y: number, name: string, toSolve = false): void {
  const { board, cell, layersPerRow, palette } = fitted;
  // A hair over, so that rounding cannot bring the type under the limit.
  const leastText = (pages.styles.leastType + 0.001) / cell;
  const draw = (): Drawing => board.draw({ layersPerRow, leastText });
  pages.put({ kind: "drawing", x: x - MARGIN * cell, y: y - MARGIN * cell, cell, draw, palette });
  pages.boards.push({ name, cell, type: board.smallest * cell, toSolve });
}
