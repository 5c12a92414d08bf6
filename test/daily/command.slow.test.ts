import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { previewPng } from "../../src/render/preview.js";
import { until, workspace } from "../support/command.js";
import { firstOf, foggy } from "../support/puzzles.js";
import { filesIn, recordsIn } from "./files.js";
import { SCHEDULE, SEED } from "./support.js";

const { run, start, path, read } = workspace();
const write = (name, value) => writeFileSync(path(name), JSON.stringify(value));
write("schedule.json", { ...SCHEDULE, seed: SEED });
const site = (options) => `site --schedule schedule.json ${options}`;

test("a build that was killed, on two workers, ends with the bytes of a whole one on one", async () => {
  const whole = await run(site("--today 2027-01-07 --out whole --workers 1"));
  expect(whole).toMatchObject({ code: 0, stdout: "", stderr: expect.stringContaining("made 7 puzzles") });
  const { child, done } = start(site("--today 2027-01-07 --out killed --workers 2"));
  await until(() => existsSync(path("killed/daily/lights/2027-01-05.json")));
  child.kill("SIGKILL");
  expect((await done).signal).toBe("SIGKILL");
  const { code, stderr } = await run(site("--today 2027-01-07 --out killed --workers 2"));
  expect([code, Number(/kept (\d+)/.exec(stderr)[1]) >= 4]).toEqual([0, true]);
  expect(filesIn(path("killed"))).toEqual(filesIn(path("whole")));
});

test("reveal gives an id that reproduces the day, after its series has left the schedule", async () => {
  const day = JSON.parse(read("whole/daily/lights/2027-01-05.json"));
  write("edited.json", { ...SCHEDULE, seed: SEED, series: [SCHEDULE.series[0]] });
  const real = (await run(`reveal ${day.id} whole --schedule edited.json`)).stdout.trim();
  expect(JSON.parse((await run(`reproduce ${real}`)).stdout)).toEqual({ ...day, id: real });
  write("other.json", { ...SCHEDULE, seed: "another" });
  const wrong = await run(`reveal ${day.id} whole --schedule other.json`);
  expect(wrong).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("another seed") });
});

test("without --today, the date is that of the schedule's time zone", async () => {
  // These two are 25 hours apart, so they never share a date.
  for (const [timeZone, hours] of [
    ["Pacific/Kiritimati", 14],
    ["Pacific/Pago_Pago", -11],
  ]) {
    const date = () => new Date(Date.now() + hours * 3_600_000).toJSON().slice(0, 10);
    const first = date();
    write("zone.json", { start: first, timeZone, seed: SEED, series: [{ name: "a", genre: "akari", size: 5 }] });
    expect((await run(`site --schedule zone.json --out zone${hours} --workers 1`)).code).toBe(0);
    expect([first, date()]).toContain(
      Object.keys(recordsIn(path(`zone${hours}`)))
        .at(-1)
        .slice(-15, -5),
    );
  }
});

test("a request that cannot be met exits 1 with advice, and the other series is published", async () => {
  const series = [{ name: "none", genre: "sudoku", size: 4, difficulty: "expert" }, SCHEDULE.series[1]];
  write("unmet.json", { ...SCHEDULE, seed: SEED, series });
  const { code, stderr } = await run("site --schedule unmet.json --today 2027-01-05 --out unmet --workers 1");
  expect([code, stderr.match(/has no puzzle for .*Try a larger size/g).length]).toEqual([1, 1]);
  expect(JSON.parse(read("unmet/feed.json")).puzzles.map(({ series }) => series)).toEqual(["lights", "lights"]);
});

test("an ordinary site's pages and feed entries outlive a schedule in its folder", async () => {
  write("old.json", { ...firstOf("hitori"), id: "hitori.test" });
  await run("site old.json --trust --no-hide-ids --out moved --workers 1");
  const [page, [entry]] = [read("moved/puzzles/hitori.test.html"), JSON.parse(read("moved/feed.json")).puzzles];
  expect((await run(site("--today 2027-01-04 --out moved --workers 1"))).code).toBe(0);
  const { puzzles } = JSON.parse(read("moved/feed.json"));
  expect([read(`moved/${entry.page}`), puzzles[0], puzzles.length]).toEqual([page, entry, 3]);
  expect((await run("site old.json --trust --out moved --workers 1")).stderr).toContain(
    "holds the site of a --schedule",
  );
});

test("a site before its start says why it is empty, and reveal says what folder it needs", async () => {
  expect((await run(site("--today 2027-01-03 --out early"))).stderr).toContain("starts on 2027-01-04");
  const { code, stderr } = await run("reveal akari-0123456789abcdef early/assets");
  expect([code, stderr]).toEqual([2, expect.stringContaining("has no sealed-ids.txt")]);
});

test("a live folder takes a later day or another seed only when told, and the manual's recipe brings it back", async () => {
  const date = (days) => new Date(Date.now() + days * 86_400_000).toJSON().slice(0, 10);
  const [today, later] = [date(0), date(3)];
  const live = { start: date(-1), seed: SEED, series: [{ name: "a", genre: "akari", size: 5 }] };
  const build = (options) => run(`site --schedule live.json --out public --workers 1 ${options}`);
  write("live.json", live);
  await build(`--today ${today}`);
  const before = filesIn(path("public"));
  expect(await build(`--today ${later} --force`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--allow-future"),
  });
  expect((await build(`--today ${later} --allow-future`)).code).toBe(0);
  expect(await build("--quiet")).toMatchObject({ code: 2, stderr: expect.stringContaining("has run ahead") });
  const [recipe] = /^find public.*/m.exec(readFileSync("docs/daily.md", "utf8"));
  execSync(recipe.replace("2027-01-31", today), { cwd: path(".") });
  expect((await build(`--today ${today}`)).code).toBe(0);
  expect(filesIn(path("public"))).toEqual(before);

  write("live.json", { ...live, seed: "another-seed-that-is-long-enough" });
  expect([(await build("--force")).code, (await build("--new-seed")).code]).toEqual([2, 0]);
});

test.each([
  ["site old.json --new-seed --out none", "goes with --schedule"],
  ["site --out none", "Name the puzzles"],
  ["site old.json --today 2027-01-04 --out none", "goes with --schedule"],
  [site("old.json --out none"), "not from both"],
  [site("--daily 2027-01-04 --out none"), "--daily does not go with"],
  [site("--today tomorrow --out none"), "--today needs a date"],
])("%s is bad usage", async (command, words) => {
  expect(await run(command)).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  expect(existsSync(path("none"))).toBe(false);
});

test("a preview is 1200 by 630, and changes with a lit clue but not with a fogged one or the solution", async () => {
  const withClue = (row) => {
    const puzzle = structuredClone(foggy());
    puzzle.clues.cells[row][puzzle.clues.cells[row].indexOf(null)] = 1;
    return puzzle;
  };
  const words = { site: "<A & B>", heading: "数独", lines: ["x".repeat(200)] };
  const puzzles = [foggy(), { ...foggy(), solution: undefined }, withClue(5), withClue(0)];
  const [picture, ...others] = await Promise.all(puzzles.map((puzzle) => previewPng(puzzle, words)));
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(others.map((other) => other.equals(picture))).toEqual([true, true, false]);
});
