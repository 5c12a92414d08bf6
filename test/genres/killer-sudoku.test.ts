import lzString from "lz-string";
import { describe, expect, test } from "vitest";
import { boardOf } from "../../src/board/board.js";
import { makeLink } from "../../src/formats/links.js";
import { genreOf } from "../../src/genres/index.js";
import { cageOutline } from "../../src/render/cage-outline.js";
import { housesOf } from "../../src/rules/digits/houses.js";
import { cageGroups } from "../../src/rules/sums/cages.js";
import { FortyFive } from "../../src/rules/sums/forty-five.js";
import { sumsOf } from "../../src/rules/sums/group-model.js";
import { cellPuzzle, grid, points, trap } from "../support/puzzles.js";
import { made } from "./contract.js";
import { drawingOf, expectTrue } from "./sums.js";

describe("killer-sudoku", () => {
  const killer = (...cages) =>
    cellPuzzle("killer-sudoku", "..../..../..../....", {
      cages: cages.map(([cells, sum = 5]) => ({ cells: cells ? points(cells) : [], sum })),
    });
  const genre = genreOf("killer");

  test.each([
    ["clues.cages[0] and [1] overlap at r1c2", killer(["00 01"], ["01 02"])],
    ["clues.cages[0] is not connected: r2c2 is apart from r1c1", killer(["00 11"])],
    ["clues.cages[0] has no cells", killer([""])],
    ["clues.cages[0].cells[1] at [0, 4] is off", killer(["03 04"])],
    ["are both at [0, 0]", killer(["00 00"])],
    ["4x4, 6x6 or 9x9", cellPuzzle("killer-sudoku", Array(12).fill(".".repeat(12)).join("/"), { cages: [] })],
  ])("refuses: %s", (words, puzzle) => expect(genre.validate(puzzle)).toContain(words));

  test.each([
    ["the 5 cage at r1c1 adds up to 3", ["00 01"]],
    ["there are two 2s in the cage at r1c2, at r1c2 and r2c4", ["01 02 03 13", null]],
  ])("says that %s", (words, cage) =>
    expect(genre.check(killer(cage), { numbers: grid("1234/3412/2143/4321") })).toBe(words),
  );

  test.each(["plain", "crafted"])("%s cages keep the symmetry that is asked for", async (style) => {
    for (const symmetry of ["rotate", "mirror"]) {
      const { clues } = await made({ genre: "killer", difficulty: "easy", style, symmetry });
      const spelt = (move) => clues.cages.map(({ cells }) => `${cells.map(move).sort()}`).sort();
      expect(spelt(([row, col]) => [symmetry === "rotate" ? 8 - row : row, 8 - col])).toEqual(spelt((cell) => cell));
    }
  });

  test("the rule of 45 gives true sums of every kind, also where cages are missing", async () => {
    const record = await made({ genre: "killer", difficulty: "easy" });
    const board = boardOf(record.size);
    for (const cages of [record.clues.cages, record.clues.cages.slice(2)]) {
      const rule = new FortyFive(housesOf(board), sumsOf(cageGroups(board, cages), 9));
      for (const scan of [...rule.easy(), ...rule.medium(), ...rule.hard()])
        expect(expectTrue(scan, record)).toBeGreaterThan(0);
    }
  });

  test("a cage's line is closed, also around a hole", () => {
    const pieces = cageOutline(points("00 01 02 10 12 20 21 22")).map((ends) => ends.map((end) => JSON.stringify(end)));
    const ends = pieces.flat();
    expect(pieces).toHaveLength(20 + 12);
    expect(ends.filter((end) => ends.filter((other) => other === end).length !== 2)).toEqual([]);
  });

  test("links hold the cages", () => {
    const record = trap("killer-sudoku.2");
    const { cages } = JSON.parse(lzString.decompressFromBase64(makeLink(record, "sudokupad").url.split("/scl")[1]));
    expect(cages).toEqual(record.clues.cages.map(({ cells, sum }) => ({ cells, value: `${sum ?? ""}`, unique: true })));
    // Penpa's 4x4 has 64 cells, with r1c1 as 18, and the corners begin at 256.
    const { killercages, numberS, cage } = drawingOf(record);
    expect(killercages[1]).toEqual([18, 26]);
    expect(numberS).toEqual({ 328: [` ${record.clues.cages[1].sum}`, 1], 404: [` ${record.clues.cages[2].sum}`, 1] });
    expect(Object.keys(cage)).toEqual(expect.arrayContaining(["328,329", "328,330", "330,360", "362,363"]));
  });
});
