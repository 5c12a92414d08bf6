import { Resvg } from "@resvg/resvg-js";
import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { facesOf } from "../../src/book/pages/faces.js";
import { Pages } from "../../src/book/pages/pages.js";
import { toPdf } from "../../src/book/pages/pdf.js";
import { stylesOf } from "../../src/book/pages/styles.js";
import { Typesetter } from "../../src/book/pages/typesetter.js";
import { GENRES } from "../../src/genres/index.js";
import { drawPuzzle } from "../../src/render/drawing.js";
import { CELL } from "../../src/render/markup.js";
import { label, square } from "../../src/render/shapes.js";
import { toSvg } from "../../src/render/svg.js";
import { HAS_POPPLER } from "./pdf.js";

const POINTS = 24;
const BLOCK = 8;

it.skipIf(!HAS_POPPLER).each(GENRES)("paints a solved $id in a PDF as it looks in SVG", async ({ example }) => {
  const drawing = drawPuzzle(example, example.solution);
  const { pixels, width, height } = new Resvg(toSvg(drawing), { font: { loadSystemFonts: false } }).render();
  const paper = { width: 500, height: 500 };
  const pages = new Pages(paper, new Typesetter(facesOf(true)), stylesOf(10));
  pages.add();
  pages.put({ kind: "drawing", x: 0, y: 0, cell: POINTS, draw: () => drawing });
  const pdf = await toPdf(pages, { paper, top: 0, left: () => 0, furniture: () => [] }, { language: "en" });
  const args = `-gray -r ${(72 * CELL) / POINTS} -W ${width} -H ${height} -`.split(" ");
  const printed = execFileSync("pdftoppm", args, { input: pdf }).subarray(-width * height);

  // Two renderers round edges differently, so small blocks are compared by their mean grey.
  const across = Math.ceil(width / BLOCK);
  const differences = new Float64Array(across * Math.ceil(height / BLOCK));
  printed.forEach((grey, at) => {
    const block = Math.floor(at / width / BLOCK) * across + Math.floor((at % width) / BLOCK);
    differences[block] += (grey - pixels[4 * at]) / BLOCK ** 2 / 255;
  });
  expect(Math.max(...differences.map(Math.abs))).toBeLessThan(0.25);
});

it.skipIf(!HAS_POPPLER)("sets a digit off from the line under it, and still writes it once", async () => {
  const paper = { width: 100, height: 100 };
  const printed = async (halo) => {
    const shapes = [square([0.5, 0.5], 1, { fill: "ink" }), { ...label([0.5, 0.5], "8", 0.6, "ink"), halo }];
    const pages = new Pages(paper, new Typesetter(facesOf(true)), stylesOf(10));
    pages.add();
    pages.put({ kind: "drawing", x: 0, y: 0, cell: 100, draw: () => ({ width: 1, height: 1, shapes }) });
    const input = await toPdf(pages, { paper, top: 0, left: () => 0, furniture: () => [] }, { language: "en" });
    const pixels = execFileSync("pdftoppm", "-gray -r 72 -W 90 -H 90 -".split(" "), { input }).subarray(-90 * 90);
    const text = `${execFileSync("pdftotext", ["-raw", "-", "-"], { input })}`.trim();
    return [text, pixels.filter((grey) => grey > 200).length > 100];
  };
  expect([await printed(false), await printed(true)]).toEqual([
    ["8", false],
    ["8", true],
  ]);
});
