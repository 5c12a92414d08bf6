import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { publicId, withPublicId } from "../../src/formats/public-id.js";
import { genreOf } from "../../src/genres/index.js";
import { ENGLISH } from "../../src/language/words.js";
import { OutputFolder } from "../../src/node/output-folder.js";
import { fingerprint } from "../../src/player/storage.js";
import { addressesOf, publishedIn, realIdsIn } from "../../src/site/addresses.js";
import { assetFiles, siteFiles } from "../../src/site/files.js";
import { SITE_FOLDER } from "../../src/site/site-folder.js";
import { assetsToWrite } from "../../src/site/theme-files.js";
import { filesIn } from "../daily/files.js";
import { jsonLines, ROOT, workspace } from "../support/command.js";

const { path, read } = workspace();
const RELEASED = `${ROOT}/test/fixtures/released`;
const puzzles = jsonLines(readFileSync(`${RELEASED}/puzzles.jsonl`, "utf8"));
const copy = (release, name) => cpSync(`${RELEASED}/site-${release}`, path(name), { recursive: true });

async function build(name, given, hideIds = true, warned = []) {
  const folder = new OutputFolder(path(name), { inputs: [], ...SITE_FOLDER });
  const addresses = addressesOf(hideIds ? given.map(withPublicId) : given, publishedIn(folder), hideIds);
  const { assets, warnings } = assetsToWrite(folder, await assetFiles({ words: ENGLISH }, "catalogue.js"), undefined);
  warned.push(...warnings);
  for (const [file, text] of [...assets, ...siteFiles(addresses, { title: "New", words: ENGLISH })])
    folder.add(file, text);
  folder.publish();
  return JSON.parse(read(`${name}/feed.json`)).puzzles;
}

test("the index names a puzzle's mix of rules", () => {
  const addresses = addressesOf(
    [genreOf("variant-sudoku").example, puzzles[0]].map((puzzle) =>
      withPublicId({ difficulty: puzzles[0].difficulty, ...puzzle }),
    ),
    publishedIn(new OutputFolder(path("mix"), { inputs: [], ...SITE_FOLDER })),
    true,
  );
  const index = new Map(siteFiles(addresses, { title: "New", words: ENGLISH })).get("index.html");
  const { listings } = JSON.parse(/id="catalogue">([^<]*)/.exec(index)[1]);
  expect(listings.map((listing) => listing[5])).toEqual(["Thermo Sudoku", undefined]);
});

test.for(["c56c8c5", "2047dd7"])("a site of %s is taken over, and only new puzzles get public ids", async (release) => {
  copy(release, release);
  const old = JSON.parse(read(`${release}/feed.json`)).puzzles;
  for (const name of ["feed.json", "assets/site.css", old[0].data])
    writeFileSync(path(`${release}/${name}`), read(`${release}/${name}`).replaceAll("\n", "\r\n"));
  // The first two leave the index, and come back.
  expect((await build(release, puzzles.slice(2))).map(({ id }) => id)).toEqual(puzzles.slice(2).map(publicId));
  const warned = [];
  const feed = await build(release, puzzles, true, warned);
  expect(warned).toEqual([]);
  expect([feed.slice(0, 2), feed[2].page]).toEqual([old, `puzzles/${publicId(puzzles[2])}.html`]);
  expect(read(`${release}/${old[0].page}`)).toContain("· New</title>");
});

test.for(["assets/site.css", "assets/icon.svg"])(
  "an edit to %s stays, with a warning, before the takeover or after",
  async (name) => {
    for (const when of ["before", "after"]) {
      const [folder, warned] = [`${when}-${name.at(-1)}`, []];
      copy("2047dd7", folder);
      if (when === "after") await build(folder, puzzles);
      appendFileSync(path(`${folder}/${name}`), "mine");
      const before = read(`${folder}/${name}`);
      expect(await build(folder, puzzles, true, warned)).toHaveLength(puzzles.length);
      expect([read(`${folder}/${name}`), warned]).toEqual([before, [expect.stringContaining(`${name} was edited`)]]);
    }
  },
);

test("an edited script stops the build, and nothing changes", async () => {
  await build("script", puzzles);
  appendFileSync(path("script/assets/puzzlemill.js"), "mine");
  const before = filesIn(path("script"));
  await expect(build("script", puzzles.slice(1))).rejects.toThrow("puzzlemill.js was edited");
  expect(filesIn(path("script"))).toEqual(before);
});

test("a page keeps its address and its progress, whatever becomes of ids and of the owner's keys", async () => {
  const { example } = genreOf("heyawake");
  const clues = { rooms: example.clues.rooms.map((room) => ({ ...room, note: 1 })) };
  const owned = { ...example, id: "mine", clues, difficulty: puzzles[0].difficulty };
  const given = [owned, puzzles[1], { ...puzzles[1], id: "sudoku.again" }];
  const pages = (feed) => feed.map(({ page }) => page);
  const shown = await build("shown", given, false);
  const hidden = await build("shown", given);
  expect([pages(hidden), hidden[0].id]).toEqual([pages(shown), publicId(owned)]);
  expect(fingerprint(JSON.parse(read(`shown/${hidden[0].data}`)))).toBe(fingerprint(owned));

  const first = await build("hidden", puzzles);
  const real = await build("hidden", puzzles, false);
  expect([pages(real), real[0].id]).toEqual([pages(first), puzzles[0].id]);
  expect(await build("hidden", puzzles)).toEqual(first);
});

test("a real id counts as published when it is too long for its file's name", async () => {
  const long = `akari.r1.7x7.easy.${"s".repeat(240)}.0`;
  mkdirSync(path("long/puzzles"), { recursive: true });
  for (const [name, each] of Object.entries({ "akari-1": long, "akari-2": "akari-2" }))
    writeFileSync(path(`long/puzzles/${name}.json`), JSON.stringify({ id: each, genre: "akari" }));
  expect(realIdsIn(path("long"))).toEqual([long]);
});
