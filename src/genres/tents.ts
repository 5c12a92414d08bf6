import {
  clue,
  count,
  defineGenre,
  draw,
  link,
  matching,
  places,
  range,
  spaced,
  symbols,
  when,
  type Board,
  type Cell,
  type Point,
  type Scene,
  type Sitting,
} from "../kit/index.js";

export interface TentsClues {
  trees: Point[];
  rows: (number | null)[];
  columns: (number | null)[];
}

/** An outline from its right half, which runs from the top down. */
function mirrored(...half: Point[]): Point[] {
  return [...half, ...half.toReversed().map(([down, right]): Point => [down, -right])];
}

// prettier-ignore
const FIR = mirrored([-0.41, 0], [-0.13, 0.21], [-0.13, 0.11], [0.07, 0.29], [0.07, 0.17], [0.27, 0.36], [0.27, 0.06], [0.4, 0.06]);
/** Its poles cross at the top, and its door is open. */
// prettier-ignore
const TENT = mirrored([-0.27, 0], [-0.39, 0.07], [-0.36, 0.11], [-0.23, 0.05], [0.32, 0.41], [0.32, 0.14], [-0.02, 0]);
// prettier-ignore
const TUFT: Point[] = [[-0.05, -0.14], [0.13, -0.04], [-0.13, 0], [0.13, 0.04], [-0.05, 0.14]];

const trees = clue({
  id: "trees",
  rule: "Each tree has a tent of its own in a cell that shares a side with it, and there are no other tents. A tent may stand beside other trees too.",
  noun: "tree",
  at: places.cell(),
  letters: "x",
  gives: () => 0,
  together(all, board) {
    const wood = new Set(all.map(({ cell }) => cell));
    const open = board.cells.filter((cell) => !wood.has(cell));
    const owners = all.map(({ name, at, cell }) => ({ name, at, cells: cell.adjacent }));
    return matching(open, 1, owners, { noun: "tree" });
  },
  draw: ({ at }) => draw.glyph(at, "♣", FIR, { tone: "green", rim: "black", name: "tree", letter: "T" }),
  techniques: [
    {
      id: "tree-corner",
      level: "medium",
      means: ({ cell, name }) =>
        cell.around
          .filter((corner) => !cell.adjacent.includes(corner))
          .map((corner) => {
            const beyond = cell.adjacent.filter((place) => !corner.adjacent.includes(place));
            const says = `a tent at ${corner.name} would touch every other place for the tent of ${name}`;
            return when(corner, 1, count(beyond, 1, { least: 1 }, says));
          }),
    },
  ],
});

const counts = clue<number>({
  id: "line-count",
  rule: "A number outside tells how many tents its row or column has.",
  at: places.outside("rows", "columns"),
  values: ({ cells }) => range(0, cells.length),
  means: ({ cells, value }) => count(cells, 1, value),
  techniques: [
    {
      id: "gaps",
      level: "medium",
      means: ({ cells, value }, board) =>
        value > 1 && spaced(cells, 1, value, { says: `the gaps in ${board.nameOf(cells)} must take ${value} tents` }),
    },
    {
      id: "next-line",
      level: "medium",
      means({ cell, cells, value, direction }, board) {
        const [lines, at] = direction === "right" ? [board.rows, cell.row] : [board.columns, cell.col];
        const beside = lines.filter((_, index) => Math.abs(index - at) === 1);
        const says = `a tent here would leave too little room for those of ${board.nameOf(cells)}`;
        return value > 0 && beside.length > 0 && spaced(cells, 1, value, { beside, says });
      },
    },
  ],
});

type Pitch = { tree: Cell; tent: Cell };
/** Some cells, as the bits of each row. One more row and column on every side give each cell its neighbours. */
type Bits = number[];
type Camp = { pitches: Pitch[]; wood: Bits; tents: Bits };
/**
 * The shares of the tents and of the cells that easy's means find, how often they stall after finding a tent, and how
 * many tents must be told because medium's stall too.
 */
type Solve = Record<"early" | "settled" | "stalls" | "told", number>;

const has = (bits: Bits, { row, col }: Cell): boolean => (bits[row + 1] & (2 << col)) !== 0;
const flip = (bits: Bits, { row, col }: Cell): number => (bits[row + 1] ^= 2 << col);
const lastOf = (bits: number): number => 31 - Math.clz32(bits);
const NONE: Bits = range(0, 31).map(() => 0);
const noBits = (rows: number): Bits => NONE.slice(0, rows + 2);

function sizeOf(bits: number): number {
  let size = 0;
  for (; bits !== 0; bits &= bits - 1) size++;
  return size;
}

