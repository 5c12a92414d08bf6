import { faultOf } from "../../analyse/solve.js";
import type { Toolkit } from "../../analyse/toolkit.js";
import { kingMovesApart } from "../../board/board.js";
import type { Place } from "../../board/types.js";
import type { Clue, Editing } from "../../genre/editing.js";
import type { Puzzle } from "../../genre/genre.js";
import { not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Random } from "../../util/random.js";
import { undecidedAt, withStudy } from "../drafts.js";

/** An answer variable that the deducer leaves open, by its index and, if a player could mark it, its place. */
export interface Gap {
  index: number;
  at?: Place;
}

export function inReadingOrder({ at: one }: Clue, { at: other }: Clue): number {
  return (one[2] ?? 0) - (other[2] ?? 0) || one[0] - other[0] || one[1] - other[1];
}

function placeOf(model: Model, lit: Lit): Place | undefined {
  const block = model.blockOf(lit);
  return block?.meaning.spot?.((lit - block.first) >> 1).at;
}

/** Questions about a draft's board under one set of clues or another. */
export class Workbench {
  constructor(
    private readonly toolkit: Toolkit,
    readonly editing: Editing,
    private readonly draft: Puzzle,
  ) {}

  puzzleWith(clues: readonly Clue[]): Puzzle {
    const { genre, size } = this.draft;
    return { genre, size, clues: this.editing.withOnly(this.draft, clues.toSorted(inReadingOrder)) };
  }

  isSolvable(puzzle: Puzzle): boolean {
    return this.toolkit.sat(puzzle).sat.solve();
  }

  /** Whether a level solves it or, without one, whether `verify` passes it: under fog, being unique is not enough. */
  isDone(puzzle: Puzzle, solution: unknown, level: number | undefined): boolean {
    return level === undefined
      ? faultOf(this.toolkit, puzzle, solution) === null
      : this.gapsAt(level, puzzle, solution).length === 0;
  }

  /** `known` if it still fits. Otherwise null or, if the solution `mayMove`, any that fits. */
  solutionOf(puzzle: Puzzle, known: unknown, mayMove = this.editing.movesSolution): unknown {
    const { genre } = this.toolkit;
    this.toolkit.deadline.check();
    if (genre.validate(puzzle) !== null) return null;
    if (genre.check(puzzle, known) === null) return known;
    if (!mayMove) return null;
    const { sat, encoding } = this.toolkit.sat(puzzle);
    return sat.solve() ? encoding.decode((lit) => sat.holds(lit)) : null;
  }

  marksIn(puzzle: Puzzle, solution: unknown): number {
    return this.toolkit.genre.toMarks(puzzle, solution).length;
  }

  gapsAt(level: number, { size, clues }: Puzzle, solution: unknown): Gap[] {
    return withStudy(this.toolkit, size, { clues, solution }, (studied) =>
      undecidedAt(this.toolkit, studied, level).map((index) => ({
        index,
        at: placeOf(studied.deducer.model, studied.goal.answer[index]),
      })),
    );
  }

  /**
   * Another solution, which differs at a gap if it can, and has more marks around it, or with no gap all over. A
   * solver left to itself marks as little as it can, and such a solution takes many clues to pin down.
   */
  varied(puzzle: Puzzle, solution: unknown, gap: Gap | null, random: Random): unknown {
    const { sat, model, encoding } = this.toolkit.sat(puzzle);
    const answer = encoding.encode(solution);
    // The solver returns to the values of its last solution where nothing stops it.
    sat.solve(answer);
    const isNear = (at: Place | undefined): boolean => !gap || (!!at && !!gap.at && kingMovesApart(at, gap.at) <= 2);
    const marks = (encoding.targets?.(solution) ?? answer).filter(
      (lit) => random.chance(40) && isNear(placeOf(model, lit)),
    );
    const wishes = [...(gap ? [not(answer[gap.index])] : []), ...random.shuffle(marks).map((lit) => lit & ~1)];
    const granted: Lit[] = [];
    for (const wish of wishes) if (sat.holds(wish) || sat.solve([...granted, wish])) granted.push(wish);
    sat.solve(granted);
    return encoding.decode((lit) => sat.holds(lit));
  }
}
