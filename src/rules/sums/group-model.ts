// Groups of cells without repeats, most of them with a sum: their rules, and the techniques that look at one at a time.

import type { Board } from "../../board/board.js";
import type { Place } from "../../board/types.js";
import { isPositive } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule, Tier, Use } from "../../solver/model/vocabulary.js";
import { listed } from "../../util/text.js";
import type { DigitVariables, Scan } from "./candidates.js";
import { stateDistinctSum } from "./clauses.js";
import {
  inFittingCombination,
  inSomeCombination,
  inSomePermutation,
  placedIn,
  requiredDigit,
  withPartner,
} from "./combinations.js";
import { combinationWords, MOST_LISTED, outlookOf, type Outlook } from "./outlook.js";
import { lastCell, withinBounds, type Sieve } from "./sieves.js";
import { sifting } from "./sifting.js";
import { combinationsOf, digitsIn, distinctSum, type DistinctSum, type Group } from "./sum.js";

export interface NamedSum extends DistinctSum {
  group: Group;
}

export function sumsOf(groups: readonly Group[], largest: number): NamedSum[] {
  const sums: NamedSum[] = [];
  for (const group of groups) {
    const { cells, sum: total } = group;
    if (total !== null) sums.push({ cells, total, combinations: combinationsOf(cells.length, total, largest), group });
  }
  return sums;
}

/** Only a complete search gets the sums as clauses. The deducer's are the first of the `GroupTechniques`. */
export function stateGroups(model: Model, board: Board, digits: DigitVariables, groups: readonly Group[]): void {
  const noRepeat: Rule = {
    id: "no-repeat",
    tier: 0,
    cost: 0,
    fails: (anchor) => `${groups[anchor >> 4].name()} would hold two ${(anchor & 15) + 1}s`,
    at: (anchor) => groups[anchor >> 4].cells.map((cell) => board.point(cell)),
  };
  groups.forEach(({ cells, sum }, index) => {
    const largest = digits[cells[0]].length;
    model.under(noRepeat, index << 4);
    // A solver would take long to find this by itself.
    if (cells.length > largest) return void model.anyOf([]);
    if (sum !== null && model.reader === "sat")
      return stateDistinctSum(model, digits, distinctSum(cells, sum, largest));
    const places = cells.slice();
    for (let digit = 0; digit < largest && cells.length > 1; digit++) {
      for (let at = 0; at < cells.length; at++) places[at] = digits[cells[at]][digit];
      model.under(noRepeat, (index << 4) + digit).atMost(1, places);
    }
  });
}

/** The named arguments about one sum, by tier and cheapest first. */
export class GroupTechniques {
  constructor(
    private readonly board: Board,
    private readonly digits: DigitVariables,
    readonly sums: readonly NamedSum[],
  ) {}

  easy(): Scan[] {
    const { sums } = this;
    return [
      this.scan("last-cell", 0, 1, lastCell, "would not add up", () => "needs just this to add up"),
      this.byCombination(
        "sole-combination",
        1.5,
        sums.filter(({ combinations }) => combinations.length === 1),
      ),
      this.byCombination(
        "combinations",
        2.5,
        sums.filter(({ combinations }) => combinations.length !== 1),
      ),
      this.scan(
        "partner-digit",
        0,
        3,
        withPartner,
        "would need a digit that its other open cell cannot take",
        ({ rest }) => `needs ${rest} from its two open cells, so each digit there needs its partner in the other`,
      ),
    ];
  }

  medium(): Scan[] {
    return [
      this.scan(
        "sum-limits",
        1,
        4,
        withinBounds,
        "could not add up, even with the least or the most that its other cells can take",
        ({ least, most }) =>
          `gets ${least === most ? least : `at least ${least} and at most ${most}`} from its other cells`,
      ),
      this.scan(
        "combination-elimination",
        1,
        5,
        inFittingCombination,
        "would need a combination that its cells can no longer take",
        ({ combinations }) => `can now only be ${combinations}`,
      ),
      this.scan(
        "required-digit",
        1,
        5,
        requiredDigit,
        "would have no place for a digit that all its remaining combinations have",
        ({ combinations }) => `can only be ${combinations}, and has no other place for this digit`,
      ),
    ];
  }

  hard(): Scan[] {
    return [
      this.scan(
        "permutations",
        2,
        8,
        inSomePermutation,
        "could not arrange any of its combinations in what its cells have left",
        ({ beside }) =>
          beside
            ? `would then need ${beside} from its other cells, which they cannot take`
            : "leaves its other cells no way to add up with any other digit here",
      ),
    ];
  }

  /** `failure` and `reason` follow the sum's name. */
  scan(
    id: string,
    tier: Tier,
    cost: number,
    sieve: Sieve<DistinctSum>,
    failure: string,
    reason: (outlook: Outlook) => string,
  ): Scan {
    const { sums } = this;
    return sifting(sums, sieve, {
      id,
      tier,
      cost,
      fails: (index) => `${sums[index].group.name()} ${failure}`,
      why: (index, use) =>
        use.since(`${sums[index].group.name()} ${reason(outlookOf(sums[index], this.digits, use))}`, "and"),
      at: (index) => this.placesOf(sums[index]),
    });
  }

  placesOf({ cells }: { cells: readonly number[] }): Place[] {
    return cells.map((cell) => this.board.point(cell));
  }

  /** The anchor holds the digits placed so far, so that the combinations which remain can be told. */
  private byCombination(id: string, cost: number, sums: readonly NamedSum[]): Scan {
    const read = (anchor: number): { name: string; open: number[]; placed: number } => {
      const { group, combinations } = sums[anchor >> 10];
      const placed = anchor & 1023;
      const having = placed === 0 ? "" : `, with its ${listed(digitsIn(placed).map(String), "and")},`;
      return { name: group.name() + having, open: combinations.filter((digits) => (placed & ~digits) === 0), placed };
    };
    const fails = (anchor: number): string => {
      const { name, open } = read(anchor);
      return open.length > 0 && open.length <= MOST_LISTED
        ? `${name} could not be ${combinationWords(open)}, as it must`
        : `${name} could not be made of different digits`;
    };
    const why = (anchor: number, { lit, since }: Use): string => {
      const { name, open, placed } = read(anchor);
      const usable = digitsIn(open.reduce((all, digits) => all | digits, 0) & ~placed).map(String);
      const text =
        open.length <= MOST_LISTED
          ? `${name} can only be ${combinationWords(open)}`
          : `${name} adds up only with digits from ${listed(usable, "and")}`;
      return isPositive(lit) ? since(text, "and") : text;
    };
    const rule: Rule = {
      id,
      tier: 0,
      cost,
      fails,
      why,
      at: (anchor) => this.placesOf(sums[anchor >> 10]),
    };
    return sifting(
      sums,
      inSomeCombination,
      rule,
      (index, left) => (index << 10) | Math.max(placedIn(left, sums[index]), 0),
    );
  }
}
