import type { Place } from "../board/types.js";
import type { Game } from "./game.js";

/** A second digit within this many milliseconds may continue the number. */
const NUMBER_PAUSE = 900;

/** Makes numbers of digits. A quick second digit is either the rest of a number or a correction. */
export class Typing {
  /** The last key, which the next may continue. */
  private typed?: { at: string; time: number; number: number; pencil: boolean };
  /** How many more digits the player has announced for a cell. They may come at any pace. */
  private announced?: { at: string; digits: number };

  constructor(private readonly game: Game) {}

  reset(): void {
    this.typed = this.announced = undefined;
  }

  awaitsDigits(at: Place): boolean {
    return this.announced?.at === at.join();
  }

  /** Announces a number of two digits, then of three if the board has room for that, and then none again. */
  lengthen(at: Place): void {
    const digits = 1 + (this.awaitsDigits(at) && !this.typed ? (this.announced?.digits ?? 1) : 1);
    this.reset();
    if (digits <= String(this.game.domain.most).length) this.announced = { at: at.join(), digits };
  }

  type(at: Place, digit: number, pencil: boolean): void {
    const last = this.typed?.at === at.join() && this.typed.pencil === pencil ? this.typed : undefined;
    const owed = this.awaitsDigits(at) ? (this.announced?.digits ?? 0) : 0;
    const longer = 10 * (last?.number ?? 0) + digit;
    const isQuick = last !== undefined && performance.now() - last.time < NUMBER_PAUSE;
    const continues =
      last && longer <= this.game.domain.most && (owed > 0 || (isQuick && this.isLikely(longer, pencil)));
    // The first digit was not meant as a pencil mark of its own.
    if (continues && pencil && this.game.takes(at, last.number)) this.game.togglePencil(at, last.number);
    const number = continues ? longer : digit;
    // A number that the cell does not take may yet begin one that it does.
    this.enter(at, number, pencil);
    if (number === 0) return;
    this.typed = { at: at.join(), time: performance.now(), number, pencil };
    if (owed > 1) this.announced = { at: at.join(), digits: owed - 1 };
  }

  /** A whole number, or takes it away if it is there. Where numbers run long, it may be the start of another, and stays. */
  enter(at: Place, number: number, pencil: boolean): void {
    const { game } = this;
    this.reset();
    if (!game.takes(at, number)) return;
    if (pencil) game.togglePencil(at, number);
    else
      game.writeNumber(
        at,
        number === game.numberAt(at) && !game.countsRegions && !game.genre.chain ? undefined : number,
      );
  }

  /** Nearly any two digits could be a region's size, so only a size that is on the board is believed. A 0 corrects nothing. */
  private isLikely(number: number, pencil: boolean): boolean {
    if (!this.game.countsRegions) return true;
    return !pencil && (number % 10 === 0 || this.game.numbers.some((seen) => String(seen).startsWith(String(number))));
  }
}
