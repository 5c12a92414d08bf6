// Sums in sudoku: clauses for a search, and for the deducer their limits and then the ways to fill them.
import { stateDistinctSum } from "../../../rules/sums/clauses.js";
import { countOpen, hasFilling, inSomeFilling } from "../../../rules/sums/sieves.js";
import { distinctSum, isSingle, type Equation } from "../../../rules/sums/sum.js";
import { isPositive } from "../../../solver/literal.js";
import type { Use } from "../../../solver/model/vocabulary.js";
import { remembered } from "../../../util/arrays.js";
import { listed } from "../../../util/text.js";
import { claimOf, type Statement, type StatementOf } from "../../compile/statements.js";
import type { Constraint } from "../../constraints/data.js";
import { sum } from "../../constraints/sequences.js";
import { say } from "../../words/index.js";
import type { Stated, Step, Writer } from "../writer.js";
import { cellsOf, coversClue, digitOf, leftAfter, sightOf, type Sees, type SudokuBoard } from "./board.js";
import { equationOf, lessHouses, Limits } from "./equation.js";
import { watchPointing } from "./pointing.js";
import { watchSift, type Sift } from "./sifter.js";

/** The tables of combinations go up to this digit. */
const LARGEST_IN_CAGES = 9;
/** How many open cells a level tries the fillings of. */
const [FEW_OPEN, MANY_OPEN] = [3, 5];
/** Nobody keeps the limits of more cells in mind, if houses can take most of them off. */
const LONGEST = 24;

/** A statement's sum on one board. */
export interface Adding {
  board: SudokuBoard;
  equation: Equation;
  sees: Sees;
  limits: Limits;
  /** Set if its digits all differ and are all added, as in a cage. */
  isCage: boolean;
  /** The houses that were taken off it. */
  houses: number[];
  /** The same with those houses taken off, if any can be. */
  shorter?: Adding;
  /** As the kit's own constraint, for a search. */
  constraint?: Constraint<"sequence">;
}

function adding(board: SudokuBoard, equation: Equation, sees: Sees, houses: number[] = []): Adding {
  const { cells, signs } = equation;
  const isCage =
    board.houses.side <= LARGEST_IN_CAGES &&
    cells.length > 0 &&
    cells.every((cell, at) => signs[at] === 1 && cells.every((other, index) => index <= at || sees(cell, other)));
  return { board, equation, sees, limits: new Limits(equation, sees), isCage, houses };
}

const known = remembered<SudokuBoard, WeakMap<Constraint, Adding>>(() => new WeakMap());

/** Undefined for a statement that is no exact sum of digits. */
export function addingOf(board: SudokuBoard, stated: Stated): Adding | undefined {
  const { constraint } = stated.statement;
  if (constraint.kind !== "sequence" || !constraint.linear) return undefined;
  const [own, cells] = [known(board), cellsOf(constraint.on)];
  if (cells && !own.has(constraint)) {
    const whole = adding(board, equationOf(cells, constraint.linear), sightOf(board, stated));
    const [rest, houses] = whole.isCage ? [whole.equation, []] : lessHouses(whole.equation, board.houses);
    own.set(constraint, { ...whole, shorter: houses.length > 0 ? adding(board, rest, whole.sees, houses) : undefined });
  }
  return own.get(constraint);
}

/** Whether killer sudoku's techniques take it over. */
export function isNamedCage({ isCage }: Adding, stated: Stated): boolean {
  return isCage && coversClue(stated) && stated.statement.source.tier === undefined;
}

/** Such as "r1c1 + 2×r1c2", of the cells of one sign. */
function termsOf({ grid }: Statement, { cells, signs }: Equation, sign: number, skip = -1): string {
  const term = (weight: number, cell: number): string => `${weight > 1 ? `${weight}×` : ""}${grid.squares[cell].name}`;
  return cells
    .flatMap((cell, at) => (at !== skip && sign * signs[at] > 0 ? term(sign * signs[at], cell) : []))
    .join(" + ");
}

function claimFor(statement: Statement, { board, equation, houses }: Adding): string {
  const claim = claimOf(statement);
  if (houses.length === 0) return claim;
  const { side, name } = board.houses;
  const [plus, minus] = [1, -1].map((sign) => termsOf(statement, equation, sign));
  const { total } = equation;
  const parts = {
    claim,
    who: houses.length > 3 ? say("sudoku.houses", { n: houses.length }) : listed(houses.map(name), "and"),
    n: (side * (side + 1)) / 2,
    one: [plus, ...(total < 0 ? [-total] : [])].join(" + "),
    other: [...(minus ? [minus] : []), ...(total > 0 || !minus ? [total] : [])].join(" + "),
  };
  return say(houses.length > 1 ? "sudoku.less-houses" : "sudoku.less-house", parts);
}

/** The limits of the other cells that a digit at one place does not fit, in words. None if it fits them. */
function limitsAgainst(
  statement: Statement,
  { equation, limits }: Adding,
  left: Int32Array,
  at: number,
  digit: number,
  taken = 0,
): string[] {
  const { signs, total } = equation;
  return [true, false].flatMap((isHigh) => {
    const [plus, minus] = [limits.side(left, 1, !isHigh, at, taken), limits.side(left, -1, isHigh, at, taken)];
    const excess = signs[at] * digit + plus - minus - total;
    return ((isHigh ? excess > 0 : excess < 0) ? [1, -1] : []).flatMap((sign) => {
      const terms = termsOf(statement, equation, sign, at);
      const isFixed = signs.every((each, index) => index === at || sign * each < 0 || isSingle(left[index]));
      const phrase = isFixed ? "sudoku.is" : isHigh === sign > 0 ? "sudoku.least" : "sudoku.most";
      return terms === "" ? [] : say(phrase, { terms, n: sign > 0 ? plus : minus });
    });
  });
}

