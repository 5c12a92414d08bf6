import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { genreOf } from "../../src/genres/index.js";
import { record } from "../site/support.js";
import { ROOT, workspace } from "../support/command.js";

const { run, read, path, exists } = workspace();
const PLUGIN = ["--plugin", join(ROOT, "examples/mosaic.js")];
const stars = JSON.stringify(record(genreOf("star-battle").example));

test("what `words` prints brings another language, to a plugin's genre too, in the threads as well", async () => {
  const table = JSON.parse((await run(["words", "--language", "de", ...PLUGIN])).stdout);
  const [id, own] = Object.entries(table.genres).at(-1);
  table.genres[id] = {
    name: "Eigen raadsel",
    rules: Object.fromEntries(Object.keys(own.rules).map((key, index) => [key, `Regel ${index}`])),
  };
  writeFileSync(path("nl.json"), JSON.stringify(table));
  const flags = ["--language", "nl", "--words", "nl.json", "--workers", "1", "--quiet", ...PLUGIN];
  await run([
    "generate",
    id,
    "--size",
    "5",
    "--difficulty",
    "easy",
    "--seed",
    "a",
    "--out",
    "p.json",
    "--workers",
    "1",
    ...PLUGIN,
  ]);

  expect(await run(["site", "p.json", "--out", "site", ...flags])).toMatchObject({ code: 0, stderr: "" });
  const [{ page }] = JSON.parse(read("site/feed.json")).puzzles;
  expect(read(`site/${page}`)).toMatch(/<html lang="nl"[^]*<h1>Eigen raadsel 1<[^]*Regel 0/);
  expect(await run(["export", "p.json", "--to", "svg", "--out", "svg", ...flags])).toMatchObject({ code: 0 });
  expect(read(`svg/${page.replace(/.*\/|html$/g, "")}svg`)).toContain("<title>Eigen raadsel 5x5, leicht</title>");

  const missing = await run(["words", "--language", "de", "--missing", ...PLUGIN]);
  expect(missing).toMatchObject({ code: 1, stdout: expect.stringContaining(`genres.${id}.rules`) });
});

test("a slip in the words is named with its file, and nothing is written", async () => {
  writeFileSync(path("slip.json"), JSON.stringify({ phrases: { "player.hnit": "Tipp" } }));
  const { code, stderr } = await run("site - --out none --language de --words slip.json", stars);
  expect([code, exists("none")]).toEqual([2, false]);
  expect(stderr).toContain('slip.json: phrases["player.hnit"] is an unknown key. Did you mean "player.hint"?');
  expect((await run("export - --to csv --language de", stars)).stderr).toMatch(/--language is for --to .*, not csv/);
});
