import {
  connected,
  count,
  defineGenre,
  link,
  polyominoes,
  shading,
  shapesIn,
  type Board,
  type Cell,
  type Cut,
  type Plan,
  type Polyomino,
  type Random,
} from "../kit/index.js";

export interface LitsClues {
  regions: number[][];
}

const SHAPES = { L: "###/#..", I: "####", T: "###/.#.", S: "##./.##" };

type Level = Cut["level"];

/** A tetromino by the numbers of its cells, with all that it could clash with. */
interface Way {
  /** A bit of its own for each shape. */
  shape: number;
  own: number[];
  beside: number[];
  /** For each 2x2 block that it lies in, the block's other cells; and all four. */
  blocks: number[][];
  corners: number[][];
}

function wayOf({ name, cells }: Polyomino, blocks: readonly (readonly Cell[])[]): Way {
  const outside = (some: readonly Cell[]): number[] =>
    [...new Set(some)].flatMap((cell) => (cells.includes(cell) ? [] : cell.index));
  return {
    shape: 1 << "LITS".indexOf(name),
    own: cells.map(({ index }) => index),
    beside: outside(cells.flatMap(({ adjacent }) => adjacent)),
    blocks: blocks.map(outside),
    corners: blocks.map((block) => block.map(({ index }) => index)),
  };
}

const waysFrom = new WeakMap<Cell, Way[]>();
const waysWithin = new WeakMap<readonly Cell[], Way[]>();

/** A search asks for the same regions again and again. */
function waysIn(region: readonly Cell[], board: Board): Way[] {
  if (!waysFrom.has(region[0])) {
    const blocks = board.blocks(2, 2);
    for (const cell of board.cells) waysFrom.set(cell, []);
    const blocksAt = board.cells.map((cell) => blocks.filter((block) => block.includes(cell)));
    for (const shape of shapesIn(board.cells, SHAPES))
      waysFrom
        .get(shape.cells[0])
        ?.push(wayOf(shape, [...new Set(shape.cells.flatMap(({ index }) => blocksAt[index]))]));
  }
  let ways = waysWithin.get(region);
  if (!ways) {
    const inside = new Array<boolean>(board.cells.length).fill(false);
    for (const { index } of region) inside[index] = true;
    waysWithin.set(region, (ways = []));
    for (const cell of region)
      for (const way of waysFrom.get(cell) as Way[])
        if (inside[way.own[1]] && inside[way.own[2]] && inside[way.own[3]]) ways.push(way);
  }
  return ways;
}

/** How many of some cells have any of these bits. */
function having(cells: readonly number[], bits: readonly number[], wanted = 15): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) if (bits[cells[at]] & wanted) count++;
  return count;
}

function fillsBlock({ blocks }: Way, shaded: readonly number[]): boolean {
  for (const rest of blocks) if (shaded[rest[0]] && having(rest, shaded) === rest.length) return true;
  return false;
}

/** `shapes` has the one that covers each cell, or 0. */
function clashes(way: Way, shapes: readonly number[]): boolean {
  return having(way.beside, shapes, way.shape) > 0 || having(way.own, shapes) > 0 || fillsBlock(way, shapes);
}

function clash({ shape, beside, blocks }: Way, other: Way): boolean {
  const covers = (cell: number): boolean => other.own.includes(cell);
  return (shape === other.shape && beside.some(covers)) || blocks.some((rest) => rest.every(covers));
}

/** Of so many tetrominoes the nearest to the first is laid. Packed tightly, they leave small regions, which say the most. */
const CHOICES = { easy: 20, medium: 10, hard: 10, expert: 10 };

