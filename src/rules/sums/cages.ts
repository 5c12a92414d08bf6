// Cages as clues: their schema, their faults, their figures, and how they turn.
import { Type, type Static } from "@sinclair/typebox";
import { boardOf, OFF, type Board } from "../../board/board.js";
import { draw } from "../../board/draw.js";
import { headOf, type Figure } from "../../board/figures.js";
import { areasOf } from "../../board/flood.js";
import { cellName } from "../../board/marks.js";
import type { Size } from "../../board/types.js";
import type { ClueField } from "../../genre/clue-fields.js";
import { firstFault, nameOf, pointsFault, type Fault } from "../../genre/faults.js";
import { cluesSchema, integerOrNull, pointsSchema } from "../../genre/schema.js";
import { insertInOrder } from "../../util/arrays.js";
import type { Group } from "./sum.js";

export const cagesSchema = Type.Array(cluesSchema({ cells: pointsSchema, sum: integerOrNull(1, 45) }));
export type Cage = Static<typeof cagesSchema>[number];

/** Cages lie on the board, are connected, and do not overlap. */
export function cagesFault(cages: readonly Cage[], size: Size): Fault {
  const board = boardOf(size);
  const owners = board.cells.map(() => -1);
  const claimFault = ({ cells }: Cage, index: number): Fault => {
    for (const at of cells) {
      const cell = board.at(at[0], at[1]);
      if (cell === OFF || owners[cell] >= 0)
        return (
          pointsFault(`clues.cages[${index}].cells`, cells, size) ??
          `clues.cages[${owners[cell]}] and [${index}] overlap at ${nameOf(size, cell)}`
        );
      owners[cell] = index;
    }
    return cells.length === 0 ? `clues.cages[${index}] has no cells` : null;
  };
  const piecesFault = (): Fault => {
    const starts: number[] = [];
    const areas = areasOf(
      board,
      (cell) => owners[cell] >= 0,
      (cell, other) => owners[cell] === owners[other],
    );
    return firstFault(areas, (area) => {
      const owner = owners[area[0]];
      if ((starts[owner] ??= area[0]) === area[0]) return null;
      return `clues.cages[${owner}] is not connected: ${nameOf(size, area[0])} is apart from ${nameOf(size, starts[owner])}`;
    });
  };
  return firstFault(cages, claimFault) ?? piecesFault();
}

/** In reading order, and so are their cells: how a puzzle lists them must not change how it is solved. */
export function cageGroups(board: Board, cages: readonly Cage[]): Group[] {
  const groups: Group[] = [];
  let isSorted = true;
  for (const { cells: points, sum } of cages) {
    const cells: number[] = [];
    for (const at of points) insertInOrder(cells, board.at(at[0], at[1]));
    if (groups.length > 0 && cells[0] < groups[groups.length - 1].cells[0]) isSorted = false;
    groups.push({ cells, sum, name: () => `the ${sum === null ? "" : `${sum} `}cage at ${cellName(headOf(points))}` });
  }
  return isSorted ? groups : groups.sort((one, other) => one.cells[0] - other.cells[0]);
}

export function cageFigures(cages: readonly Cage[]): Figure[] {
  const key = "Cages, each with its sum and its cells";
  return cages.map(({ cells, sum }) =>
    draw.cage(cells, { label: String(sum ?? ""), detail: sum === null ? "any sum" : `sum ${sum}`, key }),
  );
}

/** A cage is connected, so its cells and the edges between them say which belong together. */
export const cagesField: ClueField<Cage[]> = {
  describe(cages, add) {
    for (const { cells, sum } of cages) {
      for (const at of cells) {
        add(sum, at);
        for (const other of cells) {
          const down = other[0] - at[0];
          const across = other[1] - at[1];
          if (down >= 0 && across >= 0 && down + across === 1) add("", [at[0] + down / 2, at[1] + across / 2]);
        }
      }
    }
  },
  count: (cages) => cages.length,
};
