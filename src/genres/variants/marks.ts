// Marks in a cell, on an edge or on a corner, and clones.
import { clue, count, is, pair, places, sequence, type ClueKind } from "../../kit/index.js";
import { say } from "../../kit/words/index.js";
import { listed } from "../../util/text.js";
import { LOOKS } from "./looks.js";
import { addsUp } from "./sums.js";

export const whiteDot = clue<number>({
  id: "white-dot",
  rule: "The digits beside a white dot are consecutive, or differ by the number in the dot.",
  worded: (all) => all.every(({ value }) => value === 1) && say("variant.rule.white"),
  noun: "white dot",
  at: places.edge(),
  usual: 1,
  means: ({ cells: [one, other], value, name }) =>
    pair(one, other, (a, b) => Math.abs(a - b) === value, {
      says: say(value === 1 ? "variant.white" : "variant.white.by", { who: name, n: value }),
    }),
  ...LOOKS.whiteDot,
});

export const blackDot = clue<number>({
  id: "black-dot",
  rule: "Of the digits beside a black dot, one is twice the other, or as many times as the number in the dot.",
  worded: (all) => all.every(({ value }) => value === 2) && say("variant.rule.black"),
  noun: "black dot",
  at: places.edge(),
  usual: 2,
  means: ({ cells: [one, other], value, name }) =>
    pair(one, other, (a, b) => a === value * b || b === value * a, {
      says: say(value === 2 ? "variant.black" : "variant.black.by", { who: name, n: value }),
    }),
  ...LOOKS.blackDot,
});

function letter(id: string, rule: string, total: number): ClueKind {
  const noun = id.toUpperCase();
  return clue({
    id,
    rule,
    noun,
    at: places.edge(),
    means: ({ cells, name }) => addsUp(cells, total, name),
    ...LOOKS.letter(noun),
  });
}

export const x = letter("x", "The digits beside an X add up to 10.", 10);
export const v = letter("v", "The digits beside a V add up to 5.", 5);

export const odd = clue({
  id: "odd",
  rule: "A grey circle holds an odd digit.",
  noun: "grey circle",
  at: places.cell(),
  means: ({ cell }) => is(cell, (digit) => digit % 2 === 1, say("variant.odd", { cell: cell.name })),
  ...LOOKS.odd,
});

export const even = clue({
  id: "even",
  rule: "A grey square holds an even digit.",
  noun: "grey square",
  at: places.cell(),
  means: ({ cell }) => is(cell, (digit) => digit % 2 === 0, say("variant.even", { cell: cell.name })),
  ...LOOKS.even,
});

export const quad = clue<readonly number[]>({
  id: "quad",
  rule: "Each digit in a circle on a corner is in one of the four cells around it, as often as it is listed.",
  noun: "quad",
  at: places.corner(),
  digits: true,
  read: (digits) => digits.toSorted((a, b) => a - b),
  fault: ({ value }, { width }) =>
    value.length > 0 && value.length <= 4 && value.every((digit) => digit <= width)
      ? null
      : `its "digits" must be one to four from 1 to ${width}`,
  means: ({ cells, value, name }) => [
    [...new Set(value)].map((digit) => {
      const n = value.filter((each) => each === digit).length;
      return count(cells, digit, { least: n }, say(`variant.quad.${n > 1 ? "some" : "one"}`, { who: name, digit, n }));
    }),
    value.length === 4 && cells.map((cell) => is(cell, (digit) => value.includes(digit), quadClaim(name, value))),
  ],
  techniques: [
    {
      id: "quad-room",
      level: "medium",
      // A state is the listed digits that have not come yet.
      means: ({ cells, value, name }) =>
        value.length > 1 &&
        sequence(
          cells,
          {
            start: [...value],
            next: (missing, digit) => missing.filter((_, index) => index !== missing.indexOf(digit)),
            accepts: (missing) => missing.length === 0,
            key: `quad ${value}`,
          },
          quadClaim(name, value),
        ),
    },
  ],
  ...LOOKS.quad,
});

function quadClaim(who: string, digits: readonly number[]): string {
  return say("variant.quad.all", { who, digits: listed(digits.map(String), "and") });
}

export const clone = clue({
  id: "clone",
  rule: "Tinted shapes with the same capital letter are clones: they hold the same digits, cell for cell.",
  noun: "clone",
  at: places.twins({ cells: [3, 6] }),
  means: ({ cells }) =>
    cells.slice(cells.length / 2).map((other, index) => {
      const one = cells[index];
      return pair(one, other, (a, b) => a === b, { says: say("variant.clone", { one: one.name, other: other.name }) });
    }),
  ...LOOKS.clone,
});
