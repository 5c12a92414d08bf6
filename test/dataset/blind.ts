// Answers that take no solving: patterns that depend on the board's size, and perhaps on where its clues are.
import { formsOf, titled } from "../../src/dataset/answer.js";
import { boardTextOf, layered } from "../../src/dataset/board-text.js";
import { domainOf } from "../../src/genres/marks.js";

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const cell = (row, col) => `r${row + 1}c${col + 1}`;

function patterns({ width, height }, random) {
  const ring = (row, col) => Math.min(row, col, height - 1 - row, width - 1 - col);
  return {
    none: () => false,
    all: () => true,
    rim: (row, col) => ring(row, col) === 0,
    middle: (row, col) => ring(row, col) > 0,
    "second ring": (row, col) => ring(row, col) === 1,
    corners: (row, col) => row % (height - 1) === 0 && col % (width - 1) === 0,
    chequers: (row, col) => (row + col) % 2 === 0,
    "other chequers": (row, col) => (row + col) % 2 === 1,
    rows: (row) => row % 2 === 0,
    columns: (_, col) => col % 2 === 1,
    lattice: (row, col) => row % 2 === 1 || col % 2 === 1,
    knights: (row, col) => (2 * row + 1) % width === col,
    sparse: () => random() < 0.15,
    coin: () => random() < 0.5,
  };
}

function routes({ width, height }) {
  const box = (inset) => [
    [inset, inset],
    [inset, width - 1 - inset],
    [height - 1 - inset, width - 1 - inset],
    [height - 1 - inset, inset],
    [inset, inset],
  ];
  const sweep = (from) =>
    upTo(height).flatMap((row) => (row % 2 ? [width - 1, from] : [from, width - 1]).map((col) => [row, col]));
  const corners = [
    [0, 1],
    [0, 0],
    [1, 0],
    [0, width - 2],
    [0, width - 1],
    [1, width - 1],
  ];
  const all = {
    rim: box(0),
    "open rim": box(0).slice(0, -1),
    "second ring": box(1),
    snake: sweep(0),
    comb: [[0, 0], ...sweep(1), [height - 1, 0], [0, 0]],
    corners,
  };
  return Object.entries(all).map(([name, points]) => [name, points.map((point) => cell(...point)).join(" ")]);
}

function textsFor(puzzle, { title, ask }, { board, symbols }, random) {
  const { width, height } = board;
  const grid = (sign) =>
    layered(
      board,
      board.cells.map((at) => sign(board.row(at), board.col(at), symbols[at])),
      (rows) => rows.map((row) => row.join(" ")),
    );
  const given = (sign) => grid((row, col, clue) => (clue === "." ? sign(row, col) : clue));
  if (title === "Loop" || title === "Path") return routes(board);
  if (title.endsWith(" grid"))
    return [
      ["first cell", "r1c1"],
      ["third cell", "r3c3"],
    ];
  if (title === "Rectangles") {
    return [
      [1, 1],
      [1, 2],
      [2, 1],
      [2, 2],
      [2, 3],
      [3, 3],
      [1, width],
    ].map(([high, wide]) => [
      `tiles of ${high}x${wide}`,
      upTo(Math.ceil(height / high))
        .flatMap((row) =>
          upTo(Math.ceil(width / wide)).map(
            (col) =>
              `${cell(row * high, col * wide)}-${cell(Math.min(height, (row + 1) * high) - 1, Math.min(width, (col + 1) * wide) - 1)}`,
          ),
        )
        .join("\n"),
    ]);
  }
  if (title === "Bridges") {
    const spans = [...formsOf(puzzle, boardTextOf(puzzle))[0].looks.keys()];
    const counts = {
      singles: () => [1],
      doubles: () => [2],
      both: () => [1, 2],
      coin: () => [Math.floor(3 * random())],
    };
    return Object.entries(counts).map(([name, some]) => [
      name,
      spans.flatMap((span) => some().map((count) => `${span}: ${count}`)).join("\n"),
    ]);
  }
  if (title === "Numbers") {
    const { all, label } = domainOf(puzzle);
    const fills = {
      ...Object.fromEntries(all.slice(0, 5).map((value) => [`all ${value}`, () => value])),
      last: () => all.at(-1),
      shifted: (row, col) => all[(row + col) % all.length],
      counting: (row, col) => all[(row * width + col) % all.length],
      dice: () => all[Math.floor(random() * all.length)],
    };
    return [
      ["the givens", given(() => ".")],
      ...Object.entries(fills).map(([name, fill]) => [name, given((row, col) => label(fill(row, col)))]),
    ];
  }
  const [, sign] = /Write "(.)"/.exec(ask);
  return Object.entries(patterns(board, random)).flatMap(([name, has]) => {
    const signAt = (row, col) => (has(row, col) ? sign : ".");
    return [
      [name, grid(signAt)],
      [`${name} around the givens`, given(signAt)],
    ];
  });
}

/** Each blind answer to a puzzle, by its name. Where there are several parts, each takes its patterns in turn. */
export function blindAnswers(puzzle, random) {
  const boardText = boardTextOf(puzzle);
  const forms = formsOf(puzzle, boardText);
  const parts = forms.map((form) => textsFor(puzzle, form, boardText, random));
  return upTo(Math.max(...parts.map(({ length }) => length))).map((index) => {
    const chosen = parts.map((texts) => texts[index % texts.length]);
    return [
      chosen.map(([name]) => name).join(" + "),
      chosen.map(([, text], part) => titled(forms[part], text)).join("\n"),
    ];
  });
}
