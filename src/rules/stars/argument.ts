// Stars: every row, column and region holds so many, and none touch. This is what its techniques share.
import type { Board } from "../../board/board.js";
import { isPositive, not, type Lit } from "../../solver/literal.js";
import { NO_REASONS, type Knowledge, type Rule } from "../../solver/model/vocabulary.js";
import { pairAnchor } from "../cell-clues.js";

/** A board without its regions. */
export interface Sky {
  board: Board;
  /** How many stars each row, column and region holds. */
  quota: number;
  /** By cell. */
  stars: readonly Lit[];
  words: StarWords;
}

export interface StarParts extends Sky {
  /** Each in reading order. */
  regions: readonly (readonly number[])[];
}

/** A genre's own words for the arguments. */
export interface StarWords {
  /** Some rows (axis 0) or columns, each counted from 0. */
  lines(axis: number, lines: readonly number[]): string;
  regions(regions: StarParts["regions"]): string;
  /** The missing stars of `own`, which are `count` units, fit only in `other`, and fill it. */
  confined(own: string, other: string, count: number): Told;
  /** Some lines need every star that `count` regions have left. */
  drained(lines: string, regions: string, count: number): Told;
  crowded(unit: string, need: number): Told;
}

/** A rule before its words are known. They name sets of regions and lines, which no one anchor could hold. */
export type Technique = Pick<Rule, "id" | "name" | "tier" | "cost">;

export interface Told {
  /** Completes "otherwise …". */
  fails: string;
  /** The same argument told forwards, which may differ for a star and for a gap. */
  why: string | ((isStar: boolean) => string);
}

/** One use of a technique. */
export interface Argument {
  /** Its words, which rating never asks for. */
  tell(): Told;
  /** The cells to highlight. */
  shown: readonly number[];
  /** It rests on the stars that are known among these cells, */
  stars?: readonly number[];
  /** and on those of these that are known to have none. */
  gaps: readonly number[];
}

/** Looks over the whole board once, and returns whether it found anything. */
export type Scan = (knowledge: Knowledge) => boolean;

const UNTOLD: Rule = { id: "untold", tier: 0, fails: () => "" };

/** States what was found, and returns whether there was anything. The argument is made only if someone will read it. */
export function conclude(
  knowledge: Knowledge,
  sky: Sky,
  found: readonly Lit[],
  technique: Technique,
  argue: () => Argument,
): boolean {
  if (found.length === 0) return false;
  if (!knowledge.explaining) {
    for (let at = 0; at < found.length; at++) knowledge.imply(found[at], UNTOLD, 0, NO_REASONS);
    return true;
  }
  const { board, stars: lits } = sky;
  const { tell, shown, stars = [], gaps } = argue();
  const { id, name, tier, cost } = technique;
  const rule: Rule = {
    id,
    name,
    tier,
    cost,
    fails: () => tell().fails,
    why(_, { lit }) {
      const { why } = tell();
      return typeof why === "string" ? why : why(isPositive(lit));
    },
    at: () => shown.map((cell) => board.point(cell)),
  };
  const anchor = pairAnchor(board, shown[0] ?? 0, shown.at(-1) ?? 0);
  const reasons: Lit[] = [];
  for (const cell of stars) if (knowledge.holds(lits[cell])) reasons.push(lits[cell]);
  for (const cell of gaps) if (knowledge.holds(not(lits[cell]))) reasons.push(not(lits[cell]));
  for (const lit of found) knowledge.imply(lit, rule, anchor, reasons);
  return true;
}

/** That none of the cells which are still open has a star. */
export function emptied(knowledge: Knowledge, { stars }: Sky, cells: readonly number[]): Lit[] {
  const open = cells.filter((cell) => !knowledge.holds(stars[cell]) && !knowledge.holds(not(stars[cell])));
  return open.map((cell) => not(stars[cell]));
}