function byLimits(statement: Statement, own: Adding, { lit, from, since }: Use): string {
  const { board, equation } = own;
  const claim = claimFor(statement, own);
  const [cell, digit] = digitOf(board, lit);
  const at = equation.cells.indexOf(cell);
  const left = Int32Array.from(equation.cells, (each) => leftAfter(from, board.digits[each]));
  if (left.every((digits, index) => index === at || isSingle(digits))) return since(claim, "and");
  // A digit is forced where the next lower and the next higher are both too far.
  const refuted = isPositive(lit) ? [digit - 1, digit + 1].filter((each) => board.digits[cell][each - 1]) : [digit];
  for (const isBeside of isPositive(lit) ? [false] : [false, true]) {
    const all = refuted.map((each) => limitsAgainst(statement, own, left, at, each, isBeside ? 1 << each : 0));
    const limits = listed([...new Set(all.flat())], "and");
    if (all.every(({ length }) => length > 0))
      return say(isBeside ? "sudoku.limits.beside" : "sudoku.limits", { claim, limits });
  }
  return byFillings(statement, own, { lit, since });
}

function byFillings(statement: Statement, own: Adding, { lit, since }: Pick<Use, "lit" | "since">): string {
  return since(
    say(isPositive(lit) ? "sudoku.only-fit" : "sudoku.no-filling", { claim: claimFor(statement, own) }),
    "and",
  );
}

/** A sum that holds only in some case has to say which cells it is about. */
function fails(
  { grid, constraint, source, isConditional }: Statement,
  { equation, houses }: Adding,
): string | undefined {
  const isPlain = isConditional && houses.length === 0 && equation.signs.every((sign) => sign === 1);
  if (!isPlain || !source.clue) return undefined;
  return say("sudoku.fails.total", { cells: grid.nameOf(constraint.on), n: equation.total, who: source.clue.name });
}

const BY_ENTRIES: Step<Adding> = { tier: 0, cost: 2, fails, why: byLimits };
const BY_LIMITS: Step<Adding> = { tier: 1, cost: 3.5, fails, why: byLimits };
const BY_FEW: Step<Adding> = { tier: 1, cost: 5, fails, why: byFillings };
const BY_MANY: Step<Adding> = { tier: 2, cost: 8, fails, why: byFillings };
const LESS_HOUSES: Step<Adding> = { id: "rule-of-45", tier: 1, cost: 6.5, why: byLimits };
const LESS_HOUSES_MANY: Step<Adding> = { id: "rule-of-45-cases", tier: 2, cost: 10, why: byFillings };

/** With more cells open it finds nothing, or else what their limits show. */
function fillings({ equation, sees, limits }: Adding, mostOpen: number, orLimits = false): Sift {
  const sieve = inSomeFilling(sees, mostOpen);
  return (left) => (countOpen(left, equation) <= mostOpen ? sieve(left, equation) : !orLimits || limits.sift(left));
}

function reasonAbout(writer: Writer, stated: Stated, whole: Adding): void {
  const watch = (step: Step<Adding>, own: Adding, sift: Sift): void =>
    watchSift(writer, stated, { step, detail: own, cells: own.equation.cells, candidates: step !== BY_ENTRIES }, sift);
  const { shorter, equation, limits } = whole;
  if (stated.statement.source.tier !== undefined) return watch(BY_LIMITS, whole, fillings(whole, 2, true));
  if (shorter) {
    watch(LESS_HOUSES, shorter, fillings(shorter, FEW_OPEN, true));
    if (shorter.equation.cells.length > FEW_OPEN) watch(LESS_HOUSES_MANY, shorter, fillings(shorter, MANY_OPEN));
    if (equation.cells.length > LONGEST) return;
  }
  watch(BY_ENTRIES, whole, limits.sift);
  watch(BY_LIMITS, whole, limits.sift);
  watch(BY_FEW, whole, fillings(whole, FEW_OPEN));
  if (equation.cells.length > FEW_OPEN) watch(BY_MANY, whole, fillings(whole, MANY_OPEN));
  const canBeFilled = hasFilling(whole.sees);
  watchPointing(
    writer,
    stated,
    2,
    equation.cells,
    (left) => countOpen(left, equation) > MANY_OPEN || canBeFilled(left, equation),
  );
}

export const SEARCH: Step = { tier: 0, cost: 1 };

type Sequence = Stated<StatementOf<"sequence">>;

/** States a sequence that is an exact sum of digits. What it gives back is still to be stated, as any other is. */
export function stateSum(writer: Writer, board: SudokuBoard, stated: Sequence): Sequence | undefined {
  const whole = addingOf(board, stated);
  if (!whole) return stated;
  if (writer.model.reader === "deducer")
    return isNamedCage(whole, stated) ? undefined : void reasonAbout(writer, stated, whole);
  const own = whole.shorter ?? whole;
  const { equation, isCage } = own;
  const { cells, signs, total } = equation;
  if (isCage) {
    const model = writer.under(SEARCH, stated, undefined);
    return void stateDistinctSum(model, board.digits, distinctSum(cells, total, board.houses.side));
  }
  // Heavy cells come first, and those that are taken away, so that few partial sums stay possible.
  const order = [...cells.keys()].sort((a, b) => Math.abs(signs[b]) - Math.abs(signs[a]) || signs[a] - signs[b]);
  const digits = stated.statement.grid.layer("digit");
  const [on, weights] = [order.map((at) => digits[cells[at]]), order.map((at) => signs[at])];
  const constraint = (own.constraint ??= sum(on, total, { weights }) as Constraint<"sequence">);
  return { ...stated, statement: { ...stated.statement, constraint } };
}
