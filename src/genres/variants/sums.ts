// Cages, and lines whose digits are added up.
import { clue, distinct, places, sum, type Cell, type Constraint } from "../../kit/index.js";
import { say } from "../../kit/words/index.js";
import { LOOKS } from "./looks.js";

export const totalOf = (digits: readonly number[]): number => digits.reduce((all, digit) => all + digit, 0);

export function addsUp(cells: readonly Cell[], n: number, who: string): Constraint {
  return sum(cells, n, { says: say("variant.total", { who, n }) });
}

/** Some cells add up to as much as some others. */
function balance(some: readonly Cell[], others: readonly Cell[], says: string): Constraint {
  return sum([...some, ...others], 0, { weights: [...some.map(() => -1), ...others.map(() => 1)], says });
}

/** Beyond so many groups, each is compared only with the next few. */
const NEAR = 4;

/** All the groups have one sum. Every two say so, since any two may be the ones that tell. */
function equalSums(groups: readonly Cell[][], who: string): Constraint[] {
  return groups.flatMap((one, index) =>
    groups
      .slice(index + 1, index + 1 + NEAR)
      .map((other) =>
        balance(one, other, say("variant.equal-sums", { who, one: one.join(" + "), other: other.join(" + ") })),
      ),
  );
}

export const cage = clue<number>({
  id: "cage",
  rule: "No digit comes twice in a dotted cage. Its digits add up to the number in its corner, if it has one.",
  worded: (all) => all.every(({ value }) => value !== undefined) && say("variant.rule.cage"),
  noun: "cage",
  at: places.area({ cells: [2, 5] }),
  read: totalOf,
  usual: null,
  means: ({ cells, value, name }) => [distinct(cells), value !== undefined && addsUp(cells, value, name)],
  ...LOOKS.cage,
});

export const arrow = clue<number>({
  id: "arrow",
  rule: "The digits along an arrow add up to the digit in its circle, or to the number in its pill. They may repeat if other rules allow it.",
  worded: (all) => all.every(({ value }) => value === 1) && say("variant.rule.arrow"),
  noun: "arrow",
  at: places.line({ cells: [3, 5], directed: true, pill: true }),
  usual: 1,
  means: ({ cells, value: pill, name }) =>
    sum(cells, 0, {
      weights: cells.map((_, index) => -([1, 10, 100][pill - 1 - index] ?? -1)),
      says: say(pill > 1 ? "variant.arrow.pill" : "variant.arrow", { who: name }),
    }),
  ...LOOKS.arrow,
});

export const doubleArrow = clue({
  id: "double-arrow",
  rule: "On a brown double arrow, the digits between the two circles add up to the sum of the digits in the circles.",
  noun: "double arrow",
  at: places.line({ cells: [4, 6] }),
  means: ({ cells, name }) =>
    sum(cells, 0, {
      weights: cells.map((_, index) => (index === 0 || index === cells.length - 1 ? -1 : 1)),
      says: say("variant.double-arrow", { who: name }),
    }),
  ...LOOKS.doubleArrow,
});

export const zipper = clue({
  id: "zipper",
  rule: "On a purple line (a zipper), any two cells equally far from the middle have the same sum. That is the middle digit, if there is one.",
  noun: "zipper",
  at: places.line({ cells: [3, 7] }),
  means({ cells, name }) {
    const pairs = cells.slice(0, cells.length >> 1).map((cell, index) => [cell, cells[cells.length - 1 - index]]);
    if (cells.length % 2 === 0) return equalSums(pairs, name);
    const middle = cells[cells.length >> 1];
    return pairs.map(([one, other]) => {
      const parts = { who: name, one: one.name, other: other.name, middle: middle.name };
      return balance([middle], [one, other], say("variant.zipper.middle", parts));
    });
  },
  ...LOOKS.zipper,
});

export const regionSum = clue({
  id: "region-sum",
  rule: "Box borders cut a blue line (a region sum line) into stretches, which all have the same sum.",
  noun: "region sum line",
  at: places.line({ cells: [4, 7] }),
  means({ cells, name }) {
    const starts = [...cells.keys()].filter((index) => cells[index].region !== cells[index - 1]?.region);
    return equalSums(
      starts.map((start, index) => cells.slice(start, starts[index + 1])),
      name,
    );
  },
  ...LOOKS.regionSum,
});
