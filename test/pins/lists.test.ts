import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { words } from "../../src/api/language.js";
import { formatCollection } from "../../src/formats/framing.js";
import { parseId } from "../../src/generate/recipe.js";
import { resolveRequest } from "../../src/generate/request.js";
import { LEVELS } from "../../src/genre/genre.js";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { hashOf, pinsOf, PLUGIN, SAMPLES, samplesOf } from "./list.js";
import declared from "./plugin.js";
import released from "./released.json" with { type: "json" };

test.each(Object.entries(released))("the released lines of %s are as they were", (genre, { lines, hash }) => {
  const pins = pinsOf(genre).slice(0, lines);
  expect(hashOf(pins.map((pin) => [pin.id, pin.hash]))).toBe(hash);
});

const made = (list) => pinsOf(list).flatMap(({ id, hash }) => (hash === "barren" ? [] : id));

test("every rule of variant sudoku is pinned alone, and so is a plugin's", () => {
  const genre = "variant-sudoku";
  const pinned = made(genre).map((id) => parseId(id).options.rules);
  const { choices } = genreOf(genre).supported.options.find(({ name }) => name === "rules");
  const spelt = (rules) => resolveRequest({ genre, seed: "", options: { rules } }).options.rules;
  expect(choices.filter((rule) => !pinned.includes(spelt(rule)))).toEqual([]);
  expect(made(PLUGIN).join()).toContain(".rules-x-ends.");
});

test("every genre of the plugin is pinned", () => {
  const genres = new Set(made(PLUGIN).map((id) => id.split(".")[0]));
  expect(declared.map(({ id }) => id).filter((id) => !genres.has(id))).toEqual(["x-ends"]);
});

test("every genre has a sample, and there is no other", () => {
  expect(readdirSync(SAMPLES).sort()).toEqual(GENRES.map(({ id }) => `${id}.json`).sort());
});

describe.each(GENRES)("$id", ({ id }) => {
  test("has pinned ids at every level", () => {
    const targets = made(id).map((pin) => pin.split(".")[3]);
    expect(targets).toEqual(expect.arrayContaining([...LEVELS, "minimal"]));
  });

  test("has a crafted sample of each level, as `generate` writes it", () => {
    const samples = samplesOf(id);
    expect(samples.map((sample) => sample.difficulty.level)).toEqual(LEVELS);
    for (const sample of samples) expect(sample.id).toMatch(new RegExp(`^${id}\\..*\\.crafted\\.`));
    expect(formatCollection(samples)).toBe(readFileSync(new URL(`${id}.json`, SAMPLES), "utf8"));
  });
});

test("every key that a released words file may have is still there", async () => {
  const table = await words({ language: "en" });
  const keys = readFileSync(new URL("word-keys.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  expect(keys.filter((key) => key.split(" ").reduce((part, name) => part?.[name], table) === undefined)).toEqual([]);
});
