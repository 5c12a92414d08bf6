import { count, defineGenre, range, symbols, type Cell, type Cut, type Stall } from "../kit/index.js";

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

/** Some cells, as the bits of a number for each row. */
type Cells = number[];

const lowest = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The rows and columns of a board as `Cells`, and sets of them as bits: each alone, two side by side, and any. */
function linesOf(side: number): { lines: Cells[]; sets: number[][] } {
  const [each, all] = [range(0, side - 1), (1 << side) - 1];
  return {
    lines: each.flatMap((line) => [each.map((row) => (row === line ? all : 0)), each.map(() => 1 << line)]),
    sets: [each.map((line) => 1 << line), each.slice(1).map((line) => 3 << (line - 1)), range(1, all >> 1)],
  };
}
const linesBySide: ReturnType<typeof linesOf>[] = [];

/** Crosses cells out as the levels do, a hundred times as fast as a board is stated for the deducer. */
class Sweep {
  readonly left: Cells;
  readonly stalls: Stall[] = [];
  private readonly colours: Cells[];
  /** The colours and lines that still lack their queen. */
  private readonly units: Cells[];

  constructor(
    private readonly owners: readonly number[],
    private readonly side: number,
    level: Cut["level"],
  ) {
    const { lines, sets } = (linesBySide[side] ??= linesOf(side));
    const left = (this.left = sets[0].map(() => (1 << side) - 1));
    this.colours = left.map(() => left.map(() => 0));
    owners.forEach((colour, cell) => (this.colours[colour][Math.floor(cell / side)] |= 1 << (cell % side)));
    this.units = this.colours.concat(lines);
    for (let needed = 0; needed < 3;) {
      while (this.exclude(true) || this.count(sets[0]));
      const open: number[] = [];
      let entries = 0;
      left.forEach((bits, row) => {
        if (bits & (bits - 1)) for (; bits; bits &= bits - 1) open.push(row * side + lowest(bits));
        else entries++;
      });
      if (open.length === 0) return;
      const isMedium = level !== "easy" && (this.exclude(false) || this.count(sets[1]));
      needed = isMedium ? 1 : level !== "easy" && level !== "medium" && this.count(sets[2]) ? 2 : 3;
      this.stalls.push({ open, entries, level: needed });
    }
  }

  /** Crosses out where a queen would leave a unit no place: at a glance, only by touching up to three. */
  private exclude(atAGlance: boolean): boolean {
    const { left, side, colours, owners, units } = this;
    const common = left.slice();
    let gone = 0;
    for (let index = units.length - 1; index >= 0; index--) {
      const unit = units[index];
      let places = 0;
      for (let row = 0; row < side && places < 4; row++)
        for (let bits = unit[row] & left[row]; bits; bits &= bits - 1) places++;
      if (atAGlance && places > 3) continue;
      if (places === 1) units.splice(index, 1);
      const byTouch = atAGlance && places > 1;
      for (let row = 0; row < side; row++) common[row] = left[row];
      for (let row = 0, any = 1; row < side && any; row++)
        for (let bits = unit[row] & left[row]; bits && any; bits &= bits - 1) {
          const own = bits & -bits;
          const mates = colours[owners[row * side + lowest(bits)]];
          common[row] &= ~own;
          for (let at = (any = 0); at < side; at++) {
            const touched = Math.abs(at - row) > 1 ? 0 : (7 * own) >> 1;
            any |= common[at] &= byTouch ? touched : at === row ? -1 : touched | own | mates[at];
          }
        }
      for (let row = 0; row < side; row++) {
        gone |= common[row];
        left[row] &= ~common[row];
      }
    }
    return gone !== 0;
  }

