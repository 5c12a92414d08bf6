import { describe, expect, it } from "vitest";
import { explain, formatPuzzles, hint, parsePuzzles, rate, solve, toLink, toSvg } from "../../src/api/browser.js";
import { captionOf } from "../../src/formats/caption.js";
import { genreOf } from "../../src/genres/index.js";
import { LANGUAGES, wordsFor } from "../../src/language/table.js";
import { cellPuzzle, grid } from "../support/puzzles.js";

const NURIKABE = cellPuzzle("nurikabe", "...../.?.../....2/...../3.4..");
const SHIKAKU = cellPuzzle("shikaku", "2../..?");

it("a link with an island of unknown size has its one solution", async () => {
  const [puzzle] = await parsePuzzles("https://puzz.link/p?nurikabe/5/5/l.m2k3g4h");
  expect(puzzle).toEqual(NURIKABE);
  expect(await solve(puzzle)).toEqual({
    status: "unique",
    solution: { shaded: grid("11111/10010/01110/01011/01000") },
  });
});

describe.each([NURIKABE, SHIKAKU])('a $genre with a "?"', (puzzle) => {
  it("comes back from every format that can hold it", async () => {
    const texts = await Promise.all(["text", "csv", "pzprv3", "json"].map((to) => formatPuzzles(puzzle, to)));
    for (const text of [...texts, await toLink(puzzle, "puzzlink")])
      expect(await parsePuzzles(text, { genre: puzzle.genre })).toMatchObject([puzzle]);
  });

  it("is rated, explained, hinted at and drawn", async () => {
    expect((await rate(puzzle)).level).toBe(puzzle === NURIKABE ? "medium" : "easy");
    expect(JSON.stringify(await explain(puzzle))).toMatch(/the \? at r2c[23]/);
    expect((await hint(puzzle, [])).marks).not.toEqual([]);
    expect(await toSvg(puzzle)).toContain(">?<");
  });

  it("has a rule for it, in every language, that other puzzles lack", () => {
    const about = (each, language) =>
      captionOf(each, {}, wordsFor({ language })).rules.filter((rule) => rule.includes(" ? "));
    expect(new Set(LANGUAGES.flatMap((language) => about(puzzle, language))).size).toBe(4);
    expect(about(genreOf(puzzle.genre).example, "en")).toEqual([]);
  });
});

it('Tatham\'s Rectangles, and hashi, refuse a "?" by name', async () => {
  await expect(formatPuzzles(SHIKAKU, "tatham")).rejects.toThrow('"?"');
  await expect(parsePuzzles("https://puzz.link/p?hashi/3/1/1g.")).rejects.toThrow('"?"');
});
