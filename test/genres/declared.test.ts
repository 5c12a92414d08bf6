// What is particular to futoshiki, skyscrapers and binairo. The suites over all genres have the rest.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { explain, generate } from "../../src/api/browser.js";
import { rulesFor } from "../../src/formats/caption.js";
import { makePuzzlink, readPuzzlink } from "../../src/formats/puzzlink/url.js";
import { seriesId } from "../../src/generate/recipe.js";
import { resolveRequest } from "../../src/generate/request.js";
import { genreOf } from "../../src/genres/index.js";
import { formatPuzzles, parsePuzzles } from "../../src/index.js";
import { bare, cellPuzzle, grid, points, trap } from "../support/puzzles.js";

describe("a variant's alias", () => {
  const idOf = (request) => seriesId(resolveRequest({ seed: "a", ...request }));

  test.each([
    { genre: "tango" },
    { genre: "Tango", variant: "Signs" },
    { genre: "tango", options: { variant: undefined } },
  ])("asks for that variant, and ids spell the genre: %j", (request) =>
    expect(idOf(request)).toBe("binairo.r1.6x6.medium.variant-signs.a"),
  );

  test("is not the genre's other aliases", () => expect(idOf({ genre: "takuzu" })).toBe("binairo.r1.10x10.medium.a"));

  test("cannot have another variant", () => {
    expect(() => idOf({ genre: "tango", variant: "classic" })).toThrow(
      'tango stands for binairo with the variant "signs"',
    );
  });
});

test("binairo with signs is told in suns and moons, and the classic one in digits", async () => {
  const [signs, classic] = await Promise.all(
    ["tango", "binairo"].map((genre) => generate({ genre, size: 6, seed: "a" })),
  );
  const told = async (record) => (await explain(record)).steps.map(({ text }) => text).join(" ");
  expect(await told(signs)).toMatch(/is ☀.*is ☾|is ☾.*is ☀/);
  expect(await told(signs)).not.toMatch(/(is|are|last|with) [01]\b/);
  expect(await told(classic)).not.toMatch(/[☀☾]/);
  expect(rulesFor(genreOf("binairo"), [signs]).join(" ")).toMatch(
    /^Fill every cell with ☀ or ☾\. (?!.*(Fill|No two rows)).*=.*×/,
  );
  expect(rulesFor(genreOf("binairo"), [classic]).join(" ")).toMatch(
    /^Fill every cell with 0 or 1\. [^☀=×]*No two rows[^☀=×]*$/,
  );
});

test.each([
  ["futoshiki.1", "cells greater"],
  ["skyscrapers.1", "cells top bottom left right"],
  ["binairo.3", "cells distinct"],
])("of the clues of %s, only %s cannot be left out", async (id, keys) => {
  const puzzle = bare(trap(id));
  const needed = [];
  for (const key of Object.keys(puzzle.clues)) {
    const text = JSON.stringify({ ...puzzle, clues: { ...puzzle.clues, [key]: undefined } });
    await parsePuzzles(text).catch(({ message }) => needed.push(message.includes(key) && key));
  }
  expect(needed.toSorted()).toEqual(keys.split(" ").toSorted());
});

describe("links", () => {
  const [top, bottom, left, right] = grid("2.../..3./..../...1");
  const towers = cellPuzzle("skyscrapers", "..../.3../..../....", { top, bottom, left, right });

  test.each([
    [
      "unequal:3:0R,0,0,0,2UL,0,0,0,0,",
      cellPuzzle("futoshiki", ".../.2./...", { greater: ["00 01", "11 01", "11 10"].map(points) }),
    ],
    ["towers:4:2//////3/////////1,e3j", towers],
    ["unruly:6x6u:AaZIa", cellPuzzle("binairo", `10..../${"....../".repeat(4)}.....1`, { distinct: true })],
  ])("%s is read and written", async (id, puzzle) => {
    expect(await parsePuzzles(id)).toEqual([puzzle]);
    expect(await formatPuzzles(puzzle, "tatham")).toBe(`${id.replace(/^\w+:/, "")}\n`);
  });

  test.each([
    [`4a:${"0R,0L,".repeat(8)}`, "Adjacent mode"],
    [`unequal:4adk:${"0,".repeat(16)}`, "Adjacent mode"],
    ["unequal:3:0U,0,0,0,0,0,0,0,0,", "is not two adjacent cells"],
    ["unequal:3:0,0,0,", "3 places where this board has 9"],
    ["unequal:3:0X,0,0,0,0,0,0,0,0,", '"0X", which has no meaning'],
    ["towers:3:1/2/3", "3 places where this board has 12"],
    ["towers:3:4///////////", "a clue can be 1 to 3"],
    ["unruly:6x6:zlA", "37 places where this board has 36"],
    ["unruly:6x6:zk1", '"1", which has no meaning'],
  ])("%s is refused", (id, message) => expect(parsePuzzles(id)).rejects.toThrow(message));

  test("Unruly cannot hold signs", async () => {
    await expect(formatPuzzles(bare(trap("binairo.3")), "tatham")).rejects.toThrow(
      'no code for the clues under "same"',
    );
  });

  test("on puzz.link the givens of skyscrapers follow the clues outside, if there are any", () => {
    const link = "https://puzz.link/p?skyscrapers/4/4/2k3n1";
    expect([makePuzzlink(towers), readPuzzlink(`${link}k3p`)]).toEqual([`${link}k3p`, towers]);
    expect(makePuzzlink({ ...towers, clues: { top, bottom, left, right } })).toBe(link);
  });

  test("a text grid has the clues outside first", async () => {
    expect(await formatPuzzles(towers, "text")).toMatch(/^4 4\n2 - - -\n- - 3 -\n- - - -\n- - - 1\n- - - -\n- 3 - -\n/);
  });
});

test("the player carries their rules, but no model, generator, link code or id", () => {
  const [player, hints] = [["puzzlemill", "part-kit", "part-futoshiki", "part-skyscrapers"], ["hints"]].map((names) =>
    names.map((name) => readFileSync(new URL(`../../dist/site/${name}.js`, import.meta.url), "utf8")).join(),
  );
  const library = readFileSync(new URL("../../dist/kit.js", import.meta.url), "utf8");
  const [model, maker, links] = [
    'id:"no-repeat"',
    "keeps its rules, even without clues",
    "places where this board has",
  ];
  expect([player, hints].map((code) => code.includes("so they must rise one by one"))).toEqual([true, true]);
  expect(hints).toContain(model);
  expect([model, maker, links, "futoshiki.r1"].filter((text) => player.includes(text))).toEqual([]);
  expect([maker, links].filter((text) => hints.includes(text) || library.includes(text))).toEqual([]);
});

test("a classic binairo is refused at once if it needs more different lines than there are", async () => {
  const lines = Array.from({ length: 64 }, (_, bits) => bits.toString(2).padStart(6, "0"));
  const most = lines.filter((line) => line.replaceAll("0", "").length === 3 && !/000|111/.test(line)).length;
  const made = (size, variant) => generate({ genre: "binairo", size, variant, difficulty: "easy", seed: "narrow" });
  for (const size of [`6x${most + 2}`, `${most + 2}x6`]) await expect(made(size)).rejects.toThrow(`only ${most} `);
  expect((await made(`6x${most}`)).size.height).toBe(most);
  expect((await made(`6x${most + 2}`, "signs")).size.height).toBe(most + 2);
});
