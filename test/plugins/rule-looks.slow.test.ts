import { expect, test } from "vitest";
import { boardParagraphs, boardTextOf } from "../../src/dataset/board-text.js";
import { rulesFor, titleOf } from "../../src/formats/caption.js";
import { makeLink } from "../../src/formats/links.js";
import { withoutProviso } from "../../src/formats/proviso.js";
import { readLink } from "../../src/formats/text/address.js";
import { writeText } from "../../src/formats/text/write.js";
import { genreOf } from "../../src/genres/index.js";
import { loadPlugin } from "../../src/index.js";
import { sampleDrawing } from "../../src/render/sample.js";
import { gridOf } from "../../src/util/arrays.js";
import { variantOf } from "../genres/variant-mixes.js";
import { workspace } from "../support/command.js";
import { put } from "./support.js";

const { path } = workspace();
const PLUGIN = `
import { distinct, draw, places, sudokuRule } from "puzzlemill/kit";
const line = { at: places.line(), means: ({ cells }) => distinct(cells) };
export default [
  sudokuRule({ id: "x-plain-line", rule: "No digit comes twice on this line.", ...line }),
  sudokuRule({
    id: "x-green",
    rule: "Nor on this one.",
    ...line,
    draw: ({ points }) => draw.line(points, { tone: "green", weight: "thick" }),
  }),
];`;

test("a plugin's lines have patterns, samples and words of their own, and travel in the links that can hold them", async () => {
  await loadPlugin(put(path("lines.js"), PLUGIN));
  const genre = genreOf("variant-sudoku");
  const puzzle = variantOf(6, "whisper 11 12 13; x-green 21 22 23; x-plain-line 31 32 33");
  const samples = rulesFor(genre, [puzzle]).flatMap((rule) => sampleDrawing(genre, [puzzle], rule) ?? []);
  const patterns = samples.map(({ shapes }) =>
    shapes.map(({ stroke }) => stroke && [stroke.width > 0.25, stroke.dash]),
  );
  expect(new Set(patterns.map((pattern) => JSON.stringify(pattern))).size).toBe(3);
  expect(titleOf(puzzle)).toBe("Whisper, Green and Plain Line Sudoku");
  expect(boardParagraphs(boardTextOf(puzzle)).join("\n")).toMatch(
    /r2c1, r2c2, r2c3[^]*r3c1, r3c2, r3c3|r3c1, r3c2, r3c3[^]*r2c1, r2c2, r2c3/,
  );

  const record = { ...puzzle, solution: { numbers: gridOf(puzzle.size, () => 1) } };
  for (const site of ["sudokupad", "penpa"])
    expect(withoutProviso(readLink(makeLink(record, site).url))).toEqual(puzzle);
  expect(() => makeLink(record, "fpuzzles")).toThrow('it has no "x-green" or "x-plain-line"');
  expect(() => writeText(record, "tatham")).toThrow('"x-green"');
});
