// What is particular to queens, calcudoku, suguru and LITS. The suites over all genres have the rest.
import pzpr from "pzpr";
import { describe, expect, test } from "vitest";
import { puzzleKey } from "../../src/analyse/puzzle-key.js";
import { explain, generate, rate } from "../../src/api/browser.js";
import { makePuzzlink, readPuzzlink } from "../../src/formats/puzzlink/url.js";
import { domainOf } from "../../src/genres/marks.js";
import { formatPuzzles, parsePuzzles } from "../../src/index.js";
import { drawPuzzle } from "../../src/render/drawing.js";
import { HUE_COLOURS, PRINT_COLOURS } from "../../src/render/shapes.js";
import { bare, cellPuzzle, grid, points, puzzle, samplesOf, trap } from "../support/puzzles.js";

const cage = (cells, operation, value) => ({ cells: points(cells), operation, value });
const told = async (record) => (await explain(record)).steps.map(({ text }) => text).join("\n");

describe("queens", () => {
  const queens = (rows) => puzzle("queens", "4x4", { regions: grid(rows) });
  const [whole, split] = ["0011/0211/3221/3333", "0100/2223/2222/0202"].map(queens);

  test.each([
    ["# genre: queens\nAABB\nACBB\nDCCB\nDDDD"],
    ["# genre: queens\nA A B B\nA C B B\nD C C B\nD D D D"],
    ["# genre: queens\n4 4\npprr\npgrr\nyggr\nyyyy"],
    ["# genre: queens\n1122\n1322\n4332\n4444"],
    ["# genre: queens\nMonday\nAABB\nACBB\nDCCB\nDDDD"],
  ])("is read from %j", async (text) => expect(await parsePuzzles(text)).toEqual([whole]));

  test("squares of letters may follow each other, and keep a colour that is in pieces", async () => {
    expect(await parsePuzzles("AABB\nACBB\nDCCB\nDDDD\nABAA\nCCCD\nCCCC\nACAC", { genre: "queens" })).toEqual([
      whole,
      split,
    ]);
  });

  test("letters alone are taken for queens only if they can be solved so", async () => {
    expect(await parsePuzzles("Monday\nABAA\nCCCD\nCCCC\nACAC")).toEqual([split]);
    await expect(parsePuzzles("AABB\nACBB\nDCCB\nDDDD")).rejects.toThrow(/queens.*no solution/);
  });

  test.each([
    ["AABB\nACB\nDCCB\nDDDD", "line 2"],
    ["AABB\nACBB\nDCCB", "rows are missing"],
    ["AABB\nACBB\nCCCB\nCCCC", "3 regions, not 4"],
  ])("%j is refused", (text, cause) => expect(parsePuzzles(text, { genre: "queens" })).rejects.toThrow(cause));

  test("eleven colours all differ on a screen, and none inks the paper", () => {
    const regions = [...Array(11).keys()].map((row) => Array(11).fill(row));
    const fills = new Set(
      drawPuzzle(puzzle("queens", "11x11", { regions })).shapes.flatMap(({ fill }) =>
        HUE_COLOURS.has(fill) ? fill : [],
      ),
    );
    for (const medium of [0, 1]) expect(new Set([...fills].map((fill) => HUE_COLOURS.get(fill)[medium])).size).toBe(11);
    expect([...new Set([...fills].map((fill) => PRINT_COLOURS[fill]))]).toEqual([PRINT_COLOURS.paper]);
  });

  test("only the pieces of a split colour get a letter", () => {
    const letters = (own) => drawPuzzle(own).shapes.flatMap(({ text }) => text ?? []);
    expect([letters(whole), letters(split)]).toEqual([[], ["A", "A", "A", "A"]]);
  });

  test("the same borders are no duplicate if other pieces belong together", () => {
    const [one, other, mirrored] = ["0110/2222/3333/0000", "0110/2222/3333/1111", "0000/3333/2222/0110"]
      .map(queens)
      .map(puzzleKey);
    expect(one).not.toEqual(other);
    expect(one).toEqual(mirrored);
  });

  test("a queen that would empty a colour by its lines and its touch together is a medium step", async () => {
    const [queens] = await parsePuzzles("AAAABB\nAABBBB\nAAABBC\nADABCC\nEDDFFC\nEEEFFC");
    expect(await rate(queens)).toMatchObject({ level: "medium" });
  });

  test("hints speak of queens and colours", async () => {
    const text = await told(samplesOf("queens")[1]);
    expect(text).toMatch(/queen.*the (purple|orange|blue|green|red|yellow|grey|pink) region at r\dc\d/);
    expect(text).not.toMatch(/star|undefined/);
  });
});

