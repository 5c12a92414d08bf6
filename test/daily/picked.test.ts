import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { publicId } from "../../src/formats/public-id.js";
import { makeRecord } from "../../src/generate/make-record.js";
import { resolveRequest } from "../../src/generate/request.js";
import { Inline } from "../../src/node/runner.js";
import { workspace } from "../support/command.js";
import { bare } from "../support/puzzles.js";
import { filesIn, recordsIn } from "./files.js";
import { builder, SEED } from "./support.js";

const { folder } = workspace();
const site = builder(folder, new Inline());
const at = (...path) => join(folder, ...path);
const day = (number) => `2027-01-${String(number).padStart(2, "0")}`;

const request = resolveRequest({ genre: "sudoku", size: 6, difficulty: "easy", seed: "editors-secret" });
const PUZZLES = await Promise.all([...Array(12).keys()].map((index) => makeRecord({ ...request, index }, {})));
const AMBIGUOUS = { ...PUZZLES[0], clues: { cells: Array(6).fill(Array(6).fill(null)) } };
const PICKED = { name: "a", input: "picks.jsonl" };

/** `picks` are places in `PUZZLES`, or puzzles. The 4th is a Monday. */
function build(name, date, picks, { series = [PICKED], seed = "", ...rest } = {}) {
  writeFileSync(at("picks.jsonl"), picks.map((pick) => `${JSON.stringify(PUZZLES[pick] ?? pick)}\n`).join(""));
  return site.build(name, day(date), { schedule: { start: day(4), series }, seed, ...rest });
}

/** By the day of the month, the place in `PUZZLES` of what is published. */
function published(name) {
  const places = Object.entries(recordsIn(at(name))).map(([file, text]) => [
    Number(file.slice(-7, -5)),
    PUZZLES.findIndex((puzzle) => publicId(puzzle) === JSON.parse(text).id),
  ]);
  return Object.fromEntries(places.filter(([, place]) => place >= 0));
}

test("an input's puzzles come one a day in order, around days off, and tell neither a real id nor a later day", async () => {
  const series = [{ ...PICKED, week: [{}, {}, null, {}, {}, {}, {}] }];
  const result = await build("order", 7, [bare(PUZZLES[3]), 1, 2, 0, 4, 5, 6, 7, 8, 9, 10], { series });
  expect(published("order")).toEqual({ 4: 3, 5: 1, 7: 2 });
  expect([result.made, result.faults, result.warnings.filter((text) => /series/.test(text))]).toEqual([3, [], []]);
  const { solution, difficulty } = JSON.parse(readFileSync(at("order", "daily/a/2027-01-04.json"), "utf8"));
  expect({ solution, difficulty }).toEqual({ solution: PUZZLES[3].solution, difficulty: PUZZLES[3].difficulty });
  const all = Object.values(filesIn(at("order"))).join();
  for (const secret of ["editors-secret", publicId(PUZZLES[0]), JSON.stringify(PUZZLES[0].clues)])
    expect(all).not.toContain(secret);
});

test("the editor may reorder the file and take published puzzles out, and nothing comes twice", async () => {
  await build("edited", 5, [0, 1, 2, 3]);
  const mirrored = { ...bare(PUZZLES[4]), clues: { cells: PUZZLES[4].clues.cells.toReversed() } };
  const { warnings } = await build("edited", 8, [4, mirrored, 1, 3, 2]);
  expect(published("edited")).toEqual({ 4: 0, 5: 1, 6: 4, 7: 3, 8: 2 });
  expect(warnings).toContainEqual(expect.stringMatching(/passes over 1 repeat.*picks\.jsonl.*2/));
});

test("a build warns from a week before the last puzzle, and fails after it", async () => {
  const ten = [...Array(10).keys()];
  const said = async (date) => (await build("end", date, ten)).warnings.filter((text) => /run.? out/.test(text));
  expect(await said(5)).toEqual([]);
  expect(await said(6)).toEqual([expect.stringMatching(/"a" has 7 puzzles left: it runs out after 2027-01-13.*picks/)]);
  expect(await said(13)).toEqual([expect.stringContaining("has none for 2027-01-14")]);
  expect((await build("end", 15, ten)).faults).toEqual([expect.stringContaining("2027-01-14 to 2027-01-15")]);
});

