import { describe, expect, inject, test } from "vitest";
import { builtinSolver, loadSolver } from "../../src/analyse/toolkit.js";
import { boardOf } from "../../src/board/board.js";
import { Deadline } from "../../src/solver/budget.js";
import { Deducer } from "../../src/solver/deducer/deducer.js";
import { being, not } from "../../src/solver/literal.js";
import { Model } from "../../src/solver/model/model.js";
import { Oracle } from "../../src/solver/sat/sat.js";
import { range, times } from "../../src/util/arrays.js";
import { TimeoutError } from "../../src/util/errors.js";
import { Random } from "../../src/util/random.js";

const RULE = { id: "test", tier: 0, fails: () => "" };

function isConnected(members, adjacent) {
  const reached = new Set(members.slice(0, 1));
  for (const node of reached) for (const other of adjacent[node]) if (members.includes(other)) reached.add(other);
  return reached.size === members.length;
}

/** A random model over twelve variables, with its solutions as bit masks, found by trying all. */
function randomFormula(seed) {
  const random = new Random(`${seed} ${inject("seed")}`);
  const model = new Model({ reader: "sat" });
  const lits = model.variables(12);
  const value = (bits, lit) => (lit < 2 ? lit === 0 : ((bits >> ((lit >> 1) - 1)) & 1) !== (lit & 1));
  const anyLit = () => (random.chance(3) ? random.below(2) : being(random.pick(lits), random.chance(50)));
  const tests = times(random.between(3, 14), () => {
    const conditions = times(random.below(3), anyLit);
    const own = times(random.between(1, 9), anyLit);
    const kind = random.pick(["atLeast", "atLeast", "atMost", "exactly"]);
    const bound = random.between(1, (own.length >> 1) + 1);
    model.under(RULE);
    for (const condition of conditions) model.when(condition);
    model[kind](bound, own);
    return (bits) => {
      const count = own.filter((lit) => value(bits, lit)).length;
      const met = { atLeast: count >= bound, atMost: count <= bound, exactly: count === bound }[kind];
      return met || !conditions.every((lit) => value(bits, lit));
    };
  });
  if (random.chance(50)) {
    const { adjacent } = boardOf(
      random.pick([
        { width: 4, height: 3 },
        { width: 2, height: 3, depth: 2 },
      ]),
    );
    model.graph({ kind: "connected", rule: RULE, anchor: 0, members: lits, adjacent });
    tests.push((bits) =>
      isConnected(
        range(12).filter((node) => value(bits, lits[node])),
        adjacent,
      ),
    );
  }
  const solutions = range(4096).filter((bits) => tests.every((holds) => holds(bits)));
  return { random, model, lits, anyLit, value, solutions };
}

describe.each([
  ["builtin", 250],
  ["logic-solver", 25],
])("%s", (name, rounds) => {
  test("agrees with brute force under changing assumptions and added clauses", async () => {
    const newSat = await loadSolver(name);
    for (let round = 0; round < rounds; round++) {
      const { random, model, lits, anyLit, value, ...formula } = randomFormula(`formula ${round}`);
      const sat = newSat(model, new Deadline());
      let { solutions } = formula;
      let assumptions = [];
      for (let query = 0; query < 12; query++) {
        assumptions = [...assumptions.slice(0, random.below(4)), ...times(random.below(3), anyLit)];
        const fitting = solutions.filter((bits) => assumptions.every((lit) => value(bits, lit)));
        expect(sat.solve(assumptions), `round ${round}`).toBe(fitting.length > 0);
        if (fitting.length > 0)
          expect(fitting).toContain(lits.reduce((bits, lit, at) => bits | (sat.holds(lit) << at), 0));
        if (!random.chance(25)) continue;
        const clause = times(random.between(1, 4), anyLit);
        sat.require(clause);
        solutions = solutions.filter((bits) => clause.some((lit) => value(bits, lit)));
      }
    }
  });

  test("grants wishes in order", async () => {
    const newSat = await loadSolver(name);
    for (let round = 0; round < rounds / 5; round++) {
      const { model, anyLit, value, solutions } = randomFormula(`wishes ${round}`);
      const wishes = times(10, anyLit);
      let left = solutions;
      const granted = wishes.map((wish) => {
        const outcome = being(
          wish,
          left.some((bits) => value(bits, wish)),
        );
        left = left.filter((bits) => value(bits, outcome));
        return outcome;
      });
      expect(new Oracle(newSat(model, new Deadline())).solveLexicographic(wishes)).toEqual(
        solutions.length > 0 ? granted : null,
      );
    }
  });
});

function pigeons(holes) {
  const model = new Model({ reader: "sat" }).under(RULE);
  const birds = times(holes + 1, () => model.variables(holes));
  for (const bird of birds) model.anyOf(bird);
  for (const hole of range(holes))
    model.atMost(
      1,
      birds.map((bird) => bird[hole]),
    );
  return model;
}

test("proving literals in turn, true ones or not, loses no solution and gains none", () => {
  for (let seed = 0; seed < 300; seed++) {
    const { random, model, lits, value, solutions } = randomFormula(`turn ${seed}`);
    const sat = builtinSolver(model, new Deadline());
    // With most variables fixed, many of the others can be proved.
    const aim = solutions.length > 0 ? random.pick(solutions) : 0;
    const answer = random.shuffle(lits.map((lit) => being(lit, value(aim, lit))));
    const given = answer.slice(0, random.between(4, 10));
    for (const lit of given) sat.require([lit]);
    sat.proveInTurn(answer.map((lit) => (random.chance(5) ? not(lit) : lit)));
    const found = [];
    while (sat.solve()) {
      found.push(lits.reduce((bits, lit, at) => bits | (Number(sat.holds(lit)) << at), 0));
      sat.require(lits.map((lit) => being(lit, !sat.holds(lit))));
    }
    const expected = solutions.filter((bits) => given.every((lit) => value(bits, lit)));
    expect(found.sort((a, b) => a - b)).toEqual(expected);
  }
});

test("the engine stays right through restarts and clause deletion", () => {
  expect(builtinSolver(pigeons(8), new Deadline()).solve()).toBe(false);
});

test("running out of time is an error, never an answer", () => {
  expect(() => builtinSolver(pigeons(20), new Deadline(0.05)).solve()).toThrow(TimeoutError);
});

test("a what-if fails in the same round whatever the order of what is known", () => {
  for (let round = 0; round < 200; round++) {
    const { random, model, lits, value, solutions } = randomFormula(`rounds ${round}`);
    if (solutions.length === 0) continue;
    const truth = lits.map((lit) => being(lit, value(solutions[0], lit)));
    const known = truth.filter(() => random.chance(30));
    const [forwards, backwards] = [known, known.toReversed()].map((order) => {
      const deducer = new Deducer(model, new Deadline());
      for (const lit of order) deducer.assume(lit);
      expect(deducer.propagate(0)).toBe(true);
      return truth.map((lit) => {
        return deducer.trail.isOpen(lit) ? [deducer.refute(lit, 0, 9), deducer.refute(not(lit), 0, 9)] : [0, 0];
      });
    });
    expect(forwards).toEqual(backwards);
    expect(forwards.filter(([refutedTruth]) => refutedTruth > 0)).toEqual([]);
  }
});
