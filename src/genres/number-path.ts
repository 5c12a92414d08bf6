import { clue, defineGenre, draw, is, path, places, waypoints, type Point } from "../kit/index.js";

export interface NumberPathClues {
  /** The numbers from 1, once each, and at least two. */
  cells: (number | null)[][];
  /** Each parts two adjacent cells. */
  walls: [Point, Point][];
}

const numbers = waypoints({
  draw: ({ at, value }) => [
    draw.disc(at, { layer: "top", size: 0.66, name: null, sign: "" }),
    draw.text(at, value, { size: 0.42, width: 0.52 }),
  ],
});

const wall = clue({
  id: "walls",
  rule: "The line never crosses a wall.",
  noun: "wall",
  at: places.edge(),
  obvious: true,
  means: ({ line }) => is(line, 0),
  draw: ({ at }) => draw.edge(at, { weight: 9 / 64, name: "wall" }),
});

export const numberPath = defineGenre({
  id: "number-path",
  name: "Number Path",
  aliases: ["zip"],
  sizes: { from: 5, to: 10, usual: 6 },
  answer: path({ everyCell: true }),
  clues: [numbers, wall],
  grid: "solid",
  band: "orange",
  make: {
    // Walls that go first all go, since the numbers then say everything.
    stripFirst: (random) => (random.chance(50) ? ["walls"] : []),
    turns: 65,
    designs: { half: 5, mirror: 2 },
    scores: [3, 4.3, 6, 8.2],
    whatIfs: { medium: 0, hard: 2 },
    good({ board: { cells }, clues, valueOf, isNeeded }) {
      const [count, walls] = [clues("cells").length, clues("walls")];
      const isSparse = count <= (14 * cells.length) / 36 && walls.length <= cells.length / 4;
      const winds = cells.filter(({ turn }) => valueOf(turn) === 1).length >= cells.length / 3;
      return isSparse && winds && count >= cells.length / 8 && walls.every(isNeeded);
    },
  },
});
