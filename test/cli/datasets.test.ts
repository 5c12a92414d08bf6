import lzString from "lz-string";
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { datasetEntry, toLink } from "../../src/api/browser.js";
import { publicId } from "../../src/formats/public-id.js";
import { exampleOf } from "../dataset/support.js";
import { jsonLines, ROOT, workspace } from "../support/command.js";
import { firstFew, slowTest } from "../support/effort.js";

const { run, path } = workspace();
const lines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
const [sudoku, akari, hitori] = ["sudoku", "akari", "hitori"].map(exampleOf);
writeFileSync(path("in.jsonl"), lines([sudoku, { ...akari, id: undefined }, hitori]));

test("a data set's answers are graded under the ids that it gave, in the puzzles' order", async () => {
  const entries = jsonLines((await run("export in.jsonl --to dataset --workers 1")).stdout);
  expect(entries.map(({ id }) => id)).toEqual([sudoku, akari, hitori].map(publicId));
  const answers = [{ id: "stranger", answer: "" }, entries[1], entries[0], { id: entries[1].id, answer: "No idea." }];
  const { code, stdout, stderr } = await run("grade in.jsonl --answers - --workers 1", lines(answers));
  expect(jsonLines(stdout)).toEqual([
    { id: publicId(sudoku), correct: true, progress: 1 },
    { id: publicId(akari), correct: true, progress: 1 },
    { id: publicId(akari), correct: false, progress: 0, reason: expect.stringContaining("no answer in the form") },
    { id: publicId(hitori), correct: false, progress: 0, reason: "There is no answer." },
  ]);
  expect(stderr).toMatch(
    /1 line for no puzzle.*"stranger".*\n3 puzzles with 3 answers: 2 correct, 1 without an answer/,
  );
  expect(code).toBe(0);

  writeFileSync(path("set.jsonl"), lines(entries));
  expect((await run("grade set.jsonl --answers - --workers 1", lines(answers))).stdout).toBe(stdout);
});

slowTest("answers under real ids get results under real ids", async () => {
  const { stdout } = await run("grade in.jsonl --answers - --workers 1", lines([{ id: sudoku.id, answer: "" }]));
  expect(jsonLines(stdout).map(({ id }) => id)).toEqual([sudoku.id, publicId(akari), hitori.id]);
});

test("the library gives a real id only when it is asked to", async () => {
  const ids = async (options) => [
    (await datasetEntry(sudoku, options)).id,
    JSON.parse(lzString.decompressFromBase64((await toLink(sudoku, "sudokupad", options)).split("/scl")[1])).id,
  ];
  expect(await ids()).toEqual([publicId(sudoku), expect.stringMatching(`^${publicId(sudoku)}`)]);
  expect(await ids({ hideIds: false })).toEqual([sudoku.id, sudoku.id]);
});

test.for(firstFew(1, ["solve", "rate", "explain", "complete"]))(
  "%s --with-id begins each line with an id",
  async (command) => {
    const results = jsonLines((await run(`${command} in.jsonl --json --with-id --workers 1`)).stdout);
    expect(results.map((result) => Object.values(result)[0])).toEqual([sudoku.id, publicId(akari), hitori.id]);
    expect(results[0]).toHaveProperty(command === "rate" ? "level" : "status");
  },
);

test("verify --strict --json prints a line for each puzzle, and nothing else", async () => {
  const { code, stdout } = await run([
    "verify",
    `${ROOT}/test/fixtures/faults/same-twice.json`,
    "--strict",
    "--json",
    "--workers=1",
  ]);
  const verdicts = jsonLines(stdout);
  expect(verdicts[0]).toEqual({ id: expect.any(String), status: "passed" });
  expect(verdicts.at(-1)).toEqual({
    id: expect.any(String),
    status: "failed",
    reason: expect.stringContaining("repeats"),
  });
  expect(code).toBe(1);
});
