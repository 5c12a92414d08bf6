import { Resvg } from "@resvg/resvg-js";
import { unzlibSync, zlibSync } from "fflate";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import zlib from "node:zlib";
import PDFDocument from "pdfkit";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { LESSONS } from "../../src/book/examples/lessons.js";
import { told } from "../../src/book/examples/telling.js";
import { bookletOutline, makeBook } from "../../src/book/make-book.js";
import { fromTheLeft } from "../../src/book/pages/direction.js";
import { facesOf } from "../../src/book/pages/faces.js";
import { isOurPdf } from "../../src/book/pages/pdf.js";
import { parseTrim, pressWarnings } from "../../src/book/pages/press.js";
import { typeset } from "../../src/book/pages/punctuation.js";
import { unsharedRules } from "../../src/book/pages/rules.js";
import { promiseOf } from "../../src/book/pages/summary.js";
import { Typesetter } from "../../src/book/pages/typesetter.js";
import { publicId } from "../../src/formats/public-id.js";
import { genreOf } from "../../src/genres/index.js";
import { ENGLISH } from "../../src/language/words.js";
import { Inline } from "../../src/node/runner.js";
import { dejaVuFile } from "../../src/render/fonts.js";
import { SLITHERLINK } from "../formats/samples.js";
import { workspace } from "../support/command.js";
import { firstFew, slowTest } from "../support/effort.js";
import { bare, samplesOf } from "../support/puzzles.js";
import { bookOf, finest, leastMargins } from "./manuscripts.js";
import { bookmarksOf, fontsOf, HAS_POPPLER, infoOf, pagesOf, wordsOf } from "./pdf.js";

const { folder, path } = workspace();
const make = (request, options = {}) => bookOf(request, { folder, ...options });
const SMALL = { genre: "sudoku", size: 4, count: 3 };
const idsIn = (pdf) =>
  pagesOf(pdf)
    .join("")
    .replaceAll(" ", "")
    .match(/sudoku\.r1\.4x4\.easy\.hush-hush\.\d/g);

it("a chapter's input is refused if its guessed genre has no solution", async () => {
  writeFileSync(path("range.txt"), "3x2:2_5d\n");
  await expect(make({ chapters: [{ input: "range.txt" }] })).rejects.toThrow(/fits shikaku.*no solution/);
});

