import { boardOf, type Board } from "../../board/board.js";
import type { Puzzle } from "../../genre/genre.js";
import type { Encoding, GenreModel } from "../../genre/model.js";
import { cellWords } from "../../rules/cell-clues.js";
import { edgesOf } from "../../rules/regions/check.js";
import { chooseAmong, commonPart, coverRule, tilingEncoding, type Choices } from "../../rules/regions/model.js";
import { localTechnique } from "../../rules/techniques.js";
import { FALSE, not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { CodedTechnique, Knowledge, Rule } from "../../solver/model/vocabulary.js";
import { flatten } from "../../util/arrays.js";
import { candidatesOn, type Shape } from "./candidates.js";
import { countAlongBorders } from "./counting.js";
import type { BoxingMatchClues, BoxingMatchSolution } from "./puzzle.js";

/** Beyond this many cells in all possible rectangles together, they are not listed. */
const MOST_LISTED = 60_000;

export interface BoxingMatchParts extends Encoding<BoxingMatchSolution> {
  shapes: Shape[];
  /** One for each edge. */
  borders: Lit[];
  choices: Choices | null;
}

export function rules(
  model: Model,
  { size, clues }: Puzzle<BoxingMatchClues>,
  mostListed = MOST_LISTED,
): BoxingMatchParts {
  const board = boardOf(size);
  const shapes = flatten(clues.cells);
  const rects = candidatesOn(board, shapes, mostListed);
  const borders = model.variables(board.edges.length, {
    spot: (edge) => ({ kind: "border", at: board.edgePlace(edge) }),
    moves: rects ? "none" : "both",
  });
  const choices = rects && chooseAmong(model, board, shapes, borders, rects);
  if (!choices) countAlongBorders(model, board, shapes, borders);
  return { shapes, borders, choices, ...tilingEncoding(board, borders, choices) };
}

/** The most cells of an enclosed area whose shapes a solver counts. */
const LARGEST_POCKET = 30;

/** The cells that all the rectangles left for one cell have in common go together, whichever is drawn. */
function commonCells(
  board: Board,
  shapes: readonly Shape[],
  borders: readonly Lit[],
  choices: Choices,
): CodedTechnique {
  const { chosen, covering } = choices;
  const forShape = coverRule(
    board,
    shapes,
    { id: "common-cells", tier: 1, cost: 3 },
    (what) => `every rectangle that is left for ${what} holds these cells together`,
  );
  const forGap = { ...forShape, cost: 4 };
  const ruledOut = (cell: number): Lit[] => covering(cell).map((index) => not(chosen[index]));
  const look = (cell: number, knowledge: Knowledge): void => {
    const common = commonPart(board, choices, cell, knowledge);
    if (!common) return;
    const reasons = knowledge.explaining ? ruledOut(cell).filter((lit) => knowledge.holds(lit)) : [];
    edgesOf(board, common, (edge, isBorder) => {
      if (!isBorder) knowledge.imply(not(borders[edge]), shapes[cell] === null ? forGap : forShape, cell, reasons);
    });
  };
  return localTechnique(1, board.cells, (cell) => [TRUE, ...ruledOut(cell)], look);
}

/** Shapes come in pairs, so borders never enclose an odd number of them. This only ever ends a what-if. */
function evenPockets(board: Board, shapes: readonly Shape[], borders: readonly Lit[]): CodedTechnique {
  const { name, at } = cellWords(board);
  const rule: Rule = {
    id: "odd-pocket",
    tier: 2,
    fails: (cell) => `the area around ${name(cell)} would be closed off with an odd number of shapes`,
    at,
  };
  const seen = new Float64Array(board.cells.length);
  let visit = 0;
  const pocket: number[] = [];
  const look = (start: number, knowledge: Knowledge): void => {
    pocket[0] = start;
    seen[start] = ++visit;
    let size = 1;
    let odd = false;
    for (let next = 0; next < size; next++) {
      const cell = pocket[next];
      if (shapes[cell] !== null) odd = !odd;
      const adjacent = board.adjacent[cell];
      for (let side = 0; side < adjacent.length; side++) {
        if (seen[adjacent[side]] === visit || knowledge.holds(borders[board.edgesAt[cell][side]])) continue;
        if (size === LARGEST_POCKET) return;
        seen[adjacent[side]] = visit;
        pocket[size++] = adjacent[side];
      }
    }
    if (!odd) return;
    const walls = pocket.slice(0, size).flatMap((cell) => board.edgesAt[cell].map((edge) => borders[edge]));
    knowledge.imply(
      FALSE,
      rule,
      start,
      walls.filter((lit) => knowledge.holds(lit)),
    );
  };
  return localTechnique(2, board.cells, (cell) => board.edgesAt[cell].map((edge) => borders[edge]), look);
}

function techniques(
  model: Model,
  { size }: Puzzle<BoxingMatchClues>,
  { shapes, borders, choices }: BoxingMatchParts,
): void {
  const board = boardOf(size);
  if (choices) model.technique(commonCells(board, shapes, borders, choices));
  model.technique(evenPockets(board, shapes, borders));
}

export const model: GenreModel<BoxingMatchClues, BoxingMatchSolution, BoxingMatchParts> = {
  rules,
  techniques,
  lookahead: { medium: null, hard: { rounds: 5, tier: 2 } },
};
