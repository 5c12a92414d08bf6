// Valid puzzles of every genre, with all that its clues may hold. They need not have a solution.
import fc from "fast-check";
import { genreOf } from "../../src/genres/index.js";
import { rulesBehind } from "../../src/kit/compile/genre.js";
import { Random } from "../../src/util/random.js";
import { someConstraint, TYPES } from "../genres/variant-rules.js";

const range = (count) => Array.from({ length: count }, (_, index) => index);

/** `pick(n)` is a number below n. */
function puzzleOf(genre, pick) {
  const among = (...values) => values[pick(values.length)];
  const square = (...sides) => ((side) => ({ width: side, height: side }))(among(...sides));
  const side = () => among(1, 2, 3, 4, 5, 6, 7, 9, 12);
  const sizes = {
    sudoku: square(4, 6, 9, 12, 16),
    "killer-sudoku": square(4, 6, 9),
    "still-life-sudoku": square(4, 6, 9),
    "star-battle": square(4, 5, 7, 11),
    amalgam: square(6, 8),
    polycubeous: { width: side(), height: side(), depth: 1 + pick(3) },
  };
  // These draw their sides only for themselves.
  const latin = () => square(1, 2, 3, 4, 6, 9, 11);
  const own = {
    futoshiki: latin,
    calcudoku: latin,
    queens: () => square(1, 4, 6, 9, 13),
    "variant-sudoku": () => square(4, 6, 8, 9, 12, 16),
    skyscrapers: latin,
    "number-path": () => ({ width: 1 + side(), height: side() }),
    binairo: () => ({ width: among(2, 6, 8, 14), height: among(4, 6, 8, 10) }),
  };
  const size = own[genre]?.() ?? sizes[genre] ?? { width: side(), height: side() };
  const { width, height } = size;
  const rarity = among(1, 2, 4, 40);
  const grid = (make) => range(height).map((row) => range(width).map((col) => make(row, col)));
  const sparse = (make) => grid(() => (pick(rarity) === 0 ? make() : null));
  const cells = (...values) => ({ cells: sparse(() => among(...values)) });
  const points = grid((row, col) => [row, col]).flat();
  const some = () => points.filter(() => pick(rarity + 1) === 0);
  const digits = () => sparse(() => 1 + pick(width));
  const counts = (isWhole = pick(2)) => {
    const lines = (count, length) => range(count).map(() => (isWhole || pick(2) ? pick(length + 1) : null));
    return { rows: lines(height, width), columns: lines(width, height) };
  };
  const large = [1, 2, 3, 4, 5, ...among([], [], [9, 10, 16, 300])];
  const arrows = (...more) => ({
    arrows: some().map((at) => ({
      at,
      direction: among("up", "down", "left", "right", ...more),
      count: among(0, 1, 12, ...more),
    })),
  });
  const circles = () =>
    range((2 * height - 1) * (2 * width - 1))
      .map((place) => [Math.floor(place / (2 * width - 1)) / 2, (place % (2 * width - 1)) / 2])
      .filter(([row, col]) => (row % 1 === 0 || col % 1 === 0) && pick(rarity + 1) === 0);
  /** Connected areas in reading order, made by joining neighbours until so many are left. */
  const areas = (count) => {
    const owners = grid((row, col) => row * width + col);
    for (let left = points.length; left > count;) {
      const [row, col] = among(...points);
      const other = pick(2) ? owners[row][col + 1] : owners[row + 1]?.[col];
      const own = owners[row][col];
      if (other === undefined || other === own) continue;
      for (const [r, c] of points) if (owners[r][c] === other) owners[r][c] = own;
      left--;
    }
    return [...new Set(owners.flat())].map((owner) => points.filter(([row, col]) => owners[row][col] === owner));
  };
  const rectOf = (list) => {
    const [[row, col], [lastRow, lastCol]] = [list[0], list.at(-1)];
    const rect = { row, col, height: lastRow - row + 1, width: lastCol - col + 1 };
    const isRect = list.length === rect.height * rect.width && list.every((at) => at[1] >= col && at[1] <= lastCol);
    return isRect && rect;
  };
  const line = () =>
    ((row, col) => [
      [row, col],
      [row + 1, col + 1],
      [row + 1, col + 2],
    ])(pick(height - 1), pick(width - 2));
  const pairs = () =>
    circles()
      .filter((at) => !at.every(Number.isInteger))
      .map((at) => [at.map(Math.floor), at.map(Math.ceil)]);
  const regions = (count = 1 + pick(points.length)) => {
    const all = areas(count).map((area) => area.map(String));
    return grid((row, col) => all.findIndex((area) => area.includes(`${row},${col}`)));
  };
  const makers = {
    queens() {
      // Its colours may be in pieces.
      const labels = regions(Math.min(width + pick(3), points.length));
      return { regions: labels.map((row) => row.map((label) => label % width)) };
    },
    lits: () => ({ regions: regions() }),
    suguru() {
      const labels = regions(Math.ceil(points.length / among(1, 3, 6)));
      const sizeAt = (row, col) => labels.flat().filter((label) => label === labels[row][col]).length;
      return { cells: grid((row, col) => (pick(rarity) === 0 ? 1 + pick(sizeAt(row, col)) : null)), regions: labels };
    },
    calcudoku: () => ({
      cages: areas(Math.ceil(points.length / 3))
        .filter(() => rarity < 4 || pick(5) > 0)
        .map((cells) => ({
          cells,
          operation:
            cells.length === 1
              ? null
              : among("+", "*", ...(cells.length === 2 || rarity > 2 ? ["-", "/"] : []), ...(rarity > 2 ? [null] : [])),
          value: among(...large, 0),
        })),
    }),
    "variant-sudoku"() {
      const random = new Random(`${pick(1e6)}`);
      const types = TYPES.filter((type) => pick(5) === 0 && (type !== "entropic" || width % 3 === 0));
      // An X sudoku is one that Solo has.
      const diagonals = [0, width - 1].map((from) => ({
        type: "diagonal",
        cells: range(width).map((row) => [row, Math.abs(from - row)]),
      }));
      const constraints = pick(3) ? types.map((type) => someConstraint(type, width, random)) : diagonals;
      const clues = { cells: digits(), constraints };
      // Text gives them back in their one order.
      return rulesBehind.get(genreOf(genre)).tidied({ size, clues });
    },
    futoshiki: () => ({ cells: digits(), greater: pairs().map((pair) => (pick(2) ? pair : pair.toReversed())) }),
    skyscrapers() {
      const [top, bottom, left, right] = range(4).map(() => digits()[0]);
      return { cells: pick(2) ? digits() : grid(() => null), top, bottom, left, right };
    },
    binairo() {
      if (pick(2)) return { ...cells(0, 1), distinct: true };
      const signs = pick(2) ? pairs() : [];
      const same = signs.filter(() => pick(2));
      return { ...cells(0, 1), same, different: signs.filter((pair) => !same.includes(pair)), distinct: false };
    },
    nonogram() {
      const runs = (length) => `${range(length).map(() => Number(pick(rarity + 1) > 0))}`.match(/1(,1)*/g) ?? [];
      const lines = (count, length) => range(count).map(() => runs(length).map((run) => (run.length + 1) / 2));
      const given = pick(3) === 0 && { cells: grid((row, col) => (row + col ? among(null, null, 0, 1) : pick(2))) };
      return { rows: lines(height, width), columns: lines(width, height), ...given };
    },
    tents: () => ({ trees: some(), ...counts() }),
    battleships: () => ({
      fleet: among([4, 3, 3, 2, 2, 2, 1, 1, 1, 1], [3, 2, 2, 1, 1, 1], [5, 5, 2], [1]),
      ...counts(),
      ...cells("water", "ship", "single", "middle", "top", "bottom", "left", "right"),
    }),
    hidato() {
      const holes = pick(2) ? some().slice(1).map(String) : [];
      const number = () => (pick(rarity) === 0 ? 1 + pick(points.length - holes.length) : null);
      return { cells: grid((row, col) => (holes.includes(`${row},${col}`) ? "#" : number())), diagonal: pick(2) === 0 };
    },
    "number-path"() {
      const stops = [...new Set([points.at(-1), ...some(), points[0]].map(String))];
      return { cells: grid((row, col) => stops.indexOf(`${row},${col}`) + 1 || null), walls: pairs() };
    },
    akari: () => cells("#", 0, 1, 2, 3, 4),
    slitherlink: () => cells(0, 1, 2, 3, 4),
    masyu: () => cells("white", "black"),
    "logic-of-life": () => cells("O", "X", "?"),
    "boxing-match": () => cells("circle", "square"),
    hitori: () => ({ cells: pick(3) ? grid(() => 1 + pick(width)) : sparse(() => among(...large)) }),
    fillomino: () => cells(...large),
    nurikabe: () => cells(...large, ...among([], ["?"])),
    shikaku: () => cells(...large, ...among([], ["?"])),
    hashi: () => ({ cells: grid((row, col) => ((row + col) % 2 === 0 && pick(2) ? 1 + pick(8) : null)) }),
    sudoku: () => ({ cells: digits() }),
    yajilin: () => ({
      arrows: arrows(null).arrows.map((arrow) => (arrow.direction ? arrow : { ...arrow, count: null })),
    }),
    "yajisan-kazusan": () => arrows(),
    "mid-loop": () => ({ circles: circles() }),
    "nuri-uzu": () => ({ circles: circles() }),
    heyawake() {
      const lists = areas(1 + pick(points.length));
      const shapes = lists.every(rectOf) ? lists.map(rectOf) : lists.map((list) => ({ cells: list }));
      return { rooms: shapes.map((shape) => ({ ...shape, count: among(null, 0, 1, 17) })) };
    },
    polycubeous: () => ({ layers: range(size.depth).map(() => sparse(() => among("#", ...large))) }),
    amalgam: () => ({
      innerSize: 4 + pick(2),
      circles: circles(),
      clones: [
        { row: 3, col: pick(4), height: 2, width: 2 },
        { row: pick(2), col: 1, height: 2, width: 2 },
      ],
    }),
    "star-battle"() {
      const regions = areas(width);
      return {
        stars: 1 + pick(2),
        regions: grid((row, col) => regions.findIndex((list) => list.some((at) => `${at}` === `${[row, col]}`))),
      };
    },
    "killer-sudoku": () => ({
      cells: pick(2) ? digits() : grid(() => null),
      cages: pick(2)
        ? points
            .filter(([, col]) => col % 2 === 0 && col + 1 < width)
            .map(([row, col]) => ({
              cells: range(col + 3 === width ? 3 : 2).map((step) => [row, col + step]),
              sum: 3 + pick(14),
            }))
        : areas(points.length - pick(2 * width))
            .filter((list, index) => list.length <= width && (index === 0 || pick(4)))
            .map((list) => ({ cells: list, sum: among(null, 3, 17) })),
    }),
    kakuro() {
      const isWhite = grid((row, col) => row > 0 && col > 0 && row % 9 > 0 && col % 9 > 0 && pick(3) > 0);
      const sum = (hasRun) => (hasRun ? among(null, 3, 45) : null);
      return {
        cells: grid((row, col) =>
          isWhite[row][col] ? null : { across: sum(isWhite[row][col + 1]), down: sum(isWhite[row + 1]?.[col]) },
        ),
      };
    },
    "still-life-sudoku"() {
      const doubleArrows = range(pick(2)).map(line);
      const ends = doubleArrows.flatMap((list) => [`${list[0]}`, `${list[2]}`]);
      return {
        cells: digits(),
        circles: points.filter((at) => !ends.includes(`${at}`) && pick(5) === 0),
        squares: some(),
        doubleArrows,
        palindromes: range(pick(2)).map(line),
        ...(pick(2) && { fog: { lit: some(), reveals: some().map((at) => ({ at, cells: line() })) } }),
      };
    },
  };
  return { genre, size, clues: makers[genre]() };
}

export function randomPuzzles(genre: string, count: number, seed = 17) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: count });
  return numbers.map((state) =>
    puzzleOf(genre, (below) =>
      Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * below),
    ),
  );
}
