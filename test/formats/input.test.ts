import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, it } from "vitest";
import { formatCollection } from "../../src/formats/framing.js";
import { readBytes, readInputs, readPuzzles } from "../../src/formats/input.js";
import { formatRecord } from "../../src/formats/json.js";
import { InputError } from "../../src/util/errors.js";
import { bare } from "../support/puzzles.js";
import { all, readText, RECORDS, SLITHERLINK } from "./samples.js";

const some = [RECORDS[0], { ...SLITHERLINK, id: 'é "}]\\ 😀' }, RECORDS.at(-1)];
const collection = formatCollection(some);
const lines = some.map((record) => `${JSON.stringify(record)}\n`).join("");
const utf16 = (text) => Buffer.from(text, "utf16le");
const LINK = "https://puzz.link/p?slither/3/3/21757c";

describe("writing JSON", () => {
  it("gives every genre's records back", () => {
    expect(JSON.parse(formatCollection(RECORDS))).toEqual({ formatVersion: 1, puzzles: RECORDS });
    expect(JSON.parse(formatCollection([])).puzzles).toEqual([]);
  });

  it("puts a grid's row on a line, and a loop too", () => {
    const text = formatRecord(SLITHERLINK);
    expect(text).toContain("\n      [2, 1, 2],\n      [null, 0, null],\n");
    expect(text).toContain(`\n    "loop": ${JSON.stringify(SLITHERLINK.solution.loop)}\n`);
  });

  it("does so for layers, and for a grid two cells wide", () => {
    const layers = [
      [
        [1, 2],
        [3, 4],
      ],
    ];
    const text = formatRecord({ genre: "polycubeous", size: { width: 2, height: 2, depth: 1 }, clues: { layers } });
    expect(text).toContain("[1, 2],\n        [3, 4]\n");
  });
});

describe("files as people save them", () => {
  const forms = {
    collection,
    "JSON Lines": lines,
    "a collection on one line": `${JSON.stringify({ formatVersion: 1, puzzles: some })}\n`,
    "a collection with other keys": JSON.stringify(
      { title: { puzzles: [1] }, puzzles: some, formatVersion: 1 },
      null,
      "\t",
    ),
    "a bare array": JSON.stringify(some, null, 4),
    "records one after another": some.map(formatRecord).join("\n"),
    "two files joined": `\ufeff${formatCollection(some.slice(0, 1))}\ufeff${formatCollection(some.slice(1))}`,
    "blank lines": `\n \n${lines.replaceAll("\n", "\n\n\t")}`,
    "no last line break": lines.trimEnd(),
  };
  const savings = {
    "UTF-8": (text) => text,
    "a byte order mark": (text) => `\ufeff${text}`,
    CRLF: (text) => text.replaceAll("\n", "\r\n"),
    CR: (text) => text.replaceAll("\n", "\r"),
    "UTF-16 from PowerShell": (text) => utf16(`\ufeff${text.replaceAll("\n", "\r\n")}`),
    "big-endian UTF-16": (text) => utf16(`\ufeff${text}`).swap16(),
    "UTF-16 without a mark": utf16,
  };

  it.each(Object.entries(forms))("reads %s however it is encoded and chunked", async (_, text) => {
    for (const [name, save] of Object.entries(savings)) {
      for (const chunk of [3, 65536]) expect(await readText(save(text), chunk), name).toEqual(some);
    }
  });

  it("reads links, a line each or in an array", async () => {
    const twice = [bare(SLITHERLINK), bare(SLITHERLINK)];
    expect(await readText(`# mine\r\n  ${LINK} \r\n\r\n"${LINK}"`, 5)).toEqual(twice);
    expect(await readText(JSON.stringify([LINK, LINK]))).toEqual(twice);
  });

  it("reads an empty collection as no puzzles", async () => {
    expect(await readText(formatCollection([]))).toEqual([]);
  });

  it.each([
    ["", "\n"],
    ['{"formatVersion":1,"puzzles":[', ","],
  ])("hands on puzzles before the input ends (%j)", async (head, separator) => {
    let pulled = 0;
    async function* endless() {
      yield Buffer.from(head);
      for (; ; pulled++) yield Buffer.from(JSON.stringify(SLITHERLINK) + separator);
    }
    let seen = 0;
    for await (const { value } of readBytes(endless(), "endless")) {
      expect(value).toEqual(SLITHERLINK);
      if (++seen === 50) break;
    }
    expect(pulled).toBeLessThanOrEqual(50);
  });
});

