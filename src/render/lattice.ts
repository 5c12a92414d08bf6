import type { Margins } from "../board/figures.js";
import type { Grid, Place, Size } from "../board/types.js";
import { gridOf } from "../util/arrays.js";

/** Box characters by the arms that leave a point: up 1, down 2, left 4, right 8. */
const JOINTS = { light: " │││─┘┐┤─└┌├─┴┬┼", heavy: " ┃┃┃━┛┓┫━┗┏┣━┻┳╋", double: " ║║║═╝╗╣═╚╔╠═╩╦╬" };
const [UP, DOWN, LEFT, RIGHT] = [1, 2, 4, 8];
type Weight = keyof typeof JOINTS;

interface Slot {
  prefix: string;
  text: string;
  fill: string;
  brackets: string[];
  arms: number;
  weight: Weight;
}

/** One flat board as text. It has a slot for every cell, side and corner, in its margins too; those in a cell's column are wide. */
export class Lattice {
  private readonly slots: Grid<Slot>;

  /** `corner` stands on the corners that no line passes. */
  constructor(
    private readonly size: Size,
    private readonly corner: string,
    private readonly margins: Margins,
  ) {
    const [across, down] = [margins.left + size.width + margins.right, margins.top + size.height + margins.bottom];
    this.slots = gridOf({ width: 2 * across + 1, height: 2 * down + 1 }, () => ({
      prefix: "",
      text: "",
      fill: " ",
      brackets: [],
      arms: 0,
      weight: "light",
    }));
  }

  write(at: Place, text: string): void {
    this.slot(at).text = text;
  }

  /** Puts something in front of whatever is written in a cell. */
  prefix(at: Place, text: string): void {
    const slot = this.slot(at);
    slot.prefix = slot.prefix ? `${slot.prefix.trimEnd()} ${text}` : text;
  }

  fill(at: Place, character: string): void {
    this.slot(at).fill = character;
  }

  /** Encloses a cell's text in a pair such as "()". */
  bracket(at: Place, pair: string): void {
    const { brackets } = this.slot(at);
    if (!brackets.includes(pair)) brackets.push(pair);
  }

  /** Points out what stands at a place. Between two columns there is room for only one character. */
  point(at: Place): void {
    if (Number.isInteger(at[1])) this.bracket(at, "<>");
    else this.write(at, "!");
  }

  /** Puts a question mark beside what stands at a place, or where there is no room instead of it. */
  doubt(at: Place): void {
    this.write(at, `${Number.isInteger(at[1]) ? this.slot(at).text : ""}?`);
  }

  /** A line along the cell side whose middle is `at`. */
  side(at: Place, weight: Weight): void {
    this.line(at, Number.isInteger(at[1]), weight);
  }

  /** A line between the two cell centres on either side of `at`. */
  step(at: Place, weight: Weight): void {
    this.line(at, Number.isInteger(at[0]), weight);
  }

  toString(): string {
    const widest = this.slots.flat().reduce((most, slot) => Math.max(most, roomFor(slot)), 3);
    const wide = widest | 1;
    const { size, margins } = this;
    const widths = this.slots[0].map((_, x) =>
      x % 2 ? wide : this.slots.reduce((most, row) => Math.max(most, enclosed(row[x]).length), 1),
    );
    // The numbers of a slot's row and column, which are halves on the sides of cells.
    const [rowAt, colAt] = [margins.top, margins.left].map((margin) => (index: number) => (index + 1) / 2 - margin);
    const name = (letter: string, number: number, most: number): string =>
      Number.isInteger(number) && number >= 1 && number <= most ? letter + number : "";
    const indent = `r${size.height} `.length;
    const heading = widths.map((width, x) => centred(name("c", colAt(x), size.width), width, " ", " "));
    const rows = this.slots.map((slots, y) => {
      const cells = slots.map((slot, x) => {
        const isCorner = x % 2 === 0 && y % 2 === 0;
        const isInside = [rowAt(y) / (size.height + 1), colAt(x) / (size.width + 1)].every((at) => at > 0 && at < 1);
        return textOf(slot, widths[x], isCorner && isInside ? this.corner : slot.fill);
      });
      return `${name("r", rowAt(y), size.height)} `.padStart(indent) + cells.join("");
    });
    return [" ".repeat(indent) + heading.join(""), ...rows].map((row) => row.trimEnd()).join("\n");
  }

  /** The nearest to a place. */
  private slot([row, col]: Place): Slot {
    return this.slots[Math.round(2 * (row + this.margins.top) + 1)][Math.round(2 * (col + this.margins.left) + 1)];
  }

  private line([row, col]: Place, horizontal: boolean, weight: Weight): void {
    const [backward, forward] = horizontal ? [LEFT, RIGHT] : [UP, DOWN];
    [forward, forward | backward, backward].forEach((arms, index) => {
      const offset = (index - 1) / 2;
      const slot = this.slot(horizontal ? [row, col + offset] : [row + offset, col]);
      // Where a loop crosses an outline, the loop is the one to follow.
      if (weight === "heavy" && slot.weight !== "heavy") slot.arms = 0;
      if (slot.weight === "light" || weight === "heavy") slot.weight = weight;
      if (slot.weight !== "heavy" || weight === "heavy") slot.arms |= arms;
    });
  }
}

function enclosed({ prefix, text, brackets }: Slot): string {
  return prefix + brackets.reduce((inner, [open, close]) => open + (inner || " ") + close, text);
}

/** A filled cell needs a character on either side of its text for the fill to show. */
function roomFor(slot: Slot): number {
  return enclosed(slot).length + (slot.fill === " " ? 0 : 1);
}

function centred(text: string, width: number, left: string, right: string): string {
  const spare = Math.max(0, width - text.length);
  return left.repeat(Math.ceil(spare / 2)) + text + right.repeat(Math.floor(spare / 2));
}

function textOf(slot: Slot, width: number, blank: string): string {
  const joints = JOINTS[slot.weight];
  const middle = enclosed(slot) || (slot.arms ? joints[slot.arms] : blank);
  const towards = (arm: number): string => (slot.arms & arm ? joints[arm] : slot.fill);
  return centred(middle, width, towards(LEFT), towards(RIGHT));
}
