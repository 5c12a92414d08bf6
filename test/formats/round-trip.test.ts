import lzString from "lz-string";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import pzpr from "pzpr";
import { describe, expect, it } from "vitest";
import { readTatham, tathamCommand } from "../../scripts/lib/tatham.js";
import { captionOf } from "../../src/formats/caption.js";
import { makePuzzlink } from "../../src/formats/puzzlink/url.js";
import { makeSudokupad } from "../../src/formats/sudokupad/write.js";
import { writeText } from "../../src/formats/text/write.js";
import { parsePuzzle } from "../../src/formats/validate.js";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { formatPuzzles, parsePuzzles, UnmetError } from "../../src/index.js";
import { workspace } from "../support/command.js";
import { firstFew, rounds, slowTest } from "../support/effort.js";
import { mayUse } from "../support/programs.js";
import { bare } from "../support/puzzles.js";
import { randomPuzzles } from "./random-puzzles.js";

const withCode = (code) => GENRES.filter(({ formats }) => formats?.[code]).map(({ id }) => id);
const EXAMPLES = GENRES.map(({ example }) => example);

/** Each random puzzle that a format holds, with its text. */
function written(genre, format, count = rounds(15, 40)) {
  const held = randomPuzzles(genre, count).flatMap((puzzle) => {
    try {
      return { puzzle, text: writeText(parsePuzzle(puzzle, "random"), format).text };
    } catch (error) {
      if (!(error instanceof UnmetError) || format === "text" || format === "csv") throw error;
      return [];
    }
  });
  expect(held.length).toBeGreaterThan(count / 10);
  return firstFew(5, held);
}

it("text and CSV hold every genre, and the others all that their programs have", () => {
  expect(withCode("textGrid")).toHaveLength(GENRES.length);
  expect(withCode("tatham").sort().join(" ")).toBe(
    "akari binairo calcudoku fillomino futoshiki hashi hitori killer-sudoku masyu nonogram shikaku skyscrapers slitherlink sudoku tents variant-sudoku",
  );
  expect(withCode("pzprv3")).toEqual(
    withCode("puzzlink").filter(
      (id) => !["battleships", "mid-loop", "nonogram", "nuri-uzu", "skyscrapers", "tents"].includes(id),
    ),
  );
});

describe.each([
  ["text", "textGrid"],
  ["csv", "textGrid"],
  ["tatham", "tatham"],
  ["pzprv3", "pzprv3"],
])("%s", (format, code) => {
  it.each(withCode(code))("gives %s back", async (genre) => {
    const options = format === "text" || format === "tatham" ? { genre } : {};
    for (const { puzzle, text } of written(genre, format))
      expect(await parsePuzzles(text, options), text).toEqual([puzzle]);
  });
});

slowTest.each(["text", "tatham"])(
  "%s without a genre is read rightly, or else its genre is among those named",
  async (format) => {
    for (const genre of withCode(format === "text" ? "textGrid" : "tatham")) {
      for (const { puzzle, text } of written(genre, format, format === "text" ? 12 : 40)) {
        const outcome = await parsePuzzles(text).catch((error) => error.message);
        if (typeof outcome === "string") expect(outcome).toMatch(new RegExp(`fits .*${genre}.*--genre`));
        // The same text is a heyawake, and version 1 reads it as one. No setter's suguru has such regions.
        else if (genre === "suguru" && genreOf(genre).formats.textGrid.isUnlikely(puzzle.clues, puzzle.size))
          expect(["suguru", "heyawake"]).toContain(outcome[0].genre);
        else expect(outcome).toEqual([puzzle]);
      }
    }
  },
);

it("a text of many genres reads back with only the first one given", async () => {
  const mixed = EXAMPLES.flatMap((example) => [example, example]);
  expect(await parsePuzzles(await formatPuzzles(mixed, "text"), { genre: mixed[0].genre })).toEqual(mixed.map(bare));
});

