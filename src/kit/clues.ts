// What an author writes for a kind of clue: where it stands, what it means and how it looks.
import type { Figure } from "../board/figures.js";
import type { Direction, Point } from "../board/types.js";
import type { Level } from "../genre/genre.js";
import type { Answer } from "./answers.js";
import type { Board, Cell, Variable } from "./board.js";
import type { Constraints } from "./constraints/data.js";
import { is, order } from "./constraints/logic.js";

export const SIDES = ["top", "bottom", "left", "right", "rows", "columns"] as const;
export type Side = (typeof SIDES)[number];

/** Where a kind of clue may stand. */
export type Places =
  | { kind: "cell" | "wall" | "corner" | "region" | "arrow" }
  | { kind: "cage"; cells: readonly [least: number, most: number]; operations?: Readonly<Record<string, string>> }
  | { kind: "edge"; directed: boolean }
  | { kind: "outside"; sides: readonly Side[] }
  | {
      kind: "line";
      cells: readonly [least: number, most: number];
      directed: boolean;
      /** @internal Set if its value is how many first cells are one head, from any of which the rest may start. */
      pill?: boolean;
    }
  | ListedPlaces;

/** Those that only the rules of variant sudoku have. `cells` are the sizes of generated ones. */
type ListedPlaces =
  | { kind: "board" }
  | { kind: "area"; cells: readonly [least: number, most: number]; connected: boolean }
  | { kind: "twins"; cells: readonly [least: number, most: number] }
  | { kind: "diagonal"; long: boolean };

type OptionsOf<Kind extends Places["kind"]> = Partial<Omit<Places & { kind: Kind }, "kind">>;

export const places = {
  cell: (): Places => ({ kind: "cell" }),
  wall: (): Places => ({ kind: "wall" }),
  /** Where cells meet at a point, on the board's edge too. */
  corner: (): Places => ({ kind: "corner" }),
  region: (): Places => ({ kind: "region" }),
  /** Connected cells in no other cage. Generated ones have so many. `operations` has the sign that each is shown by. */
  cage: ({ cells = [2, 4], operations }: OptionsOf<"cage"> = {}): Places => ({
    kind: "cage",
    cells,
    operations,
  }),
  /** In a cell, pointing at the cells in one direction. */
  arrow: (): Places => ({ kind: "arrow" }),
  /** Between two adjacent cells. If it is `directed`, their order matters. */
  edge: ({ directed = false } = {}): Places => ({ kind: "edge", directed }),
  /** Beside a line: on all four sides by default. `rows` stand on the left, and `columns` on top. */
  outside: (...sides: Side[]): Places => ({ kind: "outside", sides: sides.length > 0 ? sides : SIDES.slice(0, 4) }),
  /** Through cells that touch. Generated ones have so many cells. */
  line: (options?: OptionsOf<"line">): Places => ({ kind: "line", cells: [3, 5], directed: false, ...options }),
  /** Nowhere: it is a rule for the whole board, which a puzzle has or lacks. */
  board: (): Places => ({ kind: "board" }),
  /** Some cells, in no order. */
  area: (options?: OptionsOf<"area">): Places => ({ kind: "area", cells: [2, 5], connected: true, ...options }),
  /** Two lists of cells of one length, end to end. */
  twins: (options?: OptionsOf<"twins">): Places => ({ kind: "twins", cells: [3, 5], ...options }),
  /** From edge to edge, with the clue outside its first cell. A `long` one joins two corners, and has no direction. */
  diagonal: ({ long = false } = {}): Places => ({ kind: "diagonal", long }),
};

export type Value = number | string | readonly number[];

/** Lists may nest, and `false` in them is passed over. */
export type Figures = Figure | false | readonly Figures[];

/** One place for a clue. */
export interface Site {
  /** Where it is drawn. Halves lie between cells, and -1 is outside. */
  at: Point;
  /** The cell that it stands in, or else the first of `cells`. */
  cell: Cell;
  /** The cells that it speaks of. From outside, and for an arrow, the nearest comes first. */
  cells: readonly Cell[];
  /** The places of those cells, for drawing. */
  points: Point[];
  /** Which way an arrow, or a clue outside, looks. */
  direction: Direction;
  /** Of a cage in a kind with `operations`. It is null where it is not told. */
  operation?: string | null;
  /** On an edge: whether the loop or path uses it. */
  line: Variable;
}

export interface Clue<Of extends Value = Value> extends Site {
  value: Of;
  /** Such as "the 3 at r2c2". */
  name: string;
}

/** A deduction that solvers know by name. What it `means` must follow from the rules: `test-genre` checks that. */
export interface Technique<From> {
  id: string;
  level: Exclude<Level, "expert">;
  means(from: From, board: Board): Constraints;
}

export interface Named {
  /** What solvers call the harder ways to reason from it, in place of "ID-candidates" and "ID-cases". */
  called?: { medium?: string; hard?: string };
}

