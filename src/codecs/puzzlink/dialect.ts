import { cellName } from "../../board/marks.js";
import type { Grid, Point, Size } from "../../board/types.js";
import type { Arrow } from "../../rules/arrows/clues.js";
import type { Room } from "../../rules/regions/rooms.js";
import { flatten, gridOf, times } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { arrowCells, arrowsIn } from "../arrows.js";
import type { Body } from "./body.js";
import { ARROWS, CIRCLES, readPlaces, type Code, type Colour } from "./codes.js";
import { readRooms, writeRooms } from "./rooms.js";

export interface ClueCode<Clues> {
  read(body: Body, size: Size): Clues;
  write(clues: Clues, size: Size): string;
}

/** How puzz.link spells one genre. */
export interface Dialect<Clues = unknown> extends ClueCode<Clues> {
  /** The one to write comes first. */
  names: readonly string[];
  /** How many rows at the top, and columns on the left, the link leaves out of its size. */
  frame?: number;
  /** What the site's flags mean; null for one that changes only the look. */
  flags?: Readonly<Record<string, string | null>>;
}

/** One place to a cell. `finish` reads whatever follows them. */
export function cells<T>(code: Code<T>, finish?: (body: Body) => void): ClueCode<{ cells: Grid<T | null> }> {
  return {
    read(body, size) {
      const places = readPlaces(code, body, size.width * size.height);
      finish?.(body);
      return { cells: gridOf(size, (cell) => places[cell]) };
    },
    write: (clues) => code.write(flatten(clues.cells)),
  };
}

export const arrows: ClueCode<{ arrows: Arrow[] }> = {
  read: (body, size) => arrowsIn(cells(ARROWS).read(body, size).cells),
  write: (clues, size) => ARROWS.write(flatten(arrowCells(clues.arrows, size))),
};

/** Circles are spelt on a grid of half cells. With a reason `whyOnly`, those of the other colour are refused. */
export function circles(colour: Colour, whyOnly?: string): ClueCode<{ circles: Point[] }> {
  return {
    read(body, { width, height }) {
      const across = 2 * width - 1;
      const found = readPlaces(CIRCLES, body, across * (2 * height - 1)).flatMap((circle, place): Point[] => {
        if (circle === null) return [];
        const [y, x] = [Math.floor(place / across), place % across];
        const near = cellName([y >> 1, x >> 1]);
        if (y % 2 === 1 && x % 2 === 1) throw new FormatFault(`the link has a circle on a corner of ${near}`);
        if (whyOnly !== undefined && circle !== colour) {
          throw new FormatFault(`the link has a ${circle} circle at ${near}, but ${whyOnly}`);
        }
        return [[y / 2, x / 2]];
      });
      return { circles: found };
    },
    write(clues, { width, height }) {
      const across = 2 * width - 1;
      const places = times<Colour | null>(across * (2 * height - 1), () => null);
      for (const [row, col] of clues.circles) places[2 * row * across + 2 * col] = colour;
      return CIRCLES.write(places);
    },
  };
}

export const rooms: ClueCode<{ rooms: Room[] }> = {
  read: (body, size) => ({ rooms: readRooms(body, size) }),
  write: (clues, size) => writeRooms(clues.rooms, size),
};

export const FULL_LOOP = { f: "the loop visits every cell" };
