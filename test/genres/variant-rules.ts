// Variant sudoku from the words of its rules, in plain loops. It shares no code with src/genres/variants.
import type { Random } from "../../src/util/random.js";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const total = (digits) => digits.reduce((a, b) => a + b, 0);
const allDiffer = (digits) => new Set(digits).size === digits.length;
const allEqual = (items) => new Set(items).size <= 1;
const cellsOf = (n) => upTo(n * n).map((cell) => [Math.floor(cell / n), cell % n]);
const isOn = (n, [row, col]) => row >= 0 && col >= 0 && row < n && col < n;
const BOX_ROWS = { 4: 2, 6: 2, 8: 2, 9: 3, 12: 3, 16: 4 };

function regionsOf({ cells, regions }) {
  const [n, rows] = [cells.length, BOX_ROWS[cells.length]];
  return regions ?? upTo(n).map((r) => upTo(n).map((c) => rows * Math.floor(r / rows) + Math.floor(c / (n / rows))));
}

/** Whether every two cells that `lie` so pass a test. */
function everyTwo({ n, grid }, lie, test) {
  const cells = cellsOf(n);
  return cells.every((a, index) =>
    cells
      .slice(index + 1)
      .every(
        (b) => !lie(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), a, b) || test(grid[a[0]][a[1]], grid[b[0]][b[1]]),
      ),
  );
}

function unmarked(board, types, test) {
  const marks = board.constraints.filter(({ type }) => types.includes(type)).map(({ cells }) => cells.join(" "));
  const isBare = (a, b) => !marks.includes(`${a} ${b}`) && !marks.includes(`${b} ${a}`);
  return everyTwo(board, (down, across, a, b) => down + across === 1 && isBare(a, b), test);
}

const DOTS = ["white-dot", "black-dot"];
const differ = (a, b) => a !== b;
const inner = (d) => d.slice(1, -1);

/** By type: whether its cells' digits `d` keep it. */
const RULES = {
  "anti-knight": (_, __, board) => everyTwo(board, (down, across) => down * across === 2, differ),
  "anti-king": (_, __, board) => everyTwo(board, (down, across) => down <= 1 && across <= 1, differ),
  "disjoint-groups": (_, __, board) =>
    everyTwo(
      board,
      (down, across) => down % BOX_ROWS[board.n] === 0 && across % (board.n / BOX_ROWS[board.n]) === 0,
      differ,
    ),
  "non-consecutive": (_, __, board) => unmarked(board, DOTS, (a, b) => a + 1 !== b && b + 1 !== a),
  "no-doubles": (_, __, board) => unmarked(board, DOTS, (a, b) => Math.max(a, b) / Math.min(a, b) !== 2),
  "all-xv": (_, __, board) => unmarked(board, ["x", "v"], (a, b) => ![5, 10].includes(a + b)),
  diagonal: allDiffer,
  "extra-region": allDiffer,
  cage: (d, { value }) => allDiffer(d) && (value === undefined || total(d) === value),
  thermo: (d) => d.slice(1).every((digit, index) => digit > d[index]),
  arrow: (d, { value = 1 }) =>
    d.slice(0, value).reduce((number, digit) => 10 * number + digit) === total(d.slice(value)),
  "double-arrow": (d) => d[0] + d.at(-1) === total(inner(d)),
  between: (d) => inner(d).every((digit) => (digit - d[0]) * (digit - d.at(-1)) < 0),
  palindrome: (d) => `${d}` === `${d.toReversed()}`,
  zipper: (d) => allEqual(d.map((digit, index) => digit + (2 * index + 1 === d.length ? 0 : d.at(-1 - index)))),
  whisper: (d, { value }, { n }) =>
    d.slice(1).every((digit, index) => Math.abs(digit - d[index]) >= (value ?? (n + (n % 2)) / 2)),
  renban(_, { cells }, { grid }) {
    const once = [...new Map(cells.map((at) => [`${at}`, grid[at[0]][at[1]]])).values()] as number[];
    return once.sort((a, b) => a - b).every((digit, index) => digit === once[0] + index);
  },
  "region-sum"(d, { cells }, { regions }) {
    const sums = [];
    cells.forEach(([row, col], index) => {
      if (index === 0 || regions[row][col] !== regions[cells[index - 1][0]][cells[index - 1][1]]) sums.push(0);
      sums[sums.length - 1] += d[index];
    });
    return allEqual(sums);
  },
  entropic: (d, _, { n }) =>
    d.every((_, index) => allDiffer(d.slice(index, index + 3).map((digit) => Math.floor((digit - 1) / (n / 3))))),
  "white-dot": ([a, b], { value = 1 }) => a - b === value || b - a === value,
  "black-dot": ([a, b], { value = 2 }) => a / b === value || b / a === value,
  x: (d) => total(d) === 10,
  v: (d) => total(d) === 5,
  greater: ([a, b]) => a > b,
  clone: (d) => `${d.slice(0, d.length / 2)}` === `${d.slice(d.length / 2)}`,
  odd: ([digit]) => (digit & 1) === 1,
  even: ([digit]) => (digit & 1) === 0,
  quad(d, { digits }) {
    const left = [...d];
    return digits.every((digit) => left.includes(digit) && left.splice(left.indexOf(digit), 1));
  },
  "little-killer": (d, { value }) => total(d) === value,
  sandwich: (d, { value }, { n }) =>
    total(d.filter((_, index) => (index - d.indexOf(1)) * (index - d.indexOf(n)) < 0)) === value,
  xsum: (d, { value }) => total(d.filter((_, index) => index < d[0])) === value,
  skyscraper: (d, { value }) => d.filter((digit, index) => d.slice(0, index).every((e) => e < digit)).length === value,
};

