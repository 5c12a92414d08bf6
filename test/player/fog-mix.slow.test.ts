// A mix under fog, solved in Chromium by nothing but its hints.
import { expect, test } from "vitest";
import { generate } from "../../dist/index.js";
import { inBrowser } from "../site/support.js";
import { setting } from "./setting.js";

const request = { genre: "variant-sudoku", size: 6, difficulty: "medium", fog: true, seed: "player" };
const records = [
  await generate({ ...request, rules: "killer,sandwich,kropki" }),
  await generate({ ...request, rules: "still-life,arrow" }),
];

inBrowser("variant sudoku under fog", (browser) => {
  const { play } = setting(browser, records);

  test.each(records)("$id is solved by its hints", async (record) => {
    const { button, count, status } = await play(record);
    expect(await button("Shade").count()).toBe(Number("shaded" in record.solution));
    const fogs = [await count("fog")];
    for (let hints = 0; !/Solved/.test(await status()); hints++) {
      expect(hints).toBeLessThan(200);
      await button("Hint").click();
      await button("Apply").click();
      fogs.push(await count("fog"));
    }
    expect(fogs[0]).toBe(36 - record.clues.fog.lit.length);
    expect(new Set(fogs).size).toBeGreaterThan(2);
    expect(fogs).toEqual(fogs.toSorted((a, b) => b - a));
    expect(fogs.at(-1)).toBe(0);
  });
});
