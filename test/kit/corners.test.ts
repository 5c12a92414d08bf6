// Definitions and uses at the edge of what the kit allows.
import { expect, test } from "vitest";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { check, explain, generate, hint, solve } from "../../src/api/browser.js";
import { addPlugin } from "../../src/genres/add-plugin.js";
import { genreOf } from "../../src/genres/index.js";
import { rulesBehind } from "../../src/kit/compile/genre.js";
import { housesAmong } from "../../src/kit/compile/houses.js";
import {
  connected,
  count,
  digits,
  distinct,
  either,
  given,
  group,
  is,
  loop,
  path,
  places,
  polyominoes,
  product,
  sequence,
  shading,
  sudokuRule,
  sum,
  symbols,
} from "../../src/kit/index.js";
import { times } from "../../src/util/arrays.js";
import { registered } from "./registered.js";

let made = 0;
const sizes = { from: 2, to: 9, usual: 4 };
const genreWith = (more) =>
  registered({ id: `x-corner-${made++}`, name: "Corner", sizes, answer: shading(), clues: [given()], ...more });
const rule = (means) => ({ always: [{ id: "mine", rule: "Mine.", means }] });
const solved = ({ id }, width, height, clues = {}) => solve({ genre: id, size: { width, height }, clues });

test("a wall is 0 even inside a loop", async () => {
  const means = ({ cells, walls }) => [cells.map((cell) => is(cell, 1)), walls.map((wall) => is(wall, 0))];
  const genre = genreWith({ answer: loop({ along: "sides" }), walls: { share: 10 }, ...rule(means) });
  expect((await solved(genre, 3, 1, { walls: [[0, 1]] })).status).toBe("unique");
});

test("cells multiply to 0 if one of them is 0", async () => {
  const means = ({ cells }) => [product(cells, 0), is(cells[0], 2)];
  const genre = genreWith({ answer: digits({ from: 0, to: 2 }), ...rule(means) });
  expect(await solved(genre, 2, 1)).toMatchObject({ status: "unique", solution: { numbers: [[2, 0]] } });
});

test("two kinds of cage keep their own meanings on the same cells, whichever was read first", async () => {
  const kind = (id, make) => ({ id, at: places.cage(), values: [4], means: ({ cells, value }) => make(cells, value) });
  const clues = [given(), kind("sums", sum), kind("products", product)];
  const genre = genreWith({ answer: digits({ to: 4 }), clues });
  const cage = { cells: [0, 1].map((col) => [0, col]), value: 4 };
  const answers = [];
  for (const id of ["sums", "products"])
    answers.push((await solved(genre, 2, 1, { cells: [[1, null]], [id]: [cage] })).solution.numbers);
  expect(answers).toEqual([[[1, 3]], [[1, 4]]]);
});

test("a wall joins no group", async () => {
  const means = ({ cells, walls }) => [cells.map((cell) => is(cell, 0)), group(walls, 0, 1)];
  expect((await solved(genreWith({ walls: { share: 10 }, ...rule(means) }), 3, 1, { walls: [[0, 1]] })).status).toBe(
    "unique",
  );
});

test("borders are the pairs in different regions, and Check names the region that is in pieces", async () => {
  const means = ({ borders, regions }) => [
    borders.map((two) => count(two, 1, { most: 1 })),
    regions.map((region) => connected(region, 1)),
  ];
  const { id } = genreWith({ regions: { least: 1, most: 3 }, ...rule(means) });
  const puzzle = { genre: id, size: { width: 4, height: 1 }, clues: { regions: [[0, 0, 0, 1]] } };
  const checked = (...row) =>
    check(
      puzzle,
      row.map((value, col) => ({ kind: "shaded", at: [0, col], value: value === 1 })),
    );
  expect((await checked(1, 1, 1, 0)).status).toBe("solved");
  expect((await checked(0, 0, 1, 1)).text).toMatch(/r1c3 and r1c4/);
  expect((await checked(1, 0, 1, 0)).text).toMatch(/^All shaded cells in the region of r1c1 must be connected/);
});

test("fixed clues are never stripped", async () => {
  const dots = { id: "dots", at: places.cell(), fixed: true, means: ({ cell }) => is(cell, 1) };
  const means = ({ lines }) => lines.map((line) => count(line, 1, 2));
  const { id } = genreWith({ ...rule(means), clues: [dots] });
  const { clues } = await generate({ genre: id, difficulty: "easy", seed: "a" });
  expect(clues.dots).toHaveLength(8);
});

test("states that JSON would write alike are kept apart", async () => {
  const automaton = {
    start: {},
    next: (_, value) => ({ end: value ? Infinity : -Infinity }),
    accepts: ({ end }) => end > 0,
  };
  const genre = genreWith(rule(({ cells }) => sequence(cells, automaton)));
  expect(await solved(genre, 1, 1)).toMatchObject({ status: "unique", solution: { shaded: [[1]] } });
});

test("rows that are stated twice do not pass for the columns that fish need", () => {
  const rules = rulesBehind.get(
    genreWith({ answer: digits(), ...rule(({ rows }) => [...rows, ...rows].map(distinct)) }),
  );
  const grid = rules.gridFor({ width: 4, height: 4 }, { walls: [], settings: {} });
  expect(housesAmong(rules.always(grid)).houses.list).toHaveLength(4);
});

test("a technique keeps its level beside a rule of the same name", async () => {
  const means = ({ cells }) => is(cells[0], 1);
  const genre = genreWith({ ...rule(means), techniques: [{ id: "mine", level: "hard", means }] });
  const puzzle = { genre: genre.id, size: { width: 1, height: 1 }, clues: {} };
  const { deducer } = (await toolkitFor(genre.id)).deducer(puzzle, { shaded: [[1]] });
  expect(deducer.model.rules.map(({ tier }) => tier)).toEqual([0, 2]);
});

