// A failure here means that a puzzle has changed under its id. Mend the code: no line of a list may change.
import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { afterAll, describe, expect, test } from "vitest";
import { genres } from "../../dist/index.js";
import { allPinsOf, outcomeOf, pinsOf, PLUGIN } from "./list.js";

const pool = new Piscina({
  filename: new URL("replayer.js", import.meta.url).href,
  maxThreads: availableParallelism(),
});
afterAll(() => pool.destroy());

describe.concurrent.each([...genres().map(({ id }) => id), PLUGIN])("%s", (list) => {
  test.each(list === PLUGIN ? pinsOf(list) : allPinsOf(list))("$id", async (pin) => {
    expect(await outcomeOf(pool.run(pin.id))).toBe(pin.hash);
  });
});
