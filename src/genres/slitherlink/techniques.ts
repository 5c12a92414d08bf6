import { boardOf, OFF, type Board } from "../../board/board.js";
import { cellEditing, gridAccess } from "../../genre/editing.js";
import type { Puzzle } from "../../genre/genre.js";
import type { GenreModel } from "../../genre/model.js";
import { cellsOfPair, cellWords, pairAnchor } from "../../rules/cell-clues.js";
import { insideOutside } from "../../rules/loop/inside-outside.js";
import type { LoopParts } from "../../rules/loop/model.js";
import { FALSE, isPositive, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { flatten } from "../../util/arrays.js";
import { diagonalChains } from "./diagonals.js";
import { latticeOf } from "./lattice.js";
import type { SlitherlinkClues, SlitherlinkSolution } from "./puzzle.js";
import { alongSides, rules, type Numbers } from "./rules.js";

type Line = (edge: number) => Lit;

const OBVIOUS: Rule = {
  id: "adjacent-threes",
  tier: 0,
  cost: 0,
  fails: () => "the loop would be too short for all the 3s",
};

function techniques(model: Model, { size, clues }: Puzzle<SlitherlinkClues>, { lines }: LoopParts): void {
  const board = boardOf(size);
  const numbers = flatten(clues.cells);
  const line = (edge: number): Lit => (edge === OFF ? FALSE : lines[edge]);
  cornerPatterns(model, board, numbers, line);
  pairsOfThrees(model, board, numbers, line, longerThanDomino(model, numbers));
  diagonalChains(model, board, numbers, line);
  model.once(insideOutside, latticeOf(board).points, lines, 2, cellWords(board));
}

/** What a clue and the loop's behaviour at one of its corners say together. The anchor is `4 * cell + corner`. */
export function cornerPatterns(model: Model, board: Board, numbers: Numbers, line: Line, firstKey = 0): void {
  const { points, corners } = latticeOf(board);
  const { name } = cellWords(board);
  const { pointName, pointPlace } = alongSides(points);
  const clue = (anchor: number): string => `the ${numbers[anchor >> 2]} at ${name(anchor >> 2)}`;
  const point = (anchor: number): number => corners[anchor >> 2][anchor & 3].point;
  const isOuter = (anchor: number, lit: Lit): boolean =>
    corners[anchor >> 2][anchor & 3].outer.some((edge) => edge !== OFF && line(edge) >> 1 === lit >> 1);
  const closed: Rule = {
    id: "closed-corner",
    tier: 0,
    cost: 1.5,
    fails: (anchor) =>
      `no line could reach ${pointName(point(anchor))} from outside ${clue(anchor)}, which would get both its sides there or neither, and so the wrong count`,
    why(anchor, { lit }) {
      if (isOuter(anchor, lit)) {
        const reason = numbers[anchor >> 2] === 3 ? "lacks one side, and must have the other," : "has its one line";
        return `${clue(anchor)} ${reason} at ${pointName(point(anchor))}, so the loop leaves it there, and has no other way`;
      }
      const verdict = numbers[anchor >> 2] === 3 ? "a 3 cannot lack two" : "a 1 cannot have two";
      return `no line can reach ${pointName(point(anchor))} from outside ${clue(anchor)}, so it has both its sides there or neither, and ${verdict}`;
    },
    at: (anchor) => [board.point(anchor >> 2), pointPlace(point(anchor))],
  };
  const entering: Rule = {
    ...closed,
    id: "line-into-corner",
    name: "line into a corner",
    tier: 1,
    cost: 2.5,
    fails(anchor) {
      const corner = pointName(point(anchor));
      return numbers[anchor >> 2] === 1
        ? `the line arriving at ${corner} would have to go on along ${clue(anchor)}, which has its line elsewhere`
        : `the loop, arriving at ${corner} from outside, would leave ${clue(anchor)} too few sides`;
    },
    why(anchor, { lit, from }) {
      const [arrives, number] = [`a line arrives at ${pointName(point(anchor))}`, numbers[anchor >> 2]];
      if (isOuter(anchor, lit)) {
        const isSecond = from.some((fact) => isPositive(fact) && isOuter(anchor, fact));
        if (number === 1)
          return isSecond
            ? `${arrives}, and cannot go on along ${clue(anchor)}, which has its line already`
            : `it could only go on along ${clue(anchor)}, which has its line already`;
        if (isSecond)
          return `${arrives}, and must go on along ${clue(anchor)}, which ${number === 2 ? "lacks a far side, and so " : ""}cannot lack both its sides there`;
        return `${clue(anchor)} needs both its sides at ${pointName(point(anchor))}, since it lacks ${number === 3 ? "a far one" : "both far ones"}, and no third line can meet them`;
      }
      if (number === 1) return `${arrives}, and can only go on along ${clue(anchor)}, which then has its one line`;
      return `${arrives}, which takes away ${from.filter((fact) => isOuter(anchor, fact)).length > 1 ? "both" : "one"} of the two sides that ${clue(anchor)} has there, so it needs the far ${number === 3 ? "two" : "ones that are open"}`;
    },
  };
  const enteringThree: Rule = { ...entering, id: "line-into-three", name: "line into a 3", tier: 0, cost: 2 };
  numbers.forEach((number, cell) => {
    if (number === null || number % 4 === 0) return;
    const printed = model.clue(firstKey + cell);
    for (let corner = 0; corner < 4; corner++) {
      const { near, far, outer } = corners[cell][corner];
      const anchor = 4 * cell + corner;
      const a = line(near[0]);
      const b = line(near[1]);
      const c = line(far[0]);
      const d = line(far[1]);
      const x = line(outer[0]);
      const y = line(outer[1]);
      if (number === 3) {
        model.under(closed, anchor).when(printed).clause(x, y, a).clause(x, y, b);
        model.under(enteringThree, anchor).when(printed).implies(x, not(y));
        model.implies(x, c).implies(x, d).implies(y, c).implies(y, d);
      } else if (number === 1) {
        model.under(closed, anchor).when(printed).clause(x, y, not(a)).clause(x, y, not(b));
        model.under(entering, anchor).when(printed).clause(not(x), y, not(c)).clause(not(x), y, not(d));
        model.clause(not(y), x, not(c)).clause(not(y), x, not(d));
      } else {
        model.under(entering, anchor).when(printed).clause(not(x), c, d).clause(not(y), c, d);
        model.clause(not(x), not(y), c).clause(not(x), not(y), d);
      }
    }
  });
}

export function pairsOfThrees(
  model: Model,
  board: Board,
  numbers: Numbers,
  line: Line,
  longerLoop: Lit,
  firstKey = 0,
): void {
  const { sides, corners } = latticeOf(board);
  const { name } = cellWords(board);
  const pairName = (anchor: number): string => cellsOfPair(board, anchor).map(name).join(" and ");
  const adjacent: Rule = {
    id: "adjacent-threes",
    tier: 0,
    cost: 1,
    fails: (anchor) => `the 3s at ${pairName(anchor)} could not both have three lines`,
    why: (anchor, { lit }) =>
      `the loop has to snake round the 3s at ${pairName(anchor)}, ${isPositive(lit) ? "along their two far ends and between them" : "and turns at both ends of the side between them"}`,
    at: (anchor) => cellsOfPair(board, anchor).map((cell) => board.point(cell)),
  };
  const diagonal: Rule = {
    ...adjacent,
    id: "diagonal-threes",
    cost: 1.5,
    why: (anchor) =>
      `only two lines can meet where the 3s at ${pairName(anchor)} touch, so each has one there and needs both its far sides`,
  };
  for (const cell of board.cells) {
    if (numbers[cell] !== 3) continue;
    for (const other of board.around[cell]) {
      if (other < cell || numbers[other] !== 3) continue;
      const [rows, cols] = [board.row(other) - board.row(cell), board.col(other) - board.col(cell)];
      model
        .under(rows * cols === 0 ? adjacent : diagonal, pairAnchor(board, cell, other))
        .when(model.clue(firstKey + cell))
        .when(model.clue(firstKey + other));
      if (rows * cols !== 0) {
        const away = cols === 1 ? 0 : 1;
        for (const edge of [...corners[cell][away].near, ...corners[other][away + 2].near]) model.clause(line(edge));
        continue;
      }
      const [back, shared] = cols === 1 ? [3, 1] : [0, 2];
      model.clause(line(sides[cell][back])).clause(line(sides[other][shared]));
      for (const corner of [2, cols === 1 ? 1 : 3]) model.clause(not(line(corners[cell][corner].outer[cols])));
      // Without the side between them, the loop would be just the outline of the two cells.
      if (longerLoop !== FALSE) model.when(longerLoop).clause(line(sides[cell][shared]));
    }
  }
}

/** A literal that is true only if the loop is longer than the outline of two cells, which has just two 3s. */
function longerThanDomino(model: Model, numbers: Numbers): Lit {
  const threes: Lit[] = [];
  for (let cell = 0; cell < numbers.length; cell++) if (numbers[cell] === 3) threes.push(not(model.clue(cell)));
  if (threes.length < 3) return FALSE;
  const longer = model.variable();
  model
    .under(OBVIOUS)
    .when(not(longer))
    .atLeast(threes.length - 2, threes);
  return longer;
}

export const model: GenreModel<SlitherlinkClues, SlitherlinkSolution, LoopParts> = {
  rules,
  techniques,
  lookahead: { medium: { rounds: 2, tier: 0 }, hard: { rounds: 3, tier: 0 } },
  editing: cellEditing(gridAccess<SlitherlinkClues>(), null, () => [0, 1, 2, 3] as const),
};
