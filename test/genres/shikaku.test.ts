import { expect, test } from "vitest";
import { solvePuzzle } from "../../src/analyse/solve.js";
import { rate } from "../../src/api/browser.js";
import { shikaku } from "../../src/genres/shikaku/genre.js";
import { InputError } from "../../src/util/errors.js";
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

test("a board with too many possible rectangles is refused", async () => {
  const size = { width: 140, height: 140 };
  const cells = grid(size, (row, col) => (row % 20 === 10 && col % 20 === 10 ? 400 : null));
  await expect(solvePuzzle({ genre: "shikaku", size, clues: { cells } })).rejects.toThrow(InputError);
});

test("a board of one cell, which has no border to draw, still gets a score", async () => {
  expect((await rate(cellPuzzle("shikaku", "1"))).score).toBe(0.32);
});
