// The law of leftovers: some rows hold the same digits as so many regions, so what only the rows have equals what only
// the regions have.
import type { Scan } from "../../../rules/sums/candidates.js";
import { digitsIn, isSingle } from "../../../rules/sums/sum.js";
import type { Rule } from "../../../solver/model/vocabulary.js";
import { countOf, remembered } from "../../../util/arrays.js";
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
  for (let count = 1; count < grid.width; count++) {
    for (const way of ["rows", "columns"] as const) {
      for (let first = 0; first + count <= grid.width; first++) {
        const band = new Set(grid[way].slice(first, first + count).flat());
        const within = (region: Grid["cells"]): number => countOf(region, (cell) => band.has(cell));
        const regions = new Set(
          grid.regions
            .toSorted((a, b) => within(b) - within(a))
            .slice(0, count)
            .flat(),
        );
        const [inside, outside] = [
          [band, regions],
          [regions, band],
        ].map(([one, other]) =>
          [...one]
            .filter((cell) => !other.has(cell))
            .map(({ index }) => index)
            .sort((a, b) => a - b),
        );
        const key = `${[`${inside}`, `${outside}`].sort()}`;
        if (inside.length === 0 || inside.length > MANY || found.has(key)) continue;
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
      sides.forEach((own, side) => {
        const others = sides[1 - side];
        for (const digit of digitsIn(own.reduce((all, cell) => all | left[cell], 0))) {
          const bit = 1 << digit;
          const places = others.filter((cell) => left[cell] & bit);
          const holder = own.find((cell) => left[cell] === bit);
          const isPlaced = places.length === 1 && holder !== undefined && !isSingle(left[places[0]]);
          if (places.length > 0 && !isPlaced) continue;
          const reasons = others.flatMap((cell) => candidates.without(cell, bit));
          if (isPlaced)
            knowledge.imply(digits[places[0]][digit - 1], rule, index, [...reasons, ...candidates.within(holder)]);
          else for (const cell of own) candidates.strike(cell, bit, rule, index, reasons);
        }
      });
    },
  };
}
