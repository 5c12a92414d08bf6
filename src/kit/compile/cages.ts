// Cages: connected cells with a value and perhaps an operation. They never overlap, and need not cover the board.
import { draw } from "../../board/draw.js";
import type { Figure } from "../../board/figures.js";
import { areasOf } from "../../board/flood.js";
import { pointText } from "../../genre/faults.js";
import { recent, remembered, times } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import type { Random } from "../../util/random.js";
import type { Cell } from "../board.js";
import type { ClueKind, Places, Site, Value } from "../clues.js";
import { say } from "../words/index.js";
import type { Grid } from "./grid.js";
import { siteOf, type Entry, type Item } from "./sites.js";

export type CagePlace = Places & { kind: "cage" };

const sitesOn = remembered<Grid, (key: string, make: () => Site) => Site>(() => recent(2000));

/** The same cells give the same site, so that what a clue there says is worked out once. */
export function cageSite(grid: Grid, given: readonly Cell[], operation?: string | null): Site {
  const cells = [...given].sort((one, other) => one.index - other.index);
  return sitesOn(grid)(
    cells.reduce((key, { index }) => `${key} ${index}`, `${operation}`),
    () => Object.assign(siteOf(grid, cells[0].at, cells[0], cells), { operation }),
  );
}

/** At random. They may overlap. */
export function someCages(
  grid: Grid,
  { cells: [least, most], operations }: CagePlace,
  count: number,
  random: Random,
): Site[] {
  return times(count, () => {
    const cells: Cell[] = [random.pick(grid.cells)];
    for (let more = random.between(least, most) - 1; more > 0; more--) {
      const free = cells.flatMap(({ adjacent }) => adjacent).filter((cell) => !cells.includes(cell));
      if (free.length > 0) cells.push(random.pick(free));
    }
    return cageSite(grid, cells, operations && random.pick([...Object.keys(operations), null]));
  });
}

export function readCages(grid: Grid, key: string, items: readonly Item[]): Entry[] {
  const owners = grid.squares.map(() => -1);
  const lists = items.map(({ cells: points = [] }, index) => {
    if (points.length === 0) throw new FormatFault(`clues.${key}[${index}] has no cells`);
    return points.map((point) => {
      const cell = grid.at(...point);
      if (!cell) throw new FormatFault(`clues.${key}[${index}] has ${pointText(point)}, which is no cell of the board`);
      const other = owners[cell.index];
      if (other === index) throw new FormatFault(`clues.${key}[${index}] has ${cell.name} twice`);
      if (other >= 0)
        throw new FormatFault(`clues.${key}[${other}] and clues.${key}[${index}] overlap at ${cell.name}`);
      owners[cell.index] = index;
      return cell;
    });
  });
  for (const { length, 0: cell } of areasOf(
    grid.graph,
    (cell) => owners[cell] >= 0,
    (cell, other) => owners[cell] === owners[other],
  ))
    if (length < lists[owners[cell]].length)
      throw new FormatFault(`clues.${key}[${owners[cell]}] is in pieces: its cells are not connected`);
  return items.map(({ operation, value }, index) => [cageSite(grid, lists[index], operation), value]);
}

/** Such as "12×". */
export function labelOf({ at }: ClueKind, { operation }: Site, value: Value | undefined): string {
  return (
    (Array.isArray(value) ? value.join(" ") : `${value ?? ""}`) +
    ((operation && (at as CagePlace).operations?.[operation]) ?? "")
  );
}

export function cageFigure(kind: ClueKind, site: Site, value: Value | undefined): Figure {
  return draw.outline(
    { cells: site.points },
    { style: "region", name: kind.noun ?? say("look.cage"), label: labelOf(kind, site, value) },
  );
}
