import {
  clue,
  count,
  defineGenre,
  draw,
  link,
  matching,
  places,
  range,
  sequence,
  symbols,
  when,
  type Board,
  type Cell,
  type Clue,
  type Constraint,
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
    const open = (cells: readonly Cell[]): Cell[] => cells.filter((cell) => !wood.has(cell));
    const owners = all.map(({ name, at, cell }) => ({ name, at, cells: open(cell.adjacent) }));
    return matching(open(board.cells), 1, owners, { noun: "tree" });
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

/** A line's tents keep apart, and so do those of the line `beside` it if there is one. */
function spacedOut({ cells, value }: Clue<number>, says: string, beside: readonly Cell[] = []): Constraint {
  const step = beside.length > 0 ? 2 : 1;
  return sequence(
    cells.flatMap((cell, index) => [cell, ...beside.slice(index, index + 1)]),
    {
      start: { tents: 0, wait: 0 },
      next({ tents, wait }, isTent, index) {
        const own = index % step === 0;
        if (!isTent) return { tents, wait: Math.max(wait - 1, 0) };
        return wait > 0 || (own && tents === value)
          ? null
          : { tents: tents + Number(own), wait: 2 * step - (own ? 1 : 2) };
      },
      accepts: ({ tents }) => tents === value,
      key: `spaced out ${step} ${value}`,
    },
    says,
  );
}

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
      means: (line, board) =>
        line.value > 1 && spacedOut(line, `the gaps in ${board.nameOf(line.cells)} must take ${line.value} tents`),
    },
    {
      id: "next-line",
      level: "medium",
      means: (line, board) =>
        [-1, 1].map((way) => {
          const [rows, cols] = line.direction === "right" ? [way, 0] : [0, way];
          const beside = line.cells.flatMap((cell) => cell.offset(rows, cols) ?? []);
          const says = `a tent here would leave too little room for those of ${board.nameOf(line.cells)}`;
          return line.value > 0 && beside.length > 0 && spacedOut(line, says, beside);
        }),
    },
  ],
});

interface Pitch {
  tree: Cell;
  tent: Cell;
}

/**
 * The shares of the tents and of the cells that easy's means have settled each time they stall, and are given one more
 * tent. This is far quicker than a solver, which spends its time on a model.
 */
function stallsAtEasy({ cells, lines }: Board, pitches: readonly Pitch[]): number[][] {
  const tents = new Set(pitches.map(({ tent }) => tent));
  const wood = new Set(pitches.map(({ tree }) => tree));
  const open = new Set(cells.filter((cell) => !wood.has(cell)));
  const [found, unpaired] = [new Set<Cell>(), new Set<Cell>()];
  const settle = (cell: Cell): void => {
    if (!open.delete(cell) || !tents.has(cell)) return;
    [found, unpaired].forEach((set) => set.add(cell));
    cell.around.forEach(settle);
  };
  const pair = (tree: Cell, tent: Cell): void => {
    settle(tent);
    wood.delete(tree);
    unpaired.delete(tent);
  };
  const stalls: number[][] = [];
  while (found.size < tents.size) {
    const before = open.size + wood.size;
    for (const cell of open) if (!cell.adjacent.some((tree) => wood.has(tree))) settle(cell);
    for (const line of lines) {
      const left = line.filter((cell) => open.has(cell));
      if (left.every((cell) => tents.has(cell) === tents.has(left[0]))) left.forEach(settle);
    }
    for (const tree of wood) {
      const places = tree.adjacent.filter((cell) => open.has(cell) || unpaired.has(cell));
      if (places.length === 1) pair(tree, places[0]);
    }
    for (const tent of unpaired) {
      const owners = tent.adjacent.filter((cell) => wood.has(cell));
      if (owners.length === 1) pair(owners[0], tent);
    }
    if (open.size + wood.size < before) continue;
    stalls.push([found.size / tents.size, 1 - open.size / (cells.length - tents.size)]);
    [...tents]
      .filter((tent) => open.has(tent))
      .slice(0, 1)
      .forEach(settle);
  }
  return stalls;
}

