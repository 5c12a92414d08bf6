import {
  clue,
  combination,
  defineGenre,
  digits,
  distinct,
  places,
  product,
  range,
  sum,
  type Board,
  type Cell,
  type Clue,
  type Constraint,
  type Constraints,
  type Order,
  type Point,
  type Random,
  type Size,
} from "../kit/index.js";

type Operation = "+" | "-" | "*" | "/";

export interface CalcudokuClues {
  /** Where the operation is null, any of the four may hold. */
  cages: { cells: Point[]; operation: Operation | null; value: number }[];
}

const NAMES = { add: "+", subtract: "-", multiply: "*", divide: "/" } as const;
const ALL = Object.values(NAMES);

const add = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
const multiply = (numbers: readonly number[]): number => numbers.reduce((total, each) => total * each, 1);

/** From the largest of some digits, their sum and their product. */
function resultOf(operation: Operation, top: number, total: number, all: number): number {
  return operation === "+" ? total : operation === "*" ? all : operation === "-" ? 2 * top - total : (top * top) / all;
}

function valueOf(operation: Operation, held: readonly number[]): number {
  return resultOf(operation, Math.max(...held), add(held), multiply(held));
}

const TASKS = { "+": "add up to", "-": "have a difference of", "*": "multiply to", "/": "have a quotient of" };

function meaningOf({ cells, operation, value, name }: Clue<number>, { width }: Board): Constraint {
  const own = operation as Operation | null;
  const says = `${name} must ${cells.length === 1 ? "hold" : own ? TASKS[own] : "make"} ${value}`;
  if (own === "*") return product(cells, value, says);
  if (own === "+") {
    const next = (total: number, digit: number): number | null => (total + digit <= value ? total + digit : null);
    return combination(cells, { start: 0, next, accepts: (total) => total === value, key: `cage + ${value}` }, says);
  }
  const operations = own ? [own] : ALL;
  // A state is the largest digit, the sum and the product. Each is forgotten once it can no longer matter.
  const adding = (total: number): boolean => !own && total <= value;
  const subtracting = (total: number): boolean => operations.includes("-") && total <= 2 * width - value;
  const multiplying = (all: number): boolean => !own && value > 0 && value % all === 0;
  const dividing = (all: number): boolean => operations.includes("/") && all * value <= width * width && value > 0;
  const next = ([top, total, all]: number[], digit: number): number[] | null => {
    [total, all] = [total + digit, all * digit];
    const needsTop = subtracting(total) || dividing(all);
    const [hasTotal, hasAll] = [adding(total) || subtracting(total), multiplying(all) || dividing(all)];
    return hasTotal || hasAll
      ? [needsTop ? Math.max(top, digit) : NaN, hasTotal ? total : NaN, hasAll ? all : NaN]
      : null;
  };
  const accepts = ([top, total, all]: number[]): boolean =>
    operations.some((each) => resultOf(each, top, total, all) === value);
  return combination(cells, { start: [0, 0, 1], next, accepts, key: `cage ${own} ${value}` }, says);
}

type Total = "+" | "*";

/** What a cage's digits add up or multiply to, if its clue leaves no doubt, and else 0. A pair is always in one line. */
function totalOf({ cells, operation, value }: Clue<number>, wanted: Total, side: number): number {
  if (operation === wanted || cells.length === 1) return value;
  if (cells.length > 2) return 0;
  const totals = new Set<number>();
  for (let one = 1; one < side; one++)
    for (let other = one + 1; other <= side; other++)
      if (
        (operation ? [operation as Operation] : ALL).some(
          (each) => resultOf(each, other, one + other, one * other) === value,
        )
      )
        totals.add(wanted === "+" ? one + other : one * other);
  return totals.size === 1 ? [...totals][0] : 0;
}

/** The largest board whose lines' products are exact, two at a time. */
const LARGEST_SIDE = 11;

/** A cage's totals, and its rows and its columns as bits. A search meets the same cage again and again. */
type Extent = Record<Total | "row" | "col", number> & { cells: readonly Cell[] };
const extents = new WeakMap<Clue<number>, Extent>();

function extentOf(cage: Clue<number>, side: number): Extent {
  if (!extents.has(cage)) {
    const own = { "+": totalOf(cage, "+", side), "*": totalOf(cage, "*", side), row: 0, col: 0, cells: cage.cells };
    for (const cell of cage.cells) own.row |= 1 << cell.row;
    for (const cell of cage.cells) own.col |= 1 << cell.col;
    extents.set(cage, own);
  }
  return extents.get(cage) as Extent;
}