describe("refusals", () => {
  const line = JSON.stringify(SLITHERLINK);
  const deep = JSON.stringify({ ...SLITHERLINK, note: "X" }).replace('"X"', "[".repeat(5000) + "]".repeat(5000));
  it.each([
    ["an empty file", " \n", /^in\.json is empty/],
    ["a cut-off collection", collection.slice(0, -60), /^in\.json, puzzle 3 \(line \d+\).* cut off/],
    ["a collection without its end", collection.trimEnd().slice(0, -1), /^in\.json: .*cut off/],
    ["a cut-off last line", lines.slice(0, -9), /^in\.json, puzzle 3 \(line 3\).* cut off/],
    [
      "a cut-off line among others",
      `${line}\n${line.slice(0, 95)}\n${line}\n${line}\n`,
      /puzzle 2 \(line 2\).* cut off/,
    ],
    ["a missing comma", collection.replace("[2, 1, 2],", "[2, 1, 2]"), /^in\.json, puzzle 2 .*not valid JSON/],
    ["a comma too many", `[${line},]`, /puzzle 2 .*expected a value, found "]"/],
    ["single quotes", "{'genre': 'akari'}", /line 1: expected a key in double quotes/],
    ["a newer version", collection.replace(": 1,", ": 2,"), /^in\.json has formatVersion 2, .*newer puzzlemill/],
    ["a newer record", `${JSON.stringify({ ...SLITHERLINK, formatVersion: 3 })}\n`, /puzzle 1 .* formatVersion 3/],
    ["puzzles that are no list", '{"puzzles": {}}\n', /"puzzles" must be a list/],
    ["a number for a puzzle", "[4]", /puzzle 1 \(line 1\): a puzzle must be an object/],
    [
      "prose",
      `${LINK}\n\nDear \x1b[2Jreader`,
      /puzzle 2 \(line 3\): expected a puzzle as JSON, a link, .*, found "Dear {2}\[/,
    ],
    ["deep nesting on a line", `${deep}\n`, /puzzle 1 .*limit of 32/],
    ["deep nesting in a list", `[${deep}]`, /puzzle 1 .*limit of 32/],
    ["gzip", gzipSync(lines), /gzip/],
  ])("names %s", async (_, text, message) => {
    const error = await readText(text).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });

  it.each(['{"id": "', "http://", '{"a": 1'])("stops reading a record that never ends (%s)", async (start) => {
    const filler = Buffer.from(start.endsWith("1") ? `, "a": "${"x".repeat(65536)}"` : "x".repeat(65536));
    async function* endless() {
      yield Buffer.from(start);
      for (;;) yield filler;
    }
    await expect(all(readBytes(endless(), "big"))).rejects.toThrow(/^big, puzzle 1 .*limit of 8000000 characters/);
  });
});

describe("arguments", () => {
  const folder = mkdtempSync(join(tmpdir(), "puzzlemill-input-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  it("may mix files and links", async () => {
    writeFileSync(join(folder, "a.json"), lines);
    expect(await all(readPuzzles([LINK, join(folder, "a.json")]))).toEqual([bare(SLITHERLINK), ...some]);
  });

  it.each([
    ["nonogram", "5x5:2/1.1/1/1.3/4/2.2/1.1/2/2/3"],
    ["skyscrapers", "4:2/3/1/3/3/1/2/2/2/1/3/2/2/2/1/3"],
    ["skyscrapers", "towers:4:2/3/1/3/3/1/2/2/2/1/3/2/2/2/1/3"],
    ["shikaku", "2x2e0.5:2a2a"],
    ["sudoku", "4---31----42---3"],
    ["sudoku", `1${"?".repeat(80)}`],
  ])("may spell a %s as a line of a file does: %s", async (genre, line) => {
    const puzzles = await all(readPuzzles([line], { genre }));
    expect(puzzles).toEqual(await readText(line, 65536, { genre }));
    expect(puzzles).toMatchObject([{ genre }]);
  });

  it("take an empty file only when asked to", async () => {
    writeFileSync(join(folder, "empty.jsonl"), "");
    expect(await all(readInputs([join(folder, "empty.jsonl")], { allowEmpty: true }))).toEqual([]);
  });

  it("say why a file cannot be read", async () => {
    await expect(all(readInputs([join(folder, "none.json")]))).rejects.toThrow(/none\.json: there is no such file/);
    await expect(all(readInputs([folder]))).rejects.toThrow(/is a folder/);
  });
});
