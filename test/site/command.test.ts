import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { GENRES } from "../../src/genres/index.js";
import { WORDS } from "../../src/kit/words/index.js";
import { PHRASES } from "../../src/language/words.js";
import { fingerprint } from "../../src/player/storage.js";
import { addressesOf } from "../../src/site/addresses.js";
import { dailyPuzzle } from "../../src/site/feed.js";
import { slowTest } from "../support/effort.js";
import { firstOf, solved, trap } from "../support/puzzles.js";
import { makeSite, record, scratchFolder } from "./support.js";

const folder = scratchFolder();
const read = (...path) => readFileSync(join(folder, ...path), "utf8");
const [akari, sudoku] = [record(firstOf("akari")), record(firstOf("sudoku"))];

test("a bare puzzle gets its answer, level and links, and the feed leads to it", () => {
  const { genre, size, clues, solution } = sudoku;
  expect(makeSite([{ genre, size, clues }], join(folder, "bare")).status).toBe(0);
  const [entry] = JSON.parse(read("bare", "feed.json")).puzzles;
  expect(entry).toMatchObject({ genre, size, level: "easy" });
  expect(JSON.parse(read("bare", entry.data))).toMatchObject({ clues, solution });
  expect(read("bare", entry.page).match(/>(puzz.link|Penpa\+|SudokuPad)<\/a>/g)).toHaveLength(3);
});

test("ids and titles stay text, and never steer a path", () => {
  const text = `../../</script><b x="`;
  expect(makeSite([{ ...akari, id: `akari.${text}` }], join(folder, "odd"), "--trust", "--title", text).status).toBe(0);
  const files = readdirSync(join(folder, "odd", "puzzles"));
  expect(files).toEqual(["html", "json"].map((type) => expect.stringMatching(`^akari-[0-9a-f]{16}\\.${type}$`)));
  for (const page of ["index.html", `puzzles/${files[0]}`]) expect(read("odd", page)).not.toContain("<b x");
});

test("a puzzle that is not unique is named, and nothing is written", () => {
  const { status, stderr } = makeSite([akari, trap("sudoku.2")], join(folder, "broken"));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/trap\.sudoku\.2.*more than one solution/)]);
  expect(existsSync(join(folder, "broken"))).toBe(false);
});

slowTest("someone else's index.html is replaced only by force, and our own freely", () => {
  const out = join(folder, "taken");
  mkdirSync(out);
  writeFileSync(join(out, "index.html"), "mine");
  expect([makeSite([akari], out, "--trust").status, read("taken", "index.html")]).toEqual([2, "mine"]);
  expect([makeSite([akari], out, "--trust", "--force").status, makeSite([sudoku], out, "--trust").status]).toEqual([
    0, 0,
  ]);
  expect(existsSync(join(out, "puzzles", `${akari.id}.html`))).toBe(true);
});

slowTest.each([
  ["a date that does not exist", join(folder, "none"), ["--daily", "2027-02-30"], "needs a date"],
  ["a file for a folder", "package.json", [], "goes into a folder"],
])("%s is bad usage", (_, out, options, message) => {
  expect(makeSite([akari], out, ...options)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("the player and the parts of any one genre are under 100 kB gzipped, and have no solver in them", () => {
  const read = (name) => readFileSync(join("dist", "site", name), "utf8");
  const player = read("puzzlemill.js");
  const { partsOf } = JSON.parse(/\{"stamp".*\}/.exec(player)[0]);
  expect(Object.keys(partsOf)).toEqual(GENRES.map(({ id }) => id));
  const weights = new Map();
  const weight = (text) => weights.get(text) ?? weights.set(text, gzipSync(text).length).get(text);
  for (const [genre, parts] of Object.entries(partsOf)) {
    const scripts = [player, ...parts.map((part) => read(`part-${part}.js`))];
    expect(
      scripts.reduce((sum, script) => sum + weight(script), 0),
      genre,
    ).toBeLessThan(100_000);
    expect(scripts.join().includes("lookahead"), genre).toBe(false);
    // The build leaves out the kit's phrases that nothing asks for. One that is left out of its table must not be named.
    const code = scripts.slice(1).join();
    const named = new Set(code.match(/(?<=")\w+\.[\w.-]+(?=")/g));
    const isLost = (key) => key in WORDS && !new RegExp(`[{,]"${key}":`).test(code);
    expect([...named].filter(isLost), genre).toEqual([]);
  }
  expect(read("hints.js")).toContain("lookahead");
});

test.each(["puzzlemill", "catalogue", "daily", "endless"])(
  "%s.js has the English of each phrase that it names",
  (name) => {
    const code = readFileSync(join("dist", "site", `${name}.js`), "utf8");
    const named = [...new Set(code.match(/(?<=")\w+\.[\w.-]+(?=")/g))].filter((key) => key in PHRASES);
    expect(named.filter((key) => !new RegExp(`[{,]"${key}":`).test(code))).toEqual([]);
    expect(named.includes("player.undo")).toBe(["puzzlemill", "catalogue"].includes(name));
  },
);

describe("addresses", () => {
  const names = (...puzzles) => addressesOf(puzzles).map(({ name }) => name);

  test("do not depend on the rest of the collection", () => {
    const unnamed = { ...akari, id: undefined };
    expect(names(sudoku, unnamed)).toEqual(names(unnamed, sudoku).reverse());
  });

  test("drop a repeat, but not another puzzle under the same id", () => {
    const other = record(trap("akari.2"));
    expect(names(akari, akari, other)).toEqual([akari.id, `akari-${fingerprint(other)}`]);
  });

  test("tell puzzles apart, whatever the order of their keys", () => {
    expect(new Set(solved.map(fingerprint)).size).toBe(solved.length);
    const amalgam = firstOf("amalgam");
    expect(fingerprint({ ...amalgam, clues: Object.fromEntries(Object.entries(amalgam.clues).reverse()) })).toBe(
      fingerprint(amalgam),
    );
  });
});

test.each([
  [new Date(2027, 2, 26, 23, 59), null, null],
  [new Date(2027, 2, 27, 0, 0), 0, { index: 0, late: false }],
  [new Date(2027, 2, 29, 23, 59), 2, { index: 2, late: false }],
  [new Date(2027, 2, 30), 0, { index: 2, late: true }],
])("on %s the puzzle of the day is number %s of 3 if they go round, and otherwise %j", (now, index, growing) => {
  const dailyFrom = "2027-03-27";
  expect(dailyPuzzle({ dailyFrom }, now, 3)).toEqual(index === null ? null : { index, late: false });
  expect(dailyPuzzle({ dailyFrom, dailyUntil: "2027-03-29" }, now, 3)).toEqual(growing);
});