export const TYPES = Object.keys(RULES);

function keeps(clues, grid, constraint) {
  const digits = (constraint.cells ?? []).map(([row, col]) => grid[row][col]);
  const board = { n: grid.length, grid, regions: regionsOf(clues), constraints: clues.constraints };
  return RULES[constraint.type](digits, constraint, board);
}

export function obeysVariant(clues, grid): boolean {
  const [n, regions] = [grid.length, regionsOf(clues)];
  const shareHouse = (down, across, a, b) => down === 0 || across === 0 || regions[a[0]][a[1]] === regions[b[0]][b[1]];
  return (
    cellsOf(n).every(([row, col]) => (clues.cells[row][col] ?? grid[row][col]) === grid[row][col]) &&
    clues.constraints.every((constraint) => keeps(clues, grid, constraint)) &&
    everyTwo({ n, grid }, shareHouse, differ)
  );
}

/** Every grid that keeps the givens and the houses, whatever the constraints. */
export function* sudokuGrids(clues, order = (digits: number[]) => digits): Generator<number[][]> {
  const [n, regions] = [clues.cells.length, regionsOf(clues)];
  const grid = clues.cells.map((row) => [...row]);
  const used = upTo(3 * n).map(() => new Set());
  const housesAt = (row, col) => [used[row], used[n + col], used[2 * n + regions[row][col]]];
  const open = cellsOf(n).filter(([row, col]) => grid[row][col] === null);
  for (const [row, col] of cellsOf(n)) for (const house of housesAt(row, col)) house.add(grid[row][col]);
  function* fill(done: number) {
    if (done === open.length) return yield grid.map((row) => [...row]);
    const [row, col] = open[done];
    const houses = housesAt(row, col);
    for (const digit of order(upTo(n).map((index) => index + 1))) {
      if (houses.some((house) => house.has(digit))) continue;
      grid[row][col] = digit;
      for (const house of houses) house.add(digit);
      yield* fill(done + 1);
      for (const house of houses) house.delete(digit);
    }
  }
  yield* fill(0);
}

// prettier-ignore
const [SIDEWAYS, SLANTED] = [[[0, 1], [1, 0], [0, -1], [-1, 0]], [[1, 1], [1, -1], [-1, 1], [-1, -1]]];

