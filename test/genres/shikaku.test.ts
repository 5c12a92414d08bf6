import { expect, test } from "vitest";
import { faultOf, solvePuzzle } from "../../src/analyse/solve.js";
import { builtinSolver, toolkitFor } from "../../src/analyse/toolkit.js";
import { rate } from "../../src/api/browser.js";
import { boardOf } from "../../src/board/board.js";
import { shikaku } from "../../src/genres/shikaku/genre.js";
import { rules } from "../../src/genres/shikaku/rules.js";
import { Deadline } from "../../src/solver/budget.js";
import { Model } from "../../src/solver/model/model.js";
import { findSolutions } from "../../src/solver/sat/sat.js";
import { range } from "../../src/util/arrays.js";
import { InputError } from "../../src/util/errors.js";
import { Random } from "../../src/util/random.js";
import { cellPuzzle, rect } from "../support/puzzles.js";
import { grid } from "./brute-force.js";

test.each([
  [[rect(0, 0, 2, 3)], "the 3x2 rectangle at r1c1 holds 2 numbers"],
  [[rect(0, 0, 1, 3), rect(1, 0, 1, 3)], "the 3x1 rectangle at r1c1 has 3 cells, but its number is 2"],
  [[rect(0, 0, 2, 1), rect(0, 1, 2, 1), rect(0, 2, 2, 1)], "the 1x2 rectangle at r1c2 holds no number"],
  [[rect(0, 0, 2, 1), rect(0, 1, 2, 2)], null],
])("the checker says of %j: %s", (rectangles, fault) => {
  expect(shikaku.check(cellPuzzle("shikaku", "2../..4"), { rectangles })).toBe(fault);
});

test("a search without borders finds the tilings that one with them does, and proves only a sole one", async () => {
  const toolkit = await toolkitFor("shikaku");
  const random = new Random("without borders");
  const counts = new Set();
  for (let round = 0; round < 30; round++) {
    const size = { width: random.between(1, 4), height: random.between(1, 3) };
    const cells = grid(size, (row, col) => (row + col === 0 || random.chance(25) ? "?" : null));
    const puzzle = { genre: "shikaku", size, clues: { cells } };
    const [without, withBorders] = ["sat", "deducer"].map((reader) => {
      const model = new Model({ reader });
      const encoding = rules(model, puzzle);
      return findSolutions(builtinSolver(model, new Deadline()), encoding, Infinity);
    });
    const texts = (solutions) => solutions.map((solution) => JSON.stringify(solution)).sort();
    expect(texts(without)).toEqual(texts(withBorders));
    const order = range(boardOf(size).edges.length);
    for (const solution of withBorders)
      expect(faultOf(toolkit, puzzle, solution, order) === null).toBe(withBorders.length === 1);
    counts.add(withBorders.length);
  }
  expect(counts).toContain(1);
  expect(counts.size).toBeGreaterThan(3);
});

test("a board with too many possible rectangles is refused", async () => {
  const size = { width: 140, height: 140 };
  const cells = grid(size, (row, col) => (row % 20 === 10 && col % 20 === 10 ? 400 : null));
  await expect(solvePuzzle({ genre: "shikaku", size, clues: { cells } })).rejects.toThrow(InputError);
});

test("a board of one cell, which has no border to draw, still gets a score", async () => {
  expect((await rate(cellPuzzle("shikaku", "1"))).score).toBe(0.32);
});
