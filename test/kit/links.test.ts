import { expect, test } from "vitest";
import { makePuzzlink, readPuzzlink } from "../../src/formats/puzzlink/url.js";
import { readTathamId, writeTathamId } from "../../src/formats/text/tatham.js";
import { at } from "../../src/formats/unreadable.js";
import { resolveRequest } from "../../src/generate/request.js";
import { addPlugin } from "../../src/genres/add-plugin.js";
import { compileOutside } from "../../src/kit/compile/outside.js";
import { count, link, places, shading } from "../../src/kit/public.js";
import { cellPuzzle, grid } from "../support/puzzles.js";

const cells = {
  id: "cells",
  at: places.cell(),
  values: [0, 1, 2],
  means: ({ cell, value }) => count(cell.around, 1, value),
};
const base = { id: "x-own", name: "Own", sizes: { from: 2, to: 9, usual: 5 }, answer: shading(), clues: [cells] };
const own = {
  read(text) {
    if (/[^\d.x]/.test(text)) throw new Error("It is no board.");
    return { cells: grid(text.replaceAll("x", "/")) };
  },
  write: (clues) => clues.cells.map((row) => row.map((value) => value ?? ".").join("")).join("x"),
};
const withBodies = (name, puzzlink, tatham) => ({
  ...base,
  id: `x-${name}`,
  links: { puzzlink: { names: [name], body: puzzlink }, tatham: { game: name, body: tatham } },
});
addPlugin(
  [withBodies("blocks", [link.numbers("cells")], [link.runs("cells")]), withBodies("coded", own, own)],
  "own.js",
);

test.each([
  ["blocks", "10i2", "1_0c2"],
  ["coded", "10.x..2", "10.x..2"],
])("a genre from outside has links by %s", (name, body, description) => {
  const puzzle = cellPuzzle(`x-${name}`, "10./..2");
  const url = `https://puzz.link/p?${name}/3/2/${body}`;
  expect([makePuzzlink(puzzle), writeTathamId(puzzle)]).toEqual([url, `3x2:${description}`]);
  expect([readPuzzlink(url), readTathamId(`${name}:3x2dh:${description}`, undefined)]).toEqual([puzzle, puzzle]);
});

test("what an author's code throws is the reason why a link is refused", () => {
  expect(() => at("line 1", () => readPuzzlink("https://puzz.link/p?coded/3/2/abc"))).toThrow(/line 1.*It is no board/);
});

test.each([
  [{ tatam: {} }, 'Did you mean "tatham"'],
  [
    { tatham: { game: "own", body: link.runs("cells") } },
    'links.tatham: its "body" must be a list of what `link` makes',
  ],
  [{ tatham: { game: "own", body: [link.runs("cell")] } }, 'the clues have no key "cell"'],
  [{ puzzlink: { names: ["own"], body: [link.borders()] } }, 'link.borders needs "regions"'],
  [{ tatham: { game: "own", body: own, flags: { u: "unique" } } }, '"settings" has no unique of true'],
  [{ puzzlink: { names: ["own"], body: [link.runs("cells")] } }, "link.runs is a code of the other site"],
])("a mistake in links is named: %#", (links, message) => {
  expect(() => compileOutside({ ...base, links }, "own.js")).toThrow(message);
});

test("a code of numbers cannot spell words", () => {
  const clues = [{ ...cells, values: ["few", "many"] }];
  expect(() => compileOutside({ ...withBodies("words", [link.numbers("cells")], own), clues }, "own.js")).toThrow(
    'link.numbers cannot spell "cells"',
  );
});

test("a variant from outside has aliases, which begin as all its names do", () => {
  const withAlias = (alias) => ({ ...base, variants: { usual: {}, small: { usual: 3, aliases: [alias] } } });
  expect(() => addPlugin(withAlias("tiny"), "own.js")).toThrow('alias "tiny" must begin with "x-"');
  addPlugin(withAlias("x-tiny"), "own.js");
  expect(resolveRequest({ genre: "x-tiny" })).toMatchObject({
    genre: "x-own",
    size: { width: 3 },
    options: { variant: "small" },
  });
});
