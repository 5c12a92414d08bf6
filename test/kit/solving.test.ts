import { describe, expect, inject, test } from "vitest";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { crossCheck } from "../../src/generate/cross-check.js";
import { rulesBehind } from "../../src/kit/compile/genre.js";
import { not } from "../../src/solver/literal.js";
import { Random } from "../../src/util/random.js";
import { CASES } from "../genres/contract.js";
import { firstFew, rounds } from "../support/effort.js";
import { registered } from "./registered.js";
import * as zoo from "./zoo.js";

test.each(firstFew(6, Object.values(zoo).toReversed()))(
  "brute force, both solvers, the checker and the judge agree on $id",
  async (definition) => {
    const genre = registered(definition);
    const { compared, disagreement } = await crossCheck(genre, rulesBehind.get(genre), rounds(1, 24), 60);
    expect(disagreement).toBeUndefined();
    expect(compared.length).toBeGreaterThan(0);
  },
);

async function solutionsOf(puzzle) {
  const { sat, encoding } = (await toolkitFor(puzzle.genre)).sat(puzzle);
  const found = [];
  while (sat.solve()) {
    const solution = encoding.decode((lit) => sat.holds(lit));
    found.push(JSON.stringify(Object.values(solution)));
    sat.require(encoding.encode(solution).map(not));
  }
  return found.sort();
}

const wallsApart = ({ cells }) => ({
  walls: cells.flatMap((row, r) => row.flatMap((cell, c) => (cell === null ? [] : [[r, c]]))),
  numbers: cells.map((row) => row.map((cell) => (cell === "#" ? null : cell))),
});

describe.each([
  ["akari", zoo.akari, wallsApart],
  ["hitori", zoo.hitori],
  ["masyu", zoo.masyu],
  ["logic-of-life", zoo.life],
  ["slitherlink", zoo.slitherlink],
  ["nurikabe", zoo.nurikabe],
])("%s, declared again", (id, definition, convert = (clues) => clues) => {
  test("has the released model's solutions", async () => {
    const { small } = CASES.find((each) => each.id === id);
    const counts = new Set();
    for (let round = 0; round < rounds(12, 150); round++) {
      const puzzle = { genre: id, ...small(new Random(`${id} ${round} ${round < 100 ? "" : inject("seed")}`)) };
      // The declared nurikabe has no "?".
      if (id === "nurikabe" && puzzle.clues.cells.flat().includes("?")) continue;
      const again = { ...puzzle, genre: registered(definition).id, clues: convert(puzzle.clues) };
      const released = await solutionsOf(puzzle);
      expect(await solutionsOf(again), JSON.stringify(puzzle)).toEqual(released);
      counts.add(Math.min(released.length, 2));
    }
    expect(counts.size).toBeGreaterThanOrEqual(rounds(2, 3));
  });
});
