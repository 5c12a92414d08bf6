import type { Static } from "@sinclair/typebox";
import { boardOf, type Board } from "../../board/board.js";
import { areasOf } from "../../board/flood.js";
import { cellName, type MarkKind } from "../../board/marks.js";
import type { Rect, Shading } from "../../board/types.js";
import { firstFault, plural } from "../../genre/faults.js";
import { cellMarks, cellsFromMarks, type Answer } from "../../genre/marks.js";
import { shadedSolutionSchema } from "../../genre/schema.js";
import {
  cellStates,
  miscount,
  named,
  settled,
  shadingFault,
  smallestFirst,
  tally,
  valuesOf,
  violationAt,
  type State,
  type Violation,
} from "../../genre/violations.js";
import type { Arrow } from "../arrows/clues.js";

type ShadedSolution = Static<typeof shadedSolutionSchema>;

/** The first rule that some marked and unmarked cells break. */
type CellRules<Clues> = (board: Board, clues: Clues, marked: readonly State[]) => Violation;

export const SCATTERED_RULE =
  "Shade some cells. No two shaded cells share an edge, and all unshaded cells are connected.";

/** An answer that is one grid, under `key`, of the cells that have a kind of mark. */
export function cellsAnswer<Clues, Key extends string>(
  key: Key,
  kind: MarkKind,
  violation: CellRules<Clues>,
): Answer<Clues, Record<Key, Shading>> {
  return {
    markKinds: [kind],
    toMarks: ({ size }, solution) => cellMarks(kind, size, solution[key]),
    fromMarks: ({ size }, marks) => ({ [key]: cellsFromMarks(kind, size, marks) }) as Record<Key, Shading>,
    check: ({ size, clues }, { [key]: grid }) =>
      shadingFault(key, grid, size, (marked) => violation(boardOf(size), clues, marked)),
    judge: ({ size, clues }, marks) => violation(boardOf(size), clues, cellStates(boardOf(size), marks, kind)),
  };
}

export function touchingViolation(board: Board, shaded: readonly State[]): Violation {
  const pair = board.edges.find(([cell, other]) => shaded[cell] && shaded[other]);
  return pair ? violationAt(board, pair, `The shaded cells ${named(board, ...pair)} share an edge.`) : null;
}

function cutViolation(board: Board, shaded: readonly State[]): Violation {
  const [small, other] = smallestFirst(areasOf(board, (cell) => !shaded[cell]));
  if (!other) return null;
  const text = `Shaded cells cut ${named(board, small[0])} off from ${named(board, other[0])}, but all unshaded cells must be connected.`;
  return violationAt(board, small, text);
}

/** A shading that keeps `SCATTERED_RULE` and the rules of its clues. */
export function scatteredAnswer<Clues>(cluesViolation: CellRules<Clues>): Answer<Clues, ShadedSolution> {
  return cellsAnswer("shaded", "shaded", (board, clues, shaded) => {
    const canShade = (cell: number): boolean =>
      shaded[cell] === undefined &&
      !board.adjacent[cell].some((other) => shaded[other]) &&
      areasOf(board, (other) => other !== cell && !shaded[other]).length < 2;
    return (
      touchingViolation(board, shaded) ??
      cutViolation(board, shaded) ??
      cluesViolation(board, clues, board.cells.some(canShade) ? shaded : settled(shaded))
    );
  });
}

/** No 2x2 block within `area` may be all shaded or, if `value` is false, all unshaded. */
export function blockViolation(board: Board, area: Rect, shaded: readonly State[], value: boolean): Violation {
  return firstFault(board.cellsIn({ ...area, height: area.height - 1, width: area.width - 1 }), (cell) => {
    const block = [cell, cell + 1, cell + board.width, cell + board.width + 1];
    if (block.some((each) => shaded[each] !== value)) return null;
    return violationAt(board, block, `The 2x2 block at ${named(board, cell)} is all ${value ? "shaded" : "unshaded"}.`);
  });
}

export function arrowViolation(board: Board, { at, direction, count }: Arrow, shaded: readonly State[]): Violation {
  if (direction === null || count === null) return null;
  const ray = board.ray(board.at(...at), direction);
  const wrong = miscount(tally(shaded, ray), count);
  if (wrong === null) return null;
  const text = `The arrow at ${cellName(at)} needs ${plural(count, "shaded cell")} in its direction, but ${wrong}.`;
  return violationAt(board, [board.at(...at), ...ray], text);
}

/** Whether a step of Life can yet leave a cell as it is `due` to be, which may depend on whether it is alive now. */
export function canStep(
  board: Board,
  alive: readonly State[],
  cell: number,
  due: (isAlive: boolean) => boolean,
): boolean {
  const [least, most] = tally(alive, board.around[cell]);
  return valuesOf(alive[cell]).some((isAlive) => {
    const fewest = isAlive ? 2 : 3;
    return due(isAlive) ? least <= 3 && most >= fewest : least < fewest || most > 3;
  });
}

/** "2 shaded cells around it", with "at least" or "at most" while some are open. */
export function shadedAround(board: Board, shaded: readonly State[], cell: number): string {
  const [least, most] = tally(shaded, board.around[cell]);
  const [bound, count] =
    least === most ? ["", least] : least > 3 || most > 2 ? ["at least ", least] : ["at most ", most];
  return `${bound}${plural(count, "shaded cell")} around it`;
}
