import { placeKey, type Mark } from "../board/marks.js";
import { not, type Lit } from "../solver/literal.js";
import type { Trail } from "../solver/propagation/trail.js";
import { countOf, groupedBy } from "../util/arrays.js";
import type { PlayerBoard } from "./player-board.js";

/** A digit that a cell may hold, in the model. */
interface Choice {
  cell: string;
  digit?: number;
  lit: Lit;
}

/**
 * A player's pencil marks. They may be a few digits that caught the eye, so a digit that they leave out is ruled out
 * only if they are a full list of candidates. They are that in two cases:
 *
 * - Every open cell has pencil marks, and most have several.
 * - They are all that the hint's own reasoning left in the cell at some time, and that was two digits or more. A lone
 *   mark is never a list by itself, since whoever knew that much would write the digit.
 */
export class PencilLists {
  /** How much of the trail the hint has a right to, once it has found its entry. */
  horizon = Infinity;
  /** By cell. */
  private readonly lists: Map<string, Mark[]>;
  private readonly choices: Map<string, Choice[]>;
  private readonly areEverywhere: boolean;

  constructor(
    private readonly board: PlayerBoard,
    private readonly trail: Trail,
  ) {
    const open = new Set(board.openCells.map(placeKey));
    const marks = board.pencilled.filter(({ at }) => open.has(placeKey(at)));
    const lists = (this.lists = groupedBy(marks, ({ at }) => placeKey(at)));
    this.areEverywhere =
      lists.size === open.size && 2 * countOf([...lists.values()], (list) => list.length > 1) > open.size;
    const choices: Choice[] = [];
    for (const { first, count, meaning } of lists.size > 0 ? trail.model.blocks : []) {
      for (let index = 0; meaning.spot && index < count; index++) {
        const { kind, at, digit } = meaning.spot(index);
        const cell = placeKey(at);
        if (kind === "digit" && lists.has(cell)) choices.push({ cell, digit, lit: first + 2 * index });
      }
    }
    this.choices = groupedBy(choices, ({ cell }) => cell);
  }

  /** Whether a crossed-out digit is as good as written, since a full list lacks it. */
  shows({ kind, at, digit, value }: Mark): boolean {
    const list = this.lists.get(placeKey(at));
    if (!list || kind !== "digit" || value || list.some((mark) => mark.digit === digit)) return false;
    return !this.isWrong(list) && this.isFull(list);
  }

  /** The first list that is full, but for the right digit. */
  firstWrong(): Mark[] | undefined {
    return [...this.lists.values()].find((list) => this.isWrong(list) && this.isFull(list));
  }

  private isWrong(list: readonly Mark[]): boolean {
    return list.every((mark) => this.board.isWrong(mark));
  }

  private isFull(list: readonly Mark[]): boolean {
    if (this.areEverywhere) return true;
    const { trail, board } = this;
    const [listed, omitted]: number[][] = [[], []];
    for (const { digit, lit } of this.choices.get(placeKey(list[0].at)) ?? []) {
      const fellAt = trail.time[not(lit)];
      if (list.some((mark) => mark.digit === digit)) listed.push(fellAt);
      else if (board.isWrong({ ...list[0], digit })) omitted.push(fellAt);
    }
    const last = Math.max(0, ...omitted);
    return last < Math.min(this.horizon, trail.size) && countOf(listed, (fellAt) => fellAt > last) > 1;
  }
}
