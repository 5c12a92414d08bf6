import {
  clue,
  count,
  defineGenre,
  draw,
  either,
  is,
  link,
  pieces,
  places,
  range,
  shading,
  when,
  type Board,
  type Cell,
  type Constraints,
  type Direction,
  type Figure,
  type Figures,
  type Marked,
  type Point,
  type Scene,
  type Sitting,
  type Size,
} from "../kit/index.js";

/** Each part of a ship, with the directions in which the ship goes on, and its sign. */
const PARTS = {
  top: { on: ["down"], sign: "▲", letter: "^" },
  bottom: { on: ["up"], sign: "▼", letter: "v" },
  left: { on: ["right"], sign: "◀", letter: "<" },
  right: { on: ["left"], sign: "▶", letter: ">" },
  middle: { on: ["up", "down", "left", "right"], sign: "■", letter: "M" },
  single: { on: [], sign: "●", letter: "O" },
} as const;
type Shown = "water" | "ship" | keyof typeof PARTS;

export interface BattleshipsClues {
  /** The ships' lengths, longest first. */
  fleet: number[];
  rows: (number | null)[];
  columns: (number | null)[];
  cells: (Shown | null)[][];
}

const WAYS = ["up", "down", "left", "right"] as const;
const next = (cell: Cell, way: Direction): Cell | undefined =>
  cell.offset(Number(way === "down") - Number(way === "up"), Number(way === "right") - Number(way === "left"));

const cornersOf = (cell: Cell): Cell[] => cell.around.filter(({ row, col }) => row !== cell.row && col !== cell.col);

/** Those that publishers use. */
function usualFleet({ width, height }: Size): number[] {
  const area = width * height;
  const counts = area < 64 ? [1, 2, 3] : area < 121 ? [1, 2, 3, 4] : area < 196 ? [1, 2, 3, 4, 5] : [2, 3, 4, 5, 6];
  return counts.flatMap((ships, index) => range(1, ships).map(() => counts.length - index));
}

/** One cell of a ship, at some `scale` and so far from `at`. Its corners are round unless the ship goes `on` there. */
function hull(
  at: Point,
  on: readonly Direction[],
  look: Parameters<typeof draw.glyph>[3],
  scale = 1,
  shift: Point = [0, 0],
  round = 0.39,
): Figure {
  // Quarter circles by the tangent of the half angle, which needs no sine.
  const arc = range(0, 6).map((step) => [36 - step * step, 12 * step].map((part) => part / (36 + step * step)));
  const corners = [1, -1].flatMap((right) => [-right, right].map((down) => [down, right]));
  const points = corners.flatMap(([down, right]) => {
    const radius = on.includes(down > 0 ? "down" : "up") || on.includes(right > 0 ? "right" : "left") ? 0.03 : round;
    return (down === right ? arc.toReversed() : arc).map(([y, x]): Point => [
      shift[0] + scale * down * (0.39 - radius + radius * y),
      shift[1] + scale * right * (0.39 - radius + radius * x),
    ]);
  });
  return draw.glyph(at, "", points, { name: null, ...look });
}

function waves(at: Point, look: Parameters<typeof draw.glyph>[3]): Figure[] {
  const wave = (down: number): Point[] =>
    [0, -0.04, -0.055, -0.04, 0, 0.04, 0.055, 0.04, 0].map((rise, step) => [down + rise, 0.07 * (step - 4)]);
  return [
    draw.glyph(at, "", wave(-0.1), { tone: null, name: null, ...look }),
    draw.glyph(at, "", wave(0.1), { tone: null, name: null, rim: look?.rim, layer: "over" }),
  ];
}

