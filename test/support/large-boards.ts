// The largest boards that can be read, with the clues that cost each genre's model the most.
const range = (count) => Array.from({ length: count }, (_, index) => index);
const WIDE = { width: 200, height: 100 };
const square = (side) => ({ width: side, height: side });
const grid = ({ width, height }, at) => range(height).map((row) => range(width).map((col) => at(row, col)));
const cells = (at, size = WIDE, more = {}) => ({ size, clues: { cells: grid(size, at), ...more } });
const every = (step, clue) => (row, col) => (row % step === 0 && col % step === 0 ? clue(row, col) : null);
const points = (step, size = WIDE) =>
  grid(
    size,
    every(step, (row, col) => [row, col]),
  )
    .flat()
    .filter(Boolean);
const none = () => null;
const mixed = (row, col, kinds) => (Math.imul(row * 211 + col + 1, 0x9e3779b1) >>> 8) % kinds;
const DIRECTIONS = ["right", "down", "left", "up"];

function arrows(step, count) {
  const all = points(step).map((at) => ({ at, direction: DIRECTIONS[mixed(...at, 4)], count: count(...at) }));
  return { size: WIDE, clues: { arrows: all } };
}

function rooms(height, width, count) {
  const all = range(100 / height).flatMap((row) =>
    range(200 / width).map((col) => ({ row: row * height, col: col * width, height, width, count })),
  );
  return { size: WIDE, clues: { rooms: all } };
}

function amalgam(side, innerSize, step) {
  const clones = [1, 3].map((row) => ({ row, col: 1, height: 1, width: 2 }));
  return { size: square(side), clues: { innerSize, circles: points(step, square(side)), clones } };
}

function layers(at) {
  return {
    size: { ...square(27), depth: 27 },
    clues: { layers: range(27).map((z) => grid(square(27), (y, x) => at(y + 27 * z, x))) },
  };
}

function kakuro(run, sum) {
  const clue = (isRun, isWhole) => (isRun && isWhole ? sum : null);
  const step = run + 1;
  return cells((row, col) =>
    row % step && col % step
      ? null
      : { across: clue(row % step, col + run < 200), down: clue(col % step, row + run < 100) },
  );
}

function killer(length, sum) {
  const cages = range(Math.floor(81 / length)).map((cage) => ({
    cells: range(length)
      .map((index) => cage * length + index)
      .map((at) => [Math.floor(at / 9), Math.floor(at / 9) % 2 ? 8 - (at % 9) : at % 9]),
    sum,
  }));
  return { size: square(9), clues: { cells: grid(square(9), none), cages } };
}

const views = (side) => {
  const [top, bare] = [range(side).map((col) => 1 + mixed(0, col, side >> 1)), range(side).map(none)];
  return cells(none, square(side), { top, bottom: bare, left: bare, right: bare });
};
const circles = (step, size = WIDE) => ({ size, clues: { circles: points(step, size) } });
const snake = range(81).map((at) => [Math.floor(at / 9), Math.floor(at / 9) % 2 ? 8 - (at % 9) : at % 9]);

const lines = ({ width, height }, clue) => ({ rows: range(height).map(clue), columns: range(width).map(clue) });

