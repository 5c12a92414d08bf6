import { describe, expect, test } from "vitest";
import { explain, hint, reproduce } from "../../dist/index.js";
import { nextHint } from "../../src/analyse/hint.js";
import { spotKey } from "../../src/board/marks.js";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { samplesOf } from "../support/puzzles.js";
import { expectWellTold, followHints, whatIfsIn } from "./telling.js";

const truthsOf = (record) => genreOf(record.genre).toMarks(record, record.solution);
const keysOf = (record) => new Set(truthsOf(record).map(spotKey));
const digit = (at, digit, more = {}) => ({ kind: "digit", at, digit, value: true, ...more });

test.each([
  "slitherlink.r1.10x10.hard.play.0",
  "yajisan-kazusan.r1.10x10.hard.play.0",
  "sudoku.r1.9x9.hard.play.0",
  "star-battle.r1.10x10.hard.play.0",
])("every hint on %s gives a solver who takes no notes something to write", async (id) => {
  const record = await reproduce(id);
  const { end } = await followHints(
    (marks) => hint(record, marks),
    (marks) => marks.filter(({ value }) => value),
  );
  expect(end.status).toBe("solved");
});

test.each(["sudoku.r1.9x9.hard.play.0", "yajisan-kazusan.r1.10x10.hard.play.0"])(
  "a solver of %s who takes notes gets one what-if at a time",
  async (id) => {
    const record = await reproduce(id);
    const { steps, end } = await followHints((marks) => nextHint(record, marks, { takesNotes: true }));
    expect(end.status).toBe("solved");
    expect(Math.max(...steps.map(whatIfsIn))).toBe(1);
  },
);

test("a what-if that one hint argues is not argued again by the next", async () => {
  const record = await reproduce("fillomino.r1.10x10.hard.play.0");
  const { steps } = await followHints((marks) => nextHint(record, marks, { takesNotes: true }));
  const supposed = steps.flatMap(({ parts = [] }) =>
    parts.map(({ text }) => text).filter((text) => /^Suppose/.test(text)),
  );
  expect(supposed).toEqual(["Suppose that a border separates r9c5 and r9c6."]);
});

test("a cell with one digit left is filled before the sum that needs it", async () => {
  const record = await reproduce("kakuro.r1.10x10.hard.play.0");
  const first = await hint(record, [digit([7, 4], 6)]);
  expect(first.text).toMatch(/^r\d+c\d+ is \d \(naked single\)/);
});

test("a ruled-out rectangle is shown", async () => {
  const { steps } = await explain(await reproduce("shikaku.r1.10x10.hard.play.0"));
  const part = steps
    .flatMap(({ parts = [] }) => parts)
    .find(({ text }) => text.startsWith("The rectangle r4c10–r7c10 is ruled"));
  expect(part.highlight).toContainEqual([2.5, 9]);
});

test("pencil marks that leave a digit out do as well as crossing it out, and others are not judged", async () => {
  const record = await reproduce("sudoku.r1.9x9.hard.play.0");
  const { steps } = await followHints((marks) => nextHint(record, marks, { takesNotes: true }));
  const at = steps.findIndex(({ marks }) => marks.every(({ value }) => !value));
  const board = steps.slice(0, at).flatMap(({ marks }) => marks);
  const pencilled = (isKept) =>
    steps[at].marks.flatMap((struck) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9]
        .filter((each) => isKept(each, struck))
        .map((each) => digit(struck.at, each, { pencil: true })),
    );
  const after = async (isKept) => (await hint(record, [...board, ...pencilled(isKept)])).marks;
  expect(await after(() => true)).toEqual(steps[at].marks);
  expect(await after((each, struck) => each === struck.digit)).toEqual(steps[at].marks);
  expect(await after((each, struck) => each !== struck.digit)).toEqual(steps[at + 1].marks);
});

test("an 8 pencilled in two cells does not do away with an X-wing", async () => {
  const record = await reproduce("sudoku.r1.9x9.hard.qa.1");
  const { steps } = await followHints((marks) => nextHint(record, marks, { takesNotes: true }));
  const at = steps.findIndex(({ technique }) => technique === "x-wing");
  const board = steps.slice(0, at).flatMap(({ marks }) => marks);
  const eights = [0, 2].map((row) => digit([row, 3], 8, { pencil: true }));
  expect(await hint(record, [...board, ...eights])).toEqual(steps[at]);
});

