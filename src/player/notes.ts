// What a solver jots down beside the digits. No rule reads it, and hints read only the centre marks.
import { placeKey, type Mark } from "../board/marks.js";
import type { Place } from "../board/types.js";
import type { Game } from "./game.js";
import { isSame } from "./places.js";

/** What a digit's key writes, in the order of the buttons. `pencil` is the centre marks: a cell's candidates. */
export const MODES = ["digit", "cornerNote", "pencil", "colourNote"] as const;
export type Mode = (typeof MODES)[number];
export type NoteMode = Exclude<Mode, "digit">;

/** Colours are numbered from 1, so that each has a digit's key. */
export const COLOUR_COUNT = 9;

export function isMode(tool: string): tool is Mode {
  return MODES.includes(tool as Mode);
}

/** Every note is stored as a mark in pencil, whose `digit` may be the number of a colour. */
function spotOf(mode: NoteMode, at: Place, digit?: number): Omit<Mark, "value"> {
  return { kind: mode === "pencil" ? "digit" : mode, at, digit, pencil: true };
}

/** Digits that a hint has struck out stand among the centre marks. */
function modeOf({ kind, pencil, value }: Mark): string {
  return kind === "digit" && (pencil || !value) ? "pencil" : kind;
}

export class Notes {
  constructor(private readonly game: Game) {}

  /** Those that show. A number hides its cell's small digits, which come back if it goes. */
  of(mode: NoteMode): Mark[] {
    return this.game.history.entries.filter(
      (mark) => mark.pencil && modeOf(mark) === mode && this.shows(mode, mark.at),
    );
  }

  /** In a cell, from the smallest. */
  at(cell: Place, mode: NoteMode): number[] {
    return this.of(mode)
      .flatMap(({ at, digit = 0 }) => (isSame(at, cell) ? digit : []))
      .sort((one, other) => one - other);
  }

  /** Notes a digit in those of the cells where it would show, or takes it away if they all have it. */
  toggle(cells: readonly Place[], mode: NoteMode, digit: number): void {
    const { game } = this;
    const { history } = game;
    const open = cells.filter(
      (at) =>
        game.isOpen(at) &&
        this.shows(mode, at) &&
        (mode === "colourNote" ? digit <= COLOUR_COUNT : game.takes(at, digit)),
    );
    const value = open.every((at) => history.get(spotOf(mode, at, digit))) ? undefined : true;
    for (const at of open) {
      if (mode === "pencil") history.set({ kind: "digit", at, digit }, undefined);
      history.set(spotOf(mode, at, digit), value);
    }
  }

  /** Takes a digit out of some cells' centre and corner marks. */
  drop(cells: readonly Place[], digit?: number): void {
    for (const at of cells)
      for (const mode of ["pencil", "cornerNote"] as const) this.game.history.set(spotOf(mode, at, digit), undefined);
  }

  /** Takes one kind of thing out of some cells: the mode's own if any shows, or else the uppermost. */
  clear(cells: readonly Place[], first: Mode): void {
    const { game } = this;
    const keys = new Set(cells.map(placeKey));
    const tests = [first, "digit", "pencil", "cornerNote", "colourNote"].map(
      (mode) => (mark: Mark) => keys.has(placeKey(mark.at)) && modeOf(mark) === mode && this.shows(mode, mark.at),
    );
    const test = tests.find((each) => game.history.entries.some(each));
    if (test) game.history.erase(test);
  }

  private shows(mode: string, at: Place): boolean {
    const { game } = this;
    return mode === "colourNote" || (mode === "digit" ? !game.isGiven(at) : game.numberAt(at) === undefined);
  }
}
