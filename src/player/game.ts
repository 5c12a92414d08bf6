import { checkBoard } from "../analyse/check.js";
import type { Check } from "../analyse/types.js";
import { boardOf, OFF } from "../board/board.js";
import { placesOf, throughFog, type Figure } from "../board/figures.js";
import { placeKey, spotKey, type Mark, type MarkKind, type Spot } from "../board/marks.js";
import type { Place } from "../board/types.js";
import type { Domain } from "../genre/domain.js";
import type { Genre, Puzzle } from "../genre/genre.js";
import { cellAt, placementOf, placesMarked } from "../genre/marks.js";
import { genreOf } from "../genres/index.js";
import { countsRegions, domainOf, hasLongDigits } from "../genres/marks.js";
import { recent, remembered } from "../util/arrays.js";
import { clashesOf } from "./clashes.js";
import { MarkHistory } from "./mark-history.js";
import { Notes } from "./notes.js";
import { clamp, isSame } from "./places.js";
import { settings } from "./settings.js";

const keysOf = remembered((places: readonly Place[]) => new Set(places.map(placeKey)));

const MOST_KEYS = 16;

/** Only fog needs the solution, to tell a correct digit. */
export type Playable = Puzzle & { id?: string; solution?: unknown };

/** A `PeerGroup`, by its places. */
interface House {
  cells: Place[];
  digit?: number;
}

/** A puzzle with a player's marks: what may be written where, and what has come of it. */
export class Game {
  readonly genre: Genre;
  readonly domain: Domain;
  /** Whether numbers are sizes of regions, which may have several digits. */
  readonly countsRegions: boolean;
  /** Where its line starts, if it is drawn in one stroke. */
  readonly start?: Place;
  history = new MarkHistory();
  readonly notes = new Notes(this);
  /** Those that are no block, wall or gap. */
  readonly cells: readonly Place[];
  /** The clues as they are drawn, fog or no fog. */
  readonly clues: readonly Figure[];
  private readonly figures = new Map<string, Figure[]>();
  private readonly givens = new Map<string, Mark>();
  private readonly truths?: Set<string>;
  private readonly housesUnder = recent<string, House[]>(1);
  private readonly clashesAmong = remembered<readonly Mark[], Place[]>(() => clashesOf(this));
  /** What follows from the marks: the fog that is left, and the number that shows in each cell. */
  private readonly sight = remembered((entries: readonly Mark[]) => {
    const { truths, genre, puzzle } = this;
    const inked = entries.filter(({ value, pencil }) => value && !pencil);
    const fogged: Place[] =
      (truths &&
        genre.fogged?.(
          puzzle,
          inked.filter((mark) => truths.has(spotKey(mark))),
        )) ??
      [];
    const hidden = keysOf(fogged);
    const shown = [...inked, ...[...this.givens.values()].filter(({ at }) => !hidden.has(placeKey(at)))];
    const digits = shown.filter(({ kind, value }) => kind === "digit" && value);
    return { fogged, numbers: new Map(digits.map(({ at, digit }) => [placeKey(at), digit])) };
  });

  constructor(readonly puzzle: Playable) {
    this.genre = genreOf(puzzle.genre);
    this.domain = domainOf(puzzle);
    this.countsRegions = countsRegions(this.genre);
    this.start = this.genre.pathStart?.(puzzle);
    this.clues = this.genre.draw(puzzle, []).figures;
    for (const given of this.genre.givens?.(puzzle) ?? [])
      this.givens.set(`${given.kind} ${placeKey(given.at)}`, given);
    for (const figure of this.clues) {
      // A line may come back to a cell.
      for (const key of new Set(placesOf(figure).map(placeKey)))
        this.figures.set(key, [...(this.figures.get(key) ?? []), figure]);
    }
    const board = boardOf(puzzle.size);
    this.cells = board.cells.map((cell) => board.place(cell)).filter((at) => this.isOpen(at));
    if (this.genre.fogged && puzzle.solution !== undefined) {
      this.truths = new Set(this.genre.toMarks(puzzle, puzzle.solution).map(spotKey));
    }
  }

