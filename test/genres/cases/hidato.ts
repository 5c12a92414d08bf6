import { expect } from "vitest";
import type { Point, Size } from "../../../src/board/types.js";
import type { HidatoClues } from "../../../src/genres/hidato.js";
import { recent } from "../../../src/util/arrays.js";
import { allWalks, areAdjacent, areAround, grid, pointsOn, turnsOf } from "../brute-force.js";
import type { GenreCase } from "../contract.js";

type Numbers = (number | null)[][];

const numbered = (size: Size, walk: Point[]): Numbers =>
  grid(size, (row, col) => walk.findIndex((at) => at[0] === row && at[1] === col) + 1 || null);
const floorOf = (size: Size, { cells }: HidatoClues) => pointsOn(size).filter(([row, col]) => cells[row][col] !== "#");
const walks = recent<string, Point[][]>(8);
const walksOn = (floor: Point[], diagonal: boolean) =>
  walks(`${floor} ${diagonal}`, () => allWalks(floor, diagonal ? areAround : areAdjacent));

function obeys({ size, clues }, { numbers }: { numbers: Numbers }): boolean {
  const floor = floorOf(size, clues);
  const places = floor.map((_, index) => floor.find(([row, col]) => numbers[row][col] === index + 1));
  return (
    !places.includes(undefined) &&
    floor.every(([row, col]) => [null, numbers[row][col]].includes(clues.cells[row][col])) &&
    places.slice(1).every((at, index) => (clues.diagonal ? areAround : areAdjacent)(places[index], at))
  );
}

export default {
  small(random) {
    const diagonal = random.chance(60);
    const [width, height] = random.pick(diagonal ? [[3, 3], [4, 2], [2, 4], [5, 2]] : [[4, 3], [3, 4], [4, 4], [3, 3]]); // prettier-ignore
    const size = { width, height };
    const holes = random.shuffle(pointsOn(size)).slice(0, random.pick([0, 0, 1, 2]));
    const cells: HidatoClues["cells"] = grid(size, () => null);
    for (const [row, col] of holes) cells[row][col] = "#";
    const floor = floorOf(size, { cells, diagonal });
    const walk = random.pick(walksOn(floor, diagonal)) ?? floor;
    for (const [row, col] of random.shuffle([...floor]).slice(0, random.between(1, 3)))
      cells[row][col] = random.chance(15) ? random.between(1, floor.length) : numbered(size, walk)[row][col];
    return { size, clues: { cells, diagonal } };
  },
  // Besides the walks: on small boards those of the other variant, the cells in reading order, and a repeat.
  candidates({ size, clues }) {
    const floor = floorOf(size, clues);
    const all = [...walksOn(floor, clues.diagonal || floor.length < 10), floor].map((walk) => numbered(size, walk));
    all.push(all[0].map((row) => row.map((number) => (number === 1 ? 3 : number))));
    return [...new Map(all.map((numbers) => [String(numbers), { numbers }])).values()];
  },
  obeys,
  expectGood({ id, size, clues, solution }) {
    const [count, givens] = [size.width * size.height, clues.cells.flat().filter((clue) => clue !== null)];
    expect(clues.diagonal).toBe(!id.includes(".variant-orthogonal."));
    // A minimal puzzle has no clue to spare, so perhaps no ends either.
    if (!id.includes(".minimal.")) expect(givens).toEqual(expect.arrayContaining([1, count]));
    expect(givens).not.toContain("#");
    expect(givens.length).toBeLessThanOrEqual(0.45 * count);
    const walk = pointsOn(size).sort((a, b) => solution.numbers[a[0]][a[1]] - solution.numbers[b[0]][b[1]]);
    expect(turnsOf(walk)).toBeGreaterThanOrEqual(0.35 * count);
  },
  moves: () => ({ diagonal: (value) => value }),
  variants: [{ variant: "orthogonal" }],
  quick: { size: "6x5" },
} satisfies GenreCase<HidatoClues, { numbers: Numbers }>;
