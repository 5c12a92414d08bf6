// What gives a generated puzzle away beside a setter's, as numbers.
import { boardOf, partnerOf, type Board } from "../../src/board/board.js";
import type { Grid, Point, Rect, Size } from "../../src/board/types.js";
import { adjacentPairs, distinctWindows, emptySquares, onRim } from "../../src/search/looks.js";
import { countOf, flatten } from "../../src/util/arrays.js";
import { mean } from "./statistics.js";

type Value = number | string | null;

export interface Measured {
  genre: string;
  size: Size;
  clues: { cells?: Grid<Value>; arrows?: { at: Point; count: number | null }[]; rooms?: Room[] };
  solution?: { loop?: Point[]; shaded?: Grid<number>; bulbs?: Grid<number> };
}

type Room = Rect & { count: number | null };

function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return countOf(items, test) / Math.max(items.length, 1);
}

/** A clue or null for each cell. A room's count stands in its first cell. */
function valuesOf(board: Board, { clues }: Measured): Value[] {
  if (clues.cells) return flatten(clues.cells);
  const values = board.cells.map((): Value => null);
  for (const { at, count } of clues.arrows ?? []) values[board.at(...at)] = count ?? "?";
  for (const { row, col, count } of clues.rooms ?? []) values[board.at(row, col)] = count;
  return values;
}

function roomMeasures(board: Board, rooms: Room[]): Record<string, number> {
  const owners = new Int32Array(board.cells.length);
  rooms.forEach((room, index) => board.cellsIn(room).forEach((cell) => (owners[cell] = index)));
  const symmetric = (["rotate", "mirror"] as const).some((symmetry) =>
    board.edges.every(([one, other]) => {
      const [image, otherImage] = [one, other].map((cell) => owners[partnerOf(board, cell, symmetry)]);
      return (owners[one] === owners[other]) === (image === otherImage);
    }),
  );
  return {
    symmetric: Number(symmetric),
    rooms: rooms.length,
    "share of rooms one cell wide": share(rooms, ({ width, height }) => Math.min(width, height) === 1),
    "share of single cells": share(rooms, ({ width, height }) => width * height === 1),
    "share of rooms with a count": share(rooms, ({ count }) => count !== null),
    "largest room": Math.max(...rooms.map(({ width, height }) => width * height)),
    "distinct room shapes": new Set(rooms.map(({ width, height }) => [width, height].sort().join())).size,
  };
}

function layoutMeasures(board: Board, values: Value[]): Record<string, number> {
  const places = Uint8Array.from(values, (value) => Number(value !== null));
  const count = countOf(values, (value) => value !== null);
  const symmetric = (["rotate", "mirror"] as const).some((symmetry) =>
    board.cells.every((cell) => places[cell] === places[partnerOf(board, cell, symmetry)]),
  );
  return {
    symmetric: Number(symmetric),
    clues: count,
    "distinct windows": distinctWindows(board, places),
    "side-by-side pairs for each clue": adjacentPairs(board, places) / count,
    "share of clues on the rim": onRim(board, places) / count,
    "empty 2x2 blocks": emptySquares(board, places, 2),
    "empty 3x3 blocks": emptySquares(board, places, 3),
  };
}

export function measuresOf(puzzle: Measured): Record<string, number> {
  const { clues, solution = {} } = puzzle;
  const board = boardOf(puzzle.size);
  const values = valuesOf(board, puzzle);
  const given = values.filter((value) => value !== null);
  const numbers = given.filter((value) => typeof value === "number");
  const measures = clues.rooms ? roomMeasures(board, clues.rooms) : layoutMeasures(board, values);
  if (numbers.length > 0) {
    measures["mean number"] = mean(numbers);
    measures["largest number"] = Math.max(...numbers);
    measures["distinct numbers"] = new Set(numbers).size;
    for (const small of [0, 1, 2, 3]) measures[`share of ${small}s`] = share(numbers, (number) => number === small);
  }
  if (puzzle.genre === "akari") measures["share of walls without a number"] = share(given, (value) => value === "#");
  if (puzzle.genre === "masyu") measures["share of white"] = share(given, (value) => value === "white");
  const twins = board.edges.filter(([one, other]) => values[one] !== null && values[one] === values[other]);
  if (!clues.rooms) measures["equal neighbours for each clue"] = twins.length / given.length;
  if (solution.loop) measures["loop length"] = solution.loop.length;
  const marked = solution.shaded ?? solution.bulbs;
  if (marked) measures["marked cells"] = countOf(flatten(marked), (value) => value === 1);
  return measures;
}
