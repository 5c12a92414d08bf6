import { appendFileSync, cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { streakOf } from "../../src/daily/almanac.js";
import { Inline } from "../../src/node/runner.js";
import { workspace } from "../support/command.js";
import { firstFew, slowTest } from "../support/effort.js";
import { filesIn, recordsIn } from "./files.js";
import { builder, SEED } from "./support.js";

const { folder } = workspace();
const runner = new Inline();
const site = builder(folder, runner);
afterEach(() => vi.restoreAllMocks());

const OTHER = "another-seed-that-is-long-enough";
const at = (...path) => join(folder, ...path);
const day = (number) => `2027-01-${String(number).padStart(2, "0")}`;
// The 4th is a Monday, and "a" has Wednesdays off.
const FULL = { name: "a", genre: "akari", size: 5, difficulty: "easy" };
const A = { ...FULL, week: [{}, {}, null, {}, {}, {}, {}] };
const B = { ...FULL, name: "b" };
const build = (name, date, { series = [A], start = day(4), ...rest } = {}) =>
  site.build(name, day(date), { schedule: { start, series }, ...rest });
const daysOf = (name, series = "a") =>
  Object.keys(recordsIn(at(name))).flatMap((file) => (file.includes(`/${series}/`) ? Number(file.slice(-7, -5)) : []));
const seriesOf = (name) => JSON.parse(readFileSync(at(name, "days.json"), "utf8")).series[0];

/** Options under which one day of a series runs out of time. */
async function failing(name, date) {
  const seed = (await site.read({ start: day(4), series: [A] })).secret.seedOf(name, day(date));
  const failed = { outcomes: [{ failure: { kind: "timeout", message: "too slow" } }], time: 1 };
  const run = (task, [item]) => (item.seed === seed ? failed : runner.run(task, [item]));
  return { via: { slots: 1, batchTime: 50, run } };
}

async function expectRefusal(name, date, options, words) {
  const before = filesIn(at(name));
  await expect(build(name, date, options)).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(words),
  });
  expect(filesIn(at(name))).toEqual(before);
}

describe("past days", () => {
  test.each(
    firstFew(2, [
      ["a filled day off", { series: [FULL] }, [4, 5, 7, 8, 9], []],
      ["an earlier start", { start: day(1) }, [4, 5, 7, 8, 9], []],
      ["a new series", { series: [A, B] }, [4, 5, 7, 8, 9], [8, 9]],
      ["a new series with an archive", { series: [A, { ...B, start: day(6) }] }, [4, 5, 7, 8, 9], [6, 7, 8, 9]],
      ["an archive and a filled day off", { series: [{ ...FULL, start: day(2) }] }, [2, 3, 4, 5, 7, 8, 9], []],
    ]),
  )("a streak outlives %s", async (name, edit, a, b) => {
    await build(name, 7);
    const published = new Set(seriesOf(name).days.map(([, , print]) => print));
    await build(name, 8, edit);
    await build(name, 9, edit);
    expect([daysOf(name), daysOf(name, "b")]).toEqual([a, b]);
    const { days } = seriesOf(name);
    const solved = [...published, ...days.slice(-2).map(([, , print]) => print)];
    expect(streakOf({ days }, (print) => (solved.includes(print) ? "solved" : "new"))).toBe(5);
  });

  test("missed nights are made as they were scheduled, and a filled day off comes next week", async () => {
    await build("missed", 4);
    await build("missed", 8, { series: [FULL] });
    expect(daysOf("missed")).toEqual([4, 5, 7, 8]);
    await build("missed", 14, { series: [FULL] });
    expect(daysOf("missed").slice(4)).toEqual([9, 10, 11, 12, 13, 14]);
  });

  test("a series that comes back leaves its gap, but gets a deleted record again", async () => {
    const series = [{ ...FULL, start: day(4) }];
    await build("back", 5, { series });
    await build("back", 6, { series: [B] });
    rmSync(at("back", `daily/a/${day(5)}.json`));
    await build("back", 8, { series });
    expect(daysOf("back")).toEqual([4, 5, 8]);
  });

  test("the edited calendar of a series that has left stops a build before it writes", async () => {
    await build("left", 4, { series: [A, B] });
    appendFileSync(at("left", "calendar/b.html"), "mine");
    await expectRefusal("left", 5, {}, /b\.html was edited/);
  });

  slowTest("a series that is yet to begin is kept secret, and catches up", async () => {
    const series = [A, { ...B, name: "surprise", start: day(6) }];
    await build("later", 4, { series });
    expect(JSON.stringify(filesIn(at("later")))).not.toMatch(/surprise|2027-01-06/);
    await build("later", 7, { series });
    await build("later-at-once", 7, { series });
    expect(filesIn(at("later"))).toEqual(filesIn(at("later-at-once")));
  });

  slowTest("a new series' failed first day is retried, and an interrupted archive goes on", async () => {
    await build("owed", 5);
    await build("owed", 6, { series: [A, B], ...(await failing("b", 6)) });
    const stop = new AbortController();
    const onProgress = (made) => made === 1 && stop.abort(new Error("Stopped."));
    const series = [{ ...A, start: day(1) }, B];
    await expect(build("owed", 7, { series, signal: stop.signal, onProgress })).rejects.toThrow("Stopped.");
    await build("owed", 8, { series });
    expect([daysOf("owed"), daysOf("owed", "b")]).toEqual([
      [1, 2, 3, 4, 5, 7, 8],
      [6, 7, 8],
    ]);
  });
});