test.each(GENRES.filter(({ markKinds }) => markKinds.includes("digit")).map(({ id }) => id))(
  "%s: lone pencil marks change no hint, and lists in every cell are judged",
  async (genre) => {
    const record = samplesOf(genre).find(({ difficulty }) => difficulty.level === "hard");
    const given = new Set(genreOf(genre).givens?.(record).map(spotKey));
    const open = truthsOf(record).filter((mark) => mark.kind === "digit" && !given.has(spotKey(mark)));
    const ask = (marks, listOf) =>
      nextHint(
        record,
        [...marks, ...open.flatMap((own) => listOf(own).map((each) => digit(own.at, each, { pencil: true })))],
        { takesNotes: true },
      );
    const marks = [];
    for (let turn = 0; turn < 4; turn++) {
      const plain = await ask(marks, () => []);
      expect(await ask(marks, (own) => [own.digit])).toEqual(plain);
      expect(await ask(marks, (own) => [own.digit + 1])).toEqual(plain);
      marks.push(...plain.marks);
    }
    const lists = (own) => [own.digit + 1, own === open[0] ? own.digit + 2 : own.digit];
    expect(await ask([], lists)).toMatchObject({ status: "mistake", highlight: [open[0].at] });
  },
);

test("a diagonal chain names the 2 and the line that arrives, and points at both", async () => {
  const record = await reproduce("slitherlink.r1.10x10.hard.play.0");
  const { steps } = await followHints((marks) => hint(record, marks));
  const parts = steps.flatMap((step) => step.parts ?? []);
  const first = parts.find(({ text }) => text.includes("The 2 at r9c6 has at most one line at its top left corner ("));
  expect(first.text).toMatch(/^The 2 at r9c6 .*: a line runs below r8c5, and it arrives at that corner/);
  expect(first.highlight).toEqual(expect.arrayContaining([[8, 5], [7.5, 4]])); // prettier-ignore
});

test("inside and outside come as two sets of places, which agree with the loop", async () => {
  const record = await reproduce("masyu.r1.10x10.hard.play.0");
  const { steps } = await explain(record);
  const sides = steps.flatMap(({ parts = [] }) => parts.flatMap(({ sides, trial }) => (sides && !trial ? sides : [])));
  const isInside = ([row, col]) => truthsOf(record).filter(({ at }) => at[0] === row && at[1] < col).length % 2 === 1;
  expect(sides.flatMap(({ inside }) => inside.map(isInside))).toContain(true);
  for (const { inside, outside } of sides)
    expect([inside.every(isInside), outside.some(isInside)]).toEqual([true, false]);
});

test("amalgam's hints all draw something, and leave grids that are placed alone", async () => {
  const record = await reproduce("amalgam.r1.15x15.easy.play.0");
  const grids = truthsOf(record).filter(({ kind }) => kind.endsWith("At"));
  const { steps, end } = await followHints((marks) => hint(record, [...grids, ...marks]));
  expect(end.status).toBe("solved");
  expect(JSON.stringify(steps)).not.toMatch(/cannot start|At"/);
  const first = await hint(record, []);
  expect(first.marks.filter(({ kind, value }) => kind.endsWith("At") && !value)).toEqual([]);
});

describe("under fog", async () => {
  const record = await reproduce("still-life-sudoku.r1.6x6.easy.fog.variant-palindromes.play.0");
  const genre = genreOf(record.genre);
  const isGiven = ({ kind, at: [row, col] }) => kind === "digit" && record.clues.cells[row][col] !== null;

  test("no hint is a given that shows", async () => {
    const { steps, end } = await followHints(async (marks) => {
      const next = await hint(record, marks);
      const hidden = genre.fogged(record, marks.filter(({ value }) => value)).map(String); // prettier-ignore
      expect(next.marks?.filter((mark) => isGiven(mark) && !hidden.includes(`${mark.at}`)) ?? []).toEqual([]);
      return next;
    });
    expect(end.status).toBe("solved");
    for (const step of steps) expectWellTold(step, keysOf(record));
  });

  test("a digit typed in a hidden cell changes no hint, right or wrong", async () => {
    const plain = await hint(record, []);
    const hidden = genre.fogged(record, []).filter((at) => !plain.marks.some((mark) => `${mark.at}` === `${at}`));
    expect(hidden.some((at) => isGiven(digit(at, 1)))).toBe(true);
    for (const at of hidden)
      for (const each of [1, 2, 3, 4, 5, 6]) expect(await hint(record, [digit(at, each)])).toEqual(plain);
  });
});
