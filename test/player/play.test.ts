import { describe, expect, test } from "vitest";
import { nextHint } from "../../src/analyse/hint.js";
import { GENRES } from "../../src/genres/index.js";
import { Game } from "../../src/player/game.js";
import { beginGesture } from "../../src/player/gestures.js";
import { Hand } from "../../src/player/hand.js";
import { pressKey } from "../../src/player/keys.js";
import { cursorWords } from "../../src/player/speech.js";
import { drawBoard } from "../../src/render/drawing.js";
import { cellPuzzle, firstOf, foggy, grid, puzzle, solved } from "../support/puzzles.js";

test.each(GENRES)(
  "in $id, applying hint after hint changes the picture each time, and solves the puzzle",
  async ({ id }) => {
    const games = solved.filter(({ genre }) => genre === id).map((puzzle) => new Game(puzzle));
    const game = games.findLast(({ isSolved }) => !isSolved);
    const picture = () => JSON.stringify(drawBoard(game.puzzle, { marks: game.marks, inPlay: true }));
    for (let before = picture(); !game.isSolved;) {
      const hint = await nextHint(game.puzzle, game.marks);
      expect(hint).toMatchObject({ status: "step", text: expect.stringMatching(/r\d+c\d+.*\.$/) });
      game.accept(hint.marks);
      expect(game.history.commit(), hint.text).toBe(true);
      const after = picture();
      expect(after === before, hint.text).toBe(false);
      expect((before = after)).not.toContain("null");
    }
  },
);

/** Plays without a screen. Marks come back as text, such as "line 0,0.5" or "no shaded 1,1". */
function player(board, tool) {
  const hand = new Hand(new Game(board));
  if (tool) hand.tool = tool;
  const stroke =
    (right) =>
    (start, ...way) => {
      const gesture = beginGesture(hand, start, right);
      way.reduce((from, to) => {
        for (let step = 1; step <= 40; step++)
          gesture.move(from.map((value, axis) => value + ((to[axis] - value) * step) / 40));
        return to;
      }, start);
      gesture.end?.();
    };
  return {
    hand,
    left: stroke(false),
    right: stroke(true),
    keys: (...keys) =>
      keys.forEach((key) => pressKey(hand, { key: key.replace("+", ""), code: "", shiftKey: key[0] === "+" })),
    marks: () => hand.game.marks.map(({ kind, at, digit, value }) => `${value ? "" : "no "}${digit ?? kind} ${at}`),
  };
}