/** So many lines side by side have a known total. Less the cages within them, that is the total of the few cells left. */
function leftovers(wanted: Total, count: 1 | 2, [least, most]: [number, number]) {
  return (cages: readonly Clue<number>[], board: Board): Constraints => {
    const side = board.width;
    if (side > LARGEST_SIDE) return [];
    const line = (wanted === "+" ? add : multiply)(range(1, side));
    const whole = count === 1 ? line : wanted === "+" ? 2 * line : line * line;
    const known = cages.map((cage) => extentOf(cage, side)).filter((cage) => cage[wanted] > 0);
    const found: Constraint[] = [];
    for (const axis of ["row", "col"] as const) {
      const spans = known.map(({ row, col }) => (axis === "row" ? row : col));
      for (let first = 0; first + count <= side; first++) {
        const beyond = ~((2 * count - 1) << first);
        let left = count * side;
        for (let at = 0; at < known.length; at++) if (!(spans[at] & beyond)) left -= known[at].cells.length;
        if (left < least || left > most || left === count * side) continue;
        const inside = known.filter((_, at) => !(spans[at] & beyond));
        const totals = inside.map((cage) => cage[wanted]);
        const value = wanted === "+" ? whole - add(totals) : whole / multiply(totals);
        if (!Number.isInteger(value)) continue;
        const rest: Cell[] = [];
        for (const cell of board.cells)
          if (!((beyond >> cell[axis]) & 1) && !inside.some(({ cells }) => cells.includes(cell))) rest.push(cell);
        const word = axis === "row" ? "row" : "column";
        const lines = count === 1 ? `${word} ${first + 1}` : `${word}s ${first + 1} and ${first + 2}`;
        const says = `${lines} must ${TASKS[wanted]} ${whole}, so ${board.nameOf(rest)} must ${left === 1 ? "hold" : TASKS[wanted]} ${value}`;
        found.push(wanted === "+" ? sum(rest, value, { says }) : product(rest, value, says));
      }
    }
    return found;
  };
}

const cages = clue<number>({
  id: "cages",
  rule: "The numbers in an outlined cage make its clue by its sign. For − and ÷, start with the largest. Where there is no sign, any of +, −, × and ÷ may be meant. A number may repeat in a cage.",
  at: places.cage({ cells: [1, 5], operations: { "+": "+", "-": "−", "*": "×", "/": "÷" } }),
  read: (held, { operation }) => Math.ceil(valueOf((operation as Operation | null) ?? "+", held)),
  means: meaningOf,
  called: { medium: "cage-combinations", hard: "cage-cases" },
  jointly: [
    { id: "line-sum", level: "medium", means: leftovers("+", 1, [1, 2]) },
    { id: "line-product", level: "hard", means: leftovers("*", 1, [1, 3]) },
    {
      id: "leftover-sum",
      level: "hard",
      means: (...all) => [leftovers("+", 1, [3, 3])(...all), leftovers("+", 2, [1, 3])(...all)],
    },
  ],
});

const CHOSEN: Record<string, Operation[]> = {};

function operationsOf({ options }: Order): Operation[] {
  const names = String(options.operations);
  if (names === "hidden") return ALL;
  return (CHOSEN[names] ??= names.split(",").map((name) => NAMES[name as keyof typeof NAMES]));
}

/** Differences and quotients are for pairs alone. */
const takesLargeCages = (order: Order): boolean => operationsOf(order).some((each) => each === "+" || each === "*");

/** How often each operation is chosen where it fits. Few pairs have a quotient, so those mostly show it. */
const WEIGHTS = { "+": 3, "-": 4, "*": 3, "/": 9 };

function cage(held: number[], random: Random, order: Order): { operation: Operation | null; value: number } | null {
  if (held.length === 1) return { operation: null, value: held[0] };
  const fitting = operationsOf(order).filter(
    (each) => each === "+" || each === "*" || (held.length === 2 && Number.isInteger(valueOf(each, held))),
  );
  if (fitting.length === 0) return null;
  const operation = fitting[random.weighted(fitting.map((each) => WEIGHTS[each]))];
  return { operation: order.options.operations === "hidden" ? null : operation, value: valueOf(operation, held) };
}

/** By level, how often a cage has 1 cell, 2 cells and so on. */
const SIZES = { easy: [10, 70, 20, 2], medium: [3, 55, 35, 8], hard: [1, 42, 38, 17, 2], expert: [1, 36, 38, 22, 3] };

/** Keen lists the sides between cells along the rows, and then along the columns. */
function sidesOf({ width }: Size): [number, number][] {
  const along = range(0, width * (width - 1) - 1).map((side) => [Math.floor(side / (width - 1)), side % (width - 1)]);
  return [1, width].flatMap((step) =>
    along.map(([line, at]): [number, number] => [
      (line * width) / step + at * step,
      (line * width) / step + (at + 1) * step,
    ]),
  );
}

/** Each passes so many open sides and then has a wall. The last wall lies past the last side. */
const PASSES = "_abcdefghijklmnopqrstuvwx";
const LETTERS = { "+": "a", "-": "s", "*": "m", "/": "d" };

