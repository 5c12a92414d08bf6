// `unlike` and `spaced` against brute force on their words: the checker, the search, and the deducer with its reasons.
import { expect, test } from "vitest";
import { builtinSolver } from "../../src/analyse/toolkit.js";
import { holds } from "../../src/kit/compile/check.js";
import { Rules } from "../../src/kit/compile/rules.js";
import { digits, shading, spaced, unlike, when } from "../../src/kit/index.js";
import { stateBlank } from "../../src/kit/model/model.js";
import { Deadline } from "../../src/solver/budget.js";
import { Deducer } from "../../src/solver/deducer/deducer.js";
import { Model } from "../../src/solver/model/model.js";
import { range } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";
import { rounds } from "../support/effort.js";

/** A board whose one rule, or one technique, is what `means` gives, and all the ways to fill it that `obeys` passes. */
function subject({ answer = shading(), width, height, means, obeys, isTechnique = false }) {
  const part = { id: "own", rule: "It holds.", level: "medium", means };
  const definition = { id: "x-lines", sizes: { to: 9 }, answer, [isTechnique ? "techniques" : "always"]: [part] };
  const rules = new Rules(definition);
  const grid = rules.gridFor({ width, height }, { walls: [], settings: {} });
  const all = grid.cells.reduce((ways, { values }) => ways.flatMap((way) => values.map((v) => [...way, v])), [[]]);
  const rowsOf = (way) => range(height).map((row) => way.slice(row * width, (row + 1) * width));
  const ways = all.filter((way) => obeys(rowsOf(way)));
  expect(all.filter((way) => holds(grid, means(grid), way))).toEqual(ways);
  const modelFor = (reader) => {
    const model = new Model({ reader });
    return [model, stateBlank(model, rules, grid).literals];
  };
  return { grid, ways, modelFor };
}

/** Facts are [cell, value]. Returns those that the deducer adds, or null, having checked its reasons for each. */
function deduced({ ways, modelFor }, facts) {
  const [model, literals] = modelFor("deducer");
  const deducer = new Deducer(model, new Deadline());
  const { trail } = deducer;
  const all = literals.flatMap((lits, cell) => lits.map((lit, value) => ({ lit, cell, value })));
  // A reason that speaks of a helping variable is followed back.
  const roots = ({ from }) =>
    from.flatMap((lit) => all.find((each) => each.lit === lit) ?? roots(trail.reason(lit) ?? { from: [] }));
  const left = (reason) => {
    const premises = roots(reason);
    return ways.filter((way) => premises.every(({ cell, value }) => way[cell] === value));
  };
  trail.explaining = true;
  for (const [cell, value] of facts) deducer.assume(literals[cell][value]);
  if (!deducer.propagate(1)) {
    expect(left(trail.failure())).toEqual([]);
    return null;
  }
  const found = all.filter(({ lit }) => trail.isTrue(lit) && trail.reason(lit));
  for (const { lit, cell, value } of found)
    expect(left(trail.reason(lit)).filter((way) => way[cell] !== value)).toEqual([]);
  return found.map(({ cell, value }) => [cell, value]);
}

/** The same from all the ways. */
function forced({ grid, ways }, facts) {
  const left = ways.filter((way) => facts.every(([cell, value]) => way[cell] === value));
  if (left.length === 0) return null;
  const open = range(grid.cells.length).filter((cell) => !facts.some(([own]) => own === cell));
  return open.filter((cell) => left.every((way) => way[cell] === left[0][cell])).map((cell) => [cell, left[0][cell]]);
}

function expectSearchAgrees({ grid, ways, modelFor }, random) {
  const [model, literals] = modelFor("sat");
  const sat = builtinSolver(model, new Deadline());
  for (let round = 0; round < rounds(30, 300); round++) {
    const way = grid.cells.map(({ values }, cell) => (random.chance(80) ? ways[0][cell] : random.pick(values)));
    expect(sat.solve(way.map((value, cell) => literals[cell][value]))).toBe(ways.some((own) => `${own}` === `${way}`));
  }
}

const differ = (one, other, value) => one.some((held, at) => held !== other[at] && (value ?? held) === held);

test.each([undefined, 0, 1])("the deducer finds all that unlike lines force, with the value %s", (value) => {
  const random = new Random(`unlike ${value}`);
  const lines = subject({
    width: 3,
    height: 2,
    means: ({ rows }) => unlike(rows[0], rows[1], { value }),
    obeys: (rows) => differ(rows[0], rows[1], value),
  });
  const outcomes = new Set();
  for (let round = 0; round < rounds(120, 1000); round++) {
    const facts = range(6).flatMap((cell) => (random.chance(80) ? [[cell, random.below(2)]] : []));
    const found = deduced(lines, facts);
    expect(found).toEqual(forced(lines, facts));
    outcomes.add(found && Math.min(found.length, 1));
  }
  expect(outcomes.size).toBe(3);
  expectSearchAgrees(lines, random);
});

test.each([undefined, 0, 2])("unlike holds under a condition, and for more values than two: %s", (value) => {
  const random = new Random(`nested ${value}`);
  for (const answer of [digits({ from: 0, to: 2 }), shading()]) {
    const lines = subject({
      answer,
      width: 2,
      height: 3,
      means: ({ rows }) => when(rows[2][0], 0, unlike(rows[0], rows[1], { value })),
      obeys: (rows) => rows[2][0] !== 0 || differ(rows[0], rows[1], value),
    });
    expectSearchAgrees(lines, random);
    const twins = [0, 0, 0, 0, 0].map((held, cell) => [cell, held]);
    expect(deduced(lines, twins)).toBeNull();
  }
});

const isSpaced = ([line, ...beside], least) =>
  line.filter(Boolean).length >= least &&
  line.every((mark, at) => !mark || !(line[at + 1] || beside.some((own) => own[at - 1] || own[at] || own[at + 1])));

test.each([
  [8, 1, 3],
  [5, 2, 2],
  [3, 3, 1],
])("as a technique, spaced finds what the blanks of a line force: %i by %i with %i", (width, height, least) => {
  const random = new Random(`spaced ${width}`);
  const means = ({ rows: [line, ...beside] }) => spaced(line, 1, least, { beside });
  const parts = { width, height, means, obeys: (rows) => isSpaced(rows, least) };
  const lines = subject({ ...parts, isTechnique: true });
  const isItsOwn = ([cell, value]) => (height > 1 ? cell >= width : value === 1);
  const outcomes = new Set();
  for (let round = 0; round < rounds(60, 600); round++) {
    const facts = range(width).flatMap((cell) => (random.chance(45) ? [[cell, 0]] : []));
    const found = deduced(lines, facts);
    expect(found).toEqual(forced(lines, facts)?.filter(isItsOwn) ?? null);
    outcomes.add(found && Math.min(found.length, 1));
  }
  expect(outcomes.size).toBeGreaterThan(1);
  expectSearchAgrees(subject(parts), random);
});

test("lines of different lengths are refused", () => {
  const { rows, columns } = new Rules({ id: "x-lines", sizes: { to: 9 }, answer: shading() }).gridFor(
    { width: 3, height: 2 },
    { walls: [], settings: {} },
  );
  expect(() => unlike(rows[0], columns[0])).toThrow("unlike needs lists of one length");
  expect(() => spaced(rows[0], 1, 1, { beside: rows[1] })).toThrow("spaced needs lists of one length");
});
