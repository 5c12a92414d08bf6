import { describe, expect, it } from "vitest";
import { draw } from "../../src/board/draw.js";
import { courseOf } from "../../src/board/figures.js";
import { cellName } from "../../src/board/marks.js";
import { HUE_LOOKS } from "../../src/board/tones.js";
import { untangled } from "../../src/board/untangle.js";
import { boardParagraphs, boardTextOf } from "../../src/dataset/board-text.js";
import { entryOf } from "../../src/dataset/entry.js";
import { captionOf, rulesFor, titleOf } from "../../src/formats/caption.js";
import { genreOf } from "../../src/genres/index.js";
import { generate, grade, toSvg as pictureOf } from "../../src/index.js";
import { ENGLISH } from "../../src/language/words.js";
import { Game } from "../../src/player/game.js";
import { Hand } from "../../src/player/hand.js";
import { rulesMarkup } from "../../src/player/screen.js";
import { cursorWords } from "../../src/player/speech.js";
import { drawBoard } from "../../src/render/drawing.js";
import { sampleDrawing } from "../../src/render/sample.js";
import { PRINT_COLOURS } from "../../src/render/shapes.js";
import { toSvg } from "../../src/render/svg.js";
import { drawInTerminal } from "../../src/render/terminal.js";
import { MIXES, variantOf } from "../genres/variant-mixes.js";

const genre = genreOf("variant-sudoku");
const figuresOf = (puzzle) => genre.draw(puzzle, []).figures.filter(({ clue }) => clue);
const promptOf = (puzzle) => boardParagraphs(boardTextOf(puzzle)).join("\n\n");
const withoutColour = (puzzle) =>
  JSON.stringify(drawBoard(puzzle).shapes, (key, value) =>
    key === "colour" || key === "fill" ? value === "paper" : value,
  );
const allDiffer = (items) => new Set(items).size === items.length;
const ROW = "11 12 13 14 15 16";

describe("without colour", () => {
  const LINES = "thermo arrow double-arrow between palindrome zipper whisper renban region-sum entropic".split(" ");

  it("the middle of a line tells its kind", () => {
    const middle = (type) => {
      const puzzle = variantOf(6, `${type} 11 22 33 44 55 66`);
      const strokes = drawBoard(puzzle).shapes.filter(({ lines }) => lines?.[0].length === 6);
      return JSON.stringify(strokes.map(({ stroke: { width, dash } }) => [width, dash]));
    };
    expect(allDiffer([...LINES, "diagonal"].map(middle))).toBe(true);
  });

  it("a line that chooses no pattern gives way to the others", () => {
    const line = (id, index, more) => ({
      ...draw.line(
        [
          [index, 0],
          [index, 1],
        ],
        { tone: "green", weight: "thick", ...more },
      ),
      clue: { id, index },
    });
    const lines = [line("x-a", 0), line("x-b", 1), line("x-a", 2), line("whisper", 3, { trim: "edged" })];
    const trims = untangled({ width: 4, height: 4 }, lines).map(({ trim }) => trim);
    expect([trims[0] === trims[2], trims[3], new Set(trims).size]).toEqual([true, "edged", 3]);
  });

  it.each([
    [[`sandwich ${ROW}=3`, `xsum ${ROW}=3`, `skyscraper ${ROW}=3`]],
    [["odd 11", "even 11", "extra-region 11"]],
    [["clone 11 33; clone 15 55", "clone 11 15; clone 33 55"]],
    [["clone 11 12 33 34", "clone 11 12 34 33"]],
    [["extra-region 11 12; extra-region 13 14", "extra-region 11 12 13 14"]],
    [["extra-region 11 33; extra-region 15 55", "extra-region 11 15; extra-region 33 55"]],
    [["renban 11 12 13; renban 13 14 15", "renban 11 12 13 14 15"]],
    [["arrow 11 12 22 32=2", "arrow 12 11 22 32=2"]],
    [["white-dot 11 12", "white-dot 11 12=2", "black-dot 11 12", "black-dot 11 12=3"]],
    [["whisper 11 12", "whisper 11 12=2"]],
  ])("%j differ, in pictures and in words", (group) => {
    const puzzles = group.map((rules) => variantOf(6, rules));
    expect(
      [withoutColour, promptOf, drawInTerminal].map((output) => allDiffer(puzzles.map((each) => output(each)))),
    ).toEqual([true, true, true]);
  });
});

