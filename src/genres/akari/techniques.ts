import { boardOf } from "../../board/board.js";
import { cellEditing, gridAccess } from "../../genre/editing.js";
import { plural } from "../../genre/faults.js";
import type { Puzzle } from "../../genre/genre.js";
import type { GenreModel } from "../../genre/model.js";
import { cellsOfPair, cellWords, pairAnchor } from "../../rules/cell-clues.js";
import { isPositive, not } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import type { AkariClues, AkariSolution } from "./puzzle.js";
import { rules, type AkariParts } from "./rules.js";

function techniques(model: Model, { size }: Puzzle<AkariClues>, { bulbs, cells }: AkariParts): void {
  const board = boardOf(size);
  const { name, at } = cellWords(board);
  const clue = (cell: number): string => `the ${cells[cell]} at ${name(cell)}`;
  const floorBeside = (cell: number): number[] => board.adjacent[cell].filter((other) => cells[other] === null);
  const diagonal: Rule = {
    id: "diagonal-to-clue",
    tier: 0,
    cost: 2,
    fails: (cell) => `a bulb at its corner would leave ${clue(cell)} too few places`,
    why: (cell, { lit }) =>
      isPositive(lit)
        ? `the bulb at a corner of ${clue(cell)} lights two of its sides, so it needs all that are left`
        : `a bulb there would light two sides of ${clue(cell)}, and leave it too few places`,
    at,
  };
  const shared: Rule = {
    id: "shared-cells",
    tier: 1,
    fails: (anchor) =>
      `${cellsOfPair(board, anchor).map(clue).join(" and ")}, which share cells, could not both be met`,
    why(anchor) {
      const [more, fewer] = cellsOfPair(board, anchor).sort((a, b) => Number(cells[b]) - Number(cells[a]));
      const gap = Number(cells[more]) - Number(cells[fewer]);
      return `the two cells beside both ${clue(more)} and ${clue(fewer)} count for each, so the first has ${gap === 0 ? "as many bulbs as" : `${plural(gap, "bulb")} more than`} the second on its other sides`;
    },
    at: (anchor) => cellsOfPair(board, anchor).flatMap(at),
  };

  cells.forEach((number, cell) => {
    if (typeof number !== "number" || number === 0) return;
    const own = floorBeside(cell);
    for (const corner of board.around[cell]) {
      if (board.adjacent[cell].includes(corner)) continue;
      const theirs = floorBeside(corner);
      const rest = own.filter((other) => !theirs.includes(other)).map((other) => bulbs[other]);
      const other = cells[corner];
      if (own.length - rest.length < 2) continue;
      if (other === null) model.under(diagonal, cell).when(model.clue(cell)).when(bulbs[corner]).atLeast(number, rest);
      else if (other !== "#" && other > 0 && corner > cell) {
        // The shared cells count for both, so the other cells make up the difference between the two numbers.
        const unlit = theirs.filter((third) => !own.includes(third)).map((third) => not(bulbs[third]));
        model
          .under(shared, pairAnchor(board, cell, corner))
          .when(model.clue(cell))
          .when(model.clue(corner));
        model.exactly(number - other + unlit.length, [...rest, ...unlit]);
      }
    }
  });
}

export const model: GenreModel<AkariClues, AkariSolution, AkariParts> = {
  rules,
  techniques,
  lookahead: { medium: { rounds: 2, tier: 0 }, hard: { rounds: 3, tier: 0 } },
  editing: cellEditing(
    gridAccess<AkariClues>(),
    "#",
    () => [0, 1, 2, 3, 4] as const,
    (value) => typeof value === "number",
  ),
};
