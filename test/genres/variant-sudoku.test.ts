// Variant sudoku against its rules in plain loops. The suites over all genres have the rest.
import { describe, expect, test } from "vitest";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { SOLVERS } from "../../src/analyse/types.js";
import { genreOf } from "../../src/genres/index.js";
import { KINDS } from "../../src/genres/variants/definition.js";
import { not, TRUE } from "../../src/solver/literal.js";
import { Random } from "../../src/util/random.js";
import { firstFew, IS_SLOW, rounds } from "../support/effort.js";
import { obeysVariant, someVariant, sudokuGrids, TYPES } from "./variant-rules.js";

const genre = genreOf("variant-sudoku");
const ROUNDS = Number(process.env.ROUNDS ?? rounds(1, 6));
const KNOWN = Object.values(genre.capabilities.techniques).flat();

/** A random board, its solutions, and the grids that only its constraints forbid. */
function boardOf(types: string[], side: number, seed: string) {
  const random = new Random(seed);
  const isJigsaw = side < 9 && !types.includes("disjoint-groups") && random.chance(30);
  const puzzle = someVariant(types, side, random, isJigsaw);
  const [solutions, others] = [[], []];
  for (const numbers of sudokuGrids(puzzle.clues))
    (obeysVariant(puzzle.clues, numbers) ? solutions : others).push({ numbers });
  return { puzzle, solutions, others, random, shown: JSON.stringify(puzzle) };
}

async function expectSameSolutions({ puzzle, solutions, others, shown }, solver) {
  expect(genre.validate(puzzle), shown).toBeNull();
  const judged = (solution) => [
    genre.check(puzzle, solution),
    genre.judge(puzzle, genre.toMarks(puzzle, solution), []),
  ];
  expect(solutions.slice(0, 4).flatMap(judged).filter(Boolean), shown).toEqual([]);
  expect(others.slice(0, 4).flatMap(judged), shown).not.toContain(null);
  const { sat, encoding } = (await toolkitFor(genre.id, { solver })).sat(puzzle);
  const found = [];
  while (found.length <= solutions.length && sat.solve()) {
    found.push(encoding.decode((lit) => sat.holds(lit)));
    sat.require(encoding.encode(found.at(-1)).map(not));
  }
  const spelt = (list) => list.map(({ numbers }) => `${numbers}`).sort();
  expect(spelt(found), shown).toEqual(spelt(solutions));
}

/** Tells the deducer a solution bit by bit, with some of the clues switched off. It must never object. */
async function expectSound({ puzzle, solutions, random, shown }) {
  for (const solution of random.shuffle([...solutions]).slice(0, 2)) {
    const { deducer, goal } = (await toolkitFor(genre.id)).deducer(puzzle, solution, true);
    const { trail, model } = deducer;
    trail.explaining = true;
    const switches = [...model.switches.values()].filter(() => random.chance(85));
    for (const lit of [TRUE, ...switches, ...random.shuffle([...goal.answer])]) {
      deducer.assume(lit);
      if (!deducer.propagate(2)) expect.fail(`${trail.failure().rule.id} rules out ${solution.numbers} in ${shown}`);
    }
    // What a step rests on must be true, and its name one that can be ordered.
    const reasons = goal.answer.flatMap((lit) => trail.reason(lit) ?? []);
    expect(reasons.filter(({ from }) => !from.every((lit) => trail.isTrue(lit)))).toEqual([]);
    expect(
      reasons.filter(({ rule }) => rule.cost !== 0 && !KNOWN.includes(rule.id)).map(({ rule }) => rule.id),
    ).toEqual([]);
    deducer.release();
  }
}

test("the plain rules know every type but those of the still life, which have their own tests", () => {
  const ids = KINDS.map(({ id }) => id).filter((id) => !/^cells$|life/.test(id));
  expect(ids.toSorted()).toEqual(TYPES.toSorted());
});

describe.each(TYPES.filter((_, index) => IS_SLOW || index % 4 === 0))("%s", (type) => {
  test("alone agrees with brute force", async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const board = boardOf([type], type === "entropic" || round % 3 === 2 ? 6 : 4, `${type} ${round}`);
      for (const solver of SOLVERS.slice(0, round === 1 ? 2 : 1)) await expectSameSolutions(board, solver);
      await expectSound(board);
    }
  });
});

test.each(firstFew(2, [4, 6, 9]))("mixes of side %i agree with brute force", async (side) => {
  const counts = [];
  for (let round = 0; round < rounds(side === 4 ? 3 : 1, (side === 9 ? 2 : 5) * ROUNDS); round++) {
    const random = new Random(`mix ${side} ${round}`);
    // On a large board a random grid never keeps a rule for the whole board.
    const usable = TYPES.slice(side > 4 ? TYPES.indexOf("cage") : 0).filter((type) => side > 4 || type !== "entropic");
    const board = boardOf(random.shuffle(usable).slice(0, random.between(2, 4)), side, `${side} ${round}`);
    for (const solver of SOLVERS.slice(0, round % 5 === 1 && side < 9 ? 2 : 1))
      await expectSameSolutions(board, solver);
    await expectSound(board);
    counts.push(board.solutions.length);
  }
  if (IS_SLOW) expect(Math.max(...counts)).toBeGreaterThan(0);
});
