// The places of the clues in a genre's `list`, where each is given by its cells.
import { areasOf } from "../../board/flood.js";
import type { Direction, Point } from "../../board/types.js";
import { plural } from "../../genre/faults.js";
import { recent, remembered, times } from "../../util/arrays.js";
import type { Random } from "../../util/random.js";
import type { Cell } from "../board.js";
import type { ClueKind, Places, Site } from "../clues.js";
import type { Grid } from "./grid.js";
import { siteOf, someLines } from "./sites.js";

/** A line may pass each cell of the board so many times, which bounds the work of stating it. */
const MOST_VISITS = 2;
/** A pill is a number of up to so many digits. */
const LONGEST_PILL = 3;

const inReadingOrder = (one: Cell, other: Cell): number => one.row - other.row || one.col - other.col;

/** Whether its cells mean something else from the other end. */
export function isDirected(at: Places): boolean {
  return at.kind === "outside" || (at.kind === "diagonal" ? !at.long : "directed" in at && at.directed);
}

/** The step from each cell to the next, if it is always the same and they reach from edge to edge. */
function stepAcross(cells: readonly Cell[]): Point | undefined {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const steps = [-1, 0, 1].flatMap((rows) => [-1, 0, 1].map((cols): Point => [rows, cols]));
  return steps.find(
    ([rows, cols]) =>
      !first.offset(-rows, -cols) &&
      !last.offset(rows, cols) &&
      cells.every((cell, index) => first.offset(index * rows, index * cols) === cell),
  );
}

function lineFault(grid: Grid, cells: readonly Cell[], pill: number): string | null {
  if (pill < 1 || pill > LONGEST_PILL) return `its "value" is the cells of its pill, from 1 to ${LONGEST_PILL}`;
  if (cells.length <= pill) return `it has ${plural(cells.length, "cell")}, but needs at least ${pill + 1}`;
  if (cells.length > MOST_VISITS * grid.cells.length)
    return `it has ${cells.length} cells, and at most ${MOST_VISITS * grid.cells.length} are read on this board`;
  const jump = cells.findIndex(
    (cell, index) =>
      index > 0 && !cells.slice(index === pill ? 0 : index - 1, index).some((from) => from.around.includes(cell)),
  );
  if (jump < 0) return null;
  const [from, to] = [cells[jump - 1].name, cells[jump].name];
  return from === to ? `it has ${to} twice in a row` : `it jumps from ${from} to ${to}`;
}

/** Why some cells are no place of a kind, or null. */
export function cellsFault(grid: Grid, at: Places, cells: readonly Cell[], value = 1): string | null {
  const unless = (isRight: boolean | undefined, what: string): string | null =>
    isRight ? null : `its "cells" must be ${what}`;
  if (at.kind === "board") return cells.length > 0 ? 'it takes no "cells"' : null;
  if (cells.length === 0) return 'it needs "cells"';
  const [first, second] = cells;
  switch (at.kind) {
    case "line":
      return lineFault(grid, cells, at.pill ? value : 1);
    case "edge":
      return unless(cells.length === 2 && first.adjacent.includes(second), "two that share a side");
    case "corner": {
      const [top] = cells.toSorted(inReadingOrder);
      const block = [top, top.offset(0, 1), top.offset(1, 0), top.offset(1, 1)];
      return unless(cells.length === 4 && block.every((cell) => cells.includes(cell as Cell)), "a 2x2 block");
    }
    case "twins":
      return unless(cells.length % 2 === 0 && cells.length <= 2 * grid.cells.length, "two lists of one length");
    case "outside":
      return unless(cells.length > 1 && stepAcross(cells)?.includes(0), "a whole row or column, in order");
    case "diagonal": {
      const isAcross = stepAcross(cells)?.includes(0) === false && (!at.long || cells.length === grid.width);
      return unless(isAcross, `a diagonal from ${at.long ? "corner to corner" : "edge to edge"}, in order`);
    }
    case "area": {
      const twice = cells.find((cell, index) => cells.indexOf(cell) < index);
      if (twice) return `it has ${twice.name} twice`;
      const [one, other] = at.connected ? areasOf(grid.graph, (index) => cells.includes(grid.squares[index])) : [];
      return other ? `it is in pieces: ${grid.squares[other[0]]} is apart from ${grid.squares[one[0]]}` : null;
    }
    default:
      return unless(cells.length === 1, "just one");
  }
}

