// The places where a kind of clue may stand, and how a puzzle's JSON holds the clues that do.
import { DIRECTIONS, type Direction, type Point } from "../../board/types.js";
import { plural, pointText } from "../../genre/faults.js";
import { countOf, remembered, times } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import type { Random } from "../../util/random.js";
import type { Cell, Variable } from "../board.js";
import type { ClueKind, Places, Side, Site, Value } from "../clues.js";
import { readCages } from "./cages.js";
import { frozen, type Square } from "./cell.js";
import type { Grid } from "./grid.js";

/** In a grid of clues, a cell that is no part of the board. */
export const HOLE = "#";

/** A clue as JSON holds it. A mark without a value has none. */
export type Entry = [site: Site, value: Value | undefined];

/** One key of a puzzle's clues. */
export interface Field {
  key: string;
  kind: ClueKind;
  /** A grid or a row has an item for each site, and a list has one for each clue. */
  shape: "grid" | "row" | "list";
  /** In rows, for a grid. Null is a place that takes no clue. Lines are too many to list. */
  sites(grid: Grid): (Site | null)[][];
}

const LOOKS: Record<Side, Direction> = {
  top: "down",
  bottom: "up",
  left: "right",
  right: "left",
  rows: "right",
  columns: "down",
};

/** One getter serves all, or each site would be an object of its own shape, and slow to read. */
const LINE = {
  get(this: Site): Variable {
    return (this.cell as Square).grid.lineAt(this.at);
  },
};

/** Gives a site or a clue its `line`, which only some answers have. */
export function withLine<Of extends Omit<Site, "line">>(site: Of): Of & Site {
  return Object.defineProperty(site, "line", LINE) as Of & Site;
}

export function siteOf(
  grid: Grid,
  at: Point,
  cell: Cell,
  cells: readonly Cell[],
  direction: Direction = "right",
): Site {
  const points = frozen(cells.map((each) => each.at));
  return withLine({ at: frozen(at), cell, cells: grid.shared(cells), points, direction });
}

export function lineSite(grid: Grid, cells: readonly Cell[]): Site {
  return siteOf(grid, cells[0].at, cells[0], cells);
}

function outsideSites(grid: Grid, side: Side): Site[] {
  const direction = LOOKS[side];
  const [isAcross, isBack] = [
    direction === "left" || direction === "right",
    direction === "up" || direction === "left",
  ];
  return (isAcross ? grid.rows : grid.columns).map((line, index) => {
    const beyond = isBack ? (isAcross ? grid.width : grid.height) : -1;
    const first = isBack ? beyond - 1 : 0;
    const cell = grid.squares[isAcross ? grid.graph.at(index, first) : grid.graph.at(first, index)];
    const cells = isBack ? line.toReversed() : line;
    grid.names.set(cells, grid.names.get(line) as string);
    return siteOf(grid, isAcross ? [index, beyond] : [beyond, index], cell, cells, direction);
  });
}

function sitesAt(grid: Grid, at: Exclude<Places, { kind: "outside" }>): (Site | null)[][] {
  const { width, height, squares, graph } = grid;
  switch (at.kind) {
    case "cell":
    case "wall":
      return graph.lines.slice(0, height).map((row) =>
        row.map((index) => {
          const cell = squares[index];
          if (cell.isWall !== (at.kind === "wall")) return null;
          return siteOf(grid, cell.at, cell, cell.isWall ? cell.adjacent : [cell]);
        }),
      );
    case "corner":
      return times(height + 1, (row) =>
        times(width + 1, (col) => {
          const cells = [row - 1, row].flatMap((above) => [col - 1, col].flatMap((left) => grid.at(above, left) ?? []));
          return cells.length > 0 ? siteOf(grid, [row - 0.5, col - 0.5], cells[0], cells) : null;
        }),
      );
    case "region":
      return [grid.regions.map((cells) => siteOf(grid, cells[0].at, cells[0], cells))];
    case "arrow": {
      const looking = (cell: Cell, direction: Direction): Cell[] => {
        const ray = graph.ray(graph.at(cell.row, cell.col), direction);
        return ray.flatMap((index) => (squares[index].isWall ? [] : squares[index]));
      };
      const homes = grid.walls.length > 0 ? grid.walls : grid.cells;
      return [homes.flatMap((cell) => DIRECTIONS.map((way) => siteOf(grid, cell.at, cell, looking(cell, way), way)))];
    }
    case "edge":
      return [
        grid.pairs.flatMap(([one, other]) => {
          const middle: Point = [(one.row + other.row) / 2, (one.col + other.col) / 2];
          const [on, back]: Direction[] = one.row === other.row ? ["right", "left"] : ["down", "up"];
          return [
            siteOf(grid, middle, one, [one, other], on),
            ...(at.directed ? [siteOf(grid, middle, other, [other, one], back)] : []),
          ];
        }),
      ];
    default:
      return [];
  }
}