function cut(
  board: Board,
  random: Random,
  { set, level }: Plan,
): { regions: (readonly Cell[])[]; values: number[] } | null {
  const { cells } = board;
  const homes = cells.map((cell) => set.findIndex((region) => region.includes(cell)));
  const shapes = homes.map(() => 0);
  const laid: Way[] = [];
  let ways = waysIn(cells, board).filter(({ own }) => own.every((cell) => homes[cell] === homes[own[0]]));
  for (let joined = ways; joined.length > 0 && laid.length < Math.floor(0.16 * cells.length);) {
    const inSet = joined.filter(({ own }) => homes[own[0]] >= 0);
    const few = Array.from({ length: CHOICES[level] }, () => random.pick(inSet.length > 0 ? inSet : joined));
    const { row, col } = cells[(laid[0] ?? few[0]).own[0]];
    const farness = ({ own }: Way): number =>
      own.reduce((sum, at) => sum + Math.abs(cells[at].row - row) + Math.abs(cells[at].col - col), 0);
    const way = few.reduce((best, other) => (farness(other) < farness(best) ? other : best));
    const home = homes[way.own[0]];
    laid.push(way);
    for (const cell of way.own) shapes[cell] = way.shape;
    ways = ways.filter((other) => (home < 0 || homes[other.own[0]] !== home) && !clashes(other, shapes));
    joined = ways.filter(({ beside }) => having(beside, shapes) > 0);
  }
  const loose = laid.filter(({ own }) => homes[own[0]] < 0).map(({ own }) => own.map((cell) => cells[cell]));
  if (laid.length < cells.length / 10 || laid.length - loose.length < set.length) return null;
  return { regions: [...set, ...loose], values: shapes.map(Math.sign) };
}

/** The other ways for one tetromino that leave all the rest as they are. */
function rivals({ board, regions, owners, values }: Cut): Cell[][] {
  const laid = regions.map(
    (region) => waysIn(region, board).find(({ own }) => values[own[0]] && having(own, values) === 4) as Way,
  );
  const shapes = values.map((value, cell) => value && laid[owners[cell]].shape);
  const joinsAll = (way: Way, region: number): boolean => {
    const reached = [region];
    for (const at of reached)
      for (const cell of (at === region ? way : laid[at]).beside)
        if (values[cell] && !reached.includes(owners[cell])) reached.push(owners[cell]);
    return reached.length === regions.length;
  };
  const found: Cell[][] = [];
  laid.forEach((mine, region) => {
    for (const cell of mine.own) shapes[cell] = 0;
    for (const way of waysIn(regions[region], board))
      if (way !== mine && !clashes(way, shapes) && joinsAll(way, region))
        found.push(regions[region].filter(({ index }) => way.own.includes(index) !== mine.own.includes(index)));
    for (const cell of mine.own) shapes[cell] = mine.shape;
  });
  return found;
}

/** Shades each cell that is the only way between shaded ones, and clears those out of reach (Tarjan's cut vertices). */
function connect({ cells }: Board, shaded: number[], possible: number[]): void {
  const met = shaded.map(() => 0);
  let [clock, seen] = [0, 0];
  const visit = (cell: number): number => {
    let low = (met[cell] = ++clock);
    seen += shaded[cell];
    const { adjacent } = cells[cell];
    for (let at = 0; at < adjacent.length; at++) {
      const [next, before] = [adjacent[at].index, seen];
      if (!possible[next]) continue;
      const back = met[next] || visit(next);
      if (seen > before && back >= met[cell]) shaded[cell] = 1;
      low = Math.min(low, back);
    }
    return low;
  };
  if (shaded.includes(1)) visit(shaded.indexOf(1));
  if (clock > 0) met.forEach((time, cell) => time || (possible[cell] = 0));
}