/** The one order in which a clue's cells are held, of those that mean the same. */
function normalised(at: Places, cells: readonly Cell[]): Cell[] {
  if (at.kind === "area" || at.kind === "corner") return cells.toSorted(inReadingOrder);
  const lesser = (one: Cell[], other: Cell[]): Cell[] =>
    (one.map((cell, index) => inReadingOrder(cell, other[index])).find(Boolean) ?? 0) > 0 ? other : one;
  if (at.kind !== "twins") return isDirected(at) ? [...cells] : lesser([...cells], cells.toReversed());
  const half = cells.length / 2;
  const ways = [0, half].map((start) => {
    const pairs = times(half, (index) => [cells[start + index], cells[half - start + index]]);
    pairs.sort((one, other) => inReadingOrder(one[0], other[0]) || inReadingOrder(one[1], other[1]));
    return [0, 1].flatMap((side) => pairs.map((pair) => pair[side]));
  });
  return lesser(ways[0], ways[1]);
}

function newSite(grid: Grid, at: Places, cells: Cell[]): Site {
  const [first = grid.cells[0], second = first] = cells;
  const [rows, cols] = at.kind === "outside" || at.kind === "diagonal" ? (stepAcross(cells) as Point) : [0, 0];
  const [down, right] = [second.row - first.row, second.col - first.col];
  const direction: Direction = down > 0 ? "down" : down < 0 ? "up" : right < 0 ? "left" : "right";
  if (at.kind === "outside")
    grid.names.set(cells, grid.nameOf(rows === 0 ? grid.rows[first.row] : grid.columns[first.col]));
  const place: Point =
    at.kind === "corner"
      ? [first.row + 0.5, first.col + 0.5]
      : at.kind === "edge"
        ? [first.row + down / 2, first.col + right / 2]
        : isDirected(at)
          ? [first.row - rows, first.col - cols]
          : [first.row, first.col];
  return siteOf(grid, place, first, cells, direction);
}

const sitesOn = remembered<Grid, (key: string, make: () => Site) => Site>(() => recent(4000));

/** The same cells give the same site, so that what a clue there says is worked out once. */
export function listedSite(grid: Grid, { id, at }: ClueKind, given: readonly Cell[]): Site {
  const cells = normalised(at, given);
  return sitesOn(grid)(`${id} ${cells.join()}`, () => newSite(grid, at, cells));
}

function cellLists(grid: Grid, at: Places, count: number, random: Random): readonly (readonly Cell[])[] {
  const bothWays = (lists: readonly (readonly Cell[])[]): readonly (readonly Cell[])[] =>
    isDirected(at) ? lists.flatMap((cells) => [cells, cells.toReversed()]) : lists;
  const slant = (rank: (cell: Cell) => number): Cell[][] =>
    times(grid.width + grid.height - 1, (own) => grid.cells.filter((cell) => rank(cell) === own));
  switch (at.kind) {
    case "board":
      return [[]];
    case "edge":
      return bothWays(grid.pairs);
    case "corner":
      return grid.blocks(2, 2);
    case "outside":
      return bothWays(grid.lines);
    case "diagonal": {
      const all = [...slant(({ row, col }) => row - col + grid.width - 1), ...slant(({ row, col }) => row + col)];
      return bothWays(all.filter(({ length }) => length >= (at.long ? grid.width : 2)));
    }
    case "line":
    case "area":
      return someLines(grid, at.cells, count, random).map(({ cells }) => cells);
    case "twins":
      return someLines(grid, at.cells, count, random).flatMap(({ cells }) => {
        const to = random.pick(grid.cells);
        const copy = cells.flatMap((cell) => cell.offset(to.row - cells[0].row, to.col - cells[0].col) ?? []);
        return copy.length === cells.length && !copy.some((cell) => cells.includes(cell)) ? [[...cells, ...copy]] : [];
      });
    default:
      return grid.cells.map((cell) => [cell]);
  }
}

/** Every site of a kind or, where there are too many, up to `count` at random. */
export function listedSites(grid: Grid, kind: ClueKind, count: number, random: Random): Site[] {
  return cellLists(grid, kind.at, count, random).map((cells) => listedSite(grid, kind, cells));
}
