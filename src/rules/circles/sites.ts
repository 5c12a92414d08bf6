// A site is a place for a circle: a cell's centre or the edge between two cells.

import { boardOf, type Board } from "../../board/board.js";
import type { Place, Point } from "../../board/types.js";
import type { Editing } from "../../genre/editing.js";
import { times } from "../../util/arrays.js";
import { whereIs } from "./clues.js";

/** The site halfway between two cells. Sites are numbered in reading order, on a lattice of half cells. */
export function siteBetween(board: Board, one: number, other: number): number {
  return (board.row(one) + board.row(other)) * (2 * board.width - 1) + board.col(one) + board.col(other);
}

export function siteOf({ width }: Board, [row, col]: Point): number {
  return 2 * row * (2 * width - 1) + 2 * col;
}

export function circleAt({ width }: Board, site: number): Point {
  return [Math.floor(site / (2 * width - 1)) / 2, (site % (2 * width - 1)) / 2];
}

/** Every place for a circle, in reading order. */
export function allSites(board: Board): Point[] {
  const halves = times((2 * board.width - 1) * (2 * board.height - 1), (site) => circleAt(board, site));
  return halves.filter(([row, col]) => Number.isInteger(row) || Number.isInteger(col));
}

/** The circles on some sites, in reading order. */
export function circlesAt(board: Board, sites: readonly number[]): Point[] {
  return [...sites].sort((a, b) => a - b).map((site) => circleAt(board, site));
}

/** The first and the last cell under a circle, which are the same if it is on a centre. */
export function endsOf(board: Board, circle: Point): [number, number] {
  return [board.at(Math.floor(circle[0]), Math.floor(circle[1])), board.at(Math.ceil(circle[0]), Math.ceil(circle[1]))];
}

export function isOnCentre([row, col]: Point): boolean {
  return Number.isInteger(row + col);
}

interface CircleWords {
  name(index: number): string;
  at(index: number): Place[];
  /** The anchor of a rule about two circles. */
  pair(one: number, other: number): number;
  pairName(anchor: number): string;
  pairAt(anchor: number): Place[];
}

/** Words and places for rules whose anchor is a circle's index, or a pair of them. */
export function circleWords(circles: readonly Point[]): CircleWords {
  const pairAt = (anchor: number): Point[] => [
    circles[Math.floor(anchor / circles.length)],
    circles[anchor % circles.length],
  ];
  const name = (circle: Point): string => `the circle ${whereIs(circle)}`;
  return {
    name: (index) => name(circles[index]),
    at: (index) => [circles[index]],
    pair: (one, other) => Math.min(one, other) * circles.length + Math.max(one, other),
    pairName: (anchor) => pairAt(anchor).map(name).join(" and "),
    pairAt,
  };
}

/** For circles on cell centres and edges. */
export function circleEditing<Clues extends { circles: Point[] }>(): Editing<Clues, unknown, { at: Point }> {
  return {
    list: ({ clues }) => clues.circles.map((at) => ({ at })),
    withOnly: ({ clues }, circles) => ({ ...clues, circles: circles.map(({ at }) => at) }),
    candidates({ size, clues }) {
      const taken = new Set(clues.circles.map(String));
      return allSites(boardOf(size)).flatMap((at) => (taken.has(String(at)) ? [] : { at }));
    },
  };
}
