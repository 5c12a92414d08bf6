/** Enumerations that share nothing with the solvers. */
import type { Loop, Point, Rect, Shading, Size } from "../../src/board/types.js";
import type { Random } from "../../src/util/random.js";

export function grid<T>({ width, height }: Size, make: (row: number, col: number) => T): T[][] {
  return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, col) => make(row, col)));
}

export function* allShadings(size: Size): Generator<Shading> {
  for (let bits = 0; bits < 2 ** (size.width * size.height); bits++) {
    yield grid(size, (row, col) => ((bits >> (row * size.width + col)) & 1) as 0 | 1);
  }
}

/** The shadings in which no two shaded cells are adjacent. */
export function* scatteredShadings(size: Size, rows: number[] = []): Generator<Shading> {
  if (rows.length === size.height) return yield grid(size, (row, col) => ((rows[row] >> col) & 1) as 0 | 1);
  for (let bits = 0; bits < 2 ** size.width; bits++) {
    if (!(bits & (bits << 1)) && !(bits & (rows.at(-1) ?? 0))) yield* scatteredShadings(size, [...rows, bits]);
  }
}

/** Every loop on a lattice of points, in canonical order. */
export function allLoops({ width, height }: Size): Loop[] {
  const loops: Loop[] = [];
  const walk = (path: Point[]): void => {
    const [[top, left], [row, col]] = [path[0], path[path.length - 1]];
    if (row === top + 1 && col === left) return void loops.push(path);
    for (const [r, c] of [
      [row, col + 1],
      [row + 1, col],
      [row, col - 1],
      [row - 1, col],
    ]) {
      const allowed = r < height && c >= 0 && c < width && (r > top || (r === top && c > left));
      if (allowed && !path.some((point) => point[0] === r && point[1] === c)) walk([...path, [r, c]]);
    }
  };
  grid({ width: width - 1, height: height - 1 }, (row, col) =>
    walk([
      [row, col],
      [row, col + 1],
    ]),
  );
  return loops;
}

/** Every way to fill the empty cells of a 4x4 or 6x6 sudoku without a new repeat. */
export function* sudokuGrids(cells: (number | null)[][]): Generator<number[][]> {
  const side = cells.length;
  const empty = cells.flat().indexOf(null);
  if (empty < 0) return yield cells as number[][];
  const [row, col] = [Math.floor(empty / side), empty % side];
  const box = (r: number, c: number): number => 2 * (r >> 1) + Math.floor(c / (side / 2));
  const seen = cells.flatMap((digits, r) =>
    digits.filter((_, c) => r === row || c === col || box(r, c) === box(row, col)),
  );
  for (let digit = 1; digit <= side; digit++) {
    if (!seen.includes(digit)) yield* sudokuGrids(cells.with(row, cells[row].with(col, digit)));
  }
}

/** The tilings of a board by rectangles that `fits` accepts, in reading order. `order` may shuffle the choices. */
export function* tilings(
  size: Size,
  fits: (rect: Rect) => boolean,
  order = (rects: Rect[]): Rect[] => rects,
  placed: Rect[] = [],
): Generator<Rect[]> {
  const isFree = (a: Rect): boolean =>
    placed.every(
      (b) =>
        a.row >= b.row + b.height || b.row >= a.row + a.height || a.col >= b.col + b.width || b.col >= a.col + a.width,
    );
  const corner = grid(size, (row, col) => ({ row, col, height: 1, width: 1 }))
    .flat()
    .find(isFree);
  if (!corner) return yield placed;
  const rest = { width: size.width - corner.col, height: size.height - corner.row };
  const rects = grid(rest, (rows, cols) => ({ ...corner, height: rows + 1, width: cols + 1 })).flat();
  for (const rect of order(rects.filter(isFree).filter(fits))) yield* tilings(size, fits, order, [...placed, rect]);
}

/** A board cut into connected regions of any shape, grown from `count` random cells: each cell's region. */
export function grownRegions(size: Size, count: number, random: Random): number[][] {
  const owners = grid(size, () => -1);
  const cells = grid(size, (row, col) => [row, col]).flat();
  random.shuffle(cells).forEach(([row, col], index) => (owners[row][col] = index < count ? index : -1));
  while (owners.flat().includes(-1)) {
    const [row, col] = random.pick(cells);
    const beside = [owners[row - 1]?.[col], owners[row + 1]?.[col], owners[row][col - 1], owners[row][col + 1]];
    if (owners[row][col] < 0) owners[row][col] = random.pick(beside) ?? -1;
  }
  return owners;
}

/** For regions that are numbered from 0. */
export function regionSizes(regions: number[][]): number[] {
  const sizes: number[] = [];
  for (const region of regions.flat()) sizes[region] = (sizes[region] ?? 0) + 1;
  return sizes;
}

/** The label of each connected area of one label. */
export function piecesOf(labels: number[][]): number[] {
  const left: (number | null)[][] = labels.map((row) => [...row]);
  const clear = (row: number, col: number, label: number): void => {
    if (left[row]?.[col] !== label) return;
    left[row][col] = null;
    for (const step of [-1, 1]) {
      clear(row + step, col, label);
      clear(row, col + step, label);
    }
  };
  return labels.flatMap((own, row) =>
    own.flatMap((label, col) => (left[row][col] === null ? [] : (clear(row, col, label), label))),
  );
}

