// All that goes into a book of any kind, once its puzzles are made and proved.
import type { Difficulty, Puzzle } from "../../genre/genre.js";
import type { Words } from "../../language/words.js";
import type { OwnFaces } from "./faces.js";
import type { Picture } from "./picture.js";
import type { Extent, PaperColour } from "./press.js";
import type { ShownStep } from "./step-picture.js";

export interface BookPuzzle extends Puzzle {
  /** Printed if it has one. */
  id?: string;
  solution: unknown;
  difficulty: Difficulty;
  hint?: ShownStep;
}

export interface Chapter {
  title: string;
  introduction: string[];
  puzzles: BookPuzzle[];
  perPage?: number;
  /** The least side of a cell that shares its page, in points. */
  cell?: number;
}

/** For one kind of puzzle: a genre, or one set of its rules. */
export interface WorkedExample {
  genre: string;
  /** The indices of those that have this kind. */
  chapters: number[];
  /** A genre from outside may have none, and then only its rules are printed. */
  puzzle?: Puzzle & { solution: unknown };
  /** A booklet shows none. */
  steps: ShownStep[];
}

/** What is known before any puzzle is. Every text has been through `typeset`, and lists of them are paragraphs. */
export interface Front {
  /** A paperback is bound. A booklet is the same on loose pages, with one for all that precedes its puzzles. */
  kind: "paperback" | "booklet" | "worksheet";
  title: string;
  subtitle?: string;
  author?: string;
  publisher?: string;
  copyright: string[];
  dedication: string[];
  introduction: string[];
  backMatter: { title: string; text: string[]; picture?: Picture }[];
  cover: { colour?: string; blurb?: string[]; picture?: Picture };
  logo?: Picture;
  words: Words;
  trim: Extent;
  paperColour: PaperColour;
  /** Whether a chapter opens with a page of its own, which then has its rules. */
  chapterPages: boolean;
  largePrint: boolean;
  faces: OwnFaces;
  answers: "back" | "separate" | "none";
  answersPerPage?: number;
  bookmarks: boolean;
}

export interface Manuscript extends Front {
  chapters: Chapter[];
  /** In the order in which the chapters bring up their kinds. */
  examples: WorkedExample[];
}

export interface Printed {
  pdf: Buffer;
  pages: number;
  /** The answers' own file. */
  answers?: Buffer;
  warnings: string[];
}

export function allPuzzles({ chapters }: Pick<Manuscript, "chapters">): BookPuzzle[] {
  return chapters.flatMap(({ puzzles }) => puzzles);
}

/** Each chapter with its index, and the number of its first puzzle. */
export function numbered(chapters: readonly Chapter[]): (Chapter & { first: number; index: number })[] {
  let next = 1;
  return chapters.map((chapter, index) => ({
    ...chapter,
    index,
    first: (next += chapter.puzzles.length) - chapter.puzzles.length,
  }));
}