/** A constraint of a type at random. Its line may come back to a cell. */
export function someConstraint(type: string, n: number, random: Random) {
  const anywhere = () => random.pick(cellsOf(n));
  const beside = ([row, col], steps) =>
    random.pick(steps.map(([down, across]) => [row + down, col + across]).filter((at) => isOn(n, at)));
  const walk = (length, steps = [...SIDEWAYS, ...SLANTED], cells = [anywhere()]) =>
    cells.length >= length ? cells : walk(length, steps, [...cells, beside(cells.at(-1), steps)]);
  const once = (cells) => [...new Map(cells.map((at) => [`${at}`, at])).values()];
  const across = (steps) => {
    const [[row, col], [down, right]] = [anywhere(), random.pick<number[]>(steps)];
    return upTo(2 * n)
      .map((step) => [row + (step - n) * down, col + (step - n) * right])
      .filter((at) => isOn(n, at));
  };
  const perhaps = (least, most, percent = 30) => (random.chance(percent) ? { value: random.between(least, most) } : {});
  const summing = (cells, percent = 100) => ({ cells, ...perhaps(cells.length, n * cells.length, percent) });
  const line = () => ({ cells: walk(random.between(2, 7)) });
  const edge = () => ({ cells: walk(2, SIDEWAYS) });
  const cell = () => ({ cells: [anywhere()] });
  const outside = (least, most) => () => ({ cells: across(SIDEWAYS), ...perhaps(least, most, 100) });
  const makers = {
    diagonal: () => ({
      cells: ((isRising) => upTo(n).map((row) => [row, isRising ? n - 1 - row : row]))(random.chance(50)),
    }),
    "extra-region": () => ({ cells: random.shuffle(cellsOf(n)).slice(0, random.pick([2, 3, n, n])) }),
    cage: () => summing(once(walk(random.between(1, 7), SIDEWAYS)), 85),
    arrow() {
      if (random.chance(75)) return line();
      const pill = walk(2, SIDEWAYS);
      return {
        cells: [...pill, ...walk(random.between(2, 7), undefined, [beside(random.pick(pill), SLANTED)])],
        value: 2,
      };
    },
    whisper: () => ({ ...line(), ...perhaps(1, n - 1) }),
    "white-dot": () => ({ ...edge(), ...perhaps(1, 3) }),
    "black-dot": () => ({ ...edge(), ...perhaps(2, 4) }),
    x: edge,
    v: edge,
    greater: edge,
    clone: () => ({ cells: upTo(2 * random.between(1, 3)).map(anywhere) }),
    odd: cell,
    even: cell,
    quad() {
      const [row, col] = [random.below(n - 1), random.below(n - 1)];
      const cells = random.shuffle(upTo(4).map((index) => [row + (index >> 1), col + (index & 1)]));
      return { cells, digits: upTo(random.between(1, 4)).map(() => random.between(1, n)) };
    },
    "little-killer": () => summing(across(SLANTED)),
    sandwich: outside(0, (n * (n - 1)) / 2),
    xsum: outside(1, (n * (n + 1)) / 2),
    skyscraper: outside(1, n),
  };
  return { type, ...(TYPES.indexOf(type) < TYPES.indexOf("diagonal") ? {} : (makers[type] ?? line)()) };
}

const JIGSAWS = {
  4: ["0001 0111 2223 2333", "0000 1122 1122 3333"],
  6: ["000001 011111 222233 223333 444555 444555"],
};

/** How many cells in a hundred are given, so that brute force has a few hundred grids at most. */
const GIVEN = { 4: 5, 6: 30, 9: 42 };

/** A board with some constraints of each type. Most of them fit one grid, so that many boards have solutions. */
export function someVariant(types: string[], n: number, random: Random, isJigsaw = false) {
  const empty = upTo(n).map(() => upTo(n).map(() => null));
  const layout = isJigsaw && {
    regions: random
      .pick<string>(JIGSAWS[n])
      .split(" ")
      .map((row) => [...row].map(Number)),
  };
  const clues = { cells: empty, ...layout, constraints: [] };
  const someGrid = () => sudokuGrids(clues, (digits) => random.shuffle(digits)).next().value;
  const wholeBoard = types.filter((type) => TYPES.indexOf(type) <= TYPES.indexOf("diagonal"));
  let grid = someGrid();
  const fits = (constraint) => keeps(clues, grid, constraint);
  const fitting = (make, isRight) => {
    let made = make();
    for (let tries = random.chance(7) ? 0 : 80; tries > 0 && !isRight(made); tries--) made = make();
    return made;
  };
  const rules = wholeBoard.map((type) => someConstraint(type, n, random));
  if (n === 4) grid = fitting(someGrid, (each) => rules.every((rule) => keeps(clues, each, rule)));
  for (const type of types.filter((each) => !wholeBoard.includes(each)))
    for (let count = random.between(1, 1 + (n >> 1)); count > 0; count--)
      clues.constraints.push(fitting(() => someConstraint(type, n, random), fits));
  // A negative rule leaves room for a solution only if its marks are given.
  const marks = { "non-consecutive": "white-dot", "no-doubles": "black-dot", "all-xv": "x v" };
  for (const type of wholeBoard.flatMap((each) => marks[each]?.split(" ") ?? []))
    for (const [row, col] of cellsOf(n))
      for (const to of [
        [row + 1, col],
        [row, col + 1],
      ].filter((at) => isOn(n, at))) {
        const mark = { type, cells: random.shuffle([[row, col], to]) };
        if (fits(mark) && random.chance(98)) clues.constraints.push(mark);
      }
  clues.constraints = random.shuffle([...clues.constraints, ...rules]);
  clues.cells = grid.map((row) => row.map((digit) => (random.chance(GIVEN[n]) ? digit : null)));
  return { genre: "variant-sudoku", size: { width: n, height: n }, clues };
}
