import { expect, test, vi } from "vitest";
import { difficultyOf } from "../../src/analyse/rate.js";
import { faultOf } from "../../src/analyse/solve.js";
import { builtinSolver, Toolkit, toolkitFor } from "../../src/analyse/toolkit.js";
import { Deadline } from "../../src/solver/budget.js";
import { Deducer } from "../../src/solver/deducer/deducer.js";
import { being, not } from "../../src/solver/literal.js";
import { Model } from "../../src/solver/model/model.js";
import { releaseModel, takeModel } from "../../src/solver/model/pool.js";
import { Engine } from "../../src/solver/sat/engine/engine.js";
import { LogicSolver } from "../../src/solver/sat/logic-solver/backend.js";
import { MiniSat } from "../../src/solver/sat/logic-solver/minisat.js";
import { range, times } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";

const RULES = [0, 1, 2].map((tier) => ({ id: `tier-${tier}`, tier, fails: () => "" }));

/** Counts that all hold when every variable is true, so that no deduction ends early in a contradiction. */
function randomCounts(model, lits, random) {
  for (let left = 12; left > 0; left--) {
    const own = random.shuffle([...lits]).slice(0, random.between(1, 6));
    const bound = random.between(1, Math.min(2, own.length));
    const counted = own.map((lit, at) => (at < bound ? lit : lit ^ 1));
    model.under(RULES[random.below(3)], left).atLeast(bound, counted);
  }
}

function section(model, seed, earlier) {
  const lits = [...(earlier ?? []), ...model.variables(8)];
  randomCounts(model, lits, new Random(seed));
  return lits;
}

/** Few solutions in many clauses. */
function wide(model, seed) {
  const lits = model.variables(9);
  model.under(RULES[0]).exactly(seed === "rare" ? 1 : 2, lits);
  return lits;
}

/** Each fact with its rule and anchor, in the order of deduction. Variables go by their place, as their numbers vary. */
function deductions(model, seed, reused) {
  const random = new Random(seed);
  const once = (...args) => (reused ? model.once(section, ...args) : section(model, ...args));
  const first = once(random.chance(90) ? "usual" : "rare", null);
  const own = model.variables(random.below(6));
  randomCounts(model, [...first, ...own], random);
  const lits = [...once("second", first), ...own];
  const late = () => model.under(RULES[2], 99).implies(lits[0], lits[9]).implies(lits[1], lits[10]);
  if (reused) model.defer(2, late);
  else late();
  randomCounts(model, lits, random);
  const deducer = new Deducer(model, new Deadline());
  const { trail } = deducer;
  deducer.assume(random.pick(lits));
  expect(deducer.propagate(random.below(3))).toBe(true);
  return [...trail.lits.subarray(1, trail.size)].map((lit) => {
    const reason = trail.reason(lit);
    return [lits.indexOf(lit), reason?.rule.id, reason?.anchor];
  });
}

test("a reused model deduces what a fresh one does, in the same order and for the same reasons", () => {
  const options = { reader: "deducer" };
  const models = new Set();
  for (const seed of range(300)) {
    const model = takeModel("random", options);
    models.add(model);
    expect(deductions(model, `${seed}`, true)).toEqual(deductions(new Model(options), `${seed}`, false));
    releaseModel(model);
  }
  expect(models.size).toBe(1);
});

test("logic-solver, kept from one puzzle to the next, finds the solutions that a fresh engine does", () => {
  /** It uses the solver up, so a clause that outlived its puzzle would take solutions from the next. */
  function solutions(sat, lits, assumed) {
    const found = [];
    while (sat.solve(assumed)) {
      const values = lits.map((lit) => being(lit, sat.holds(lit)));
      found.push(values.map((lit) => lit & 1).join(""));
      sat.require(values.map(not));
    }
    return found.sort();
  }
  const asked = vi.spyOn(MiniSat.prototype, "solve");
  const counts = new Set();
  for (const seed of range(20)) {
    const random = new Random(`${seed}`);
    const model = takeModel("kept", { reader: "sat" });
    const lits = [...model.once(wide, seed === 12 ? "rare" : "usual"), ...model.variables(random.below(3))];
    model.under(RULES[0]).atMost(random.below(6), random.shuffle([...lits]).slice(0, 7));
    const assumed = random.shuffle([...lits]).slice(0, random.pick([0, 1, 5]));
    const wanted = assumed.map((lit, at) => being(lit, at === 0));
    const expected = solutions(new Engine(model, new Deadline()), lits, wanted);
    const together = times(seed % 8 === 0 ? 2 : 1, () => new LogicSolver(model, new Deadline()));
    for (const sat of together) expect(solutions(sat, lits, wanted)).toEqual(expected);
    counts.add(expected.length);
    releaseModel(model);
  }
  expect([counts.has(0), counts.size > 5]).toEqual([true, true]);
  expect(new Set(asked.mock.contexts).size).toBeLessThan(20);
});

test("a section is stated once, but a second call in one life has variables of its own", () => {
  const state = vi.fn((model) => model.variables(2));
  const model = new Model({ reader: "sat" });
  for (let life = 0; life < 3; life++, model.clear()) {
    expect(new Set([...model.once(state), ...model.once(state), model.variable()]).size).toBe(5);
  }
  expect(state).toHaveBeenCalledTimes(2);
});

test("a section may not name a clue, and what is deferred may not add a variable", () => {
  expect(() => new Model({ reader: "sat" }).once((model) => model.clue(0))).toThrow("must not depend on a clue");
  const model = new Model({ reader: "sat" });
  model.defer(2, () => model.variable());
  expect(() => model.spansOf(2)).toThrow("Only constraints of one tier");
});

const toolkit = await toolkitFor("hitori");
// Either cell may be the shaded one.
const ambiguous = { genre: "hitori", size: { width: 2, height: 1 }, clues: { cells: [[1, 1]] } };

test("a released deducer refuses to be used", () => {
  const { deducer, goal } = toolkit.deducer(ambiguous, { shaded: [[1, 0]] });
  deducer.release();
  expect(() => difficultyOf(deducer, goal, toolkit.genreModel.lookahead)).toThrow("after its release");
  expect(() => deducer.release()).toThrow("after its release");
});

test.each([[[]], [[0]], [[1, 0]]])("the proof takes nothing on trust from the order %j", (order) => {
  expect(faultOf(toolkit, ambiguous, { shaded: [[1, 0]] }, order)).toBe("it has more than one solution");
});

test.each([[undefined], [[0, 1]]])("a model that forbids the solution proves nothing, in the order %j", (order) => {
  const rules = (model, puzzle) => {
    const parts = toolkit.genreModel.rules(model, puzzle);
    model.under(RULES[0]).anyOf(parts.encode({ shaded: [[1, 0]] }).map(not));
    return parts;
  };
  const strict = new Toolkit(toolkit.genre, { ...toolkit.genreModel, rules }, builtinSolver, new Deadline());
  expect(() => faultOf(strict, ambiguous, { shaded: [[1, 0]] }, order)).toThrow("forbids a right solution");
});
