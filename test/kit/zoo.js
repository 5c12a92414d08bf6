// Genres of every kind that the kit must reach, declared as an outsider would. The first four are released ones again.
// Their ids are pinned, so add to them and change none.
import {
  clue,
  connected,
  count,
  defineGenre,
  digits,
  distinct,
  draw,
  either,
  given,
  group,
  is,
  loop,
  pair,
  path,
  placements,
  places,
  product,
  range,
  sequence,
  shading,
  sight,
  sum,
  symbols,
  table,
  when,
} from "puzzlemill/kit";

const sizes = { from: 4, to: 12, usual: 7 };
const genre = (id, more) => defineGenre({ id: `x-${id}`, name: id, sizes, ...more });
const rule = (id, text, means) => ({ id, rule: text, means });

const scattered = [
  rule("apart", "Shaded cells never share a side.", (board) =>
    board.pairs.map((cells) => count(cells, 1, { most: 1 })),
  ),
  rule("one-area", "All unshaded cells are connected.", (board) => connected(board.cells, 0)),
];
const noPool = rule("no-pool", "No 2x2 block is all shaded.", (board) =>
  board.blocks(2, 2).map((block) => count(block, 1, { most: 3 })),
);

export const akari = genre("akari", {
  answer: symbols({ noun: "lamp", glyph: "●" }),
  walls: { share: 22 },
  always: [
    rule("light", "Every cell is lit.", (board) =>
      board.cells.map((cell) => count([cell, ...cell.rays.flat()], 1, { least: 1 })),
    ),
    rule("glare", "No lamp lights another.", (board) => board.runs.map((run) => count(run, 1, { most: 1 }))),
  ],
  clues: [
    clue({
      id: "numbers",
      at: places.wall(),
      values: range(0, 4),
      means: ({ cells, value }) => count(cells, 1, value),
    }),
  ],
});

export const hitori = genre("hitori", {
  answer: shading(),
  always: scattered,
  make: { density: 95 },
  clues: [
    clue({
      id: "cells",
      rule: "No unshaded number comes twice in a line.",
      at: places.cell(),
      values: (_, { width, height }) => range(1, Math.max(width, height)),
      together: (clues) =>
        clues.map((one, index) =>
          clues
            .slice(0, index)
            .map(
              ({ cell, value }) =>
                value === one.value &&
                (cell.row === one.cell.row || cell.col === one.cell.col) &&
                count([cell, one.cell], 0, { most: 1 }),
            ),
        ),
    }),
  ],
});

const WAYS = ["up", "down", "left", "right"];
const beyond = (cell, ways) => ways.flatMap((way) => cell.ray(way).slice(0, 1));

export const masyu = genre("masyu", {
  answer: loop(),
  clues: [
    clue({
      id: "cells",
      at: places.cell(),
      values: ["white", "black"],
      means: ({ cell, value }) =>
        value === "black"
          ? [is(cell.turn, 1), WAYS.map((way) => when(cell.line(way), 1, count(cell.arm(way).slice(0, 2), 1, 2)))]
          : [
              is(cell.straight, 1),
              [WAYS.slice(0, 2), WAYS.slice(2)].map((ways) =>
                when(
                  cell.line(ways[0]),
                  1,
                  count(
                    beyond(cell, ways).map(({ turn }) => turn),
                    1,
                    { least: 1 },
                  ),
                ),
              ),
            ],
      draw: ({ at, value }) => draw.disc(at, { tone: value }),
    }),
  ],
});

export const life = genre("logic-of-life", {
  answer: shading(),
  always: scattered,
  make: { density: 60 },
  clues: [
    clue({
      id: "cells",
      at: places.cell(),
      values: ["O", "X", "?"],
      means: ({ cell, value }) =>
        table([cell, ...cell.around], ([alive, ...around]) => {
          const crowd = around.filter(Boolean).length;
          const lives = crowd === 3 || (alive === 1 && crowd === 2);
          return value === "?" ? lives !== (alive === 1) : lives === (value === "O");
        }),
    }),
  ],
});

