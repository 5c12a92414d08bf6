// The jotter, held against the deducer, the plain checker and brute force.
import { describe, expect, test } from "vitest";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { generate, rate, verify } from "../../src/api/browser.js";
import { boardOf } from "../../src/board/board.js";
import { undecidedAt, withStudy } from "../../src/generate/drafts.js";
import { calcudoku } from "../../src/genres/calcudoku.js";
import { futoshiki } from "../../src/genres/futoshiki.js";
import { skyscrapers } from "../../src/genres/skyscrapers.js";
import { fitting } from "../../src/kit/compile/reading.js";
import { allHold, Rules } from "../../src/kit/compile/rules.js";
import { clue, defineGenre, digits, distinct, given, is, pair, places, sequence, sum } from "../../src/kit/index.js";
import { Cages } from "../../src/kit/make/cages.js";
import { jotterFor } from "../../src/kit/make/jotter.js";
import { notesFor, notesOn } from "../../src/kit/make/notes.js";
import { proposalsFor } from "../../src/kit/make/proposals.js";
import { Setter } from "../../src/kit/make/setter.js";
import { diagramOf } from "../../src/kit/model/diagram.js";
import { slotsEncoded } from "../../src/kit/model/model.js";
import { Random } from "../../src/util/random.js";
import { rounds } from "../support/effort.js";
import { registered } from "./registered.js";

async function bench(definition, side, level = 1) {
  const [rules, size] = [new Rules(definition), { width: side, height: side }];
  const toolkit = await toolkitFor(definition.id);
  const options = { operations: "add,subtract,multiply,divide" };
  const random = new Random(definition.id);
  const job = { size, board: boardOf(size), options, symmetry: "none", level, random, oracle: toolkit.oracle };
  const setter = new Setter(rules, job, "none");
  return { rules, toolkit, job, setter, grid: setter.plainGrid };
}

describe.each([
  [futoshiki, 5],
  [skyscrapers, 5],
  [calcudoku, 6],
])("in $id", (definition, side) => {
  test("it leaves open just the cells that the deducer does, or more where that has short what-ifs", async () => {
    const { rules, toolkit, job, setter, grid } = await bench(definition, side, definition === calcudoku ? 3 : 1);
    const cages = definition === calcudoku && new Cages(rules, job, setter, "none");
    const jotter = jotterFor(rules, grid);
    let stalls = 0;
    for (let round = 0; round < rounds(8, 200); round++) {
      const full = cages ? cages.sketchOf(cages.fresh()) : setter.fresh();
      const clues = full.clues.filter(({ kind }) => cages || job.random.chance(kind.isGiven ? 8 : 45));
      const sketch = { ...full, clues };
      withStudy(toolkit, job.size, setter.draftOf(sketch), (studied) => {
        for (const level of [0, 1, 2]) {
          const open = [...new Set(undecidedAt(toolkit, studied, level).map((at) => slotsEncoded(grid)[at].index))];
          jotter.start(level, sketch.values);
          jotter.add([...clues.flatMap(notesOn), ...notesFor([], rules.jointly(sketch))]);
          jotter.close();
          const hasWhatIfs = level === 2 && definition.make.whatIfs.hard > 0;
          expect(jotter.open).toEqual(hasWhatIfs ? expect.arrayContaining(open) : open);
          stalls += Number(open.length > 0);
        }
      });
    }
    expect(stalls).toBeGreaterThan(7);
  });

  test.each([0, 1, 2, 3])("what it proposes for level %i is unique, and no harder", async (level) => {
    const { rules, job, setter } = await bench(definition, 5, level);
    let left = rounds(1, 12);
    while (left > 0) {
      const before = left;
      for (const draft of proposalsFor(rules, job, setter)) {
        if (!draft) continue;
        const rating = await rate({ genre: definition.id, size: job.size, clues: draft.clues });
        expect(["easy", "medium", "hard", "expert"].slice(0, level + 1)).toContain(rating.level);
        if (--left === 0) break;
      }
      expect(left).toBeLessThan(before);
    }
  });
});

test.each([futoshiki, skyscrapers])("a clue's notes fit the solutions that the checker passes in $id", async (each) => {
  const { rules, job, setter, grid } = await bench(each, 6);
  const [one, other] = [setter.solutions.on(grid), setter.solutions.on(grid)];
  expect(allHold(rules.always(grid), one) && allHold(rules.always(grid), other)).toBe(true);
  const clues = fitting(rules, { grid, clues: [] }, rules.kinds, one, job.random);
  const fits = clues.map((placed) => notesOn(placed).every((note) => note.fits(other, 6)));
  expect(fits).toEqual(clues.map(({ statements }) => allHold(statements, other)));
  expect(new Set(fits).size).toBe(2);
});

test("a trimmed diagram has every way without a repeat, and fewer edges", () => {
  const grid = new Rules(skyscrapers).gridFor({ width: 5, height: 5 }, { walls: [], settings: {} });
  const next = ([top, seen], digit) => (digit > top ? [digit, seen + 1] : [top, seen]);
  const whole = diagramOf(sequence(grid.rows[0], { start: [0, 0], next, accepts: ([, seen]) => seen === 3 }));
  const orders = (diagram) => diagram.list(new Uint8Array(25).fill(1)).filter((way) => new Set(way).size === 5);
  // The Stirling number of the first kind.
  expect(orders(whole)).toHaveLength(35);
  expect(orders(whole.trimmed)).toEqual(orders(whole));
  expect(whole.trimmed.from.length).toBeLessThan(whole.from.length);
});

