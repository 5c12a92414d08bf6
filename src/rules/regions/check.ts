import { boardOf, type Board } from "../../board/board.js";
import { areasOf } from "../../board/flood.js";
import type { Mark } from "../../board/marks.js";
import { cellsOf, rectOf, type Region } from "../../board/region.js";
import type { Rect, Size } from "../../board/types.js";
import { firstFault, nameOf, tilingFault, type Fault } from "../../genre/faults.js";
import { borderMarks, edgesAt, placesMarked, type Answer } from "../../genre/marks.js";
import { ints } from "../../solver/memory.js";
import { rectanglesViolation, type RectangleRules } from "./judge.js";

/** For each cell, the index of its region in a valid tiling. */
export function ownersOf(size: Size, regions: readonly Region[]): Int32Array {
  const board = boardOf(size);
  const owners = ints(board.cells.length);
  for (let index = 0; index < regions.length; index++)
    for (const cell of cellsOf(board, regions[index])) owners[cell] = index;
  return owners;
}

/** The edges within a rectangle, and those between it and the rest of the board. */
export function edgesOf(board: Board, rect: Rect, visit: (edge: number, isBorder: boolean) => void): void {
  const { row, col, height, width } = rect;
  for (let down = row; down < row + height; down++) {
    for (let across = col; across < col + width; across++) {
      // A cell's edges lead up, left, right and down, as far as the board has them.
      const edges = board.edgesAt[down * board.width + across];
      let side = Math.min(down, 1) + Math.min(across, 1);
      if (down === row && down > 0) visit(edges[0], true);
      if (across === col && across > 0) visit(edges[side - 1], true);
      if (across < board.width - 1) visit(edges[side++], across === col + width - 1);
      if (down < board.height - 1) visit(edges[side], down === row + height - 1);
    }
  }
}

/** Null unless the borders enclose only rectangles, with none left over inside one. */
function rectanglesFromMarks(size: Size, marks: readonly Mark[]): Rect[] | null {
  const board = boardOf(size);
  const borders = edgesAt(board, placesMarked(marks, "border"));
  const isJoined = (cell: number, other: number): boolean => !borders.has(board.edgeBetween(cell, other));
  const areas = areasOf(board, () => true, isJoined);
  const rectangles = areas.map((area) => rectOf({ cells: area.map((cell) => board.point(cell)) }));
  if (!rectangles.every((rect) => rect !== null)) return null;
  const owners = ownersOf(size, rectangles);
  return [...borders].every((edge) => owners[board.edges[edge][0]] !== owners[board.edges[edge][1]])
    ? rectangles
    : null;
}

/** An answer that cuts the board into rectangles. */
export function tilingAnswer<Clues>(rulesOf: (clues: Clues) => RectangleRules): Answer<Clues, { rectangles: Rect[] }> {
  return {
    markKinds: ["border"],
    toMarks({ size }, { rectangles }) {
      const owners = ownersOf(size, rectangles);
      return borderMarks(size, (cell, other) => owners[cell] !== owners[other]);
    },
    fromMarks({ size }, marks) {
      const rectangles = rectanglesFromMarks(size, marks);
      return rectangles && { rectangles };
    },
    check({ size, clues }, { rectangles }) {
      const rules = rulesOf(clues);
      const cluesFault = (rect: Rect): Fault => {
        const cells = boardOf(size).cellsIn(rect);
        const wrong = rules.overfull(cells) ?? rules.misfit(cells) ?? rules.misshapen?.(cells, rect);
        return wrong ? `the ${rect.width}x${rect.height} rectangle at ${nameOf(size, cells[0])} ${wrong}` : null;
      };
      return tilingFault("solution.rectangles", rectangles, size) ?? firstFault(rectangles, cluesFault);
    },
    judge: ({ size, clues }, marks) => rectanglesViolation(size, marks, rulesOf(clues)),
  };
}
