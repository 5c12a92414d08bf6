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
import { countsRegions, domainOf } from "../genres/marks.js";
import { MarkHistory } from "./mark-history.js";

const MOST_KEYS = 16;

/** Only fog needs the solution, to tell a correct digit. */
export type Playable = Puzzle & { id?: string; solution?: unknown };

/** A puzzle with a player's marks: what may be written where, and what has come of it. */
export class Game {
  readonly genre: Genre;
  readonly domain: Domain;
  /** Whether numbers are sizes of regions, which may have several digits. */
  readonly countsRegions: boolean;
  /** Where its line starts, if it is drawn in one stroke. */
  readonly start?: Place;
  history = new MarkHistory();
  /** The clues as they are drawn, fog or no fog. */
  readonly clues: readonly Figure[];
  private readonly figures = new Map<string, Figure[]>();
  private readonly givens = new Map<string, Mark>();
  private readonly truths?: Set<string>;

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
    if (this.genre.fogged && puzzle.solution !== undefined) {
      this.truths = new Set(this.genre.toMarks(puzzle, puzzle.solution).map(spotKey));
    }
  }

  /** Whether numbers are too many to have a key each. */
  get spellsNumbers(): boolean {
    return this.countsRegions || this.domain.all.length > MOST_KEYS;
  }

  takes(at: Place, number: number): boolean {
    const cell = cellAt(boardOf(this.puzzle.size), at);
    return cell !== OFF && this.domain.at(cell).includes(number);
  }

  get fogged(): Place[] {
    const { truths, genre, puzzle } = this;
    if (!truths) return [];
    return (
      genre.fogged?.(
        puzzle,
        this.history.entries.filter((entry) => entry.value && !entry.pencil && truths.has(spotKey(entry))),
      ) ?? []
    );
  }

  /** A digit that was written over a given, while fog hid it, counts no longer. */
  get marks(): Mark[] {
    const isFogged = this.fogTest();
    const isOverruled = ({ kind, at }: Mark): boolean => this.givens.has(`${kind} ${placeKey(at)}`) && !isFogged(at);
    return this.history.entries.filter((entry) => !entry.pencil && !isOverruled(entry));
  }

  /** The pencil marks that show: those of cells without a number. */
  get pencil(): Mark[] {
    const numbered = new Set(placesMarked(this.marks, "digit").map(placeKey));
    return this.history.entries.filter(({ pencil, at }) => pencil && !numbered.has(placeKey(at)));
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
    const given = this.givenAt("digit", at);
    if (given) return given.digit;
    return this.history.entries.find((entry) => entry.value && !entry.pencil && isDigitAt(entry, at))?.digit;
  }

  /** Replaces a cell's number. Its pencil marks stay, and show again if the number goes. */
  writeNumber(at: Place, digit: number | undefined): void {
    if (!this.allows({ kind: "digit", at })) return;
    this.history.erase((entry) => entry.value && !entry.pencil && isDigitAt(entry, at));
    if (digit !== undefined) this.history.set({ kind: "digit", at, digit }, true);
  }

  togglePencil(at: Place, digit: number): void {
    const spot = { kind: "digit", at, digit, pencil: true } as const;
    if (!this.allows(spot)) return;
    this.history.set({ kind: "digit", at, digit }, this.history.get({ kind: "digit", at, digit }) || undefined);
    this.history.set(spot, this.history.get(spot) ? undefined : true);
  }

  /** Takes away a cell's number or, if it has none, its small digits. */
  clearDigits(at: Place): void {
    if (this.numberAt(at) === undefined) this.history.erase((entry) => isDigitAt(entry, at));
    else this.writeNumber(at, undefined);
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
    const within = (value: number, length: number): number => Math.max(0, Math.min(value, length - side));
    this.removeGrid(kind);
    this.history.set({ kind, at: [within(row, height), within(col, width)] }, true);
  }

  /** Writes down what a hint established. */
  accept(marks: readonly Mark[]): void {
    for (const { value, ...spot } of marks) {
      if (value && spot.kind === "digit") this.writeNumber(spot.at, undefined);
      if (value && placementOf(this.genre, spot.kind)) this.removeGrid(spot.kind);
      this.history.set(spot, value);
      if (!value) this.history.set({ ...spot, pencil: true }, undefined);
    }
  }

  private fogTest(): (at: Place) => boolean {
    const hidden = new Set(this.fogged.map(placeKey));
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

function isDigitAt({ kind, at }: Spot, cell: Place): boolean {
  return kind === "digit" && placeKey(at) === placeKey(cell);
}
