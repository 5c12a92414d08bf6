import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { datasetEntry, generateMany, grade, writeDataset } from "../../src/index.js";
import { jsonLines, ROOT, until, workspace } from "../support/command.js";
import { canStart, mayUse } from "../support/programs.js";
import { bare, foggy } from "../support/puzzles.js";
import { exampleOf, EXAMPLES } from "./support.js";

const { run, start, path } = workspace();
const lines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
const rowsIn = (name) => jsonLines(readFileSync(path(name), "utf8"));

/** The least of a grid's eight turned and mirrored texts. */
function shapeOf(answer) {
  let grid = answer.split("\n").map((row) => row.split(" "));
  const texts = [];
  for (let motion = 0; motion < 8; motion++) {
    grid = motion % 2 ? grid.toReversed() : grid[0].map((_, col) => grid.map((row) => row[col]));
    texts.push(grid.join("/"));
  }
  return texts.sort()[0];
}

const sharedBy = (rows, others) =>
  others.filter(({ answer }) => rows.some((row) => shapeOf(row.answer) === shapeOf(answer)));
const STARS = "generate star-battle --size 6 --difficulty easy --workers 1";

test("a split, and a data set that is excluded, keep turned and mirrored solutions apart", async () => {
  await run(`${STARS} --count 40 --seed a --out stars.jsonl`);
  const split = await run(
    "export stars.jsonl --to dataset --no-steps --out train.jsonl --test-out test.jsonl --test-share 0.25 --workers 1",
  );
  expect(split.code, split.stderr).toBe(0);
  const [train, held] = ["train.jsonl", "test.jsonl"].map(rowsIn);
  expect(new Set([...train, ...held].map(({ id }) => id)).size).toBe(40);
  expect(Math.abs(held.length - 10)).toBeLessThan(2);
  expect(sharedBy(train, held)).toEqual([]);
  expect(train[0]).not.toHaveProperty("steps");

  const options = { out: path("a.jsonl"), testOut: path("b.jsonl"), testShare: 0.25, steps: false };
  expect(await writeDataset(rowsIn("stars.jsonl"), options)).toEqual({ train: train.length, test: held.length });
  expect(rowsIn("b.jsonl")).toEqual(held);

  const fresh = [];
  for await (const puzzle of generateMany({ genre: "star-battle", size: 6, difficulty: "easy", seed: "b", count: 4 }))
    fresh.push(await datasetEntry(puzzle, { steps: false }));
  expect(sharedBy(train, fresh).length).toBeGreaterThan(1);
  const more = `${STARS} --seed b --exclude train.jsonl --out more.jsonl`;
  expect((await run(`${more} --count 3`)).code).toBe(0);
  expect((await run(`${more} --count 4 --resume`)).code).toBe(0);
  const apart = await Promise.all(rowsIn("more.jsonl").map((puzzle) => datasetEntry(puzzle, { steps: false })));
  expect([apart.length, sharedBy(train, apart)]).toEqual([4, []]);
});

test("a split that leaves a side empty says so, and bad options write nothing", async () => {
  const sudoku = exampleOf("sudoku");
  writeFileSync(path("same.jsonl"), lines([sudoku, sudoku, sudoku, sudoku]));
  const common = "export same.jsonl --to dataset --workers 1 --out x.jsonl";
  for (const [options, message] of [
    [{ testShare: 0.5 }, "needs a file"],
    [{ testOut: path("y.jsonl"), testShare: 20 }, "between 0 and 1"],
    [{ testOut: path("x.jsonl") }, "a file of its own"],
  ])
    await expect(writeDataset([sudoku], { out: path("x.jsonl"), ...options })).rejects.toThrow(message);
  expect(await run(`${common} --test-out same.jsonl`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("would replace the input"),
  });
  expect(existsSync(path("x.jsonl"))).toBe(false);
  expect(await run(`${common} --test-out y.jsonl --test-share 0.5`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("is empty"),
  });
});

