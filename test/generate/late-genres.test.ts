// Genres that are registered after all else has loaded. This file needs a process of its own.
import { inflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { publishedSchemas } from "../../scripts/lib/published-schemas.js";
import { checkBoard } from "../../src/analyse/check.js";
import { toolkitFor } from "../../src/analyse/toolkit.js";
import { SOLVERS } from "../../src/analyse/types.js";
import { explain, generate, genres, hint, reproduce, solve } from "../../src/api/browser.js";
import { scheduleSchema } from "../../src/daily/schema.js";
import { entryOf } from "../../src/dataset/entry.js";
import { Grader } from "../../src/dataset/grade.js";
import { readBytes } from "../../src/formats/input.js";
import { makeLink } from "../../src/formats/links.js";
import { schemaCheck } from "../../src/formats/schema-check.js";
import { padStyles } from "../../src/formats/sudokupad/board.js";
import { writeText } from "../../src/formats/text/write.js";
import { parsePuzzle } from "../../src/formats/validate.js";
import { registerGenre } from "../../src/genres/index.js";
import { describeMark } from "../../src/genres/marks.js";
import { Game } from "../../src/player/game.js";
import { beginGesture } from "../../src/player/gestures.js";
import { Hand } from "../../src/player/hand.js";
import { commandOf, pressKey } from "../../src/player/keys.js";
import { cursorWords } from "../../src/player/speech.js";
import { toolText } from "../../src/player/tools.js";
import { drawBoard, drawPuzzle } from "../../src/render/drawing.js";
import { drawInTerminal } from "../../src/render/terminal.js";
import { components } from "../../src/server/schemas.js";
import { not } from "../../src/solver/literal.js";
import { gridOf } from "../../src/util/arrays.js";
import { letters, owls, tens } from "../support/late-genres.js";

const scheduleFault = schemaCheck(scheduleSchema);
const schedule = { start: "2027-01-01", series: [{ name: "a", genre: "letters", fancy: true }] };
const faultBefore = scheduleFault(schedule);
[letters, tens, owls].forEach(registerGenre);

const record = await generate({ genre: "ABCD", difficulty: "easy", seed: "late" });
const { size } = record;
const empty = { genre: "letters", size, clues: { cells: gridOf(size, () => null) } };
const spelt = record.solution.numbers.map((row) => row.map((digit) => "ABCD"[digit]));
const textsIn = ({ shapes }) => shapes.flatMap(({ text }) => text ?? []);
const digitAt = (at, digit) => ({ kind: "digit", at, digit, value: true });
const penpaAnswer = (puzzle) =>
  JSON.parse(inflateRawSync(Buffer.from(makeLink(puzzle, "penpa").url.split("&a=")[1], "base64")).toString());

describe("a genre that comes late", () => {
  test("is made, made again, validated and solved", async () => {
    expect(record.id).toBe("letters.r1.4x4.easy.late.0");
    expect(record.clues.cells.flat()).toContain(null);
    expect(await reproduce(record.id)).toEqual(record);
    expect(await solve(record)).toEqual({ status: "unique", solution: record.solution });
    expect(() => parsePuzzle({ ...record, clues: { cells: [[4]] } }, "It")).toThrow("from 0 up to 3");
  });

  test("has its schema, and its option in a schema that was in use before", () => {
    expect(padStyles().map(({ genre }) => genre.id)).toContain("letters");
    expect(genres().at(-3)).toMatchObject({ id: "letters", options: [{ name: "fancy" }] });
    expect(components().PuzzleRequest.properties).toHaveProperty("fancy");
    expect(components().Mark.properties.kind.enum).toContain("owlAt");
    expect(publishedSchemas().has("letters.schema.json")).toBe(true);
    expect([faultBefore, scheduleFault(schedule)]).toEqual([expect.stringContaining("fancy"), null]);
  });

  test.each(["json", "text", "pzprv3", "puzzlink"])("is read back from %s", async (format) => {
    const text =
      format === "json"
        ? JSON.stringify(record)
        : format === "puzzlink"
          ? makeLink(record, format).url
          : `${format === "text" ? "# genre: letters\n" : ""}${writeText(record, format).text}`;
    const read = [];
    for await (const { value, where } of readBytes([Buffer.from(text)], "it")) read.push(parsePuzzle(value, where));
    expect(read).toMatchObject([{ genre: "letters", clues: record.clues }]);
  });
});

describe("values from 0, with labels and a domain for each cell", () => {
  test.each(SOLVERS)("%s finds the half of the 576 Latin squares that begin with A or C", async (solver) => {
    const { sat, encoding } = (await toolkitFor("letters", { solver })).sat(empty);
    const found = new Set();
    while (found.size <= 288 && sat.solve()) {
      const solution = encoding.decode((lit) => sat.holds(lit));
      expect(letters.check(empty, solution)).toBeNull();
      expect(found).not.toContain(String(solution.numbers));
      found.add(String(solution.numbers));
      sat.require(encoding.encode(solution).map(not));
    }
    expect(found.size).toBe(288);
  });

  test("Check and hints speak of labels", async () => {
    const textFor = (...marks) => checkBoard(empty, marks).text;
    expect(textFor(digitAt([0, 0], 0))).toBeUndefined();
    expect(textFor(digitAt([0, 0], 1))).toBe("The cell r1c1 holds B, but takes only A or C.");
    expect(textFor(digitAt([1, 0], 0), digitAt([1, 2], 0))).toContain("two As");
    const { steps } = await explain(record);
    for (const { text } of steps) expect(text).toMatch(/\b(is|are) [A-D]\b/);
    expect(steps.map(({ text }) => text.replace(/r\dc\d/g, "")).join()).not.toMatch(/\d/);
  });

  test("pictures, the terminal and Penpa+ show labels, and a pencilled 0 comes first", () => {
    expect(textsIn(drawPuzzle(record, record.solution)).sort()).toEqual(spelt.flat().sort());
    expect(drawInTerminal(record, record.solution).match(/[A-D]/g)).toEqual(spelt.flat());
    const [a, b] = drawBoard(empty, { pencil: [0, 1].map((digit) => digitAt([1, 1], digit)) }).shapes.filter(
      ({ text }) => text,
    );
    expect([a.text, b.text, a.y === b.y, a.x < b.x]).toEqual(["A", "B", true, true]);
    const open = spelt.flat().filter((_, cell) => record.clues.cells.flat()[cell] === null);
    expect(
      penpaAnswer(record)[4]
        .map((entry) => entry.at(-1))
        .sort(),
    ).toEqual(open.sort());
  });

  test("a prompt asks for labels, and they are graded in either case", async () => {
    const answer = spelt.map((row) => row.join(" ")).join("\n");
    expect((await entryOf(record, { timeout: 60 })).entry).toMatchObject({
      answer,
      prompt: expect.stringContaining("A, B, C or D"),
    });
    for (const reply of [answer, answer.toLowerCase()])
      expect((await new Grader(record, {}).grade(reply)).correct).toBe(true);
    expect((await new Grader(record, {}).grade(answer.replace(/[BC]/g, "A"))).correct).toBe(false);
  });

  const key = (key) => ({ key, code: "" });
  const typed = (puzzle, keys) => {
    const hand = new Hand(new Game(puzzle));
    for (const each of keys) pressKey(hand, key(each));
    return hand;
  };

  test("a label's key writes its value where the cell takes it, and is no command", () => {
    expect(["a", "C", "b", "0"].map((keys) => typed(empty, keys).game.numberAt([0, 0]))).toEqual([0, 2, undefined, 0]);
    expect(cursorWords(typed(empty, "a"))).toBe("r1c1, A");
    expect([..."ch"].map((each) => commandOf(typed(empty, ""), key(each)))).toEqual([undefined, "hint"]);
  });

  test("many values are typed digit by digit", () => {
    const board = { ...empty, genre: "tens" };
    expect(["6", "64", "65", "10"].map((keys) => typed(board, keys).game.numberAt([0, 0]))).toEqual([
      undefined,
      64,
      undefined,
      10,
    ]);
    expect([board, empty].map((puzzle) => new Game(puzzle).spellsNumbers)).toEqual([true, false]);
  });
});

describe("a symbol of a genre's own", () => {
  const puzzle = { ...owls.example, genre: "owls" };
  const marks = owls.toMarks(puzzle, puzzle.solution);

  test("is drawn by its glyph, and shaded in Penpa+", () => {
    expect(textsIn(drawPuzzle(puzzle, puzzle.solution)).filter((text) => text === "♞")).toHaveLength(marks.length);
    expect(drawInTerminal(puzzle, puzzle.solution).match(/♞/g)).toHaveLength(marks.length);
    expect(penpaAnswer(puzzle)[0]).toHaveLength(marks.length);
  });

  test("is asked for by its noun and its letter, and graded", async () => {
    const { prompt, answer } = (await entryOf(puzzle, { timeout: 60 })).entry;
    expect(prompt).toContain('Write "W" for an owl');
    for (const reply of [answer, answer.replaceAll("W", "♞")])
      expect((await new Grader(puzzle, {}).grade(reply)).correct).toBe(true);
    expect((await new Grader(puzzle, {}).grade(answer.replace("W", "."))).correct).toBe(false);
  });

  test("has a tool, whose taps solve the puzzle, and words", async () => {
    const hand = new Hand(new Game(puzzle));
    expect(toolText(owls, hand.tool).label).toBe("Owl");
    for (const { at } of marks) beginGesture(hand, at, false);
    expect(hand.game.isSolved).toBe(true);
    expect(describeMark(puzzle, { ...marks[0], at: [0, 0] })).toBe("r1c1 has an owl");
    expect(await hint(puzzle, hand.game.marks)).toMatchObject({ status: "solved" });
  });
});
