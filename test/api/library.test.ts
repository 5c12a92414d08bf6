import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import * as browser from "../../src/api/browser.js";
import * as library from "../../src/index.js";
import { jsonLines, ROOT, workspace } from "../support/command.js";
import { firstFew, slowTest } from "../support/effort.js";

const { run, launch } = workspace();
const { generate, generateMany, InputError, UnmetError } = library;
const request = { genre: "sudoku", size: 6, difficulty: "easy", seed: "library" };

test("it exports what it means to support", () => {
  const errors = ["InputError", "PuzzlemillError", "SolverAbortError", "TimeoutError", "UnmetError"];
  const functions = [
    "check",
    "complete",
    "datasetEntry",
    "explain",
    "formatPuzzles",
    "generate",
    "genres",
    "grade",
    "hint",
    "loadPlugin",
    "parsePuzzles",
    "pictureChanges",
    "publicId",
    "rate",
    "reproduce",
    "solve",
    "toLink",
    "toSvg",
    "verify",
    "verifyMany",
    "words",
  ];
  expect(Object.keys(browser).sort()).toEqual([...errors, ...functions]);
  expect(Object.keys(library).sort()).toEqual(
    [...errors, ...functions, "book", "generateMany", "readPuzzles", "writeDataset"].sort(),
  );
});

test("generateMany gives the command's records, and generate the first", async () => {
  const command = run("generate sudoku --size 6 --difficulty easy --seed library --count 4 --out - --format jsonl");
  const records = [];
  for await (const record of generateMany({ ...request, count: 4, workers: 1 })) records.push(record);
  expect(records).toEqual(jsonLines((await command).stdout));
  expect(await generate(request)).toEqual(records[0]);
});

test.each(
  firstFew(1, [
    ["Node", library],
    ["the browser", browser],
  ]),
)(
  "the functions for %s agree with a record",
  async (_, { generate, reproduce, solve, verify, rate, explain, hint }) => {
    const record = await generate({ ...request, solver: "logic-solver" });
    const { genre, size, clues, solution } = record;
    const bare = { genre, size, clues };
    expect(await reproduce(record.id)).toEqual(record);
    for (const solver of ["builtin", "logic-solver"])
      expect(await solve(bare, { solver })).toEqual({ status: "unique", solution });
    expect(await verify(record)).toEqual({ status: "passed" });
    expect(await verify({ ...record, solution: { numbers: solution.numbers.toReversed() } })).toMatchObject({
      status: "failed",
    });
    expect(await rate(bare)).toEqual(record.difficulty);
    const { steps } = await explain(bare);
    expect(await hint(bare, [])).toMatchObject({ status: "step", marks: steps[0].marks });

    const ragged = { ...bare, clues: { cells: clues.cells.slice(1) } };
    const refused = [solve, verify, rate, explain, hint].flatMap((call) => [() => call(ragged), () => call(undefined)]);
    refused.push(
      () => generate(),
      () => reproduce(7),
      () => hint(bare, [{}]),
      () => solve(bare, { timeout: -1 }),
    );
    for (const call of refused) await expect(call()).rejects.toThrow(InputError);
    await expect(reproduce("sudoku.r1.4x4.hard.a.0")).rejects.toThrow(UnmetError);
  },
);

test("a signal ends generateMany with its reason", async () => {
  const stop = new AbortController();
  const records = generateMany({ ...request, count: 1e6, workers: 1, signal: stop.signal });
  await records.next();
  stop.abort();
  await expect(records.next()).rejects.toMatchObject({ name: "AbortError" });
});

test.each([
  ["Node", library],
  ["the browser", browser],
])("generate for %s rejects with a signal's reason, and otherwise gives the same record", async (_, { generate }) => {
  const reason = new Error("enough");
  await expect(generate({ ...request, signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  const stop = new AbortController();
  expect(await generate({ ...request, signal: stop.signal })).toEqual(await generate(request));
  const pending = generate({ ...request, signal: stop.signal });
  setTimeout(() => stop.abort(reason));
  await expect(pending).rejects.toBe(reason);
});

slowTest("a signal stops puzzles that are under way or waiting, and frees their threads", async () => {
  // The last to start waits for a thread, and must not wait for the others to end.
  const script = `import { generate } from "${pathToFileURL(ROOT)}dist/index.js";
    import { availableParallelism } from "node:os";
    const long = { genre: "slitherlink", size: 30, difficulty: "expert", style: "crafted", seed: "a" };
    const start = (milliseconds) => generate({ ...long, signal: AbortSignal.timeout(milliseconds) }).catch((error) => error.name);
    const running = Promise.all(Array.from({ length: availableParallelism() }, () => start(1000)));
    console.log(await Promise.race([running, start(50)]), ...new Set(await running));
    console.log((await generate({ ...${JSON.stringify(request)}, signal: new AbortController().signal })).id);`;
  expect(await launch(process.execPath, ["--input-type=module", "--eval", script]).done).toMatchObject({
    code: 0,
    stdout: "TimeoutError TimeoutError\nsudoku.r1.6x6.easy.library.0\n",
  });
});

slowTest(
  "the built library lets a script end by itself, also after it leaves a loop or drops an iterator",
  async () => {
    const script = `import { generateMany, verify } from "${pathToFileURL(ROOT)}dist/index.js";
    const request = ${JSON.stringify({ ...request, count: 1e6, workers: 1 })};
    for await (const record of generateMany(request)) { console.log((await verify(record)).status); break; }
    await generateMany(request).next();`;
    expect(await launch(process.execPath, ["--input-type=module", "--eval", script]).done).toMatchObject({
      code: 0,
      stdout: "passed\n",
    });
  },
);
