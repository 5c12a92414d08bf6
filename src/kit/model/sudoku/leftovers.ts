// The law of leftovers: some rows hold the same digits as so many regions, so what only the rows have equals what only
// the regions have.
import type { Scan } from "../../../rules/sums/candidates.js";
import { isSingle, lowest } from "../../../rules/sums/sum.js";
import { NO_REASONS, type Rule } from "../../../solver/model/vocabulary.js";
import { range, remembered } from "../../../util/arrays.js";
import { listed } from "../../../util/text.js";
import type { Grid } from "../../compile/grid.js";
import { say } from "../../words/index.js";
import type { SudokuBoard } from "./board.js";

interface Leftovers {
  /** So many rows or columns from the first. */
  band: { way: "rows" | "columns"; first: number; count: number };
  sides: [inside: number[], outside: number[]];
  cells: number[];
}

/** How many cells a side may have at medium, and at hard. */
const [FEW, MANY] = [3, 6];

const leftoversOf = remembered((grid: Grid): Leftovers[] => {
  const found = new Map<string, Leftovers>();
  const { width, graph, regionOf } = grid;
  for (let count = 1; count < width; count++) {
    for (const way of ["rows", "columns"] as const) {
      const lineOf = graph.cells.map((cell) => (way === "rows" ? graph.row(cell) : graph.col(cell)));
      for (let first = 0; first + count <= width; first++) {
        const inBand = (cell: number): boolean => lineOf[cell] >= first && lineOf[cell] < first + count;
        const within = grid.regions.map(() => 0);
        for (let cell = 0; cell < lineOf.length; cell++) if (inBand(cell)) within[regionOf[cell]]++;
        // Each region adds to a side at least its cells in the band, or else those outside it.
        if (within.reduce((least, own) => least + Math.min(own, width - own), 0) > 2 * MANY) continue;
        const taken = range(width)
          .sort((a, b) => within[b] - within[a])
          .slice(0, count);
        const size = taken.reduce((rest, region) => rest - within[region], count * width);
        if (size === 0 || size > MANY) continue;
        const cells = graph.cells.filter((cell) => inBand(cell) !== taken.includes(regionOf[cell]));
        const [inside, outside] = [cells.filter(inBand), cells.filter((cell) => !inBand(cell))];
        const key = `${[`${inside}`, `${outside}`].sort()}`;
        if (!found.has(key))
          found.set(key, { band: { way, first, count }, sides: [inside, outside], cells: [...inside, ...outside] });
      }
    }
  }
  return [...found.values()];
});

export function leftoverScan({ digits }: SudokuBoard, grid: Grid, tier: 1 | 2): Scan {
  const groups = leftoversOf(grid).filter(({ sides }) => sides[0].length > FEW === (tier === 2));
  const partsOf = (index: number): Record<string, string> => {
    const [inside, outside] = groups[index].sides.map((cells) =>
      listed(
        cells.map((cell) => grid.squares[cell].name),
        "and",
      ),
    );
    const { way, first, count } = groups[index].band;
    const band =
      count > 1 ? say(`sudoku.${way}`, { first: first + 1, last: first + count }) : grid.nameOf(grid[way][first]);
    return { band, inside, outside };
  };
  const rule: Rule = {
    id: tier === 1 ? "leftovers" : "large-leftovers",
    name: "leftovers",
    tier,
    cost: tier === 1 ? 5.5 : 9,
    fails: (index) => say("sudoku.leftovers.fails", partsOf(index)),
    why: (index, { since }) => since(say("sudoku.leftovers", partsOf(index)), "and"),
    at: (index) => groups[index].cells.map((cell) => grid.graph.point(cell)),
  };
  return {
    groups,
    examine(index, candidates) {
      const { left, knowledge } = candidates;
      const { sides } = groups[index];
      for (let side = 0; side < 2; side++) {
        const own = sides[side];
        const others = sides[1 - side];
        let here = 0;
        let placed = 0;
        let once = 0;
        let twice = 0;
        let settled = 0;
        for (let at = 0; at < own.length; at++) {
          const one = left[own[at]];
          const other = left[others[at]];
          here |= one;
          if (isSingle(one)) placed |= one;
          twice |= once & other;
          once |= other;
          if (isSingle(other)) settled |= other;
        }
        // The digits that the other side lacks, and those that it needs and has one open cell for.
        for (let rest = (here & ~once) | (placed & once & ~twice & ~settled); rest !== 0; rest &= rest - 1) {
          const bit = rest & -rest;
          const reasons = knowledge.explaining ? others.flatMap((cell) => candidates.without(cell, bit)) : NO_REASONS;
          const place = others.find((cell) => left[cell] & bit);
          if (place === undefined) for (const cell of own) candidates.strike(cell, bit, rule, index, reasons);
          else {
            const holder = candidates.within(own.find((cell) => left[cell] === bit) as number);
            knowledge.imply(digits[place][lowest(bit) - 1], rule, index, [...reasons, ...holder]);
          }
        }
      }
    },
  };
}
