// What an outside genre draws must reach every output, with no code for it in any of them.
import { Resvg } from "@resvg/resvg-js";
import lzString from "lz-string";
import { inflateRawSync } from "node:zlib";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { draw } from "../../src/board/draw.js";
import { HUE_LOOKS, HUES } from "../../src/board/tones.js";
import { puzzleBoard } from "../../src/book/pages/board.js";
import { paint } from "../../src/book/pages/paint.js";
import { boardParagraphs, boardTextOf } from "../../src/dataset/board-text.js";
import { digitsForm } from "../../src/dataset/forms/grids.js";
import { makePenpa } from "../../src/formats/penpa/url.js";
import { makeSudokupad } from "../../src/formats/sudokupad/write.js";
import { genreOf } from "../../src/genres/index.js";
import { domainOf } from "../../src/genres/marks.js";
import { Game } from "../../src/player/game.js";
import { Hand } from "../../src/player/hand.js";
import { screenSvg } from "../../src/player/screen.js";
import { cursorWords } from "../../src/player/speech.js";
import { drawBoard, geometryOf } from "../../src/render/drawing.js";
import { toSvg } from "../../src/render/svg.js";
import { drawInTerminal } from "../../src/render/terminal.js";
import { times } from "../../src/util/arrays.js";
import { hueFigures, outsideFigures, OUTSIDER, withOutsideFigures } from "../support/outsider.js";

const genre = genreOf("sudoku");
const own = genre.draw;
const drawing = (figures) => vi.spyOn(genre, "draw").mockReturnValue({ grid: "solid", figures });
beforeEach(() => void vi.spyOn(genre, "draw").mockImplementation(withOutsideFigures(own)));
afterEach(() => vi.restoreAllMocks());

const solution = { numbers: times(6, () => times(6, () => 5)) };
const caption = { title: "", author: "", rules: [] };
const prompt = () => boardParagraphs(boardTextOf(OUTSIDER)).join("\n\n");
const texts = (view) => drawBoard(OUTSIDER, view).shapes.flatMap(({ text }) => text ?? []);
const penpa = () => {
  const [, packed] = /&p=([^&]+)/.exec(makePenpa(OUTSIDER, solution, caption));
  return inflateRawSync(Buffer.from(packed, "base64")).toString().split("\n");
};
const sudokupad = () =>
  JSON.parse(lzString.decompressFromBase64(makeSudokupad(OUTSIDER, solution, caption).split("/scl")[1]));
const spokenAt = (cursor, game = new Game(OUTSIDER)) => cursorWords(Object.assign(new Hand(game), { cursor }));

test.each([
  ["a picture", () => drawBoard(OUTSIDER), true],
  ["a Penpa+ link", penpa, true],
  ["a SudokuPad link", sudokupad, true],
  ["the terminal", () => drawInTerminal(OUTSIDER), false],
  ["a prompt", prompt, false],
  ["speech", () => times(36, (cell) => spokenAt([Math.floor(cell / 6), cell % 6])), false],
])("no figure is lost in %s", (_, output, showsParts) => {
  const all = outsideFigures(OUTSIDER.size);
  const without = (left) => {
    drawing(all.filter((figure) => figure !== left));
    return JSON.stringify(output());
  };
  const whole = without(null);
  expect(all.filter((figure) => (showsParts || figure.name !== null) && without(figure) === whole)).toEqual([]);
});

describe("outside clues", () => {
  test("widen the drawing and a book's board, and take no pointer", () => {
    expect(drawBoard(OUTSIDER)).toMatchObject({ width: 10.5, height: 9.5 });
    expect(puzzleBoard(OUTSIDER).forms).toEqual([{ layersPerRow: 1, width: 10, height: 9 }]);
    const geometry = geometryOf(OUTSIDER);
    expect([geometry.placeAt([3.75, 2.75]), geometry.placeAt([2.75, 4.75])]).toEqual([[0, 0], null]);
  });

  test("stand beside their lines in the terminal", () => {
    drawing([...draw.outside({}, "top", 1, [1, 12]), ...draw.outside({ width: 2 }, "right", 0, [3])]);
    expect(drawInTerminal({ ...OUTSIDER, size: { width: 2, height: 1 } }).split("\n")).toEqual([
      "     c1  c2",
      "",
      "         1",
      "",
      "         12",
      "   ┌───────┐",
      "r1 │       │ 3",
      "   └───────┘",
    ]);
  });

  test("are in Penpa's space, and the answer moves with the board", () => {
    // 10 columns and Penpa's 4 spare ones make rows of 14 points, so r1c1 is 4 * 14 + 5.
    const lines = penpa();
    expect([lines[0].slice(0, 11), lines[1]]).toEqual(["square,10,9", "[2,1,3,1]"]);
    expect(JSON.parse(lines[5]).slice(0, 7)).toEqual([61, 1, 1, 1, 1, 1, 9]);
    expect(JSON.parse(lines[3]).number).toMatchObject({ 34: ["1", 1, "1"], 48: ["12", 1, "1"], 95: ["11_4", 1, "2"] });
    const answer = inflateRawSync(Buffer.from(makePenpa(OUTSIDER, solution, caption).split("&a=")[1], "base64"));
    expect(JSON.parse(answer)[4]).toContain("61,5");
  });

  test("lie off SudokuPad's cells", () => {
    const { cells, overlays } = sudokupad();
    expect(cells).toHaveLength(6);
    expect(overlays).toContainEqual(expect.objectContaining({ center: [2.5, -2.5], text: "3" }));
  });

  test("are told whole, in a prompt and to a screen reader", () => {
    expect(prompt()).toContain("- 1 12: above r1c2\n- 3 1 2: left of r3c1\n- 4: below r6c4");
    expect(prompt()).toContain("Each diagonal sum:\n- 11 up-left: right of r3c6, for r2c6, r1c5");
    expect(spokenAt([2, 1])).toBe(
      "r3c2, greater-than sign open to r3c3 right, clue 1 12 above r1c2, clue 3 1 2 left of r3c1",
    );
  });
});

