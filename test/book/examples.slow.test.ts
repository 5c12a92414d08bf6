import { describe, expect, it } from "vitest";
import { explainPuzzle } from "../../src/analyse/explain.js";
import { solvedAndRated } from "../../src/analyse/proof.js";
import { reproduce } from "../../src/api/browser.js";
import { HUES } from "../../src/board/tones.js";
import { examplesFor } from "../../src/book/examples/examples.js";
import { lessonSteps } from "../../src/book/examples/lesson-steps.js";
import { LESSONS } from "../../src/book/examples/lessons.js";
import { told } from "../../src/book/examples/telling.js";
import { stepBoard } from "../../src/book/pages/step-picture.js";
import { tabOf } from "../../src/book/pages/tabs.js";
import { keyStep } from "../../src/book/tasks.js";
import { KeySet } from "../../src/collections/key-set.js";
import { rulesFor } from "../../src/formats/caption.js";
import { parsePuzzle } from "../../src/formats/validate.js";
import { LEVELS } from "../../src/genre/genre.js";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { LANGUAGES, wordsFor } from "../../src/language/table.js";
import { ENGLISH } from "../../src/language/words.js";
import { Inline } from "../../src/node/runner.js";
import { samplesOf } from "../support/puzzles.js";
import { bookOf } from "./manuscripts.js";
import { HAS_POPPLER, pagesOf } from "./pdf.js";

const LIMIT = { timeout: 60 };
const TABS = /[\u{1f170}-\u{1f189}]/gu;
/** Brackets hold the name of a technique, unless they hold only digits. */
const LOG = /r\d+c\d|\d{5}|\b(row|column)s? \d|\([^)]*[^\d,)][^)]*\)[:.]|[{}]/;

/** The text has a tab for each letter of the picture, and no other. */
function expectPointed({ text, letters = [] }, longest) {
  expect([...new Set(text.match(TABS))].sort(), text).toEqual(letters.map((_, index) => tabOf(index)));
  expect(text, text).not.toMatch(LOG);
  expect(text.length, text).toBeLessThanOrEqual(longest);
}

it.each(LESSONS)("has a lesson of $genre whose steps are new, true and short, in every language", async (lesson) => {
  const genre = genreOf(lesson.genre);
  const { size, clues } = lesson.puzzle ?? genre.example;
  // This fails unless the puzzle is unique.
  const puzzle = await solvedAndRated(parsePuzzle({ genre: genre.id, size, clues }, "lesson"), {
    ...LIMIT,
    trust: false,
  });
  for (const language of LANGUAGES) {
    for (const step of lessonSteps(lesson, puzzle, wordsFor({ language }))) {
      expectPointed(step, 190);
      expect(step.marks.length).toBeGreaterThan(0);
      expect(genre.judge(puzzle, [...step.before, ...step.marks], [])).toBeNull();
      // A digit that is looked for in the wrong place comes out as a mark without one.
      expect(step.marks.filter(({ kind, value }) => kind === "digit" && !value)).toEqual([]);
      for (const [row, col] of [...step.letters, ...step.highlight]) {
        expect([row >= -1 && row <= size.height, col >= -1 && col <= size.width]).toEqual([true, true]);
      }
    }
  }
});

it.each(GENRES)("has three short steps of $id that point at their picture", async (genre) => {
  const puzzles = samplesOf(genre.id).slice(0, 1);
  const teaching = { runner: new Inline(), taken: new KeySet(), words: ENGLISH, withSteps: true };
  const [{ puzzle, steps }] = await examplesFor([{ puzzles }], [], teaching);
  expect(genre.check(puzzle, puzzle.solution)).toBeNull();
  expect(steps).toHaveLength(3);
  for (const step of steps) expectPointed(step, 220);
});

it.each(GENRES)("has hints of $id that are no log, and no English in another language", async (genre) => {
  const puzzle = samplesOf(genre.id).slice(0, 2).at(-1);
  const step = await keyStep(puzzle, LIMIT);
  for (const language of LANGUAGES) {
    const hint = told(step, genre, wordsFor({ language }));
    expectPointed(hint, 480);
    expect(hint.letters?.length ?? 0).toBeLessThanOrEqual(6);
    if (language !== "en") expect(hint.text).not.toMatch(/\b(the|is|are|and|would|cannot|with)\b/);
  }
});

