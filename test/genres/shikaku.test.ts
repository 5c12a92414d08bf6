import { expect, test } from "vitest";
import { solvePuzzle } from "../../src/analyse/solve.js";
import { builtinSolver } from "../../src/analyse/toolkit.js";
import { rate } from "../../src/api/browser.js";
import { boardOf } from "../../src/board/board.js";
import { shikaku } from "../../src/genres/shikaku/genre.js";
import { candidatesOn } from "../../src/genres/shikaku/rules.js";
import { chooseAmong } from "../../src/rules/regions/model.js";
import { Deadline } from "../../src/solver/budget.js";
import { being } from "../../src/solver/literal.js";
import { Model } from "../../src/solver/model/model.js";
import { findSolutions } from "../../src/solver/sat/sat.js";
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

test("a search's borders, stated by edges, are just the outlines of the rectangles", () => {
  const board = boardOf({ width: 4, height: 3 });
  const random = new Random("by edges");
  let most = 0;
  for (let round = 0; round < 20; round++) {
    const clues = board.cells.map((cell) => (cell === round % 12 || random.chance(25) ? "?" : null));
    const { rects } = candidatesOn(board, clues);
    const [byEdges, byOutlines] = [true, false].map((way) => {
      const model = new Model({ reader: "sat" });
      const borders = model.variables(board.edges.length);
      chooseAmong(model, board, clues, borders, rects, way);
      const encoding = { encode: (lits) => lits, decode: (holds) => borders.map((lit) => being(lit, holds(lit))) };
      return findSolutions(builtinSolver(model, new Deadline()), encoding, Infinity).map(String).sort();
    });
    expect(byEdges).toEqual(byOutlines);
    most = Math.max(most, byEdges.length);
  }
  expect(most).toBeGreaterThan(10);
});

test("a board with too many possible rectangles is refused", async () => {
  const size = { width: 140, height: 140 };
  const cells = grid(size, (row, col) => (row % 20 === 10 && col % 20 === 10 ? 400 : null));
  await expect(solvePuzzle({ genre: "shikaku", size, clues: { cells } })).rejects.toThrow(InputError);
});

test("a board of one cell, which has no border to draw, still gets a score", async () => {
  expect((await rate(cellPuzzle("shikaku", "1"))).score).toBe(0.32);
});