function turned(bits: Bits, length: number): Bits {
  const columns = noBits(length);
  for (let row = 0; row < bits.length; row++)
    for (let line = bits[row]; line !== 0; line &= line - 1) columns[lastOf(line & -line)] |= 1 << row;
  return columns;
}

/** The cells that `spaced` decides by rows. A gap has room for a tent in every other cell, and an odd one in just one way. */
function cramped(may: Bits, tents: Bits): Bits {
  const told = noBits(may.length - 2);
  for (let row = 1; row < may.length - 1; row++) {
    let spare = -sizeOf(tents[row]);
    let odd = 0;
    for (let rest = may[row]; rest !== 0 && spare < 2; rest &= rest + (rest & -rest)) {
      const gap = rest & ~(rest + (rest & -rest));
      const taken = gap & Math.imul(rest & -rest, 0x55555555);
      spare += sizeOf(taken);
      if (taken & ~(gap >> 1)) odd |= taken;
    }
    if (spare > 1) continue;
    const beside = spare === 0 ? may[row] | (odd << 1) | (odd >> 1) : (odd << 1) & (odd >> 1);
    told[row - 1] |= beside;
    told[row + 1] |= beside;
    if (spare === 0) told[row] |= odd;
  }
  return told;
}

/** Imitates the deducer, only to steer. Each argument is sound, so it need only say which cells it decides. */
class Gauge {
  /** A tree and a tent that are known to be a pair leave all four. */
  private readonly wood: Bits;
  private readonly tents: Bits;
  private readonly found: Bits;
  /** The cells that may have a tent. */
  private readonly may: Bits;
  private entries = 0;
  private steps = 0;

  constructor(
    private readonly board: Board,
    private readonly camp: Camp,
  ) {
    this.wood = camp.wood.slice();
    this.tents = camp.tents.slice();
    this.found = noBits(board.height);
    this.may = noBits(board.height);
    for (let row = board.height; row > 0; row--) this.may[row] = (2 << board.width) - 2 - this.wood[row];
  }

  /** It stops at the first stall after which the solve so far `isHopeless`. */
  solve(isHopeless: (solve: Solve) => boolean): Solve {
    const { may, found, tents } = this;
    const { length } = this.camp.pitches;
    const solve = { early: 1, settled: 1, stalls: 0, told: 0 };
    for (let stalledAt = -1; this.entries < length;) {
      const before = this.steps;
      this.lookEasily();
      if (this.steps > before) continue;
      if (stalledAt < this.entries && solve.stalls++ === 0) {
        let open = 0;
        for (let row = 1; row < may.length; row++) open += sizeOf(may[row] & ~found[row]);
        solve.early = this.entries / length;
        solve.settled = 1 - open / (this.board.cells.length - length);
      }
      if (isHopeless(solve)) break;
      this.lookHarder();
      if (this.steps === before) {
        const row = tents.findIndex((line, at) => line !== found[at]);
        this.settle(row, 1 << lastOf(tents[row] & ~found[row]));
        solve.told++;
        if (isHopeless(solve)) break;
      }
      stalledAt = this.entries;
    }
    return solve;
  }

  private lookEasily(): void {
    const { wood, tents, found, may } = this;
    let withTent = 0;
    let withBlank = 0;
    for (let row = 1; row < may.length - 1; row++) {
      withTent |= tents[row] & ~found[row];
      withBlank |= may[row] & ~tents[row];
    }
    for (let row = 1; row < may.length - 1; row++) {
      if ((may[row] | wood[row]) === 0) continue;
      const owned = wood[row - 1] | wood[row + 1] | (wood[row] << 1) | (wood[row] >> 1);
      const decided = found[row] === tents[row] || may[row] === tents[row] ? ~0 : ~(owned & withTent & withBlank);
      if (decided & may[row] & ~found[row]) this.settle(row, decided);
      for (let lone; (lone = lonely(wood, may, row) | (found[row] && lonely(found, wood, row)));)
        this.pairOff(row - 1, lastOf(lone) - 1);
    }
  }

  private lookHarder(): void {
    const { wood, tents, may } = this;
    const { width, height } = this.board;
    const across = cramped(may, tents);
    const down = turned(cramped(turned(may, width), turned(tents, width)), height);
    // The corner between a tree's last two places.
    for (let row = 1; row <= height; row++) {
      const bent = wood[row] & (may[row - 1] ^ may[row + 1]) & ((may[row] << 1) ^ (may[row] >> 1));
      for (let near = row - 1; near <= row + 1 && bent !== 0; near += 2)
        across[near] |= may[row] & (((bent & may[near]) >> 1) | ((bent & may[near]) << 1));
    }
    for (let row = 1; row <= height; row++) this.settle(row, across[row] | down[row]);
  }

