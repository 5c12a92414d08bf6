import { readdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { publicId } from "../../src/formats/public-id.js";
import { genreOf } from "../../src/genres/index.js";
import { caseOf } from "../formats/samples.js";
import { jsonLines, workspace } from "../support/command.js";
import { slowTest } from "../support/effort.js";
import { bare } from "../support/puzzles.js";

const { run, read, path } = workspace();
const examples = ["sudoku", "akari", "mid-loop"].map((genre) => genreOf(genre).example);
const input = examples.map((example) => JSON.stringify(example)).join("\n");
const readBack = async (names) => jsonLines((await run(`export ${names} --to json --format jsonl --workers 1`)).stdout);

test("text and CSV hold a mixed collection, and the table its answers and levels", async () => {
  const [text, csv] = await Promise.all([
    run("export - --to text --workers 1 --out a.txt", input),
    run("export - --to csv --workers 1 --out a.csv", input),
  ]);
  expect([text.code, csv.code]).toEqual([0, 0]);
  expect(read("a.txt")).toMatch(/^4\.\.\.31\.\.\.\.42\.\.\.3\n\n# genre: akari\n5 5\n/);
  const difficulty = { level: expect.any(String), score: expect.any(Number) };
  const records = examples.map((example) => ({
    id: example.id,
    ...bare(example),
    solution: example.solution,
    difficulty,
  }));
  expect(await readBack("a.txt a.csv")).toEqual([...examples.map(bare), ...records]);
});

slowTest("Tatham ids name a genre that they cannot hold, and may be arguments", async () => {
  const { code, stdout, stderr } = await run("export - --to tatham --workers 1", input);
  expect([code, stdout]).toEqual([1, "2x2:4c3_1d4_2c3\n5x5:gB2aBc2a3Bg\n"]);
  expect(stderr).toContain("cannot hold mid-loop. Export it to text, csv,");
  expect(await readBack(stdout.trim().replace("\n", " "))).toEqual(examples.slice(0, 2).map(bare));
});

slowTest("pzprv3 files go into a folder, and do not replace a player's saved board", async () => {
  const { text, expected } = caseOf("pzprv3-akari");
  const name = `${publicId(expected[0])}.txt`;
  const write = () => run("export - --to pzprv3 --workers 1 --out boards", JSON.stringify(expected[0]));
  expect([(await write()).code, (await write()).code]).toEqual([0, 0]);
  expect(readdirSync(path("boards"))).toEqual([".puzzlemill-files", name]);
  expect(read(`boards/${name}`)).toBe(text);
  const played = text.replace(". . 4", "# + 4");
  writeFileSync(path(`boards/${name}`), played);
  expect((await write()).code).not.toBe(0);
  expect(read(`boards/${name}`)).toBe(played);
});
