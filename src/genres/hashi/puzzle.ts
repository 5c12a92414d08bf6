import { Type, type Static } from "@sinclair/typebox";
import { boardOf } from "../../board/board.js";
import { cellName } from "../../board/marks.js";
import { firstFault, isOnBoard, nameOf, plural, type Fault } from "../../genre/faults.js";
import type { Puzzle } from "../../genre/genre.js";
import { cluesSchema, gridSchema, oneOf, pointSchema } from "../../genre/schema.js";
import { flatten } from "../../util/arrays.js";

export const schema = {
  clues: cluesSchema({ cells: gridSchema(oneOf(null, 1, 2, 3, 4, 5, 6, 7, 8)) }),
  solution: Type.Object({
    bridges: Type.Array(Type.Object({ from: pointSchema, to: pointSchema, count: oneOf(1, 2) })),
  }),
};
export type HashiClues = Static<typeof schema.clues>;
export type HashiSolution = Static<typeof schema.solution>;
export type Island = NonNullable<HashiClues["cells"][number][number]>;

type Bridge = HashiSolution["bridges"][number];

function bridgeName({ from, to }: Bridge): string {
  return `the bridge from ${cellName(from)} to ${cellName(to)}`;
}

/** It walks the bridges cell by cell, and shares nothing with the spans that the model is built on. */
export function check({ size, clues }: Puzzle<HashiClues>, { bridges }: HashiSolution): Fault {
  const board = boardOf(size);
  const numbers = flatten(clues.cells);
  const totals = numbers.map(() => 0);
  const joined = numbers.map((): number[] => []);
  const over = new Map<number, Bridge>();

  const build = (bridge: Bridge, index: number): Fault => {
    const { from, to, count } = bridge;
    if (!isOnBoard(from, size) || !isOnBoard(to, size)) return `solution.bridges[${index}] reaches off the board`;
    const first = board.at(from[0], from[1]);
    const last = board.at(to[0], to[1]);
    if (last <= first || (from[0] !== to[0] && from[1] !== to[1]))
      return `${bridgeName(bridge)} does not run straight to the right or down`;
    if (numbers[first] === null || numbers[last] === null) return `${bridgeName(bridge)} ends in the water`;
    if (joined[first].includes(last)) return `${bridgeName(bridge)} is listed twice`;
    const step = from[0] === to[0] ? 1 : size.width;
    for (let cell = first + step; cell < last; cell += step) {
      if (numbers[cell] !== null) return `${bridgeName(bridge)} passes over the island at ${nameOf(size, cell)}`;
      const other = over.get(cell);
      if (other) return `${bridgeName(bridge)} crosses ${bridgeName(other)}`;
      over.set(cell, bridge);
    }
    totals[first] += count;
    totals[last] += count;
    joined[first].push(last);
    joined[last].push(first);
    return null;
  };

  const apart = (): Fault => {
    const [first, ...others] = board.cells.filter((cell) => numbers[cell] !== null);
    if (first === undefined) return null;
    const reached = new Set([first]);
    for (const cell of reached) for (const other of joined[cell]) reached.add(other);
    const lost = others.find((cell) => !reached.has(cell));
    return lost === undefined
      ? null
      : `the islands at ${nameOf(size, first)} and ${nameOf(size, lost)} are not connected`;
  };

  return (
    firstFault(bridges, build) ??
    firstFault(numbers, (number, cell) =>
      number === null || number === totals[cell]
        ? null
        : `the ${number} at ${nameOf(size, cell)} has ${plural(totals[cell], "bridge")}`,
    ) ??
    apart()
  );
}
