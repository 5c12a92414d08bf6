// What a declared genre gets with no further code, for every shape of answer and every place for a clue.
import { inflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { checkBoard } from "../../src/analyse/check.js";
import { merged } from "../../src/analyse/explanation/sentences.js";
import { puzzleKey } from "../../src/analyse/puzzle-key.js";
import { complete, solve } from "../../src/api/browser.js";
import { formatPuzzles, parsePuzzles } from "../../src/api/formats.js";
import { spotKey } from "../../src/board/marks.js";
import { Grader } from "../../src/dataset/grade.js";
import { captionOf } from "../../src/formats/caption.js";
import { makeLink } from "../../src/formats/links.js";
import { parsePuzzle } from "../../src/formats/validate.js";
import { countClues } from "../../src/genre/clue-fields.js";
import { genreOf, registerGenre } from "../../src/genres/index.js";
import { compileGenre, rulesBehind } from "../../src/kit/compile/genre.js";
import * as kit from "../../src/kit/index.js";
import { Game } from "../../src/player/game.js";
import { beginGesture } from "../../src/player/gestures.js";
import { Hand } from "../../src/player/hand.js";
import { drawPuzzle } from "../../src/render/drawing.js";
import { toSvg } from "../../src/render/svg.js";
import { drawInTerminal } from "../../src/render/terminal.js";
import { promptFor, textsOf } from "../dataset/support.js";
import { DEFINITIONS, stored, STORED } from "./stored.js";

const bare = ({ genre, size, clues }) => ({ genre, size, clues });
const marksOf = (puzzle) => genreOf(puzzle.genre).toMarks(puzzle, puzzle.solution);
const graded = (puzzle, reply) => new Grader(puzzle, {}).grade(reply);
const changed = (puzzle, clues) => ({ ...bare(puzzle), clues: { ...puzzle.clues, ...clues } });

function penpa(puzzle, solution = puzzle.solution) {
  const [lines, answer] = makeLink({ ...puzzle, solution }, "penpa")
    .url.split(/&[pa]=/)
    .slice(1)
    .map((packed) => inflateRawSync(Buffer.from(packed, "base64")).toString());
  return {
    head: lines.split("\n")[0],
    drawing: JSON.parse(lines.split("\n")[3].replaceAll("zZ", "z")),
    answer: JSON.parse(answer),
  };
}

/** The puzzle without each of its clues in turn. */
function lesser(puzzle) {
  const rules = rulesBehind.get(genreOf(puzzle.genre));
  const { grid, clues } = rules.read(puzzle);
  return clues.map((_, index) => changed(puzzle, rules.write({ grid, clues: clues.toSpliced(index, 1) })));
}

/** A copy with left and right swapped, or rows and columns. It is worked out on the JSON, apart from the kit. */
function moved(puzzle, isMirror) {
  const { width, height } = puzzle.size;
  const point = ([row, col]) => (isMirror ? [row, width - 1 - col] : [col, row]);
  const grid = (rows) =>
    isMirror ? rows.map((row) => row.toReversed()) : rows[0].map((_, col) => rows.map((row) => row[col]));
  const swaps = isMirror ? ["left right"] : ["left up", "right down"];
  const sides = isMirror ? swaps : ["left top", "right bottom", "rows columns"];
  const other = (pairs, word) =>
    pairs
      .map((pair) => pair.split(" "))
      .find((pair) => pair.includes(word))
      ?.find((each) => each !== word) ?? word;
  const item = (json) => {
    if (Array.isArray(json)) return Array.isArray(json[0]) ? json.map(point) : point(json);
    const { at, cells, direction } = json;
    return {
      ...json,
      ...(at ? { at: point(at) } : { cells: cells.map(point) }),
      ...(direction && { direction: other(swaps, direction) }),
    };
  };
  const { fields } = rulesBehind.get(genreOf(puzzle.genre));
  const entries = Object.entries(puzzle.clues).map(([key, json]) => {
    const { shape, kind } = fields.find((field) => field.key === key) ?? { shape: key === "walls" ? "list" : "grid" };
    if (shape !== "row") return [key, shape === "grid" ? grid(json) : json.map(item)];
    if (kind.at.kind === "region") {
      const [before, after] = [puzzle.clues.regions, grid(puzzle.clues.regions)].map((rows) => [
        ...new Set(rows.flat()),
      ]);
      return [key, after.map((label) => json[before.indexOf(label)])];
    }
    if (isMirror && key === "rows")
      return [key, json.map((value) => (Array.isArray(value) ? value.toReversed() : value))];
    return [other(sides, key), isMirror && !["left", "right"].includes(key) ? json.toReversed() : json];
  });
  return {
    genre: puzzle.genre,
    size: isMirror ? puzzle.size : { width: height, height: width },
    clues: Object.fromEntries(entries),
  };
}

/** The solution's marks, with one that is not given changed or left out. */
function spoilt(puzzle) {
  const genre = genreOf(puzzle.genre);
  const [marks, givens] = [marksOf(puzzle), new Set(genre.givens(puzzle).map(spotKey))];
  const choices = ({ at }) => genre.domain(puzzle).at(at[0] * puzzle.size.width + at[1]);
  const index = marks.findIndex(
    (mark) => !givens.has(spotKey(mark)) && (mark.kind !== "digit" || choices(mark).length > 1),
  );
  const mark = marks[index];
  return marks.with(
    index,
    mark.kind === "digit"
      ? { ...mark, digit: choices(mark).find((digit) => digit !== mark.digit) }
      : { ...mark, value: false },
  );
}

/** Every other spot that takes a yes or a no, marked no. */
function dotsBeside(puzzle, marks) {
  const { width, height } = puzzle.size;
  const known = new Set(marks.map(spotKey));
  const places = kit
    .range(-1, 2 * height - 1)
    .flatMap((row) => kit.range(-1, 2 * width - 1).map((col) => [row / 2, col / 2]));
  return genreOf(puzzle.genre)
    .markKinds.filter((kind) => kind !== "digit")
    .flatMap((kind) => places.map((at) => ({ kind, at, value: false })))
    .filter((mark) => !known.has(spotKey(mark)));
}

test("every genre of the zoo has a stored puzzle", () => {
  expect(STORED.map(({ genre }) => genre).sort()).toEqual(DEFINITIONS.map(({ id }) => id).sort());
});

describe.each(STORED)("$genre", (puzzle) => {
  const genre = genreOf(puzzle.genre);

  test("passes its schema, has its clues counted, and comes back from text and CSV", async () => {
    expect(parsePuzzle(puzzle, "It")).toEqual(puzzle);
    expect(genre.check(puzzle, puzzle.solution)).toBe(null);
    expect(countClues(genre, puzzle)).toBe(lesser(puzzle).length);
    const text = await formatPuzzles([puzzle, puzzle], "text");
    expect(await parsePuzzles(text, { genre: genre.id })).toEqual([bare(puzzle), bare(puzzle)]);
    const [row] = await parsePuzzles(await formatPuzzles(puzzle, "csv", { trust: true }));
    expect(row).toEqual({ ...puzzle, difficulty: { ...puzzle.difficulty, techniques: undefined } });
  });

  test.each([
    ["a picture", drawPuzzle],
    ["the terminal", drawInTerminal],
    ["Penpa+", (each) => penpa(each, puzzle.solution).drawing],
    ["a prompt", promptFor],
    ["the key for duplicates", puzzleKey],
  ])("loses no clue in %s", (_, output) => {
    const all = [puzzle, ...lesser(puzzle).filter((_, index, { length }) => length < 16 || index % 4 === 0)];
    expect(new Set(all.map((each) => JSON.stringify(output(each)))).size).toBe(all.length);
  });

  test("shows its solution, and has Penpa+ ask for all that is not given", () => {
    for (const output of [drawPuzzle, drawInTerminal])
      expect(output(puzzle, puzzle.solution)).not.toEqual(output(puzzle));
    const given = genre.givens(puzzle).filter(({ value }) => value);
    expect(penpa(puzzle).answer.flat()).toHaveLength(marksOf(puzzle).length - given.length);
  });

  test("has its answer graded right, and others wrong", async () => {
    const { prompt, answer } = textsOf(puzzle);
    expect(await graded(puzzle, `${prompt}\n\nHere it is.\n\n${answer}\n`)).toEqual({ correct: true, progress: 1 });
    expect(await graded(puzzle, prompt)).toMatchObject({ correct: false });
    const solution = genre.fromMarks(puzzle, spoilt(puzzle));
    const wrong = await graded(
      puzzle,
      solution ? textsOf(puzzle, solution).answer : answer.replace(/ r\d+c\d+$|#/m, "."),
    );
    expect(wrong).toMatchObject({ correct: false, reason: expect.not.stringMatching(/no answer|undefined|NaN/) });
  });

  test("is judged by Check", () => {
    const marks = marksOf(puzzle);
    const full = [...marks, ...dotsBeside(puzzle, marks)];
    for (const part of [2, 3, 5]) {
      const some = full.filter((_, index) => index % part !== 0);
      expect(checkBoard(puzzle, some).status).not.toBe("broken");
    }
    expect([[], marks, full].map((each) => checkBoard(puzzle, each).status)).toEqual([
      "unfinished",
      "solved",
      "solved",
    ]);
    const wrong = checkBoard(puzzle, [...spoilt(puzzle), ...dotsBeside(puzzle, marks)]);
    expect(wrong).toMatchObject({ status: "broken", text: expect.not.stringMatching(/undefined|NaN|\{/) });
    expect(wrong.highlight.length).toBeGreaterThan(0);
  });

  test("is solved with the player's tools, which leave givens and walls alone", () => {
    const hand = new Hand(new Game(puzzle));
    const { game } = hand;
    const tap = (at) => beginGesture(hand, at, false).end?.();
    const givens = genre.givens(puzzle);
    for (const at of [...givens.map(({ at }) => at), ...(puzzle.clues.walls ?? [])]) tap(at);
    expect(game.marks).toEqual([]);
    for (const { kind, at, digit } of marksOf(puzzle)) {
      hand.tool = kind;
      tap(at);
      if (kind === "digit" && !hand.cyclesDigits) hand.enter(digit);
      else if (kind === "digit" && digit === game.domain.most) tap(at);
    }
    expect(game.isSolved).toBe(true);
  });

  // This one has clues on only two sides, so it cannot be mirrored.
  test.skipIf(genre.id === "x-mixture")("has its mirrored and turned copies for duplicates", () => {
    const isDuplicate = (copy) => `${puzzleKey(parsePuzzle(copy, "The copy"))}` === `${puzzleKey(puzzle)}`;
    const mirrored = moved(puzzle, true);
    // Boxes of 2 by 3 do not turn with the clues.
    expect([mirrored, moved(mirrored, false)].map(isDuplicate)).toEqual([true, genre.id !== "x-thermo"]);
  });
});

const cell = (name, key, [row, col], value) => ({
  [key]: stored(name).clues[key].with(row, stored(name).clues[key][row].with(col, value)),
});
// prettier-ignore
test.each([
  ["kurodoko", cell("kurodoko", "cells", [1, 2], 40), /40 at r2c3.*2 to 13/],
  ["masyu", cell("masyu", "cells", [1, 2], "red"), /cells\[1\]\[2\]/],
  ["suguru", cell("suguru", "cells", [0, 1], 9), /9 at r1c2/],
  ["yin-yang", cell("yin-yang", "cells", [0, 1], 2), /r1c2/],
  ["akari", cell("akari", "numbers", [1, 1], 1), /numbers\[1\]\[1\].*not a wall/],
  ["akari", { walls: [[0, 7]] }, /walls/],
  ["creek", { corners: [[1]] }, /corners has 1 row, not 8/],
  ["aqre", { counts: [1] }, /counts has 1 item/],
  ["yajilin", { arrows: [{ at: [1, 1], direction: "up", value: 0 }] }, /arrows\[0\]/],
  ["yajilin", { arrows: ["down", "right"].map((direction) => ({ at: [0, 0], direction, value: 0 })) }, /r1c1 is in the same place/],
  ["sky", { same: [[[0, 0], [1, 1]]] }, /same\[0\].*adjacent/],
  ["sky", { same: [[[0, 0], [0, 1]], [[0, 1], [0, 0]]] }, /between r1c1 and r1c2 is in the same place/],
  ["abc", { top: ["A"] }, /top has 1 item, not 5/],
  ["nonogram", { rows: [3, 3, 3, 3, 3, 3, 3] }, /rows\[0\]/],
  ["thermo", { thermos: [[[0, 0], [0, 2]]] }, /thermos\[0\].*touching/],
])("a bad clue of %s is refused by its place", (name, clues, message) => {
  expect(() => parsePuzzle(changed(stored(name), clues), "It")).toThrow(message);
});

/** A genre of shading, unless more is said, and a board for it. */
function declared(id, more, clues, size = { width: 4, height: 4 }) {
  registerGenre(compileGenre()({ id, name: id, sizes: { from: 2, to: 5, usual: 4 }, answer: kit.shading(), ...more }));
  return { genre: id, size, clues };
}
const anyClue = (id, at, more) => kit.clue({ id, at, means: () => [], ...more });

describe("plain text", () => {
  test.each([
    ["listed", [2, 3, "white"], 3],
    ["computed", () => [...kit.range(2, 20), "white"], 3],
    ["lists", () => ["white", [1, 2]], [1, 2]],
  ])("keeps words apart from numbers among %s values", async (name, values, value) => {
    const clues = [anyClue("capes", kit.places.cell(), { values })];
    const puzzle = declared(`x-${name}`, { clues }, { capes: [["white", value, null]] }, { width: 3, height: 1 });
    expect(await parsePuzzles(await formatPuzzles(puzzle, "text"), { genre: puzzle.genre })).toEqual([puzzle]);
    expect(() => parsePuzzle(changed(puzzle, { capes: [[`${value}`, null, null]] }), "It")).toThrow(/capes|r1c1/);
  });

  test("holds rows that look like the start of a puzzle, and any character", async () => {
    const clues = [
      anyClue("counts", kit.places.outside("rows"), { values: kit.range(0, 4) }),
      anyClue("slants", kit.places.cell(), { values: ["/", "#", "%2F"] }),
    ];
    const slants = [["#", "/", "%2F", null], Array(4).fill("#")];
    const puzzle = declared("x-short", { clues }, { rows: [2, 3], slants }, { width: 4, height: 2 });
    expect(await parsePuzzles(await formatPuzzles([puzzle, puzzle], "text"), { genre: puzzle.genre })).toEqual([
      puzzle,
      puzzle,
    ]);
    const record = {
      ...puzzle,
      solution: { shaded: slants.map((row) => row.map(() => 0)) },
      difficulty: { level: "easy", score: 1 },
    };
    expect(await parsePuzzles(await formatPuzzles(record, "csv", { trust: true }))).toMatchObject([record]);
  });
});

describe("looks", () => {
  test.each([
    ["sky", "same", "different"],
    ["snake", "ends", "bends"],
  ])("tell the kinds of clue of %s apart", (name, one, other) => {
    const puzzle = stored(name);
    const swapped = changed(puzzle, { [one]: puzzle.clues[other], [other]: puzzle.clues[one] });
    const sorted = (each) =>
      drawPuzzle(each)
        .shapes.map((shape) => JSON.stringify(shape))
        .sort();
    expect(sorted(swapped)).not.toEqual(sorted(puzzle));
    expect(drawInTerminal(swapped)).not.toEqual(drawInTerminal(puzzle));
  });

  test.each([
    ["sky", "A white circle stands for “different”."],
    ["yin-yang", "A black dot marks a shaded cell. A white dot marks an unshaded cell."],
    ["geese", "A cross marks a cell without a goose."],
    ["akari", "The black cells are walls, which stay empty."],
  ])("are explained by the rules of %s", (name, rule) => {
    expect(captionOf(stored(name)).rules).toContain(rule);
  });

  test("leave the middle of a cell to its digit", () => {
    const texts = drawPuzzle(stored("mixture"), stored("mixture").solution).shapes.filter(({ text }) => text);
    const near = (one, other) => one !== other && Math.abs(one.x - other.x) < 0.3 && Math.abs(one.y - other.y) < 0.3;
    expect(texts.filter((one) => texts.some((other) => near(one, other)))).toEqual([]);
  });

  test("set signs between squares of their own, but not in Penpa+", () => {
    const more = { answer: kit.digits(), clues: [anyClue("greater", kit.places.edge({ directed: true }))] };
    const puzzle = declared(
      "x-signs",
      more,
      {
        greater: [
          [
            [0, 0],
            [0, 1],
          ],
        ],
      },
      { width: 2, height: 2 },
    );
    expect(drawInTerminal(puzzle)).toContain("[ ]>[ ]");
    expect(drawPuzzle(puzzle).shapes.map(({ type }) => type)).toEqual(["rect", "rect", "rect", "rect", "path"]);
    expect(
      penpa(puzzle, {
        numbers: [
          [2, 1],
          [1, 2],
        ],
      }).drawing.symbol,
    ).toEqual({});
  });

  test("of the author's own still tell their values in a prompt", () => {
    const disc = ({ at, value }) => kit.draw.disc(at, { size: 0.2 + 0.2 * value });
    const clues = [kit.given({ draw: disc }), anyClue("weights", kit.places.cell(), { values: [1, 2], draw: disc })];
    const json = {
      cells: [
        [2, null],
        [null, null],
      ],
      weights: [
        [null, null],
        [null, 1],
      ],
    };
    const prompt = promptFor(declared("x-discs", { answer: kit.digits(), clues }, json, { width: 2, height: 2 }));
    expect(prompt).toContain("r1  2  .");
    expect(prompt).toContain("Each black circle:\n- 1: at r2c2");
  });

  test("may be drawn for the whole board, and are refused as a picture if the font lacks them", () => {
    const draw = (board) => [false, board.rows.map((_, row) => kit.draw.outside(board, "right", row, [`${row + 7}`]))];
    const clues = [anyClue("mines", kit.places.cell(), { draw: ({ at }) => [false, kit.draw.text(at, "💣")] })];
    const puzzle = declared("x-weighted", { draw, clues }, {}, { width: 2, height: 2 });
    expect(toSvg(drawPuzzle(puzzle)).match(/(?<=<g aria-label=")\d/g)).toEqual(["7", "8"]);
    expect(() => toSvg(drawPuzzle(changed(puzzle, { mines: [[0, 0]] })))).toThrow('cannot show "💣"');
  });

  test("follow the variant, as does the first rule", () => {
    const clues = [kit.given(), { id: "marks", at: kit.places.cell(), means: ({ cell }) => kit.is(cell, 1) }];
    const variants = { day: { clues: ["cells"] }, night: { labels: ["☀", "☾"] } };
    const puzzle = declared("x-night", { answer: kit.digits({ from: 0, to: 1 }), variants, clues }, {});
    expect([[[0, 0]], []].map((marks) => captionOf(changed(puzzle, { marks })).rules[0])).toEqual([
      "Fill every cell with ☀ or ☾.",
      "Fill every cell with 0 or 1.",
    ]);
  });
});

describe("grading", () => {
  test("takes a path either way, after a draft and before a remark, and gives credit for a part", async () => {
    const puzzle = stored("trail");
    const { prompt, answer } = textsOf(puzzle);
    expect(prompt).not.toMatch(/loop/i);
    const cells = answer.split(" ");
    const every = puzzle.solution.path.map(([row, col]) => `(${row + 1}, ${col + 1})`).join(" -> ");
    const draft = cells.slice(0, -2).join(" ");
    for (const reply of [
      cells.toReversed().join(", "),
      every,
      `${draft}\n${answer}`,
      `${answer}\nIt runs from ${cells[0]} to ${cells.at(-1)}.`,
    ])
      expect(await graded(puzzle, reply), reply).toMatchObject({ correct: true });
    expect(await graded(puzzle, `${answer}\n${draft}`)).toMatchObject({
      correct: false,
      progress: expect.toSatisfy((share) => share > 0),
    });
    expect((await graded(puzzle, "r1c1 r1c2 r2c2 r2c1 r1c1")).reason).toBe("The line visits r1c1 twice.");
  });

  test("lets givens and walls stand, and never be overwritten", async () => {
    const withCell = (name, [row, col], text) => {
      const lines = textsOf(stored(name)).answer.split("\n");
      return graded(stored(name), lines.with(row, lines.at(row).split(" ").with(col, text).join(" ")).join("\n"));
    };
    for (const [name, at, text] of [
      ["yin-yang", [1, 3], "●"],
      ["yin-yang", [1, 1], "○"],
      ["geese", [0, 0], "▲"],
      ["yajilin", [-4, 6], "#"],
    ])
      expect(await withCell(name, at, text)).toMatchObject({ correct: true });
    expect((await withCell("yin-yang", [1, 3], ".")).reason).toBe("r2c4 is given as a shaded cell.");
    expect((await withCell("geese", [1, 0], "G")).reason).toBe("r2c1 is given as other than a goose.");
  });

  test("tells two grids of the same characters apart by their titles", async () => {
    const always = [
      {
        id: "opposite",
        rule: "",
        means: ({ cells }) => cells.map((each) => kit.pair(each, each.shaded, (a, b) => a !== b)),
      },
    ];
    const puzzle = declared(
      "x-twice",
      { answer: [kit.loop({ along: "sides" }), kit.shading()], always },
      {},
      { width: 3, height: 2 },
    );
    expect(await graded(puzzle, "Inside:\n# # .\n# . .\nShading:\n. . #\n. # #")).toMatchObject({ correct: true });
  });
});

test("Penpa+ asks for what can be entered there, and says so", () => {
  const [sky, geese] = ["sky", "geese"].map((name) => penpa(stored(name)));
  expect(sky.head).toContain("type 0 for ☀ and 1 for ☾");
  expect(new Set(sky.answer[4].map((entry) => entry.at(-1)))).toEqual(new Set("01"));
  expect(geese.head).toContain("shade a cell to put a goose in it");
  expect(Object.values(geese.drawing.surface)).toEqual([8]);
});

test.each([
  ["geese", { cells: undefined }],
  ["sky", { same: [] }],
  ["snake", { bends: [] }],
  ["shadows", { sizes: undefined }],
  ["mixture", { beside: undefined, right: undefined }],
])("a draft of %s is completed", async (name, clues) => {
  const { status, puzzle } = await complete(JSON.parse(JSON.stringify(changed(stored(name), clues))));
  expect(status).toBe("completed");
  expect(await solve(bare(puzzle))).toEqual({ status: "unique", solution: puzzle.solution });
});

test("hints know a symbol's plural", () => {
  expect(merged(["r1c1 has a goose", "r1c2 has a goose"])).toBe("r1c1 and r1c2 have geese");
});