/** How many moves of a tent round its tree another such move makes up for, in all counts. Most ambiguous camps have some. */
function swapsIn(pitches: readonly Pitch[]): number {
  const wood = new Set(pitches.map(({ tree }) => tree));
  const tents = new Set(pitches.map(({ tent }) => tent));
  const moves = pitches.flatMap(({ tree, tent }) =>
    tree.adjacent.filter((to) => to !== tent && !wood.has(to)).map((to) => ({ from: tent, to })),
  );
  type Move = (typeof moves)[number];
  const keeps = (one: Move, other: Move, axis: "row" | "col"): boolean =>
    (one.to[axis] === one.from[axis] && other.to[axis] === other.from[axis]) ||
    (one.to[axis] === other.from[axis] && other.to[axis] === one.from[axis]);
  const hasRoom = ({ from, to }: Move, other: Move): boolean =>
    to.around.every((cell) => cell !== other.to && (!tents.has(cell) || cell === from || cell === other.from));
  return moves.filter((one) =>
    moves.some(
      (other) =>
        one.from !== other.from &&
        keeps(one, other, "row") &&
        keeps(one, other, "col") &&
        hasRoom(one, other) &&
        hasRoom(other, one),
    ),
  ).length;
}

/** Nearly all camps are easy or ambiguous. A harder one stalls easy's means early, and again later. */
function misfitOf(board: Board, { level }: Sitting, pitches: readonly Pitch[]): number {
  const swaps = swapsIn(pitches);
  if (swaps > 0) return pitches.length + swaps;
  if (level === "expert") return 0;
  const stalls = stallsAtEasy(board, pitches);
  if (level === "easy") return stalls.length;
  // A line that is empty, or nearly as full as it can be, gives medium's means a start.
  const telling = board.lines.filter((line) => {
    const tents = pitches.filter(({ tent }) => line.includes(tent)).length;
    return level === "hard" && (tents === 0 || tents >= 0.4 * line.length);
  });
  const [found, settled] = stalls[0] ?? [1, 1];
  const late = Math.max(found - 0.2, board.cells.length >= 100 ? settled - 0.48 : 0, 0);
  const lacks = Math.min(Math.floor(pitches.length / 6), 3) - stalls.length;
  return late + Math.max(lacks, 0) / 4 + Math.max(telling.length - Math.floor(board.lines.length / 11), 0) / 10;
}

/** Plants trees, each with its tent, beside those that are `kept` until there are enough. */
function camp(board: Board, sitting: Sitting, wanted: number, kept: readonly Pitch[]): Scene | null {
  const { random, images } = sitting;
  let pitches = kept;
  for (const cell of random.shuffle([...board.cells])) {
    if (pitches.length + images(cell).length > wanted) continue;
    const more = [...pitches];
    const isFree = (place: Cell): boolean => more.every(({ tree, tent }) => tree !== place && tent !== place);
    const isOpen = (place: Cell): boolean => isFree(place) && more.every(({ tent }) => !tent.around.includes(place));
    const plant = (tree: Cell): boolean => {
      const sites = isFree(tree) ? tree.adjacent.filter(isOpen) : [];
      return sites.length > 0 && more.push({ tree, tent: random.pick(sites) }) > 0;
    };
    if (images(cell).every(plant)) pitches = more;
  }
  if (pitches.length < Math.round(0.175 * board.cells.length)) return null;
  return {
    filled: pitches.map(({ tent }) => tent),
    misfit: misfitOf(board, sitting, pitches),
    clues: { trees: pitches.map(({ tree }) => tree) },
    changed(near) {
      const distance = ({ tree }: Pitch): number => Math.abs(tree.row - near.row) + Math.abs(tree.col - near.col);
      const nearest = random.shuffle([...pitches]).sort((a, b) => distance(a) - distance(b));
      const felled = nearest.slice(0, random.between(1, 2)).flatMap(({ tree }) => images(tree));
      return camp(
        board,
        sitting,
        wanted,
        pitches.filter(({ tree }) => !felled.includes(tree)),
      );
    },
  };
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
    compose: (board, sitting) => camp(board, sitting, Math.round(0.205 * board.cells.length), []),
    designs: { half: 4, mirror: 1 },
    scores: [3.2, 4.4, 5.7, 9],
    keep: { easy: 100, medium: 100, hard: 100, expert: 50 },
    whatIfs: { medium: 0, hard: 3 },
  },
});
