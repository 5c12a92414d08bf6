import { expect, test, vi } from "vitest";
import { HereFirst } from "../../src/node/here-first.js";
import { mapInOrder } from "../../src/node/ordered.js";
import { Inline } from "../../src/node/runner.js";
import { TimeoutError } from "../../src/util/errors.js";

vi.spyOn(process.getBuiltinModule("node:v8"), "setFlagsFromString").mockImplementation(() => {});

/** An item is the seconds that it needs, and its result the time limit that it was done under. */
async function limitsFor(items, timeout) {
  const work = (needs, settings) => {
    if (needs > settings.timeout) throw new TimeoutError("late");
    return settings.timeout;
  };
  const task = { home: "", name: "", settings: { timeout }, work };
  const limits = [];
  for await (const [, outcome] of mapInOrder(new HereFirst(new Inline(), 2), task, items))
    limits.push(outcome.failure?.kind ?? outcome["value"]);
  return limits;
}

test("quick items stay in this thread; the first slow one and all after it get the other runner and the full time", async () => {
  expect(await limitsFor([1, 1, 1], 60)).toEqual([2, 2, 2]);
  expect(await limitsFor([5, 1], 60)).toEqual([60, 60]);
  expect(await limitsFor([1, 1, 1, 1, 5, 1, 99, 1], 60)).toEqual([2, 2, 2, 2, 60, 60, "timeout", 60]);
});

test("a shorter time limit is left to the other runner, which can keep it exactly", async () => {
  expect(await limitsFor([1, 1.5], 1)).toEqual([1, "timeout"]);
});
