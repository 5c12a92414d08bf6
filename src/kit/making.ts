// What an author may write to steer how puzzles are made.
import type { GenreOptions, Level } from "../genre/genre.js";
import type { Random } from "../util/random.js";
import type { Board, Cell, Variable } from "./board.js";
import type { Clue } from "./clues.js";

type Area = readonly Cell[];

/** What was asked for. */
export interface Order {
  level: Level;
  options: GenreOptions;
}

export interface Plan extends Order {
  /** Regions that a crafted puzzle has for its looks. They must come first, and as they are. */
  set: readonly Area[];
  /**
   * Cuts the board into areas under the puzzle's symmetry, or gives null. `sizes` says how often they have 1 cell, 2
   * cells and so on. Each is offered to `fits`, and may later make way again, so only cells that are `taken` count.
   */
  tile(sizes: readonly number[], fits: (area: Area, taken: (cell: Cell) => boolean) => boolean): Area[] | null;
}

/** A board under way, which has no regions of its own yet. Lists of numbers go by `cell.index`. */
export interface Cut extends Order {
  board: Board;
  /** Or cages. A list stays the very same for as long as its cells do. */
  regions: readonly Area[];
  /** Each cell's place in `regions`. */
  owners: readonly number[];
  /** The solution. */
  values: readonly number[];
}

/** A point of a solve at which easy reasoning has run out. */
export interface Stall {
  /** The cells that are still open, by `cell.index`. */
  open: readonly number[];
  /** How many marks are known. */
  entries: number;
  /** The level that goes on, from 1 for medium; above the cut's own if none does. */
  level: number;
}

export interface Reshaping {
  /**
   * A solution, by `cell.index`, with a region around each of its parts; or null to start again. Cells of value 0 may
   * be left out, and the regions then grow over them.
   */
  cut?(board: Board, random: Random, plan: Plan): { regions: readonly Area[]; values: readonly number[] } | null;
  /** Other solutions that are quick to find, each as the cells that would change. Borders move until there is none. */
  rivals?(cut: Cut): readonly Area[];
  /** @internal A quick imitation of the solve, as far as the cut's level goes. It only saves time: the deducer decides. */
  stalls?(cut: Cut): readonly Stall[];
  /** @internal How many cells in a hundred must be open at the first stall that needs the level. */
  resistance?: { hard?: number; expert?: number };
  /** How far the regions or cages are from the quality floor. Borders move until it is 0. */
  flaws?(cut: Cut): number;
  /** The shapes, as in `polyominoes`, of which a crafted puzzle has one several times among its regions. */
  showpieces?(level: Level): readonly string[];
  /** How often a cage has 1 cell, 2 cells and so on. */
  cageSizes?(board: Board, order: Order): readonly number[];
  /** The clue for a cage with these digits, or null if it should have none. By default any that `read` gives. */
  cage?(digits: number[], random: Random, order: Order): { operation?: string | null; value: number } | null;
}

/** A finished puzzle, for a quality floor. */
export interface Made {
  board: Board;
  level: Level;
  options: GenreOptions;
  /** The clues of one kind. */
  clues(id: string): readonly Clue[];
  /** A variable's value in the solution. */
  valueOf(variable: Variable): number;
  /** Whether the level could not solve it without this clue. That takes a solve, so ask it last. */
  isNeeded(clue: Clue): boolean;
}

/** What `make.compose` works with. */
export interface Sitting {
  random: Random;
  level: Level;
  /** The cells that the puzzle's symmetry ties to a cell, itself included. */
  images(cell: Cell): readonly Cell[];
  /** @internal A quick look at a shading whose clues are the `runs` of every line. `values` are in reading order. */
  byLines(values: ArrayLike<number>): LineSolve;
}

/** How far one line at a time goes. */
export interface LineSolve {
  /** How many cells it leaves open. */
  open: number;
  /** How many were open each time that it took medium's means. */
  stalls: number[];
  /** The sum over its rounds of the share that was still open. */
  effort: number;
}

/** A solution that keeps the rules, and knows how to change. */
export interface Scene {
  /** The cells that are 1. */
  filled: readonly Cell[];
  /** By a kind's id, the cells that have such a clue. Any other kind stands wherever it fits. */
  clues?: Readonly<Record<string, readonly Cell[]>>;
  /** How far it is, at a guess, from suiting the level. It is changed until this is 0, before any solver sees it. */
  misfit?: number;
  /** Another that differs a little, near a cell. Null if this try came to nothing. */
  changed(near: Cell): Scene | null;
}

/** All that a level deduces from some givens. Cells go by `cell.index`. */
export interface Deduced {
  isOpen(cell: number): boolean;
  /** The same with these given too. */
  with(cells: readonly number[]): Deduced;
}

/** How puzzles are made. All of it is optional, and a change to any of it changes the puzzles of ids. */
export interface Making extends Reshaping {
  /** How many cells in a hundred a solution would like to shade, or to give the symbol. By default 40. */
  density?: number;
  /** A quicker or handsomer solution: a value for each of `board.cells`. The rules overrule it where they must. */
  draft?(board: Board, random: Random): readonly number[];
  /** @internal For cells of two values and no clues but givens, of which it starts with none: exactly what the deducer finds. */
  deduced?(board: Board, solution: readonly number[], level: Level): Deduced | null;
  /** Instead, for an answer of 0s and 1s without regions or walls. It is asked again if it gives null. */
  compose?(board: Board, sitting: Sitting): Scene | null;
  /** Set, beside `compose`, if any shading is an answer that its clues can be read off. It then takes `--picture`. */
  takesPicture?: boolean;
  /** The ids of the kinds of clue that are stripped before the others: by default the givens. */
  stripFirst?: readonly string[] | ((random: Random) => readonly string[]);
  /** The most givens in a puzzle. Unlike a limit in `good`, this spares the work on drafts that must break it. */
  mostGivens?(board: Board, order: Order): number;
  /** Whether a clue stays even if it is not needed. */
  stays?(clue: Clue, board: Board): boolean;
  /** For a chain or a path through every cell: below 100, it runs straight for longer. */
  turns?: number;
  /** How many in a hundred of the possible clues stay even if they are not needed. */
  keep?: Partial<Record<Level, number>>;
  /** Whether a puzzle is worth publishing. By default, if its answer is neither nearly empty nor nearly full. */
  good?(puzzle: Made): boolean;
  /** The score that a crafted puzzle of each level aims at, at the usual size. They keep the levels apart. */
  scores?: readonly [easy: number, medium: number, hard: number, expert: number];
  /** At how many places a crafted puzzle from hard on needs its level's means: by default 2. */
  hardPlaces?: number;
  /** How often a crafted puzzle has each symmetry. */
  designs?: Partial<Record<"none" | "half" | "mirror" | "mirrors" | "quarter" | "diagonals" | "all", number>>;
  /**
   * How many rounds a what-if may follow at these levels: by default 2 and 4. With 0 the level has none. Each round has a
   * `cost` for the score, by default 3.
   */
  whatIfs?: { medium?: number; hard?: number; cost?: number };
}
