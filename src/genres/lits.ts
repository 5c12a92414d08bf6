import { connected, count, defineGenre, keepJoined, link, polyominoes, shading, shapesIn } from "../kit/index.js";
import type { Board, Cell, Cut, Plan, Polyomino, Random, Stall } from "../kit/index.js";

export interface LitsClues {
  regions: number[][];
}

const SHAPES = { L: "###/#..", I: "####", T: "###/.#.", S: "##./.##" };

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

const numbersOf = (cells: readonly Cell[]): number[] => cells.map(({ index }) => index);

function wayOf({ name, cells }: Polyomino, blocks: readonly (readonly Cell[])[]): Way {
  const outside = (some: readonly Cell[]): number[] =>
    [...new Set(some)].flatMap((cell) => (cells.includes(cell) ? [] : cell.index));
  return {
    shape: 1 << "LITS".indexOf(name),
    own: numbersOf(cells),
    beside: outside(cells.flatMap(({ adjacent }) => adjacent)),
    blocks: blocks.map(outside),
    corners: blocks.map(numbersOf),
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

/** All four shapes, where there is room for them. */
const isVaried = (shapes: unknown[]): boolean => new Set(shapes).size >= Math.min(4, shapes.length >> 1);

/** Of so many tetrominoes the nearest to the first, or to one not yet joined, is laid. Packed tightly, they leave small regions, which say the most. */
const CHOICES = { easy: 20, medium: 10, hard: 10, expert: 10 };

function cut(
  board: Board,
  random: Random,
  { set, level }: Plan,
): { regions: (readonly Cell[])[]; values: number[] } | null {
  const { cells } = board;
  const [shapes, joined] = [0, 0].map((value) => cells.map(() => value));
  const laid: Way[] = [];
  const join = (way: Way): void => {
    for (const cell of way.own) joined[cell] = 1;
    for (const other of laid) if (!joined[other.own[0]] && having(other.beside, joined) > 0) join(other);
  };
  const lay = (way: Way): void => {
    for (const cell of way.own) shapes[cell] = way.shape;
    if (laid.push(way) === 1 || having(way.beside, joined) > 0) join(way);
  };
  for (const region of set) {
    const ways = waysIn(region, board).filter((way) => !clashes(way, shapes));
    if (ways.length === 0) return null;
    lay(random.pick(ways));
  }
  const taken = cells.map((cell) => Number(set.some((region) => region.includes(cell))));
  let ways = waysIn(cells, board).filter(({ own }) => having(own, taken) === 0);
  while (laid.length < Math.floor(0.16 * cells.length)) {
    ways = ways.filter((way) => !clashes(way, shapes));
    const next = ways.filter(({ beside }) => laid.length === 0 || having(beside, joined) > 0);
    if (next.length === 0) break;
    const few = Array.from({ length: CHOICES[level] }, () => random.pick(next));
    const { row, col } = cells[(laid.find(({ own }) => !joined[own[0]]) ?? laid[0] ?? few[0]).own[0]];
    const farness = ({ own }: Way): number =>
      own.reduce((sum, at) => sum + Math.abs(cells[at].row - row) + Math.abs(cells[at].col - col), 0);
    lay(few.reduce((best, other) => (farness(other) < farness(best) ? other : best)));
  }
  if (
    !isVaried(laid.map(({ shape }) => shape)) ||
    laid.length < cells.length / 10 ||
    laid.some(({ own }) => !joined[own[0]])
  )
    return null;
  return { regions: [...set, ...laid.slice(set.length).map(({ own }) => own.map((at) => cells[at]))], values: joined };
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

/** Strikes out ways as the levels do, many times as fast as a board is stated for the deducer. */
function stalls({ board, regions, owners, level }: Cut): Stall[] {
  // By cell: 1 if it is surely shaded, the shapes that may cover it, and two for counting.
  let [shaded, possible] = [owners.map(() => 0), owners.map(() => 15)];
  const [counts, shapes, areas] = [shaded.slice(), shaded.slice(), regions.map(numbersOf)];
  let left = regions.map((region) => waysIn(region, board));
  const due = regions.map(() => true);
  const wake = (cell: number): void => {
    const { around } = board.cells[cell];
    for (let at = 0; at < around.length; at++) due[owners[around[at].index]] = true;
  };

  const survives = (way: Way, region: number, tier: number): boolean => {
    const { beside, blocks, corners, shape } = way;
    for (let at = 0; at < beside.length; at++) {
      const cell = beside[at];
      if (!shaded[cell] || possible[cell] !== shape || owners[cell] === region) continue;
      if (tier > 0 || left[owners[cell]].length === 1) return false;
    }
    for (let at = 0; at < blocks.length; at++) {
      const rest = blocks[at];
      if (!shaded[rest[0]] || having(rest, shaded) < rest.length) continue;
      if (tier > 0 || rest.length === 1 || having(corners[at], shaded) === 3) return false;
    }
    if (tier > 0 && !beside.some((cell) => owners[cell] !== region && possible[cell])) return false;
    return (
      tier < 2 || beside.every((cell) => owners[cell] === region || left[owners[cell]].some((own) => !clash(way, own)))
    );
  };
  /** Whether any way of a region went. */
  const strike = (region: number, tier: number): boolean => {
    const [ways, sure] = [left[region], having(areas[region], shaded)];
    const kept = ways.filter(
      (way) => having(way.own, shaded) === sure && having(way.own, possible) === 4 && survives(way, region, tier),
    );
    if (kept.length < ways.length) [left[region], due[region]] = [kept, true];
    return kept.length < ways.length;
  };
  const tallied = left.map((): Way[] => []);
  const tally = (region: number): void => {
    if (tallied[region] === left[region]) return;
    const ways = (tallied[region] = left[region]);
    const isNew = ways.length === 1 && areas[region].some((cell) => possible[cell] && !shaded[cell]);
    for (const cell of areas[region]) counts[cell] = shapes[cell] = 0;
    for (const { own, shape } of ways)
      for (let at = 0; at < 4; at++) {
        counts[own[at]]++;
        shapes[own[at]] |= shape;
      }
    for (const cell of areas[region]) {
      if (counts[cell] === ways.length && (!shaded[cell] || isNew)) wake(cell);
      shaded[cell] = Number(counts[cell] === ways.length);
      possible[cell] = shapes[cell];
    }
  };
  /** Easy reasoning. False if it meets a contradiction. */
  const settle = (): boolean => {
    while (due.includes(true)) {
      for (let region; (region = due.indexOf(true)) >= 0; tally(region)) {
        if (strike(region, 0) && left[region].length === 0) return false;
        due[region] = false;
      }
      keepJoined(board, shaded, possible).forEach(wake);
    }
    return true;
  };
  /** A what-if, where a region has few ways left. */
  const refutes = (ways: Way[], region: number): boolean =>
    ways.length > 1 &&
    ways.length < 4 &&
    ways.some((way) => {
      const saved = [left, shaded, possible] as const;
      [left, shaded, possible] = [left.with(region, [way]), shaded.slice(), possible.slice()];
      due.fill(false)[region] = true;
      const fails = !settle();
      [left, shaded, possible] = saved;
      if (fails) left[region] = ways.filter((other) => other !== way);
      due.fill(false)[region] = fails;
      return fails;
    });

  const found: Stall[] = [];
  const top = ["easy", "medium", "hard", "expert"].indexOf(level);
  const goesOn = (tier: number): boolean =>
    tier < 3 ? left.filter((ways, region) => ways.length > 1 && strike(region, tier)).length > 0 : left.some(refutes);
  for (let tier = 0; tier <= top && settle();) {
    const open: number[] = [];
    for (let cell = 0; cell < shaded.length; cell++) if (possible[cell] && !shaded[cell]) open.push(cell);
    if (open.length === 0) break;
    for (tier = 1; tier <= top && !goesOn(tier);) tier++;
    found.push({ open, entries: shaded.reduce((sum, is) => sum + is), level: tier });
  }
  return found;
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
    stalls,
    resistance: { hard: 24, expert: 24 },
    // A region of four cells is a given.
    flaws: ({ regions }) =>
      Math.max(regions.filter(({ length }) => length === 4).length - Math.floor(regions.length / 3), 0),
    good: ({ board, valueOf }) => isVaried(board.regions.map((area) => shapesIn(area.filter(valueOf), SHAPES)[0].name)),
    showpieces: (level) => (level === "easy" ? SHOWPIECES.slice(0, 3) : SHOWPIECES.slice(3)),
    designs: { quarter: 4, mirrors: 3, half: 1 },
    scores: [4.3, 5.8, 6.8, 8.2],
    hardPlaces: 1,
    whatIfs: { medium: 0, hard: 2 },
  },
});
