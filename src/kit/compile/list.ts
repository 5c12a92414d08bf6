// A genre whose kinds of clue mix freely holds them all in one list, each item with its `type`.
import { Type, type TSchema } from "@sinclair/typebox";
import { closest } from "fastest-levenshtein";
import type { Point } from "../../board/types.js";
import type { AddFeature } from "../../genre/clue-fields.js";
import { offBoardFault } from "../../genre/faults.js";
import { pluginAdvice } from "../../genre/plugins.js";
import { cluesSchema, integerFrom, pointsSchema } from "../../genre/schema.js";
import { recent, remembered } from "../../util/arrays.js";
import { FormatFault } from "../../util/errors.js";
import { listed, quoted } from "../../util/text.js";
import type { Cell } from "../board.js";
import type { ClueKind, Value } from "../clues.js";
import type { Grid } from "./grid.js";
import { cellsFault, isDirected, listedSite } from "./listed-sites.js";
import type { Placed, Rules } from "./rules.js";
import { hasValue } from "./sites.js";
import { authored } from "./statements.js";

export interface ListItem {
  type: string;
  cells?: Point[];
  value?: number;
  digits?: number[];
}

/** The types are left to `readList`, since a plugin may add one at any time. */
export function listSchema(): TSchema {
  return Type.Array(
    cluesSchema({
      type: Type.String(),
      cells: Type.Optional(pointsSchema),
      value: Type.Optional(integerFrom(0)),
      digits: Type.Optional(Type.Array(integerFrom(1))),
    }),
  );
}

/** `make`, with its result remembered until a plugin adds a kind of clue. */
export function whileKindsStay<T>(make: (rules: Rules) => T): (rules: Rules) => T {
  const known = remembered<Rules, (count: number, make: () => T) => T>(() => recent(1));
  return (rules) => known(rules)(rules.kinds.length, () => make(rules));
}

/** A rule for the whole board is no clue. */
export function countListed(items: readonly ListItem[]): number {
  return items.filter(({ cells = [] }) => cells.length > 0).length;
}

/** The value of a clue that is written without one. */
export function usualValue(kind: ClueKind, grid: Grid): Value | undefined {
  return (typeof kind.usual === "function" ? kind.usual(grid) : kind.usual) ?? undefined;
}

/** Givens first, then by type, cells and value: how a puzzle lists its clues must not change how it is solved. */
export function inListOrder(one: Placed, other: Placed): number {
  const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
  const [cells, others] = [one.site.cells, other.site.cells];
  const at = cells.findIndex((cell, index) => cell !== others[index]);
  return (
    Number(other.kind.isGiven ?? 0) - Number(one.kind.isGiven ?? 0) ||
    compare(one.kind.id, other.kind.id) ||
    (at >= 0 && others[at] ? cells[at].row - others[at].row || cells[at].col - others[at].col : 0) ||
    cells.length - others.length ||
    compare(`${one.value}`, `${other.value}`)
  );
}

/** The clue of a kind on some cells, which must suit its place. */
export function listedClue(rules: Rules, grid: Grid, kind: ClueKind, cells: readonly Cell[], value?: Value): Placed {
  const inOrder = typeof value === "object" ? value.toSorted((a, b) => a - b) : value;
  return rules.place(grid, kind, listedSite(grid, kind, cells), inOrder);
}

function readItem(rules: Rules, grid: Grid, item: ListItem, path: string): Placed {
  const { type, cells: points = [] } = item;
  const kinds = rules.kinds.filter(({ isGiven }) => !isGiven);
  const kind = kinds.find(({ id }) => id === type);
  if (!kind) {
    const ids = kinds.map(({ id }) => id);
    const advice = pluginAdvice(type) || ` The nearest is "${closest(type.slice(0, 60).toLowerCase(), ids)}"`;
    throw new FormatFault(`${path} has the unknown type ${quoted(type)}.${advice}`);
  }
  const refuse = (fault: string | null | false | undefined): void => {
    if (fault) throw new FormatFault(`${path} (${type}): ${fault}`);
  };
  const key = kind.digits ? "digits" : "value";
  const takesValue = hasValue(kind) || kind.usual !== undefined;
  for (const each of ["value", "digits"] as const)
    refuse(item[each] !== undefined && (each !== key || !takesValue) && `it takes no "${each}"`);
  refuse(takesValue && kind.usual === undefined && item[key] === undefined && `it needs "${key}"`);
  refuse(offBoardFault("cells", points, grid.size));
  const cells = points.map((point) => grid.at(...point) as Cell);
  refuse(cellsFault(grid, kind.at, cells, item.value));
  const placed = listedClue(rules, grid, kind, cells, item[key]);
  refuse(kind.fault && authored(rules.sourceOf(kind).where, () => kind.fault?.(placed.clue, grid)));
  return placed;
}

/** The JSON has passed its schema. A clue that is listed twice comes once. */
export function readList(rules: Rules, grid: Grid, key: string, items: readonly ListItem[] = []): Placed[] {
  const clues = items.map((item, index) => readItem(rules, grid, item, `clues.${key}[${index}]`));
  const types = new Set(items.map(({ type }) => type));
  clues.forEach(({ kind: { id, needs = [] } }, index) => {
    const missing = needs.filter((type) => !types.has(type)).map((type) => `"${type}"`);
    if (missing.length > 0) throw new FormatFault(`clues.${key}[${index}] (${id}): it needs ${listed(missing, "and")}`);
  });
  return clues.sort(inListOrder).filter((placed, index) => index === 0 || inListOrder(clues[index - 1], placed) !== 0);
}

export function writeList(grid: Grid, clues: readonly Placed[]): ListItem[] {
  return clues
    .filter(({ kind }) => !kind.isGiven)
    .sort(inListOrder)
    .map(({ kind, site: { points }, value }) => ({
      type: kind.id,
      ...(points.length > 0 && { cells: points.map((point): Point => [...point]) }),
      ...(value !== usualValue(kind, grid) &&
        (typeof value === "object" ? { digits: [...value] } : { value: value as number })),
    }));
}

/** A feature has its places in order, so cells that have none are told by every two of them. */
export function addListedFeatures({ kind, site: { points }, value }: Placed, add: AddFeature): void {
  const label = `${kind.id} ${value}`;
  const half = points.length / 2;
  if (kind.at.kind === "twins")
    points.forEach((point, index) => add(label, point, points[(index + half) % (2 * half)]));
  else if (kind.at.kind === "area" || kind.at.kind === "corner")
    for (const one of points) for (const other of points) add(label, one, other);
  else for (const way of isDirected(kind.at) ? [points] : [points, points.toReversed()]) add(label, ...way);
}
