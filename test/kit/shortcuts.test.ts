// What the kit's generators use in place of the deducer, held against the deducer and the plain checker.
import { describe, expect, test } from "vitest";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { rate } from "../../src/api/browser.js";
import { boardOf } from "../../src/board/board.js";
import { futoshiki } from "../../src/genres/futoshiki.js";
import { genreOf } from "../../src/genres/index.js";
import { tents } from "../../src/genres/tents.js";
import { Rules } from "../../src/kit/compile/rules.js";
import { Setter } from "../../src/kit/make/setter.js";
import { rivalsAmong, tradesIn } from "../../src/kit/make/trades.js";
import { gridOf } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";
import { rounds } from "../support/effort.js";
import { samplesOf } from "../support/puzzles.js";

test("a camp's misfit tells its level as the deducer does, in camps that it did not choose", async () => {
  const size = { width: 7, height: 6 };
  const board = new Rules(tents).gridFor(size, { walls: [], settings: {} });
  const seen = new Set();
  for (let round = 0; round < rounds(40, 600); round++) {
    const [easy, medium, expert] = ["easy", "medium", "expert"].map((level) =>
      tents.make.compose(board, { random: new Random(`camp ${round}`), level, images: (cell) => [cell] }),
    );
    if (!easy) continue;
    const counts = (lines) => lines.map((line) => line.filter((cell) => easy.filled.includes(cell)).length);
    const trees = easy.clues.trees.map(({ at }) => [...at]);
    const clues = { trees, rows: counts(board.rows), columns: counts(board.columns) };
    const { level } = await rate({ genre: "tents", size, clues });
    // At expert, one that medium solves has a small misfit, and one that is plainly ambiguous a large one.
    const guess = easy.misfit === 0 ? "easy" : expert.misfit > 0 && expert.misfit < 1 ? "medium" : "beyond";
    expect(guess, JSON.stringify(clues)).toBe(level === "easy" || level === "medium" ? level : "beyond");
    if (medium.misfit === 0) expect(level).toBe("medium");
    seen.add(guess);
  }
  expect(seen.size).toBe(3);
});

test("a puzzle that has passed validation is validated afresh once it is changed", () => {
  const puzzle = structuredClone(samplesOf("tents")[0]);
  const { validate } = genreOf("tents");
  expect([validate(puzzle), validate(puzzle)]).toEqual([null, null]);
  puzzle.clues.trees.push(puzzle.clues.trees[0]);
  expect([validate(puzzle), validate(puzzle)]).toEqual([expect.any(String), expect.any(String)]);
});

describe("trades", () => {
  const rules = new Rules(futoshiki);
  const rivalsOf = (puzzle) => {
    const [setup, values] = [rules.read(puzzle), puzzle.solution.numbers.flat()];
    return rivalsAmong(rules, setup, values, tradesIn(setup.grid, values));
  };

  test("find no second solution of a unique puzzle", () => {
    expect(samplesOf("futoshiki").flatMap(rivalsOf)).toEqual([]);
  });

  test("find true ones, in different cells, once most signs are gone", () => {
    let found = 0;
    for (const { genre, size, clues, solution } of samplesOf("futoshiki")) {
      const puzzle = { genre, size, clues: { cells: gridOf(size, () => null), greater: clues.greater.slice(0, 5) } };
      const [rivals, values] = [rivalsOf({ ...puzzle, solution }), solution.numbers.flat()];
      expect(new Set(rivals.flat()).size).toBe(rivals.flat().length);
      for (const trade of rivals) {
        const numbers = gridOf(size, (cell) => values[trade.includes(cell) ? trade[trade.indexOf(cell) ^ 1] : cell]);
        expect(numbers).not.toEqual(solution.numbers);
        expect(genreOf(genre).check(puzzle, { numbers })).toBeNull();
        found++;
      }
    }
    expect(found).toBeGreaterThan(3);
  });
});

test.each([
  [{}, 0],
  [{ floors: true }, 0],
  [{ floors: false }, 16],
  [{ minimal: true }, 16],
  [{ level: 1 }, 16],
])("a limit on givens shapes the draft only where the floors bind: %j", async (more, givens) => {
  const size = { width: 4, height: 4 };
  const { oracle } = await toolkitFor("futoshiki");
  const job = { size, board: boardOf(size), options: {}, level: 2, random: new Random("givens"), oracle, ...more };
  const { clues } = new Setter(new Rules(futoshiki), job, "none").fresh();
  expect(clues.filter(({ kind }) => kind.isGiven)).toHaveLength(givens);
});
