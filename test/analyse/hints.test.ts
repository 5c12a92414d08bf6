import { describe, expect, test } from "vitest";
import { playByHints, surveyOf, textsOf } from "../../scripts/lib/hint-survey.js";
import { explainPuzzle } from "../../src/analyse/explain.js";
import { nextHint } from "../../src/analyse/hint.js";
import { hint } from "../../src/api/browser.js";
import { spotKey } from "../../src/board/marks.js";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { times } from "../../src/util/arrays.js";
import { IS_SLOW } from "../support/effort.js";
import { cellPuzzle, samplesOf } from "../support/puzzles.js";
import { expectWellTold } from "./telling.js";

const hardOf = (genre) => samplesOf(genre).find(({ difficulty }) => difficulty.level === "hard");
const truthsOf = (record) => genreOf(record.genre).toMarks(record, record.solution);
const pencil = (at, ...digits) => digits.map((digit) => ({ kind: "digit", at, digit, value: true, pencil: true }));
const ask = (puzzle, marks, shown?) => nextHint(puzzle, marks, { takesNotes: true, shown });

test.each(IS_SLOW ? GENRES.map(({ id }) => id) : ["kakuro", "logic-of-life", "shikaku"])(
  "%s: no hint is long, argues a thing again or has raw notation",
  async (genre) => {
    const record = hardOf(genre);
    const hints = await playByHints(record, true, IS_SLOW ? Infinity : 8);
    const { repeats, raw } = surveyOf(hints);
    expect({ repeats, raw }).toEqual({ repeats: [], raw: [] });
    const truths = new Set(truthsOf(record).map(spotKey));
    for (const each of hints) {
      expectWellTold(each, truths);
      // A what-if cannot be cut in two.
      const most = each.parts?.some(({ text }) => text.startsWith("Suppose")) ? 12 : 8;
      expect(each.parts?.length ?? 1, each.text).toBeLessThanOrEqual(most);
    }
  },
);

test("a hint that must reach an entry tells many uses of one technique in few parts, and draws them all", async () => {
  const { parts, marks } = await hint(hardOf("boxing-match"), []);
  expect(parts.length).toBeLessThanOrEqual(8);
  expect(parts[0].text).toMatch(/^No border separates .* The same reasoning gives 7 more findings\.$/);
  const drawn = parts.flatMap((part) => (part.trial ? [] : part.marks.map(spotKey)));
  expect(new Set(drawn)).toEqual(new Set(marks.map(spotKey)));
});

test("a few cases are drawn one by one, each with the conclusion, and just one is the solution's", async () => {
  const record = hardOf("logic-of-life");
  const { parts } = (await playByHints(record, true)).find(({ parts }) => parts?.some(({ way }) => way));
  const [claim, ways] = [parts[parts.findIndex(({ way }) => way) - 1], parts.filter(({ way }) => way)];
  expect(claim.text).toContain(`there are only ${ways.length} ways left`);
  for (const { marks } of ways) expect(marks).toEqual(expect.arrayContaining(claim.marks));
  const isTrue = ({ at: [row, col], value }) =>
    value === truthsOf(record).some(({ at }) => `${at}` === `${row},${col}`);
  expect(ways.filter(({ marks }) => marks.every(isTrue))).toHaveLength(1);
});

test("the bulbs of a 4 come before its diagonals, which their light then settles", async () => {
  const { steps } = await explainPuzzle(cellPuzzle("akari", ".../.4./..."));
  expect(steps[0].text).toMatch(/^r1c2, r2c1, r2c3 and r3c2 have bulbs/);
  expect(new Set(steps.slice(1).map(({ technique }) => technique))).toEqual(new Set(["bulbs-apart"]));
});

test("a technique that was ordered is told, even where a plainer reason is at hand", async () => {
  const puzzle = cellPuzzle("akari", ".../.4./...");
  const told = async (id) => (await explainPuzzle({ ...puzzle, id })).steps.map(({ technique }) => technique);
  expect(await told("akari.r1.3x3.easy.s.0")).not.toContain("diagonal-to-clue");
  expect(await told("akari.r1.3x3.easy.technique-diagonal-to-clue.s.0")).toContain("diagonal-to-clue");
});

