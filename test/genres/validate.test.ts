import { describe, expect, test } from "vitest";
import { findGenre, GENRES, genreOf } from "../../src/genres/index.js";
import { cellPuzzle, firstOf, foggy, grid, points, puzzle, rect, traps } from "../support/puzzles.js";

const validate = (puzzle) => genreOf(puzzle.genre).validate(puzzle);

describe("invalid input", () => {
  const life = (more) => cellPuzzle("still-life-sudoku", "..../..../..../....", more);
  const rooms = (...rooms) => puzzle("heyawake", "3x2", { rooms });
  const arrows = (text) => ({ arrows: points(text).map((at) => ({ at, direction: "up", count: 0 })) });
  const amalgam = (more) =>
    puzzle("amalgam", "5x4", { innerSize: 3, circles: [], clones: [rect(0, 0, 2, 2), rect(2, 2, 2, 2)], ...more });

  test.each([
    ["clues.cells[1] (row 2) has 2 cells, but the board is 3 wide", cellPuzzle("akari", ".../..")],
    ["clues.cells has 2 rows, but the board is 3 high", puzzle("hitori", "2x3", { cells: grid(".../...") })],
    ["clues.arrows[0] at [2, 0] is off the 3x2 board", puzzle("yajilin", "3x2", arrows("20"))],
    ["clues.arrows[0] and [2] are both at [0, 2]", puzzle("yajisan-kazusan", "3x2", arrows("02 10 02"))],
    ["is on a cell corner", puzzle("mid-loop", "3x2", { circles: [[0.5, 0.5]] })],
    ["[0, 2.5] is off", puzzle("nuri-uzu", "3x2", { circles: [[0, 2.5]] })],
    ["[-0.5, 0] is off", puzzle("nuri-uzu", "3x2", { circles: [[-0.5, 0]] })],
    ["r1c3 is in none of them", rooms(rect(0, 0, 2, 2))],
    ["[0] and [1] overlap at r1c2", rooms(rect(0, 0, 2, 2), rect(0, 1, 2, 2))],
    ["reaches off the 3x2 board", rooms(rect(0, 0, 3, 2))],
    ["clues.rooms[0].cells[1] at [2, 0] is off", rooms({ cells: points("10 20") })],
    ["clues.rooms[0].cells[0] and [2] are both", rooms({ cells: points("00 01 00") })],
    ["[0] and [1] overlap at r2c2", rooms(rect(0, 0, 2, 2), { cells: points("02 12 11") })],
    ["[1] is in pieces: r1c1 and r1c3", rooms(rect(0, 1, 2, 1), { cells: points("00 10 02 12") })],
    ["a sudoku is 4x4, 6x6, 9x9, 12x12 or 16x16", cellPuzzle("sudoku", ".../.../...")],
    ["the size is 4x2", cellPuzzle("sudoku", "..../....")],
    ["r2c1 holds 5", cellPuzzle("sudoku", "..../5.../..../....")],
    ["size has no depth", puzzle("polycubeous", "1x1", { layers: [[[1]]] })],
    ["has 1 layer, but the depth is 2", puzzle("polycubeous", "1x1x2", { layers: [[[1]]] })],
    ["clues.layers[1][0] (row 1) has 2 cells", puzzle("polycubeous", "1x1x2", { layers: [[[1]], [[2, 2]]] })],
    ["clues.squares[0] at [4, 0] is off", life({ squares: [[4, 0]] })],
    ["clues.circles[0] and [1] are both", life({ circles: points("11 11") })],
    ["has 2 cells, but needs at least 3", life({ doubleArrows: [points("00 01")] })],
    ["has 1 cell, but needs at least 2", life({ palindromes: [points("00")] })],
    ["jumps from [0, 0] to [0, 2]", life({ palindromes: [points("00 02")] })],
    ["clues.palindromes[0][0] and [2] are both", life({ palindromes: [points("00 01 00")] })],
    ["clues.fog.lit[0]", life({ fog: { lit: [[0, 4]], reveals: [] } })],
    ["clues.fog.reveals[0] at", life({ fog: { lit: [], reveals: [{ at: [4, 4], cells: [] }] } })],
    ["clues.fog.reveals[0].cells[0]", life({ fog: { lit: [], reveals: [{ at: [0, 0], cells: [[9, 9]] }] } })],
    ["innerSize is 5", amalgam({ innerSize: 5 })],
    ["differ in size", amalgam({ clones: [rect(0, 0, 1, 2), rect(2, 2, 2, 1)] })],
    ["clues.clones[1], 2x2 at [3, 0], reaches off", amalgam({ clones: [rect(0, 0, 2, 2), rect(3, 0, 2, 2)] })],
    ["is on a cell corner", amalgam({ circles: [[1.5, 1.5]] })],
  ])("%s", (message, puzzle) => expect(validate(puzzle)).toContain(message));

  test.each(GENRES.filter(({ id }) => id !== "polycubeous"))("$id takes no depth", ({ id }) => {
    const flat = firstOf(id);
    expect(validate({ ...flat, size: { ...flat.size, depth: 1 } })).toContain("has a depth");
  });

  test("is not the same as unsolvable or ambiguous", () => {
    for (const puzzle of [...traps, foggy()]) expect(validate(puzzle), puzzle.id).toBeNull();
  });
});

describe("genre names", () => {
  test.each([
    ["Light Up", "akari"],
    ["STILL_LIFE_SUDOKU", "still-life-sudoku"],
    ["midloop", "mid-loop"],
    ["yajikazu", "yajisan-kazusan"],
    ["constructor", undefined],
  ])("%s is %s", (name, id) => expect(findGenre(name)?.id).toBe(id));

  test.each([
    ["sudokku", "Did you mean sudoku?"],
    ["slither", "Did you mean slitherlink?"],
    ["chess", 'Unknown genre "chess". `puzzlemill genres` lists them all.'],
  ])("%s is refused with advice", (name, advice) => expect(() => genreOf(name)).toThrow(advice));
});