  /** So many lines hold as many colours: those that lie within them, or all that reach them. */
  private count(sets: readonly number[]): boolean {
    const { left, side, colours } = this;
    const reaches = left.slice();
    let found = false;
    for (let axis = 0; axis < 2; axis++) {
      for (let colour = 0; colour < side; colour++) {
        const cells = colours[colour];
        let reach = 0;
        for (let row = 0; row < side; row++)
          if (cells[row] & left[row]) reach |= axis ? cells[row] & left[row] : 1 << row;
        reaches[colour] = reach;
      }
      for (const set of sets) {
        let size = 0;
        let within = 0;
        let meeting = 0;
        for (let at = 0; at < side; at++) {
          size += (set >> at) & 1;
          if (reaches[at] & set) meeting++;
          if (!(reaches[at] & ~set)) within++;
        }
        if (within === meeting || (within !== size && meeting !== size)) continue;
        const gone = within === size ? set : ~set;
        found = true;
        for (let colour = 0; colour < side; colour++)
          if (reaches[colour] & set && reaches[colour] & ~set)
            for (let row = 0; row < side; row++)
              left[row] &= ~(colours[colour][row] & (axis ? gone : -((gone >> row) & 1)));
      }
    }
    return found;
  }
}

/** A cut's rivals and its stalls are asked for in turn. */
let last: { cut: Cut; sweep: Sweep } | undefined;

function sweepOf(cut: Cut): Sweep {
  const { owners, board, level } = cut;
  if (last?.cut !== cut) last = { cut, sweep: new Sweep(owners, board.width, level) };
  return last.sweep;
}

/** Counting more would take longer than it helps. */
const MOST_RIVALS = 12;

function rivals(cut: Cut): Cell[][] {
  const { board, owners, values } = cut;
  const others: Cell[][] = [];
  const { left, stalls } = sweepOf(cut);
  if (stalls.at(-1)?.level !== 3) return others;
  const own = board.cells.filter(({ index }) => values[index]);
  const order = left.map((bits) => {
    const columns: number[] = [];
    for (; bits; bits &= bits - 1) columns.push(lowest(bits));
    return columns;
  });
  search(order, owners, (columns) => {
    const changed: Cell[] = [];
    for (const queen of own)
      if (queen.col !== columns[queen.row]) changed.push(queen, board.rows[queen.row][columns[queen.row]]);
    return changed.length > 0 && others.push(changed) === MOST_RIVALS;
  });
  return others;
}

/** How many colours in eight may have three cells or fewer. */
const SMALL = { easy: 3, medium: 1, hard: 1, expert: 1 };

// prettier-ignore
const SHOWPIECES = [
  "###", "##/#.", "####", "##/##", "###/#..", "###/.#.", "#.#/###", "###/#../#..", ".#./###/.#.", "###/.#./.#.", "###/###",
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
        board.rows.map(() => random.shuffle(range(0, board.width - 1))),
        colours,
        (columns) => !!(own = columns.map((col, row) => board.rows[row][col])),
      );
      const loose = own.filter(({ index }) => colours[index] < 0).map((queen) => [queen]);
      return own.length > 0
        ? { regions: [...set, ...loose], values: board.cells.map((cell) => Number(own.includes(cell))) }
        : null;
    },
    rivals,
    // All rivals are known, so a cut without any is fit for what-ifs where the sweep ends.
    stalls: (cut) => sweepOf(cut).stalls,
    resistance: { hard: 35, expert: 45 },
    flaws({ regions, level, board }) {
      // A colour of one cell is a given, and one of two or three is nearly so.
      const upTo = (size: number): number => regions.filter(({ length }) => length <= size).length;
      return (
        Math.max(upTo(1) - Number(level === "easy"), 0) +
        Math.max(upTo(3) - Math.ceil((board.width * SMALL[level]) / 8), 0)
      );
    },
    showpieces: (level) => SHOWPIECES.filter((rows) => level === "easy" || rows.split("#").length > 4),
    designs: { quarter: 4, mirrors: 3, half: 1 },
    scores: [3.1, 5.1, 6.3, 7.4],
    hardPlaces: 1,
    whatIfs: { medium: 0, hard: 0, cost: 4 },
  },
});