  /** The tree or the tent in this cell has one partner left. */
  private pairOff(row: number, col: number): void {
    const { pitches } = this.camp;
    const cell = this.board.rows[row][col];
    let at = 0;
    while (pitches[at].tree !== cell && pitches[at].tent !== cell) at++;
    const { tree, tent } = pitches[at];
    this.settle(tent.row + 1, 2 << tent.col);
    flip(this.may, tent);
    flip(this.found, tent);
    flip(this.tents, tent);
    flip(this.wood, tree);
    this.steps++;
  }

  private settle(row: number, cells: number): void {
    const { may, found } = this;
    if ((cells &= may[row] & ~found[row]) === 0) return;
    const own = cells & this.tents[row];
    for (let near = row - 1; near <= row + 1; near++) may[near] &= ~(own | (own << 1) | (own >> 1));
    may[row] = (may[row] & ~cells) | (found[row] |= own);
    this.entries += sizeOf(own);
    this.steps++;
  }
}

/** Those of a row's `own` that have fewer than two of the `others` beside them. */
function lonely(own: Bits, others: Bits, row: number): number {
  const up = others[row - 1];
  const down = others[row + 1];
  const left = others[row] << 1;
  const right = others[row] >> 1;
  return own[row] & ~((up & down) | (left & right) | ((up | down) & (left | right)));
}

/** How many moves of a tent round its tree another such move makes up for, in all counts. Most ambiguous camps have some. */
function swapsIn({ pitches, wood, tents }: Camp): number {
  const moves = pitches.flatMap(({ tree, tent: from }) =>
    tree.adjacent.filter((to) => !has(tents, to) && !has(wood, to)).map((to) => ({ from, to })),
  );
  type Move = (typeof moves)[number];
  const keeps = (one: Move, other: Move, axis: "row" | "col"): boolean =>
    (1 << one.to[axis]) + (1 << other.to[axis]) === (1 << one.from[axis]) + (1 << other.from[axis]);
  const hasRoom = ({ from, to }: Move, other: Move): boolean =>
    to.around.every((cell) => cell !== other.to && (!has(tents, cell) || cell === from || cell === other.from));
  const undoes = (a: Move, b: Move): boolean =>
    a.from !== b.from && keeps(a, b, "row") && keeps(a, b, "col") && hasRoom(a, b) && hasRoom(b, a);
  return moves.filter((one) => moves.some((other) => undoes(one, other))).length;
}

/**
 * Nearly all camps are easy or ambiguous. A harder one stalls easy's means early, and again later. Beyond the `worst`
 * that is of interest, the figure may fall short.
 */
function misfitOf(board: Board, { level }: Sitting, camp: Camp, worst: number): number {
  const swaps = level === "hard" || level === "expert" ? swapsIn(camp) : 0;
  if (swaps > 0) return camp.pitches.length + swaps;
  const gauge = new Gauge(board, camp);
  if (level === "easy") return gauge.solve(({ stalls }) => stalls > worst).stalls;
  if (level === "expert") return Number(gauge.solve(({ told }) => told > 0).told === 0) / 4;
  /** This part never falls as a solve goes on. */
  const soFar = ({ early, settled, told }: Solve): number =>
    (level === "medium" ? told / 4 : 0) + Math.max(early - 0.2, board.cells.length >= 100 ? settled - 0.48 : 0, 0);
  const solve = gauge.solve((part) => soFar(part) > worst);
  const lacks = Math.max(Math.min(Math.floor(camp.pitches.length / 6), 2) - solve.stalls, 0);
  if (level === "medium") return soFar(solve) + lacks / 4;
  // A line that is empty, or nearly as full as it can be, gives medium's means a start.
  const telling = board.lines.filter((line) => {
    const tents = line.filter((cell) => has(camp.tents, cell)).length;
    return tents === 0 || tents >= 0.4 * line.length;
  });
  const excess = Math.max(telling.length - Math.floor(board.lines.length / 11), 0);
  return Number(solve.told === 0) / 4 + soFar(solve) + lacks / 4 + excess / 10;
}

function toggle({ wood, tents }: Camp, { tree, tent }: Pitch): void {
  flip(wood, tree);
  flip(tents, tent);
}

/** The cells of a row, counted from 0, where a new tent could stand. It may have bits beyond the board. */
function openIn({ wood, tents }: Camp, row: number): number {
  const near = tents[row] | tents[row + 1] | tents[row + 2];
  return ~(near | (near << 1) | (near >> 1) | wood[row + 1]);
}

