import { expect, test } from "vitest";
import { rulesFor } from "../../src/formats/caption.js";
import { parsePuzzle } from "../../src/formats/validate.js";
import { resolveRequest } from "../../src/generate/request.js";
import { modulesBehind } from "../../src/genre/plugins.js";
import { genreOf } from "../../src/genres/index.js";
import { KINDS } from "../../src/genres/variants/definition.js";
import { explain, generate, InputError, loadPlugin, solve } from "../../src/index.js";
import { workspace } from "../support/command.js";
import { cellPuzzle, points } from "../support/puzzles.js";
import { oddPair, put } from "./support.js";

const { path } = workspace();
const load = (name, text) => loadPlugin(put(path(name), text));
const genre = genreOf("variant-sudoku");

// Without the mark, the 1s and 2s of the first two columns could be swapped.
const marked = (type) =>
  cellPuzzle("variant-sudoku", "..34/3412/..43/4321", {
    constraints: [
      { type: "thermo", cells: points("02 03") },
      { type, cells: points("01 02") },
    ],
  });

test("a rule is unknown until it is loaded, and then mixes with ours though the genre was in use", async () => {
  const puzzle = marked("x-odd-pair");
  expect(() => parsePuzzle(puzzle, "a.json")).toThrow(/constraints\[1\] has the unknown type "x-odd-pair".*--plugin/);
  genre.draw(marked("white-dot"), []);
  expect(genre.capabilities.techniques.easy).not.toContain("x-odd-pair");

  expect(await load("odd.js", oddPair())).toEqual(["x-odd-pair"]);
  const { status, solution } = await solve(puzzle);
  expect([status, solution.numbers[0]]).toEqual(["unique", [1, 2, 3, 4]]);
  expect(JSON.stringify(await explain(puzzle))).toContain("the mark between r1c2 and r1c3");
  expect(rulesFor(genre, [puzzle]).join(" ")).toMatch(/thermometer.*odd sum/);
  expect(rulesFor(genre, [marked("white-dot")]).join(" ")).not.toContain("odd sum");
  expect(genre.capabilities.techniques.easy).toContain("x-odd-pair");
  expect(genre.draw(puzzle, []).figures.filter(({ clue }) => clue?.id === "x-odd-pair")).toHaveLength(1);
});

test("rules stand in the order of their ids, and a queue's job names the modules of those that it uses", async () => {
  for (const id of ["x-b", "x-a"]) await load(`${id}.js`, oddPair({ id }));
  expect(KINDS.map(({ id }) => id).filter((id) => /^x-.$/.test(id))).toEqual(["x-a", "x-b"]);
  const modules = ["thermo", "x-a", "x-a,thermo", "x-b", "x-a,x-b"].map((rules) =>
    modulesBehind(resolveRequest({ genre: genre.id, seed: "", options: { rules } })),
  );
  expect([modules[0], modules[2], new Set(modules).size]).toEqual([undefined, modules[1], 4]);
});

test("a rule changes no puzzle that lacks it, and no request", async () => {
  const request = { genre: genre.id, rules: "arrow", size: 4, seed: "alone" };
  const before = await generate(request);
  const more = `together: (own, { pairs }) => pairs.length > own.length && is(pairs[0][0], () => false),
    techniques: [{ id: "pointing", level: "medium", means: () => [] }],`;
  await load("greedy.js", oddPair({ id: "x-clash", more }));
  expect(await generate(request)).toEqual(before);
  const refusal = (rules, id) => genre.capabilities.refuse({ techniques: [id] }, before.size, { rules });
  expect([refusal("arrow", "pointing"), refusal("x-clash", "x-clash-candidates")]).toEqual([null, null]);
  expect(refusal("x", "x-clash-candidates")).toBe("x-clash-candidates needs --rules x-clash");
});

test.each([
  ["id.js", { id: "mine" }, /its id must begin with "x-"/],
  ["taken.js", { id: "x-sum" }, /another rule, a technique or a genre has that name/],
  ["wing.js", { id: "x-wing" }, /a technique or a genre has that name/],
  [
    "level.js",
    { more: 'techniques: [{ id: "naked-pair", level: "easy", means: () => [] }],' },
    /has a technique "naked-pair" at medium/,
  ],
  ["key.js", { more: "fixed: true," }, /unknown key "fixed"/],
  ["spare.js", { more: "spare: true," }, /unknown key "spare"/],
  ["place.js", { more: "at: places.wall()," }, /in sudoku its place is places\.board\(\)/],
  ["values.js", { more: 'values: ["red"],' }, /its values must be whole numbers/],
  ["needs.js", { more: 'needs: ["termo"],' }, /there is no rule "termo"/],
  ["means.js", { means: "pair(one, other.next, () => true)" }, /pair needs cells.*\(means\.js, line 4\)/],
])("the mistake in %s is named, and adds nothing", async (name, parts, message) => {
  const before = KINDS.length;
  const error = await load(name, oddPair({ id: "x-bad", ...parts })).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect([error.message.includes(path(name)), KINDS.length]).toEqual([true, before]);
});
