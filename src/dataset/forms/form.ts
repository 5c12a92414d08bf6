import type { Board } from "../../board/board.js";
import { cellName, type Mark } from "../../board/marks.js";
import type { Point } from "../../board/types.js";
import { isOnBoard, type Fault } from "../../genre/faults.js";
import { WORD } from "../words.js";

/** How one kind of mark is written in an answer, and found again in a reply. An answer has one or more. */
export interface Form {
  /** Heads it in an answer that has several. */
  title: string;
  /** What to write, in whole sentences. */
  ask: string;
  /** An illustration that needs a board of this width, from 3: what it shows, and its text. */
  example(width: number): [meaning: string, text: string];
  /** From all the marks of a solution. */
  write(marks: readonly Mark[]): string;
  /** Reads the final attempt in a plain text, in time linear in the text. `others` are the other parts' titles. */
  find(text: string, others: readonly string[]): Reading | undefined;
  /**
   * For each key that `Reading.claims` may have, what can be seen of it without solving, such as that it lies on the
   * rim. A blind guess is measured against the keys that look alike.
   */
  looks: Map<string, string[]>;
}

export interface Reading {
  marks: Mark[];
  /** What it says beyond the givens: a value for each question that it answers. */
  claims: Map<string, number>;
  /** What is wrong with it that its marks would not show the checker. */
  fault: Fault;
}

/** What covers more than this share of the board is an attempt at all of it, and no piece of working. */
export const WHOLE = 0.75;

/** The last whole attempt, right or wrong, or else the piece that got furthest. */
export function finalOf<T>(
  attempts: readonly T[],
  isWhole: (it: T) => boolean,
  sizeOf: (it: T) => number,
): T | undefined {
  const furthest = (): T | undefined => {
    const sizes = attempts.map(sizeOf);
    return attempts[sizes.lastIndexOf(sizes.reduce((most, size) => Math.max(most, size), 0))];
  };
  return attempts.findLast(isWhole) ?? furthest();
}

/** How far a cell lies from the rim, as far as that makes a difference. */
export function ringOf(board: Board, cell: number): number {
  const [row, col] = board.point(cell);
  return Math.min(row, col, board.height - 1 - row, board.width - 1 - col, 2);
}

/** The source of a pattern for a cell in a text that `withPlainCells` has been through. */
export const CELL = String.raw`\br\d{1,4}c\d{1,4}\b`;

/** Respells "R3 C4", "(3, 4)", "row 3, column 4" and the like as "r3c4". */
export function withPlainCells(text: string): string {
  return text
    .replace(/\br(?:ow)?[ _{]{0,2}(\d{1,4})[,} ]{0,3}c(?:ol(?:umn)?)?[ _{]{0,2}(\d{1,4})/gi, "r$1c$2")
    .replace(/[([] ?(\d{1,4}) ?, ?(\d{1,4}) ?[)\]]/g, " r$1c$2 ");
}

/** A line without what it says in brackets, or after the sign of a comment. */
export function withoutRemarks(line: string): string {
  return line.replace(/\([^()]{1,200}\)/g, (remark) => (WORD.test(remark) ? " " : remark)).replace(/ \/\/ .*/, "");
}

export function pointOf(name: string): Point {
  const [row, col] = name.slice(1).split("c").map(Number);
  return [row - 1, col - 1];
}

export function strayFault({ size }: Board, points: readonly Point[]): Fault {
  const stray = points.find((point) => !isOnBoard(point, size));
  return stray ? `${cellName(stray)} is off the board` : null;
}
