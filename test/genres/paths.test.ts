// What is particular to hidato and number-path. The suites over all genres have the rest.
import { describe, expect, test } from "vitest";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { generate, rate, solve } from "../../src/api/browser.js";
import { LEVELS } from "../../src/genre/genre.js";
import { genreOf } from "../../src/genres/index.js";
import { complete, formatPuzzles, parsePuzzles } from "../../src/index.js";
import { not, TRUE } from "../../src/solver/literal.js";
import { times } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";
import { rounds, slowTest } from "../support/effort.js";
import { bare, cellPuzzle, points, puzzle, trap } from "../support/puzzles.js";
import { CASES } from "./contract.js";

test.each(["hidato", "number-path"])("each step of %s follows from the reasons that it gives", async (id) => {
  const { small, candidates, obeys } = CASES.find((each) => each.id === id);
  const [toolkit, used] = [await toolkitFor(id), new Set()];
  for (let round = 0; round < rounds(3, 80); round++) {
    const random = new Random(`${id} ${round}`);
    const board = { genre: id, ...small(random) };
    const solutions = [...candidates(board)].filter((answer) => obeys(board, answer));
    if (solutions.length === 0) continue;
    const { deducer, goal } = toolkit.deducer(board, random.pick(solutions));
    const { trail, model } = deducer;
    const truths = solutions.map((solution) =>
      genreOf(id)
        .toMarks(board, solution)
        .map((mark) => `${mark.at} ${mark.digit}`),
    );
    const spotOf = (lit) => ((block) => block?.meaning.spot?.((lit - block.first) >> 1))(model.blockOf(lit));
    // What has no mark says where the path ends, which all solutions agree on.
    const holds = (lit, marks) =>
      !spotOf(lit) || marks.includes(`${spotOf(lit).at} ${spotOf(lit).digit}`) === !(lit & 1);
    trail.explaining = true;
    for (const lit of [TRUE, ...random.shuffle([...goal.answer])]) {
      if (lit !== TRUE && !trail.isOpen(lit)) continue;
      deducer.assume(lit !== TRUE && random.chance(20) ? not(lit) : lit);
      if (!deducer.propagate(2)) break;
    }
    const steps = [...trail.lits.subarray(1, trail.size)].map((lit) => [
      trail.reason(lit),
      (marks) => holds(lit, marks),
    ]);
    for (const [reason, follows] of [...steps, [trail.failed && trail.failure(), () => false]]) {
      if (!reason || !reason.from.every((lit) => lit === TRUE || spotOf(lit))) continue;
      used.add(reason.rule.id);
      const fitting = truths.filter((marks) => reason.from.every((lit) => holds(lit, marks)));
      expect(fitting.every(follows), `${reason.rule.id} in round ${round}`).toBe(true);
    }
  }
  expect(used.size).toBeGreaterThan(rounds(1, 6));
});

describe("number-path", () => {
  test.each([
    ["1../...", "at least two numbers"],
    ["1../..3", "there is a 3 where 2 is due"],
    ["12./..2", "the number 2 comes twice, at r1c2 and r2c3"],
    ["0../..1", "there is a 0 where 1 is due"],
  ])("%s is refused, in JSON and in text", async (cells, message) => {
    await expect(solve(cellPuzzle("number-path", cells, { walls: [] }))).rejects.toThrow(message);
    const text = `2 3\n${cells.replace(/[^/]/g, "$& ").replaceAll(".", "-").replace("/", "\n")}\n0`;
    await expect(parsePuzzles(text, { genre: "zip" })).rejects.toThrow(message);
  });

  test("a solution is written from 1", () => {
    const { solution, ...board } = trap("number-path.3");
    expect(genreOf("zip").check(board, { path: solution.path.toReversed() })).toMatch("must start at the 1 at r3c3");
  });

  test("a number that is added takes its place among the others", async () => {
    const draft = cellPuzzle("number-path", "1.../..2./..../3...", { walls: [] });
    const { clues, solution } = (await complete(draft)).puzzle;
    const met = solution.path.filter(([row, col]) => draft.clues.cells[row][col]);
    expect(met).toEqual(points("00 12 30"));
    expect(await solve({ ...draft, clues })).toEqual({ status: "unique", solution });
  });

  slowTest.each(["plain", "crafted"])("%s puzzles have walls only where their level needs them", async (style) => {
    let walls = 0;
    for (let seed = 0; seed < 16; seed++) {
      const record = await generate({ genre: "zip", style, difficulty: LEVELS[seed % 3], seed });
      for (const wall of record.clues.walls) {
        const clues = { ...record.clues, walls: record.clues.walls.filter((other) => other !== wall) };
        const { level } = await rate({ ...bare(record), clues });
        expect(level === null || LEVELS.indexOf(level) > seed % 3, record.id).toBe(true);
        walls++;
      }
    }
    expect(walls).toBeGreaterThan(0);
  });
});

describe("hidato", () => {
  test("a text grid is the cells alone, unless corners do not count", async () => {
    expect(await formatPuzzles(bare(trap("hidato.5")), "text")).toBe("3 3\n- 3 x\n4 2 x\nx 5 -\n");
    expect(await formatPuzzles(bare(trap("hidato.6")), "text")).toMatch(/9\ndiagonal=false\n$/);
  });

  slowTest.each(["builtin", "logic-solver"])("%s proves a board of 400 cells unique", async (solver) => {
    const numbers = times(20, (row) => times(20, (col) => 20 * row + (row % 2 ? 20 - col : col + 1)));
    const cells = numbers.map((row) => row.map((number, col) => (col % 4 === 0 || col === 19 ? number : null)));
    const board = puzzle("hidato", "20x20", { cells, diagonal: false });
    expect(await solve(board, { solver })).toEqual({ status: "unique", solution: { numbers } });
  });
});

test("binairo has suns and moons only with signs", () => {
  const labelsOf = (more) => genreOf("binairo").domain(cellPuzzle("binairo", "../..", more)).labels;
  const signs = { different: [points("00 01")] };
  expect(
    [
      { distinct: false, ...signs },
      { distinct: false, same: [] },
      { distinct: true, ...signs },
    ].map(labelsOf),
  ).toEqual([["☀", "☾"], undefined, undefined]);
});