// prettier-ignore
describe("gestures and keys", () => {
  const masyu = cellPuzzle("masyu", ".../...");
  const fillomino = cellPuzzle("fillomino", "3..1/....");

  test("in a nonogram a drag keeps to its line, spares other marks, and can be drawn back", () => {
    const { left, right, marks } = player(puzzle("nonogram", "4x2", { rows: [[3], []], columns: [[1], [1], [1], []] }));
    right([0, 1]);
    left([0, 0], [0, 2], [1, 3], [1, 2]);
    expect(marks().sort()).toEqual(["no shaded 0,1", "shaded 0,0", "shaded 0,2"]);
    left([0, 2], [0, 0]);
    expect(marks()).toEqual(["no shaded 0,1"]);
  });

  test("a screen reader is told of ships and water, and not of shading", () => {
    const cells = grid(["...", "..."].join("/"));
    const { hand, keys } = player(puzzle("battleships", "3x2", { fleet: [2], rows: [null, null], columns: [null, null, null], cells }));
    const said = [" ", " "].map((key) => (keys(key), cursorWords(hand)));
    expect(said).toEqual(["r1c1, ship", "r1c1, water"]);
  });

  test("a stroke draws, and one that starts on a line erases", () => {
    const { left, marks } = player(masyu);
    left([0, 0], [0, 2], [1, 2]);
    left([0, 0], [0, 1], [1, 1]);
    expect(marks()).toEqual(["line 0,1.5", "line 0.5,2"]);
  });

  test("a wobble into the next row draws nothing there", () => {
    const { left, marks } = player(masyu);
    left([0, 0], [0.55, 0.5], [0, 1]);
    expect(marks()).toEqual(["line 0,0.5"]);
  });

  test("taps take a side through line, cross and blank, and the right button crosses at once", () => {
    const { left, right, marks } = player(cellPuzzle("slitherlink", ".."));
    expect([1, 2, 3].map(() => (left([-0.45, 0.1]), marks()))).toEqual([["fence -0.5,0"], ["no fence -0.5,0"], []]);
    right([0, 0], [0, 1]);
    expect(marks()).toEqual(["no fence 0,0.5"]);
  });

  test("clue cells, walls, givens and the frame take no marks", () => {
    const yajilin = player(puzzle("yajilin", "3x1", { arrows: [{ at: [0, 1], direction: null, count: null }] }));
    yajilin.left([0, 0], [0, 2]);
    yajilin.left([0, 1]);
    const akari = player(cellPuzzle("akari", "#."));
    akari.left([0, 0]);
    const regions = player(fillomino);
    regions.keys("2", "t", "t", "ArrowUp", "+ArrowRight");
    expect([yajilin.marks(), akari.marks(), regions.marks()]).toEqual([[], [], []]);
  });

  test("a rectangle is dragged out, gives back what it passed over, and replaces the lines inside it", () => {
    const { left, right, marks } = player(cellPuzzle("boxing-match", ".../..."));
    left([0, 2], [1, 2]);
    left([0, 0], [1, 2], [0, 1]);
    expect(marks().sort()).toEqual(["border 0,1.5", "border 0.5,0", "border 0.5,1", "border 1,1.5"]);
    left([1, 1], [0, 0]);
    left([1, 1.45], [1, 1.6]);
    right([0, 0], [0, 1]);
    expect(marks().sort()).toEqual(["border 0,1.5", "no border 0,0.5"]);
  });

  test("Shift and arrows stretch one rectangle, until the cursor moves on", () => {
    const { keys, marks } = player(cellPuzzle("boxing-match", ".../..."));
    keys("+ArrowRight", "+ArrowDown", "ArrowRight", "+ArrowUp");
    expect(marks().sort()).toEqual(["border 0,1.5", "border 1,1.5"]);
  });

  test("a drag from an island, or a tap between two, makes one bridge, two and none", () => {
    const { left, right, keys, marks, hand } = player(cellPuzzle("hashi", ".2./2.2/.2."));
    const bridges = () => hand.game.marks.map(({ at, to, digit, value }) => `${value ? "" : "no "}${digit} ${at}-${to}`);
    left([1, 2], [1.2, 1]);
    expect(bridges()).toEqual(["1 1,0-1,2"]);
    left([1.3, 1]);
    expect(bridges()).toEqual(["1 1,0-1,2", "2 1,0-1,2"]);
    left([1, 0], [1, 2]);
    left([1, 0], [2, 0]);
    left([1, 0]);
    expect(marks()).toEqual([]);
    left([1.3, 1]);
    right([2, 1], [0, 1]);
    expect(bridges()).toEqual(["1 0,1-2,1", "no 2 0,1-2,1"]);
    keys("Delete", "+ArrowUp", "+ArrowUp");
    expect(bridges()).toEqual(["1 0,1-2,1", "2 0,1-2,1"]);
  });

  test("dragging from a number copies it over empty cells", () => {
    const { left, marks } = player(fillomino);
    left([0, 0], [0, 3]);
    expect(marks()).toEqual(["3 0,1", "3 0,2"]);
  });

  test("keys shade, switch to the second mark, and clear", () => {
    const { keys, marks } = player(cellPuzzle("hitori", "12/21"));
    keys(" ", "ArrowRight", " ", "Delete", "ArrowDown", "x", "Enter");
    expect(marks()).toEqual(["shaded 0,0", "no shaded 1,1"]);
  });

  test("the cursor runs on into the next layer, and stops at the last", () => {
    const { keys, marks } = player(puzzle("polycubeous", "2x1x2", { layers: [grid(".."), grid("..")] }));
    keys("ArrowRight", "ArrowRight", "2", "ArrowRight", "ArrowRight", "3", "PageUp", "4");
    expect(marks()).toEqual(["2 0,0,1", "3 0,1,1", "4 0,1,0"]);
  });

  test("an inner grid has one place, on the board", () => {
    const { left, marks } = player(firstOf("amalgam"), "midLoopAt");
    left([1, 1]);
    left([2, 2], [14, 3]);
    expect(marks()).toEqual(["midLoopAt 6,3"]);
  });

  test("a tap on a grid's own corner removes it, and a drag from there moves it", () => {
    const { left, marks } = player(firstOf("amalgam"), "midLoopAt");
    left([1, 1]);
    left([1, 1], [2, 1]);
    expect(marks()).toEqual(["midLoopAt 2,1"]);
    left([2, 1]);
    expect(marks()).toEqual([]);
  });

  test("a nurikabe's number cannot be shaded, though a hitori's can", () => {
    const [nurikabe, hitori] = [cellPuzzle("nurikabe", ".1."), cellPuzzle("hitori", "111")].map((board) => player(board));
    for (const { left } of [nurikabe, hitori]) left([0, 0], [0, 2]);
    nurikabe.left([0, 1]);
    nurikabe.keys(" ");
    expect([nurikabe.marks(), hitori.marks().length]).toEqual([["shaded 0,0", "shaded 0,2"], 3]);
  });

  test("the middle of a cube stands for the border under it", () => {
    const { left, keys, marks } = player(puzzle("polycubeous", "2x1x2", { layers: [grid(".."), grid("..")] }), "border");
    left([0, 0, 1]);
    left([0, 1, 0]);
    expect(marks()).toEqual(["border 0,1,0.5"]);
    left([0, 1, 0]);
    keys("ArrowUp", "ArrowLeft", "ArrowLeft", " ");
    expect(marks()).toEqual(["no border 0,1,0.5", "border 0,0,0.5"]);
  });

  test.each([
    ["23", 3], ["12", 2], ["14", 14], ["10", 10], ["+23", 23], ["+234", 4], ["++104", 104], ["+++23", 3],
  ])("in regions, typing %s quickly writes %i", (typed, number) => {
    const cells = grid(Array(11).fill(".".repeat(11)).join("/"));
    cells[5][5] = 14;
    cells[9][9] = 30;
    const { hand, marks } = player(puzzle("fillomino", "11x11", { cells }));
    for (const key of typed) pressKey(hand, { key, code: "" });
    expect(marks()).toEqual([`${number} 0,0`]);
  });

  test.each([
    ["US", { key: "3", code: "Digit3" }, { key: "#", code: "Digit3", shiftKey: true }],
    ["German", { key: "3", code: "Digit3" }, { key: "§", code: "Digit3", shiftKey: true }],
    ["French", { key: '"', code: "Digit3" }, { key: "3", code: "Digit3", shiftKey: true }],
    ["number block", { key: "3", code: "Numpad3" }, { key: "PageDown", code: "Numpad3", getModifierState: () => true }],
  ])("on a %s keyboard a digit's key writes it, and with Shift pencils it", (_, plain, shifted) => {
    const { hand, keys, marks } = player(cellPuzzle("sudoku", "..../..../..../...."));
    pressKey(hand, plain);
    keys("ArrowRight", "+1");
    pressKey(hand, shifted);
    expect([marks(), cursorWords(hand)]).toEqual([["3 0,0"], "r1c2, pencil 1 3"]);
  });

  test("a digit written over a hidden given is dropped when the fog lifts", () => {
    const board = foggy();
    const { numbers } = board.solution;
    const cells = board.clues.cells.with(2, board.clues.cells[2].with(1, numbers[2][1]));
    const { left, keys, marks } = player({ ...board, clues: { ...board.clues, cells } });
    left([2, 1]);
    keys("6");
    expect(marks()).toEqual(["6 2,1"]);
    left([0, 0]);
    keys(String(numbers[0][0]));
    expect(marks()).toEqual([`${numbers[0][0]} 0,0`]);
  });
});
