// Clues outside the board.
import { clue, count, places, range, sequence, sum, when, type ClueKind } from "../../kit/index.js";
import { say } from "../../kit/words/index.js";
import { view } from "../skyscrapers.js";
import { LOOKS } from "./looks.js";
import { addsUp, totalOf } from "./sums.js";

export const littleKiller = clue<number>({
  id: "little-killer",
  rule: "A number outside with a slanted arrow is the sum of the digits on that diagonal. They may repeat if other rules allow it.",
  noun: "little killer",
  at: places.diagonal(),
  read: totalOf,
  means: ({ cells, value, name }) => addsUp(cells, value, name),
  ...LOOKS.littleKiller,
});

/** How many different digits between 1 and `top` can make this total. */
function fillingLengths(total: number, top: number): number[] {
  return range(0, top - 2).filter(
    (length) => total >= totalOf(range(2, length + 1)) && total <= totalOf(range(top - length, top - 1)),
  );
}

export const sandwich = clue<number>({
  id: "sandwich",
  rule: "A bare number outside (a sandwich clue) is the sum of the digits between the 1 and the highest digit in its row or column.",
  worded: (_, { width }) => say("variant.rule.sandwich", { top: width }),
  noun: "sandwich",
  at: places.outside(),
  read(digits) {
    const [from, to] = [digits.indexOf(1), digits.indexOf(digits.length)].sort((a, b) => a - b);
    return totalOf(digits.slice(from + 1, to));
  },
  // A state is how many crusts have come, and the sum after the first.
  means: ({ cells, value, name }, { width: top }) =>
    sequence(
      cells,
      {
        start: [0, 0],
        next([crusts, total], digit) {
          if (digit === 1 || digit === top)
            return crusts === 0 || (crusts === 1 && total === value) ? [crusts + 1, total] : null;
          return crusts !== 1 ? [crusts, total] : total + digit <= value ? [1, total + digit] : null;
        },
        accepts: ([crusts]) => crusts === 2,
        key: `sandwich ${value}`,
      },
      say("variant.sandwich", { who: name, top }),
    ),
  techniques: [
    {
      id: "crusts",
      level: "easy",
      means({ cells, value, name }, { width: top }) {
        const lengths = fillingLengths(value, top);
        const [least, most] = [lengths[0], lengths[lengths.length - 1]];
        const parts = { who: name, top, range: least < most ? say("amount.range", { least, most }) : least };
        const says = say(value > 0 ? "variant.sandwich.gap" : "variant.sandwich.next", parts);
        return cells.map((cell, index) => {
          const ends = cells.filter((_, other) => lengths.includes(Math.abs(other - index) - 1));
          return [1, top].map((crust) => when(cell, crust, count(ends, top + 1 - crust, { least: 1 }, says)));
        });
      },
    },
    {
      id: "filling",
      level: "easy",
      means: ({ cells, value, name }, { width: top }) =>
        fillingLengths(value, top).map((length) =>
          cells.slice(length + 1).map((other, index) => {
            const [one, filling] = [cells[index], cells.slice(index + 1, index + 1 + length)];
            const says = say("variant.sandwich.filling", { who: name, top, one: one.name, other: other.name });
            const total = sum(filling, value, { says });
            return length > 0 && [1, top].map((crust) => when(one, crust, when(other, top + 1 - crust, total)));
          }),
        ),
    },
  ],
  ...LOOKS.sandwich,
});

export const xsum = clue<number>({
  id: "xsum",
  rule: "A number in a circle outside (an X-sum) is the sum of the first few digits from its side. The first of them says how many, itself included.",
  noun: "X-sum",
  at: places.outside(),
  read: (digits) => totalOf(digits.slice(0, digits[0])),
  means: ({ cell, cells, value, name }) =>
    cell.values.map((n) =>
      when(cell, n, sum(cells.slice(0, n), value, { says: say("variant.xsum", { who: name, n, cell: cell.name }) })),
    ),
  ...LOOKS.xsum,
});

export const skyscraper: ClueKind = {
  ...view,
  id: "skyscraper",
  rule: "A number in a square outside (a skyscraper clue) counts the digits in its row or column that are greater than all before them, seen from its side.",
  noun: "skyscraper clue",
  ...(LOOKS.skyscraper as Partial<ClueKind>),
};