function readKeen(text: string, size: Size): CalcudokuClues {
  const [, walls, clues] = /^((?:[_a-x](?:[1-9]\d{0,2})?)+),((?:[asmd]\d{1,9})+)$/.exec(text) ?? [];
  if (!walls || size.width > 9) throw new Error("it is not Keen's walls, a comma and its clues");
  const codes = walls.replace(/(\D)(\d+)/g, (_, code, count) => code.repeat(Number(count)));
  const isOpen = [...codes].flatMap((code) => [...range(1, PASSES.indexOf(code)).map(() => true), false]);
  const sides = sidesOf(size);
  if (isOpen.length !== sides.length + 1) throw new Error("its walls do not fit the board");
  // A cage goes by its first cell.
  let heads = range(0, size.width * size.width - 1);
  for (const side of sides.filter((_, at) => isOpen[at])) {
    const joined = side.map((cell) => heads[cell]);
    heads = heads.map((head) => (joined.includes(head) ? Math.min(...joined) : head));
  }
  const [firsts, texts] = [[...new Set(heads)], clues.match(/\D\d+/g) as string[]];
  if (firsts.length !== texts.length) throw new Error(`it has ${texts.length} clues for ${firsts.length} cages`);
  return {
    cages: firsts.map((first, at) => {
      const cells = heads.flatMap((head, cell): Point[] =>
        head === first ? [[Math.floor(cell / size.width), cell % size.width]] : [],
      );
      const operation = ALL.find((each) => LETTERS[each] === texts[at][0]) as Operation;
      return { cells, operation: cells.length > 1 ? operation : null, value: Number(texts[at].slice(1)) };
    }),
  };
}

function writeKeen(clues: CalcudokuClues, size: Size): string {
  const owners: number[] = [];
  clues.cages.forEach(({ cells }, at) => cells.forEach(([row, col]) => (owners[row * size.width + col] = at)));
  if (owners.filter(() => true).length < size.width * size.width) throw new Error("it needs every cell in a cage");
  const texts = [...new Set(owners)].map((at) => {
    const { cells, operation, value } = clues.cages[at];
    if (value < 0) throw new Error("it has no clues below 0");
    if (cells.length === 1) return `a${value}`;
    if (operation === null) throw new Error("it needs an operation for every cage");
    if (cells.length > 2 && "-/".includes(operation))
      throw new Error("it subtracts and divides only in cages of two cells");
    return `${LETTERS[operation]}${value}`;
  });
  const sides = sidesOf(size).map(([cell, other]) => (owners[cell] === owners[other] ? " " : "|"));
  const codes = sides
    .join("")
    .split("|")
    .map(({ length }) => PASSES[length] ?? "?");
  if (codes.includes("?")) throw new Error("it has no code for cages as long as these");
  return `${codes.join("").replace(/(.)\1{2,}/g, (run, code) => `${code}${run.length}`)},${texts.join("")}`;
}

export const calcudoku = defineGenre({
  id: "calcudoku",
  name: "Calcudoku",
  aliases: ["kenken", "mathdoku", "keen"],
  sizes: { from: 3, to: 9, usual: 6, square: true },
  answer: digits(),
  options: [
    {
      name: "operations",
      description: "which operations the cages have, or hidden for all four without their signs",
      type: "list",
      choices: ["add", "subtract", "multiply", "divide", "hidden"],
      usual: ["add", "subtract", "multiply", "divide"],
    },
  ],
  refuse: ({ operations }) =>
    /hidden,|,hidden/.test(`${operations}`) ? "hidden operations are all four, so name no other" : null,
  always: [
    { id: "latin", rule: "No number comes twice in a row or a column.", means: (board) => board.lines.map(distinct) },
  ],
  clues: [cages],
  // Such small numbers without signs count the shaded cells of a heyawake.
  unlikely: (_, all) => all.every(({ operation, value, cells }) => !operation && 2 * Number(value) <= cells.length + 1),
  links: { tatham: { game: "keen", sides: [3, 9], ignores: "m", body: { read: readKeen, write: writeKeen } } },
  make: {
    cage,
    cageSizes: ({ width }, order) => SIZES[order.level].slice(0, takesLargeCages(order) ? Math.max(width - 1, 3) : 2),
    flaws(cut) {
      const { regions, level, board } = cut;
      const singles = regions.filter(({ length }) => length === 1).length;
      const most = Math.max(
        Math.floor(((level === "easy" || level === "medium" ? 3 : 1) * board.cells.length) / 36),
        1,
      );
      // Pairs alone leave cells over, and too much open without them.
      return takesLargeCages(cut) ? Math.max(singles - most, 0) : 0;
    },
    scores: [3.6, 5.1, 7.3, 10.4],
    // Each round of a what-if goes through a cage's ways again, which is as much work as a hard technique.
    whatIfs: { medium: 0, hard: 0, cost: 8 },
    good(puzzle) {
      const shown = new Set(puzzle.clues("cages").map(({ operation }) => operation));
      const asked = puzzle.options.operations === "hidden" ? [] : operationsOf(puzzle);
      return asked.filter((each) => shown.has(each)).length >= Math.min(asked.length, puzzle.board.width - 1);
    },
  },
});
