import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { bookletOutline, makeBook } from "../../src/book/make-book.js";
import { typeset } from "../../src/book/pages/punctuation.js";
import { GENRES } from "../../src/genres/index.js";
import { wholeTable, wordsFor } from "../../src/language/table.js";
import { ENGLISH } from "../../src/language/words.js";
import { Inline } from "../../src/node/runner.js";
import { workspace } from "../support/command.js";
import { samplesOf } from "../support/puzzles.js";
import { bookOf } from "./manuscripts.js";
import { bookmarksOf, HAS_POPPLER, pagesOf } from "./pdf.js";

const { folder, path, run } = workspace();
const SMALL = { genre: "sudoku", size: 4, count: 2 };

/** Every text of a table in Cyrillic letters, so that any word in Latin ones has come from elsewhere. */
function disguised(table) {
  if (typeof table !== "string")
    return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, disguised(value)]));
  return table.replace(/\{[\w:]+\}|[a-z]/gi, (part) =>
    part.length > 1 ? part : String.fromCharCode(0x42f + (part.charCodeAt(0) & 31)),
  );
}

describe.skipIf(!HAS_POPPLER)("a book's words", () => {
  writeFileSync(path("words.json"), JSON.stringify(disguised(wholeTable(ENGLISH))));
  const named = { language: "ru", words: "words.json", title: "Книга", author: "Автор", publisher: "Дом", year: 2027 };
  const latinIn = (...files) =>
    files
      .filter(Boolean)
      .flatMap(
        (pdf) =>
          [...pagesOf(pdf), ...bookmarksOf(pdf).map(([title]) => title)].join(" ").match(/.{0,20}[a-z]{2,}.{0,20}/g) ??
          [],
      );
  const everyGenre = GENRES.map(({ id }) => samplesOf(id)[0]);

  it("all come from the table, in every genre", async () => {
    const chapters = [{ puzzles: everyGenre }, SMALL, { ...SMALL, size: 6 }];
    const request = { ...named, isbn: "1", hints: true, bookmarks: true, introduction: "Да", chapters };
    const { pdf, cover } = await bookOf(request, { folder, trust: true, cover: true });
    expect(pagesOf(pdf).length).toBeGreaterThan(GENRES.length);
    expect(latinIn(pdf, cover)).toEqual([]);
  });

  it.each([
    { chapterPages: false, answers: "separate", largePrint: true, cover: {}, chapters: Array(7).fill(SMALL) },
    { worksheet: true, chapters: [SMALL, { puzzles: samplesOf("star-battle").slice(0, 1) }] },
  ])("all come from the table, in other layouts (%#)", async (request) => {
    const { pdf, answers, cover } = await bookOf({ ...named, bookmarks: true, ...request }, { folder, trust: true });
    expect(latinIn(pdf, answers, cover)).toEqual([]);
  });

  it("all come from the table, in a booklet", async () => {
    writeFileSync(path("some.json"), JSON.stringify(everyGenre.slice(0, 4)));
    const words = wordsFor({ language: "ru", words: disguised(wholeTable(ENGLISH)) });
    const outline = await bookletOutline([path("some.json")], { trim: "a4", perPage: 4, language: { words } });
    expect(latinIn((await makeBook({ ...outline, ids: false }, new Inline(), { trust: true })).pdf)).toEqual([]);
  });

  it.each([
    ["de", "Inhalt", "„Gut“, sagt’s", "von 1 bis 6", "Leicht"],
    ["es", "Índice", "«Gut», sagt’s", "1 al? 6", "Fácil"],
    ["fr", "Sommaire", "« Gut », sagt’s", "de 1 à 6", "Facile"],
  ])("are in %s, with its quotation marks and its tag", async (language, ...expected) => {
    const request = { language, introduction: `"Gut", sagt's`, chapters: [{ ...SMALL, size: 6, difficulty: "easy" }] };
    const { pdf, cover } = await bookOf(request, { cover: true });
    for (const text of expected) expect(pagesOf(pdf).join(" ")).toMatch(new RegExp(text));
    for (const file of [pdf, cover]) expect(file.toString("latin1")).toContain(`/Lang (${language})`);
  });

  it("name each size's own numbers", async () => {
    const { pdf } = await bookOf({
      chapterPages: false,
      difficulty: "easy",
      chapters: [
        { ...SMALL, size: 6 },
        { ...SMALL, size: 9 },
      ],
    });
    expect(pagesOf(pdf).join(" ")).toMatch(
      /from 1 to 9\..* In the 6×6 puzzles, the numbers run from 1 to 6\. In this example, the numbers run from 1 to 4\./,
    );
  });

  it("can be chosen for export", async () => {
    writeFileSync(path("one.json"), JSON.stringify(samplesOf("sudoku")[0]));
    writeFileSync(path("own.json"), JSON.stringify({ phrases: { "book.answers": "Auflösungen" } }));
    writeFileSync(path("logo.svg"), '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle r="1"/></svg>');
    writeFileSync(path("theme.json"), JSON.stringify({ logo: "logo.svg" }));
    const { code } = await run(
      "export one.json --to pdf --language de --words own.json --theme theme.json --out one.pdf --workers 1",
    );
    expect(readFileSync(path("one.pdf"), "latin1")).toContain("/Subtype /Image");
    expect([code, pagesOf(readFileSync(path("one.pdf"))).join(" ")]).toEqual([
      0,
      expect.stringMatching(/Lösung auf S.*Auflösungen/),
    ]);
  });
});

it("sets a quotation within another as the language does", () => {
  expect(typeset(`"Sag 'ja', wenn's geht"`, wordsFor({ language: "de" }))).toBe("„Sag ‚ja‘, wenn’s geht“");
});
