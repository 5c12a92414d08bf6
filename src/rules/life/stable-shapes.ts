// The technique of going through the stable shadings around a counting digit.
import type { Board } from "../../board/board.js";
import { isPositive, not, type Lit } from "../../solver/literal.js";
import type { Model } from "../../solver/model/model.js";
import type { Rule, Use } from "../../solver/model/vocabulary.js";
import { countOf, range, recent, times } from "../../util/arrays.js";
import { listed } from "../../util/text.js";
import { cellWords } from "../cell-clues.js";
import { byWays } from "../techniques.js";
import { casesLeft, splitCases, type CaseSplit } from "./case-split.js";
import { digitsFor, isStable, type Counter } from "./counts.js";
import { counterName, type Count } from "./still-life.js";

const known = recent<string, number[]>(1024);

/**
 * The ways to shade a cell and those around it (one bit each, in that order), with each digit that is then right (one
 * bit each, after those). They leave the cells in the `stable` slots able to be stable, and by default all.
 */
function shapesAround(counter: Counter, board: Board, cell: number, stable?: readonly number[]): number[] {
  // Cells two or more steps from every edge are all alike.
  const zone = (line: number): number => (line < 2 || line > board.width - 3 ? line : 2);
  return known(`${counter} ${board.width} ${zone(board.row(cell))} ${zone(board.col(cell))} ${stable}`, () => {
    const window = [cell, ...board.around[cell]];
    const inside = window.map((own) => board.around[own].map((other) => window.indexOf(other)).filter((at) => at >= 0));
    const cases: number[] = [];
    for (const bits of range(1 << window.length)) {
      const isShaded = (slot: number): boolean => ((bits >> slot) & 1) === 1;
      const canBeStable = (own: number, slot: number): boolean => {
        if (stable?.includes(slot) === false) return true;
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
  const counterAt = (index: number): string => counterName(counts[index].counter, name(counts[index].cell));
  /** Argues from the opposite, and names only cells that cannot be spared in that. */
  const unstable = (index: number, { lit, from }: Use): string | undefined => {
    const { counter, cell } = counts[index];
    const window = [cell, ...board.around[cell]];
    let culprits = range(window.length);
    for (const slot of culprits.toReversed()) {
      const others = culprits.filter((other) => other !== slot);
      const cases = shapesAround(counter, board, cell, others);
      if (casesLeft({ ...splitOf(index), cases }, [...from, not(lit)]).length === 0) culprits = others;
    }
    if (culprits.length === 0) return undefined;
    const cells = listed(
      culprits
        .map((slot) => window[slot])
        .sort((a, b) => a - b)
        .map(name),
    );
    return `otherwise every shading that suits ${counterAt(index)} would leave ${cells} unstable`;
  };
  const cases = byWays(
    (index) => `to shade on and around ${counterAt(index)} that can be stable and suit its digit`,
    (index, { from }) => casesLeft(splitOf(index), from).map((way) => way.filter((lit) => !isDigit(index, lit))),
    unstable,
  );
  const isDigit = (index: number, lit: Lit): boolean => digits[counts[index].cell].includes(lit & ~1);
  const isStruck = (index: number, lit: Lit): boolean => isDigit(index, lit) && !isPositive(lit);
  const shapes: Rule = {
    id: "stable-shapes",
    tier: 1,
    cost: 5,
    fails: (index) => `no stable shading would fit around ${counterAt(index)}`,
    why: (index, use) => (isStruck(index, use.lit) ? unstable : cases.why)(index, use),
    ways: (index, use) => (isStruck(index, use.lit) ? [] : cases.ways(index, use)),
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
