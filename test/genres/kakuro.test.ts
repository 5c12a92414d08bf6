import pzpr from "pzpr";
import { describe, expect, test } from "vitest";
import { explain, generate, solve } from "../../src/api/browser.js";
import { boardOf } from "../../src/board/board.js";
import { makePuzzlink, readPuzzlink } from "../../src/formats/puzzlink/url.js";
import { parsePuzzle } from "../../src/formats/validate.js";
import { genreOf } from "../../src/genres/index.js";
import { areaSums } from "../../src/genres/kakuro/area-sums.js";
import { groupsOf } from "../../src/genres/kakuro/puzzle.js";
import { Game } from "../../src/player/game.js";
import { Hand } from "../../src/player/hand.js";
import { times } from "../../src/util/arrays.js";
import { firstFew, slowTest } from "../support/effort.js";
import { bare, grid, trap } from "../support/puzzles.js";
import { made } from "./contract.js";
import { drawingOf, expectTrue } from "./sums.js";

describe("kakuro", () => {
  const genre = genreOf("cross-sums");
  const row = trap("kakuro.4");
  const changed = (at, col, cell) => ({
    ...row,
    clues: { cells: row.clues.cells.with(at, row.clues.cells[at].with(col, cell)) },
  });
  const read = (url) => parsePuzzle(readPuzzlink(url), "link");

  test.each([
    ["r2c1 is white, but the top row and the left column are all blocks", changed(1, 0, null)],
    ["r1c1 has a sum across, but no white cell on its right", changed(0, 0, { across: 3, down: null })],
    ["r2c4 has a sum down, but no white cell below it", changed(1, 3, { across: 9, down: 3 })],
  ])("refuses: %s", (words, puzzle) => expect(genre.validate(puzzle)).toBe(words));

  test.each([
    ["the 16 across from r2c2 adds up to 15", "...../.96.9"],
    ["there are two 8s in the 16 across from r2c2, at r2c2 and r2c3", "...../.88.9"],
    ["the cell r2c4 takes no number, but holds 1", "...../.9719"],
    ["r2c5 has no digit", "...../.97.."],
  ])("says that %s", (words, rows) => expect(genre.check(row, { numbers: grid(rows) })).toBe(words));

  test.each(firstFew(1, ["builtin", "logic-solver"]))(
    "%s needs no search if the sums across and down differ",
    async (solver) => {
      const block = (at, col) => ({ across: at === 0 ? null : at === 1 ? 31 : 30, down: col === 0 ? null : 30 });
      const cells = times(7, (at) => times(7, (col) => (at > 0 && col > 0 ? null : block(at, col))));
      const puzzle = { genre: "kakuro", size: { width: 7, height: 7 }, clues: { cells } };
      expect((await solve(puzzle, { solver })).status).toBe("none");
      cells[1][0].across = null;
      cells[0][1].down = null;
      expect((await solve(puzzle, { solver })).status).toBe("multiple");
    },
  );

  slowTest(
    "a sum with one combination names the digits that it has, where that is why another cannot stand",
    async () => {
      const { steps } = await explain(await made({ genre: "kakuro", difficulty: "hard", seed: "rv" }));
      const told = steps
        .flatMap((step) => step.parts ?? step)
        .map(({ text }) => text)
        .join(" ");
      const argued = [...told.matchAll(/is not ([^:.(]*)[^:.]*: the \d+ \w+ from \w+([^:.]*) can only be ([\d+]+)\./g)];
      expect(argued.filter(([, , having]) => having.includes("with its")).length).toBeGreaterThan(0);
      for (const [sentence, ruledOut, having, combination] of argued)
        for (const digit of ruledOut.match(/\b\d\b/g).filter((digit) => combination.includes(digit)))
          expect(having, sentence).toContain(digit);
    },
  );

  describe("a symmetry is that of the inside", () => {
    const order = (wishes) =>
      generate({ genre: "kakuro", difficulty: "easy", symmetry: "rotate", seed: "a", ...wishes });
    const blocksOf = ({ clues }) => clues.cells.map((cells) => cells.map((cell) => (cell ? "#" : ".")).join(""));
    const pattern = ["######", "##...#", "#.....", "#..#..", "#.....", "##...#"];

    test("in a pattern", async () => {
      expect(blocksOf(await order({ pattern }))).toEqual(pattern);
      await expect(order({ pattern: pattern.with(1, "#....#") })).rejects.toThrow("the pattern lacks the symmetry");
    });

    test.each([
      ["6x6", 19],
      ["7x6", 20],
    ])("in a %s with %i blocks", async (size, clues) =>
      expect(
        blocksOf(await order({ size, clues }))
          .join("")
          .replaceAll(".", ""),
      ).toHaveLength(clues),
    );

    test("whose blocks come in pairs if it has no middle cell", () =>
      expect(order({ size: "7x7", clues: 22 })).rejects.toThrow("in pairs on this board, beside the 13 of its frame"));
  });

  test("the player takes digits up to 9 on a narrow board, and none on a block", () => {
    const hand = new Hand(new Game(row));
    for (const col of [0, 1]) {
      hand.cursor = [1, col];
      hand.type(9, false);
    }
    expect(hand.game.marks).toEqual([{ kind: "digit", at: [1, 1], digit: 9, value: true }]);
  });

  test("areas give true sums of one cell and of two", async () => {
    const sizes = new Set();
    for (const seed of "abcdef") {
      const record = await made({ genre: "kakuro", size: "8x7", difficulty: "easy", seed });
      const scan = areaSums(boardOf(record.size), groupsOf(record.clues));
      expectTrue(scan, record);
      for (const { cells } of scan.groups) sizes.add(cells.length);
    }
    expect([...sizes].sort()).toEqual([1, 2]);
  });

  test("puzz.link's engine reads our link, checks our answer, and writes a link that we read", async () => {
    for (const record of [row, trap("kakuro.1"), await made({ genre: "kakuro", size: "12x9", difficulty: "easy" })]) {
      const puzzle = new pzpr.Puzzle().open(makePuzzlink(record));
      expect(read(puzzle.getURL())).toEqual(bare(record));
      for (const { at, digit } of genre.toMarks(record, record.solution)) {
        expect(puzzle.check(true).complete).toBe(false);
        puzzle.board.getc(2 * at[1] - 1, 2 * at[0] - 1).setAnum(digit);
      }
      expect(puzzle.check(true).complete).toBe(true);
    }
  });

  test("a link's sum without a run is dropped, and a stray character is refused", () => {
    expect(read("https://puzz.link/p?kakuro/4/1/l59k970g")).toEqual(bare(row));
    expect(() => read("https://puzz.link/p?kakuro/4/1/l5zk970g")).toThrow('"z" as character 3');
  });

  test("Penpa+ has the sum across in the top right, and the sum down in the bottom left", () => {
    // Penpa's 5x2 has 54 cells, with r1c1 as 20, and the corners begin at 216.
    const { symbol, numberS } = drawingOf(row);
    expect([symbol[20], symbol[29]]).toEqual([
      [2, "kakuro", 2],
      [1, "kakuro", 2],
    ]);
    expect(numberS).toEqual({ 302: ["9", 4], 306: ["7", 4], 333: ["16", 4], 345: ["9", 4] });
  });
});
