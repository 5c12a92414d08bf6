// Remakes the manual's pictures of puzzles: npx tsx scripts/pictures.ts [gallery | crafted | to-order]...
import { readFileSync, writeFileSync } from "node:fs";
import { generate } from "../src/api/browser.js";
import type { PuzzleRequest } from "../src/generate/request.js";
import type { PuzzleRecord } from "../src/genre/genre.js";
import { inFamilies } from "../src/genres/families.js";
import { genreOf, GENRES } from "../src/genres/index.js";
import { drawPuzzle } from "../src/render/drawing.js";
import { toPng } from "../src/render/png.js";
import type { Colour, Drawing, Shape } from "../src/render/shapes.js";
import { samplesOf } from "../test/pins/list.js";
import { fitted } from "./lib/sheet.js";

const SIDE = 10;
const read = (path: string): string => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

interface Tile {
  caption: string;
  puzzle: PuzzleRecord;
}

const [WIDTH, HEIGHT, HEADING] = [SIDE + 1.4, SIDE + 2.4, 2.4];

function words(text: string, x: number, y: number, size: number, fill: Colour = "ink"): Shape {
  return { type: "text", x, y, text, size, anchor: "start", fill, bold: true };
}

function tileAt({ caption, puzzle }: Tile, left: number, top: number, size = 0.7): Shape[] {
  const drawing = drawPuzzle(puzzle, undefined, { layersPerRow: 2 });
  return [words(caption, left + 0.3, top - 0.3, size), ...fitted(drawing, [left, top], SIDE)];
}

async function write(name: string, sheet: Drawing): Promise<void> {
  writeFileSync(new URL(`../docs/images/${name}.png`, import.meta.url), await toPng(sheet, 22));
}

function writeSheet(name: string, tiles: Tile[], columns: number): Promise<void> {
  const shapes = tiles.flatMap((tile, at) =>
    tileAt(tile, 0.9 + (at % columns) * WIDTH, 2 + Math.floor(at / columns) * HEIGHT),
  );
  return write(name, {
    width: columns * WIDTH + 0.4,
    height: Math.ceil(tiles.length / columns) * HEIGHT + 0.4,
    shapes,
  });
}

function mediumSample(genre: string): PuzzleRecord {
  return samplesOf(genre)[1];
}

async function made(caption: string, request: PuzzleRequest): Promise<Tile> {
  return { caption, puzzle: await generate({ ...request, seed: "manual" }) };
}

const PICTURES: Record<string, () => Promise<void>> = {
  /** A row for each family. */
  async gallery() {
    const rows = inFamilies(GENRES);
    // Newcomers know binairo by its suns and moons.
    const tango = await generate({ genre: "tango", style: "crafted", difficulty: "medium", seed: "manual" });
    const shapes = rows.flatMap(({ name, genres }, row) => {
      const top = row * (HEIGHT + HEADING) + HEADING;
      const tiles = genres.map(({ id, name }) => ({
        caption: name,
        puzzle: id === "binairo" ? tango : mediumSample(id),
      }));
      return [
        words(name, 1.2, top - 0.2, 1.3, "note"),
        ...tiles.flatMap((tile, at) => tileAt(tile, 0.9 + at * WIDTH, top + 2, 0.9)),
      ];
    });
    const columns = Math.max(...rows.map(({ genres }) => genres.length));
    const [width, height] = [columns * WIDTH + 0.4, rows.length * (HEIGHT + HEADING) + 0.4];
    await write("gallery", { width, height, shapes, inColour: true });
  },

  async crafted() {
    const genres = ["slitherlink", "fillomino", "heyawake", "masyu", "yajilin", "akari"].map(genreOf);
    const plain = await Promise.all(genres.map(({ id, name }) => made(`${name}, plain`, { genre: id })));
    const crafted = genres.map(({ id, name }) => ({ caption: `${name}, crafted`, puzzle: mediumSample(id) }));
    await writeSheet("crafted", [...plain, ...crafted], genres.length);
  },

  async "to-order"() {
    const tiles = [
      await made("--pattern heart.txt", { genre: "sudoku", pattern: read("docs/heart.txt").trim().split("\n") }),
      await made("--clues 45", { genre: "sudoku", style: "crafted", clues: 45, difficulty: "easy" }),
      await made("--technique swordfish", { genre: "sudoku", style: "crafted", technique: "swordfish", maxWhatIfs: 0 }),
      await made("--score 4.7", { genre: "slitherlink", style: "crafted", score: 4.7 }),
    ];
    await writeSheet("to-order", tiles, tiles.length);
  },
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PICTURES)) await PICTURES[name]();
