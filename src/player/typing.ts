import type { Mark } from "../board/marks.js";
import type { Place } from "../board/types.js";
import type { Game } from "./game.js";
import type { Mode } from "./notes.js";
import { distance } from "./places.js";

/** A second digit within this many milliseconds may continue the number. */
const NUMBER_PAUSE = 900;
/** The same key again within this many is a double tap, which counts once. */
const DOUBLE_TAP = 350;

interface Press {
  /** Its cells and its mode. */
  aim: string;
  time: number;
  /** None for Erase. */
  number?: number;
  /** The marks as it left them. Any other edit ends its number. */
  left: readonly Mark[];
  /** For a digit that another may follow: takes back all that the number so far has done. */
  rewind?(): void;
}

/** Turns keys into numbers. A quick second digit is the rest of a number, a correction, or a finger's bounce. */
export class Typing {
  private last?: Press;
  /** How many more digits the player has announced for some cells. They may come at any pace. */
  private announced?: { cells: string; digits: number };
  /** A number that a tap has written, which was only a way to choose its cell if digits follow. */
  private offered?: Required<Pick<Press, "aim" | "left" | "rewind">>;

  constructor(private readonly game: Game) {}

  reset(): void {
    this.last = this.announced = undefined;
  }

  awaitsDigits(cells: readonly Place[]): boolean {
    return this.announced?.cells === cells.join();
  }

  /** Whether a 0 would be a value, or the end of one, and so not clear the cells. */
  wantsZero(cells: readonly Place[], mode: Mode): boolean {
    return this.game.domain.least === 0 || this.goesOn(cells, 0, mode);
  }

  /** Announces a number of two digits, then of three if the board has room for that, and then none again. */
  lengthen(cells: readonly Place[]): void {
    const digits = 1 + (this.awaitsDigits(cells) && !this.last ? (this.announced?.digits ?? 1) : 1);
    this.reset();
    if (digits <= String(this.game.domain.most).length) this.announced = { cells: cells.join(), digits };
  }

  /** Makes an edit that is taken back, without a trace, if a number is typed in its cell next. */
  offer(cell: Place, edit: () => void): void {
    const { history } = this.game;
    const rewind = history.bookmark();
    edit();
    this.offered = { aim: cell.join(), left: history.entries, rewind };
  }

  /** One digit. A longer number is one move, and its first digits leave no trace. A 0 that is no value clears. */
  type(cells: readonly Place[], digit: number, mode: Mode): void {
    const { game } = this;
    if (mode === "colourNote") return this.enter(cells, digit || undefined, mode);
    const { last, offered } = this;
    if (digit > 0 && offered?.aim === cells.join() && offered.left === game.history.entries) offered.rewind();
    const owed = this.awaitsDigits(cells) ? (this.announced?.digits ?? 0) : 0;
    const continues = this.goesOn(cells, digit, mode);
    const rewind = continues ? last?.rewind : game.history.bookmark();
    if (continues) rewind?.();
    // A number that the cell does not take may yet begin one that it does.
    const number = continues
      ? 10 * (last?.number ?? 0) + digit
      : digit > 0 || game.domain.least === 0
        ? digit
        : undefined;
    this.enter(cells, number, mode, continues || owed > 0);
    if (!number || !this.last) return;
    this.last.rewind = rewind;
    if (owed > 1) this.announced = { cells: cells.join(), digits: owed - 1 };
  }

  /**
   * A whole number, which goes again if all the cells have it, or none to erase. A written number stays if it `isLong`,
   * or where it may be the start of a long one.
   */
  enter(cells: readonly Place[], number: number | undefined, mode: Mode, isLong = false): void {
    const { game } = this;
    const [last, time] = [this.lastAt(cells, mode), performance.now()];
    if (!isLong && last && last.number === number && time - last.time < DOUBLE_TAP) return;
    this.reset();
    if (number === undefined) game.notes.clear(cells, mode);
    else if (mode !== "digit") game.notes.toggle(cells, mode, number);
    else {
      const open = cells.filter((at) => game.takes(at, number) && !game.isGiven(at));
      const stays = isLong || game.countsRegions || game.genre.chain;
      const goes = !stays && open.every((at) => game.numberAt(at) === number);
      for (const at of open) game.writeNumber(at, goes ? undefined : number);
    }
    this.last = { aim: `${cells} ${mode}`, time, number, left: game.history.entries };
  }

  /** Whether a digit would continue the last number. */
  private goesOn(cells: readonly Place[], digit: number, mode: Mode): boolean {
    const last = this.lastAt(cells, mode);
    const longer = 10 * (last?.number ?? 0) + digit;
    if (!last?.rewind || longer > this.game.domain.most) return false;
    return (
      this.awaitsDigits(cells) || (performance.now() - last.time < NUMBER_PAUSE && this.isLikely(cells, longer, mode))
    );
  }

  private lastAt(cells: readonly Place[], mode: Mode): Press | undefined {
    const { last } = this;
    return last?.aim === `${cells} ${mode}` && last.left === this.game.history.entries ? last : undefined;
  }

  /** Whether digits that come in a row are meant as this one number. A 0 corrects nothing. */
  private isLikely(cells: readonly Place[], number: number, mode: Mode): boolean {
    const { countsRegions, genre, spellsNumbers, numbers, domain, puzzle } = this.game;
    if (number % 10 === 0) return true;
    // Nearly any two digits could be a region's size, so only a size that is on the board is believed.
    if (countsRegions) return mode === "digit" && numbers.some((seen) => String(seen).startsWith(String(number)));
    if (mode === "digit") return true;
    // Pencil marks come in a row anyway. They join only where numbers have no letters.
    const chain = genre.chain?.(puzzle);
    if (!chain) return spellsNumbers;
    // In a chain, a digit that could stand in the cell is a note of its own, unless only the joint reading makes sense.
    const fits = (each: number): boolean => cells.some((at) => this.isInReach(at, each, chain.diagonal));
    const [first, digit] = [Math.floor(number / 10), number % 10];
    if (first === digit || !fits(digit)) return true;
    return !fits(first) && domain.all.some((each) => String(each).startsWith(String(number)) && fits(each));
  }

  /** Whether a chain's number is missing, and no further from any number on the board than it has steps to get there. */
  private isInReach(cell: Place, number: number, diagonal: boolean): boolean {
    return this.game.cells.every((at) => {
      const other = this.game.numberAt(at);
      return other === undefined || Math.abs(other - number) >= distance(at, cell, diagonal);
    });
  }
}