export function hasValue(kind: ClueKind): boolean {
  return (kind.values ?? kind.read) !== undefined;
}

export function fieldsOf(kind: ClueKind): Field[] {
  const { at, id } = kind;
  const field = (key: string, shape: Field["shape"], sites: Field["sites"]): Field => ({
    key,
    kind,
    shape,
    sites: remembered(sites),
  });
  if (at.kind === "outside") return at.sides.map((side) => field(side, "row", (grid) => [outsideSites(grid, side)]));
  const isGrid = hasValue(kind) && ["cell", "wall", "corner"].includes(at.kind);
  return [field(id, isGrid ? "grid" : at.kind === "region" ? "row" : "list", (grid) => sitesAt(grid, at))];
}

/** Random walks that neither touch nor cross themselves. */
export function someLines(grid: Grid, [least, most]: readonly [number, number], count: number, random: Random): Site[] {
  return times(count, () => {
    const cells: Cell[] = [random.pick(grid.cells)];
    for (const length = random.between(least, most); cells.length < length;) {
      const before = cells.slice(0, -1);
      const ways = cells[cells.length - 1].adjacent.filter(
        (cell) => !before.some((old) => old === cell || old.adjacent.includes(cell)),
      );
      if (ways.length === 0) break;
      cells.push(random.pick(ways));
    }
    return cells.length < least ? [] : [lineSite(grid, cells)];
  }).flat();
}

/** An item of a list: a point or some points, or an object if there is more to tell. */
export interface Item {
  at?: Point;
  cells?: Point[];
  direction?: Direction;
  operation?: string | null;
  value?: Value;
}

/** How many clues a key of the JSON holds. */
export function countIn({ shape }: Field, json: unknown = []): number {
  return countOf(
    (json as unknown[]).flat(shape === "grid" ? 1 : 0),
    (item) => item !== null && (shape !== "grid" || item !== HOLE),
  );
}

export function spansCells({ at }: ClueKind): boolean {
  return at.kind === "edge" || at.kind === "line" || at.kind === "cage";
}

/** Whether a list's items are objects. */
export function hasObjects(kind: ClueKind): boolean {
  return hasValue(kind) || kind.at.kind === "arrow";
}

export function itemOf(kind: ClueKind, json: unknown): Item {
  return hasObjects(kind) ? (json as Item) : spansCells(kind) ? { cells: json as Point[] } : { at: json as Point };
}

export function jsonOf(kind: ClueKind, item: Item): unknown {
  return hasObjects(kind) ? item : (item.cells ?? item.at);
}

const byName = new WeakMap<object, Map<string, Site>>();

