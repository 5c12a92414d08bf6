// The technique of going through the stable shadings around a counting digit.
import type { Board } from "../../board/board.js";
import { not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { countOf, range, recent, times } from "../../util/arrays.js";
import { cellWords } from "../cell-clues.js";
import { waysLeft } from "../techniques.js";
import { casesLeft, splitCases, type CaseSplit } from "./case-split.js";
import { digitsFor, isStable, type Counter } from "./counts.js";
import { counterName, type Count } from "./still-life.js";

const known = recent<string, number[]>(1024);

/**
 * The ways to shade a cell and those around it (one bit each, in that order) that leave each of them able to be stable,
 * with each digit that is then right (one bit each, after those).
 */
function shapesAround(counter: Counter, board: Board, cell: number): number[] {
  // Cells two or more steps from every edge are all alike.
  const zone = (line: number): number => (line < 2 || line > board.width - 3 ? line : 2);
  return known(`${counter} ${board.width} ${zone(board.row(cell))} ${zone(board.col(cell))}`, () => {
    const window = [cell, ...board.around[cell]];
    const inside = window.map((own) => board.around[own].map((other) => window.indexOf(other)).filter((at) => at >= 0));
    const cases: number[] = [];
    for (const bits of range(1 << window.length)) {
      const isShaded = (slot: number): boolean => ((bits >> slot) & 1) === 1;
      const canBeStable = (own: number, slot: number): boolean => {
        const sure = countOf(inside[slot], isShaded);
        const counts = times(board.around[own].length - inside[slot].length + 1, (outside) => sure + outside);
        return counts.some((count) => isStable(isShaded(slot), count));
      };
      if (!window.every(canBeStable)) continue;
      for (const digit of digitsFor(counter, board, window.length - 1, isShaded(0), countOf(inside[0], isShaded)))
        cases.push(bits | (1 << (window.length + digit - 1)));
    }
    return cases;
  });
}

export function stableShapes(model: Model, board: Board, counts: Count[], digits: Lit[][], shaded: Lit[]): void {
  const { name, at } = cellWords(board);
  const shapes: Rule = {
    id: "stable-shapes",
    tier: 1,
    cost: 5,
    fails: (index) =>
      `no stable shading would fit around ${counterName(counts[index].counter, name(counts[index].cell))}`,
    why(index, { lit, from }) {
      const { counter, cell } = counts[index];
      if (digits[cell].includes(not(lit)))
        return `every shading that gives ${counterName(counter, name(cell))} such a count leaves it or a cell around it unstable`;
      const window = [cell, ...board.around[cell]];
      const ways = casesLeft(splitOf(index), from).map((slots) =>
        slots.flatMap((slot) => (slot < window.length ? name(window[slot]) : [])),
      );
      return waysLeft(
        `to shade on and around ${counterName(counter, name(cell))} that can be stable and suit its digit`,
        ways,
      );
    },
    at: (index) => at(counts[index].cell),
  };
  const splitOf = (index: number): CaseSplit => {
    const { counter, cell, guard } = counts[index];
    return {
      rule: shapes,
      anchor: index,
      guards: [guard],
      lits: [shaded[cell], ...board.around[cell].map((other) => shaded[other]), ...digits[cell]],
      cases: shapesAround(counter, board, cell),
    };
  };
  splitCases(model, 1, false, () => times(counts.length, splitOf));
}
