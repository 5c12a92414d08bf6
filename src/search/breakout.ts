// Local search for a solution whose rules are too tight for plain annealing.

import type { Board } from "../board/board.js";
import { remembered } from "../util/arrays.js";
import type { Random } from "../util/random.js";
import { bearsLoss } from "./local-search.js";

/** The cells at which a fault might be mended. Faults with the very same list count as one that persists. */
export type Scene = readonly number[];

export type Report = (scene: Scene, faults: number) => void;

/** A search state that can be changed a little at a time. */
export interface BreakoutState {
  /** Tries a random change at a cell. If it returns true, `keep` or `undo` follows. */
  nudge(cell: number, random: Random): boolean;
  keep(): void;
  undo(): void;
  /** How well it is liked, faults aside. */
  worth(): number;
  /** Reports what is wrong with it. A count of 0 or less is ignored. */
  audit(report: Report): void;
}

/** What a fault weighs against worth, and how much more after each spell that fails to mend it. */
const WEIGHT = 14;
const HEAVIER = 3;
const NUDGES_A_SPELL = 16;
const SPELLS_TO_FADE = 30;

/**
 * Works at one fault after another until none is left, or `nudges` are spent. A fault that persists grows heavier, until
 * it pays to mend it by causing others (Morris' breakout method). `demand` reports further faults.
 */
export function breakout(
  state: BreakoutState,
  nudges: number,
  random: Random,
  demand?: (report: Report) => void,
): boolean {
  const surcharges = new Map<Scene, number>();
  const scenes: Scene[] = [];
  let count = 0;
  let weight = 0;
  const report: Report = (scene, faults) => {
    if (faults <= 0) return;
    scenes[count++] = scene;
    weight += faults * (surcharges.size === 0 ? WEIGHT : WEIGHT + (surcharges.get(scene) ?? 0));
  };
  const appraise = (): number => {
    count = weight = 0;
    state.audit(report);
    demand?.(report);
    return state.worth() - weight;
  };

  for (let spell = 1; spell * NUDGES_A_SPELL <= nudges; spell++) {
    const before = appraise();
    if (count === 0) return true;
    const scene = scenes[random.below(count)];
    let value = before;
    for (let tries = 0; tries < NUDGES_A_SPELL; tries++) {
      if (!state.nudge(random.pick(scene), random)) continue;
      const next = appraise();
      if (bearsLoss(value - next, random)) {
        state.keep();
        if (count === 0) return true;
        value = next;
      } else state.undo();
    }
    if (value <= before) surcharges.set(scene, (surcharges.get(scene) ?? 0) + HEAVIER);
    if (spell % SPELLS_TO_FADE === 0) surcharges.forEach((extra, each) => surcharges.set(each, (7 * extra) >> 3));
  }
  return false;
}

/** For each cell, those within two rows and columns of it. The nearest are listed three times, to be tried more. */
export const scenesOn = remembered((board: Board): Scene[] =>
  board.cells.map((cell) => {
    const nearest = [cell, ...board.around[cell]];
    return [...new Set(nearest.flatMap((each) => board.around[each])), ...nearest, ...nearest];
  }),
);
