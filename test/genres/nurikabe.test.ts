import { expect, test } from "vitest";
import { solvePuzzle } from "../../src/analyse/solve.js";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { nurikabe } from "../../src/genres/nurikabe/genre.js";
import { not } from "../../src/solver/literal.js";
import { InputError } from "../../src/util/errors.js";
import { Random } from "../../src/util/random.js";
import { rounds } from "../support/effort.js";
import { cellPuzzle, grid } from "../support/puzzles.js";
import { grid as gridOf } from "./brute-force.js";
import { unshadedAreas } from "./quality.js";

test.each([
  ["2../...", "100/111", "the 2 at r1c1 is shaded"],
  ["2../...", "011/011", "the 2x2 block at r1c2 is all shaded"],
  ["1../...", "010/111", "the island at r1c3 is walled in without a number"],
  ["2.1/...", "000/111", "the 2 at r1c1 and the 1 at r1c3 are on one island"],
  ["3../...", "001/111", "the 3 at r1c1 is walled in with only 2 cells for its island"],
  [".2./...", "101/101", "islands cut the shaded cell r1c1 off from r1c3, but the sea must be connected"],
  ["2../...", "001/111", null],
  ["?../...", "000/111", null],
  ["?.1/...", "000/111", "the ? at r1c1 and the 1 at r1c3 are on one island"],
])("the checker says of %s shaded %s: %s", (rows, shaded, fault) => {
  expect(nurikabe.check(cellPuzzle("nurikabe", rows), { shaded: grid(shaded) })).toBe(fault);
});

// Brute force reaches only boards on which islands hardly compete.
test.each(["6..../...../..5../...../...3.", "....../.8..../....../....9./......", "?..../...3./.?.../....."])(
  "no technique rules out a solution of the ambiguous %s",
  async (rows) => {
    const puzzle = cellPuzzle("nurikabe", rows);
    const toolkit = await toolkitFor("nurikabe");
    const { sat, encoding } = toolkit.sat(puzzle);
    const random = new Random(rows);
    let count = 0;
    for (; count < 30 && sat.solve(); count++) {
      const solution = encoding.decode((lit) => sat.holds(lit));
      sat.require(encoding.encode(solution).map(not));
      const { deducer, goal } = toolkit.deducer(puzzle, solution);
      for (const lit of random.shuffle([...goal.answer])) {
        deducer.assume(lit);
        expect(deducer.propagate(2), JSON.stringify(solution)).toBe(true);
      }
    }
    expect(count).toBeGreaterThan(1);
  },
);

// A large number or a "?" brings consequences of the rules into the model. They may only spare a search work.
test.each(["builtin", "logic-solver"])(
  "with large islands, %s takes just the shadings that the checker does",
  async (solver) => {
    const [toolkit, random] = [await toolkitFor("nurikabe", { solver }), new Random("contacts")];
    const verdicts = new Set();
    for (let round = 0; round < (solver === "builtin" ? rounds(400, 6000) : rounds(4, 100)); round++) {
      const size = { width: random.between(2, 5), height: 0 };
      size.height = Math.ceil(14 / size.width) + random.below(2);
      const share = random.pick([10, 35, 55]);
      const shaded = gridOf(size, () => (random.chance(share) ? 1 : 0));
      const cells = gridOf(size, () => null);
      for (const area of unshadedAreas(shaded)) {
        const [row, col] = random.pick(area);
        cells[row][col] = area.length < 13 && random.chance(70) ? "?" : area.length;
      }
      const puzzle = { genre: "nurikabe", size, clues: { cells } };
      const { sat, encoding } = toolkit.sat(puzzle);
      const isRight = nurikabe.check(puzzle, { shaded }) === null;
      expect(sat.solve(encoding.encode({ shaded })), JSON.stringify([cells, shaded])).toBe(isRight);
      verdicts.add(isRight);
    }
    if (solver === "builtin") expect(verdicts.size).toBe(2);
  },
);

test("a huge island is placed with few conflicts", async () => {
  const numbers = { 12: 3, 56: 49, 77: 4, 83: 2, 95: 3, 99: 1 };
  const size = { width: 10, height: 10 };
  const puzzle = {
    genre: "nurikabe",
    size,
    clues: { cells: gridOf(size, (row, col) => numbers[10 * row + col] ?? null) },
  };
  const { sat, encoding } = (await toolkitFor("nurikabe")).sat(puzzle);
  expect(sat.solve()).toBe(true);
  expect(
    nurikabe.check(
      puzzle,
      encoding.decode((lit) => sat.holds(lit)),
    ),
  ).toBeNull();
  expect(sat.analysis.conflicts).toBeLessThan(1000);
});

test("a board whose islands reach too far is refused", async () => {
  const size = { width: 140, height: 140 };
  const cells = gridOf(size, (row, col) => (row % 20 === 10 && col % 20 === 10 ? 200 : null));
  await expect(solvePuzzle({ genre: "nurikabe", size, clues: { cells } })).rejects.toThrow(InputError);
});
