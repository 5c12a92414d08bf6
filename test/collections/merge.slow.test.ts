import { readFileSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { writeCollection } from "../../src/collections/collection.js";
import { mergeToFile } from "../../src/collections/merge.js";
import { resolveRequest } from "../../src/generate/request.js";
import { Inline } from "../../src/node/runner.js";
import { ROOT, workspace } from "../support/command.js";

const { path, read, run } = workspace();
const runner = new Inline();
const BOOK = JSON.parse(readFileSync(`${ROOT}/test/fixtures/faults/own-keys.json`, "utf8"));
const save = (name, keys) => writeFileSync(path(name), JSON.stringify({ ...BOOK, ...keys }));
const merge = (inputs, out) =>
  mergeToFile(path(out), inputs.map(path), runner, { format: out.split(".")[1], force: true });

describe("a collection's own keys", () => {
  test("survive a merge into their own file, and an export", async () => {
    const keys = JSON.parse('{"title": "My book", "__proto__": {"a": [[1, 2], {"b": null}]}, "tags": []}');
    save("a.json", keys);
    expect((await merge(["a.json", "a.json"], "a.json")).losses).toEqual([]);
    expect(Object.entries(JSON.parse(read("a.json")))).toEqual(Object.entries({ ...BOOK, ...keys }));
    expect((await run("export a.json --to json --workers 1")).stdout).toBe(read("a.json"));
  });

  test("are the first input's, or the replaced one's, with a word on the other", async () => {
    save("b.json", { title: "B" });
    save("c.json", { title: "C", author: "Me" });
    expect((await merge(["b.json", "c.json"], "d.json")).losses).toEqual([
      expect.stringMatching(/"title": kept "B".*not "C"/),
    ]);
    expect(JSON.parse(read("d.json"))).toMatchObject({ title: "B", author: "Me" });
    expect((await merge(["b.json", "c.json"], "c.json")).losses).toEqual([expect.stringMatching(/kept "C".*not "B"/)]);
  });

  test("are named when JSON Lines cannot hold them, even under --quiet, and hidden with the ids", async () => {
    save("e.json", {});
    expect((await run("merge e.json --out e.jsonl --quiet")).stderr).toMatch(/left out "title"/);
    const { genre, size, clues } = BOOK.puzzles[0];
    save("f.json", { puzzles: [{ genre, size, clues }] });
    const { stdout, stderr } = await run("export f.json --to json --hide-ids --workers 1");
    expect(stdout).not.toContain("My book");
    expect(stderr).toMatch(/^f\.json: --hide-ids leaves out keys/);
  });
});

test("a merge into one of its inputs refuses to lose what that holds", async () => {
  const inPlace = (inputs, out) => mergeToFile(path(out), inputs.map(path), runner, { format: out.split(".")[1] });
  const { note, ...puzzle } = { ...BOOK.puzzles[0], note: "mine" };
  save("bare.json", { puzzles: [puzzle] });
  for (const name of ["noted.json", "copy.json"]) save(name, { puzzles: [{ ...puzzle, note }] });
  save("titled.jsonl", {});
  const before = ["noted.json", "titled.jsonl"].map(read);
  await expect(inPlace(["bare.json", "noted.json"], "noted.json")).rejects.toThrow("own keys would be lost");
  await expect(inPlace(["titled.jsonl"], "titled.jsonl")).rejects.toThrow("would lose its own keys");
  expect(["noted.json", "titled.jsonl"].map(read)).toEqual(before);
  await inPlace(["copy.json", "noted.json", "bare.json"], "noted.json");
  expect(JSON.parse(read("noted.json")).puzzles).toMatchObject([{ note }]);
});

describe("a shortfall", () => {
  beforeAll(async () => {
    for (const seed of ["a", "b"]) {
      const series = resolveRequest({ genre: "sudoku", size: 4, seed });
      const order = { series, count: 60, format: "jsonl", solver: "builtin", timeout: 60 };
      const { counts } = await writeCollection(path(`${seed}.jsonl`), order, runner);
      expect(counts.duplicates).toBeGreaterThan(0);
    }
    const lines = read("a.jsonl").split(/(?<=\n)/);
    const part = (keep) => lines.filter((line) => keep(Number(JSON.parse(line).id.split(".").at(-1)))).join("");
    for (const rest of [0, 1])
      writeFileSync(
        path(`a${rest}.jsonl`),
        part((index) => index % 2 === rest),
      );
  });

  test.each([
    ["a", 0, true],
    ["a a0", 0, true],
    ["a b", 0, false],
    ["a0", 1, true],
    ["a0 a1", 1, true],
    ["b a0 a1", 1, false],
  ])("of %s is reported %i times", async (names, count, isOneSeries) => {
    const merged = await merge(
      names.split(" ").map((name) => `${name}.jsonl`),
      "all.jsonl",
    );
    expect([merged.shortfalls.length, merged.isOneSeries]).toEqual([count, isOneSeries]);
  });
});