/** Strikes out ways as a level does without what-ifs, many times as fast as a board is stated for the deducer. */
function undecided({ board, regions, owners }: Cut, level: Level): Cell[] {
  // By cell: 1 if it is surely shaded, the shapes that may cover it, and those again if it is shaded.
  const [shaded, possible, known] = [0, 15, 0].map((value) => owners.map(() => value));
  const left = regions.map((region) => waysIn(region, board));
  const due = regions.map(() => true);
  const isEasy = level === "easy";
  const suits = (way: Way, region: number, other: number): boolean =>
    other === region || left[other].some((own) => !clash(way, own));
  const survives = (way: Way, region: number, sure: number): boolean => {
    if (having(way.own, shaded) < sure || having(way.own, possible) < 4) return false;
    let canLeave = isEasy;
    for (const cell of way.beside) {
      if (owners[cell] === region) continue;
      if (known[cell] === way.shape && (!isEasy || left[owners[cell]].length === 1)) return false;
      canLeave ||= possible[cell] > 0;
    }
    if (level === "medium") return canLeave && !fillsBlock(way, shaded);
    if (!isEasy)
      return canLeave && !fillsBlock(way, shaded) && way.beside.every((cell) => suits(way, region, owners[cell]));
    return !way.blocks.some(
      (rest, at) =>
        having(rest, shaded) === rest.length && (rest.length === 1 || having(way.corners[at], shaded) === 3),
    );
  };
  const wake = ({ around }: Cell): void => {
    for (let at = 0; at < around.length; at++) due[owners[around[at].index]] = true;
  };
  const [counts, shapes] = [[...known], [...known]];
  const narrow = (region: number): void => {
    const cells = regions[region];
    let sure = 0;
    for (const { index } of cells) {
      sure += shaded[index];
      counts[index] = shapes[index] = 0;
    }
    const { length } = left[region];
    const ways = (left[region] = left[region].filter((way) => survives(way, region, sure)));
    const isNews = ways.length < length && (ways.length === 1 || level === "hard");
    for (const { own, shape } of ways)
      for (const cell of own) {
        counts[cell]++;
        shapes[cell] |= shape;
      }
    for (const cell of cells) {
      const { index } = cell;
      const isShaded = counts[index] === ways.length;
      const shape = isShaded ? shapes[index] : 0;
      if (shape !== known[index] || (isNews && counts[index]) || (possible[index] && !counts[index])) wake(cell);
      shaded[index] = Number(isShaded);
      possible[index] = shapes[index];
      known[index] = shape;
    }
    due[region] &&= isEasy;
  };
  while (due.includes(true)) {
    for (let region; (region = due.indexOf(true)) >= 0; narrow(region)) due[region] = false;
    const before = shaded.map((is, cell) => is + possible[cell]);
    connect(board, shaded, possible);
    for (let cell = 0; cell < before.length; cell++)
      if (before[cell] !== shaded[cell] + possible[cell]) wake(board.cells[cell]);
  }
  const open: Cell[] = [];
  for (const cell of board.cells) if (possible[cell.index] && !shaded[cell.index]) open.push(cell);
  return open;
}

/** How many cells in a hundred the reasoning of an easier level must leave open, so that the harder steps come early. */
const RESISTANCE = { easy: 0, medium: 54, hard: 24, expert: 50 };

const BELOW = { medium: "easy", hard: "medium", expert: "medium" } as const;

function flaws(cut: Cut): number {
  const { regions, owners, level } = cut;
  const lack =
    RESISTANCE[level] &&
    (RESISTANCE[level] * owners.length) / 100 - undecided(cut, BELOW[level as keyof typeof BELOW]).length;
  // A region of four cells is a given.
  const givens = regions.filter(({ length }) => length === 4).length;
  return Math.max(givens - Math.floor(regions.length / 3), 0) + Math.ceil(Math.max(lack, 0) / 8);
}

/** The later ones have more ways, which only their neighbours can rule out. */
// prettier-ignore
const SHOWPIECES = [
  "####", "###/.#.", "##./.##", "#####", "#.#/###", "###/#../#..", "#../##./.##", "##./.#./.##",
];

export const lits = defineGenre({
  id: "lits",
  name: "LITS",
  sizes: { from: 6, to: 15, usual: 10 },
  answer: shading(),
  regions: { least: 4, most: 20 },
  always: [
    {
      id: "tetromino",
      rule: "Each region has four shaded cells, in the shape of an L, I, T or S. Two of one shape never share an edge, however they are turned or mirrored.",
      means: (board) => polyominoes(board.regions, 1, SHAPES, { twins: false }),
    },
    {
      id: "no-block",
      rule: "No 2x2 block is all shaded.",
      called: { medium: "block-ahead" },
      means: (board) =>
        board.blocks(2, 2).map((block) => count(block, 1, { most: 3 }, "no 2x2 block may be all shaded")),
    },
    { id: "connected", rule: "All shaded cells are connected.", means: (board) => connected(board.cells, 1) },
  ],
  links: { puzzlink: { names: ["lits"], body: [link.borders()] } },
  make: {
    cut,
    rivals,
    doubts: (cut) => (cut.level === "expert" ? [] : undecided(cut, cut.level)),
    flaws,
    good({ board: { regions }, valueOf }) {
      const shapes = regions.map((region) => shapesIn(region.filter(valueOf), SHAPES)[0].name);
      return new Set(shapes).size >= Math.min(4, regions.length >> 1);
    },
    showpieces: (level) => SHOWPIECES.slice(...(level === "easy" ? [0, 3] : level === "medium" ? [1, 8] : [3, 8])),
    scores: [4.3, 5.5, 6.5, 8.6],
    hardPlaces: 1,
    whatIfs: { medium: 0, hard: 2 },
  },
});
