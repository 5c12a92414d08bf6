import { describe, expect, test } from "vitest";
import { solvePuzzle } from "../../src/analyse/solve.js";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { boardOf } from "../../src/board/board.js";
import { withAmbiguityTest } from "../../src/generate/strip.js";
import { stripToLevel } from "../../src/search/strip-to-level.js";
import { powersAt } from "../../src/solver/deducer/lookahead.js";
import { Random } from "../../src/util/random.js";
import { grid } from "./brute-force.js";
import { CASES, made } from "./contract.js";

describe.each(CASES)("$id", ({ id, genre, quick, expectGood, symmetric, framed = false }) => {
  test.each([{}, { minimal: true }])("both solvers make the same puzzle of %j", async (target) => {
    const request = { genre: id, ...quick, ...target };
    expect(await made(request, "logic-solver")).toEqual(await made(request, "builtin"));
  });

  test("a minimal puzzle is good too", async () => {
    const record = await made({ genre: id, minimal: true });
    expectGood(record);
    expect(await solvePuzzle(record)).toEqual({ status: "unique", solution: record.solution });
  });

  test.each(genre.supported.symmetries.filter((kind) => kind !== "none"))(
    "clues can have %s symmetry",
    async (symmetry) => {
      const record = await made({ genre: id, symmetry, ...quick });
      const { size, clues } = record;
      const arrowAt = (row, col) => clues.arrows.find(({ at }) => at[0] === row && at[1] === col) ?? null;
      for (const cells of clues.layers ?? [symmetric?.(record) ?? clues.cells ?? grid(size, arrowAt)]) {
        const layout = cells.slice(Number(framed)).map((row) => row.slice(Number(framed)).map((clue) => clue !== null));
        const mirrored = layout.map((row) => row.toReversed());
        expect(symmetry === "rotate" ? mirrored.toReversed() : mirrored).toEqual(layout);
      }
    },
  );
});

const STRIPPING = [];
// A generated nonogram has no given to strip.
for (const genreCase of CASES)
  if (genreCase.id !== "nonogram" && (await genreCase.genre.generator()).strip) STRIPPING.push(genreCase);

// This fails if a technique is not monotone, or if switching a clue off differs from never having had it.
describe.each(STRIPPING)("$id", ({ id, genre, quick }) => {
  test.each([0, 1, 2, 3])("stripping at level %i equals solving afresh for every clue", async (level) => {
    const toolkit = await toolkitFor(id);
    const { strip } = await genre.generator();
    const { size, clues, solution } = await made({ genre: id, ...quick, difficulty: "easy" });
    const random = new Random(`strip ${level}`);
    const job = { size, board: boardOf(size), options: quick.options ?? {}, symmetry: "none", level, random };
    const powers = powersAt(toolkit.genreModel.lookahead, level);
    // Some genres keep every clue at this level, unless the puzzle is to be minimal.
    const [groups] = [job, { ...job, minimal: true }]
      .map((each) => strip.groups({ clues, solution }, each))
      .filter(({ length }) => length > 0);
    expect(groups.length).toBeGreaterThan(0);

    const gone = [];
    const plainly = groups.map((group) => {
      const fewer = strip.without(clues, new Set([...gone, ...group]), job);
      const { deducer, goal } = toolkit.deducer({ genre: id, size, clues: fewer }, solution);
      const solved = deducer.solves(powers, { ...goal, targets: random.shuffle([...goal.targets]) });
      if (solved) gone.push(...group);
      return solved;
    });
    const { deducer, goal } = toolkit.deducer({ genre: id, size, clues }, solution, true);
    expect(stripToLevel(deducer, goal, powers, groups)).toEqual(plainly);
    if (id !== "sudoku") return;
    const asking = (isAmbiguous) => stripToLevel(deducer, goal, powers, groups, isAmbiguous);
    expect(withAmbiguityTest(toolkit, { genre: id, size, clues }, solution, groups, asking)).toEqual(plainly);
  });
});
