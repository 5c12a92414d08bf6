import { describe, expect, test } from "vitest";
import { verifyPuzzle } from "../../src/analyse/solve.js";
import { check, explain, generate, solve } from "../../src/api/browser.js";
import { throughFog } from "../../src/board/figures.js";
import { genreOf } from "../../src/genres/index.js";
import { spreadingReveals } from "../../src/rules/fog/fog.js";
import { times } from "../../src/util/arrays.js";
import { firstFew } from "../support/effort.js";
import { samplesOf } from "../support/puzzles.js";
import { obeysVariant, sudokuGrids } from "./variant-rules.js";

const genre = "variant-sudoku";
const variant = genreOf(genre);
const points = (text: string) => (text.match(/\d\d/g) ?? []).map(([row, col]) => [+row - 1, +col - 1]);
const cellsOf = (side: number) => times(side * side, (cell) => [Math.floor(cell / side), cell % side]);
const digit = (at: string, value: number) => ({ kind: "digit", at: points(at)[0], digit: value, value: true });

/** The first of the lit cells reveals all the rest. */
function small(givens: string, constraints, lit: string) {
  const cells = times(4, (row) => times(4, (col) => +givens.split(" ")[row][col] || null));
  const fog = { lit: points(lit), reveals: [{ at: points(lit)[0], cells: cellsOf(4) }] };
  return { genre, size: { width: 4, height: 4 }, clues: { cells, constraints, fog } };
}

/**
 * Lifts the fog without the model's fog: a trigger counts if no solution of what is lit gives it another digit. At 4x4
 * that is by brute force, where a negative rule binds the edges between lit cells.
 */
async function liftsFairly({ size, clues, solution }) {
  const NEGATIVE = {
    "non-consecutive": [["white-dot", "black-dot"], (a, b) => Math.abs(a - b) !== 1],
    "no-doubles": [["white-dot", "black-dot"], (a, b) => a !== 2 * b && b !== 2 * a],
    "all-xv": [["x", "v"], (a, b) => a + b !== 5 && a + b !== 10],
  };
  const lit = new Set(clues.fog.lit.map(String));
  const isLit = (at) => lit.has(String(at));
  const all = cellsOf(size.width);
  const edges = all.flatMap(([r, c]) => [
    [
      [r, c],
      [r, c + 1],
    ],
    [
      [r, c],
      [r + 1, c],
    ],
  ]);
  expect(2 * lit.size).toBeLessThanOrEqual(all.length);
  for (let before = 0; lit.size > before && lit.size < all.length;) {
    before = lit.size;
    const cells = clues.cells.map((row, r) => row.map((given, c) => (isLit([r, c]) ? given : null)));
    const constraints = clues.constraints.filter((each) => !NEGATIVE[each.type] && (each.cells ?? []).every(isLit));
    const seen = { ...clues, cells, constraints, fog: undefined };
    const keepsNegatives = (grid) =>
      clues.constraints.every(({ type }) => {
        const [marks, passes] = NEGATIVE[type] ?? [[], () => true];
        const isMarked = (edge) =>
          constraints.some((each) => marks.includes(each.type) && `${each.cells}` === `${edge}`);
        return edges.every(
          (edge) => !edge.every(isLit) || isMarked(edge) || passes(...edge.map(([r, c]) => grid[r][c])),
        );
      });
    const grids =
      size.width === 4 ? [...sudokuGrids(seen)].filter((grid) => obeysVariant(seen, grid) && keepsNegatives(grid)) : [];
    for (const { at, cells: revealed } of clues.fog.reveals.filter(
      ({ at }) => isLit(at) && !clues.cells[at[0]][at[1]],
    )) {
      const [row, col] = at;
      const others = times(size.width, (each) => each + 1).filter((each) => each !== solution.numbers[row][col]);
      const fits = async (other) =>
        size.width === 4
          ? grids.some((grid) => grid[row][col] === other)
          : (await solve({ genre, size, clues: { ...seen, cells: cells.with(row, cells[row].with(col, other)) } }))
              .status !== "none";
      if (revealed.every(isLit) || (await Promise.all(others.map(fits))).some(Boolean)) continue;
      for (const cell of revealed) lit.add(String(cell));
    }
  }
  return lit.size === all.length;
}

describe.each(
  firstFew(1, [
    ["full-kropki", 4, "easy"],
    ["v,all-xv", 4, "easy"],
    ["killer", 9, "medium"],
    ["sandwich,thermo,anti-king", 9, "easy"],
    ["jigsaw,diagonal,kropki", 6, "hard"],
    ["still-life,arrow", 6, "medium"],
  ]),
)("%s at %i under fog", (rules, size, difficulty) => {
  test("lifts without a guess, by the rules and by its hints", async () => {
    const record = await generate({ genre, rules, size, difficulty, fog: true, seed: "fog" });
    expect(record.difficulty.level).toBe(difficulty);
    expect(await liftsFairly(record)).toBe(true);
    const { steps } = await explain(record);
    expect(steps.map(({ technique }) => technique)).not.toContain("trial-and-error");
    expect(
      await check(
        record,
        steps.flatMap(({ marks }) => marks),
      ),
    ).toEqual({ status: "solved" });
    expect(Object.keys(record.solution)).toEqual(rules.includes("life") ? ["numbers", "shaded"] : ["numbers"]);
  });
});