test("puzzles that are added fill the last week's empty days, and no older ones", async () => {
  await build("pause", 20, [0]);
  await build("pause", 20, [0, 1, 2]);
  expect(published("pause")).toEqual({ 4: 0, 14: 1, 15: 2 });
});

test("a puzzle that is not unique is named ahead, never published, and keeps its day until it is mended", async () => {
  const picks = [0, AMBIGUOUS, 2, 3];
  const { warnings } = await build("broken", 4, picks);
  expect(warnings).toContainEqual(expect.stringMatching(/will lack a day.*picks\.jsonl.*2.*more than one solution/));
  const { faults } = await build("broken", 6, picks);
  expect(faults).toEqual([expect.stringMatching(/no puzzle for 2027-01-05.*more than one solution/)]);
  expect(`${warnings} ${faults}`).not.toContain("editors-secret");
  expect(published("broken")).toEqual({ 4: 0, 6: 2 });
  await build("broken", 7, [0, 1, 2, 3]);
  expect(published("broken")).toEqual({ 4: 0, 5: 1, 6: 2, 7: 3 });
});

test("an input that cannot be read, lies in the site or comes with a request is refused, and nothing changes", async () => {
  await build("refused", 4, [0, 1]);
  writeFileSync(at("refused", "later.jsonl"), JSON.stringify(PUZZLES[1]));
  const before = filesIn(at("refused"));
  for (const [picks, own, words] of [
    [[0, 1, { genre: "sudoku" }], {}, /picks\.jsonl.*3.*size/],
    [[0, 1], { input: "lost.json" }, /lost\.json/],
    [[0, 1], { input: "refused/later.jsonl" }, /later\.jsonl lies in/],
    [[0, 1], { difficulty: "hard" }, /"a".*cannot ask for a "difficulty"/],
    [[0, 1], { week: [{ size: 6 }, {}, {}, {}, {}, {}, {}] }, /cannot ask for a "size"/],
  ]) {
    await expect(build("refused", 5, picks, { series: [{ ...PICKED, ...own }] })).rejects.toThrow(words);
    expect(filesIn(at("refused"))).toEqual(before);
  }
});

test("text files are read by the series' genre, one after another", async () => {
  mkdirSync(at("texts"));
  const line = (index) =>
    `${PUZZLES[index].clues.cells
      .flat()
      .map((digit) => digit ?? ".")
      .join("")}\r\n`;
  writeFileSync(at("texts/1.txt"), line(5));
  writeFileSync(at("texts/2.txt"), line(6));
  await build("text", 5, [], { series: [{ name: "a", genre: "sudoku", input: ["texts/1.txt", "texts/2.txt"] }] });
  expect(published("text")).toEqual({ 4: 5, 5: 6 });
});

test("a guessed genre is named, and a guess without a solution is refused", async () => {
  const series = [{ name: "a", input: "ids.txt" }];
  writeFileSync(at("ids.txt"), "3x2:2_4d\n");
  const { warnings } = await build("guess", 4, [], { series });
  expect(warnings).toContainEqual(expect.stringContaining("is read as shikaku"));
  writeFileSync(at("ids.txt"), "3x2:2_5d\n");
  await expect(build("guess", 5, [], { series })).rejects.toThrow("no solution");
});

test("a folder without a seed takes one for a series that needs it, and is then bound to it", async () => {
  const series = [PICKED, { name: "b", genre: "akari", size: 5, difficulty: "easy" }];
  await build("seeded", 4, [0, 1, 2]);
  await expect(build("seeded", 5, [0, 1, 2], { series })).rejects.toThrow("needs a secret seed");
  await build("seeded", 5, [0, 1, 2], { series, seed: SEED });
  expect(existsSync(at("seeded", "daily/b/2027-01-05.json"))).toBe(true);
  await build("seeded", 6, [0, 1, 2]);
  await expect(build("seeded", 6, [0, 1, 2], { series, seed: `${SEED}-2` })).rejects.toThrow("not the seed");
});