/** Every centre and inner edge of a board. */
export function circleSites({ width, height }: Size): Point[] {
  const halves = grid({ width: 2 * width - 1, height: 2 * height - 1 }, (row, col): Point => [row / 2, col / 2]);
  return halves.flat().filter((point) => point.some(Number.isInteger));
}

/** The shadings in which no 2x2 block is all shaded or all unshaded. */
export function* mixedShadings(size: Size, rows: number[] = []): Generator<Shading> {
  if (rows.length === size.height) return yield grid(size, (row, col) => ((rows[row] >> col) & 1) as 0 | 1);
  const full = 2 ** size.width - 1;
  for (let bits = 0; bits <= full; bits++) {
    const above = rows.at(-1) ?? full ^ bits;
    const alike = [bits & above, full ^ (bits | above)];
    if (alike.every((both) => !(both & (both << 1)))) yield* mixedShadings(size, [...rows, bits]);
  }
}

/** Whether a site lies halfway between two turns that follow each other on a loop. */
export function isMidpoint([row, col], loop) {
  const turns = loop.filter((_, at) =>
    loop.at(at - 1).every((value, axis) => value !== (loop[at + 1] ?? loop[0])[axis]),
  );
  return turns.some(
    (turn, at) => turn[0] + turns.at(at - 1)[0] === 2 * row && turn[1] + turns.at(at - 1)[1] === 2 * col,
  );
}

type Givens = (number | null)[][];

export const columnsOf = <T>(rows: T[][]): T[][] => rows[0].map((_, col) => rows.map((row) => row[col]));
export const countGivens = (cells: Givens): number => cells.flat().filter((digit) => digit !== null).length;
export const keepsGivens = (cells: Givens, numbers: number[][]): boolean =>
  cells.every((digits, row) => digits.every((digit, col) => digit === null || digit === numbers[row][col]));
export const isLatin = (numbers: number[][]): boolean =>
  [...numbers, ...columnsOf(numbers)].every((line) => line.every((_, index) => line.includes(index + 1)));

/** Every two cells that share an edge. */
export function adjacentPairs(size: Size): [Point, Point][] {
  const cells = grid(size, (row, col): Point => [row, col]).flat();
  return cells.flatMap((a, index) =>
    cells
      .slice(index)
      .flatMap((b): [Point, Point][] => (Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1 ? [[a, b]] : [])),
  );
}

/** Every way to fill the empty cells of a square without a new repeat in a line. */
function* latinSquares(cells: Givens): Generator<number[][]> {
  const empty = cells.flat().indexOf(null);
  if (empty < 0) return yield cells as number[][];
  const [row, col] = [Math.floor(empty / cells.length), empty % cells.length];
  for (let digit = 1; digit <= cells.length; digit++) {
    if (!cells[row].includes(digit) && cells.every((digits) => digits[col] !== digit))
      yield* latinSquares(cells.with(row, cells[row].with(col, digit)));
  }
}

/** The Latin squares with the givens of a first row, and two squares that are Latin only across or only down. */
export function latinCandidates(cells: Givens): { numbers: number[][] }[] {
  const squares = [...latinSquares(cells.map((digits, row) => digits.map((digit) => (row === 0 ? digit : null))))];
  const across = cells.map(() => squares[0][0]);
  return [...squares, across, columnsOf(across)].map((numbers) => ({ numbers }));
}

/** Of side 3 to 5. */
export function someLatinSquare(random: Random): { size: Size; numbers: number[][] } {
  const side = random.pick([3, 4, 4, 5]);
  const size = { width: side, height: side };
  const first = random.shuffle([1, 2, 3, 4, 5].slice(0, side));
  return { size, numbers: random.pick([...latinSquares(grid(size, (row, col) => (row === 0 ? first[col] : null)))]) };
}

/** A 5x5 has too many squares to go through unless its first row is given. */
export function someGivens(numbers: number[][], random: Random): Givens {
  return numbers.map((digits, row) =>
    digits.map((digit) => ((row === 0 && numbers.length === 5) || random.chance(10) ? digit : null)),
  );
}

/** Every walk through all of some points, from either end, by the steps that pass a test. */
export function allWalks(points: Point[], isStep: (from: Point, to: Point) => boolean): Point[][] {
  const from = (walk: Point[]): Point[][] =>
    walk.length === points.length
      ? [walk]
      : points.flatMap((next) => (isStep(walk.at(-1), next) && !walk.includes(next) ? from([...walk, next]) : []));
  return points.flatMap((point) => from([point]));
}

export const areAdjacent = (a: Point, b: Point): boolean => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
export const areAround = (a: Point, b: Point): boolean => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) === 1;
export const pointsOn = (size: Size): Point[] => grid(size, (row, col): Point => [row, col]).flat();

/** How often a walk changes its direction. */
export function turnsOf(walk: Point[]): number {
  const steps = walk.slice(1).map(([row, col], at) => `${row - walk[at][0]} ${col - walk[at][1]}`);
  return steps.filter((step, at) => at > 0 && step !== steps[at - 1]).length;
}
