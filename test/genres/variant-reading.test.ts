// What variant sudoku reads, and what each corner of its rules means.
import { describe, expect, test } from "vitest";
import { puzzleKey } from "../../src/analyse/puzzle-key.js";
import { check, complete, explain, rate, solve } from "../../src/api/browser.js";
import { parsePuzzle } from "../../src/formats/validate.js";
import { genreOf } from "../../src/genres/index.js";
import { firstFew } from "../support/effort.js";
import { bare, cellPuzzle, grid, points } from "../support/puzzles.js";

const genre = genreOf("variant-sudoku");
const empty = (side) => Array(side).fill(".".repeat(side)).join("/");
/** Such as "cage 00 01 =3". */
const constraint = (text: string) => {
  const [type, ...rest] = text.split(" ");
  const value = rest.at(-1)?.startsWith("=") ? { value: Number(rest.pop().slice(1)) } : {};
  return { type, ...(rest.length > 0 && { cells: points(rest.join(" ")) }), ...value };
};
const puzzleOf = (cells, list, more = {}) =>
  cellPuzzle(genre.id, cells, {
    constraints: list.map((each) => (typeof each === "string" ? constraint(each) : each)),
    ...more,
  });

const JIGSAW = grid("0001/0111/2223/2333");

test.each([
  ["termo 00 01", /\[0\] has the unknown type "termo"\. The nearest is "thermo"/],
  ["cells 00", /unknown type "cells"/],
  ["thermo", /\(thermo\): it needs "cells"/],
  ["thermo 00", /it has 1 cell, but needs at least 2/],
  ["thermo 00 02", /it jumps from r1c1 to r1c3/],
  ["thermo 00 00", /r1c1 twice in a row/],
  ["thermo 00 04", /cells\[1\] at \[0, 4\] is off the 4x4 board/],
  ["thermo 00 01 =3", /it takes no "value"/],
  ["anti-knight 00", /it takes no "cells"/],
  ["arrow 00 01 02 03 13 =4", /the cells of its pill, from 1 to 3/],
  ["arrow 00 01 =2", /needs at least 3/],
  ["arrow 00 01 23 =2", /it jumps from r1c2 to r3c4/],
  ["cage 00 11", /in pieces: r2c2 is apart from r1c1/],
  ["cage 00 01 00", /r1c1 twice/],
  ["white-dot 00 11", /two that share a side/],
  ["odd 00 01", /just one/],
  ["clone 00 01 22", /two lists of one length/],
  ["diagonal 01 12 23", /from corner to corner/],
  ["little-killer 01 12 =5", /from edge to edge/],
  ["little-killer 01 12 23", /it needs "value"/],
  ["sandwich 00 01 03 02 =5", /a whole row or column, in order/],
  ["skyscraper 00 01 02 03 =5", /the 5 skyscraper clue left of row 1 is out of place: .* 1 to 4/],
  ["entropic 00 01 02", /1 to 4 do not fall into thirds/],
  [{ ...constraint("quad 00 01 02 03"), digits: [1] }, /a 2x2 block/],
  [{ ...constraint("quad 00 01 10 11"), digits: [5] }, /one to four from 1 to 4/],
  [{ ...constraint("odd 00"), colour: "red" }, /colour/],
])("%j is refused with its cause", (each, message) => {
  expect(() => parsePuzzle(puzzleOf(empty(4), [each]), "a.json")).toThrow(message);
});

test.each([
  [puzzleOf(empty(5), []), /5x5 board has no usual boxes/],
  [puzzleOf(empty(17), []), /at most 16/],
  [puzzleOf(empty(4), [], { regions: grid("0001/0011/2223/2333") }), /region of r1c1 has 5 cells, not 4/],
  [puzzleOf(empty(4), [], { regions: grid("0101/0101/2233/2233") }), /region 0 is in pieces/],
  [puzzleOf(empty(4), ["disjoint-groups"], { regions: JIGSAW }), /cannot go with "regions"/],
  [puzzleOf("5.../..../..../....", []), /the 5 at r1c1 is out of place/],
])("a board that is none is refused: %#", (puzzle, message) => {
  expect(() => parsePuzzle(puzzle, "a.json")).toThrow(message);
});

describe("on a finished grid", () => {
  const SOLVED = "123456/456123/234561/561234/345612/612345";
  test.each([
    [true, "1 and 2 satisfy either dot", "white-dot 00 01", "black-dot 00 01"],
    [true, "a dot may have its own number", "white-dot 00 10 =3", "black-dot 00 10 =4"],
    [true, "digits repeat along an arrow", "arrow 12 02 13 14"],
    [true, "an arrow that comes back counts the cell again", "arrow 11 01 00 01"],
    [true, "a pill's line may start at its first cell", "arrow 13 14 12 22 33 =2"],
    [false, "a pill is read in the order of its cells", "arrow 14 13 12 22 33 =2"],
    [true, "a renban that closes counts each cell once", "renban 00 01 02 01 00"],
    [false, "a thermometer cannot come back", "thermo 00 01 00"],
    [false, "a cage has no repeat, though no house forbids it", "cage 01 11 10 20 =13"],
    [false, "nor has one without a sum", "cage 01 11 10 20"],
    [true, "cages may overlap", "cage 00 01 =3", "cage 01 02 =5"],
    [true, "a line between two cells says nothing", "between 00 01"],
    [false, "a digit between may not equal an end", "between 02 11 22 23"],
    [true, "each visit to a box is a stretch", "region-sum 12 13 14 15 24"],
    [false, "so two visits are not added", "region-sum 02 13 12 23"],
    [true, "a sandwich may be empty", "sandwich 10 11 12 13 14 15 =0"],
    [true, "an X-sum counts its first cell", "xsum 00 01 02 03 04 05 =1", "xsum 20 21 22 23 24 25 =5"],
    [true, "a little killer may repeat, or be one corner", "little-killer 02 11 20 =10", "little-killer 00 =1"],
    [false, "a whisper's gap is half the side", "whisper 00 01"],
    [true, "unless it has its own", "whisper 00 01 02 =1", "whisper 00 10"],
  ])("it is %s that it fits: %s", async (fits, _, ...list) => {
    const puzzle = puzzleOf(SOLVED, list);
    expect(genre.check(puzzle, { numbers: grid(SOLVED) }) === null).toBe(fits);
    expect((await solve(puzzle)).status).toBe(fits ? "unique" : "none");
  });
});

