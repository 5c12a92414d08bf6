import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { puzzleKey } from "../../src/analyse/puzzle-key.js";
import { readSealedIds } from "../../src/daily/sealed-ids.js";
import { publicId } from "../../src/formats/public-id.js";
import { Inline } from "../../src/node/runner.js";
import { workspace } from "../support/command.js";
import { slowTest } from "../support/effort.js";
import { filesIn, recordsIn } from "./files.js";
import { builder, SCHEDULE, SEED } from "./support.js";

const { folder } = workspace();
const runner = new Inline();
const { read, build } = builder(folder, runner);
const at = (...path) => join(folder, ...path);
const copy = (name) => cpSync(at("week"), at(name), { recursive: true });
const day = (number) => `2027-01-${String(number).padStart(2, "0")}`;
const only = (series) => ({ ...SCHEDULE, series: [{ name: "a", difficulty: "easy", ...series }] });
let week;

beforeAll(async () => {
  await build("week", day(10));
  week = filesIn(at("week"));
});

async function realIds(name, seed = SEED) {
  const { secret } = await read(SCHEDULE, seed);
  return new Map((await readSealedIds(at(name))).map(([id, sealed]) => [id, secret.open(sealed)]));
}

test("each day has the puzzle that its weekday asks for, and a day off has none", () => {
  const facts = Object.entries(recordsIn(at("week"))).map(([name, text]) => {
    const { genre, size, difficulty } = JSON.parse(text);
    return `${name.slice(-7, -5)} ${genre} ${size.width} ${difficulty.level}`;
  });
  expect(facts).toEqual([
    ...["04", "05", "06", "07", "08", "09", "10"].map((date) => `${date} sudoku ${date === "09" ? 4 : 6} easy`),
    ...["04", "05", "07", "08", "09", "10"].map((date) => `${date} akari 6 ${date === "05" ? "medium" : "easy"}`),
  ]);
  const links = (date) => week[`daily/lights/${date}.html`].match(/[\d-]+(?=\.html" rel=)/g);
  expect([4, 5, 7, 10].map(day).map(links)).toEqual([[5], [4, 7], [5, 8], [9]].map((each) => each.map(day)));
});

test("a seed gives the same days in every version", () => {
  const ids = JSON.parse(week["feed.json"]).puzzles.map(({ id }) => id);
  expect([ids[0], ids[1], ids.at(-1)]).toEqual([
    "sudoku-82ee067bd6153f0f",
    "akari-fcbf5e199832f4c2",
    "akari-31be64df62074be9",
  ]);
});

slowTest("day by day gives the bytes of one build, and makes each puzzle once", async () => {
  const made = [];
  for (const date of [3, 4, 5, 6, 6, 9, 10]) made.push((await build("daily", day(date))).done.makeDay.length);
  expect(made).toEqual([0, 2, 2, 1, 0, 6, 2]);
  expect(filesIn(at("daily"))).toEqual(week);
});

test("the next day rewrites only yesterday's page", async () => {
  copy("next");
  const inodes = () => Object.keys(week).map((name) => statSync(at("next", name)).ino);
  const before = inodes();
  await build("next", day(11));
  const changed = Object.keys(week).filter(
    (name, place) => inodes()[place] !== before[place] && /^(daily|assets)\//.test(name),
  );
  expect(changed).toEqual([`daily/digits/${day(10)}.html`, `daily/lights/${day(10)}.html`]);
});

test("nothing in a site holds the seed, a real id or a later day", async () => {
  await build("early", day(7), { pictures: true });
  const files = filesIn(at("early"));
  const everything = JSON.stringify(Object.keys(files)) + Object.values(files).join("");
  const ids = [...(await realIds("week")).values()];
  const later = Object.entries(recordsIn(at("week"))).filter(([name]) => !(name in files));
  const almanac = JSON.parse(week["days.json"]).series.flatMap(({ days }) => days.filter(([date]) => date > day(7)));
  expect([ids.length, later.length, almanac.length]).toEqual([13, 6, 6]);
  const secrets = [
    ...["utf8", "hex", "base64url"].map((encoding) => Buffer.from(SEED).toString(encoding)),
    ...ids.flatMap((id) => [id.split(".").at(-2), id.split(".").slice(0, 3).join(".")]),
    ...later.map(([, text]) => JSON.parse(text)).flatMap(({ id, clues }) => [id, JSON.stringify(clues)]),
    ...almanac.flatMap(([date, , fingerprint]) => [date, fingerprint]),
  ];
  expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
  expect(everything).toContain(JSON.stringify(JSON.parse(week[`daily/digits/${day(7)}.json`]).clues));
  expect((await build("early", day(7), { pictures: true })).done.previewDay).toEqual([]);
});

test("published days outlive a new seed, a new request, a new title and the end of their series", async () => {
  copy("edited");
  const schedule = { ...only({ name: "digits", genre: "hitori", size: 5 }), title: "Renamed", start: day(9) };
  const { made, warnings } = await build("edited", day(11), {
    schedule,
    seed: "another-seed-that-is-long-enough",
    newSeed: true,
  });
  expect([made, warnings[0]]).toEqual([1, expect.stringContaining("Keep the old one")]);
  expect(recordsIn(at("edited"))).toEqual({
    ...recordsIn(at("week")),
    [`daily/digits/${day(11)}.json`]: expect.stringContaining('"hitori"'),
  });
  const files = filesIn(at("edited"));
  expect(JSON.parse(files["feed.json"]).puzzles).toHaveLength(14);
  expect(files[`daily/lights/${day(4)}.html`]).toMatch(/<title>Light up, Monday 4 January 2027 .* Renamed</);
  expect(files["index.html"]).toMatch(/Earlier series[^]*calendar\/lights.html/);
  expect([...(await realIds("edited"))].filter(([, real]) => real)).toEqual([...(await realIds("week"))]);
});

test("a new language renews the pages around the same days, and English brings the old ones back", async () => {
  copy("german");
  await build("german", day(10), { schedule: { ...SCHEDULE, language: "de" } });
  expect(recordsIn(at("german"))).toEqual(recordsIn(at("week")));
  expect(filesIn(at("german"))[`daily/lights/${day(4)}.html`]).toMatch(/<title>Light up, Montag, 4. Januar 2027 /);
  expect(filesIn(at("german"))[`daily/lights/${day(4)}.html`]).toContain("<span>Montag,</span> 4. Januar 2027");
  await build("german", day(10));
  const pages = Object.keys(week).filter((name) => /\.(html|xml)$/.test(name));
  expect(filesIn(at("german"))).toMatchObject(Object.fromEntries(pages.map((name) => [name, week[name]])));
});

test("a series does not depend on the others, or on its start", async () => {
  await build("alone", day(8), { schedule: { ...SCHEDULE, series: [{ ...SCHEDULE.series[1], start: day(7) }] } });
  const names = [7, 8].map((date) => `daily/lights/${day(date)}.json`);
  expect(recordsIn(at("alone"))).toEqual(Object.fromEntries(names.map((name) => [name, week[name]])));
});

test("an excluded puzzle is skipped", async () => {
  const name = `daily/digits/${day(4)}.json`;
  await build("excluding", day(4), { schedule: { ...SCHEDULE, exclude: [`week/${name}`] } });
  const { clues } = JSON.parse(recordsIn(at("excluding"))[name]);
  expect(clues).not.toEqual(JSON.parse(week[name]).clues);
});

test("an aborted build keeps its days, and the next one finishes the same site", async () => {
  const stop = new AbortController();
  const onProgress = (made) => made === 5 && stop.abort(new Error("Stopped."));
  await expect(build("stopped", day(10), { signal: stop.signal, onProgress })).rejects.toThrow("Stopped.");
  // What a kill at a worse moment leaves.
  writeFileSync(at("stopped", "sealed-ids.txt"), "akari-0123456789abcdef half", { flag: "a" });
  writeFileSync(at("stopped", "daily", "digits", `.puzzlemill-${crypto.randomUUID()}.tmp`), "{");
  expect(await build("stopped", day(10))).toMatchObject({ kept: 5, made: 8 });
  expect(filesIn(at("stopped"))).toEqual(week);
});

describe("a build changes nothing, and says why,", () => {
  const record = `daily/digits/${day(5)}.json`;
  const earlierSite = (out) => {
    mkdirSync(join(out, "puzzles"));
    writeFileSync(join(out, "puzzles", `akari.r1.6x6.easy.${SEED}.0.html`), "");
  };
  test.each([
    ["for an earlier day", 9, () => {}, "holds days up to 2027-01-10"],
    ["if a record is damaged", 11, (out) => writeFileSync(join(out, record), "{"), `${record} is not a sound`],
    ["if the front page is the owner's", 11, (out) => writeFileSync(join(out, "index.html"), "mine"), "--force"],
    ["if the sitemap is", 11, (out) => writeFileSync(join(out, "sitemap.xml"), "<urlset/>"), "sitemap.xml was edited"],
    ["if a script is", 11, (out) => writeFileSync(join(out, "assets/daily.js"), "mine"), "daily.js was edited"],
    ["if the sealed ids are", 11, (out) => writeFileSync(join(out, "sealed-ids.txt"), "mine"), "txt is not from"],
    ["if the ledger is damaged", 11, (out) => writeFileSync(join(out, "daily-ledger.json"), "{}"), "is damaged"],
    [
      "if a file in it holds the seed",
      11,
      (out) => writeFileSync(join(out, ".env"), `S=${SEED}\n`),
      ".env holds the seed",
    ],
    ["if an earlier site shows the seed", 11, earlierSite, "Choose a new seed"],
  ])("%s", async (_, date, spoil, words) => {
    rmSync(at("refused"), { recursive: true, force: true });
    copy("refused");
    spoil(at("refused"));
    const before = filesIn(at("refused"));
    await expect(build("refused", day(date))).rejects.toMatchObject({
      exitCode: 2,
      message: expect.stringContaining(words),
    });
    expect(filesIn(at("refused"))).toEqual(before);
  });

  test("if the folder holds the schedule with its seed", async () => {
    await expect(build(".", day(4), { schedule: { ...SCHEDULE, seed: SEED } })).rejects.toThrow("would be published");
  });
});

test.each([
  ["its list", (name, text) => (name === "puzzlemill-files.txt" ? null : text)],
  ["its line ends", (_, text) => text.replaceAll("\n", "\r\n")],
])("a folder that has lost %s goes on", async (name, change) => {
  copy(name);
  for (const [file, text] of Object.entries(week)) {
    if (change(file, text) === null) rmSync(at(name, file));
    else writeFileSync(at(name, file), change(file, text), "latin1");
  }
  copy(`${name} whole`);
  for (const out of [name, `${name} whole`]) await build(out, day(11));
  const [damaged, whole] = [name, `${name} whole`].map((out) => filesIn(at(out))["puzzlemill-files.txt"]);
  expect(damaged.split("\n").length).toBeGreaterThan(20);
  expect(damaged).toBe(whole);
});

test("a released folder is taken over, and a picture is renewed unless it is edited", async () => {
  const released = "test/fixtures/released";
  cpSync(`${released}/daily-2047dd7`, at("released"), { recursive: true });
  const before = filesIn(at("released"));
  const schedule = JSON.parse(readFileSync(`${released}/schedule.json`, "utf8"));
  const rebuild = (title) =>
    build("released", "2026-12-01", { schedule: { ...schedule, title }, seed: schedule.seed, pictures: true });
  const [record, picture] = ["json", "png"].map((type) => `daily/mini/2026-12-01.${type}`);
  expect(await rebuild("One")).toMatchObject({ kept: 1, done: { previewDay: { length: 1 } } });
  const after = filesIn(at("released"));
  expect([after[record], after["sealed-ids.txt"]]).toEqual([before[record], before["sealed-ids.txt"]]);
  writeFileSync(at("released", picture), "mine", { flag: "a" });
  await rebuild("Two");
  expect(filesIn(at("released"))[picture]).toBe(`${after[picture]}mine`);
});

test("force replaces the owner's page", async () => {
  copy("forced");
  writeFileSync(at("forced", "index.html"), "mine");
  await build("forced", day(10), { force: true });
  expect(filesIn(at("forced"))).toEqual(week);
});

test("a day that runs out of time is named without its id, and the others are published", async () => {
  const { secret } = await read(SCHEDULE);
  const slow = secret.seedOf("digits", day(5));
  const run = (task, [item]) =>
    item.seed === slow
      ? { outcomes: [{ failure: { kind: "timeout", message: "too slow" } }], time: 1 }
      : runner.run(task, [item]);
  const { made, faults } = await build("slow", day(10), { via: { slots: 1, batchTime: 50, run } });
  expect([made, faults]).toEqual([12, [expect.stringMatching(/"digits" has no puzzle for 2027-01-05.*too slow/)]]);
  expect(faults[0]).not.toContain(slow);
  await build("slow", day(10));
  expect(filesIn(at("slow"))).toEqual(week);
});

slowTest(
  "a mirrored copy is a repeat, and a series that runs out ends with advice while the others go on",
  async () => {
    // A generator that knows three puzzles, each in two mirror images.
    const stock = [4, 5, 6].map((date) => JSON.parse(week[`daily/digits/${day(date)}.json`]));
    const mirror = (part) => Object.fromEntries(Object.entries(part).map(([key, rows]) => [key, rows.toReversed()]));
    stock.push(...stock.map((each) => ({ ...each, clues: mirror(each.clues), solution: mirror(each.solution) })));
    function run(task, [item]) {
      if (item.genre !== "sudoku") return runner.run(task, [item]);
      const record = stock[(parseInt(item.seed.slice(0, 4), 16) + item.index) % stock.length];
      return { outcomes: [{ value: { record, key: puzzleKey(record) } }], time: 1 };
    }
    const options = { via: { slots: 2, batchTime: 50, run } };
    const { faults } = await build("tiny", day(10), options);
    expect(faults[0]).toMatch(
      /"digits" has no puzzle for 2027-01-07.*ran out of distinct puzzles after 3.*larger size/,
    );
    const ids = Object.values(recordsIn(at("tiny"))).map((text) => JSON.parse(text).id);
    const originals = ids.slice(0, 3).map((id) => stock.findIndex((each) => publicId(each) === id) % 3);
    expect([ids.length, originals.sort()]).toEqual([3 + 6, [0, 1, 2]]);
    for (const date of [5, 8, 10]) await build("tiny-daily", day(date), options);
    expect(filesIn(at("tiny-daily"))).toEqual(filesIn(at("tiny")));
  },
);

test("feeds and the sitemap lead to every day, and date it by the schedule's midnight", async () => {
  const schedule = { ...only({ genre: "akari", size: 5 }), start: "2027-03-28" };
  await build("summer", "2027-03-29", { schedule });
  const files = filesIn(at("summer"));
  const pages = ["daily/a/2027-03-28.html", "daily/a/2027-03-29.html"];
  const addresses = pages.map((page) => `https://example.org/puzzles/${page}`).reverse();
  expect(files["feed.xml"].match(/(?<=<published>)[^<]+/g)).toEqual(["2027-03-28T23:00:00Z", "2027-03-28T00:00:00Z"]);
  for (const name of ["feed.xml", "sitemap.xml"])
    expect(files[name].match(/https[^"<]+daily[^"<]+/g)).toEqual(addresses);
  const { feedVersion, puzzles } = JSON.parse(files["feed.json"]);
  expect([feedVersion, puzzles.map(({ page }) => page)]).toEqual([1, pages]);
  const { id, difficulty } = JSON.parse(readFileSync(at("summer", puzzles[1].data), "utf8"));
  expect(puzzles[1]).toMatchObject({ id, series: "a", date: "2027-03-29", level: "easy", score: difficulty.score });
});
