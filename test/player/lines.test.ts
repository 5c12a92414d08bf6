// A line that is drawn in one stroke, and numbers that are counted on, without a screen.
import { describe, expect, test } from "vitest";
import { Game } from "../../src/player/game.js";
import { Hand } from "../../src/player/hand.js";
import { pressKey } from "../../src/player/keys.js";
import { cursorWords } from "../../src/player/speech.js";
import { cellPuzzle, points } from "../support/puzzles.js";
import { dragAlong } from "./gesture.js";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", _: "Enter", "<": "Backspace" };

/** Strokes are parted by commas, and go straight from one cell to the next. A small letter is an arrow with Shift. */
function played(puzzle, strokes, keys = "", tool?) {
  const hand = new Hand(new Game(puzzle));
  if (tool) hand.tool = tool;
  for (const way of strokes ? strokes.split(", ").map(points) : []) {
    dragAlong(hand, way);
    hand.game.history.commit();
  }
  for (const key of keys)
    pressKey(hand, { key: KEYS[key.toUpperCase()] ?? key, code: "", shiftKey: /[a-z]/.test(key) });
  return hand;
}

describe("a stroke", () => {
  const board = cellPuzzle("number-path", "1.../..../...2", { walls: [points("01 11"), points("12 13")] });
  const linesOf = (routes) =>
    routes
      .split(", ")
      .flatMap((route) =>
        (route ? points(route) : []).flatMap(([row, col], at, all) =>
          at === 0 ? [] : `${(row + all[at - 1][0]) / 2},${(col + all[at - 1][1]) / 2}`,
        ),
      );

  test.each([
    ["draws", "00 02 12", "", "00 01 02 12"],
    ["erases as it backs up", "00 02 12 02 01", "", "00 01"],
    ["goes on from its tip", "00 01, 01 03", "", "00 01 02 03"],
    ["stops at a wall", "00 01 21", "", "00 01"],
    ["does not run into itself", "00 02 12 10 00", "", "00 01 02 12 11 10"],
    ["is cut back by a tap", "00 03, 01", "", "00 01"],
    ["is cleared by a tap on its start", "00 03, 00", "", ""],
    ["starts afresh from its middle", "00 03, 02 12", "", "00 01 02 12"],
    ["runs on to a tap straight ahead", "03, 23", "", "00 01 02 03 13 23"],
    ["takes the open way round a corner that is cut", "00 01 12", "", "00 01 02 12"],
    ["backs up round a corner that is cut", "00 02 12 01", "", "00 01"],
    ["may be a loose piece, which it follows once it has joined it", "20 22, 00 20 22 12", "", "00 10 20 21 22 12"],
    ["does not branch into a piece", "02 22, 00 10 12", "", "02 12 22, 00 10 11"],
    ["is drawn by the arrows, which walls stop", "", "RDRDLR<", "00 01 02"],
    ["is left alone by the arrows with Shift", "", "RddR", "00 01 02"],
  ])("%s", (_, strokes, keys, lines) => {
    const { marks } = played(board, strokes, keys).game;
    expect(marks.map(({ at }) => String(at)).sort()).toEqual(linesOf(lines).sort());
  });
});

describe("counting", () => {
  const board = cellPuzzle("hidato", "1.../..../5.9./....", { diagonal: true });
  const written = ({ game }) => game.marks.map(({ at, digit }) => `${at.join("")}=${digit}`).join(" ");

  test.each([
    ["taps write the next number, and skip those that are there", "01, 11, 10, 30", "", "01=2 11=3 10=4 30=6", 7],
    ["a tap on a number counts up from it", "22, 23", "", "23=10", 11],
    ["and a second tap down", "22, 22, 21, 31", "", "21=8 31=7", 6],
    ["it counts down where only the number below is missing", "22, 23, 22, 21", "", "23=10 21=8", 7],
    ["a diagonal drag writes only where it goes", "00 11 02", "", "11=2 02=3", 4],
    ["a drag passes through a given that follows", "00 01 11 10 20 30", "", "01=2 11=3 10=4 30=6", 7],
    ["but stops where the next number is elsewhere", "00 03 13", "", "01=2 02=3 03=4", 6],
    ["backing up erases", "00 03 01", "", "01=2", 3],
    ["keys choose, write and erase", "", "R+_R_<", "01=3", 4],
    ["Shift and arrows drag", "", "rrl", "01=2", 3],
    ["a typed number replaces the offer, and is counted on from", "33", "12", "33=12", 13],
  ])("%s", (_, strokes, keys, marks, offer) => {
    const hand = played(board, strokes, keys);
    expect([written(hand), hand.counting.offer.number]).toEqual([marks, offer]);
  });

  test("goes back with an undo, and is told to a screen reader", () => {
    const hand = played(board, "00 02");
    hand.game.history.undo();
    expect(cursorWords(hand)).toMatch(/next 2, counting up$/);
  });

  test("the pencil notes the offer, and keeps it", () => {
    const { pencil, marks } = played(board, "01, 10", "", "pencil").game;
    expect([pencil.map(({ digit }) => digit), marks]).toEqual([[2, 2], []]);
  });

  test("the chain shows between numbers that follow and touch", () => {
    const { game } = played(board, "01, 12, 03, 30");
    const lines = game.genre.draw(board, game.marks).figures.filter(({ kind }) => kind === "line");
    expect(lines.map((line) => line.points)).toEqual(["00 01 12 03", "20 30"].map(points));
  });
});
