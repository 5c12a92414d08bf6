import { clue, defineGenre, digits, distinct, given, is, link, places, range, sequence } from "../kit/index.js";

const SIDES = ["top", "bottom", "left", "right"] as const;

export type SkyscrapersClues = { cells: (number | null)[][] } & Record<(typeof SIDES)[number], (number | null)[]>;

export const view = clue<number>({
  id: "view",
  rule: "A number outside tells how many skyscrapers can be seen from there. A taller one hides all lower ones behind it.",
  at: places.outside(),
  values: (_, { width }) => range(1, width),
  means: ({ cells, value, name }) =>
    sequence(
      cells,
      {
        start: { tallest: 0, seen: 0 },
        next: ({ tallest, seen }, height) =>
          height <= tallest ? { tallest, seen } : seen < value ? { tallest: height, seen: seen + 1 } : null,
        accepts: ({ seen }) => seen === value,
      },
      `${name} must see ${value === 1 ? "just one skyscraper" : `${value} skyscrapers`}`,
    ),
  called: { medium: "few-orders", hard: "all-orders" },
  techniques: [
    {
      id: "one-and-all",
      level: "easy",
      means: ({ cells, value, name }, { width }) => [
        value === 1 && is(cells[0], width, `${name} sees just one, so the tallest must stand in front`),
        value === width &&
          cells.map((cell, step) => is(cell, step + 1, `${name} sees them all, so they must rise one by one`)),
      ],
    },
    {
      id: "too-tall-too-near",
      level: "easy",
      means: ({ cells, value, name }, { width }) =>
        cells.map((cell, step) =>
          is(
            cell,
            (height) => height <= width - value + step + 1,
            `so tall a skyscraper so near would hide too many from ${name}`,
          ),
        ),
    },
  ],
});

export const skyscrapers = defineGenre({
  id: "skyscrapers",
  name: "Skyscrapers",
  aliases: ["towers"],
  sizes: { from: 4, to: 9, usual: 6, square: true },
  answer: digits(),
  always: [
    {
      id: "latin",
      rule: "No number comes twice in a row or a column. Each is the height of a skyscraper.",
      means: (board) => board.lines.map(distinct),
    },
  ],
  clues: [given(), view],
  links: {
    puzzlink: {
      names: ["skyscrapers", "building", "skyscraper"],
      body: [link.numbers(...SIDES), link.numbers("cells")],
    },
    tatham: { game: "towers", sides: [3, 9], body: [link.list(...SIDES), link.runs("cells")] },
  },
  make: {
    designs: { half: 5, mirror: 2, diagonals: 1 },
    scores: [3.5, 5.3, 7.3, 9.6],
    keep: { easy: 30, medium: 15 },
    whatIfs: { medium: 0, hard: 0 },
    // Setters give few cells or none, but a large board is seldom settled from outside alone.
    mostGivens: ({ width }, { level }) =>
      width > 6 ? (2 * width * width) / 9 : level === "easy" ? width - 2 : width === 6 ? 2 : 0,
    good: ({ clues }) => new Set(clues("view").map(({ direction }) => direction)).size === 4,
  },
});