describe("the seed", () => {
  test("changes only when that is meant, which is said once, even on a day that makes nothing", async () => {
    await build("seed", 4);
    await expectRefusal("seed", 5, { seed: OTHER, force: true }, /not the seed.*--new-seed/);
    await expectRefusal("seed", 5, { seed: "1", newSeed: true }, /fewer than 20.*randomUUID/);
    expect((await build("seed", 4, { seed: OTHER, newSeed: true })).made).toBe(0);
    expect((await build("seed", 5, { seed: OTHER })).made).toBe(1);
    await expectRefusal("seed", 7, { seed: SEED }, /not the seed/);
  });

  test("is free until a day is out, but not short", async () => {
    await expectRefusal("free", 4, { seed: "1" }, /fewer than 20.*randomUUID/);
    expect(existsSync(at("free"))).toBe(false);
    await build("free", 3);
    await expectRefusal("free", 4, { seed: "1" }, /fewer than 20/);
    expect((await build("free", 4, { seed: OTHER })).made).toBe(1);
  });
});

describe("a folder of the second release", () => {
  // Its 4th was made with SEED, and its 7th and 8th with "short". It lacks the 5th, as after a failure.
  function restore(name) {
    cpSync("test/fixtures/daily-changed-seed", at(name), { recursive: true });
    return recordsIn(at(name));
  }

  test("goes on with its last seed, short as it is, retries its failed day, and fills no day off", async () => {
    const records = restore("old");
    await expectRefusal("old", 9, { seed: SEED }, /not the seed/);
    const { warnings } = await build("old", 10, { seed: "short", series: [FULL, B], start: day(1) });
    expect(warnings[0]).toContain("fewer than 20");
    expect([daysOf("old"), daysOf("old", "b")]).toEqual([[4, 5, 7, 8, 9, 10], [10]]);
    expect(recordsIn(at("old"))).toMatchObject(records);
    expect((await build("old", 11, { seed: "short" })).made).toBe(1);
  });

  test("takes no seed on trust if its sealed ids are lost", async () => {
    restore("unsealed");
    rmSync(at("unsealed", "sealed-ids.txt"));
    await expectRefusal("unsealed", 9, {}, /shows its seed.*--new-seed/);
  });
});

describe("a day that has not come", () => {
  const setClock = (date) => vi.spyOn(Date, "now").mockReturnValue(Date.parse(`${day(date)}T12:00Z`));
  const plain = { allowFuture: false };

  test("may be tried in an empty folder, or in one without readers", async () => {
    setClock(3);
    for (const date of [4, 5]) expect((await build("spare", date, plain)).made).toBe(1);
    setClock(4);
    expect((await build("spare", 5, plain)).kept).toBe(2);
    await expectRefusal("spare", 7, { ...plain, force: true }, /2027-01-07 has not come.*--allow-future/);
    expect((await build("empty", 7, plain)).made).toBe(3);
  });

  test("leaves no trace once its files are deleted, as the refusal says", async () => {
    const series = [A, { ...B, start: day(7) }];
    await build("ahead", 5, { series });
    const before = filesIn(at("ahead"));
    await build("ahead", 7, { series });
    for (const type of ["json", "html"]) {
      await expectRefusal("ahead", 5, { series }, /delete every file .* dated after 2027-01-05/);
      for (const name of ["a", "b"]) rmSync(at("ahead", `daily/${name}/${day(7)}.${type}`));
    }
    await build("ahead", 5, { series });
    expect(filesIn(at("ahead"))).toEqual(before);
  });
});
