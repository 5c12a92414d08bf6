// A player's marks as a genre's drawing sees them, and which clues they have finished.
import type { Mark } from "../../board/marks.js";
import { countOf } from "../../util/arrays.js";
import type { Cell, Variable } from "../board.js";
import type { Marked } from "../definition.js";
import { givensOf, slotMarked } from "./answer.js";
import type { Placed, Setup } from "./rules.js";
import { finishedRuns } from "./runs.js";

export function markedOf(setup: Setup, marks: readonly Mark[], inPlay: boolean): Marked {
  const own = new Map<Variable, number>();
  for (const mark of marks) {
    const slot = mark.pencil ? undefined : slotMarked(setup.grid, mark);
    if (slot && (mark.value || mark.digit === undefined)) own.set(slot, mark.digit ?? Number(mark.value));
  }
  const givens = new Map<Variable, number>(givensOf(setup));
  return {
    inPlay,
    valueOf: (variable) => givens.get(variable) ?? own.get(variable),
    cells: (value): Cell[] => setup.grid.cells.filter((cell) => own.get(cell) === value && !givens.has(cell)),
    clues: (id) => setup.clues.filter(({ kind }) => kind.id === id).map(({ clue }) => clue),
  };
}

/**
 * For each number of a clue, whether the player is done with it. That shows for a clue that is one count or one line
 * of runs. A 0 would be done from the start, so it waits until its cells are marked.
 */
export function doneOf({ statements, site }: Placed, { inPlay, valueOf }: Marked): boolean[] {
  if (!inPlay || statements.length !== 1) return [];
  const { constraint } = statements[0];
  const has = (value: number): (boolean | undefined)[] =>
    site.cells.map(valueOf).map((held) => (held === undefined ? undefined : held === value));
  const isClear = (value: number): boolean => has(value).every((each) => each === false);
  if (constraint.on !== site.cells) return [];
  if (constraint.kind === "sequence" && constraint.runs) {
    const { value, lengths } = constraint.runs;
    return lengths.length > 0 ? finishedRuns(lengths, has(value)) : [isClear(value)];
  }
  if (constraint.kind !== "count" || constraint.least !== constraint.most) return [];
  const { value, most } = constraint;
  return [most > 0 ? countOf(has(value), Boolean) === most : isClear(value)];
}