const cells = clue<Shown>({
  id: "cells",
  rule: "Some cells are shown: waves are water, a circle is a ship of one cell, a rounded piece is that end of a longer ship, and a square is a part between the ends.",
  noun: "clue",
  at: places.cell(),
  // In the order of puzz.link's numbers.
  values: ["water", "top", "bottom", "left", "right", "middle", "single", "ship"],
  letters: { water: "x", top: "n", bottom: "s", left: "w", right: "e", middle: "m", single: "o", ship: "?" },
  gives: ({ value }) => Number(value !== "water"),
  means({ cell, value }) {
    if (value === "water" || value === "ship") return [];
    const goesOn = (ways: readonly Direction[], says?: string): Constraints =>
      WAYS.map((way) => {
        const [other, isShip] = [next(cell, way), Number(ways.includes(way))];
        return other ? is(other, isShip, says) : isShip === 1 && is(cell, 0, says);
      });
    if (value === "middle")
      return either(
        [goesOn(["up", "down"]), goesOn(["left", "right"])],
        `the ship goes on to both sides of ${cell.name}`,
      );
    return goesOn(
      PARTS[value].on,
      `${cell.name} is ${value === "single" ? "a whole ship" : `the ${value} end of a ship`}`,
    );
  },
  draw({ at, value }) {
    if (value === "water") return waves(at, { rim: "black", sign: "≈", letter: "~", name: "cell of water" });
    if (value === "ship")
      return [
        hull(at, [], { sign: "▣", letter: "S", name: "part of a ship, which may be any part" }, 1, [0, 0], 0.18),
        draw.text(at, "?", { tone: "white", name: null, sign: "" }),
      ];
    const { on, sign, letter } = PARTS[value];
    const name =
      value === "single"
        ? "ship of one cell"
        : value === "middle"
          ? "part between a ship's ends"
          : `${value} end of a ship`;
    return hull(at, on, { sign, letter, name });
  },
});

const counts = clue<number>({
  id: "line-count",
  rule: "A number outside tells how many cells of its row or column are parts of ships.",
  at: places.outside("rows", "columns"),
  values: ({ cells }) => range(0, cells.length),
  fixed: true,
  means: ({ cells, value }) => count(cells, 1, value),
  techniques: [
    {
      id: "next-line",
      level: "medium",
      means: ({ cells, value }, board) =>
        [...new Set(value > 0 ? cells.flatMap((cell) => cell.adjacent) : [])].map((beside) => {
          const rest = cells.filter((cell) => !cornersOf(beside).includes(cell));
          const says = `a ship at ${beside.name} would leave too little room in ${board.nameOf(cells)}`;
          return !cells.includes(beside) && when(beside, 1, count(rest, 1, { least: value }, says));
        }),
    },
  ],
});

/** The ships on a player's board that cannot grow: for want of open water, of a longer ship, or of cells to spare. */
function finished({ stock: fleet, cells, areas }: Board, { valueOf, clues }: Marked): Cell[][] {
  const isAll = cells.filter((cell) => valueOf(cell) === 1).length === fleet.reduce((sum, length) => sum + length, 0);
  const shown = new Map(
    clues("cells").map(({ cell, value }) => [cell, PARTS[value as keyof typeof PARTS]?.on as readonly Direction[]]),
  );
  const isShut = (cell: Cell, way: Direction): boolean => {
    const other = next(cell, way);
    return !other || valueOf(other) !== undefined || shown.get(cell)?.includes(way) === false;
  };
  return areas((cell) => valueOf(cell) === 1).filter((ship) => {
    const [isAcross, isDown] = (["row", "col"] as const).map((axis) =>
      ship.every((cell) => cell[axis] === ship[0][axis]),
    );
    const ways = [...(isDown ? WAYS.slice(0, 2) : []), ...(isAcross ? WAYS.slice(2) : [])];
    return (
      ways.length > 0 &&
      (isAll || ship.length === fleet[0] || ship.every((cell) => ways.every((way) => isShut(cell, way))))
    );
  });
}

/** The fleet stands under the board, and in play each ship fades once it is found. The player's ships take their shapes. */
function fleetAndShips(board: Board, marked: Marked): Figures {
  const done = finished(board, marked);
  const [found, whole] = [marked.inPlay ? done.map(({ length }) => length) : [], new Set(done.flat())];
  let [line, left] = [0, 0];
  const fleet = board.stock.map((length) => {
    if (left > 0 && left + 0.42 * length > board.width) [line, left] = [line + 1, 0];
    const tone = found.includes(length) && found.splice(found.indexOf(length), 1) ? "slate" : "black";
    const [down, start] = [0.52 * line - 0.1, left - 0.29];
    left += 0.42 * length + 0.3;
    return range(0, length - 1).map((part) => {
      const on = WAYS.filter((way) => (way === "left" ? part > 0 : way === "right" && part < length - 1));
      const below = Math.round(down);
      return hull([board.height + below, 0], on, { tone }, 0.48, [down - below, start + 0.42 * part]);
    });
  });
  const ships = marked.cells(1).map((cell) => {
    const on = WAYS.filter((way) => next(cell, way) && marked.valueOf(next(cell, way) as Cell) === 1);
    return hull(cell.at, on, { tone: "answer" }, 1, [0, 0], on.length > 0 || whole.has(cell) ? 0.39 : 0.18);
  });
  const water = marked
    .cells(0)
    .map(({ at }) => [
      draw.square(at, { size: 1, tone: "blue", layer: "ground", name: null, sign: "" }),
      waves(at, { rim: "white" }),
    ]);
  return [fleet, ships, water];
}

