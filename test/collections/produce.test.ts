import { expect, test } from "vitest";
import { produce, RunCounts } from "../../src/collections/produce.js";
import { Exclusions } from "../../src/collections/record-filter.js";
import { withFallback } from "../../src/collections/tasks.js";
import { resolveRequest } from "../../src/generate/request.js";

const series = resolveRequest({ genre: "akari", difficulty: "hard", seed: "s" });

/** `keyAt` gives an index's puzzle as a number, null if it is barren, or a failure. */
async function run(keyAt, order) {
  const outcomeAt = (index, key = keyAt(index)) =>
    key?.kind ? { failure: key } : { value: key === null ? null : { key: [key, key], text: index } };
  const runner = {
    slots: 2,
    batchTime: 50,
    run: async (_, items) => ({ outcomes: items.map((i) => outcomeAt(i)), time: 1 }),
  };
  const counts = new RunCounts();
  const indices = [];
  try {
    for await (const index of produce(runner, { series, ...order }, counts)) indices.push(index);
    return { indices, counts };
  } catch (error) {
    return { indices, counts, error };
  }
}

const someSkipped = (index) => (index === 2 ? null : index === 4 ? 0 : index);

test("a barren or duplicate index is replaced by the next", async () => {
  expect(await run(someSkipped, { count: 5 })).toMatchObject({
    indices: [0, 1, 3, 5, 6],
    counts: { barren: 1, duplicates: 1 },
  });
});

test("a shard replaces nothing", async () => {
  expect((await run(someSkipped, { count: 9, shard: { number: 1, of: 2 } })).indices).toEqual([0, 6, 8]);
  expect((await run(someSkipped, { count: 9, shard: { number: 2, of: 2 } })).indices).toEqual([1, 3, 5, 7]);
  expect((await run(someSkipped, { count: 2, shard: { number: 3, of: 3 } })).indices).toEqual([]);
});

test.each([
  ["barren from the start", () => null, 10, /Found no hard akari at 10x10.*Try a larger size/],
  ["barren later", (index) => (index < 3 ? index : null), 43, /40 indices in a row/],
  ["duplicates", (index) => index % 3, 203, /Ran out of distinct puzzles after 3 of 1000/],
])("%s ends at the stated limit", async (_, keyAt, tried, message) => {
  const { counts, error } = await run(keyAt, { count: 1000 });
  expect(counts.tried).toBe(tried);
  expect(error).toMatchObject({ exitCode: 1, message: expect.stringMatching(message) });
});

test("a failure is reported by id, and only if the run needs that index", async () => {
  const keyAt = (index) => (index === 3 ? { kind: "crash", message: "Its worker died." } : index);
  const { indices, error } = await run(keyAt, { count: 5 });
  expect([indices, error.message]).toEqual([[0, 1, 2], "akari.r1.10x10.hard.s.3: Its worker died."]);
  expect((await run(keyAt, { count: 3 })).error).toBeUndefined();
});

test("verify falls back only where logic-solver gave up", async () => {
  const first = [
    { value: { status: "failed" } },
    { value: { status: "undecided" } },
    ...["abort", "timeout", "input"].map((kind) => ({ failure: { kind } })),
  ];
  const passed = { value: { status: "passed" } };
  const run = async ({ settings }, items) => ({
    outcomes: items.map((i) => (settings.solver === "builtin" ? passed : first[i])),
  });
  const notices = [];
  const runner = withFallback({ run }, (item) => notices.push(item));
  const { outcomes } = await runner.run({ name: "verify", settings: { solver: "logic-solver" } }, [0, 1, 2, 3, 4]);
  expect(outcomes).toEqual([first[0], passed, passed, passed, first[4]]);
  expect(notices).toEqual([1, 2, 3]);
});

test("a run ends on a board whose puzzles are all excluded", async () => {
  const excluded = new Exclusions();
  for (let key = 1; key <= 300; key++) excluded.add([key, key]);
  const { indices, counts, error } = await run((index) => 1 + (index % 300), { count: 1, excluded });
  expect([indices, counts.excluded, counts.duplicates]).toEqual([[], 300, 200]);
  expect(error.message).toMatch(/Ran out of distinct puzzles after 0 of 1/);
});