describe("clues that meet", () => {
  it("run side by side on a shared step, but a thermometer's branches as one", () => {
    const rowsOf = (rules) =>
      figuresOf(variantOf(6, rules)).flatMap((figure) => (figure.points ? courseOf(figure)[1][0] : []));
    const [one, other] = rowsOf("renban 21 22 23; zipper 21 22 23");
    expect(Math.abs(one - other)).toBeGreaterThan(0.2);
    expect(rowsOf("thermo 21 22 23 24; thermo 21 22 23 33")).toEqual([1, 1]);
  });

  it("stand apart on an edge and outside", () => {
    const dots = figuresOf(variantOf(6, "white-dot 11 12; black-dot 11 12"));
    expect(Math.abs(dots[0].shift[0] - dots[1].shift[0])).toBeGreaterThan(dots[0].size);
    const numbers = figuresOf(variantOf(6, `sandwich ${ROW}=3; xsum ${ROW}=7; little-killer 21 32 43 54 65=20`)).filter(
      ({ text }) => text,
    );
    expect(numbers.map(({ at, text }) => `${text}: ${at}`).sort()).toEqual(["20: 0,-1", "3: 0,-2", "7: 0,-3"]);
  });

  it("leave a square its corners within a circle, and a cage its sum beside a quad", () => {
    const [square, ring] = figuresOf(variantOf(6, "even 11; between 11 12 13")).filter(({ at }) => `${at}` === "0,0");
    expect([square.form, square.size * Math.SQRT2 < ring.size]).toEqual(["square", true]);
    const { shapes } = drawBoard(variantOf(6, "quad 11 12 21 22=1; cage 22 23=11"));
    const [quad, sum] = [shapes.find(({ radius }) => radius), shapes.find(({ text }) => text === "11")];
    expect(sum.x).toBeGreaterThan(quad.x + quad.radius);
  });

  it("stop an arrow short of a given digit", () => {
    const puzzle = variantOf(6, "arrow 11 12 13");
    puzzle.clues.cells[0][2] = 1;
    expect(courseOf(figuresOf(puzzle).find(({ head }) => head))[2][1]).toBeCloseTo(1.7);
  });

  it("leave pencil marks room beside a dot", () => {
    const pencil = [{ kind: "digit", at: [0, 0], digit: 6 }];
    const { shapes } = drawBoard(variantOf(6, "black-dot 11 12"), { pencil });
    const [dot, six] = [shapes.find(({ radius }) => radius), shapes.find(({ text }) => text === "6")];
    expect(six.x + six.size / 2).toBeLessThan(dot.x - dot.radius);
  });

  it("leave digits a rim of paper on a line, and nowhere else", () => {
    const pencil = [0, 3].map((row) => ({ kind: "digit", at: [row, 1], digit: 5 }));
    const drawing = drawBoard(variantOf(6, "zipper 11 12 13"), { pencil });
    expect(drawing.shapes.filter(({ text }) => text).map(({ halo }) => halo)).toEqual([true, undefined]);
    expect(toSvg(drawing)).toContain('paint-order="stroke"');
  });
});

describe.each(Object.entries(MIXES))("every clue of the board of %s", (_, puzzle) => {
  const placed = puzzle.clues.constraints.filter(({ cells }) => cells);

  it("is in its prompt, with its cells and its value", () => {
    const items = promptOf(puzzle).split("\n");
    for (const { type, cells, value, digits = [] } of placed) {
      const words = [...cells.map(cellName), ...digits, ...(value === undefined || type === "arrow" ? [] : [value])];
      expect(
        items.find((item) => words.every((word) => new RegExp(`\\b${word}\\b`).test(item))),
        type,
      ).toBeDefined();
    }
  });

  it("is spoken in each of its cells", () => {
    const spoken = (board) => {
      const hand = new Hand(new Game(board));
      return (cursor) => cursorWords(Object.assign(hand, { cursor }));
    };
    const bare = spoken({ ...puzzle, clues: { ...puzzle.clues, constraints: [] } });
    for (const constraint of placed) {
      const alone = spoken({ ...puzzle, clues: { ...puzzle.clues, constraints: [constraint] } });
      expect(
        constraint.cells.filter((at) => alone(at) === bare(at)),
        constraint.type,
      ).toEqual([]);
    }
  });

  it("has a sample beside its rule", () => {
    const samples = rulesFor(genre, [puzzle]).flatMap((rule) => sampleDrawing(genre, [puzzle], rule) ?? []);
    expect(new Set(samples.map((sample) => JSON.stringify(sample))).size).toBe(
      new Set(placed.map(({ type }) => type)).size,
    );
    expect(rulesMarkup(puzzle, false, ENGLISH).match(/<li><span class="sample"/g)).toHaveLength(samples.length);
  });
});

