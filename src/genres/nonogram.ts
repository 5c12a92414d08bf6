import {
  clue,
  defineGenre,
  draw,
  given,
  link,
  places,
  range,
  runs,
  shading,
  type Board,
  type Figure,
  type Scene,
  type Sitting,
} from "../kit/index.js";

export interface NonogramClues {
  rows: number[][];
  columns: number[][];
  cells?: (0 | 1 | null)[][];
}

function runsIn(values: readonly number[]): number[] {
  const lengths: number[] = [];
  for (let at = 0; at < values.length; at++) {
    if (values[at] === 0) continue;
    if (values[at - 1] === 1) lengths[lengths.length - 1]++;
    else lengths.push(1);
  }
  return lengths;
}

const lengths = clue<readonly number[]>({
  id: "runs",
  rule: "The numbers beside a row or a column are the lengths of its runs of shaded cells, in order. There is at least one unshaded cell between two runs.",
  noun: "clue",
  at: places.outside("rows", "columns"),
  fixed: true,
  everywhere: true,
  read: runsIn,
  fault: ({ value }) =>
    value.every((length) => length > 0) ? null : "a run has one cell or more; an empty line is []",
  means: ({ cells, value }) => runs(cells, 1, value),
});

/** A heavier line after every five cells, to count by. */
function guides({ cells }: Board): Figure[] {
  const look = { weight: "medium", name: null, sign: "" } as const;
  return cells.flatMap(({ row, col }) => [
    ...(row > 0 && row % 5 === 0 ? [draw.edge([row - 0.5, col], look)] : []),
    ...(col > 0 && col % 5 === 0 ? [draw.edge([row, col - 0.5], look)] : []),
  ]);
}

/** Whether a point lies in a form that fills the square from -1 to 1. A `pen` is as wide as a bold stroke. */
type Form = (down: number, across: number, pen: number) => boolean;

const length = (y: number, x: number): number => Math.sqrt(y * y + x * x);
const SOLIDS: Form[] = [
  // A disc, a diamond, a gable and a dome.
  (y, x) => length(y, x) <= 1,
  (y, x) => Math.abs(y) + Math.abs(x) <= 1.05,
  (y, x) => 2 * Math.abs(x) <= y + 1.15,
  (y, x) => length((y - 1) / 2, x) <= 1,
];
const STROKES: Form[] = [
  // A ring, a lozenge, a slash, a chevron, a bow, a horseshoe, a crescent and a wave.
  (y, x, pen) => length(y, x) <= 1 && length(y, x) > 1 - pen,
  (y, x, pen) => Math.abs(Math.abs(y) + Math.abs(x) - 1.1 + 0.7 * pen) <= 0.7 * pen,
  (y, x, pen) => Math.abs(x - y) <= 0.75 * pen,
  (y, x, pen) => Math.abs(y + 1 - pen - (2 - pen) * Math.abs(x)) <= 1.1 * pen,
  (y, x, pen) => Math.abs(length(y + 1, x + 1) - 2 + pen / 2) <= pen / 2,
  (y, x, pen) => Math.abs(length(Math.min(y, 0), x) - 1 + pen / 2) <= pen / 2,
  (y, x, pen) => length(y, x) <= 1 && length(y + 0.3 + pen, x) > 1,
  (y, x, pen) => Math.abs(y - (2.2 - pen) * x * (1 - x * x)) <= 0.8 * pen,
];

interface Shape {
  form: Form;
  /** One of the eight ways to turn and mirror it. */
  turn: number;
  /** The first and last row and column of its box, which lies on the board. */
  box: readonly number[];
  pen: number;
  /** The numbers of its cells, and of their images. */
  cells: number[];
}

function shapeOf(board: Board, { images }: Sitting, { form, turn, box, pen }: Omit<Shape, "cells">): Shape {
  const [top, bottom, left, right] = box;
  const [rows, cols] = [(bottom - top + 1) / 2, (right - left + 1) / 2];
  const [cells, stroke] = [[] as number[], Math.min((2 * pen) / (rows + cols), 1)];
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) {
      const y = (row - (top + bottom) / 2) / (turn & 1 ? -rows : rows);
      const x = (col - (left + right) / 2) / (turn & 2 ? -cols : cols);
      if (!(turn & 4 ? form(x, y, stroke) : form(y, x, stroke))) continue;
      for (const image of images(board.rows[row][col])) cells.push(image.row * board.width + image.col);
    }
  }
  return { form, turn, box, pen, cells };
}

function someShape(board: Board, sitting: Sitting): Shape {
  const { random } = sitting;
  const isSolid = random.chance(30);
  const share = isSolid ? random.between(25, 55) : random.between(45, 100);
  const shorter = Math.min(board.width, board.height);
  const box = [board.height, board.width].flatMap((side) => {
    const extent = Math.min(Math.max(Math.round((((side + shorter) / 2) * share) / 100), 2), side);
    const start = Math.min(Math.max(random.between(-1, side - extent + 1), 0), side - extent);
    return [start, start + extent - 1];
  });
  const pen = (0.6 + shorter / 10) * (1 + random.below(3) / 6);
  return shapeOf(board, sitting, { form: random.pick(isSolid ? SOLIDS : STROKES), turn: random.below(8), box, pen });
}

/** A 1 for each cell of a shape. Where they cross they leave white specks, which are shaded too. */
function painted({ cells, width }: Board, shapes: readonly Shape[]): Uint8Array {
  const values = new Uint8Array(cells.length);
  for (const shape of shapes) for (const cell of shape.cells) values[cell] = 1;
  for (let at = 0; at < values.length; at++) if (!values[at] && unlike(values, width, at) === 4) values[at] = 1;
  return values;
}

