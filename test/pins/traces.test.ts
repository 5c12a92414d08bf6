// A failure here most likely means that puzzles have changed under their ids. `npm run test:pins` tells.
import { describe, expect, test } from "vitest";
import { GENRES } from "../../src/genres/index.js";
import { rulesBehind } from "../../src/kit/compile/genre.js";
import { rounds } from "../support/effort.js";
import { allPinsOf } from "./list.js";
import { modelTrace, pinTrace, storedTraces } from "./traces.js";

describe.each(GENRES)("$id", (genre) => {
  const { id } = genre;
  // The kit's genres share their generators, so the quick run needs fewer of each.
  const step = rounds(rulesBehind.has(genre) ? 11 : 5, 1);
  const { model, pins } = storedTraces()[id];

  test("states and rates its stored puzzles as it did", async () => {
    expect(await modelTrace(id)).toBe(model);
  });

  test("starts on each pinned id as it did", async () => {
    const stored = pins.split(" ");
    const changed = [];
    for (const [index, pin] of allPinsOf(id).entries())
      if (index % step === 0 && (await pinTrace(pin.id)) !== stored[index]) changed.push(pin.id);
    expect(changed).toEqual([]);
  });
});
