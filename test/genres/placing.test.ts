// What is particular to nonogram, tents and battleships. The suites over all genres have the rest.
import { describe, expect, test } from "vitest";
import { makePuzzlink, readPuzzlink } from "../../src/formats/puzzlink/url.js";
import { genreOf } from "../../src/genres/index.js";
import { formatPuzzles, parsePuzzles, solve } from "../../src/index.js";
import { drawInTerminal } from "../../src/render/terminal.js";
import { marksOf } from "../analyse/check/support.js";
import { bare, points, trap } from "../support/puzzles.js";

const link = (body: string) => `https://puzz.link/p?${body}`;

describe("links", () => {
  // The packaged engine of puzz.link has none of the three, so these are public links.
  test.each([
    "tents/5/5/3g2j1hk1322313",
    "tents/13/13/h3g03h1g2j3h32g24g2g55233hi11131331f78625243a872550",
    "battleship/6/6/g12h2g30g3gk0r3w//c",
    "battleship/10/10/13h44i121h44i2zw6m0n0m5zw//d",
    "nonogram/15/15/22l33l1221j231k251k11l9m311k272k2212j21511i12321i2112j21l22l3m12l222k1211j152k211113h21122i2112j21122i211113h252k1321j222k132k3m",
  ])("%s has one solution, and is written as it was read", async (body) => {
    const [puzzle] = await parsePuzzles(link(body));
    expect([(await solve(puzzle)).status, makePuzzlink(puzzle)]).toEqual(["unique", link(body)]);
  });

  test("tents have their columns' counts first", () => {
    expect(readPuzzlink(link("tents/5/5/3g2j1hk1322313")).clues).toEqual({
      trees: points("03 10 14 22 30 34 41"),
      rows: [null, null, 1, null, null],
      columns: [3, null, 2, null, null],
    });
  });

  test.each([
    [link("battleship/9/9/g5k4i4g5g5hv5i1zy1i5v/6/12o/12o/12o/23ng/23ng/35iff"), "not all straight ships"],
    ["pattern:2x2:1/1/1", "3 places where this board has 4"],
    ["pattern:2x2:1/1/x/1", "has no meaning"],
  ])("%s is refused", (text, message) => expect(parsePuzzles(text)).rejects.toThrow(message));
});

test.each([
  ["nonogram.1", "3 4\n1 1\n1 1\n1\n1\n2 1\n0\n3\n"],
  ["tents.2", "1 4\n- - - -\nrows: -\nx - x -\n"],
  ["battleships.5", "3 2 0 1\ncolumns: - -\nrows: - - -\n- -\nn -\n- -\n"],
])("the text grid of %s", async (name, text) => {
  const puzzle = bare(trap(name));
  expect(await formatPuzzles(puzzle, "text")).toBe(text);
  expect(await parsePuzzles(text, { genre: puzzle.genre })).toEqual([puzzle]);
});

test.each([
  ["nonogram.1", "rows columns"],
  ["tents.1", "trees rows columns"],
  ["battleships.1", "fleet rows columns cells"],
])("%s cannot be without %s", async (name, keys) => {
  const puzzle = bare(trap(name));
  for (const key of keys.split(" ")) {
    const text = JSON.stringify({ ...puzzle, clues: { ...puzzle.clues, [key]: undefined } });
    await expect(parsePuzzles(text)).rejects.toThrow(key);
  }
});

describe("in play", () => {
  const inTone = (name: string, marks: string, tone: string, inPlay = true) => {
    const puzzle = trap(name);
    const { figures } = genreOf(puzzle.genre).draw(puzzle, marksOf(marks), inPlay);
    return figures.filter((figure) => figure.tone === tone).map((figure) => `${"at" in figure && figure.at}`);
  };

  test("a run fades once it can be counted off from an end, and never in print", () => {
    expect(inTone("nonogram.1", "s00 s01", "faint")).not.toContain("0,-1");
    expect(inTone("nonogram.1", "s00 s01 !s02", "faint")).toContain("0,-2");
    expect(inTone("nonogram.1", "s00 s01 !s02", "faint", false)).toEqual([]);
  });

  test("a count fades when it is met, and a ship of the fleet when it is found", () => {
    expect(inTone("battleships.1", "s00 s01", "faint")).toEqual([]);
    expect(inTone("battleships.1", "s00 s01", "slate")).toEqual([]);
    expect(inTone("battleships.1", "s00 s01 s02", "faint")).toEqual(["0,-1"]);
    expect(inTone("battleships.1", "s00 s01 s02", "slate")).toHaveLength(3);
  });
});

test("the terminal tells the fleet", () => {
  expect(drawInTerminal(trap("battleships.1"))).toMatch(/\nThe ships have these lengths: 3, 3\.$/);
});
