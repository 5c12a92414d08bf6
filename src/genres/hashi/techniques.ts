import type { GenreModel } from "../../genre/model.js";
import { cellWords } from "../../rules/cell-clues.js";
import { not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { isolation } from "./isolation.js";
import type { HashiClues, HashiSolution } from "./puzzle.js";
import { rules, type HashiParts } from "./rules.js";

export function techniques(model: Model, _: unknown, parts: HashiParts): void {
  const { spans, numbers, first, second, named } = parts;
  const { at } = cellWords(spans.board);
  const atLeastOne: Rule = {
    id: "at-least-one",
    tier: 0,
    cost: 1.5,
    fails: (island) => `the other ways from ${named(island)} could not take all its bridges`,
    why: (island, { lit }) =>
      first.includes(lit)
        ? `the other ways from ${named(island)} cannot take all its bridges`
        : `${named(island)} needs every bridge that it can still have`,
    at,
  };
  const noDouble: Rule = {
    id: "island-count",
    tier: 0,
    fails: (island) => `${named(island)} would have too many bridges`,
    why: (island) => `${named(island)} has no more bridges to give`,
    at,
  };
  const pair: Rule = {
    id: "isolated-pair",
    tier: 0,
    cost: 2,
    fails: (span) => `${spans.ends[span].map(named).join(" and ")} would be full, and cut off from the rest`,
    at: (span) => spans.ends[span].flatMap(at),
  };

  // A count alone does not see that a span's two bridges stand and fall together.
  for (const island of spans.islands) {
    for (const span of spans.at[island]) {
      const others: Lit[] = [];
      for (const other of spans.at[island]) if (other !== span) others.push(first[other], second[other]);
      model.under(atLeastOne, island).when(not(first[span])).atLeast(numbers[island], others);
      model
        .under(noDouble, island)
        .when(second[span])
        .atMost(numbers[island] - 2, others);
    }
  }
  spans.ends.forEach(([from, to], span) => {
    if (spans.islands.length > 2 && numbers[from] === numbers[to] && numbers[from] <= 2)
      model.under(pair, span).clause(not([first, second][numbers[from] - 1][span]));
  });
  isolation(model, parts);
}

export const model: GenreModel<HashiClues, HashiSolution, HashiParts> = {
  rules,
  techniques,
  lookahead: { medium: null, hard: { rounds: 4, tier: 1 } },
};
