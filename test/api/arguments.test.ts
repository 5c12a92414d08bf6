import { describe, expect, test } from "vitest";
import * as browser from "../../src/api/browser.js";
import * as node from "../../src/index.js";
import { firstFew } from "../support/effort.js";

const request = { genre: "sudoku", size: 4, seed: "a" };
const record = await browser.generate(request);

const circular = { ...record };
circular.self = circular;
const ODD = [null, true, "x", 1.5, [], [[]], {}, Object.create(null), () => {}, Symbol("s"), 10n, circular];
const first = (result) => result.next?.() ?? result;
const refused = (promise, message) =>
  expect(promise).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining(message) });

/** What stands before each function's options. */
const LEADS = {
  reproduce: [record.id],
  solve: [record],
  verify: [record],
  verifyMany: [[record]],
  rate: [record],
  explain: [record],
  hint: [record, []],
  complete: [record],
  check: [record, []],
  formatPuzzles: [record, "text"],
  toLink: [record, "penpa"],
  toSvg: [record],
  datasetEntry: [record],
  grade: [record, ""],
};

/** These need files, and have tests of their own. */
const WRITERS = ["book", "writeDataset"];

test.each([
  [[record], {}, 'needs "out"'],
  [[record], null, "must be an object"],
  [[record], { out: 5 }, "must be a path"],
  [[record], { out: "a.jsonl", testout: "b.jsonl" }, 'Did you mean "testOut"?'],
  [[record], { out: "a.jsonl", testOut: "b.jsonl", testShare: 2 }, "between 0 and 1"],
  [record, { out: "a.jsonl" }, "a list of puzzles"],
])("writeDataset checks its arguments, case %#", (puzzles, options, message) =>
  refused(node.writeDataset(puzzles, options), message),
);

describe.each([
  ["Node", node],
  ["browsers", browser],
])("the library for %s", (_, library) => {
  const call = async (caller, ...args) => first(library[caller](...args));
  const readers = ["parsePuzzles", "readPuzzles"].filter((caller) => caller in library);
  const makers = ["generate", "generateMany"].filter((caller) => caller in library);
  const expectNoRawError = (promise, what) =>
    promise.catch((error) => expect(error, `${what}: ${error.stack}`).toBeInstanceOf(node.PuzzlemillError));

  test("has no function with options that these tests miss", () => {
    const functions = Object.keys(library).filter((key) => /^[a-z]/.test(key) && !WRITERS.includes(key));
    expect(functions.sort()).toEqual(
      [
        ...Object.keys(LEADS),
        ...makers,
        ...readers,
        "genres",
        "loadPlugin",
        "pictureChanges",
        "publicId",
        "words",
      ].sort(),
    );
  });

  test.each(Object.entries(LEADS))(
    "%s refuses a key that it does not use, and what are no options",
    async (caller, lead) => {
      await refused(
        call(caller, ...lead, { timeOut: 5 }),
        `${caller} got the unknown key "timeOut". Did you mean "timeout"?`,
      );
      await refused(call(caller, ...lead, { signal: new AbortController().signal }), 'unknown key "signal"');
      const withSolver = call(caller, ...lead, { solver: "builtin", timeout: 9, maxMemory: 512, absent: undefined });
      if (/^(reproduce|solve|verify)/.test(caller)) await withSolver;
      else await refused(withSolver, 'unknown key "solver"');
      for (const options of [null, "builtin", [], true, 5])
        await refused(call(caller, ...lead, options), "must be an object");
    },
  );

  test("words checks its options", async () => {
    await refused(call("words", { langauge: "de" }), 'Did you mean "language"?');
    for (const odd of ODD) await refused(call("words", { language: odd }), "BCP 47");
    for (const odd of [circular, 10n, () => {}, null, "x", []])
      await refused(call("words", { words: odd }), "words: it must be");
  });

  test.each(readers)("%s checks its options", async (caller) => {
    await refused(call(caller, "", { gnre: "sudoku" }), 'Did you mean "genre"?');
    await refused(call(caller, "", null), "must be an object");
  });

  test.each([
    [{ level: "hard" }, 'unknown key "level". Did you mean "difficulty"?'],
    [{ genre: undefined, Genere: "akari" }, 'unknown key "Genere". Did you mean "genre"?'],
    [{ genre: undefined }, "needs a genre"],
    [{ dificulty: "hard" }, 'Did you mean "difficulty"?'],
    [{ innerSize: 6 }, 'unknown key "innerSize". It takes: genre, size'],
    [{ size: { width: 4, height: 4, dept: 2 } }, 'Did you mean "depth"?'],
    [{ options: { fog: true } }, '"options" of sudoku got the unknown key "fog".'],
    [{ genre: "amalgam", options: { inner_size: 6 } }, 'Did you mean "innerSize"?'],
    [{ genre: "amalgam", innerSize: 5, options: { innerSize: 6 } }, "another value"],
    [{ options: false }, "must be an object"],
    [{ signal: {} }, "must be an AbortSignal"],
  ])("a request with %j is refused", async (keys, message) => {
    for (const caller of makers) await refused(call(caller, { ...request, ...keys }), message);
  });

  test("generate makes one puzzle", async () => {
    await refused(library.generate({ ...request, count: 1 }), "use generateMany");
    await refused(library.generate({ ...request, workers: 1 }), 'unknown key "workers"');
  });

  test.each(["yes", "false", 1, 0, ""])("%j is no flag", async (value) => {
    const calls = [
      ["generate", { ...request, minimal: value }],
      ["generate", { genre: "still-life-sudoku", fog: value }],
      ["verify", record, { strict: value }],
      ["toSvg", record, { solution: value }],
      ["toSvg", record, { colour: value }],
      ["toLink", record, "penpa", { trust: value }],
      ["datasetEntry", record, { hideIds: value }],
    ];
    for (const args of calls) await refused(call(...args), "true or false");
  });

  test("throws only its own errors, whatever the values", async () => {
    const keys =
      "genre size difficulty minimal symmetry revision seed exclude options style pattern clues score technique maxWhatIfs count workers signal solver timeout maxMemory";
    for (const odd of firstFew(3, ODD)) {
      for (const caller of [...Object.keys(LEADS), ...makers, ...readers, "publicId"])
        await expectNoRawError(call(caller, odd), caller);
      for (const caller of ["hint", "check", "grade", "formatPuzzles", "toLink"])
        await expectNoRawError(call(caller, record, odd), caller);
      for (const key of keys.split(" ")) {
        // A hopeless time limit or a count of none ends what the odd value does not.
        await expectNoRawError(call("generate", { ...request, timeout: -1, [key]: odd }), key);
        if ("generateMany" in library)
          await expectNoRawError(call("generateMany", { ...request, count: 0, [key]: odd }), key);
      }
      for (const size of [
        { width: odd, height: 4 },
        { width: 4, height: 4, depth: odd },
      ])
        await expectNoRawError(call("generate", { ...request, size }), "size");
      for (const key of ["genre", "size", "clues"])
        await expectNoRawError(call("solve", { ...record, [key]: odd }), key);
    }
  });
});

test("book checks its arguments too", async () => {
  for (const odd of ODD) await expect(node.book(odd)).rejects.toThrow(node.InputError);
  for (const options of [null, { folder: 1 }, { signal: 1 }, { workers: {} }])
    await expect(node.book({}, options)).rejects.toThrow(node.InputError);
  await refused(node.book({}, { hideids: true }), 'Did you mean "hideIds"?');
});