/** What only the rules of variant sudoku have. */
interface InSudoku<Of extends Value> {
  /** The ids of the kinds whose clues `together` gets as `excepted`. A puzzle with this kind has none of them stripped. */
  excepts?: readonly string[];
  /** Set if it is a part of the board, like the boxes: it is never stripped, and may make a house. */
  standing?: boolean;
  /** The value of a clue that is written without one, or null if it then has none. */
  usual?: Of | null | ((board: Board) => Of);
  /** Set if its value is a list of digits in no order, whose key is `digits`. */
  digits?: boolean;
  /** The ids of the kinds that a puzzle with this one must have. */
  needs?: readonly string[];
  /** @internal A further part of the answer, which only a puzzle with this kind has. */
  brings?: Answer;
  /** @internal Set if the genre states it for the solvers itself. What it `means` then serves the checker and the judge. */
  hasOwnModel?: boolean;
}

export interface ClueKind<Of extends Value = Value> extends Named, InSudoku<Of> {
  /** Its key in a puzzle's clues. */
  id: string;
  /** For the player. */
  rule?: string;
  /** The sentence as it is for one puzzle's clues of this kind, such as with their number, or false for `rule`. */
  worded?(clues: readonly Clue<Of>[], board: Board): string | false;
  at: Places;
  /** What to call one, if not by its value. */
  noun?: string;
  /** Left out for a mark without a value. */
  values?: readonly Of[] | ((site: Site, board: Board) => readonly Of[]);
  /** Instead of `values`, where there are too many to list: the value that fits these values of its cells. */
  read?(values: number[], site: Site): Of;
  means?(clue: Clue<Of>, board: Board): Constraints;
  /** What a puzzle's clues of this kind say together. Taking one away would change that, so none is stripped. */
  together?(clues: readonly Clue<Of>[], board: Board, excepted: readonly Clue[]): Constraints;
  /** Why a puzzle may not have this clue, or null. */
  fault?(clue: Clue<Of>, board: Board): string | null;
  techniques?: readonly Technique<Clue<Of>>[];
  /** Techniques that draw on all of a puzzle's clues of this kind, which must be one that is never stripped. */
  jointly?: readonly Technique<readonly Clue<Of>[]>[];
  /** Set if every clue that fits a solution is given, and none is stripped. */
  fixed?: boolean;
  /** @internal Set if a puzzle without any may leave out its key. In a genre from outside, every kind's may be. */
  optional?: boolean;
  /** `all` are the puzzle's clues of this kind. */
  draw?(clue: Clue<Of>, board: Board, all: readonly Clue<Of>[]): Figures;
  /** What stands beside its rule, drawn on the first few cells. By default it is one of the puzzle's clues. */
  sample?(board: Board): Figures;
  /** Set if what it says of single variables goes without saying, as that no line crosses a wall. */
  obvious?: boolean;
  /** The value that it gives its own cell, which a player then cannot write over. */
  gives?(clue: Clue<Of>): number;
  /** @internal As `fixed`, and a puzzle from elsewhere too must have one in every place. */
  everywhere?: boolean;
  /** Set if generated puzzles have none, and leave out its key. `complete` may add some. */
  spare?: boolean;
  /** @internal For a kind in cells: its letter in a text grid, or one for each value. */
  letters?: string | Readonly<Record<string, string>>;
  /** @internal Set by `given`. */
  isGiven?: boolean;
  /** @internal Set by `waypoints`. */
  isRanked?: boolean;
}

/** Gives a kind of clue its types. In JavaScript the plain object does as well. */
export function clue<const Of extends Value = never>(kind: ClueKind<Of>): ClueKind {
  return kind as unknown as ClueKind;
}

/** Cells whose own value is printed. */
export function given(more: Partial<Pick<ClueKind<number>, "id" | "rule" | "noun" | "draw" | "spare">> = {}): ClueKind {
  return clue<number>({
    id: "cells",
    at: places.cell(),
    values: ({ cell }) => cell.values,
    means: ({ cell, value }) => is(cell, value),
    isGiven: true,
    ...more,
  });
}

/** The numbers from 1 in some cells of a path, which starts at the first, meets them in order and ends at the last. */
export function waypoints(more: Partial<Pick<ClueKind<number>, "id" | "rule" | "draw">> = {}): ClueKind {
  return clue<number>({
    id: "cells",
    rule: "The line starts at 1, meets the numbers in order, and ends at the highest.",
    at: places.cell(),
    values: (_, { cells }) => range(1, cells.length),
    together: (clues) =>
      clues.length > 1 && order(clues.toSorted((one, other) => one.value - other.value).map(({ cell }) => cell)),
    isRanked: true,
    ...more,
  });
}

/** The whole numbers from one to another, both included. */
export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}
