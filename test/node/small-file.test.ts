import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { readOutline } from "../../src/book/outline.js";
import { readPlan } from "../../src/collections/plan.js";
import { readSchedule } from "../../src/daily/schedule.js";
import { readThemeFile } from "../../src/node/theme.js";
import { readLanguage } from "../../src/node/words.js";

const folder = mkdtempSync(join(tmpdir(), "puzzlemill-typed-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(content) {
  writeFileSync(join(folder, "file.json"), content);
  return join(folder, "file.json");
}

/** With comments, trailing commas and numbers in quotes, in Windows-1252. */
function typed(value) {
  const text = JSON.stringify(value, (_, item) => (typeof item === "number" ? String(item) : item), 2);
  return Buffer.from(`// Für März\n${text.replace(/\n(?=\s*[\]}])/g, ", /* more? */\n")}`, "latin1");
}

const request = { genre: "sudoku", maxWhatIfs: 0, revision: 1 };
const title = "Rätsel // für /* März */,]";
it.each([
  [
    "a plan",
    { seed: "007", collections: [{ ...request, sizes: [9], clues: [30, 34], count: 12 }] },
    async (path) => (await readPlan(path)).map(({ file, count, series }) => [file, count, series.seed]),
  ],
  [
    "a schedule",
    { title, start: "2027-01-04", seed: "12345678901234567890123", series: [{ name: "1", ...request }] },
    async (path) => JSON.stringify(await readSchedule(path, "")),
  ],
  [
    "a book",
    { title, seed: "1", year: 2027, cellSize: 7.5, chapters: [{ ...request, title: "1", count: 2, perPage: 4 }] },
    async (path) => JSON.stringify(await readOutline(path)),
  ],
  ["a theme", { solved: title, links: [{ title: "1", url: "https://example.org/" }] }, readThemeFile],
  [
    "words",
    { phrases: { "site.title": title } },
    async (words) => (await readLanguage({ words })).words.say("site.title"),
  ],
])("reads %s as people type it", async (_, value, read) => {
  const clean = await read(saved(JSON.stringify(value)));
  expect(await read(saved(typed(value)))).toEqual(clean);
});

it.each([
  ['{\n// "seed": "a",\n"count": 1\n"seed": "a"}', /not JSON on line 4: Expected ','/],
  ['{\n"collections": [],\n"seed": hunter2\n}', /not JSON on line 3: Unexpected token 'h'\.$/],
  ["// to do\n", /is empty: it must hold a plan/],
  ['{"seed": "a", "collections": [{"genre": "sudoku", "count": "1.000"}]}', /count must be a whole number.*"1.000"/],
  ['{"seed": "a", "collections": [{"genre": "sudoku", "count": ""}]}', /count must be a whole number/],
])("refuses %j", (text, cause) => expect(readPlan(saved(text))).rejects.toThrow(cause));
