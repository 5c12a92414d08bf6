import { expect } from "vitest";
import type { Point, Size } from "../../../src/board/types.js";
import type { NumberPathClues } from "../../../src/genres/number-path.js";
import { recent } from "../../../src/util/arrays.js";
import { adjacentPairs, allWalks, areAdjacent, countGivens, grid, pointsOn, turnsOf } from "../brute-force.js";
import type { GenreCase } from "../contract.js";

const walks = recent<string, Point[][]>(8);
const walksOn = (size: Size) => walks(JSON.stringify(size), () => allWalks(pointsOn(size), areAdjacent));
const crosses = (path: Point[], wall: Point[]) =>
  path.slice(1).some((at, step) => [`${wall}`, `${wall.toReversed()}`].includes(`${path[step]},${at}`));

function obeys({ size, clues: { cells, walls } }, { path }: { path: Point[] }): boolean {
  const met = path.map(([row, col]) => cells[row][col]);
  return (
    new Set(path.map(String)).size === size.width * size.height &&
    met[0] === 1 &&
    met.at(-1) === countGivens(cells) &&
    met.filter(Boolean).every((number, index) => number === index + 1) &&
    !walls.some((wall) => crosses(path, wall))
  );
}

export default {
  small(random) {
    const [width, height] = random.pick([[4, 4], [4, 3], [3, 4], [5, 3], [5, 4]]); // prettier-ignore
    const size = { width, height };
    const path = random.pick(walksOn(size));
    const share = random.pick([0, 15, 30]);
    const stops = path.filter((_, step) => step % (path.length - 1) === 0 || random.chance(share));
    const inOrder = (random.chance(20) ? random.shuffle(stops) : stops).map(String);
    const cells = grid(size, (row, col) => inOrder.indexOf(`${row},${col}`) + 1 || null);
    const walls = adjacentPairs(size).filter((wall) => random.chance(crosses(path, wall) ? 1 : 10));
    return { size, clues: { cells, walls } };
  },
  // Every walk that has 1 at either end, and some of them a cell short.
  candidates({ size, clues }) {
    const own = walksOn(size).filter((path) =>
      [path[0], path.at(-1)].some(([row, col]) => clues.cells[row][col] === 1),
    );
    return [...own, ...own.slice(0, 1).map((path) => path.slice(1))].map((path) => ({ path }));
  },
  obeys,
  expectGood({ size, clues, solution }) {
    const count = size.width * size.height;
    expect(countGivens(clues.cells)).toBeLessThanOrEqual((14 * count) / 36);
    expect(clues.walls.length).toBeLessThanOrEqual(count / 4);
    expect(turnsOf(solution.path)).toBeGreaterThanOrEqual(count / 3);
  },
  moves: ({ point }) => ({ walls: (list: Point[][]) => list.map((pair) => pair.map(point).reverse()).reverse() }),
  quick: { size: "6x5" },
} satisfies GenreCase<NumberPathClues, { path: Point[] }>;