describe.each([
  ["non-consecutive", "white-dot", [1, 2]],
  ["no-doubles", "black-dot", [1, 2]],
  ["all-xv", "v", [1, 4]],
])("with %s", (rule, mark, [one, other]) => {
  const board = `${one}${other}......./${Array(8).fill(".........").join("/")}`;
  const marked = puzzleOf(board, [rule, `${mark} 00 01`]);

  test("taking a mark away makes a new claim, so none is ever stripped", async () => {
    expect([genre.judge(marked, [], []), genre.judge(puzzleOf(board, [rule]), [], [])?.highlight]).toEqual([
      null,
      points("00 01"),
    ]);
    const { editing } = await genre.model();
    expect(editing.list(marked)).toHaveLength(2);
    expect(editing.withOnly(marked, []).constraints).toHaveLength(2);
    expect(editing.list(puzzleOf(board, [`${mark} 00 01`]))).toHaveLength(3);
  });
});

test("a dot of either colour excuses a pair from both negative rules", () => {
  for (const dot of ["white-dot", "black-dot"])
    expect(
      genre.judge(puzzleOf(`12..../${empty(6).slice(7)}`, ["non-consecutive", "no-doubles", `${dot} 01 00`]), [], []),
    ).toBeNull();
});

test("neither the order of the constraints nor how each is written changes the rating or the key", async () => {
  const { puzzle } = await complete(
    puzzleOf(empty(6), [
      "thermo 00 01 02 03",
      "whisper 20 21 32 33",
      "cage 44 45 55 =7",
      "white-dot 50 51",
      "clone 10 11 24 25",
    ]),
    { difficulty: "hard" },
  );
  const rewritten = [
    "clone 25 24 11 10",
    "white-dot 51 50 =1",
    "cage 55 44 45 =7",
    "whisper 33 32 21 20 =3",
    "thermo 00 01 02 03",
    "white-dot 50 51",
  ];
  const other = { ...puzzle, clues: { ...puzzle.clues, constraints: rewritten.map(constraint) } };
  expect(await rate(bare(other))).toEqual(await rate(bare(puzzle)));
  expect(puzzleKey(other)).toEqual(puzzleKey(puzzle));
  other.clues.constraints[4] = constraint("thermo 03 02 01 00");
  expect(puzzleKey(other)).not.toEqual(puzzleKey(puzzle));
});

test.each(firstFew(1, [8, 12, 16]))("a board of side %i is read, with its boxes", async (side) => {
  const puzzle = puzzleOf(empty(side), ["thermo 00 01 02 03 04 05 06 07", "cage 10 11 21 =14", "arrow 55 66 77"]);
  const { status, solution } = await solve(puzzle);
  const rows = { 8: 2, 12: 3, 16: 4 }[side];
  const box = solution.numbers.slice(0, rows).flatMap((row) => row.slice(0, 4));
  expect([status, new Set(box).size]).toEqual(["multiple", side]);
});

describe("a setter's draft", () => {
  const [open, clashing] = [["thermo 00 01 02"], ["thermo 00 01 02", "cage 02 03 =3", "odd 33"]].map((list) =>
    puzzleOf(empty(4), list),
  );

  test("is solved, rated, explained and checked though it is not unique", async () => {
    for (const [puzzle, status] of [
      [open, "multiple"],
      [clashing, "none"],
    ] as const) {
      expect([await solve(puzzle), await rate(puzzle), await explain(puzzle)]).toMatchObject([
        { status },
        { status },
        { status },
      ]);
      expect((await check(puzzle, [])).status).toBe("unfinished");
    }
  });

  test("has no solution if its cages miss the total of some rows, with or without the cells that they leave", async () => {
    const cages = (last: string, sum: number): string[] => [
      ...[0, 1, 2, 3, 4, 5, 6, 7].map((col) => `cage 1${col} 2${col} 3${col} 4${col} 5${col} =25`),
      `cage 18 28 38 48${last} =${sum}`,
    ];
    const whole = puzzleOf(empty(9), cages(" 58", 26));
    const killer = cellPuzzle("killer-sudoku", empty(9), {
      cages: whole.clues.constraints.map(({ cells, value }) => ({ cells, sum: value })),
    });
    for (const puzzle of [whole, killer, puzzleOf(empty(9), [...cages("", 20), "even 58"])])
      expect((await solve(puzzle)).status).toBe("none");
    expect((await solve(puzzleOf(empty(9), cages("", 20)))).solution.numbers[5][8]).toBe(5);
  });

  test("is told in whole words of two cells that break a rule", async () => {
    const { text } = await check(puzzleOf("1.../..2./..../....", ["palindrome 00 01 12"]), []);
    expect(text).toMatch(/^The cells r1c1 and r2c3 mirror each other/);
  });

  test("is completed by givens alone, or told which clues clash", async () => {
    const { puzzle } = await complete(open);
    expect([puzzle.clues.constraints, (await solve(puzzle)).status]).toEqual([open.clues.constraints, "unique"]);
    expect(await complete(clashing)).toEqual({ status: "none", conflict: points("02 00") });
  });
});