  /** Whether numbers are too many to have a key each. */
  get spellsNumbers(): boolean {
    return this.countsRegions || this.domain.all.length > MOST_KEYS;
  }

  /** The value that a letter's key writes: the one with that label or, from A on, a number from 10 that has its own key. */
  lettered(letter: string): number | undefined {
    const { domain } = this;
    if (domain.labels) return domain.labelled(letter);
    const hasKeys = hasLongDigits(this.puzzle) && !this.spellsNumbers && !this.genre.chain;
    const number = /^[a-z]$/i.test(letter) ? parseInt(letter, 36) : NaN;
    return hasKeys && domain.all.includes(number) ? number : undefined;
  }

  takes(at: Place, number: number): boolean {
    const cell = cellAt(boardOf(this.puzzle.size), at);
    return cell !== OFF && this.domain.at(cell).includes(number);
  }

  get fogged(): Place[] {
    return this.sight(this.history.entries).fogged;
  }

  /** The groups of cells that the rules in sight keep apart. */
  get houses(): House[] {
    const { genre, puzzle, fogged } = this;
    const board = boardOf(puzzle.size);
    return this.housesUnder(fogged.join(), () =>
      (genre.houses?.(puzzle, fogged) ?? []).map(({ cells, digit }) => ({
        cells: [...new Set(cells)].map((cell) => board.place(cell)),
        digit,
      })),
    );
  }

  housesAt(at: Place): House[] {
    return this.houses.filter(({ cells }) => cells.some((cell) => isSame(cell, at)));
  }

  /** The cells whose digits break a rule, if the solver wants to see them. */
  get clashes(): Place[] {
    return settings.clashes && this.genre.markKinds.includes("digit") ? this.clashesAmong(this.history.entries) : [];
  }

  /** A digit that was written over a given, while fog hid it, counts no longer. */
  get marks(): Mark[] {
    const isFogged = this.fogTest();
    const isOverruled = ({ kind, at }: Mark): boolean => this.givens.has(`${kind} ${placeKey(at)}`) && !isFogged(at);
    return this.history.entries.filter((entry) => !entry.pencil && !isOverruled(entry));
  }

  /** The centre marks that show. */
  get pencil(): Mark[] {
    return this.notes.of("pencil");
  }

  /** Whether no cell is left without its number. */
  get isFull(): boolean {
    return this.cells.every((at) => this.numberAt(at) !== undefined);
  }

  get isSolved(): boolean {
    return checkBoard(this.puzzle, this.marks).status === "solved";
  }

  /** The written rules' word on the board. It tells nothing about what the fog hides. */
  check(): Check {
    return checkBoard(this.puzzle, this.marks, this.fogged);
  }

  /** The puzzle as it is played: fog that cannot be lifted, for want of the solution, is left out. */
  get asShown(): Puzzle {
    const { genre, size, clues } = this.puzzle;
    const fog = this.truths ? undefined : this.genre.fog?.(this.puzzle);
    const shown = Object.entries(clues as object).filter(([, field]) => field !== fog);
    return { genre, size, clues: Object.fromEntries(shown) };
  }

  /** The clues that the player can see at a place. */
  figuresAt(at: Place): Figure[] {
    const isFogged = this.fogTest();
    return isFogged(at) ? [] : (this.figures.get(placeKey(at)) ?? []).flatMap((figure) => throughFog(figure, isFogged));
  }

  /** Every number that is given or written. */
  get numbers(): number[] {
    const marks = [...this.givens.values(), ...this.marks];
    return marks.flatMap(({ kind, value, digit = 0 }) => (kind === "digit" && value ? digit : []));
  }

