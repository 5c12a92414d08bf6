import { range } from "../../grid/arrays.js";
import type { Board } from "../../grid/board.js";
import { FALSE, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model.js";
import type { Knowledge, Propagator, Rule } from "../../solver/vocabulary.js";
import { housesOf } from "../sudoku/houses.js";
import { arrowWords, sumRule, type Arrow } from "./sums.js";

/** Longer arrows have too many ways to be filled for anyone to go through. */
const LONGEST_TO_LIST = 7;

/** From the digits left in each cell of an arrow (bit `d` stands for `d`), finds those that may stay. */
type Sieve = (left: Int32Array, cells: number[], staying: Int32Array) => void;

function lowest(digits: number): number {
  return 31 - Math.clz32(digits & -digits);
}

function highest(digits: number): number {
  return 31 - Math.clz32(digits);
}

function isEnd(at: number, length: number): boolean {
  return at === 0 || at === length - 1;
}

/** Counting the ends as negative, an arrow adds up to 0. This is its least total from a position on. */
function least(left: Int32Array, from: number): number {
  let total = 0;
  for (let at = from; at < left.length; at++) total += isEnd(at, left.length) ? -highest(left[at]) : lowest(left[at]);
  return total;
}

function greatest(left: Int32Array, from: number): number {
  let total = 0;
  for (let at = from; at < left.length; at++) total += isEnd(at, left.length) ? -lowest(left[at]) : highest(left[at]);
  return total;
}

const withinBounds: Sieve = (left, _, staying) => {
  const mayRise = -least(left, 0);
  const mayFall = greatest(left, 0);
  for (let at = 0; at < left.length; at++) {
    const end = isEnd(at, left.length);
    const top = Math.min(9, lowest(left[at]) + (end ? mayFall : mayRise));
    const bottom = Math.max(1, highest(left[at]) - (end ? mayRise : mayFall));
    staying[at] = top < bottom ? 0 : left[at] & ((2 << top) - (1 << bottom));
  }
};

function inSomeFilling(board: Board): Sieve {
  const { peers } = housesOf(board);
  return (left, cells, staying) => {
    if (cells.length > LONGEST_TO_LIST) return staying.set(left);
    const seen = cells.map((cell, at) => range(at).filter((earlier) => peers[cell].includes(cells[earlier])));
    const choices = left.slice();
    const filling = left.slice();
    const fill = (at: number, total: number): boolean => {
      if (total + least(choices, at) > 0 || total + greatest(choices, at) < 0) return false;
      if (at === cells.length) return true;
      let free = choices[at];
      for (const earlier of seen[at]) free &= ~filling[earlier];
      for (; free !== 0; free &= free - 1) {
        filling[at] = free & -free;
        if (fill(at + 1, total + (isEnd(at, cells.length) ? -lowest(free) : lowest(free)))) return true;
      }
      return false;
    };
    staying.fill(0);
    for (let at = 0; at < cells.length; at++) {
      for (let untried = left[at] & ~staying[at]; untried !== 0; untried &= untried - 1) {
        choices[at] = untried & -untried;
        if (fill(0, 0)) filling.forEach((digit, other) => (staying[other] |= digit));
      }
      choices[at] = left[at];
    }
  };
}

function sifter(knowledge: Knowledge, arrows: Arrow[], digits: Lit[][], sieve: Sieve, rule: Rule): Propagator {
  const side = digits[0].length;
  const states = arrows.map(({ cells }) => ({
    left: new Int32Array(cells.length).fill((2 << side) - 2),
    staying: new Int32Array(cells.length),
    changed: false,
  }));
  const watches = arrows.flatMap(({ cells, guard }, arrow) => [
    { lit: guard, arrow, at: 0, bit: 0 },
    ...cells.flatMap((cell, at) => digits[cell].map((lit, digit) => ({ lit: not(lit), arrow, at, bit: 2 << digit }))),
  ]);
  const toggle = (index: number): void => {
    const { arrow, at, bit } = watches[index];
    states[arrow].left[at] ^= bit;
  };
  const sift = (arrow: number): void => {
    const { cells, guard } = arrows[arrow];
    const { left, staying } = states[arrow];
    if (!knowledge.holds(guard) || left.includes(0)) return;
    sieve(left, cells, staying);
    const reasons = knowledge.explaining
      ? watches.filter((watch) => watch.arrow === arrow && knowledge.holds(watch.lit)).map(({ lit }) => lit)
      : [];
    if (staying.includes(0)) return knowledge.imply(FALSE, rule, arrow, reasons);
    for (let at = 0; at < cells.length; at++) {
      for (let gone = left[at] & ~staying[at]; gone !== 0; gone &= gone - 1)
        knowledge.imply(not(digits[cells[at]][lowest(gone) - 1]), rule, arrow, reasons);
    }
  };
  return {
    watches: watches.map(({ lit }) => lit),
    notice(index) {
      toggle(index);
      states[watches[index].arrow].changed = true;
    },
    forget: toggle,
    settle() {
      for (let arrow = 0; arrow < arrows.length; arrow++) {
        if (states[arrow].changed) sift(arrow);
        states[arrow].changed = false;
      }
    },
  };
}

/** The sums as a person uses them: by their least and greatest totals, then by listing the ways to fill a line. */
export function reasonAboutSums(model: Model, board: Board, arrows: Arrow[], digits: Lit[][]): void {
  const listing: Rule = {
    id: "arrow-combinations",
    tier: 1,
    cost: 5,
    ...arrowWords(board, arrows, "could not be filled in any way that adds up"),
  };
  const add = (rule: Rule, sieve: Sieve, inWhatIfs: boolean): void =>
    model.technique({
      tier: rule.tier,
      inWhatIfs,
      start: (knowledge) => sifter(knowledge, arrows, digits, sieve, rule),
    });
  add(sumRule(board, arrows), withinBounds, true);
  add(listing, inSomeFilling(board), false);
}