export const kurodoko = genre("kurodoko", {
  answer: shading(),
  always: scattered,
  clues: [
    clue({
      id: "cells",
      at: places.cell(),
      values: (_, { width, height }) => range(2, width + height - 1),
      means: ({ cell, value }) => [is(cell, 0), sight(cell.rays, 0, value - 1)],
    }),
  ],
});

export const kurotto = genre("kurotto", {
  answer: shading(),
  clues: [
    clue({
      id: "cells",
      at: places.cell(),
      values: range(0, 9),
      means: ({ cell, value }) => [is(cell, 0), group(cell.adjacent, 1, value)],
    }),
  ],
});

export const nurikabe = genre("nurikabe", {
  answer: shading(),
  always: [noPool, rule("sea", "The shaded cells are connected.", (board) => connected(board.cells, 1))],
  make: { density: 55 },
  clues: [
    clue({
      id: "cells",
      rule: "Each island has one number, which is its size.",
      at: places.cell(),
      values: range(1, 12),
      means: ({ cell, value }) => [is(cell, 0), group(cell, 0, value)],
      together(clues, board) {
        const cells = clues.map(({ cell }) => cell);
        return [
          connected(board.cells, 0, { to: cells }),
          clues.map(({ cell, value }) =>
            group(cell, 0, { most: value }, { avoid: cells.filter((other) => other !== cell) }),
          ),
        ];
      },
    }),
  ],
});

export const yinYang = genre("yin-yang", {
  answer: shading(),
  always: [
    rule("areas", "Each colour is connected.", (board) => [0, 1].map((colour) => connected(board.cells, colour))),
    rule("blocks", "No 2x2 block has one colour.", (board) =>
      board.blocks(2, 2).map((block) => count(block, 1, { least: 1, most: 3 })),
    ),
  ],
  clues: [given()],
});

export const norinori = genre("norinori", {
  answer: shading(),
  regions: { least: 2, most: 7 },
  sizes: { ...sizes, usual: 6 },
  always: [
    rule("two", "Each region has two shaded cells.", (board) =>
      board.regions.map((region) =>
        placements(
          region,
          1,
          region.flatMap((one, index) => region.slice(0, index).map((other) => [one, other])),
        ),
      ),
    ),
    rule("domino", "Each shaded cell touches exactly one other.", (board) =>
      board.cells.map((cell) => when(cell, 1, count(cell.adjacent, 1, 1))),
    ),
  ],
});

export const aqre = genre("aqre", {
  answer: shading(),
  regions: { least: 1, most: 4 },
  sizes: { ...sizes, usual: 6 },
  always: [
    rule("four", "No four alike stand in a row.", (board) =>
      board.windows(4).map((cells) => count(cells, 1, { least: 1, most: 3 })),
    ),
    rule("one-area", "The shaded cells are connected.", (board) => connected(board.cells, 1)),
  ],
  clues: [
    clue({
      id: "counts",
      at: places.region(),
      values: ({ cells }) => range(0, cells.length),
      means: ({ cells, value }) => count(cells, 1, value),
    }),
  ],
});

export const creek = genre("creek", {
  answer: shading(),
  always: scattered.slice(1),
  clues: [
    clue({
      id: "corners",
      at: places.corner(),
      values: range(0, 4),
      means: ({ cells, value }) => count(cells, 1, value),
    }),
  ],
});

const runsOf = (values) =>
  values
    .join("")
    .split("0")
    .filter(Boolean)
    .map(({ length }) => length);

export const nonogram = genre("nonogram", {
  answer: shading(),
  make: { density: 55 },
  clues: [
    clue({
      id: "runs",
      at: places.outside("rows", "columns"),
      read: runsOf,
      means: ({ cells, value }) =>
        sequence(cells, {
          start: { done: 0, run: 0 },
          next: ({ done, run }, shaded) =>
            shaded
              ? run < (value[done] ?? 0)
                ? { done, run: run + 1 }
                : null
              : run === 0
                ? { done, run }
                : run === value[done]
                  ? { done: done + 1, run: 0 }
                  : null,
          accepts: ({ done, run }) =>
            run === 0 ? done === value.length : done === value.length - 1 && run === value[done],
        }),
    }),
  ],
});

