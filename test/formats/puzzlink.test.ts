import pzpr from "pzpr";
import { describe, expect, it } from "vitest";
import { stepsOf } from "../../src/board/marks.js";
import { hasPuzzlink, makePuzzlink, readPuzzlink } from "../../src/formats/puzzlink/url.js";
import { at as located } from "../../src/formats/unreadable.js";
import { parsePuzzle } from "../../src/formats/validate.js";
import { genreOf, GENRES } from "../../src/genres/index.js";
import { InputError, UnmetError } from "../../src/util/errors.js";
import { bare, fixture } from "../support/puzzles.js";
import { RECORDS, SLITHERLINK } from "./samples.js";

const VECTORS = fixture("puzzlink");
const read = (url) =>
  parsePuzzle(
    located("link", () => readPuzzlink(url)),
    "link",
  );

describe("the vectors", () => {
  it.each(VECTORS)("reads $url", (vector) => expect(read(vector.url)).toEqual(bare(vector)));

  it.each(VECTORS.filter(({ canonical }) => canonical))("writes $url", (vector) => {
    expect(makePuzzlink(vector)).toBe(vector.url);
  });
});

describe("writing", () => {
  const arrow = (direction, count) => ({
    genre: "yajilin",
    size: { width: 2, height: 1 },
    clues: { arrows: [{ at: [0, 0], direction, count }] },
  });

  it("does not depend on the order of the clues", () => {
    for (const vector of VECTORS.filter(({ canonical, clues }) => canonical && !clues.cells)) {
      const [[key, list]] = Object.entries(vector.clues);
      expect(makePuzzlink({ ...vector, clues: { [key]: list.toReversed() } })).toBe(vector.url);
    }
  });

  it("leaves out a count that has no direction", () => expect(makePuzzlink(arrow(null, 3))).toMatch(/\/0\.a$/));

  it("spells the longest counts, and refuses longer ones", () => {
    expect(makePuzzlink(arrow("left", 4095))).toMatch(/\/-3fffa$/);
    expect(read(makePuzzlink(arrow("left", 4095)))).toEqual(arrow("left", 4095));
    expect(() => makePuzzlink(arrow("left", 4096))).toThrow(UnmetError);
  });
});

describe("pasted links", () => {
  it.each([
    "http://indi.s58.xrea.com/pzpr/v3/p.html?slither/3/3/21757c",
    "puzz.link/p?slither/3/3/21757c",
    "https://puzz.link/p?type=editor&lang=en&slither_edit/3/3/21757c///",
    "https://puzz.link/p?slither/3/3/21757c&fbclid=a%2Fb/c?d",
    "https://puzz.link/p?slither/3/3/21757c/#top",
    "https://puzz.link/p?slither/3/3/21757czz12",
    "https://puzz.link/p?slither/3/3/21757c.0",
    "https://puzz.link/p?slither/3/3/21757c@Name_1",
    "https://puzz.link/p?slither/3/3/21757c/@name!",
    "https://puzz.link/p?slither%2F3%2F3%2F21757c",
    "https://puzz.link/p?slither%2F3%2F3%2F21757c=&fbclid=x",
    "https://puzz.link/p?type=editor&slither%2f3%2f3%2f21757c",
    encodeURIComponent("https://puzz.link/p?type=editor&slither/3/3/21757c"),
    " <https://puzz.link/p?slither/3/3/21757c> ",
  ])("reads %s", (url) => expect(read(url)).toEqual(bare(SLITHERLINK)));

  it.each([
    ["slither/f/3/3/21757c", "visits every point"],
    ["yajilin/ob/3/3/i", 'flag "o"'],
    ["fillomino/t/3/3/o", "larger than 3"],
    ["nuriuzu/c/3/3/z", "connected"],
    ["akari/b/3/3/o", 'flag "b"'],
    ["slither/v:/3/3/21757c", "variant"],
    ["pzprv3/slither/3/3/", "saved board"],
    ["yajilin-regions/3/3/", '"yajilin-regions"'],
    ["sudoku/25/25/", "4x4, 6x6, 9x9, 12x12 or 16x16"],
    ["sudoku/4/4/7", "r1c1"],
    ["slither", "cut off"],
    ["slither/3", "cut off"],
    ["slither/0/3/", '"0" for a side'],
    ["slither/3/-3/", '"-3" for a side'],
    ["slither/99999/99999/", "past the limit"],
    ["slither/3/3/21f", '"f" as character 3'],
    ["slither/3/3/21757C", '"C" as character 6'],
    ["slither/3/3/21/@name", '"/" as character 3'],
    ["mashu/3/3/r", '"r" as character 1'],
    ["fillomino/3/3/1-1", "cut off"],
    ["fillomino/3/3/=000", "above 4095"],
    ["fillomino/3/3/1i3i20100", "borders"],
    ["heyawake/3/2/g0", "between r1c1 and r1c2 is inside a room"],
    ["starbattle/4/4/", "before the number of stars"],
    ["starbattle/4/4/0/94g1s0", "clues.stars must be"],
    ["starbattle/4/4/1/", "1 region, not 4"],
    ["midloop/3/3/he", "white circle"],
    ["nuriuzu/3/3/le", "corner"],
  ])("refuses %s", (query, words) => {
    expect(() => read(`https://puzz.link/p?${query}`)).toThrow(InputError);
    expect(() => read(`https://puzz.link/p?${query}`)).toThrow(words);
  });

  it("names the sites whose links it cannot read", () => {
    expect(() => read("http://www.kanpen.net/slitherlink.html?problem=3/3/")).toThrow("kanpen.net");
  });

  it.each([".0", "/@name", "@name", "_v2"])("passes over %s after any genre's complete board", (tail) => {
    for (const { example } of GENRES.filter(({ id }) => hasPuzzlink(id))) {
      expect(read(makePuzzlink(example).replace(/\/$/, "") + tail)).toEqual(bare(example));
    }
  });
});

