import lzString from "lz-string";
import { inflateRawSync } from "node:zlib";
import pzpr from "pzpr";
import { describe, expect, test } from "vitest";
import { puzzleKey } from "../../src/analyse/puzzle-key.js";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { explain } from "../../src/api/browser.js";
import { boardOf } from "../../src/board/board.js";
import { makeLink } from "../../src/formats/links.js";
import { readPuzzlink } from "../../src/formats/puzzlink/url.js";
import { parsePuzzle, recordFault } from "../../src/formats/validate.js";
import { sudoku } from "../../src/genres/sudoku/genre.js";
import { randomGrid, swappedAlongChain } from "../../src/genres/sudoku/grids.js";
import { Game } from "../../src/player/game.js";
import { Hand } from "../../src/player/hand.js";
import { drawBoard } from "../../src/render/drawing.js";
import { not } from "../../src/solver/literal.js";
import { gridOf, range } from "../../src/util/arrays.js";
import { Random } from "../../src/util/random.js";
import { copiesOf, transposed } from "../analyse/copies.js";
import { made } from "./contract.js";

const empty = (side, genre = "sudoku") => {
  const size = { width: side, height: side };
  return { genre, size, clues: { cells: gridOf(size, () => null) } };
};

describe.each([
  [12, 3, "crafted"],
  [16, 4, "plain"],
])("%i wide", async (side, boxRows, style) => {
  const record = await made({ genre: "sudoku", size: side, ...(style === "crafted" && { style }) });
  const { size, clues, solution } = record;
  const expectGrid = (numbers) => {
    const houses = new Map();
    numbers.forEach((digit, cell) => {
      const [row, col] = [Math.floor(cell / side), cell % side];
      for (const house of [`r${row}`, `c${col}`, `${Math.floor(row / boxRows)} ${col >> 2}`])
        houses.set(house, (houses.get(house) ?? 0) + 2 ** (digit - 1));
    });
    expect([...houses.values()]).toEqual(Array(3 * side).fill(2 ** side - 1));
  };

  test(`a ${style} medium is made, and explained to its end`, async () => {
    expect([recordFault(record), record.difficulty.level]).toEqual([null, "medium"]);
    expectGrid(solution.numbers.flat());
    const marks = (await explain(record)).steps.flatMap((step) => step.marks);
    expect(sudoku.fromMarks(record, marks)).toEqual(solution);
  });

  test("random grids are grids, also after a swap", () => {
    const random = new Random("grids");
    for (const cell of [0, 130, side * side - 1]) {
      const numbers = randomGrid(boardOf(size), random);
      const swapped = swappedAlongChain(boardOf(size), numbers, cell, random);
      [numbers, swapped].forEach(expectGrid);
      expect(swapped[cell]).not.toBe(numbers[cell]);
    }
  });

  test.runIf(side === 12)("puzz.link, whose boxes differ, is refused both ways", () => {
    const url = "https://puzz.link/p?sudoku/12/12/";
    expect(new pzpr.Puzzle().open(url).board.roommgr.components).toHaveLength(16);
    expect(() => makeLink(record, "puzzlink")).toThrow("boxes of 3x3");
    expect(() => readPuzzlink(url)).toThrow("boxes of 3x3");
  });

  test.runIf(side === 16)("puzz.link takes the solution, and gives the puzzle back", () => {
    const { url } = makeLink(record, "puzzlink");
    expect(parsePuzzle(readPuzzlink(url), "the link").clues).toEqual(clues);
    const theirs = new pzpr.Puzzle().open(url);
    expect(theirs.check(true).complete).toBe(false);
    solution.numbers.forEach((digits, row) =>
      digits.forEach(
        (digit, col) => clues.cells[row][col] ?? theirs.board.getc(2 * col + 1, 2 * row + 1).setAnum(digit),
      ),
    );
    expect(theirs.check(true).complete).toBe(true);
  });

  test("SudokuPad gets one character a cell, and Penpa+ the tool for longer numbers", () => {
    const { cells, metadata } = JSON.parse(
      lzString.decompressFromBase64(makeLink(record, "sudokupad").url.split("/scl")[1]),
    );
    const read = (sign) => (sign === undefined ? null : " 123456789ABCDEFG".indexOf(String(sign)));
    expect([...metadata.solution.toUpperCase()].map(read)).toEqual(solution.numbers.flat());
    expect(cells.flat().map(({ value }) => read(value))).toEqual(clues.cells.flat());
    expect(metadata.rules).toContain(`stand for 10 to ${side}`);
    const text = inflateRawSync(Buffer.from(/p=([^&]*)/.exec(makeLink(record, "penpa").url)[1], "base64"));
    expect(text.toString().split("\n")[2]).toContain('~"number"~');
  });

  test("turned copies are duplicates, as far as the boxes allow", () => {
    expect(new Set(copiesOf(record).map((copy) => puzzleKey(copy).join())).size).toBe(1);
    expect(puzzleKey(transposed(record)).join() === puzzleKey(record).join()).toBe(side === 16);
  });
});

