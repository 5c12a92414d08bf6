// What an author may write for a genre whose clues cannot be taken away: its regions, or its cages.
import type { GenreOptions, Level } from "../genre/genre.js";
import type { Random } from "../util/random.js";
import type { Board, Cell } from "./board.js";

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

export interface Reshaping {
  /**
   * A solution, by `cell.index`, with a region around each of its parts; or null to start again. Cells of value 0 may
   * be left out, and the regions then grow over them.
   */
  cut?(board: Board, random: Random, plan: Plan): { regions: readonly Area[]; values: readonly number[] } | null;
  /** Other solutions that are quick to find, each as the cells that would change. Borders move until there is none. */
  rivals?(cut: Cut): readonly Area[];
  /** The cells that a quick guess at the level's reasoning leaves open. It only saves time: the deducer decides. */
  doubts?(cut: Cut): Area;
  /** How far the regions or cages are from the quality floor. Borders move until it is 0. */
  flaws?(cut: Cut): number;
  /** The shapes, as in `polyominoes`, of which a crafted puzzle has one several times among its regions. */
  showpieces?(level: Level): readonly string[];
  /** How often a cage has 1 cell, 2 cells and so on. */
  cageSizes?(board: Board, order: Order): readonly number[];
  /** The clue for a cage with these digits, or null if it should have none. By default any that `read` gives. */
  cage?(digits: number[], random: Random, order: Order): { operation?: string | null; value: number } | null;
}
