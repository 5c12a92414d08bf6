import { OFF } from "../../board/board.js";
import { FALSE, not } from "../../solver/literal.js";
import type { Rule } from "../../solver/model/vocabulary.js";
import { flatten } from "../../util/arrays.js";
import { Ground, type Chart } from "./chart.js";

/** A shape of an island: by cell, 1 for its own cells, and how many of those lie beside it. */
interface Shape {
  has: number[];
  beside: number[];
}

/**
 * Calls `visit` with each shape that would finish an island, until it returns false. As in Redelmeier's way to count
 * polyominoes, each cell beside the shape is either taken or, from then on, left out.
 */
function eachShape(chart: Chart, home: number, visit: (shape: Shape, added: readonly number[]) => boolean): void {
  const { ground, patch } = chart;
  const { adjacent, cells } = chart.parts.board;
  const lacks = chart.lacks(home);
  const has = cells.slice().fill(0);
  const beside = has.slice();
  const shape = { has, beside };
  const added: number[] = [];
  const offered: number[] = [];
  /** A cell is offered when the shape first comes beside it. Returns where the offers end. */
  const take = (cell: number, end: number): number => {
    has[cell] = 1;
    for (let side = 0; side < adjacent[cell].length; side++) {
      const other = adjacent[cell][side];
      if (beside[other]++ === 0 && patch[other] !== home && chart.admits(home, other)) offered[end++] = other;
    }
    return end;
  };
  const grow = (from: number, end: number): boolean => {
    // Land beside the shape would be part of it, so it is never left out.
    if (added.length === lacks) {
      for (let at = from; at < end; at++) if (ground[offered[at]] === Ground.Land) return true;
      return visit(shape, added);
    }
    for (let at = from; at < end; at++) {
      const cell = offered[at];
      added.push(cell);
      if (!grow(at + 1, take(cell, end))) return false;
      added.pop();
      has[cell] = 0;
      for (let side = 0; side < adjacent[cell].length; side++) beside[adjacent[cell][side]]--;
      if (ground[cell] === Ground.Land) break;
    }
    return true;
  };
  let end = 0;
  for (let cell = home; cell !== OFF; cell = chart.next[cell]) end = take(cell, end);
  grow(0, end);
}

/** Of the shapes that finish an island and `fit`: what all of them have is land, and what all touch is sea. */
export function compareShapes(
  chart: Chart,
  home: number,
  rule: Rule,
  fit: (shape: Shape) => boolean = () => true,
): void {
  const { knowledge, ground, parts } = chart;
  const { adjacent } = parts.board;
  let agreed: { land: number[]; sea: number[] } | undefined;
  eachShape(chart, home, (shape, added) => {
    const has = (cell: number): boolean => shape.has[cell] === 1;
    const borders = (cell: number): boolean => shape.has[cell] === 0 && shape.beside[cell] > 0;
    // Whether it fits is dear to find out, and does not matter if it agrees with those before.
    if ((agreed?.land.every(has) && agreed.sea.every(borders)) || !fit(shape)) return true;
    if (!agreed) {
      const near = new Set(flatten([...chart.cellsOf(home), ...added].map((cell) => adjacent[cell])));
      const open = [...near].filter((cell) => ground[cell] === Ground.Open);
      agreed = { land: open, sea: open };
    }
    agreed.land = agreed.land.filter(has);
    agreed.sea = agreed.sea.filter(borders);
    return agreed.land.length + agreed.sea.length > 0;
  });
  const found = agreed
    ? [...agreed.land.map((cell) => not(parts.shaded[cell])), ...agreed.sea.map((cell) => parts.shaded[cell])]
    : [FALSE];
  if (found.length === 0) return;
  const reasons = chart.factsAround(() => chart.rangeOf(home));
  for (const lit of found) knowledge.imply(lit, rule, home, reasons);
}
