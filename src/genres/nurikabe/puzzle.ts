import type { Static } from "@sinclair/typebox";
import { areasOf } from "../../board/flood.js";
import { firstFault, plural } from "../../genre/faults.js";
import { cluesSchema, gridSchema, shadedSolutionSchema, sizeOrUnknownSchema } from "../../genre/schema.js";
import { violationAt, named, smallestFirst, type Violation } from "../../genre/violations.js";
import { blockViolation, cellsAnswer } from "../../rules/shading/judge.js";
import { flatten } from "../../util/arrays.js";

export const schema = {
  clues: cluesSchema({ cells: gridSchema(sizeOrUnknownSchema) }),
  solution: shadedSolutionSchema,
};
export type NurikabeClues = Static<typeof schema.clues>;
export type NurikabeSolution = Static<typeof schema.solution>;

export const answer = cellsAnswer("shaded", "shaded", (board, clues: NurikabeClues, marked) => {
  const numbers = flatten(clues.cells);
  const shaded = marked.map((state, cell) => numbers[cell] === null && state);
  const clue = (cell: number): string => `${numbers[cell]} at ${named(board, cell)}`;
  const cluesIn = (area: readonly number[]): number[] => area.filter((cell) => numbers[cell] !== null);

  const islandViolation = (island: number[]): Violation => {
    const [own, other] = cluesIn(island);
    if (other !== undefined)
      return violationAt(board, island, `The ${clue(own)} and the ${clue(other)} are on one island.`);
    if (own === undefined || numbers[own] === "?" || island.length <= Number(numbers[own])) return null;
    return violationAt(board, island, `The island of the ${clue(own)} already has ${island.length} cells.`);
  };
  const roomViolation = (room: number[]): Violation => {
    const held = cluesIn(room);
    const cramped = held.find((cell) => numbers[cell] !== "?" && Number(numbers[cell]) > room.length);
    if (cramped !== undefined)
      return violationAt(
        board,
        room,
        `The ${clue(cramped)} is walled in with only ${plural(room.length, "cell")} for its island.`,
      );
    const land = room.find((cell) => shaded[cell] === false);
    if (held.length > 0 || land === undefined) return null;
    return violationAt(board, room, `The island at ${named(board, land)} is walled in without a number.`);
  };
  const seaViolation = (): Violation => {
    const seas = areasOf(board, (cell) => shaded[cell] !== false).map((area) => area.filter((cell) => shaded[cell]));
    const [lake, sea] = smallestFirst(seas.filter((cells) => cells.length > 0));
    if (!sea) return null;
    const text = `Islands cut the shaded cell ${named(board, lake[0])} off from ${named(board, sea[0])}, but the sea must be connected.`;
    return violationAt(board, lake, text);
  };
  return (
    firstFault(cluesIn(board.cells), (cell) =>
      marked[cell] ? violationAt(board, [cell], `The ${clue(cell)} is shaded.`) : null,
    ) ??
    blockViolation(board, { row: 0, col: 0, ...board.size }, shaded, true) ??
    firstFault(
      areasOf(board, (cell) => shaded[cell] === false),
      islandViolation,
    ) ??
    firstFault(
      areasOf(board, (cell) => !shaded[cell]),
      roomViolation,
    ) ??
    seaViolation()
  );
});