describe("calcudoku", () => {
  const cages = [
    cage("00 10", "/", 2),
    cage("01 02 12", "*", 9),
    cage("11", null, 1),
    cage("20 21", "-", 1),
    cage("22", null, 2),
  ];
  const small = puzzle("calcudoku", "3x3", { cages });
  const labels = "1 2 2\n1 3 2\n4 4 5\n";

  test("is written as a grid of clues and a grid of cages, and read with the signs that people type", async () => {
    expect(await formatPuzzles(small, "text")).toBe(`3 3\n2/ 9* -\n- 1 -\n1- - 2\n${labels}`);
    for (const clues of ["2÷ 9× -\n- 1 -\n1− - 2", ". . .\n2: 1 9x\n. 1– 2"])
      expect(await parsePuzzles(`3 3\n${clues}\n${labels}`, { genre: "calcudoku" })).toEqual([small]);
  });

  test.each([
    ["2/ 9* 9*\n- 1 -\n1- - 2", "r1c2 and r1c3 are in one cage"],
    ["2/ - -\n- 1 -\n1- - 2", "the cage at r1c2 has no clue"],
    ["2^ 9* -\n- 1 -\n1- - 2", '"2^" as item 1'],
  ])("the text %j is refused", (clues, cause) =>
    expect(parsePuzzles(`3 3\n${clues}\n${labels}`, { genre: "kenken" })).rejects.toThrow(cause),
  );

  test.each([
    [[cage("00 01", "+", 3), cage("01 11", "+", 3)], "overlap at r1c2"],
    [[cage("00 11", "+", 3)], "is in pieces"],
    [[cage("00 00", "+", 3)], "r1c1 twice"],
    [[cage("02 03", "+", 3)], "no cell of the board"],
    [[{ cells: points("00"), value: 3 }], "operation"],
  ])("the cages %j are refused", (cages, cause) =>
    expect(parsePuzzles(JSON.stringify(puzzle("calcudoku", "3x3", { cages })))).rejects.toThrow(cause),
  );

  test("its numbers keep below the cages' labels", () => {
    const texts = drawPuzzle(small, { numbers: grid("231/113/322") }).shapes.filter(({ type }) => type === "text");
    const [label, digit] = ["9×", "3"].map((wanted) => texts.find(({ text }) => text === wanted));
    // `y` is a baseline, and digits are three quarters of their size high.
    expect(digit.y - 0.75 * digit.size).toBeGreaterThan(label.y);
  });

  test("a what-if scores above the hard techniques that it follows", async () => {
    const [, , hard, expert] = samplesOf("calcudoku");
    expect(await rate(bare(expert))).toEqual(expert.difficulty);
    expect(expert.difficulty.score).toBeGreaterThan(hard.difficulty.score);
  });

  test("is Keen's, both ways", async () => {
    const id = "3:_a_aa__a_,d2m9a1s1a2";
    expect([await parsePuzzles(`keen:${id}`), await formatPuzzles(small, "tatham")]).toEqual([[small], `${id}\n`]);
    await expect(formatPuzzles(bare(trap("calcudoku.1")), "tatham")).rejects.toThrow("every cell in a cage");
  });

  test.each([
    ["add", ["+"]],
    ["divide,subtract", ["-", "/"]],
    ["hidden", [null]],
  ])("--operations %s", async (operations, signs) => {
    const { clues, id } = await generate({ genre: "calcudoku", size: 4, difficulty: "easy", operations, seed: "a" });
    const shown = clues.cages.filter(({ cells }) => cells.length > 1).map(({ operation }) => operation);
    expect([...new Set(shown)].sort()).toEqual(signs);
    expect(id).toContain(`operations-${operations.replace(",", "_")}`);
  });

  test("hidden goes with no other operation", () =>
    expect(generate({ genre: "calcudoku", operations: "hidden,add" })).rejects.toThrow("name no other"));
});

test("a suguru's numbers stop at its largest region, and its text has the cells first", async () => {
  const small = cellPuzzle("suguru", "1.../....", { regions: grid("0011/0221") });
  expect(domainOf(small).all).toEqual([1, 2, 3]);
  expect(await formatPuzzles(small, "text")).toBe("2 4\n1 - - -\n- - - -\n1 1 2 2\n1 3 3 2\n");
});

test("LITS is shaded pale, so that its borders show", () => {
  const [record] = samplesOf("lits");
  const fills = drawPuzzle(record, record.solution).shapes.map(({ fill }) => fill);
  expect([fills.includes("paleShade"), fills.includes("shade")]).toEqual([true, false]);
});

test("pzpr reads our LITS links, accepts their solutions, and writes the same", () => {
  for (const record of samplesOf("lits")) {
    const link = makePuzzlink(record);
    const theirs = new pzpr.Puzzle().open(link);
    expect(theirs.check(true).complete).toBe(false);
    record.solution.shaded.forEach((cells, row) =>
      cells.forEach((shaded, col) => shaded && theirs.board.getc(2 * col + 1, 2 * row + 1).setQans(1)),
    );
    expect(theirs.check(true).complete).toBe(true);
    expect(readPuzzlink(theirs.getURL())).toEqual(bare(record));
  }
});

describe("crafted puzzles", () => {
  const MOTIONS = [
    ([row, col], last) => [last - row, last - col],
    ([row, col], last) => [row, last - col],
    ([row, col]) => [col, row],
  ];
  /** The most areas that one turn or mirror takes to an area. */
  function matched({ size: { width }, clues }) {
    const cells = clues.regions?.flatMap((labels, row) => labels.map((_, col) => [row, col]));
    const areas =
      clues.cages?.map((each) => each.cells) ??
      [...new Set(clues.regions.flat())].map((label) =>
        cells.filter(([row, col]) => clues.regions[row][col] === label),
      );
    const keyOf = (area) => area.map(String).sort().join(" ");
    const keys = new Set(areas.map(keyOf));
    const counts = MOTIONS.map(
      (move) => areas.filter((area) => keys.has(keyOf(area.map((point) => move(point, width - 1))))).length,
    );
    return [Math.max(...counts), areas.length];
  }

  test.each(["calcudoku", "suguru"])("of %s are cut symmetrically", (genre) => {
    for (const [some, all] of samplesOf(genre).map(matched)) expect(some).toBe(all);
  });

  test.each(["queens", "lits"])("of %s have regions in symmetric places", (genre) => {
    for (const [some] of samplesOf(genre).map(matched)) expect(some).toBeGreaterThanOrEqual(2);
  });
});
