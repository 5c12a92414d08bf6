// A failure here most likely means that puzzles have changed under their ids. `npm run test:pins` tells.
import { describe, expect, test } from "vitest";
import { GENRES } from "../../src/genres/index.js";
import { rounds } from "../support/effort.js";
import { allPinsOf } from "./list.js";
import { modelTrace, pinTrace, storedTraces } from "./traces.js";

describe.each(GENRES)("$id", ({ id }) => {
  const { model, pins } = storedTraces()[id];

  test("states and rates its stored puzzles as it did", async () => {
    expect(await modelTrace(id)).toBe(model);
  });

  test("starts on each pinned id as it did", async () => {
    const stored = pins.split(" ");
    const changed = [];
    for (const [index, pin] of allPinsOf(id).entries())
      if (index % rounds(5, 1) === 0 && (await pinTrace(pin.id)) !== stored[index]) changed.push(pin.id);
    expect(changed).toEqual([]);
  });
});