  isCell(at: Place): boolean {
    const { width, height, depth = 1 } = this.puzzle.size;
    return at.every((value, axis) => value >= 0 && value < [height, width, depth][axis]) && !this.has(at, "gap");
  }

  isOpen(at: Place): boolean {
    return this.isCell(at) && !this.has(at, "block");
  }

  allows({ kind, at }: Spot): boolean {
    const beside = [Math.floor, Math.ceil].map((round) => at.map(round) as Place);
    if (kind === "fence") return beside.some((cell) => this.isCell(cell));
    if (!beside.every((cell) => this.isCell(cell))) return false;
    return !this.givenAt(kind, at) && !beside.some((cell) => this.has(cell, "block"));
  }

  write(spot: Spot, value: boolean | undefined): void {
    if (!this.allows(spot) || (value && this.genre.refuses?.(this.puzzle, spot))) return;
    this.history.set(spot, value);
  }

  isGiven(at: Place): boolean {
    return this.givenAt("digit", at) !== undefined;
  }

  takesLine(spot: Spot): boolean {
    return this.allows(spot) && !this.genre.refuses?.(this.puzzle, spot);
  }

  /** A cell in which a number is given or written. */
  placeOf(number: number): Place | undefined {
    return [...this.givens.values(), ...this.marks].find(({ digit, value }) => value && digit === number)?.at;
  }

  /** The given or written number in a cell. */
  numberAt(at: Place): number | undefined {
    return this.sight(this.history.entries).numbers.get(placeKey(at));
  }

  /** Replaces a cell's number. Its pencil marks stay, and show again if the number goes. */
  writeNumber(at: Place, digit: number | undefined): void {
    if (!this.allows({ kind: "digit", at })) return;
    this.history.erase((entry) => entry.value && !entry.pencil && entry.kind === "digit" && isSame(entry.at, at));
    if (digit === undefined) return;
    this.history.set({ kind: "digit", at, digit }, true);
    const houses = settings.tidy ? this.housesAt(at).filter((house) => digit === (house.digit ?? digit)) : [];
    const peers = houses.flatMap(({ cells }) => cells).filter((cell) => !isSame(cell, at));
    this.notes.drop(peers, digit);
  }

  /** The top left cell of an inner grid, if it has been placed. */
  gridAt(kind: MarkKind): Place | undefined {
    return placesMarked(this.history.entries, kind)[0];
  }

  removeGrid(kind: MarkKind): void {
    this.history.erase((entry) => entry.kind === kind && entry.value);
  }

  /** Puts the top left corner of an inner grid on a cell, or as near as fits. */
  placeGrid(kind: MarkKind, [row, col]: Place): void {
    const { width, height } = this.puzzle.size;
    const side = placementOf(this.genre, kind)?.side(this.puzzle) ?? 1;
    this.removeGrid(kind);
    this.history.set({ kind, at: [clamp(0, row, height - side), clamp(0, col, width - side)] }, true);
  }

  /** Writes down what a hint established. */
  accept(marks: readonly Mark[]): void {
    for (const { value, ...spot } of marks) {
      if (value && spot.kind === "digit") this.writeNumber(spot.at, spot.digit);
      if (value && placementOf(this.genre, spot.kind)) this.removeGrid(spot.kind);
      this.history.set(spot, value);
      if (!value && spot.kind === "digit") this.notes.drop([spot.at], spot.digit);
    }
  }

  private fogTest(): (at: Place) => boolean {
    const hidden = keysOf(this.fogged);
    return (at) => hidden.has(placeKey(at));
  }

  /** Unless fog hides it. */
  private givenAt(kind: MarkKind, at: Place): Mark | undefined {
    const given = this.givens.get(`${kind} ${placeKey(at)}`);
    return given && !this.fogTest()(at) ? given : undefined;
  }

  private has(at: Place, what: "block" | "gap"): boolean {
    return this.figures.get(placeKey(at))?.some(({ makes }) => makes === what) ?? false;
  }
}
