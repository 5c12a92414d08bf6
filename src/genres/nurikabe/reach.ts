// Techniques about how far the islands can get.

import { OFF, stepsBetween } from "../../board/board.js";
import { pairAnchor } from "../../rules/cell-clues.js";
import { FALSE, not } from "../../solver/literal.js";
import type { Arguments } from "./arguments.js";
import { CONTESTED, Ground, type Chart } from "./chart.js";
import { blocksOf } from "./rules.js";

/** An island must have one of these cells, since no other island can: an unshaded cell, or the rest of a 2x2 block. */
export interface Duty {
  home: number;
  cells: number[];
  block?: number[];
}

/** For each cell, the one island that has it or could get to it; otherwise `OFF` or `CONTESTED`. */
export function suitorsOf(chart: Chart): number[] {
  const { ground, claims, walked, parts } = chart;
  const suitors = parts.board.cells.slice();
  for (let cell = 0; cell < suitors.length; cell++) suitors[cell] = ground[cell] === Ground.Land ? claims[cell] : OFF;
  for (const home of parts.homes) {
    for (let at = chart.walk(home) - 1; at >= 0; at--)
      suitors[walked[at]] = suitors[walked[at]] === OFF ? home : CONTESTED;
  }
  return suitors;
}

export function outOfReach(chart: Chart, suitors: readonly number[], why: Arguments): void {
  const { knowledge, ground, parts } = chart;
  const { board, numbers, homes, shaded } = parts;
  const isNear = (home: number, cell: number): boolean => stepsBetween(board, home, cell) < numbers[home];
  const reasonsFor = (cell: number): number[] =>
    chart.factsAround(() => homes.filter((home) => isNear(home, cell)).flatMap((home) => chart.rangeOf(home)));
  for (let cell = 0; cell < suitors.length; cell++) {
    if (suitors[cell] === OFF && ground[cell] !== Ground.Sea)
      knowledge.imply(shaded[cell], why.outOfReach, cell, reasonsFor(cell));
  }
}

/** An island has every cell without which too few would be within its reach. */
export function keepRoom(chart: Chart, home: number, why: Arguments): void {
  const { knowledge, parts, walked, cameFrom } = chart;
  const lacks = chart.lacks(home);
  const reasons = (): number[] => chart.factsAround(() => chart.rangeOf(home));
  const count = chart.walk(home, OFF, 2 * lacks);
  if (count < lacks) return knowledge.imply(FALSE, why.room, home, reasons());
  // Without a cell, the island loses at most the cells that the walk came to through it.
  const lost = parts.board.cells.slice(0, count).fill(1);
  for (let at = count - 1; at >= 0; at--) if (cameFrom[at] >= 0) lost[cameFrom[at]] += lost[at];
  // The first cells of the walk would do, so no other is needed.
  const doubted: number[] = [];
  for (let at = 0; at < lacks; at++)
    if (count - lost[at] < lacks && chart.ground[walked[at]] === Ground.Open) doubted.push(walked[at]);
  for (const cell of doubted)
    if (chart.walk(home, cell, lacks) < lacks) knowledge.imply(not(parts.shaded[cell]), why.room, home, reasons());
}

export function dutiesOf(chart: Chart, suitors: readonly number[]): Duty[] {
  const { ground, claims, parts } = chart;
  const duties: Duty[] = [];
  for (let cell = 0; cell < suitors.length; cell++) {
    if (suitors[cell] >= 0 && ground[cell] === Ground.Land && claims[cell] === OFF)
      duties.push({ home: suitors[cell], cells: [cell] });
  }
  const blocks = blocksOf(parts.board).all;
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    let home = OFF;
    for (let at = 0; at < block.length && home !== CONTESTED; at++) {
      const suitor = ground[block[at]] === Ground.Land ? CONTESTED : suitors[block[at]];
      if (suitor !== OFF) home = home === OFF || home === suitor ? suitor : CONTESTED;
    }
    if (home >= 0) duties.push({ home, cells: block.filter((cell) => suitors[cell] !== OFF), block });
  }
  return duties;
}

/** The cells between an island and one that the latest `walk` came to, by one shortest way, and that cell. */
function wayTo(chart: Chart, last: number): number[] {
  const { steps, parts } = chart;
  const way = [last];
  for (const cell of way) {
    const before = parts.board.adjacent[cell].find((other) => chart.reached(other) && steps[other] === steps[cell] - 1);
    if (before !== undefined) way.push(before);
  }
  return way;
}

/** An island has every cell that it must pass to do a duty. An unshaded cell that it must have keeps other islands off. */
export function meetDuties(chart: Chart, duties: readonly Duty[], why: Arguments): void {
  const { knowledge, ground, claims, parts } = chart;
  const { board, shaded } = parts;
  for (const { home, cells, block } of duties) {
    const anchor = pairAnchor(board, home, (block ?? cells)[0]);
    const reasons = (): number[] => chart.factsAround(() => chart.rangeOf(home));
    chart.walk(home, OFF, ground.length, [cells[0]]);
    for (const cell of wayTo(chart, cells[0])) {
      if (ground[cell] !== Ground.Open) continue;
      chart.walk(home, cell, ground.length, cells);
      if (!cells.some((each) => chart.reached(each)))
        knowledge.imply(not(shaded[cell]), block ? why.poolDuty : why.onlyIsland, anchor, reasons());
    }
    for (const cell of block ? [] : board.adjacent[cells[0]]) {
      if (ground[cell] === Ground.Open && claims[cell] !== OFF && claims[cell] !== home)
        knowledge.imply(shaded[cell], why.foreign, anchor, reasons());
    }
  }
}
