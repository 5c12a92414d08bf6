import { describe, expect, it } from "vitest";
import { sizesOf } from "../../scripts/lib/requests.js";
import { genres, reproduce } from "../../src/api/browser.js";
import { typeset } from "../../src/book/pages/punctuation.js";
import { rulesFor, titleOf } from "../../src/formats/caption.js";
import { parsePuzzle } from "../../src/formats/validate.js";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { RECORDS, SLITHERLINK } from "../formats/samples.js";
import { printBooklet } from "./manuscripts.js";
import { HAS_POPPLER, pagesOf } from "./pdf.js";

const copies = (count) => Array.from({ length: count }, (_, index) => ({ ...SLITHERLINK, id: `copy.${index}.end` }));
const everyGenre = GENRES.map(({ id }) => RECORDS.findLast(({ genre }) => genre === id));
const squeezed = (text) => text.replaceAll(" ", "");

it.each(GENRES)("has the example that its id gives, for $id", async ({ example }) => {
  expect(await reproduce(example.id)).toMatchObject(example);
});

it.each(GENRES)("has a small, rightly solved example of $id", (genre) => {
  const example = parsePuzzle(genre.example, genre.id);
  expect(example.genre).toBe(genre.id);
  expect(genre.check(example, example.solution)).toBeNull();
  const [smallest] = sizesOf(genres().find(({ id }) => id === genre.id));
  expect(example.size.width).toBeLessThanOrEqual(Math.max(smallest.width, 6));
});

describe("a booklet's file", () => {
  it("is vectors and two embedded fonts, without a date, the same every time", async () => {
    const { pdf } = await printBooklet(everyGenre);
    const text = pdf.toString("latin1");
    expect(text).not.toMatch(/\/Subtype \/Image|Helvetica|CreationDate/);
    expect(text.match(/\/FontFile2/g)).toHaveLength(2);
    // PDFKit numbers a font each time it parses a file, which takes far longer than drawing a page.
    expect(new Set(text.match(/^\/F\d+(?= )/gm))).toEqual(new Set(["/F1", "/F2"]));
    expect(pdf.equals((await printBooklet(everyGenre)).pdf)).toBe(true);
  });

  it.each([
    ["a4", "595.28 841.89"],
    ["letter", "612 792"],
  ])("has %s pages", async (paper, box) => {
    const { pdf } = await printBooklet(copies(1), { trim: paper });
    expect(pdf.toString("latin1").match(/\/MediaBox \[.*\]/g)).toEqual(Array(3).fill(`/MediaBox [0 0 ${box}]`));
  });

  it("comes with a warning of cells too small to write in", async () => {
    const large = everyGenre.filter(({ genre }) => genre === "amalgam");
    expect((await printBooklet(large, { perPage: 1, title: "Ωé" })).warnings).toEqual([]);
    const { warnings } = await printBooklet(large, { perPage: 6 });
    expect(warnings).toEqual([expect.stringContaining("puzzle 1")]);
  });
});

describe.skipIf(!HAS_POPPLER)("a booklet's text", () => {
  it.each([1, 2, 4, 6])("has %i puzzles to a page, with level and id, then the answers", async (perPage) => {
    const pages = pagesOf((await printBooklet(copies(13), { perPage })).pdf);
    expect(pages).toHaveLength(1 + Math.ceil(13 / perPage) + 2);
    copies(13).forEach(({ id }, index) =>
      expect(pages[1 + Math.floor(index / perPage)]).toMatch(new RegExp(`Easy Answer on page \\d+ ${id}`)),
    );
    expect(pages.at(-1)).toContain("13 page");
    pages.forEach((page, index) => expect(page).toMatch(index === 0 ? /^1 / : new RegExp(`^Test ${index + 1} `)));
  });

  it.each(["a4", "letter"])("gives every rule whole, once for each genre, on %s", async (paper) => {
    const text = squeezed(pagesOf((await printBooklet([...everyGenre, ...everyGenre], { trim: paper })).pdf).join(""));
    const parts = text.split(squeezed("Rules, and a solved example"));
    expect(parts).toHaveLength(1 + GENRES.length);
    everyGenre.forEach((puzzle, index) => {
      expect(parts[index].endsWith(squeezed(titleOf(puzzle)))).toBe(true);
      expect(parts[index + 1]).toContain(squeezed(`2 puzzles, from number ${index + 1}`));
      for (const rule of rulesFor(genreOf(puzzle.genre), [puzzle])) {
        const numbered = rule.replace("up to the width of the grid", `to ${puzzle.size.width}`);
        expect(parts[index + 1]).toContain(squeezed(typeset(numbered)));
      }
    });
  });

  it("prints titles in the alphabets of Europe, and markup as text", async () => {
    const title = "Żółć őű ığş þð ħ ŵ ș Γρίφοι Головоломки їђ ქართული <b>) Tj \\ Cafe\u0301";
    const { pdf, warnings } = await printBooklet(copies(1), { title });
    expect(pagesOf(pdf)[0]).toContain(title.normalize());
    expect(warnings).toEqual([]);
  });

  it("prints the longest generated id whole, and lets no text add a page", async () => {
    const id = `slitherlink.r1.3x3.easy._${"mw".repeat(100)}.7`;
    const puzzles = [
      { ...SLITHERLINK, id },
      { ...SLITHERLINK, id: "long\n".repeat(5000) },
    ];
    const pages = pagesOf((await printBooklet(puzzles, { perPage: 6, title: "Wide ".repeat(40) })).pdf);
    expect(pages).toHaveLength(3);
    expect(squeezed(pages[1])).toContain(id);
  });
});
