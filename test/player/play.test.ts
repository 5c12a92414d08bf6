import { describe, expect, test } from "vitest";
import { nextHint } from "../../src/analyse/hint.js";
import { boardOf } from "../../src/board/board.js";
import { GENRES } from "../../src/genres/index.js";
import { Game } from "../../src/player/game.js";
import { Hand } from "../../src/player/hand.js";
import { pressKey } from "../../src/player/keys.js";
import { checkMessage } from "../../src/player/message.js";
import { cursorWords } from "../../src/player/speech.js";
import { drawBoard } from "../../src/render/drawing.js";
import { cellPuzzle, firstOf, foggy, grid, puzzle, solved } from "../support/puzzles.js";
import { dragAlong } from "./gesture.js";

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
  return {
    hand,
    left: (...way) => dragAlong(hand, way),
    right: (...way) => dragAlong(hand, way, { opposite: true }),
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
    regions.keys("2", "t", "t", "t", "t", "ArrowUp", "+ArrowRight");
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

  const shading = GENRES.filter(({ markKinds }) => markKinds.includes("shaded"));
  test.each(shading)("in $id a drag or Shift carries shading on, and a drag over shading alone erases it", ({ id }) => {
    const boards = solved.filter(({ genre }) => genre === id).map((board) => player(board, "shaded"));
    const rowsOf = ({ hand: { game } }) => boardOf(game.puzzle.size).cells
      .map((cell) => [0, 1, 2].map((step) => boardOf(game.puzzle.size).point(cell).map((part, axis) => part + axis * step)))
      .filter((cells) => cells.every((at) => game.allows({ kind: "shaded", at }) && !game.genre.refuses?.(game.puzzle, { kind: "shaded", at })));
    const { hand, left, keys, marks } = boards.find((board) => rowsOf(board).length > 0);
    const [cells] = rowsOf({ hand });
    const all = cells.map((at) => `shaded ${at}`);
    left(cells[0]);
    left(cells[0], cells[2]);
    expect(marks().sort()).toEqual(all);
    left(cells[2], cells[1]);
    expect(marks()).toEqual([all[0]]);
    keys("ArrowLeft", "+ArrowRight", "+ArrowRight");
    expect(marks().sort()).toEqual(all);
  });

  test("a drag passes over its own marks and spares others, and from a dot or a number it draws dots", () => {
    const { left, right, marks } = player(cellPuzzle("nurikabe", "...../2...."));
    left([0, 0], [0, 1]);
    right([0, 2]);
    left([0, 0], [0, 2]);
    left([0, 0], [0, 3]);
    left([0, 2], [1, 2]);
    left([1, 0], [1, 1]);
    expect(marks().sort()).toEqual(["no shaded 0,2", "no shaded 1,0", "no shaded 1,1", "no shaded 1,2", "shaded 0,0", "shaded 0,1", "shaded 0,3"]);
    expect([1, 2, 3].map(() => (left([0, 4]), marks().filter((mark) => mark.endsWith("0,4"))))).toEqual([["shaded 0,4"], ["no shaded 0,4"], []]);
  });

  test("a tap or Space on one island and then on another builds a bridge, if one can go there", () => {
    const { left, right, keys, hand } = player(cellPuzzle("hashi", "2.3.2/...../1.2.."));
    const bridges = () => hand.game.marks.map(({ at, to, digit, value }) => `${value ? "" : "no "}${digit} ${at}-${to}`);
    const taps = (...cells) => (cells.forEach((cell) => left(cell)), [hand.island, bridges()]);
    expect(taps([0, 0], [0, 4])).toEqual([[0, 4], []]);
    expect(taps([0, 4])).toEqual([undefined, []]);
    expect(taps([0, 2], [0, 0], [0, 0], [0, 2])).toEqual([undefined, ["1 0,0-0,2", "2 0,0-0,2"]]);
    expect(taps([0, 0], [0, 2], [2, 2], [1, 3])).toEqual([undefined, []]);
    left([2, 0]);
    right([2, 2]);
    keys(" ", "ArrowUp", "ArrowUp", " ", "ArrowRight", " ");
    expect(bridges()).toEqual(["no 1 2,0-2,2", "1 0,2-2,2", "1 0,2-0,4"]);
  });

  test("an island looks open, full or overfull, and full ones stay so until the board is solved", () => {
    const { left, hand: { game } } = player(cellPuzzle("hashi", "1.1/.../1.1"));
    const tones = (inPlay = true) => game.genre.draw(game.puzzle, game.marks, inPlay).figures.flatMap(({ kind, tone }) => (kind === "shape" ? tone : []));
    left([0, 0], [0, 2]);
    left([0, 0], [2, 0]);
    expect(tones()).toEqual(["red", "green", "green", "white"]);
    left([0, 0], [2, 0]);
    left([0, 0], [2, 0]);
    left([2, 0], [2, 2]);
    expect([tones(), tones(false)]).toEqual([Array(4).fill("green"), Array(4).fill("white")]);
  });

  const removals = {
    "a tap": ({ left }, at) => left([at[0] + 0.25, at[1]]),
    "the right button": ({ right }, at) => right(at),
    Delete: ({ hand, keys }, at) => ((hand.cursor = at), keys("Delete")),
    Space: ({ hand, keys }, at) => ((hand.cursor = at), keys(" ")),
    "the border tool": ({ hand, left }, at) => ((hand.tool = "border"), left(at), (hand.tool = "rectangle")),
  };
  test.each(Object.keys(removals))("%s removes a rectangle, and leaves its neighbour whole", (way) => {
    const rows = (...kinds) => grid("..../..../....").map((row, index) => row.map((_, col) => kinds[index]?.[col] ?? null));
    const [o, s] = ["circle", "square"];
    for (const board of [cellPuzzle("shikaku", "2.2./4.../4..."), puzzle("boxing-match", "4x3", { cells: rows([o, o, o, o], [s, s], [s, s]) })]) {
      const play = player(board);
      play.left([0, 0], [0, 1]);
      const one = play.marks().sort();
      play.left([0, 2], [0, 3]);
      removals[way](play, [2, 2]);
      expect(play.marks()).toHaveLength(5);
      removals[way](play, [0, 3]);
      expect(play.marks().sort()).toEqual(one);
      removals[way](play, [0, 0]);
      expect(play.marks()).toEqual([]);
    }
  });

  test("a rectangle among finished neighbours can be removed too", () => {
    const { left, marks } = player(cellPuzzle("shikaku", "2.2."));
    left([0, 0], [0, 1]);
    left([0, 3]);
    expect(marks()).toEqual([]);
  });

  test("Check tells an amalgam's solver when only grids are left to place", () => {
    const board = firstOf("amalgam");
    const all = new Game(board).genre.toMarks(board, board.solution);
    const told = (marks) => {
      const game = new Game(board);
      game.accept(marks);
      return checkMessage(game).scenes[0].text;
    };
    expect(told(all.slice(2))).toMatch(/place the grids\. Choose Nuri-uzu and Mid-loop/);
    expect(told(all.slice(1))).toMatch(/place one grid\. Choose Nuri-uzu,/);
    for (const unfinished of [all.slice(3), all.slice(2, -1), []]) expect(told(unfinished)).toMatch(/^No rule is broken/);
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
  ])("on a %s keyboard a digit's key writes it, and with Shift notes it in a corner", (_, plain, shifted) => {
    const { hand, keys, marks } = player(cellPuzzle("sudoku", "..../..../..../...."));
    pressKey(hand, plain);
    keys("ArrowRight", "+1");
    pressKey(hand, shifted);
    expect([marks(), cursorWords(hand)]).toEqual([["3 0,0"], "r1c2, corner marks 1 3"]);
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