describe("puzz.link's own engine", () => {
  /** The player's moves, each a function of the board. */
  function movesOf(record) {
    const { genre, clues, solution } = record;
    const { shaded, bulbs, stars, numbers, loop = [] } = solution;
    const frame = genreOf(genre).formats.puzzlink.frame ?? 0;
    const inCells = (grid, move) =>
      (grid ?? []).flatMap((line, row) =>
        line.flatMap((value, col) => {
          const given = numbers && clues.cells[row][col] !== null;
          return value && !given
            ? [(board) => board.getc(2 * (col - frame) + 1, 2 * (row - frame) + 1)[move](value)]
            : [];
        }),
      );
    const shift = genre === "slitherlink" ? 0 : 1;
    const steps = loop.map(([row, col], index) => {
      const [nextRow, nextCol] = loop[(index + 1) % loop.length];
      return (board) => board.getb(col + nextCol + shift, row + nextRow + shift).setLine();
    });
    const between = (board, [row, col]) => board.getb(2 * col + 1, 2 * row + 1);
    const lines = genreOf(genre)
      .toMarks(record, solution)
      .flatMap((mark) => {
        if (mark.kind === "bridge")
          return (board) => stepsOf(mark).forEach((at) => between(board, at).setLineVal(mark.digit));
        return mark.kind === "border" && solution.rectangles ? (board) => between(board, mark.at).setQans(1) : [];
      });
    return [...lines, ...inCells(shaded ?? bulbs ?? stars, "setQans"), ...inCells(numbers, "setAnum"), ...steps];
  }

  function accepts(record, moves) {
    const puzzle = new pzpr.Puzzle().open(makePuzzlink(record));
    for (const move of moves) move(puzzle.board);
    return puzzle.check(true).complete;
  }

  // The packaged engine predates some genres, and wants something shaded.
  const isKnown = (id) => hasPuzzlink(id) && !["mid-loop", "nuri-uzu", "nonogram", "tents", "battleships"].includes(id);
  const known = RECORDS.filter(({ genre }) => isKnown(genre));
  const records = known.filter((record) => movesOf(record).length > 0);

  it("is asked about every genre that it has", () => {
    const linked = GENRES.map(({ id }) => id).filter(isKnown);
    expect(new Set(records.map(({ genre }) => genre))).toEqual(new Set(linked));
  });

  it.each(["nurikabe", "shikaku"])('reads and judges a %s with "?" clues as we do', (genre) => {
    const record = records.find((each) => each.genre === genre);
    let count = 0;
    const cells = record.clues.cells.map((row) => row.map((clue) => (clue !== null && count++ % 2 === 0 ? "?" : clue)));
    const untold = { ...record, clues: { cells } };
    const opened = new pzpr.Puzzle().open(makePuzzlink(untold));
    expect(Array.from(opened.board.cell, ({ qnum }) => qnum)).toEqual(
      cells.flat().map((clue) => (clue === "?" ? -2 : (clue ?? -1))),
    );
    expect(read(opened.getURL())).toEqual(bare(untold));
    expect([accepts(untold, movesOf(untold)), genreOf(genre).check(untold, untold.solution)]).toEqual([true, null]);
    expect(accepts(untold, [])).toBe(false);
  });

  it.each(records)("accepts the solution of $genre $id, but not with a move left out", (record) => {
    const moves = movesOf(record);
    expect(accepts(record, moves)).toBe(true);
    expect(accepts(record, record.solution.bridges ? moves.slice(0, -1) : moves.slice(1))).toBe(false);
  });
});
