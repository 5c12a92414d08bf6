// What every place of a digit in a house rules out, or every digit of a cell, is out: by any house, rule or clue.
import type { Houses } from "../../../rules/digits/houses.js";
import type { Candidates, Scan } from "../../../rules/sums/candidates.js";
import { digitsIn, lowest } from "../../../rules/sums/sum.js";
import { not, TRUE, type Lit } from "../../../solver/literal.js";
import { NO_REASONS, type Rule, type Use } from "../../../solver/model/vocabulary.js";
import { range, remembered, times } from "../../../util/arrays.js";
import { listed } from "../../../util/text.js";
import type { Grid } from "../../compile/grid.js";
import { claimOf, type Statement } from "../../compile/statements.js";
import type { Constraint } from "../../constraints/data.js";
import { say } from "../../words/index.js";
import { partnersOf } from "../constraints.js";
import type { Stated } from "../writer.js";
import { cellsOf, digitOf, leftAfter, type SudokuBoard } from "./board.js";

/** What the digit of one cell means for another. */
export interface Tie {
  statement: Statement;
  guard: Lit;
  cell: number;
  other: number;
  /** By the digit, from 0: the digits that the other cell may then hold. */
  allows: readonly number[];
}

type Case = [cell: number, digit: number];

/** Nobody goes through more places of a digit, or more digits of a cell. */
const [MOST_PLACES, MOST_DIGITS] = [4, 3];

const allowedBy = remembered((pair: Constraint<"pair">): number[][] =>
  partnersOf(pair).map((side) => side.map((digits) => digits.reduce((all, digit) => all | (1 << digit), 0))),
);

export function tiesOf({ statement, conditions }: Stated): Tie[] {
  const { constraint, grid, source } = statement;
  const cells = conditions.length === 1 && source.tier === undefined ? (cellsOf(constraint.on) ?? []) : [];
  const tie = (cell: number, other: number, allows: number[]): Tie => ({
    statement,
    guard: conditions[0],
    cell,
    other,
    allows,
  });
  if (constraint.kind === "pair")
    return cells.map((cell, side) => tie(cell, cells[1 - side], allowedBy(constraint)[side]));
  if (constraint.kind !== "distinct" || cells.length >= grid.width) return [];
  const allows = range(grid.width).map((index) => (2 << grid.width) - 2 - (2 << index));
  return cells.flatMap((cell) => cells.flatMap((other) => (other === cell ? [] : tie(cell, other, allows))));
}

/** The peers of each cell, and the cells of each house, as bits in so many words. */
const bitsFor = remembered(({ peers, cells }: Houses) => {
  const words = Math.ceil(peers.length / 32);
  const [sights, members] = [peers, cells].map((sets) => {
    const bits = new Int32Array(sets.length * words);
    sets.forEach((set, index) => set.forEach((cell) => (bits[index * words + (cell >> 5)] |= 1 << (cell & 31))));
    return bits;
  });
  return { words, sights, members };
});

