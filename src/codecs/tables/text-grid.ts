// Blocks for a genre's text grid, in which "-" is an empty cell.

import { boardOf } from "../../board/board.js";
import { DIRECTIONS, type Grid, type Point, type Size } from "../../board/types.js";
import { areasWithin, bordersBetween, labelled, numberIn, roomsWithin, type Room } from "../../rules/regions/rooms.js";
import { flatten, gridOf } from "../../util/arrays.js";
import { ANY_TEXT, arrowTable, cellTable, numbersAnd, written, type Item, type Rows, type Table } from "./rows.js";

export interface TextGrid<Clues = unknown> extends Pick<Table<Clues>, "write"> {
  /** The number that follows the height and the width on the first line. A solid has its depth there unasked. */
  setting?(clues: Clues): number;
  /** Set if it is a square of labels, which may come as rows of letters, and without its first line. */
  letters?: boolean;
  /** Whether clues that were read are unlike any puzzle of the genre, so that another which fits is surely meant. */
  isUnlikely?(clues: Clues, size: Size): boolean;
  /** In place of a `setting`, any number of them. */
  counts?(clues: Clues): number[];
  read(rows: Rows, size: Size, setting: number, counts?: readonly number[]): Clues;
}

export const EMPTY = ["-", null] as const;
export const NUMBER_OR_EMPTY: Item<number | null> = numbersAnd(EMPTY, [".", null]);
export const numberGrid = cellTable(NUMBER_OR_EMPTY);
/** Sizes, of which "?" is one that is not told. */
export const sizeGrid = cellTable(numbersAnd(EMPTY, [".", null], ["?", "?"]));

/** In the order of `DIRECTIONS`. */
const COMPASS = "nswe";

/** A count and a point of the compass, as in `2n`. `?` stands for either, and `x` for both. */
export const arrowGrid = arrowTable({
  read(text) {
    if (text === "-") return null;
    const [, count, point] = /^(\d{1,9}|\?)([nswe?])$/.exec(text === "x" ? "??" : text) ?? [];
    if (count === undefined) return undefined;
    return { direction: DIRECTIONS[COMPASS.indexOf(point)] ?? null, count: count === "?" ? null : Number(count) };
  },
  write(arrow) {
    if (arrow === null) return "-";
    const text = `${arrow.count ?? "?"}${arrow.direction === null ? "?" : COMPASS[DIRECTIONS.indexOf(arrow.direction)]}`;
    return text === "??" ? "x" : text;
  },
});

/** The connected areas of one label, each with its label. */
export function readAreas(rows: Rows, size: Size): { label: string; cells: number[] }[] {
  const labels = flatten(rows.grid(size, ANY_TEXT));
  return areasWithin(size, bordersBetween(size, labels)).map((cells) => ({ label: labels[cells[0]], cells }));
}

/** Labels count from 1. */
export const LABEL: Pick<Item<number | null>, "write"> = {
  write: (index) => (index === null ? "-" : String(index + 1)),
};

/** A grid of counts, and then one of labels. */
export const roomGrid: Table<{ rooms: Room[] }> = {
  read(rows, size) {
    const counts = flatten(rows.grid(size, NUMBER_OR_EMPTY));
    const borders = bordersBetween(size, flatten(rows.grid(size, ANY_TEXT)));
    return { rooms: roomsWithin(size, borders, (areas) => areas.map((area) => numberIn(size, area, counts))) };
  },
  write({ rooms }, size) {
    const { labels, numbers } = labelled(size, rooms, ({ count }) => count);
    return [...written(numbers, NUMBER_OR_EMPTY), ...written(labels, LABEL)];
  },
};

/** Items that match a pattern, as text. An empty cell is "". */
export function lettersLike(pattern: RegExp): Item<string> {
  return { read: (text) => (text === "-" ? "" : pattern.test(text) ? text : undefined), write: (text) => text || "-" };
}

/** The cells whose items have a letter. */
export function cellsWith(letters: Grid<string>, letter: string): Point[] {
  return letters.flatMap((items, row) =>
    items.flatMap((item, col): Point[] => (item.includes(letter) ? [[row, col]] : [])),
  );
}

/** Each cell's letters, in the order given. */
export function lettersAt(size: Size, places: Readonly<Record<string, readonly Point[]>>): Grid<string> {
  const board = boardOf(size);
  const letters = board.cells.map(() => "");
  for (const [letter, points] of Object.entries(places)) for (const at of points) letters[board.at(...at)] += letter;
  return gridOf(size, (cell) => letters[cell]);
}

/** A circle is a letter of the cell on whose centre, east side or south side it lies. */
const CIRCLE_PLACES = Object.entries({ o: [0, 0], e: [0, 0.5], s: [0.5, 0] });

export function circlesIn(letters: Grid<string>): Point[] {
  return CIRCLE_PLACES.flatMap(([letter, [down, across]]) =>
    cellsWith(letters, letter).map(([row, col]): Point => [row + down, col + across]),
  ).sort((one, other) => one[0] - other[0] || one[1] - other[1]);
}

/** The cells of each circle letter, for `lettersAt`. */
export function circleCells(circles: readonly Point[]): Record<string, Point[]> {
  return Object.fromEntries(
    CIRCLE_PLACES.map(([letter, [down, across]]) => [
      letter,
      circles.flatMap(([row, col]): Point[] =>
        row % 1 === down && col % 1 === across ? [[row - down, col - across]] : [],
      ),
    ]),
  );
}

const CIRCLE_LETTERS = lettersLike(/^o?e?s?$/);

export const circleGrid: Table<{ circles: Point[] }> = {
  read: (rows, size) => ({ circles: circlesIn(rows.grid(size, CIRCLE_LETTERS)) }),
  write: ({ circles }, size) => written(lettersAt(size, circleCells(circles)), CIRCLE_LETTERS),
};