it("a still life under other rules has its shading asked for and graded", async () => {
  const record = await generate({
    genre: genre.id,
    rules: "still-life,arrow",
    size: 6,
    difficulty: "easy",
    seed: "life",
  });
  const { prompt, answer, steps } = (await entryOf(record, { timeout: 60 })).entry;
  expect(prompt).toMatch(/Still Life and Arrow Sudoku[^]*Arrows, each[^]*It has 2 parts/);
  expect(steps.some(({ marks }) => marks.some(({ kind }) => kind === "shaded"))).toBe(true);
  const digitsAlone = answer.split("\n").slice(0, 7).join("\n");
  const grades = await Promise.all([answer, digitsAlone].map((reply) => grade(record, reply)));
  expect(grades.map(({ correct }) => correct)).toEqual([true, false]);
});

it("a grey line shows on a still life's shading in print", () => {
  const marks = [{ kind: "shaded", at: [0, 1], value: true }];
  const { shapes } = drawBoard(variantOf(6, "still-life; thermo 11 12 13"), { marks });
  const greys = [shapes.find(({ fill }) => fill).fill, shapes.find(({ lines }) => lines).stroke.colour];
  const [shade, line] = greys.map((colour) => parseInt(PRINT_COLOURS[colour].slice(1, 3), 16));
  expect(line - shade).toBeGreaterThan(32);
});

describe("the rules", () => {
  it("of any declared genre have samples", () => {
    const { example, ...skyscrapers } = genreOf("skyscrapers");
    const samples = rulesFor(skyscrapers, [example]).flatMap(
      (rule) => sampleDrawing(skyscrapers, [example], rule) ?? [],
    );
    expect(samples).toMatchObject([{ width: 2.5, height: 1.5 }]);
  });

  it("have a solved example only if it is of the same mix", () => {
    const hasExample = (rules) => rulesMarkup(variantOf(6, rules), false, ENGLISH).includes('class="example"');
    expect(["thermo 11 12", "arrow 11 12"].map(hasExample)).toEqual([true, false]);
  });

  it("are a puzzle's own, with its numbers, and general for puzzles that differ", () => {
    const [small, large] = [6, 9].map((side) => variantOf(side, "whisper 11 12; white-dot 21 22"));
    expect(captionOf(small).rules.slice(2)).toEqual([
      "Neighbours on a green line (a whisper) differ by at least 3.",
      "The digits beside a white dot are consecutive.",
    ]);
    expect(captionOf(small).rules[0]).toContain("from 1 to 6");
    expect(rulesFor(genre, [small, large])[2]).toContain("half the highest digit");
  });

  it.each([
    [variantOf(6, "arrow 11 12; thermo 21 22"), "Thermo and Arrow Sudoku"],
    [variantOf(6, "white-dot 11 12; black-dot 21 22; no-doubles"), "Kropki and No Doubles Sudoku"],
    [variantOf(6, "white-dot 11 12; no-doubles; non-consecutive; x 21 22"), "Full Kropki and XV Sudoku"],
    [MIXES.marks, "Anti-Knight, Anti-King, Disjoint, Non-Consecutive, Full XV and Variant Sudoku"],
    [MIXES.jigsaw, "Jigsaw, Diagonal, Extra Region and Arrow Sudoku"],
    [
      {
        ...MIXES.outside,
        clues: { ...MIXES.outside.clues, constraints: MIXES.outside.clues.constraints.slice(-6, -1) },
      },
      "Thermo Windoku",
    ],
    [MIXES.lines, "Variant Sudoku"],
  ])("name the mix in a title", (puzzle, title) => {
    expect([titleOf(puzzle), captionOf(puzzle).title]).toEqual([title, expect.stringMatching(`^${title} \\dx\\d$`)]);
  });
});

it("gives a picture file the colours of a screen only if asked", async () => {
  const huesIn = (svg) => new Set(svg.match(/#(?!(..)\1\1)[\da-f]{6}(?=")/g));
  for (const puzzle of [MIXES.lines, genreOf("queens").example]) {
    expect(huesIn(await pictureOf(puzzle)).size).toBe(0);
    expect(huesIn(await pictureOf(puzzle, { colour: true })).size).toBeGreaterThan(3);
  }
  expect(huesIn(await pictureOf(MIXES.lines, { colour: true }))).toContain(HUE_LOOKS.green.pale[0]);
});
