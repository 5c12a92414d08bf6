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