function findSite(grid: Grid, field: Field, { at, cells = [], direction }: Item): Site | undefined {
  const { kind } = field;
  if (kind.at.kind === "line") {
    const line = cells.flatMap((point) => grid.at(...point) ?? []);
    const isJoined = line.every((cell, index) => index === 0 || cell.around.includes(line[index - 1]));
    return line.length === cells.length && line.length > 1 && isJoined ? lineSite(grid, line) : undefined;
  }
  const sites = field.sites(grid);
  if (at && (kind.at.kind === "cell" || kind.at.kind === "wall")) return sites[at[0]]?.[at[1]] ?? undefined;
  const nameOf = (points: readonly Point[], way = ""): string =>
    points.reduce((name, point) => `${name} ${point[0]},${point[1]}`, way);
  const named = (site: Site): [string, Site] => [
    nameOf(spansCells(kind) ? site.points : [site.at], kind.at.kind === "arrow" ? site.direction : ""),
    site,
  ];
  if (!byName.has(sites)) byName.set(sites, new Map(sites.flat().flatMap((site) => (site ? [named(site)] : []))));
  const known = byName.get(sites) as Map<string, Site>;
  return known.get(nameOf(at ? [at] : cells, direction)) ?? known.get(nameOf(cells.toReversed()));
}

const NEEDS: Partial<Record<Places["kind"], string>> = {
  cell: "a cell of the board that is no wall",
  wall: "a wall",
  corner: "a corner of a cell",
  arrow: "a cell that can hold an arrow",
  edge: "two adjacent cells of the board",
  line: "a line of cells of the board, each touching the last",
};

/** The JSON has passed its schema. */
export function readField(grid: Grid, field: Field, json: readonly unknown[]): Entry[] {
  const { key, kind, shape } = field;
  const needs = NEEDS[kind.at.kind];
  if (kind.at.kind === "cage") return readCages(grid, key, json as Item[]);
  if (shape === "list") {
    return json.map((each, index) => {
      const item = itemOf(kind, each);
      const site = findSite(grid, field, item);
      if (site) return [site, item.value];
      throw new FormatFault(
        `clues.${key}[${index}], at ${(item.cells ?? [item.at as Point]).map(pointText).join(" ")}, is not ${needs}`,
      );
    });
  }
  const sites = field.sites(grid);
  const rows = (shape === "grid" ? json : [json]) as (Value | null)[][];
  if (rows.length !== sites.length)
    throw new FormatFault(`clues.${key} has ${plural(rows.length, "row")}, not ${sites.length}`);
  const entries: Entry[] = [];
  rows.forEach((values, row) => {
    const path = (): string => (shape === "grid" ? `clues.${key}[${row}]` : `clues.${key}`);
    if (values.length !== sites[row].length)
      throw new FormatFault(`${path()} has ${plural(values.length, "item")}, not ${sites[row].length}`);
    values.forEach((value, col) => {
      const site = sites[row][col];
      if (value !== null && !site) throw new FormatFault(`${path()}[${col}] holds a clue, but is not ${needs}`);
      if (value !== null && site) entries.push([site, value]);
    });
  });
  return entries;
}

export function writeField(grid: Grid, field: Field, entries: readonly Entry[]): unknown[] {
  const { kind, shape } = field;
  const copied = (value: Value | undefined): Value | undefined => (typeof value === "object" ? [...value] : value);
  if (shape !== "list") {
    // By place, since the entries may be from an earlier `Grid` of this board.
    const placeOf = ({ at }: Site): number => at[0] * (grid.width + 2) + at[1];
    const values = new Map(entries.map(([site, value]) => [placeOf(site), value]));
    const rows = field
      .sites(grid)
      .map((sites) => sites.map((site) => (site && copied(values.get(placeOf(site)))) ?? null));
    return shape === "grid" ? rows : rows[0];
  }
  const inOrder = entries.toSorted((one, other) => one[0].at[0] - other[0].at[0] || one[0].at[1] - other[0].at[1]);
  const copy = (point: Point): Point => [point[0], point[1]];
  return inOrder.map(([{ at, points, direction, operation }, value]) => {
    const item: Item = spansCells(kind)
      ? { cells: times(points.length, (each) => copy(points[each])) }
      : { at: copy(at) };
    if (kind.at.kind === "arrow") item.direction = direction;
    if (operation !== undefined) item.operation = operation;
    if (value !== undefined) item.value = copied(value);
    return jsonOf(kind, item);
  });
}