describe("CSV", () => {
  const difficulty = { level: "hard", score: 3.25 };

  it("keeps ids, levels and solutions", async () => {
    const records = EXAMPLES.map((example) => ({
      id: example.id,
      ...bare(example),
      solution: example.solution,
      difficulty,
    }));
    const text = await formatPuzzles(records, "csv", { trust: true });
    expect(text.split("\n")[0]).toBe("id,genre,size,level,score,puzzle,solution");
    expect(await parsePuzzles(text)).toEqual(records);
  });

  it.each(["=1+1", "+1", "-1", "@SUM(A1)", " =1", "'quoted", "007", "1e5", '#a,"b";c', "{a}", "[a]"])(
    "keeps the id %s as text",
    async (id) => {
      const example = EXAMPLES.find(({ genre }) => genre === "sudoku");
      const text = await formatPuzzles({ ...example, id, difficulty }, "csv", { trust: true });
      expect(text.split("\n")[1]).toMatch(/^("?'|"[#{[])/);
      expect(text).toContain(",4...31....42...3,4231312413422413\n");
      expect((await parsePuzzles(text))[0].id).toBe(id);
    },
  );
});

it.each(GENRES.filter(({ formats }) => formats?.sudokupad))("SudokuPad links give $id back", async ({ id }) => {
  for (const puzzle of randomPuzzles(id, rounds(4, 12))) {
    const filled = puzzle.clues.cells.map((row) => row.map(() => 1));
    const [site, data] = makeSudokupad(puzzle, { numbers: filled, shaded: filled }, captionOf(puzzle)).split("/scl");
    // A random board has no solution to store.
    const json = lzString.decompressFromBase64(data).replace(/"solution":"\w*",/, "");
    const link = `${site}/scl${lzString.compressToBase64(json)}`;
    expect(await parsePuzzles(link)).toEqual([puzzle]);
  }
});

slowTest.each(withCode("pzprv3"))("pzpr opens our %s files as it does our links, and saves them as we do", (genre) => {
  for (const { puzzle, text } of written(genre, "pzprv3", 14)) {
    if (Math.min(puzzle.size.width, puzzle.size.height) < 3) continue;
    expect(new pzpr.Puzzle().open(text).getFileData()).toBe(text);
    expect(new pzpr.Puzzle().open(makePuzzlink(puzzle)).getFileData()).toBe(text);
  }
});

const installed = mayUse("Tatham's Solo", existsSync(tathamCommand("sudoku", "", 1)[0]), "Install sgt-puzzles.");

describe.skipIf(!installed)("Tatham's programs", () => {
  const { path, exists } = workspace();
  slowTest.each(withCode("tatham"))("accept our %s ids", (genre) => {
    // Saving opens a game as playing does. His printing fails on some sound boards.
    const save = (input) =>
      spawnSync(tathamCommand(genre, "", 1)[0], ["--save", path(genre)], {
        input,
        encoding: "utf8",
        stdio: ["pipe", "ignore", "pipe"],
      });
    const ids = written(genre, "tatham").map(({ text }) => text);
    expect(save(ids.join(""))).toMatchObject({ status: 0, stderr: "" });
    expect(exists(`${genre}${ids.length - 1}`)).toBe(true);
    expect(save(ids[0].replace("\n", "z1\n")).stderr).toContain("error parsing");
  });

  it.each([
    ["slitherlink", "5x4t0"],
    ["masyu", "6x7"],
    ["akari", "7x5"],
    ["hitori", "12x5"],
    ["fillomino", "6x4"],
    ["sudoku", "2x3"],
    ["sudoku", "3x4"],
    ["killer-sudoku", "2x3k"],
    ["killer-sudoku", "3x3k"],
    ["shikaku", "13x9"],
    ["hashi", "9x7m2"],
    ["calcudoku", "6dh"],
    ["calcudoku", "9dem"],
    ["futoshiki", "5dk"],
    ["futoshiki", "11dt"],
    ["skyscrapers", "5de"],
    ["skyscrapers", "6dh"],
    ["nonogram", "12x7"],
    ["tents", "9x7dt"],
    ["binairo", "10x8dn"],
    ["binairo", "6x8ude"],
  ])("write %s ids (%s) as we do", async (genre, params) => {
    const [program, ...options] = tathamCommand(genre, params, 2);
    const ids = execFileSync(program, options, { encoding: "utf8" });
    const puzzles = await parsePuzzles(ids, { genre });
    expect(puzzles).toEqual(readTatham(genre, ids).map((puzzle) => ({ ...puzzle, clues: sortedCages(puzzle.clues) })));
    expect(await formatPuzzles(puzzles, "tatham")).toBe(ids);
  });

  function sortedCages(clues) {
    for (const { cells } of clues.cages ?? []) cells.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
    return clues;
  }
});
