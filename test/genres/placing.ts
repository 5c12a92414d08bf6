// What the genres with counts beside their lines share, written apart from the product.
import type { Point, Shading } from "../../src/board/types.js";
import type { Random } from "../../src/util/random.js";
import { areAdjacent, columnsOf } from "./brute-force.js";
import type { Motion } from "./contract.js";

type Counts = Record<"rows" | "columns", (number | null)[]>;

export const filledIn = (rows: Shading): Point[] =>
  rows.flatMap((cells, row) => cells.flatMap((cell, col): Point[] => (cell ? [[row, col]] : [])));

export function areasOf(rows: Shading, touch = areAdjacent): Point[][] {
  return filledIn(rows).reduce<Point[][]>((areas, cell) => {
    const near = areas.filter((area) => area.some((other) => touch(cell, other)));
    return [...areas.filter((area) => !near.includes(area)), [...near.flat(), cell]];
  }, []);
}

const totals = (lines: number[][]): number[] => lines.map((line) => line.filter(Boolean).length);

/** Some of an answer's counts, and now and then a wrong one. */
export function someCounts(answer: Shading, random: Random): Counts {
  const share = random.pick([20, 60, 100]);
  const shown = (count: number) => (!random.chance(share) ? null : random.chance(3) ? random.below(2) : count);
  return { rows: totals(answer).map(shown), columns: totals(columnsOf(answer)).map(shown) };
}

export function keepsCounts({ rows, columns }: Counts, answer: Shading): boolean {
  const counts = [...totals(answer), ...totals(columnsOf(answer))];
  return [...rows, ...columns].every((count, line) => count === null || count === counts[line]);
}

export function movedCounts({ direction }: Motion): Record<string, (value: never, clues: Counts) => unknown> {
  return direction.up === "up"
    ? { rows: (_, { rows }) => rows, columns: (_, { columns }) => columns.toReversed() }
    : { rows: (_, { columns }) => columns, columns: (_, { rows }) => rows };
}
