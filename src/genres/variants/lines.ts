// Lines whose digits are compared.
import {
  clue,
  count,
  distinct,
  is,
  pair,
  places,
  range,
  sequence,
  table,
  type Cell,
  type Clue,
  type Constraint,
} from "../../kit/index.js";
import { say, type Parts, type Phrase } from "../../kit/words/index.js";
import { listed } from "../../util/text.js";
import { LOOKS } from "./looks.js";

/** Every two cells of a line that are so many steps apart pass a test. */
function along(
  { cells, name }: Pick<Clue, "cells" | "name">,
  steps: number,
  test: (a: number, b: number) => boolean,
  phrase: Phrase,
  parts?: Parts,
): Constraint[] {
  return cells.slice(steps).map((other, index) => {
    const one = cells[index];
    return pair(one, other, test, { says: say(phrase, { who: name, one: one.name, other: other.name, ...parts }) });
  });
}

function windowsOf(cells: readonly Cell[], length: number): Cell[][] {
  return cells.slice(length - 1).map((_, start) => cells.slice(start, start + length));
}

export const thermo = clue({
  id: "thermo",
  rule: "Digits rise along a thermometer, from its bulb.",
  noun: "thermometer",
  at: places.line({ cells: [3, 7], directed: true }),
  means: (line, { width }) =>
    line.cells.length > width
      ? is(line.cell, () => false, say("variant.thermo.long", { who: line.name }))
      : range(1, line.cells.length - 1).map((n) =>
          along(line, n, (a, b) => b - a >= n, `variant.thermo.${n > 1 ? "later" : "next"}`, { n }),
        ),
  techniques: [
    {
      id: "thermo-limits",
      level: "easy",
      means: ({ cells, name }, { width }) =>
        cells.map((cell, index) => {
          const [least, most] = [index + 1, width - cells.length + index + 1];
          const range = least < most ? say("amount.range", { least, most }) : least;
          const says = say("variant.thermo.limits", { who: name, step: least, n: cells.length, range });
          return is(cell, (digit) => digit >= least && digit <= most, says);
        }),
    },
  ],
  ...LOOKS.thermo,
});

export const between = clue({
  id: "between",
  rule: "The digits on a grey line between two circles lie strictly between the digits in the circles.",
  noun: "between line",
  at: places.line({ cells: [4, 7] }),
  // The ends come first. A state is the lower end's digit and the higher's.
  means: ({ cells, name }) =>
    cells.length > 2 &&
    sequence<number[]>(
      [cells[0], cells[cells.length - 1], ...cells.slice(1, -1)],
      {
        start: [],
        next: (ends, digit) =>
          ends.length < 2 ? [...ends, digit].sort((a, b) => a - b) : digit > ends[0] && digit < ends[1] ? ends : null,
        key: "between",
      },
      say("variant.between", { who: name }),
    ),
  techniques: [
    {
      id: "between-limits",
      level: "easy",
      means: ({ cells, name }, { width }) =>
        cells
          .slice(1, -1)
          .map((cell) => is(cell, (digit) => digit > 1 && digit < width, say("variant.between.limits", { who: name }))),
    },
  ],
  ...LOOKS.between,
});

export const palindrome = clue({
  id: "palindrome",
  rule: "A grey line without a bulb or circles (a palindrome) reads the same from both ends.",
  noun: "palindrome",
  at: places.line({ cells: [4, 7] }),
  means: ({ cells, name }) =>
    cells.slice(0, cells.length >> 1).map((one, index) => {
      const other = cells[cells.length - 1 - index];
      const says = say("variant.palindrome", { who: name, one: one.name, other: other.name });
      return pair(one, other, (a, b) => a === b, { says });
    }),
  ...LOOKS.palindrome,
});