describe("under a negative rule", () => {
  const numbers = [
    [2, 4, 1, 3],
    [3, 1, 4, 2],
    [1, 3, 2, 4],
    [4, 2, 3, 1],
  ];
  const fives = cellsOf(4).flatMap(([r, c]) =>
    [
      [r, c + 1],
      [r + 1, c],
    ].flatMap(([row, col]) =>
      numbers[r][c] + numbers[row]?.[col] === 5
        ? [
            {
              type: "v",
              cells: [
                [r, c],
                [row, col],
              ],
            },
          ]
        : [],
    ),
  );
  const withLit = (lit: string) => ({
    ...small(".413 3142 1324 4231", [{ type: "all-xv" }, ...fives], lit),
    solution: { numbers },
  });

  test.each([
    ["a lit edge without a letter rules out a digit", "11 12 14", true],
    ["an edge to a hidden cell rules out none", "11 14 22", false],
  ])("%s", async (_, lit, isFair) => {
    expect(await liftsFairly(withLit(lit))).toBe(isFair);
    expect((await verifyPuzzle(withLit(lit))).status).toBe(isFair ? "passed" : "failed");
  });

  test("the judge is silent on two digits until both their cells are lit", () => {
    const puzzle = small(".... .... .... ....", [{ type: "all-xv" }], "11");
    const marks = [digit("11", 1), digit("12", 4)];
    expect(variant.judge(puzzle, marks, points("12"))).toBeNull();
    expect(variant.judge(puzzle, marks, points("13"))?.text).toMatch(/r1c1/);
  });
});

describe("a clue that is not wholly lit", () => {
  const constraints = [
    { type: "cage", cells: points("21 22"), value: 7 },
    { type: "sandwich", cells: points("11 12 13 14"), value: 5 },
    { type: "white-dot", cells: points("12 13") },
  ];
  const puzzle = small(".... .... .... ...1", constraints, "11 12 22");
  const shown = (hidden: string) =>
    variant
      .draw(puzzle, [])
      .figures.flatMap((figure) => throughFog(figure, (at) => points(hidden).some((own) => `${own}` === `${at}`)))
      .flatMap(({ clue, layer, label }) =>
        clue && clue.id !== "cells" ? `${clue.id} ${layer}${label ? ` ${label}` : ""}` : [],
      );

  test("is not drawn on the fog, or beside it", () => {
    expect(shown("44")).toEqual(["cage over 7", "sandwich top", "white-dot top"]);
    expect(shown("13 21")).toEqual(["cage under"]);
  });

  test("is not held against the player, and nor is a hidden given", () => {
    const marks = [digit("21", 1), digit("41", 2), digit("42", 1)];
    expect(variant.judge(puzzle, marks, points("22 44 13"))).toBeNull();
    expect(variant.judge(puzzle, marks, points("44 13"))?.text).toMatch(/cage/);
    expect(variant.judge(puzzle, marks, points("22 13"))?.text).toMatch(/row 4/i);
  });
});

test("a still life agrees with the released genre, and only it has shading to mark", async () => {
  const { size, clues, solution } = samplesOf("still-life-sudoku")[0];
  const marks = (type, cells) => cells.map((at) => ({ type, cells: [at] }));
  const constraints = [
    { type: "still-life" },
    ...marks("life-circle", clues.circles),
    ...marks("life-square", clues.squares),
  ];
  const puzzle = { genre, size, clues: { cells: clues.cells, constraints } };
  expect(await solve(puzzle)).toEqual({ status: "unique", solution });
  expect(variant.check(puzzle, { numbers: solution.numbers })).toMatch(/shaded is missing/);
  for (const [row, col] of cellsOf(size.width)) {
    const shaded = solution.shaded.with(row, solution.shaded[row].with(col, 1 - solution.shaded[row][col]));
    expect(variant.check(puzzle, { ...solution, shaded })).not.toBeNull();
  }
  expect([puzzle, variant.example].map(variant.markKindsIn)).toEqual([["digit", "shaded"], ["digit"]]);
  expect(variant.validate({ ...puzzle, clues: { ...puzzle.clues, constraints: constraints.slice(1) } })).toMatch(
    /needs "still-life"/,
  );
});

test("a digit that the lit clues force under the fog lifts it, in SudokuPad's static fog alone", async () => {
  const size = { width: 4, height: 4 };
  // The lit givens force r2c2, and no lit cell is open.
  const cells = [
    [1, 2, null, null],
    [3, null, null, 2],
    [2, null, null, 3],
    [null, 3, 2, 1],
  ];
  const verified = (reveals) =>
    verifyPuzzle({ genre, size, clues: { cells, constraints: [], fog: { lit: points("11 12 21 44"), reveals } } }, {});
  const reveals = spreadingReveals(size, cells);
  expect(await verified(reveals)).toEqual({ status: "passed" });
  expect((await verified(reveals.slice(1))).reason).toContain("never lifts from 12 cells");
});