test("only what the genre declares is given, whatever else is written in cells", () => {
  const game = new Game(OUTSIDER);
  const cells = [
    [5, 3],
    [1, 3],
    [5, 0],
  ];
  expect(cells.map((at) => game.numberAt(at))).toEqual([5, undefined, undefined]);
  expect(cells.map((at) => game.allows({ kind: "digit", at }))).toEqual([false, true, false]);
  expect(
    sudokupad()
      .cells.flat()
      .filter(({ value }) => value),
  ).toEqual([{ value: 5 }]);
  expect(texts({ marks: [{ kind: "digit", at: [1, 3], digit: 6, value: true }] })).toContain("6");
  const reply = times(6, (row) => (row < 5 ? "5 5 5 5 5 5" : "# 5 5 5 5 5")).join("\n");
  expect(JSON.stringify(digitsForm(boardTextOf(OUTSIDER), domainOf(OUTSIDER)).find(reply, []))).toContain(
    '"fault":null',
  );
});

describe("fog", () => {
  const [head, tail] = [
    [0, 0],
    [0, 1],
  ];
  const cage = draw.cage([head, tail], { label: "17" });
  const shown = (fogged) => {
    const { shapes } = drawBoard(OUTSIDER, { fogged });
    const line = shapes.findIndex(({ stroke }) => stroke?.dash);
    return { line: line >= 0, over: line > shapes.findIndex(({ fill }) => fill === "fog"), label: texts({ fogged }) };
  };

  test("hides a cage, or covers its hidden part, and shows its sum only in a lit cell", () => {
    drawing([cage]);
    expect([[], [tail], [head], [head, tail]].map(shown)).toEqual([
      { line: true, over: true, label: ["17"] },
      { line: true, over: false, label: ["17"] },
      { line: true, over: false, label: [] },
      { line: false, over: false, label: [] },
    ]);
  });

  test("hides all of a figure that waits for other cells", () => {
    drawing([draw.text([-1, 0], 9, { litBy: [tail] })]);
    expect([texts({ fogged: [head] }), texts({ fogged: [tail] })]).toEqual([["9"], []]);
  });

  test("keeps what it hides from a screen reader", () => {
    drawing([cage]);
    const game = new Game(OUTSIDER);
    expect(spokenAt(tail, game)).toBe("r1c2, cage 17 on r1c1, r1c2");
    vi.spyOn(game, "fogged", "get").mockReturnValue([head]);
    expect(spokenAt(tail, game)).toBe("r1c2, cage");
  });
});

describe("hues", () => {
  const board = { ...OUTSIDER, size: { width: 7, height: HUES.length } };
  beforeEach(() => void drawing(hueFigures()));

  test.each([
    ["cells", 0.05, 1.95, 0.45],
    ["thick lines", 2.5, 4.5, 0.2],
  ])("tell %s apart in print", (_, from, to, reach) => {
    const { pixels, width } = new Resvg(toSvg(drawBoard(board)), { font: { loadSystemFonts: false } }).render();
    const [wide, high] = [to - from, 2 * reach].map((length) => Math.floor(64 * length));
    const patches = HUES.map((_, row) => {
      const [left, top] = [from, row + 0.5 - reach].map((length) => Math.round(64 * (length + 0.25)));
      return times(wide * high, (at) => pixels[4 * ((top + Math.floor(at / wide)) * width + left + (at % wide))]);
    });
    // In any two, at least a twenty-fifth of the area differs by an eighth of the way from white to black.
    const alike = HUES.flatMap((one, a) =>
      HUES.slice(0, a)
        .filter(
          (_, b) => patches[a].filter((grey, at) => Math.abs(grey - patches[b][at]) > 32).length < (wide * high) / 25,
        )
        .map((other) => `${one} ${other}`),
    );
    expect(alike).toEqual([]);
  });

  test("have a light and a dark colour each on a screen", () => {
    const colours = screenSvg(drawBoard(board)).match(/light-dark\(#\w{6}, #\w{6}\)/g);
    expect(new Set(colours).size).toBe(2 * HUES.length + HUES.filter((hue) => HUE_LOOKS[hue].trim).length);
  });

  test("are nothing that a press refuses", () => {
    const written = [];
    paint({ operators: (text) => written.push(text), text() {} }, drawBoard(board), 14, [0, 0]);
    const values = (operator) =>
      [...written.join(" ").matchAll(RegExp(`([\\d.]+) ${operator}\\b`, "gi"))].map(([, n]) => +n);
    expect(Math.min(...values("w"))).toBe(0.75);
    expect(Math.max(...values("g"))).toBe(0.88);
  });
});
