import { clue, defineGenre, digits, distinct, given, link, pair, places, type Point } from "../kit/index.js";

export interface FutoshikiClues {
  cells: (number | null)[][];
  /** The first cell of a pair holds the greater digit. */
  greater: [Point, Point][];
}

export const greater = clue({
  id: "greater",
  rule: "A sign between two cells opens towards the greater number.",
  noun: "sign",
  at: places.edge({ directed: true }),
  means: ({ cells: [high, low] }) => pair(high, low, (a, b) => a > b, "is greater than"),
  called: { medium: "chain-of-signs" },
});

export const futoshiki = defineGenre({
  id: "futoshiki",
  name: "Futoshiki",
  aliases: ["unequal"],
  sizes: { from: 4, to: 9, usual: 6, square: true },
  answer: digits(),
  always: [
    { id: "latin", rule: "No number comes twice in a row or a column.", means: (board) => board.lines.map(distinct) },
  ],
  clues: [given(), greater],
  links: {
    tatham: { game: "unequal", sides: [3, 31], refuses: { a: "Adjacent" }, body: [link.pairs("cells", "greater")] },
  },
  make: {
    designs: { half: 5, mirror: 1, quarter: 1 },
    scores: [3.4, 5.5, 8.2, 13],
    keep: { easy: 12 },
    whatIfs: { medium: 0, hard: 3 },
    // Signs alone seldom settle a large board.
    mostGivens: ({ width }, { level }) => ((level === "hard" || level === "expert") && width <= 7 ? 0 : Infinity),
    good: ({ clues }) => clues("greater").length > clues("cells").length,
  },
});