const latin = {
  name: "Latin",
  sizes: { from: 4, to: 5, usual: 4, square: true },
  answer: digits(),
  always: [{ id: "latin", rule: "No repeats.", means: (board) => board.lines.map(distinct) }],
};

test("cages that say something else in another place still make unique puzzles", async () => {
  const weightsOf = (cells) => cells.map(({ row, col }) => 1 + ((row + col) % 2));
  const weighed = clue({
    id: "cages",
    rule: "Dark cells count twice.",
    at: places.cage({ cells: [1, 3] }),
    read: (held, { cells }) => weightsOf(cells).reduce((total, weight, at) => total + weight * held[at], 0),
    means: ({ cells, value }) => sum(cells, value, { weights: weightsOf(cells) }),
  });
  const { id: genre } = registered(defineGenre({ ...latin, id: "x-weighed", clues: [weighed] }));
  for (let round = 0; round < rounds(2, 30); round++) {
    const record = await generate({ genre, difficulty: "easy", seed: `weighed ${round}` });
    expect(await verify(record, { solver: "builtin" })).toEqual({ status: "passed" });
  }
});

test("proposals keep to `stays`, `stripFirst`, `keep` and `good`", async () => {
  const means = ({ cells: [high, low] }) => pair(high, low, (one, other) => one > other, "is greater than");
  const signs = clue({ id: "signs", rule: "Greater.", at: places.edge({ directed: true }), means });
  const make = {
    stays: ({ cells }) => cells.length === 1 && cells[0].index === 0,
    stripFirst: ["signs"],
    keep: { easy: 25 },
    good: ({ board, valueOf }) => valueOf(board.cells[0]) > 2,
  };
  const definition = defineGenre({ ...latin, id: "x-hooked", clues: [given(), signs], make });
  registered(definition);
  const { rules, job, setter } = await bench(definition, 4, 0);
  const drafts = [...proposalsFor(rules, job, setter)].filter(Boolean);
  expect(drafts.length).toBeGreaterThan(100);
  for (const { clues } of drafts) {
    expect(clues.cells[0][0]).toBeGreaterThan(2);
    expect(clues.signs).toEqual([]);
    // The corner, and the last quarter of the other 15 givens and the 24 signs.
    expect(clues.cells.flat().filter(Boolean).length).toBeGreaterThanOrEqual(10);
  }
});

/** Cages that add up, and that say something more. */
function cagesWith(id, more) {
  const cages = clue({
    id: "cages",
    rule: "Sums.",
    at: places.cage({ cells: [1, 3] }),
    read: (held) => held.reduce((total, digit) => total + digit),
    means: ({ cells, value }, board) => [sum(cells, value), more.means?.(cells, board)],
    jointly: more.jointly,
  });
  const definition = defineGenre({ ...latin, id, clues: [cages] });
  registered(definition);
  return definition;
}

test("a cage may speak of cells beyond it, which another place does not have", async () => {
  const below = ([cell]) => cell.offset(1, 0) && pair(cell, cell.offset(1, 0), (one, other) => one !== other, "is not");
  const { id: genre } = cagesWith("x-reaching", { means: below });
  const record = await generate({ genre, difficulty: "easy", seed: "a" });
  expect(await verify(record, { solver: "builtin" })).toEqual({ status: "passed" });
});

test("a false technique is an error, and does not keep the jotter going for ever", async () => {
  const means = (_, { cells }) => [is(cells[0], 1), is(cells[1], 1)];
  const { id: genre } = cagesWith("x-false", { jointly: [{ id: "two-ones", level: "medium", means }] });
  await expect(generate({ genre, difficulty: "medium", seed: "a" })).rejects.toThrow(/contradicts the solution/);
});

test("cages that it cannot read are left to the deducer at once", async () => {
  const { rules, job, setter } = await bench(cagesWith("x-apart", { means: (cells) => distinct(cells) }), 5);
  expect([...proposalsFor(rules, job, setter)]).toEqual([]);
});

test.each([
  ["futoshiki", "what-if"],
  ["calcudoku", "leftover-sum"],
])("hard puzzles of %s often need a %s, and often no x-wing", async (genre, technique) => {
  const count = rounds(10, 60);
  const needs = [];
  for (let seed = 0; seed < count; seed++)
    needs.push((await generate({ genre, difficulty: "hard", seed: `varied ${seed}` })).difficulty.techniques);
  expect(needs.filter((own) => own.includes(technique)).length).toBeGreaterThan(count / 3);
  expect(needs.filter((own) => own.includes("x-wing")).length).toBeLessThanOrEqual(0.8 * count);
});

test("a minimal puzzle keeps to `make.good`, unless no minimal puzzle does", async () => {
  const minimal = (id, good) => {
    const { id: genre } = registered(defineGenre({ ...latin, id, clues: [given()], make: { good } }));
    return (seed) => generate({ genre, minimal: true, seed });
  };
  const cornered = minimal("x-cornered", ({ board, valueOf }) => valueOf(board.cells[0]) > 1);
  for (const seed of "abcdefghijkl") expect((await cornered(seed)).solution.numbers[0][0]).toBeGreaterThan(1);
  const crowded = await minimal("x-crowded", ({ clues }) => clues("cells").length > 12)("a");
  expect(crowded.clues.cells.flat().filter(Boolean).length).toBeLessThan(12);
});
