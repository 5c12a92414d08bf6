// Cutting a board into rectangles, by choosing among all that its clues allow.
import { OFF, type Board } from "../../board/board.js";
import { rectName, type Mark } from "../../board/marks.js";
import type { Rect } from "../../board/types.js";
import type { Encoding } from "../../genre/model.js";
import { being, FALSE, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Knowledge, Rule } from "../../solver/model/vocabulary.js";
import { cellWords } from "../cell-clues.js";
import { edgesOf, ownersOf } from "./check.js";
import { inReadingOrder, isSameRect } from "./rectangles.js";

/** What a cell holds, as sentences name it. */
type Clue = string | number | null;

/** A variable for each possible rectangle. */
export interface Choices {
  rects: Rect[];
  chosen: Lit[];
  /** The indices of the rectangles that cover a cell. */
  covering(cell: number): readonly number[];
}

function outlineOf(board: Board, rect: Rect): Mark[] {
  const marks: Mark[] = [];
  edgesOf(board, rect, (edge, isBorder) => {
    if (isBorder) marks.push({ kind: "border", at: board.edgePlace(edge), value: true });
  });
  return marks;
}

/** A rule that fails when nothing is left to cover its anchor cell. */
export function coverRule(
  board: Board,
  clues: readonly Clue[],
  { id, tier, cost }: Pick<Rule, "id" | "tier" | "cost">,
  why = (what: string): string => `it is the only rectangle left that can cover ${what}`,
): Rule {
  const { name, at } = cellWords(board);
  const what = (cell: number): string => (clues[cell] === null ? name(cell) : `the ${clues[cell]} at ${name(cell)}`);
  return {
    id,
    tier,
    cost,
    at,
    fails: (cell, side) =>
      side === "few" ? `no rectangle would be left for ${what(cell)}` : `two rectangles would overlap at ${name(cell)}`,
    why: (cell) => why(what(cell)),
  };
}

function stateOutline(model: Model, board: Board, rect: Rect, drawn: Lit, borders: readonly Lit[]): void {
  edgesOf(board, rect, (edge, isBorder) => model.clause(not(drawn), being(borders[edge], isBorder)));
}

/** Exactly one of the possible rectangles covers each cell, and the borders, if there are any, are their outlines. */
export function chooseAmong(
  model: Model,
  board: Board,
  clues: readonly Clue[],
  borders: readonly Lit[] | null,
  rects: Rect[],
): Choices {
  const chosen = model.variables(rects.length, {
    says: (index, value) => `the rectangle ${rectName(rects[index], "–")} is ${value ? "drawn" : "ruled out"}`,
    marks: (index, value) => (value ? outlineOf(board, rects[index]) : []),
    moves: "true",
  });
  const outline: Rule = {
    id: "outline",
    tier: 0,
    cost: 0,
    fails: (index) => `the rectangle ${rectName(rects[index], "–")} would cut across another one`,
  };
  const options = board.cells.map((): Lit[] => []);
  for (let index = 0; index < rects.length; index++) {
    const { row, col, height, width } = rects[index];
    for (let down = row; down < row + height; down++)
      for (let across = col; across < col + width; across++) options[down * board.width + across].push(chosen[index]);
    if (borders) stateOutline(model.under(outline, index), board, rects[index], chosen[index], borders);
  }
  const forClue = coverRule(board, clues, { id: "only-rectangle", tier: 0, cost: 1 });
  const forGap = coverRule(board, clues, { id: "only-cover", tier: 0, cost: 2 });
  const apart = coverRule(board, clues, { id: "no-overlap", tier: 0, cost: 0 });
  // Where a clue and an empty cell both show a rectangle, the clue is the one to be named.
  for (const cell of board.cells) if (clues[cell] === null) model.under(forGap, cell).anyOf(options[cell]);
  for (const cell of board.cells) if (clues[cell] !== null) model.under(forClue, cell).anyOf(options[cell]);
  for (const cell of board.cells) model.under(apart, cell).atMost(1, options[cell]);
  const indexOf = (lit: Lit): number => (lit - chosen[0]) >> 1;
  let covering: number[][] | undefined;
  return { rects, chosen, covering: (cell) => (covering ??= options.map((lits) => lits.map(indexOf)))[cell] };
}

