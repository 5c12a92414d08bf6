// What a drag does to the cells of a genre that shades them.
import type { MarkKind } from "../board/marks.js";
import type { Place } from "../board/types.js";
import type { Game } from "./game.js";

/**
 * It carries the mark of its first cell over the empty ones, and so never spoils others. From a mark to another like it,
 * with no empty cell between, there is nothing to carry, and it erases those like it instead.
 */
export class Brush {
  private readonly first: boolean | undefined;
  private readonly value: boolean;
  private covered: [Place, boolean | undefined][] = [];

  /** With `opposite` it carries the "surely not" mark, as it does from a clue that cannot be shaded. */
  constructor(
    private readonly game: Game,
    private readonly kind: MarkKind,
    at: Place,
    opposite: boolean,
  ) {
    this.first = game.history.get({ kind, at });
    this.value = !opposite && (this.first ?? !game.genre.refuses?.(game.puzzle, { kind, at }));
  }

  /** Marks these cells, in the drag's order, in place of those of the last call. */
  cover(cells: readonly Place[], mayErase = true): void {
    const { game, kind, first } = this;
    for (const [at, value] of this.covered) game.write({ kind, at }, value);
    this.covered = cells.map((at) => [at, game.history.get({ kind, at })]);
    const holding = (value?: boolean): Place[] => this.covered.flatMap(([at, held]) => (held === value ? [at] : []));
    const empty = holding(undefined).filter((at) => game.allows({ kind, at }));
    for (const at of empty) game.write({ kind, at }, this.value);
    if (mayErase && empty.length === 0 && this.covered.at(-1)?.[1] === first)
      for (const at of holding(first)) game.write({ kind, at }, undefined);
  }
}
