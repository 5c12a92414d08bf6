import { boardOf } from "../../board/board.js";
import type { Puzzle } from "../../genre/genre.js";
import type { GenreModel } from "../../genre/model.js";
import { cellsOfPair, cellWords, pairAnchor } from "../../rules/cell-clues.js";
import { commonPart } from "../../rules/regions/model.js";
import { holdsCell } from "../../rules/regions/rectangles.js";
import { localTechnique } from "../../rules/techniques.js";
import { not, TRUE, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import { NO_REASONS, type Knowledge, type Rule, type Tier } from "../../solver/model/vocabulary.js";
import type { ShikakuClues, ShikakuSolution } from "./puzzle.js";
import { rules, type ShikakuParts } from "./rules.js";

type Words = (one: number, other: number) => string;

export function techniques(model: Model, { size }: Puzzle<ShikakuClues>, parts: ShikakuParts): void {
  const { numbers, choices, homes } = parts;
  const { rects, chosen, covering } = choices;
  const board = boardOf(size);
  const { name, at } = cellWords(board);
  const clue = (cell: number): string => `the ${numbers[cell]} at ${name(cell)}`;
  const aboutPair = (id: string, tier: Tier, cost: number, fails: Words, why: Words): Rule => ({
    id,
    tier,
    cost,
    fails: (anchor) => fails(...cellsOfPair(board, anchor)),
    why: (anchor) => why(...cellsOfPair(board, anchor)),
    at: (anchor) => cellsOfPair(board, anchor).flatMap(at),
  });
  const common = aboutPair(
    "common-cells",
    1,
    2.5,
    (home, cell) => `${clue(home)} would lose ${name(cell)}, which it covers however it lies`,
    (home, cell) => `${clue(home)} covers ${name(cell)} however it lies, so no other rectangle can`,
  );
  const onlyReach = aboutPair(
    "only-reach",
    1,
    3,
    (home, cell) => `${name(cell)}, which only ${clue(home)} can reach, would stay uncovered`,
    (home, cell) => `only ${clue(home)} can reach ${name(cell)}, so its rectangle must cover that cell`,
  );
  const stranded = aboutPair(
    "stranded-cell",
    2,
    6,
    (gap, cell) => `${name(gap)} would be stranded, since every rectangle left for it needs ${name(cell)} too`,
    (gap, cell) =>
      `every rectangle that can cover ${name(gap)} covers ${name(cell)} too, so one that takes only ${name(cell)} would strand it`,
  );

  const ruledOut = (cell: number): Lit[] => covering(cell).map((index) => not(chosen[index]));
  const reasonsAt = (cell: number, knowledge: Knowledge): Lit[] =>
    knowledge.explaining ? ruledOut(cell).filter((lit) => knowledge.holds(lit)) : NO_REASONS;

  /** Whichever rectangle covers the cell takes their common part, so no rectangle that misses the cell may enter it. */
  const keepClear =
    (rule: Rule) =>
    (cell: number, knowledge: Knowledge): void => {
      const part = commonPart(board, choices, cell, knowledge);
      if (!part) return;
      const reasons = reasonsAt(cell, knowledge);
      for (const needed of board.cellsIn(part)) {
        for (const index of covering(needed)) {
          if (!holdsCell(board, rects[index], cell))
            knowledge.imply(not(chosen[index]), rule, pairAnchor(board, cell, needed), reasons);
        }
      }
    };

  const mustReach = (cell: number, knowledge: Knowledge): void => {
    let home = -1;
    for (const index of covering(cell)) {
      if (knowledge.holds(not(chosen[index]))) continue;
      if (home >= 0 && homes[index] !== home) return;
      home = homes[index];
    }
    if (home < 0) return;
    const reasons = reasonsAt(cell, knowledge);
    for (const index of covering(home)) {
      if (!holdsCell(board, rects[index], cell))
        knowledge.imply(not(chosen[index]), onlyReach, pairAnchor(board, home, cell), reasons);
    }
  };

  const watches = (cell: number): Lit[] => [TRUE, ...ruledOut(cell)];
  const [clued, gaps] = [false, true].map((empty) => board.cells.filter((cell) => (numbers[cell] === null) === empty));
  model.technique(localTechnique(1, clued, watches, keepClear(common)));
  model.technique(localTechnique(1, gaps, watches, mustReach));
  model.technique(localTechnique(2, gaps, watches, keepClear(stranded)));
}

export const model: GenreModel<ShikakuClues, ShikakuSolution, ShikakuParts> = {
  rules,
  techniques,
  lookahead: { medium: null, hard: { rounds: 4, tier: 0 } },
};