function rectanglesWithin(board: Board, isBorder: (edge: number) => boolean): Rect[] {
  const reach = (from: number, rows: number, cols: number): number => {
    const edge = board.edgeBetween(from, board.offset(from, rows, cols));
    return edge === OFF || isBorder(edge) ? 1 : 1 + reach(board.offset(from, rows, cols), rows, cols);
  };
  return board.cells
    .filter((cell) => reach(cell, -1, 0) === 1 && reach(cell, 0, -1) === 1)
    .map((cell) => ({
      row: board.row(cell),
      col: board.col(cell),
      height: reach(cell, 1, 0),
      width: reach(cell, 0, 1),
    }));
}

/** The answer is one border for each edge. */
export function tilingEncoding(
  board: Board,
  borders: readonly Lit[],
  choices: Choices | null,
): Encoding<{ rectangles: Rect[] }> {
  const encode = ({ rectangles }: { rectangles: Rect[] }): Lit[] => {
    const owners = ownersOf(board.size, rectangles);
    const lits: Lit[] = [];
    for (const ends of board.edges) lits.push(being(borders[lits.length], owners[ends[0]] !== owners[ends[1]]));
    return lits;
  };
  return {
    encode,
    decode: (holds) => ({ rectangles: rectanglesWithin(board, (edge) => holds(borders[edge])) }),
    // A what-if passes over a rectangle and follows what would be drawn instead. One that merely ruled a rectangle out
    // would seldom give the player anything to write, and there are dozens of those for each useful one.
    targets(solution) {
      if (!choices) return encode(solution);
      const owners = ownersOf(board.size, solution.rectangles);
      const isRight = ({ row, col, height, width }: Rect): boolean => {
        const right = solution.rectangles[owners[board.at(row, col)]];
        return right.row === row && right.col === col && right.height === height && right.width === width;
      };
      return choices.chosen.filter((_, index) => isRight(choices.rects[index]));
    },
  };
}

/**
 * For a search, which is quicker without borders. In each edge's place stands the rectangle of its first cell, so an
 * order of the edges is one of these too. The last cell's rectangle follows from the others.
 */
export function choiceEncoding(board: Board, { rects, chosen }: Choices): Encoding<{ rectangles: Rect[] }> {
  return {
    encode({ rectangles }) {
      const owners = ownersOf(board.size, rectangles);
      const drawn = rectangles.map(() => FALSE);
      for (let index = 0; index < rects.length; index++) {
        const owner = owners[rects[index].row * board.width + rects[index].col];
        if (isSameRect(rects[index], rectangles[owner])) drawn[owner] = chosen[index];
      }
      return board.edges.map((ends) => drawn[owners[ends[0]]]);
    },
    decode: (holds) => ({ rectangles: inReadingOrder(rects.filter((_, index) => holds(chosen[index]))) }),
  };
}

/** The cells that all the rectangles left for a cell share. Null if that is only the cell itself, or if none is left. */
export function commonPart(
  board: Board,
  { rects, chosen, covering }: Choices,
  cell: number,
  knowledge: Knowledge,
): Rect | null {
  let [row, col, bottom, right, left] = [0, 0, board.height, board.width, 0];
  for (const index of covering(cell)) {
    if (knowledge.holds(not(chosen[index]))) continue;
    const rect = rects[index];
    row = Math.max(row, rect.row);
    col = Math.max(col, rect.col);
    bottom = Math.min(bottom, rect.row + rect.height);
    right = Math.min(right, rect.col + rect.width);
    if (bottom - row === 1 && right - col === 1) return null;
    left++;
  }
  return left === 0 ? null : { row, col, height: bottom - row, width: right - col };
}
