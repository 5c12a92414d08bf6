import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { decodeText } from "../../src/formats/decode.js";
import { readJsonFile } from "../../src/node/small-file.js";
import { all } from "./samples.js";

/** Where Windows-1252 differs from Latin-1, from Unicode's table of it. */
const HIGH = { "€": 0x80, "„": 0x84, "…": 0x85, Œ: 0x8c, "’": 0x92, "“": 0x93, "”": 0x94, "–": 0x96, "—": 0x97 };
const SAVINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows-1252": (text) => Buffer.from([...text].map((char) => HIGH[char] ?? char.charCodeAt(0))),
};
const TITLES = [
  ...["é", "Café", "Año", "Più", "Ação", "Þraut", "Œuvre", "Smørrebrød", "L’été…", "„Spaß“", "“Best” – 5 € — new"],
  "The best of the puzzles in the world for the whole of the family and the friends of the café",
];

async function decoded(bytes, size) {
  const count = Math.ceil(bytes.length / size);
  const chunks = Array.from({ length: count }, (_, index) => bytes.subarray(index * size, (index + 1) * size));
  return (await all(decodeText(chunks, "a file"))).join("");
}

it.each(Object.entries(SAVINGS))("reads short titles in %s, wherever a chunk ends", async (_, save) => {
  for (const title of TITLES) {
    for (const text of [title, `{"title": "${title}"}\r\n`, `${" ".repeat(63)}${title}\n`]) {
      for (const size of [1, 64, 65536]) expect(await decoded(save(text), size)).toBe(text);
    }
  }
});

it.each(["数独 😀", "Судоку", "BMW Rätsel", '<?xml version="1.0" encoding="windows-1252"?>é', "é\x1a", "\x1b[2J"])(
  "takes valid UTF-8 for nothing else: %j",
  async (text) => {
    for (const size of [1, 65536]) expect(await decoded(Buffer.from(text), size)).toBe(text);
  },
);

it.each(Object.entries(SAVINGS))("is not misled by the ASCII around an accent in %s", async (_, save) => {
  const texts = ["BMW Rätsel", "MZ Rätsel", "ID3 é", "Rätsel\r\n\x1a", "\x1b[2Jé", "abcd\0 é", "# coding: utf-8\né"];
  for (const text of texts) expect(await decoded(save(text), 65536)).toBe(text);
});

it("reads a few digits of UTF-16 without a mark, in both byte orders", async () => {
  const bytes = Buffer.from("1..4...........2\n", "utf16le");
  for (const size of [1, 65536]) {
    for (const each of [bytes, Buffer.from(bytes).swap16()])
      expect(await decoded(each, size)).toBe("1..4...........2\n");
  }
});

it.each(["UTF-8", "Windows-1252"])("reads %s whose first accent comes after megabytes", async (name) => {
  const start = Buffer.alloc(2 ** 21 - 1, "0123456789\n");
  const bytes = Buffer.concat([start, SAVINGS[name]("é – 5 €\n")]);
  for (const size of [65536, bytes.length]) expect((await decoded(bytes, size)).slice(start.length)).toBe("é – 5 €\n");
});

it.each(Object.entries(SAVINGS))("hands on a line of %s before the next one comes", async (_, save) => {
  for (const line of ["# é\n", "2:1_2_3_4b1_2_2c4_3a1\n"]) {
    async function* pipe() {
      yield save(line);
      throw new Error("The next line was waited for.");
    }
    expect((await decodeText(pipe(), "a pipe").next()).value).toBe(line);
  }
});

it.each(["book", "schedule"])("reads the title of a %s that Notepad saved", async (kind) => {
  const path = (ending) => fileURLToPath(new URL(`../fixtures/brought/${kind}-1252.${ending}`, import.meta.url));
  const [, title] = /"(.*?)"/.exec(readFileSync(path("expected.txt"), "utf8"));
  expect(await readJsonFile(path("json"), kind, 1000)).toMatchObject({ title });
});

it.each([
  ["PK\x03\x04", "a zip archive"],
  ["%PDF-1.3\n", "a PDF"],
  ["\x89PNG\r\n", "a PNG"],
  ["\xff\xfe\0\0{\0\0\0", "UTF-32"],
])("names a file that begins %j", async (start, kind) => {
  await expect(decoded(Buffer.from(start, "latin1"), 1)).rejects.toThrow(kind);
});
