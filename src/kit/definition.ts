// What the author of a genre writes. It is inert: it imports no solver, so a page can carry it.
import type { Figure, Picture } from "../board/figures.js";
import type { Direction, Point, Size } from "../board/types.js";
import type { CellSymbol, GenreOptions, Level, OptionSpec, Play } from "../genre/genre.js";
import type { Random } from "../util/random.js";
import type { Board, Cell, Setting, Variable } from "./board.js";
import { is, order, type Constraints } from "./constraints.js";
import type { Links } from "./links.js";
import type { Reshaping } from "./reshaping.js";
import { say } from "./words.js";

/** A number, or one that depends on the board. */
export type BySize = number | ((size: Size) => number);

/** One part of an answer. */
export type Answer =
  | {
      kind: "digit";
      from: number;
      to?: number | ((board: Board, cell: Cell) => number);
      /** What each digit is shown as, from the smallest. */
      labels?: readonly string[];
      /** Set by `chain`. */
      chain?: { diagonal: boolean | ((settings: Board["settings"]) => boolean) };
    }
  | { kind: "shaded"; noun?: string; blank?: string }
  | { kind: "symbol"; symbol: CellSymbol }
  | { kind: "loop"; along: "cells" | "sides" }
  | { kind: "path"; everyCell: boolean };

/** A digit in every cell: by default from 1 to the board's width. The solution's key is `numbers`. */
export function digits({ from = 1, to, labels }: Partial<Omit<Answer & { kind: "digit" }, "kind">> = {}): Answer {
  return { kind: "digit", from, to: to ?? (labels && from + labels.length - 1), labels };
}

/** The numbers from 1, one in every cell, each beside the one before: by a side or, with `diagonal`, a corner too. */
export function chain({ diagonal = false }: Partial<(Answer & { kind: "digit" })["chain"]> = {}): Answer {
  return { kind: "digit", from: 1, to: ({ cells }) => cells.length, chain: { diagonal } };
}

/** Some cells are shaded. The solution's key is `shaded`. Hints may call them parts of a `noun`, and the rest `blank`. */
export function shading(names?: { noun: string; blank: string }): Answer {
  return { kind: "shaded", ...names };
}

/** Some cells hold a thing, such as a tent. The solution's key is its plural. */
export function symbols(symbol: Pick<CellSymbol, "noun" | "glyph"> & Partial<CellSymbol>): Answer {
  const { noun } = symbol;
  if (typeof noun !== "string" || typeof symbol.glyph !== "string")
    throw new TypeError("symbols needs a noun and a glyph");
  return { kind: "symbol", symbol: { kind: noun, letter: noun[0].toUpperCase(), ...symbol } };
}

/** One closed loop, through the cells' centres or along their sides. The solution's key is `loop`. */
export function loop({ along = "cells" }: { along?: "cells" | "sides" } = {}): Answer {
  return { kind: "loop", along };
}

/** One line with two ends through the cells' centres. The solution's key is `path`. */
export function path({ everyCell = false } = {}): Answer {
  return { kind: "path", everyCell };
}

export const SIDES = ["top", "bottom", "left", "right", "rows", "columns"] as const;
export type Side = (typeof SIDES)[number];

/** Where a kind of clue may stand. */
export type Places =
  | { kind: "cell" | "wall" | "corner" | "region" | "arrow" }
  | { kind: "cage"; cells: readonly [least: number, most: number]; operations?: Readonly<Record<string, string>> }
  | { kind: "edge"; directed: boolean }
  | { kind: "outside"; sides: readonly Side[] }
  | { kind: "line"; cells: readonly [least: number, most: number]; directed: boolean; pill?: boolean }
  | ListedPlaces;

