// The proof that a generated puzzle gets, which goes through the answer in a given order, and the rating before it.
import { expect, test } from "vitest";
import { difficultyOf } from "../../src/analyse/rate.js";
import { faultOf, search } from "../../src/analyse/solve.js";
import { builtinSolver, toolkitFor } from "../../src/analyse/toolkit.js";
import { localTechnique } from "../../src/rules/techniques.js";
import { Deadline } from "../../src/solver/budget.js";
import { Deducer } from "../../src/solver/deducer/deducer.js";
import { not } from "../../src/solver/literal.js";
import { Model } from "../../src/solver/model/model.js";
import { range, times } from "../../src/util/arrays.js";
import { TimeoutError } from "../../src/util/errors.js";
import { Random } from "../../src/util/random.js";
import { firstFew, IS_SLOW } from "../support/effort.js";
import { firstOf, solved, traps } from "../support/puzzles.js";

const RULE = { id: "test", tier: 0, fails: () => "" };

function faultInAnyOrder(toolkit, puzzle, solution) {
  const { length } = toolkit.withSat(puzzle, false, ({ encoding }) => encoding.encode(solution));
  return faultOf(toolkit, puzzle, solution, new Random(puzzle.id).shuffle(range(length)));
}

const ambiguous = traps.filter((trap) => trap.expect === "multiple");

test.each(firstFew(4, ambiguous))("neither solution of $id is proved the only one", async (puzzle) => {
  const toolkit = await toolkitFor(puzzle.genre);
  const { solution, other } = search(toolkit, puzzle);
  for (const each of [solution, other])
    expect(faultInAnyOrder(toolkit, puzzle, each)).toBe("it has more than one solution");
});

// One of each kind of graph constraint, or in the slow run every genre.
const genres = IS_SLOW ? new Set(solved.map(({ genre }) => genre)) : ["slitherlink", "hitori", "hashi", "fillomino"];

test.each([...genres])("%s keeps its proof until it has lost so many clues that it is ambiguous", async (genre) => {
  const toolkit = await toolkitFor(genre);
  const { editing } = toolkit.genreModel;
  const whole = firstOf(genre);
  expect(faultInAnyOrder(toolkit, whole, whole.solution)).toBe(null);
  let left = editing?.list(whole) ?? [];
  for (const random = new Random(genre); left.length > 0;) {
    left = left.filter(() => random.chance(85));
    const puzzle = { ...whole, clues: editing.withOnly(whole, left) };
    const { status, solution } = search(toolkit, puzzle);
    if (status === "none") break;
    const fault = faultInAnyOrder(toolkit, puzzle, solution);
    expect(fault === "it has more than one solution").toBe(status === "multiple");
    if (status === "multiple") break;
  }
});

test("a proof by propagation alone keeps the time limit", () => {
  const model = new Model({ reader: "sat" }).under(RULE);
  const lits = times(200, () => {
    const [lit, other] = model.variables(2);
    model.clause(lit, other).clause(lit, not(other));
    return lit;
  });
  expect(() => builtinSolver(model, new Deadline(-1)).proveInTurn(lits)).toThrow(TimeoutError);
});

test("a deducer of the kit that was stopped short rates as a new one does", async () => {
  const rate = (isUsed) => {
    const model = new Model({ reader: "deducer" });
    model.renewsPropagators = true;
    const [first, second] = model.variables(2);
    const answer = model.variables(1, { moves: "both" });
    model.under(RULE).clause(first).clause(second);
    // Two places find the same, and the one that is looked at first has the credit.
    const look = (lit, knowledge) => knowledge.imply(answer[0], { ...RULE, cost: lit }, 0, [lit]);
    model.technique(localTechnique(0, [first, second], (lit) => [lit], look));
    const deducer = new Deducer(model, new Deadline());
    if (isUsed) {
      deducer.assume(first);
      deducer.propagate(0, false, () => deducer.network(0).head > 0);
    }
    return difficultyOf(deducer, { answer, targets: answer }, { medium: null, hard: null });
  };
  expect(rate(true)).toEqual(rate(false));
  const puzzle = firstOf("futoshiki");
  expect((await toolkitFor(puzzle.genre)).deducer(puzzle, puzzle.solution).deducer.model.renewsPropagators).toBe(true);
});