export const whisper = clue<number>({
  id: "whisper",
  rule: "Neighbours on a green line (a whisper) differ by at least half the highest digit, rounded up, or by the number on the line.",
  worded: (all, { width }) =>
    all.every(({ value }) => value === all[0].value)
      ? say("variant.rule.whisper", { n: all[0].value })
      : say("variant.rule.whisper.mixed", { n: Math.ceil(width / 2) }),
  noun: "whisper",
  at: places.line({ cells: [3, 7] }),
  usual: ({ width }) => Math.ceil(width / 2),
  means: (line) => along(line, 1, (a, b) => Math.abs(a - b) >= line.value, "variant.whisper", { n: line.value }),
  techniques: [
    {
      id: "no-middle-digit",
      level: "easy",
      means({ cells, name, value }, { width }) {
        const middle = range(1, width).filter((digit) => digit - value < 1 && digit + value > width);
        const says = say("variant.whisper.middle", { who: name, n: value, digits: listed(middle.map(String)) });
        return cells.map((cell) => is(cell, (digit) => !middle.includes(digit), says));
      },
    },
    {
      id: "high-and-low",
      level: "medium",
      means(line, { width }) {
        const isHigh = (digit: number): boolean => 2 * digit > width;
        // Only then is no step possible within the low digits, or within the high ones.
        return range(2, 2 * line.value >= width ? Math.min(line.cells.length - 1, 6) : 1).map((steps) =>
          steps % 2 === 0
            ? along(line, steps, (a, b) => isHigh(a) === isHigh(b), "variant.whisper.alike")
            : along(line, steps, (a, b) => isHigh(a) !== isHigh(b), "variant.whisper.unlike"),
        );
      },
    },
    {
      id: "whisper-neighbours",
      level: "hard",
      means({ cells, name, value }) {
        const next = (last: number, digit: number): number | null =>
          last === 0 || Math.abs(last - digit) >= value ? digit : null;
        const says = say("variant.whisper.run", { who: name, n: value });
        return windowsOf(cells, Math.min(Math.max(cells.length, 3), 5)).map((some) =>
          sequence(some, { start: 0, next, key: `whisper ${value}` }, says),
        );
      },
    },
  ],
  ...LOOKS.whisper,
});

export const renban = clue({
  id: "renban",
  rule: "A pink line (a renban) holds consecutive digits in any order, none twice.",
  noun: "renban",
  at: places.line({ cells: [3, 6] }),
  means({ cells: visits, name }, { width }) {
    const cells = [...new Set(visits)];
    const n = cells.length;
    const reach = range(1, n < width ? n - 1 : 0).map((steps) =>
      along({ cells, name }, steps, (a, b) => Math.abs(a - b) < n, "variant.renban.reach", { n, most: n - 1 }),
    );
    return [distinct(cells), reach];
  },
  techniques: [
    {
      id: "renban-length",
      level: "easy",
      means({ cells: visits, name }, { width }) {
        const cells = [...new Set(visits)];
        const n = cells.length;
        return range(Math.max(1, width - n + 1), Math.min(n, width)).map((digit) =>
          count(cells, digit, { least: 1 }, say("variant.renban.length", { who: name, n, digit })),
        );
      },
    },
    {
      id: "renban-runs",
      level: "medium",
      means({ cells: visits, name }) {
        const cells = [...new Set(visits)];
        // A state is the lowest and the highest digit so far.
        const next = ([low, high]: number[], digit: number): number[] | null =>
          digit - low < cells.length && high - digit < cells.length
            ? [Math.min(low, digit), Math.max(high, digit)]
            : null;
        const says = say("variant.renban", { who: name, n: cells.length });
        return sequence(cells, { start: [Infinity, -Infinity], next, key: "renban" }, says);
      },
    },
  ],
  ...LOOKS.renban,
});

const thirdOf = (digit: number, width: number): number => Math.ceil((3 * digit) / width);

export const entropic = clue({
  id: "entropic",
  rule: "On an orange line (an entropic line), any three cells in a row hold a digit from the lowest third, one from the middle third and one from the highest.",
  worded(_, { width: top }) {
    const [a, b] = [top / 3, (2 * top) / 3];
    return top > 3 && say("variant.rule.entropic", { a, afterA: a + 1, b, afterB: b + 1, top });
  },
  noun: "entropic line",
  at: places.line({ cells: [4, 7] }),
  fault: (_, { width }) => (width % 3 === 0 ? null : `the digits 1 to ${width} do not fall into thirds`),
  means: (line, { width }) =>
    [1, 2].map((steps) => along(line, steps, (a, b) => thirdOf(a, width) !== thirdOf(b, width), "variant.entropic")),
  techniques: [
    {
      id: "same-third",
      level: "easy",
      means: (line, { width }) =>
        [3, 6].map((steps) =>
          along(line, steps, (a, b) => thirdOf(a, width) === thirdOf(b, width), "variant.entropic.cycle"),
        ),
    },
    {
      id: "three-thirds",
      level: "medium",
      means: ({ cells, name }, { width }) =>
        windowsOf(cells, 3).map((three) =>
          table(
            three,
            (digits) => new Set(digits.map((digit) => thirdOf(digit, width))).size === 3,
            say("variant.entropic.three", { who: name }),
          ),
        ),
    },
  ],
  ...LOOKS.entropic,
});
