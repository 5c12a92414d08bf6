import { expect, test } from "vitest";
import { workspace } from "../support/command.js";
import { FUSSY, mosaic, oddPair, put } from "./support.js";

const { path, run, read, exists } = workspace();

test.each(["digits", "shading", "loop"])("a new genre like %s has four levels, and passes", async (like) => {
  const made = await run(`new-genre my-${like} --like ${like} --out genres/${like}.js`);
  expect(made).toMatchObject({ code: 0, stderr: expect.stringContaining(`puzzlemill test-genre genres/${like}.js`) });
  const lines = read(`genres/${like}.js`).split("\n");
  expect(lines.length).toBeLessThanOrEqual(80);
  expect(lines.filter((line) => line.length > 120)).toEqual([]);
  const { code, stdout, stderr } = await run(`test-genre genres/${like}.js --timeout 60`);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  for (const level of ["easy", "medium", "hard", "expert"])
    expect(stdout).toMatch(RegExp(`^${level} +\\dx\\d +3 `, "m"));
  expect(stdout).toContain(`x-my-${like} passes.`);
});

test("a new sudoku rule passes, and mixes with ours in threads", async () => {
  const made = await run("new-genre slow --like sudoku-rule --out slow.js");
  expect(made).toMatchObject({ code: 0, stderr: expect.stringContaining("generate variant-sudoku --rules x-slow") });
  const lines = read("slow.js").split("\n");
  expect([lines.length <= 80, lines.filter((line) => line.length > 120)]).toEqual([true, []]);
  const tested = await run("test-genre slow.js --size 6 --count 1 --timeout 60");
  expect(tested).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/agree on \d\d puzzles of 4x4 and 6x6.*x-slow passes/s),
  });

  const request =
    "generate variant-sudoku --rules x-slow,kropki --size 6 --difficulty easy --count 2 --seed a --workers 2";
  expect(await run(`${request} --out slow.json --plugin slow.js`)).toMatchObject({ code: 0 });
  expect(read("slow.json")).toContain('"x-slow"');
  expect(await run("verify slow.json --plugin slow.js")).toMatchObject({ code: 0 });
  for (const command of [request, "solve slow.json"])
    expect(await run(command)).toMatchObject({ code: 2, stderr: expect.stringContaining("--plugin") });
});

test("a sudoku rule's unsound technique fails", async () => {
  const more = 'techniques: [{ id: "low", level: "easy", means: ({ cell }) => is(cell, (digit) => digit < 3) }],';
  const { code, stderr } = await testGenre("low.js", oddPair({ more }));
  expect({ code, stderr }).toEqual({
    code: 1,
    stderr: expect.stringMatching(/4x4 board the technique "low" rules out/),
  });
});

test("new-genre replaces a file only by force, and refuses what it cannot write", async () => {
  put(path("mine.js"), "mine");
  expect(await run("new-genre mine --like loop")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(read("mine.js")).toBe("mine");
  expect(await run("new-genre x-mine --like loop --force")).toMatchObject({ code: 0 });
  expect(read("mine.js")).toContain('id: "x-mine"');
  expect(await run('new-genre a"b --like loop --out rule.js')).toMatchObject({ code: 2 });
  expect(exists("rule.js")).toBe(false);
});

function testGenre(name, text) {
  put(path(name), text);
  return run(`test-genre ${name} --count 2 --timeout 60`);
}

test("an unsound technique fails on a board that is drawn", async () => {
  const more = 'techniques: [{ id: "corner", level: "easy", means: (board) => is(board.cells[0], 0) }],';
  const { code, stdout, stderr } = await testGenre("unsound.js", mosaic({ more }));
  expect(code).toBe(1);
  expect(stderr).toMatch(/unsound\.js: .* 2x2 board the technique "corner" rules out/);
  expect(stdout).toMatch(/^r2 │/m);
});

test.each([
  ["chance", "", "Math.random() < 0.4"],
  ["year", "const year = new Date().getFullYear();", "(year + index) % 3 === 0"],
  ["state", "let calls = 0;", "(calls++ % 7) % 3 === 0"],
])("a draft that depends on %s fails", async (name, top, shaded) => {
  const more = `make: { draft: (board, random) => board.cells.map((_, index) => Number(random.chance(30) !== (${shaded}))) },`;
  const { code, stdout } = await testGenre(`${name}.js`, mosaic({ top, more }));
  expect(stdout).toMatch(/x-mosaic\.r1\.4x4\.\S+ came out differently/);
  expect(code).toBe(1);
});

test("a missing level gets advice, and a genre with no level fails", async () => {
  const some = await testGenre("some.js", mosaic({ more: 'make: { good: ({ level }) => level === "easy" },' }));
  expect(some.stdout).toMatch(
    /No medium, hard or expert puzzle[^]*--size[^]*make\.density[^]*make\.whatIfs[^]*lacks a level/,
  );
  expect(some.code).toBe(0);
  expect(await testGenre("none.js", FUSSY)).toMatchObject({ code: 1, stdout: expect.stringContaining("given()") });
});

test("a function that never ends is stopped", async () => {
  put(path("stuck.js"), mosaic({ more: "make: { good() { for (;;); } }," }));
  expect(await run("test-genre stuck.js --timeout 1")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("came within 1 s"),
  });
});

test("a genre that holds on no small board does not pass", async () => {
  const more = `sizes: { from: 7, to: 7, usual: 7 },
    always: [{ id: "far", rule: "r7c7 is shaded.", means: (board) => is(board.at(6, 6), 1) }],`;
  put(path("large.js"), mosaic({ more }));
  expect(await run("test-genre large.js --count 1")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("nothing was compared"),
  });
});
