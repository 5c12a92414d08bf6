// The names, costs and sentences of the steps that find a chain's numbers. Numbers count from 0 here.
import type { Point } from "../../board/types.js";
import { isPositive } from "../../solver/literal.js";
import type { Rule, Use } from "../../solver/model/vocabulary.js";
import type { Chain } from "../compile/chain.js";
import { say, type Parts } from "../words/index.js";

export type ChainRules = Record<
  "tooFar" | "onlyWay" | "distance" | "enclosed" | "deadEnd" | "wayOut" | "corner" | "detour" | "pair" | "lonelyCell",
  Rule
>;

/** An anchor that holds a number and two others, which may be `NONE`. */
export function packed({ length }: Chain, number: number, below: number, above: number): number {
  return (number * (length + 1) + below + 1) * (length + 1) + above + 1;
}

export function chainRules({ length, slots }: Chain): ChainRules {
  /** As they are printed, with 0 for none. */
  const unpacked = (anchor: number): { n: number; a: number; b: number } => ({
    n: Math.floor(anchor / (length + 1) / (length + 1)) + 1,
    a: Math.floor(anchor / (length + 1)) % (length + 1),
    b: anchor % (length + 1),
  });
  const cell = (node: number): Parts => ({ cell: slots[node].name });
  const at = (node: number): Point[] => [[...slots[node].at]];
  const noPlace = (anchor: number): string => say("fails.chain.place", unpacked(anchor));
  const onlyPlace = (anchor: number, { from }: Use): string => {
    const { n, a, b } = unpacked(anchor);
    const which = say(from.every(isPositive) ? "chain.free" : "chain.left");
    if (a + b === 0) return say("why.chain.last", { n });
    if (a > 0 && b > 0)
      return say(b - a === 2 ? "why.chain.between" : "why.chain.distances", { which, a, b, up: n - a, down: b - n });
    const steps = Math.abs(n - a - b);
    return say(steps === 1 ? "why.chain.beside" : "why.chain.distance", { which, a: a + b, steps });
  };
  const cutOff = (node: number): string => say("fails.chain.dead-end", cell(node));
  return {
    tooFar: { id: "distance", tier: 0, cost: 0, fails: (anchor) => say("fails.chain.far", unpacked(anchor)) },
    onlyWay: { id: "only-way", tier: 0, cost: 1, fails: noPlace, why: onlyPlace },
    distance: { id: "distance", tier: 0, cost: 2, fails: noPlace, why: onlyPlace },
    enclosed: { id: "enclosed-cell", tier: 0, cost: 1, fails: cutOff, why: () => say("why.chain.enclosed"), at },
    deadEnd: {
      id: "dead-end",
      tier: 0,
      cost: 2,
      fails: cutOff,
      why: (_, { lit }) => say(isPositive(lit) ? "why.chain.dead-end.only" : "why.chain.dead-end"),
      at,
    },
    wayOut: {
      id: "way-out",
      tier: 1,
      cost: 3,
      fails: cutOff,
      why: (node) => say("why.chain.way-out", cell(node)),
      at,
    },
    corner: { id: "corner", tier: 2, fails: cutOff, why: (node) => say("why.chain.corner", cell(node)), at },
    detour: {
      id: "detour",
      tier: 1,
      cost: 3,
      costPerFact: 0.1,
      fails(anchor) {
        const { a, b } = unpacked(anchor);
        return say("fails.chain.route", { a: a || 1, b: b || length });
      },
      why(anchor, { lit }) {
        const { a, b } = unpacked(anchor);
        return say(isPositive(lit) ? "why.chain.route.all" : "why.chain.route.none", { a: a || 1, b: b || length });
      },
    },
    pair: {
      id: "pair",
      tier: 2,
      fails: (anchor) => say("fails.chain.pair", unpacked(anchor)),
      why: (anchor) => say("why.chain.pair", unpacked(anchor)),
    },
    lonelyCell: {
      id: "lonely-cell",
      tier: 2,
      fails: (node) => say("fails.chain.cell", cell(node)),
      why: (node, { since }) => since(say("why.chain.lonely", cell(node))),
      at,
    },
  };
}
