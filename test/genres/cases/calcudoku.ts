import { expect } from "vitest";
import type { CalcudokuClues } from "../../../src/genres/calcudoku.js";
import { grid, grownRegions, isLatin, latinCandidates, someLatinSquare } from "../brute-force.js";
import type { GenreCase } from "../contract.js";

function resultsOf(digits: number[]): Record<string, number> {
  const [top, ...rest] = digits.toSorted((a, b) => b - a);
  const [sum, product] = [rest.reduce((a, b) => a + b, 0), rest.reduce((a, b) => a * b, 1)];
  return { "+": top + sum, "-": top - sum, "*": top * product, "/": top / product };
}

export default {
  small(random) {
    let { size, numbers } = someLatinSquare(random);
    while (size.width > 4) ({ size, numbers } = someLatinSquare(random));
    const count = random.between(2, 2 * size.width);
    const owners = grownRegions(size, count, random);
    const points = grid(size, (row, col) => [row, col]).flat();
    const cages = [...Array(count).keys()]
      .filter(() => random.chance(85))
      .map((owner) => {
        const cells = random.shuffle(points.filter(([row, col]) => owners[row][col] === owner));
        const results = Object.entries(resultsOf(cells.map(([row, col]) => numbers[row][col])));
        const [operation, value] = random.pick(results.filter(([, result]) => Number.isInteger(result)));
        return { cells, operation: random.chance(25) ? null : operation, value: value + Number(random.chance(5)) };
      });
    return { size, clues: { cages } as CalcudokuClues };
  },
  candidates: ({ size }) => latinCandidates(grid(size, () => null)),
  obeys: ({ clues }, { numbers }) =>
    isLatin(numbers) &&
    clues.cages.every(({ cells, operation, value }) => {
      const results = resultsOf(cells.map(([row, col]) => numbers[row][col]));
      return operation === null ? Object.values(results).includes(value) : results[operation] === value;
    }),
  expectGood({ id, clues: { cages } }) {
    const larger = cages.filter(({ cells }) => cells.length > 1);
    expect(cages.flatMap(({ cells }) => cells)).toHaveLength(36);
    expect([...new Set(larger.map(({ operation }) => operation))].sort()).toEqual([..."*+-/"]);
    for (const { cells, operation } of larger)
      expect(cells.length).toBeLessThanOrEqual("-/".includes(operation) ? 2 : 5);
    expect(cages.length - larger.length).toBeLessThanOrEqual(/\.(hard|expert)\./.test(id) ? 1 : 3);
  },
  moves: ({ point }) => ({
    cages: (cages: CalcudokuClues["cages"]) =>
      cages.map((cage) => ({ ...cage, cells: cage.cells.map(point) })).reverse(),
  }),
  // The borders, on a grid twice as fine.
  symmetric({ size: { width, height }, clues }) {
    const cageAt = (row, col) => clues.cages.find(({ cells }) => cells.some((at) => `${at}` === `${row},${col}`));
    return grid({ width: 2 * width - 1, height: 2 * height - 1 }, (row, col) =>
      (row + col) % 2 === 1 && cageAt(row >> 1, col >> 1) !== cageAt((row + 1) >> 1, (col + 1) >> 1) ? "#" : null,
    );
  },
  quick: { size: "4" },
} satisfies GenreCase<CalcudokuClues, { numbers: number[][] }>;
