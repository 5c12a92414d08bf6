import type { Toolkit } from "../../analyse/toolkit.js";
import type { Board } from "../../board/board.js";
import { recent } from "../../util/arrays.js";
import { study, type AnyDraft, type Studied } from "../drafts.js";

/**
 * What `find` makes of a draft, or made of one with the same clues. A `question` always goes with the same `find`. A
 * `shortcut` gives the same answer without the draft's deducer, or else undefined.
 */
export type Recall = <Answer>(
  question: string,
  find: (studied: Studied) => Answer,
  shortcut?: () => Answer | undefined,
) => Answer;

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
    let studied: Studied | undefined;
    const deduced = <Answer>(find: (studied: Studied) => Answer): Answer => {
      studied ??= study(this.toolkit, this.board.size, draft);
      this.hasTargets ||= studied.goal.targets !== studied.goal.answer;
      return find(studied);
    };
    const result = use(<Answer>(question: string, find: (studied: Studied) => Answer, shortcut?: () => unknown) => {
      if (!answers.has(question)) answers.set(question, shortcut?.() ?? deduced(find));
      return answers.get(question) as Answer;
    });
    studied?.deducer.release();
    return result;
  }
}
