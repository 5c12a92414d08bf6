import { Resvg } from "@resvg/resvg-js";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readOutline } from "../../src/book/make-book.js";
import { printCover } from "../../src/book/pages/cover.js";
import { workspace } from "../support/command.js";
import { samplesOf } from "../support/puzzles.js";
import { bookOf } from "./manuscripts.js";
import { fontsOf, HAS_POPPLER, infoOf, pagesOf, pixelsOf, wordsOf } from "./pdf.js";

const { folder, path, run } = workspace();
const PUZZLES = ["sudoku", "slitherlink", "kakuro", "akari", "hashi"].flatMap((genre) => samplesOf(genre).slice(0, 2));
const SMALL = { genre: "sudoku", size: 4, count: 3 };
/** Poppler rounds down when it scales a picture. */
const RED = expect.stringMatching(/^#f[ef]0000$/);
const BLURB = "A quiet half hour with a pencil, and nothing to go on but logic. ";

async function coverOf(request, pages = 100) {
  const book = { title: "Evening Logic", author: "Ágnes Quigly", seed: "s", chapters: [SMALL], ...request };
  return printCover((await readOutline(book, folder)).front, PUZZLES, pages);
}

/** In inches. */
const sizeOf = (pdf) =>
  /Page size: +(\S+) x (\S+)/
    .exec(infoOf(pdf))
    .slice(1)
    .map((points) => points / 72);
const inInches = (pdf) =>
  wordsOf(pdf)[0].map(({ text, ...box }) => ({
    text,
    ...Object.fromEntries(Object.entries(box).map(([side, points]) => [side, points / 72])),
  }));

function png(name, width, height, fill = "#ff0000") {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${fill}"/></svg>`;
  writeFileSync(path(name), new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng());
  return name;
}

describe.skipIf(!HAS_POPPLER)("a cover", () => {
  it.each([
    ["6x9", 6, 9, "white", 24, false],
    ["6x9", 6, 9, "cream", 78, false],
    ["6x9", 6, 9, "white", 80, false],
    ["5x8", 5, 8, "cream", 100, true],
    ["4x6", 4, 6, "white", 110, true],
    ["8.5x11", 8.5, 11, "cream", 550, true],
    ["8.25x6", 8.25, 6, "white", 300, true],
    ["A4", 8.268, 11.693, "white", 780, true],
  ])(
    "of %s has the press's measures (%d by %d, %s, %i pages)",
    async (trim, width, height, paperColour, pages, hasSpineText) => {
      const { pdf, warnings } = await coverOf(
        { trim, paperColour, publisher: "Quiet Press", cover: { blurb: BLURB.repeat(4) } },
        pages,
      );
      const spine = pages * (paperColour === "white" ? 0.002252 : 0.0025);
      expect([warnings, pagesOf(pdf).length]).toEqual([[], 1]);
      expect(sizeOf(pdf)).toEqual([expect.closeTo(2 * width + spine + 0.25, 2), expect.closeTo(height + 0.25, 2)]);
      expect(fontsOf(pdf).filter(({ embedded }) => !embedded)).toEqual([]);
      expect(pdf.toString("latin1")).not.toMatch(/ExtGState|SMask|CreationDate/);

      const folds = [0.125 + width, 0.125 + width + spine];
      const within = (from, to) => (word) => word.left >= from && word.right <= to;
      const places = {
        back: within(0.25, folds[0] - 0.125),
        spine: within(folds[0] + 0.0625, folds[1] - 0.0625),
        front: within(folds[1] + 0.125, folds[1] + width - 0.125),
      };
      const words = inInches(pdf);
      const textOn = (place) =>
        words
          .filter(places[place])
          .map(({ text }) => text)
          .join(" ");
      expect(words.filter((word) => !Object.values(places).some((has) => has(word)))).toEqual([]);
      expect(words.filter(({ top, bottom }) => top < 0.25 || bottom > height)).toEqual([]);
      expect(textOn("front")).toMatch(/Evening Logic.*Quigly/);
      expect(textOn("back")).toMatch(/quiet half hour.*Quiet Press/);
      expect(textOn("spine").split(" ").sort().join(" ")).toBe(hasSpineText ? "Evening Logic Quigly Ágnes" : "");

      // Nothing is painted in the barcode's place, or written under it.
      const barcode = {
        left: folds[0] - 2.25,
        right: folds[0] - 0.25,
        top: height + 0.125 - 1.45,
        bottom: height - 0.125,
      };
      const meets = (word) => word.right > barcode.left && word.left < barcode.right && word.bottom > barcode.top;
      expect(words.filter(meets)).toEqual([]);
      expect(
        new Set(pixelsOf(pdf, { x: barcode.left + 0.02, y: barcode.top + 0.02, width: 1.96, height: 1.16 })),
      ).toEqual(new Set(["#ffffff"]));
    },
  );

  it("leaves no white edge where its size is no whole number of pixels", async () => {
    const { pdf } = await coverOf({ cover: { colour: "black" }, paperColour: "cream" }, 38);
    const pixels = execFileSync("pdftoppm", ["-gray", "-r", "70"], { input: pdf });
    const [head, width] = /^P5\n(\d+) \d+\n255\n/.exec(pixels.toString("latin1", 0, 30));
    const edge = pixels
      .subarray(head.length)
      .filter((_, index, { length }) => (index + 1) % width === 0 || index >= length - width);
    expect(Math.max(...edge)).toBeLessThan(40);
  });

  it.each(["white", "black", "#777777", "#ffd700", "#e03020", "#00a0a0"])(
    "of the colour %s has text that stands out",
    async (colour) => {
      const { pdf } = await coverOf({ cover: { colour } }, 300);
      const luminance = (hex) => {
        const [r, g, b] = hex
          .match(/\w\w/g)
          .map((part) => parseInt(part, 16) / 255)
          .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      const words = inInches(pdf).filter(({ text }) => /^(Evening|Quigly|kinds|Sharpen|puzzles|included)$/.test(text));
      expect(words.length).toBeGreaterThan(7);
      for (const { text, left, top, right, bottom } of words) {
        const shades = [
          ...new Set(pixelsOf(pdf, { x: left, y: top, width: right - left, height: bottom - top }, 150)),
        ].map(luminance);
        expect(Math.max(...shades) / Math.min(...shades), text).toBeGreaterThanOrEqual(4.5);
      }
    },
  );

  it("shows the book's own puzzles, in type that the press takes", async () => {
    const [puzzle] = samplesOf("sudoku");
    const { front } = await readOutline({ title: "T", chapters: [{ puzzles: [puzzle] }] });
    const { pdf } = await printCover(front, [puzzle], 24);
    const onBack = inInches(pdf).filter(({ text, right, top }) => /^\d$/.test(text) && right < 6 && top > 2.5);
    expect(onBack.map(({ text }) => Number(text)).sort()).toEqual(puzzle.clues.cells.flat().filter(Boolean).sort());
  });

  it.each(["back", "separate", "none"])("shows a part of an answer only if the book has it (%s)", async (answers) => {
    const [puzzle] = samplesOf("sudoku");
    const { front } = await readOutline({ title: "T", answers, chapters: [{ puzzles: [puzzle] }] });
    const { pdf } = await printCover(front, [puzzle], 24);
    // Its givens stand on the front and on the back, and each side says that there is 1 puzzle.
    const beyondGivens = pagesOf(pdf)[0].match(/\d/g).length - 2 * puzzle.clues.cells.flat().filter(Boolean).length - 2;
    expect(Math.sign(beyondGivens)).toBe(answers === "back" ? 1 : 0);
  });

  it("has a picture from the fold into the bleed, and reports one of under 300 dpi", async () => {
    const sharp = await coverOf({ trim: "4x6", cover: { picture: png("sharp.png", 1238, 1875) } });
    const [width, height] = sizeOf(sharp.pdf);
    const at = (pdf, x, y) => pixelsOf(pdf, { x, y, width: 0.02, height: 0.02 })[0];
    const corners = [width - 4.1, width - 0.03].flatMap((x) => [0, height - 0.03].map((y) => at(sharp.pdf, x, y)));
    expect([sharp.warnings, corners]).toEqual([[], Array(4).fill(RED)]);
    expect(at(sharp.pdf, width - 4.2, 0)).not.toEqual(RED);

    // Half of this one shines through, and a press takes no transparency.
    const blurred = await coverOf({ trim: "4x6", cover: { picture: png("small.png", 600, 625, "rgba(0,0,255,0.6)") } });
    expect(blurred.warnings).toEqual([expect.stringMatching(/small.png prints at 100 dpi.* 1238x1875 pixels/)]);
    expect([at(blurred.pdf, width - 0.03, 0), blurred.pdf.includes("SMask")]).toEqual([
      expect.stringMatching(/^#6[56]6[56]f[ef]$/),
      false,
    ]);

    execFileSync(
      "pdftoppm",
      ["-jpeg", "-r", "50", "-x", "400", "-W", "20", "-H", "30", "-singlefile", "-", path("photo")],
      { input: sharp.pdf },
    );
    const photo = await coverOf({ trim: "4x6", cover: { picture: "photo.jpg" } });
    expect(photo.pdf.includes(readFileSync(path("photo.jpg")))).toBe(true);
    expect(at(photo.pdf, width - 0.1, 3)).toMatch(/^#f.0.0.$/);
  });

  it.each(["png", "jpg"])("refuses a %s that is cut short", async (type) => {
    const source = (await coverOf({ trim: "4x6" })).pdf;
    execFileSync("pdftoppm", [type === "png" ? "-png" : "-jpeg", "-r", "30", "-singlefile", "-", path("cut")], {
      input: source,
    });
    const bytes = readFileSync(path(`cut.${type}`));
    writeFileSync(path(`cut.${type}`), bytes.subarray(0, bytes.length - 500));
    await expect(coverOf({ cover: { picture: `cut.${type}` } })).rejects.toThrow(
      /cut.(png is a damaged PNG|jpg: it is damaged)/,
    );
  });

  it("fits long texts whole, or refuses them by name", async () => {
    const title =
      "The Very Large and Rather Splendid Compendium of Logic Puzzles for Long Winter Evenings and Short Rides";
    const { pdf } = await coverOf({ title, cover: { blurb: `${BLURB.repeat(34)}The end.` } }, 200);
    expect(pagesOf(pdf)[0].split(title)).toHaveLength(4);
    expect(pagesOf(pdf)[0]).toContain("The end.");
    await expect(coverOf({ cover: { blurb: BLURB.repeat(80) } })).rejects.toThrow(/The blurb "A quiet.* is too long/);
    await expect(coverOf({ title: "W".repeat(60) })).rejects.toThrow(/The title "WWW.* is too long/);
  });

  it("takes a theme's colour and logo, which the title page has too", async () => {
    const theme = { accent: "#204060", logo: png("logo.png", 900, 300, "#00ff00") };
    const { pdf, cover } = await bookOf({ theme, chapters: [SMALL] }, { folder, cover: true });
    expect(pixelsOf(cover, { x: 0, y: 0, width: 0.1, height: 0.1 })[0]).toBe("#204060");
    for (const file of [pdf, cover])
      expect(pixelsOf(file, { x: 0, y: 6, width: 4, height: 3 }, 30)).toContainEqual(
        expect.stringMatching(/^#00f[ef]00$/),
      );
  });
});

describe.skipIf(!HAS_POPPLER)("book --cover", () => {
  const write = (request) =>
    writeFileSync(path("book.json"), JSON.stringify({ title: "T", seed: "s", chapters: [SMALL], ...request }));
  const command = (cover) => run(`book book.json --out inside.pdf --cover ${cover} --workers 1`);

  it("writes the library's bytes, with the spine of the inside's pages", async () => {
    write({ paperColour: "cream" });
    expect((await command("cover.pdf")).code).toBe(0);
    const { cover, pages } = await bookOf(
      { title: "T", seed: "s", paperColour: "cream", chapters: [SMALL] },
      { cover: true },
    );
    expect(readFileSync(path("cover.pdf")).equals(cover)).toBe(true);
    expect(sizeOf(cover)[0]).toBeCloseTo(12.25 + 0.0025 * pages, 3);
    expect(pagesOf(readFileSync(path("inside.pdf")))).toHaveLength(pages);
  });

  it.each([
    [{ cover: { blurb: BLURB.repeat(80) } }, "cover.pdf", 1, "The blurb"],
    [{}, "./inside.pdf", 2, "--out and --cover name the same file"],
    [{ answers: "separate" }, "inside-answers.pdf", 2, "--answers-out and --cover name the same file"],
    [{ worksheet: true, answers: "none" }, "cover.pdf", 2, "A worksheet has no cover"],
    [{}, "cover.png", 2, "ends in .pdf"],
  ])("leaves every file as it was, when it fails (%#)", async (request, cover, code, message) => {
    write(request);
    for (const name of ["inside.pdf", "cover.pdf"]) writeFileSync(path(name), "earlier");
    const before = readdirSync(folder);
    expect(await command(cover)).toMatchObject({ code, stderr: expect.stringContaining(message) });
    expect(["inside.pdf", "cover.pdf"].map((name) => readFileSync(path(name), "utf8"))).toEqual(["earlier", "earlier"]);
    expect([readdirSync(folder), existsSync(path("cover.png"))]).toEqual([before, false]);
  });
});