/** Those that only a genre with a `list` has. `cells` are the sizes of generated ones. */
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
  cage: ({ cells = [2, 4], operations }: Partial<Omit<Places & { kind: "cage" }, "kind">> = {}): Places => ({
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
  /**
   * Through cells that touch. Generated ones have so many cells. With `pill`, its value is how many first cells are
   * one head, from any of which the rest may start.
   */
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

interface Named {
  /** What solvers call the harder ways to reason from it, in place of "ID-candidates" and "ID-cases". */
  called?: { medium?: string; hard?: string };
}

/** What holds on every board. */
export interface Rule extends Named {
  id: string;
  /** For the player. */
  rule: string;
  /** The sentence as it is for one board, or false for `rule`. */
  worded?(board: Board): string | false;
  means(board: Board): Constraints;
  /** For a rule that only some puzzles have. */
  only?(settings: Board["settings"]): boolean;
}

export interface ClueKind<Of extends Value = Value> extends Named {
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
  /** The ids of the kinds whose clues `together` gets as `excepted`. A puzzle with this kind has none of them stripped. */
  excepts?: readonly string[];
  /** Set if it is a part of the board, like the boxes: it is never stripped, and may make a house. */
  standing?: boolean;
  /** In a `list`: the value of a clue that is written without one, or null if it then has none. */
  usual?: Of | null | ((board: Board) => Of);
  /** In a `list`: set if its value is a list of digits in no order, whose key is `digits`. */
  digits?: boolean;
  /** In a `list`: the ids of the kinds that a puzzle with this one must have. */
  needs?: readonly string[];
  /** In a `list`: a further part of the answer, which only a puzzle with this kind has. */
  brings?: Answer;
  /** Set if the genre states it for the solvers itself. What it `means` then serves the checker and the judge. */
  hasOwnModel?: boolean;
  /** Why a puzzle may not have this clue, or null. */
  fault?(clue: Clue<Of>, board: Board): string | null;
  techniques?: readonly Technique<Clue<Of>>[];
  /** Techniques that draw on all of a puzzle's clues of this kind, which must be one that is never stripped. */
  jointly?: readonly Technique<readonly Clue<Of>[]>[];
  /** Set if every clue that fits a solution is given, and none is stripped. */
  fixed?: boolean;
  /** Set if a puzzle without any may leave out its key. In a genre from outside, every kind's may be. */
  optional?: boolean;
  /** `all` are the puzzle's clues of this kind. */
  draw?(clue: Clue<Of>, board: Board, all: readonly Clue<Of>[]): Figures;
  /** What stands beside its rule, drawn on the first few cells. By default it is one of the puzzle's clues. */
  sample?(board: Board): Figures;
  /** Set if what it says of single variables goes without saying, as that no line crosses a wall. */
  obvious?: boolean;
  /** The value that it gives its own cell, which a player then cannot write over. */
  gives?(clue: Clue<Of>): number;
  /** Set if every place has one, so that JSON has no null. */
  everywhere?: boolean;
  /** Set if generated puzzles have none, nor its key. `complete` may add some. */
  spare?: boolean;
  /** For a kind in cells: its letter in a text grid, or one for each value. */
  letters?: string | Readonly<Record<string, string>>;
  /** Set by `given`. */
  isGiven?: boolean;
  /** Set by `waypoints`. */
  isRanked?: boolean;
}

/** Gives a kind of clue its types. In JavaScript the plain object does as well. */
export function clue<const Of extends Value = never>(kind: ClueKind<Of>): ClueKind {
  return kind as unknown as ClueKind;
}

/** Cells whose own value is printed. */
export function given(more: Partial<Pick<ClueKind<number>, "id" | "rule" | "noun" | "draw">> = {}): ClueKind {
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
    rule: say("rule.waypoints"),
    at: places.cell(),
    values: (_, { cells }) => range(1, cells.length),
    together: (clues) =>
      clues.length > 1 && order(clues.toSorted((one, other) => one.value - other.value).map(({ cell }) => cell)),
    isRanked: true,
    ...more,
  });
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
  /** A quick look at a shading whose clues are the `runs` of every line. `values` are in reading order. */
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

/** What a player has written, for a drawing. A solution is drawn from its marks too, but marks no cell as empty. */
export interface Marked extends Pick<Made, "clues"> {
  /** False in print, and once the puzzle is solved. */
  inPlay: boolean;
  /** As it is marked or given. */
  valueOf(variable: Variable): number | undefined;
  /** The cells that the player has given a value. */
  cells(value: number): readonly Cell[];
}

/** How puzzles are made. All of it is optional, and a change to any of it changes the puzzles of ids. */
export interface Making extends Reshaping {
  /** How many cells in a hundred a solution would like to shade, or to give the symbol. By default 40. */
  density?: number;
  /** A quicker or handsomer solution: a value for each of `board.cells`. The rules overrule it where they must. */
  draft?(board: Board, random: Random): readonly number[];
  /** Instead, for an answer of 0s and 1s without regions or walls. It is asked again if it gives null. */
  compose?(board: Board, sitting: Sitting): Scene | null;
  /** Set, beside `compose`, if any shading is an answer that its clues can be read off. It then takes `--picture`. */
  takesPicture?: boolean;
  /** The ids of the kinds of clue that are stripped before the others: by default the givens. */
  stripFirst?: readonly string[] | ((random: Random) => readonly string[]);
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
  /** How many steps a what-if may follow at these levels: by default 2 and 4. With 0 the level has none. */
  whatIfs?: { medium?: number; hard?: number };
}

/** What `--variant` chooses. */
export interface Variant<Alias extends string = string> {
  /** Names that ask for the genre with this variant. */
  aliases?: readonly Alias[];
  settings?: Board["settings"];
  /** The ids of the kinds of clue that it has; by default all. */
  clues?: readonly string[];
  /** What digits are shown as in a puzzle that has its settings, and a clue of a kind that the first variant lacks. */
  labels?: readonly string[];
  /** Its usual side. */
  usual?: number;
}

export interface Definition<
  Id extends string = string,
  Alias extends string = string,
  Choice extends string = string,
  Option extends OptionSpec = OptionSpec,
> {
  /** From outside the package, it begins with "x-". */
  id: Id;
  name: string;
  aliases?: readonly Alias[];
  /** The version of the kit whose models and generators it uses. It is 1 if left out, for ever. */
  kit?: 1;
  /** The sides that can be generated. `square` and `even` bind puzzles from elsewhere too. */
  sizes: { from: number; to: number; usual: number; square?: boolean; even?: boolean };
  answer: Answer | readonly Answer[];
  /** The first sentence of the rules, which says what to write. */
  task?: string;
  /**
   * Set if the board is cut into regions: how many cells generated ones have, and perhaps how many every puzzle has.
   * `coloured` gives each a colour, and with `split` those from elsewhere need not be connected.
   */
  regions?: { least: BySize; most: BySize; count?: BySize; coloured?: boolean; split?: boolean };
  /** Set if a puzzle may have `fog`, which needs digits, givens and a `list`. */
  fog?: boolean;
  /** Set if `board.regions` are sudoku's boxes, unless the puzzle has `regions` that are each as large as a row. */
  boxes?: boolean;
  /**
   * Set if the kinds of clue mix freely. All but the givens are then held under one `key`, as a list of
   * `{ type, cells, value }`. Generated puzzles have the `usual` kinds.
   */
  list?: { key: string; usual: readonly string[] };
  /**
   * Set if some cells are walls, which take no answer: how many in a hundred. With `within`, they are no part of the
   * board, and JSON has them as "#" in that grid of clues.
   */
  walls?: { share: number; within?: string };
  /** What may differ from puzzle to puzzle, each with its values. A generated puzzle has the first, or its variant's. */
  settings?: Record<string, readonly Setting[]>;
  /** The first is the default. */
  variants?: Record<Choice, Variant<Alias>>;
  /** More that a request may ask for. The functions under `make` get their values. */
  options?: readonly Option[];
  /** Why these values of them do not go together, or null. */
  refuse?(options: GenreOptions): string | null;
  always?: readonly Rule[];
  clues?: readonly ClueKind[];
  techniques?: readonly Technique<Board>[];
  make?: Making;
  grid?: Picture["grid"];
  /** The tone of a broad band, as which the solver's line is drawn. */
  band?: Picture["band"];
  /** What every board shows besides its clues, such as the weights of its lines, or what follows from the marks. */
  draw?(board: Board, marked: Marked): Figures;
  /** How it is played. `drawn` lists the values of a cell that `draw` shows in place of the usual marks. */
  play?: Play & { drawn?: readonly (0 | 1)[] };
  /** A list of whole numbers that each puzzle has under a `key`, such as the lengths of a fleet. */
  stock?: { key: string; usual(size: Size): readonly number[] };
  /** A sentence to follow the rules, for what a puzzle's board does not tell in text. */
  notes?(board: Board): string;
  /** Codes for other programs' links and ids. */
  links?: Links;
}

/** Gives a definition its types. It is checked when it is registered. */
export function defineGenre<
  const Id extends string,
  const Alias extends string = never,
  const Choice extends string = never,
  const Option extends OptionSpec = never,
>(definition: Definition<Id, Alias, Choice, Option>): Definition<Id, Alias, Choice, Option> {
  return definition;
}

/** The whole numbers from one to another, both included. */
export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}
