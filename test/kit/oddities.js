// The shapes of answer, givens and clue that the zoo lacks. Their rules are only an excuse.
// Their ids are pinned, so add to them and change none.
import {
  clue,
  count,
  defineGenre,
  digits,
  distinct,
  given,
  is,
  loop,
  pair,
  path,
  places,
  range,
  shading,
  sum,
  symbols,
  table,
} from "puzzlemill/kit";

const sizes = { from: 4, to: 6, usual: 4, square: true, even: true };
const genre = (id, more) => defineGenre({ id: `x-${id}`, name: id, sizes, ...more });
const rule = (id, text, means) => ({ id, rule: text, means });
const latin = rule("latin", "No number comes twice in a line.", (board) => board.lines.map(distinct));
const edge = (id, test, more = {}) =>
  clue({ id, at: places.edge(), means: ({ cells: [one, other] }) => pair(one, other, test), ...more });

/** Two labelled values from 0, and two kinds of mark without a value on edges. */
export const sky = genre("sky", {
  answer: digits({ from: 0, labels: ["☀", "☾"] }),
  always: [
    rule("half", "Each line has as many of each.", ({ lines }) => lines.map((line) => count(line, 1, line.length / 2))),
  ],
  clues: [given(), edge("same", (a, b) => a === b), edge("different", (a, b) => a !== b)],
});

/** Givens of a symbol and of its absence, and a plural of its own. */
export const geese = genre("geese", {
  answer: symbols({ noun: "goose", plural: "geese", glyph: "▲" }),
  always: [rule("two", "Each line has two geese.", ({ lines }) => lines.map((line) => count(line, 1, 2)))],
  clues: [given()],
});

/** Cells given as on or off the line. */
export const snake = genre("snake", {
  answer: path(),
  walls: { share: 8 },
  clues: [
    given(),
    clue({ id: "ends", at: places.cell(), noun: "end", means: ({ cell }) => is(cell.end, 1) }),
    clue({ id: "bends", at: places.cell(), noun: "bend", means: ({ cell }) => is(cell.turn, 1) }),
  ],
});

/** Cells given as inside or outside the loop. */
export const pen = genre("pen", { answer: loop({ along: "sides" }), clues: [given()] });

/** Digits from 0 among walls, with shading, and words for values. */
export const shadows = genre("shadows", {
  answer: [digits({ from: 0, to: 3 }), shading()],
  walls: { share: 12 },
  always: [
    latin,
    rule("odd", "Just the odd numbers are shaded.", ({ cells }) =>
      cells.map((cell) => pair(cell, cell.shaded, (digit, shaded) => digit % 2 === shaded)),
    ),
  ],
  clues: [
    given(),
    clue({ id: "sums", at: places.wall(), values: range(0, 12), means: ({ cells, value }) => sum(cells, value) }),
    clue({
      id: "sizes",
      at: places.cell(),
      values: ["low", "high"],
      means: ({ cell, value }) => is(cell, (digit) => digit > 1 === (value === "high")),
    }),
  ],
});

/** Numbers in cells that take digits too, a directed edge, a line with a value, and lists below and to the right. */
export const mixture = genre("mixture", {
  answer: digits(),
  always: [latin],
  clues: [
    edge("greater", (a, b) => a > b, { at: places.edge({ directed: true }) }),
    clue({
      id: "beside",
      at: places.cell(),
      values: range(3, 16),
      means: ({ cell, value }) => sum(cell.adjacent, value),
    }),
    clue({
      id: "rope",
      at: places.line({ cells: [3, 3] }),
      values: range(4, 12),
      means: ({ cells, value }) => sum(cells, value),
    }),
    clue({
      id: "nearest",
      at: places.outside("bottom", "right"),
      read: (values) => values.slice(0, 2),
      means: ({ cells, value }) => table(cells.slice(0, 2), (values) => `${values}` === `${value}`),
    }),
  ],
});