test("clues that were listed stay clues, however many other boards come between", async () => {
  const { example, validate } = genreOf("skyscrapers");
  const { editing } = (await toolkitFor(example)).genreModel;
  const listed = editing.list(example);
  for (let side = 1; side < 30; side++) validate({ size: { width: side, height: side }, clues: {} });
  expect(editing.withOnly(example, listed)).toEqual(example.clues);
});

test.each(["futoshiki", "binairo"])("what %s hands out is the caller's own to change", async (id) => {
  const { example, givens } = genreOf(id);
  const crowded = [0, 1, 2].map((col) => ({ kind: "digit", at: [0, col], digit: 1, value: true }));
  const results = async () => [
    await hint(example, []),
    await explain(example),
    await check(example, crowded),
    givens(example),
  ];
  const spoil = (value) => {
    if (typeof value === "object" && value !== null) Object.values(value).forEach(spoil);
    if (Array.isArray(value)) value.fill(7);
  };
  const first = await results();
  const before = structuredClone(first);
  spoil(first);
  expect(await results()).toEqual(before);
});

test("a symbol's noun gets its own article", () => {
  const genre = genreWith({
    answer: symbols({ noun: "owl", glyph: "o" }),
    ...rule(({ rows }) => count(rows[0], 0, 2)),
  });
  const { text } = genre.judge({ size: { width: 1, height: 1 }, clues: {} }, [], []);
  expect(text).toContain("2 cells without an owl");
});

test("a puzzle that its owner changes between two calls is read again", () => {
  const genre = genreOf("binairo");
  const { solution, ...puzzle } = structuredClone(genre.example);
  puzzle.clues.cells[0][0] = solution.numbers[0][0];
  expect(genre.check(puzzle, solution)).toBeNull();
  puzzle.clues.cells[0][0] ^= 1;
  expect(genre.check(puzzle, solution)).toMatch(/r1c1/);
});

test("a shape that is drawn twice is one shape, also to its twins", async () => {
  const shapes = { L: "#./##", J: ".#/##" };
  const means = (board) => [
    polyominoes(board.boxes(2, 2), 1, shapes, { twins: false }),
    [0, 1, 2, 3].map((col) => is(board.at(0, col), 1)),
  ];
  expect((await solved(genreWith(rule(means)), 4, 2)).status).toBe("none");
});

/** What the deducer finds up to a tier, each as its rule's id and its argument. */
async function findings(puzzle, tier) {
  const { solution } = await solve(puzzle);
  const { deducer } = (await toolkitFor(puzzle.genre)).deducer(puzzle, solution);
  const { trail } = deducer;
  trail.explaining = true;
  deducer.propagate(tier);
  return [...trail.lits.subarray(1, trail.size)].map((lit) => {
    const { rule, anchor, from, side } = trail.reason(lit);
    const says = deducer.model.blockOf(lit);
    const fact = says?.meaning.says?.((lit - says.first) >> 1, lit % 2 === 0);
    return { id: rule.id, fact, why: rule.why?.(anchor, { lit, from, side, since: String, say: String }) };
  });
}

test("a cell where a path must end is not said to be passed through", async () => {
  const genre = genreWith({ answer: path({ everyCell: true }), walls: { share: 10 }, clues: [] });
  const found = await findings({ genre: genre.id, size: { width: 3, height: 1 }, clues: { walls: [] } }, 0);
  const ends = found.filter(({ fact }) => /is an end/.test(fact));
  expect(ends.map(({ why }) => why)).toEqual([undefined, undefined]);
});

test("a joint technique may speak of a path's turns", async () => {
  const jointly = [{ id: "bend", level: "easy", means: (marks) => marks.map(({ cell }) => is(cell.turn, 1)) }];
  const mark = { id: "marks", at: places.cell(), fixed: true, means: ({ cell }) => is(cell.end, 0), jointly };
  const genre = genreWith({ answer: path({ everyCell: true }), clues: [mark] });
  const found = await findings({ genre: genre.id, size: { width: 3, height: 2 }, clues: { marks: [[0, 0]] } }, 0);
  expect(found.map(({ fact }) => fact)).toContain("the line does not go straight through r1c1");
});

test("a hard technique does not point at medium", async () => {
  const means = ({ cells }) => count(cells, 1, { least: 1 });
  const ruleAt = (level) => {
    const id = `x-pointer-${level}`;
    const rest = ({ cells }) => either(cells.map((cell) => is(cell, 1)));
    const techniques = [{ id: `${id}-one`, level, means }];
    addPlugin(sudokuRule({ id, rule: "Mine.", at: places.edge(), means: rest, techniques }), "pointer.js");
    const clues = {
      cells: times(4, () => times(4, () => null)),
      constraints: [{ type: id, cells: times(2, (col) => [0, col]) }],
    };
    return findings({ genre: "variant-sudoku", size: { width: 4, height: 4 }, clues }, 1);
  };
  expect((await ruleAt("medium")).map(({ id }) => id)).toContain("pointing");
  expect(await ruleAt("hard")).toEqual([]);
});

test("locked candidates are on offer only where two houses can share several cells", () => {
  const offers = (id) => genreOf(id).capabilities.techniques.medium.includes("locked-candidates");
  expect(["futoshiki", "calcudoku", "variant-sudoku"].map(offers)).toEqual([false, false, true]);
});
