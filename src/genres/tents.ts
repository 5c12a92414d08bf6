import {
  clue,
  count,
  cramped,
  defineGenre,
  draw,
  flip,
  has,
  lastOf,
  link,
  lonely,
  matching,
  noBits,
  places,
  range,
  sizeOf,
  spaced,
  symbols,
  turned,
  when,
  type Bits,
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
type Camp = { pitches: Pitch[]; wood: Bits; tents: Bits };
type Solve = Record<"early" | "settled" | "stalls" | "told", number>;

/**
 * Imitates the deducer, only to steer. It gives the shares of the tents and of the cells that easy's means find, how
 * often they stall after finding a tent, and how many tents it must be told because medium's stall too.
 */
function gauged({ width, height }: Board, camp: Camp, isEnough: (soFar: Solve) => boolean): Solve {
  const { length } = camp.pitches;
  const [wood, tents, found, may] = [camp.wood.slice(), camp.tents.slice(), noBits(height), noBits(height)];
  for (let row = 1; row <= height; row++) may[row] = (2 << width) - 2 - wood[row];
  const pitchAt = new Array<Pitch>(width * height);
  for (const pitch of camp.pitches) pitchAt[pitch.tree.index] = pitchAt[pitch.tent.index] = pitch;
  const solve = { early: 1, settled: 1, stalls: 0, told: 0 };
  let [entries, stalledAt, steps] = [0, -1, 0];
  /** Each argument is sound, so it need only say which cells it decides. */
  const settle = (row: number, cells: number): void => {
    if ((cells &= may[row] & ~found[row]) === 0) return;
    const own = cells & tents[row];
    for (let near = row - 1; near <= row + 1; near++) may[near] &= ~(own | (own << 1) | (own >> 1));
    may[row] = (may[row] & ~cells) | (found[row] |= own);
    entries += sizeOf(own);
    steps++;
  };
  for (let before = 0; entries < length; before = steps) {
    let [withTent, withBlank] = [0, 0];
    for (let row = 1; row <= height; row++) {
      withTent |= tents[row] & ~found[row];
      withBlank |= may[row] & ~tents[row];
    }
    for (let row = 1; row <= height; row++) {
      const owned = wood[row - 1] | wood[row + 1] | (wood[row] << 1) | (wood[row] >> 1);
      const decided = found[row] === tents[row] || may[row] === tents[row] ? ~0 : ~(owned & withTent & withBlank);
      if (decided & may[row] & ~found[row]) settle(row, decided);
      // A tree or a tent with one partner left makes a pair, which leaves the board.
      for (let lone; (lone = lonely(wood, may, row) | lonely(found, wood, row)); steps++) {
        const { tree, tent } = pitchAt[width * (row - 1) + lastOf(lone) - 1];
        settle(tent.row + 1, 2 << tent.col);
        flip(may, tent);
        flip(found, tent);
        flip(tents, tent);
        flip(wood, tree);
      }
    }
    if (steps > before) continue;
    if (stalledAt < entries && solve.stalls++ === 0) {
      const open = may.reduce((sum, line, row) => sum + sizeOf(line & ~found[row]), 0);
      [solve.early, solve.settled] = [entries / length, 1 - open / (width * height - length)];
    }
    const [across, down] = [cramped(may, tents), turned(cramped(turned(may, width), turned(tents, width)), height)];
    // The corner between a tree's last two places.
    for (let row = 1; row <= height; row++) {
      const bent = wood[row] & (may[row - 1] ^ may[row + 1]) & ((may[row] << 1) ^ (may[row] >> 1));
      for (let near = row - 1; near <= row + 1; near += 2)
        across[near] |= may[row] & (((bent & may[near]) >> 1) | ((bent & may[near]) << 1));
    }
    for (let row = 1; row <= height; row++) settle(row, across[row] | down[row]);
    if (steps === before) {
      const row = tents.findIndex((line, at) => line !== found[at]);
      settle(row, 1 << lastOf(tents[row] & ~found[row]));
      solve.told++;
    }
    if (isEnough(solve)) break;
    stalledAt = entries;
  }
  return solve;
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

/** Nearly all camps are easy or ambiguous. A harder one stalls easy's means early, and again later. It is exact up to the `worst`. */
function misfitOf(board: Board, { level }: Sitting, camp: Camp, worst: number): number {
  const swaps = level === "hard" || level === "expert" ? swapsIn(camp) : 0;
  if (swaps > 0) return camp.pitches.length + swaps;
  if (level === "easy") return gauged(board, camp, ({ stalls }) => stalls > worst).stalls;
  if (level === "expert") return Number(gauged(board, camp, ({ told }) => told > 0).told === 0) / 4;
  const sure = ({ early, settled, told }: Solve): number =>
    (level === "medium" ? told / 4 : 0) + Math.max(early - 0.2, board.cells.length >= 100 ? settled - 0.48 : 0, 0);
  const solve = gauged(board, camp, (soFar) => sure(soFar) > worst);
  const lacks = Math.max(Math.min(Math.floor(camp.pitches.length / 6), 2) - solve.stalls, 0);
  if (level === "medium") return sure(solve) + lacks / 4;
  // A line that is empty, or nearly as full as it can be, gives medium's means a start.
  const shares = board.lines.map((line) => line.filter((cell) => has(camp.tents, cell)).length / line.length);
  const telling = shares.filter((share) => share === 0 || share >= 0.4).length - Math.floor(shares.length / 11);
  return Number(solve.told === 0) / 4 + sure(solve) + lacks / 4 + Math.max(telling, 0) / 10;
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
  const { adjacent } = tree;
  let sites = 0;
  for (let at = 0; at < adjacent.length; at++)
    if (openIn(camp, adjacent[at].row) & (2 << adjacent[at].col)) sites |= 1 << at;
  if (sites === 0 || has(camp.wood, tree)) return false;
  for (let skipped = random.below(sizeOf(sites)); skipped > 0; skipped--) sites &= sites - 1;
  toggle(camp, (camp.pitches[camp.pitches.length] = { tree, tent: adjacent[lastOf(sites & -sites)] }));
  return true;
}

/** Plants trees, each with its tent, until a camp has enough. Null if it suits the level less than the `worst`. */
function planted(board: Board, sitting: Sitting, camp: Camp, worst = Infinity): Scene | null {
  const [{ random, images }, { pitches }] = [sitting, camp];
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
