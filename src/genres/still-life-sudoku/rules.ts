import { boardOf } from "../../board/board.js";
import type { Puzzle } from "../../genre/genre.js";
import { cellsOfPair, cellWords, pairAnchor } from "../../rules/cell-clues.js";
import type { Houses } from "../../rules/digits/houses.js";
import { houseTechniques } from "../../rules/digits/techniques.js";
import { guardsOf, rightDigits, type FogParts } from "../../rules/fog/model.js";
import { stableShapes } from "../../rules/life/stable-shapes.js";
import { stateCounts, stillLife, type Count } from "../../rules/life/still-life.js";
import { shadingVariables } from "../../rules/shading/model.js";
import type { LookaheadLimits } from "../../solver/deducer/lookahead.js";
import type { Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { flatten, gridOf } from "../../util/arrays.js";
import { rules as sudokuRules } from "../sudoku/rules.js";
import { clueList } from "./clue-list.js";
import type { StillLifeSudokuClues, StillLifeSudokuSolution } from "./puzzle.js";
import { reasonAboutSums, stateSums, type Arrow } from "./sums.js";

export interface StillLifeSudokuParts extends FogParts<StillLifeSudokuSolution> {
  digits: Lit[][];
  houses: Houses;
  shaded: Lit[];
  counts: Count[];
  targets(solution: StillLifeSudokuSolution): Lit[];
}

export function rules(model: Model, puzzle: Puzzle<StillLifeSudokuClues>, houses?: Houses): StillLifeSudokuParts {
  const board = boardOf(puzzle.size);
  const { name, at } = cellWords(board);
  // The givens are stated below, as fog may hide them like any other clue.
  const sudoku = sudokuRules(model, { ...puzzle, clues: { cells: gridOf(board, () => null) } }, houses);
  const shading = shadingVariables(model, board);
  const { digits } = sudoku;
  model.once(stillLife, board, shading.shaded);

  const mirror: Rule = {
    id: "palindrome-mirror",
    tier: 0,
    cost: 1,
    fails: (anchor) =>
      `${cellsOfPair(board, anchor).map(name).join(" and ")}, which mirror each other on a palindrome, would differ`,
    why: (anchor, { since }) =>
      since(`${cellsOfPair(board, anchor).map(name).join(" and ")} mirror each other on a palindrome`, "and"),
    at: (anchor) => cellsOfPair(board, anchor).flatMap(at),
  };
  const given: Rule = { id: "given", tier: 0, cost: 0, fails: (cell) => `${name(cell)} would lose its given`, at };

  const givens = flatten(puzzle.clues.cells);
  const clues = clueList(board, puzzle.clues);
  const guards = guardsOf(model, puzzle, clues, digits);
  const counts: Count[] = [];
  const arrows: Arrow[] = [];
  clues.forEach(({ kind, cells }, index) => {
    const guard = guards[index];
    const [first, last] = [cells[0], cells[cells.length - 1]];
    if (kind === "given") model.under(given, first).implies(guard, digits[first][Number(givens[first]) - 1]);
    else if (kind === "doubleArrow") {
      arrows.push({ cells, guard });
      counts.push({ counter: "circle", cell: first, guard }, { counter: "circle", cell: last, guard });
    } else counts.push(...cells.map((cell) => ({ counter: kind, cell, guard })));
    for (let step = 0; kind === "palindrome" && step < cells.length >> 1; step++) {
      const [one, other] = [cells[step], cells[cells.length - 1 - step]];
      model.under(mirror, pairAnchor(board, one, other)).when(guard);
      digits[one].forEach((lit, digit) => model.same(lit, digits[other][digit]));
    }
  });
  stateCounts(model, board, counts, digits, shading.shaded);
  (model.reader === "sat" ? stateSums : reasonAboutSums)(model, sudoku.houses, arrows, digits);

  return {
    digits,
    hidable: clues,
    houses: sudoku.houses,
    shaded: shading.shaded,
    counts,
    encode: (solution) => [...shading.encode(solution), ...sudoku.encode(solution)],
    // Supposing that a cell lacks its digit leads somewhere only where that leaves one other choice. Those are the
    // forks that people try, and they are far fewer than all the wrong candidates.
    targets: (solution) => [...shading.encode(solution), ...rightDigits(digits, solution)],
    decode: (holds) => ({ ...sudoku.decode(holds), ...shading.decode(holds) }),
  };
}

export const LOOKAHEAD: LookaheadLimits = { medium: { rounds: 3, tier: 0 }, hard: { rounds: 6, tier: 0 } };

export function techniques(model: Model, puzzle: Puzzle<StillLifeSudokuClues>, parts: StillLifeSudokuParts): void {
  houseTechniques(model, puzzle, parts);
  stableShapes(model, boardOf(puzzle.size), parts.counts, parts.digits, parts.shaded);
}
