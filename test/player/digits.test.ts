// Selecting, notes, houses, clashes and typing, without a screen.
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { checkBoard } from "../../src/analyse/check.js";
import { GENRES, genreOf } from "../../src/genres/index.js";
import { compileGenre } from "../../src/kit/compile/genre.js";
import { count, digits, pair } from "../../src/kit/index.js";
import { Game } from "../../src/player/game.js";
import { Hand } from "../../src/player/hand.js";
import { commandOf, pressKey } from "../../src/player/keys.js";
import { fullMessage } from "../../src/player/message.js";
import { COLOUR_COUNT } from "../../src/player/notes.js";
import { settings } from "../../src/player/settings.js";
import { cursorWords } from "../../src/player/speech.js";
import { COLOURS, highlightsOf } from "../../src/player/tints.js";
import { drawBoard } from "../../src/render/drawing.js";
import { times } from "../../src/util/arrays.js";
import { cellPuzzle, firstOf, foggy, points, puzzle, solved } from "../support/puzzles.js";
import { dragAlong } from "./gesture.js";

const blank = (side) => times(side, () => Array(side).fill(null));
const empty = (genre, side, more = {}) => puzzle(genre, `${side}x${side}`, { cells: blank(side), ...more });
const variant = (constraints, more = {}) => empty("variant-sudoku", 6, { constraints, ...more });
const names = (places) => places.map((at) => at.join("")).sort().join(" "); // prettier-ignore

let now = 0;
beforeEach(() => void vi.spyOn(performance, "now").mockImplementation(() => now));
afterEach(() => {
  vi.restoreAllMocks();
  Object.assign(settings, { tidy: true, highlight: true, clashes: true });
});

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", _: " ", "<": "Delete", Q: "Escape" };

/**
 * Plays words such as "@00-03" (a drag), "5" (a key) and "undo". "^" before one holds Ctrl, and "!" holds Shift.
 * Keys come 150 ms apart, and "." waits a second.
 */
function play(board, script = "") {
  const hand = board instanceof Hand ? board : new Hand(new Game(board));
  const { history } = hand.game;
  for (const word of script.split(" ").filter(Boolean)) {
    const [ctrlKey, shiftKey, what] = [word.includes("^"), word.includes("!"), word.replace(/[!^]/g, "")];
    now += what === "." ? 1000 : 150;
    if (what === "undo" || what === "redo") history[what]();
    else if (what[0] === "@") {
      const way = points(what.slice(1).replaceAll("-", " "));
      dragAlong(hand, way, { opposite: ctrlKey, adding: ctrlKey || shiftKey });
    } else pressKey(hand, { key: KEYS[what] ?? what, code: "", ctrlKey, shiftKey });
    history.commit();
  }
  return hand;
}

/** Such as "01=5" for a number, and "01c5", "01p5" and "01#5" for a corner mark, a centre mark and a colour. */
function sheet({ game }) {
  const sign = ({ kind, pencil }) => ({ cornerNote: "c", colourNote: "#" })[kind] ?? (pencil ? "p" : "=");
  return game.history.entries
    .map((mark) => mark.at.join("") + sign(mark) + mark.digit)
    .sort()
    .join(" ");
}

describe("the selection", () => {
  test.each([
    ["follows a drag", "@00-02-12", "00 01 02 12"],
    ["takes only the diagonal of a diagonal drag", "@00-22", "00 11 22"],
    ["starts afresh at a tap", "@00-02 @33", "33"],
    ["grows by Shift and by Ctrl", "@00 !@22 ^@30-31", "00 22 30 31"],
    ["loses a cell that is picked again", "@00-02 ^@01", "00 02"],
    ["grows by the arrows", "@00 !R ^D", "00 01 11"],
    ["ends at a plain arrow, even against the edge", "@02-00 U", "00"],
    ["ends at Escape", "@00-02 Q", "02"],
    ["outlasts a change of mode", "@00-01 _ _", "00 01"],
  ])("%s", (_, script, cells) => expect(names(play(empty("sudoku", 4), script).selected)).toBe(cells));

  test("is the whole board after Ctrl+A, but for blocks, on which no cursor starts", () => {
    const kakuro = firstOf("kakuro");
    const open = kakuro.clues.cells.flatMap((row, r) => row.flatMap((block, c) => (block ? [] : [[r, c]])));
    expect(play(kakuro).cursor).toEqual(open[0]);
    expect(names(play(kakuro, "^a").selected)).toBe(names(open));
  });
});

