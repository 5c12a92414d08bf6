import { boardOf } from "../../board/board.js";
import type { Point } from "../../board/types.js";
import type { Editing } from "../../genre/editing.js";
import type { GenreModel } from "../../genre/model.js";
import { triggersOf } from "../../rules/fog/fog.js";
import { hopelessFog, underFog } from "../../rules/fog/model.js";
import { gridOf } from "../../util/arrays.js";
import { clueList, type ClueKind } from "./clue-list.js";
import type { StillLifeSudokuClues, StillLifeSudokuSolution } from "./puzzle.js";
import { LOOKAHEAD, rules, techniques, type StillLifeSudokuParts } from "./rules.js";

/** A line stands at its first cell. */
interface Placed {
  at: Point;
  kind: ClueKind;
  points: Point[];
  digit: number | null;
}

/** Givens, circles and squares are added. Lines are the setter's to draw. */
const editing: Editing<StillLifeSudokuClues, StillLifeSudokuSolution, Placed> = {
  list({ size, clues }) {
    const board = boardOf(size);
    return clueList(board, clues).map(({ kind, cells }) => {
      const points = cells.map((cell) => board.point(cell));
      return { at: points[0], kind, points, digit: clues.cells[points[0][0]][points[0][1]] };
    });
  },
  withOnly({ size, clues }, placed) {
    const board = boardOf(size);
    const of = (kind: ClueKind): Placed[] => placed.filter((clue) => clue.kind === kind);
    const givens = new Map(of("given").map(({ at, digit }) => [board.at(...at), digit]));
    return {
      ...clues,
      cells: gridOf(size, (cell) => givens.get(cell) ?? null),
      circles: of("circle").map(({ at }) => at),
      squares: of("square").map(({ at }) => at),
      doubleArrows: of("doubleArrow").map(({ points }) => points),
      palindromes: of("palindrome").map(({ points }) => points),
    };
  },
  refuse: hopelessFog,

  candidates(puzzle, { numbers }) {
    const { size, clues } = puzzle;
    const board = boardOf(size);
    const taken = new Set(clueList(board, clues).map(({ kind, cells }) => `${kind} ${cells[0]}`));
    // A given lifts no fog.
    for (const cell of triggersOf(puzzle)) taken.add(`given ${cell}`);
    return board.cells.flatMap((cell) => {
      const at = board.point(cell);
      const kinds = (["given", "circle", "square"] as const).filter((kind) => !taken.has(`${kind} ${cell}`));
      return kinds.map((kind) => ({ at, kind, points: [at], digit: numbers[at[0]][at[1]] }));
    });
  },
};

export const model: GenreModel<StillLifeSudokuClues, StillLifeSudokuSolution, StillLifeSudokuParts> = {
  rules,
  techniques,
  lookahead: LOOKAHEAD,
  ...underFog(rules),
  editing,
};
