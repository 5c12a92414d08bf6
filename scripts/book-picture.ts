// Remakes docs/images/book.png: the front cover and two pages of docs/example-book.json. It needs Poppler.
//   npm run build && npx tsx scripts/book-picture.ts
import { Resvg } from "@resvg/resvg-js";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { book } from "../src/index.js";

const DPI = 72;
const [WIDTH, HEIGHT, GAP] = [6 * DPI, 9 * DPI, 20];

const { pdf, cover } = await book("docs/example-book.json");
const texts = execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" }).split("\f");

const opening = texts.findIndex((text) => /Join neighbouring dots/.test(text)) + 1;
const shown = [
  { input: cover, crop: `-x ${Math.round(6.25 * DPI)} -y ${Math.round(DPI / 8)} -W ${WIDTH} -H ${HEIGHT}` },
  ...[opening, opening + 1].map((page) => ({ input: pdf, crop: `-gray -f ${page} -l ${page}` })),
];
const pages = shown.map(({ input, crop }, index) => {
  const png = execFileSync("pdftoppm", `-png -thinlinemode shape -r ${DPI} ${crop} -`.split(" "), { input });
  const place = `x="${GAP + index * (WIDTH + GAP)}" y="${GAP}" width="${WIDTH}" height="${HEIGHT}"`;
  return `<image ${place} href="data:image/png;base64,${png.toString("base64")}"/>`;
});
const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${3 * WIDTH + 4 * GAP}" height="${HEIGHT + 2 * GAP}">${pages.join("")}</svg>`;
writeFileSync(
  "docs/images/book.png",
  new Resvg(svg, { background: "#dfe3ea", font: { loadSystemFonts: false } }).render().asPng(),
);
