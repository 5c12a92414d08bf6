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
  type Pair,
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

/** How many moves of a tent round its tree another such move makes up for, in all counts. Most ambiguous camps have some. */
function swapsIn(pitches: readonly Pair[]): number {
  const wood = new Set(pitches.map(({ owner }) => owner));
  const tents = new Set(pitches.map(({ mark }) => mark));
  const moves = pitches.flatMap(({ owner: tree, mark: tent }) =>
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
function misfitOf(board: Board, { level, byPairs }: Sitting, pitches: readonly Pair[]): number {
  const { stalls, given } = byPairs(pitches);
  if (level === "easy") return stalls.length;
  const swaps = level === "medium" ? 0 : swapsIn(pitches);
  if (swaps > 0) return pitches.length + swaps;
  const beyond = (level === "medium" ? given.length : Number(given.length === 0)) / 4;
  if (level === "expert") return beyond;
  // A line that is empty, or nearly as full as it can be, gives medium's means a start.
  const telling = (level === "hard" ? board.lines : []).filter((line) => {
    const tents = pitches.filter(({ mark }) => line.includes(mark)).length;
    return tents === 0 || tents >= 0.4 * line.length;
  });
  const { found = 1, settled = 1 } = stalls[0] ?? {};
  const late = Math.max(found - 0.2, board.cells.length >= 100 ? settled - 0.48 : 0, 0);
  const lacks = Math.max(Math.min(Math.floor(pitches.length / 6), 3) - stalls.length, 0);
  return beyond + late + lacks / 4 + Math.max(telling.length - Math.floor(board.lines.length / 11), 0) / 10;
}

const [FREE, TREE, PITCHED] = [0, 1, 2];

/** Plants trees, each with its tent, beside those that are `kept` until there are enough. */
function camp(board: Board, sitting: Sitting, wanted: number, kept: readonly Pair[]): Scene | null {
  const { random, images } = sitting;
  const pitches = [...kept];
  const held = new Array<number>(board.cells.length).fill(FREE);
  const note = ({ owner, mark }: Pair, isThere: boolean): void => {
    held[owner.index] = isThere ? TREE : FREE;
    held[mark.index] = isThere ? PITCHED : FREE;
  };
  const isOpen = ({ index, around }: Cell): boolean =>
    held[index] === FREE && [...around].every((cell) => held[cell.index] !== PITCHED);
  const plant = (owner: Cell): boolean => {
    const sites = held[owner.index] === FREE ? [...owner.adjacent].filter(isOpen) : [];
    if (sites.length > 0) note((pitches[pitches.length] = { owner, mark: random.pick(sites) }), true);
    return sites.length > 0;
  };
  for (const pitch of kept) note(pitch, true);
  for (let tries = 2 * board.cells.length; tries > 0 && pitches.length < wanted; tries--) {
    const [{ length }, trees] = [pitches, images(random.pick(board.cells))];
    if (length + trees.length > wanted || trees.every(plant)) continue;
    for (const pitch of pitches.splice(length)) note(pitch, false);
  }
  if (pitches.length < Math.round(0.175 * board.cells.length)) return null;
  return {
    filled: pitches.map(({ mark }) => mark),
    misfit: misfitOf(board, sitting, pitches),
    clues: { trees: pitches.map(({ owner }) => owner) },
    changed(near) {
      const distance = ({ owner }: Pair): number => Math.abs(owner.row - near.row) + Math.abs(owner.col - near.col);
      const nearest = random.shuffle([...pitches]).sort((a, b) => distance(a) - distance(b));
      const felled = nearest.slice(0, random.between(1, 2)).flatMap(({ owner }) => images(owner));
      const rest = pitches.filter(({ owner }) => !felled.includes(owner));
      return camp(board, sitting, wanted, rest);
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
