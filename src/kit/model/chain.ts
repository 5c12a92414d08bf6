// A chain of consecutive numbers in a model: clauses for a search, and a solver's own steps for the deducer.
import type { Point } from "../../board/types.js";
import { FALSE, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule, Tier } from "../../solver/model/vocabulary.js";
import type { Chain } from "../compile/chain.js";
import type { Slot } from "../compile/grid.js";
import { say } from "../words/index.js";
import { ChainReasoner } from "./chain-reasoner.js";
import { chainRules } from "./chain-rules.js";
import type { Literals } from "./writer.js";

/** Whether a variable may have a value. One that it may not gets no literal. */
export type Narrowing = (slot: Slot, value: number) => boolean;

/** Bytes for a cell's two watches on a number, in one tier. */
const WATCHES = 60;

/**
 * Every cell with every number would be 160,000 variables on 400 cells. A number lies within reach of the givens before
 * and after it, which leaves a few thousand.
 */
export function narrowedBy(chain: Chain, givens: readonly (readonly [Slot, number])[]): Narrowing {
  const nodeOf = new Map(chain.slots.map((slot, node) => [slot, node]));
  const held = new Map(givens);
  const places = new Map(givens.map(([slot, value]) => [value, nodeOf.get(slot)!]));
  const [below, above]: (number | undefined)[][] = [[], []];
  for (let value = 1; value <= chain.length; value++) below[value] = places.has(value) ? value : below[value - 1];
  for (let value = chain.length; value > 0; value--) above[value] = places.has(value) ? value : above[value + 1];
  const reaches = (given: number | undefined, node: number, value: number): boolean =>
    given === undefined || chain.allows(chain.distancesFrom(places.get(given)!)[node], Math.abs(value - given));
  return (slot, value) => {
    const node = nodeOf.get(slot)!;
    return (
      (held.get(slot) ?? value) === value && reaches(below[value], node, value) && reaches(above[value], node, value)
    );
  };
}

/** No cell has two numbers, which is stated with the variables. */
export function stateChain(model: Model, chain: Chain, literals: Literals): void {
  const { slots, near, length } = chain;
  const table = slots.map(({ id }) => literals[id]);
  const placesOf = (number: number): Lit[] => table.map((lits) => lits[number]);
  const once: Rule = {
    id: "no-repeat",
    tier: 0,
    cost: 0,
    fails: (number) => say("fails.chain.twice", { n: number + 1 }),
  };
  for (let number = 0; number < length; number++) model.under(once, number).atMost(1, placesOf(number));

  const onlyNumber: Rule = {
    id: "only-number",
    tier: 1,
    cost: 4,
    fails: (node) => say("fails.chain.cell", { cell: slots[node].name }),
    why: () => say("why.chain.cell"),
    at: (node): Point[] => [[...slots[node].at]],
  };
  table.forEach((lits, node) => model.under(onlyNumber, node).anyOf(lits));
  if (model.reader === "deducer") {
    model.reserve(3 * WATCHES * length * length);
    const [lits, rules] = [Int32Array.from(table.flat()), chainRules(chain)];
    const watches = Int32Array.from([...lits, ...lits.map(not)]);
    for (const tier of [0, 1, 2] as Tier[])
      model.technique({
        tier,
        inWhatIfs: true,
        start: (knowledge) => new ChainReasoner(chain, watches, rules, tier, knowledge),
      });
    return;
  }

  model.under(once);
  for (let number = 0; number < length; number++) model.anyOf(placesOf(number));
  table.forEach((lits, node) => {
    model.deadline?.check();
    lits.forEach((lit, number) => {
      for (const next of lit === FALSE ? [] : [number - 1, number + 1])
        if (next >= 0 && next < length) model.anyOf([not(lit), ...near[node].map((other) => table[other][next])]);
    });
  });
}
