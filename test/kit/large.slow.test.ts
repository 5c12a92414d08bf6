// Boards from outside that are far larger than their genre makes.
import { expect, test } from "vitest";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { solve } from "../../src/api/browser.js";
import { genreOf } from "../../src/genres/index.js";
import { distinct, digits, either, given, group, is, places, shading } from "../../src/kit/index.js";
import { gridOf, times } from "../../src/util/arrays.js";
import { slowTest } from "../support/effort.js";
import { LARGE_BOARDS } from "../support/large-boards.js";
import { registered } from "./registered.js";

const board = (id) => LARGE_BOARDS.find((each) => each.id === id);
const square = (side) => ({ width: side, height: side });
const sizes = { from: 4, to: 6, usual: 4 };

test("one is read, compared and drawn without its rules being stated", () => {
  const widths = new Set();
  const always = [{ id: "spy", rule: "Any.", means: ({ width }) => (widths.add(width), []) }];
  const genre = registered({ id: "x-spy", name: "Spy", sizes, answer: shading(), always, clues: [given()] });
  const puzzle = { genre: genre.id, size: square(30), clues: {} };
  expect(genre.validate(puzzle)).toBeNull();
  genre.features(puzzle, () => {});
  genre.draw(puzzle);
  expect([...widths]).toEqual([4]);
});

test("but it has the boxes that they are stated on", () => {
  const always = [{ id: "boxes", rule: "Boxes.", means: (own) => own.boxes(2, own.width / 2).map(distinct) }];
  const genre = registered({ id: "x-boxes", name: "Boxes", sizes, answer: digits(), always, clues: [given()] });
  const borders = [];
  genre.features({ size: square(8), clues: {} }, (name) => borders.push(name));
  expect(borders).toEqual(times(32, () => "border"));
});

test("the judge takes a sequence that has too many states for a model", async () => {
  const bare = times(50, () => null);
  const puzzle = {
    genre: "skyscrapers",
    size: square(50),
    clues: { cells: bare.map(() => bare), top: bare.with(0, 49), bottom: bare, left: bare, right: bare },
  };
  const { judge } = genreOf("skyscrapers");
  expect(judge(puzzle, [], [])).toBeNull();
  expect(judge(puzzle, [{ kind: "digit", at: [0, 0], digit: 50, value: true }], []).text).toMatch(/49 above column 1/);
  await expect(solve(puzzle)).rejects.toThrow(/too large for the rules of its genre/);
});

test("time runs out while the rules are stated", async () => {
  const toolkit = await toolkitFor("skyscrapers", { timeout: 0.001 });
  expect(() => toolkit.sat(board("skyscrapers-middling"))).toThrow(/not finished within/);
});

slowTest("a rule on every two lines is refused before it fills the memory", async () => {
  const differ = (one, other) => either(one.map((cell, at) => [is(cell, 1), is(other[at], 0)]));
  const means = ({ lines }) => lines.map((one, at) => lines.slice(0, at).map((other) => differ(one, other)));
  const always = [{ id: "twins", rule: "Lines differ.", means }];
  const genre = registered({ id: "x-twins", name: "Twins", sizes, answer: shading(), always, clues: [given()] });
  const puzzle = { genre: genre.id, size: square(100), clues: {} };
  await expect(solve(puzzle)).rejects.toThrow(/too large for the rules of its genre/);
  expect(() => genre.judge(puzzle, [], [])).toThrow(/too large/);
});

slowTest("what the deducer holds outside the model counts towards the limit", async () => {
  const clues = [{ id: "areas", at: places.cell(), values: [500], means: ({ cell, value }) => group(cell, 1, value) }];
  const { id } = registered({ id: "x-areas", name: "Areas", sizes, answer: shading(), clues });
  const size = square(40);
  const toolkit = await toolkitFor(id, { maxMemory: 128 });
  expect(() =>
    toolkit.deducer({ genre: id, size, clues: { areas: gridOf(size, () => 500) } }, { shaded: gridOf(size, () => 1) }),
  ).toThrow(/128 MB/);
});