describe("keys", () => {
  test.each([
    ["write in each selected cell that is not given", "@01-03 2", "01=2 02=2"],
    ["note by Shift and Ctrl", "!1 ^2 ^!9", "00#9 00c1 00p2"],
    ["follow the mode, which Space turns", "_ 1 _ 2 _ 3 _ R 4 !_ 5", "00#3 00c1 00p2 01#5 01=4"],
    ["fill a note in before they take it away", "^1 @00-01 ^1", "00p1 01p1"],
    ["take a note away that all have", "@00-01 ^1 . ^1", ""],
    ["store no pencil mark in a filled cell, but a colour", "1 ^2 !3 ^!4 @03 ^2 ^!4", "00#4 00=1 03#4"],
    ["clear by 0", "1 0", ""],
    ["leave Ctrl+0 to the browser", "^1 ^0", "00p1"],
    ["clear from the top down", "^!1 !2 ^3 4 < <", "00#1 00c2"],
    ["clear the mode's own marks first", "^!1 !2 ^3 _ <", "00#1 00p3"],
    ["count a double tap once", "2 2 R ^3 ^3", "00=2 01p3"],
    ["erase at a second, slower press", "2 . 2", ""],
  ])("%s", (_, script, marks) => expect(sheet(play(cellPuzzle("sudoku", "...4/..../..../...."), script))).toBe(marks));

  test("a double tap on the keypad writes once, and erases once", () => {
    const hand = play(empty("sudoku", 4), "^1");
    times(2, () => hand.enter(2));
    expect(sheet(hand)).toBe("00=2 00p1");
    times(2, () => hand.erase());
    expect(sheet(hand)).toBe("00p1");
  });

  test("a screen reader hears of the mode, the notes, the selection and a clash", () => {
    const hand = play(empty("sudoku", 4), "@00-01 !1 ^2 ^!3 _");
    expect(cursorWords(hand)).toBe("Corner mode, r1c2, pencil 2, corner marks 1, colour 3, 2 cells selected");
    expect(cursorWords(play(hand, "!_ @10-11 4"))).toBe("r2c2, 4, breaks a rule, 2 cells selected");
  });
});

describe("long numbers", () => {
  const sixteen = empty("sudoku", 16);
  const hidato = cellPuzzle("hidato", "1..../...../...../...../.....");
  const fillomino = empty("fillomino", 11);

  test.each([
    ["sudoku", sixteen, "1 2", 12],
    ["hidato", hidato, "1 2", 12],
    ["fillomino", fillomino, "1 0", 10],
    ["fillomino, announced", fillomino, "+ + 1 . 0 . 4", 104],
  ])("are one move in %s", (_, board, keys, number) => {
    const hand = play(board, `R 7 . ${keys}`);
    const after = ["", "undo", "undo", "redo redo"].map((script) => sheet(play(hand, script)));
    expect(after).toEqual([`01=${number}`, "01=7", "", `01=${number}`]);
  });

  test.each([
    ["spare the notes of their first digit", "@05 ^1 _ _ c !_ !_ @00 1 2", "00=12 05p1"],
    ["are not made of notes in a row", "^1 ^3 ^4", "00p1 00p3 00p4"],
    ["are notes after +, or with a 0", "_ _ + 1 3 1 0", "00p10 00p13"],
    ["have the letters A to G", "a R g R !c R h", "00=10 01=16 02c12"],
    ["stay when they are typed again", "1 2 . 1 2", "00=12"],
    ["do not go on after an Undo", "5 . 1 undo 2", "00=2"],
  ])("%s", (_, script, marks) => expect(sheet(play(sixteen, script))).toBe(marks));

  test("take a letter from the commands only where it is a number", () => {
    const command = (board) => commandOf(play(board), { key: "c", code: "KeyC" });
    expect([sixteen, empty("sudoku", 9), hidato].map(command)).toEqual([undefined, "check", "check"]);
  });

  test("that are typed after a tap in hidato replace what the tap wrote, and what that tidied", () => {
    const hand = play(hidato, "R ^2 @22");
    const after = ["", "1 2", "undo"].map((script) => sheet(play(hand, script)));
    expect(after).toEqual(["22=2", "01p2 22=12", "01p2"]);
  });

  test.each([
    ["apart if each fits the cell", cellPuzzle("hidato", "...../...../.5.../...../....."), "R ^1 ^3", "01p1 01p3"],
    ["apart in a run", hidato, "R ^2 ^3 ^4", "01p2 01p3 01p4"],
    ["apart if the whole is used up", hidato, "D 1 3 U R ^1 ^3", "01p1 01p3 10=13"],
    ["whole if the first digit is used up", hidato, "R ^1 ^3", "01p13"],
    ["whole if its digits are out of reach", hidato, "D D D R R R ^2 ^3 ^2 ^1", "33p21 33p23"],
    ["whole if its digits are equal", hidato, "R ^2 ^2", "01p22"],
  ])("are noted in hidato: %s", (_, board, script, marks) => expect(sheet(play(board, script))).toBe(marks));
});

