// The law of leftovers: some rows hold the same digits as so many regions, so what only the rows have equals what only
// the regions have.
import type { Scan } from "../../../rules/sums/candidates.js";
import { isSingle, lowest } from "../../../rules/sums/sum.js";
import type { Rule } from "../../../solver/model/vocabulary.js";
import { countOf, flatten, range, remembered } from "../../../util/arrays.js";
import { listed } from "../../../util/text.js";
import type { Grid } from "../../compile/grid.js";
import { say } from "../../words/index.js";
import type { SudokuBoard } from "./board.js";

interface Leftovers {
  /** Such as "rows 1 to 3". */
  band: string;
  sides: [inside: number[], outside: number[]];
  cells: number[];
}

/** How many cells a side may have at medium, and at hard. */
const [FEW, MANY] = [3, 6];

const leftoversOf = remembered((grid: Grid): Leftovers[] => {
  const found = new Map<string, Leftovers>();
  const regions = grid.regions.map((cells) => cells.map(({ index }) => index));
  for (let count = 1; count < grid.width; count++) {
    for (const way of ["rows", "columns"] as const) {
      for (let first = 0; first + count <= grid.width; first++) {
        const inBand = (cell: number): boolean => {
          const line = way === "rows" ? grid.graph.row(cell) : grid.graph.col(cell);
          return line >= first && line < first + count;
        };
        const within = regions.map((cells) => countOf(cells, inBand));
        const chosen = range(regions.length).sort((a, b) => within[b] - within[a]);
        const taken = new Set(flatten(chosen.slice(0, count).map((region) => regions[region])));
        const inside = grid.graph.cells.filter((cell) => inBand(cell) && !taken.has(cell));
        if (inside.length === 0 || inside.length > MANY) continue;
        const outside = grid.graph.cells.filter((cell) => !inBand(cell) && taken.has(cell));
        const key = `${[`${inside}`, `${outside}`].sort()}`;
        if (found.has(key)) continue;
        const name =
          count > 1 ? say(`sudoku.${way}`, { first: first + 1, last: first + count }) : grid.nameOf(grid[way][first]);
        found.set(key, { band: name, sides: [inside, outside], cells: [...inside, ...outside] });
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
    return { band: groups[index].band, inside, outside };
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
        let [here, placed, once, twice, settled] = [0, 0, 0, 0, 0];
        for (let at = 0; at < own.length; at++) {
          const [one, other] = [left[own[at]], left[others[at]]];
          here |= one;
          if (isSingle(one)) placed |= one;
          twice |= once & other;
          once |= other;
          if (isSingle(other)) settled |= other;
        }
        // The digits that the other side lacks, and those that it needs and has one open cell for.
        for (let rest = (here & ~once) | (placed & once & ~twice & ~settled); rest !== 0; rest &= rest - 1) {
          const bit = rest & -rest;
          const reasons = others.flatMap((cell) => candidates.without(cell, bit));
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
