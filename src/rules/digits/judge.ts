import type { Board } from "../../board/board.js";
import type { Mark } from "../../board/marks.js";
import type { Domain } from "../../genre/domain.js";
import { firstFault, plural } from "../../genre/faults.js";
import { cellAt, withDigits } from "../../genre/marks.js";
import { violationAt, named, twinsIn, type Violation } from "../../genre/violations.js";
import { capitalised } from "../../util/text.js";
import type { Group } from "../sums/sum.js";

const sumOf = (digits: readonly number[]): number => digits.reduce((sum, digit) => sum + digit, 0);

/** The numbers on a board, given or written, and those that the player has ruled out. */
export class Digits {
  /** Null where a cell has none. */
  readonly numbers: (number | null)[];
  private readonly marks: { cell: number; digit: number; value: boolean }[];
  private readonly ruledOut = new Map<number, Set<number>>();

  /** In `givens`, null is an empty cell, and whatever else is no number is a cell that takes none. */
  constructor(
    readonly board: Board,
    private readonly givens: readonly unknown[],
    marks: readonly Mark[],
    readonly domain: Domain,
  ) {
    this.numbers = withDigits(board.size, givens, marks).map((number) => (typeof number === "number" ? number : null));
    this.marks = marks
      .filter(({ kind }) => kind === "digit")
      .map(({ at, digit = 0, value }) => ({ cell: cellAt(board, at), digit, value }));
    for (const { cell, digit, value } of this.marks)
      if (!value) this.ruledOut.set(cell, (this.ruledOut.get(cell) ?? new Set<number>()).add(digit));
  }

  allows(cell: number, digit: number): boolean {
    return (this.numbers[cell] ?? digit) === digit && !this.ruledOut.get(cell)?.has(digit);
  }

  /** Whether every cell has a number, and none is ruled out. */
  isFull(): boolean {
    return this.ruledOut.size === 0 && !this.numbers.includes(null);
  }

  /** From the smallest. */
  left(cell: number): number[] {
    return this.domain.at(cell).filter((digit) => this.allows(cell, digit));
  }

  /** Each cell holds one number within the range, and a given stays as it is. */
  violation(): Violation {
    return firstFault(this.marks, ({ cell, digit, value }) => {
      const wrong = value ? this.misfit(cell, digit) : this.lack(cell, digit);
      return wrong === null ? null : violationAt(this.board, [cell], `The cell ${named(this.board, cell)} ${wrong}.`);
    });
  }

  /** `name` is such as "row 3". */
  repeatViolation(cells: readonly number[], name: string): Violation {
    const twins = twinsIn(cells, this.numbers);
    if (!twins) return null;
    const text = `There are two ${this.domain.label(Number(this.numbers[twins[0]]))}s in ${name}, at ${named(this.board, ...twins)}.`;
    return violationAt(this.board, twins, text);
  }

  /** For cells that must hold every digit. */
  absenceViolation(cells: readonly number[], name: string): Violation {
    for (const digit of this.domain.all) {
      if (!cells.some((cell) => this.allows(cell, digit) && this.domain.at(cell).includes(digit)))
        return violationAt(this.board, cells, `No cell of ${name} is left for its ${this.domain.label(digit)}.`);
    }
    return null;
  }

  groupsViolation(groups: readonly Group[]): Violation {
    return (
      firstFault(
        groups,
        (group) => twinsIn(group.cells, this.numbers) && this.repeatViolation(group.cells, group.name()),
      ) ?? firstFault(groups, (group) => this.sumViolation(group))
    );
  }

  private sumViolation(group: Group): Violation {
    const { cells, sum } = group;
    let whole = 0;
    for (const cell of cells) whole += this.numbers[cell] ?? NaN;
    if (sum === null || sum === whole) return null;
    const placed = cells.map((cell) => this.numbers[cell]).filter((digit) => digit !== null);
    const total = sumOf(placed);
    const empty = cells.filter((cell) => this.numbers[cell] === null);
    const spare = [...new Set(empty.flatMap((cell) => this.left(cell)))]
      .filter((digit) => !placed.includes(digit))
      .sort((one, other) => one - other);
    const least = total + sumOf(spare.slice(0, empty.length));
    const most = total + sumOf(spare.reverse().slice(0, empty.length));
    if (least <= sum && sum <= most) return null;
    const rest =
      empty.length === 0
        ? `adds up to ${total}`
        : `has ${total} so far, and its ${plural(empty.length, "empty cell")} would make ${least > sum ? `at least ${least}` : `at most ${most}`}`;
    return violationAt(this.board, cells, `${capitalised(group.name())} ${rest}.`);
  }

  private misfit(cell: number, digit: number): string | null {
    const [given, held] = [this.givens[cell], this.numbers[cell]];
    if (held === null) return `takes no number, but holds ${this.domain.label(digit)}`;
    const { label, labels, least, most } = this.domain;
    if (!labels && (digit < least || digit > most)) return `holds ${digit}, but numbers run from ${least} to ${most}`;
    if (!this.domain.at(cell).includes(digit))
      return `holds ${label(digit)}, but takes only ${this.domain.words(cell)}`;
    if (held === digit) return null;
    return given === null
      ? `holds both ${label(digit)} and ${label(held)}`
      : `is given as ${label(held)}, but holds ${label(digit)}`;
  }

  private lack(cell: number, digit: number): string | null {
    if (this.givens[cell] === digit) return `is given as ${this.domain.label(digit)}, but that is ruled out`;
    const isBare = this.givens[cell] === null && (this.ruledOut.get(cell)?.size ?? 0) >= this.domain.at(cell).length;
    return isBare && this.left(cell).length === 0 ? "has every number ruled out" : null;
  }
}
