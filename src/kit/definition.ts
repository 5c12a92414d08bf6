// What the author of a genre writes. It is inert: it imports no solver, so a page can carry it.
import type { Picture } from "../board/figures.js";
import type { Size } from "../board/types.js";
import type { GenreOptions, OptionSpec, Play } from "../genre/genre.js";
import type { Answer } from "./answers.js";
import type { Board, Cell, Setting, Variable } from "./board.js";
import type { Clue, ClueKind, Figures, Named, Technique } from "./clues.js";
import type { Constraints } from "./constraints/data.js";
import type { Links } from "./links.js";
import type { Made, Making } from "./making.js";

/** A number, or one that depends on the board. */
export type BySize = number | ((size: Size) => number);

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

/** What a player has written, for a drawing. A solution is drawn from its marks too, but marks no cell as empty. */
export interface Marked extends Pick<Made, "clues"> {
  /** False in print, and once the puzzle is solved. */
  inPlay: boolean;
  /** As it is marked or given. */
  valueOf(variable: Variable): number | undefined;
  /** The cells that the player has given a value. */
  cells(value: number): readonly Cell[];
}

/** What `--variant` chooses. */
export interface Variant<Alias extends string = string> {
  /** Names that ask for the genre with this variant. */
  aliases?: readonly Alias[];
  settings?: Board["settings"];
  /** The ids of the kinds of clue that it has; by default all. */
  clues?: readonly string[];
  /** @internal What digits are shown as in a puzzle that has its settings, and a clue of a kind that the first variant lacks. */
  labels?: readonly string[];
  /** Its usual side. */
  usual?: number;
}

/** What only variant sudoku has. A genre from outside may not. */
interface OfSudoku {
  /** @internal Set if a puzzle may have `fog`, which needs digits, givens and a `list`. */
  fog?: boolean;
  /** @internal Set if `board.regions` are sudoku's boxes, unless the puzzle has `regions` that are each as large as a row. */
  boxes?: boolean;
  /**
   * @internal Set if the kinds of clue mix freely. All but the givens are then held under one `key`, as a list of
   * `{ type, cells, value }`.
   */
  list?: { key: string };
}

export interface Definition<
  Id extends string = string,
  Alias extends string = string,
  Choice extends string = string,
  Option extends OptionSpec = OptionSpec,
> extends OfSudoku {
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
  /**
   * Set if some cells are walls, which take no answer: how many in a hundred. With `within`, they are no part of the
   * board, and JSON has them as "#" in that grid of clues.
   */
  walls?: { share: number; within?: string };
  /** What may differ from puzzle to puzzle, each with its values. A generated puzzle has the first, or its variant's. */
  settings?: Record<string, readonly Setting[]>;
  /** The first is the default. */
  variants?: Record<Choice, Variant<Alias>>;
  /** @internal More that a request may ask for. The functions under `make` get their values. */
  options?: readonly Option[];
  /** @internal Why these values of them do not go together, or with this size; or null. */
  refuse?(options: GenreOptions, size: Size): string | null;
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
  /** Whether no real puzzle looks like this. A text grid that also fits another genre is then read as that one. */
  unlikely?(board: Board, clues: readonly Clue[]): boolean;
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
