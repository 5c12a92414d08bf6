import { Resvg } from "@resvg/resvg-js";
import { describe, expect, test } from "vitest";
import { GENRES, genreOf } from "../../src/genres/index.js";
import { drawBoard, drawPuzzle, geometryOf } from "../../src/render/drawing.js";
import { toPng } from "../../src/render/png.js";
import { toSvg } from "../../src/render/svg.js";
import { drawInTerminal } from "../../src/render/terminal.js";
import { cellPuzzle, firstOf, foggy, grid, points, puzzle, solved } from "../support/puzzles.js";

/** The grey, from 0 to 255, that a real renderer gives each place. */
function greys(puzzle, drawing) {
  const { pixels, width } = new Resvg(toSvg(drawing), { font: { loadSystemFonts: false } }).render();
  return (place) => {
    const [x, y] = geometryOf(puzzle)
      .xy(place)
      .map((length) => Math.floor(length * 64));
    return pixels[4 * (y * width + x)];
  };
}

describe.each(GENRES)("$id", (genre) => {
  // The first LITS is a single region.
  const puzzle = genre.id === "lits" ? genre.example : firstOf(genre.id);

  test("shows its shading, lines and borders in the solution view only", () => {
    const [bare, filled] = [undefined, puzzle.solution].map((solution) => greys(puzzle, drawPuzzle(puzzle, solution)));
    const probes = {
      shaded: [
        [0.44, 0.2],
        [0.25, -0.25],
      ],
      line: [
        [0, 0],
        [0.3, 0],
        [0, 0.3],
        [0, 0.08],
        [0.08, 0],
      ],
      fence: [[0, 0]],
      border: [[0, 0]],
      bulb: [[0.2, 0]],
      star: [[0, 0]],
    };
    const marks = genre.toMarks(puzzle, puzzle.solution).filter(({ kind, at }) => probes[kind] && !((at[2] ?? 0) % 1));
    for (const { kind, at } of marks) {
      const near = probes[kind].map(([rows, cols]) => [at[0] + rows, at[1] + cols, at[2]]);
      expect(
        near.some((place) => filled(place) < bare(place) - 30),
        `${kind} at ${at}`,
      ).toBe(true);
    }
    expect(toSvg(drawPuzzle(puzzle, puzzle.solution))).not.toBe(toSvg(drawPuzzle(puzzle)));
    expect(drawInTerminal(puzzle, puzzle.solution)).not.toBe(drawInTerminal(puzzle));
  });

  test("shows every clue: taking one away changes both pictures", () => {
    const without = (part) =>
      part.flatMap((item, index) =>
        Array.isArray(item)
          ? without(item).map((less) => part.with(index, less))
          : item === null
            ? []
            : [part.with(index, null)],
      );
    const lessened = Object.entries(puzzle.clues).flatMap(([key, part]) => {
      if (["innerSize", "clones"].includes(key)) return [];
      if (key === "stars") return [{ ...puzzle, clues: { ...puzzle.clues, stars: part + 1 } }];
      if (typeof part === "boolean") {
        // A setting is told by the rules.
        const rulesOf = (one) => genre.rules.filter((rule) => genre.needsRule(one, rule));
        expect(rulesOf({ ...puzzle, clues: { ...puzzle.clues, [key]: !part } })).not.toEqual(rulesOf(puzzle));
        return [];
      }
      if (genre.id === "queens") return [{ ...puzzle, clues: { regions: part.map((row) => row.toReversed()) } }];
      if (key === "regions") {
        const merged = part.map((row) =>
          row.map((region) => (region === part[0].find((other) => other > 0) ? 0 : region)),
        );
        return [{ ...puzzle, clues: { ...puzzle.clues, regions: merged } }];
      }
      if (key === "fleet") return [{ ...puzzle, clues: { ...puzzle.clues, fleet: part.slice(1) } }];
      if (genre.id === "nonogram")
        return part.flatMap((runs, line) =>
          runs.length > 0 ? { ...puzzle, clues: { ...puzzle.clues, [key]: part.with(line, runs.slice(1)) } } : [],
        );
      const lists = ["cells", "layers", "top", "bottom", "left", "right", "rows", "columns"].includes(key)
        ? without(part)
        : part.map((_, index) => part.toSpliced(index, 1));
      return lists.map((less) => ({ ...puzzle, clues: { ...puzzle.clues, [key]: less } }));
    });
    const all = [puzzle, ...lessened];
    expect(new Set(all.map((one) => JSON.stringify(drawPuzzle(one)))).size).toBe(all.length);
    // In text, a room without a count is wholly outlined by its neighbours.
    if (genre.id !== "heyawake") expect(new Set(all.map((one) => drawInTerminal(one))).size).toBe(all.length);
  });
});

