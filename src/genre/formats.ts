// What a genre says about other programs' formats. src/formats does the rest, from its picture and its marks.
import type { Figure, Picture } from "../board/figures.js";
import type { Dialect } from "../codecs/puzzlink/dialect.js";
import type { SudokuBoard } from "../codecs/sudoku-board.js";
import type { Pzprv3 } from "../codecs/tables/pzprv3.js";
import type { TextGrid } from "../codecs/tables/text-grid.js";
import type { TathamGame } from "../codecs/tatham.js";

/** A genre's `formats.ts`. The site's scripts are built without these files. */
export interface GenreFormats<Clues = unknown> {
  /** Present if puzz.link has the genre. */
  puzzlink?: Dialect<Clues>;
  /** Every genre has a Penpa+ link. This is only for one that should differ from what is derived. */
  penpa?: PenpaStyle<Clues>;
  /** Present if SudokuPad can hold the genre. */
  sudokupad?: PadStyle<Clues>;
  /** Present if f-puzzles can hold the genre. It needs `sudokupad`, by which such links are read. */
  fpuzzles?: { board(clues: Clues): SudokuBoard };
  /** Set if no puzzle could be told from the drawing in a link, which then carries the puzzle too. */
  sealed?: boolean;
  /** How it is written as plain text, and in a CSV file. Without this it has neither. */
  textGrid?: TextGrid<Clues>;
  /** Present if pzpr saves the genre. It needs `puzzlink`. */
  pzprv3?: Pzprv3<Clues>;
  /** Present if Simon Tatham's collection has the genre. */
  tatham?: TathamGame<Clues>;
  /** Only for the genre that a bare line or square of digits stands for. Its clues are `cells`, its solution `numbers`. */
  digits?: { sides: readonly number[]; boxHeight(side: number): number };
}

/** The keys of a line, a shape or a cage in a SudokuPad link that say how it looks. */
export type PadLook = Readonly<Record<string, string | number | boolean>>;

export interface PadStyle<Clues = unknown> {
  /**
   * The types of rule that it has, with "regions" and "fog"; all, if left out. A link is read as the genre with the
   * fewest that can hold its board.
   */
  parts?: readonly string[];
  /** The clues for such a board: by default, its `cells`. */
  read?(board: SudokuBoard): Clues;
  /** In place of the look that follows from a figure. Null leaves it out. */
  look?(figure: Figure): PadLook | null | undefined;
  /** The rules that SudokuPad knows by a word, or as cages of its own, in place of any figure. */
  undrawn?(clues: Clues): { global: string[]; cages: object[] };
  /** For reading a link with its `rule`: the part that a shape or a line of each look belongs to. With null it only adorns another. */
  shapes?: readonly [part: string | null, look: PadLook][];
  /** Words that a link's rules must have, for a genre with a rule that no board shows. */
  rule?: RegExp;
  /** What of the puzzle a link loses, as a sentence. */
  loss?(clues: Clues): string | undefined;
}

/** What stands for a figure, in Penpa's own numbers and names. An empty one draws nothing. */
export interface PenpaLook {
  surface?: number;
  symbol?: [fill: number, shape: string];
  number?: [text: string, ink: number, style: string];
  /** Of a line, an edge or an outline. */
  stroke?: number;
  /** For a line that Penpa draws whole. */
  list?: "thermo" | "nobulbthermo" | "arrows" | "direction" | "squareframe";
  /** In CSS, in place of the colour of that list. */
  colour?: string;
}

export interface PenpaStyle<Clues = unknown> {
  /** What of the puzzle a link loses, as a sentence. */
  loss?: string;
  /** In place of the picture's. */
  grid?: Picture["grid"];
  /** The mode of Penpa's Composite tool to start with, in place of the tool that the kinds of mark suggest. */
  composite?: string;
  /** Whether Penpa should mark a digit that is repeated in a row, column or box. */
  marksRepeats?: boolean | { when(clues: Clues): boolean };
  /** In place of the look that follows from a figure. */
  look?(figure: Figure, clues: Clues): PenpaLook | undefined;
}
