// A line with a known start, drawn as with a pen: it grows at its tip, and backing up erases.
import { middleOf, type Spot } from "../board/marks.js";
import { STEPS, type Place } from "../board/types.js";
import type { Game } from "./game.js";
import { beyond, distance, isSame } from "./places.js";

function lineBetween(at: Place, to: Place): Spot {
  return { kind: "line", at: middleOf({ at, to }) };
}

export class Stroke {
  /** The cells from the far end of its piece to the tip. */
  private readonly cells: Place[];
  /** What the piece had beyond the cell where the stroke began. It goes once the stroke is meant. */
  private beyond: Place[];

  /** It takes up the piece through a cell, or else the tip of the line from the start. */
  constructor(
    private readonly game: Game,
    at?: Place,
  ) {
    const from = at ?? (game.start as Place);
    const [first = [], second = []] = this.joinedTo(from).map((next) => this.followed(from, next));
    const leadsHome = (arm: Place[]): number => Number(arm.some((cell) => isSame(cell, game.start)));
    const [kept, rest] =
      (leadsHome(second) - leadsHome(first) || second.length - first.length) > 0 ? [second, first] : [first, second];
    const isStart = isSame(from, game.start);
    this.cells = !at ? [from, ...kept] : isStart ? [from] : [...kept.reverse(), from];
    this.beyond = !at ? [] : isStart ? kept : rest;
  }

  get tip(): Place {
    return this.cells[this.cells.length - 1];
  }

  /** Whether it began on a cell without lines. */
  get isBare(): boolean {
    return this.cells.length + this.beyond.length === 1;
  }

  /** Erases all beyond the tip. */
  cut(): void {
    this.beyond.forEach((cell, index) =>
      this.game.write(lineBetween(this.beyond[index - 1] ?? this.tip, cell), undefined),
    );
    this.beyond = [];
  }

  backUp(): void {
    if (this.cells.length > 1) this.game.write(lineBetween(this.cells.pop() as Place, this.tip), undefined);
  }

  /** Goes straight towards a cell in the tip's row or column, as far as it can. Returns whether it got there. */
  runTo([row, col]: Place): boolean {
    this.cut();
    while (!isSame(this.tip, [row, col])) {
      const [rows, cols] = [Math.sign(row - this.tip[0]), Math.sign(col - this.tip[1])];
      const next = beyond(this.tip, [rows, cols]);
      if ((rows !== 0 && cols !== 0) || !this.mayStep(this.tip, next)) return false;
      if (isSame(next, this.cells.at(-2))) this.backUp();
      else {
        this.game.write(lineBetween(this.tip, next), true);
        this.cells.push(next);
      }
    }
    return true;
  }

  /** A quick finger cuts corners. Of the cells by which it may have gone, the likelier first, this takes one that is open. */
  turnTo(to: Place, corners: readonly Place[]): void {
    this.cut();
    if (distance(this.tip, to, false) > 2) return;
    const isBack = isSame(to, this.cells.at(-3));
    const isOpen = (corner: Place): boolean =>
      !isSame(corner, this.cells.at(-2)) && this.mayStep(this.tip, corner) && this.mayStep(corner, to);
    const corner = isBack ? this.cells.at(-2) : corners.find(isOpen);
    if (corner && this.runTo(corner)) this.runTo(to);
  }

  /** The line never crosses a wall, meets itself or branches. */
  private mayStep(from: Place, to: Place): boolean {
    const { game, cells } = this;
    if (cells.some((cell) => isSame(cell, to))) return isSame(from, this.tip) && isSame(to, cells.at(-2));
    const line = lineBetween(from, to);
    const hasRoom = (cell: Place): boolean => this.joinedTo(cell).length < (isSame(cell, game.start) ? 1 : 2);
    return game.history.get(line) === true || (game.takesLine(line) && hasRoom(from) && hasRoom(to));
  }

  private joinedTo(at: Place): Place[] {
    const beside = Object.values(STEPS).map((step) => beyond(at, step));
    return beside.filter((cell) => this.game.history.get(lineBetween(at, cell)));
  }

  /** The cells along the line from one cell, by way of the next. */
  private followed(from: Place, first: Place): Place[] {
    const cells = [from, first];
    const isNew = (cell: Place): boolean => !cells.some((old) => isSame(old, cell));
    for (let next; (next = this.joinedTo(cells[cells.length - 1]).find(isNew));) cells.push(next);
    return cells.slice(1);
  }
}
