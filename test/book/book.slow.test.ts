import { describe, expect, it } from "vitest";
import { printBook } from "../../src/book/pages/print-book.js";
import { printWorksheet } from "../../src/book/pages/worksheet.js";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { samplesOf } from "../support/puzzles.js";
import { bookOf, finest, gapOf, leastMargins, manuscript, printBooklet } from "./manuscripts.js";
import { HAS_POPPLER, infoOf, pagesOf, paintOf } from "./pdf.js";

const difficulty = { level: "easy", score: 1 };
const copies = (puzzle, count) => Array(count).fill({ ...puzzle, id: undefined, difficulty });
const EXAMPLES = GENRES.map(({ example }) => example);
const BLANK = {
  genre: "masyu",
  size: { width: 2, height: 2 },
  clues: {
    cells: [
      [null, null],
      [null, null],
    ],
  },
};
const LEAST_GAP = 2;

/** Measures each page that holds copies of one puzzle alone, and returns how many there were. */
function expectGaps(pdf, puzzles, caption) {
  const paint = paintOf(pdf);
  const measured = pagesOf(pdf).filter((text, page) => {
    const shown = [...text.matchAll(caption)].map(([, number]) => puzzles[number - 1]);
    if (shown.length < 2 || shown.some((puzzle) => puzzle !== shown[0])) return false;
    // The first page of answers has a dash under its title.
    const paths = paint[page].paths.slice(/^(Test )?\d+ Answers/.test(text) ? 1 : 0);
    expect(gapOf({ paths }, shown.length, shown[0].size), `${shown[0].genre}, page ${page + 1}`).toBeGreaterThan(
      LEAST_GAP,
    );
    return true;
  });
  return measured.length;
}

describe.skipIf(!HAS_POPPLER)("the gap between boards, in every genre", () => {
  it.each([2, 4, 6])("in a booklet with %i to a page", async (perPage) => {
    const puzzles = EXAMPLES.flatMap((puzzle) => copies(puzzle, perPage));
    const { pdf } = await printBooklet(puzzles, { perPage });
    expect(expectGaps(pdf, puzzles, /(\d+) [A-Z].*?Easy Answer/g)).toBe(GENRES.length);
  });

  it.each([
    ["5x8", 2],
    ["6x9", 4],
    ["8.5x11", 6],
    ["A4", 12],
  ])("in a %s book with %i puzzles or answers to a page", async (trim, perPage) => {
    const lists = EXAMPLES.map((puzzle) => copies(puzzle, perPage));
    const { pdf } = await printBook(manuscript(lists, { trim, perPage, answersPerPage: perPage }));
    expect(expectGaps(pdf, lists.flat(), /(\d+) (?:[A-Z][A-Za-z -]+? Easy|page)/g)).toBe(2 * GENRES.length);
  });

  it("on worksheets", async () => {
    for (const puzzle of EXAMPLES) {
      const sheetsOf = async (count) =>
        paintOf((await printWorksheet(manuscript([copies(puzzle, count)], { trim: "A4", answers: "none" }))).pdf);
      const [{ paths }, ...more] = await sheetsOf(4);
      expect(more).toEqual([]);
      // Two lines are for the name and the date. A mix has the samples of its rules too, however many its puzzles.
      const hasSamples = genreOf(puzzle.genre).title !== undefined;
      const boards = hasSamples ? 4 * (paths.length - (await sheetsOf(3))[0].paths.length) : paths.length - 2;
      expect(gapOf({ paths: paths.slice(-boards) }, 4, puzzle.size), puzzle.genre).toBeGreaterThan(LEAST_GAP);
    }
  });

  it("between a booklet's slitherlinks and their answers", async () => {
    const puzzles = copies(samplesOf("slitherlink")[0], 12);
    expect(expectGaps((await printBooklet(puzzles)).pdf, puzzles, /(\d+) (?:Slitherlink(?=.*Easy)|page)/g)).toBe(4);
  });
});

describe.skipIf(!HAS_POPPLER)("a book", () => {
  it.each([
    ["6x9", false, 7],
    ["8.5x11", true, 16],
  ])("of every genre at %s has nothing too fine (large print: %s)", async (trim, largePrint, least) => {
    // In large print, the hint of a 15x15 nonogram is too wide for any page, and the book warns of it.
    const puzzles = GENRES.map(({ id, example }) => (id === "nonogram" && largePrint ? example : samplesOf(id)[0]));
    const { pdf, warnings } = await bookOf({ trim, largePrint, hints: true, chapters: [{ puzzles }] }, { trust: true });
    const { type, line, ink } = finest(pdf);
    expect(warnings.join()).toBe("");
    expect(type).toBeGreaterThanOrEqual(least);
    expect([line >= 0.75, ink >= 0.1]).toEqual([true, true]);
    const { inside, outside } = leastMargins(pdf, "-f 1 -l 40");
    expect([inside >= 0.375, outside >= 0.25]).toEqual([true, true]);
  });

  it("keeps a 25x25's type large enough if it can, and warns if it cannot", async () => {
    const numbers = Array.from({ length: 25 }, (_, row) =>
      Array.from({ length: 25 }, (_, col) => ((row + col) % 25) + 1),
    );
    const [hitori] = samplesOf("hitori");
    const shaded = numbers.map((row) => row.map(() => false));
    const large = copies(
      { ...hitori, size: { width: 25, height: 25 }, clues: { cells: numbers }, solution: { shaded } },
      1,
    );
    expect(finest((await printBook(manuscript([large]))).pdf).type).toBeGreaterThanOrEqual(7);
    const { pdf, warnings } = await printBook(manuscript([large], { largePrint: true }));
    const stated = Number(/smallest type in \w+ 1 is ([\d.]+) pt/.exec(warnings[0])[1]);
    expect(finest(pdf).type).toBeCloseTo(stated, 0);
  });

  it.each([
    ["5x8", "360 x 576"],
    ["5.5x8.5", "396 x 612"],
    ["7x10", "504 x 720"],
    ["8x10", "576 x 720"],
    ["A4", "595.28 x 841.89"],
    ["A5", "419.53 x 595.28"],
    ["8.25x6", "594 x 432"],
  ])("of %s has that size and its margins", async (trim, size) => {
    const { pdf } = await printBook(manuscript([samplesOf("amalgam").slice(0, 2)], { trim }));
    expect(infoOf(pdf)).toContain(`${size} pts`);
    const { inside, outside } = leastMargins(pdf);
    expect([inside >= 0.375, outside >= 0.25]).toEqual([true, true]);
  });

  it("has a gutter that grows with its pages", async () => {
    const gutters = [];
    for (const [count, least] of [
      [100, 0.375],
      [160, 0.5],
      [310, 0.625],
      [510, 0.75],
      [710, 0.875],
    ]) {
      const options = { perPage: 1, answers: "none", introduction: ["Some words to fill lines. ".repeat(200)] };
      const { pdf } = await printBook(manuscript([copies(BLANK, count)], options));
      gutters.push(leastMargins(pdf, "-f 5 -l 6").inside);
      expect(gutters.at(-1)).toBeGreaterThan(Math.max(least, (gutters.at(-2) ?? 0) + 0.1));
    }
  });

  it("says so when captions leave its boards no room", async () => {
    const crowded = manuscript([copies(EXAMPLES[0], 20)], { trim: "5x8", largePrint: true, perPage: 20 });
    await expect(printBook(crowded)).rejects.toThrow("no room for puzzle 1");
  });
});
