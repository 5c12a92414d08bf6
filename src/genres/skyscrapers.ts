import { clue, defineGenre, digits, distinct, given, is, link, places, range, sequence } from "../kit/index.js";

const SIDES = ["top", "bottom", "left", "right"] as const;

export type SkyscrapersClues = { cells: (number | null)[][] } & Record<(typeof SIDES)[number], (number | null)[]>;

/** How near to its clue the view along a line can come, with these heights left in its cells. */
function outcomeOf(left: readonly (readonly number[])[], wanted: number): string | undefined {
  // For each set of heights that the first cells may hold, the numbers that may be seen among them. Both are bits.
  let views = new Map([[0, 1]]);
  for (const heights of left) {
    const next = new Map<number, number>();
    for (const [used, seen] of views) {
      for (const bit of heights.map((height) => 1 << height))
        if (!(used & bit)) next.set(used | bit, (next.get(used | bit) ?? 0) | (bit > used ? seen << 1 : seen));
    }
    views = next;
  }
  const [seen = 0] = views.values();
  const counts = range(1, left.length).filter((count) => seen & (1 << count));
  const [below, above] = [counts.findLast((count) => count < wanted), counts.find((count) => count > wanted)];
  const bounds = [below === 1 ? "1" : below && `at most ${below}`, above && `at least ${above}`].filter(Boolean);
  return bounds.length > 0 ? `it would see ${bounds.join(" or ")}` : undefined;
}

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
        outcome: (left) => outcomeOf(left, value),
        key: `view ${value}`,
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
    resistance: { hard: 77 },
    whatIfs: { medium: 0, hard: 0 },
    // Setters give few cells or none, but a large board is seldom settled from outside alone.
    mostGivens: ({ width }, { level }) =>
      width > 6 ? (2 * width * width) / 9 : level === "easy" ? width - 2 : width === 6 ? 2 : 0,
    good: ({ clues }) => new Set(clues("view").map(({ direction }) => direction)).size === 4,
  },
});
