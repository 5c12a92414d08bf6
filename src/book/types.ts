import type { PuzzleRequest } from "../generate/request.js";
import type { Puzzle } from "../genre/genre.js";
import type { WrittenTheme } from "../node/theme.js";

/** A list of paragraphs, or one text with line breaks. */
type Paragraphs = string | readonly string[];

/** What a chapter may have otherwise than its book. The book's keys of a request are for chapters that make puzzles. */
interface Shared extends Partial<Omit<PuzzleRequest, "exclude">> {
  count?: number;
  /** If left out, as many as have comfortable cells. */
  perPage?: number;
  /** The least comfortable cell, in millimetres. */
  cellSize?: number;
  /** Print the puzzles in their own order, not by rising score. */
  keepOrder?: boolean;
  /** A request needs its own or the book's. */
  seed?: string | number;
}

/** A request with a `count`, or an `input`, or `puzzles`. */
export interface BookChapter extends Shared {
  title?: string;
  introduction?: Paragraphs;
  input?: string | readonly string[];
  puzzles?: readonly Puzzle[];
}

/** What a book's file holds. See schemas/book.schema.json. */
export interface BookRequest extends Shared {
  title: string;
  subtitle?: string;
  author?: string;
  publisher?: string;
  year?: number;
  isbn?: string;
  copyright?: Paragraphs;
  dedication?: Paragraphs;
  introduction?: Paragraphs;
  /** "6x9" or other inches, "148x210mm", "A4", "A5" or "letter". */
  trim?: string | { width: number; height: number; unit?: "in" | "mm" | "cm" | "pt" };
  paperColour?: "white" | "cream";
  /** A picture is a PNG or JPEG file, and the colour any of CSS. */
  cover?: { picture?: string; colour?: string; blurb?: Paragraphs };
  /** The owner's own pages, after the answers. */
  backMatter?: readonly { title: string; text?: Paragraphs; picture?: string }[];
  /** With `false`, a chapter's title stands above its first puzzle. */
  chapterPages?: boolean;
  /** "en", "de", "es" or "fr"; any other BCP 47 tag with `words`. */
  language?: string;
  /** A JSON file that replaces any of the words. */
  words?: string;
  theme?: WrittenTheme;
  largePrint?: boolean;
  worksheet?: boolean;
  answers?: "back" | "separate" | "none";
  answersPerPage?: number;
  hints?: boolean;
  /** Print each puzzle's public id. */
  ids?: boolean;
  /** Give the PDF bookmarks and metadata, which a press may refuse. */
  bookmarks?: boolean;
  font?: string;
  boldFont?: string;
  titleFont?: string;
  exclude?: string | readonly string[];
  chapters: readonly BookChapter[];
}

export interface BookOptions {
  /** What the request's paths are relative to: by default its file's folder, or else the current one. */
  folder?: string;
  /** Also make the cover. By default, only if the book has the key `cover`. */
  cover?: boolean;
  /** With `false`, a book with `ids` prints the real ones, which spell their seeds. With `true`, no message has one. */
  hideIds?: boolean;
  /** Take stored solutions without proving them unique. */
  trust?: boolean;
  /** Seconds for one puzzle. */
  timeout?: number;
  /** Threads; one for each core if left out. */
  workers?: number;
  signal?: AbortSignal;
}

export interface Book {
  pdf: Uint8Array;
  /** The answers' PDF, if they are separate. */
  answers?: Uint8Array;
  /** The cover's PDF, if it was asked for. */
  cover?: Uint8Array;
  pages: number;
  puzzles: number;
  /** What a press or a reader may find wrong with it, a sentence each. */
  warnings: string[];
}