describe("techniques name the right places in the far corner of 16x16", async () => {
  const toolkit = await toolkitFor("sudoku");
  const all = range(16).map((index) => index + 1);
  /** The candidates that go, if a cell keeps only some digits, or a row keeps a digit only in some columns. */
  const only = (row, col, ...digits) =>
    all.filter((digit) => !digits.includes(digit)).map((digit) => [row, col, digit]);
  const within = (digit, row, ...cols) => all.filter((col) => !cols.includes(col)).map((col) => [row, col, digit]);

  test.each([
    ["r16c10, r16c16, which can hold only 11 and 16,", [only(16, 10, 11, 16), only(16, 16, 11, 16)], [16, 1, 16]],
    [
      "r16c2, r16c10, r16c16, which can hold only 1, 10 and 16,",
      [only(16, 2, 1, 10), only(16, 10, 10, 16), only(16, 16, 1, 16)],
      [16, 1, 10],
    ],
    [
      "the digits 12 and 16, which in row 15 fit only r15c11, r15c16,",
      [within(12, 15, 11, 16), within(16, 15, 11, 16)],
      [15, 16, 1],
    ],
    [
      "rows 10 and 16, whose 16s can lie only in columns 11 and 15,",
      [within(16, 10, 11, 15), within(16, 16, 11, 15)],
      [1, 15, 16],
    ],
    [
      "r10c16 and r16c10 would take the two digits that r16c16",
      [only(16, 16, 14, 15), only(10, 16, 14, 16), only(16, 10, 15, 16)],
      [10, 10, 16],
    ],
  ])("%s", (words, gone, found) => {
    const puzzle = empty(16);
    const { deducer, goal } = toolkit.deducer(puzzle, { numbers: gridOf(puzzle.size, () => 1) });
    const absent = ([row, col, digit]) => not(goal.answer[((row - 1) * 16 + col - 1) * 16 + digit - 1] & ~1);
    deducer.trail.explaining = true;
    for (const candidate of gone.flat()) deducer.assume(absent(candidate));
    expect(deducer.propagate(2)).toBe(true);
    expect(deducer.trail.isTrue(absent(found))).toBe(true);
    const { rule, anchor, side } = deducer.trail.reason(absent(found));
    expect(rule.fails(anchor, side)).toContain(words);
  });
});

test("the variants keep to their own sizes, and a small sudoku to its own digits", () => {
  expect(() => parsePuzzle(empty(12, "still-life-sudoku"), "the file")).toThrow("is 4x4, 6x6 or 9x9");
  const twelve = empty(12);
  twelve.clues.cells[11][11] = 13;
  expect(() => parsePuzzle(twelve, "the file")).toThrow("r12c12 holds 13, but digits run from 1 to 12");
});

describe("playing", () => {
  const written = (side, play) => {
    const hand = new Hand(new Game(empty(side)));
    play(hand, (keys) => [...keys].forEach((key) => hand.type(Number(key))));
    return hand.game.history.entries.map(({ digit }) => digit);
  };

  test.each([
    [16, "16", [16]],
    [16, "10", [10]],
    [16, "17", [7]],
    [16, "11", [11]],
    [16, "1212", [12]],
    [16, "22", [2]],
    [12, "13", [3]],
    [9, "12", [2]],
  ])("on %i, typing %s writes %j", (side, keys, expected) => {
    expect(written(side, (_, type) => type(keys))).toEqual(expected);
  });

  test("the keypad's numbers never run together", () => {
    expect(written(16, (hand) => [1, 2].forEach((key) => hand.enter(key)))).toEqual([2]);
  });

  test("sixteen pencil marks each have a place in the cell", () => {
    const pencil = range(16).map((index) => ({ kind: "digit", at: [0, 0], digit: index + 1 }));
    const texts = drawBoard(empty(16), { pencil }).shapes.filter(({ type }) => type === "text");
    expect(new Set(texts.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`)).size).toBe(16);
    for (const { x, y } of texts) expect(Math.max(Math.abs(x - 0.75), Math.abs(y - 0.82))).toBeLessThan(0.4);
  });
});
