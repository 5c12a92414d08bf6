import { expect } from "vitest";
import type { Shading } from "../../../src/board/types.js";
import type { BattleshipsClues } from "../../../src/genres/battleships.js";
import { allShadings, areAround, grid } from "../brute-force.js";
import type { GenreCase } from "../contract.js";
import { areasOf, filledIn, keepsCounts, movedCounts, someCounts } from "../placing.js";

type Shown = BattleshipsClues["cells"][0][0];

/** By whether the ship goes on up, down, left and right. */
const PARTS = { "0000": "single", "0100": "top", 1000: "bottom", "0001": "left", "0010": "right" };
const ENDS = { up: "top", down: "bottom", left: "left", right: "right" };

function partAt(shaded: Shading, row: number, col: number): Shown {
  const around = [shaded[row - 1]?.[col], shaded[row + 1]?.[col], shaded[row][col - 1], shaded[row][col + 1]];
  return shaded[row][col] ? (PARTS[around.map((cell) => cell ?? 0).join("")] ?? "middle") : "water";
}

/** The lengths of the ships, or null if some are bent or touch. */
function fleetOf(shaded: Shading): number[] | null {
  const ships = areasOf(shaded, areAround);
  const areStraight = ships.every((ship) => [0, 1].some((axis) => ship.every((cell) => cell[axis] === ship[0][axis])));
  return areStraight ? ships.map(({ length }) => length).sort((a, b) => b - a) : null;
}

export default {
  small(random) {
    const width = random.between(1, 5);
    const size = { width, height: random.between(2, Math.min(Math.floor(12 / width), 5)) };
    let shaded: Shading;
    do shaded = grid(size, () => Number(random.chance(35)) as 0 | 1);
    while (!fleetOf(shaded));
    const cells = grid(size, (row, col): Shown => {
      if (!random.chance(12)) return null;
      if (random.chance(15)) return random.pick(["middle", "top", "right", "single"] as const);
      return shaded[row][col] && random.chance(25) ? "ship" : partAt(shaded, row, col);
    });
    const fleet = [...fleetOf(shaded), ...(random.chance(10) ? [1] : [])];
    return { size, clues: { fleet, ...someCounts(shaded, random), cells } };
  },
  candidates: ({ size, clues: { fleet } }) =>
    [...allShadings(size)]
      .filter((shaded) => filledIn(shaded).length === fleet.reduce((sum, length) => sum + length, 0))
      .map((shaded) => ({ shaded })),
  obeys: ({ clues }, { shaded }) =>
    keepsCounts(clues, shaded) &&
    `${fleetOf(shaded)}` === `${clues.fleet}` &&
    clues.cells.every((cells, row) =>
      cells.every((shown, col) => !shown || (shown === "ship" ? shaded[row][col] : shown === partAt(shaded, row, col))),
    ),
  expectGood({ size, clues: { fleet, rows, columns, cells } }) {
    if (size.width === 10) expect(fleet).toEqual([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
    expect([...rows, ...columns]).not.toContain(null);
    expect(cells.flat().filter(Boolean).length).toBeLessThanOrEqual(6);
  },
  moves(motion) {
    const turned = new Map<Shown, unknown>();
    for (const [way, end] of Object.entries(ENDS)) turned.set(end as Shown, ENDS[motion.direction[way]]);
    return {
      ...movedCounts(motion),
      fleet: (fleet) => fleet,
      cells: (cells: Shown[][]) => motion.grid(cells).map((row) => row.map((shown) => turned.get(shown) ?? shown)),
    };
  },
  sites: ["puzzlink"],
  quick: { size: "7x6" },
} satisfies GenreCase<BattleshipsClues, { shaded: Shading }>;