/** Puts out the ships that are not among those `kept`. Any of their cells may be shown, and a few of water. */
function armada(board: Board, sitting: Sitting, kept: readonly (readonly Cell[])[]): Scene | null {
  const { random, images, level } = sitting;
  const ships = [...kept];
  const taken = new Set(kept.flat().flatMap((cell) => [cell, ...cell.around]));
  const fleet = board.stock;
  for (const [index, length] of fleet.entries()) {
    if (ships.filter((ship) => ship.length === length).length > index - fleet.indexOf(length)) continue;
    const berths = board.windows(length).filter((ship) => ship.every((cell) => !taken.has(cell)));
    if (berths.length === 0) return null;
    ships.push(random.pick(berths));
    for (const cell of ships[ships.length - 1]) [cell, ...cell.around].forEach((near) => taken.add(near));
  }
  const filled = ships.flat();
  const empty = board.lines.filter((line) => !line.some((cell) => filled.includes(cell)));
  // Water in an empty line would tell nothing, even as the image of a part.
  const tells = (orbit: readonly Cell[]): boolean => !empty.some((line) => orbit.some((cell) => line.includes(cell)));
  // Few cells may be shown, so under a symmetry they had better be parts whose images are parts too.
  const parts = filled.filter((cell) => images(cell).every((image) => filled.includes(image)));
  const shown = [...parts, ...board.cells.filter(() => random.chance(parts.length < filled.length ? 8 : 12))];
  // Empty lines give away too much of the board before medium's first step is due.
  const spare = Math.floor(board.lines.length / (level === "medium" ? 10 : 5)) - empty.length;
  return {
    filled,
    misfit: Math.max(-spare, 0) + Math.max(0.3 * filled.length - parts.length, 0),
    clues: { cells: shown.map(images).filter(tells).flat() },
    changed(near) {
      const distance = ([{ row, col }]: readonly Cell[]): number => Math.abs(row - near.row) + Math.abs(col - near.col);
      const nearest = random.shuffle([...ships]).sort((a, b) => distance(a) - distance(b));
      return armada(board, sitting, nearest.slice(random.between(1, 2)));
    },
  };
}

export const battleships = defineGenre({
  id: "battleships",
  name: "Battleships",
  aliases: ["bimaru"],
  sizes: { from: 6, to: 15, usual: 10 },
  answer: shading({ noun: "ship", blank: "water" }),
  task: "Find the fleet, and shade its cells. All other cells are water.",
  stock: { key: "fleet", usual: usualFleet },
  notes: ({ stock }) => `The ships have these lengths: ${stock.join(", ") || "-"}.`,
  always: [
    {
      id: "corners",
      rule: "Ships lie straight, across or down. They never touch, not even at a corner.",
      means: (board) =>
        board.cells.map((cell) => when(cell, 1, count(cornersOf(cell), 1, 0, "ships have water at their corners"))),
    },
    {
      id: "fleet",
      rule: "Each ship of the fleet is there once.",
      called: { medium: "longest-ship", hard: "all-berths" },
      means(board) {
        const { cells, stock: fleet } = board;
        const kinds = [...new Set(fleet)].map((size) => ({
          size,
          amount: fleet.filter((length) => length === size).length,
          shapes: board.windows(size),
        }));
        return pieces(cells, 1, kinds, { noun: "ship", diagonal: true });
      },
    },
  ],
  clues: [counts, cells],
  draw: fleetAndShips,
  play: { straight: true, drawn: [0, 1], blank: "water" },
  links: {
    puzzlink: {
      names: ["battleship"],
      body: [link.numbers("columns", "rows"), link.words("cells"), link.ships("fleet")],
    },
    penpa: Object.fromEntries([..."●■◀▲▶▼≈"].map((sign, index) => [sign, [index + 1, "battleship_B"]])),
  },
  make: {
    compose: (board, sitting) => armada(board, sitting, []),
    designs: { half: 4, mirror: 1 },
    scores: [3.3, 4.8, 7, 12],
    whatIfs: { medium: 0, hard: 3 },
    good: ({ clues, board }) => clues("cells").length <= Math.max(0.06 * board.cells.length, 4),
  },
});
