// Where numbers count up from cell to cell, the player is offered the next one that is missing.
import type { Place } from "../board/types.js";
import type { Game } from "./game.js";
import type { Mode } from "./notes.js";
import { distance, isSame } from "./places.js";

export class Counting {
  /** 1 counts up, and -1 down. */
  private heading = 1;
  /** The number that was last tapped, written or chosen. */
  private last = 1;
  /** Set if that was chosen though it is missing. Otherwise it is missing only after an undo, and the count goes back. */
  private isChosen = false;
  /** That number, if the count starts from it and nothing has been done since. */
  private tapped?: number;

  constructor(
    private readonly game: Game,
    private readonly diagonal: boolean,
  ) {}

  /** The number that a tap would write, and which way it goes on. There is none on a full board. */
  get offer(): { number: number; heading: number } | undefined {
    const missing = this.missing();
    let from = this.last;
    while (!this.isChosen && missing.has(from) && missing.has(from - this.heading)) from -= this.heading;
    for (const heading of [this.heading, -this.heading]) {
      const number = this.firstOf(missing, from, heading);
      if (number !== undefined) return { number, heading };
    }
  }

  /** The cell of the number that the offer must touch. */
  get source(): Place | undefined {
    const { offer } = this;
    return offer && this.game.placeOf(offer.number - offer.heading);
  }

  /** Counts on from a number: upwards, unless only the one below it is missing. */
  from(number: number): void {
    const missing = this.missing();
    this.heading = missing.has(number - 1) && !missing.has(number + 1) ? -1 : 1;
    this.goTo(number, missing.has(number));
    this.tapped = number;
  }

  /** Counts the other way. */
  turn(): void {
    this.heading = -this.heading;
  }

  /** A tap on a number counts on from it, and a second one the other way. One on a free cell writes or notes the offer. */
  tap(at: Place, mode: Mode): void {
    const { game, offer } = this;
    const number = game.numberAt(at);
    if (number !== undefined) return number === this.tapped ? this.turn() : this.from(number);
    if (mode === "digit") this.write(at);
    else if (offer) game.notes.toggle([at], mode, offer.number);
  }

  /** Offers the next missing number above or below. */
  shift(by: number): void {
    const { offer } = this;
    const number = offer && this.firstOf(this.missing(), offer.number + by, by);
    if (number !== undefined) this.goTo(number, true);
  }

  /** Writes the offer in a free cell. */
  private write(at: Place): void {
    const { game, offer } = this;
    if (!offer || game.numberAt(at) !== undefined || !game.takes(at, offer.number)) return;
    game.writeNumber(at, offer.number);
    this.heading = offer.heading;
    this.goTo(offer.number, false);
  }

  /** Takes a number away, and offers it again. */
  erase(at: Place, clear = (): void => this.game.notes.clear([at], "digit")): void {
    const number = this.game.numberAt(at);
    clear();
    if (number !== undefined && this.game.numberAt(at) === undefined) this.goTo(number, true);
  }

  /** A drag goes on from the number that it is on. It writes the next, follows one that is there, and backing up erases. */
  drag(from: Place, to: Place): boolean {
    const { game } = this;
    const [here, there] = [game.numberAt(from), game.numberAt(to)];
    if (here === undefined || distance(from, to, this.diagonal) !== 1) return false;
    if (here !== this.last) this.from(here);
    if (there === undefined) {
      // Where only one way is open from here, that is the one that is meant.
      const missing = this.missing();
      if (!missing.has(here + this.heading) && missing.has(here - this.heading)) this.turn();
      if (isSame(this.source, from)) this.write(to);
      return game.numberAt(to) !== undefined;
    }
    if (Math.abs(there - here) !== 1) return false;
    if (there === here - this.heading && !game.isGiven(from)) game.writeNumber(from, undefined);
    else this.heading = there - here;
    this.goTo(there, false);
    return true;
  }

  private goTo(number: number, isChosen: boolean): void {
    [this.last, this.isChosen, this.tapped] = [number, isChosen, undefined];
  }

  private missing(): Set<number> {
    const placed = new Set(this.game.numbers);
    return new Set(this.game.domain.all.filter((number) => !placed.has(number)));
  }

  private firstOf(missing: Set<number>, from: number, heading: number): number | undefined {
    const { least, most } = this.game.domain;
    for (let number = from; number >= least && number <= most; number += heading)
      if (missing.has(number)) return number;
  }
}
