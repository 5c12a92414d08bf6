import { expect, test } from "vitest";
import { Domain } from "../../src/genre/domain.js";
import { markKindsOf } from "../../src/genre/marks.js";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { hintMessage, scenesOf } from "../../src/player/message.js";
import { drawBoard } from "../../src/render/drawing.js";
import { seating } from "../../src/render/notes.js";

test("marks add up from part to part, and those of a what-if go at its end", () => {
  const part = (col, trial) => ({
    text: "",
    marks: [{ kind: "shaded", at: [0, col], value: true }],
    highlight: [],
    trial,
  });
  const columns = (marks) => marks.map(({ at }) => at[1]).join("");
  const scenes = scenesOf([part(0), part(1, true), part(2, true), part(3), part(4, true)]);
  expect(scenes.map(({ found, trial }) => `${columns(found)}/${columns(trial)}`)).toEqual([
    "0/",
    "0/1",
    "0/12",
    "03/",
    "03/4",
  ]);
});

test("each case is drawn alone, beside what is found or supposed", () => {
  const part = (col, more = {}) => ({
    text: "",
    marks: [{ kind: "shaded", at: [0, col], value: true }],
    highlight: [],
    ...more,
  });
  const [trial, way] = [{ trial: true }, { trial: true, way: true }];
  const scenes = scenesOf([part(0), part(1, way), part(2, way), part(3, trial), part(4, way), part(5, trial)]);
  expect(scenes.map(({ trial }) => trial.map(({ at }) => at[1]).join(""))).toEqual(["", "1", "2", "3", "34", "35"]);
});

test("a supposed dot moves aside for a written digit", () => {
  const { example } = genreOf("still-life-sudoku");
  const places = example.clues.cells.flatMap((cells, row) => cells.map((_, col) => [row, col]));
  const dots = (at, marks) =>
    drawBoard(example, { marks, trial: [{ kind: "shaded", at, value: false }] }).shapes.filter((shape) =>
      JSON.stringify(shape).includes("trial"),
    );
  const moves = (at) =>
    JSON.stringify(dots(at, [])) !== JSON.stringify(dots(at, [{ kind: "digit", at, digit: 1, value: true }]));
  expect(places.some(moves)).toBe(true);
});

test.each(GENRES)("in $id every kind of mark shows, and looks otherwise on trial", (genre) => {
  const { example, toMarks } = genre;
  const shapes = (view) => drawBoard(example, view).shapes.map((shape) => JSON.stringify(shape));
  const bare = new Set(shapes({}));
  const added = (view) => shapes(view).filter((shape) => !bare.has(shape));
  const colourless = (list) => list.join().replace(/"(fill|colour)":"\w+"/g, "");
  for (const kind of markKindsOf(genre, example)) {
    // A given's own digit does not show.
    const mark = toMarks(example, example.solution).find(
      (mark) =>
        mark.kind === kind &&
        (kind !== "digit" ||
          added({ marks: [mark] })
            .join()
            .includes("answer")),
    );
    for (const value of [true, false]) {
      const [real, trial] = [added({ marks: [{ ...mark, value }] }), added({ trial: [{ ...mark, value }] })];
      expect(real, `${kind} ${value}`).not.toEqual([]);
      expect(real.join()).not.toContain("trial");
      expect(trial.join()).toContain('"trial"');
      expect(trial.join()).not.toMatch(/"(answer|note|shade)"/);
      if (value) expect(colourless(trial), kind).not.toBe(colourless(real));
    }
  }
});

test("a hint points at its conclusion alone, and draws what it found on the way", () => {
  const [dot, shade] = [false, true].map((value, col) => ({ kind: "shaded", at: [0, col], value }));
  const sides = { inside: [[1, 1]], outside: [] };
  const parts = [dot, shade].map((mark) => ({ text: "", marks: [mark], highlight: [], sides }));
  const [whole] = hintMessage(
    { status: "step", text: "", marks: [shade, dot], highlight: [], parts },
    genreOf("hitori"),
  ).scenes;
  expect(whole).toMatchObject({ targets: [shade.at], found: [dot], sides });
});

test("small numbers above 9 lie on no other", () => {
  const puzzle = { genre: "fillomino", size: { width: 2, height: 1 }, clues: { cells: [[null, null]] } };
  const notes = (...digits) => digits.map((digit) => ({ kind: "digit", at: [0, 0], digit, value: false }));
  const { shapes } = drawBoard(puzzle, { marks: notes(1, 10, 19), pencil: notes(9, 18) });
  const labels = shapes.filter(({ type }) => type === "text");
  const near = labels.map((one) => labels.filter(({ x, y }) => Math.hypot(x - one.x, y - one.y) < 0.15).length);
  expect(near).toEqual([1, 1, 1, 1, 1]);
});

test("a struck 1 stands apart from a pencilled 8, so that they do not read as 18", () => {
  const [one, eight] = [1, 8].map((digit) => ({ kind: "digit", at: [0, 0], digit }));
  const apart = (pencil, struck) => {
    const seatOf = seating(pencil, struck, new Domain(1, 9), () => ({ reach: 0.45, isLabelled: false }));
    return (seatOf(eight)[0] - seatOf(one)[0]) / seatOf(one)[2];
  };
  expect(apart([one, eight], [])).toBeCloseTo(0.62);
  expect(apart([eight], [one])).toBeGreaterThan(1);
});
