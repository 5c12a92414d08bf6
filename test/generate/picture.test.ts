// A nonogram of the user's own picture.
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { afterAll, describe, expect, test } from "vitest";
import { readOutline } from "../../src/book/outline.js";
import { readPlan } from "../../src/collections/plan.js";
import { pictureNote } from "../../src/generate/picture-changes.js";
import { readPicture } from "../../src/generate/picture-rows.js";
import { generate, pictureChanges, reproduce, solve } from "../../src/index.js";
import { withPictureRead } from "../../src/node/picture.js";
import { times } from "../../src/util/arrays.js";

const folder = mkdtempSync(join(tmpdir(), "puzzlemill-picture-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const HEART = [".##.##.", "#######", "#######", ".#####.", "..###..", "...#..."];
const made = (picture, more = {}) => generate({ genre: "nonogram", picture, ...more });
const drawn = ({ solution }) => solution.shaded.map((row) => row.map((cell) => ".#"[cell]).join(""));

function file(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function png(width: number, height: number, colourAt: (row: number, col: number) => number[]): string {
  const data = Buffer.from(times(width * height, (at) => colourAt(Math.floor(at / width), at % width)).flat());
  return file("picture.png", PNG.sync.write(Object.assign(new PNG({ width, height }), { data })));
}

const rowsOf = async (picture: string, size?: string) =>
  (await withPictureRead({ genre: "nonogram", picture, size })).picture;

test("a picture that is fine is not changed, and its id alone makes it again", async () => {
  const record = await made(HEART);
  expect([drawn(record), pictureChanges(record), pictureNote(record)]).toEqual([HEART, [], undefined]);
  expect(await reproduce(record.id)).toEqual(record);
  expect(pictureNote(await made(HEART, { difficulty: "hard" }))).toMatch(/^The puzzle is easy/);
});

test("an ambiguous one is changed in as few cells as will do, which are named", async () => {
  const record = await made(["###....", "###....", "###....", ".......", ".....#.", "......#"]);
  const changes = pictureChanges(record);
  expect([changes.length, (await solve(record)).status]).toEqual([1, "unique"]);
  expect(pictureNote(record)).toContain(`r${changes[0].at[0] + 1}c${changes[0].at[1] + 1}`);
  expect(await reproduce(record.id)).toEqual(record);
});

test.each([
  ["spaces for blanks", HEART.map((row) => row.replaceAll(".", " ").trimEnd())],
  ["spaced digits", HEART.map((row) => [...row].map((cell) => Number(cell === "#")).join(" "))],
  ["a spreadsheet", HEART.map((row) => [...row].map((cell) => (cell === "#" ? "x" : "")).join(","))],
  ["a fence, and blank lines", ["", "```", ...HEART.map((row) => `  ${row}\r`), "```", ""]],
])("rows may have %s", (_, rows) => expect(readPicture(rows)).toEqual(readPicture(HEART)));

test("a text file may be in UTF-16", async () => {
  const path = file("heart.txt", Buffer.from(`\ufeff${HEART.join("\r\n")}\r\n`, "utf16le"));
  expect(drawn(await made(path))).toEqual(HEART);
});

describe("a PNG", () => {
  test.each([
    ["black on white", [0, 0, 0, 255], [255, 255, 255, 255]],
    ["two greys", [150, 150, 150, 255], [190, 190, 190, 255]],
    ["red on yellow", [220, 0, 0, 255], [255, 240, 0, 255]],
    ["a white cut-out on clear black", [255, 255, 255, 255], [0, 0, 0, 0]],
  ])("may be %s", async (_, ink, paper) => {
    const path = png(70, 60, (row, col) => (HEART[Math.floor(row / 10)][Math.floor(col / 10)] === "#" ? ink : paper));
    expect(await rowsOf(path, "7x6")).toEqual(HEART);
    expect(await rowsOf(path, "9x6")).toEqual(HEART.map((row) => `.${row}.`));
  });

  test("may have bytes after its end", async () => {
    const path = png(7, 6, (row, col) => (HEART[row][col] === "#" ? [0, 0, 0, 255] : [255, 255, 255, 255]));
    appendFileSync(path, "what a cropping tool left behind");
    expect(await rowsOf(path)).toEqual(HEART);
  });

  test("gets the longest board if it is a banner", async () => {
    const rows = await rowsOf(png(160, 16, (_, col) => [0, 0, 0, col < 80 ? 255 : 0]));
    expect([rows.length, rows[2]]).toEqual([5, "#".repeat(15) + ".".repeat(15)]);
  });

  test("keeps its thin lines, and its shape", async () => {
    const path = png(200, 100, (row, col) => (row === 55 || col === 105 ? [0, 0, 0, 255] : [255, 255, 255, 255]));
    const rows = await rowsOf(path, "20x10");
    expect(rows.filter((row) => row.includes("#")).length).toBeGreaterThanOrEqual(7);
    expect(rows[5]).toBe("#".repeat(20));
    expect((await rowsOf(path)).map((row) => row.length)).toEqual(times(11, () => 21));
  });
});

test.each([
  [() => made(["#.#..", "#?#.."]), 'Line 2 of the picture holds "?"'],
  [() => made(["#.#..", "#.#."]), "has 4 cells, but the first has 5"],
  [() => made(times(5, () => ".....")), "no shaded cell"],
  [() => made(HEART, { genre: "tents" }), "does not take --picture"],
  [() => made(file("photo.jpg", Buffer.from([0xff, 0xd8, 0xff]))), "Save the picture as a PNG"],
  [() => made(file("cut.png", Buffer.from("\x89PNG\r\n\x1a\n", "latin1"))), "damaged PNG"],
  [() => made(png(9, 9, () => [9, 9, 9, 255])), "all one tone"],
])("is refused: %#, %s", (call, message) => expect(call()).rejects.toThrow(message));

test("a plan and a book find it beside themselves, and a large one makes a file name that fits", async () => {
  file("large.txt", times(30, (row) => "#".repeat(row + 1).padEnd(30, ".")).join("\n"));
  const request = { genre: "nonogram", picture: "large.txt", count: 1 };
  const [planned] = await readPlan(file("plan.json", JSON.stringify({ seed: "a", collections: [request] })));
  const { chapters } = await readOutline({ title: "Pictures", seed: "a", chapters: [request] }, folder);
  expect(planned.file.length).toBeLessThan(220);
  expect([planned, chapters[0]].map(({ series }) => series.requirements.picture.length)).toEqual([465, 465]);
});
