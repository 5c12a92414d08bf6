import type { Toolkit } from "../../analyse/toolkit.js";
import type { Board } from "../../board/board.js";
import { recent } from "../../util/arrays.js";
import { study, type AnyDraft, type Studied } from "../drafts.js";

/**
 * What `find` makes of a draft, or made of one with the same clues. A `question` always goes with the same `find`. One
 * that is asked `roughly` gets a deducer of its own, on the genre's `rough` model.
 */
export type Recall = <Answer>(question: string, find: (studied: Studied) => Answer, roughly?: boolean) => Answer;

/** How many cells all the drafts that are remembered may have together. */
const MOST_CELLS = 200_000;

/**
 * What the deducer has said of one design's drafts. A third or so of them have the clues of an earlier one, since moves
 * undo each other, are tried twice, or change only the solution.
 *
 * The clues decide every answer. The model is made from them alone, and the solution only spares the deducer from
 * supposing what is true. Where two solutions agree it supposes the same, and where they differ nothing can be refuted,
 * since every step is sound. A genre with `targets` of its own picks those by the solution, which then counts too. So
 * what is remembered, and for how long, changes no result.
 */
export class Studies {
  private readonly known: (key: string, make: () => Map<string, unknown>) => Map<string, unknown>;
  private hasTargets = false;

  constructor(
    private readonly toolkit: Toolkit,
    private readonly board: Board,
  ) {
    this.known = recent(Math.ceil(MOST_CELLS / board.cells.length));
  }

  /** Like `withStudy`, but a deducer is made only for a question that is new. Nobody may change an answer. */
  of<T>(draft: AnyDraft, use: (recall: Recall) => T): T {
    this.toolkit.deadline.check();
    const key = JSON.stringify(this.hasTargets ? [draft.clues, draft.solution] : draft.clues);
    const answers = this.known(key, () => new Map());
    const made: (Studied | undefined)[] = [undefined, undefined];
    const result = use(<Answer>(question: string, find: (studied: Studied) => Answer, roughly = false) => {
      if (!answers.has(question)) {
        const studied = (made[Number(roughly)] ??= study(this.toolkit, this.board.size, draft, false, roughly));
        this.hasTargets ||= studied.goal.targets !== studied.goal.answer;
        answers.set(question, find(studied));
      }
      return answers.get(question) as Answer;
    });
    for (const studied of made) studied?.deducer.release();
    return result;
  }
}