it("names no colour in a hint, since a book has none", async () => {
  const texts = { en: "", de: "" };
  for (const puzzle of samplesOf("queens").slice(0, 4)) {
    const step = await keyStep(puzzle, LIMIT);
    for (const language in texts) texts[language] += ` ${told(step, genreOf("queens"), wordsFor({ language })).text}`;
  }
  expect(texts).toEqual({ en: expect.stringContaining("region of"), de: expect.stringContaining("Gebiet von") });
  expect(texts.en).not.toMatch(new RegExp(`\\b(${HUES.join("|")})\\b`));
});

it.each(["sudoku", "akari", "hashi"])(
  "takes the hardest step of the whole explanation of %s for a hint",
  async (genre) => {
    for (const puzzle of samplesOf(genre).slice(0, 3)) {
      const { steps } = await explainPuzzle(puzzle);
      const { techniques } = puzzle.difficulty;
      const [hardest] = steps
        .filter(({ marks }) => marks.length > 0)
        .toSorted(
          (a, b) =>
            LEVELS.indexOf(b.level) - LEVELS.indexOf(a.level) ||
            techniques.indexOf(b.technique) - techniques.indexOf(a.technique),
        );
      const earlier = steps.slice(0, steps.indexOf(hardest)).flatMap(({ marks }) => marks);
      const { marks, before, wordings } = await keyStep(puzzle, LIMIT);
      expect(marks).toEqual(hardest.marks);
      expect(before).toEqual(earlier.filter(({ kind, value }) => kind !== "digit" || value));
      expect(wordings[0].sentences).toEqual(
        (hardest.parts ?? [hardest]).map(({ text }) => text.replace(/ \(.*?\)(?=[:.])/, "")),
      );
    }
  },
);

describe.skipIf(!HAS_POPPLER)("a chapter of variant sudoku", () => {
  it.each([true, false])("has the rules and the example of its own mix (chapterPages: %s)", async (chapterPages) => {
    const mixes = ["thermo", "arrow,whisper"];
    const chapters = mixes.map((rules) => ({ rules }));
    const request = { genre: "variant-sudoku", size: 6, difficulty: "easy", count: 1, chapterPages, chapters };
    const text = pagesOf((await bookOf(request)).pdf)
      .slice(3)
      .join(" ");
    const [thermo, mixed] = text
      .split("from 1 to 6")
      .slice(1)
      .map((part) => part.split(" Solution ")[0].split("Example: "));
    for (const part of thermo)
      expect([/thermometer|bulb/.test(part), /arrow|whisper/.test(part)]).toEqual([true, false]);
    for (const part of mixed)
      expect([/thermometer|bulb/.test(part), /arrow|whisper|line/.test(part)]).toEqual([false, true]);
  });

  it("that is read from a file has an example of its mix too", async () => {
    const genre = genreOf("variant-sudoku");
    const own = await reproduce("variant-sudoku.r1.6x6.easy.rules-arrow.own.0");
    const teaching = { runner: new Inline(), taken: new KeySet(), words: ENGLISH, withSteps: true };
    const [{ puzzle }] = await examplesFor([{ puzzles: [{ ...own, id: undefined }] }], [], teaching);
    expect(rulesFor(genre, [puzzle])).toEqual(rulesFor(genre, [own]));
  });
});

it("keeps a step's digit and corners off a sum that has grown", () => {
  const [puzzle] = samplesOf("killer-sudoku");
  const shapesOf = (marks) =>
    stepBoard(puzzle, { before: [], marks, highlight: [] }).draw({ layersPerRow: 1, leastText: 0.33 }).shapes;
  const shapes = shapesOf([{ kind: "digit", at: [0, 0], digit: 8, value: true }]);
  const sum = shapes.find(({ fixed }) => fixed);
  const digit = shapes.find(({ text, fill }) => text === "8" && fill === "answer");
  // DejaVu's figures are 0.73 of their size tall.
  expect(digit.y - 0.73 * digit.size).toBeGreaterThan(sum.y - 0.01);
  expect(shapes.findLast(({ type }) => type === "path").lines).toHaveLength(3);
});
