import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HereFirst } from "../../src/node/here-first.js";
import { mapInOrder } from "../../src/node/ordered.js";
import { Inline } from "../../src/node/runner.js";
import { Deadline } from "../../src/solver/budget.js";

beforeEach(() => {
  vi.spyOn(process.getBuiltinModule("node:v8"), "setFlagsFromString").mockImplementation(() => {});
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** An item is the seconds of each stretch of its work between pauses. Tells where each try at an item was made. */
async function placesOf(items, timeout = 60) {
  const places = [];
  const work = async (stretches) => {
    const place = Deadline.sharing ? "here" : "other";
    places.push(`${place} late`);
    const deadline = new Deadline(timeout);
    for (const seconds of stretches) {
      vi.advanceTimersByTime(1000 * seconds);
      deadline.check();
      await deadline.pause();
    }
    places[places.length - 1] = place;
  };
  const task = { home: "", name: "", settings: { timeout }, work };
  const failed = [];
  for await (const [item, { failure }] of mapInOrder(new HereFirst(new Inline()), task, items))
    if (failure) failed.push(item);
  return { places, failed };
}

test("items stay in this thread until one goes two seconds without a pause", async () => {
  expect(await placesOf([[1], [1, 1, 1, 1], [5], [1]])).toEqual({
    places: ["here", "here", "here late", "other", "other"],
    failed: [],
  });
});

test("the time limit holds, and is spent only once", async () => {
  const long = Array(21).fill(1);
  expect(await placesOf([long, [1]], 20)).toEqual({ places: ["here late", "here"], failed: [long] });
  expect(await placesOf([[4]], 3)).toEqual({ places: ["other late"], failed: [[4]] });
  expect(await placesOf([[0.5], [1.5]], 1)).toEqual({ places: ["other", "other late"], failed: [[1.5]] });
});