describe("a digit that a clue rules out is argued", () => {
  const linesOf = async (record) =>
    (await explainPuzzle(record)).steps.flatMap((step) => step.parts ?? [step]).filter(({ trial }) => !trial);
  const orders = (rest) =>
    rest.length === 0
      ? [[]]
      : rest.flatMap((first) => orders(rest.filter((each) => each !== first)).map((way) => [first, ...way]));

  test("by what a skyscraper's clue would see, as trying every order confirms", async () => {
    const record = hardOf("skyscrapers");
    const lines = await linesOf(record);
    expect(lines.filter(({ text }) => text.includes("would not allow"))).toEqual([]);
    // Those that rest on the clue alone, from the left or from above.
    const pattern = /^r(\d)c(\d) is not (\d): the (\d) (left of|right of|above|below) \w+ \d must [^,]*, but with this it would see (.*)\.$/; // prettier-ignore
    const found = lines.map(({ text }) => pattern.exec(text)).filter(Boolean);
    expect(found.length).toBeGreaterThan(0);
    const { width } = record.size;
    for (const [, row, col, digit, clue, side, said] of found) {
      const place = { "left of": col - 1, "right of": width - col, above: row - 1, below: width - row }[side];
      const seen = orders(times(width, (below) => below + 1))
        .filter((way) => way[place] === Number(digit))
        .map((way) => way.filter((height, at) => height === Math.max(...way.slice(0, at + 1))).length);
      const nearest = [Math.max(...seen.filter((n) => n <= clue)), Math.min(...seen.filter((n) => n >= clue))];
      expect(said.match(/\d/g).map(Number)).toEqual(nearest.filter(Number.isFinite));
    }
  });

  test.each([
    ["calcudoku", samplesOf("calcudoku")],
    ["killer-sudoku", [hardOf("killer-sudoku")]],
  ])("by what the rest of a %s's cage would need", async (_, records) => {
    const texts = (await Promise.all(records.map(linesOf))).flat().map(({ text }) => text);
    expect(texts.filter((text) => /would not allow|agrees on this/.test(text))).toEqual([]);
    const pattern = /^[^:]* not (\d)\b[^:]*: .*the (\d+)\+? cage .* would (?:then )?need (.*?)(?:, which| from its)/;
    const found = texts.map((text) => pattern.exec(text)).filter(Boolean);
    expect(found.length).toBeGreaterThan(0);
    for (const [text, digit, total, rests] of found)
      for (const rest of rests.split(/, | or /))
        expect(
          rest.match(/\d+/g).reduce((sum, each) => sum + Number(each), Number(digit)),
          text,
        ).toBe(Number(total));
  });
});

describe("what no mark can show", async () => {
  const record = hardOf("shikaku");
  const hints = await playByHints(record, true);
  const at = hints.findIndex((each) => each.parts?.[0].text.startsWith("Earlier hints showed that"));
  const marks = hints.slice(0, at).flatMap((each) => each.marks);
  const shown = hints.slice(0, at).flatMap(({ findings = [] }) => findings);
  const argues = (each) => textsOf(each).some((text) => text.startsWith("The rectangle r3c10–r8c10 is ruled out ("));

  test("is argued, unless it is passed back as shown", async () => {
    expect([argues(await hint(record, marks)), argues(await hint(record, marks, { shown }))]).toEqual([true, false]);
  });

  test("is not believed if it is false", async () => {
    const lies = shown.map((finding) => finding.replace("ruled out", "drawn"));
    expect(await ask(record, marks, lies)).toEqual(await ask(record, marks));
    await expect(hint(record, marks, { shown: "all" })).rejects.toThrow('"shown" must be an array of texts');
  });
});

describe("pencil marks", async () => {
  const record = hardOf("sudoku");
  const hints = await playByHints(record, true, 40);
  const index = hints.findIndex(({ level }) => level === "hard");
  const marks = hints.slice(0, index).flatMap((each) => each.marks);
  const plain = hints[index];
  const struck = plain.marks.filter(({ value }) => !value);
  const answer = ([row, col]) => record.solution.numbers[row][col];
  const cells = truthsOf(record).map(({ at }) => at);
  const isFilled = (at) =>
    record.clues.cells[at[0]][at[1]] || marks.some((mark) => mark.value && `${mark.at}` === `${at}`);
  const sees = (one, other) =>
    one[0] === other[0] || one[1] === other[1] || one.every((line, axis) => ~~(line / 3) === ~~(other[axis] / 3));
  /** As an app fills them in. */
  const candidates = (at) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(
      (digit) => !cells.some((other) => isFilled(other) && sees(at, other) && answer(other) === digit),
    );
  const open = cells.filter((at) => !isFilled(at));
  const isStruck = (at, digit) => struck.some((mark) => `${mark.at}` === `${at}` && mark.digit === digit);
  const withLists = (places, listOf) => ask(record, [...marks, ...places.flatMap((at) => pencil(at, ...listOf(at)))]);

  test("that name one digit rule nothing out and are never wrong", async () => {
    expect(struck.length).toBeGreaterThan(0);
    expect(await withLists(open, (at) => [answer(at)])).toEqual(plain);
    expect(
      await withLists(open, (at) =>
        candidates(at)
          .filter((digit) => digit !== answer(at))
          .slice(0, 1),
      ),
    ).toEqual(plain);
  });

  test("that are full do as well as crossing a digit out", async () => {
    const gist = ({ text, marks }) => ({ text, marks });
    expect(gist(await withLists(open, candidates))).toEqual(gist(plain));
    const next = await withLists(open, (at) => candidates(at).filter((digit) => !isStruck(at, digit)));
    expect(gist(next)).toEqual(gist(await ask(record, [...marks, ...struck])));
    expect(next.text).not.toBe(plain.text);
  });

  test("that lack the right digit are pointed out if they are full otherwise, and only then", async () => {
    const at = open.find(
      (cell) => candidates(cell).length > 3 && !hints[index].highlight.some((own) => `${own}` === `${cell}`),
    );
    const wrong = candidates(at).filter((digit) => digit !== answer(at));
    expect(await withLists([at], () => wrong)).toEqual({
      status: "mistake",
      text: `The pencil marks in r${at[0] + 1}c${at[1] + 1} leave out its digit.`,
      marks: pencil(at, ...wrong),
      highlight: [at],
    });
    expect(await withLists([at], () => wrong.slice(1))).toEqual(plain);
    const everywhere = await withLists(open, (cell) => (cell === at ? wrong.slice(0, 1) : candidates(cell)));
    expect(everywhere).toMatchObject({ status: "mistake", highlight: [at] });
  });
});
