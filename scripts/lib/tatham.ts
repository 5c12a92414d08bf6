/** Simon Tatham's generators (Debian's sgt-puzzles), as an outside opinion on speed and difficulty. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Size } from "../../src/board/types.js";
import type { Puzzle } from "../../src/genre/genre.js";
import { gridOf } from "../../src/util/arrays.js";
import { readJigsaw, readKeen, readKillerSolo } from "./tatham-cages.js";

const PROGRAMS = {
  slitherlink: "loopy",
  masyu: "pearl",
  akari: "lightup",
  hitori: "singles",
  fillomino: "filling",
  sudoku: "solo",
  "killer-sudoku": "solo",
  "variant-sudoku": "solo",
  shikaku: "rect",
  hashi: "bridges",
  calcudoku: "keen",
  futoshiki: "unequal",
  skyscrapers: "towers",
  binairo: "unruly",
  nonogram: "pattern",
  tents: "tents",
};
export type SharedGenre = keyof typeof PROGRAMS;

export function tathamCommand(genre: SharedGenre, parameters: string, count: number, seed = "puzzlemill"): string[] {
  const program = join(process.env.SGT_PUZZLES ?? "/usr/games", `sgt-${PROGRAMS[genre]}`);
  return [program, "--generate", String(count), `${parameters}#${seed}`];
}

/** One character a clue, and a small letter for a run of blanks. Hitori has no blanks, and its letters are numbers. */
function cellsOf(genre: SharedGenre, description: string): unknown[] {
  // In a sudoku or a shikaku a number may have two digits, and an underscore parts it from the next.
  const codes = genre === "sudoku" || genre === "shikaku" ? (description.match(/\d+|[a-z]/g) ?? []) : [...description];
  return codes.flatMap((code): unknown[] => {
    if (genre === "hitori") return [parseInt(code, 36)];
    if (/[a-z]/.test(code)) return Array(parseInt(code, 36) - 9).fill(null);
    if (/\d/.test(code)) return [Number(code)];
    return [genre === "akari" ? "#" : code === "B" ? "black" : "white"];
  });
}

const OWN_READERS: Record<string, (description: string, size: Size, parameters: string) => unknown> = {
  calcudoku: readKeen,
  "variant-sudoku": readJigsaw,
  futoshiki(description, size) {
    const items = description.split(",");
    const at = (cell: number): number[] => [Math.floor(cell / size.width), cell % size.width];
    const steps: Record<string, number> = { U: -size.width, R: 1, D: size.width, L: -1 };
    const greater = items.flatMap((item, cell) =>
      (item.match(/[URDL]/g) ?? []).map((way) => [at(cell), at(cell + steps[way])]),
    );
    const middle = ([a, b]: number[][]): number => 1000 * (a[0] + b[0]) + a[1] + b[1];
    return {
      cells: gridOf(size, (cell) => parseInt(items[cell]) || null),
      greater: greater.sort((a, b) => middle(a) - middle(b)),
    };
  },
  skyscrapers(description, size) {
    const [views, givens = ""] = description.split(",");
    const [numbers, cells] = [views.split("/").map((text) => Number(text) || null), cellsOf("sudoku", givens)];
    const [top, bottom, left, right] = [0, 1, 2, 3].map(() => numbers.splice(0, size.width));
    return { cells: gridOf(size, (cell) => cells[cell] ?? null), top, bottom, left, right };
  },
  nonogram(description, { width }) {
    const lines = description.split("/").map((line) => line.split(".").filter(Boolean).map(Number));
    return { rows: lines.slice(width), columns: lines.slice(0, width) };
  },
  tents(description, { width }) {
    const [steps, ...counts] = description.split(",");
    const text = steps.replace(/./g, (letter) =>
      letter === "z" ? ".".repeat(25) : `${".".repeat(letter === "_" ? 0 : parseInt(letter, 36) - 9)}T`,
    );
    const trees = [...text.slice(0, -1).matchAll(/T/g)].map(({ index }) => [Math.floor(index / width), index % width]);
    return { trees, rows: counts.slice(width).map(Number), columns: counts.slice(0, width).map(Number) };
  },
  binairo(description, size, parameters) {
    const text = description.replace(/./g, (letter) =>
      /z/i.test(letter) ? ".".repeat(25) : ".".repeat(parseInt(letter, 36) - 10) + (/[a-y]/.test(letter) ? 0 : 1),
    );
    const cells = gridOf(size, (cell) => (text[cell] === "." ? null : Number(text[cell])));
    return parameters.includes("u") ? { cells, distinct: true } : { cells, same: [], different: [], distinct: false };
  },
};

/** Written apart from the product's reader, so that the tests can compare the two. */
export function readTatham(genre: SharedGenre, output: string): Puzzle[] {
  return output
    .trim()
    .split("\n")
    .map((line) => {
      const [parameters, description] = line.split(":");
      const [width, height = width] = parameters.split("x").map((side) => parseInt(side));
      const hasBoxes = PROGRAMS[genre] === "solo" && !parameters.includes("j");
      const size = hasBoxes ? { width: width * height, height: width * height } : { width, height };
      if (genre === "killer-sudoku") return { genre, size, clues: readKillerSolo(description, size) };
      if (genre in OWN_READERS) return { genre, size, clues: OWN_READERS[genre](description, size, parameters) };
      const cells = cellsOf(genre, description);
      if (cells.length !== size.width * size.height) throw new Error(`Cannot read ${line}`);
      return { genre, size, clues: { cells: gridOf(size, (cell) => cells[cell]) } };
    });
}

export function tathamPuzzles(genre: SharedGenre, parameters: string, count: number): Puzzle[] {
  const [program, ...options] = tathamCommand(genre, parameters, count);
  return readTatham(genre, execFileSync(program, options, { encoding: "utf8" }));
}