test("every shape lies on the paper", () => {
  for (const puzzle of solved) {
    const { width, height, shapes } = drawPuzzle(puzzle, puzzle.solution);
    const corners = shapes.flatMap(
      (shape) =>
        shape.lines?.flat() ?? [
          [shape.x, shape.y],
          [shape.x + (shape.width ?? 0), shape.y + (shape.height ?? 0)],
        ],
    );
    expect(
      corners.filter(([x, y]) => !(x > 0 && y > 0 && x < width && y < height)),
      puzzle.id,
    ).toEqual([]);
  }
});

test("digits need no installed font, and turn white on a wall", () => {
  const board = cellPuzzle("akari", "1#");
  const grey = greys(board, drawPuzzle(board));
  expect([grey([0, 0]), grey([0, 1])]).toEqual([255, 0]);
});

test("a title stays text", () => {
  const svg = toSvg(drawPuzzle(firstOf("akari")), `</title><script>&"\u0000\ud800é`);
  expect(svg).toContain("<title>&#60;/title&#62;&#60;script&#62;&#38;&#34;\ufffd\ufffdé</title>");
  expect(new Resvg(svg, { font: { loadSystemFonts: false } }).width).toBe(288);
});

test("a PNG has 64 pixels to a cell, until that would be too large", async () => {
  const sizeOf = async (rows) => {
    const png = await toPng(drawPuzzle(cellPuzzle("masyu", rows)));
    return [png.readUInt32BE(16), png.readUInt32BE(20)];
  };
  expect(await sizeOf(".../...")).toEqual([224, 160]);
  expect((await sizeOf(".".repeat(100)))[0]).toBe(4096);
});

describe("fog", () => {
  const board = foggy();
  const fogged = (text) =>
    genreOf(board.genre).fogged(
      board,
      points(text).map((at) => ({ kind: "digit", at, digit: 1, value: true })),
    );

  test.each([
    ["11", 24],
    ["00", 18],
    ["20", 24],
    ["20 00", 0],
  ])("after correct digits at %s hides %i cells", (digits, count) => expect(fogged(digits)).toHaveLength(count));

  test("covers every clue under it", () => {
    const grey = greys(board, drawBoard(board, { fogged: fogged("11") }));
    const across = Array.from({ length: 17 }, (_, step) => step / 20 - 0.4);
    expect(new Set(fogged("11").flatMap(([row, col]) => across.map((offset) => grey([row, col + offset])))).size).toBe(
      1,
    );
  });
});

test("the terminal draws a loop among its clues", () => {
  const text = drawInTerminal(cellPuzzle("slitherlink", "3.1"), { loop: points("00 01 02 12 11 10") });
  expect(text.split("\n")).toEqual(["     c1  c2  c3", "   ┏━━━━━━━┓   ·", "r1 ┃ 3     ┃ 1", "   ┗━━━━━━━┛   ·"]);
});

test("the terminal labels layers and leaves gaps open", () => {
  const text = drawInTerminal(puzzle("polycubeous", "2x1x2", { layers: [grid("3#"), grid("..")] }));
  expect(text).toContain("Layer 1\n     c1  c2\n   ┌───┐   ·\nr1 │ 3 │░░░\n");
  expect(text).toContain("Layer 2\n     c1  c2\n   ┌───────┐\n");
});
