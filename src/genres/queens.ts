import { count, defineGenre, range, symbols, type Cell, type Cut, type Random } from "../kit/index.js";

export interface QueensClues {
  /** Each cell's colour. */
  regions: number[][];
}

/**
 * Goes through the ways to place the queens, each as a column for every row, until `found` says that it has enough.
 * `colours` is each cell's, or -1 for one that may be any. Sets of columns and of colours are bits.
 */
function search(order: readonly number[][], colours: readonly number[], found: (columns: number[]) => boolean): void {
  const side = order.length;
  // A colour must have its queen by its last row.
  const due = order.map(() => 0);
  for (let cell = colours.length - 1, seen = 0; cell >= 0; cell--) {
    const colour = colours[cell] < 0 ? 0 : 1 << colours[cell];
    due[Math.floor(cell / side)] |= colour & ~seen;
    seen |= colour;
  }
  const columns: number[] = [];
  const place = (row: number, taken: number, used: number): boolean => {
    if (row === side) return found(columns);
    for (const col of order[row]) {
      const colour = colours[row * side + col] < 0 ? 0 : 1 << colours[row * side + col];
      if (taken & (1 << col) || used & colour || due[row] & ~(used | colour)) continue;
      if (row > 0 && Math.abs(col - columns[row - 1]) < 2) continue;
      columns[row] = col;
      if (place(row + 1, taken | (1 << col), used | colour)) return true;
    }
    return false;
  };
  place(0, 0, 0);
}

const orderOf = (side: number, random?: Random): number[][] => {
  const columns = range(0, side - 1);
  return columns.map(() => random?.shuffle([...columns]) ?? columns);
};

/** Counting more would take longer than it helps. */
const MOST_RIVALS = 12;

function rivals({ board, owners, values }: Cut): Cell[][] {
  const own = board.rows.map((row) => row.find(({ index }) => values[index]) as Cell);
  const others: Cell[][] = [];
  search(orderOf(board.width), owners, (columns) => {
    const changed: Cell[] = [];
    for (const queen of own)
      if (queen.col !== columns[queen.row]) changed.push(queen, board.rows[queen.row][columns[queen.row]]);
    return changed.length > 0 && others.push(changed) === MOST_RIVALS;
  });
  return others;
}

/** How many cells are left once every cell is crossed where a queen would leave a row, a column or a colour no place. */
function resistance({ board: { width }, owners }: Cut): number {
  // Each unit's cells that are left, as the bits of a number for each row. Rows and columns come after the colours.
  const units = range(1, 3 * width).map(() => new Array<number>(width).fill(0));
  const flip = (cell: number): void => {
    const [row, col] = [Math.floor(cell / width), cell % width];
    for (const unit of [owners[cell], width + row, 2 * width + col]) units[unit][row] ^= 1 << col;
  };
  const empties = (cell: number): boolean => {
    const [row, col] = [Math.floor(cell / width), cell % width];
    const near = (7 << col) >> 1;
    return units.some((rows, unit) => {
      if (rows[row] & (1 << col)) return false;
      for (let at = 0; at < width; at++) {
        const mates = unit < width ? 0 : units[owners[cell]][at];
        if (at !== row && rows[at] & ~(mates | (Math.abs(at - row) === 1 ? near : 1 << col))) return false;
      }
      return true;
    });
  };
  let left = range(0, owners.length - 1);
  left.forEach(flip);
  for (let count = Infinity; left.length < count;) {
    count = left.length;
    left = left.filter((cell) => !empties(cell) || flip(cell));
  }
  return left.length;
}

/** Few boards are hard by chance. These many cells in a hundred must be left after that. */
const RESISTANCE = { easy: 0, medium: 0, hard: 35, expert: 55 };
/** How many colours in eight may have three cells or fewer. */
const SMALL = { easy: 3, medium: 1, hard: 1, expert: 1 };

// prettier-ignore
const SHOWPIECES = [
  "###", "##/#.", "####", "##/##", "###/#..", "###/.#.", "##./.##", "#.#/###", "###/#../#..", ".#./###/.#.", "###/.#./.#.", "###/###",
];

export const queens = defineGenre({
  id: "queens",
  name: "Queens",
  sizes: { from: 5, to: 11, usual: 8, square: true },
  answer: symbols({
    noun: "queen",
    glyph: "♛",
    crossesFirst: true,
    penpa: { composite: "star", check: "star", code: "1E" },
  }),
  regions: {
    least: 1,
    most: ({ width }) => Math.ceil((width * width) / 3) + 1,
    count: ({ width }) => width,
    coloured: true,
    split: true,
  },
  always: [
    {
      id: "one-per-line",
      rule: "Each row and each column has exactly one queen.",
      means: (board) => board.lines.map((line) => count(line, 1, 1)),
    },
    {
      id: "one-per-colour",
      rule: "So has each colour, which is an outlined region.",
      means: (board) => board.regions.map((region) => count(region, 1, 1)),
    },
    {
      id: "no-touch",
      rule: "No two queens touch, not even at a corner. Further apart, they may share a diagonal.",
      means: (board) => board.blocks(2, 2).map((block) => count(block, 1, { most: 1 }, "queens never touch")),
    },
  ],
  make: {
    cut(board, random, { set }) {
      const colours = board.cells.map((cell) => set.findIndex((region) => region.includes(cell)));
      let own: Cell[] = [];
      search(
        orderOf(board.width, random),
        colours,
        (columns) => !!(own = columns.map((col, row) => board.rows[row][col])),
      );
      const loose = own.filter(({ index }) => colours[index] < 0).map((queen) => [queen]);
      return own.length > 0
        ? { regions: [...set, ...loose], values: board.cells.map((cell) => Number(own.includes(cell))) }
        : null;
    },
    rivals,
    flaws(cut) {
      const { regions, level, board } = cut;
      const lack = RESISTANCE[level] && (RESISTANCE[level] * board.cells.length) / 100 - resistance(cut);
      // A colour of one cell is a given, and one of two or three is nearly so.
      const upTo = (size: number): number => regions.filter(({ length }) => length <= size).length;
      return (
        Math.max(upTo(1) - Number(level === "easy"), 0) +
        Math.max(upTo(3) - Math.ceil((board.width * SMALL[level]) / 8), 0) +
        Math.ceil(Math.max(lack, 0) / 4)
      );
    },
    showpieces: (level) => SHOWPIECES.filter((rows) => level === "easy" || rows.split("#").length > 4),
    scores: [3.4, 5.1, 5.7, 6.4],
    hardPlaces: 1,
    whatIfs: { medium: 0, hard: 0 },
  },
});
