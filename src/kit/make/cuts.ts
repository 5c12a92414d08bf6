// Regions that an author's `make.cut` draws around a solution.
import { OFF, type Board } from "../../board/board.js";
import type { Job } from "../../genre/generator.js";
import { LEVELS } from "../../genre/genre.js";
import type { Group } from "../../search/symmetries.js";
import { flatten, recent, remembered, times } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import type { Cell } from "../board.js";
import type { Values } from "../compile/check.js";
import { Grid } from "../compile/grid.js";
import type { Rules } from "../compile/rules.js";
import { authored } from "../compile/statements.js";
import type { Cut, Order, Plan } from "../making.js";
import { tiled, type Area } from "./tiling.js";

export function orderOf({ level, options }: Job): Order {
  return { level: LEVELS[level], options };
}

export function cutOf(grid: Grid, { level, options }: Order, areas: readonly Area[], values: Values): Cut {
  const { squares } = grid;
  const owners = times(squares.length, () => OFF);
  const regions = areas.map((area, owner) => {
    for (const cell of area) owners[cell] = owner;
    return area.map((cell) => squares[cell]);
  });
  return { level, options, board: grid, regions, owners, values };
}

const uncutGrids = remembered<Rules, ReturnType<typeof recent<string, Grid>>>(() => recent(4));

/** The board as one region. It is kept, so that an author can remember what is worked out from it. */
export function uncutGrid(rules: Rules, { size, board, options }: Job): Grid {
  const layout = { regions: board.cells.map(() => 0), walls: [], settings: rules.settingsOf(rules.variantOf(options)) };
  return uncutGrids(rules)(JSON.stringify([size, layout.settings]), () => new Grid(rules.definition, size, layout));
}

/** Lets the regions from `first` on take the free cells, some faster than others. False if any stay out of reach. */
function spread(board: Board, owners: number[], first: number, count: number, random: Random): boolean {
  const appetites = Array.from({ length: count }, () => random.between(25, 100));
  const growing = board.cells.filter((cell) => owners[cell] >= first);
  while (growing.length > 0) {
    const at = random.below(growing.length);
    const owner = owners[growing[at]];
    const free = board.adjacent[growing[at]].filter((cell) => owners[cell] === OFF);
    if (free.length === 0) growing.splice(at, 1);
    else if (random.chance(appetites[owner])) {
      const cell = random.pick(free);
      owners[cell] = owner;
      growing.push(cell);
    }
  }
  return !owners.includes(OFF);
}

/** Null if this try came to nothing. */
export function firstCut(rules: Rules, job: Job, group: Group, set: readonly Area[] = []): Cut | null {
  const { board, random } = job;
  const [grid, order] = [uncutGrid(rules, job), orderOf(job)];
  const cellsOf = (area: Area): Cell[] => area.map((cell) => grid.squares[cell]);
  const tile: Plan["tile"] = (sizes, fits) => {
    const families = tiled({
      board,
      group,
      random,
      sizes,
      fits: (area, taken) => fits(cellsOf(area), ({ index }) => taken(index)),
    });
    return families && flatten(families).map(cellsOf);
  };
  return authored(`${rules.where}, make.cut`, () => {
    const own = rules.definition.make?.cut?.(grid, random, { ...order, set: set.map(cellsOf), tile });
    if (!own) return null;
    if (own.values.length !== board.cells.length) throw new TypeError("its `values` must have a number for every cell");
    const owners = board.cells.map(() => OFF);
    own.regions.forEach((cells, owner) => cells.forEach(({ index }) => (owners[index] = owner)));
    if (!spread(board, owners, set.length, own.regions.length, random)) return null;
    const areas = own.regions.map((_, owner) => board.cells.filter((cell) => owners[cell] === owner));
    return cutOf(grid, order, areas, [...own.values]);
  });
}