const BOARDS = {
  akari: { empty: cells(none), walls: cells(every(7, () => 1)) },
  amalgam: { dense: amalgam(141, 84, 4), sparse: amalgam(141, 84, 30), middling: amalgam(60, 36, 4) },
  battleships: {
    usual: cells(none, WIDE, { fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], ...lines(WIDE, none) }),
    many: cells(none, square(60), { fleet: range(60).map((ship) => 30 - (ship >> 1)), ...lines(square(60), () => 15) }),
  },
  binairo: {
    twins: { size: WIDE, clues: { cells: grid(WIDE, none), distinct: true } },
    empty: { size: WIDE, clues: { cells: grid(WIDE, none), distinct: false } },
  },
  "boxing-match": {
    sparse: cells(every(20, () => "circle")),
    dense: cells(every(3, (row, col) => (mixed(row, col, 2) ? "circle" : "square"))),
  },
  fillomino: { empty: cells(none), large: cells(every(10, (row, col) => 10 + mixed(row, col, 15))) },
  queens: {
    rows: { size: square(141), clues: { regions: grid(square(141), (row) => row) } },
    split: { size: square(30), clues: { regions: grid(square(30), (row, col) => (row + 7 * col) % 30) } },
  },
  lits: {
    whole: { size: WIDE, clues: { regions: grid(WIDE, () => 0) } },
    rooms: { size: WIDE, clues: { regions: grid(WIDE, (row, col) => 100 * (row >> 2) + (col >> 2)) } },
  },
  suguru: {
    strips: cells(none, WIDE, { regions: grid(WIDE, (row, col) => 40 * row + Math.floor(col / 5)) }),
    whole: cells(none, WIDE, { regions: grid(WIDE, () => 0) }),
  },
  calcudoku: {
    empty: { size: square(141), clues: { cages: [] } },
    whole: { size: square(12), clues: { cages: [{ cells: points(1, square(12)), operation: null, value: 936 }] } },
  },
  futoshiki: { empty: cells(none, square(141), { greater: [] }), middling: cells(none, square(40), { greater: [] }) },
  hashi: { dense: cells(every(2, () => 4)), full: cells(() => 4) },
  heyawake: { whole: rooms(100, 200, 5000), rooms: rooms(5, 5, 8), strips: rooms(100, 1, 30), tiny: rooms(1, 1, null) },
  hidato: {
    empty: cells(none, WIDE, { diagonal: true }),
    middling: cells(
      every(3, (row, col) => 1 + 30 * row + col),
      square(30),
      { diagonal: true },
    ),
  },
  nonogram: {
    noise: { size: WIDE, clues: lines(WIDE, () => range(25).map(() => 1)) },
    middling: { size: square(50), clues: lines(square(50), (line) => range(8).map((run) => 1 + mixed(line, run, 4))) },
  },
  tents: {
    dense: { size: WIDE, clues: { trees: points(2), ...lines(WIDE, () => 25) } },
    sparse: { size: WIDE, clues: { trees: points(4), ...lines(WIDE, none) } },
  },
  "number-path": {
    ends: cells((row, col) => (row === 0 && col < 2 ? col + 1 : null), WIDE, { walls: [] }),
    dense: cells(
      every(3, (row, col) => 1 + (47 * row + col) / 3),
      square(141),
      { walls: [] },
    ),
  },
  hitori: { same: cells(() => 1), mixed: cells((row, col) => 1 + mixed(row, col, 150)) },
  kakuro: { long: kakuro(8, 40), short: kakuro(4, 20) },
  "killer-sudoku": { long: killer(5, 25) },
  "logic-of-life": { empty: cells(none), dense: cells(every(2, () => "?")) },
  masyu: { empty: cells(none), dense: cells(every(3, () => "white")) },
  "mid-loop": { sparse: circles(30), dense: circles(3) },
  "nuri-uzu": { sparse: circles(30), dense: circles(4), middling: circles(4, square(64)) },
  nurikabe: { one: cells(every(200, () => 10_000)), many: cells(every(5, () => 12)), few: cells(every(25, () => 300)) },
  polycubeous: { empty: layers(none), large: layers(every(10, (row, col) => 10 + mixed(row, col, 15))) },
  shikaku: { many: cells(every(4, () => 16)), few: cells(every(20, () => 400)) },
  skyscrapers: { largest: views(141), middling: views(24) },
  slitherlink: { empty: cells(none), dense: cells(() => 2) },
  "star-battle": { rows: { size: square(30), clues: { stars: 7, regions: grid(square(30), (row) => row) } } },
  "still-life-sudoku": { arrow: { size: square(9), clues: { cells: grid(square(9), none), doubleArrows: [snake] } } },
  sudoku: { empty: cells(none, square(16)) },
  "variant-sudoku": {
    empty: { size: square(16), clues: { cells: grid(square(16), none), constraints: [{ type: "anti-knight" }] } },
  },
  yajilin: { sparse: arrows(10, () => 3), dense: arrows(2, (row, col) => mixed(row, col, 20)) },
  "yajisan-kazusan": { sparse: arrows(10, () => 3), dense: arrows(1, (row, col) => mixed(row, col, 40)) },
};

export const LARGE_BOARDS = Object.entries(BOARDS).flatMap(([genre, boards]) =>
  Object.entries(boards).map(([name, board]) => ({ id: `${genre}-${name}`, genre, ...board })),
);