export function seeingScans(board: SudokuBoard, grid: Grid, all: readonly Tie[]): Scan[] {
  const { houses, digits } = board;
  const { side, peers } = houses;
  const ties = digits.map((): Tie[] => []);
  for (const tie of all) ties[tie.cell].push(tie);

  /** Tells each cell and digits that a case rules out. A digit that a tie forces elsewhere does so from there too. */
  const ruledOut = (
    [cell, digit]: Case,
    holds: (lit: Lit) => boolean,
    tell: (cell: number, gone: number, tie?: Tie) => void,
  ): void => {
    tell(cell, ~(1 << digit));
    for (const peer of peers[cell]) tell(peer, 1 << digit);
    for (const tie of ties[cell]) {
      const allowed = tie.allows[digit - 1];
      if (!holds(tie.guard)) continue;
      tell(tie.other, ~allowed, tie);
      if (allowed === (allowed & -allowed)) for (const peer of peers[tie.other]) tell(peer, allowed, tie);
    }
  };

  const [common, own] = [0, 1].map(() => new Int32Array(digits.length));
  const add = (cell: number, gone: number): void => void (own[cell] |= gone);
  const strike = (candidates: Candidates, cases: Case[], rule: Rule, anchor: number, reasons: () => Lit[]): void => {
    const { knowledge, left } = candidates;
    const holds = (lit: Lit): boolean => knowledge.holds(lit);
    common.set(left);
    for (const each of cases) {
      own.fill(0);
      ruledOut(each, holds, add);
      let any = 0;
      for (let cell = 0; cell < common.length; cell++) any |= common[cell] &= own[cell];
      if (any === 0) return;
    }
    // The guards tell the explanation which ties were in sight.
    const guards = (): Lit[] => cases.flatMap(([cell]) => ties[cell].map(({ guard }) => guard)).filter(holds);
    const facts = knowledge.explaining ? [...reasons(), ...new Set(guards())] : NO_REASONS;
    for (let cell = 0; cell < common.length; cell++) candidates.strike(cell, common[cell], rule, anchor, facts);
  };

  /** The rule or clue that the argument needs, if houses alone do not make it. */
  const through = (text: string, cases: Case[], { lit, from }: Use): string => {
    const [target, digit] = digitOf(board, lit);
    const needed = cases.flatMap((each) => {
      const ways: (Tie | undefined)[] = [];
      ruledOut(
        each,
        (guard) => guard === TRUE || from.includes(guard),
        (cell, gone, tie) => {
          if (cell === target && gone & (1 << digit)) ways.push(tie);
        },
      );
      // A knight's move is a peer too, but no house.
      const isInHouse = houses.of[each[0]].some((house) => houses.of[target].includes(house));
      return isInHouse && ways.includes(undefined) ? [] : (ways.find(Boolean) ?? []);
    });
    return needed.length > 0 ? say("sudoku.since", { text, claim: claimOf(needed[0].statement) }) : text;
  };

  const nameOf = (cell: number): string => grid.squares[cell].name;
  const inHouse: Rule = {
    id: "sees-every-place",
    tier: 1,
    cost: 5,
    fails: (anchor) => say("fails.missing", { who: houses.name(anchor >> 5), label: anchor & 31 }),
    why(anchor, use) {
      const [house, digit] = [anchor >> 5, anchor & 31];
      const places = houses.cells[house].filter((cell) => !use.from.includes(not(digits[cell][digit - 1])));
      const text = say("sudoku.places", { who: houses.name(house), digit, cells: listed(places.map(nameOf)) });
      return through(
        text,
        places.map((cell) => [cell, digit]),
        use,
      );
    },
    at: (anchor) => houses.cells[anchor >> 5].map((cell) => grid.graph.point(cell)),
  };
  const inCell: Rule = {
    id: "sees-every-digit",
    tier: 1,
    cost: 4,
    fails: (cell) => say("fails.no-digit", { cell: nameOf(cell) }),
    why(cell, use) {
      const left = digitsIn(leftAfter(use.from, digits[cell]));
      const text = say("sudoku.digits", { cell: nameOf(cell), digits: listed(left.map(String)) });
      return through(
        text,
        left.map((digit) => [cell, digit]),
        use,
      );
    },
    at: (cell) => [grid.graph.point(cell)],
  };

  const places = new Int32Array(side);
  const { words, sights, members } = bitsFor(houses);
  /** A quick test of the first `places`: where none has a tie, only a cell that sees them all can lose their digit. */
  const mayStrike = (left: Int32Array, house: number, bit: number, count: number): boolean => {
    for (let at = 0; at < count && all.length > 0; at++) if (ties[places[at]].length > 0) return true;
    for (let word = 0; word < words; word++) {
      let seeing = ~members[house * words + word];
      for (let at = 0; at < count; at++) seeing &= sights[places[at] * words + word];
      for (; seeing !== 0; seeing &= seeing - 1) if (left[32 * word + lowest(seeing)] & bit) return true;
    }
    return false;
  };

  const tied = [...ties.keys()].filter((cell) => ties[cell].length > 0).map((cell) => ({ cells: [cell] }));
  return [
    {
      groups: tied,
      examine(index, candidates) {
        const [cell] = tied[index].cells;
        const cases = digitsIn(candidates.left[cell]).map((digit): Case => [cell, digit]);
        if (cases.length > 1 && cases.length <= MOST_DIGITS)
          strike(candidates, cases, inCell, cell, () => candidates.without(cell, ~0));
      },
    },
    {
      groups: houses.list,
      examine(house, candidates) {
        const cells = houses.cells[house];
        const { left } = candidates;
        let once = 0;
        let twice = 0;
        for (let at = 0; at < cells.length; at++) {
          twice |= once & left[cells[at]];
          once |= left[cells[at]];
        }
        for (let rest = twice; rest !== 0; rest &= rest - 1) {
          const digit = lowest(rest);
          const bit = 1 << digit;
          let count = 0;
          for (let at = 0; at < cells.length; at++) if (left[cells[at]] & bit) places[count++] = cells[at];
          if (count > Math.min(MOST_PLACES, side - 1) || !mayStrike(left, house, bit, count)) continue;
          const cases = times(count, (at): Case => [places[at], digit]);
          strike(candidates, cases, inHouse, (house << 5) | digit, () =>
            cells.flatMap((cell) => candidates.without(cell, bit)),
          );
        }
      },
    },
  ];
}