/** How many of a cell's neighbours have the other colour. */
function unlike(values: Uint8Array, width: number, at: number): number {
  const [own, col] = [values[at], at % width];
  const across = (col > 0 ? values[at - 1] ^ own : 0) + (col < width - 1 ? values[at + 1] ^ own : 0);
  return (
    across + (at >= width ? values[at - width] ^ own : 0) + (at + width < values.length ? values[at + width] ^ own : 0)
  );
}

/** Whether it is a few bold shapes, which reach every line and leave something to solve. */
function isBold({ cells, width, height, areas }: Board, values: Uint8Array): boolean {
  let [shaded, outline, thin, rows, cols] = [0, 0, 0, 0, 0];
  for (let at = 0; at < values.length; at++) {
    const sides = unlike(values, width, at);
    shaded += values[at];
    outline += sides / 2;
    thin += Number(sides >= 3);
    rows |= values[at] << cells[at].row;
    cols |= values[at] << cells[at].col;
  }
  if (shaded < 0.4 * cells.length || shaded > 0.65 * cells.length) return false;
  if (rows + 1 !== 1 << height || cols + 1 !== 1 << width) return false;
  const side = (width + height) / 2;
  if (outline < (0.8 + side / 8) * 2 * side - side || outline > (2.1 + side / 8) * 2 * side || thin > 0.6 * side)
    return false;
  const shapes = areas(({ row, col }) => values[row * width + col] === 1);
  return shapes.length <= 3 && shapes.every(({ length }) => length >= cells.length / 20);
}

/** Whether it follows both diagonals, or a lozenge between the sides' middles. Those are the hardest, so a search ends there. */
function isStock({ cells, width, height }: Board, values: Uint8Array): boolean {
  const covers = (gap: (down: number, across: number) => number): boolean => {
    let balance = 0;
    for (const { row, col, index } of cells) {
      if (Math.abs(gap(Math.abs((2 * row + 1) / height - 1), Math.abs((2 * col + 1) / width - 1))) < 0.1)
        balance += values[index] ? 1 : -2;
    }
    return balance > 0;
  };
  return covers((down, across) => down - across) || covers((down, across) => down + across - 0.93);
}

/**
 * Nearly all bold pictures are easy, so the harder levels are climbed to, by way of the pictures that take longest.
 * Medium stalls early, and again later. From hard, no line alone gets far.
 */
function misfitOf({ level, byLines }: Sitting, values: Uint8Array): number {
  const { open, stalls, effort } = byLines(values);
  if (level === "easy") return open + (stalls[0] ?? 0);
  const lacks = (cells: number, share: number): number => Math.max(share - cells / values.length, 0);
  const early =
    lacks(stalls[0] ?? 0, 0.6) + lacks(stalls.find((later) => later < stalls[0] - 0.08 * values.length) ?? 0, 0.01);
  const misfit = level === "medium" ? early + (open > 0 ? 0.2 : 0) : lacks(open, level === "hard" ? 0.55 : 0.93);
  return misfit > 0 ? misfit + 4 / (1 + effort) : 0;
}

/** It changes only by its shapes, so that no search for a level can fray it into noise. */
function composition(board: Board, sitting: Sitting, shapes: readonly Shape[]): Scene | null {
  const { random, images } = sitting;
  const values = painted(board, shapes);
  if (!isBold(board, values) || isStock(board, values)) return null;
  const nudged = (shape: Shape): Shape => {
    const box = [board.height, board.width].flatMap((side, axis) => {
      const shift = random.between(-1, 1);
      const [start, end] = shape.box.slice(2 * axis).map((edge) => edge + (random.chance(75) ? shift : 0));
      return [Math.max(Math.min(start, end - 1), 0), Math.min(end, side - 1)];
    });
    return shapeOf(board, sitting, { ...shape, box });
  };
  return {
    filled: board.cells.filter((_, index) => values[index] === 1),
    misfit: misfitOf(sitting, values),
    changed(near) {
      const isNear = ({ box: [top, bottom, left, right] }: Shape): boolean =>
        images(near).some(({ row, col }) => row >= top && row <= bottom && col >= left && col <= right);
      const index =
        random.shuffle([...shapes.keys()]).find((each) => isNear(shapes[each])) ?? random.below(shapes.length);
      const shape = random.chance(40) ? someShape(board, sitting) : nudged(shapes[index]);
      return composition(board, sitting, shapes.with(index, shape));
    },
  };
}

export const nonogram = defineGenre({
  id: "nonogram",
  name: "Nonogram",
  aliases: ["griddler", "hanjie", "picross"],
  sizes: { from: 5, to: 30, usual: 15 },
  answer: shading(),
  clues: [lengths, { ...given(), optional: true, spare: true, letters: { 1: "x", 0: "o" } }],
  draw: (board, marked) => [
    guides(board),
    marked.cells(0).map(({ at }) => draw.text(at, "×", { tone: "note", name: null })),
  ],
  play: { straight: true, drawn: [0], blank: "crosses" },
  links: {
    puzzlink: { names: ["nonogram"], body: [link.stacks("columns", "rows")] },
    tatham: { game: "pattern", body: [link.dotted("columns", "rows"), link.openGaps("cells")] },
  },
  make: {
    takesPicture: true,
    compose(board, sitting) {
      const isMirrored = sitting.images(board.cells[0]).length > 1;
      const count = isMirrored ? sitting.random.between(2, 3) : sitting.random.between(3, 5);
      return composition(
        board,
        sitting,
        range(1, count).map(() => someShape(board, sitting)),
      );
    },
    designs: { mirror: 3, half: 2 },
    scores: [4.6, 5.8, 6.7, 8.2],
    whatIfs: { medium: 0, hard: 2 },
  },
});
