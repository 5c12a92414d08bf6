// Blocks for a genre's pzprv3 file, in which "." is an empty cell and "-" an unknown number.

import { boardOf } from "../../board/board.js";
import type { Grid, Size } from "../../board/types.js";
import {
  bordersBetween,
  edgeLists,
  labelled,
  numberIn,
  roomsWithin,
  type Border,
  type Room,
} from "../../rules/regions/rooms.js";
import { flatten, gridOf, times } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { HEADINGS } from "../arrows.js";
import { ANY_TEXT, arrowTable, NUMBER, numbersAnd, words, written, type Item, type Rows, type Table } from "./rows.js";

/** The genre's names and its frame are those of its `puzzlink`. */
export interface Pzprv3<Clues = unknown> extends Pick<Table<Clues>, "write"> {
  /** The name to write, where pzpr's files have another than its links. */
  name?: string;
  /** The number to write after "pzprv3.". */
  version?: number;
  /** Whether one line gives both sides. */
  square?: boolean;
  read(rows: Rows, size: Size, version: number): Clues;
  /** The blocks for a player's marks, which follow the clues. */
  marks: readonly Marks[];
}

/** An empty block, for a size without the frame. */
export type Marks = (size: Size) => string[][];

export function zeros(width: number, height: number): string[][] {
  return gridOf({ width, height }, () => "0");
}

export const DOTS: Marks = (size) => gridOf(size, () => ".");
export const EDGES: Marks = ({ width, height }) => [...zeros(width - 1, height), ...zeros(width, height - 1)];

export const BLANK = [".", null] as const;

/** An unknown number says nothing, and is read as a blank. */
export const ANY_NUMBER: Item<number | null> = numbersAnd(BLANK, ["-", null]);

/** The `marks` are a player's, among the clues. */
export function numberOrUnknown(...marks: string[]): Item<number | "?" | null> {
  return numbersAnd<"?" | null>(BLANK, ["-", "?"], ...marks.map((mark) => [mark, null] as const));
}

/** For genres that have no unknown number, and in which one would still mark its cell. */
export function knownNumber<N extends number = number>(): Item<N | null> {
  const item = numbersAnd<null, N>(BLANK);
  return {
    ...item,
    read(text) {
      if (text === "-") throw new FormatFault('it has a "?" for a number, but every number must be given');
      return item.read(text);
    },
  };
}

export const arrowBlock = arrowTable({
  read(text) {
    if (text === ".") return null;
    const [, heading, count] = /^([0-4]),(\d{1,9}|-)$/.exec(text) ?? [];
    if (heading === undefined) return undefined;
    return { direction: HEADINGS[Number(heading)], count: count === "-" ? null : Number(count) };
  },
  write(arrow) {
    if (arrow === null) return ".";
    // A count without a direction says nothing to us, but would make pzpr refuse every answer.
    return arrow.direction === null ? "0,-" : `${HEADINGS.indexOf(arrow.direction)},${arrow.count ?? "-"}`;
  },
});

const DRAWN = words(["0", false], ["1", true]);

/** The number of areas and a grid of their numbers, or from version 1 the borders themselves. */
export function readAreaBorders(rows: Rows, size: Size, version: number): Border[] {
  const { width, height } = size;
  if (version === 0 || (width > 2 && rows.peek()?.length === 1)) rows.row(1, NUMBER);
  if (version === 0 || rows.peek()?.length === width) return bordersBetween(size, flatten(rows.grid(size, ANY_TEXT)));
  const blocks = [
    times(width > 1 ? height : 0, () => rows.row(width - 1, DRAWN)),
    rows.grid({ width, height: height - 1 }, DRAWN),
  ];
  const drawn = blocks.map(flatten);
  return edgeLists(boardOf(size)).flatMap((edges, way) => edges.filter((_, index) => drawn[way][index]));
}

/** For areas that are numbered from 0. */
export function writeAreas(numbers: Grid<number | null>): string[][] {
  return [[String(new Set(flatten(numbers)).size)], ...written(numbers, ANY_NUMBER)];
}

export const roomBlocks: Pick<Pzprv3<{ rooms: Room[] }>, "read" | "write"> = {
  read(rows, size, version) {
    const borders = readAreaBorders(rows, size, version);
    const counts = flatten(rows.grid(size, ANY_NUMBER));
    return { rooms: roomsWithin(size, borders, (areas) => areas.map((area) => numberIn(size, area, counts))) };
  },
  write({ rooms }, size) {
    const leftmost = (cells: number[]): number =>
      cells.reduce((head, cell) => (cell % size.width < head % size.width ? cell : head));
    const { labels, numbers } = labelled(size, rooms, ({ count }) => count, leftmost);
    return [...writeAreas(labels), ...written(numbers, ANY_NUMBER)];
  },
};
