// How other programs spell a genre's puzzles. A block is plain data, which compile/links.ts reads and writes by.
import type { Size } from "../board/types.js";

/** Spells some keys of a puzzle's clues, one after the other and each in reading order. */
export interface Block {
  code: keyof typeof link;
  keys: readonly string[];
}

/** For a spelling that no blocks make up. What either function throws is shown to the user as the reason. */
export interface OwnCode {
  /** A puzzle's clues, as JSON holds them. */
  read(text: string, size: Size): object;
  write(clues: never, size: Size): string;
}

/** Blocks at the end that have no clues are left out. A puzzle with clues that no block spells is refused. */
type Body = readonly Block[] | OwnCode;

export interface Links {
  puzzlink?: {
    /** As in its addresses. The one to write comes first. */
    names: readonly string[];
    body: Body;
  };
  /** A game of Simon Tatham's collection. Its ids give one side if the genre is `square`. */
  tatham?: {
    game: string;
    /** The shortest and the longest side that it takes. */
    sides?: readonly [least: number, most: number];
    /** Letters after the size, each with the setting that it makes true. */
    flags?: Readonly<Record<string, string>>;
    /** Letters at the end that only steer the game's generator. */
    ignores?: string;
    /** Letters there that make it another puzzle, each with what the game calls that. */
    refuses?: Readonly<Record<string, string>>;
    /** Commas part its blocks. */
    body: Body;
  };
  /** @internal For the sign of a figure, the number and the name of the Penpa+ symbol that stands for it. */
  penpa?: Readonly<Record<string, readonly [number, string]>>;
}

export const link = {
  /** For puzz.link: hexadecimal numbers, and letters for runs of blanks. */
  numbers: (...keys: string[]): Block => ({ code: "numbers", keys }),
  /** For puzz.link: the borders between the regions. */
  borders: (): Block => ({ code: "borders", keys: ["regions"] }),
  /** For puzz.link, as in Tents: a list of cells. */
  spots: (key: string): Block => ({ code: "spots", keys: [key] }),
  /** For puzz.link: a grid of a kind's `values` by their places from 0, and "?" for the last. */
  words: (key: string): Block => ({ code: "words", keys: [key] }),
  /** For puzz.link, as in Nonogram: lists of numbers outside. */
  stacks: (...keys: string[]): Block => ({ code: "stacks", keys }),
  /** For puzz.link: the `stock`, as straight ships. It comes last. */
  ships: (key: string): Block => ({ code: "ships", keys: [key] }),
  /** For Tatham, as in Pattern: lists of numbers outside; and `gaps` with no letter for an empty gap at the end. */
  dotted: (...keys: string[]): Block => ({ code: "dotted", keys }),
  openGaps: (key: string): Block => ({ code: "openGaps", keys: [key] }),
  /** For Tatham, as in Tents: a list of cells; and numbers with commas between them, which come last. */
  steps: (key: string): Block => ({ code: "steps", keys: [key] }),
  commas: (...keys: string[]): Block => ({ code: "commas", keys }),
  /** For Tatham, as in Solo: decimal numbers, and letters for runs of blanks. */
  runs: (...keys: string[]): Block => ({ code: "runs", keys }),
  /** For Tatham, as in Towers: numbers with "/" between them, and nothing for a blank. */
  list: (...keys: string[]): Block => ({ code: "list", keys }),
  /** For Tatham, as in Unruly: a letter counts the blanks before a 0, and a capital those before a 1. */
  gaps: (key: string): Block => ({ code: "gaps", keys: [key] }),
  /** For Tatham, as in Unequal: each cell's number, and U, R, D or L for each pair that starts there. It comes last. */
  pairs: (cells: string, pairs: string): Block => ({ code: "pairs", keys: [cells, pairs] }),
};