/** False if there is no room for it and a tent. */
function plant(camp: Camp, tree: Cell, random: Sitting["random"]): boolean {
  if (has(camp.wood, tree)) return false;
  const { adjacent } = tree;
  let sites = 0;
  for (let at = 0; at < adjacent.length; at++)
    if (openIn(camp, adjacent[at].row) & (2 << adjacent[at].col)) sites |= 1 << at;
  if (sites === 0) return false;
  for (let skipped = random.below(sizeOf(sites)); skipped > 0; skipped--) sites &= sites - 1;
  toggle(camp, (camp.pitches[camp.pitches.length] = { tree, tent: adjacent[lastOf(sites & -sites)] }));
  return true;
}

/** Plants trees, each with its tent, until a camp has enough. Null if it suits the level less than the `worst`. */
function planted(board: Board, sitting: Sitting, camp: Camp, worst = Infinity): Scene | null {
  const { random, images } = sitting;
  const { pitches } = camp;
  const wanted = Math.round(board.cells.length / 5);
  const open: Cell[] = [];
  for (let row = 0; row < board.height; row++)
    for (let line = (openIn(camp, row) >> 1) & ((1 << board.width) - 1); line !== 0; line &= line - 1)
      open.push(board.rows[row][lastOf(line & -line)]);
  for (let tries = 3 * open.length; tries > 0 && pitches.length < wanted; tries--) {
    const { length } = pitches;
    const trees = images(random.pick(random.pick(open).adjacent));
    if (length + trees.length > wanted) continue;
    let at = 0;
    while (at < trees.length && plant(camp, trees[at], random)) at++;
    while (at < trees.length && pitches.length > length) toggle(camp, pitches.pop() as Pitch);
  }
  if (pitches.length < Math.round(0.175 * board.cells.length)) return null;
  const misfit = misfitOf(board, sitting, camp, worst);
  if (misfit > worst) return null;
  const changed = (near: Cell): Scene | null => {
    const felled = noBits(board.height);
    // Small changes mostly leave a camp as far from medium as it was.
    const reach = misfit > 0 && sitting.level === "medium" ? 2 : 1;
    const patch = (2 << (2 * reach)) - 1;
    for (const { row, col } of images(near))
      for (let at = Math.max(row - reach, 0); at <= row + reach && at < board.height; at++)
        felled[at + 1] |= (patch << col) >> (reach - 1);
    const rest: Camp = { pitches: [], wood: camp.wood.slice(), tents: camp.tents.slice() };
    for (const pitch of pitches)
      if (has(felled, pitch.tree)) toggle(rest, pitch);
      else rest.pitches.push(pitch);
    return rest.pitches.length < pitches.length ? planted(board, sitting, rest, misfit) : null;
  };
  const clues = { trees: pitches.map(({ tree }) => tree) };
  return { filled: pitches.map(({ tent }) => tent), clues, misfit, changed };
}

export const tents = defineGenre({
  id: "tents",
  name: "Tents",
  sizes: { from: 6, to: 20, usual: 10 },
  answer: symbols({ noun: "tent", glyph: "▲", letter: "A", penpa: { composite: "tents", check: "tent", code: "2F" } }),
  task: "Put tents in some of the cells that have no tree.",
  always: [
    {
      id: "apart",
      rule: "Tents never touch, not even at a corner.",
      means: (board) => board.cells.map((cell) => when(cell, 1, count(cell.around, 1, 0, "tents never touch"))),
    },
  ],
  clues: [trees, counts],
  draw: (_, { cells }) => [
    cells(1).map(({ at }) => draw.glyph(at, "", TENT, { tone: "answer", name: null })),
    cells(0).map(({ at }) => [
      draw.square(at, { size: 1, tone: "lime", layer: "ground", name: null, sign: "" }),
      draw.glyph(at, "", TUFT, { tone: null, rim: "faint", name: null }),
    ]),
  ],
  play: { drawn: [0, 1], blank: "grass" },
  links: {
    puzzlink: { names: ["tents"], body: [link.numbers("columns", "rows"), link.spots("trees")] },
    tatham: { game: "tents", sides: [4, Infinity], body: [link.steps("trees"), link.commas("columns", "rows")] },
    penpa: { "♣": [1, "tents"] },
  },
  make: {
    compose: (board, sitting) =>
      planted(board, sitting, { pitches: [], wood: noBits(board.height), tents: noBits(board.height) }),
    designs: { half: 4, mirror: 1 },
    scores: [3.2, 4.4, 5.7, 9],
    keep: { easy: 100, medium: 100, hard: 100, expert: 50 },
    whatIfs: { medium: 0, hard: 3 },
  },
});