test("rows of all genres have one schema and a picture, and grade alone", async () => {
  const puzzles = [...EXAMPLES, foggy()];
  writeFileSync(path("all.jsonl"), lines(puzzles));
  await run("export all.jsonl --to dataset --no-steps --pictures shots --out rows.jsonl --workers 1");
  const rows = rowsIn("rows.jsonl");
  expect(rows.map(({ puzzle }) => JSON.parse(puzzle))).toEqual(puzzles.map(bare));
  expect(
    new Set(
      rows.map((row) =>
        Object.entries(row)
          .map(([key, value]) => key + typeof value)
          .join(),
      ),
    ).size,
  ).toBe(1);
  for (const { picture, picturePrompt, prompt } of rows) {
    expect(PNG.sync.read(readFileSync(path(picture))).width).toBeGreaterThan(300);
    expect(picturePrompt).not.toMatch(/^(r1 |- )/m);
    expect(prompt).toContain("between <answer> and </answer>");
    expect(picturePrompt.split("\n\n")[1]).toBe(prompt.split("\n\n")[1]);
  }
  const { stdout } = await run("grade rows.jsonl --answers rows.jsonl --timeout 0.001 --hide-ids --workers 1");
  expect(jsonLines(stdout)).toEqual(rows.map(({ id }) => ({ id, correct: true, progress: 1 })));

  const entry = await datasetEntry(puzzles[0], { pictures: path("shots"), noSteps: true });
  expect(entry).toEqual({ ...rows[0], picture: path(rows[0].picture) });
  for (const puzzle of [entry, entry.puzzle]) expect((await grade(puzzle, entry.answer)).correct).toBe(true);
});

test.for([
  ["answers-list", "json"],
  ["answers-numbered-table", "jsonl"],
])("the brought file %s is right", async ([name, ending]) => {
  const stem = `${ROOT}/test/fixtures/brought/${name}`;
  const { code, stdout } = await run([
    "grade",
    `${stem}.puzzles.jsonl`,
    "--answers",
    `${stem}.${ending}`,
    "--workers=1",
  ]);
  expect([code, jsonLines(stdout)]).toMatchObject([0, [{ correct: true }]]);
});

test("a data set of version 1 is graded beside its puzzles", async () => {
  const [puzzles, rows] = ["puzzles", "rows"].map(
    (name) => `${ROOT}/test/fixtures/released/dataset-2047dd7/${name}.jsonl`,
  );
  const { stdout } = await run(["grade", puzzles, "--answers", rows, "--workers=1"]);
  expect(jsonLines(stdout).map(({ correct }) => correct)).toEqual(Array(6).fill(true));
  expect(await run(["grade", rows, "--answers", rows, "--workers=1"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Give the puzzles that it was exported from"),
  });
});

const hasPython = mayUse("Python", canStart("python3", "--version"), "Install python3.");

test.runIf(hasPython)("the manual's reward function runs as it is written", async () => {
  const [, code] = /```python\n([^]*?)```/.exec(readFileSync(`${ROOT}/docs/datasets.md`, "utf8"));
  const row = await datasetEntry(exampleOf("masyu"));
  const replies = [`<answer>${row.answer}</answer>`, row.answer.replace(/ \S+$/, ""), "r1c1 r1c5 r5c5 r5c1 r1c1", "…"];
  const calls =
    "import sys\nrow, replies, server = json.load(sys.stdin)\nprint([reward(row, each, server) for each in replies])";
  const server = start("serve --port 0 --workers 1");
  await until(() => server.output.stdout.includes("\n"));
  const input = JSON.stringify([row, replies, server.output.stdout.trim().slice(0, -1)]);
  const printed = execFileSync("python3", ["-c", code + calls], {
    input,
    env: { ...process.env, no_proxy: "127.0.0.1" },
  });
  server.child.kill();
  expect(JSON.parse(printed)).toEqual([1, expect.toSatisfy((share) => share > 0.3 && share < 1), 0, 0]);
});
