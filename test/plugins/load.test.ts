import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { buildForBrowsers } from "../../scripts/build-site.js";
import { parsePuzzles } from "../../src/api/formats.js";
import { collectionTasks } from "../../src/collections/tasks.js";
import { barrenAdvice } from "../../src/generate/barren.js";
import { exampleOf } from "../../src/generate/example.js";
import { resolveRequest } from "../../src/generate/request.js";
import { pluginOf } from "../../src/genre/plugins.js";
import { findGenre, genreOf } from "../../src/genres/index.js";
import { generate, InputError, loadPlugin, reproduce, solve } from "../../src/index.js";
import { Pool } from "../../src/node/pool.js";
import { runOne } from "../../src/node/runner.js";
import { ROOT, workspace } from "../support/command.js";
import { slowTest } from "../support/effort.js";
import { FUSSY, mosaic, put } from "./support.js";

const { path } = workspace();
put(path("package.json"), '{ "type": "commonjs" }');
const load = (name, text) => loadPlugin(put(path(name), text));

test("the kit's entry is small, and imports nothing", () => {
  const kit = readFileSync("dist/kit.js", "utf8");
  expect(kit).not.toMatch(/^import |\bimport\(|lookahead/m);
  expect(kit.length).toBeLessThan(40_000);
});

test("a file may be loaded again, by any name, and so may a copy with other line ends", async () => {
  const file = put(path("a folder #1/mosaic.js"), mosaic());
  const copy = put(path("copy.mjs"), `\uFEFF${mosaic().replaceAll("\n", "\r\n")}`);
  const sources = [file, pathToFileURL(file), pathToFileURL(file).href, copy];
  expect(await Promise.all(sources.map(loadPlugin))).toEqual(sources.map(() => ["x-mosaic"]));
  const record = await generate({ genre: "x-mosaic", seed: "a" });
  expect(await solve(record)).toEqual({ status: "unique", solution: record.solution });
});

test("a list may come from files of its own, and they count for its hash", async () => {
  const list = 'import a from "./parts/a.js"; import b from "./parts/b.js"; export default [a, b];';
  for (const folder of ["one", "two"])
    for (const part of ["a", "b"]) put(path(`${folder}/parts/${part}.js`), mosaic({ id: `x-${folder}-${part}` }));
  expect(await load("one/list.js", list)).toEqual(["x-one-a", "x-one-b"]);
  expect(await load("two/list.js", list)).toEqual(["x-two-a", "x-two-b"]);
  expect(pluginOf("x-one-a").hash).not.toBe(pluginOf("x-two-a").hash);
});

test.each([
  ["syntax.js", { top: "const = 1;" }, /Unexpected token.*\(syntax\.js, line 2\)/],
  ["import.js", { top: 'import { nope } from "puzzlemill/kit";' }, /'nope' \(import\.js, line 2\)/],
  ["throws.js", { top: "symbols({});" }, /symbols: its "noun" is missing: it must be text \(throws\.js, line 2\)/],
  ["rule.js", { means: "count(cell.arund, 1, value)" }, /x-bad, clue "cells": count needs cells.*\(rule\.js, line 6\)/],
  ["key.js", { more: "allways: []," }, /x-bad: .*"always"/],
  ["id.js", { id: "mine" }, /its id must begin with "x-"/],
  ["alias.js", { more: 'aliases: ["mine"],' }, /alias "mine" must begin with "x-"/],
  ["taken.js", { more: 'aliases: ["x-mosaic"],' }, /already a name of x-mosaic/],
])("the mistake in %s is named, and adds nothing", async (name, parts, message) => {
  const error = await load(name, mosaic({ id: "x-bad", ...parts })).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(error.message).toContain(path(name));
  expect(error.message).not.toMatch(/\n|\?puzzlemill/);
  expect(findGenre("x-bad")).toBeUndefined();
});

test("what is no plugin is refused, and a file that has been mended loads", async () => {
  await expect(load("late.js", "export const genre = {};")).rejects.toThrow(/declares nothing/);
  expect(await load("late.js", mosaic({ id: "x-late" }))).toEqual(["x-late"]);
  await expect(loadPlugin(path("none.js"))).rejects.toThrow(/no such file/);
  await expect(loadPlugin(path("one"))).rejects.toThrow(/not a file/);
  await expect(loadPlugin("data:text/javascript,")).rejects.toThrow(/must be a file/);
  await expect(loadPlugin(7)).rejects.toThrow(InputError);
});

test("TypeScript runs where Node can run it, and gets a plain message elsewhere", async () => {
  const loading = load("typed.ts", mosaic({ id: "x-typed", top: "const side: number = 4;" }));
  if (process.features.typescript) expect(await loading).toEqual(["x-typed"]);
  else await expect(loading).rejects.toThrow(/typed\.ts: Node .* does not run TypeScript/);
});

test.each([
  ["a request", () => generate({ genre: "x-absent" })],
  ["an id", () => reproduce("x-absent.r1.4x4.easy.a.0")],
  ["a puzzle", () => solve({ genre: "x-absent", size: { width: 2, height: 2 }, clues: {} })],
  ["a table", () => parsePuzzles("id,genre,size,puzzle\n,x-absent,2x2,2 2/- -/- -\n")],
  ["a text grid", () => parsePuzzles("# genre: x-absent\n2 2\n1 .\n. 1\n")],
])("an unknown genre from outside in %s leads to --plugin", (_, call) => expect(call()).rejects.toThrow(/--plugin/));

slowTest("a pool's threads get later plugins, also after one has died, but never a changed file", async () => {
  const pool = new Pool(1);
  onTestFinished(() => pool.close());
  const make = (genre, timeout = 60) => {
    const series = resolveRequest({ genre, size: 4, seed: "a" });
    return runOne(pool, collectionTasks.make({ series, format: "jsonl", timeout }), 0);
  };
  expect(await make("sudoku")).toHaveProperty("value.text");
  const top = 'import { isMainThread } from "node:worker_threads";';
  const more = "make: { good() { while (!isMainThread); return true; } },";
  await load("stuck.js", mosaic({ id: "x-stuck", top, more }));
  await load("later.js", mosaic({ id: "x-later" }));
  const record = await generate({ genre: "x-later", size: 4, seed: "a" });
  expect(JSON.parse((await make("x-later")).value.text)).toEqual(record);
  expect(await make("x-stuck", 1)).toHaveProperty("failure.kind", "timeout");
  expect(JSON.parse((await make("x-later")).value.text)).toEqual(record);

  await make("x-stuck", 1);
  put(path("later.js"), mosaic({ id: "x-later", more: "make: { density: 70 }," }));
  expect((await make("x-later")).failure.message).toMatch(/later\.js has changed/);
});

test("an example is made once, on demand, and a genre that gives none does without", async () => {
  const genre = genreOf("x-mosaic");
  expect(genre.example).toBeUndefined();
  const example = await exampleOf(genre);
  expect(example.id).toBe("x-mosaic.r1.5x5.easy.example.0");
  expect(genre.check(example, example.solution)).toBeNull();
  expect(await exampleOf(genre)).toBe(example);

  await load("narrow.js", mosaic({ id: "x-narrow", more: "make: { good: ({ board }) => board.width === 4 }," }));
  expect((await exampleOf(genreOf("x-narrow"))).size).toEqual({ width: 4, height: 4 });
});

test("a barren run sends only an author to test-genre", async () => {
  await load("fussy.js", FUSSY);
  expect(barrenAdvice(resolveRequest({ genre: "x-fussy" }), 10)).toContain("test-genre");
  expect(barrenAdvice(resolveRequest({ genre: "akari" }), 10)).not.toContain("test-genre");
});

slowTest("a site's player has none of the kit's models, and its hints none of the generators", async () => {
  const outputs = (await buildForBrowsers(ROOT, path("dist"))).site.map(({ metafile }) => metafile.outputs);
  const foldersOf = (files) =>
    [...new Set(files.flatMap((name) => /\bsrc\/kit\/(\w+)\//.exec(name)?.[1] ?? []))].sort();
  const partsOf = (script) => {
    const [, { inputs }] = outputs.flatMap(Object.entries).find(([name]) => name.endsWith(`/${script}.js`));
    return foldersOf(Object.keys(inputs));
  };
  const light = ["compile", "constraints", "words"];
  expect(partsOf("catalogue")).toEqual(light);
  expect(partsOf("endless")).toEqual([]);
  // The player is built first, in many chunks.
  const ofPlayer = Object.values(outputs[0]).flatMap(({ inputs }) => Object.keys(inputs));
  expect(foldersOf(ofPlayer)).toEqual(light);
  expect(partsOf("hints")).toEqual([...light, "model"].sort());

  // Nor does any script check a definition, or carry the schemas' library.
  const inputs = outputs.flatMap(Object.values).flatMap((output) => Object.entries(output.inputs));
  const unused = inputs.filter(([name]) => /compile\/(mistakes|sample|forms)|typebox/.test(name));
  expect(unused.filter(([, { bytesInOutput }]) => bytesInOutput > 200)).toEqual([]);
});
