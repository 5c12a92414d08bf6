// A still life in a model, with the digits that count in it.
import type { Board } from "../../board/board.js";
import { being, isPositive, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { range } from "../../util/arrays.js";
import { listed } from "../../util/text.js";
import { cellWords } from "../cell-clues.js";
import { digitsFor, isStable, type Counter } from "./counts.js";
import { lifeStep } from "./model.js";

/** A counter at one cell, in force if `guard` is true. */
export interface Count {
  counter: Counter;
  cell: number;
  guard: Lit;
}

export function stillLife(model: Model, board: Board, shaded: Lit[]): void {
  const { name, at } = cellWords(board);
  const survives: Rule = {
    id: "still-life",
    tier: 0,
    cost: 1.5,
    fails: (cell, side) => `${name(cell)} would be shaded with too ${side} shaded cells around it`,
    why: (cell, { since }) => since(`if ${name(cell)} is shaded, it needs 2 or 3 shaded cells around it`, "and"),
    at,
  };
  const unborn: Rule = {
    ...survives,
    fails: (cell) => `${name(cell)} would be unshaded with 3 shaded cells around it`,
    why: (cell, { since }) =>
      since(`if ${name(cell)} is unshaded, it must not have exactly 3 shaded cells around it`, "and"),
  };
  const either: Rule = {
    ...survives,
    fails: (cell) => `${name(cell)} would change its state in a step of Life`,
    why: (cell, { since }) =>
      since(
        `${name(cell)} needs 2 or 3 shaded cells around it if it is shaded, and anything but 3 if it is not`,
        "and",
      ),
  };
  for (const cell of board.cells) {
    lifeStep(model, board, shaded, cell, { ifAlive: true, ifDead: false }, (state) =>
      model.under(state === null ? either : state ? survives : unborn, cell),
    );
  }
}

export function counterName(counter: Counter, cellName: string): string {
  return counter === "palindrome" ? `the palindrome cell ${cellName}` : `the ${counter} at ${cellName}`;
}

/** A counting cell's state, and how many around it are shaded. */
interface Case {
  lit: Lit;
  state: boolean;
  count: number;
  right: Lit[];
}

const COUNTED = {
  circle: "counts itself and the cells around it that are like it",
  square: "counts the cells around it that are unlike it",
  palindrome: "counts as a circle or as a square would",
};

/** `cases` has each counting cell's, by the time that anyone asks for words. */
function rulesFor(counter: Counter, board: Board, cases: Case[][]): { digit: Rule; around: Rule } {
  const { name, at } = cellWords(board);
  const digit: Rule = {
    id: `${counter}-count`,
    tier: 0,
    cost: counter === "palindrome" ? 3 : 2,
    fails: (cell) => `${counterName(counter, name(cell))} could not show the right count`,
    why(cell, { lit, from, since }) {
      const start = `${counterName(counter, name(cell))} ${COUNTED[counter]}`;
      const own = cases[cell];
      const chosen = own.find((each) => from.includes(each.lit));
      if (chosen) return since(`${start}, so it is ${caseWords([chosen])}`, "and");
      const lost = own.filter((each) => from.includes(not(each.lit)));
      if (lost.length === 0 && !isPositive(lit))
        return `${start}, and no stable shading of ${board.around[cell].length} cells around it gives such a count`;
      return since(`${start}; otherwise it would be ${caseWords(lost)}, which is ruled out`, "and");
    },
    at,
  };
  const around: Rule = {
    ...digit,
    fails: (cell, side) => `${counterName(counter, name(cell))} would have too ${side} shaded cells around it`,
  };
  return { digit, around };
}

/** "shaded with 2 or 3 shaded around it" */
function caseWords(cases: readonly Case[]): string {
  const states = [true, false].flatMap((shaded) => {
    const counts = cases.filter(({ state }) => state === shaded).map(({ count }) => `${count}`);
    return counts.length > 0 ? `${shaded ? "shaded" : "unshaded"} with ${listed(counts)}` : [];
  });
  return `${states.join(", or ")} shaded around it`;
}

/** Ties digits to counts. A counting cell is in one of a few cases: its state, and how many around it are shaded. */
export function stateCounts(model: Model, board: Board, counts: Count[], digits: Lit[][], shaded: Lit[]): void {
  const casesOf: Record<Counter, Case[][]> = { circle: [], square: [], palindrome: [] };
  const rules = {
    circle: rulesFor("circle", board, casesOf.circle),
    square: rulesFor("square", board, casesOf.square),
    palindrome: rulesFor("palindrome", board, casesOf.palindrome),
  };
  for (const { counter, cell, guard } of counts) {
    const around = board.around[cell].map((other) => shaded[other]);
    const cases: Case[] = [];
    for (const state of [true, false]) {
      for (const count of range(around.length + 1)) {
        const right = digitsFor(counter, board, around.length, state, count).map((digit) => digits[cell][digit - 1]);
        if (right.length === 0 || !isStable(state, count)) continue;
        // Only the guarded clauses below can make a case true, so what it implies needs no guard.
        const lit = model.variable();
        model.under(rules[counter].around, cell).when(lit).exactly(count, around);
        model.under(rules[counter].digit, cell).implies(lit, being(shaded[cell], state));
        model.clause(not(lit), ...right);
        cases.push({ lit, state, count, right });
      }
    }
    (casesOf[counter][cell] ??= []).push(...cases);
    const needs = (fact: Lit, fitting: Case[]): Model => model.anyOf([not(fact), ...fitting.map(({ lit }) => lit)]);
    model.under(rules[counter].digit, cell).when(guard);
    model.anyOf(cases.map(({ lit }) => lit));
    for (const digit of digits[cell])
      needs(
        digit,
        cases.filter(({ right }) => right.includes(digit)),
      );
    for (const value of [true, false])
      needs(
        being(shaded[cell], value),
        cases.filter(({ state }) => state === value),
      );
  }
}