describe("houses", () => {
  const housesOf = (board, at) => names(highlightsOf(play(board, `@${at}`)).house);
  const beyondSudoku = (board, at) => {
    const usual = housesOf(empty("sudoku", 6), at).split(" ");
    return housesOf(board, at).split(" ").filter((cell) => !usual.includes(cell)).join(" "); // prettier-ignore
  };
  const cage = { type: "cage", cells: points("12 22 23"), value: 9 };

  test("come from the rules", () => {
    expect(housesOf(empty("sudoku", 4), "00")).toBe("00 01 02 03 10 11 20 30");
    expect(beyondSudoku(variant([{ type: "anti-knight" }]), "00")).toBe("21");
    expect(beyondSudoku(variant([{ type: "diagonal", cells: points("00 11 22 33 44 55") }]), "00")).toBe("22 33 44 55");
    expect(beyondSudoku(variant([cage]), "12")).toBe("23");
    expect(beyondSudoku(empty("killer-sudoku", 6, { cages: [{ cells: cage.cells, sum: 9 }] }), "12")).toBe("23");
    const regions = times(6, (row) => times(6, (col) => Math.floor(row / 3) * 3 + Math.floor(col / 2)));
    expect(housesOf(variant([], { regions }), "00")).toBe("00 01 02 03 04 05 10 11 20 21 30 40 50");
  });

  test("of a plugin come from its constraints too, and may bind only some of the digits", () => {
    const once = (board) => board.rows.map((row) => [count(row, 1, 1), count(row, 0, 2)]);
    const { houses } = compileGenre()({
      id: "x-once",
      name: "Once",
      sizes: { from: 3, to: 3, usual: 3 },
      answer: digits({ from: 0, to: 2 }),
      always: [
        { id: "once", rule: "Each row has one 1.", means: once },
        { id: "less", rule: "The first is less.", means: ({ cells }) => pair(cells[0], cells[2], (a, b) => a < b) },
        { id: "most", rule: "Nor is it more.", means: ({ cells }) => pair(cells[0], cells[1], (a, b) => a <= b) },
      ],
    });
    expect(houses(puzzle("x-once", "3x1", {}), [])).toEqual([{ cells: [0, 1, 2], digit: 1 }, { cells: [0, 2] }]);
  });

  test("lose a written digit from their notes, in the same move, if that is wanted", () => {
    const script = "@01 ^1 ^2 !1 ^!1 @21 ^1 @33 ^1 @00 1";
    const hand = play(variant([{ type: "anti-knight" }]), script);
    expect(sheet(hand)).toBe("00=1 01#1 01p2 33p1");
    const before = "01#1 01c1 01p1 01p2 21p1 33p1";
    expect(sheet(play(hand, "undo"))).toBe(before);
    hand.game.accept([{ kind: "digit", at: [0, 0], digit: 1, value: true }]);
    expect(sheet(hand)).toBe("00=1 01#1 01p2 33p1");
    settings.tidy = false;
    expect(sheet(play(hand.game.puzzle, script))).toBe(`00=1 ${before}`);
  });

  test("and equal digits are highlighted, and clashes shown, if that is wanted", () => {
    const hand = play(cellPuzzle("sudoku", "...1/..../.1../...."), "@01 1");
    expect([names(highlightsOf(hand).equal), names(hand.game.clashes)]).toEqual(["01 03 21", "01 03 21"]);
    Object.assign(settings, { highlight: false, clashes: false });
    expect([highlightsOf(hand), hand.game.clashes]).toEqual([{ house: [], equal: [] }, []]);
  });

  test("are not all that clashes: so does each wrong sum, and a region that is too large", () => {
    const cages = ["00 01", "22 23", "44 45"].map((cells) => ({ cells: points(cells), sum: 3 }));
    const killer = play(empty("killer-sudoku", 6, { cages }), "@00 1 R 3 @22 2 R 1 @44 6");
    expect(names(killer.game.clashes)).toBe("00 01 44");
    expect(names(play(cellPuzzle("fillomino", "2.../...."), "@00-02").game.clashes)).toBe("00 01 02");
  });

  test("tell nothing of what is under fog", () => {
    const { solution } = foggy();
    const fog = { lit: points("00 12"), reveals: [] };
    const cells = blank(6).with(0, [null, null, null, null, null, 6]);
    const seen = (more) => {
      const hand = play({ ...variant([cage], { cells, ...more }), solution }, "@23 ^6 @00 6 @12 6");
      return [names(hand.game.clashes), names(highlightsOf(hand).house).includes("23"), sheet(hand).includes("p")];
    };
    expect(seen({})).toEqual(["00 05 12", true, false]);
    expect(seen({ fog })).toEqual(["00 12", false, true]);
    const hidden = play({ ...variant([], { cells, fog }), solution }, "@00 6");
    expect([hidden.game.clashes, names(highlightsOf(hidden).equal)]).toEqual([[], "00"]);
  });
});