export const slitherlink = genre("slitherlink", {
  answer: loop({ along: "sides" }),
  clues: [
    clue({
      id: "cells",
      at: places.cell(),
      values: range(0, 3),
      means: ({ cell, value }) => count(cell.lines, 1, value),
    }),
  ],
});

export const yajilin = genre("yajilin", {
  answer: [loop(), shading()],
  walls: { share: 12 },
  always: [
    rule("filled", "A cell is on the loop or shaded.", (board) =>
      board.cells.map((cell) => pair(cell.visited, cell.shaded, (a, b) => a !== b)),
    ),
    rule("apart", "Shaded cells never share a side.", (board) =>
      board.pairs.map((cells) =>
        count(
          cells.map(({ shaded }) => shaded),
          1,
          { most: 1 },
        ),
      ),
    ),
  ],
  clues: [
    clue({
      id: "arrows",
      at: places.arrow(),
      values: range(0, 4),
      means: ({ cells, value }) =>
        count(
          cells.map(({ shaded }) => shaded),
          1,
          value,
        ),
    }),
  ],
});

export const trail = genre("trail", {
  answer: path(),
  sizes: { ...sizes, usual: 5 },
  clues: [
    clue({ id: "ends", at: places.cell(), noun: "end", means: ({ cell }) => is(cell.end, 1) }),
    clue({
      id: "turns",
      at: places.outside("rows", "columns"),
      values: range(0, 12),
      means: ({ cells, value }) =>
        count(
          cells.map(({ turn }) => turn),
          1,
          value,
        ),
    }),
    clue({
      id: "gates",
      at: places.edge(),
      values: ["open", "shut"],
      means: ({ line, value }) => is(line, Number(value === "open")),
    }),
  ],
});

export const abc = genre("abc", {
  answer: digits({ labels: ["A", "B", "C", "X"] }),
  sizes: { from: 4, to: 7, usual: 5, square: true },
  always: [
    rule("once", "Each line has A, B and C once.", (board) =>
      board.lines.map((line) => [1, 2, 3].map((letter) => count(line, letter, 1))),
    ),
  ],
  clues: [
    clue({
      id: "first",
      at: places.outside(),
      values: ["A", "B", "C"],
      means: ({ cells, value }) =>
        either(
          cells.map((cell, step) => [
            is(cell, " ABC".indexOf(value)),
            cells.slice(0, step).map((before) => is(before, 4)),
          ]),
        ),
    }),
  ],
});

export const thermo = genre("thermo", {
  answer: digits(),
  sizes: { from: 4, to: 6, usual: 6, square: true, even: true },
  always: [
    rule("houses", "No digit comes twice in a line or a box.", (board) =>
      [...board.lines, ...board.boxes(2, board.width / 2)].map(distinct),
    ),
  ],
  clues: [
    given(),
    clue({
      id: "thermos",
      noun: "thermometer",
      at: places.line({ cells: [3, 4], directed: true }),
      means: ({ cells }) =>
        cells.slice(1).map((cell, step) => pair(cells[step], cell, (a, b) => a < b, "is less than")),
    }),
    clue({ id: "sums", at: places.edge(), values: [5], means: ({ cells, value }) => sum(cells, value) }),
  ],
});

export const suguru = genre("suguru", {
  answer: digits({ to: (_, cell) => cell.region.length }),
  regions: { least: 3, most: 6 },
  sizes: { from: 4, to: 8, usual: 5 },
  always: [
    rule("region", "A region holds 1 up to its size.", (board) => board.regions.map(distinct)),
    rule("touch", "Equal digits never touch.", (board) => board.blocks(2, 2).map(distinct)),
  ],
  clues: [given()],
});

export const inshi = genre("inshi", {
  answer: digits(),
  sizes: { from: 4, to: 7, usual: 6, square: true },
  always: [rule("latin", "No digit comes twice in a line.", (board) => board.lines.map(distinct))],
  clues: [
    clue({
      id: "rooms",
      rule: "The digits in a cage multiply to its number.",
      at: places.cage({ cells: [1, 3] }),
      read: (held) => held.reduce((all, digit) => all * digit),
      means: ({ cells, value }) => product(cells, value),
    }),
  ],
  // With the usual what-ifs, medium solves nearly every board.
  make: { whatIfs: { medium: 0, hard: 2 } },
});
