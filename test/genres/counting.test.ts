import { describe, expect, test } from "vitest";
import { solvePuzzle } from "../../src/analyse/solve.js";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { SOLVERS } from "../../src/analyse/types.js";
import { not } from "../../src/solver/literal.js";
import { Random } from "../../src/util/random.js";
import { firstFew, rounds, slowTest } from "../support/effort.js";
import { examples, traps } from "../support/puzzles.js";
import { CASES } from "./contract.js";

const KNOWN = [...traps, ...examples];
const ROUNDS = Number(process.env.ROUNDS ?? rounds(2, 40));

function smallPuzzles({ id, genre, small, candidates, obeys }) {
  return Array.from({ length: ROUNDS }, (_, round) => {
    const puzzle = { genre: id, ...small(new Random(`${id} ${round}`)) };
    expect(genre.validate(puzzle)).toBeNull();
    const answers = [...candidates(puzzle)];
    const solutions = answers.filter((answer) => genre.check(puzzle, answer) === null);
    if (obeys) expect(solutions, JSON.stringify(puzzle)).toEqual(answers.filter((answer) => obeys(puzzle, answer)));
    return { puzzle, solutions };
  });
}

describe.each(CASES)("$id", (genreCase) => {
  const { id } = genreCase;
  let cached;
  const puzzles = () => (cached ??= smallPuzzles(genreCase));

  slowTest("the random small boards include unsolvable and ambiguous ones", () => {
    const counts = puzzles().map(({ solutions }) => solutions.length);
    expect(counts).toContain(0);
    expect(counts.filter((count) => count > 0).length).toBeGreaterThan(ROUNDS / 4);
    expect(Math.max(...counts)).toBeGreaterThan(1);
  });

  test.each(SOLVERS)("%s finds exactly the solutions that brute force does", async (solver) => {
    const toolkit = await toolkitFor(id, { solver });
    for (const { puzzle, solutions } of puzzles().slice(0, solver === "builtin" ? ROUNDS : rounds(1, ROUNDS / 4))) {
      const { sat, encoding } = toolkit.sat(puzzle);
      const found = [];
      while (found.length <= solutions.length && sat.solve()) {
        found.push(encoding.decode((lit) => sat.holds(lit)));
        sat.require(encoding.encode(found.at(-1)).map(not));
      }
      expect(found.length, JSON.stringify(puzzle)).toBe(solutions.length);
      const spelt = (list) => list.map((solution) => encoding.encode(solution).join()).sort();
      expect(spelt(found), JSON.stringify(puzzle)).toEqual(spelt(solutions));
      for (const solution of found) expect(genreCase.genre.check(puzzle, solution)).toBeNull();
    }
  });

  test("no technique rules out any solution, even of an ambiguous puzzle", async () => {
    const toolkit = await toolkitFor(id);
    const random = new Random("soundness");
    for (const { puzzle, solutions } of puzzles()) {
      for (const solution of random.shuffle([...solutions]).slice(0, rounds(3, 8))) {
        const { deducer, goal } = toolkit.deducer(puzzle, solution);
        const known = [];
        for (const lit of [0, ...random.shuffle([...goal.answer])]) {
          deducer.assume(lit);
          known.push(deducer.propagate(2));
        }
        expect(known, JSON.stringify({ puzzle, solution })).not.toContain(false);
        expect(goal.targets.filter((lit) => deducer.trail.isTrue(not(lit)))).toEqual([]);
      }
    }
  });

  test.each(firstFew(1, SOLVERS))("%s gets the traps and examples right", async (solver) => {
    const records = KNOWN.filter(({ genre }) => genre === id);
    expect(records.length).toBeGreaterThan(0);
    for (const record of records) {
      const { status, solution } = await solvePuzzle(record, { solver });
      expect(status, record.why).toBe(record.expect ?? "unique");
      if (status === "unique") expect(solution, record.why).toEqual(record.solution);
    }
  });
});