describe.each(GENRES.filter(({ markKinds }) => markKinds.includes("digit")))("in $id", ({ id }) => {
  const board = solved.find((each) => each.genre === id && !each.clues.fog && !new Game(each).isSolved);
  const truths = genreOf(id).toMarks(board, board.solution);
  const answers = truths.filter(({ kind, at }) => kind === "digit" && !new Game(board).isGiven(at));

  test("right digits never clash, and a full board with a wrong one says so", () => {
    const game = new Game(board);
    for (const some of [answers.filter((_, index) => index % 2), answers]) {
      expect(fullMessage(game)).toBeUndefined();
      game.accept(some);
      expect(game.clashes).toEqual([]);
    }
    const others = ({ at, digit }) => game.domain.all.filter((other) => other !== digit && game.takes(at, other));
    const victim = answers.find((mark) => others(mark).length > 0);
    game.writeNumber(victim.at, others(victim)[0]);
    expect(game.clashes.length).toBeGreaterThan(0);
    expect(fullMessage(game).scenes[0].text).toBe("The board is full, but something is wrong.");
  });

  test("the judge objects to a digit twice in any house", () => {
    const game = new Game(board);
    for (const { cells } of game.houses.filter((_, index, { length }) => index % Math.ceil(length / 8) === 0)) {
      const twins = [cells[0], cells.at(-1)].map((at) => ({ kind: "digit", at, digit: 1, value: true }));
      if (cells.length > 1) expect(checkBoard(board, twins).status).toBe("broken");
    }
    expect(game.houses.length > 0).toBe(!["fillomino", "polycubeous", "binairo"].includes(id));
  });
});

test("no small digit lies on another, or outside its cell", () => {
  const cages = [{ cells: points("00 01"), sum: 12 }];
  for (const board of [empty("sudoku", 9), empty("killer-sudoku", 9, { cages }), empty("sudoku", 16)])
    for (const corners of [0, 1, 4, 6])
      for (const centres of [1, 2, 5, 9]) {
        const notes = (kind, count) => times(count, (index) => ({ kind, at: [0, 0], digit: board.size.width - index }));
        const pencil = [...notes("cornerNote", corners), ...notes("digit", centres)];
        const boxes = drawBoard(board, { pencil })
          .shapes.filter(({ fill }) => fill === "note")
          .map(({ x, y, size, text }) => [
            x - 0.3 * size * text.length,
            y - 0.73 * size,
            x + 0.3 * size * text.length,
            y,
          ]);
        const meets = (one, other) =>
          [0, 1].every((axis) => one[axis] < other[axis + 2] && other[axis] < one[axis + 2]);
        expect(boxes.map((one) => boxes.filter((other) => meets(one, other)).length)).toEqual(pencil.map(() => 1));
        expect(Math.max(...boxes.flat().map((edge) => Math.abs(edge - 0.75)))).toBeLessThan(0.47);
      }
});

test("where numbers may be long, two notes stand apart", () => {
  const pencil = [2, 3].map((digit) => ({ kind: "digit", at: [0, 0], digit }));
  const [sudoku, fillomino] = ["sudoku", "fillomino"].map((genre) => {
    const [two, three] = drawBoard(empty(genre, 6), { pencil }).shapes.filter(({ text }) => text);
    return (three.x - two.x) / two.size;
  });
  expect([sudoku < 0.7, fillomino > 1]).toEqual([true, true]);
});

test("each colour has its own pattern, and notes show on it in the light and in the dark", () => {
  const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);
  const luminance = (one, other) =>
    channels(one).reduce(
      (sum, value, at) => sum + [0.2126, 0.7152, 0.0722][at] * (value * channels(other)[at]) ** 2.2,
      0.05,
    );
  expect(new Set(COLOURS.map(([, lines]) => lines)).size).toBe(COLOUR_COUNT);
  for (const [ground] of COLOURS)
    for (const [paper, note] of [
      ["#ffffff", "#4d6f9f"],
      ["#c9cdd5", "#34517c"],
    ])
      // prettier-ignore
      expect(luminance(paper, ground) / luminance(note, ground)).toBeGreaterThan(4);
});
