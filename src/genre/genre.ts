import type { TSchema } from "@sinclair/typebox";
import type { Picture, Sample } from "../board/figures.js";
import type { Mark, MarkKind, Spot } from "../board/marks.js";
import type { Tone } from "../board/tones.js";
import type { Place, Point, Size, Symmetry } from "../board/types.js";
import type { Capabilities } from "./capabilities.js";
import type { AddFeature, ClueFields } from "./clue-fields.js";
import type { Crafting } from "./crafting.js";
import type { Domain } from "./domain.js";
import type { GenreFormats } from "./formats.js";
import type { PuzzleGenerator } from "./generator.js";
import type { GenreModel } from "./model.js";
import type { Violation } from "./violations.js";

export const LEVELS = ["easy", "medium", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

/** A bare puzzle. Inner code trusts it: outside data becomes one only through the schema and `Genre.validate`. */
export interface Puzzle<Clues = unknown> {
  genre: string;
  size: Size;
  clues: Clues;
}

export interface Difficulty {
  level: Level;
  score: number;
  /** The ids of the techniques on the solving path, easiest first. */
  techniques?: string[];
}

export interface PuzzleRecord<Clues = unknown, Solution = unknown> extends Puzzle<Clues> {
  id: string;
  solution: Solution;
  difficulty: Difficulty;
}

export type OptionValue = string | number | boolean;
/** A genre's own options by camel-case name, every default filled in. */
export type GenreOptions = Readonly<Record<string, OptionValue>>;

export type OptionSpec = { name: string; description: string } & (
  | { type: "choice"; /** The default comes first. */ choices: readonly string[] }
  | {
      /** Some of the choices, in any order. Its value is those, in alphabetical order and with commas. */
      type: "list";
      choices: readonly string[];
      usual: readonly string[];
      /** Names that stand for choices. Ids use them wherever they can, so a released list never gains one. */
      shorthands?: Readonly<Record<string, readonly string[]>>;
    }
  | { type: "flag" }
  | { type: "integer"; min: number; max: number; default(size: Size): number }
);

export type ListSpec = OptionSpec & { type: "list" };

/** What the generator can be asked for. Reading and solving take any size up to the input limits. */
export interface SupportedParameters<Option extends OptionSpec = OptionSpec> {
  /** The sizes in words, such as "5x5 to 30x30". */
  sizes: string;
  /** The default comes first. */
  symmetries: readonly Symmetry[];
  options: readonly Option[];
  /** Integer options that the user left out are missing here, since their defaults depend on the size. */
  defaultSize(options: GenreOptions): Size;
  /** Why this size, with these options, is not offered; null if it is. */
  refuse(size: Size, options: GenreOptions): string | null;
  /** Whether the default level at this size is easy. */
  tooSmallForMedium?(size: Size, options: GenreOptions): boolean;
  /** Why some options may give no puzzle, as a sentence. A genre that has this gives up after fewer barren indices. */
  barren?(size: Size, options: GenreOptions): string;
  /** Set if a plain puzzle with longer sides takes too long for a player to wait. Endless play then offers none. */
  longestQuickSide?: number;
}

/** The cells lit at the start, and those that the correct digit `at` a lit cell without a given adds to them. */
export interface Fog {
  lit: Point[];
  reveals: { at: Point; cells: Point[] }[];
}

/** A thing that the player puts in a cell, such as a bulb. Every output and the player's tool follow from this. */
export interface CellSymbol {
  kind: MarkKind;
  /** In the singular and in lower case. */
  noun: string;
  /** By default the noun and an "s". */
  plural?: string;
  /** One narrow character that DejaVu Sans has, for the terminal and for pictures. */
  glyph: string;
  /** The capital that stands for it in the answer to a prompt. */
  letter: string;
  /** Set if cells without it are crossed, and a tap gives the cross first. */
  crossesFirst?: boolean;
  /** Its composite mode there, and the name and the code that the answer check has for it. Otherwise solvers shade. */
  penpa?: { composite: string; check: string; code: string };
}

/** A square grid that the player places on the board, by a mark on its top left cell. */
export interface Placement<Clues = unknown> {
  kind: MarkKind;
  /** As on a button. Sentences have it in lower case. */
  name: string;
  /** Of its outline. */
  tone: Tone;
  side(puzzle: Puzzle<Clues>): number;
}

/** Cells, numbered in reading order, among which no digit comes twice or, if there is a `digit`, that one does not. */
export interface PeerGroup {
  cells: readonly number[];
  digit?: number;
}

/** How the player takes a genre's main kind of mark, if that is shading or a symbol. */
export interface Play {
  /** Set if a drag keeps to the row or the column in which it sets out. */
  straight?: boolean;
  /** What the "surely not" mark is called, if not dots. The genre then draws it so. */
  blank?: "crosses" | "grass" | "water";
}

/** All that decides what an id gives. Revisions state the same rules, and may differ in techniques and generator. */
export interface Revision<Clues = unknown, Solution = unknown> {
  /** Loaded on demand: a player needs it only for hints. */
  model(): Promise<GenreModel<Clues, Solution>>;
  /** Loaded on demand. */
  generator(): Promise<PuzzleGenerator<Clues, Solution>>;
  /** Its designs and moves, for a request with requirements. They are loaded on demand, and may build on the generator. */
  crafting(): Promise<Crafting<Clues, Solution>>;
  capabilities: Capabilities;
}

/**
 * A genre's light part: all that is needed to read, check, draw and play it. It never sees the constraint model.
 * It is its own first revision, which for ever rates and explains every puzzle whose id names no other.
 */
export interface Genre<Clues = unknown, Solution = unknown> extends Revision<Clues, Solution> {
  id: string;
  name: string;
  aliases: readonly string[];
  /** For those of the aliases that stand for some options too, as "tango" does for a variant of binairo. */
  presets?: Readonly<Record<string, GenreOptions>>;
  /** A request with one of these options, which the genre lacks, is for the genre of that name or alias. */
  leads?: { by: readonly string[]; to: string };
  /** The rules for a player, a sentence or two an item. */
  rules: readonly string[];
  /** What a file of words calls each of them. Without these they go by their numbers, so a new one must come last. */
  ruleKeys?: readonly string[];
  /** Whether one of `rules` bears on a puzzle, which may lack that kind of clue. See `ruleBook`. */
  needsRule?(puzzle: Puzzle<Clues>, rule: string): boolean;
  /** One of `rules` as it is for this puzzle, such as with its own numbers. */
  wording?(puzzle: Puzzle<Clues>, rule: string): string;
  /** The kind of clue that a sentence of this puzzle's rules speaks of, to stand beside it. */
  sample?(puzzle: Puzzle<Clues>, rule: string): Sample | undefined;
  /** What this puzzle is called, if that is more than the genre's name. */
  title?(puzzle: Puzzle<Clues>): string;
  /** The options that make puzzles with the rules of these, where there are too many to try. */
  optionsOf?(puzzles: readonly Puzzle<Clues>[]): GenreOptions;
  /** Sentences to follow the rules, for clues of this puzzle that are not on its board. */
  notes?(puzzle: Puzzle<Clues>): string[];
  /** What the rules leave to a picture or to custom, for a solver who has only text. */
  finePrint?: readonly string[];
  /** A small solved puzzle to stand beside the rules. One from outside has none until `exampleOf` makes it, if it can. */
  example?: Puzzle & { id: string; solution: unknown };
  schema: { clues: TSchema; solution: TSchema };
  clueFields: ClueFields<Clues>;
  /** For telling duplicates, where a turn takes a clue from one key to another. */
  features?(puzzle: Puzzle<Clues>, add: AddFeature): void;
  formats?: GenreFormats<Clues>;
  supported: SupportedParameters;
  /** What the schema cannot see, such as ragged rows or a clue off the board: the first fault and its place, or null. */
  validate(puzzle: Puzzle<Clues>): string | null;
  /** The plain checker: the first rule that a schema-valid solution breaks and where, or null. */
  check(puzzle: Puzzle<Clues>, solution: Solution): string | null;
  /**
   * The first written rule that a player's marks break whatever is added to them, or null. The marks lie on the board,
   * none contradicts another, and none is in pencil. Clues in `fogged` cells are hidden from that player.
   */
  judge(puzzle: Puzzle<Clues>, marks: readonly Mark[], fogged: readonly Place[]): Violation;
  /** Every mark that is true in a solution, given digits included. All other spots are false. */
  toMarks(puzzle: Puzzle<Clues>, solution: Solution): Mark[];
  /** The solution that a player's marks spell, for `check`; null while they spell none. */
  fromMarks(puzzle: Puzzle<Clues>, marks: readonly Mark[]): Solution | null;
  /** The marks that the puzzle gives, a "surely not" among them. `draw` shows them, and a player cannot write over them. */
  givens?(puzzle: Puzzle<Clues>): Mark[];
  /** What a player writes on the board, the main kind first. */
  markKinds: readonly MarkKind[];
  /** Those of them that one puzzle takes, where puzzles differ. */
  markKindsIn?(puzzle: Puzzle<Clues>): readonly MarkKind[];
  /** Set if its line has two ends, and is no loop. */
  drawsPath?: boolean;
  /** Where that line starts, if the puzzle says. A player then draws it from there in one stroke. */
  pathStart?(puzzle: Puzzle<Clues>): Point | undefined;
  /** Set if its digits count up from cell to touching cell. A player is then offered the next, in place of a keypad. */
  chain?(puzzle: Puzzle<Clues>): { diagonal: boolean };
  play?: Play;
  /** Where the board is cut into rectangles: how many clues each holds, if not one. */
  cluesPerRegion?: number;
  /** What hints call a shaded cell a part of, and an unshaded one, such as "ship" and "water". */
  shading?: { noun: string; blank: string };
  /** Whether a mark is so plainly impossible here that the player does not take it. */
  refuses?(puzzle: Puzzle<Clues>, spot: Spot): boolean;
  /** What a solver hands in to show that they have solved it, where the genre has such a thing. */
  solutionCode?(solution: Solution): { code: string; meaning: string };
  /** The values of its `digit` marks, and their labels. By default, from 1 to the board's width. */
  domain?(puzzle: Puzzle<Clues>): Domain;
  /** Every group of cells that the written rules keep apart, but for the clues that `fogged` cells hide. */
  houses?(puzzle: Puzzle<Clues>, fogged: readonly Place[]): readonly PeerGroup[];
  /** These and `placements` declare each of `markKinds` that is the genre's own. */
  symbols?: readonly CellSymbol[];
  placements?: readonly Placement<Clues>[];
  /** The clues, and whatever follows from the marks at a glance, such as a bulb's light. Not the marks themselves. */
  draw(puzzle: Puzzle<Clues>, marks: readonly Mark[], inPlay?: boolean): Picture;
  /** False where swapping rows and columns changes the rules, so that such a copy is no duplicate. */
  transposable?(size: Size): boolean;
  /** In a genre with fog: this puzzle's, if it has any. */
  fog?(puzzle: Puzzle<Clues>): Fog | undefined;
  /** In a genre with fog: the cells still hidden from a player whose `correct` marks these are. */
  fogged?(puzzle: Puzzle<Clues>, correct: readonly Mark[]): Point[];
  /** From the second on. A released revision never changes: add another after it. */
  revisions?: readonly Revision<Clues, Solution>[];
}

export function latestRevision({ revisions = [] }: Genre): number {
  return 1 + revisions.length;
}

/** The genre with the parts of one revision, counted from 1. For a revision that it lacks, the first stands in. */
export function atRevision(genre: Genre, revision: number): Genre {
  const later = genre.revisions?.[revision - 2];
  if (!later) return genre;
  const { model, generator, crafting, capabilities } = later;
  return { ...genre, model, generator, crafting, capabilities };
}

/** What the library's types read off a genre: its names and its options, as they are written. */
export interface Spelt<Id extends string, Alias extends string, Option extends OptionSpec> {
  id: Id;
  aliases: readonly Alias[];
  supported: { options: readonly Option[] };
}

/** Only a type, with no value: the clues that a genre's generators make, which may be narrower than those it reads. */
export interface Makes<Made> {
  readonly made?: Made;
}

/** Checks a genre, and keeps its names and options in its type. The two calls let only those be inferred. */
export function defineGenre<Clues, Solution, Made extends Clues = Clues>(): <
  const Id extends string,
  const Alias extends string = never,
  const Option extends OptionSpec = never,
>(
  genre: Genre<Clues, Solution> & Spelt<Id, Alias, Option>,
) => Genre<Clues, Solution> & Spelt<Id, Alias, Option> & Makes<Made> {
  return (genre) => genre;
}