describe.skipIf(!HAS_POPPLER)("a mixed book", () => {
  const loops = samplesOf("slitherlink").slice(0, 3);
  let book, pages, words;
  beforeAll(async () => {
    writeFileSync(path("loops.json"), JSON.stringify(loops.toReversed()));
    book = await make({
      ...{ author: "A. Setter", year: 2027, introduction: "Welcome.\nEnjoy.", hints: true, bookmarks: true },
      backMatter: [{ title: "About", text: "She sets puzzles.\nBy night." }, { title: "Also" }],
      chapters: [
        { title: "Warm-up", ...SMALL },
        { title: "Loops", input: "loops.json" },
        { title: "Sums", puzzles: samplesOf("kakuro").slice(0, 1) },
      ],
    });
    [pages, words] = [pagesOf(book.pdf), wordsOf(book.pdf)];
  });

  it("meets the press's minimums", () => {
    expect(book.warnings).toEqual([]);
    expect(infoOf(book.pdf)).toMatch(/Page size: +432 x 648 /);
    expect([pages.length % 2, pages.length >= 24, book.pages]).toEqual([0, true, pages.length]);
    expect(new Set(fontsOf(book.pdf).map(({ embedded }) => embedded))).toEqual(new Set([true]));
    const { inside, outside } = leastMargins(book.pdf);
    expect(outside).toBeGreaterThanOrEqual(0.25);
    expect(inside).toBeGreaterThan(0.6);
    const { type, line, ink } = finest(book.pdf);
    expect([type >= 7, line >= 0.75, ink >= 0.1]).toEqual([true, true, true]);
    expect(book.pdf.toString("latin1")).not.toMatch(/ExtGState|SMask|Annots|CreationDate/);
  });

  it("has its front matter, and contents and bookmarks that lead to right-hand openings", () => {
    expect(pages[0]).toMatch(/^Evening 7 logic puzzles, easy to hard A. Setter$/);
    expect(pages[1]).toContain("Copyright © 2027 A. Setter");
    const marks = new Map(bookmarksOf(book.pdf));
    for (const title of ["Introduction", "Warm-up", "Loops", "Sums", "Hints", "Answers", "About", "Also"]) {
      const page = Number(new RegExp(`${title} (\\d+)`).exec(pages[2])[1]);
      expect(pages[page - 1]).toMatch(new RegExp(`^${page} (Chapter \\d )?${title}( |$)`));
      expect(marks.get(title)).toBe(page);
      if (pages[page - 1].includes("Chapter")) expect(page % 2).toBe(1);
    }
    expect(pages[marks.get("About") - 1]).toMatch(/About She sets puzzles. By night.$/);
  });

  it("has each genre's rules on its chapter's opening page", () => {
    const page = Number(/Loops (\d+) How to Play: Slitherlink \1 /.exec(pages[2])[1]);
    expect(pages[page - 1]).toMatch(/Chapter 2 Loops .* How to Play: Slitherlink Join .* Solution /);
  });

  it("numbers its pages on the outer edge", () => {
    const numbered = words.flatMap((page, index) =>
      page.filter(({ top }) => top > 600).map((word) => [index + 1, word]),
    );
    expect(numbered.length).toBeGreaterThan(12);
    for (const [page, { text, left, right }] of numbered) {
      expect([text, Math.round(page % 2 ? 432 - right : left)]).toEqual([String(page), 36]);
    }
  });

  it("leads from each puzzle to its hint and its answer, and back", () => {
    const found = pages.flatMap((text, index) =>
      [...text.matchAll(/(\d+) [A-Z][a-z]+ (?:Easy|Medium|Hard) .*?Hint on page (\d+) Answer on page (\d+)/g)].map(
        ([, number, hint, answer]) => {
          expect(pages[hint - 1]).toContain(` ${number} Puzzle on page ${index + 1} `);
          expect(pages[answer - 1]).toContain(` ${number} page ${index + 1}`);
          return Number(number);
        },
      ),
    );
    expect(found).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  it("rises by score, explains each genre with steps, and prints no seed", () => {
    const text = pages.join(" ");
    expect(text.match(/(?<=Slitherlink )(Easy|Medium|Hard)/g)).toEqual(["Easy", "Medium", "Hard"]);
    for (const genre of ["slitherlink", "kakuro"]) expect(text).toContain(genreOf(genre).rules[0]);
    expect(text.match(/Example: step 1 .*?Step 2 .*?Solution.*?one solution and needs no guessing/g)).toHaveLength(3);
    expect(text).not.toMatch(/r\d+c\d|\(\w+ \w+\)|width of the grid/);
    expect(text + book.pdf.toString("latin1")).not.toMatch(/hush|\.r1\./);
  });
});

describe.skipIf(!HAS_POPPLER)("a book's layout", () => {
  const names = ["Sudoku", "Akari", "Masyu", "Kakuro"];
  const chapters = names.map((name) => ({ puzzles: samplesOf(name.toLowerCase()).slice(0, 1) }));
  /** Up to the answers, since pages for notes fill a thin book. */
  const bodyOf = async (request) => {
    const pages = pagesOf((await make(request, { trust: true })).pdf);
    return pages.slice(0, Number(/Answers (\d+)/.exec(pages[2])[1]) - 1);
  };

  it("without chapter pages runs on, with each title above its first puzzle", async () => {
    const pages = await bodyOf({ chapters, chapterPages: false });
    for (const [index, name] of names.entries()) {
      const page = new RegExp(`${index + 1} ${name} (\\d+)`).exec(pages[2].split("Kakuro").slice(1).join("Kakuro"))[1];
      const [, rules] = new RegExp(`${index + 1}\\. ${name} .*?Rules on page (\\d+) ${index + 1} ${name}`).exec(
        pages[page - 1],
      );
      expect(pages[rules - 1]).toContain(genreOf(name).rules.at(-1).slice(-25));
    }
    // Three pages at the front, three of rules and three of puzzles. With chapter pages there are twelve.
    expect([pages.length, pages.includes("")]).toEqual([9, false]);
    expect(pages.join(" ").match(/exactly one solution/g)).toHaveLength(1);
  });

  slowTest("without chapter pages gives a chapter with `perPage` pages of its own", async () => {
    const pages = await bodyOf({ chapters: chapters.slice(0, 2), chapterPages: false, perPage: 2 });
    expect(pages.slice(-2).map((text) => text.match(/\d\. [A-Z]\w+/g))).toEqual([["1. Sudoku"], ["2. Akari"]]);
  });

  slowTest("is filled up for the press if its blank last page would make 16", async () => {
    const withBack = (length) => make({ chapters: [SMALL], backMatter: Array(length).fill({ title: "Me" }) });
    const [short, filled] = [await withBack(7), await withBack(8)];
    expect([short.pages, pagesOf(short.pdf).at(-1), filled.pages]).toEqual([14, "14 Me", 24]);
  });

  slowTest("has a picture in its back matter", async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="600"><rect width="600" height="600"/></svg>';
    writeFileSync(path("me.png"), new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng());
    const { pdf, warnings } = await make({
      chapters: [SMALL],
      backMatter: [{ title: "Me", text: "Hello.", picture: "me.png" }],
    });
    const page = pagesOf(pdf).findIndex((text) => text.endsWith("Me Hello.")) + 1;
    const list = execFileSync("pdfimages", ["-list", "-"], { input: pdf, encoding: "utf8" });
    expect(list.split("\n")[2]).toMatch(new RegExp(`^ +${page} +0 image +600 +600 .* 300 +300 `));
    expect(warnings.join()).not.toContain("dpi");
  });
});

describe.skipIf(!HAS_POPPLER)("a book's puzzles", () => {
  slowTest("are those that the same file gave at commit 2047dd7", async () => {
    const { pdf } = await make(
      {
        title: "Old",
        seed: "x",
        ids: true,
        chapters: [
          { genre: "sudoku", count: 3, size: 6 },
          { genre: "sudoku", count: 2, size: 6 },
          { genre: "akari", count: 2, size: 7, difficulty: "easy", style: "crafted" },
          { genre: "star-battle", count: 2, size: 6, options: { stars: 1 } },
        ],
      },
      { hideIds: false },
    );
    expect(
      pagesOf(pdf)
        .join(" ")
        .match(/[a-z-]*\.r1\.\S*/g),
    ).toEqual([
      "sudoku.r1.6x6.medium.x.2",
      "sudoku.r1.6x6.medium.x.0",
      "sudoku.r1.6x6.medium.x.1",
      "sudoku.r1.6x6.medium.x.4",
      "sudoku.r1.6x6.medium.x.3",
      "akari.r1.7x7.easy.crafted.x.1",
      "akari.r1.7x7.easy.crafted.x.0",
      "star-battle.r1.6x6.medium.x.0",
      "star-battle.r1.6x6.medium.x.1",
    ]);
  });

  slowTest("differ between chapters with one request, and from those of inputs and exclusions", async () => {
    const { reproduce } = await import("../../src/api/browser.js");
    const [first, second] = await Promise.all(
      [0, 1].map((index) => reproduce(`sudoku.r1.4x4.easy.hush-hush.${index}`)),
    );
    const mirrored = ({ clues, ...rest }) =>
      bare({ ...rest, clues: { cells: clues.cells.map((row) => row.toReversed()) } });
    writeFileSync(path("old.json"), JSON.stringify(mirrored(second)));
    const chapters = [SMALL, SMALL, { puzzles: [mirrored(first), bare(first)] }];
    const { pdf, puzzles, warnings } = await make(
      { chapters, exclude: "old.json", ids: true, keepOrder: true },
      { hideIds: false },
    );
    expect(
      idsIn(pdf)
        .map((id) => id.at(-1))
        .join(""),
    ).toBe("234567");
    expect([puzzles, warnings[0]]).toEqual([7, expect.stringContaining("Left out book.chapters[2].puzzles[1]")]);
  });

  slowTest("are not its worked example", async () => {
    const example = (pdf) => /Solution ([\d ]+)/.exec(pagesOf(pdf)[4])[1];
    const [usual, other] = [
      await make({ chapters: [SMALL] }),
      await make({ chapters: [{ puzzles: [genreOf("sudoku").example] }] }),
    ];
    expect(other.puzzles).toBe(1);
    expect(example(other.pdf)).not.toBe(example(usual.pdf));
  });

  slowTest("of several genres lead to the first of their own rules", async () => {
    const mixed = ["akari", "hashi"].map((genre) => samplesOf(genre)[0]);
    const pages = pagesOf(
      (await make({ chapterPages: false, chapters: [SMALL, { puzzles: mixed, keepOrder: true }] })).pdf,
    );
    expect(pages[/Rules from page\s(\d+)/.exec(pages.join(" "))[1] - 1]).toContain(genreOf("akari").rules[0]);
  });

  it("have public ids", async () => {
    const { pdf } = await make({ chapters: [SMALL], ids: true, worksheet: true });
    expect(pagesOf(pdf)[0].match(/sudoku-[\da-f]{16}/g)).toHaveLength(3);
    expect(pagesOf(pdf)[0] + pdf.toString("latin1")).not.toContain("hush");
  });
});

it.skipIf(!HAS_POPPLER)("a worksheet names each of several mixes", async () => {
  const chapters = ["odd", "even,anti-king"].map((rules) => ({
    genre: "variant-sudoku",
    rules,
    size: 6,
    difficulty: "easy",
    count: 1,
  }));
  const { pdf } = await make({ chapters, worksheet: true });
  expect(pagesOf(pdf).join(" ")).toMatch(/2\s+Anti-King and Odd-Even Sudoku/);
});

describe.skipIf(!HAS_POPPLER)("puzzles whose rules differ by what no board shows", () => {
  const puzzles = LESSONS.filter(({ genre }) => genre === "hidato").map(({ genre, puzzle }) => ({ genre, ...puzzle }));
  const [diagonal, straight] = genreOf("hidato").rules;
  const apart = puzzles.map((puzzle) => ({ puzzles: [puzzle] }));

  it.each(
    firstFew(1, [
      { worksheet: true, chapters: apart },
      { keepOrder: true, chapters: [{ puzzles }] },
      { keepOrder: true, chapterPages: false, chapters: [{ puzzles }] },
    ]),
  )("each have their own under them (%#)", async (request) => {
    const text = pagesOf((await make({ ...request, answers: "none" })).pdf).join(" ");
    const marked = text.replaceAll(diagonal, "<diagonal>").replaceAll(straight, "<straight>");
    // The first board begins with 18 and the second with 12.
    expect(marked.replace(/In the example: <\w+>/, "").match(/18 21 20|12 17 10|<\w+>/g)).toEqual([
      ...["18 21 20", "<diagonal>"],
      ...["12 17 10", "<straight>"],
    ]);
  });
});

it("binairo's variants share neither their symbols nor the rule against twins, in either order", () => {
  const puzzles = LESSONS.filter(({ genre }) => genre === "binairo").map(({ genre, puzzle }) => ({ genre, ...puzzle }));
  for (const some of [puzzles, puzzles.toReversed()]) {
    expect(unsharedRules(some).join(" ")).toMatch(/^Fill [^.]*0 or 1\. Fill [^.]*☾\. No two rows[^.]*\.$/);
  }
  expect(unsharedRules(puzzles.slice(1))).toEqual([]);
});

it("a hint keeps a cage's product, whatever its digits", () => {
  const sentences = ["The 92160× cage and the 291600× cage lie in row 2."];
  const step = { before: [], marks: [], techniques: [], wordings: [{ sentences, highlight: [] }] };
  expect(told(step, genreOf("calcudoku"), ENGLISH).text).toBe("The 92160× cage and the 291600× cage lie in row 🅰.");
});

describe("a book without a seed", () => {
  const volume = { title: "Evening Logic", seed: undefined, chapters: [{ genre: "sudoku", size: 4, count: 2 }] };
  const offered = async (request) => {
    const error = await make(request).catch((thrown) => thrown);
    expect(error.name).toBe("InputError");
    return [...error.message.matchAll(/"seed": "(\w+)"/g)].map(([, seed]) => seed);
  };

  it.skipIf(!HAS_POPPLER)("is offered a random one, and the one that keeps its puzzles", async () => {
    const [[fresh, kept], [other]] = [await offered(volume), await offered({ ...volume, worksheet: true })];
    expect(fresh).not.toBe(other);
    const { pdf } = await make({ ...volume, seed: kept, ids: true }, { hideIds: false });
    // As version 1 printed them for this book.
    expect(
      pagesOf(pdf)
        .join(" ")
        .match(/sudoku\.r\S+/g),
    ).toEqual(["sudoku.r1.4x4.easy.dbd4991b8fb7e369.0", "sudoku.r1.4x4.easy.dbd4991b8fb7e369.1"]);
  });

  it("needs none if its requests have their own", async () => {
    const chapters = [{ ...SMALL, seed: 0 }, { puzzles: samplesOf("akari").slice(0, 1) }];
    expect((await make({ ...volume, worksheet: true, chapters })).puzzles).toBe(4);
  });
});

describe.skipIf(!HAS_POPPLER)("a stored rating", () => {
  const difficulty = { level: "easy", score: 1, techniques: ["hidden-single"] };
  const grid = (digits) => digits.match(/.{9}/g).map((row) => [...row].map((digit) => Number(digit) || null));
  const hardest = {
    ...{ genre: "sudoku", size: { width: 9, height: 9 }, difficulty },
    clues: { cells: grid("800000000003600000070090200050007000000045700000100030001000068008500010090000400") },
    solution: { numbers: grid("812753649943682175675491283154237896369845721287169534521974368438526917796318452") },
  };

  it.each(firstFew(1, [true, false]))("is not believed (trust: %s)", async (trust) => {
    const { pdf, warnings } = await make({ chapters: [{ puzzles: [hardest] }] }, { trust });
    const text = pagesOf(pdf).join(" ");
    expect(text).toMatch(/may take trial and error.* 1 Sudoku Expert/);
    expect(text).not.toMatch(/no guessing|easy/i);
    expect(warnings[0]).toContain("stored level of book.chapters[0].puzzles[0]");
  });

  slowTest("cannot make a trusted puzzle with many solutions need no guessing", async () => {
    const loose = { ...SLITHERLINK, difficulty, clues: { cells: Array(3).fill([null, null, null]) } };
    const { pdf } = await make({ chapters: [{ puzzles: [loose] }] }, { trust: true });
    expect(pagesOf(pdf).join(" ")).toContain("may take trial and error");
  });
});

describe("a book's files", () => {
  const request = { author: "A. Setter", answers: "separate", chapters: [SMALL] };

  it.skipIf(!HAS_POPPLER).each(firstFew(1, [true, false]))(
    "have no bookmarks or metadata (worksheet: %s)",
    async (worksheet) => {
      const { pdf, answers } = await make({ ...request, worksheet });
      for (const file of [pdf, answers]) {
        expect(infoOf(file)).toMatch(/^Custom Metadata: no\nMetadata Stream: no\n/);
        expect(file.toString("latin1")).not.toMatch(/\/Outlines|puzzlemill|PDFKit/);
      }
      const marked = await make({ ...request, worksheet, bookmarks: true });
      expect(infoOf(marked.pdf)).toMatch(/^Title: +Evening\nAuthor: +A. Setter\n/);
    },
  );

  it("are known for ours until somebody changes them", async () => {
    const { answers } = await make({ ...request, worksheet: true });
    const edited = (pdf, from, to) => Buffer.from(pdf.toString("latin1").replace(from, to), "latin1");
    const annotated = (pdf) => edited(pdf, /$/, "9 0 obj\n(A note)\nendobj\n%%EOF\n");
    // Version 1 named its creator, and had another identifier.
    const first = edited((await make({ ...request, worksheet: true, bookmarks: true })).answers, /ID \[<../, "ID [<zz");
    expect([answers, first].map(isOurPdf)).toEqual([true, true]);
    const others = [edited(answers, "595", "600"), annotated(answers), annotated(first), Buffer.from("mine")];
    expect(others.map(isOurPdf)).toEqual([false, false, false, false]);
  });

  it("have every stream deflated by fflate, and none by Node", async () => {
    const deflate = vi.spyOn(zlib, "deflateSync");
    onTestFinished(() => deflate.mockRestore());
    const { pdf } = await make({ ...request, worksheet: true });
    expect(deflate).not.toHaveBeenCalled();
    const streams = [...pdf.toString("latin1").matchAll(/\nstream\n(.*?)\nendstream/gs)];
    // A page, and for each of two fonts its outlines and its table of characters.
    expect(streams.length).toBeGreaterThanOrEqual(5);
    for (const [, stream] of streams) {
      expect(Buffer.from(zlibSync(unzlibSync(Buffer.from(stream, "latin1")))).toString("latin1")).toBe(stream);
    }
    // Left to itself, PDFKit does call what is watched.
    new PDFDocument().end();
    expect(deflate).toHaveBeenCalled();
  });

  it("never have a title cut short", async () => {
    const cramped = { title: "Wide ".repeat(40), trim: "4x6", largePrint: true };
    await expect(make({ ...request, ...cramped })).rejects.toThrow("too long for its place");
  });
});

it.skipIf(!HAS_POPPLER)("prints a booklet in its input's order, with nothing that only a press needs", async () => {
  const [easy, medium] = samplesOf("slitherlink");
  writeFileSync(path("handout.json"), JSON.stringify([medium, easy, medium]));
  const outline = await bookletOutline([path("handout.json")], { author: "A. Setter", trim: "letter", perPage: 1 });
  const { pdf, warnings } = await makeBook(outline, new Inline());
  const under = (puzzle, level) => expect.stringContaining(`${level} Answer on page 5 ${publicId(puzzle)}`);
  expect([warnings, ...pagesOf(pdf)]).toEqual([
    [],
    expect.stringMatching(/^1 Slitherlink A. Setter 3 Slitherlink puzzles.* exactly one solution.* Join /),
    ...[under(medium, "Medium"), under(easy, "Easy"), under(medium, "Medium")],
    expect.stringMatching(/^Slitherlink 5 Answers 1 page 2 /),
  ]);
});

describe.skipIf(!HAS_POPPLER)("a worksheet", () => {
  slowTest("prints a long notice whole", async () => {
    const copyright = `${"This may be copied for a class. ".repeat(9)}But not sold.`;
    const { pdf } = await make({ worksheet: true, copyright, chapters: [SMALL] });
    expect(pagesOf(pdf)).toEqual([expect.stringContaining(copyright)]);
    expect(leastMargins(pdf).outside).toBeGreaterThan(0.5);
  });

  it("is one page with a name line, rules and puzzles, and has its answers apart", async () => {
    const { pdf, answers, warnings } = await make({ worksheet: true, chapters: [{ ...SMALL, count: 6 }] });
    expect([pagesOf(pdf), warnings]).toEqual([
      [
        expect.stringContaining(
          "Name Date Evening Write a digit in every cell, from 1 to 4. Each row, column and outlined box holds each digit once.",
        ),
      ],
      [],
    ]);
    expect(pagesOf(answers)).toEqual([expect.stringMatching(/^Evening: Answers/)]);
    expect(pagesOf(answers)[0].match(/\d/g)).toHaveLength(6 * 17);
  });

  it("embeds the user's font, and names what that lacks", async () => {
    const request = {
      title: "Γρίφοι שלום",
      worksheet: true,
      font: dejaVuFile("Serif"),
      answers: "none",
      chapters: [SMALL],
    };
    const { pdf, answers, warnings } = await make(request);
    expect(fontsOf(pdf)).toContainEqual({ name: "DejaVuSerif", embedded: true });
    expect(warnings).toEqual([expect.stringContaining("DejaVuSerif.ttf lacks ש ל ו ם;")]);
    expect([pagesOf(pdf)[0], answers]).toEqual([expect.stringContaining("Γρίφοι"), undefined]);
  });
});

it.each([
  [`It's "Dad's 'best' book" (the '90s' "Vol 2")`, "It’s “Dad’s ‘best’ book” (the ’90s’ “Vol 2”)"],
  [`"'Tis the solvers' turn," rock 'n' roll`, "“’Tis the solvers’ turn,” rock ’n’ roll"],
  [`6" by 9", or 1's and 2's`, `6" by 9", or 1’s and 2’s`],
])("sets %s with a printer's quotation marks", (typed, set) => {
  expect(typeset(typed)).toBe(set);
});

it.each([
  ["a one-way rule", ["a one-", "way", "rule"]],
  ["Vraiment ! Oui", ["Vraime", "nt !", "Oui"]],
  ["xxx yy ! z", ["xxx", "yy ! z"]],
  ["a\nb c\u00a0ddd", ["a", "b", "c\u00a0ddd"]],
])("breaks %j where Unicode allows", (text, lines) => {
  const type = new Typesetter(facesOf(true));
  // Every character is one wide.
  type.width = (line) => line.length;
  expect(type.wrap(text, { role: "text", size: 1, leading: 1 }, 6)).toEqual(lines);
});

it("orders a line of two directions from the left", () => {
  const texts = (text, backwards) => fromTheLeft([{ text }], backwards).map((run) => run.text);
  expect(texts("אב (12) ab", true)).toEqual(["ab", " (", "12", "אב )"]);
  expect(texts("ab אב גד!", false)).toEqual(["ab ", "אב גד", "!"]);
});

it("promises logic alone only where every rating shows it", () => {
  const promise = (...lists) =>
    promiseOf(
      lists.map((techniques) => ({ difficulty: { techniques } })),
      ENGLISH,
    );
  expect(promise(["single"], ["what-if"])).toContain("needs no guessing");
  expect(promise(["single"], ["trial-and-error"])).not.toContain("guess");
  expect(promise(["single"], undefined)).not.toContain("guess");
});

it.each([
  ["5.5 x 8.5", 396, 612],
  ["A5", 419.53, 595.28],
  ["148x210mm", 419.53, 595.28],
  [{ width: 21, height: 29.7, unit: "cm" }, 595.28, 841.89],
])("reads the trim %j", (trim, width, height) => {
  expect(parseTrim(trim)).toEqual({ width: expect.closeTo(width), height: expect.closeTo(height) });
});

it.each([
  ["6x9", 22, "no fewer than 24"],
  ["6x9", 830, "at most 828"],
  ["8.5x11", 592, "at most 590"],
  ["A4", 782, "at most 780"],
  ["9x12", 100, "4x6 to 8.5x11.69"],
  ["6x9", 778, "at most 776", "cream"],
  ["A4", 732, "at most 730", "cream"],
  ["8.5x11", 552, "at most 550", "cream"],
])("warns of a %s book of %i pages", (trim, pages, words, paper = "white") => {
  expect(pressWarnings(parseTrim(trim), pages, paper)).toEqual([expect.stringContaining(words)]);
});

it.each([
  [{ large_print: true }, 'unknown key "large_print" (perhaps "largePrint")'],
  [{ trim: "148x210" }, "millimetres"],
  [{ trim: "big" }, "not a trim size"],
  [{ title: " " }, "blank"],
  [{ worksheet: true, hints: true }, 'no "hints"'],
  [{ chapters: [{ genre: "sudoku" }] }, 'chapters[0]: It needs a "count"'],
  [{ chapters: [{ input: "a.json", difficulty: "easy" }] }, '"difficulty" is for a request'],
  [{ chapters: [{ input: "none.json" }] }, "none.json: there is no such file"],
  [{ chapters: [{ title: "数独", input: "none.json" }] }, "The fonts lack 数 独."],
  [{ worksheet: true, cover: {} }, 'no "cover"'],
  [{ cover: { colour: "blau" } }, 'cover.colour must be a colour such as "#1d3f72", not "blau"'],
  [{ cover: { picture: "text.ttf" } }, "text.ttf: it is not a PNG or JPEG file"],
  [{ backMatter: [{ title: "Me", picture: "none.png" }] }, "none.png: there is no such file"],
  [{ language: "tlh" }, 'no words in the language "tlh"'],
  [{ variant: "sings" }, 'No chapter\'s genre takes this "variant"'],
  [{ font: "none.ttf" }, "none.ttf: there is no such file"],
  [{ font: "text.ttf" }, "not a TrueType or OpenType file"],
  [{ font: "cut.ttf" }, "cut.ttf: it is damaged"],
])("refuses %j", async (request, message) => {
  writeFileSync(path("text.ttf"), "no font");
  writeFileSync(path("cut.ttf"), readFileSync(dejaVuFile("Serif")).subarray(0, 30_000));
  await expect(make({ chapters: [SMALL], ...request })).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(message),
  });
});
