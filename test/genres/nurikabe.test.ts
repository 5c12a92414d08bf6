import { expect, test } from "vitest";
import { solvePuzzle } from "../../src/analyse/solve.js";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { nurikabe } from "../../src/genres/nurikabe/genre.js";
import { not } from "../../src/solver/literal.js";
import { InputError } from "../../src/util/errors.js";
import { Random } from "../../src/util/random.js";
import { cellPuzzle, grid } from "../support/puzzles.js";
import { grid as gridOf } from "./brute-force.js";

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

test("a board whose islands reach too far is refused", async () => {
  const size = { width: 140, height: 140 };
  const cells = gridOf(size, (row, col) => (row % 20 === 10 && col % 20 === 10 ? 200 : null));
  await expect(solvePuzzle({ genre: "nurikabe", size, clues: { cells } })).rejects.toThrow(InputError);
});
